//! A ten-foot square, and the ways from it.

use serde::{Deserialize, Serialize};

use crate::named::named;

/// A square of a map. `y` grows to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
#[expect(missing_docs, reason = "they are coordinates")]
pub struct Square {
    pub x: i16,
    pub y: i16,
}

named! {
    /// A point of the compass.
    Way {
        North = "n", "north";
        East = "e", "east";
        South = "s", "south";
        West = "w", "west";
        NorthEast = "ne", "north-east";
        SouthEast = "se", "south-east";
        SouthWest = "sw", "south-west";
        NorthWest = "nw", "north-west";
    }
}

impl From<[i16; 2]> for Square {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Square> for [i16; 2] {
    fn from(Square { x, y }: Square) -> Self {
        [x, y]
    }
}

impl Square {
    /// The square so far east and south.
    pub fn plus(self, x: i16, y: i16) -> Self {
        Self { x: self.x.saturating_add(x), y: self.y.saturating_add(y) }
    }

    /// The four that share a side with it, from the north, clockwise.
    pub fn sides(self) -> [Self; 4] {
        [self.plus(0, -1), self.plus(1, 0), self.plus(0, 1), self.plus(-1, 0)]
    }

    /// Every square no more than so many across or down from it.
    pub fn around(self, reach: i16) -> impl Iterator<Item = Self> {
        self.plus(-reach, -reach).up_to(self.plus(reach, reach))
    }

    /// The rectangle from it to a corner in the south-east, a row at a time.
    pub fn up_to(self, corner: Self) -> impl Iterator<Item = Self> {
        (self.y..=corner.y).flat_map(move |y| (self.x..=corner.x).map(move |x| Self { x, y }))
    }

    fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    /// The feet to another in the open, with a diagonal as fifteen.
    pub fn feet_to(self, other: Self) -> u32 {
        let (x, y) = self.offset_to(other);
        10 * x.unsigned_abs().max(y.unsigned_abs()) + 5 * x.unsigned_abs().min(y.unsigned_abs())
    }

    /// The bearing of another.
    pub fn way_to(self, other: Self) -> Way {
        let (x, y) = self.offset_to(other);
        match (x > 0, y > 0) {
            (east, _) if x.abs() > 2 * y.abs() => {
                if east {
                    Way::East
                } else {
                    Way::West
                }
            }
            (_, south) if y.abs() >= 2 * x.abs() => {
                if south {
                    Way::South
                } else {
                    Way::North
                }
            }
            (true, false) => Way::NorthEast,
            (true, true) => Way::SouthEast,
            (false, true) => Way::SouthWest,
            (false, false) => Way::NorthWest,
        }
    }

    /// The square as far past another as this is short of it.
    pub fn across(self, other: Self) -> Self {
        other.plus(other.x.saturating_sub(self.x), other.y.saturating_sub(self.y))
    }
}
