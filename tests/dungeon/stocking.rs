//! A stocked dungeon as one place.

use std::collections::BTreeSet;

use ironspike::dice::{filled, with_dice_rolled};
use ironspike::narration::rooms::Guide;

use crate::*;

fn rooms(levels: &[Level]) -> impl Iterator<Item = &Room> {
    levels.iter().flat_map(|level| &level.key.rooms)
}

fn is_held(room: &Room) -> bool {
    room.contents.as_ref().is_some_and(|met| !met.groups.is_empty())
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_room_has_its_words_and_every_lock_its_key(count in 5..40usize, seed: u64) {
        let (dungeon, levels) = generated(2, count, seed);
        prop_assert!((2..=3).contains(&dungeon.factions.len()) && !dungeon.name.is_empty());
        for Level { key, map } in &levels {
            let guide = Guide::new(&dungeon, key, map);
            for (place, Room { text, setting, .. }) in key.rooms.iter().enumerate() {
                prop_assert_eq!(setting.aloud.matches(". ").count(), 1, "{}", setting.aloud);
                prop_assert!(!text.is_empty() && !setting.name.is_empty());
                prop_assert_eq!((guide.secrets(place) + &setting.aloud).find(['{', '|', '}']), None);
                let Some(clue) = &setting.clue else { continue };
                let (there, squares) = (&key.rooms[clue.room], map.room(clue.room));
                let is_true = match clue.hint {
                    Hint::Treasure => there.setting.chest.is_some(),
                    Hint::Monsters => is_held(there),
                    Hint::Stair => map.stairs.iter().any(|stair| stair.down && squares.contains(&stair.at)),
                    Hint::SecretDoor => map.doors().iter().any(|door| door.is_hidden() && squares.iter().any(|at| at.feet_to(door.at) == 10)),
                };
                prop_assert!(is_true);
            }
            let locks: BTreeSet<u8> = map.doors().iter().filter(|door| door.kind == DoorKind::Locked).map(|door| door.key).collect();
            prop_assert_eq!(locks, key.rooms.iter().flat_map(|room| room.setting.keys.clone()).collect());
            prop_assert!(map.notes.iter().all(|note| !note.text.is_empty()));
        }
        let mut chutes = levels[0].map.traps.iter().filter(|trap| trap.kind == TrapKind::Chute);
        prop_assert!(chutes.all(|chute| !levels[1].map.is_rock(chute.at)));
    }
}

#[test]
fn no_description_repeats_in_the_largest_dungeon_and_a_third_of_its_rooms_hold_monsters() {
    let (_, levels) = generated(12, 200, 5);
    assert_eq!(rooms(&levels).map(|room| &room.setting.aloud).collect::<BTreeSet<_>>().len(), 2400);
    // 800 are expected, give or take 23.
    assert!((730..870).contains(&rooms(&levels).filter(|room| is_held(room)).count()));
}

#[test]
fn no_sentence_repeats_in_a_usual_dungeon() {
    for seed in 0..24 {
        let (_, levels) = generated(1, 20, seed);
        assert_eq!(rooms(&levels).flat_map(|room| room.setting.aloud.split(". ")).collect::<BTreeSet<_>>().len(), 40);
    }
}

#[test]
fn a_seed_gives_one_dungeon_and_there_are_twelve_themes() {
    assert_eq!(generated(2, 10, 9), generated(2, 10, 9));
    assert_eq!((0..120).map(|seed| generated(1, 5, seed).0.theme).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn each_faction_has_a_band_of_its_own_folk_on_its_ground() {
    for (dungeon, levels) in (0..20).map(|seed| generated(1, 30, seed)) {
        for (place, faction) in dungeon.factions.iter().enumerate() {
            let held = rooms(&levels).filter(|room| room.setting.faction == Some(place) && is_held(room));
            let theirs = |met: &&Encounter| met.groups[0].monster.plural.eq_ignore_ascii_case(&faction.folk);
            let heads: usize = held.flat_map(|room| &room.contents).filter(theirs).map(Encounter::fighters).sum();
            assert!(heads >= 3, "{faction:?}");
        }
    }
}

#[test]
fn a_treasure_map_leads_to_a_chest_in_a_real_room() {
    let (_, levels) = generated(12, 200, 2);
    let mut maps = 0;
    for level in &levels {
        let hoards = level.key.rooms.iter().flat_map(|room| {
            room.contents.iter().map(|met| &met.hoard).chain(room.setting.chest.iter().map(|chest| &chest.hoard))
        });
        for map in hoards.flatten().filter(|item| item.kind == "map") {
            let look = map.note.split_once("the place: ").unwrap().1;
            assert!(level.key.rooms.iter().any(|room| room.setting.aloud.starts_with(look)
                && room.setting.chest.as_ref().is_some_and(|chest| chest.hidden)));
            maps += 1;
        }
    }
    assert!(maps > 0);
}

#[test]
fn sixty_rooms_with_their_map_are_stored_in_20_000_characters() {
    for seed in 1..=20 {
        let mut tab = Tab::new();
        tab.does(&Build::Generate { plan: Plan { levels: 1, rooms: 60, ..Plan::default() }, seed });
        assert!(tab.store.used() <= 20_000, "{}", tab.store.used());
    }
}

#[test]
fn sizes_out_of_range_are_refused_by_name() {
    for (levels, rooms, word) in [(0, 20, "levels"), (13, 20, "levels"), (1, 4, "rooms"), (1, 201, "rooms")] {
        let refusal = Tab::new().tries(&Build::Generate { plan: Plan { levels, rooms, ..Plan::default() }, seed: 1 });
        assert_says(&refusal.unwrap_err().to_string(), word);
    }
}

#[test]
fn dice_in_descriptions_are_rolled_and_damage_is_not() {
    let dice = &mut Seeded::new(1);
    let tally = with_dice_rolled("A tally stops at 3d20.", dice);
    assert!((3..=60).contains(&tally["A tally stops at ".len()..tally.len() - 1].parse().unwrap()));
    assert_eq!(with_dice_rolled("It burns for 2d6, on 1–2 of 1d6.", dice), "It burns for 2d6, on 1–2 of 1d6.");
    assert_eq!(filled("{3d1} {oak|oak} casks", dice), "3 oak casks");
}
