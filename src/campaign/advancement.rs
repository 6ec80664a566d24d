//! Levels won and lost, death, raising and heirs.

use serde::{Deserialize, Serialize};

use super::heirs::bequeath;
use super::retyping::type_level;
use super::{CharacterId, Deed, Heir, Person, Play, Refusal};
use crate::rules::character::{Affliction, Career, Character, Class, Fate, MOST_EXPERIENCE, MOST_LEVEL, Score, Scores};
use crate::rules::expedition::Expedition;
use crate::rules::{Alignment, Ruling};
use crate::words::thousands;

/// A turn in a character's career.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Advance {
    /// Earn the experience of one adventure.
    Award { points: u32 },
    /// Gain a level in a class.
    LevelUp(Class),
    /// Go straight to a level, as a paper character must.
    SetLevel { class: Class, level: u8 },
    /// Lose a level to energy drain.
    Drain,
    /// Regain a drained level, with the hit points and experience that it had.
    Restore,
    /// Leave their classes for a new one.
    ChangeClass(Class),
    /// Buy a point of a class's prime requisite by the trade at this place in its list.
    Trade { class: Class, place: usize },
    /// Heal as a paladin does.
    LayHands { patient: CharacterId },
    /// Die, turn to stone, retire to the graveyard, or simply come back.
    Meet(Fate),
    /// Retire, having been copied to the campaign of this title.
    Depart { to: String },
    /// Be raised from the dead or turned back from stone, if they survive it.
    Raise,
    /// Leave everything to an heir, less the tax.
    Bequeath(Heir),
}

/// What has become of a character. A `calling` is their race, classes and levels afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum CareerEvent {
    Earned {
        who: Person,
        points: u32,
    },
    LevelGained {
        who: Person,
        class: Class,
        level: u8,
        alignment: Alignment,
        hit_points: i32,
    },
    /// They are `spared` if their wounds had to be eased to fit the level.
    LevelSet {
        who: Person,
        calling: String,
        #[serde(default)]
        spared: bool,
    },
    Drained {
        who: Person,
        calling: String,
        dies: bool,
    },
    Restored {
        who: Person,
        calling: String,
    },
    ClassChanged {
        who: Person,
        class: Class,
    },
    Traded {
        who: Person,
        score: Score,
    },
    HandsLaid {
        who: Person,
        patient: Person,
        points: i32,
    },
    FateMet {
        who: Person,
        fate: Fate,
    },
    Departed {
        who: Person,
        to: String,
    },
    Raised {
        who: Person,
        was_dead: bool,
        survives: bool,
    },
    /// The tax is in copper, as is the treasure that was `sold` to meet it. Retainers are retained or freed.
    Inherited {
        who: Person,
        heir: Person,
        tax: u64,
        #[serde(default)]
        sold: u64,
        #[serde(default)]
        retained: Vec<Person>,
        #[serde(default)]
        freed: Vec<Person>,
    },
}

impl Deed for Advance {
    fn is_their_act(&self) -> bool {
        matches!(self, Self::LevelUp(_) | Self::ChangeClass(_) | Self::LayHands { .. })
    }

    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (who, options) = (Person::of(character), play.options);
        let event = match *self {
            Self::Award { points } => CareerEvent::Earned { who, points: award(character, points, play) },
            Self::LevelUp(class) => level_up(character, class, play)?,
            Self::SetLevel { class, level } => {
                play.forbid(character.level_objection(class, level, options))?;
                career(character, class)?;
                let spared = type_level(character, class, level, play);
                CareerEvent::LevelSet { who, calling: character.calling(), spared }
            }
            Self::Drain => {
                character.drain(options);
                CareerEvent::Drained { who, calling: character.calling(), dies: character.fate == Fate::Dead }
            }
            Self::Restore => {
                let drained = character.careers.iter_mut().find(|career| career.is_drained());
                drained.ok_or("No level has been drained.")?.restore(options, &mut play.dice);
                CareerEvent::Restored { who, calling: character.calling() }
            }
            Self::ChangeClass(class) => change_class(character, class, play)?,
            Self::Trade { class, place } => trade(character, class, place, play)?,
            Self::LayHands { ref patient } => lay_hands(character, patient, play)?,
            Self::Meet(Fate::Alive) => {
                character.revive(options);
                CareerEvent::FateMet { who, fate: Fate::Alive }
            }
            Self::Meet(fate) => {
                character.fate = fate;
                CareerEvent::FateMet { who, fate }
            }
            Self::Depart { ref to } => {
                character.fate = Fate::Retired;
                CareerEvent::Departed { who, to: to.clone() }
            }
            Self::Raise => raise(character, play)?,
            Self::Bequeath(ref heir) => bequeath(character, heir, play)?,
        };
        play.report(event);
        if !matches!(self, Self::Award { .. } | Self::SetLevel { .. } | Self::Trade { .. } | Self::LayHands { .. }) {
            play.journal();
        }
        Ok(())
    }
}

