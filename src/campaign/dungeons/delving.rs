//! What the party does on a map, and what comes of it.

use serde::{Deserialize, Serialize};

use super::visit::Meets;
use super::{ChestDeed, Place, Visit};
use crate::campaign::{CharacterId, Command, Ending, Explore, KeyId, Person, Play, Refusal, Stored, Tracker};
use crate::rules::character::{Character, Skill};
use crate::rules::dungeon::{Clue, DoorDeed, DoorKind, Map, Square, TrapKind, Way};
use crate::rules::expedition::Expedition;
use crate::words::lower;

/// Something that the party does on a map. With no `who`, the one with the best chance tries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Delve {
    /// Come in by a level's entrance.
    Enter { level: KeyId },
    /// Walk toward a square, until something stops the party.
    Walk { to: Square },
    /// Walk to a stair and take it.
    Stair { at: Square },
    /// Walk to a door and do something there.
    Door { at: Square, deed: DoorDeed, who: Option<CharacterId> },
    /// Spend a turn searching the room, or the passage close by.
    Search { who: Option<CharacterId> },
    /// Do something to the room's chest.
    Chest { deed: ChestDeed, who: Option<CharacterId> },
    /// Face whatever is in the room.
    Approach,
    /// Put the map away, and play on without it.
    Leave,
}

/// A room as an event names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomName {
    /// Its number in the key.
    pub number: usize,
    /// What it was for.
    pub name: String,
}

/// What has happened on a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum DelveEvent {
    Arrived {
        dungeon: String,
        depth: u8,
    },
    CameOut,
    MapPutAway,
    Walked {
        feet: u32,
    },
    Entered(RoomName),
    StoppedAt {
        door: DoorKind,
        is_held: bool,
    },
    /// What the referee knows of the place that it has come to.
    Noted(String),
    DoorTried {
        who: Option<Person>,
        deed: DoorDeed,
        door: DoorKind,
        succeeds: bool,
    },
    /// The creatures are counted, and there are none if nothing was heard.
    Listened {
        who: Person,
        hears: String,
    },
    NoiseCarried {
        to: Vec<RoomName>,
    },
    SpikeWillSlip,
    FoundDoor {
        who: Option<Person>,
        way: Way,
    },
    FoundTrap {
        who: Option<Person>,
        kind: TrapKind,
        way: Option<Way>,
    },
    FoundChest,
    FoundKey(u8),
    FoundClue {
        clue: Clue,
        room: RoomName,
        way: Way,
        creatures: String,
    },
    Searched {
        finds_anything: bool,
    },
    TrapMissed(TrapKind),
    TrapSprung {
        who: Person,
        kind: TrapKind,
    },
    ChestTried {
        who: Person,
        deed: ChestDeed,
        succeeds: bool,
    },
    ChestOpened {
        worth: u64,
    },
    CameFrom {
        way: Way,
        is_behind: bool,
    },
    RanBack {
        feet: u32,
    },
    Sensed {
        room: RoomName,
        way: Option<Way>,
        what: String,
    },
    SensedNothing {
        source: String,
    },
    SpellOnDoor {
        source: String,
        door: Option<DoorKind>,
        opens: bool,
    },
    Unmapped {
        source: String,
    },
}

impl Command for Delve {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        play.forbid(play.get::<Tracker>("").map(|_| "A fight is still going on.".into()))?;
        let mut visit = match self {
            Self::Leave => {
                play.leave_the_map();
                play.report(DelveEvent::MapPutAway);
                return Ok(());
            }
            Self::Enter { level } => {
                let at = play.get::<Map>(level).and_then(|map| map.entrance()).ok_or("That level has no floor yet.")?;
                play.retire_encounter(Ending::PassedBy);
                play.arrive(level, at)?
            }
            _ => play.visit().ok_or("The party is not on a map.")?,
        };
        if !matches!(self, Self::Approach) {
            play.set_out()?;
        }
        let is_still_in = self.act(&mut visit, play)?;
        if is_still_in {
            visit.finish(play)?;
        }
        play.keep_with_news(play.copy_the(), 0);
        if play.events.iter().any(|event| is_for_the_journal(&event.what)) {
            play.journal();
        }
        Ok(())
    }
}

