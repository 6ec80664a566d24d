//! The fight tracker: it steps the combat engine, and carries what happens back to the sheets.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Command, Play, Refusal, Stored};
use crate::dice::{Dice, Roll};
use crate::rules::bestiary::{Element, Power};
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{
    Condition, Fight, Figure, Log, MOST_FIGURES, Mark, Melee, Order, Profile, Question, Save, Side, Who,
};
use crate::rules::encounter::Encounter;
use crate::rules::equipment::{Boon, Coin, Item, Place};
use crate::rules::expedition::{Expedition, Timer};
use crate::words::{listed, lower, several, thousands};

/// How many lines of the fight's log are kept.
const LINES: usize = 80;

/// The fight in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tracker {
    /// What it is against.
    pub title: String,
    /// The fight.
    pub fight: Fight,
    /// What the foes own.
    pub hoard: Vec<Item>,
    /// What has happened lately, oldest first.
    pub lines: Vec<String>,
    /// The reminders that have come up this round: a troop, and a place among its reminders.
    pub reminders: Vec<(u16, u16)>,
}

impl Stored for Tracker {
    const KIND: &'static str = "fight";

    fn is_sound(&self) -> bool {
        let Fight { troops, state } = &self.fight;
        state.figures.len() <= MOST_FIGURES
            && state.figures.iter().all(|figure| usize::from(figure.troop) < troops.len())
            && state.timers.iter().all(|timer| usize::from(timer.0) < state.figures.len())
    }
}

impl Campaign {
    /// A fight's statistics, with its members' figures brought into line with their sheets.
    pub fn muster(&self, fight: &mut Fight) -> Vec<Profile> {
        fight.muster(&|id| self.get(id).map(Rc::unwrap_or_clone), &self.own_spells(), self.options())
    }

    /// The party as it would enter a fight now, with whatever spells and harms are still on it.
    pub fn line_up(&self) -> Fight {
        let party = self.marching();
        let mut fight = Fight::of_party(party.iter().map(Rc::as_ref));
        for timer in &self.the::<Expedition>().timers {
            for (index, _) in
                (0..).zip(&party).filter(|(_, character)| timer.who.is_empty() || timer.who == character.id)
            {
                if let Some(condition) = timer.condition {
                    fight.state.figures[usize::from(index)].conditions.set(condition, true);
                    fight.state.timers.push((index, condition, timer.turns.saturating_mul(10).min(9999) as u16));
                }
            }
        }
        fight
    }

    /// What a forecast of this fight needs.
    pub fn question(&self, fight: Fight) -> Question {
        let member = |troop: &crate::rules::combat::Troop| {
            if let Who::Member(id) = &troop.who { self.get(id).map(Rc::unwrap_or_clone) } else { None }
        };
        Question {
            sheets: fight.troops.iter().filter_map(member).collect(),
            fight,
            spells: self.own_spells(),
            options: self.options(),
            fresh: false,
        }
    }
}

/// Something done in a fight. Figures are named by their place in it.
#[derive(Clone, Debug)]
pub enum Battle {
    /// Start a fight with the present encounter, or have it join the one going on.
    Start,
    /// Add so many of the monster with this id to a side, starting a fight if need be.
    Add(String, u32, Side),
    /// Give a figure an order, with targets or without.
    Order(u16, Order, Vec<u16>),
    /// Have a figure read the spell at this place on the scroll of this uid.
    Read(u16, u32, usize, Vec<u16>),
    /// Have a side, or one of its troops, act.
    Side(Side, Option<u16>, Vec<u16>),
    /// Play out whatever is left of the round.
    FinishRound,
    /// Go on to the next round.
    NextRound,
    /// Deal plain damage, which is a blow's if the attacker is given. Negative damage heals.
    Damage(Option<u16>, Vec<u16>, i32, Element),
    /// Roll saving throws.
    Save(Vec<u16>, Save),
    /// Lay a condition on figures, or lift it.
    Set(Vec<u16>, Condition, bool),
    /// Check a side's morale.
    Morale(Side),
    /// Sell a subdued figure.
    Sell(u16),
    /// End the fight, and count its spoils if the party holds the field.
    End,
}

