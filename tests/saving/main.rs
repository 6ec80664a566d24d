//! Undo, storage that fills, breaks and is shared, and bundles on their way in and out.

mod bundles;
mod damage;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod undo;

use base64::Engine;
use ironspike::campaign::{
    Advance, Battle, Content, Create, Damaged, Entry, Explore, Goods, Heir, ItemId, MOST_UNDOS, Meet, Note, QUOTA,
    Record, Refusal, Rest, Settings, Shelf, Trouble, Try, space_used,
};
use ironspike::dice::{Roll, Seeded, Table};
use ironspike::exchange::{Arrival, Bundle, Import, LINK_ROUTE, MOST_BYTES, MOST_LINK, Verdict, damaged};
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::character::{Affliction, Character, Class, Loyalty, Service, Stat};
use ironspike::rules::encounter::{OwnTable, Source};
use ironspike::rules::equipment::{Item, Place};
use ironspike::rules::{Ruling, treasure};
use serde_json::Value;
use support::*;

/// A campaign of three characters, and their ids.
fn party() -> (Tab, Vec<String>) {
    let mut tab = Tab::new();
    tab.does(&Create::Party { size: 3, level: 4 });
    let ids = tab.present().iter().map(|character| character.id.clone()).collect();
    (tab, ids)
}

fn stored(id: &str) -> String {
    format!("ironspike:main:character:{id}")
}

fn note(tab: &mut Tab, id: &str, text: &str) {
    let text = text.to_string();
    tab.edit(id, move |character| character.notes = text.clone());
}

/// A command that changes two characters.
fn gift(tab: &Tab, ids: &[String]) -> impl ironspike::campaign::Command + use<> {
    on(&ids[0], Goods::Give { item: ItemId(tab.sheet(&ids[0]).items[1].uid), count: 1, to: ids[1][..].into(), gold: 0 })
}

fn table(name: &str, row: &str) -> OwnTable {
    let table = Table {
        name: name.to_string().into(),
        book: "".into(),
        die: Roll::of(1, 6),
        rows: vec![(1, 6, row.into())].into(),
    };
    OwnTable { id: String::new(), table, stands_in: None }
}

fn merge(tab: &mut Tab, bundle: &Bundle) -> bool {
    tab.does(&Import::adding(Bundle::unpack(&bundle.pack()).unwrap())).changed
}

/// Merges, choosing the arriving copy wherever the two differ.
fn take_all(tab: &mut Tab, bundle: &Bundle) -> bool {
    let taken = bundle.preview(tab).iter().flat_map(Arrival::choices).collect();
    tab.does(&Import::Merge(Bundle::unpack(&bundle.pack()).unwrap(), taken)).changed
}
