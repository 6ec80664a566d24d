//! What happens in a fight, as data. [`crate::narration::combat`] puts it into words.

use serde::{Deserialize, Serialize};

use super::{Condition, Ray, Save, Side, Swayed};
use crate::rules::bestiary::{Ability, Element};
use crate::rules::character::Affliction;

/// A figure as an event remembers it, so that the event outlives the fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    /// Its place among the fight's figures.
    pub place: u16,
    /// Its name at the time.
    pub name: String,
}

/// Something that happened in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line speaks for its fields")]
pub enum Event {
    /// A round begins, with each side's die for initiative.
    Round { round: u16, party: i32, foes: i32 },
    /// The fight is over. With no victor, nobody is left standing.
    Over { victor: Option<Side> },
    /// A roll to hit. A miss has no damage.
    Blow { by: Combatant, at: Combatant, weapon: String, roll: i32, needed: i32, damage: Option<i32> },
    /// A saving throw, which is secret unless one of the party's characters makes it.
    Save { who: Combatant, save: Save, roll: i32, made: bool, secret: bool },
    /// A side's morale dice, the total that holds, and whose total was adjusted.
    Morale {
        side: Side,
        roll: i32,
        needed: i32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        swayed: Vec<Swayed>,
    },
    /// How near a figure is to yielding.
    Subdual { who: Combatant, points: i16, full: i16, percent: i32 },
    /// Anything else that a figure does or suffers, and the other figure in it if there is one.
    Incident {
        who: Combatant,
        what: Incident,
        #[serde(skip_serializing_if = "Option::is_none")]
        other: Option<Combatant>,
    },
}

/// What a figure does or suffers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Incident {
    /// It comes under a condition.
    Becomes(Condition),
    /// It is free of a condition.
    Recovers(Condition),
    /// It takes so much damage, from the other's hold if there is another.
    Takes(i32),
    /// It hits the other for so much, by dice that were rolled by hand.
    Deals(i32),
    /// It regains so many hit points.
    Regains(i32),
    /// Slowness takes its round.
    TooSlow,
    /// Confusion takes its round.
    Bewildered,
    /// The other is out of phase, has blinked away or is crowded round.
    CannotReach,
    /// None of its weapons can harm the other.
    CannotHarm,
    /// It breathes this.
    Breathes(Element),
    /// It gazes at the other.
    Gazes,
    /// It spits at the other, with this percent chance to hit.
    Spits(i32),
    /// It turns an eye on the other.
    Eye(Ray),
    /// It fastens on the other.
    Fastens,
    /// It turns undead.
    Turns,
    /// It tries to turn undead, in vain.
    FailsToTurn,
    /// It casts the spell of this name.
    Casts(String),
    /// It uses the item or power of this name.
    Uses(String),
    /// What it did is for the referee to judge.
    NeedsJudging {
        /// The rule, in the words of its page.
        summary: String,
        /// What its dice came to, if it has any.
        roll: Option<i32>,
    },
    /// It gains an ability for a time.
    Gains(Ability),
    /// The spells on it are ended.
    Dispelled,
    /// A blow at it strikes one of its doubles.
    LosesImage,
    /// It steps to the front.
    Advances,
    /// It falls back to the rear.
    Withdraws,
    /// It does nothing.
    Passes,
    /// Its magic resistance stops a spell.
    ResistsMagic,
    /// It is not the kind of creature that a spell affects.
    Unaffected,
    /// It is immune to this.
    ProofAgainst(Element),
    /// The weapon that hit it cannot harm it.
    Unharmed,
    /// It splits in two.
    Splits,
    /// It loses a level.
    Drained,
    /// It loses a point of strength.
    Weakened,
    /// It catches this.
    Catches(Affliction),
    /// Its weapon of this name rusts away.
    Rusts(String),
    /// Its helm of reading is smashed.
    HelmSmashed,
    /// It loses a small eye.
    LosesSmallEye,
    /// It loses its great eye.
    LosesGreatEye,
}

impl Event {
    /// Whether only the referee may know it.
    pub fn is_secret(&self) -> bool {
        match self {
            Self::Round { .. } | Self::Over { .. } | Self::Blow { .. } => false,
            Self::Save { secret, .. } => *secret,
            Self::Morale { .. } | Self::Subdual { .. } => true,
            Self::Incident { what, .. } => what.is_secret(),
        }
    }
}

impl Incident {
    fn is_secret(&self) -> bool {
        use Incident::*;
        match self {
            Catches(affliction) => *affliction == Affliction::Lycanthropy,
            Eye(ray) => ray.effect().is_none(),
            NeedsJudging { .. } | ResistsMagic | Unaffected | ProofAgainst(_) => true,
            Becomes(_) | Recovers(_) | Takes(_) | Deals(_) | Regains(_) | TooSlow | Bewildered | CannotReach
            | CannotHarm | Breathes(_) | Gazes | Spits(_) | Fastens | Turns | FailsToTurn | Casts(_) | Unharmed
            | Splits | Drained | Weakened | Rusts(_) | HelmSmashed | LosesSmallEye | LosesGreatEye | Uses(_)
            | Gains(_) | Dispelled | LosesImage | Advances | Withdraws | Passes => false,
        }
    }
}
