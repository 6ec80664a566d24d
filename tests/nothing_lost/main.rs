//! A tap that is repeated, taken back by hand or made at the wrong time neither destroys nor doubles anything.

mod careers;
mod foundry;
mod goods;
mod light;
mod limits;
mod own_things;
mod renaming;
#[path = "../support/mod.rs"]
mod support;
mod treasure;

use std::rc::Rc;

use ironspike::campaign::*;
use ironspike::dice::{Roll, Seeded, Table};
use ironspike::exchange::{foundry_character, read_monsters};
use ironspike::rules::bestiary::{self, Attack, Monster};
use ironspike::rules::character::{Character, Class, Fate, Loyalty, Service};
use ironspike::rules::combat::{Condition, Profile, Side};
use ironspike::rules::encounter::{Encounter, Key, OwnTable, Request, Room, Site, Source, Terrain, World};
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::magic::{Prepared, Spell};
use ironspike::rules::{Options, Preset, Ruling};
use serde_json::Value;
use support::{Edit, *};

fn seated(mut character: Character, items: &[(&str, u32)]) -> (Tab, String) {
    for &(kind, count) in items {
        character.add(Item::new(kind, count));
    }
    let mut tab = Tab::new();
    let id = tab.admit(character);
    (tab, id)
}

fn lord() -> (Tab, String) {
    seated(human(Class::Fighter, 9), &[])
}

fn change<T: Stored + Default>(tab: &mut Tab, id: &str, change: impl Fn(&mut T) + 'static) {
    tab.does(&Edit::new(id, change));
}

#[track_caller]
fn refusal(tab: &mut Tab, command: &dyn Command) -> String {
    tab.tries(command).unwrap_err().to_string()
}

fn spoils(tab: &Tab) -> Vec<Item> {
    tab.the::<Expedition>().spoils.items.clone()
}

fn gold(count: u32) -> Item {
    Item::coins(Coin::Gold, count)
}

fn retainer(master: &str, loyalty: i8) -> Character {
    let service = Service { master: master.into(), loyalty: Some(Loyalty(loyalty)), wage: 25 };
    Character { service: Some(service), ..human(Class::Fighter, 1) }
}

fn table(name: &str, rows: &[&str]) -> OwnTable {
    let die = Roll::of(1, rows.len().max(2) as u16);
    let mut rows: Vec<_> = (1..).zip(rows).map(|(roll, row)| (roll, roll, row.to_string())).collect();
    rows.last_mut().unwrap().1 = die.high();
    let table = Table { name: name.to_string().into(), book: "".into(), die, rows: rows.into() };
    OwnTable { id: name.into(), table, stands_in: None }
}

fn world(tables: &[OwnTable]) -> World {
    let hound = Monster { id: "own".into(), ..Monster::new("Bog hound") };
    World { tables: tables.iter().cloned().map(Rc::new).collect(), monsters: vec![hound.into()], ..World::default() }
}

fn roll_on(name: &str, world: &World) -> Result<Encounter, String> {
    Request { source: Source::Table(name.into()), party: 3, ..Request::default() }.record(world, 1, Vec::new())
}
