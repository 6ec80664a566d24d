//! Universal VTT, which gives a virtual table a picture with its walls and doors.
//!
//! The format has no secret door, so one that has not been found is a wall.

use std::f64::consts::FRAC_PI_2;

use serde_json::{Value, json};

use super::drawing::{FLOOR, INK, RULE, WATER};
use super::{Drawing, UNIT, outline};
use crate::rules::dungeon::Map;

/// The most pixels along a side of the picture, which a tablet's canvas can hold.
const MOST_PIXELS: i32 = 4000;

/// What to paint for a level's picture.
pub struct Plate {
    /// Its width and height, in pixels.
    pub size: (i32, i32),
    /// The pixels to each unit of the paths.
    pub scale: f64,
    /// Each SVG path with its colour, and the width of its line or else zero to fill it.
    pub paths: Vec<(String, &'static str, f64)>,
}

fn pixels_a_square(map: &Map) -> i32 {
    (MOST_PIXELS / i32::from(map.size().0.max(map.size().1))).min(70)
}

impl Plate {
    /// The picture of a level.
    pub fn of(map: &Map) -> Self {
        let (drawing, pixels) = (Drawing { map, fog: None, has_secrets: false }, pixels_a_square(map));
        let ((floor, walls), (width, height)) =
            (drawing.outlines(), (i32::from(map.size().0), i32::from(map.size().1)));
        let rock = format!("M0 0h{}v{}H0z", UNIT * width, UNIT * height);
        let inner = map.squares().filter(|&at| drawing.shows(at));
        let grid =
            inner.map(|at| format!("M{} {}v10m0-10h10", UNIT * i32::from(at.x), UNIT * i32::from(at.y))).collect();
        let paths = vec![
            (rock, "#3b2a1a", 0.0),
            (floor, FLOOR, 0.0),
            (grid, RULE, 0.3),
            (drawing.pools(), WATER, 0.0),
            (drawing.pillars(), INK, 0.0),
            (drawing.stairs(), INK, 0.9),
            (outline::path(&walls), INK, 1.5),
        ];
        Self { size: (width * pixels, height * pixels), scale: f64::from(pixels) / f64::from(UNIT), paths }
    }
}

/// A level's file, given its [`Plate`] as a PNG in base 64.
pub fn universal_vtt(map: &Map, image: &str) -> String {
    let point = |x: f64, y: f64| json!({ "x": x, "y": y });
    let wall =
        |line: &Vec<(i32, i32)>| line.iter().map(|&(x, y)| point(f64::from(x) / 10.0, f64::from(y) / 10.0)).collect();
    let walls: Vec<Vec<Value>> = Drawing { map, fog: None, has_secrets: false }.outlines().1.iter().map(wall).collect();
    let portals = map.doors().iter().filter(|door| !door.is_hidden()).map(|door| {
        let (x, y) = (f64::from(door.at.x) + 0.5, f64::from(door.at.y) + 0.5);
        let (across, down, rotation) = if map.lies_across(door.at) { (0.5, 0.0, 0.0) } else { (0.0, 0.5, FRAC_PI_2) };
        // Foundry takes a portal that is not closed for a window.
        json!({
            "position": point(x, y),
            "bounds": [point(x - across, y - down), point(x + across, y + down)],
            "rotation": rotation,
            "closed": true,
            "freestanding": false,
        })
    });
    json!({
        "format": 0.3,
        "resolution": {
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": map.size().0, "y": map.size().1 },
            "pixels_per_grid": pixels_a_square(map),
        },
        "line_of_sight": walls,
        "objects_line_of_sight": [],
        "portals": portals.collect::<Vec<_>>(),
        "lights": [],
        "environment": { "baked_lighting": false, "ambient_light": "ffffffff" },
        "image": image,
    })
    .to_string()
}
