//! Travel outdoors, in hexes of five miles.

use std::rc::Rc;

use super::Expedition;
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::character::Character;
use crate::rules::encounter::Terrain;
use crate::rules::equipment::{Item, Use};
use crate::words::span;

const D6: Roll = Roll::of(1, 6);
/// The breadth of a hex.
pub const MILES_A_HEX: u32 = 5;
/// The days that the party can march before one of rest.
pub const DAYS_BEFORE_REST: u32 = 6;

named! {
    /// The ways out of a hex, as a d6 picks them.
    Direction {
        North = "north", "north";
        NorthEast = "north-east", "north-east";
        SouthEast = "south-east", "south-east";
        South = "south", "south";
        SouthWest = "south-west", "south-west";
        NorthWest = "north-west", "north-west";
    }
}

named! {
    /// A way to travel. The flyers' figures are unconfirmed.
    #[derive(Default)]
    Travel {
        #[default]
        Foot = "foot", "On foot";
        Wagon = "wagon", "By wagon or cart";
        DraftHorse = "draft-horse", "On draft horses";
        HeavyHorse = "heavy-horse", "On heavy horses";
        MediumHorse = "medium-horse", "On medium horses";
        LightHorse = "light-horse", "On light horses";
        Raft = "raft", "By raft";
        Boat = "boat", "By boat";
        Merchant = "merchant", "By merchant ship";
        Galley = "galley", "By galley";
        Dragon = "dragon", "On dragons";
        Griffon = "griffon", "On griffons";
        Hippogriff = "hippogriff", "On hippogriffs";
        Roc = "roc", "On rocs or pegasi";
        Broom = "broom", "By broom";
        Carpet = "carpet", "By carpet";
        Djinn = "djinn", "Borne by djinn";
        Efreet = "efreet", "Borne by efreet";
    }
}

/// What a terrain means for travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    /// The movement that a hex costs.
    pub cost: u32,
    /// The same on a track.
    pub on_track: u32,
    /// The party is lost on this or less on d6.
    pub lost: i32,
    /// There is an encounter on this or more on d6.
    pub encounter: i32,
}

impl From<Terrain> for Ground {
    fn from(terrain: Terrain) -> Self {
        let (cost, on_track, lost, encounter) = match terrain {
            Terrain::Clear => (1, 1, 1, 6),
            Terrain::Woods => (2, 1, 2, 5),
            Terrain::River => (3, 1, 1, 5),
            Terrain::Swamp => (3, 1, 3, 4),
            Terrain::Mountains => (3, 2, 2, 4),
            Terrain::Desert => (2, 2, 3, 5),
            Terrain::City => (1, 1, 0, 6),
        };
        Self { cost, on_track, lost, encounter }
    }
}

impl Travel {
    /// Whether it is afloat or aloft, which ignores the ground and brings a second check for encounters.
    pub fn is_off_the_ground(self) -> bool {
        use Travel::*;
        match self {
            Foot | Wagon | DraftHorse | HeavyHorse | MediumHorse | LightHorse => false,
            Raft | Boat | Merchant | Galley | Dragon | Griffon | Hippogriff | Roc | Broom | Carpet | Djinn | Efreet => {
                true
            }
        }
    }

    /// The hexes of open ground or water that it covers in a day.
    fn hexes(self) -> u32 {
        match self {
            Self::Foot => 3,
            Self::Wagon => 4,
            Self::DraftHorse => 5,
            Self::HeavyHorse => 6,
            Self::MediumHorse => 8,
            Self::LightHorse | Self::Raft => 10,
            Self::Merchant => 12,
            Self::Boat => 15,
            Self::Galley | Self::Efreet => 20,
            Self::Dragon => 24,
            Self::Djinn => 25,
            Self::Griffon | Self::Carpet => 30,
            Self::Hippogriff | Self::Broom => 40,
            Self::Roc => 48,
        }
    }

    /// A day's movement for a party of this size, and what each hex costs of it.
    pub fn pace(self, terrain: Terrain, track: bool, party: u32) -> (u32, u32) {
        let hexes = match (self, terrain) {
            (Self::Raft, Terrain::Swamp) => 3,
            (Self::Boat, Terrain::Swamp) => 5,
            (Self::Galley, Terrain::Swamp) => 6,
            _ => self.hexes(),
        };
        let ground = Ground::from(terrain);
        let cost = if track { ground.on_track } else { ground.cost };
        (hexes - u32::from(party > 100) - u32::from(party > 1000), if self.is_off_the_ground() { 1 } else { cost })
    }
}

impl Expedition {
    /// A day's movement for this party and its soldiers, and what each hex costs of it.
    pub fn pace(&self, terrain: Terrain, party: &[Rc<Character>]) -> (u32, u32) {
        let soldiers = party.iter().flat_map(|character| &character.hirelings).map(|(_, count)| *count);
        self.travel.pace(terrain, self.track, soldiers.fold(party.len() as u32, u32::saturating_add))
    }

    /// Marches for a day, and gives the hexes covered.
    pub fn march(&mut self, terrain: Terrain, party: &[Rc<Character>]) -> u32 {
        let (movement, cost) = self.pace(terrain, party);
        let hexes = (self.spare + movement) / cost;
        (self.spare, self.hexes) = ((self.spare + movement) % cost, self.hexes + hexes);
        self.unrested += 1;
        hexes
    }

    /// Rolls whether the party is lost today, and gives the way that it strays.
    pub fn strays(&self, terrain: Terrain, dice: &mut dyn Dice) -> Option<Direction> {
        let lost = if self.track { 0 } else { Ground::from(terrain).lost };
        if lost == 0 || dice.roll(D6, purpose!("lost", "Lost, on {}", span(1, lost)).hidden()) > lost {
            return None;
        }
        Some(Direction::ALL[dice.roll(D6, purpose!("strayed", "Direction strayed").hidden()) as usize - 1])
    }

    /// Rolls whether the day brings an encounter.
    pub fn meets_something(&self, terrain: Terrain, dice: &mut dyn Dice) -> bool {
        let least = Ground::from(terrain).encounter;
        self.travel.is_off_the_ground() && dice.roll(D6, purpose!("midday", "A midday encounter, on 5").hidden()) == 5
            || dice.roll(D6, purpose!("day", "An encounter, on {}", span(least, 6)).hidden()) >= least
    }
}

impl Character {
    /// Eats a day's food of their own, and says whether they had any. Standard rations spoil first, so they go first.
    pub fn eat(&mut self) -> bool {
        self.use_up(|item| item.kind == "rations") || self.use_up(is_ration)
    }
}

/// Whether an item is a day's food.
pub fn is_ration(item: &Item) -> bool {
    item.ware().used == Use::Ration
}
