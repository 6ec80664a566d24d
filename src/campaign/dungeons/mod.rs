//! Dungeons in a campaign: building and editing them, and the party's way through one.
//!
//! A level is three records with one id: its key, its map and its fog. So a step rewrites only the fog and the place.

mod building;
mod chests;
mod delving;
mod doors;
mod editing;
mod fleeing;
mod meeting;
mod memory;
mod searching;
mod spells;
mod visit;
mod walking;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use building::{Build, BuildEvent};
pub use chests::ChestDeed;
pub use delving::{Delve, DelveEvent, RoomName};
pub use editing::{Alter, Edit, Wording};
pub use visit::Visit;

use super::{Campaign, Stored};
use crate::named::is_default;
use crate::rules::dungeon::{Dungeon, Fog, Map, Square};
use crate::rules::encounter::Key;

/// Where on a map the party is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// The id of the level.
    pub level: String,
    /// The square.
    pub at: Square,
    /// How much of the present turn has gone, in parts of which a round has a hundred.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: u32,
    /// The squares by which it came, the latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub trail: Vec<Square>,
    /// The id of the wanderers or pursuers who last came up to it, and where they stand.
    #[serde(skip_serializing_if = "is_default")]
    pub wanderers: Option<(String, Square)>,
    /// The rooms that a lasting spell has already told of.
    #[serde(skip_serializing_if = "is_default")]
    pub sensed: Vec<usize>,
}

impl Stored for Place {
    const KIND: &'static str = "place";
}

impl Stored for Dungeon {
    const KIND: &'static str = "dungeon";
}

impl Stored for Map {
    const KIND: &'static str = "map";
}

impl Stored for Fog {
    const KIND: &'static str = "fog";
}

impl Campaign {
    /// Whether the party is on a map.
    pub fn is_on_a_map(&self) -> bool {
        self.record("place:").is_some()
    }

    /// The keys that are not levels of a dungeon, oldest first.
    pub fn unmapped_keys(&self) -> Vec<Rc<Key>> {
        let dungeons = self.all::<Dungeon>();
        let is_unmapped = |id: &str| dungeons.iter().all(|dungeon| dungeon.place_of(id).is_none());
        self.of_kind(Key::KIND).filter(|(id, _)| is_unmapped(id)).filter_map(|(_, record)| record.read()).collect()
    }

    /// The dungeon that a key is a level of.
    pub fn dungeon_of(&self, key: &Key) -> Option<Rc<Dungeon>> {
        self.get(&key.dungeon).filter(|_| !key.dungeon.is_empty())
    }
}
