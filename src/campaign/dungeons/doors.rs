//! Trying a door.

use super::{DelveEvent, Visit};
use crate::campaign::{CharacterId, Person, Play, Refusal};
use crate::rules::dungeon::{DoorDeed, Square, can_be_heard};
use crate::rules::expedition::{self, is_spike};
use crate::words::lower;

/// How many squares a listener hears beyond a door, and how many a noise carries.
const HEARD: u32 = 4;
const CARRIES: u32 = 9;

impl Visit {
    pub(super) fn try_the_door(
        &mut self,
        at: Square,
        deed: DoorDeed,
        who: Option<&CharacterId>,
        play: &mut Play,
    ) -> Result<(), Refusal> {
        self.map.door(at).ok_or("There is no door there.")?;
        let trier = deed.skill().map(|skill| play.trier(skill, who)).transpose()?;
        if !self.walk(at, true, play)? {
            return Ok(());
        }
        let (side, mut door) = (self.place.at, self.map.door(at).copied().unwrap_or_default());
        if !door.deeds(side, play.time).contains(&deed) {
            return Err(format!("“{deed}” does not fit a {} from this side.", lower(&door.kind.to_string())).into());
        }
        let succeeds = trier.as_ref().zip(deed.skill()).is_none_or(|(trier, skill)| play.succeeds(trier, skill));
        let (mut who, kind) = (trier.as_ref().map(Person::of), door.kind);
        match deed {
            DoorDeed::Listen => {}
            DoorDeed::Shut => door.open = false,
            DoorDeed::Spike => {
                who = play.use_up(is_spike);
                play.forbid(who.is_none().then(|| "Nobody has an iron spike.".into()))?;
                (door.spiked, door.slips) = (true, !expedition::spike_holds(&mut play.dice));
            }
            DoorDeed::Unspike => (door.spiked, door.slips) = (false, false),
            DoorDeed::Force | DoorDeed::Lift | DoorDeed::Pick | DoorDeed::Unlock | DoorDeed::Break if succeeds => {
                door.swing()
            }
            _ => {}
        }
        play.report(match who {
            Some(who) if deed == DoorDeed::Listen => {
                DelveEvent::Listened { who, hears: self.sounds_beyond(at).filter(|_| succeeds).unwrap_or_default() }
            }
            who => DelveEvent::DoorTried { who, deed, door: kind, succeeds },
        });
        if deed == DoorDeed::Spike && door.slips {
            play.confide(DelveEvent::SpikeWillSlip);
        }
        let has_opened = door.open && self.map.door(at).is_some_and(|old| !old.open);
        if self.map.door(at) != Some(&door) {
            self.map_mut().door_mut(at).into_iter().for_each(|old| *old = door);
        }
        if deed.is_noisy(succeeds) {
            self.make_a_noise(play);
        }
        self.spend_rounds(deed.rounds(), play);
        // Whoever opens a door on a room is in it, and in sight of whatever is there.
        let beyond = side.across(at);
        if has_opened && self.meets.is_none() && self.map.room_at(beyond).is_some() {
            let moves = play.party_move();
            _ = self.step(at, moves, play)? && self.step(beyond, moves, play)?;
        }
        Ok(())
    }

    fn sounds_beyond(&self, door: Square) -> Option<String> {
        let rooms = self.map.in_earshot(door, Some(self.place.at), HEARD);
        let heard = rooms.into_iter().filter_map(|room| self.tenants(room)).find(|met| can_be_heard(met));
        heard.map(|met| met.roster())
    }

    /// Warns the monsters near by, who can then not be surprised.
    pub(super) fn make_a_noise(&mut self, play: &mut Play) {
        let mut rooms = self.map.in_earshot(self.place.at, None, CARRIES);
        rooms.retain(|&room| {
            self.tenants(room).is_some() && !self.key.rooms[room].setting.alerted && Some(room) != self.here()
        });
        rooms.iter().for_each(|&room| self.room_mut(room).setting.alerted = true);
        if !rooms.is_empty() {
            play.confide(DelveEvent::NoiseCarried { to: rooms.into_iter().map(|room| self.name_of(room)).collect() });
        }
    }
}
