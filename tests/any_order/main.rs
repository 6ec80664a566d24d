//! A result is the same whatever the order of taps and whichever way it is reached. Expected values are worked by hand.

mod awards;
mod heirs;
mod hirelings;
mod learning;
mod levels;
mod making;
mod paper_goods;
mod raising;
mod shopping;
mod strongholds;
#[path = "../support/mod.rs"]
mod support;

use ironspike::campaign::*;
use ironspike::dice::Seeded;
use ironspike::rules::character::Class::{Cleric, Fighter, MagicUser};
use ironspike::rules::character::{Character, Class, Fate, Race, Score};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::magic::SpellName;
use ironspike::rules::{Alignment, Ruling};
use support::*;

fn seated(character: Character) -> (Tab, String) {
    let mut tab = Tab::new();
    let id = tab.admit(character);
    (tab, id)
}

fn rich(mut character: Character, gold: u32) -> Character {
    character.add(Item::coins(Coin::Gold, gold));
    character
}

fn gold(tab: &Tab, id: &str) -> u64 {
    let copper = tab.sheet(id).wealth();
    assert_eq!(copper % 50, 0, "there is small change");
    copper / 50
}

fn hit_points(tab: &Tab, id: &str) -> i32 {
    tab.sheet(id).hit_points(tab.options())
}

fn spell(class: Class, level: u8, name: &str) -> SpellName {
    (class, level, name.into())
}

#[track_caller]
fn refusal(tab: &mut Tab, command: &dyn Command) -> String {
    tab.tries(command).unwrap_err().to_string()
}