impl Command for Battle {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let mut tracker = match (play.copy::<Tracker>(""), self) {
            (Ok(tracker), _) => tracker,
            (_, Self::Start | Self::Add(..)) => Tracker { fight: play.line_up(), ..Tracker::default() },
            _ => return Err("There is no fight going on.".into()),
        };
        let mut opening = self.bring_in(&mut tracker, play)?;
        let scroll = match self {
            Self::Read(reader, uid, place, _) => {
                let mut reader: Character = play.copy(
                    member(&tracker.fight, (*reader).into()).ok_or("Only a member of the party can read a scroll.")?,
                )?;
                let read = super::magic::read_scroll(&mut reader, *uid, *place, play)?;
                opening.push(format!("{} reads {}.", reader.name, read.0.name));
                play.keep(reader);
                Some(read)
            }
            _ => None,
        };
        let profiles = play.muster(&mut tracker.fight);
        let before = tracker.fight.state.clone();
        self.check(&before.figures, before.round, &profiles, play)?;
        if matches!(self, Self::End) {
            return end(tracker, &profiles, play);
        }
        let mut melee = Melee::new(
            &before,
            &profiles,
            play.options,
            &mut play.dice as &mut dyn Dice,
            Some(Log { lines: opening, ..Log::default() }),
        );
        if let (Self::Read(reader, .., targets), Some((spell, level))) = (self, &scroll) {
            melee.state.figures[usize::from(*reader)].acted = before.round;
            melee.resolve((*reader).into(), spell, *level, targets);
        }
        self.step(&mut melee)?;
        let Melee { state, log, .. } = melee;
        let Log { mut lines, reminders, marks } = log.unwrap_or_default();
        if let &Self::Sell(index) = self {
            let full = state.figures[usize::from(index)].full;
            let price =
                play.dice.roll(const { crate::dice::d("1d6+4x100") }, "The offer for each hit point") * i32::from(full);
            tracker.hoard.push(Item::coins(Coin::Gold, price.max(0) as u32));
            lines = vec![format!("The subdued beast fetches {} gold.", thousands(price))];
        }
        if state.round != before.round {
            tracker.reminders.clear();
        }
        tracker.reminders.retain(|reminder| !reminders.contains(reminder));
        tracker.reminders.extend(reminders);
        tracker.fight.state = state;
        write_back(&tracker.fight, &before.figures, &profiles, &marks, play);
        let text = if lines.len() > 4 { summary(&tracker.fight, &before.figures, &profiles) } else { lines.join(" ") };
        tracker.lines.extend(lines.drain(lines.len().saturating_sub(LINES)..));
        tracker.lines.drain(..tracker.lines.len().saturating_sub(LINES));
        play.put("", tracker);
        Ok(if text.is_empty() { "Nothing happens.".into() } else { text })
    }
}

impl Battle {
    /// Adds whoever the command brings, and gives the lines that announce them.
    fn bring_in(&self, tracker: &mut Tracker, play: &mut Play) -> Result<Vec<String>, Refusal> {
        let (fight, mut lines) = (&mut tracker.fight, Vec::new());
        let (title, number) = match self {
            Self::Start => {
                let encounter: Encounter = play.copy("")?;
                (encounter.fighters() > 0).then_some(()).ok_or("There is nobody there to fight.")?;
                let number = fight.state.figures.len() + encounter.fighters();
                fight.meet(&encounter, Side::Foes);
                if fight.state.round == 0 && encounter.surprised == [true, false] {
                    lines.extend(fumbles(play));
                }
                tracker.hoard.extend(encounter.hoard);
                (play.retire_encounter("fought").unwrap_or_default(), number)
            }
            Self::Add(id, number, side) => {
                let (world, total) = (play.world(), fight.state.figures.len() + *number as usize);
                let monster = world.monster(id).ok_or("That monster is no longer in the bestiary.")?;
                let source = crate::rules::encounter::Source::Monster(id.clone(), Some(*number), Some(false));
                // Leaders and wagons are left out, but dragons need their ages and titled characters their sheets.
                if monster.titled.is_some() || monster.band == crate::rules::bestiary::Band::Dragons {
                    let request = crate::rules::encounter::Request { source, party: 1, ..Default::default() };
                    let mut met = Encounter {
                        distance: fight.state.distance,
                        surprised: [false; 2],
                        ..request.roll(&world, &mut play.dice)?
                    };
                    met.groups.retain(|group| group.monster.id == *id);
                    met.groups.iter_mut().for_each(|group| group.asleep = false);
                    fight.meet(&met, *side);
                } else {
                    fight.add_monsters(
                        monster,
                        (*number as usize).min(MOST_FIGURES),
                        *side,
                        play.options,
                        &mut play.dice,
                    );
                }
                (crate::words::capital(&monster.counted(*number as usize)), total)
            }
            _ => return Ok(lines),
        };
        (number <= MOST_FIGURES)
            .then_some(())
            .ok_or(format!("A fight holds at most {} figures.", thousands(MOST_FIGURES as i64)))?;
        lines.insert(
            0,
            format!("{title}: {}.", if fight.state.round == 0 { "the fight begins" } else { "they join the fight" }),
        );
        if tracker.title.is_empty() {
            tracker.title = title;
        }
        Ok(lines)
    }

