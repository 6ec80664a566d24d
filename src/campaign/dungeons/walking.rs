//! Walking a map a square at a time, and what stops the party.

use super::visit::Meets;
use super::{DelveEvent, Visit};
use crate::campaign::{Person, Play, Refusal};
use crate::rules::dungeon::{Square, Trap, TrapKind, is_noticed_in_passing};
use crate::rules::effects::Trigger;
use crate::rules::encounter::Reaction;

/// How many squares of the way back are remembered.
const TRAIL: usize = 40;

impl Visit {
    /// Walks to a square, or to the one before it, and says whether the party got there with nothing in its way.
    pub(super) fn walk(&mut self, to: Square, stops_short: bool, play: &mut Play) -> Result<bool, Refusal> {
        if self.map.seems_solid(to) {
            return Err("That is solid rock, as far as the party knows.".into());
        }
        let mut route = self.map.route(self.place.at, to, play.time).ok_or("The party knows of no way there.")?;
        if stops_short && route.pop().is_none() {
            // It stands in the doorway, and steps out of it.
            route.extend(
                self.behind()
                    .into_iter()
                    .chain(to.sides())
                    .find(|&side| to.feet_to(side) == 10 && self.map.is_a_landing(side)),
            );
        }
        let (first, moves, mut feet, mut is_clear) = (play.events.len(), play.party_move(), 0, true);
        for &next in &route {
            self.rest_if_due(play);
            is_clear = self.meets.is_none() && self.open_the_way(next, play);
            if is_clear {
                feet += self.place.at.feet_to(next);
                is_clear = self.step(next, moves, play)?;
            }
            if !is_clear {
                break;
            }
        }
        if feet > 0 || route.is_empty() && !stops_short {
            play.report(DelveEvent::Walked { feet });
            play.events[first..].rotate_right(1);
        }
        Ok(is_clear)
    }

    fn open_the_way(&mut self, next: Square, play: &mut Play) -> bool {
        let Some(door) = self.map.door(next).copied().filter(|door| !door.open) else { return true };
        if !door.yields(self.place.at, play.time) {
            play.report(DelveEvent::StoppedAt { door: door.kind, is_held: door.spiked || door.is_held(play.time) });
            return false;
        }
        self.map_mut().door_mut(next).into_iter().for_each(|door| door.swing());
        true
    }

    /// Takes one step, and says whether the party goes on.
    pub(super) fn step(&mut self, next: Square, moves: i32, play: &mut Play) -> Result<bool, Refusal> {
        let (from, was_lit) = (std::mem::replace(&mut self.place.at, next), play.has_light());
        // The trail is the way back, so it has no loops.
        self.place.trail.truncate(self.place.trail.iter().position(|&at| at == from).unwrap_or(usize::MAX));
        self.place.trail.push(from);
        self.place.trail.drain(..self.place.trail.len().saturating_sub(TRAIL));
        self.look(was_lit);
        self.swing_shut(from);
        let mut stops = self.map.room_at(from) != self.map.room_at(next) && self.enter_the_room(play);
        stops |= self.notice(from, play) | self.sense_anew(play);
        if let Some(note) = self.map.notes.iter().find(|note| note.at == next) {
            play.confide(DelveEvent::Noted(note.text.clone()));
        }
        self.spend_walking(from.feet_to(next), moves, play);
        stops |= self.tread(play)?;
        Ok(!stops && self.meets.is_none() && play.has_light() >= was_lit)
    }

    /// A one-way door shuts as soon as it is passed, unless it has been spiked.
    fn swing_shut(&mut self, at: Square) {
        if self.map.door(at).is_some_and(|door| door.kind == crate::rules::dungeon::DoorKind::OneWay && !door.spiked) {
            self.map_mut().door_mut(at).into_iter().for_each(|door| door.open = false);
        }
    }

    /// Says whether the room that the party has come into is reason to stop.
    pub(super) fn enter_the_room(&mut self, play: &mut Play) -> bool {
        let Some(room) = self.here() else { return false };
        let is_known = self.key.rooms[room].setting.visited;
        if !is_known {
            self.room_mut(room).setting.visited = true;
            play.report(DelveEvent::Entered(self.name_of(room)));
        }
        if self.tenants(room).is_some_and(|met| !is_known || met.reaction != Some(Reaction::Friendly)) {
            self.meets = Some(Meets::Tenants { is_known });
        }
        !is_known
    }

