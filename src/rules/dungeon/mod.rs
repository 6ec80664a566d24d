//! A dungeon as a place: its maps, what is in its rooms, and finding a way through them.

mod chasing;
mod door;
mod factions;
mod furnishing;
mod layout;
mod map;
mod painting;
mod senses;
mod setting;
mod sight;
mod square;
mod stocking;
mod themes;
mod trap;
mod walking;

use serde::{Deserialize, Serialize};

pub use chasing::Run;
pub use door::{Door, DoorDeed, DoorKind, key_name};
pub use factions::{Faction, folk};
pub use layout::lay_out;
pub use map::{Ground, MOST_SIDE, Map, Note, Stair};
pub use painting::Brush;
pub use senses::{can_be_heard, is_noticed_in_passing};
pub use setting::{Chest, Clue, Hint, Setting, Trace};
pub use sight::Fog;
pub use square::{Square, Way};
pub use stocking::Stocker;
pub use themes::{THEMES, Theme};
pub use trap::{Caught, Trap, TrapKind};
pub use walking::{End, WayOut};

use super::encounter::{Key, MOST_ROOMS, Request, Room, Site, World};
use crate::dice::Dice;
use crate::named::is_default;

/// The most levels in a dungeon.
pub const MOST_LEVELS: usize = 12;
/// The fewest rooms on a level that is generated.
pub const FEWEST_ROOMS: usize = 5;

/// What holds a dungeon's levels together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dungeon {
    /// Its stable id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// The id of its theme.
    pub theme: String,
    /// Who made it, and what became of them.
    pub history: String,
    /// Who holds it now.
    #[serde(skip_serializing_if = "is_default")]
    pub factions: Vec<Faction>,
    /// The id of each level's key and map, from the top.
    pub levels: Vec<String>,
    /// The seed that it was generated from, or zero.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: u32,
}

/// One level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// What is in its rooms.
    pub key: Key,
    /// Where they are.
    pub map: Map,
}

/// A dungeon to generate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// How many levels.
    pub levels: usize,
    /// How many rooms on each.
    pub rooms: usize,
    /// The id of its theme, or nothing for any.
    pub theme: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self { levels: 3, rooms: 20, theme: String::new() }
    }
}

impl Plan {
    /// Lays out and stocks it, by the tables and for the party of a request, or names what is out of range.
    pub fn generate(
        &self,
        request: &Request,
        world: &World,
        dice: &mut dyn Dice,
    ) -> Result<(Dungeon, Vec<Level>), String> {
        if !(1..=MOST_LEVELS).contains(&self.levels) {
            return Err(format!("The number of levels must be from 1 to {MOST_LEVELS}."));
        } else if !(FEWEST_ROOMS..=MOST_ROOMS).contains(&self.rooms) {
            return Err(format!("The number of rooms must be from {FEWEST_ROOMS} to {MOST_ROOMS}."));
        }
        let theme = Theme::chosen(&self.theme, dice)?;
        let mut dungeon = furnishing::found(theme, dice);
        let blank =
            |(depth, map): (u8, Map)| Level::unstocked(map, &Request { site: Site::Dungeon(depth), ..request.clone() });
        let mut levels: Vec<Level> = (1..).zip(lay_out(self.levels, self.rooms, theme, dice)).map(blank).collect();
        let mut stocker = Stocker::new(&mut dungeon, &[], world, dice);
        for place in 0..levels.len() {
            stocker.stock(&mut levels[place..])?;
        }
        Ok((dungeon, levels))
    }
}

impl Level {
    /// A map with an empty room in its key for each of its own.
    pub fn unstocked(map: Map, request: &Request) -> Self {
        let rooms = vec![Room::blank(); map.room_count()];
        Self { key: Key { request: request.for_a_key(), rooms, ..Key::default() }, map }
    }
}

impl Dungeon {
    /// The place of a level, from 0.
    pub fn place_of(&self, level: &str) -> Option<usize> {
        self.levels.iter().position(|id| id == level)
    }

    /// The id of the level above or below one.
    pub fn beyond(&self, level: &str, down: bool) -> Option<&String> {
        self.levels.get(self.place_of(level)?.checked_add_signed(if down { 1 } else { -1 })?)
    }
}
