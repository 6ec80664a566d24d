//! Monsters: their figures, their abilities as data, and the built-in bestiary.

mod advanced;
pub mod by_page;
mod copies;
mod growth;
mod hit_dice;
mod language;
mod listing;
mod monster;
mod original;
mod reminder;
mod search;

use std::sync::LazyLock;

pub use super::effects::{Ability, Element, Power};
pub use growth::{ADVANCED_AGES, AGES};
pub use hit_dice::HitDice;
pub use monster::{Attack, Band, Edition, Kind, MOST_ATTACKS, Mind, Monster};
pub use reminder::{Moment, Reminder};
pub use search::{Filter, Index};

static BESTIARY: LazyLock<Vec<Monster>> = LazyLock::new(|| {
    let mut listings: Vec<_> = original::CHAPTERS.iter().chain(advanced::CHAPTERS).copied().flatten().collect();
    listings.sort_unstable_by_key(|listing| listing.id);
    listings.into_iter().map(Monster::from).collect()
});

/// Every built-in monster, in the order of their ids.
pub fn all() -> &'static [Monster] {
    &BESTIARY
}

/// The built-in monster with this id.
pub fn by_id(id: &str) -> Option<&'static Monster> {
    all().binary_search_by(|monster| monster.id.as_str().cmp(id)).ok().map(|index| &all()[index])
}
