//! One level: its map, beside it the dungeon, a room or the brushes, and under it the key.

use std::rc::Rc;

use ironspike::campaign::{Build, Delve, Place};
use ironspike::narration::rooms::{self, Guide};
use ironspike::rules::dungeon::{Dungeon, Faction, Map, Square};
use ironspike::rules::encounter::Key;

use super::brushes::Hand;
use super::{danger, exporting, key, making, room_form};
use crate::app::browser::printing::before_printing;
use crate::app::kit::*;
use crate::app::route::{href, visit};
use crate::app::screens::map::{self, Touches};
use crate::app::state::{app, campaign, open_view, run, running, setting};

/// A level's records.
pub struct Records {
    pub dungeon: Rc<Dungeon>,
    pub key: Rc<Key>,
    pub map: Rc<Map>,
}

impl Records {
    pub fn of(level: &str) -> Option<Self> {
        let (campaign, key): (_, Rc<Key>) = (campaign(), campaign().get(level)?);
        Some(Self { dungeon: campaign.dungeon_of(&key)?, map: campaign.get(level)?, key })
    }

    pub fn guide(&self) -> Guide<'_> {
        Guide::new(&self.dungeon, &self.key, &self.map)
    }
}

/// A region that follows a level's records.
pub fn of_level(level: &str, draw: impl Fn(&Records) -> View + 'static) -> View {
    let level = level.to_string();
    live(move || Records::of(&level).as_ref().map(&draw).view())
}

fn is_editing() -> bool {
    app().route.get().step(2) == "edit"
}

pub fn level(id: &str) -> View {
    let level = id.to_string();
    let missing = || header("No such dungeon", "It may have been deleted.", link("Back", "#/world"));
    keyed(
        move || Records::of(&level).map_or(String::new(), |records| records.key.id.clone()),
        move |id| if id.is_empty() { missing() } else { page(id) },
    )
}

fn page(id: &str) -> View {
    let (chosen, hand, odds, pages) = (State::new(None::<usize>), Hand::new(id), danger::Odds::new(id), Pages::new(6));
    let is_printing = State::new(false);
    before_printing(Box::new(move || {
        pages.show_all();
        is_printing.set(true);
    }));
    let is_drawing = move || leptos::prelude::untrack(is_editing) && hand.has_a_brush();
    let level = id.to_string();
    let touched = move |low: Square, high| match is_drawing() {
        true => hand.stroke(low, high, chosen),
        false => chosen.set(campaign().get::<Map>(&level).and_then(|map| map.room_at(low))),
    };
    let tints = Rc::new(move || odds.tints().into_iter().chain(chosen.get().map(|room| (room, "chosen"))).collect());
    let touches = Touches { draws: Box::new(is_drawing), touched: Box::new(touched) };
    let map = map::map(id, map::layers(id, false, tints), Box::new(|| None), touches, nothing());
    let beside = of_level(id, move |records| match chosen.get().filter(|&room| room < records.key.rooms.len()) {
        Some(room) if !is_editing() => chosen_room(records, room, odds),
        chosen if is_editing() => hand.brushes(records, chosen),
        _ => views![about(&records.dungeon), odds.offer()],
    });
    views![
        div!["delve"; of_level(id, heading), map, div!["beside card unprinted"; beside]],
        odds.running(),
        of_level(id, move |records| is_printing
            .get()
            .then(|| div!["only-printed"; about(&records.dungeon), map::printed(&records.map)])
            .view()),
        of_level(id, move |records| key::key(records, pages)),
    ]
}

