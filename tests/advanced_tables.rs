//! The AD&D monsters and dungeon tables, against the Monster Manual and the Dungeon Masters Guide.

mod support;

use std::collections::BTreeSet;

use ironspike::dice::{Scripted, Seeded, d};
use ironspike::rules::Alignment;
use ironspike::rules::bestiary::{self, Edition, Element, Kind, Monster, Power};
use ironspike::rules::encounter::Entry;
use ironspike::rules::encounter::tables::advanced::{CLASSES, LEVELS, MATRIX, RACES, TABLES, attendant, party_magic};
use proptest::prelude::*;

fn listings() -> Vec<&'static Monster> {
    bestiary::all().iter().filter(|monster| monster.edition == Edition::Advanced).collect()
}

fn monster(id: &str) -> &'static Monster {
    bestiary::by_id(id).unwrap_or_else(|| panic!("no monster {id}"))
}

fn ids(entry: &Entry) -> Vec<&'static str> {
    match *entry {
        Entry::Monster(id) | Entry::Number(id, _) | Entry::Patch(id) | Entry::Hydra(id, _) | Entry::Former(id, ..) => {
            vec![id]
        }
        Entry::Dragons(dragons) => dragons.iter().map(|dragon| dragon.0).collect(),
        Entry::DownTo(_, shallow, deep) => [ids(shallow), ids(deep)].concat(),
        Entry::Either(entries) => entries.iter().flat_map(ids).collect(),
        Entry::Table(table) => table.rows.iter().flat_map(|row| ids(&row.2)).collect(),
        Entry::Adventurers | Entry::Reroll | Entry::Nothing => Vec::new(),
    }
}

fn row(table: &str, roll: i32) -> String {
    TABLES.iter().find(|each| each.name == format!("AD&D {table}")).expect(table).at(roll).to_string()
}

#[test]
fn there_are_180_described_listings() {
    assert_eq!(listings().len(), 180);
    assert_eq!(listings().iter().map(|monster| &monster.id).collect::<BTreeSet<_>>().len(), 180);
    for monster in listings() {
        assert!(monster.id.starts_with("adnd-"), "{}", monster.id);
        assert!((1..160).contains(&monster.about.chars().count()), "{}", monster.id);
        assert!(monster.treasure.is_none() && monster.bonuses <= 2, "{}", monster.id);
        assert!(!monster.attacks.is_empty() || !monster.reminders.is_empty(), "{}", monster.id);
    }
}

#[test]
fn abilities_have_just_the_figures_that_their_powers_take() {
    for monster in listings() {
        let effects: Vec<_> = monster.attacks.iter().filter_map(|attack| attack.effect).collect();
        assert!(effects.iter().all(|effect| effect.power.is_on_hit()), "{}", monster.id);
        for ability in monster.abilities.iter().chain(&effects) {
            assert_eq!(bestiary::Ability::parse(&ability.to_string()), Some(*ability), "{}", monster.id);
        }
    }
}

#[test]
fn undead_constructs_and_slimes_ignore_sleep_and_charm() {
    for monster in listings().iter().filter(|each| matches!(each.kind, Kind::Undead | Kind::Construct | Kind::Slime)) {
        for element in [Element::Sleep, Element::Charm] {
            assert!(monster.abilities.contains(&Power::Immune.by(element)), "{}", monster.id);
        }
    }
}

#[test]
fn figures_match_the_books() {
    for (id, dice, armour, moves, lair) in [
        ("adnd-goblin", "1-1", 6, 6, 40),
        ("adnd-troll", "6+6", 4, 12, 40),
        ("adnd-red-dragon", "9-11", -1, 9, 60),
        ("adnd-type-v-demon", "7+7", -7, 12, 10),
        ("adnd-mezzodaemon", "10+40", -3, 15, 0),
    ] {
        let it = monster(id);
        assert_eq!((&*it.hit_dice.to_string(), it.armour_class, it.moves, it.lair), (dice, armour, moves, lair));
    }
    let beholder = monster("adnd-beholder");
    assert_eq!((beholder.hit_points.low(), beholder.hit_points.high(), beholder.flies), (45, 75, 3));
    assert_eq!(monster("adnd-orcus").number(Power::MagicResistance), Some(85));
    assert_eq!(monster("adnd-red-dragon").number(Power::Talks), Some(75));
    assert_eq!(monster("adnd-vampire").number(Power::Turned), Some(8));
    assert_eq!(monster("adnd-ghoul").advanced_treasure, "B T");
    assert_eq!(monster("adnd-elf").appearing, d("1d6+1d4+1"));
    assert_eq!(monster("adnd-cloud-giant").alignments, [Alignment::Law, Alignment::Chaos]);
    assert_eq!(monster("adnd-gold-dragon").same_as, "golden-dragon");
}

