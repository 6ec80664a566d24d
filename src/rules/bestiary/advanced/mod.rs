//! The creatures of the AD&D dungeon tables, with that edition's figures.

use super::listing::Listing;

pub(super) static CHAPTERS: &[&[Listing]] = &[];