fn career(character: &mut Character, class: Class) -> Result<&mut Career, Refusal> {
    Ok(character.careers.iter_mut().find(|career| career.class == class).ok_or("They do not have that class.")?)
}

/// With no adventure under way, as for a player who keeps only a sheet, each award is an adventure of its own.
fn award(character: &mut Character, points: u32, play: &mut Play) -> u32 {
    let mut expedition: Expedition = play.copy_the();
    let began = expedition.levels_at_start(&character.id);
    let earned = character.earn(points.min(MOST_EXPERIENCE).into(), began, play.options);
    if earned > 0 && character.is_present() && expedition.is_under_way() {
        expedition.note_levels(character);
        play.put("", expedition);
    }
    earned
}

fn level_up(character: &mut Character, class: Class, play: &mut Play) -> Result<CareerEvent, Refusal> {
    let (who, options) = (Person::of(character), play.options);
    let Career { level, experience, .. } = *career(character, class)?;
    if level >= MOST_LEVEL {
        return Err(format!("Levels are kept up to {MOST_LEVEL}.").into());
    }
    let (level, short) = (level + 1, class.experience_for(level + 1).saturating_sub(experience));
    play.forbid(character.level_objection(class, level, options))?;
    play.forbid(
        (short > 0).then(|| format!("{} needs {} more experience for level {level}.", who.name, thousands(short))),
    )?;
    let before = character.full_hit_points(options).total();
    character.gain_level(class, options, &mut play.dice);
    let hit_points = character.full_hit_points(options).total() - before;
    Ok(CareerEvent::LevelGained { who, class, level, alignment: character.alignment, hit_points })
}

fn change_class(character: &mut Character, class: Class, play: &mut Play) -> Result<CareerEvent, Refusal> {
    if character.is(class) {
        return Err("They have that class already.".into());
    }
    play.forbid(character.change_objection(class))?;
    character.careers.iter_mut().for_each(|career| career.left = true);
    character.careers.push(Career::new(class));
    character.begin(play.options, &mut play.dice);
    Ok(CareerEvent::ClassChanged { who: Person::of(character), class })
}

fn trade(character: &mut Character, class: Class, place: usize, play: &Play) -> Result<CareerEvent, Refusal> {
    let (trade, score) = (Scores::trades(class).get(place).ok_or("There is no such trade.")?, class.prime_requisite());
    if !play.options.has(Ruling::TradeScores) {
        play.forbid(Some("At this table spare points count toward experience without being traded.".into()))?;
    }
    if character.scores.affords(trade) == 0 || character.scores[score] >= 18 {
        play.forbid(Some("No trade takes a score below 9 or above 18.".into()))?;
    }
    for &(spent, points) in *trade {
        character.scores[spent] = character.scores[spent].saturating_sub(points).max(1);
    }
    character.scores[score] = character.scores[score].saturating_add(1);
    Ok(CareerEvent::Traded { who: Person::of(character), score })
}

fn lay_hands(paladin: &mut Character, patient: &str, play: &mut Play) -> Result<CareerEvent, Refusal> {
    play.forbid((!paladin.paladin).then(|| "Only a paladin lays on hands.".into()))?;
    play.forbid(paladin.suffers(Affliction::HandsLaid).then(|| "A paladin lays on hands once a day.".into()))?;
    paladin.afflict(Affliction::HandsLaid, 1);
    let touch = paladin.healing_touch();
    let (patient, points) = play.tend(paladin, patient, touch)?;
    Ok(CareerEvent::HandsLaid { who: Person::of(paladin), patient, points })
}

fn raise(character: &mut Character, play: &mut Play) -> Result<CareerEvent, Refusal> {
    let was_dead = character.fate == Fate::Dead;
    if was_dead {
        play.forbid(character.raising_objection(play.options))?;
    } else if character.fate != Fate::Stone {
        return Err("They are neither dead nor stone.".into());
    }
    let survives = character.raise(play.options, &mut play.dice);
    Ok(CareerEvent::Raised { who: Person::of(character), was_dead, survives })
}

impl Play<'_> {
    /// Heals the character with this id, who may be the healer. Gives who they are, and the points that they regained.
    pub(super) fn tend(&mut self, healer: &mut Character, id: &str, points: i32) -> Result<(Person, i32), Refusal> {
        if id == healer.id {
            return Ok((Person::of(healer), healer.tend(points)));
        }
        let mut patient: Character = self.copy(id)?;
        let result = (Person::of(&patient), patient.tend(points));
        self.keep(patient);
        Ok(result)
    }
}
