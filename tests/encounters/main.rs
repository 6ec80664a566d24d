//! Encounters against the booklets, Greyhawk and the Dungeon Masters Guide.

mod advanced;
mod dragons;
mod first_sight;
mod men;
mod numbers;
mod own_tables;
mod parley;
mod pins;
mod printed_tables;
mod saving;
mod search;
mod stocking;
#[path = "../support/mod.rs"]
mod support;
mod tribes;

use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::Named;
use ironspike::dice::{Dice, Purpose, Roll, Scripted, Seeded, Table, d};
use ironspike::rules::bestiary::{self, Edition, Filter, Index, Kind, Monster, Power};
use ironspike::rules::character::{Character, Class, Race};
use ironspike::rules::encounter::*;
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::treasure::TreasureType;
use ironspike::rules::{Alignment, Options, Preset, Ruling};
use proptest::prelude::*;
use proptest::sample::select;

/// Dice on which a roll whose purpose begins with a given phrase comes to a given total, and the rest are seeded.
/// Several totals for one phrase are used in turn, and the last of them from then on.
struct Fixed {
    totals: Vec<(&'static str, i32)>,
    rest: Seeded,
}

impl Dice for Fixed {
    fn die(&mut self, sides: u32) -> u32 {
        self.rest.die(sides)
    }

    fn roll(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        let purpose = purpose.caption.to_string();
        let place = self.totals.iter().position(|(phrase, _)| purpose.starts_with(phrase));
        let Some(place) = place.filter(|_| roll.count > 0) else { return roll.throw(&mut self.rest) };
        let (phrase, total) = self.totals[place];
        if self.totals[place + 1..].iter().any(|(other, _)| *other == phrase) {
            self.totals.remove(place);
        }
        assert!(roll.allows(total), "{roll} cannot give {total} for {purpose}");
        total
    }
}

type Rolls<'a> = &'a [(&'static str, i32)];

fn printed() -> World {
    World::printed(Options::default())
}

fn ruled(ruling: Ruling) -> World {
    World::printed(Options::default().with(ruling, true))
}

fn roll_in(world: &World, request: &Request, totals: Rolls) -> Encounter {
    request.roll(world, &mut Fixed { totals: totals.to_vec(), rest: Seeded::new(1) }).unwrap()
}

fn roll(request: Request, totals: Rolls) -> Encounter {
    roll_in(&printed(), &request, totals)
}

fn dungeon(tables: Tables, depth: u8, party: u16) -> Request {
    Request { site: Site::Dungeon(depth), tables, party, ..Request::default() }
}

fn outdoors(terrain: Terrain, source: Source) -> Request {
    Request { site: Site::Wilderness(terrain), source, party: 3, ..Request::default() }
}

fn band(id: &str, number: u32, lair: bool) -> Request {
    outdoors(Terrain::Clear, Source::Monster(id.into(), Some(number), Some(lair)))
}

/// Any request, with the bands that bring most in their train well represented.
fn requests() -> impl Strategy<Value = Request> {
    const BANDS: &[&str] = &["bandit", "dervish", "orc", "dwarf", "elf", "werewolf", "wizard", "lord", "red-dragon"];
    let lairs = |id: &str| outdoors(Terrain::Desert, Source::Monster(id.into(), None, Some(true)));
    prop_oneof![
        (select(Tables::ALL), 1..17u8, 1..12u16).prop_map(|(tables, depth, party)| dungeon(tables, depth, party)),
        select(Terrain::ALL).prop_map(|terrain| outdoors(terrain, Source::Wandering)),
        select(BANDS).prop_map(lairs),
        select(TreasureType::ALL).prop_map(|kind| outdoors(Terrain::Clear, Source::Hoard(Some(kind)))),
        Just(outdoors(Terrain::Clear, Source::Castle)),
    ]
}

fn sample(request: &Request, times: usize) -> Vec<Encounter> {
    let (world, dice) = (printed(), &mut Seeded::new(2));
    (0..times).map(|_| request.roll(&world, dice).unwrap()).collect()
}

fn count(encounter: &Encounter, role: &str) -> usize {
    encounter.groups.iter().filter(|group| group.role == role).map(|group| group.hit_points.len()).sum()
}

fn people(encounter: &Encounter) -> impl Iterator<Item = &Character> {
    encounter.groups.iter().flat_map(|group| &group.people)
}

fn levels(encounter: &Encounter, class: Class) -> Vec<u8> {
    let mut levels: Vec<u8> =
        people(encounter).map(|person| person.level_in(class)).filter(|&level| level > 0).collect();
    levels.sort();
    levels
}

fn coins(encounter: &Encounter, coin: Coin) -> u32 {
    encounter.hoard.iter().filter(|item| item.coin() == Some(coin)).map(|item| item.count).sum()
}

fn noted(encounter: &Encounter, words: &str) -> bool {
    encounter.notes.iter().any(|note| note.contains(words))
}

/// Allows four and a half standard deviations.
#[track_caller]
fn assert_share(seen: usize, of: usize, chance: f64, what: &str) {
    let spread = 4.5 * (chance * (1.0 - chance) * of as f64).sqrt() + 1.0;
    assert!((seen as f64 - chance * of as f64).abs() <= spread, "{what}: {seen} of {of}, at {chance}");
}

#[track_caller]
fn assert_sound(encounter: &Encounter) {
    let title = &encounter.title;
    assert!(!encounter.groups.is_empty() && encounter.reaction.is_some() && encounter.distance > 0, "{title}");
    for group in &encounter.groups {
        assert!(!group.hit_points.is_empty() && group.hit_points.iter().all(|&points| points > 0), "{title}");
        assert!(group.people.len() <= group.hit_points.len() && group.people.iter().all(|person| person.level() > 0));
        assert_eq!(group.monster.hit_dice.dice, group.monster.hit_dice.most, "{title}");
        assert!(group.monster.titled.is_some() || bestiary::by_id(&group.monster.id).is_some(), "{title}");
        let made_up = if group.monster.id.is_empty() { &*group.monster.plural } else { "" };
        assert!(
            !["eros", "iefs", "smans", "hamen", "arches", "/"].iter().any(|wrong| made_up.contains(wrong)),
            "{made_up}"
        );
    }
    assert!(encounter.hoard.iter().all(|item| item.count > 0), "{title}");
    for text in encounter.notes.iter().chain([title]) {
        assert!(!text.is_empty() && !text.contains(['{', '[']) && !text.contains("adnd-"), "{text}");
    }
}
