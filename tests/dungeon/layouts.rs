//! The promises of a layout, checked on its rows of letters by code that shares nothing with the generator.

use std::collections::BTreeSet;

use crate::*;

type Spot = (i16, i16);

fn spots(rows: &[String], letters: &str) -> BTreeSet<Spot> {
    let row = |(row, y): (&String, i16)| {
        row.chars().zip(0..).filter(|each| letters.contains(each.0)).map(|(_, x)| (x, y)).collect::<Vec<_>>()
    };
    rows.iter().zip(0..).flat_map(row).collect()
}

/// Takes out of a set all that is joined to one spot by these steps, and gives that.
fn take_joined(set: &mut BTreeSet<Spot>, from: Spot, steps: &[Spot]) -> BTreeSet<Spot> {
    let (mut taken, mut waiting) = (BTreeSet::new(), vec![from]);
    while let Some((x, y)) = waiting.pop() {
        if set.remove(&(x, y)) {
            taken.insert((x, y));
            waiting.extend(steps.iter().map(|step| (x + step.0, y + step.1)));
        }
    }
    taken
}

const SIDES: [Spot; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const ALL_ROUND: [Spot; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Each island of rock has a loop round it.
fn loops(rows: &[String], solid: &str) -> usize {
    let (mut rock, mut islands) = (spots(rows, solid), 0);
    while let Some(&first) = rock.first() {
        take_joined(&mut rock, first, &ALL_ROUND);
        islands += 1;
    }
    islands - 1
}

fn maps(levels: usize, rooms: usize, seed: u64) -> Vec<Map> {
    lay_out(levels, rooms, &THEMES[seed as usize % THEMES.len()], &mut Seeded::new(seed))
}

fn assert_sound(maps: &[Map], rooms: usize) {
    for (place, map) in maps.iter().enumerate() {
        let rows = map.rows();
        let (ups, downs, mut floor) = (spots(&rows, "<"), spots(&rows, ">"), spots(&rows, ".+S<>"));
        take_joined(&mut floor, *ups.first().unwrap(), &SIDES);
        assert!(floor.is_empty(), "some squares cannot be reached:\n{}", rows.join("\n"));
        assert_eq!(map.rooms().iter().filter(|squares| squares.len() >= 4).count(), rooms);
        assert_eq!(downs, maps.get(place + 1).map_or(BTreeSet::new(), |below| spots(&below.rows(), "<")));
        if rooms >= 20 {
            assert!(loops(&rows, "#S") >= 3, "too few loops:\n{}", rows.join("\n"));
            assert!(downs.len() > 1 || place + 1 == maps.len());
        }
        // Every stair can be reached past nothing worse than a stuck door.
        let mut open = spots(&rows, ".<>");
        let is_passable = |door: &&Door| matches!(door.kind, DoorKind::Plain | DoorKind::Stuck | DoorKind::Portcullis);
        open.extend(map.doors().iter().filter(is_passable).map(|door| (door.at.x, door.at.y)));
        assert!(take_joined(&mut open, *ups.first().unwrap(), &SIDES).is_superset(&(&ups | &downs)));
        for door in map.doors() {
            let [north, east, south, west] = door.at.sides().map(|side| map.is_rock(side));
            assert!(north == south && east == west && north != east, "a door stands free at {:?}", door.at);
        }
        assert!(map.size().0.max(map.size().1) <= MOST_SIDE);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn every_square_is_reached_and_stairs_line_up(levels in 1..4usize, rooms in 5..45usize, seed: u64) {
        assert_sound(&maps(levels, rooms, seed), rooms);
    }

    #[test]
    fn a_map_reads_back_as_it_was_saved(seed: u64) {
        let map = maps(1, 8, seed).remove(0);
        prop_assert_eq!(serde_json::from_str::<Map>(&serde_json::to_string(&map).unwrap()).unwrap(), map);
    }
}

#[test]
fn the_largest_and_the_smallest_dungeons_are_sound() {
    assert_sound(&maps(12, 200, 1), 200);
    (0..200).for_each(|seed| assert_sound(&maps(12, 5, seed), 5));
}

#[test]
fn the_count_of_loops_is_right_on_a_figure_of_eight() {
    let rows = ["#######", "#.....#", "#.#.#.#", "#..S..#", "#######"].map(String::from);
    assert_eq!([loops(&rows, "#"), loops(&rows, "#S")], [2, 0]);
}

#[test]
fn a_dungeon_has_every_kind_of_door_and_ground() {
    let maps = maps(4, 60, 3);
    let doors: BTreeSet<_> = maps.iter().flat_map(Map::doors).map(|door| door.kind).collect();
    let grounds: BTreeSet<_> = maps.iter().flat_map(|map| map.squares().map(|at| map.ground(at))).collect();
    assert_eq!((doors.len(), grounds.len()), (7, 6));
}
