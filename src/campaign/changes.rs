//! Changes to plain facts, which no rule bears on: on a sheet, in the settings, and about the expedition.

use serde::{Deserialize, Serialize};

use super::{Command, Deed, Person, Play, Refusal, Settings, Terms};
use crate::rules::character::{Affliction, Character, Class, Loyalty, Race, Score, Stat};
use crate::rules::encounter::{Site, Tables};
use crate::rules::equipment::Item;
use crate::rules::expedition::{Timer, Travel};
use crate::rules::{Alignment, Preset, Ruling};

/// A change that is made around the game, rather than in it.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum ChangeEvent {
    Amended { who: Person, change: Amend },
    Configured(Configure),
    Arranged(Arrange),
    TermsChanged(Terms),
    TimerEnding { name: String },
    LastingEnded { name: String },
    Saved { noun: &'static str, count: usize },
    WareSaved { title: String },
    SpellSaved { name: String },
    Deleted,
    Noted,
    EntryStruck,
    LevelStocked { rooms: usize },
    KeyRenamed,
    RoomRestocked { room: usize, keeps_description: bool },
    RoomDescribed { room: usize },
    RoomEmptied { room: usize },
    RoomFilled { room: usize },
    Imported { added: usize, changed: usize, kept: usize },
    Restored { characters: usize },
    Mended { records: usize },
    Emptied,
}

/// A correction to a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for the fact that it sets")]
pub enum Amend {
    Name {
        name: String,
    },
    Race(Race),
    Alignment(Alignment),
    Languages {
        text: String,
    },
    Notes {
        text: String,
    },
    Paladin {
        is_paladin: bool,
    },
    Away {
        is_away: bool,
    },
    Afflict(Affliction),
    Cure(Affliction),
    Score {
        score: Score,
        value: u8,
    },
    ExceptionalStrength {
        roll: u8,
    },
    /// What a derived number is to come to, or with `None` whatever the rule gives.
    Override {
        stat: Stat,
        total: Option<i32>,
    },
    Experience {
        class: Class,
        points: u32,
    },
    /// The class that a switching elf adventures in.
    Acting(Class),
    /// The item with this one's uid.
    Item(Box<Item>),
    Hirelings {
        kind: String,
        count: u32,
    },
    Stronghold {
        part: String,
        count: u32,
    },
    Barony {
        people: u32,
    },
    Wage {
        gold: u32,
    },
    Loyalty(Loyalty),
}

impl Deed for Amend {
    fn is_their_act(&self) -> bool {
        false
    }

    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (mut is_secret, before) = (false, character.hit_points(play.options));
        match self.clone() {
            Self::Name { name } => character.name = name,
            Self::Race(race) => character.race = race,
            Self::Alignment(alignment) => character.alignment = alignment,
            Self::Languages { text } => character.languages = text,
            Self::Notes { text } => character.notes = text,
            Self::Paladin { is_paladin } => character.paladin = is_paladin,
            Self::Away { is_away } => character.away = is_away,
            Self::Afflict(affliction) => {
                character.afflict(affliction, 0);
                is_secret = affliction.is_secret();
            }
            Self::Cure(affliction) => {
                character.afflictions.retain(|(other, _)| *other != affliction);
                is_secret = affliction.is_secret();
            }
            Self::Score { score, value } => character.scores[score] = value,
            Self::ExceptionalStrength { roll } => character.exceptional = roll,
            Self::Override { stat, total } => character.override_to(stat, total, play.options),
            Self::Experience { class, points } => {
                let career = character.careers.iter_mut().find(|career| career.class == class);
                career.ok_or("They do not have that class.")?.experience = points;
            }
            Self::Acting(class) => character.acting = Some(class),
            Self::Item(item) => {
                let old = character.item_mut(item.uid).ok_or("They no longer have that.")?;
                is_secret = item.is_secret();
                *old = *item;
            }
            Self::Hirelings { kind, count } => set_count(&mut character.hirelings, kind, count),
            Self::Stronghold { part, count } => set_count(&mut character.stronghold, part, count),
            Self::Barony { people } => character.barony = people,
            Self::Wage { gold } => character.service.as_mut().ok_or("They are nobody's retainer.")?.wage = gold,
            Self::Loyalty(loyalty) => {
                character.service.as_mut().ok_or("They are nobody's retainer.")?.loyalty = Some(loyalty);
                is_secret = true;
            }
        }
        character.survive_correction(before, play.options);
        play.report_unless_secret(is_secret, ChangeEvent::Amended { who: Person::of(character), change: self.clone() });
        Ok(())
    }
}

