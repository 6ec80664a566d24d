//! The key to a stocked level.

use std::rc::Rc;

use ironspike::campaign::{Content, KeyId, Meet, Stock};
use ironspike::narration::figures::{self, Troop};
use ironspike::rules::encounter::{Encounter, Key, Room};
use ironspike::rules::equipment::Item;
use ironspike::words::{capital, lower, several};

use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::route::{href, visit};
use crate::app::state::{campaign, open, open_view, options, run, running, setting};

pub fn key(id: &str, pages: Pages) -> View {
    let Some(key) = campaign().get::<Key>(id) else {
        return header("No such key", "It may have been deleted.", link("Back", "#/encounter"));
    };
    if campaign().dungeon_of(&key).is_some() {
        return header(&key.name, "This key has a map.", link("Open it under World", &href("world", id)));
    }
    let rooms = key.rooms.len();
    let print = tap(move || {
        pages.show_all();
        crate::app::browser::later(0, Box::new(|| drop(leptos::prelude::window().print())));
    });
    let back = || Some(Rc::new(|_: &_| visit("#/encounter")) as crate::app::state::Then);
    let actions = views![
        link("Back", "#/encounter"),
        button("Delete", running(Rc::new(Content::deleting::<Key>(id)), back())),
        button("Print", print),
        button("Copy", open(Panel::Share(key.name.clone(), Shared::Key(id.into())))),
    ];
    let room = |(place, room): (usize, &Room)| {
        let number = format!("room {}", place + 1);
        let enter = running(Rc::new(Meet::Enter { key: id.into(), room: place }), back());
        let bring = room.contents.is_some().then(|| quiet("Enter", &number, enter));
        let id = id.to_string();
        div!["row room";
            strong(&(place + 1).to_string()),
            div!["what"; room.contents.as_ref().map(contents), leaf("P", "notes", &room.text)],
            div!["end unprinted"; bring, quiet("Edit", &number, open_view(move || editor(id.clone(), place)))],
        ]
    };
    let renamed = KeyId::from(id);
    let rename = setting(move |name| Stock::Rename { key: renamed.clone(), name });
    views![
        header(&key.name, &format!("{} · {}", several(rooms as i64, "room"), key.request.tables), actions),
        div!["fields unprinted"; name_field("Name", &key.name, rename)],
        each(key.rooms.iter().enumerate().take(pages.shown()), room),
        pages.more(rooms),
    ]
}

pub fn contents(encounter: &Encounter) -> View {
    let troop = |troop: &Troop| {
        let people = each(&troop.people, |(person, figures)| line(person, figures));
        views![line(&capital(&troop.who), &troop.figures), (!troop.people.is_empty()).then(|| div!["people"; people])]
    };
    views![
        each(&figures::troops(encounter, options()), troop),
        (!encounter.notes.is_empty()).then(|| line("", &encounter.notes.join(" "))),
        treasure(&encounter.hoard),
        figures::missing_treasure(encounter).map(|reason| line("", reason)),
    ]
}

fn line(title: &str, note: &str) -> View {
    div![""; what(title, note)]
}

pub fn treasure(hoard: &[Item]) -> View {
    let own = campaign().all();
    let (plain, special): (Vec<&Item>, Vec<&Item>) =
        hoard.iter().partition(|item| figures::item_details(item, &own).is_empty());
    let plain: Vec<String> = plain.into_iter().map(Item::label).collect();
    views![
        (!plain.is_empty()).then(|| line("Treasure", &plain.join(" · "))),
        each(special, |item| line(&item.label(), &figures::item_details(item, &own))),
    ]
}

fn editor(id: String, place: usize) -> View {
    live(move || {
        let Some(room) = campaign().get::<Key>(&id).and_then(|key| key.rooms.get(place).cloned()) else {
            return nothing();
        };
        let key = KeyId::from(&id);
        let afresh = run(Stock::Afresh { key: key.clone(), room: place });
        let empty = run(Stock::Empty { key: key.clone(), room: place });
        let present = campaign().encounter().map(|encounter| {
            button(&format!("Put in: {}", lower(&encounter.title)), run(Stock::Fill { key: key.clone(), room: place }))
        });
        let describe = setting(move |text| Stock::Describe { key: key.clone(), room: place, text });
        titled(
            &format!("Room {}", place + 1),
            views![
                room.contents.as_ref().map(contents),
                div!["fields"; notes_field("Description", &room.text, describe)],
                div!["actions"; button("Stock it afresh", afresh), button("Empty it", empty), present],
            ],
        )
    })
}
