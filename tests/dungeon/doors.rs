//! Doors, listening and searching.

use crate::*;

#[test]
fn a_stuck_door_stops_the_party_and_a_failed_shove_warns_those_beyond() {
    for (shoves, are_surprised) in [(&[2][..], true), (&[3, 2], false)] {
        let mut game = Delving::new(behind_a('K', orcs()), &[fighter()]);
        assert_says(&game.walk(8, 2), "A stuck door is in the way.");
        for &roll in shoves {
            let shove = Delve::Door { at: at(4, 2), deed: DoorDeed::Force, who: None };
            game.play(&shove, &[("tries to", roll), ("Surprise for them", 2)]);
        }
        assert_eq!((game.at(), game.tab.encounter().unwrap().surprised[1]), (at(5, 2), are_surprised));
    }
}

#[test]
fn a_room_is_met_at_its_true_distance_and_width() {
    let mut game = Delving::new(behind_a('+', orcs()), &[fighter()]);
    game.walk(9, 2);
    game.tab.does(&Battle::Start);
    // From the door to the middle is two squares, and the room is three across.
    assert_eq!(game.tab.all::<Kept>()[0].encounter.distance, 2);
    assert_eq!(game.tab.the::<Tracker>().fight.state.front, 9);
}

#[test]
fn listening_hears_the_living_on_a_success_and_never_the_undead() {
    let skeletons = Some(band("skeleton", &[3], Reaction::Attacks));
    for (tenants, roll, heard) in
        [(orcs(), 1, "hears 3 orcs"), (orcs(), 2, "nothing"), (skeletons, 1, "nothing"), (None, 1, "nothing")]
    {
        assert_says(&Delving::new(behind_a('K', tenants), &[fighter()]).door(4, 2, DoorDeed::Listen, roll), heard);
    }
}

#[test]
fn the_best_at_it_tries_unless_another_is_named() {
    let elf = Character { name: "Nimiel".into(), ..plain(Race::Elf, &[(Class::Fighter, 1)]) };
    let mut game = Delving::new(behind_a('K', orcs()), &[fighter(), elf]);
    assert_says(&game.door(4, 2, DoorDeed::Listen, 2), "Nimiel hears");
    let named = Delve::Door { at: at(4, 2), deed: DoorDeed::Listen, who: Some((&game.party[0]).into()) };
    assert_says(&game.play(&named, &[("tries to", 2)]), "Aldra listens, and hears nothing.");
}

#[test]
fn a_lock_yields_to_its_key_or_to_a_thief_in_a_turn() {
    let mut level = behind_a('L', None);
    level.map.doors_mut()[0].key = 2;
    level.key.rooms[0].setting.keys = vec![2];
    let mut game = Delving::new(level.clone(), &[fighter()]);
    assert!(game.tab.tries(&Delve::Door { at: at(4, 2), deed: DoorDeed::Pick, who: None }).is_err());
    assert_says(&game.play(&Delve::Search { who: None }, &[]), "The brass key turns up.");
    game.door(4, 2, DoorDeed::Unlock, 1);
    assert_eq!(game.at(), at(5, 2));

    let mut game = Delving::new(level, &[human(Class::Thief, 1)]);
    assert_says(&game.door(4, 2, DoorDeed::Pick, 16), "holds against Aldra");
    game.door(4, 2, DoorDeed::Pick, 15);
    assert_eq!((game.at(), game.turns()), (at(5, 2), 2));
}

#[test]
fn a_one_way_door_shuts_behind_the_party() {
    let mut game = Delving::new(behind_a('O', None), &[fighter()]);
    game.walk(5, 2);
    assert_says(&game.walk(2, 2), "does not open from this side");
}

#[test]
fn a_secret_door_is_a_wall_until_a_search_finds_it() {
    let mut game = Delving::new(behind_a('S', None), &[fighter()]);
    assert!(game.tab.tries(&Delve::Walk { to: at(6, 2) }).is_err());
    assert_says(&game.play(&Delve::Search { who: None }, &[("tries to", 3)]), "finds nothing");
    assert_says(
        &game.play(&Delve::Search { who: None }, &[("tries to", 2)]),
        "Aldra finds a secret door, to the east.",
    );
    game.walk(6, 2);
    assert_eq!((game.at(), game.turns()), (at(5, 2), 2));
}

#[test]
fn an_elf_may_sense_a_secret_door_in_passing_and_a_dwarf_a_pit() {
    let passing = |rows: &[&str], race, roll| {
        let mut game = Delving::new(drawn(rows), &[plain(race, &[(Class::Fighter, 1)])]);
        game.play(&Delve::Walk { to: at(7, 1) }, &[("senses", roll), ("springs", 6)]);
        game.at().x
    };
    let (door, pit) = (["#########", "#1<.....#", "#####S###"], ["#########", "#1<..^..#", "#########"]);
    assert_eq!([passing(&door, Race::Elf, 2), passing(&door, Race::Elf, 3), passing(&door, Race::Dwarf, 1)], [4, 7, 7]);
    assert_eq!([passing(&pit, Race::Dwarf, 2), passing(&pit, Race::Dwarf, 3), passing(&pit, Race::Elf, 1)], [4, 7, 7]);
}

#[test]
fn a_door_swings_shut_once_the_party_has_left_unless_a_sound_spike_holds_it() {
    for (spike, stays_open) in [(None, false), (Some(4), true), (Some(5), false)] {
        let mut game = Delving::new(behind_a('K', None), &[fighter()]);
        game.door(4, 2, DoorDeed::Force, 1);
        spike.map(|roll| game.door(4, 2, DoorDeed::Spike, roll));
        game.tab.does(&Rest { days: 1 });
        assert_eq!((game.map().doors()[0].open, game.tab.is_on_a_map()), (stays_open, false));
    }
}

#[test]
fn an_open_door_can_be_shut_whatever_lies_beyond_it() {
    let mut game = Delving::of(&["############", "#1<1+...K22#", "############"]);
    game.walk(6, 1);
    game.walk(3, 1);
    let door = |way: &WayOut| if let End::Door(door) = way.end { Some((door.at.x, door.open)) } else { None };
    assert_eq!(game.map().ways_out(game.at()).iter().filter_map(door).collect::<Vec<_>>(), [(8, false), (4, true)]);
}
