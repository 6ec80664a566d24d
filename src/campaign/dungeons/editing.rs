//! Changing one level by hand.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{BuildEvent, Place};
use crate::campaign::stocking::NO_ROOM;
use crate::campaign::{Command, Kept, KeptId, KeyId, Play, Refusal};
use crate::dice::Seeded;
use crate::named::named;
use crate::rules::dungeon::{Brush, Chest, DoorKind, Dungeon, Fog, Level, Map, Note, Square, Stair};
use crate::rules::encounter::{Encounter, Request, Room, Source};

named! {
    /// A part of what is written about a room.
    Wording {
        Name = "name", "Name";
        Aloud = "aloud", "Read aloud";
        Secret = "secret", "Referee only";
    }
}

/// A change to a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// The level.
    pub level: KeyId,
    /// The change.
    pub alter: Alter,
}

/// What is changed. A `room` is a place in the key, from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Alter {
    /// Paint squares.
    Paint { squares: Vec<Square>, brush: Brush },
    /// Count squares as seen, or as not seen.
    Reveal { squares: Vec<Square>, is_seen: bool },
    /// Count the secret door or trap in a square as found, or as not found.
    Find { at: Square, is_found: bool },
    /// Put the party on a square, with no time spent and nothing met.
    MoveParty { to: Square },
    /// Write about a square. With no text, its note goes.
    Note { at: Square, text: String },
    /// Stock and describe whatever is still bare.
    Stock,
    /// Change a room's words.
    Rewrite { room: usize, part: Wording, text: String },
    /// Have a room change numbers with another.
    Renumber { room: usize, to: usize },
    /// Roll a room again.
    Reroll { room: usize },
    /// Roll something into a room: monsters in place of its own, or a hoard into its chest.
    Roll { room: usize, source: Source },
    /// Put a kept encounter in a room.
    PutIn { room: usize, kept: KeptId },
    /// Change whether a room's chest is hidden, locked and trapped, to be as this one.
    Chest { room: usize, like: Chest },
    /// Take a room out of the key.
    Remove { room: usize },
}

impl Command for Edit {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut level = play.copy_level(&self.level)?;
        let dungeon = Rc::unwrap_or_clone(play.dungeon_of(&level.key).ok_or("That dungeon is no longer there.")?);
        self.alter.change(&mut level, dungeon, play)?;
        play.put_level(level);
        play.confide(BuildEvent::Altered(self.alter.clone()));
        Ok(())
    }
}

impl Alter {
    fn change(&self, level: &mut Level, dungeon: Dungeon, play: &mut Play) -> Result<(), Refusal> {
        match *self {
            Self::Paint { ref squares, brush } => paint(level, squares, brush, &dungeon, play)?,
            Self::Reveal { ref squares, is_seen } => reveal(level, squares, is_seen, play),
            Self::Find { at, is_found } => {
                let door = level.map.door_mut(at).filter(|door| door.kind == DoorKind::Secret);
                match door {
                    Some(door) => (door.found, door.open) = (is_found, door.open && is_found),
                    None => {
                        let trap = level.map.traps.iter_mut().find(|trap| trap.at == at);
                        trap.ok_or("There is no secret door or trap there.")?.known = is_found;
                    }
                }
                if is_found {
                    reveal(level, &[at], true, play);
                }
            }
            Self::MoveParty { to } if !level.map.is_a_landing(to) => return Err("The party cannot stand there.".into()),
            Self::MoveParty { to } => {
                let told = play.events.len();
                let mut visit = play.arrive(&level.key.id, to)?;
                visit.meets = None;
                visit.finish(play)?;
                play.events.truncate(told);
                *level = play.copy_level(&level.key.id)?;
            }
            Self::Note { at, ref text } => {
                level.map.notes.retain(|note| note.at != at);
                level.map.notes.extend((!text.trim().is_empty()).then(|| Note { at, text: text.clone() }));
            }
            Self::Stock => {
                let below = dungeon.beyond(&level.key.id, true).and_then(|below| play.copy_level(below).ok());
                let mut levels: Vec<Level> = [level.clone()].into_iter().chain(below).collect();
                play.stocking(dungeon, |stocker| stocker.stock(&mut levels))?;
                *level = levels.swap_remove(0);
            }
            Self::Rewrite { room, part, ref text } => {
                let Room { text: secret, setting, typed, .. } = room_of(level, room)?;
                let old = match part {
                    Wording::Name => &mut setting.name,
                    Wording::Aloud => &mut setting.aloud,
                    Wording::Secret => secret,
                };
                *typed |= std::mem::replace(old, text.clone()) != *text;
            }
            Self::Renumber { room, to } => {
                room_of(level, room.max(to))?;
                level.renumber(room, to);
            }
            Self::Reroll { room } => {
                room_of(level, room)?;
                play.stocking(dungeon, |stocker| stocker.reroll(level, room))?;
            }
            Self::Roll { room, ref source } => {
                let request = Request { source: source.clone(), ..level.key.request.clone() };
                let met = request.roll(&play.world(), &mut Seeded::new(play.fresh_seed().into()))?;
                put_in(level, room, met, dungeon, play)?;
            }
            Self::PutIn { room, ref kept } => {
                // It is a copy with a treasure of its own, so that it can go in any number of rooms.
                let met = Encounter { id: String::new(), ..play.copy::<Kept>(kept)?.encounter };
                put_in(level, room, met, dungeon, play)?;
            }
            Self::Chest { room, ref like } => {
                let chest = room_of(level, room)?.setting.chest.as_mut().ok_or("That room has no chest.")?;
                (chest.hidden, chest.locked, chest.trap) = (like.hidden, like.locked, like.trap);
                room_of(level, room)?.setting.searched &= !like.hidden;
            }
            Self::Remove { room } => {
                room_of(level, room)?;
                level.remove_room(room);
            }
        }
        Ok(())
    }
}

