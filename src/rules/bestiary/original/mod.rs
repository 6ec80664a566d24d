//! The monsters of the 1974 booklets and Greyhawk, and stand-ins for those that their tables only name.

use super::listing::Listing;

pub(super) static CHAPTERS: &[&[Listing]] = &[undead::LISTINGS];

mod undead;
