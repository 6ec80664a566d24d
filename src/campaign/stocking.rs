//! Stocking a dungeon level, and changing its key.

use serde::{Deserialize, Serialize};

use super::{ChangeEvent, Command, KeyId, Play, Refusal, Stored};
use crate::dice::{Quiet, RollId};
use crate::rules::encounter::{Key, Source};

pub(super) const NO_ROOM: &str = "That room is no longer in the key.";
const STOCKING: RollId = RollId::new("stocking");

impl Stored for Key {
    const KIND: &'static str = "key";
}

/// Something done to a key. A `room` is a place in it, from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Stock {
    /// Stock so many rooms of the present level.
    Level { rooms: usize },
    /// Give the key another name.
    Rename { key: KeyId, name: String },
    /// Stock one room afresh. A description that the referee typed stays.
    Afresh { key: KeyId, room: usize },
    /// Give a room the referee's own description.
    Describe { key: KeyId, room: usize, text: String },
    /// Take out a room's monsters and treasure.
    Empty { key: KeyId, room: usize },
    /// Put the present encounter in a room.
    Fill { key: KeyId, room: usize },
}

impl Command for Stock {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut key: Key;
        let event = match *self {
            Self::Level { rooms } => return stock_level(rooms, play),
            Self::Rename { key: ref id, ref name } => {
                key = play.copy(id)?;
                key.name.clone_from(name);
                ChangeEvent::KeyRenamed
            }
            Self::Afresh { key: ref id, room } => {
                key = play.copy(id)?;
                let world = play.world();
                let fresh = play.dice().within(STOCKING, |dice| key.request.room(&world, &mut Quiet(dice)))?;
                let old = key.rooms.get_mut(room).ok_or(NO_ROOM)?;
                let keeps_description = old.is_described();
                if keeps_description {
                    old.contents = fresh.contents
                } else {
                    (old.text, old.contents) = (fresh.text, fresh.contents)
                }
                ChangeEvent::RoomRestocked { room, keeps_description }
            }
            Self::Describe { key: ref id, room, ref text } => {
                key = play.copy(id)?;
                let old = key.rooms.get_mut(room).ok_or(NO_ROOM)?;
                if old.text != *text {
                    (old.text, old.typed) = (text.clone(), true);
                }
                ChangeEvent::RoomDescribed { room }
            }
            Self::Empty { key: ref id, room } => {
                key = play.copy(id)?;
                let old = key.rooms.get_mut(room).ok_or(NO_ROOM)?;
                (old.contents, old.setting.chest) = (None, None);
                ChangeEvent::RoomEmptied { room }
            }
            Self::Fill { key: ref id, room } => {
                key = play.copy(id)?;
                let old = key.rooms.get_mut(room).ok_or(NO_ROOM)?;
                old.contents = Some(play.copy_for(old)?);
                ChangeEvent::RoomFilled { room }
            }
        };
        play.put(&key.id.clone(), key);
        play.confide(event);
        Ok(())
    }
}

fn stock_level(rooms: usize, play: &mut Play) -> Result<(), Refusal> {
    let (request, world) = (play.request(Source::Wandering), play.world());
    let key = play.dice().within(STOCKING, |dice| request.stock(rooms, &world, &mut Quiet(dice)))?;
    let id = play.new_id();
    play.put(&id, Key { id: id.clone(), ..key });
    play.confide(ChangeEvent::LevelStocked { rooms });
    Ok(())
}
