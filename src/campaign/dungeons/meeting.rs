//! Meeting things on a map: how far off they really are, and which way they come.

use super::{DelveEvent, Visit};
use crate::campaign::{MeetingEvent, Play, Refusal};
use crate::rules::dungeon::Square;
use crate::rules::encounter::Encounter;
use crate::words::lower;

impl Visit {
    /// Makes the room's monsters the present encounter. They stand in its middle.
    pub(super) fn meet_tenants(&self, is_known: bool, play: &mut Play) -> Result<(), Refusal> {
        let (room, at) = (self.here().ok_or("The party is not in a room.")?, self.place.at);
        play.enter_room(&self.place.level, room)?;
        let mut met: Encounter = play.copy("")?;
        let middle = self.whereabouts(&met);
        met.distance = at.feet_to(middle).div_ceil(10).clamp(1, 255) as u8;
        met.abreast = self.map.abreast(at, self.behind().map_or(middle, |behind| behind.across(at)));
        // A light gives the party away unless it comes through a door.
        let is_given_away = play.has_light() && self.behind().is_none_or(|behind| self.map.door(behind).is_none());
        let is_alerted = self.key.rooms[room].setting.alerted;
        met.groups.iter_mut().for_each(|group| group.asleep &= !is_alerted);
        let is_asleep = met.groups.iter().all(|group| group.asleep);
        met.roll_surprise([is_known, !is_asleep && (is_known || is_alerted || is_given_away)], &mut play.dice);
        play.confide(MeetingEvent::met(&met));
        play.put("", met);
        Ok(())
    }

    /// Where the present encounter's creatures stand, if they have come up to the party.
    pub fn wanderers(&self, met: &Encounter) -> Option<Square> {
        self.place.wanderers.as_ref().filter(|(id, _)| *id == met.id).map(|(_, at)| *at)
    }

    /// Where they stand in any case.
    pub(super) fn whereabouts(&self, met: &Encounter) -> Square {
        let middle = || self.map.middle(&self.map.room(self.here()?));
        self.wanderers(met).or_else(middle).unwrap_or(self.place.at)
    }
}

impl Play<'_> {
    /// Has wanderers come by a real way, from as far off as their dice say or as that way allows.
    pub(in crate::campaign) fn bring_by_the_map(&mut self, met: &mut Encounter) -> Option<DelveEvent> {
        let mut visit = self.visit().filter(|_| !met.groups.is_empty())?;
        let (at, now) = (visit.place.at, self.time);
        let path = visit.map.approach(at, met.distance.into(), now, &mut |ways| self.dice().index(ways));
        let (&theirs, &beside) = (path.first()?, path.iter().rev().nth(1)?);
        // Their way is named for where it comes into the room, or along the passage.
        let here = visit.here();
        let seen_at = path.iter().rev().find(|&&square| visit.map.room_at(square) != here).unwrap_or(&theirs);
        met.distance = (path.len() - 1) as u8;
        met.abreast = visit.map.abreast(at, beside);
        met.behind = here.is_none()
            && visit.behind().is_some_and(|behind| behind.feet_to(beside) <= 10 && behind.across(at) != beside);
        let way = at.way_to(if here.is_some() { *seen_at } else { beside });
        for &square in &path {
            if visit.map.door(square).is_some_and(|door| door.slips) {
                visit.map_mut().door_mut(square).into_iter().for_each(|door| door.settle());
            }
        }
        visit.place.wanderers = Some((met.id.clone(), theirs));
        visit.store(self);
        Some(DelveEvent::CameFrom { way, is_behind: met.behind })
    }

    /// Keeps the map true to an encounter that the referee has corrected: its room has the same creatures, and
    /// wanderers stand at their new distance.
    pub(in crate::campaign) fn correct_the_map(&mut self, before: &Encounter, met: &mut Encounter) {
        let Some(visit) = self.visit().filter(|_| !met.id.is_empty()) else { return };
        if visit.wanderers(before).is_some() && met.distance != before.distance {
            self.bring_by_the_map(met);
        }
        self.change_rooms(&met.id, &|room| room.contents = Some(met.clone()));
    }

    /// Objects to going on, resting or helping oneself while hostile monsters are at hand on a map.
    pub(in crate::campaign) fn forbid_ignoring_foes(&self) -> Result<(), Refusal> {
        let (Some(visit), present) = (self.visit(), self.encounter()) else { return Ok(()) };
        let is_present = |met: &Encounter| present.as_ref().is_some_and(|present| present.id == met.id);
        // Those who have not been met have no id, and are met on entering.
        let tenants =
            visit.here().and_then(|room| visit.tenants(room)).filter(|met| !met.id.is_empty() && !is_present(met));
        let foes = present
            .as_deref()
            .filter(|met| !met.surprised[1])
            .into_iter()
            .chain(tenants)
            .find(|met| met.bars_the_way());
        self.forbid(foes.map(|met| format!("First deal with {}: fight, parley or flee.", lower(&met.title))))
    }
}
