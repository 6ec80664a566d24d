//! Reading the JSON of Watabou's One Page Dungeon.

use serde::Deserialize;

use crate::rules::dungeon::{Door, DoorKind, Dungeon, Ground, Level, MOST_SIDE, Map, Note, Square, Stair, Theme};
use crate::rules::encounter::{MOST_ROOMS, Request};
use crate::words::thousands;

/// The largest file. Real ones are under 30,000 bytes.
pub const MOST_MAP_BYTES: usize = 1_000_000;
/// The most rectangles in one.
const MOST_RECTS: usize = 5000;
/// The rock that is left round the map, to dig in.
const MARGIN: i32 = 3;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    title: String,
    #[serde(default)]
    story: String,
    rects: Option<Vec<Rect>>,
    #[serde(default)]
    doors: Vec<Spot>,
    #[serde(default)]
    notes: Vec<FileNote>,
    #[serde(default)]
    columns: Vec<Spot>,
    #[serde(default)]
    water: Vec<Spot>,
}

#[derive(Deserialize)]
struct Rect {
    x: i16,
    y: i16,
    w: u16,
    h: u16,
    #[serde(default)]
    rotunda: bool,
}

#[derive(Deserialize)]
struct Spot {
    x: f64,
    y: f64,
    #[serde(default, rename = "type")]
    kind: u8,
}

#[derive(Deserialize)]
struct FileNote {
    text: String,
    pos: Spot,
}

impl Rect {
    fn is_a_room(&self) -> bool {
        self.w > 1 && self.h > 1
    }

    fn holds(&self, spot: &Spot) -> bool {
        let spans =
            |low: i16, length: u16, place: f64| (f64::from(low)..f64::from(low) + f64::from(length)).contains(&place);
        spans(self.x, self.w, spot.x) && spans(self.y, self.h, spot.y)
    }
}

/// A dungeon of one level, not yet stocked, or what is wrong with the file.
pub fn read_watabou(text: &str) -> Result<(Dungeon, Level), String> {
    if text.len() > MOST_MAP_BYTES {
        return Err(format!("That file is larger than the limit of {} bytes.", thousands(MOST_MAP_BYTES as i64)));
    }
    let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|fault| format!("That is not the JSON of a One Page Dungeon: {fault}."))?;
    let rects = file.rects.as_ref().filter(|rects| !rects.is_empty());
    let rects = rects.ok_or("That JSON has no “rects”, so it is not a One Page Dungeon.")?;
    let mut rooms: Vec<&Rect> = rects.iter().filter(|rect| rect.is_a_room()).collect();
    if rects.len() > MOST_RECTS || rooms.len() > MOST_ROOMS {
        return Err(format!(
            "A map may have at most {MOST_ROOMS} rooms and {} rectangles.",
            thousands(MOST_RECTS as i64)
        ));
    } else if rects.iter().any(|rect| rect.w == 0 || rect.h == 0) {
        return Err("One of that map's rectangles has no width or no height.".into());
    } else if rooms.is_empty() {
        return Err("That map has no rooms, only passages.".into());
    }
    let span = |side: fn(&Rect) -> (i16, u16)| {
        let (low, high) = rects.iter().map(side).fold((i32::MAX, i32::MIN), |(low, high), (start, length)| {
            (low.min(start.into()), high.max(i32::from(start) + i32::from(length)))
        });
        let length = i16::try_from(high - low + 2 * MARGIN).ok().filter(|&length| length <= MOST_SIDE);
        length
            .map(|length| (f64::from(low - MARGIN), length))
            .ok_or(format!("That map is more than {} squares across.", i32::from(MOST_SIDE) - 2 * MARGIN))
    };
    let ((left, width), (top, height)) = (span(|rect| (rect.x, rect.w))?, span(|rect| (rect.y, rect.h))?);
    let square = |x: f64, y: f64| Square { x: (x - left).floor() as i16, y: (y - top).floor() as i16 };

    // The rooms with notes come first, so that they keep their numbers.
    crate::order_by(&mut rooms, |room| {
        file.notes.iter().position(|note| room.holds(&note.pos)).map_or(i64::MAX, |place| place as i64)
    });
    let mut map = Map::new(width, height);
    let passages = rects.iter().filter(|rect| !rect.is_a_room()).map(|rect| (rect, None));
    for (rect, room) in passages.chain(rooms.iter().copied().zip((0..).map(Some))) {
        dig(&mut map, rect, square(rect.x.into(), rect.y.into()), room);
    }
    for (spots, ground) in [(&file.water, Ground::Water), (&file.columns, Ground::Pillar)] {
        for at in spots.iter().map(|spot| square(spot.x, spot.y)) {
            if !map.is_rock(at) {
                map.dig(at, ground, map.room_at(at));
            }
        }
    }
    file.doors.iter().for_each(|door| build(&mut map, square(door.x, door.y), door.kind));
    let mut level = Level::unstocked(map, &Request::default());
    for FileNote { text, pos } in file.notes {
        let at = square(pos.x, pos.y);
        match level.map.room_at(at).map(|room| &mut level.key.rooms[room]) {
            Some(room) => (room.text, room.typed) = (format!("{} {text}", room.text).trim().into(), true),
            None => level.map.notes.push(Note { at, text }),
        }
    }
    let name = if file.title.trim().is_empty() { "An imported dungeon".into() } else { file.title };
    let theme = Theme::suggested_by(&name).into();
    Ok((Dungeon { name, theme, history: file.story, ..Dungeon::default() }, level))
}

fn dig(map: &mut Map, rect: &Rect, low: Square, room: Option<usize>) {
    let (width, height) = (i32::from(rect.w), i32::from(rect.h));
    for at in low.up_to(low.plus(rect.w as i16 - 1, rect.h as i16 - 1)) {
        // From the middle of the rectangle to that of the square, in half squares.
        let (x, y) = (2 * i32::from(at.x - low.x) + 1 - width, 2 * i32::from(at.y - low.y) + 1 - height);
        if !rect.rotunda || x * x + y * y <= width.max(height).pow(2) {
            map.dig(at, if rect.rotunda { Ground::Round } else { Ground::Floor }, room);
        }
    }
}

fn build(map: &mut Map, at: Square, kind: u8) {
    match kind {
        1 => map.hang(Door::new(at, DoorKind::Plain)),
        4 => map.hang(Door::new(at, DoorKind::Portcullis)),
        5 => map.hang(Door::new(at, DoorKind::Stuck)),
        6 => map.hang(Door::new(at, DoorKind::Secret)),
        7 => map.hang(Door::new(at, DoorKind::Locked)),
        3 | 8 => map.build_stair(Stair { at, down: kind == 8 }),
        // An opening, or steps within the level.
        _ => {}
    }
}
