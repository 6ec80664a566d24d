//! Running from monsters through a map.

use super::{DelveEvent, Visit};
use crate::campaign::{Play, Refusal};
use crate::rules::dungeon::{Run, Square};
use crate::rules::encounter::{Encounter, Reaction};

impl Visit {
    /// Whether a fleeing party would set foot on a square: it has seen it, and knows of no enemy there.
    fn dares(&self, at: Square) -> bool {
        let is_safe = |room: usize| {
            let is_visited = self.key.rooms.get(room).is_some_and(|room| room.setting.visited);
            is_visited && self.tenants(room).is_none_or(|met| met.reaction == Some(Reaction::Friendly))
        };
        let is_known = self.fog.shows(&self.map, at) || self.place.trail.contains(&at);
        is_known && self.map.room_at(at).is_none_or(|room| Some(room) == self.here() || is_safe(room))
    }
}

impl Play<'_> {
    /// Has the party run one move away from the present encounter, which may keep up with it.
    pub(in crate::campaign) fn run_from(&mut self, met: &mut Encounter, is_followed: bool) -> Result<(), Refusal> {
        let Some(mut visit) = self.visit() else { return Ok(()) };
        let (from, foes, steps) = (visit.place.at, visit.whereabouts(met), self.party_move().max(1) as u32);
        let run = Run { from, foes, trail: &visit.place.trail, steps, dares: &|at| visit.dares(at) };
        let path = visit.map.flight(&run, self.time);
        let Some(&end) = path.last() else { return self.forbid(Some("The party has nowhere to run.".into())) };
        for &at in &path {
            if visit.map.door(at).is_some_and(|door| !door.open) {
                visit.map_mut().door_mut(at).into_iter().for_each(|door| door.swing());
            }
        }
        let trail = &mut visit.place.trail;
        trail.truncate(trail.iter().position(|&at| at == end).unwrap_or(0));
        visit.place.at = end;
        self.report(DelveEvent::RanBack { feet: 10 * (path.len() as u32 - 1) });
        let theirs = path[path.len().saturating_sub(1 + usize::from(met.distance))];
        met.abreast = visit.map.abreast(end, theirs);
        visit.look(self.has_light());
        let is_cornered = visit.here().is_some_and(|room| visit.map.room_at(foes) == Some(room)) || end == from;
        if visit.map.stair(end).is_some() && is_cornered && !visit.climb(self)? {
            return Ok(());
        }
        let theirs = if is_cornered { visit.place.at } else { theirs };
        visit.place.wanderers = is_followed.then(|| (met.id.clone(), theirs));
        visit.store(self);
        if is_followed {
            self.leave_the_hoard(met);
        }
        Ok(())
    }

    /// Monsters who leave their room to give chase leave their treasure in it.
    fn leave_the_hoard(&mut self, met: &mut Encounter) {
        if self.rooms_holding(&met.id) > 0 && !met.hoard.is_empty() {
            let hoard = std::mem::take(&mut met.hoard);
            self.change_rooms(&met.id, &|room| room.setting.chest.get_or_insert_default().hoard.extend(hoard.clone()));
            self.change_copies(&met.id, &Encounter::lose_hoard);
            met.hoard_taken = true;
        }
    }
}
