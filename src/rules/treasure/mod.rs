//! Treasure: hoards by type and dungeon level, gems, maps and magic items.

mod find;
mod hoards;
mod magic;
mod maps;
mod swords;
mod tables;
mod valuables;

pub use find::foes_noted;
pub use hoards::{describe, expected_value, hoard, unguarded};
pub use magic::{Category, detailed, item_save, items, magic_item};
pub use maps::mapped;
pub use swords::{sword_prevails, sword_shock};
pub use tables::{ARTIFACTS, tables};

use crate::named::named;

named! {
    /// The lettered hoards of Monsters & Treasure. AD&D's letters mean other things and never become these.
    TreasureType {
        ALand = "a", "A";
        ADesert = "a-desert", "A (desert)";
        AWater = "a-water", "A (water)";
        B = "b", "B";
        C = "c", "C";
        D = "d", "D";
        E = "e", "E";
        F = "f", "F";
        G = "g", "G";
        H = "h", "H";
        I = "i", "I";
    }
}
