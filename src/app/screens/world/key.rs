//! The key under a level's map.

use ironspike::narration::rooms;
use ironspike::rules::encounter::Room;

use super::level::Records;
use super::room_form;
use crate::app::kit::*;
use crate::app::screens::map;

pub fn key(records: &Records, pages: Pages) -> View {
    let (guide, key) = (records.guide(), &records.key);
    let room = |(place, room): (usize, &Room)| {
        div!["entry";
            div!["spread"; what(&rooms::title(place, room), &guide.size(place)), div!["unprinted"; room_form::opener(&key.id, place)]],
            map::room::words(&guide, key, place, false),
            hint(&guide.ways_out(place)),
        ]
    };
    let passages = if pages.shown() < key.rooms.len() { Vec::new() } else { guide.passages() };
    let legend = "On the map a white door opens freely, and a black one is stuck. A line through a door locks it, and one beside it bars it. \
        An arrowhead is a one-way door, bars a portcullis, S a secret door and T a trap. A square is 10 feet.";
    views![
        section(
            "Key",
            views![hint(legend), div!["entries"; each(key.rooms.iter().enumerate().take(pages.shown()), room)]]
        ),
        pages.more(key.rooms.len()),
        (!passages.is_empty()).then(|| section(
            "In the passages",
            each(&passages, |(mark, text)| node("P", "", vec![strong(&format!("{mark}: ")), text.as_str().view()]))
        )),
    ]
}
