//! Spells: the lists, what each does, and characters' books.

mod book;
mod casting;
mod clerical;
mod entry;
mod lists;
mod magical;
mod spell;

pub use book::{Prepared, SpellName, already_written, usual};
pub use casting::{CASTERS, SCROLL_LEVEL, scroll_level};
pub use lists::{list, top_level};
pub use spell::Spell;

/// Every built-in spell: magic-users' first, by level, in the order of the lists.
pub fn all() -> impl Iterator<Item = &'static Spell> {
    magical::SPELLS.iter().chain(clerical::SPELLS)
}

/// The page of a spell, among the referee's own or the built-in ones.
pub fn find<'a>((class, _, name): &SpellName, own: &'a [Spell]) -> Option<&'a Spell> {
    let named = |spell: &&Spell| spell.class == *class && spell.name == *name;
    own.iter().find(named).or_else(|| all().find(named))
}
