//! Spells: the lists, what each does, and characters' books.

mod book;
mod clerical;
mod entry;
mod lists;
mod magical;
mod spell;

pub use book::{Prepared, SpellName};
pub use lists::{list, top_level};
pub use spell::{Spell, Working};

/// Every built-in spell: magic-users' first, by level, in the order of the lists.
pub fn all() -> impl Iterator<Item = &'static Spell> {
    magical::SPELLS.iter().chain(clerical::SPELLS)
}
