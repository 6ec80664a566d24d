//! The fight in progress, and how the party enters one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::aftermath::member;
use super::{Campaign, Event, FightEvent, Happening, Stored, migration};
use crate::named::is_default;
use crate::order_by;
use crate::rules::bestiary::{self, Monster};
use crate::rules::character::Character;
use crate::rules::combat::{
    Condition, Cue, Expiry, Fight, IN_A_PASSAGE, IN_THE_OPEN, MOST_FIGURES, Profile, Question, Side, Troop, Who,
};
use crate::rules::encounter::Stake;
use crate::rules::equipment::Item;
use crate::rules::expedition::{Expedition, Servants};
use crate::rules::{ROUNDS_A_TURN, Ruling};

/// How many events of a fight are kept.
const LOGGED: usize = 80;

/// The fight in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tracker {
    /// What it is against.
    pub title: String,
    /// The fight.
    pub fight: Fight,
    /// What the foes own, in a fight that was saved before `stakes`.
    pub hoard: Vec<Item>,
    /// Each encounter that is in the fight, with its hoard.
    #[serde(skip_serializing_if = "is_default")]
    pub stakes: Vec<Stake>,
    /// What has happened lately, oldest first.
    pub events: Vec<Event>,
    /// What came before that, if format 1 wrote it down.
    #[serde(skip_serializing_if = "is_default")]
    pub old_lines: Vec<String>,
    /// The reminders that have come up this round.
    pub reminders: Vec<Cue>,
    /// The turns that the clock has moved on since it began.
    #[serde(skip_serializing_if = "is_default")]
    pub turns_spent: u32,
}

impl Stored for Tracker {
    const KIND: &'static str = "fight";

    fn migrated(format: u64, text: &str) -> Option<Self> {
        let mut tracker: Self = migration::through(&[(1, migration::fight_1)], format, text)?;
        migration::mark_silver(tracker.stakes.iter_mut().flat_map(|stake| &mut stake.hoard).chain(&mut tracker.hoard));
        Some(tracker)
    }

    fn is_sound(&self) -> bool {
        let Fight { troops, state } = &self.fight;
        state.figures.len() <= MOST_FIGURES
            && state.figures.iter().all(|figure| usize::from(figure.troop) < troops.len())
            && state.timers.iter().all(|timer| usize::from(timer.figure) < state.figures.len())
    }
}

impl Tracker {
    /// Takes a condition off the figure of the character with this id.
    pub(super) fn lift_from(&mut self, id: &str, condition: Condition) {
        let place = (0..self.fight.state.figures.len()).find(|&at| member(&self.fight, at) == Some(id));
        place.into_iter().for_each(|at| self.fight.state.figures[at].conditions.set(condition, false));
    }

    /// Adds to its log, and forgets the oldest of it.
    pub(super) fn log(&mut self, events: &[Event]) {
        let is_logged = |event: &&Event| {
            event.what.is_story()
                && !matches!(event.what, Happening::Fight(FightEvent::Toll { .. } | FightEvent::FateMet { .. }))
        };
        self.events.extend(events[events.len().saturating_sub(2 * LOGGED)..].iter().filter(is_logged).cloned());
        self.events.drain(..self.events.len().saturating_sub(LOGGED));
        self.old_lines.drain(..(self.old_lines.len() + self.events.len()).saturating_sub(LOGGED));
    }
}

impl Campaign {
    /// Whether the character with this id is in a fight that is going on.
    pub(super) fn is_fighting(&self, id: &str) -> bool {
        let is_them = |troop: &Troop| matches!(&troop.who, Who::Member(member) if member == id);
        self.get::<Tracker>("").is_some_and(|tracker| tracker.fight.troops.iter().any(is_them))
    }

    /// A fight's statistics, with its members' figures brought into line with their sheets.
    pub fn muster(&self, fight: &mut Fight) -> Vec<Profile> {
        fight.muster(&|id| self.get(id), &self.own_spells(), self.options())
    }

    /// The party as it would enter a fight now: in its formation, with its followers, and as wide as the place allows.
    pub fn line_up(&self) -> Fight {
        let (party, options, expedition) = (self.marching(), self.options(), self.the::<Expedition>());
        let mut fight = Fight::of_party(party.iter().map(Rc::as_ref));
        let is_outdoors = expedition.site.is_outdoors();
        for master in party.iter().filter(|_| !expedition.troops_stay) {
            fight.add_men_at_arms(master, options);
        }
        for master in party.iter().filter(|_| is_outdoors) {
            fight.add_mounts(master, options);
        }
        expedition.allies.iter().enumerate().for_each(|(place, allies)| fight.add_recruits(place, allies));
        for Servants { monster, hit_dice, count } in
            expedition.timers.iter().filter_map(|timer| timer.servants.as_ref())
        {
            if let Some(monster) = bestiary::by_id(monster) {
                fight.add_allies(Monster { hit_dice: *hit_dice, ..monster.ruled(options) }, *count, None, options);
            }
        }
        fight.draw_up(&party.iter().map(Rc::as_ref).collect::<Vec<_>>(), options);
        fight.state.daylight = is_outdoors;
        fight.state.front = match is_outdoors {
            _ if options.has(Ruling::NoRanks) => 0,
            true => IN_THE_OPEN,
            false => IN_A_PASSAGE,
        };
        let mut timers: Vec<_> = expedition.timers.iter().collect();
        // Of two like spells on one character, the longer counts.
        order_by(&mut timers, |timer| -i64::from(expedition.turns_left(timer)));
        for (index, character) in (0..).zip(&party) {
            for timer in timers.iter().filter(|timer| timer.is_on(&character.id)) {
                let conditions = &mut fight.state.figures[usize::from(index)].conditions;
                if let Some(condition) = timer.condition.filter(|&condition| !conditions.has(condition)) {
                    conditions.set(condition, true);
                    fight.state.timers.push(Expiry {
                        figure: index,
                        condition,
                        last_round: expedition.turns_left(timer).saturating_mul(ROUNDS_A_TURN).min(9990) as u16,
                    });
                }
            }
        }
        fight
    }

    /// The fight that is going on or else the party alone, so that one engine serves in a fight and out of one.
    /// Characters with these ids are in it, wherever they are.
    pub fn fight_with(&self, ids: &[&str]) -> Tracker {
        let alone = || Tracker { fight: self.line_up(), ..Tracker::default() };
        let mut tracker = self.get::<Tracker>("").map_or_else(alone, Rc::unwrap_or_clone);
        for &id in ids {
            let is_in = |troop: &Troop| matches!(&troop.who, Who::Member(member) if member == id);
            if !tracker.fight.troops.iter().any(is_in) && self.get::<Character>(id).is_some() {
                tracker.fight.add(Who::Member(id.into()), Side::Party, &[0]);
            }
        }
        tracker
    }

    /// What a forecast of this fight needs.
    pub fn question(&self, fight: Fight) -> Question {
        let member = |troop: &Troop| {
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
