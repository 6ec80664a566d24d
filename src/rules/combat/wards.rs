//! Protections that hold creatures at bay for some turns, and so also those who are met later.

use super::{Condition, Mark, Melee, Side};
use crate::dice::Dice;
use crate::rules::ROUNDS_A_TURN;
use crate::rules::effects::{Effect, Effects, Lasts, Outcome, Trigger, Usable};

/// A ward that has just been raised.
#[derive(Clone, Debug, PartialEq)]
pub struct Ward {
    /// The name of its spell or item.
    pub source: String,
    /// Whom it holds at bay.
    pub effects: Effects,
    /// How long it lasts.
    pub rounds: u32,
}

impl Effect {
    /// Whether it holds foes at bay for so many turns.
    pub fn is_ward(&self) -> bool {
        (self.trigger, self.outcome, self.condition, self.lasts)
            == (Trigger::Used, Outcome::Impose, Condition::Daunted, Lasts::Turns)
            && !self.target.is_friendly()
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Marks a figure with the ward that it raises by using something, if it does.
    pub(super) fn raise_ward(&mut self, by: usize, usable: &Usable) {
        let effects: Effects = usable.effects.iter().copied().filter(Effect::is_ward).collect();
        let Some(length) = effects.first().map(|effect| effect.length) else { return };
        let rounds = self.roll_duration(length, by).max(0) as u32 * ROUNDS_A_TURN;
        self.mark(by, Mark::Warded(Ward { source: usable.name.to_string(), effects, rounds }.into()));
    }

    /// Works what is left of one of the party's wards on the foes who have just come, from the place `first` on.
    pub fn hold_at_bay(&mut self, ward: &Usable, first: usize) {
        let Some(by) = self.standing[Side::Party as usize].first().map(|&by| usize::from(by)) else { return };
        let mut newcomers = self.standing[Side::Foes as usize].clone();
        newcomers.retain(|&at| {
            usize::from(at) >= first && ward.effects.iter().any(|effect| self.is_subject(effect, at.into()))
        });
        if !newcomers.is_empty() {
            // It is no attack of theirs, so it does not end their invisibility.
            let conditions = self.state.figures[by].conditions;
            self.as_action_of(by, |melee| melee.work(by, ward, Trigger::Used, &newcomers));
            self.state.figures[by].conditions = conditions;
        }
    }
}
