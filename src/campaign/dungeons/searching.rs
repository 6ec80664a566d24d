//! Searching, which finds what is really there.

use super::{DelveEvent, Visit};
use crate::campaign::{Person, Play};
use crate::rules::ROUNDS_A_TURN;
use crate::rules::character::{Character, Skill};
use crate::rules::dungeon::Square;

/// How many squares of passage are searched each way.
const ALONG_A_PASSAGE: i16 = 2;

impl Visit {
    /// Loose things are always found. A secret door or a trap takes a roll.
    pub(super) fn search(&mut self, searcher: &Character, play: &mut Play) {
        let (at, here, told) = (self.place.at, self.here(), play.events.len());
        let is_searched = |square: Square| match here {
            Some(_) => self.map.room_at(square) == here,
            None => {
                self.map.room_at(square).is_none()
                    && at.around(ALONG_A_PASSAGE).any(|near| near == square)
                    && self.map.is_a_landing(square)
                    && self.map.is_in_line(at, square)
            }
        };
        let doors =
            self.map.doors().iter().filter(|door| door.is_hidden() && door.at.sides().into_iter().any(is_searched));
        let traps = self.map.traps.iter().filter(|trap| !trap.known && is_searched(trap.at));
        for square in doors.map(|door| door.at).chain(traps.map(|trap| trap.at)).collect::<Vec<_>>() {
            if play.succeeds(searcher, Skill::FindSecretDoor) {
                self.find(square, Some(Person::of(searcher)), play);
            }
        }
        if let Some(room) = here.filter(|&room| !self.key.rooms[room].setting.searched) {
            self.turn_out(room, play);
        }
        play.report(DelveEvent::Searched { finds_anything: play.events.len() > told });
        play.events[told..].rotate_right(1);
        self.spend_rounds(ROUNDS_A_TURN, play);
    }

    fn turn_out(&mut self, room: usize, play: &mut Play) {
        let setting = &mut self.room_mut(room).setting;
        setting.searched = true;
        if setting.chest.as_mut().is_some_and(|chest| std::mem::take(&mut chest.hidden)) {
            play.report(DelveEvent::FoundChest);
        }
        let (keys, clue) = (std::mem::take(&mut setting.keys), setting.clue.clone());
        for key in keys {
            self.map_mut().doors_mut().iter_mut().filter(|door| door.key == key).for_each(|door| door.has_key = true);
            play.report(DelveEvent::FoundKey(key));
        }
        if let Some(clue) = clue {
            let way = self.place.at.way_to(self.map.middle(&self.map.room(clue.room)).unwrap_or_default());
            let creatures = self.tenants(clue.room).map_or(String::new(), |met| met.groups[0].monster.plural.clone());
            play.report(DelveEvent::FoundClue { room: self.name_of(clue.room), way, creatures, clue });
        }
    }

    /// Makes known the secret door or the trap in a square.
    pub(super) fn find(&mut self, square: Square, who: Option<Person>, play: &mut Play) {
        let (at, map) = (self.place.at, self.map_mut());
        if let Some(door) = map.door_mut(square) {
            door.found = true;
            play.report(DelveEvent::FoundDoor { who, way: at.way_to(square) });
        } else if let Some(trap) = map.traps.iter_mut().find(|trap| trap.at == square) {
            trap.known = true;
            play.report(DelveEvent::FoundTrap { who, kind: trap.kind, way: Some(at.way_to(square)) });
        }
        self.fog.set(&self.map, square, true);
    }
}