#[test]
fn a_creature_of_both_games_points_to_its_original() {
    for it in bestiary::all().iter().filter(|it| !it.same_as.is_empty()) {
        assert_eq!(it.edition, Edition::Advanced, "{}", it.id);
        assert_ne!(monster(&it.same_as).edition, Edition::Advanced, "{}", it.id);
    }
    for it in listings() {
        if let Some(namesake) = bestiary::by_id(&it.id["adnd-".len()..]) {
            assert_eq!(it.same_as, namesake.id, "{}", it.id);
        }
    }
    for (id, original) in [
        ("adnd-djinni", "djinn"),
        ("adnd-efreeti", "efreet"),
        ("adnd-elder-titan", "titan"),
        ("adnd-giant-constrictor-snake", "giant-constrictor"),
        ("adnd-giant-poisonous-snake", "giant-snake"),
        ("adnd-manticore", "manticora"),
        ("adnd-owlbear", "owl-bear"),
        ("adnd-pyro-hydra", "fire-hydra"),
    ] {
        assert_eq!(monster(id).same_as, original);
    }
}

#[test]
fn every_attendant_is_a_listing() {
    for it in listings() {
        assert_eq!(monster(attendant(&it.id)).edition, Edition::Advanced, "{}", it.id);
    }
}

#[test]
fn rows_match_the_book() {
    for (table, roll, result) in [
        ("monster level I", 3, "Badgers (1–4); below level 2, hobgoblins (2–8)"),
        ("monster level I", 19, "Elves (3–11)"),
        ("humans", 45, "Brigands (5–15)"),
        ("monster level VII", 27, "Ettins (1–2)"),
        ("monster level VII", 31, "Hill giants (1–3) or stone giants (1–3)"),
        ("monster level VII", 47, "Pyro-hydra (7–9 heads)"),
        ("monster level VII", 70, "Spirit nagas (1–2)"),
        ("monster level IX", 10, "Pit fiend"),
        ("monster level IX", 81, "Vampire (once a cleric of level 7–10)"),
        ("monster level X", 81, "No encounter"),
        ("dragons of level IV", 9, "Black dragon (2 or 3 a die)"),
        ("dragons of level VII", 10, "Black dragon (7 a die)"),
        ("dragons of level VIII", 100, "White dragon (8 a die)"),
        ("dragons of level X", 64, "Red dragon (8 a die) and Red dragon (6 a die)"),
    ] {
        assert_eq!(row(table, roll), result);
    }
    assert_eq!(MATRIX.each_ref().map(|band| band.0), [1, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 255]);
    assert_eq!([16, 17, 20].map(|roll| *MATRIX[0].1.at(roll)), [1, 2, 3]);
    assert_eq!([7, 8, 16, 17].map(|roll| *MATRIX[11].1.at(roll)), [7, 8, 9, 10]);
    assert_eq!((CLASSES.at(88).name, CLASSES.at(88).most), ("Illusionist", 1));
    assert_eq!((RACES.at(51).race, RACES.at(51).multi_classed), ("dwarf", 25));
}

#[test]
fn every_table_covers_its_die_once_under_a_name_of_its_own() {
    let mut tables = vec![CLASSES.shown(), RACES.shown()];
    tables.extend(TABLES.iter().map(|table| table.shown()));
    tables.extend(MATRIX.iter().map(|band| band.1.shown()));
    for table in &tables {
        assert_eq!(table.faults(), [], "{}", table.name);
    }
    assert_eq!(tables.iter().map(|table| &table.name).collect::<BTreeSet<_>>().len(), 2 + 19 + 12);
}

#[test]
fn the_tables_name_every_listing_and_nothing_else() {
    let named: BTreeSet<&str> = LEVELS.iter().flat_map(|table| ids(&Entry::Table(table))).collect();
    assert_eq!(named, listings().iter().map(|monster| monster.id.as_str()).collect());
}

#[test]
fn the_greatest_monsters_have_attendants() {
    for id in LEVELS[8..].iter().flat_map(|table| ids(&Entry::Table(table))) {
        assert_ne!(monster(attendant(id)).id, attendant("unknown"), "{id}");
    }
    assert_eq!(attendant("adnd-orcus"), "adnd-type-i-demon");
    assert_eq!(monster(attendant("unknown")).name, "Troll");
}

#[test]
fn party_magic_follows_the_chances_for_the_level() {
    assert!(party_magic(0, &mut Seeded::new(1)).is_empty());
    assert!(party_magic(1, &mut Scripted::new(&[11])).is_empty());
    assert!(!party_magic(1, &mut Scripted::new(&[10])).is_empty());
}

proptest! {
    #![proptest_config(support::cases(500))]

    #[test]
    fn the_greatest_adventurers_have_at_least_six_sound_items(seed: u64) {
        let items = party_magic(u8::MAX, &mut Seeded::new(seed));
        prop_assert!(items.len() >= 6);
        for item in items {
            prop_assert_eq!(item.ware().id, &item.kind);
            prop_assert!(item.magic && !item.note.is_empty() && !item.name.contains('+'), "{}", item.name);
        }
    }
}
