//! What a room remembers of its monsters.

use std::rc::Rc;

use super::Place;
use crate::campaign::{Campaign, Kept, Play};
use crate::rules::combat::{Condition, Fight, Figure};
use crate::rules::dungeon::{Map, Square, Trace};
use crate::rules::encounter::{Encounter, Key, Reaction, Room, Stake};
use crate::rules::expedition::{Cache, Expedition, is_unburnt};

impl Campaign {
    /// The party's level and square, if it is on a map.
    pub(in crate::campaign) fn spot(&self) -> Option<(String, Square)> {
        self.get::<Place>("").map(|place| (place.level.clone(), place.at))
    }

    /// Whether the party is where a cache lies: in its room, or with no map at its site.
    pub fn is_at(&self, cache: &Cache) -> bool {
        let Some((level, at, map)) =
            cache.spot.as_ref().and_then(|(level, at)| Some((level, *at, self.get::<Map>(level)?)))
        else {
            return cache.site == self.the::<Expedition>().site;
        };
        let party = self.the::<Place>();
        let is_beside = map.room_at(at).map_or(at.feet_to(party.at) <= 15, |room| map.room_at(party.at) == Some(room));
        party.level == *level && is_beside
    }

    /// Where a cache lies, in words.
    pub fn whereabouts(&self, cache: &Cache) -> String {
        let room = cache.spot.as_ref().and_then(|(level, at)| self.get::<Map>(level)?.room_at(*at));
        room.map_or(cache.site.to_string(), |room| format!("{}, room {}", cache.site, room + 1))
    }
}

impl Play<'_> {
    /// Changes each room that holds the encounter with this id, and clears any that is then bare.
    pub(in crate::campaign) fn change_rooms(&mut self, id: &str, change: &dyn Fn(&mut Room)) {
        for mut key in self.mentioning::<Key>(id).into_iter().map(Rc::unwrap_or_clone) {
            let is_mapped = !key.dungeon.is_empty();
            for room in key.rooms.iter_mut().filter(|room| room.contents.as_ref().is_some_and(|met| met.id == id)) {
                change(room);
                room.contents.take_if(|met| is_mapped && met.is_bare());
            }
            self.put(&key.id.clone(), key);
        }
    }

    /// Leaves in their room, or with their hoard, those who are still there after a fight, as hurt as they are.
    pub(in crate::campaign) fn remember_the_fight(&mut self, fight: &Fight, stake: &Stake, won: bool) {
        let has_fled = |figure: &Figure| !figure.is_lost() && figure.conditions.has(Condition::Fled);
        let stays = |figure: &Figure| !figure.is_lost() && !has_fled(figure) && (!won || is_unburnt(fight, figure));
        let (mut groups, mut traces) = (Vec::new(), Vec::new());
        let is_elsewhere = self.the::<Place>().wanderers.as_ref().is_some_and(|(id, _)| *id == stake.encounter);
        let slain_there: fn(String) -> Trace = if is_elsewhere { Trace::GaveChase } else { Trace::Slain };
        for troop in stake.troops[0]..stake.troops[1] {
            let Some(group) = fight.group(troop, &stays, self.options) else { continue };
            let count = |is: &dyn Fn(&Figure) -> bool| {
                fight.state.figures.iter().filter(|figure| figure.troop == troop && is(figure)).count()
            };
            let (slain, fled) = (count(&Figure::is_lost), count(&has_fled));
            let overcome = count(&|_| true) - slain - fled - group.hit_points.len();
            let fates = [(slain, slain_there), (overcome, Trace::Overcome), (fled, Trace::Fled)];
            traces.extend(
                fates.into_iter().filter(|fate| fate.0 > 0).map(|(count, trace)| trace(group.monster.counted(count))),
            );
            groups.extend((!group.hit_points.is_empty()).then_some(group));
        }
        if stake.troops[0] == stake.troops[1] {
            return;
        }
        let reduce = |met: &mut Encounter| met.reduce_to(groups.clone(), Some(Reaction::Hostile));
        self.change_rooms(&stake.encounter, &|room| {
            room.setting.past.extend(traces.iter().cloned());
            room.setting.past.extend((won && !stake.hoard.is_empty()).then_some(Trace::Looted));
            room.contents.iter_mut().for_each(reduce);
        });
        // A copy that the referee kept is theirs to use again, and stays as it was.
        for mut left in
            self.kept_copies(&stake.encounter).into_iter().filter(|kept| kept.is_left).map(Rc::unwrap_or_clone)
        {
            reduce(&mut left.encounter);
            if left.encounter.is_bare() { self.remove::<Kept>(&left.id) } else { self.put(&left.id.clone(), left) }
        }
    }

    /// Has a room's monsters keep the mind that a parley left them in.
    pub(in crate::campaign) fn remember_the_reaction(&mut self, met: &Encounter) {
        if !met.id.is_empty() {
            self.change_rooms(&met.id, &|room| {
                room.contents.iter_mut().for_each(|theirs| theirs.reaction = met.reaction)
            });
        }
    }
}
