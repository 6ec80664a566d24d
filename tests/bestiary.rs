//! The original game's monsters and encounter tables, checked against the books' figures.

use std::collections::HashSet;

use ironspike::Named;
use ironspike::dice::{Printed, Table, d};
use ironspike::rules::bestiary::{self, Band, Edition, Element, Kind, Monster, Power};
use ironspike::rules::character::Class;
use ironspike::rules::encounter::tables::{booklets, castles, greyhawk, tricks, wilderness};
use ironspike::rules::encounter::{Entry, Terrain};
use ironspike::rules::treasure::TreasureType;
use ironspike::rules::{Options, Preset};

fn monster(id: &str) -> &'static Monster {
    bestiary::by_id(id).unwrap_or_else(|| panic!("no monster has the id {id}"))
}

fn originals() -> impl Iterator<Item = &'static Monster> {
    bestiary::all().iter().filter(|monster| monster.edition != Edition::Advanced)
}

fn encounter_tables() -> Vec<&'static Printed<Entry>> {
    [greyhawk::TABLES, booklets::TABLES, wilderness::TABLES, castles::TABLES].concat()
}

fn routine(id: &str, preset: Preset) -> String {
    let attacks = monster(id).routine(Options::new(preset));
    attacks.iter().map(|attack| format!("{} {}", attack.label(), attack.damage)).collect::<Vec<_>>().join(", ")
}

/// Calls `visit` on every entry that a table can lead to.
fn walk(table: &Table<Entry>, visit: &mut dyn FnMut(Entry)) {
    fn step(entry: Entry, visit: &mut dyn FnMut(Entry)) {
        visit(entry);
        match entry {
            Entry::Either(entries) => entries.iter().for_each(|&entry| step(entry, visit)),
            Entry::Table(table) => walk(table, visit),
            _ => {}
        }
    }
    table.rows.iter().for_each(|row| step(row.2, visit));
}

#[test]
fn figures_match_the_books() {
    for (id, hit_dice, armour_class, moves, appearing, lair, treasure) in [
        ("kobold", "1/2", 7, 6, "4d10x10", 50, None),
        ("goblin", "1-1", 6, 6, "4d10x10", 50, None),
        ("orc", "1", 6, 9, "3d10x10", 50, Some(TreasureType::D)),
        ("nomad", "1", 6, 24, "3d10x10", 15, Some(TreasureType::ADesert)),
        ("skeleton", "1/2", 7, 6, "3d10", 0, None),
        ("zombie", "1", 8, 6, "3d10", 0, None),
        ("vampire", "7-9", 2, 12, "1d6", 20, Some(TreasureType::F)),
        ("troll", "6+3", 4, 12, "2d6", 50, Some(TreasureType::D)),
        ("fire-giant", "11+3", 4, 12, "1d8", 30, Some(TreasureType::E)),
        ("werebear", "6", 2, 9, "2d10", 15, Some(TreasureType::C)),
        ("red-dragon", "9-11", 2, 9, "1d4", 60, Some(TreasureType::H)),
        ("will-o-wisp", "9", -8, 18, "1", 1, Some(TreasureType::ALand)),
    ] {
        let it = monster(id);
        assert_eq!(
            (it.hit_dice.to_string().as_str(), it.armour_class, it.moves, it.appearing, it.lair, it.treasure),
            (hit_dice, armour_class, moves, d(appearing), lair, treasure),
            "{id}"
        );
    }
}

#[test]
fn each_edition_has_its_own_damage() {
    for (id, greyhawk, booklets) in [
        ("ogre", "club 1d10", "club 1d6+2"),
        ("troll", "2 claws 1d4, bite 1d8", "bite 1d6"),
        ("cloud-giant", "club 6d6", "club 3d6"),
        ("djinn", "fist 2d8", "fist 2d6-1"),
        ("earth-elemental", "fist 4d8", "fist 3d6"),
        ("wight", "touch 0", "touch 0"),
        ("carrion-crawler", "8 tentacles 0", "8 tentacles 0"),
    ] {
        assert_eq!(routine(id, Preset::Greyhawk), greyhawk);
        assert_eq!(routine(id, Preset::Booklets), booklets);
    }
}

#[test]
fn some_creatures_have_fixed_hit_points() {
    for (id, low, high) in
        [("flesh-golem", 40, 40), ("stone-golem", 60, 60), ("iron-golem", 80, 80), ("titan", 75, 100)]
    {
        let dice = monster(id).hit_point_dice(Options::default());
        assert_eq!((dice.low(), dice.high()), (low, high), "{id}");
    }
}

#[test]
fn the_undead_stand_in_the_order_of_the_turning_table() {
    for (id, row) in ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire"].iter().zip(1..) {
        assert_eq!(monster(id).number(Power::Turned), Some(row), "{id}");
    }
    assert_eq!(monster("shadow").number(Power::Turned), None);
}

#[test]
fn the_unliving_cannot_be_slept_or_charmed() {
    for it in originals().filter(|it| matches!(it.kind, Kind::Undead | Kind::Construct | Kind::Slime)) {
        for element in [Element::Sleep, Element::Charm] {
            assert!(it.abilities.contains(&Power::Immune.by(element)), "{}", it.id);
        }
    }
}

