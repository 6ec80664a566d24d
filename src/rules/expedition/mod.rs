//! An expedition: its clock, its light, travel, flight, and the sharing of its spoils.

mod carrying;
mod dungeon;
mod experience;
mod flight;
mod spoils;
mod timers;
mod travel;
mod troops;
mod victory;

use serde::{Deserialize, Serialize};

pub use carrying::Cache;
pub use dungeon::{TURNS_BEFORE_REST, feet_a_turn, is_spike, spike_holds, trap_victim, try_together};
pub use experience::Points;
pub use flight::{Flight, Ruse, evasion};
pub use spoils::{Share, Spoils};
pub use timers::{
    Doused, LANTERN_TURNS, LightSource, Servants, TORCH_TURNS, Timer, is_lantern, is_oil, is_torch, turns_of_light,
};
pub use travel::{DAYS_BEFORE_REST, Direction, Ground, MILES_A_HEX, Travel, is_ration};
pub use troops::{Allies, man_at_arms};
pub use victory::{beaten, is_left_swallowed, is_unburnt, offer_for};

use super::GameTime;
use super::encounter::{Site, Tables, Terrain};
use crate::named::is_default;

/// Where the party is, what time it is, and what it has won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expedition {
    /// Where the party is.
    pub site: Site,
    /// The dungeon level that it last left for the wilderness, or the terrain that it last left for a dungeon.
    #[serde(skip_serializing_if = "is_default")]
    pub site_left: Option<Site>,
    /// The dungeon tables, where they are not the preset's.
    pub tables: Option<Tables>,
    /// The size of party that encounters are rolled for, where it is not the number present.
    pub party: Option<u16>,
    /// What time it is.
    pub now: GameTime,
    /// Turns, or outdoors days, since the party rested.
    pub unrested: u32,
    /// Whether the party goes without light on purpose.
    pub dark: bool,
    /// Torches, spells and potions that are running down.
    pub timers: Vec<Timer>,
    /// Torches and lanterns that were put out part burnt.
    #[serde(skip_serializing_if = "is_default")]
    pub doused: Vec<Doused>,
    /// Characters' ids in marching order. Anyone not named follows.
    pub order: Vec<String>,
    /// Whether the men-at-arms are left at home.
    #[serde(skip_serializing_if = "is_default")]
    pub troops_stay: bool,
    /// The monsters who have joined the party.
    #[serde(skip_serializing_if = "is_default")]
    pub allies: Vec<Allies>,
    /// How the party travels outdoors.
    pub travel: Travel,
    /// Whether it follows a road or track.
    pub track: bool,
    /// The hexes that it has covered.
    pub hexes: u32,
    /// Movement carried over toward the next hex.
    pub spare: u32,
    /// What the last turn or day brought, if that was before news was kept as events.
    #[serde(skip_serializing_if = "is_default")]
    pub old_news: Vec<String>,
    /// What has been won and not yet shared.
    pub spoils: Spoils,
    /// Treasure that was left where it lay.
    #[serde(skip_serializing_if = "is_default")]
    pub caches: Vec<Cache>,
    /// Each character's levels when the adventure began, which scale its awards and limit them to one new level.
    pub began: Vec<(String, Vec<u8>)>,
    /// Whether the party has gone home, and not yet set out again.
    #[serde(skip_serializing_if = "is_default")]
    pub is_home: bool,
    /// The orc tribe known at each site.
    pub tribes: Vec<(Site, String)>,
}

impl Expedition {
    /// Moves the party. Between dungeon and wilderness it remembers the site left, and starts a new count to its rest.
    pub fn go(&mut self, site: Site) {
        if site.is_outdoors() != self.site.is_outdoors() {
            self.site_left = Some(self.site);
            self.unrested = 0;
        }
        if site != self.site {
            self.spoils.move_on();
        }
        self.site = site;
    }

    /// The last dungeon level if the party is outdoors, and the last terrain if it is not.
    pub fn other_site(&self) -> Site {
        match self.site_left {
            Some(left) if left.is_outdoors() != self.site.is_outdoors() => left,
            _ if self.site.is_outdoors() => Site::default(),
            _ => Site::Wilderness(Terrain::default()),
        }
    }
}
