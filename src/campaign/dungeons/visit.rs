//! The party's level, loaded for a command, and the time that passes on it.

use std::rc::Rc;

use super::{Place, RoomName};
use crate::campaign::{Campaign, Play, Refusal, Stored, exploring};
use crate::rules::ROUNDS_A_TURN;
use crate::rules::dungeon::{Fog, Map, Square};
use crate::rules::encounter::{Encounter, Key, Room, Source};
use crate::rules::expedition::{Expedition, TURNS_BEFORE_REST, feet_a_turn};

const PARTS_A_ROUND: u32 = 100;
const PARTS_A_TURN: u32 = PARTS_A_ROUND * ROUNDS_A_TURN;

/// The party on its level.
#[derive(Clone)]
pub struct Visit {
    /// Where it is.
    pub place: Place,
    /// The level's key.
    pub key: Rc<Key>,
    /// Its map.
    pub map: Rc<Map>,
    /// What has been seen of it.
    pub fog: Fog,
    /// What the party has come upon, which is met once the command has done all else.
    pub(super) meets: Option<Meets>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meets {
    Wanderers,
    /// The monsters of the room that it is in, and whether it has been there before.
    Tenants {
        is_known: bool,
    },
}

impl Campaign {
    /// The party on its level, if it is on a map.
    pub fn visit(&self) -> Option<Visit> {
        self.visit_to(Place::clone(&*self.get::<Place>("")?))
    }

    pub(super) fn visit_to(&self, place: Place) -> Option<Visit> {
        let fog = self.get(&place.level).map(Rc::unwrap_or_clone).unwrap_or_default();
        Some(Visit { key: self.get(&place.level)?, map: self.get(&place.level)?, fog, place, meets: None })
    }
}

impl Visit {
    /// The place in the key of the room that the party is in.
    pub fn here(&self) -> Option<usize> {
        self.map.room_at(self.place.at).filter(|&room| room < self.key.rooms.len())
    }

    /// The monsters in a room, if it has any.
    pub fn tenants(&self, room: usize) -> Option<&Encounter> {
        self.key.rooms.get(room)?.contents.as_ref().filter(|met| !met.groups.is_empty())
    }

    pub(super) fn room_mut(&mut self, room: usize) -> &mut Room {
        &mut Rc::make_mut(&mut self.key).rooms[room]
    }

    pub(super) fn map_mut(&mut self) -> &mut Map {
        Rc::make_mut(&mut self.map)
    }

    pub(super) fn name_of(&self, room: usize) -> RoomName {
        RoomName {
            number: room + 1,
            name: self.key.rooms.get(room).map_or(String::new(), |room| room.setting.name.clone()),
        }
    }

    pub(super) fn look(&mut self, is_lit: bool) {
        self.fog.look(&self.map, self.place.at, is_lit);
    }

    /// Stores whatever has changed.
    pub(super) fn store(&self, play: &mut Play) {
        fn put_if_changed<T: Stored>(id: &str, value: &Rc<T>, play: &mut Play) {
            if play.get::<T>(id).is_none_or(|stored| !Rc::ptr_eq(&stored, value)) {
                play.put(id, T::clone(value));
            }
        }
        put_if_changed(&self.place.level, &self.key, play);
        put_if_changed(&self.place.level, &self.map, play);
        play.put(&self.place.level, self.fog.clone());
        play.put("", self.place.clone());
    }

    pub(super) fn spend_rounds(&mut self, rounds: u32, play: &mut Play) {
        self.spend(rounds * PARTS_A_ROUND, play);
    }

    pub(super) fn spend_walking(&mut self, feet: u32, moves: i32, play: &mut Play) {
        self.spend((feet * PARTS_A_TURN).div_ceil(feet_a_turn(moves.max(1)) as u32), play);
    }

    /// Lets time pass. Each turn that it fills burns the light and brings a check for wanderers.
    fn spend(&mut self, parts: u32, play: &mut Play) {
        self.place.spent = self.place.spent.min(PARTS_A_TURN) + parts;
        while self.place.spent >= PARTS_A_TURN {
            self.place.spent -= PARTS_A_TURN;
            self.pass_a_turn(false, play);
        }
    }

    /// Takes the turn of rest, if it is due.
    pub(super) fn rest_if_due(&mut self, play: &mut Play) {
        if play.the::<Expedition>().unrested >= TURNS_BEFORE_REST {
            self.pass_a_turn(true, play);
        }
    }

    fn pass_a_turn(&mut self, resting: bool, play: &mut Play) {
        let mut expedition: Expedition = play.copy_the();
        expedition.spoils.settle();
        let is_wandered_upon = exploring::turn(&mut expedition, resting, play);
        play.put("", expedition);
        self.be_wandered_upon(is_wandered_upon, play);
    }

    pub(super) fn be_wandered_upon(&mut self, is_so: bool, play: &Play) {
        if is_so && self.meets.is_none() && !self.map.is_sealed(self.place.at, play.time) {
            self.meets = Some(Meets::Wanderers);
        }
    }

    /// Stores the visit, and brings on whatever the party has come upon.
    pub(super) fn finish(mut self, play: &mut Play) -> Result<(), Refusal> {
        self.look(play.has_light());
        self.store(play);
        match self.meets {
            Some(Meets::Wanderers) => play.meet(Source::Wandering),
            Some(Meets::Tenants { is_known }) => self.meet_tenants(is_known, play),
            None => Ok(()),
        }
    }

    /// The square that the party has just come from.
    pub(super) fn behind(&self) -> Option<Square> {
        self.place.trail.last().copied()
    }
}
