//! Encounters: from a request and some dice to who is there, how far off, and what they own.

mod bands;
mod castle;
mod chances;
mod dragons;
mod dungeon;
mod entry;
mod first_sight;
mod group;
mod men;
mod own;
mod parley;
mod people;
mod rerolling;
mod roller;
mod stocking;
pub mod tables;
mod wealth;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use chances::where_met;
pub use entry::{Entry, Terrain};
pub use group::{Group, Role, Wear};
pub use own::{MOST_NESTING, MOST_TABLE_ROLLS, Mention, OwnTable};
pub use stocking::{Key, MOST_ROOMS, Room};

use crate::dice::{Dice, Pin, Printed, Recorder, Rolled, d};
use crate::named::{is_default, named};
use crate::rules::bestiary::{self, Monster};
use crate::rules::character::Character;
use crate::rules::equipment::Item;
use crate::rules::treasure::TreasureType;
use crate::rules::{Options, Preset};
use crate::words::{listed, thousands};

/// The deepest dungeon level.
pub const MOST_DEPTH: u8 = 50;
/// The largest party.
pub const MOST_PARTY: u16 = 200;
/// The most of one monster that can be asked for.
pub const MOST_MET: u32 = 2000;

/// Where the party is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    /// On this level of a dungeon.
    Dungeon(u8),
    /// Outdoors.
    Wilderness(Terrain),
}

impl Site {
    /// So many inches at this site's scale: tens of feet below ground and tens of yards above.
    pub fn distance(self, inches: u8) -> String {
        format!(
            "{} {}",
            thousands(u32::from(inches) * 10),
            if matches!(self, Self::Dungeon(_)) { "feet" } else { "yards" }
        )
    }

    /// Says what is wrong with a dungeon level that is out of range.
    pub fn check(self) -> Result<(), String> {
        match self {
            Self::Dungeon(1..=MOST_DEPTH) | Self::Wilderness(_) => Ok(()),
            Self::Dungeon(_) => Err(format!("The dungeon level must be from 1 to {MOST_DEPTH}.")),
        }
    }

    /// Whether it is in the wilderness.
    pub fn is_outdoors(self) -> bool {
        matches!(self, Self::Wilderness(_))
    }

    /// The dungeon level, or zero outdoors.
    pub fn depth(self) -> u8 {
        if let Self::Dungeon(level) = self { level } else { 0 }
    }
}

impl Default for Site {
    fn default() -> Self {
        Self::Dungeon(1)
    }
}

impl std::fmt::Display for Site {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Dungeon(level) => write!(to, "Dungeon level {level}"),
            Self::Wilderness(terrain) => terrain.fmt(to),
        }
    }
}

named! {
    /// A set of dungeon tables. Each has its own rule for numbers.
    #[derive(Default)]
    Tables {
        #[default]
        Greyhawk = "greyhawk", "Greyhawk tables";
        Booklets = "1974", "1974 tables";
        Advanced = "adnd", "AD&D tables";
    }
}

impl From<Preset> for Tables {
    fn from(preset: Preset) -> Self {
        if preset == Preset::Greyhawk { Self::Greyhawk } else { Self::Booklets }
    }
}

named! {
    /// How monsters take to the party.
    Reaction {
        Attacks = "attacks", "They attack on sight";
        Hostile = "hostile", "They are hostile";
        Uncertain = "uncertain", "They are uncertain";
        Friendly = "friendly", "They are friendly";
    }
}

/// Monsters' reactions.
pub static REACTIONS: Printed<Reaction> = Printed::new(
    "reaction",
    "Reaction",
    "The Underworld & Wilderness Adventures",
    d("2d6"),
    &[(2, 5, Reaction::Hostile), (6, 8, Reaction::Uncertain), (9, 12, Reaction::Friendly)],
);

