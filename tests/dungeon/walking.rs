//! Distance, time, light and stairs.

use crate::*;

/// A straight passage from a stair at x = 2.
fn passage(squares: usize) -> Level {
    let (wall, floor) = ("#".repeat(squares + 4), format!("#1<{}#", ".".repeat(squares)));
    drawn(&[&wall, &floor, &wall])
}

#[test]
fn a_turn_is_240_feet_at_twelve_inches_and_120_at_six() {
    let mut quick = Delving::new(passage(100), &[fighter()]);
    assert_says(&quick.walk(25, 1), "walks 230 feet");
    assert_eq!(quick.turns(), 0);
    quick.walk(26, 1);
    assert_eq!(quick.turns(), 1);
    let mut laden = fighter();
    laden.add(Item::coins(Coin::Copper, 1200));
    let mut slow = Delving::new(passage(100), &[fighter(), laden]);
    slow.walk(26, 1);
    assert_eq!(slow.turns(), 2);
}

#[test]
fn a_long_walk_burns_torches_and_rests_one_turn_in_six() {
    let mut game = Delving::new(passage(200), &[fighter()]);
    // 168 squares are seven turns on the move.
    assert_says(&game.walk(170, 1), "The party rests.");
    assert_eq!((game.turns(), game.at()), (8, at(170, 1)));
    assert_eq!(game.tab.sheet(&game.party[0]).supply(|item| item.kind == "torch"), 4);
}

#[test]
fn light_shows_sixty_feet_and_the_dark_only_what_can_be_touched() {
    let lit = Delving::new(passage(20), &[fighter()]);
    assert!(lit.has_seen(8, 1) && !lit.has_seen(9, 1));
    let dark = Delving::new(passage(20), &[human(Class::Fighter, 1)]);
    assert!(dark.has_seen(3, 1) && !dark.has_seen(4, 1));
}

#[test]
fn light_stops_at_corners_and_shut_doors_but_passes_a_portcullis() {
    let bend = Delving::of(&["######", "#1<..#", "####.#", "####.#", "######"]);
    assert!(bend.has_seen(4, 1) && !bend.has_seen(4, 3));
    for (door, sees_it, sees_past) in [('+', true, false), ('P', true, true), ('S', false, false)] {
        let game = Delving::new(behind_a(door, None), &[fighter()]);
        assert_eq!([game.has_seen(4, 2), game.has_seen(6, 2)], [sees_it, sees_past], "{door}");
    }
}

#[test]
fn the_party_stops_in_a_new_room_and_passes_through_a_known_one() {
    let mut game = Delving::of(&["##########", "#1<.22.33#", "##########"]);
    assert_says(&game.walk(8, 1), "It enters room 2.");
    assert_eq!(game.at(), at(4, 1));
    game.walk(8, 1);
    game.walk(1, 1);
    assert_eq!(game.at(), at(1, 1));
}

#[test]
fn stairs_lead_to_the_same_square_below_and_the_top_one_leads_out() {
    let mut game = Delving::of(&["#######", "#1<11>#", "#######"]);
    assert_says(&game.tab.tries(&Delve::Stair { at: at(5, 1) }).unwrap_err().to_string(), "leads nowhere");
    game.tab.does(&Build::Deepen { dungeon: game.dungeon() });
    assert_says(&game.play(&Delve::Stair { at: at(5, 1) }, &[]), "The Test, level 2.");
    assert_eq!((game.at(), game.tab.the::<Expedition>().site.depth()), (at(5, 1), 2));
    game.play(&Delve::Stair { at: at(5, 1) }, &[]);
    assert_says(&game.play(&Delve::Stair { at: at(2, 1) }, &[]), "comes out");
    assert!(!game.tab.is_on_a_map() && game.has_seen(5, 1));
}

#[test]
fn a_step_rewrites_neither_the_map_nor_the_key() {
    let mut game = Delving::new(passage(20), &[fighter()]);
    let keys = game.tab.does(&Delve::Walk { to: at(4, 1) }).keys;
    assert!(keys.iter().all(|key| ["fog", "place", "news"].contains(&key.split(':').next().unwrap())), "{keys:?}");
}

