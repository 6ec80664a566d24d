//! Traps and chests.

use ironspike::rules::character::Fate;

use crate::*;

fn trapped(kind: TrapKind) -> Delving {
    let mut level = drawn(&["#########", "#1<..^..#", "#########"]);
    level.map.traps[0].kind = kind;
    let party = ["Aldra", "Brom", "Cyra", "Dunn"].map(|name| Character { name: name.into(), ..fighter() });
    Delving::new(level, &party)
}

fn wounds(game: &Delving) -> Vec<i32> {
    game.party.iter().map(|id| game.tab.sheet(id).wounds).collect()
}

const ACROSS: Delve = Delve::Walk { to: Square { x: 7, y: 1 } };

#[test]
fn a_pit_takes_the_first_to_roll_one_or_two_and_is_then_stepped_round() {
    let mut game = trapped(TrapKind::Pit);
    assert_says(
        &game.play(&ACROSS, &[("Aldra springs", 3), ("Brom springs", 2), ("damage", 5)]),
        "Brom falls into a covered pit.",
    );
    assert_eq!((wounds(&game), game.at()), (vec![0, 5, 0, 0], at(5, 1)));
    game.walk(7, 1);
    game.play(&Delve::Walk { to: at(3, 1) }, &[("springs", 1)]);
    assert_eq!((wounds(&game), game.at()), (vec![0, 5, 0, 0], at(3, 1)));
}

#[test]
fn darts_catch_a_rank_of_three_and_a_save_halves_them() {
    let mut game = trapped(TrapKind::Darts);
    game.play(&ACROSS, &[("springs", 1), ("damage", 4), ("Brom", 20), ("save", 1)]);
    assert_eq!(wounds(&game), [4, 2, 4, 0]);
}

#[test]
fn a_trap_s_dice_grow_with_every_third_level() {
    let dice =
        |depth| TrapKind::Block.on_level(depth).effects[0].dice(TrapKind::Block.on_level(depth).level, 0).to_string();
    assert_eq!([1, 3, 4, 12].map(dice), ["2d6", "2d6", "4d6", "8d6"]);
}

#[test]
fn a_chute_drops_the_party_a_level() {
    let mut game = trapped(TrapKind::Chute);
    game.tab.does(&Build::Deepen { dungeon: game.dungeon() });
    let below = game.tab.all::<Dungeon>()[0].levels[1].clone();
    game.tab
        .does(&Edit { level: (&below).into(), alter: Alter::Paint { squares: vec![at(5, 1)], brush: Brush::NewRoom } });
    game.play(&ACROSS, &[("springs", 1)]);
    assert_eq!((&game.tab.the::<Place>().level, game.at()), (&below, at(5, 1)));
    assert!(game.map().traps[0].known);
}

fn with_a_chest(chest: Chest) -> Delving {
    let mut level = behind_a('+', None);
    level.key.rooms[0].setting.chest = Some(Chest { hoard: gold(300), ..chest });
    Delving::new(level, &[human(Class::Thief, 1)])
}

fn chest(deed: ChestDeed) -> Delve {
    Delve::Chest { deed, who: None }
}

#[test]
fn a_hidden_locked_chest_must_be_found_and_picked() {
    let mut game = with_a_chest(Chest { hidden: true, locked: true, ..Chest::default() });
    assert!(game.tab.tries(&chest(ChestDeed::Pick)).is_err());
    game.play(&Delve::Search { who: None }, &[]);
    assert!(game.tab.tries(&chest(ChestDeed::Open)).is_err());
    game.play(&chest(ChestDeed::Pick), &[("tries to", 15)]);
    game.play(&chest(ChestDeed::Open), &[]);
    assert_eq!((game.tab.the::<Expedition>().spoils.items[0].count, game.room(1).setting.chest), (300, None));
}

#[test]
fn a_needle_kills_the_opener_unless_it_was_removed() {
    for (roll, fate) in [(11, Fate::Dead), (10, Fate::Alive)] {
        let mut game = with_a_chest(Chest { trap: Some(TrapKind::Needle), ..Chest::default() });
        game.play(&chest(ChestDeed::Disarm), &[("tries to", roll)]);
        game.play(&chest(ChestDeed::Open), &[("save", 1)]);
        assert_eq!(game.tab.sheet(&game.party[0]).fate, fate);
    }
}
