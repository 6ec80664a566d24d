//! The record that a stepped fight keeps. A forecast has none, and builds nothing that would go in it.

use serde::{Deserialize, Serialize};

use super::{Combatant, Event, Incident, Melee, Ward};
use crate::dice::Dice;
use crate::rules::bestiary::{Moment, Monster};
use crate::rules::character::Affliction;
use crate::rules::effects::Effect;

/// What happened, for people to read and sheets to follow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// The events, in order.
    pub events: Vec<Event>,
    /// Each reminder that came up.
    pub reminders: Vec<Cue>,
    /// Marks on figures.
    pub marks: Vec<Marked>,
}

/// One of a monster's reminders.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    /// The monster's troop.
    pub troop: u16,
    /// Its place among that monster's reminders.
    pub place: u16,
}

/// A mark, and whom it is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    /// The figure's place.
    pub figure: usize,
    /// The mark.
    pub mark: Mark,
}

/// A lasting mark on a character, which belongs on their sheet.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// They have caught something.
    Afflicted {
        /// What it is.
        affliction: Affliction,
        /// The days that it takes.
        days: u16,
    },
    /// Their helm of reading is smashed.
    HelmSmashed,
    /// They shot a missile from the stack with this uid.
    Shot(u32),
    /// They struck with the cursed weapon with this uid.
    Cursed(u32),
    /// They used the item with this uid.
    Used(u32),
    /// They raised a ward.
    Warded(Box<Ward>),
    /// An effect took hold on them.
    Wrought(Box<Wrought>),
}

/// An effect that has taken hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Wrought {
    /// The place of the figure whose doing it is.
    pub by: usize,
    /// The name of its spell, item or power.
    pub source: String,
    /// The effect.
    pub effect: Effect,
    /// What its dice came to.
    pub amount: i32,
    /// How long it lasts, if it ends by itself.
    pub rounds: Option<i32>,
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    pub(super) fn combatant(&self, index: usize) -> Combatant {
        Combatant { place: index as u16, name: self.name(index).to_string() }
    }

    /// Logs an event, which is made only if there is a log.
    pub(super) fn record(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.log.is_some() {
            self.push(event);
        }
    }

    /// Kept out of line, so that all a forecast sees of an event is the test for a log.
    #[inline(never)]
    fn push(&mut self, event: impl FnOnce(&Self) -> Event) {
        let event = event(self);
        if let Some(log) = &mut self.log {
            log.events.push(event);
        }
    }

    /// Logs what one figure does or suffers.
    pub(super) fn note(&mut self, who: usize, what: impl FnOnce() -> Incident) {
        self.record(move |melee| melee.incident(who, what(), None));
    }

    /// Logs what passes between two figures.
    pub(super) fn note_between(&mut self, who: usize, other: usize, what: impl FnOnce() -> Incident) {
        self.record(move |melee| melee.incident(who, what(), Some(other)));
    }

    fn incident(&self, who: usize, what: Incident, other: Option<usize>) -> Event {
        Event::Incident { who: self.combatant(who), what, other: other.map(|other| self.combatant(other)) }
    }

    /// Brings up a figure's reminders for this moment.
    pub(super) fn remind(&mut self, index: usize, moment: Moment) {
        if let Some(log) = &mut self.log {
            let troop = self.state.figures[index].troop;
            log.remind(troop, &self.profiles[usize::from(troop)].monster, moment);
        }
    }

    pub(super) fn mark(&mut self, figure: usize, mark: Mark) {
        if let Some(log) = &mut self.log {
            log.marks.push(Marked { figure, mark });
        }
    }
}

impl Log {
    fn remind(&mut self, troop: u16, monster: &Monster, moment: Moment) {
        for (place, reminder) in (0..).zip(&monster.reminders) {
            let cue = Cue { troop, place };
            if reminder.moment == moment && reminder.effects.is_empty() && !self.reminders.contains(&cue) {
                self.reminders.push(cue);
            }
        }
    }
}
