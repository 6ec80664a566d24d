//! The key to a stocked level.

use std::rc::Rc;

use ironspike::campaign::{Content, Meet, Stored};
use ironspike::rules::encounter::{Encounter, Key, Room};
use ironspike::rules::equipment::Item;
use ironspike::words::{capital, several};

use crate::app::kit::*;
use crate::app::parts::{Panel, Shared};
use crate::app::route::visit;
use crate::app::screens::stat_block;
use crate::app::state::{act, campaign, edit, open, open_view, options, run, running};

pub fn key(id: &str, pages: Pages) -> View {
    let Some(key) = campaign().get::<Key>(id) else {
        return header("No such key", "It may have been deleted.", link("Back", "#/encounter"));
    };
    let rooms = key.rooms.len();
    let print = tap(move || {
        pages.show_all();
        crate::app::browser::later(0, Box::new(|| drop(leptos::prelude::window().print())));
    });
    let back = || Some(Rc::new(|_: &_| visit("#/encounter")) as crate::app::state::Then);
    let actions = views![
        link("Back", "#/encounter"),
        button("Delete", running(Rc::new(Content::Delete(Key::KIND, id.into())), back())),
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
    views![
        header(&key.name, &format!("{} · {}", several(rooms as i64, "room"), key.request.tables), actions),
        div!["fields unprinted"; name_field("Name", &key.name, edit(id, "The key is renamed.", |key: &mut Key, name| key.name = name))],
        each(key.rooms.iter().enumerate().take(pages.shown()), room),
        pages.more(rooms),
    ]
}

fn contents(encounter: &Encounter) -> View {
    let options = options();
    let group = |group: &ironspike::rules::encounter::Group| {
        let (monster, points) =
            (&group.monster, group.hit_points.iter().take(30).map(i16::to_string).collect::<Vec<_>>().join(", "));
        let attacks: Vec<String> =
            monster.routine(options).iter().map(|attack| format!("{} {}", attack.label(), attack.damage)).collect();
        let figures = format!(
            "AC {}, HD {}, {}; {}; hit points {points}",
            options.armour_class(monster.armour_class.into()),
            monster.hit_dice,
            stat_block::moves(monster),
            attacks.join(", ")
        );
        div![""; what(&capital(&group.counted()), &figures)]
    };
    let items: Vec<String> = encounter.hoard.iter().map(Item::label).collect();
    views![each(&encounter.groups, group), (!items.is_empty()).then(|| div![""; what("Treasure", &items.join(" · "))])]
}

fn editor(id: String, place: usize) -> View {
    live(move || {
        let Some(room) = campaign().get::<Key>(&id).and_then(|key| key.rooms.get(place).cloned()) else {
            return nothing();
        };
        let empty = edit(&id, "The room is emptied.", move |key: &mut Key, ()| {
            key.rooms.get_mut(place).into_iter().for_each(|room| room.contents = None)
        });
        let key = id.clone();
        let describe = Rc::new(move |text| act(Meet::Describe { key: key.clone(), room: place, text }));
        let present = campaign().encounter().map(|encounter| {
            let title = format!("Put in: {}", ironspike::words::lower(&encounter.title));
            let copy = campaign().copy_for_room(&encounter, &id, place);
            let put = edit(&id, "The room is restocked.", move |key: &mut Key, ()| {
                key.rooms.get_mut(place).into_iter().for_each(|room| room.contents = Some(copy.clone()))
            });
            button(&title, tap(move || put(())))
        });
        titled(
            &format!("Room {}", place + 1),
            views![
                room.contents.as_ref().map(contents),
                div!["fields"; notes_field("Description", &room.text, describe)],
                div!["actions"; button("Stock it afresh", run(Meet::Restock(id.clone(), place))), button("Empty it", tap(move || empty(()))), present],
            ],
        )
    })
}
