//! How monsters come upon a party, and how it runs from them.

use super::{Door, End, Map, Square, WayOut};
use crate::rules::GameTime;

/// The most steps that wanderers are looked for from, in a room so large that its ways in are farther than their dice.
const FARTHEST: u32 = 40;
/// How many steps' distance from the foes it is worth to a fleeing party to keep to the way that it came.
const FAMILIAR: u32 = 3;

impl Door {
    /// Whether it stops monsters, who open any door but a secret one, a held one or one with a sound spike.
    fn keeps_out(&self, now: GameTime) -> bool {
        self.is_hidden() || !self.open && self.spiked && !self.slips || self.is_held(now)
    }
}

/// A party's flight.
pub struct Run<'a> {
    /// Where it stands.
    pub from: Square,
    /// Where its foes do.
    pub foes: Square,
    /// The squares by which it came.
    pub trail: &'a [Square],
    /// How many squares it can run.
    pub steps: u32,
    /// Whether it would set foot on a square.
    pub dares: &'a dyn Fn(Square) -> bool,
}

impl Map {
    /// The way by which wanderers come to a square from about so many steps off, from where they are to it. Into a
    /// room they come by a way in or a stair. `pick` chooses among so many ways.
    pub fn approach(
        &self,
        party: Square,
        steps: u32,
        now: GameTime,
        pick: &mut dyn FnMut(usize) -> usize,
    ) -> Vec<Square> {
        let (here, is_barred) = (self.room_at(party), |at| self.door(at).is_some_and(|door| door.keeps_out(now)));
        let flood = self.flood(&[party], &|at, gone| gone < FARTHEST && !is_barred(at));
        let is_outside = |at| here.is_none() || self.room_at(at) != here || self.stair(at).is_some();
        let entries = || {
            let all = flood.reached.iter().enumerate().skip(1);
            all.filter(|(_, reached)| is_outside(reached.0) && !is_barred(reached.0)).map(|(place, at)| (place, at.2))
        };
        let distance = entries().rfind(|entry| entry.1 <= steps).or(entries().next()).map(|entry| entry.1);
        let places: Vec<usize> = entries().filter(|entry| Some(entry.1) == distance).map(|entry| entry.0).collect();
        places.get(pick(places.len())).map_or(Vec::new(), |&place| flood.back_from(place).collect())
    }

    /// Whether a square's room or passage is sealed against wanderers by spikes, spells and secret doors.
    pub fn is_sealed(&self, party: Square, now: GameTime) -> bool {
        let seals = |way: &WayOut| match way.end {
            // What lies past an open door has a way of its own.
            End::Door(door) => door.open || door.keeps_out(now),
            End::Room(..) => false,
            End::DeadEnd => true,
        };
        let has_a_stair = self.stairs.iter().any(|stair| self.room_at(stair.at) == self.room_at(party));
        let ways = self.ways_out(party);
        !has_a_stair && !ways.is_empty() && ways.iter().all(seals)
    }

    /// The squares of a flight, from where it begins. It never goes nearer to the foes, and ends as far from them as
    /// it can, or on a stair if it cannot otherwise get clear of them.
    pub fn flight(&self, Run { from, foes, trail, steps, dares }: &Run, now: GameTime) -> Vec<Square> {
        let spread = self.flood(&[*foes], &|_, gone| gone < FARTHEST + steps);
        let away = |at| spread.reached.iter().find(|reached| reached.0 == at).map_or(u32::MAX / 2, |reached| reached.2);
        let (lead, is_passable) = (away(*from).min(2), |at: Square| {
            let side = at.sides().into_iter().filter(|&side| !self.is_rock(side)).min_by_key(|&side| away(side));
            dares(at) && self.door(at).is_none_or(|door| side.is_some_and(|side| door.yields(side, now)))
        });
        let is_open = |at| at == *from || is_passable(at) && away(at) >= lead.max(1);
        let flood = self.flood(&[*from], &|at, gone| gone < *steps && is_open(at));
        let ends = || flood.reached.iter().enumerate().filter(|(_, end)| is_open(end.0) && self.is_a_landing(end.0));
        let best = ends().max_by_key(|(_, end)| away(end.0) + FAMILIAR * u32::from(trail.contains(&end.0)));
        let is_clear =
            |at| away(at) > away(*from) && self.room_at(at).is_none_or(|room| self.room_at(*foes) != Some(room));
        let end =
            best.filter(|(_, end)| is_clear(end.0)).or_else(|| ends().find(|(_, end)| self.stair(end.0).is_some()));
        let mut path: Vec<Square> = end.map_or(Vec::new(), |(place, _)| flood.back_from(place).collect());
        path.reverse();
        path
    }
}
