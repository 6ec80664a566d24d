//! What is drawn of a level. Each layer is a region, so that a step redraws only the ink and the party.

use std::fmt::Write;
use std::rc::Rc;

use ironspike::campaign::Place;
use ironspike::exchange::{Drawing, UNIT};
use ironspike::rules::dungeon::{Fog, Map, Square, Trace};
use ironspike::rules::encounter::{Key, Reaction, Room};
use ironspike::rules::expedition::Expedition;

use crate::app::kit::*;
use crate::app::screens::pictures::{address, of_monster};
use crate::app::state::campaign;

/// The most squares across and down a printed page.
const PAGE: [i32; 2] = [85, 110];

/// Rooms to colour, each by its place in the key and a class.
pub type Tints = Rc<dyn Fn() -> Vec<(usize, &'static str)>>;

/// What makes a layer's shapes, from the level's id and map.
type Shapes = Box<dyn Fn(&str, &Map) -> String>;

/// A level's layers. While it is being prepared, all of it is inked and what has been seen is only shaded.
pub fn layers(level: &str, is_in_play: bool, tints: Tints) -> View {
    let layer = |class: &'static str, draw: Shapes| {
        let level = level.to_string();
        live(move || {
            let map: Rc<Map> = campaign().get(&level).unwrap_or_default();
            let (width, height) = map.size();
            drawing(
                class,
                "",
                &format!("0 0 {} {}", UNIT * i32::from(width), UNIT * i32::from(height)),
                &draw(&level, &map),
            )
        })
    };
    let whole = move |_: &str, map: &Map| {
        let ground = Drawing { map, fog: None, has_secrets: true }.ground("whole", !is_in_play);
        if is_in_play { ground } else { paper(map) + &ground }
    };
    let seen = move |level: &str, map: &Map| {
        let fog: Rc<Fog> = campaign().get(level).unwrap_or_default();
        match is_in_play {
            true => Drawing { map, fog: Some(&fog), has_secrets: true }.ground("seen", true),
            false => patch("seen", map.squares().filter(|&at| fog.shows(map, at))),
        }
    };
    let tinted = move |_: &str, map: &Map| {
        let tints = tints();
        let rooms = if tints.is_empty() { Vec::new() } else { map.rooms() };
        tints.iter().filter_map(|&(room, class)| Some(patch(class, rooms.get(room)?.iter().copied()))).collect()
    };
    views![
        layer(if is_in_play { "layer unknown" } else { "layer" }, Box::new(whole)),
        layer("layer", Box::new(seen)),
        layer("layer tints", Box::new(tinted)),
        layer(
            "layer",
            Box::new(|level, map| Drawing { map, fog: None, has_secrets: true }.marks() + &contents(level, map))
        ),
        layer("layer", Box::new(|level, _| party(level))),
    ]
}

/// The whole level for paper, on as many pages as keep its numbers legible.
pub fn printed(map: &Map) -> View {
    let whole = Drawing { map, fog: None, has_secrets: true };
    let ([left, top, width, height], shapes) = (whole.view_box(), whole.ground("printed", true) + &whole.marks());
    let [across, down] = [(width, PAGE[0]), (height, PAGE[1])].map(|(length, most)| (length - 1) / (UNIT * most) + 1);
    let (wide, high) = (width / across, height / down);
    each(0..across * down, |page| {
        let (x, y) = (left + wide * (page % across), top + high * (page / across));
        // Each page repeats a square of its neighbours.
        drawing(
            "plate",
            "The map",
            &format!("{} {} {} {}", x - UNIT, y - UNIT, wide + 2 * UNIT, high + 2 * UNIT),
            &shapes,
        )
    })
}

/// The squared paper that a level is drawn on.
fn paper(map: &Map) -> String {
    let (width, height) = map.size();
    let (width, height) = (UNIT * i32::from(width), UNIT * i32::from(height));
    let across = (0..=height).step_by(UNIT as usize).map(|y| format!("M0 {y}H{width}"));
    let down = (0..=width).step_by(UNIT as usize).map(|x| format!("M{x} 0V{height}"));
    format!("<path class='paper' d='{}'/>", across.chain(down).collect::<String>())
}