    fn check(&self, figures: &[Figure], round: u16, profiles: &[Profile], play: &Play) -> Result<(), Refusal> {
        let (actor, targets): (Option<u16>, &[u16]) = match self {
            Self::Order(actor, _, targets) | Self::Read(actor, _, _, targets) => (Some(*actor), targets),
            Self::Damage(actor, targets, ..) => (*actor, targets),
            Self::Side(_, _, targets) | Self::Save(targets, _) | Self::Set(targets, ..) => (None, targets),
            Self::Sell(sold) => (None, std::slice::from_ref(sold)),
            _ => (None, &[]),
        };
        actor
            .iter()
            .chain(targets)
            .all(|&index| usize::from(index) < figures.len())
            .then_some(())
            .ok_or("That figure is no longer in the fight.")?;
        let Some(figure) = actor.map(|actor| figures[usize::from(actor)]).filter(|_| !matches!(self, Self::Damage(..)))
        else {
            return Ok(());
        };
        let profile = &profiles[usize::from(figure.troop)];
        let hindrance = figure.conditions.iter().next().filter(|&condition| condition <= Condition::Dozing);
        let reason = hindrance.map_or("has already acted this round".into(), |condition| format!("is {condition}"));
        play.object((!figure.may_act(round)).then(|| format!("{} {reason}.", profile.name(&figure))))?;
        play.object(match self {
            Self::Order(_, Order::Strike(Some(place)), _) => profile
                .strikes
                .get(*place)
                .filter(|strike| matches!(strike.ammunition, Some((_, 0))))
                .map(|_| "There is nothing left to shoot.".into()),
            Self::Order(_, Order::Use(place), _) => {
                let limit = |power| match power {
                    Power::Breath | Power::BreathDice | Power::BreathPerHead => 3,
                    Power::Volley => 4,
                    _ => u8::MAX,
                };
                profile
                    .monster
                    .abilities
                    .get(*place)
                    .filter(|ability| figure.uses >= limit(ability.power))
                    .map(|_| "It has used that up for today.".into())
            }
            Self::Order(_, Order::Cast(place), _) => {
                (figure.spent & 1u64.unbounded_shl(*place as u32) != 0).then(|| "That spell is spent.".into())
            }
            _ => None,
        })
    }

