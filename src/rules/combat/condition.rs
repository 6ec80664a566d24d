//! What can befall a figure, and what each condition means for it.

use serde::{Deserialize, Serialize};

use crate::Named;
use crate::dice::Roll;
use crate::named::named;
use crate::rules::effects::{Ability, Power};

named! {
    /// Something that has befallen a figure.
    Condition {
        Dead = "dead", "dead";
        Stone = "stone", "turned to stone";
        Down = "down", "down";
        Asleep = "asleep", "asleep";
        Held = "held", "held";
        Paralysed = "paralysed", "paralysed";
        Webbed = "webbed", "entangled";
        Stunned = "stunned", "stunned";
        Swallowed = "swallowed", "swallowed";
        Charmed = "charmed", "charmed";
        Subdued = "subdued", "subdued";
        Surrendered = "surrendered", "surrendered";
        Fled = "fled", "fled";
        Misted = "misted", "turned to mist";
        Dismissed = "dismissed", "gone";
        Daunted = "daunted", "held at bay";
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
        Blinded = "blinded", "blind";
        Deafened = "deafened", "deaf";
        Silenced = "silenced", "silenced";
        Witless = "witless", "witless";
        Parrying = "parrying", "parrying";
        Blinked = "blinked", "blinking";
        Unarmoured = "unarmoured", "without armour";
        Doubled = "doubled", "at double damage";
        Tripled = "tripled", "at triple damage";
        Halved = "halved", "at half damage";
        LastBlow = "last-blow", "striking as they fall";
        Enchanted = "enchanted", "enchanted";
    }
}

/// How a condition bears on a figure's part in the fight.
enum Bearing {
    Lost,
    Fallen,
    Helpless,
    Withdrawn,
    Unready,
    Modified,
    /// The engine's own note: that a fallen figure has yet to strike, or that a figure may have an enchantment.
    Noted,
}

impl Condition {
    const fn bearing(self) -> Bearing {
        use Condition::*;
        match self {
            Dead | Stone => Bearing::Lost,
            Down => Bearing::Fallen,
            Asleep | Held | Paralysed | Webbed | Stunned | Swallowed | Charmed => Bearing::Helpless,
            Subdued | Surrendered | Fled | Misted | Dismissed => Bearing::Withdrawn,
            Surprised | Dozing => Bearing::Unready,
            Enthralled | Confused | Slowed | Hasted | Blessed | Baned | Protected | Shielded | Invisible | Blinked
            | Unarmoured | Doubled | Tripled | Halved | Daunted | Blinded | Deafened | Silenced | Witless
            | Parrying => Bearing::Modified,
            LastBlow | Enchanted => Bearing::Noted,
        }
    }

    /// Whether it puts a figure beyond healing.
    pub const fn is_final(self) -> bool {
        matches!(self.bearing(), Bearing::Lost)
    }

    /// Whether a figure under it has fallen: dead, stone or down.
    pub const fn is_fall(self) -> bool {
        matches!(self.bearing(), Bearing::Lost | Bearing::Fallen)
    }

    /// Whether it leaves a figure at the mercy of whoever holds the field.
    pub const fn leaves_helpless(self) -> bool {
        self.is_fall() || matches!(self.bearing(), Bearing::Helpless)
    }

    /// Whether it takes a figure out of the fight.
    pub const fn ends_the_fight(self) -> bool {
        self.leaves_helpless() || matches!(self.bearing(), Bearing::Withdrawn)
    }

    /// Whether it keeps a figure from acting.
    pub const fn stops_action(self) -> bool {
        self.ends_the_fight() || matches!(self.bearing(), Bearing::Unready)
    }

    /// Whether the referee may lay it on a figure, or lift it.
    pub const fn is_settable(self) -> bool {
        !matches!(self.bearing(), Bearing::Noted)
    }

    /// Whether it may change what a figure does when it acts.
    const fn alters_action(self) -> bool {
        matches!(self.bearing(), Bearing::Unready | Bearing::Modified) || matches!(self, Self::Enchanted)
    }

