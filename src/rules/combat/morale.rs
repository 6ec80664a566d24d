//! Morale. The booklets modify it but never define it, so this is our own rule: 2d6, and 6 or more holds.

use serde::{Deserialize, Serialize};

use super::{Condition, Event, Melee, Profile, Side};
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::bestiary::{Mind, Power};
use crate::rules::{Options, Ruling};

/// The dice of a morale check.
pub const MORALE_DICE: Roll = Roll::of(2, 6);

named! {
    /// What can add to a check of morale, or take from it.
    Sway {
        Nature = "nature", "nature";
        Loyalty = "loyalty", "loyalty";
        Blessing = "blessing", "blessing";
        Bane = "bane", "bane";
        Daylight = "daylight", "daylight";
    }
}

/// Those on a side whose check of morale had the same adjustments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swayed {
    /// Each character's name, or so many of a monster: "4 orcs".
    pub who: Vec<String>,
    /// Each adjustment.
    pub by: Vec<(Sway, i32)>,
}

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
        let own = self.standing[side as usize].len();
        let odds = [own, self.standing[side.other() as usize].len()];
        if self.standing[side as usize].iter().all(|&index| self.sways(index.into(), odds).is_none()) {
            return false;
        }
        let needed = morale_needed(self.options);
        let who = if side == Side::Party { "the party" } else { "the foes" };
        let purpose = purpose!("morale", "Morale of {who}: holds on {needed}");
        let roll = self.dice.roll(MORALE_DICE, purpose.numbered(side as usize).hidden());
        self.record(|melee| Event::Morale { side, roll, needed, swayed: melee.swayed(side, odds) });
        for place in (0..own).rev() {
            let index = usize::from(self.standing[side as usize][place]);
            let Some(sways) = self.sways(index, odds) else { continue };
            let modifier = sways.iter().map(|(_, amount)| amount).sum();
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

    /// What bears on a figure's check when its side and the other number so many, or `None` if it makes no check.
    fn sways(&self, index: usize, [own, others]: [usize; 2]) -> Option<[(Sway, i32); 4]> {
        let (profile, spirits) = (self.profile(index), self.laid_amount(index, Power::Morale));
        let steadfast = profile.ability(Power::Steadfast);
        if steadfast.is_some_and(|odds| (others as i64) < i64::from(odds.number()) * own as i64) {
            return None;
        }
        Some([
            (if profile.is_character { Sway::Loyalty } else { Sway::Nature }, profile.morale?),
            (Sway::Blessing, spirits.max(0)),
            (Sway::Bane, spirits.min(0)),
            (Sway::Daylight, -i32::from(profile.has(Power::HatesDaylight) && self.state.daylight)),
        ])
    }

    /// Whoever on a side checks with adjustments, gathered by those adjustments.
    fn swayed(&self, side: Side, odds: [usize; 2]) -> Vec<Swayed> {
        let mut lots: Vec<(Vec<_>, Vec<usize>)> = Vec::new();
        for index in self.standing[side as usize].iter().map(|&index| usize::from(index)) {
            let by: Vec<_> = self.sways(index, odds).into_iter().flatten().filter(|(_, amount)| *amount != 0).collect();
            match lots.iter_mut().find(|(known, _)| *known == by) {
                Some((_, figures)) => figures.push(index),
                None if by.is_empty() => {}
                None => lots.push((by, vec![index])),
            }
        }
        lots.into_iter().map(|(by, figures)| Swayed { who: self.roll_call(&figures), by }).collect()
    }

    /// Each character by name, and monsters of one name counted together.
    fn roll_call(&self, figures: &[usize]) -> Vec<String> {
        let mut kinds: Vec<(&Profile, usize)> = Vec::new();
        for profile in figures.iter().map(|&index| self.profile(index)) {
            match kinds.iter_mut().find(|(known, _)| !known.is_character && known.monster.name == profile.monster.name)
            {
                Some((_, count)) => *count += 1,
                None => kinds.push((profile, 1)),
            }
        }
        let called = |(profile, count): (&Profile, usize)| {
            if profile.is_character { profile.monster.name.clone() } else { profile.monster.counted(count) }
        };
        kinds.into_iter().map(called).collect()
    }
}