    /// Lets elves sense the secret doors, and dwarves the traps in the stone, that the party has just come beside.
    fn notice(&mut self, from: Square, play: &mut Play) -> bool {
        let (at, told) = (self.place.at, play.events.len());
        let has_come_beside = |other: Square| at.feet_to(other) <= 15 && from.feet_to(other) > 15;
        let doors = self.map.doors().iter().filter(|door| door.is_hidden()).map(|door| (door.at, true));
        let traps =
            self.map.traps.iter().filter(|trap| !trap.known && trap.kind.is_stonework()).map(|trap| (trap.at, false));
        for (square, is_a_door) in doors.chain(traps).filter(|(square, _)| has_come_beside(*square)).collect::<Vec<_>>()
        {
            let party = play.marching();
            let mut awake = party.iter().filter(|each| each.acting_objection(play.options).is_none());
            if let Some(finder) = awake.find(|each| is_noticed_in_passing(each, is_a_door, &mut play.dice)) {
                self.find(square, Some(Person::of(finder)), play);
            }
        }
        play.events.len() > told
    }

    /// Has the party cross any trap that is under it, and says whether that was sprung.
    fn tread(&mut self, play: &mut Play) -> Result<bool, Refusal> {
        let Some(place) = self.map.traps.iter().position(|trap| !trap.known && trap.at == self.place.at) else {
            return Ok(false);
        };
        let kind = self.map.traps[place].kind;
        let Some(springer) = Trap::springer(&play.marching(), &mut play.dice) else {
            play.confide(DelveEvent::TrapMissed(kind));
            return Ok(false);
        };
        self.map_mut().traps[place].known = true;
        self.spring(kind, springer, play)?;
        Ok(true)
    }

    /// Visits a trap on those whom it catches. `springer` is a place in the marching order.
    pub(super) fn spring(&mut self, kind: TrapKind, springer: usize, play: &mut Play) -> Result<(), Refusal> {
        let (party, at) = (play.marching(), self.place.at);
        let below = self.beyond(true, play).filter(|below| kind == TrapKind::Chute && play.is_a_landing(below, at));
        // A chute with nowhere to land is a pit.
        let kind = if kind == TrapKind::Chute && below.is_none() { TrapKind::Pit } else { kind };
        play.report(DelveEvent::TrapSprung { who: Person::of(&party[springer]), kind });
        if let Some(below) = below {
            return self.go_to(&below, at, play);
        }
        if kind == TrapKind::Alarm {
            self.make_a_noise(play);
            self.be_wandered_upon(true, play);
        }
        let trap = kind.on_level(self.key.request.site.depth());
        // The party's first figures are its members, in marching order.
        play.step_fight(&mut play.fight_with(&[]), &mut |melee| {
            kind.victims(springer, party.len()).for_each(|victim| melee.work(victim, &trap, Trigger::Used, &[]));
            Ok(())
        })
    }

    fn beyond(&self, down: bool, play: &Play) -> Option<String> {
        play.dungeon_of(&self.key)?.beyond(&self.place.level, down).cloned()
    }

    fn go_to(&mut self, level: &str, at: Square, play: &mut Play) -> Result<(), Refusal> {
        self.store(play);
        *self = play.arrive(level, at)?;
        Ok(())
    }

    /// Says whether the party is still on a map.
    pub(super) fn take_the_stair(&mut self, at: Square, play: &mut Play) -> Result<bool, Refusal> {
        self.stair_leads_to(at, play)?;
        if !self.walk(at, true, play)? {
            return Ok(true);
        }
        self.place.at = at;
        self.spend_rounds(1, play);
        self.climb(play)
    }

    /// The level that a stair leads to, or none if it leads out.
    fn stair_leads_to(&self, at: Square, play: &Play) -> Result<Option<String>, Refusal> {
        let stair = self.map.stair(at).ok_or("There is no stair there.")?;
        let beyond = self.beyond(stair.down, play);
        if beyond.as_ref().map_or(stair.down, |level| !play.is_a_landing(level, at)) {
            return Err("That stair leads nowhere yet. Add a level under World.".into());
        }
        Ok(beyond)
    }

    /// Takes the stair that the party is on, and says whether it is still on a map.
    pub(super) fn climb(&mut self, play: &mut Play) -> Result<bool, Refusal> {
        let (at, wanderers) = (self.place.at, self.meets.take());
        let Some(level) = self.stair_leads_to(at, play)? else {
            self.store(play);
            play.leave_the_map();
            play.report(DelveEvent::CameOut);
            return Ok(false);
        };
        self.go_to(&level, at, play)?;
        self.meets = self.meets.or(wanderers);
        Ok(true)
    }
}

impl Play<'_> {
    fn is_a_landing(&self, level: &str, at: Square) -> bool {
        self.get::<crate::rules::dungeon::Map>(level).is_some_and(|map| map.is_a_landing(at))
    }
}
