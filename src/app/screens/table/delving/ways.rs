//! The ways out of where the party is, which are all that a keyboard or a screen reader needs to play.

use ironspike::Named;
use ironspike::campaign::{Delve, Visit};
use ironspike::narration::rooms;
use ironspike::rules::dungeon::{Door, DoorDeed, End, Square, Stair, WayOut};
use ironspike::words::capital;

use super::deeds::tried;
use crate::app::kit::*;
use crate::app::state::{campaign, run};

pub fn ways_out(visit: &Visit) -> View {
    let (map, at) = (&visit.map, visit.place.at);
    let is_near = |stair: &&Stair| {
        visit.here().map_or(at.feet_to(stair.at) <= 60 && map.is_in_line(at, stair.at), |room| {
            map.room_at(stair.at) == Some(room)
        })
    };
    let stair = |&Stair { at, down }: &Stair| {
        let (title, verb) = if down { ("Stair down", "Go down") } else { ("Stair up", "Go up") };
        div!["row stacked"; what(title, ""), div!["actions"; button(verb, run(Delve::Stair { at }))]]
    };
    section(
        "Ways out",
        views![each(&map.ways_out(at), |way| way_out(way, visit)), each(map.stairs.iter().filter(is_near), stair)],
    )
}

fn way_out(way: &WayOut, visit: &Visit) -> View {
    let (title, note, now) = (capital(way.way.name()), rooms::way_out(way, &visit.map), campaign().now());
    let about = format!("{}, {note}", way.way);
    let go = |to: Square| Button::new("Go", run(Delve::Walk { to })).named(&format!("Go: {about}")).view();
    let deeds = |door: Door| {
        let deed = |deed: DoorDeed| {
            let tap = tried(deed.name(), deed.skill(), move |who| Delve::Door { at: door.at, deed, who });
            Button::new(deed.name(), tap).named(&format!("{deed}: {about}")).view()
        };
        each(door.deeds(way.from, now), deed)
    };
    let buttons = match way.end {
        End::Door(door) if door.is_hidden() => (way.feet > 0).then(|| go(way.from)).view(),
        End::Door(door) => {
            let beyond = Some(way.from.across(door.at)).filter(|&beyond| !visit.map.seems_solid(beyond));
            views![deeds(door), door.yields(way.from, now).then(|| go(beyond.unwrap_or(door.at)))]
        }
        End::Room(_, door) => views![door.map(deeds), go(way.to)],
        End::DeadEnd => go(way.to),
    };
    div!["row stacked"; what(&title, &note), div!["actions"; buttons]]
}
