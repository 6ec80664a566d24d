//! Morale. The booklets modify it but never define it, so this is our own rule: 2d6, and 6 or more holds.

use super::{Condition, Event, Melee, Side};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::bestiary::{Mind, Power};
use crate::rules::{Options, Ruling};

/// The dice of a morale check.
pub const MORALE_DICE: Roll = Roll::of(2, 6);

/// Whether someone stands firm on a roll of [`MORALE_DICE`], with their modifier.
pub fn morale_holds(roll: i32, modifier: i32, options: Options) -> bool {
    roll + modifier >= morale_needed(options)
}

fn morale_needed(options: Options) -> i32 {
    if options.has(Ruling::ShakyMorale) { 7 } else { 6 }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Checks each side that has newly lost a third, or two thirds, of its number. A lone creature counts hit points.
    pub(super) fn check_morale_after_losses(&mut self) {
        let mut counts = [(0, 0); 2];
        for figure in &self.state.figures {
            let (count, hurt) = &mut counts[figure.side as usize];
            *count += 1;
            *hurt = 3 * (i32::from(figure.full) - i32::from(figure.hit_points)) / i32::from(figure.full.max(1));
        }
        for side in [Side::Foes, Side::Party] {
            let (count, hurt) = counts[side as usize];
            let thirds =
                if count <= 1 { hurt } else { 3 * (count - self.standing[side as usize].len() as i32) / count };
            if thirds > self.state.shaken[side as usize].into() && self.stands(side.other()) {
                self.state.shaken[side as usize] = thirds as u8;
                self.check_morale(side);
            }
        }
    }

    /// Rolls once for a side, and says whether anyone on it checks at all. Each figure adds its own modifier.
    pub fn check_morale(&mut self, side: Side) -> bool {
        let [own, others] = [side, side.other()].map(|side| self.standing[side as usize].len());
        let modifier = |melee: &Self, index: usize| {
            let (profile, conditions) = (melee.profile(index), melee.state.figures[index].conditions);
            let steadfast = profile
                .ability(Power::Steadfast)
                .is_some_and(|odds| (others as i64) < i64::from(odds.number()) * own as i64);
            let spirits = i32::from(conditions.has(Condition::Blessed)) - i32::from(conditions.has(Condition::Baned));
            let daylight = i32::from(profile.has(Power::HatesDaylight) && melee.state.daylight);
            profile.morale.filter(|_| !steadfast).map(|morale| morale + spirits - daylight)
        };
        if self.standing[side as usize].iter().all(|&index| modifier(self, index.into()).is_none()) {
            return false;
        }
        let needed = morale_needed(self.options);
        let who = if side == Side::Party { "the party" } else { "the foes" };
        let purpose = purpose!("morale", "Morale of {who}: holds on {needed}");
        let roll = self.dice.roll(MORALE_DICE, purpose.numbered(side as usize).hidden());
        self.record(|_| Event::Morale { side, roll, needed });
        for place in (0..own).rev() {
            let index = usize::from(self.standing[side as usize][place]);
            let Some(modifier) = modifier(self, index) else { continue };
            if morale_holds(roll, modifier, self.options) {
                continue;
            }
            let can_yield = side == Side::Foes && self.profile(index).monster.mind == Mind::Intelligent;
            let condition = if can_yield && roll + modifier <= 3 { Condition::Surrendered } else { Condition::Fled };
            // Whoever breaks has no last blow to strike.
            self.state.figures[index].acted = self.state.round;
            self.impose(index, condition, None);
        }
        true
    }
}
