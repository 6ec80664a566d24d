//! The creatures of the AD&D dungeon tables, with that edition's figures.
//!
//! Where the book gives hit points instead of hit dice, the dice listed are those that average about as many.

mod beasts;
mod conjured;
mod dragons;
mod fabulous;
mod fiends;
mod folk;
mod slimes;
mod undead;

use super::listing::Listing;

pub(super) static CHAPTERS: &[&[Listing]] = &[
    beasts::LISTINGS,
    conjured::LISTINGS,
    dragons::LISTINGS,
    fabulous::LISTINGS,
    fiends::LISTINGS,
    folk::LISTINGS,
    slimes::LISTINGS,
    undead::LISTINGS,
];