/// What to roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// Whatever wanders the site.
    #[default]
    Wandering,
    /// A castle and its occupants.
    Castle,
    /// The monster with this id: so many, or as the dice say; and in its lair, out of it, or as the dice say.
    Monster(String, Option<u32>, Option<bool>),
    /// A roll on the encounter table of this name, built-in or the referee's own.
    Table(String),
    /// A hoard of this type alone, or with `None` the unguarded treasure of the dungeon level.
    Hoard(Option<TreasureType>),
}

/// Everything that an encounter is rolled from, besides the dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// What to roll.
    pub source: Source,
    /// Where.
    pub site: Site,
    /// Which dungeon tables.
    pub tables: Tables,
    /// How many are in the party.
    pub party: u16,
    /// Whether the party shows a light, and so cannot surprise anything that it meets in a passage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: bool,
    /// Whether the party is on a map, which then says where wanderers come from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mapped: bool,
    /// The orc tribe known to live here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tribe: String,
}

/// The rulings, and the referee's own monsters and tables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    /// The rulings.
    pub options: Options,
    /// The referee's own monsters.
    pub monsters: Vec<Rc<Monster>>,
    /// The referee's own tables.
    pub tables: Vec<Rc<OwnTable>>,
}

impl World {
    /// The game as printed, under these rulings.
    pub fn printed(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// The monster with this id.
    pub fn monster(&self, id: &str) -> Option<&Monster> {
        bestiary::by_id(id).or_else(|| self.monsters.iter().map(Rc::as_ref).find(|monster| monster.id == id))
    }
}

/// What the party has met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    /// What its copies share, in a room, kept or before the party. It is empty until it comes into play.
    #[serde(skip_serializing_if = "is_default")]
    pub id: String,
    /// "183 bandits".
    pub title: String,
    /// Where.
    #[serde(skip_serializing_if = "is_default")]
    pub site: Site,
    /// The monster level table that it came from, from 1; or zero.
    #[serde(skip_serializing_if = "is_default")]
    pub table: u8,
    /// Who is there, the main body first.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Vec<Group>,
    /// Whether this is their lair.
    #[serde(skip_serializing_if = "is_default")]
    pub in_lair: bool,
    /// How far off they are, in inches.
    #[serde(skip_serializing_if = "is_default")]
    pub distance: u8,
    /// How many can fight abreast where they are met, or zero if no map says.
    #[serde(skip_serializing_if = "is_default")]
    pub abreast: u16,
    /// Whether they have come up behind the party.
    #[serde(skip_serializing_if = "is_default")]
    pub behind: bool,
    /// Whether the party is surprised, and whether they are.
    #[serde(skip_serializing_if = "is_default")]
    pub surprised: [bool; 2],
    /// How they take to the party.
    #[serde(skip_serializing_if = "is_default")]
    pub reaction: Option<Reaction>,
    /// Whether they speak the common tongue.
    #[serde(skip_serializing_if = "is_default")]
    pub speaks_common: bool,
    /// Their tribe, if they are orcs.
    #[serde(skip_serializing_if = "is_default")]
    pub tribe: String,
    /// Whatever else the referee should know.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// What they carry and hoard.
    #[serde(skip_serializing_if = "is_default")]
    pub hoard: Vec<Item>,
    /// Whether the hoard has gone to the party, so that no change of dice brings another.
    #[serde(skip_serializing_if = "is_default")]
    pub hoard_taken: bool,
    /// The same, of what its characters had on them.
    #[serde(skip_serializing_if = "is_default")]
    pub gear_taken: bool,
    /// What it was rolled from.
    #[serde(skip_serializing_if = "is_default")]
    pub request: Request,
    /// The seed of its dice. It is 32 bits so that any JSON reader keeps it whole.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: u32,
    /// The rolls that were typed in or rerolled.
    #[serde(skip_serializing_if = "is_default")]
    pub pins: Vec<Pin>,
    /// The rolls that made it.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: Vec<Rolled>,
}

/// A hoard that hangs on a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stake {
    /// The id of the encounter whose it is.
    pub encounter: String,
    /// The treasure.
    pub hoard: Vec<Item>,
    /// The places in the fight of its first troop, and of the one after its last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub troops: [u16; 2],
}

