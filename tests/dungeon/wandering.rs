//! Wanderers, and running from them.

use crate::*;

const WANDERERS: &[(&str, i32)] = &[("Wandering", 6)];

#[test]
fn wanderers_stop_a_walk_and_come_by_a_real_way() {
    let (wall, floor) = ("#".repeat(60), format!("#1<{}#", ".".repeat(56)));
    let mut ways = Vec::new();
    for _ in 0..12 {
        let mut game = Delving::of(&[&wall, &floor, &wall]);
        let told = game.play(&Delve::Walk { to: at(50, 1) }, WANDERERS);
        let (met, (_, theirs)) = (game.tab.encounter().unwrap(), game.tab.the::<Place>().wanderers.clone().unwrap());
        assert_eq!((game.at(), met.abreast), (at(26, 1), 3));
        // They are 2d4 tens of feet off, or 1d3 if anyone is surprised.
        assert!(if met.surprised.contains(&true) { 1..=3 } else { 2..=8 }.contains(&met.distance));
        assert_eq!(theirs, at(26 + i16::from(met.distance) * if met.behind { -1 } else { 1 }, 1));
        assert_says(&told, if met.behind { "from the west, behind" } else { "from the east." });
        ways.push(met.behind);
    }
    assert!(ways.contains(&true) && ways.contains(&false));
}

#[test]
fn nothing_wanders_into_a_room_whose_only_door_is_spiked() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    game.walk(6, 2);
    game.door(4, 2, DoorDeed::Shut, 1);
    game.door(4, 2, DoorDeed::Spike, 1);
    game.play(&Explore::Next { resting: true }, WANDERERS);
    assert!(game.tab.encounter().is_none());
    game.door(4, 2, DoorDeed::Unspike, 1);
    game.play(&Explore::Next { resting: true }, WANDERERS);
    assert!(game.tab.encounter().is_some());
}

#[test]
fn hostile_monsters_bar_the_way_and_flight_runs_one_move_back() {
    let mut level = drawn(&["######################", "#1<................22#", "######################"]);
    level.key.rooms[1].contents = orcs();
    let mut game = Delving::new(level, &[fighter()]);
    game.walk(20, 1);
    assert!(game.tab.forbids(&Delve::Walk { to: at(3, 1) }));
    assert_says(&game.play(&Meet::Flee { ruse: None }, &[]), "runs back 120 feet");
    assert_eq!((game.at(), game.room(2).contents.unwrap().fighters()), (at(7, 1), 3));
}

#[test]
fn an_attack_from_behind_meets_the_rear() {
    let party = ["Aldra", "Brom", "Cyra", "Dunn"].map(|name| Character { name: name.into(), ..fighter() });
    let mut game = Delving::new(behind_a('+', None), &party);
    game.tab.does(&support::Edit::new("", |met: &mut Encounter| {
        *met = Encounter { behind: true, abreast: 3, ..orcs().unwrap() }
    }));
    game.tab.does(&Battle::Start);
    let is_in_front = |place: usize| {
        game.tab.the::<Tracker>().fight.state.figures[place].rank == ironspike::rules::combat::Rank::Front
    };
    assert_eq!([0, 1, 2, 3].map(is_in_front), [false, true, true, true]);
}

#[test]
fn wanderers_come_by_the_door_whose_spike_slips() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    game.walk(6, 2);
    game.door(4, 2, DoorDeed::Shut, 1);
    game.door(4, 2, DoorDeed::Spike, 6);
    assert_says(&game.play(&Explore::Next { resting: true }, WANDERERS), "from the west");
    assert!(!game.map().doors()[0].spiked);
}

#[test]
fn wanderers_stand_at_a_distance_that_is_typed_in() {
    let (wall, floor) = ("#".repeat(60), format!("#1<{}#", ".".repeat(56)));
    let mut game = Delving::of(&[&wall, &floor, &wall]);
    game.play(&Delve::Walk { to: at(50, 1) }, WANDERERS);
    for total in [2, 3] {
        let roll =
            game.tab.encounter().unwrap().rolls.iter().find(|roll| roll.purpose.starts_with("Distance")).cloned();
        game.tab.does(&Meet::Change { roll: roll.unwrap(), total: Some(total) });
        let theirs = game.tab.the::<Place>().wanderers.as_ref().unwrap().1;
        assert_eq!((i32::from(theirs.x - 26).abs(), game.tab.encounter().unwrap().abreast), (total, 3));
    }
}