fn heading(Records { dungeon, key, .. }: &Records) -> View {
    let (page, editing) = (href("world", &key.id), if is_editing() { "/edit" } else { "" });
    let levels = dungeon.levels.clone();
    let numbers = (1..=levels.len()).map(|number| format!("Level {number}")).collect();
    let choose = select(
        "Level",
        numbers,
        dungeon.place_of(&key.id).unwrap_or(0),
        Rc::new(move |place| visit(&(href("world", &levels[place]) + editing))),
    );
    let play = match campaign().the::<Place>().level == key.id {
        true => primary("Back to play", tap(|| visit("#/table"))),
        false => primary(
            "Enter it",
            running(Rc::new(Delve::Enter { level: (&key.id).into() }), Some(Rc::new(|_| visit("#/table")))),
        ),
    };
    let dialog = |label: &str, draw: fn(&Records) -> View| {
        let level = key.id.clone();
        button(label, open_view(move || of_level(&level, draw)))
    };
    div!["header";
        div!["title"; leaf("H1", "", &dungeon.name), leaf("P", "only-printed", &key.name)],
        div!["actions unprinted";
            choose,
            if is_editing() { link("Done", &page) } else { link("Edit", &format!("{page}/edit")) },
            dialog("Print or export", exporting::exporting),
            dialog("More", more),
            play,
        ],
    ]
}

fn about(dungeon: &Dungeon) -> View {
    let seed = (dungeon.seed > 0).then(|| hint(&format!("Seed {}.", dungeon.seed)));
    let factions = each(&dungeon.factions, |faction| para(&rooms::faction(faction)));
    views![
        leaf("P", "aloud", &dungeon.history),
        (!dungeon.factions.is_empty()).then(|| section("Who holds it", factions)),
        div!["unprinted"; hint("Tap a room to read it. Drag and pinch to look round."), seed],
    ]
}

fn chosen_room(records: &Records, room: usize, odds: danger::Odds) -> View {
    let guide = records.guide();
    views![
        div!["spread"; leaf("H2", "name", &rooms::title(room, &records.key.rooms[room])), room_form::opener(&records.key.id, room)],
        hint(&guide.size(room)),
        odds.of_room(room),
        map::room::words(&guide, &records.key, room, false),
        hint(&guide.ways_out(room)),
    ]
}

type Rewriting = Box<dyn Fn(&mut Dungeon, String)>;

type Part = fn(&mut Faction) -> &mut String;

/// What can be rewritten of a faction, each after the end of its label.
const FACTION: &[(&str, Part)] = &[
    ("", |faction| &mut faction.name),
    (" is led by", |faction| &mut faction.leader),
    (" wants", |faction| &mut faction.want),
];

fn more(Records { dungeon, .. }: &Records) -> View {
    let rewrite = |change: Rewriting| {
        let id = dungeon.id.clone();
        setting(move |text| {
            let mut dungeon = campaign().get(&id).map(Rc::unwrap_or_clone).unwrap_or_default();
            change(&mut dungeon, text);
            Build::Rewrite(dungeon)
        })
    };
    let faction = |(place, faction): (usize, &Faction)| {
        let field = |&(label, part): &(&str, Part)| {
            let set = rewrite(Box::new(move |dungeon, text| {
                dungeon.factions.get_mut(place).into_iter().for_each(|each| part(each).clone_from(&text))
            }));
            text_field(&format!("Faction {}{label}", place + 1), part(&mut faction.clone()), set)
        };
        div!["fields"; each(FACTION, field)]
    };
    let id = || dungeon.id.clone();
    titled(
        &dungeon.name,
        views![
            div!["fields";
                name_field("Name", &dungeon.name, rewrite(Box::new(|dungeon, name| dungeon.name = name))),
                making::themes(&dungeon.theme, rewrite(Box::new(|dungeon, theme| dungeon.theme = theme))),
                notes_field("History", &dungeon.history, rewrite(Box::new(|dungeon, history| dungeon.history = history))),
            ],
            each(dungeon.factions.iter().enumerate(), faction),
            row(
                "Between expeditions",
                "Monsters move into cleared rooms, and doors swing shut.",
                button("Restock", run(Build::Restock { dungeon: id() }))
            ),
            div!["actions more";
                button("Add a level", run(Build::Deepen { dungeon: id() })),
                (dungeon.levels.len() > 1).then(|| {
                    let top = href("world", &dungeon.levels[0]);
                    button("Delete the lowest level", running(Rc::new(Build::Fill { dungeon: id() }), Some(Rc::new(move |_| visit(&top)))))
                }),
                button("Delete the dungeon", running(Rc::new(Build::Delete { dungeon: id() }), Some(Rc::new(|_| visit("#/world"))))),
            ],
        ],
    )
}
