//! A spell, a use of an item or a monster's power, in the one form that the combat engine works.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Effect, Effects, Outcome, Target, Trigger};
use crate::dice::Roll;
use crate::named::is_default;

/// Something that can be used, with everything that its effects depend on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usable {
    /// What it is called.
    pub name: Cow<'static, str>,
    /// What it does.
    pub effects: Effects,
    /// The level that it works at.
    pub level: u8,
    /// The plus of the item that it comes of.
    #[serde(skip_serializing_if = "is_default")]
    pub plus: i8,
    /// How strong it is, as a spell's level. The plain tactics use the strongest first.
    pub grade: u8,
    /// Its range in inches, or zero if it has none to speak of.
    #[serde(skip_serializing_if = "is_default")]
    pub range: u8,
    /// The turns that its effects last, unless they say otherwise.
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Roll,
    /// Whether it is magic, and so can be resisted.
    pub is_magic: bool,
    /// Its rule in words, for the referee to judge from. A forecast has no use for it.
    #[serde(skip)]
    pub summary: Cow<'static, str>,
}

impl Usable {
    /// The effects that using it sets off.
    pub fn when_used(&self) -> impl Iterator<Item = &Effect> + Clone {
        self.effects.iter().filter(|effect| effect.trigger == Trigger::Used)
    }

    /// The effect that its targets are chosen for, if there is any choosing.
    pub fn aimed(&self) -> Option<&Effect> {
        self.when_used().find(|effect| effect.target.is_chosen())
    }

    /// Whether one friend must be named for it.
    pub fn needs_a_friend(&self) -> bool {
        self.aimed().is_some_and(|effect| effect.target == Target::Friend)
    }

    /// Whether the referee must judge all of it.
    pub fn is_judged(&self) -> bool {
        self.effects.iter().all(|effect| effect.outcome == Outcome::Judged)
    }

    /// Whether a forecast can count any of it.
    pub fn is_fought(&self) -> bool {
        self.effects.iter().any(|effect| effect.outcome.is_fought())
    }
}