#[test]
fn plain_fire_harms_a_mummy() {
    for id in ["mummy", "adnd-mummy"] {
        assert!(monster(id).abilities.contains(&Power::Vulnerable.by(Element::Fire).of("0")), "{id}");
    }
}

#[test]
fn dragons_differ_by_colour() {
    assert_eq!(originals().filter(|it| it.band == Band::Dragons).count(), 10);
    let (white, red) = (monster("white-dragon"), monster("red-dragon"));
    assert_eq!(
        [Power::Talks, Power::Sleeps, Power::Casts].map(|power| white.number(power)),
        [Some(25), Some(60), None]
    );
    assert!(red.abilities.contains(&Power::Breath.by(Element::Fire)));
    assert!(red.abilities.contains(&Power::Vulnerable.by(Element::Fire).of("-1")));
}

#[test]
fn titles_give_class_and_level() {
    assert_eq!(monster("myrmidon").titled, Some((Class::Fighter, 6)));
    assert_eq!(monster("wizard").titled, Some((Class::MagicUser, 11)));
    assert_eq!(monster("evil-priest").titled, Some((Class::Cleric, 4)));
    assert_eq!(monster("thief").titled, Some((Class::Thief, 9)));
}

#[test]
fn ids_are_unique_and_plain() {
    for pair in bestiary::all().windows(2) {
        assert_ne!(pair[0].id, pair[1].id);
    }
    for it in originals() {
        assert!(it.id.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'), "{}", it.id);
    }
}

#[test]
fn every_listing_is_described_and_every_stand_in_owns_up() {
    for it in originals() {
        assert!((1..220).contains(&it.about.chars().count()), "{}", it.id);
        assert!(!it.attacks.is_empty(), "{}", it.id);
        assert!(it.edition != Edition::StandIn || !it.doubt.is_empty(), "{}", it.id);
    }
}

#[test]
fn every_table_has_its_own_name_and_covers_its_die_once() {
    let mut tables: Vec<Table<String>> = encounter_tables().iter().map(|table| table.shown()).collect();
    tables.extend(booklets::MATRIX.iter().map(|(_, table)| table.shown()));
    tables.extend(tricks::TABLES.iter().map(|table| table.shown()));
    tables.push(castles::ATTITUDE.shown());
    let mut names = HashSet::new();
    for table in &tables {
        assert_eq!(table.faults(), [], "{}", table.name);
        assert!(names.insert(&table.name), "{}", table.name);
    }
}

#[test]
fn every_row_leads_to_a_listed_monster_or_table() {
    let tables = encounter_tables();
    for table in &tables {
        walk(table, &mut |entry| match entry {
            Entry::Monster(id) | Entry::Number(id, _) | Entry::Patch(id) => assert_eq!(monster(id).id, id),
            Entry::Hydra(id, _) => assert!(monster(id).ability(Power::Heads).is_some()),
            Entry::Table(next) => assert!(tables.iter().any(|table| table.name == next.name), "{}", next.name),
            _ => {}
        });
    }
}

#[test]
fn dungeon_tables_match_the_books() {
    assert_eq!(greyhawk::LEVELS.map(|table| table.die.high()), [12, 12, 12, 20, 20, 20]);
    assert_eq!(booklets::LEVELS.map(|table| table.die.high()), [8, 10, 10, 10, 12, 12]);
    assert_eq!(booklets::SHORT_LEVELS.map(|table| table.die.high()), [8, 8, 8, 10, 12, 12]);
    assert_eq!(greyhawk::LEVELS[0].at(7).to_string(), "Bandits or berserkers");
    assert_eq!(booklets::LEVELS[5].at(9).to_string(), "Balrogs");
    assert_eq!(booklets::SHORT_LEVELS[5].at(9).to_string(), "Spectres");
    assert_eq!(greyhawk::GIANTS.at(6).to_string(), "Stone giants");
    assert_eq!(booklets::GIANTS.at(6).to_string(), "Hill giants");
    assert_eq!(booklets::MATRIX.each_ref().map(|band| band.0), [1, 2, 3, 5, 7, 9, 12, 255]);
    assert_eq!([1, 2, 3, 4, 5, 6].map(|roll| *booklets::MATRIX[0].1.at(roll)), [1, 1, 2, 2, 3, 4]);
}

#[test]
fn no_terrain_leads_to_an_optional_table() {
    assert_eq!(wilderness::of(Terrain::Desert).die, d("1d6"));
    assert_eq!(wilderness::of(Terrain::City).die, d("1d4"));
    for &terrain in Terrain::ALL {
        walk(wilderness::of(terrain), &mut |entry| {
            if let Entry::Table(next) = entry {
                assert!(wilderness::OPTIONAL.iter().all(|table| table.name != next.name), "{}", next.name);
            }
        });
    }
}

#[test]
fn every_castle_has_counted_guards() {
    walk(&castles::OCCUPANTS, &mut |occupant| {
        let Entry::Monster(id) = occupant else { panic!("{occupant} is not one character") };
        assert!(monster(id).titled.is_some());
        let guards = castles::guards(id).expect("a table of guards");
        walk(guards, &mut |entry| assert!(matches!(entry, Entry::Number(..) | Entry::Table(_)), "{entry}"));
    });
    assert!(castles::guards("orc").is_none());
}
