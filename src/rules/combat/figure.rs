//! One combatant's changing state in a fight.

use serde::{Deserialize, Serialize};

use super::{Condition, Conditions, Rank, Ray};
use crate::Named;
use crate::named::{is_default, named};
use crate::rules::bestiary::Power;

/// The most spells that a figure brings to a fight.
pub(super) const MOST_SPELLS: usize = 64;
/// The most weapons that a character brings to a fight.
pub(super) const MOST_WEAPONS: usize = 16;

/// The powers of a monster whose uses are counted apart. Any more share the last count.
pub(super) const COUNTED_POWERS: usize = 8;

type SpellBits = u64;
type RuinBits = u16;
const _: () = assert!(MOST_SPELLS <= SpellBits::BITS as usize, "each spell needs a bit");
const _: () = assert!(MOST_WEAPONS <= RuinBits::BITS as usize, "each weapon needs a bit");
const _: () = assert!(Ray::ALL.len() <= RuinBits::BITS as usize, "each eye needs a bit");

named! {
    /// A side in a fight.
    #[derive(Default)]
    Side {
        Party = "party", "The party";
        #[default]
        Foes = "foes", "The foes";
    }
}

impl Side {
    /// The other side.
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::Party { Self::Foes } else { Self::Party }
    }
}

/// One combatant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Figure {
    /// The index of its troop.
    pub troop: u16,
    /// Its number among those of its name, from 1; zero if it is the only one.
    pub number: u16,
    /// The side that it came on.
    #[serde(skip_serializing_if = "is_default")]
    pub side: Side,
    /// Its hit points now.
    pub hit_points: i16,
    /// Its hit points when whole.
    pub full: i16,
    /// What has befallen it.
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: Conditions,
    /// The last round in which it acted.
    #[serde(skip_serializing_if = "is_default")]
    pub acted: u16,
    /// The last round in which it was hasted and struck the first of its two blows alone.
    #[serde(skip_serializing_if = "is_default")]
    pub half_acted: u16,
    /// The round of its first wound, from which a troll counts.
    #[serde(skip_serializing_if = "is_default")]
    pub hurt_in: u16,
    /// Levels lost to drain.
    #[serde(skip_serializing_if = "is_default")]
    pub drained: u8,
    /// Points of strength lost to shadows.
    #[serde(skip_serializing_if = "is_default")]
    pub weakened: u8,
    /// Breaths, volleys or spits used.
    #[serde(skip_serializing_if = "is_default")]
    pub uses: u8,
    /// Whether it has tried to turn the undead.
    #[serde(skip_serializing_if = "is_default")]
    pub has_turned: bool,
    /// Whether it split off from another, and so is worth no experience of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub offshoot: bool,
    /// Missiles shot.
    #[serde(skip_serializing_if = "is_default")]
    pub shots: u16,
    /// A bit for each of its spells that is cast.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: SpellBits,
    /// A bit for each of its weapons that has rusted, or each of its eyes that is lost.
    #[serde(skip_serializing_if = "is_default")]
    pub ruined: RuinBits,
    /// The figure that it is fastened on, or inside.
    #[serde(skip_serializing_if = "is_default")]
    pub bound: Option<u16>,
    /// Subdual points taken.
    #[serde(skip_serializing_if = "is_default")]
    pub subdual: i16,
    /// Blows to subdue it this round.
    #[serde(skip_serializing_if = "is_default")]
    pub mobbed: u8,
    /// Hit points lost to lycanthropes.
    #[serde(skip_serializing_if = "is_default")]
    pub bitten: i16,
    /// Damage to an eye stalk, and to the great eye.
    #[serde(skip_serializing_if = "is_default")]
    pub eye_wounds: [i16; 2],
    /// The heads that it had when the round began, which all bite if both sides act at once.
    #[serde(skip_serializing_if = "is_default")]
    pub bites: u8,
    /// Uses made of items that have more than one.
    #[serde(skip_serializing_if = "is_default")]
    pub charges: u8,
    /// Uses made of each of its powers that has more than one.
    #[serde(skip_serializing_if = "is_default")]
    pub power_uses: [u8; COUNTED_POWERS],
    /// How many of its doubles have been struck.
    #[serde(skip_serializing_if = "is_default")]
    pub images_lost: u8,
    /// Its place in its side's formation. Those with the same stand in the order that they came.
    #[serde(skip_serializing_if = "is_default")]
    pub post: u16,
    /// Its rank in this round.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Rank,
    /// Whether it leaves the front to others if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub hangs_back: bool,
}

impl Figure {
    /// How many heads it has left, if it is a hydra: one dies for each six hit points.
    pub fn heads(&self) -> usize {
        (self.hit_points.max(1) as usize).div_ceil(6)
    }

    /// Whether it has cast the spell at this place among its spells.
    pub fn has_cast(&self, place: usize) -> bool {
        place < MOST_SPELLS && self.spent & 1 << place != 0
    }

    /// Whether it has lost the weapon, or the eye, at this place.
    pub fn has_lost(&self, place: usize) -> bool {
        place < RuinBits::BITS as usize && self.ruined & 1 << place != 0
    }

    /// Whether it has any of the day's uses of a power left.
    pub fn can_use(&self, power: Power) -> bool {
        power.uses_a_day().is_none_or(|most| self.uses < most)
    }

    /// Whether it is still in the fight.
    #[inline]
    pub fn is_standing(&self) -> bool {
        !self.conditions.any_of(Conditions::OUT_OF_THE_FIGHT)
    }

    /// Whether it lies at the mercy of whoever holds the field.
    pub fn is_helpless(&self) -> bool {
        self.conditions.any_of(Conditions::HELPLESS)
    }

    /// Whether it is dead or stone.
    pub fn is_lost(&self) -> bool {
        self.conditions.any_of(Conditions::LOST)
    }

    /// Whether it has yet to act in this round, and can.
    #[inline]
    pub fn may_act(&self, round: u16) -> bool {
        self.acted != round
            && (!self.conditions.any_of(Conditions::UNABLE_TO_ACT) || self.conditions.has(Condition::LastBlow))
    }

    /// Whether all that is left of its round is the second blow of haste.
    pub(super) fn has_one_blow_left(&self, round: u16) -> bool {
        round > 0 && self.half_acted == round && self.acted != round
    }

    /// Whether haste gives it two blows, and it has struck neither in this round.
    pub(super) fn strikes_twice(&self, round: u16) -> bool {
        self.conditions.has(Condition::Hasted) && !self.has_one_blow_left(round)
    }

    /// The side that it fights for.
    #[inline]
    pub fn fights_for(&self) -> Side {
        if self.conditions.has(Condition::Enthralled) { self.side.other() } else { self.side }
    }
}