    /// What it comes to in figures, on a sheet and in a fight alike.
    pub fn abilities(self) -> &'static [Ability] {
        use Power::*;
        match self {
            Self::Blessed => const { &[HitBonus.of("1"), Morale.of("1")] },
            Self::Baned => const { &[HitBonus.of("-1"), Morale.of("-1")] },
            Self::Protected => const { &[ArmourBonus.of("1"), SaveBonus.of("1")] },
            Self::Shielded => const { &[Armour.of("4"), MissileArmour.of("2")] },
            Self::Invisible => const { &[ArmourBonus.of("4")] },
            Self::Parrying => const { &[ArmourBonus.of("2")] },
            Self::Dozing => const { &[ArmourBonus.of("-2")] },
            Self::Blinded => const { &[HitBonus.of("-4"), ArmourBonus.of("-2")] },
            Self::Hasted => const { &[Pace.of("200")] },
            Self::Slowed => const { &[Pace.of("50")] },
            _ => &[],
        }
    }

    /// Whether Dispel Magic ends it.
    pub const fn is_a_spell(self) -> bool {
        use Condition::*;
        self.aids_a_fight()
            || matches!(
                self,
                Asleep
                    | Held
                    | Webbed
                    | Charmed
                    | Enthralled
                    | Confused
                    | Slowed
                    | Baned
                    | Invisible
                    | Silenced
                    | Witless
            )
    }

    /// Whether a character is still under it when the fight is over, so that it belongs on their sheet.
    pub const fn outlasts_a_fight(self) -> bool {
        use Condition::*;
        self.is_a_spell() && !matches!(self, Enthralled) || matches!(self, Paralysed | Stunned | Blinded | Deafened)
    }

    /// Whether a caster would lay it on friends as a fight begins.
    pub const fn aids_a_fight(self) -> bool {
        matches!(self, Self::Blessed | Self::Hasted | Self::Protected | Self::Shielded)
    }

    /// Whether it keeps a figure from casting spells.
    pub const fn stops_spells(self) -> bool {
        matches!(self, Self::Silenced | Self::Witless)
    }

    /// Whether it ends with the spell that laid it.
    pub const fn wears_off(self) -> bool {
        !self.is_fall() && !matches!(self, Self::Fled | Self::Surrendered | Self::Subdued | Self::Unarmoured)
    }

    /// The turns that it lasts when nothing says, or zero for good. The books give none, so these are our own.
    pub fn usual_turns(self) -> Roll {
        match self {
            Self::Paralysed | Self::Asleep => Roll::of(2, 4),
            Self::Slowed => Roll::flat(3),
            Self::Confused => Roll::flat(12),
            _ => Roll::ZERO,
        }
    }

    const fn bit(self) -> Bits {
        1 << self as u32
    }
}

type Bits = u64;
const _: () = assert!(Condition::ALL.len() <= Bits::BITS as usize, "each condition needs a bit");

/// The set of conditions for which a `const` method holds.
macro_rules! all_that {
    ($holds:ident) => {{
        let (mut bits, mut place) = (0, 0);
        while place < Condition::ALL.len() {
            if Condition::ALL[place].$holds() {
                bits |= Condition::ALL[place].bit();
            }
            place += 1;
        }
        Conditions(bits)
    }};
}

/// A set of conditions. It is saved as a list of ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Condition>", into = "Vec<Condition>")]
pub struct Conditions(Bits);

impl Conditions {
    pub(super) const LOST: Self = all_that!(is_final);
    pub(super) const HELPLESS: Self = all_that!(leaves_helpless);
    pub(super) const OUT_OF_THE_FIGHT: Self = all_that!(ends_the_fight);
    pub(super) const UNABLE_TO_ACT: Self = all_that!(stops_action);
    pub(super) const UNREADY: Self = Self(Condition::Surprised.bit() | Condition::Dozing.bit());
    pub(super) const ALTERING_ACTION: Self = all_that!(alters_action);

    /// Whether this one holds.
    #[inline]
    pub fn has(self, condition: Condition) -> bool {
        self.0 & condition.bit() != 0
    }

    /// Whether none holds.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether any of these holds.
    #[inline]
    pub(super) fn any_of(self, these: Self) -> bool {
        self.0 & these.0 != 0
    }

    /// Makes one hold or not.
    #[inline]
    pub fn set(&mut self, condition: Condition, holds: bool) {
        self.0 = if holds { self.0 | condition.bit() } else { self.0 & !condition.bit() };
    }

    /// Those that hold.
    pub fn iter(self) -> impl Iterator<Item = Condition> {
        let rest = |bits: &Bits| Some(bits & bits.checked_sub(1)?);
        std::iter::successors(Some(self.0), rest)
            .map_while(|bits| Condition::ALL.get(bits.trailing_zeros() as usize).copied())
    }
}

impl From<Vec<Condition>> for Conditions {
    fn from(list: Vec<Condition>) -> Self {
        Self(list.iter().fold(0, |bits, &condition| bits | condition.bit()))
    }
}

impl From<Conditions> for Vec<Condition> {
    fn from(conditions: Conditions) -> Self {
        conditions.iter().collect()
    }
}
