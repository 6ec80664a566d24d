//! Finding ways through a map.

use std::collections::VecDeque;

use pathfinding::directed::astar::astar;

use super::{Door, Ground, Map, Square, Way};
use crate::rules::GameTime;
use crate::rules::combat::{IN_A_PASSAGE, IN_THE_OPEN};

/// The feet that a party will go round, sooner than stop at a door or edge past a trap.
const ROUND_A_DOOR: u32 = 600;
const ROUND_A_TRAP: u32 = 30;

/// Where a way out comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// A shut door, or an open one that is not the first on the way to a room.
    Door(Door),
    /// The room at this place in the key, with the first open door on the way.
    Room(usize, Option<Door>),
    /// A wall.
    DeadEnd,
}

/// A way out of the room or passage that the party is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WayOut {
    /// The way that it sets off.
    pub way: Way,
    /// What it comes to.
    pub end: End,
    /// Where that is.
    pub to: Square,
    /// The square before that.
    pub from: Square,
    /// The feet of passage on the way.
    pub feet: u32,
}

/// How every square was first reached from some others.
pub(super) struct Flood {
    /// Each square, the nearest first, with the place in this list of the one before it, and its steps from the start.
    pub reached: Vec<(Square, usize, u32)>,
}

impl Flood {
    /// The squares from the one at a place back to where the flood began.
    pub fn back_from(&self, place: usize) -> impl Iterator<Item = Square> {
        let before = |&place: &usize| Some(self.reached[place].1).filter(|&before| before != place);
        std::iter::successors(Some(place), before).map(|place| self.reached[place].0)
    }

    fn way_out(&self, place: usize, end: End) -> WayOut {
        let path: Vec<Square> = self.back_from(place).collect();
        let way = path[path.len() - 1].way_to(path[path.len() - 2]);
        WayOut { way, end, to: path[0], from: path[1], feet: 10 * (self.reached[place].2 - 1) }
    }
}

impl Map {
    /// Spreads from some squares through whatever is not rock. `goes_on` is asked of each square reached.
    pub(super) fn flood(&self, starts: &[Square], goes_on: &dyn Fn(Square, u32) -> bool) -> Flood {
        let (mut is_reached, mut reached, mut waiting) = (vec![false; self.ground.len()], Vec::new(), VecDeque::new());
        waiting.extend(starts.iter().map(|&at| (at, None, 0)));
        while let Some((at, before, steps)) = waiting.pop_front() {
            let Some(index) = self.index(at).filter(|&index| !is_reached[index] && !self.is_rock(at)) else { continue };
            is_reached[index] = true;
            if steps == 0 || goes_on(at, steps) {
                waiting.extend(at.sides().map(|side| (side, Some(reached.len()), steps + 1)));
            }
            reached.push((at, before.unwrap_or(reached.len()), steps));
        }
        Flood { reached }
    }

    /// The squares of the best way from one square to another, without the first. It goes through a door that will
    /// not simply open only if there is no fair way round, and never through a secret one that has not been found.
    pub fn route(&self, from: Square, to: Square, now: GameTime) -> Option<Vec<Square>> {
        let is_open = |at: Square| !matches!(self.ground(at), Ground::Rock | Ground::Doorway);
        let cost = |at: Square, next: Square| {
            let is_straight = at.x == next.x || at.y == next.y;
            let corners = [at, next, Square { x: at.x, ..next }, Square { y: at.y, ..next }];
            if next == at || self.seems_solid(next) || !is_straight && !corners.into_iter().all(is_open) {
                return None;
            }
            let is_barred = self.door(next).is_some_and(|door| !door.yields(at, now));
            let is_trapped = self.traps.iter().any(|trap| trap.known && trap.at == next);
            Some((next, at.feet_to(next) + u32::from(is_barred) * ROUND_A_DOOR + u32::from(is_trapped) * ROUND_A_TRAP))
        };
        let steps = |&at: &Square| at.around(1).filter_map(move |next| cost(at, next));
        let (squares, _) = astar(&from, steps, |at| at.feet_to(to), |&at| at == to)?;
        Some(squares[1..].to_vec())
    }

    /// Every way on from a square's room or passage, as far as the next room, shut door or dead end.
    pub fn ways_out(&self, party: Square) -> Vec<WayOut> {
        let here = self.room_at(party);
        let starts = here.map_or(vec![party], |room| self.room(room));
        let is_shut = |at| self.door(at).is_some_and(|door| !door.open);
        let flood = self.flood(&starts, &|at, _| self.room_at(at).is_none() && !is_shut(at));
        let mut ways: Vec<WayOut> = Vec::new();
        for (place, &(to, ..)) in flood.reached.iter().enumerate().filter(|(_, reached)| reached.2 > 0) {
            let is_dead_end = || to.sides().iter().filter(|&&side| self.is_rock(side)).count() == 3;
            let end = match (self.room_at(to), self.door(to).filter(|door| !door.open)) {
                (Some(room), _) if ways.iter().any(|way| matches!(way.end, End::Room(known, _) if known == room)) => {
                    continue;
                }
                (Some(room), _) => {
                    let doors = flood.back_from(place).filter_map(|at| self.door(at).copied());
                    End::Room(room, doors.last())
                }
                (_, Some(door)) => End::Door(*door),
                _ if is_dead_end() => End::DeadEnd,
                _ => continue,
            };
            ways.push(flood.way_out(place, end));
        }
        // Every open door can be shut, wherever it leads.
        for (place, door) in flood.reached.iter().enumerate().filter_map(|(place, at)| Some((place, *self.door(at.0)?)))
        {
            let is_listed = ways.iter().any(|way| matches!(way.end, End::Room(_, Some(first)) if first == door));
            ways.extend((door.open && door.at != party && !is_listed).then(|| flood.way_out(place, End::Door(door))));
        }
        crate::order_by(&mut ways, |way| way.way as i64);
        ways
    }

    /// The rooms that can be heard from a square within so many steps, the nearest first, through doors but not
    /// through other rooms. Sound does not go back past `behind`.
    pub fn in_earshot(&self, from: Square, behind: Option<Square>, steps: u32) -> Vec<usize> {
        let here = self.room_at(from);
        let goes_on =
            |at, gone| gone < steps && Some(at) != behind && self.room_at(at).is_none_or(|room| Some(room) == here);
        let mut rooms = Vec::new();
        for (at, ..) in self.flood(&[from], &goes_on).reached.into_iter().filter(|reached| Some(reached.0) != behind) {
            rooms.extend(self.room_at(at).filter(|room| !rooms.contains(room)));
        }
        rooms
    }

    /// How many can fight abreast on a square, facing another.
    pub fn abreast(&self, at: Square, facing: Square) -> u16 {
        let is_here = |other| {
            !matches!(self.ground(other), Ground::Rock | Ground::Doorway) && self.room_at(other) == self.room_at(at)
        };
        let run = |x: i16, y: i16| (1..4).take_while(|&step| is_here(at.plus(step * x, step * y))).count();
        let (across, down) = (1 + run(1, 0) + run(-1, 0), 1 + run(0, 1) + run(0, -1));
        let squares = match self.room_at(at) {
            None => across.min(down),
            Some(_) if (facing.x - at.x).abs() > (facing.y - at.y).abs() => down,
            Some(_) => across,
        };
        (squares as u16 * IN_A_PASSAGE).min(IN_THE_OPEN)
    }
}
