//! The combat engine against Men & Magic, Monsters & Treasure and Greyhawk.

mod abilities;
mod blows;
mod bout;
mod defences;
mod events;
mod forecasts;
mod hit_effects;
mod lone_attacks;
mod matrices;
mod morale;
mod orders;
mod ranks;
mod rolls;
mod rounds;
mod special_rules;
mod spells;
#[path = "../support/mod.rs"]
mod support;
mod surveys;

use bout::*;
use ironspike::Named;
use ironspike::dice::{Dice, Purpose, Recorder, Roll, Rolled, Scripted, Seeded, d};
use ironspike::rules::bestiary::{self, Ability, Attack, Element, HitDice, Kind, Mind, Monster, Power};
use ironspike::rules::character::{Affliction, Career, Character, Class, Race, Scores, Wanted, quick};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::*;
use ironspike::rules::encounter::{Request, Site, Source, World};
use ironspike::rules::equipment::{Item, Place};
use ironspike::rules::magic::{self, Spell};
use ironspike::rules::survey::{FIGHTS, NUMBERS, Subject, Survey};
use ironspike::rules::{Alignment, Options, Preset, Ruling};
use proptest::prelude::{any, prop, proptest};
use support::cases;
