//! Travel outdoors, in hexes of five miles.

use crate::named::named;
use crate::rules::encounter::Terrain;

/// The ways out of a hex, as a d6 picks them.
pub const HEX_SIDES: [&str; 6] = ["north", "north-east", "south-east", "south", "south-west", "north-west"];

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
        self >= Self::Raft
    }

    /// A day's movement for a party of this size, and what each hex costs of it.
    pub fn pace(self, terrain: Terrain, track: bool, party: u32) -> (u32, u32) {
        let hexes = match (self, terrain) {
            (Self::Raft, Terrain::Swamp) => 3,
            (Self::Boat, Terrain::Swamp) => 5,
            (Self::Galley, Terrain::Swamp) => 6,
            _ => [3, 4, 5, 6, 8, 10, 10, 15, 12, 20, 24, 30, 40, 48, 40, 30, 25, 20][self as usize],
        };
        let ground = Ground::from(terrain);
        let cost = if track { ground.on_track } else { ground.cost };
        (hexes - u32::from(party > 100) - u32::from(party > 1000), if self.is_off_the_ground() { 1 } else { cost })
    }
}
