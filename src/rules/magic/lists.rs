//! The names of the spells, by class and level. A first sheet needs only these, so they load apart from the pages.

use crate::rules::character::Class;
use crate::rules::{Options, Ruling};

/// The spells of one class and level, in the order of the book. The booklets' come before Greyhawk's.
pub fn list(class: Class, level: u8, options: Options) -> impl Iterator<Item = &'static str> {
    let lists: &[(usize, &str)] = match class {
        Class::MagicUser => &MAGIC_USER,
        Class::Cleric => &CLERIC,
        Class::Fighter | Class::Thief => &[],
    };
    let (booklets, names) = lists.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or((0, ""));
    names.split_terminator(';').take(if options.has(Ruling::BookletsOnly) { booklets } else { usize::MAX })
}

/// The highest level of spell that the class has.
pub fn top_level(class: Class, options: Options) -> u8 {
    (1..=9).rev().find(|&level| list(class, level, options).next().is_some()).unwrap_or(0)
}

// Each level gives how many of its spells are in the 1974 booklets, then the names.
#[rustfmt::skip]
const MAGIC_USER: [(usize, &str); 9] = [
    (8, "Detect Magic;Hold Portal;Read Magic;Read Languages;Protection from Evil;Light;Charm Person;Sleep;\
        Shield;Magic Missile;Ventriloquism;"),
    (10, "Detect Invisible;Levitate;Phantasmal Forces;Locate Object;Invisibility;Wizard Lock;Detect Evil;ESP;\
        Continual Light;Knock;Darkness, 5 ft radius;Strength;Web;Mirror Image;Magic Mouth;Pyrotechnics;"),
    (14, "Fly;Hold Person;Dispel Magic;Clairvoyance;Clairaudience;Fire Ball;Lightning Bolt;\
        Protection from Evil, 10 ft radius;Invisibility, 10 ft radius;Infravision;Slow;Haste;\
        Protection from Normal Missiles;Water Breathing;Explosive Runes;Rope Trick;Suggestion;\
        Monster Summoning I;"),
    (12, "Polymorph Self;Polymorph Others;Remove Curse;Wall of Fire;Wall of Ice;Confusion;Charm Monster;\
        Growth of Plants;Dimension Door;Wizard Eye;Massmorph;Hallucinatory Terrain;Ice Storm;Fear;\
        Monster Summoning II;Extension I;"),
    (14, "Teleport;Hold Monster;Conjure Elemental;Telekinesis;Transmute Rock to Mud;Wall of Stone;Wall of Iron;\
        Animate Dead;Magic Jar;Contact Higher Plane;Pass-Wall;Cloudkill;Feeblemind;Growth of Animals;\
        Monster Summoning III;Extension II;"),
    (12, "Stone to Flesh;Reincarnation;Invisible Stalker;Lower Water;Part Water;Projected Image;\
        Anti-Magic Shell;Death Spell;Geas;Disintegrate;Move Earth;Control Weather;Legend Lore;Repulsion;\
        Monster Summoning IV;Extension III;"),
    (0, "Delayed Blast Fire Ball;Reverse Gravity;Limited Wish;Power Word, Stun;Phase Door;Charm Plants;\
        Mass Invisibility;Simulacrum;Monster Summoning V;"),
    (0, "Mass Charm;Clone;Power Word, Blind;Symbol;Permanent Spell;Mind Blank;Polymorph Any Object;\
        Monster Summoning VI;"),
    (0, "Meteor Swarm;Shape Change;Time Stop;Power Word, Kill;Gate;Wish;Astral Spell;Prismatic Wall;Maze;\
        Monster Summoning VII;"),
];

#[rustfmt::skip]
const CLERIC: [(usize, &str); 7] = [
    (6, "Cure Light Wounds;Purify Food and Water;Detect Magic;Detect Evil;Protection from Evil;Light;"),
    (4, "Find Traps;Hold Person;Bless;Speak with Animals;Silence, 15 ft radius;Snake Charm;"),
    (4, "Remove Curse;Cure Disease;Locate Object;Continual Light;Prayer;Speak with Dead;"),
    (6, "Neutralize Poison;Cure Serious Wounds;Protection from Evil, 10 ft radius;Turn Sticks to Snakes;\
        Speak with Plants;Create Water;"),
    (6, "Dispel Evil;Raise Dead;Commune;Quest;Insect Plague;Create Food;"),
    (0, "Animate Objects;Find the Path;Blade Barrier;Word of Recall;Speak with Monsters;Conjure Animals;"),
    (0, "Part Water;Control Weather;Earthquake;Aerial Servant;Holy Word;Astral Spell;Symbol;Wind Walk;Gate;\
        Restoration;Raise Dead Fully;"),
];
