//! Play on a map: tap where to go, and deal with what is there.

mod deeds;
mod ways;

use std::rc::Rc;

use ironspike::campaign::{Delve, Explore, News, Place, Visit};
use ironspike::narration;
use ironspike::narration::rooms::{self, Guide};
use ironspike::rules::character::Character;
use ironspike::rules::expedition::Expedition;

use super::{exploring, spoils};
use crate::app::kit::*;
use crate::app::route::href;
use crate::app::screens::map::{self, Touches};
use crate::app::screens::pictures;
use crate::app::state::{act, app, campaign, options, run};

/// How many of the party are shown under the map. The rest are in the marching order.
const COMPANY: usize = 12;

pub fn delving(level: &str, shares: spoils::Shares) -> View {
    let touches = Touches { draws: Box::new(|| false), touched: Box::new(|to, _| walk(to)) };
    let follows = Box::new(|| campaign().get::<Place>("").map(|place| place.at));
    let edit = link("Edit", &format!("{}/edit", href("world", level)));
    let map = map::map(level, map::layers(level, true, Rc::new(Vec::new)), follows, touches, edit);
    let (held, on_the_level) =
        (State::new(None), |draw: fn(&Visit) -> View| live(move || campaign().visit().as_ref().map(draw).view()));
    let beside = div!["beside card";
        live(news),
        div!["surroundings"; on_the_level(surroundings)],
        live(move || exploring::at_hand(shares)),
        div!["surroundings"; on_the_level(deeds::deeds), on_the_level(ways::ways_out)],
    ];
    let put_away = div!["actions more"; button("Put the map away", run(Delve::Leave))];
    views![
        div!["delve"; on_the_level(heading), map, beside, live(company)],
        div!["columns lopsided more"; div![""; live(move || exploring::marching(&campaign().marching(), held)), put_away], div![""; live(exploring::aside)]],
    ]
}

/// A finger that misses a passage by a square still means the passage.
fn walk(to: ironspike::rules::dungeon::Square) {
    let Some(Visit { map, .. }) = campaign().visit() else { return };
    let near = std::iter::once(to).chain(to.sides()).chain(to.around(1)).find(|&at| !map.seems_solid(at));
    near.into_iter().for_each(|to| act(Delve::Walk { to }));
}

fn heading(visit: &Visit) -> View {
    let name = campaign().dungeon_of(&visit.key).map_or(String::new(), |dungeon| dungeon.name.clone());
    let next = Button::new("Next turn", run(Explore::Next { resting: false })).class("repeats button primary");
    div!["header";
        div!["title"; leaf("H1", "", &format!("{name}, level {}", visit.key.request.site.depth()))],
        exploring::clock(&campaign().the::<Expedition>(), &campaign().marching()),
        div!["actions"; button("Rest a turn", run(Explore::Next { resting: true })), next],
    ]
}

/// The last result in full, or after a reload the last news.
fn news() -> View {
    let said = app().log.get().last().map(|said| said.text.clone());
    leaf("P", "just-now", &said.unwrap_or_else(|| narration::lines(&campaign().the::<News>().0).join(" ")))
}

fn surroundings(visit: &Visit) -> View {
    let dungeon = campaign().dungeon_of(&visit.key).unwrap_or_default();
    let room = visit.here().map(|place| {
        let guide = Guide::new(&dungeon, &visit.key, &visit.map);
        let room = &visit.key.rooms[place];
        let size = format!("{}{}", guide.size(place), if room.setting.searched { " · searched" } else { "" });
        views![
            leaf("H2", "name", &rooms::title(place, room)),
            hint(&size),
            map::room::words(&guide, &visit.key, place, true)
        ]
    });
    let passage = || {
        let notes = visit.map.notes.iter().filter(|note| note.at.feet_to(visit.place.at) <= 15);
        views![leaf("H2", "name", "A passage"), each(notes, |note| div!["secret"; para(&note.text)])]
    };
    room.unwrap_or_else(passage)
}

/// The first of the party, with their hit points.
fn company() -> View {
    let member = |character: &Rc<Character>| {
        let (now, full) = (character.hit_points(options()), character.full_hit_points(options()).total());
        let figures = div!["spread"; strong(&character.name), span("", &format!("{now}/{full}"))];
        let health = div!["vigour"; figures, bar(&[(level(now.into(), full.into()), now.into())], full.into())];
        let portrait = div!["portrait"; pictures::picture(&pictures::of_character(character))];
        anchor("", &href("party", &character.id), false, views![portrait, health])
    };
    div!["company party"; each(campaign().marching().iter().take(COMPANY), member)]
}
