//! Changing one die changes only what hangs on it.

use ironspike::dice::{RollId, Rolled};
use ironspike::rules::encounter::tables::{advanced, booklets};

use super::*;

#[test]
fn pinning_one_roll_leaves_the_others_as_they_were() {
    let (request, world) = (dungeon(Tables::Greyhawk, 2, 4), printed());
    for seed in 0..200 {
        let first = request.record(&world, seed, Vec::new()).unwrap();
        assert_eq!(request.record(&world, seed, Vec::new()).unwrap(), first);
        let distance = first.rolls.iter().find(|rolled| rolled.purpose.starts_with("Distance")).unwrap();
        let (total, mut pins) = (if distance.total == 2 { 3 } else { 2 }, Vec::new());
        distance.pin(total, &mut pins);
        let second = request.record(&world, seed, pins).unwrap();
        assert_eq!((second.distance, second.rolls.len()), (total as u8, first.rolls.len()));
        assert_eq!(first.rolls.iter().zip(&second.rolls).filter(|(one, other)| one != other).count(), 1);
        assert_eq!((second.groups, second.hoard, second.notes), (first.groups, first.hoard, first.notes));
    }
}

fn recorded(request: &Request, seed: u32) -> Encounter {
    request.record(&printed(), seed, Vec::new()).unwrap()
}

/// The encounter with a total typed for the first roll whose caption begins so.
fn typed(encounter: &Encounter, caption: &str, total: i32) -> Encounter {
    let rolled = encounter.rolls.iter().find(|rolled| rolled.purpose.starts_with(caption)).expect(caption);
    encounter.with_roll(rolled, total, &printed()).unwrap()
}

fn type_hit_points(encounter: &mut Encounter, group: usize, place: usize, points: i16) {
    let set = encounter.set_hit_points(group, place, Some(points), Options::default(), &mut Seeded::new(0));
    assert_eq!(set, Some(points));
}

#[test]
fn a_cleric_joins_the_bandits_without_changing_their_leaders_or_typed_hit_points() {
    for seed in 0..20 {
        let mut without = typed(&recorded(&band("bandit", 210, false), seed), "A cleric is", 100);
        let last = without.groups.len() - 1;
        type_hit_points(&mut without, last, 6, 99);
        type_hit_points(&mut without, 0, 3, 77);
        let mut with = typed(&without, "A cleric is", 1);
        assert_eq!(levels(&with, Class::Cleric), [8]);
        assert_eq!(typed(&with, "A cleric is", 100), without);
        with.groups.retain(|group| group.monster.titled != Some((Class::Cleric, 8)));
        assert_eq!((with.groups, with.hoard), (without.groups, without.hoard));
    }
}

#[test]
fn the_die_for_magic_or_maps_leaves_the_silver_that_they_carry() {
    for seed in 0..20 {
        let lair = recorded(&band("bandit", 40, true), seed);
        let [with, without] = [1, 100].map(|total| typed(&lair, "Chance of magic or maps", total));
        assert!(with.hoard.len() > without.hoard.len() && noted(&with, "silver between them"));
        assert!(without.hoard.iter().all(|item| with.hoard.contains(item)));
        assert_eq!(with.notes, without.notes);
    }
}

#[test]
fn another_distance_leaves_a_parley_and_the_encounters_id() {
    let mut ogres = Encounter { id: "met".into(), ..typed(&recorded(&band("ogre", 2, false), 1), "Reaction", 2) };
    ogres.parley(&support::human(Class::Fighter, 1), 0, &mut Scripted::new(&[12]));
    let total = ogres.rolls.iter().find(|rolled| rolled.purpose.starts_with("Distance")).unwrap().dice.high();
    let further = typed(&ogres, "Distance", total);
    assert_eq!((further.distance, further.reaction, &*further.id), (total as u8, Some(Reaction::Friendly), "met"));
    assert_eq!(typed(&further, "Reaction", 7).reaction, Some(Reaction::Uncertain));
}

#[test]
fn typed_hit_points_stay_when_more_come_but_not_with_a_dragon_of_another_age() {
    let request = outdoors(Terrain::Clear, Source::Monster("troll".into(), None, Some(false)));
    let mut trolls = typed(&recorded(&request, 1), "Number appearing", 3);
    type_hit_points(&mut trolls, 0, 2, 99);
    let more = typed(&trolls, "Number appearing", 12);
    assert_eq!((&more.groups[0].hit_points[..3], more.fighters()), (&trolls.groups[0].hit_points[..], 12));

    let mut dragon = typed(&typed(&recorded(&band("red-dragon", 1, false), 1), "Size", 10), "Age", 1);
    type_hit_points(&mut dragon, 0, 0, 12);
    assert_eq!(typed(&dragon, "Age", 6).groups[0].hit_points, [66]);
}

#[test]
fn hit_points_are_at_least_one_and_only_for_a_creature_that_is_there() {
    let mut ogre = recorded(&band("ogre", 1, false), 1);
    let mut set =
        |group, place, points| ogre.set_hit_points(group, place, points, Options::default(), &mut Seeded::new(1));
    assert_eq!([set(0, 0, Some(-4)), set(0, 1, Some(5)), set(1, 0, None)], [Some(1), None, None]);
    assert!((5..=33).contains(&set(0, 0, None).unwrap()));
}

