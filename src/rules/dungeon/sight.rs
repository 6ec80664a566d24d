//! What the party has seen of a level.

use serde::{Deserialize, Serialize};

use super::{Ground, Map, Square};
use crate::packed::{pack, unpack};

/// How far a light shows the walls, in squares. The books give no figure.
const IN_LIGHT: i16 = 6;

/// Which of a map's squares have been seen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fog(Vec<u8>);

impl TryFrom<String> for Fog {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        unpack(&text).map(Self)
    }
}

impl From<Fog> for String {
    fn from(Fog(bits): Fog) -> Self {
        pack(&bits)
    }
}

impl Fog {
    /// Whether a square has been seen.
    pub fn shows(&self, map: &Map, at: Square) -> bool {
        map.index(at).is_some_and(|index| self.0.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1))
    }

    /// Reveals or hides a square.
    pub fn set(&mut self, map: &Map, at: Square, is_seen: bool) {
        let Some(index) = map.index(at) else { return };
        self.0.resize(self.0.len().max(map.ground.len().div_ceil(8)), 0);
        self.0[index / 8] = self.0[index / 8] & !(1 << (index % 8)) | u8::from(is_seen) << (index % 8);
    }

    /// Reveals what is seen from a square: as far as the light carries, or in the dark what can be touched.
    pub fn look(&mut self, map: &Map, from: Square, is_lit: bool) {
        let reach = if is_lit { IN_LIGHT } else { 1 };
        for at in from.around(reach).filter(|&at| from.feet_to(at) <= 10 * reach as u32 + 5) {
            if !self.shows(map, at) && !map.seems_solid(at) && (map.is_in_line(from, at) || map.is_in_line(at, from)) {
                self.set(map, at, true);
            }
        }
    }
}

impl Map {
    /// Whether a square is rock, or a secret door that passes for it.
    pub fn seems_solid(&self, at: Square) -> bool {
        self.is_rock(at) || self.door(at).is_some_and(|door| door.is_hidden())
    }

    fn is_clear(&self, at: Square) -> bool {
        match self.ground(at) {
            Ground::Rock => false,
            Ground::Doorway => self.door(at).is_none_or(|door| door.is_clear()),
            _ => true,
        }
    }

    /// Whether nothing stands between two squares.
    pub fn is_in_line(&self, from: Square, to: Square) -> bool {
        let (x, y) = (to.x - from.x, to.y - from.y);
        let steps = x.abs().max(y.abs());
        let part = |whole: i16, step: i16| {
            (2 * i32::from(whole) * i32::from(step) + i32::from(steps)).div_euclid(2 * i32::from(steps)) as i16
        };
        let mut last = from;
        (1..=steps).all(|step| {
            let at = from.plus(part(x, step), part(y, step));
            // Light does not slip between two rocks that touch at a corner.
            let is_straight = at.x == last.x || at.y == last.y;
            let has_a_gap =
                is_straight || self.is_clear(Square { x: at.x, ..last }) || self.is_clear(Square { y: at.y, ..last });
            last = at;
            has_a_gap && (step == steps || self.is_clear(at))
        })
    }
}
