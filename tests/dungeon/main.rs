//! Dungeons: generating, exploring, editing, importing and exporting them.

#[path = "../support/mod.rs"]
mod support;

mod doors;
mod editing;
mod files;
mod fleeing;
mod layouts;
mod magic;
mod memory;
mod stocking;
mod traps;
mod walking;
mod wandering;

use std::rc::Rc;

use ironspike::campaign::{Edit, *};
use ironspike::dice::Seeded;
use ironspike::rules::character::{Character, Class, Race};
use ironspike::rules::dungeon::*;
use ironspike::rules::encounter::{Encounter, Group, Key, Reaction, Request, Room, World};
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::{GameTime, bestiary};
use proptest::prelude::*;
use support::*;

fn at(x: i16, y: i16) -> Square {
    Square { x, y }
}

/// A level from a drawing. Digits are rooms and dots passage. `+` is a door, `K` stuck, `L` locked, `B` barred,
/// `O` one-way, `S` secret and `P` a portcullis. `<` and `>` are stairs in the room to their west, and `^` is a pit.
fn drawn(rows: &[&str]) -> Level {
    let mut map = Map::new(rows[0].len() as i16, rows.len() as i16);
    for (row, y) in rows.iter().zip(0..) {
        for (letter, x) in row.chars().zip(0..) {
            match (letter, "+KLBOSP".find(letter)) {
                ('#', _) => {}
                (_, Some(kind)) => map.hang(Door::new(at(x, y), <DoorKind as ironspike::Named>::ALL[kind])),
                ('.', _) => map.dig(at(x, y), Ground::Floor, None),
                ('<' | '>' | '^', _) => {
                    map.dig(at(x, y), Ground::Floor, map.room_at(at(x - 1, y)));
                    map.stairs.extend((letter != '^').then_some(Stair { at: at(x, y), down: letter == '>' }));
                    map.traps.extend((letter == '^').then_some(Trap {
                        at: at(x, y),
                        kind: TrapKind::Pit,
                        known: false,
                    }));
                }
                _ => map.dig(at(x, y), Ground::Floor, Some(letter as usize - '1' as usize)),
            }
        }
    }
    Level::unstocked(map, &Request { party: 3, ..Request::default() })
}

fn generated(levels: usize, rooms: usize, seed: u64) -> (Dungeon, Vec<Level>) {
    let (plan, request) = (Plan { levels, rooms, ..Plan::default() }, Request { party: 6, ..Request::default() });
    plan.generate(&request, &World::printed(greyhawk()), &mut Seeded::new(seed)).unwrap()
}

fn band(id: &str, hit_points: &[i16], reaction: Reaction) -> Encounter {
    let group =
        Group { monster: bestiary::by_id(id).unwrap().clone(), hit_points: hit_points.into(), ..Group::default() };
    Encounter {
        title: group.counted(),
        groups: vec![group],
        reaction: Some(reaction),
        speaks_common: true,
        ..Encounter::default()
    }
}

/// A fighter of 12 hit points who moves 12 inches, with torches and spikes.
fn fighter() -> Character {
    let mut fighter = human(Class::Fighter, 4);
    fighter.add(Item::new("torch", 6));
    fighter.add(Item::new("spikes", 12));
    fighter
}

/// A party that has just come in to a level.
struct Delving {
    tab: Tab,
    level: String,
    party: Vec<String>,
}

impl Delving {
    fn new(Level { key, map }: Level, party: &[Character]) -> Self {
        let mut tab = Tab::new();
        let party = party.iter().map(|each| tab.admit(each.clone())).collect();
        let dungeon = Dungeon { name: "The Test".into(), ..Dungeon::default() };
        let id = tab.does(&Build::Adopt { dungeon, key: key.into(), map: map.into(), is_stocked: false }).made.unwrap();
        let level = tab.get::<Dungeon>(&id).unwrap().levels[0].clone();
        let mut delving = Self { tab, level, party };
        delving.play(&Delve::Enter { level: (&delving.level).into() }, &[]);
        delving
    }

    fn of(rows: &[&str]) -> Self {
        Self::new(drawn(rows), &[fighter()])
    }

    /// Applies a command with the rolls whose captions hold these words fixed, and tells what came of it.
    /// Unless it is asked for, nothing wanders in and nobody is surprised.
    #[track_caller]
    fn play(&mut self, command: &dyn Command, rolls: &[(&str, i32)]) -> String {
        let (mut attempt, rolls) = (attempt(), [rolls, &[("Wandering", 1), ("Surprise", 6)]].concat());
        loop {
            let outcome = self.tab.vault.campaign.preview(command, &attempt).unwrap();
            let wanted = |rolled: &ironspike::dice::Rolled| {
                rolls.iter().find(|roll| rolled.purpose.contains(roll.0)).map(|roll| roll.1)
            };
            let Some(rolled) =
                outcome.rolls.iter().find(|rolled| wanted(rolled).is_some_and(|total| total != rolled.total))
            else {
                return self.tab.vault.apply(command, &attempt).unwrap().text();
            };
            assert!(rolled.dice.allows(wanted(rolled).unwrap()), "{}", rolled.purpose);
            rolled.pin(wanted(rolled).unwrap(), &mut attempt.pins);
        }
    }

    fn walk(&mut self, x: i16, y: i16) -> String {
        self.play(&Delve::Walk { to: at(x, y) }, &[])
    }

    fn door(&mut self, x: i16, y: i16, deed: DoorDeed, roll: i32) -> String {
        self.play(&Delve::Door { at: at(x, y), deed, who: None }, &[("tries to", roll), ("spike slips", roll)])
    }

    fn edit(&mut self, alter: Alter) -> String {
        self.play(&Edit { level: (&self.level).into(), alter }, &[])
    }

    fn at(&self) -> Square {
        self.tab.the::<Place>().at
    }

    fn map(&self) -> Rc<Map> {
        self.tab.get(&self.level).unwrap()
    }

    fn room(&self, number: usize) -> Room {
        self.tab.get::<Key>(&self.level).unwrap().rooms[number - 1].clone()
    }

    fn dungeon(&self) -> String {
        self.tab.all::<Dungeon>()[0].id.clone()
    }

    fn has_seen(&self, x: i16, y: i16) -> bool {
        self.tab.get::<Fog>(&self.level).unwrap().shows(&self.map(), at(x, y))
    }

    fn turns(&self) -> u32 {
        GameTime::default().turns_until(self.tab.now())
    }
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "“{words}” is not in: {text}");
}

/// Two rooms with one door between, and these in the second.
fn behind_a(door: char, tenants: Option<Encounter>) -> Level {
    let middle = format!("#1<1{door}22222#");
    let mut level = drawn(&["###########", "#111#22222#", &middle, "#111#22222#", "###########"]);
    level.key.rooms[1].contents = tenants;
    level
}

fn orcs() -> Option<Encounter> {
    Some(band("orc", &[5, 5, 5], Reaction::Hostile))
}

fn gold(count: u32) -> Vec<Item> {
    vec![Item::coins(Coin::Gold, count)]
}
