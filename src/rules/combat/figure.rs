//! One combatant's changing state in a fight.

use serde::{Deserialize, Serialize};

use crate::Named;
use crate::named::{is_default, named};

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

named! {
    /// Something that has befallen a figure. Those up to `Misted` take it out of the fight.
    Condition {
        Dead = "dead", "dead";
        Stone = "stone", "turned to stone";
        Down = "down", "down";
        Asleep = "asleep", "asleep";
        Held = "held", "held";
        Paralysed = "paralysed", "paralysed";
        Swallowed = "swallowed", "swallowed";
        Charmed = "charmed", "charmed";
        Subdued = "subdued", "subdued";
        Surrendered = "surrendered", "surrendered";
        Fled = "fled", "fled";
        Misted = "misted", "turned to mist";
        Surprised = "surprised", "surprised";
        Dozing = "dozing", "caught napping";
        Enthralled = "enthralled", "fighting for the other side";
        Confused = "confused", "confused";
        Slowed = "slowed", "slowed";
        Hasted = "hasted", "hasted";
        Blessed = "blessed", "blessed";
        Baned = "baned", "under a bane";
        Protected = "protected", "protected from evil";
        Shielded = "shielded", "behind a magic shield";
        Invisible = "invisible", "invisible";
        Blinked = "blinked", "blinking";
        Unarmoured = "unarmoured", "without armour";
        Doubled = "doubled", "at double damage";
        Tripled = "tripled", "at triple damage";
        Halved = "halved", "at half damage";
        LastBlow = "last-blow", "striking as they fall";
    }
}

/// A set of conditions. It is saved as a list of ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Condition>", into = "Vec<Condition>")]
pub struct Conditions(u32);

impl Conditions {
    /// Whether this one holds.
    #[inline]
    pub fn has(self, condition: Condition) -> bool {
        self.0 & 1 << condition as u32 != 0
    }

    /// Whether none holds.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether any holds besides those of a figure that has fallen and has a last blow to strike.
    #[inline]
    pub(super) fn any_but_falling(self) -> bool {
        self.0 & !((2 << Condition::Misted as u32) - 1) & !(1 << Condition::LastBlow as u32) != 0
    }

    /// Whether any holds from the first up to `last`.
    #[inline]
    fn any_to(self, last: Condition) -> bool {
        self.0 & ((2 << last as u32) - 1) != 0
    }

    /// Makes one hold or not.
    #[inline]
    pub fn set(&mut self, condition: Condition, holds: bool) {
        self.0 = self.0 & !(1 << condition as u32) | u32::from(holds) << condition as u32;
    }

    /// Those that hold.
    pub fn iter(self) -> impl Iterator<Item = Condition> {
        Condition::ALL.iter().copied().filter(move |&condition| self.has(condition))
    }
}

impl From<Vec<Condition>> for Conditions {
    fn from(list: Vec<Condition>) -> Self {
        Self(list.iter().fold(0, |bits, &condition| bits | 1 << condition as u32))
    }
}

impl From<Conditions> for Vec<Condition> {
    fn from(conditions: Conditions) -> Self {
        conditions.iter().collect()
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
    pub spent: u64,
    /// A bit for each of its weapons that has rusted, or each of its eyes that is lost.
    #[serde(skip_serializing_if = "is_default")]
    pub ruined: u16,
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
}

impl Figure {
    /// How many heads it has left, if it is a hydra: one dies for each six hit points.
    pub fn heads(&self) -> usize {
        (self.hit_points.max(1) as usize).div_ceil(6)
    }

    /// Whether it is still in the fight.
    #[inline]
    pub fn is_standing(&self) -> bool {
        !self.conditions.any_to(Condition::Misted)
    }

    /// Whether it lies at the mercy of whoever holds the field.
    pub fn is_helpless(&self) -> bool {
        self.conditions.any_to(Condition::Charmed)
    }

    /// Whether it is dead or stone.
    pub fn is_lost(&self) -> bool {
        self.conditions.any_to(Condition::Stone)
    }

    /// Whether it has yet to act in this round, and can.
    #[inline]
    pub fn may_act(&self, round: u16) -> bool {
        self.acted != round && (!self.conditions.any_to(Condition::Dozing) || self.conditions.has(Condition::LastBlow))
    }

    /// Whether it takes up room in the ranks this round.
    #[inline]
    pub(super) fn holds_a_place(&self) -> bool {
        self.is_standing() || self.conditions.has(Condition::LastBlow)
    }

    /// The side that it fights for.
    #[inline]
    pub fn fights_for(&self) -> Side {
        if self.conditions.has(Condition::Enthralled) { self.side.other() } else { self.side }
    }
}
