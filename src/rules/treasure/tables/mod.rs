//! The magic item tables, the tables that choose among them, and the list of every treasure table.

mod arms;
mod booklets;
mod miscellaneous;
mod potions;
mod rings;
mod scrolls;
mod wands;

pub(super) use miscellaneous::MISCELLANEOUS;
pub(super) use scrolls::CURSES;

use super::find::Find;
use super::{Category, maps, swords, valuables};
use crate::dice::{Printed, Row, Table, d};
use crate::rules::{Options, Ruling};

type Finds = Printed<Find>;

const BOOK: &str = "Monsters & Treasure";
const UNDERWORLD: &str = "The Underworld & Wilderness Adventures";

const fn booklet(id: &str, name: &'static str, rows: &'static [Row<Find>]) -> Finds {
    Printed::new(id, name, "Monsters & Treasure; effects unconfirmed", d("1d100"), rows)
}

const fn greyhawk(id: &str, name: &'static str, rows: &'static [Row<Find>]) -> Finds {
    Printed::new(id, name, "Greyhawk; effects unconfirmed", d("1d100"), rows)
}

#[rustfmt::skip]
pub(super) static MAGIC_OR_MAP: Printed<Category> = Printed::new("magic-or-map", "Magic or map", BOOK, d("1d100"), &[
    (1, 75, Category::Magic),
    (76, 100, Category::Map),
]);

#[rustfmt::skip]
pub(super) static CATEGORIES: Printed<Category> = Printed::new("magic-categories", "Kind of magic item", BOOK, d("1d100"), &[
    (1, 20, Category::Sword),
    (21, 35, Category::ArmourOrShield),
    (36, 40, Category::Weapon),
    (41, 65, Category::Potion),
    (66, 85, Category::Scroll),
    (86, 90, Category::Ring),
    (91, 95, Category::Wand),
    (96, 100, Category::Miscellaneous),
]);

#[rustfmt::skip]
pub(super) static ARMS: Printed<Category> = Printed::new("magic-arms", "Kind of magic arms", "Monsters & Treasure; the die is our own", d("1d6"), &[
    (1, 2, Category::Sword),
    (3, 4, Category::ArmourOrShield),
    (5, 6, Category::Weapon),
]);

#[rustfmt::skip]
static ROOMS: [Table<&str>; 3] = [
    Table::new("Room contents", UNDERWORLD, d("1d6"), &[(1, 2, "A monster"), (3, 6, "No monster")]),
    Table::new("Treasure in a monster's room", UNDERWORLD, d("1d6"), &[(1, 3, "Treasure"), (4, 6, "None")]),
    Table::new("Treasure in an empty room", UNDERWORLD, d("1d6"), &[(1, 1, "Treasure"), (2, 6, "None")]),
];

/// Ideas for artifacts, which the booklet leaves to the referee.
#[rustfmt::skip]
pub static ARTIFACTS: Table<&str> = Table::new("Artifacts", "Our own invention", d("1d8"), &[
    (1, 1, "The First Spike: no force opens a door that it wedges, but each use unseals a tomb somewhere"),
    (2, 2, "The Ferryman's Ledger: strike out a name and that person lives again; another name writes itself in"),
    (3, 3, "The Lantern of Yesterday: shows a place as it was on any chosen day, and burns a year of life a turn"),
    (4, 4, "The Beggar's Crown: any army obeys its wearer, so long as the wearer owns nothing else"),
    (5, 5, "The Winter Anvil: forges a +3 weapon in a night, and spring comes a month later for each"),
    (6, 6, "The Surveyor's Quill: a passage drawn on a true map comes to exist, with 2d6 monsters living in it"),
    (7, 7, "The Drowned Bell: ends all magic within a mile for a day, and draws the sea a mile nearer"),
    (8, 8, "The Oathstone: whoever breaks a promise sworn on it turns to salt, and it holds its keeper to every word"),
]);

/// The one table for a category. Greyhawk's miscellaneous magic has five, so it has none here.
pub(super) fn table(category: Category, options: Options) -> Option<&'static Finds> {
    let place = match category {
        Category::Sword => 0,
        Category::Armour | Category::Shield | Category::ArmourOrShield => 1,
        Category::Weapon => 2,
        Category::Potion => 3,
        Category::Scroll => 4,
        Category::Ring => 5,
        Category::Wand => 6,
        _ => 7,
    };
    if options.has(Ruling::BookletsOnly) { Some(BOOKLETS[place]) } else { GREYHAWK[..7].get(place).copied() }
}

#[rustfmt::skip]
static BOOKLETS: [&Finds; 8] = [
    &booklets::SWORDS, &booklets::ARMOUR, &booklets::WEAPONS, &booklets::POTIONS, &scrolls::SCROLLS, &booklets::RINGS,
    &booklets::WANDS, &booklets::MISCELLANEOUS,
];

#[rustfmt::skip]
static GREYHAWK: [&Finds; 12] = [
    &arms::SWORDS, &arms::ARMOUR, &arms::WEAPONS, &potions::POTIONS, &scrolls::SCROLLS, &rings::RINGS, &wands::WANDS,
    &miscellaneous::FIRST, &miscellaneous::SECOND, &miscellaneous::THIRD, &miscellaneous::FOURTH, &miscellaneous::FIFTH,
];

/// The item tables of one edition.
pub(super) fn in_force(booklets_only: bool) -> impl Iterator<Item = &'static Finds> {
    if booklets_only { &BOOKLETS[..] } else { &GREYHAWK[..] }.iter().copied()
}

/// Every treasure table of both editions, in words.
pub fn tables() -> Vec<Table<String>> {
    let mut all: Vec<_> = ROOMS.iter().map(Table::shown).collect();
    all.extend([valuables::GEMS.shown(), valuables::FINE_GEMS.shown(), valuables::JEWELRY.shown()]);
    all.extend([MAGIC_OR_MAP.shown(), CATEGORIES.shown(), ARMS.shown(), maps::KINDS.shown()]);
    all.extend(maps::KINDS.rows.iter().map(|row| row.2.0.shown()));
    // Both editions use the one table of scrolls.
    all.extend(in_force(true).filter(|table| table.id != scrolls::SCROLLS.id).map(|table| table.shown()));
    all.extend(in_force(false).map(|table| table.shown()));
    all.extend([MISCELLANEOUS.shown(), CURSES.shown(), swords::ALIGNMENTS.shown()]);
    let words = [
        &swords::INTELLIGENCE,
        &swords::POWERS,
        &swords::ABILITIES,
        &swords::LANGUAGES,
        &swords::HAS_PURPOSE,
        &swords::PURPOSES,
        &ARTIFACTS,
    ];
    all.extend(words.map(Table::shown));
    all
}
