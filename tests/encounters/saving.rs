//! How encounters and keys are saved, and those that format 1 saved.

use serde_json::{Value, from_value, json, to_value};

use super::*;

/// The records of one kind in the frozen save.
fn released(kind: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../released/1.json")).unwrap();
    let records = file["records"].as_object().unwrap().iter();
    records.filter(|(key, _)| key.split(':').next() == Some(kind)).map(|(_, record)| record["data"].clone()).collect()
}

fn released_encounters() -> Vec<Value> {
    released("kept").iter().map(|kept| kept["encounter"].clone()).chain(released("encounter")).collect()
}

#[test]
fn a_built_in_monster_is_saved_as_its_page_and_what_differs() {
    let mut ghouls = roll(band("ghoul", 2, false), &[]).groups.remove(0);
    assert_eq!(to_value(&ghouls).unwrap()["monster"], json!({ "page": "ghoul" }));
    (ghouls.monster.armour_class, ghouls.monster.treasure) = (1, None);
    let saved = to_value(&ghouls).unwrap();
    assert_eq!(saved["monster"], json!({ "page": "ghoul", "armour_class": 1, "treasure": null }));
    assert_eq!(from_value::<Group>(saved).unwrap(), ghouls);
    assert!(from_value::<Group>(json!({ "monster": { "page": "grue" } })).is_err());
}

#[test]
fn every_monster_is_read_back_from_either_form() {
    for page in bestiary::all() {
        for monster in [
            page.clone(),
            Monster { id: page.id.clone(), ..Monster::default() },
            Monster { id: "own".into(), ..page.clone() },
        ] {
            assert_eq!(from_value::<Group>(json!({ "monster": monster })).unwrap().monster, monster);
            let group = Group { monster, ..Group::default() };
            assert_eq!(from_value::<Group>(to_value(&group).unwrap()).unwrap(), group);
        }
    }
}

#[test]
fn encounters_of_format_1_open_whole() {
    let rooms = released("key").into_iter().flat_map(|key| {
        let opened: Key = from_value(key.clone()).unwrap();
        let old = key["rooms"].as_array().unwrap().clone();
        old.into_iter().zip(opened.rooms).filter_map(|(old, room)| Some((old["contents"].clone(), room.contents?)))
    });
    let mut all: Vec<(Value, Encounter)> = rooms.collect();
    assert_eq!(all.len(), 10);
    all.extend(released_encounters().into_iter().map(|old| (old.clone(), from_value(old).unwrap())));
    for (old, opened) in all {
        assert_eq!((&json!(opened.request), &json!(opened.site)), (&old["request"], &old["site"]));
        assert_eq!((&json!(opened.rolls), &json!(opened.pins)), (&old["rolls"], &old["pins"]));
        for (place, group) in opened.groups.iter().enumerate() {
            assert_eq!(json!(group.monster), old["groups"][place]["monster"]);
        }
        assert_eq!(from_value::<Encounter>(json!(opened)).unwrap(), opened);
    }
}

#[test]
fn changing_a_roll_of_format_1_keeps_the_others_and_what_they_made() {
    let totals =
        |met: &Encounter| met.rolls.iter().map(|rolled| (rolled.purpose.clone(), rolled.total)).collect::<Vec<_>>();
    let made = |met: &Encounter| (met.title.clone(), met.groups.clone(), met.hoard.clone(), met.notes.clone());
    for old in released_encounters().into_iter().map(|old| from_value::<Encounter>(old).unwrap()) {
        for (place, rolled) in old.rolls.iter().enumerate() {
            let same = old.with_roll(rolled, rolled.total, &printed()).expect(&old.title);
            assert_eq!((totals(&same), made(&same)), (totals(&old), made(&old)), "{}", old.title);
            if !rolled.purpose.starts_with("Distance") {
                continue;
            }
            // Twice, because the first change gives the rolls their ids.
            let nearer = old.with_roll(rolled, rolled.dice.low(), &printed()).unwrap();
            let further = nearer.with_roll(&nearer.rolls[place], rolled.dice.high(), &printed()).unwrap();
            let mut expected = totals(&old);
            expected[place].1 = rolled.dice.high();
            assert_eq!((totals(&further), made(&further)), (expected, made(&old)), "{}", old.title);
            assert_eq!(i32::from(further.distance), rolled.dice.high());
        }
    }
}

#[test]
fn gold_added_to_a_hoard_of_format_1_leaves_its_gems_and_magic() {
    let old = released_encounters().into_iter().find(|old| old["title"] == "Unguarded treasure, level 6").unwrap();
    let old: Encounter = from_value(old).unwrap();
    let gold = old.rolls.iter().find(|rolled| rolled.purpose == "Chance of gold").unwrap();
    let mut richer = old.with_roll(gold, 1, &printed()).unwrap();
    assert_eq!(richer.hoard.remove(1).coin(), Some(Coin::Gold));
    assert_eq!(richer.hoard, old.hoard);
}

proptest! {
    #![proptest_config(support::cases(300))]

    #[test]
    fn an_encounter_is_read_back_as_it_was(request in requests(), seed: u32, preset in select(Preset::ALL)) {
        let met = request.record(&World::printed(Options::new(preset)), seed, Vec::new()).unwrap();
        prop_assert_eq!(serde_json::from_str::<Encounter>(&serde_json::to_string(&met).unwrap()).unwrap(), met);
    }

    #[test]
    fn a_key_is_read_back_as_it_was_and_gives_its_request_once(request in requests(), seed: u64) {
        let mut key = request.stock(12, &printed(), &mut Seeded::new(seed)).unwrap();
        prop_assert_eq!(json!(key).to_string().matches("\"request\"").count(), 1);
        key.rooms[0].contents = Some(Encounter::default());
        key.rooms[1].contents = request.roll(&printed(), &mut Seeded::new(seed)).ok();
        prop_assert_eq!(from_value::<Key>(json!(key)).unwrap(), key);
    }
}
