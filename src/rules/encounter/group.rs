//! The groups that an encounter is made of, and their parts in the band.

use serde::{Deserialize, Serialize};

use crate::Named;
use crate::named::{is_default, named};
use crate::rules::Options;
use crate::rules::bestiary::{Monster, by_page};
use crate::rules::character::Character;
use crate::rules::combat::Profile;

pub(super) const TALKS: &str = "talks";
pub(super) const SILENT: &str = "does not talk";

/// Creatures of one kind in an encounter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Group {
    /// Their figures. A referee's own are saved whole, so that the encounter outlives the page that they came from.
    #[serde(with = "by_page")]
    pub monster: Monster,
    /// The hit points of each.
    pub hit_points: Vec<i16>,
    /// What a fight has already taken out of each, if they have been in one.
    #[serde(skip_serializing_if = "is_default")]
    pub wear: Vec<Wear>,
    /// Their sheets, if they are characters.
    #[serde(skip_serializing_if = "is_default")]
    pub people: Vec<Character>,
    /// Their part in the band, in words. Rules ask [`Group::has_role`].
    #[serde(skip_serializing_if = "is_default")]
    pub role: String,
    /// Whether they are asleep.
    #[serde(skip_serializing_if = "is_default")]
    pub asleep: bool,
    /// Whether they keep out of a fight.
    #[serde(skip_serializing_if = "is_default")]
    pub harmless: bool,
}

/// What one creature brings from an earlier fight to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wear {
    /// Its hit points when whole.
    pub full: i16,
    /// Breaths, volleys or spits used.
    #[serde(skip_serializing_if = "is_default")]
    pub uses: u8,
    /// A bit for each of its spells that is cast.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: u64,
}

impl Group {
    /// The hit points of each when whole.
    pub fn full_hit_points(&self) -> Vec<i16> {
        let full = |(place, &now): (usize, &i16)| self.wear.get(place).map_or(now, |wear| wear.full.max(now));
        self.hit_points.iter().enumerate().map(full).collect()
    }

    /// Gives them back their hit points and their powers.
    pub fn recover(&mut self) {
        self.hit_points = self.full_hit_points();
        self.wear.clear();
    }

    /// Whether this is their part in the band. A dragon's role is followed by whether it talks.
    pub fn has_role(&self, role: Role) -> bool {
        let words = self.role.trim_end_matches(TALKS).trim_end_matches(SILENT);
        words.trim_end_matches(", ") == role.name()
    }

    /// The figures that they fight with: each character's own, or else the one set that they share.
    pub fn figures(&self, options: Options) -> Vec<Monster> {
        if self.people.is_empty() {
            return vec![self.monster.clone()];
        }
        self.people.iter().map(|person| person.as_monster(options)).collect()
    }

    /// Their statistics in a fight, likewise.
    pub fn profiles(&self, options: Options) -> Vec<Profile> {
        if self.people.is_empty() {
            return vec![Profile::of_monster(&self.monster, &[], options)];
        }
        self.people.iter().map(|person| Profile::of_character(person, &[], options)).collect()
    }

    /// "4 ghouls".
    pub fn counted(&self) -> String {
        self.monster.counted(self.hit_points.len())
    }
}

named! {
    /// A group's part in its band. Its dice depend on the id, and saves hold the name, so neither may change.
    Role {
        /// The main body, which needs no word.
        Body = "body", "";
        Leader = "leader", "leader";
        Leaders = "leaders", "leaders";
        Guard = "guard", "guard";
        Guards = "guards", "guards";
        Master = "master", "master";
        Protector = "protector", "protector";
        Protectors = "protectors", "protectors";
        Attendants = "attendants", "attendants";
        WagonGuards = "wagon-guards", "wagon guards";
        Fish = "fish", "their fish";
        Castellan = "castellan", "master of the castle";
        Riders = "riders", "their riders";
        Aides = "aides", "aides";
        Apprentices = "apprentices", "apprentices";
        /// The main body, which needs no word.
        Bodyguards = "bodyguards", "bodyguards";
        Followers = "followers", "followers";
        Henchmen = "henchmen", "henchmen";
        Adults = "adults", "adults";
        HalfGrown = "half-grown", "half to nine-tenths grown";
        Mate = "mate", "mate";
        Parent = "parent", "parent";
        Young = "young", "young";
        Females = "females", "females, who do not fight";
        Foals = "foals", "young, who do not fight";
        SpearsAndSwords = "spears-and-swords", "spears and swords";
        BowsAndSwords = "bows-and-swords", "bows and swords";
        Clubs = "clubs", "clubs";
        Lances = "lances", "lances";
        Bows = "bows", "bows";
        HeavyFoot = "heavy-foot", "heavy foot";
        LightFoot = "light-foot", "light foot";
        Bowmen = "bowmen", "bowmen";
        Crossbows = "crossbows", "crossbows";
        LightCrossbows = "light-crossbows", "light crossbows";
        HeavyCrossbows = "heavy-crossbows", "heavy crossbows";
        LightHorse = "light-horse", "light horse";
        MediumHorse = "medium-horse", "medium horse";
        LightLancers = "light-lancers", "light lancers";
        MediumLancers = "medium-lancers", "medium lancers";
        LightHorseArchers = "light-horse-archers", "light horse archers";
        MediumHorseArchers = "medium-horse-archers", "medium horse archers";
        Tridents = "tridents", "tridents";
        Darts = "darts", "darts";
        CampGuards = "camp-guards", "camp guards with composite bows";
    }
}
