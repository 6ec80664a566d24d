//! Changing a map by hand.

use serde::{Deserialize, Serialize};

use super::{Door, DoorKind, Ground, Level, Map, Square, Stair, Trap, TrapKind};
use crate::rules::encounter::{MOST_ROOMS, Room};

/// What a stroke on a map does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Brush {
    /// Digs, floods or fills squares. Those of a room stay in it.
    Ground(Ground),
    /// Makes them a new room.
    NewRoom,
    /// Adds them to the room at this place.
    Room(usize),
    /// Digs them as part of no room, and clears them of doors, stairs and traps.
    Passage,
    /// Hangs a door. On a barred or one-way door, it turns that round.
    Door(DoorKind),
    /// Builds a stair.
    Stair {
        /// Whether it goes down.
        down: bool,
    },
    /// Sets a trap.
    Trap(TrapKind),
}

impl Map {
    fn clear(&mut self, at: Square) {
        self.stairs.retain(|stair| stair.at != at);
        self.traps.retain(|trap| trap.at != at);
    }

    fn make_floor(&mut self, at: Square) {
        if !self.is_a_landing(at) {
            self.dig(at, Ground::Floor, None);
        }
    }

    /// Builds a stair, in place of whatever was there.
    pub fn build_stair(&mut self, stair: Stair) {
        self.clear(stair.at);
        self.make_floor(stair.at);
        self.stairs.extend(self.index(stair.at).map(|_| stair));
    }
}

impl Level {
    /// Paints the squares that are on the map, or says why it cannot.
    pub fn paint(&mut self, squares: &[Square], mut brush: Brush) -> Result<(), String> {
        let Self { key, map } = self;
        let squares: Vec<Square> = squares.iter().copied().filter(|&at| map.index(at).is_some()).collect();
        match brush {
            _ if squares.is_empty() => return Err("That is off the edge of the map.".into()),
            Brush::NewRoom if key.rooms.len() >= MOST_ROOMS => {
                return Err(format!("A level holds at most {MOST_ROOMS} rooms."));
            }
            Brush::NewRoom => {
                brush = Brush::Room(key.rooms.len());
                key.rooms.push(Room::blank());
            }
            Brush::Room(room) if room >= key.rooms.len() => return Err("That room is no longer in the key.".into()),
            _ => {}
        }
        for at in squares {
            match brush {
                Brush::Ground(Ground::Rock) | Brush::Passage => {
                    map.clear(at);
                    map.dig(at, if brush == Brush::Passage { Ground::Floor } else { Ground::Rock }, None);
                }
                Brush::Ground(Ground::Doorway) => map.hang(Door::new(at, DoorKind::Plain)),
                Brush::Ground(ground) => map.dig(at, ground, map.room_at(at)),
                Brush::NewRoom => {}
                Brush::Room(room) => {
                    map.make_floor(at);
                    map.dig(at, map.ground(at), Some(room));
                }
                Brush::Door(kind) => {
                    let old = map.door(at).filter(|old| old.kind == kind).copied();
                    map.clear(at);
                    map.hang(old.map_or(Door::new(at, kind), |old| Door {
                        reversed: !old.reversed,
                        open: false,
                        ..old
                    }));
                }
                Brush::Stair { down } => map.build_stair(Stair { at, down }),
                Brush::Trap(kind) => {
                    map.clear(at);
                    map.make_floor(at);
                    map.traps.push(Trap { at, kind, known: false });
                }
            }
        }
        self.tidy();
        Ok(())
    }

    /// Forgets each blank room that has been painted out, and leaves no door's key in a room that is not on the map.
    fn tidy(&mut self) {
        let mut squares = self.map.rooms();
        squares.resize(self.key.rooms.len(), Vec::new());
        for room in (0..squares.len()).rev().filter(|&room| squares[room].is_empty()) {
            self.rehide_keys(room);
            if self.key.rooms[room] == Room::blank() {
                self.remove_room(room);
            }
        }
    }

    /// Moves a room's keys to the first other room on the map. With none, their locks have no key.
    fn rehide_keys(&mut self, room: usize) {
        let keys = std::mem::take(&mut self.key.rooms[room].setting.keys);
        let other = self.map.squares().filter_map(|at| self.map.room_at(at)).filter(|&other| other != room).min();
        match other.and_then(|other| self.key.rooms.get_mut(other)).filter(|_| !keys.is_empty()) {
            Some(Room { setting, .. }) => {
                (setting.keys, setting.searched) = ([&setting.keys[..], &keys].concat(), false)
            }
            None => {
                self.map.doors_mut().iter_mut().filter(|door| keys.contains(&door.key)).for_each(|door| door.key = 0)
            }
        }
    }

    /// Gives every room the place that `moved` says, on the map and in clues. One with no place is forgotten.
    fn move_rooms(&mut self, moved: &dyn Fn(usize) -> Option<usize>) {
        for number in self.map.numbers.iter_mut().filter(|number| **number > 0) {
            *number = moved(usize::from(*number) - 1).map_or(0, |room| room as u8 + 1);
        }
        for clue in self.key.rooms.iter_mut().map(|room| &mut room.setting.clue) {
            *clue = clue.take().and_then(|clue| Some(super::Clue { room: moved(clue.room)?, ..clue }));
        }
    }

    /// Has two rooms change numbers.
    pub fn renumber(&mut self, one: usize, other: usize) {
        self.key.rooms.swap(one, other);
        self.move_rooms(&|room| {
            Some(if room == one {
                other
            } else if room == other {
                one
            } else {
                room
            })
        });
    }

    /// Takes a room out of the key, and leaves its squares as passage. Later rooms move up.
    pub fn remove_room(&mut self, gone: usize) {
        self.rehide_keys(gone);
        self.key.rooms.remove(gone);
        self.move_rooms(&|room| (room != gone).then(|| room - usize::from(room > gone)));
    }
}
