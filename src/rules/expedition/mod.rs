//! An expedition: its clock, its light, travel, flight, and the sharing of its spoils.

mod flight;
mod spoils;
mod travel;

use serde::{Deserialize, Serialize};

pub use flight::{Ruse, evasion};
pub use spoils::{Share, Spoils};
pub use travel::{Ground, HEX_SIDES, Travel};

use super::combat::Condition;
use super::encounter::{Site, Tables, Terrain};
use super::equipment::Item;
use crate::named::{is_default, named};

/// The turns that a torch burns. The booklets give no figure, so this and the next are from later editions.
pub const TORCH_TURNS: u32 = 6;
/// The turns that a flask of oil burns in a lantern.
pub const LANTERN_TURNS: u32 = 24;
/// The turns that the party can go before one of rest.
pub const TURNS_BEFORE_REST: u32 = 5;
/// The days that it can march before one of rest.
pub const DAYS_BEFORE_REST: u32 = 6;

named! {
    /// What a light comes from.
    LightSource {
        Torch = "torch", "torch";
        Lantern = "lantern", "lantern";
        Spell = "spell", "spell";
    }
}

/// Something that runs down with the turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timer {
    /// What it is: "Aldra's torch".
    pub name: String,
    /// The turns left.
    pub turns: u32,
    /// The id of the character whom it is on, if any.
    #[serde(skip_serializing_if = "is_default")]
    pub who: String,
    /// The condition that it gives them in a fight.
    #[serde(skip_serializing_if = "is_default")]
    pub condition: Option<Condition>,
    /// The points of strength that come back when it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub strength: u8,
    /// Whether it gives light.
    #[serde(skip_serializing_if = "is_default")]
    pub light: bool,
    /// What its light comes from. A light that does not say is taken for a flame.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<LightSource>,
}

impl Timer {
    fn is_flame(&self) -> bool {
        self.light && self.source != Some(LightSource::Spell)
    }

    /// Whether it is on the character with this id, alone or with the whole party.
    pub fn is_on(&self, id: &str) -> bool {
        self.who.is_empty() || self.who == id
    }
}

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
    /// The days gone by.
    pub day: u32,
    /// The turns gone by today.
    pub turn: u32,
    /// Turns, or outdoors days, since the party rested.
    pub unrested: u32,
    /// Whether the party goes without light on purpose.
    pub dark: bool,
    /// Torches, spells and potions that are running down.
    pub timers: Vec<Timer>,
    /// Torches and lanterns that were put out part burnt.
    #[serde(skip_serializing_if = "is_default")]
    pub doused: Vec<Timer>,
    /// Characters' ids in marching order. Anyone not named follows.
    pub order: Vec<String>,
    /// How the party travels outdoors.
    pub travel: Travel,
    /// Whether it follows a road or track.
    pub track: bool,
    /// The hexes that it has covered.
    pub hexes: u32,
    /// Movement carried over toward the next hex.
    pub spare: u32,
    /// What the last turn or day brought.
    pub news: Vec<String>,
    /// What has been won and not yet shared.
    pub spoils: Spoils,
    /// Each character's levels when the adventure began, for the limit of one new level.
    pub began: Vec<(String, Vec<u8>)>,
    /// The orc tribe known at each site.
    pub tribes: Vec<(Site, String)>,
}

impl Expedition {
    /// Whether any light is burning.
    pub fn is_lit(&self) -> bool {
        self.timers.iter().any(|timer| timer.light)
    }

    /// Puts out every flame, keeping what is left of it. A spell's light is only covered, and goes on running down.
    pub fn put_out_lights(&mut self) {
        self.doused.extend(self.timers.extract_if(.., |timer| timer.is_flame()));
        for timer in &mut self.timers {
            timer.light = false;
        }
    }

    /// Uncovers a spell's light, or else lights again what was put out, and gives that light.
    pub fn relight(&mut self, has_lantern: bool) -> Option<&Timer> {
        let is_covered = |timer: &Timer| timer.source == Some(LightSource::Spell) && !timer.light;
        if let Some(place) = self.timers.iter().position(is_covered) {
            self.timers[place].light = true;
            return self.timers.get(place);
        }
        let place = self.doused.iter().position(|timer| has_lantern || timer.source != Some(LightSource::Lantern))?;
        self.timers.push(self.doused.remove(place));
        self.timers.last()
    }

    /// The turns of light left in what was put out.
    pub fn doused_turns(&self) -> u32 {
        self.doused.iter().fold(0, |turns, timer| turns.saturating_add(timer.turns))
    }

    /// Moves the party. Between dungeon and wilderness it remembers the site left, and starts a new count to its rest.
    pub fn go(&mut self, site: Site) {
        if site.is_outdoors() != self.site.is_outdoors() {
            self.site_left = Some(self.site);
            self.unrested = 0;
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

    /// "Day 3, turn 12".
    pub fn time(&self) -> String {
        let day = format!("Day {}", self.day.saturating_add(1));
        if self.turn > 0 { format!("{day}, turn {}", self.turn) } else { day }
    }

    /// Runs the timers down, and gives those that have ended.
    pub fn run_down(&mut self, turns: u32) -> Vec<Timer> {
        self.timers.iter_mut().for_each(|timer| timer.turns = timer.turns.saturating_sub(turns));
        self.timers.extract_if(.., |timer| timer.turns == 0).collect()
    }
}

/// The turns of light that a character's torches and oil would give.
pub fn turns_of_light(character: &super::character::Character) -> u32 {
    let lantern = character.supply(|item| item.kind == "lantern") > 0;
    let oil = if lantern { character.supply(is_oil) } else { 0 };
    character.supply(is_torch).saturating_mul(TORCH_TURNS).saturating_add(oil.saturating_mul(LANTERN_TURNS))
}

/// Whether an item is a torch.
pub fn is_torch(item: &Item) -> bool {
    item.kind == "torch"
}

/// Whether an item is a flask of oil.
pub fn is_oil(item: &Item) -> bool {
    item.kind == "oil"
}

/// Whether an item is a day's food.
pub fn is_ration(item: &Item) -> bool {
    item.ware().used == super::equipment::Use::Ration
}
