//! The printed tables, their odds, and the limits of a request.

use super::*;

#[test]
fn every_face_of_every_table_gives_an_encounter() {
    let world = printed();
    for table in tables::all() {
        for face in table.die.low()..=table.die.high() {
            let request = Request { source: Source::Table(table.name.to_string()), ..dungeon(Tables::Greyhawk, 3, 4) };
            let encounter = request.roll(&world, &mut Scripted::new(&[face])).unwrap();
            match *table.at(face) {
                Entry::Nothing => assert_eq!((&*encounter.title, encounter.groups.len()), ("No encounter", 0)),
                Entry::Monster(id) | Entry::Number(id, _) | Entry::Patch(id) => {
                    assert_sound(&encounter);
                    let met = &encounter.groups[0].monster.id;
                    assert!(met == id || *met == bestiary::by_id(id).unwrap().same_as, "{}: {face}", table.name);
                }
                _ => assert_sound(&encounter),
            }
        }
    }
}

#[test]
fn a_hundred_thousand_encounters_are_all_sound() {
    let worlds: Vec<World> = (Preset::ALL.iter().map(|&preset| World::printed(Options::new(preset))))
        .chain([Ruling::AdvancedFigures, Ruling::ManyDice, Ruling::ShortTables, Ruling::NoBalrogs].map(ruled))
        .collect();
    let dice = &mut Seeded::new(3);
    for turn in 0..100_000 {
        let terrain = Terrain::ALL[dice.index(7)];
        let request = match turn % 50 {
            0 => outdoors(terrain, Source::Castle),
            1..=12 => outdoors(terrain, Source::Wandering),
            13 => dungeon(Tables::ALL[dice.index(3)], dice.die(50) as u8, dice.die(200) as u16),
            _ => dungeon(Tables::ALL[dice.index(3)], dice.die(17) as u8, dice.die(12) as u16),
        };
        let encounter = request.roll(&worlds[dice.index(worlds.len())], dice).unwrap();
        if (request.tables, encounter.table, &*encounter.title) != (Tables::Advanced, 10, "No encounter") {
            assert_sound(&encounter);
        }
    }
}

#[test]
fn every_monster_can_be_met_from_its_page_in_its_lair_or_out() {
    let dice = &mut Seeded::new(4);
    for world in [printed(), World::printed(Options::new(Preset::Letter))] {
        for monster in bestiary::all() {
            for (site, number, lair) in [
                (Site::Dungeon(4), Some(1), true),
                (Site::Wilderness(Terrain::Desert), None, true),
                (Site::Dungeon(1), None, false),
            ] {
                let request = Request {
                    source: Source::Monster(monster.id.clone(), number, Some(lair)),
                    site,
                    party: 3,
                    ..Request::default()
                };
                let encounter = request.roll(&world, dice).unwrap();
                assert_sound(&encounter);
                assert_eq!((&encounter.groups[0].monster.id, encounter.in_lair), (&monster.id, lair));
            }
        }
    }
}

fn odds(id: &str, place: &str, options: Options) -> f64 {
    where_met(id, options).iter().find(|(name, _)| name == place).map_or(0.0, |(_, chance)| *chance)
}

#[test]
fn the_odds_of_a_monster_are_the_products_of_the_printed_dice() {
    let short = Options::default().with(Ruling::ShortTables, true);
    let no_balrogs = Options::default().with(Ruling::NoBalrogs, true);
    for (id, place, options, chance) in [
        ("kobold", "1974 tables, level 1", Options::default(), 2.0 / 6.0 / 8.0),
        ("kobold", "1974 tables, level 1", short, 2.0 / 6.0 / 5.0),
        ("wyvern", "1974 tables, levels 8–9", Options::default(), 2.0 / 6.0 * 2.0 / 12.0),
        ("hill-giant", "1974 tables, level 13 and below", Options::default(), 0.6 / 12.0),
        ("balrog", "1974 tables, level 13 and below", Options::default(), 1.0 / 12.0),
        ("balrog", "1974 tables, level 13 and below", no_balrogs, 0.0),
        ("orc", "AD&D tables, level 1", Options::default(), 0.8 * 0.12),
        ("adnd-badger", "AD&D tables, level 2", Options::default(), 0.6 * 0.02),
        ("adnd-badger", "AD&D tables, level 3", Options::default(), 0.0),
    ] {
        assert!((odds(id, place, options) - chance).abs() < 1e-9, "{id} on {place}");
    }
    assert!(where_met("balrog", no_balrogs).iter().all(|(place, _)| place.starts_with("Greyhawk")));
}

