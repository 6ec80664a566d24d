//! What rooms remember.

use ironspike::narration::rooms::past;
use ironspike::rules::combat::Condition;
use ironspike::rules::effects::Element;

use crate::*;

fn hurt(place: u16, damage: i32) -> Battle {
    Battle::Damage { targets: vec![FigureId(place)], damage, element: Element::Force, save: None }
}

/// A fight with three orcs of 5 hit points, who have 100 gold.
fn fighting() -> Delving {
    let mut game = Delving::new(behind_a('+', Some(Encounter { hoard: gold(100), ..orcs().unwrap() })), &[fighter()]);
    game.walk(6, 2);
    game.tab.does(&Battle::Start);
    game
}

#[test]
fn a_room_keeps_its_dead_and_its_wounded_who_heal_between_expeditions() {
    let mut game = fighting();
    game.play(&hurt(1, 9), &[("orale", 12)]);
    game.play(&hurt(2, 3), &[("orale", 12)]);
    game.tab.does(&Battle::Flee);
    let hit_points = |game: &Delving| game.room(2).contents.unwrap().groups[0].hit_points.clone();
    assert_eq!((past(&game.room(2)), hit_points(&game)), ("1 orc died here.".into(), vec![2, 5]));
    game.walk(6, 2);
    game.tab.does(&Battle::Start);
    let wounded = game.tab.the::<Tracker>().fight.state.figures[1];
    assert_eq!((wounded.hit_points, wounded.full), (2, 5));
    game.tab.does(&Battle::End);
    game.tab.does(&Rest { days: 7 });
    game.tab.does(&Build::Restock { dungeon: game.dungeon() });
    assert_eq!(hit_points(&game), [5, 5]);
}

#[test]
fn a_cleared_room_stays_empty_and_what_is_left_in_it_must_be_fetched() {
    let mut game = fighting();
    game.tab.does(&Battle::Set { targets: vec![FigureId(3)], condition: Condition::Fled, on: true });
    [1, 2].iter().for_each(|&orc| drop(game.play(&hurt(orc, 9), &[("orale", 12)])));
    game.tab.does(&Battle::End);
    assert_eq!(past(&game.room(2)), "2 orcs died here. 1 orc fled from here. Treasure was taken from here.");
    game.tab.does(&Divide::Item { place: 0, taker: None });
    game.walk(2, 2);
    assert!(game.tab.forbids(&Divide::Recover { place: 0 }));
    game.walk(9, 1);
    assert!(game.tab.encounter().is_none() && game.room(2).contents.is_none());
    game.tab.does(&Divide::Recover { place: 0 });
}

#[test]
fn friends_let_the_party_by_and_can_be_recruited_to_fight_and_die() {
    let mut game = Delving::new(behind_a('+', Some(band("dwarf", &[4, 4], Reaction::Uncertain))), &[fighter()]);
    game.walk(6, 2);
    assert!(game.tab.forbids(&Meet::Recruit));
    game.play(&Meet::Parley { speaker: (&game.party[0]).into(), modifier: 0 }, &[("Reaction", 12)]);
    game.walk(2, 2);
    game.walk(9, 2);
    assert_eq!((game.at(), game.tab.encounter()), (at(9, 2), None));
    game.play(&Delve::Approach, &[]);
    game.tab.does(&Meet::Recruit);
    assert_eq!((past(&game.room(2)), game.room(2).contents), ("2 dwarves joined the party here.".into(), None));
    game.tab.does(&Battle::Add { monster: "orc".into(), number: 1, side: Default::default() });
    game.tab.does(&hurt(1, 20));
    game.tab.does(&hurt(2, 3));
    assert_eq!(game.tab.the::<Expedition>().allies[0].hit_points, [(1, 4)]);
    game.tab.does(&hurt(3, 20));
    game.tab.does(&Battle::End);
    assert_eq!(game.tab.line_up().state.figures[1].hit_points, 1);
    // The first day of rest heals nothing, and then every other day heals a point.
    game.tab.does(&Rest { days: 4 });
    assert_eq!(game.tab.the::<Expedition>().allies[0].hit_points, [(3, 4)]);
}