impl Request {
    /// Rolls the encounter, or names what is out of range.
    pub fn roll(&self, world: &World, dice: &mut dyn Dice) -> Result<Encounter, String> {
        self.check()?;
        let mut roller = roller::Roller::new(self, world, dice);
        roller.roll()?;
        Ok(roller.encounter)
    }

    /// Rolls it and keeps the rolls. The same seed with one more pin changes only what hangs on that roll.
    pub fn record(&self, world: &World, seed: u32, pins: Vec<Pin>) -> Result<Encounter, String> {
        let mut dice = Recorder::new(seed.into(), &pins);
        let encounter = self.roll(world, &mut dice)?;
        Ok(Encounter { seed, rolls: dice.rolls, pins, ..encounter })
    }

    fn check(&self) -> Result<(), String> {
        self.site.check()?;
        if !(1..=MOST_PARTY).contains(&self.party) {
            return Err(format!("The party must number from 1 to {MOST_PARTY}."));
        }
        if matches!(self.source, Source::Monster(_, Some(number), _) if !(1..=MOST_MET).contains(&number)) {
            return Err(format!("The number met must be from 1 to {}.", thousands(MOST_MET)));
        }
        Ok(())
    }
}

impl Encounter {
    /// "20 feet away. The party is surprised."
    pub fn situation(&self) -> (String, &'static str) {
        let lair = if self.in_lair { "In their lair, " } else { "" };
        let surprise = match self.surprised {
            [true, true] => "Both sides are surprised.",
            [true, false] => "The party is surprised.",
            [false, true] => "They are surprised.",
            [false, false] => "",
        };
        (format!("{lair}{} away.", self.site.distance(self.distance)), surprise)
    }

    /// Everyone in it: "4 ghouls and 1 wight".
    pub fn roster(&self) -> String {
        listed(&self.groups.iter().map(Group::counted).collect::<Vec<_>>())
    }

    /// Whether it has neither creatures nor treasure.
    pub fn is_bare(&self) -> bool {
        self.groups.is_empty() && self.hoard.is_empty()
    }

    /// Leaves only these groups, and forgets what was noted of the whole band.
    pub fn reduce_to(&mut self, groups: Vec<Group>, reaction: Option<Reaction>) {
        (self.groups, self.reaction, self.surprised) = (groups, reaction, [false; 2]);
        self.title =
            if self.groups.is_empty() { "Their treasure".into() } else { crate::words::capital(&self.roster()) };
        self.notes.clear();
        self.rolls.clear();
    }

    /// Takes the hoard away for good.
    pub fn lose_hoard(&mut self) {
        self.hoard_taken |= !self.hoard.is_empty();
        self.hoard.clear();
    }

    /// Takes whatever is worth having from those of its characters who were beaten.
    pub fn lose_gear(&mut self, was_beaten: &dyn Fn(&Character) -> bool) {
        for person in self.groups.iter_mut().flat_map(|group| &mut group.people).filter(|person| was_beaten(person)) {
            let loot: Vec<u32> = person.items.iter().filter(|item| item.is_loot()).map(|item| item.uid).collect();
            for uid in loot {
                person.take(uid, u32::MAX);
                self.gear_taken = true;
            }
        }
    }

    /// Makes this, rolled again with other dice, the same encounter as an earlier one, and as poor.
    pub fn succeed(&mut self, earlier: &Self) {
        if earlier.hoard_taken {
            self.lose_hoard();
        }
        if earlier.gear_taken {
            self.lose_gear(&|_| true);
        }
        (self.id, self.hoard_taken, self.gear_taken) = (earlier.id.clone(), earlier.hoard_taken, earlier.gear_taken);
    }

    /// How many go by this name.
    fn number_of(&self, name: &str) -> usize {
        self.groups.iter().filter(|group| group.monster.name == name).map(|group| group.hit_points.len()).sum()
    }

    /// How many will fight.
    pub fn fighters(&self) -> usize {
        self.groups.iter().filter(|group| !group.harmless).map(|group| group.hit_points.len()).sum()
    }
}
