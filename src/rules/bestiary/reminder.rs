//! A monster's special rules that no single ability covers.

use serde::{Deserialize, Serialize};

use crate::dice::Roll;
use crate::named::{is_default, named};
use crate::rules::effects::Effects;

named! {
    /// When a reminder matters.
    #[derive(Default)]
    Moment {
        Meeting = "meeting", "When met";
        #[default]
        Round = "round", "Each round";
        Hit = "hit", "When it hits";
        Wounded = "wounded", "When it is hurt";
        Kill = "kill", "When it kills";
        Death = "death", "When it falls";
    }
}

/// A special rule. A fight works its effects. With none it is for the referee to judge: a fight shows it at its
/// moment, and a forecast names it as left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reminder {
    /// When it matters.
    pub moment: Moment,
    /// A word or two that name it.
    pub name: String,
    /// What to judge.
    pub text: String,
    /// The dice that it calls for, if any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Roll,
    /// What it does, where that can be put in figures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Effects,
    /// How many times it can be used in a fight, or zero for no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: u8,
}
