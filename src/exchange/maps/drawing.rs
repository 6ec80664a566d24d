//! A level in SVG, as a few paths. The colours are for paper, and the app's styles override them by class.

use std::fmt::Write;

use super::outline::{self, Edge, Point};
use crate::narration::rooms::letter;
use crate::rules::dungeon::{Door, DoorKind, Fog, Ground, Map, Square};

/// The length of a square's side in a drawing.
pub const UNIT: i32 = 10;

pub(super) const INK: &str = "#261c12";
pub(super) const FLOOR: &str = "#fffdf5";
pub(super) const RULE: &str = "#d9cbaa";
pub(super) const WATER: &str = "#b5cfd3";
const RED: &str = "#9c2a1a";

/// Part of a level, to be drawn.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    /// The level.
    pub map: &'a Map,
    /// What has been seen, if only that is to be drawn.
    pub fog: Option<&'a Fog>,
    /// Whether secret doors, traps, numbers and the kinds of doors are shown.
    pub has_secrets: bool,
}

fn centre(at: Square) -> Point {
    (UNIT * i32::from(at.x) + UNIT / 2, UNIT * i32::from(at.y) + UNIT / 2)
}

impl Drawing<'_> {
    fn is_solid(&self, at: Square) -> bool {
        if self.has_secrets && self.fog.is_none() { self.map.is_rock(at) } else { self.map.seems_solid(at) }
    }

    pub(super) fn shows(&self, at: Square) -> bool {
        !self.is_solid(at) && self.fog.is_none_or(|fog| fog.shows(self.map, at))
    }

    /// The corners of what is drawn, with a margin.
    pub fn frame(&self) -> (Square, Square) {
        let shown: Vec<Square> = self.map.squares().filter(|&at| self.shows(at)).collect();
        let (width, height) = self.map.size();
        Map::corners(&shown).map_or((Square::default(), Square { x: width - 1, y: height - 1 }), |(low, high)| {
            (low.plus(-2, -2), high.plus(2, 2))
        })
    }

    /// The floor as a path, and the lines of the walls. Where the light gave out there is no wall.
    pub(super) fn outlines(&self) -> (String, Vec<Vec<Point>>) {
        let loops = outline::loops(self.map, &|at| self.shows(at));
        let is_a_wall = |edge: Edge| self.is_solid(edge.beyond());
        (outline::path(&outline::lines(self.map, &loops, &|_| true)), outline::lines(self.map, &loops, &is_a_wall))
    }

    pub(super) fn pools(&self) -> String {
        outline::rounded(&outline::loops(self.map, &|at| self.map.ground(at) == Ground::Water && self.shows(at)))
    }

    pub(super) fn pillars(&self) -> String {
        let pillars = self.map.squares().filter(|&at| self.map.ground(at) == Ground::Pillar && self.shows(at));
        pillars.map(centre).map(|(x, y)| format!("M{} {y}a2 2 0 1 0 4 0a2 2 0 1 0-4 0", x - 2)).collect()
    }

    /// Each stair as treads that shorten toward its foot.
    pub(super) fn stairs(&self) -> String {
        let mut data = String::new();
        for stair in self.map.stairs.iter().filter(|stair| self.shows(stair.at)) {
            let (x, y) = centre(stair.at);
            for tread in 0..4 {
                let half = if stair.down { 4 - tread } else { 1 + tread };
                let _ = write!(data, "M{} {}v{}", x - 3 + 2 * tread, y - half, 2 * half);
            }
        }
        data
    }

    /// The floor, walls, water, pillars and stairs. `id` must be unlike that of any other drawing on the page.
    pub fn ground(&self, id: &str, is_hatched: bool) -> String {
        let ((floor, walls), pools, pillars, stairs) = (self.outlines(), self.pools(), self.pillars(), self.stairs());
        let (walls, tile) = (outline::path(&walls), "patternUnits='userSpaceOnUse'");
        let hatching = is_hatched.then(|| format!(
            "<pattern id='{id}-h' width='12' height='12' {tile} patternTransform='rotate(24)'><path class='hatch' \
            d='M0 1h6M0 3h6M0 5h6M7 0v6M9 0v6M11 0v6M1 6v6M3 6v6M5 6v6M6 7h6M6 9h6M6 11h6' stroke='#8a7a5c' stroke-width='.55'/>\
            </pattern><path d='{walls}' fill='none' stroke='url(#{id}-h)' stroke-width='9' stroke-linejoin='round'/>"
        ));
        format!(
            "{}<pattern id='{id}-g' width='10' height='10' {tile}><path class='floor' d='M0 0h10v10H0z' fill='{FLOOR}'/>\
            <path class='rule' d='M0 10V0h10' fill='none' stroke='{RULE}' stroke-width='.7'/></pattern>\
            <path d='{floor}' fill='url(#{id}-g)'/><path class='pool' d='{pools}' fill='{WATER}' stroke='#6f949b' stroke-width='.5'/>\
            <path class='solid' d='{pillars}' fill='{INK}'/><path class='line' d='{stairs}' stroke='{INK}' stroke-width='.9'/>\
            <path class='line wall' d='{walls}' fill='none' stroke='{INK}' stroke-width='1.5' stroke-linejoin='round' stroke-linecap='round'/>",
            hatching.unwrap_or_default()
        )
    }

    /// The doors and traps and, among the secrets, the numbers and letters of the key.
    pub fn marks(&self) -> String {
        let mut marks = String::new();
        let mut label = |class: &str, at: Square, text: &str| {
            let ((x, y), colour) = (centre(at), if class == "danger" { RED } else { INK });
            let _ = write!(marks, "<text class='{class}' x='{x}' y='{}' fill='{colour}'>{text}</text>", y + 3);
        };
        let is_drawn = |at: Square| self.fog.is_none_or(|fog| fog.shows(self.map, at));
        if self.has_secrets {
            for (room, squares) in self.map.rooms().iter().enumerate() {
                let is_free =
                    |at: &&Square| self.map.stair(**at).is_none() && self.map.traps.iter().all(|trap| trap.at != **at);
                // A cut corner has no room for a number.
                let is_whole = |at: &&Square| {
                    self.map.ground(**at) == Ground::Floor || at.sides().iter().all(|&side| !self.map.is_rock(side))
                };
                let corner = squares.iter().filter(is_free).find(is_whole).or(squares.first());
                corner.into_iter().for_each(|&at| label("solid", at, &(room + 1).to_string()));
            }
            self.map.notes.iter().enumerate().for_each(|(place, note)| label("solid", note.at, &letter(place)));
        }
        for trap in self.map.traps.iter().filter(|trap| (self.has_secrets || trap.known) && is_drawn(trap.at)) {
            label("danger", trap.at, if trap.known { "×" } else { "T" });
        }
        let doors =
            || self.map.doors().iter().filter(|door| (self.has_secrets || !door.is_hidden()) && is_drawn(door.at));
        doors()
            .filter(|door| door.kind == DoorKind::Secret)
            .for_each(|door| label(if door.found { "solid" } else { "danger" }, door.at, "S"));
        marks.extend(doors().filter(|door| door.kind != DoorKind::Secret).map(|door| self.door(door)));
        format!("<g font-size='8' font-weight='700' text-anchor='middle'>{marks}</g>")
    }

    /// A door is drawn as if passed from west to east, and then turned.
    fn door(&self, door: &Door) -> String {
        let (x, y) = centre(door.at);
        let turn = if self.map.lies_across(door.at) { 90 } else { 0 }
            + if door.reversed && self.has_secrets { 180 } else { 0 };
        let leaf = "M0-5v1.5M0 5v-1.5M-1.8-3.5h3.6v7h-3.6z";
        let (class, fill, data) = match door.kind {
            _ if door.open => ("floor", FLOOR, "M0-5v1.5M0 5v-1.5M0-3.5l4 2".into()),
            DoorKind::Portcullis => ("floor", FLOOR, "M-1-3h2M-1-1h2M-1 1h2M-1 3h2".into()),
            _ if !self.has_secrets => ("floor", FLOOR, leaf.into()),
            DoorKind::Stuck => ("solid", INK, leaf.into()),
            DoorKind::Locked => ("danger", RED, format!("{leaf}M-4 0h8")),
            DoorKind::Barred => ("danger", RED, format!("{leaf}M-3.5-4v8")),
            DoorKind::OneWay => ("floor", FLOOR, "M-2-5v10M-2-3.5l5 3.5l-5 3.5".into()),
            DoorKind::Plain | DoorKind::Secret => ("floor", FLOOR, leaf.into()),
        };
        let spike = if door.spiked { "M-4-2l1.5 2-1.5 2" } else { "" };
        format!(
            "<path class='line {class}' d='{data}{spike}' fill='{fill}' stroke='{INK}' stroke-width='.9' transform='translate({x} {y})rotate({turn})'/>"
        )
    }

    /// The `viewBox` of its frame.
    pub fn view_box(&self) -> [i32; 4] {
        let (low, high) = self.frame();
        [low.x, low.y, high.x - low.x + 1, high.y - low.y + 1].map(|squares| UNIT * i32::from(squares))
    }
}

/// A whole SVG file. With a fog it is the players' map, which holds only what they have seen.
pub fn map_picture(map: &Map, fog: Option<&Fog>) -> String {
    let drawing = Drawing { map, fog, has_secrets: fog.is_none() };
    let [x, y, width, height] = drawing.view_box();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{x} {y} {width} {height}' width='{}' height='{}' font-family='sans-serif'>\
        <rect x='{x}' y='{y}' width='{width}' height='{height}' fill='#fff'/>{}{}</svg>\n",
        2 * width,
        2 * height,
        drawing.ground("map", true),
        drawing.marks()
    )
}