#[test]
fn restocking_fills_a_third_of_the_cleared_rooms_and_no_others() {
    let mut level = generated(1, 200, 4).1.remove(0);
    level
        .key
        .rooms
        .iter_mut()
        .enumerate()
        .for_each(|(place, room)| (room.contents, room.setting.visited) = (None, place < 150));
    let mut game = Delving::new(level, &[fighter()]);
    assert!(game.tab.forbids(&Build::Restock { dungeon: game.dungeon() }));
    game.tab.does(&Delve::Leave);
    game.tab.does(&Build::Restock { dungeon: game.dungeon() });
    let held: Vec<usize> = (1..=200).filter(|&number| game.room(number).contents.is_some()).collect();
    assert!((33..68).contains(&held.len()) && held.iter().all(|&number| number <= 150));
}

#[test]
fn pursuers_keep_their_wounds_and_their_hoard_with_no_map_too() {
    let mut tab = Tab::new();
    let mut laden = fighter();
    laden.add(Item::coins(Coin::Copper, 2000));
    tab.admit(laden);
    tab.does(&support::Edit::new("", |met: &mut Encounter| {
        *met = Encounter { hoard: gold(1000), ..band("ogre", &[20], Reaction::Attacks) }
    }));
    tab.does(&Battle::Start);
    tab.does(&hurt(1, 5));
    tab.does(&Battle::Flee);
    tab.does(&Battle::Start);
    let ogre = tab.the::<Tracker>().fight.state.figures[1];
    assert_eq!((ogre.hit_points, ogre.full), (15, 20));
    tab.does(&hurt(1, 15));
    tab.does(&Battle::End);
    assert_eq!(tab.the::<Expedition>().spoils.items[0].count, 1000);
    assert!(tab.all::<Kept>().iter().all(|kept| kept.ended.is_some() && kept.encounter.hoard.is_empty()));
}

#[test]
fn recruits_cannot_be_called_back_and_recruited_again() {
    let mut game = Delving::new(behind_a('+', Some(band("dwarf", &[4], Reaction::Friendly))), &[fighter()]);
    game.walk(6, 2);
    game.tab.does(&Meet::Recruit);
    game.tab.does(&Meet::Recall((&game.tab.all::<Kept>()[0].id).into()));
    assert!(game.tab.vault.apply(&Meet::Recruit, &Attempt { allowed: true, ..attempt() }).is_err());
}

#[test]
fn corrected_hit_points_stay_with_the_room() {
    let mut game = Delving::new(behind_a('+', orcs()), &[fighter()]);
    game.walk(6, 2);
    game.tab.does(&Meet::HitPoints { group: 0, place: 1, points: Some(2) });
    assert_eq!(game.room(2).contents.unwrap().groups[0].hit_points, [5, 2, 5]);
}

#[test]
fn foes_who_are_still_standing_cannot_be_ignored_and_stay_behind_when_the_party_goes_home() {
    let mut game = fighting();
    game.tab.does(&Battle::End);
    let tries: [&dyn Command; 3] =
        [&Delve::Walk { to: at(9, 2) }, &Delve::Search { who: None }, &Explore::Next { resting: true }];
    assert!(tries.iter().all(|&each| game.tab.forbids(each)));
    game.play(&Delve::Approach, &[]);
    assert!(game.tab.forbids(&Meet::Loot));
    game.tab.does(&Rest { days: 1 });
    assert_eq!(game.tab.encounter(), None);
}

#[test]
fn a_dead_party_walks_nowhere() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    game.tab.does(&hurt(0, 99));
    assert!(game.tab.forbids(&Delve::Walk { to: at(3, 2) }));
}