#[test]
fn a_total_that_the_dice_cannot_give_or_a_roll_of_another_encounter_is_refused() {
    let (ogre, dragon) = (recorded(&band("ogre", 1, false), 1), recorded(&band("red-dragon", 1, false), 1));
    assert_eq!(dragon.with_roll(&dragon.rolls[0], 101, &printed()).unwrap_err(), "1d100 cannot come to 101.");
    assert!(ogre.with_roll(&dragon.rolls[0], 1, &printed()).is_err());
}

#[test]
fn a_referees_table_keeps_its_dice_under_another_name() {
    let mut world = own_tables::with_tables(&[("Crypt", "1d100 skeletons")]);
    Rc::make_mut(&mut world.tables[0]).stands_in = Some(Site::Dungeon(1));
    let met = |world: &World| dungeon(Tables::Greyhawk, 1, 3).record(world, 1, Vec::new()).unwrap();
    let before = met(&world);
    Rc::make_mut(&mut world.tables[0]).table.name = "Tomb".into();
    assert_eq!((met(&world).rolls[0].id, met(&world).groups), (before.rolls[0].id, before.groups));
}

#[test]
fn every_printed_table_has_an_id_of_its_own() {
    let matrices = booklets::MATRIX.iter().chain(&advanced::MATRIX).map(|band| band.1.id);
    let ids: Vec<RollId> = tables::all().map(|table| tables::named(&table.name).unwrap().id).chain(matrices).collect();
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
}

/// Whether a roll is of a hoard's, going by its caption so as not to lean on the ids under test.
fn is_of_a_hoard(rolled: &Rolled) -> bool {
    ["Chance of", "Thousands of", "Number of gems", "Pieces of", "Magic or map", "Kind of magic"]
        .iter()
        .any(|start| rolled.purpose.starts_with(start))
}

fn is_of_first_sight(rolled: &Rolled) -> bool {
    ["Surprise", "Distance", "Reaction", "They speak"].iter().any(|start| rolled.purpose.starts_with(start))
}

fn is_of_leaders(rolled: &Rolled) -> bool {
    ["Level of the leader", "A leader's level", "A cleric is", "A magic-user is", "The magic-user is"]
        .iter()
        .any(|start| rolled.purpose.starts_with(start))
}

/// How many of one list the other lacks.
fn missing<T: PartialEq>(these: impl IntoIterator<Item = T>, from: impl IntoIterator<Item = T>) -> usize {
    let from: Vec<T> = from.into_iter().collect();
    these.into_iter().filter(|one| !from.contains(one)).count()
}

proptest! {
    #![proptest_config(support::cases(150))]

    #[test]
    fn pinning_any_roll_changes_only_what_hangs_on_it(request in requests(), seed: u32, throws: u64) {
        let (first, mut dice) = (recorded(&request, seed), Seeded::new(throws));
        for (place, rolled) in first.rolls.iter().enumerate().take(60) {
            prop_assert!(first.rolls[..place].iter().all(|other| other.id != rolled.id));
            // Rolled afresh from the pins, so that nothing is put back from the first.
            let pinned = |total| {
                let mut pins = Vec::new();
                rolled.pin(total, &mut pins);
                Encounter { pins: Vec::new(), ..request.record(&printed(), seed, pins).unwrap() }
            };
            prop_assert_eq!(&pinned(rolled.total), &first);

            let total = rolled.dice.throw(&mut dice);
            let second = pinned(total);
            let changed = first.with_roll(rolled, total, &printed()).unwrap();
            prop_assert_eq!(&Encounter { pins: Vec::new(), ..changed }, &second);
            for other in &second.rolls {
                let earlier = first.rolls.iter().find(|earlier| earlier.is(other));
                let expected = if other.is(rolled) { Some(total) } else { earlier.map(|earlier| earlier.total) };
                prop_assert!(expected.is_none_or(|total| total == other.total), "{}", other.purpose);
            }
            if is_of_a_hoard(rolled) || is_of_first_sight(rolled) {
                prop_assert_eq!(&second.groups, &first.groups);
            }
            if is_of_leaders(rolled) || is_of_first_sight(rolled) {
                prop_assert_eq!(&second.hoard, &first.hoard);
                prop_assert_eq!(second.groups.first(), first.groups.first());
                prop_assert!(missing(people(&first), people(&second)) <= 1);
            }
            if is_of_a_hoard(rolled) {
                // Every other kind of coin, and the gems and jewelry, stay.
                let column = |item: &&Item| ["copper", "silver", "gold", "gem", "jewelry"].contains(&&*item.kind);
                let apart = |item: &&Item| column(item) && !rolled.purpose.contains(&item.kind);
                prop_assert!(first.hoard.iter().filter(apart).eq(second.hoard.iter().filter(apart)));
                let magic = |item: &&Item| !column(item);
                let of_magic = rolled.purpose.to_lowercase().contains("magic");
                prop_assert!(of_magic || first.hoard.iter().filter(magic).eq(second.hoard.iter().filter(magic)));
            }
        }
    }
}