#[test]
fn the_ways_out_alone_lead_to_every_room() {
    for (_, levels) in (0..20).map(|seed| generated(1, 15, seed)) {
        let mut map = levels[0].map.clone();
        map.doors_mut().iter_mut().for_each(Door::swing);
        let (rooms, mut reached, mut next) = (map.rooms(), vec![0], 0);
        while let Some(&room) = reached.get(next) {
            for way in map.ways_out(rooms[room][0]) {
                if let End::Room(beyond, _) = way.end
                    && !reached.contains(&beyond)
                {
                    reached.push(beyond);
                }
            }
            next += 1;
        }
        assert_eq!(reached.len(), 15);
    }
}

proptest! {
    #![proptest_config(cases(25))]

    /// Whatever is tapped, the party stays on a floor, every record reads back, and undo is exact.
    #[test]
    fn random_play_leaves_the_campaign_sound(seed in 1..u32::MAX) {
        let (mut tab, mut dice) = (Tab::new(), Seeded::new(seed.into()));
        for each in [fighter(), plain(Race::Elf, &[(Class::Thief, 9)]), plain(Race::Dwarf, &[(Class::Fighter, 6)])] {
            tab.admit(each);
        }
        tab.does(&Build::Generate { plan: Plan { levels: 2, rooms: 8, ..Plan::default() }, seed });
        let first = KeyId::from(&tab.all::<Dungeon>()[0].levels[0]);
        for _ in 0..120 {
            let Some(visit) = tab.visit() else {
                _ = tab.vault.apply(&Delve::Enter { level: first.clone() }, &Attempt { allowed: true, ..attempt() });
                continue;
            };
            let (to, way) = (dice.pick(&visit.map.squares().collect::<Vec<_>>()), visit.map.ways_out(visit.place.at));
            let edit = |alter| Box::new(Edit { level: (&visit.place.level).into(), alter });
            let room = dice.below(9);
            let command: Box<dyn Command> = match dice.below(16) {
                _ if tab.get::<Tracker>("").is_some() => Box::new(dice.pick(&[Battle::PlayOut, Battle::Flee, Battle::End])),
                0..=3 => Box::new(Delve::Walk { to }),
                4..=6 if !way.is_empty() => Box::new(Delve::Door { at: dice.pick(&way).to, deed: dice.any(), who: None }),
                7 => Box::new(Delve::Search { who: None }),
                8 => Box::new(Delve::Chest { deed: dice.any(), who: None }),
                9 if !visit.map.stairs.is_empty() => Box::new(Delve::Stair { at: dice.pick(&visit.map.stairs).at }),
                10 | 11 => Box::new(Battle::Start),
                12 => Box::new(dice.pick(&[Meet::Recruit, Meet::Loot, Meet::Flee { ruse: None }])),
                13 => edit(Alter::Paint { squares: to.around(1).collect(), brush: dice.pick(&[Brush::NewRoom, Brush::Ground(Ground::Rock), Brush::Door(DoorKind::OneWay)]) }),
                _ => edit(dice.pick(&[Alter::Reroll { room }, Alter::Remove { room }, Alter::Renumber { room, to: 2 }, Alter::Stock, Alter::MoveParty { to }])),
            };
            let before = tab.texts();
            let outcome = tab.vault.apply(&*command, &Attempt { allowed: dice.one_in(2), ..attempt() });
            prop_assert!(tab.visit().is_none_or(|visit| !visit.map.is_rock(visit.place.at)));
            if outcome.is_ok_and(|outcome| outcome.changed) && dice.one_in(8) {
                tab.vault.rewind(true).unwrap();
                prop_assert!(tab.texts() == before);
            }
        }
        let reopened = tab.reopened();
        prop_assert!(reopened.records().iter().all(|(key, record)| !ironspike::exchange::damaged(key, record)));
    }
}
