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
