//! The World tab: preparing dungeons, which never moves the party or the clock.

mod brushes;
mod danger;
mod exporting;
mod key;
mod level;
mod making;
mod room_form;

use std::rc::Rc;

use ironspike::campaign::{Build, Place};
use ironspike::rules::dungeon::Dungeon;
use ironspike::rules::encounter::Key;
use ironspike::words::several;

use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::route::href;
use crate::app::state::{app, campaign};

pub fn draw(_: &Panel) -> View {
    keyed(|| app().route.get().step(1).into(), |id| if id.is_empty() { dungeons() } else { level::level(id) })
}

fn dungeons() -> View {
    let list = || {
        let (dungeons, place) = (campaign().all::<Dungeon>(), campaign().the::<Place>());
        let line = |dungeon: &Rc<Dungeon>| {
            let here = dungeon.place_of(&place.level);
            let level = dungeon.levels.get(here.unwrap_or(0)).map_or("", String::as_str);
            let note = if here.is_some() { "the party is here" } else { &dungeon.theme };
            link_row(&dungeon.name, note, &several(dungeon.levels.len() as i64, "level"), &href("world", level))
        };
        let unmapped = |key: &Rc<Key>| {
            let draw = making::opening(Build::Map { key: (&key.id).into() });
            row(&key.name, &several(key.rooms.len() as i64, "room"), quiet("Give it a map", &key.name, draw))
        };
        let keys = campaign().unmapped_keys();
        let none = || div!["card empty"; heading("No dungeon yet"), para("One tap makes a map and a stocked key, ready to explore.")];
        views![
            if dungeons.is_empty() { none() } else { section("Dungeons", each(dungeons.iter().rev(), line)) },
            (!keys.is_empty()).then(|| section("Keys with no map", each(keys.iter().rev(), unmapped))),
        ]
    };
    let (generate, form) = making::making();
    views![header("World", "", generate), div!["columns lopsided"; div![""; live(list)], div![""; form]]]
}
