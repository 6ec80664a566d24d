//! What a hit brings with it besides its damage.

use super::{Condition, Incident, Mark, Melee};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::bestiary::{Ability, Power};
use crate::rules::character::Affliction;

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// One effect of a hit that came on `roll` when `needed` would do.
    pub(super) fn apply_effect(&mut self, by: usize, at: usize, effect: Ability, roll: i32, needed: i32, damage: i32) {
        let victim = self.profile(at);
        if let Some(effect) = effect.effect() {
            if roll >= effect.least_die.into() && self.is_subject(&effect, at) {
                self.visit(by, &effect, &[at]);
            }
            return;
        }
        match effect.power {
            Power::Swallow
                if (roll == 20 || roll > 0 && roll >= needed + 4)
                    && (!victim.monster.large || victim.monster.hit_dice.dice <= 4) =>
            {
                self.state.figures[at].bound = Some(by as u16);
                self.impose(at, Condition::Swallowed, Some(6));
            }
            Power::BloodDrain | Power::Constrict => {
                self.state.figures[by].bound = Some(at as u16);
                self.note_between(by, at, || Incident::Fastens);
            }
            Power::Rust | Power::Corrode
                if victim.iron_armour > 0 && !self.state.figures[at].conditions.has(Condition::Unarmoured) =>
            {
                self.impose(at, Condition::Unarmoured, None);
            }
            Power::Weaken => {
                let figure = &mut self.state.figures[at];
                figure.weakened = figure.weakened.saturating_add(1);
                let spent = figure.weakened >= victim.strength;
                self.note(at, || Incident::Weakened);
                if spent {
                    self.slay(by, at);
                }
            }
            Power::Rot => self.infect(at, Affliction::Rot, Roll::ZERO),
            Power::Disease => self.infect(at, Affliction::Disease, effect.amount),
            Power::Lycanthropy => {
                let figure = &mut self.state.figures[at];
                let before = i32::from(figure.bitten);
                figure.bitten = figure.bitten.saturating_add(damage.min(999) as i16);
                if (before * 2 + 1..=i32::from(figure.bitten) * 2).contains(&figure.full.into()) {
                    self.infect(at, Affliction::Lycanthropy, Roll::of(2, 12));
                }
            }
            _ => {}
        }
    }

    fn infect(&mut self, at: usize, affliction: Affliction, days: Roll) {
        if !self.profile(at).is_character {
            return;
        }
        let days = match affliction {
            // Even a hidden roll would give the secret away.
            Affliction::Lycanthropy => days.throw(self.dice),
            _ => self.dice.roll(days, purpose!("disease-days", "Days until the disease kills").hidden()),
        };
        self.note(at, || Incident::Catches(affliction));
        self.mark(at, Mark::Afflicted { affliction, days: days.clamp(0, 999) as u16 });
    }
}