fn set_count(counts: &mut Vec<(String, u32)>, id: String, count: u32) {
    match counts.iter_mut().find(|(known, _)| *known == id) {
        Some(line) => line.1 = count,
        None => counts.push((id, count)),
    }
    counts.retain(|(_, count)| *count > 0);
}

/// A change to the campaign's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for the fact that it sets")]
pub enum Configure {
    Name {
        name: String,
    },
    /// The prices, and the rulings that the table set itself, stay.
    Preset(Preset),
    Ruling {
        ruling: Ruling,
        on: bool,
    },
    DropOwnRulings,
    Prices {
        percent: u16,
    },
}

impl Command for Configure {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let Settings { mut name, mut options } = play.copy_the();
        match *self {
            Self::Name { name: ref new } => name.clone_from(new),
            Self::Preset(preset) => options = options.with_preset(preset),
            Self::Ruling { ruling, on } => options = options.with(ruling, on),
            Self::DropOwnRulings => options = options.without_own_rulings(),
            Self::Prices { percent } => options.prices = percent,
        }
        for mut character in play.living() {
            if character.survive_correction(character.hit_points(play.options), options) {
                play.keep(character);
            }
        }
        play.put("", Settings { name, options });
        play.report(ChangeEvent::Configured(self.clone()));
        Ok(())
    }
}

/// A change to how the expedition is run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for the fact that it sets")]
pub enum Arrange {
    Tables(Tables),
    /// The size of party that encounters are rolled for. At the number present, it follows the party again.
    PartySize {
        size: u16,
    },
    Travel(Travel),
    Track {
        is_followed: bool,
    },
    StartTimer {
        name: String,
        turns: u32,
    },
    /// End a spell or potion, on everyone whom it covers.
    EndLasting {
        source: String,
        until: Option<crate::rules::GameTime>,
    },
    /// Take the men-at-arms along, or leave them at home.
    Troops {
        march: bool,
    },
    /// It ends with the next turn, so that whatever it held back is given back by the usual rule.
    EndTimer {
        place: usize,
    },
    ForgetTribe(Site),
}

impl Command for Arrange {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut expedition = play.expedition();
        let (now, mut event) = (expedition.now, ChangeEvent::Arranged(self.clone()));
        match self.clone() {
            Self::Tables(tables) => expedition.tables = Some(tables),
            Self::PartySize { size } => expedition.party = (usize::from(size) != play.present().len()).then_some(size),
            Self::Travel(travel) => expedition.travel = travel,
            Self::Track { is_followed } => expedition.track = is_followed,
            Self::StartTimer { name, turns } => {
                expedition.timers.push(Timer { name, until: now.after(turns), ..Timer::default() })
            }
            Self::Troops { march } => expedition.troops_stay = !march,
            Self::EndLasting { source, until } => {
                let ended = play.end_lasting(&|lasting| (&lasting.source, lasting.until) == (&source, until));
                event = ChangeEvent::LastingEnded { name: ended.into_iter().next().ok_or("That has already ended.")? };
            }
            Self::EndTimer { place } => {
                let timer = expedition.timers.get_mut(place).ok_or("That has already ended.")?;
                play.hold_doors_only_until(timer.until, now.after(1));
                timer.until = now.after(1);
                event = ChangeEvent::TimerEnding { name: timer.name.clone() };
            }
            Self::ForgetTribe(site) => expedition.tribes.retain(|(known, _)| *known != site),
        }
        play.put("", expedition);
        play.confide(event);
        Ok(())
    }
}