fn patch(class: &str, squares: impl Iterator<Item = Square>) -> String {
    let mut data = String::new();
    squares.for_each(|at| _ = write!(data, "M{} {}h10v10h-10z", UNIT * i32::from(at.x), UNIT * i32::from(at.y)));
    format!("<path class='{class}' d='{data}'/>")
}

fn centre(at: Square) -> (i32, i32) {
    (UNIT * i32::from(at.x) + UNIT / 2, UNIT * i32::from(at.y) + UNIT / 2)
}

fn figure(class: &str, picture: &str, (x, y): (i32, i32), size: i32) -> String {
    let (x, y) = (x - size / 2, y - size / 2);
    format!("<use class='{class}' href='{}' x='{x}' y='{y}' width='{size}' height='{size}'/>", address(picture))
}

/// Each room's monsters, its dead and its chest.
fn contents(level: &str, map: &Map) -> String {
    let key: Rc<Key> = campaign().get(level).unwrap_or_default();
    // Those who have given chase are drawn with the party.
    let is_away = |id: &str| {
        campaign().encounter().is_some_and(|met| met.id == id)
            && campaign().the::<Place>().wanderers.as_ref().is_some_and(|(theirs, _)| theirs == id)
    };
    let draw = |(Room { contents, setting, .. }, squares): (&Room, Vec<Square>)| {
        let (x, y) = centre(map.middle(&squares)?);
        let first =
            contents.as_ref().filter(|met| !is_away(&met.id)).and_then(|met| Some((met.groups.first()?, met.reaction)));
        let has_dead = setting.past.iter().any(|trace| matches!(trace, Trace::Slain(_)));
        let living = first.map(|(group, reaction)| {
            let class = if setting.visited && reaction == Some(Reaction::Friendly) { "friend" } else { "foe" };
            figure(class, &of_monster(&group.monster), (x, y), 14)
        });
        let tenant = living.or(has_dead.then(|| figure("thing", "map-dead", (x, y), 10)));
        let has_treasure = setting.chest.is_some() || contents.as_ref().is_some_and(|met| !met.hoard.is_empty());
        let beside = if tenant.is_some() { (x + 9, y + 6) } else { (x, y) };
        Some(
            tenant.unwrap_or_default()
                + &if has_treasure { figure("thing", "map-chest", beside, 9) } else { String::new() },
        )
    };
    key.rooms.iter().zip(map.rooms()).filter_map(draw).collect()
}

/// The party, with its trail and light, what it has left lying, and whoever has wandered up to it.
fn party(level: &str) -> String {
    let campaign = campaign();
    let caches = campaign.the::<Expedition>();
    let spots = caches.caches.iter().filter_map(|cache| cache.spot.as_ref()).filter(|spot| spot.0 == level);
    let mut shapes: String = spots.map(|spot| figure("thing", "map-cache", centre(spot.1), 9)).collect();
    let Some(place) = campaign.get::<Place>("").filter(|place| place.level == level) else { return shapes };
    let (x, y) = centre(place.at);
    let trail: String =
        place.trail.iter().chain([&place.at]).map(|&at| centre(at)).map(|(x, y)| format!("{x},{y} ")).collect();
    if campaign.has_light() {
        let glow = "<stop offset='.2' stop-color='#f7c752' stop-opacity='.6'/><stop offset='1' stop-color='#f7c752' stop-opacity='0'/>";
        _ = write!(
            shapes,
            "<radialGradient id='glow'>{glow}</radialGradient><circle cx='{x}' cy='{y}' r='26' fill='url(#glow)'/>"
        );
    }
    _ = write!(shapes, "<polyline class='trail' points='{trail}'/><circle class='marker' cx='{x}' cy='{y}' r='7'/>");
    let met = campaign.encounter().zip(place.wanderers.as_ref()).filter(|(met, (id, _))| met.id == *id);
    let wanderers =
        met.and_then(|(met, (_, at))| Some(figure("foe", &of_monster(&met.groups.first()?.monster), centre(*at), 14)));
    shapes + &figure("torch", "map-party", (x, y), 10) + &wanderers.unwrap_or_default()
}
