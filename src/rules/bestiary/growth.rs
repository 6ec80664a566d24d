//! Figures that go by size and age: a dragon's hit points, and a hydra's bites.

use super::{Attack, Band, Edition, HitDice, Monster};
use crate::dice::Roll;
use crate::rules::{Options, Ruling};

/// The ages of dragons in Monsters & Treasure. Each gives as many hit points a die as its place in the list.
pub const AGES: [&str; 6] = ["very young", "young", "sub-adult", "adult", "old", "very old"];
/// The same in AD&D's tables.
pub const ADVANCED_AGES: [&str; 8] =
    ["very young", "young", "sub-adult", "young adult", "adult", "old", "very old", "ancient"];

const OLDEST: u8 = AGES.len() as u8;

impl Monster {
    /// The hit dice of a small, a middling and a large dragon of this kind.
    pub fn sizes(&self) -> [HitDice; 3] {
        let HitDice { dice: least, most, plus } = self.hit_dice;
        let spread = most.saturating_sub(least);
        [0, spread / 2, spread].map(|more| HitDice { plus, ..HitDice::whole(least + more) })
    }

    /// The hit points of a dragon of this kind at a size and age, unless its page fixes them.
    pub fn hit_points_at(&self, size: HitDice, age: u8) -> Roll {
        if self.hit_points != Roll::ZERO {
            return self.hit_points;
        }
        Roll::flat((i16::from(size.level()) * i16::from(age) + i16::from(size.plus)).max(1))
    }

    /// Whether it is a dragon whose age, and so whose hit points, have yet to be rolled.
    pub fn goes_by_age(&self) -> bool {
        self.band.is_dragons() && self.hit_points == Roll::ZERO
    }

    /// The youngest and oldest that one can be, counted from 1. The king and queen of dragons are very old.
    pub fn ages(&self) -> std::ops::RangeInclusive<u8> {
        if self.band == Band::Dragons { 1..=OLDEST } else { OLDEST..=OLDEST }
    }

    /// For a dragon of the least size, the die of its age times its hit dice. No roll can add a plus after that.
    pub(super) fn hit_points_of_any_age(&self) -> Option<Roll> {
        self.goes_by_age().then(|| match self.band {
            Band::Dragons => Roll { times: self.hit_dice.level().into(), ..Roll::of(1, OLDEST.into()) },
            _ => self.hit_points_at(self.hit_dice, OLDEST),
        })
    }

    /// Gives each head the attack. A bite grows at seven heads and at eleven, unless the referee has set its dice.
    pub(super) fn fit_to_heads(&self, attack: &mut Attack, options: Options) {
        attack.count = self.hit_dice.level();
        let is_set = self.edition == Edition::Own && attack.damage != Roll::of(1, 6);
        if !is_set && !options.has(Ruling::SixSidedDamage) {
            let sides = match self.hit_dice.dice {
                ..=6 => 6,
                7..=10 => 8,
                11.. => 10,
            };
            attack.damage = Roll::of(1, sides);
        }
    }
}
