//! Spells and items that act on a map.

use super::{DelveEvent, Visit};
use crate::campaign::Play;
use crate::rules::GameTime;
use crate::rules::bestiary::Mind;
use crate::rules::combat::Wrought;
use crate::rules::dungeon::{Door, Square};
use crate::rules::effects::Outcome;
use crate::rules::encounter::Room;
use crate::rules::equipment::Item;
use crate::rules::expedition::Expedition;

impl Play<'_> {
    /// Works an effect on the party's map. Its amount is its reach, in squares.
    pub(in crate::campaign) fn work_on_the_map(&mut self, wrought: &Wrought, until: Option<GameTime>) {
        let (source, outcome, reach) = (wrought.source.clone(), wrought.effect.outcome, wrought.amount.max(1) as u32);
        let Some(mut visit) = self.visit() else {
            return self.report(DelveEvent::Unmapped { source });
        };
        let told = self.events.len();
        match outcome {
            Outcome::Open | Outcome::Hold => visit.work_on_a_door(source, outcome == Outcome::Open, reach, until, self),
            _ => {
                visit.place.sensed.clear();
                visit.sense(outcome, reach, self);
                if self.events.len() == told {
                    self.report(DelveEvent::SensedNothing { source });
                }
            }
        }
        visit.look(self.has_light());
        visit.store(self);
    }

    /// Has the doors that a spell holds until one time be held only until another.
    pub(in crate::campaign) fn hold_doors_only_until(&mut self, was: GameTime, until: GameTime) {
        let Some(mut visit) = self.visit().filter(|visit| visit.map.doors().iter().any(|door| door.held_until == was))
        else {
            return;
        };
        visit
            .map_mut()
            .doors_mut()
            .iter_mut()
            .filter(|door| door.held_until == was)
            .for_each(|door| door.held_until = until);
        visit.store(self);
    }

    /// Tells whether the room that the party is in has magic among its treasure.
    pub(in crate::campaign) fn sense_magic(&mut self) {
        let Some((visit, room)) = self.visit().and_then(|visit| visit.here().map(|room| (visit, room))) else { return };
        if treasure(&visit.key.rooms[room]).any(|item| item.magic) {
            self.report(DelveEvent::Sensed { room: visit.name_of(room), way: None, what: "magic".into() });
        }
    }
}

fn treasure(room: &Room) -> impl Iterator<Item = &Item> {
    room.contents.iter().flat_map(|met| &met.hoard).chain(room.setting.chest.iter().flat_map(|chest| &chest.hoard))
}

impl Visit {
    /// Opens or holds the nearest door in sight that needs it. With none beside the party, a chest is opened first.
    fn work_on_a_door(&mut self, source: String, opens: bool, reach: u32, until: Option<GameTime>, play: &mut Play) {
        let at = self.place.at;
        let needs_it =
            |door: &&Door| if opens { !door.yields(at, play.time) } else { !door.is_hidden() && door.at != at };
        let in_sight = self
            .map
            .doors()
            .iter()
            .filter(|door| at.feet_to(door.at) <= 10 * reach + 5 && self.map.is_in_line(at, door.at));
        let door = in_sight.filter(needs_it).min_by_key(|door| at.feet_to(door.at)).copied();
        let is_locked = |room: &usize| {
            self.key.rooms[*room].setting.chest.as_ref().is_some_and(|chest| chest.locked && !chest.hidden)
        };
        let chest = self.here().filter(is_locked).filter(|_| opens && door.is_none_or(|door| at.feet_to(door.at) > 10));
        if let Some(room) = chest {
            self.room_mut(room).setting.chest.iter_mut().for_each(|chest| chest.locked = false);
            return play.report(DelveEvent::SpellOnDoor { source, door: None, opens });
        }
        let Some(door) = door.and_then(|door| self.map_mut().door_mut(door.at)) else {
            return play.report(DelveEvent::SensedNothing { source });
        };
        play.report(DelveEvent::SpellOnDoor { source, door: Some(door.kind), opens });
        if opens {
            door.swing();
        } else {
            (door.open, door.spiked, door.held_until) = (false, false, until.unwrap_or(play.time.after(u32::MAX)));
        }
    }

    /// Lets each lasting sense tell of what has come within its reach, and says whether any did.
    pub(super) fn sense_anew(&mut self, play: &mut Play) -> bool {
        let told = play.events.len();
        for (outcome, reach) in play.the::<Expedition>().timers.iter().filter_map(|timer| timer.sense) {
            self.sense(outcome, reach.into(), play);
        }
        play.events.len() > told
    }

    fn sense(&mut self, outcome: Outcome, reach: u32, play: &mut Play) {
        let (at, here) = (self.place.at, self.here());
        let is_near = |square: &Square| at.feet_to(*square) <= 10 * reach + 5;
        let hidden: Vec<Square> = match outcome {
            Outcome::SenseDoors => {
                self.map.doors().iter().filter(|door| door.is_hidden()).map(|door| door.at).collect()
            }
            Outcome::SenseTraps => self.map.traps.iter().filter(|trap| !trap.known).map(|trap| trap.at).collect(),
            _ => Vec::new(),
        };
        hidden.into_iter().filter(is_near).for_each(|square| self.find(square, None, play));
        // Thoughts pass doors but not rock. Treasure draws through anything.
        let rooms: Vec<usize> = match outcome {
            Outcome::SenseMinds | Outcome::SenseFoes => self.map.in_earshot(at, None, reach),
            Outcome::SenseTreasure => {
                self.map.squares().filter(is_near).filter_map(|square| self.map.room_at(square)).collect()
            }
            Outcome::SenseTraps => here.into_iter().collect(),
            _ => Vec::new(),
        };
        for room in rooms {
            let Some(inside) = self.key.rooms.get(room).filter(|_| !self.place.sensed.contains(&room)) else {
                continue;
            };
            let tenants = self.tenants(room).filter(|_| Some(room) != here);
            let what = match outcome {
                Outcome::SenseMinds => tenants
                    .filter(|met| met.groups.iter().any(|group| group.monster.mind != Mind::Mindless))
                    .map(|met| met.roster()),
                Outcome::SenseFoes => tenants.map(|met| met.roster()),
                Outcome::SenseTreasure => treasure(inside).next().map(|_| "treasure".into()),
                _ => inside
                    .setting
                    .chest
                    .as_ref()
                    .and_then(|chest| chest.trap)
                    .map(|trap| format!("a {trap} on a chest")),
            };
            if let Some(what) = what {
                let middle = self.map.middle(&self.map.room(room)).filter(|_| Some(room) != here);
                play.report(DelveEvent::Sensed {
                    room: self.name_of(room),
                    way: middle.map(|middle| at.way_to(middle)),
                    what,
                });
                self.place.sensed.push(room);
            }
        }
    }
}
