//! The items of both editions' tables and of the AD&D parties, each tried out by a character of the third level.
//!
//! That is a fighter if a fighter can use it, and otherwise a cleric, a magic-user or a thief. Any of them hits an orc
//! on 13, an ogre on 14 and a troll on 15.

mod arms;
mod judged;
mod miscellaneous;
mod potions;
mod wands;

use std::sync::LazyLock;

use ironspike::dice::Seeded;
use ironspike::rules::character::Class::*;
use ironspike::rules::encounter::tables::advanced::party_magic;
use ironspike::rules::equipment::{Item, Use};
use ironspike::rules::{Ruling, treasure};

use crate::script::{Step, character, play};
use crate::support::{greyhawk, with};
use crate::{Case, assert_each, assert_listed, does_something, swords};

/// Arms with only a plus go by their ware.
fn key(item: &Item) -> &str {
    if item.name.is_empty() { item.ware().name } else { &item.name }
}

/// The first item of each name.
pub fn all() -> &'static [Item] {
    static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
        let listed = [greyhawk(), with(Ruling::BookletsOnly)].into_iter().flat_map(treasure::items);
        // Some swords are another when they are chaotic, and only rolling finds those.
        let rolled = swords::awakened().into_iter().filter(|sword| sword.effects.is_empty());
        let prizes = (0..2000).flat_map(|seed| party_magic(13, &mut Seeded::new(seed)));
        let mut items: Vec<Item> = Vec::new();
        for item in listed.chain(rolled).chain(prizes) {
            if items.iter().all(|other| key(other) != key(&item)) {
                items.push(Item { mind: None, ..item });
            }
        }
        items
    });
    &ITEMS
}

fn is_resolved(item: &Item) -> bool {
    let has_a_plus = item.plus != 0 && (item.is_arms() || matches!(item.ware().used, Use::Shot(..)));
    let holds_spells = ["Spell scroll", "Ring of spell storing"].contains(&key(item));
    has_a_plus || holds_spells || does_something(&item.all_effects())
}

pub fn try_out(item: Item, steps: &[Step]) {
    let mut users = [Fighter, Cleric, MagicUser, Thief].into_iter().map(|class| character(class, 3));
    let mut user = users.find(|user| user.item_objection(&item, greyhawk()).is_none()).unwrap();
    user.add(item);
    play(user, steps);
}

fn run(name: &str, steps: &[Step]) {
    try_out(all().iter().find(|item| key(item) == name).unwrap().clone(), steps);
}

static CASES: [&[Case]; 4] = [arms::CASES, potions::CASES, wands::CASES, miscellaneous::CASES];

#[test]
fn every_item_is_resolved_or_judged() {
    let sides: Vec<_> = all().iter().map(|item| (key(item).to_string(), is_resolved(item))).collect();
    assert_listed(&sides, &CASES, judged::REASONS);
}

#[test]
fn resolved_items_work() {
    assert_each(&CASES.concat(), run);
}

#[test]
fn an_item_with_several_uses_tells_them_apart() {
    for item in all() {
        let uses = item.uses();
        let names: std::collections::BTreeSet<_> = uses.iter().map(|usable| &usable.name).collect();
        assert_eq!(names.len(), uses.len(), "{}", item.name);
    }
}
