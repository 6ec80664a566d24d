//! What a room of a mapped dungeon has besides its monsters: its look, its secrets and its memory.

use serde::{Deserialize, Serialize};

use super::{DoorKind, Map, Square, TrapKind};
use crate::named::{is_default, named};
use crate::rules::encounter::Room;
use crate::rules::equipment::Item;

/// A room's part in its dungeon.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setting {
    /// Whether it has yet to be stocked.
    #[serde(skip_serializing_if = "is_default")]
    pub blank: bool,
    /// What it was for.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// What is read aloud.
    #[serde(skip_serializing_if = "is_default")]
    pub aloud: String,
    /// The place of the faction whose ground it is.
    #[serde(skip_serializing_if = "is_default")]
    pub faction: Option<usize>,
    /// Treasure that is not simply won from its monsters.
    #[serde(skip_serializing_if = "is_default")]
    pub chest: Option<Chest>,
    /// The numbers of the keys that a search turns up.
    #[serde(skip_serializing_if = "is_default")]
    pub keys: Vec<u8>,
    /// The clue that a search turns up.
    #[serde(skip_serializing_if = "is_default")]
    pub clue: Option<Clue>,
    /// Whether the party has been in it.
    #[serde(skip_serializing_if = "is_default")]
    pub visited: bool,
    /// Whether it has been searched.
    #[serde(skip_serializing_if = "is_default")]
    pub searched: bool,
    /// Whether its monsters have heard the party coming.
    #[serde(skip_serializing_if = "is_default")]
    pub alerted: bool,
    /// What has happened in it, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub past: Vec<Trace>,
}

/// A chest of treasure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chest {
    /// What is in it.
    pub hoard: Vec<Item>,
    /// Whether it takes a search to find.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Whether a treasure map leads to it.
    #[serde(skip_serializing_if = "is_default")]
    pub mapped: bool,
    /// Whether it is locked.
    #[serde(skip_serializing_if = "is_default")]
    pub locked: bool,
    /// What opening it sets off.
    #[serde(skip_serializing_if = "is_default")]
    pub trap: Option<TrapKind>,
}

named! {
    /// What a clue says of a room.
    Hint {
        Treasure = "treasure", "treasure";
        Monsters = "monsters", "monsters";
        SecretDoor = "secret-door", "a secret door";
        Stair = "stair", "a way down";
    }
}

impl Hint {
    /// Whether it is true of a room, which has these squares.
    pub fn is_true_of(self, Room { contents, setting, .. }: &Room, squares: &[Square], map: &Map) -> bool {
        let is_secret = |at: Square| map.door(at).is_some_and(|door| door.kind == DoorKind::Secret);
        match self {
            Self::Treasure => setting.chest.is_some(),
            Self::Monsters => contents.as_ref().is_some_and(|met| !met.groups.is_empty()),
            Self::SecretDoor => squares.iter().any(|at| at.sides().into_iter().any(is_secret)),
            Self::Stair => map.stairs.iter().any(|stair| stair.down && squares.contains(&stair.at)),
        }
    }
}

impl Room {
    /// One that is on a map, and has yet to be stocked.
    pub fn blank() -> Self {
        Self { setting: Setting { blank: true, ..Setting::default() }, ..Self::default() }
    }
}

/// A clue to another room of the level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    /// How it was left, as the start of a sentence.
    pub medium: String,
    /// What it says is there.
    pub hint: Hint,
    /// The place of that room.
    pub room: usize,
}

/// Something that a room remembers. Creatures are counted, as in "3 orcs".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the words say it")]
pub enum Trace {
    Slain(String),
    GaveChase(String),
    Overcome(String),
    Fled(String),
    Recruited(String),
    Looted,
}