fn room_of(level: &mut Level, room: usize) -> Result<&mut Room, &'static str> {
    level.key.rooms.get_mut(room).ok_or(NO_ROOM)
}

fn put_in(
    level: &mut Level,
    room: usize,
    mut met: Encounter,
    dungeon: Dungeon,
    play: &mut Play,
) -> Result<(), Refusal> {
    if met.is_bare() {
        return Err("The dice gave nothing. Try again.".into());
    }
    play.stocking(dungeon, |stocker| {
        stocker.lead_maps(&mut met.hoard, &mut level.key, room);
        Ok(())
    })?;
    let room = room_of(level, room)?;
    if met.groups.is_empty() {
        room.setting.chest.get_or_insert_default().hoard.extend(met.hoard);
    } else {
        room.contents = Some(met);
    }
    Ok(())
}

/// Paints a level, and builds or takes away the other end of each stair.
fn paint(
    level: &mut Level,
    squares: &[Square],
    brush: Brush,
    dungeon: &Dungeon,
    play: &mut Play,
) -> Result<(), Refusal> {
    let before = level.map.stairs.clone();
    level.paint(squares, brush)?;
    let party = play.the::<Place>();
    if party.level == level.key.id && squares.contains(&party.at) && !level.map.is_a_landing(party.at) {
        return Err("The party is standing there. Move it first.".into());
    }
    let gone = before.iter().filter(|stair| !level.map.stairs.contains(stair)).map(|stair| (stair, false));
    for (&Stair { at, down }, is_built) in
        gone.chain(level.map.stairs.iter().filter(|stair| !before.contains(stair)).map(|stair| (stair, true)))
    {
        let Some(id) = dungeon.beyond(&level.key.id, down) else { continue };
        let (mut map, twin): (Map, _) = (play.copy(id)?, Stair { at, down: !down });
        if is_built && map.stair(at).is_some_and(|there| there != twin) {
            return Err("The next level has a stair there already.".into());
        } else if is_built {
            map.build_stair(twin);
        } else {
            map.stairs.retain(|&stair| stair != twin);
        }
        play.put(id, map);
    }
    Ok(())
}

fn reveal(Level { key, map }: &Level, squares: &[Square], is_seen: bool, play: &mut Play) {
    let mut fog: Fog = play.copy(&key.id).unwrap_or_default();
    squares.iter().for_each(|&at| fog.set(map, at, is_seen && !map.seems_solid(at)));
    play.put(&key.id, fog);
}