fn is_for_the_journal(what: &crate::campaign::Happening) -> bool {
    use crate::campaign::Happening;
    use DelveEvent::*;
    match what {
        Happening::Delve(event) => !matches!(
            event,
            Walked { .. }
                | StoppedAt { .. }
                | DoorTried { .. }
                | Listened { .. }
                | NoiseCarried { .. }
                | SpikeWillSlip
                | Searched { .. }
                | TrapMissed(_)
                | ChestTried { .. }
                | Noted(_)
        ),
        Happening::Meeting(_) => true,
        _ => false,
    }
}

impl Delve {
    /// Says whether the party is still on a map.
    fn act(&self, visit: &mut Visit, play: &mut Play) -> Result<bool, Refusal> {
        match self {
            Self::Enter { .. } | Self::Leave => {}
            &Self::Walk { to } => _ = visit.walk(to, false, play)?,
            &Self::Stair { at } => return visit.take_the_stair(at, play),
            &Self::Door { at, deed, ref who } => visit.try_the_door(at, deed, who.as_ref(), play)?,
            Self::Search { who } => visit.search(&play.trier(Skill::FindSecretDoor, who.as_ref())?, play),
            &Self::Chest { deed, ref who } => visit.try_the_chest(deed, who.as_ref(), play)?,
            Self::Approach => visit.meets = Some(Meets::Tenants { is_known: true }),
        }
        Ok(true)
    }
}

impl Play<'_> {
    /// Leaves behind what the party had met, and strikes a light if it wants one.
    fn set_out(&mut self) -> Result<(), Refusal> {
        self.forbid_ignoring_foes()?;
        let party = self.present();
        // With no characters at all, a referee may walk the map alone.
        let is_helpless = self.of_kind(Character::KIND).next().is_some()
            && party.iter().all(|each| each.acting_objection(self.options).is_some());
        self.forbid(is_helpless.then(|| "Nobody in the party can move.".into()))?;
        self.retire_encounter(Ending::PassedBy);
        let mut expedition: Expedition = self.copy_the();
        expedition.set_out();
        let wants_a_light =
            !expedition.dark && !self.has_light() && expedition.spare_light(party.iter().map(AsRef::as_ref)) > 0;
        self.put("", expedition);
        if wants_a_light {
            // Oil with no lantern to burn it in leaves the party as it was.
            _ = Explore::Light.apply(self);
        }
        Ok(())
    }

    /// Puts the party on a square of a level, wherever it was.
    pub(super) fn arrive(&mut self, level: &str, at: Square) -> Result<Visit, Refusal> {
        let spent = self.the::<Place>().spent;
        if self.the::<Place>().level != level {
            self.leave_the_map();
        }
        let place = Place { level: level.into(), at, spent, ..Place::default() };
        let mut visit = self.visit_to(place).ok_or("That level is no longer there.")?;
        let mut expedition: Expedition = self.copy_the();
        expedition.go(visit.key.request.site);
        self.put("", expedition);
        let dungeon = self.dungeon_of(&visit.key).map_or(String::new(), |dungeon| dungeon.name.clone());
        self.report(DelveEvent::Arrived { dungeon, depth: visit.key.request.site.depth() });
        visit.enter_the_room(self);
        Ok(visit)
    }

    /// Takes the party off its map, where the doors swing shut behind it.
    pub(in crate::campaign) fn leave_the_map(&mut self) {
        let level = self.the::<Place>().level.clone();
        if let Ok(mut map) = self.copy::<Map>(&level) {
            map.doors_mut().iter_mut().for_each(|door| door.settle());
            self.put(&level, map);
        }
        self.remove::<Place>("");
    }

    /// Whoever is named, or else whoever has the best chance.
    pub(super) fn trier(&self, skill: Skill, who: Option<&CharacterId>) -> Result<Character, Refusal> {
        let able = skill.best_at(&self.marching(), self.options);
        let trier = able.iter().find(|(each, _)| who.is_none_or(|who| each.id == **who));
        let trier = trier.ok_or(format!(
            "{} {}.",
            if who.is_some() { "They cannot" } else { "Nobody here can" },
            lower(&skill.to_string())
        ))?;
        self.forbid(trier.0.thieving_objection().filter(|_| skill.needs_a_light_step()))?;
        Ok(Character::clone(&trier.0))
    }

    pub(super) fn succeeds(&mut self, trier: &Character, skill: Skill) -> bool {
        trier.try_skill(skill, self.options, &mut self.dice).is_some_and(|(_, succeeds)| succeeds)
    }
}