#[test]
fn monsters_are_met_as_often_as_their_odds_say() {
    let places = [
        (dungeon(Tables::Greyhawk, 1, 1), "Greyhawk tables, level 1"),
        (dungeon(Tables::Booklets, 7, 1), "1974 tables, levels 6–7"),
        (dungeon(Tables::Advanced, 4, 1), "AD&D tables, level 4"),
        (outdoors(Terrain::Swamp, Source::Wandering), "Wilderness, swamp"),
    ];
    let mut seen = BTreeMap::new();
    for (request, place) in &places {
        for encounter in sample(request, 10_000).iter().filter(|encounter| !encounter.title.contains("adventurers")) {
            *seen.entry((encounter.groups[0].monster.id.clone(), *place)).or_insert(0) += 1;
        }
    }
    for monster in bestiary::all().iter().filter(|monster| monster.same_as.is_empty()) {
        let odds = where_met(&monster.id, Options::default());
        for (_, place) in &places {
            let chance = odds.iter().find(|(name, _)| name == place).map_or(0.0, |(_, chance)| *chance);
            let seen = seen.get(&(monster.id.clone(), *place)).copied().unwrap_or(0);
            assert_share(seen, 10_000, chance, &format!("{} on {place}", monster.id));
        }
    }
}

#[test]
fn depth_picks_the_monster_level_on_a_d6() {
    for (depths, row) in [
        ([1, 1], [1, 1, 2, 2, 3, 4]),
        ([2, 2], [1, 2, 3, 3, 4, 5]),
        ([3, 3], [2, 3, 4, 4, 5, 6]),
        ([4, 5], [3, 4, 4, 5, 5, 6]),
        ([6, 7], [4, 5, 5, 5, 6, 6]),
        ([8, 9], [5, 5, 6, 6, 6, 6]),
        ([10, 12], [5, 6, 6, 6, 6, 6]),
        ([13, 50], [6; 6]),
    ] {
        for depth in depths {
            let table = |face| roll(dungeon(Tables::Booklets, depth, 1), &[("Monster level", face)]).table;
            assert_eq!([1, 2, 3, 4, 5, 6].map(table), row, "level {depth}");
        }
    }
}

#[test]
fn whatever_is_out_of_range_is_named_with_its_limits() {
    let refusal = |request: Request| request.roll(&printed(), &mut Seeded::new(1)).unwrap_err();
    for [depth, party, number, rooms] in [[0, 0, 0, 0], [51, 201, 2001, 201]] {
        assert_eq!(refusal(dungeon(Tables::Greyhawk, depth as u8, 3)), "The dungeon level must be from 1 to 50.");
        assert_eq!(refusal(dungeon(Tables::Greyhawk, 1, party)), "The party must number from 1 to 200.");
        assert_eq!(refusal(band("orc", number.into(), false)), "The number met must be from 1 to 2,000.");
        let stocked = dungeon(Tables::Greyhawk, 1, 3).stock(rooms.into(), &printed(), &mut Seeded::new(1));
        assert_eq!(stocked.unwrap_err(), "The number of rooms must be from 1 to 200.");
    }
    ["bandit", "elf", "red-dragon", "wizard"].iter().for_each(|id| assert_sound(&roll(band(id, MOST_MET, true), &[])));
}
