//! The monsters of the 1974 booklets and Greyhawk, and stand-ins for those that their tables only name.

mod animals;
mod characters;
mod conjured;
mod dragons;
mod fabulous;
mod folk;
mod giants;
mod lost_worlds;
mod lycanthropes;
mod men;
mod slimes;
mod swimmers;
mod undead;
mod vermin;

use super::listing::Listing;
use crate::rules::combat::Save;
use crate::rules::effects::written::{CHARM, brings, damage};
use crate::rules::effects::{Effect, Element, Limit, Scale, Subjects, Trigger};

pub(super) static CHAPTERS: &[&[Listing]] = &[
    animals::LISTINGS,
    characters::LISTINGS,
    conjured::LISTINGS,
    dragons::LISTINGS,
    fabulous::LISTINGS,
    folk::LISTINGS,
    giants::LISTINGS,
    lost_worlds::LISTINGS,
    lycanthropes::LISTINGS,
    men::LISTINGS,
    slimes::LISTINGS,
    swimmers::LISTINGS,
    undead::LISTINGS,
    vermin::LISTINGS,
];

const ONE_SOURCE: &str = "Its hit dice rest on one secondary source.";
const LATER_FIGURES: &str = "The tables name it but give no figures, so these are borrowed from later books.";
const RECALLED: &str = "The tables name it but give no figures. These follow AD&D from memory and are unconfirmed.";

// What monsters of both editions do.
pub(super) const CHARM_PERSON: &[Effect] = &[CHARM.only(Subjects::Persons)];
pub(super) const SLEEP: &[Effect] = &[
    SLUMBER.within(Limit::Band, 0, 1).taking("2d8"),
    SLUMBER.within(Limit::Band, 2, 2).taking("2d6"),
    SLUMBER.within(Limit::Band, 3, 4).taking("1d6"),
];
const SLUMBER: Effect = brings(Element::Sleep).only(Subjects::Living);
pub(super) const DOUBLE_ON_TWENTY: &[Effect] = &[damage("1", Element::Weapons).scaled(Scale::Blow).on_a_die_of(20)];
pub(super) const SPORES: &[Effect] =
    &[brings(Element::Poison).only(Subjects::Living).chance(50).save(Save::Death).on(Trigger::Struck)];
