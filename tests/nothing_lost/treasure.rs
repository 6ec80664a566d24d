//! Fights and their treasure.

use super::*;

/// A lord, a subdued red dragon of 66 hit points, and an orc who still stands.
fn with_a_subdued_dragon() -> (Tab, String) {
    let (mut tab, id) = lord();
    tab.does(&Battle::Add { monster: "red-dragon".into(), number: 1, side: Side::Foes });
    tab.does(&Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    change(&mut tab, "", |tracker: &mut Tracker| tracker.fight.state.figures[1].full = 66);
    tab.does(&Battle::Set { targets: vec![FigureId(1)], condition: Condition::Subdued, on: true });
    (tab, id)
}

#[test]
fn a_subdued_beast_or_its_price_reaches_the_spoils_however_the_fight_ends() {
    for (fallen, result) in [(vec![2], "is won"), (vec![], "is broken off"), (vec![0], "is lost")] {
        let falls =
            Battle::Set { targets: fallen.into_iter().map(FigureId).collect(), condition: Condition::Asleep, on: true };
        let (mut tab, _) = with_a_subdued_dragon();
        tab.rolls(&Battle::Sell(FigureId(1)), &[700]);
        tab.does(&falls);
        assert!(tab.does(&Battle::End).text().contains(result));
        assert_eq!(spoils(&tab), [gold(46_200)]);

        let (mut tab, id) = with_a_subdued_dragon();
        tab.does(&falls);
        assert!(tab.rolls(&Battle::End, &[500]).text().contains(result));
        assert!(
            tab.tries(&Divide::Treasure(vec![Portion { who: (&id).into(), weight: 1 }])).is_err(),
            "a beast is not dealt out like a gem"
        );
        tab.does(&Divide::Item { place: 0, taker: Some(id[..].into()) });
        let beast = tab.sheet(&id).items.remove(0);
        assert!(beast.name.starts_with("Subdued") && beast.name.contains("red dragon"), "{}", beast.name);
        assert_eq!((beast.value, beast.load(), spoils(&tab)), (33_000, 0, vec![]));
    }
}

/// Meets an ogre who has 800 gold.
fn meet_ogre(tab: &mut Tab) {
    tab.does(&Meet::Roll(Source::Monster("ogre".into(), Some(1), Some(false))));
    change(tab, "", |met: &mut Encounter| met.hoard = vec![gold(800)]);
}

fn win(tab: &mut Tab) {
    let foes = (1..tab.the::<Tracker>().fight.state.figures.len() as u16).map(FigureId).collect();
    tab.does(&Battle::Set { targets: foes, condition: Condition::Dead, on: true });
    assert!(tab.does(&Battle::End).text().contains("is won"));
}

fn kept(tab: &Tab) -> Vec<Rc<Kept>> {
    tab.all::<Kept>().into_iter().filter(|kept| kept.ended.is_none()).collect()
}

fn recall(kept: &Kept) -> Meet {
    Meet::Recall((&kept.id).into())
}

fn hoards_left(tab: &Tab) -> usize {
    tab.all::<Kept>().iter().map(|kept| kept.encounter.hoard.len()).sum()
}

/// A key of so many rooms, each of which holds this.
fn key_of(tab: &mut Tab, rooms: usize, contents: Encounter) -> String {
    tab.does(&Stock::Level { rooms });
    let id = tab.all::<Key>()[0].id.clone();
    let room = Room { contents: Some(contents), ..Room::default() };
    change(tab, &id, move |key: &mut Key| key.rooms.fill(room.clone()));
    id
}

#[test]
fn keeping_an_encounter_again_updates_the_one_kept() {
    let (mut tab, _) = lord();
    meet_ogre(&mut tab);
    tab.does(&Meet::Keep);
    tab.does(&Meet::Dismiss);
    tab.does(&recall(&kept(&tab)[0]));
    tab.does(&Meet::HitPoints { group: 0, place: 0, points: Some(77) });
    tab.does(&recall(&kept(&tab)[0]));
    tab.does(&Meet::Keep);
    assert_eq!(kept(&tab).iter().map(|kept| kept.encounter.groups[0].hit_points[0]).collect::<Vec<_>>(), [77]);
}

#[test]
fn a_rooms_treasure_is_taken_once_and_its_neighbours_stays() {
    for id in ["", "put-in-twice"] {
        let (mut tab, _) = lord();
        let key = key_of(&mut tab, 2, Encounter { id: id.into(), hoard: vec![gold(300)], ..Encounter::default() });
        let enter = |room| Meet::Enter { key: (&key).into(), room };
        for step in [enter(0), Meet::Keep, Meet::Dismiss, enter(0), enter(0), Meet::Loot, enter(0)] {
            tab.does(&step);
        }
        assert_eq!(refusal(&mut tab, &Meet::Loot), "That treasure has already been taken.");
        assert_eq!((spoils(&tab), hoards_left(&tab)), (vec![gold(300)], 0));
        tab.does(&enter(1));
        tab.does(&Meet::Loot);
        assert_eq!(spoils(&tab), [gold(600)]);
    }
}

#[test]
fn an_encounter_put_in_two_rooms_loses_its_treasure_from_the_first_alone() {
    let (mut tab, _) = lord();
    let key = key_of(&mut tab, 2, Encounter::default());
    let hoard = Encounter { id: "hoard".into(), hoard: vec![gold(300)], ..Encounter::default() };
    change(&mut tab, &key, move |key: &mut Key| key.rooms[0].contents = Some(hoard.clone()));
    tab.does(&Meet::Enter { key: (&key).into(), room: 0 });
    for room in [0, 1, 0] {
        tab.does(&Stock::Fill { key: (&key).into(), room });
    }
    tab.does(&Meet::Loot);
    let rooms = tab.get::<Key>(&key).unwrap().rooms.clone();
    assert_eq!(rooms.into_iter().map(|room| room.contents.unwrap().hoard.len()).collect::<Vec<_>>(), [0, 1]);
    tab.does(&Meet::Enter { key: key.into(), room: 1 });
    tab.does(&Meet::Loot);
    assert_eq!(spoils(&tab), [gold(600)]);
}

#[test]
fn a_hoard_is_won_once_whichever_way_the_encounter_comes_back() {
    let (mut tab, _) = lord();
    meet_ogre(&mut tab);
    tab.does(&Meet::Keep);
    let again = recall(&kept(&tab)[0]);
    for _ in 0..2 {
        for step in [&Battle::Start as &dyn Command, &again, &Battle::Start] {
            tab.does(step);
        }
        win(&mut tab);
        assert_eq!((spoils(&tab), hoards_left(&tab)), (vec![gold(800)], 0));
        tab.does(&again);
    }
}

#[test]
fn a_hoard_snatched_during_the_fight_is_not_won_again() {
    let (mut tab, _) = lord();
    meet_ogre(&mut tab);
    tab.does(&Battle::Start);
    tab.does(&recall(&tab.all::<Kept>()[0]));
    tab.does(&Meet::Loot);
    win(&mut tab);
    assert_eq!(spoils(&tab), [gold(800)]);
}

#[test]
fn beaten_characters_are_robbed_once() {
    let (mut tab, _) = lord();
    tab.does(&Meet::Roll(Source::Monster("wizard".into(), Some(1), Some(false))));
    change(&mut tab, "", |met: &mut Encounter| {
        met.hoard.clear();
        met.groups.truncate(1);
        met.groups[0].people[0].items = vec![Item { uid: 1, ..gold(90) }];
    });
    for _ in 0..2 {
        tab.does(&Battle::Start);
        win(&mut tab);
        assert_eq!(spoils(&tab), [gold(90)]);
        tab.does(&recall(&tab.all::<Kept>()[0]));
    }
}

#[test]
fn retyping_a_die_does_not_bring_taken_treasure_back() {
    let (mut tab, _) = lord();
    tab.does(&Meet::Roll(Source::Monster("ogre".into(), Some(2), Some(true))));
    tab.does(&Meet::Loot);
    tab.does(&recall(&tab.all::<Kept>()[0]));
    for _ in 0..2 {
        tab.does(&Meet::Change { roll: tab.encounter().unwrap().rolls[0].clone(), total: None });
        assert_eq!(tab.encounter().unwrap().hoard, []);
    }
}

#[test]
fn the_hoard_of_a_fight_broken_off_can_be_come_back_for_much_later() {
    for is_older_save in [false, true] {
        let (mut tab, _) = lord();
        meet_ogre(&mut tab);
        tab.does(&Battle::Start);
        if is_older_save {
            let fought = tab.all::<Kept>()[0].id.clone();
            change(&mut tab, &fought, |kept: &mut Kept| kept.encounter.id.clear());
            change(&mut tab, "", |tracker: &mut Tracker| tracker.hoard = tracker.stakes.remove(0).hoard);
        }
        assert!(tab.does(&Battle::End).text().contains("The encounter is kept, to come back to."));
        for _ in 0..10 {
            tab.does(&Meet::Roll(Source::Monster("wolf".into(), Some(1), Some(false))));
        }
        assert_eq!((spoils(&tab), kept(&tab).len()), (vec![], 1));
        tab.does(&recall(&kept(&tab)[0]));
        tab.does(&Battle::Start);
        win(&mut tab);
        assert_eq!((spoils(&tab), hoards_left(&tab)), (vec![gold(800)], 0));
    }
}

#[test]
fn a_hoard_taken_in_an_older_save_stays_taken() {
    let (mut tab, _) = lord();
    meet_ogre(&mut tab);
    tab.does(&Meet::Loot);
    let earlier = tab.all::<Kept>()[0].clone();
    change(&mut tab, &earlier.id, |kept: &mut Kept| {
        kept.encounter.id.clear();
        (kept.encounter.hoard, kept.encounter.hoard_taken) = (vec![gold(800)], false);
    });
    tab.does(&recall(&earlier));
    assert_eq!(tab.encounter().unwrap().hoard, []);
}

#[test]
fn restocking_replaces_only_a_generated_description() {
    let mut tab = Tab::new();
    tab.does(&Stock::Level { rooms: 200 });
    let key = tab.all::<Key>()[0].clone();
    assert!(key.rooms.iter().all(|room| !room.is_described()));
    let borrowed = key.rooms.iter().find(|room| room.text != key.rooms[0].text).unwrap().text.clone();
    let unmarked = format!("{} The baron hides here.", key.rooms[1].text);
    tab.does(&Stock::Describe { key: (&key.id).into(), room: 0, text: borrowed.clone() });
    let text = unmarked.clone();
    change(&mut tab, &key.id, move |key: &mut Key| key.rooms[1].text = text.clone());
    let mut tab = tab.reopened();
    for room in 0..12 {
        tab.does(&Stock::Afresh { key: key.id[..].into(), room });
    }
    let rooms = &tab.all::<Key>()[0].rooms;
    assert_eq!([&rooms[0].text, &rooms[1].text], [&borrowed, &unmarked]);
    assert!((2..12).any(|room| rooms[room].text != key.rooms[room].text));
}