    fn step(&self, melee: &mut Melee<dyn Dice + '_>) -> Result<(), Refusal> {
        let each = |targets: &[u16]| targets.iter().map(|&index| usize::from(index)).collect::<Vec<_>>();
        match self {
            Self::Start | Self::Add(..) if melee.is_between_rounds() => melee.next_round(),
            Self::Order(actor, order, targets) => melee
                .obey((*actor).into(), *order, targets)
                .then_some(())
                .ok_or("There is nothing for that to affect.")?,
            Self::Side(side, troop, targets) => melee.side_acts(*side, *troop, targets),
            Self::FinishRound => melee.finish_round(),
            Self::NextRound => melee.next_round(),
            &Self::Damage(by, ref targets, damage, element) => {
                each(targets).into_iter().for_each(|at| melee.deal(by.map(usize::from), at, damage, element))
            }
            Self::Save(targets, save) => each(targets).into_iter().for_each(|index| _ = melee.saves(index, *save, 0)),
            Self::Set(targets, condition, true) => {
                each(targets).into_iter().for_each(|index| melee.decree(index, *condition))
            }
            Self::Set(targets, condition, false) => {
                each(targets).into_iter().for_each(|index| melee.recover(index, *condition))
            }
            Self::Morale(side) => {
                melee.check_morale(*side).then_some(()).ok_or("Nobody on that side checks morale.")?
            }
            &Self::Sell(index) => {
                let sold = &mut melee.state.figures[usize::from(index)].conditions;
                (sold.has(Condition::Subdued) && !sold.has(Condition::Surrendered))
                    .then_some(())
                    .ok_or("Only a subdued beast can be sold, and only once.")?;
                sold.set(Condition::Surrendered, true);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Each surprised character drops what they hold one time in four.
fn fumbles(play: &mut Play) -> Vec<String> {
    let mut lines = Vec::new();
    for character in play.marching() {
        let held = character.ready().find(|item| matches!(item.ware().used, crate::rules::equipment::Use::Weapon(_)));
        if let Some(held) = held.filter(|_| Roll::of(1, 4).throw(&mut play.dice) == 1) {
            lines.push(format!("{} drops their {} in surprise.", character.name, lower(&held.title())));
        }
    }
    lines
}

fn member(fight: &Fight, index: usize) -> Option<&str> {
    match &fight.troops.get(usize::from(fight.state.figures.get(index)?.troop))?.who {
        Who::Member(id) => Some(id),
        _ => None,
    }
}

/// Puts wounds, drains, spent spells, shot arrows, rust and disease on the members' sheets.
fn write_back(fight: &Fight, before: &[Figure], profiles: &[Profile], marks: &[(usize, Mark)], play: &mut Play) {
    let options = play.options;
    for (index, (figure, was)) in
        fight.state.figures.iter().zip(before).enumerate().filter(|(_, (figure, was))| figure != was)
    {
        let Some(mut sheet) = member(fight, index).and_then(|id| play.copy::<Character>(id).ok()) else { continue };
        let profile = &profiles[usize::from(figure.troop)];
        for (_, (_, prepared, _)) in
            profile.spells.iter().enumerate().filter(|(place, _)| figure.spent & 1 << place != 0)
        {
            sheet.prepared[*prepared].cast = true;
        }
        (0..figure.drained).for_each(|_| sheet.drain(options));
        sheet.wounds = i32::from(figure.full) - i32::from(figure.hit_points);
        sheet.weakened = sheet.weakened.saturating_add(figure.weakened);
        let rusted = profile
            .strikes
            .iter()
            .enumerate()
            .filter(|(place, _)| figure.ruined & 1 << place != 0)
            .map(|(_, strike)| strike.weapon);
        let armour = sheet.armour().filter(|_| figure.conditions.has(Condition::Unarmoured)).map(|armour| armour.uid);
        rusted.chain(armour).for_each(|uid| drop(sheet.take(uid, 1)));
        for (_, mark) in marks.iter().filter(|(marked, _)| *marked == index) {
            match *mark {
                Mark::Afflicted(affliction, days) => sheet.afflict(affliction, days),
                Mark::HelmSmashed => {
                    sheet.items.retain(|item| item.boon != Some(Boon::Reading) || item.place != Place::Ready)
                }
                Mark::Shot(uid) => drop(sheet.take(uid, 1)),
            }
        }
        let fates = [(Condition::Dead, Fate::Dead), (Condition::Stone, Fate::Stone)];
        let fate = |figure: &Figure| {
            fates.iter().find(|(condition, _)| figure.conditions.has(*condition)).map_or(Fate::Alive, |(_, fate)| *fate)
        };
        if fate(figure) != fate(was) {
            sheet.fate = fate(figure);
            play.journal(&format!("{} is {}.", sheet.name, lower(&sheet.fate.to_string())));
        }
        if figure.weakened > 0 {
            let mut expedition: Expedition = play.copy_the();
            expedition.timers.push(Timer {
                name: format!("{}'s chill", sheet.name),
                turns: 8,
                who: sheet.id.clone(),
                strength: figure.weakened,
                ..Timer::default()
            });
            play.put("", expedition);
        }
        play.keep(sheet);
    }
}

/// A long exchange in a sentence or two.
fn summary(fight: &Fight, before: &[Figure], profiles: &[Profile]) -> String {
    let mut parts = Vec::new();
    for side in [Side::Party, Side::Foes] {
        let changed = fight.state.figures.iter().zip(before).filter(|(figure, _)| figure.side == side);
        let lost: i32 = changed
            .clone()
            .map(|(figure, was)| i32::from(was.hit_points.max(0)) - i32::from(figure.hit_points.max(0)))
            .sum();
        let out: Vec<String> = changed
            .filter(|(figure, was)| was.is_standing() && !figure.is_standing())
            .map(|(figure, _)| profiles[usize::from(figure.troop)].name(figure))
            .collect();
        let who = if out.len() > 3 {
            format!("{} are", out.len())
        } else {
            format!("{} {}", listed(&out), if out.len() == 1 { "is" } else { "are" })
        };
        let out = if out.is_empty() { String::new() } else { format!(", and {who} out of the fight") };
        if lost > 0 || !out.is_empty() {
            parts.push(format!(
                "{side} {} {}{out}.",
                if side == Side::Party { "loses" } else { "lose" },
                several(lost.max(0), "hit point")
            ));
        }
    }
    if parts.is_empty() { "No harm is done.".into() } else { parts.join(" ") }
}

fn end(tracker: Tracker, profiles: &[Profile], play: &mut Play) -> Result<String, Refusal> {
    let (state, options) = (&tracker.fight.state, play.options);
    let mut expedition: Expedition = play.copy_the();
    let stands = |side| state.figures.iter().any(|figure| figure.is_standing() && figure.fights_for() == side);
    let (won, depth) = (stands(Side::Party) && !stands(Side::Foes), expedition.site.depth());
    let mut earned = 0;
    for figure in state.figures.iter().filter(|figure| figure.side == Side::Foes && !figure.offshoot) {
        let monster = &profiles[usize::from(figure.troop)].monster;
        let escaped =
            figure.conditions.has(Condition::Fled) || figure.is_standing() && figure.fights_for() == Side::Foes;
        if escaped || !won && !figure.is_lost() {
            continue;
        }
        let danger = depth.max(monster.hit_dice.level());
        expedition.spoils.earn(danger, monster.half_points(options).into());
        earned += monster.half_points(options);
        if won {
            expedition.spoils.danger = expedition.spoils.danger.max(danger);
            if let Who::Stranger(stranger) = &tracker.fight.troops[usize::from(figure.troop)].who {
                let loot = stranger.items.iter().filter(|item| item.magic || item.worth() > 0);
                loot.for_each(|item| expedition.spoils.add(item.clone()));
            }
        }
    }
    if won {
        expedition.spoils.danger = expedition.spoils.danger.max(depth);
        tracker.hoard.iter().for_each(|item| expedition.spoils.add(item.clone()));
    }
    let turns = u32::from(state.round).div_ceil(10);
    expedition.timers.retain(|timer| timer.condition.is_none());
    for &(index, condition, until) in &state.timers {
        if let Some(id) = member(&tracker.fight, index.into()).filter(|_| !state.figures[usize::from(index)].is_lost())
        {
            let name = format!(
                "The effect on {} ({condition})",
                profiles[usize::from(state.figures[usize::from(index)].troop)].monster.name
            );
            let turns = u32::from(until.saturating_sub(state.round)).div_ceil(10).max(1);
            expedition.timers.push(Timer {
                name,
                turns,
                who: id.into(),
                condition: Some(condition),
                ..Timer::default()
            });
        }
    }
    expedition.turn += if depth > 0 { turns } else { 0 };
    expedition.news.clear();
    play.put("", expedition);
    play.remove::<Tracker>("");
    let result = if won {
        "won"
    } else if stands(Side::Party) {
        "broken off"
    } else {
        "lost"
    };
    let text = format!(
        "{}: the fight is {result} after {}, for {} experience.",
        tracker.title,
        several(state.round, "round"),
        thousands(earned / 2)
    );
    play.journal(&text);
    Ok(text)
}
