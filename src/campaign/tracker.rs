//! The fight in progress, and how the party enters one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Event, Stored, migration};
use crate::named::is_default;
use crate::order_by;
use crate::rules::ROUNDS_A_TURN;
use crate::rules::combat::{Cue, Expiry, Fight, MOST_FIGURES, Profile, Question, Troop, Who};
use crate::rules::encounter::Stake;
use crate::rules::equipment::Item;
use crate::rules::expedition::Expedition;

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
    /// Adds to its log, and forgets the oldest of it.
    pub(super) fn log(&mut self, events: &[Event]) {
        self.events.extend_from_slice(&events[events.len().saturating_sub(LOGGED)..]);
        self.events.drain(..self.events.len().saturating_sub(LOGGED));
        self.old_lines.drain(..(self.old_lines.len() + self.events.len()).saturating_sub(LOGGED));
    }
}

impl Campaign {
    /// A fight's statistics, with its members' figures brought into line with their sheets.
    pub fn muster(&self, fight: &mut Fight) -> Vec<Profile> {
        fight.muster(&|id| self.get(id), &self.own_spells(), self.options())
    }

    /// The party as it would enter a fight now, with whatever spells and harms are still on it.
    pub fn line_up(&self) -> Fight {
        let party = self.marching();
        let mut fight = Fight::of_party(party.iter().map(Rc::as_ref));
        let expedition = self.the::<Expedition>();
        fight.state.daylight = expedition.site.depth() == 0;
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
