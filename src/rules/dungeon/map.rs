//! The geometry of one level.

use serde::{Deserialize, Serialize};

use super::{Door, Square, Trap};
use crate::Named;
use crate::named::named;
use crate::packed::{pack, unpack};

/// The most squares along a side of a map.
pub const MOST_SIDE: i16 = 250;

named! {
    /// What a square is. Saves hold its place in this list.
    Ground {
        Rock = "rock", "rock";
        Floor = "floor", "floor";
        Cave = "cave", "cave";
        // The floor of a room whose corners are drawn cut off.
        Round = "round", "floor";
        Water = "water", "water";
        Pillar = "pillar", "pillar";
        Doorway = "doorway", "doorway";
    }
}

/// A stair, which meets another on the same square of the next level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stair {
    /// Where.
    pub at: Square,
    /// Whether it goes down.
    pub down: bool,
}

/// What the referee knows of a square outside the rooms, such as a dead end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Where.
    pub at: Square,
    /// What.
    pub text: String,
}

/// A level's squares. A room is known by its place in the level's key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedMap", into = "SavedMap")]
pub struct Map {
    pub(super) width: i16,
    pub(super) height: i16,
    pub(super) ground: Vec<Ground>,
    /// The number of each square's room, or zero.
    pub(super) numbers: Vec<u8>,
    /// One for each doorway.
    pub(super) doors: Vec<Door>,
    /// Its stairs.
    pub stairs: Vec<Stair>,
    /// The traps in its floor.
    pub traps: Vec<Trap>,
    /// Its notes.
    pub notes: Vec<Note>,
}

impl Map {
    /// Solid rock.
    pub fn new(width: i16, height: i16) -> Self {
        let area = width as usize * height as usize;
        Self { width, height, ground: vec![Ground::Rock; area], numbers: vec![0; area], ..Self::default() }
    }

    /// Its width and height.
    pub fn size(&self) -> (i16, i16) {
        (self.width, self.height)
    }

