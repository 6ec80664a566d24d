//! What can befall a figure, and what each condition means for it.

use serde::{Deserialize, Serialize};

use crate::Named;
use crate::named::named;

named! {
    /// Something that has befallen a figure.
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

/// How a condition bears on a figure's part in the fight.
enum Effect {
    Lost,
    Fallen,
    Helpless,
    Withdrawn,
    Unready,
    Modified,
    /// The engine's own note that a fallen figure has yet to strike.
    Owed,
}

impl Condition {
    const fn effect(self) -> Effect {
        use Condition::*;
        match self {
            Dead | Stone => Effect::Lost,
            Down => Effect::Fallen,
            Asleep | Held | Paralysed | Swallowed | Charmed => Effect::Helpless,
            Subdued | Surrendered | Fled | Misted => Effect::Withdrawn,
            Surprised | Dozing => Effect::Unready,
            Enthralled | Confused | Slowed | Hasted | Blessed | Baned | Protected | Shielded | Invisible | Blinked
            | Unarmoured | Doubled | Tripled | Halved => Effect::Modified,
            LastBlow => Effect::Owed,
        }
    }

    /// Whether it puts a figure beyond healing.
    pub const fn is_final(self) -> bool {
        matches!(self.effect(), Effect::Lost)
    }

    /// Whether a figure under it has fallen: dead, stone or down.
    pub const fn is_fall(self) -> bool {
        matches!(self.effect(), Effect::Lost | Effect::Fallen)
    }

    /// Whether it leaves a figure at the mercy of whoever holds the field.
    pub const fn leaves_helpless(self) -> bool {
        self.is_fall() || matches!(self.effect(), Effect::Helpless)
    }

    /// Whether it takes a figure out of the fight.
    pub const fn ends_the_fight(self) -> bool {
        self.leaves_helpless() || matches!(self.effect(), Effect::Withdrawn)
    }

    /// Whether it keeps a figure from acting.
    pub const fn stops_action(self) -> bool {
        self.ends_the_fight() || matches!(self.effect(), Effect::Unready)
    }

    /// Whether the referee may lay it on a figure, or lift it.
    pub const fn is_settable(self) -> bool {
        !matches!(self.effect(), Effect::Owed)
    }

    /// Whether it may change what a figure does when it acts.
    const fn alters_action(self) -> bool {
        matches!(self.effect(), Effect::Unready | Effect::Modified)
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
        Condition::ALL.iter().copied().filter(move |&condition| self.has(condition))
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
