//! Keeping the party's wards on the clock, for the foes who are yet to come.

use super::aftermath::member;
use super::{EffectEvent, Play, Tracker};
use crate::dice::Roll;
use crate::rules::ROUNDS_A_TURN;
use crate::rules::character::Character;
use crate::rules::combat::Ward;
use crate::rules::effects::{Effect, Lasts, Usable};
use crate::rules::expedition::{Expedition, Timer};
use crate::rules::magic::SCROLL_LEVEL;

impl Play<'_> {
    /// Starts the timer of a ward, if the figure who raised it is one of the party's characters.
    pub(super) fn keep_ward(&mut self, Ward { source, effects, rounds }: &Ward, by: usize, tracker: &Tracker) {
        let Some(owner) = member(&tracker.fight, by).and_then(|id| self.get::<Character>(id)) else { return };
        let timer = Timer::owned(&owner.name, source, tracker.moment_after(*rounds, self.time));
        let mut expedition: Expedition = self.copy_the();
        expedition.timers.push(Timer { ward: effects.clone(), ..timer });
        self.put("", expedition);
        self.report(EffectEvent::Lasts { source: source.clone(), turns: rounds / ROUNDS_A_TURN });
    }

    /// Each ward that is up, as something that lasts for the rounds that it has left.
    pub(super) fn wards(&self, tracker: &Tracker) -> Vec<Usable> {
        let expedition = self.the::<Expedition>();
        let gone = u32::from(tracker.fight.state.round).saturating_sub(tracker.turns_spent * ROUNDS_A_TURN);
        let what_is_left = |timer: &Timer| {
            let rounds = expedition.turns_left(timer).saturating_mul(ROUNDS_A_TURN).saturating_sub(gone);
            let (lasts, length) = (Lasts::Rounds, Roll::flat(rounds.min(9999) as i16));
            let effects = timer.ward.iter().map(|&effect| Effect { lasts, length, ..effect }).collect();
            Usable {
                name: timer.name.clone().into(),
                effects,
                level: SCROLL_LEVEL,
                is_magic: true,
                ..Usable::default()
            }
        };
        expedition.timers.iter().filter(|timer| !timer.ward.is_empty()).map(what_is_left).collect()
    }
}