    pub(super) fn index(&self, Square { x, y }: Square) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| y as usize * self.width as usize + x as usize)
    }

    /// Every square that is not rock, a row at a time.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let all = Square::default().up_to(Square { x: self.width - 1, y: self.height - 1 });
        all.zip(&self.ground).filter(|(_, ground)| **ground != Ground::Rock).map(|(square, _)| square)
    }

    /// What a square is. Beyond the edge all is rock.
    pub fn ground(&self, at: Square) -> Ground {
        self.index(at).map_or(Ground::Rock, |index| self.ground[index])
    }

    /// Whether a square is solid.
    pub fn is_rock(&self, at: Square) -> bool {
        self.ground(at) == Ground::Rock
    }

    /// The room that a square is in.
    pub fn room_at(&self, at: Square) -> Option<usize> {
        usize::from(self.numbers[self.index(at)?]).checked_sub(1)
    }

    /// Sets a square's ground and room, and takes away any door in it.
    pub fn dig(&mut self, at: Square, ground: Ground, room: Option<usize>) {
        let Some(index) = self.index(at) else { return };
        if self.ground[index] == Ground::Doorway {
            self.doors.retain(|door| door.at != at);
        }
        (self.ground[index], self.numbers[index]) = (ground, room.map_or(0, |room| room as u8 + 1));
    }

    /// Makes a doorway for a door.
    pub fn hang(&mut self, door: Door) {
        self.dig(door.at, Ground::Doorway, None);
        self.doors.extend(self.index(door.at).map(|_| door));
    }

    /// Its doors.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The same, to open and shut.
    pub fn doors_mut(&mut self) -> &mut [Door] {
        &mut self.doors
    }

    /// The door in a square.
    pub fn door(&self, at: Square) -> Option<&Door> {
        (self.ground(at) == Ground::Doorway).then(|| self.doors.iter().find(|door| door.at == at))?
    }

    /// The same, to open or shut.
    pub fn door_mut(&mut self, at: Square) -> Option<&mut Door> {
        self.doors.iter_mut().find(|door| door.at == at)
    }

    /// Whether a door in this square would lie east to west, and so be passed going north or south.
    pub fn lies_across(&self, at: Square) -> bool {
        let [north, east, south, west] =
            at.sides().map(|side| u8::from(!self.is_rock(side) && self.door(side).is_none()));
        north + south > east + west
    }

    /// The stair in a square.
    pub fn stair(&self, at: Square) -> Option<Stair> {
        self.stairs.iter().copied().find(|stair| stair.at == at)
    }

    /// Where a party comes in: the first stair up, or else any floor.
    pub fn entrance(&self) -> Option<Square> {
        let stair = self.stairs.iter().find(|stair| !stair.down).map(|stair| stair.at);
        stair.or_else(|| self.squares().find(|&at| self.door(at).is_none()))
    }

    /// The highest number of a room.
    pub fn room_count(&self) -> usize {
        self.numbers.iter().copied().max().unwrap_or(0).into()
    }

    /// The squares of each room.
    pub fn rooms(&self) -> Vec<Vec<Square>> {
        let mut rooms = vec![Vec::new(); self.room_count()];
        self.squares().for_each(|at| self.room_at(at).into_iter().for_each(|room| rooms[room].push(at)));
        rooms
    }

    /// The squares of one.
    pub fn room(&self, room: usize) -> Vec<Square> {
        self.squares().filter(|&at| self.room_at(at) == Some(room)).collect()
    }

    /// The north-west and south-east corners of some squares.
    pub fn corners(squares: &[Square]) -> Option<(Square, Square)> {
        let widen = |(low, high): (Square, Square), at: &Square| {
            (Square { x: low.x.min(at.x), y: low.y.min(at.y) }, Square { x: high.x.max(at.x), y: high.y.max(at.y) })
        };
        squares.first().map(|&first| squares.iter().fold((first, first), widen))
    }

    /// The one of some squares that is nearest their middle, and is not a stair if that can be helped.
    pub fn middle(&self, squares: &[Square]) -> Option<Square> {
        let (low, high) = Self::corners(squares)?;
        let middle = Square { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
        squares.iter().copied().min_by_key(|&at| at.feet_to(middle) + if self.stair(at).is_some() { 100 } else { 0 })
    }

    /// A row of characters for each row of squares: `#` rock, `.` floor, `+` door, `S` secret door, `<` up, `>` down.
    pub fn rows(&self) -> Vec<String> {
        let letter = |at: Square| match (self.door(at), self.stair(at)) {
            (Some(door), _) => {
                if door.kind == super::DoorKind::Secret {
                    'S'
                } else {
                    '+'
                }
            }
            (_, Some(stair)) => {
                if stair.down {
                    '>'
                } else {
                    '<'
                }
            }
            _ => {
                if self.is_rock(at) {
                    '#'
                } else {
                    '.'
                }
            }
        };
        (0..self.height).map(|y| (0..self.width).map(|x| letter(Square { x, y })).collect()).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMap {
    width: i16,
    height: i16,
    /// A byte of ground for each square, a byte of room for each, and then the features in JSON.
    packed: String,
}

impl From<Map> for SavedMap {
    fn from(Map { width, height, ground, numbers, doors, stairs, traps, notes }: Map) -> Self {
        let mut bytes: Vec<u8> = ground.iter().map(|ground| ground.index() as u8).chain(numbers).collect();
        bytes.extend(serde_json::to_vec(&(doors, stairs, traps, notes)).unwrap_or_default());
        Self { width, height, packed: pack(&bytes) }
    }
}

impl TryFrom<SavedMap> for Map {
    type Error = &'static str;

    fn try_from(SavedMap { width, height, packed }: SavedMap) -> Result<Self, Self::Error> {
        const UNSOUND: &str = "its squares make no sense";
        let bytes = unpack(&packed)?;
        let fits = [width, height].iter().all(|side| (1..=MOST_SIDE).contains(side));
        let area =
            fits.then(|| width as usize * height as usize).filter(|area| bytes.len() > 2 * area).ok_or(UNSOUND)?;
        let ground = bytes[..area].iter().map(|&byte| Ground::ALL.get(usize::from(byte)).copied().ok_or(UNSOUND));
        let (ground, numbers) = (ground.collect::<Result<_, _>>()?, bytes[area..2 * area].to_vec());
        let (doors, stairs, traps, notes) =
            serde_json::from_str(str::from_utf8(&bytes[2 * area..]).or(Err(UNSOUND))?).or(Err(UNSOUND))?;
        Ok(Self { width, height, ground, numbers, doors, stairs, traps, notes })
    }
}
