//! Plain gear in a fight. The books give no figures for oil or holy water, so those are our own.

use super::{Row, row};
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Element, Subjects, Target};

/// A vampire keeps off for so long as it is shown the thing.
const REPELS: &[Effect] = &[RECOILS];
const RECOILS: Effect = impose(Condition::Daunted).to(Target::Foe).only(Subjects::Vampires).rounds("1");
const MIRROR: &[Effect] = &[RECOILS, brings(Element::Stone).only(Subjects::Gazers).save(Save::Stone)];

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    row("oil", 3, &[damage("1d8", Element::Fire).thrown()]),
    row("holy-water", 3, &[damage("1d8", Element::Water).only(Subjects::Undead).thrown()]),
    row("wooden-cross", 0, REPELS),
    row("silver-cross", 0, REPELS),
    row("garlic", 0, REPELS),
    row("steel-mirror", 0, MIRROR),
    row("silver-mirror", 0, MIRROR),
];
