//! A tap that is repeated, taken back by hand or made at the wrong time neither destroys nor doubles anything.

mod support;

use std::rc::Rc;

use ironspike::campaign::*;
use ironspike::dice::{Roll, Seeded, Table};
use ironspike::exchange::{foundry_character, read_monsters};
use ironspike::rules::bestiary::{self, Attack, Monster};
use ironspike::rules::character::{Character, Class, Fate, Loyalty, Service};
use ironspike::rules::combat::{Condition, Profile, Side};
use ironspike::rules::encounter::{Encounter, Key, OwnTable, Request, Room, Site, Source, Terrain, World};
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::magic::{Prepared, Spell};
use ironspike::rules::{Options, Preset, Ruling};
use serde_json::Value;
use support::*;

fn seated(mut character: Character, items: &[(&str, u32)]) -> (Tab, String) {
    for &(kind, count) in items {
        character.add(Item::new(kind, count));
    }
    let mut tab = Tab::new();
    let id = tab.admit(character);
    (tab, id)
}

fn lord() -> (Tab, String) {
    seated(human(Class::Fighter, 9), &[])
}

fn change<T: Stored + Default>(tab: &mut Tab, id: &str, change: impl Fn(&mut T) + 'static) {
    tab.does(&Edit::new(id, change));
}

#[track_caller]
fn refusal(tab: &mut Tab, command: &dyn Command) -> String {
    tab.tries(command).unwrap_err().to_string()
}

fn spoils(tab: &Tab) -> Vec<Item> {
    tab.the::<Expedition>().spoils.items.clone()
}

fn gold(count: u32) -> Item {
    Item::coins(Coin::Gold, count)
}

// Goods.

#[test]
fn only_a_thing_that_is_as_it_was_sold_goes_back_to_the_shop() {
    let changes: [fn(&mut Item); 5] = [
        |sword| sword.plus = 2,
        |sword| sword.magic = true,
        |sword| sword.value = 900,
        |sword| sword.weight = Some(5),
        |sword| sword.note = "Her father's".into(),
    ];
    for alter in changes {
        let (mut tab, id) = seated(human(Class::Fighter, 1), &[("gold", 20)]);
        let sword = || Box::new(Item::new("sword", 1));
        tab.does(&on(&id, Goods::Buy { bundle: sword(), bundles: 1 }));
        tab.edit(&id, move |owner| owner.items.iter_mut().filter(|item| item.kind == "sword").for_each(alter));
        assert!(tab.tries(&on(&id, Goods::Return(sword()))).is_err());
        let before = tab.sheet(&id).items.into_iter().find(|item| item.kind == "sword").unwrap();
        tab.does(&on(&id, Goods::Buy { bundle: sword(), bundles: 1 }));
        tab.does(&on(&id, Goods::Return(sword())));
        assert_eq!((tab.sheet(&id).item(before.uid), tab.sheet(&id).wealth()), (Some(&before), 10 * 50));
    }
}

#[test]
fn a_new_thing_of_a_coins_kind_keeps_its_name_and_worth() {
    let (mut tab, id) = lord();
    let idol = Item { name: "Silver idol".into(), value: 500, ..gold(1) };
    let crowns = Item { name: "Old crowns".into(), value: 1, ..gold(30) };
    let marked = Item { note: "Clipped".into(), ..gold(5) };
    for find in [gold(100), idol, crowns, marked, gold(20)] {
        tab.does(&Divide::Find(find.into()));
    }
    let labels: Vec<String> = spoils(&tab).iter().map(Item::label).collect();
    assert_eq!(labels, ["120 gold pieces", "Silver idol worth 500 gp", "Old crowns worth 1 gp × 30", "5 gold pieces"]);
    assert_eq!(
        tab.does(&Divide::Treasure(vec![Portion { who: (&id).into(), weight: 1 }])).text(),
        "Treasure worth 655 gp is divided."
    );
    tab.does(&on(&id, Goods::Spend { gold: 125 }));
    assert!(tab.tries(&on(&id, Goods::Spend { gold: 1 })).is_err(), "keepsakes are not spent as change");
    assert_eq!(tab.sheet(&id).items.iter().map(Item::worth).sum::<u64>(), 530 * 50);
    assert_eq!(refusal(&mut tab, &Divide::Find(gold(0).into())), "Say how many there are first.");
}

#[test]
fn what_is_stored_as_coin_is_coin_whatever_its_name_and_worth() {
    let (mut tab, id) = lord();
    let idol = Item { name: "Silver idol".into(), value: 500, ..gold(100) };
    change(&mut tab, "", move |expedition: &mut Expedition| expedition.spoils.items = vec![idol.clone()]);
    assert_eq!(spoils(&tab)[0].label(), "100 gold pieces");
    assert_eq!(
        tab.does(&Divide::Treasure(vec![Portion { who: (&id).into(), weight: 1 }])).text(),
        "Treasure worth 100 gp is divided."
    );
    tab.does(&on(&id, Goods::Spend { gold: 40 }));
    assert_eq!(tab.sheet(&id).wealth(), 60 * 50);
}

// Light and place.

fn pass_turns(tab: &mut Tab, turns: u32) {
    for _ in 0..turns {
        tab.does(&Explore::Next { resting: false });
    }
}

fn burning(tab: &Tab) -> Vec<u32> {
    tab.the::<Expedition>()
        .timers
        .iter()
        .filter(|timer| timer.light)
        .map(|timer| tab.now().turns_until(timer.until))
        .collect()
}

#[test]
fn a_flame_that_is_put_out_or_left_overnight_is_lit_again_first() {
    let outdoors = Explore::Go(Site::Wilderness(Terrain::Clear));
    let pauses: [&[&dyn Command]; 3] = [
        &[&Explore::PutOutLights, &Explore::PutOutLights, &Explore::Next { resting: false }],
        &[&Rest { days: 3 }],
        &[&outdoors, &Explore::Next { resting: true }, &Explore::SwitchSite],
    ];
    for (items, left) in [([("lantern", 1), ("oil", 2)], 24 - 4), ([("rope", 1), ("torch", 2)], 6 - 4)] {
        for pause in pauses {
            let (mut tab, id) = seated(human(Class::Fighter, 1), &items);
            tab.does(&Explore::Light);
            pass_turns(&mut tab, 4);
            for command in pause {
                tab.does(*command);
            }
            let mut tab = tab.reopened();
            assert_eq!((burning(&tab), tab.the::<Expedition>().spare_light([].iter())), (vec![], left));
            tab.does(&Explore::Light);
            tab.does(&Explore::Light);
            assert_eq!((burning(&tab), tab.sheet(&id).items[1].count), (vec![left], 1));
        }
    }
}

#[test]
fn oil_waits_for_a_lantern_to_burn_in() {
    let (mut tab, id) = seated(human(Class::Fighter, 1), &[("lantern", 1), ("oil", 1), ("torch", 1)]);
    tab.does(&Explore::Light);
    tab.does(&Explore::PutOutLights);
    tab.does(&on(&id, Goods::Sell { item: ItemId(1), count: 1, gold: 0 }));
    assert_eq!(tab.does(&Explore::Light).text(), "Aldra lights a torch.");
    assert_eq!(tab.the::<Expedition>().spare_light([].iter()), 24);
}

#[test]
fn a_light_spell_is_covered_and_goes_on_running_down() {
    let light = Prepared { spell: (Class::MagicUser, 1, "Light".into()), reversed: String::new(), cast: false };
    let (mut tab, id) = seated(Character { prepared: vec![light], ..human(Class::MagicUser, 1) }, &[]);
    tab.does(&on(&id, Magic::Cast { place: 0, friend: id[..].into() }));
    tab.does(&Explore::PutOutLights);
    pass_turns(&mut tab, 2);
    assert!(!tab.the::<Expedition>().is_lit());
    tab.does(&Explore::Light);
    assert_eq!(burning(&tab), [6 + 1 - 2]);
}

#[test]
fn the_level_and_the_terrain_are_both_remembered() {
    let mut tab = Tab::new();
    tab.does(&Explore::Go(Site::Dungeon(4)));
    assert_eq!(tab.does(&Explore::SwitchSite).text(), "Clear.");
    tab.does(&Explore::Go(Site::Wilderness(Terrain::Swamp)));
    let mut tab = tab.reopened();
    assert_eq!([(); 2].map(|()| tab.does(&Explore::SwitchSite).text()), ["Dungeon level 4.", "Swamp."]);
}

// Levels, heirs and service.

/// A fifth-level magic-user, 5,050 past the 20,000 that the level needs.
fn thaumaturgist() -> (Tab, String) {
    let mut character = human(Class::MagicUser, 5);
    character.careers[0].experience = 25_050;
    character.careers[0].gains = vec![(4, 0), (1, 0), (2, 0), (3, 0), (4, 0)];
    seated(character, &[])
}

fn advance(tab: &mut Tab, id: &str, step: Advance) -> (u8, u32) {
    tab.allows(&on(id, step));
    let career = &tab.reopened().sheet(id).careers[0];
    (career.level, career.experience)
}

#[test]
fn restoring_gives_back_what_each_drain_took() {
    let (mut tab, id) = thaumaturgist();
    let steps = [
        Advance::Drain,
        Advance::Award { points: 300 },
        Advance::Drain,
        Advance::Award { points: 40 },
        Advance::Restore,
        Advance::Restore,
    ];
    assert_eq!(
        steps.map(|step| advance(&mut tab, &id, step)),
        [(4, 10_000), (4, 10_300), (3, 5000), (3, 5040), (4, 10_340), (5, 25_390)]
    );
    assert_eq!(refusal(&mut tab, &on(&id, Advance::Restore)), "No level has been drained.");
}

#[test]
fn a_level_drained_in_a_fight_is_restored_with_its_experience() {
    let (mut tab, id) = thaumaturgist();
    tab.does(&Battle::Add { monster: "wight".into(), number: 1, side: Side::Foes });
    for _ in 0..50 {
        if tab.sheet(&id).level() == 5 {
            tab.allows(&Battle::Order {
                actor: FigureId(1),
                order: ironspike::rules::combat::Order::Act,
                targets: vec![FigureId(0)],
            });
            tab.does(&Battle::NextRound);
        }
    }
    assert_eq!(tab.sheet(&id).careers[0].experience, 10_000);
    assert_eq!(advance(&mut tab, &id, Advance::Restore), (5, 25_050));
}

#[test]
fn a_drain_in_an_older_save_can_still_be_restored() {
    let (mut tab, id) = thaumaturgist();
    tab.edit(&id, |character| (character.careers[0].level, character.careers[0].experience) = (4, 10_000));
    assert_eq!(advance(&mut tab, &id, Advance::Restore), (5, 20_000));
}

#[test]
fn a_level_typed_by_mistake_can_be_typed_back() {
    let (mut tab, id) = thaumaturgist();
    let typed =
        [2, 5, 9, 8, 5].map(|level| advance(&mut tab, &id, Advance::SetLevel { class: Class::MagicUser, level }));
    assert_eq!(typed, [(2, 25_050), (5, 25_050), (9, 100_000), (8, 75_000), (5, 25_050)]);
    assert_eq!(tab.sheet(&id).hit_points(greyhawk()), 4 + 1 + 2 + 3 + 4);
    assert!(!tab.sheet(&id).careers[0].is_drained());

    advance(&mut tab, &id, Advance::Drain);
    let typed = [3, 4, 5].map(|level| advance(&mut tab, &id, Advance::SetLevel { class: Class::MagicUser, level }));
    assert_eq!(typed, [(3, 5000), (4, 10_000), (5, 25_050)]);
}

#[test]
fn there_is_one_heir_for_each_death() {
    let (mut tab, id) = seated(Character { fate: Fate::Dead, ..human(Class::Fighter, 2) }, &[("gold", 100)]);
    let heir = tab.does(&on(&id, Advance::Bequeath)).made.unwrap();
    tab.edit(&heir, |heir| heir.name = "Brom".into());
    assert_eq!(refusal(&mut tab.reopened(), &on(&id, Advance::Bequeath)), "Brom is already Aldra's heir.");
    for step in [Advance::Meet(Fate::Alive), Advance::Meet(Fate::Dead), Advance::Bequeath] {
        tab.does(&on(&id, step));
    }
    assert_eq!(tab.all::<Character>().len(), 3);
}

fn retainer(master: &str, loyalty: i8) -> Character {
    let service = Service { master: master.into(), loyalty: Some(Loyalty(loyalty)), wage: 25 };
    Character { service: Some(service), ..human(Class::Fighter, 1) }
}

#[test]
fn serving_the_same_master_again_changes_nothing_and_a_new_one_keeps_the_wage() {
    let (mut tab, master) = lord();
    let (id, other) = (tab.admit(retainer(&master, 19)), tab.admit(human(Class::Cleric, 3)));
    assert!(!tab.does(&on(&id, Follow::Serve { master: Some(master[..].into()) })).changed);
    tab.does(&on(&id, Follow::Serve { master: Some(other[..].into()) }));
    assert_eq!(tab.sheet(&id).service.unwrap().wage, 25);
}

#[test]
fn a_spell_that_is_mastered_is_not_paid_for_again() {
    let glow = (Class::MagicUser, 1, "Glow".to_string());
    let (mut tab, id) = seated(human(Class::MagicUser, 1), &[("gold", 30_000)]);
    tab.does(&on(&id, Downtime::Research { spell: glow.clone(), stakes: 5 }));
    assert_eq!(
        refusal(&mut tab, &on(&id, Downtime::Research { spell: glow, stakes: 5 })),
        "Aldra has already mastered Glow."
    );
}

// Fights and their treasure.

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

// Rulings.

#[test]
fn a_tables_own_rulings_and_prices_outlast_presets_and_saves() {
    let saved = |options: Options| serde_json::from_str::<Options>(&serde_json::to_string(&options).unwrap()).unwrap();
    let mut own = with(Ruling::SixSidedDamage).with(Ruling::HiddenTraits, false);
    own.prices = 150;
    let booklets = saved(own.with_preset(Preset::Booklets));
    let rulings = [Ruling::SixSidedDamage, Ruling::HiddenTraits, Ruling::NoStrength];
    assert_eq!((rulings.map(|ruling| booklets.has(ruling)), booklets.prices), ([true, false, true], 150));
    assert_eq!(saved(booklets.with_preset(Preset::Greyhawk)), own);
    let plain = own.without_own_rulings();
    assert_eq!((plain.own_rulings().count(), plain.changes().count(), plain.prices), (0, 0, 150));
    assert_eq!(with(Ruling::NoStrength).with(Ruling::NoStrength, false), greyhawk());
}

// The referee's own things.

fn table(name: &str, rows: &[&str]) -> OwnTable {
    let die = Roll::of(1, rows.len().max(2) as u16);
    let mut rows: Vec<_> = (1..).zip(rows).map(|(roll, row)| (roll, roll, row.to_string())).collect();
    rows.last_mut().unwrap().1 = die.high();
    let table = Table { name: name.to_string().into(), book: "".into(), die, rows: rows.into() };
    OwnTable { id: name.into(), table, stands_in: None }
}

fn world(tables: &[OwnTable]) -> World {
    let hound = Monster { id: "own".into(), ..Monster::new("Bog hound") };
    World { tables: tables.iter().cloned().map(Rc::new).collect(), monsters: vec![hound.into()], ..World::default() }
}

fn rows(tables: Vec<OwnTable>) -> Vec<String> {
    tables.iter().flat_map(|own| own.table.rows.iter().map(|row| row.2.clone())).collect()
}

fn roll_on(name: &str, world: &World) -> Result<Encounter, String> {
    Request { source: Source::Table(name.into()), party: 3, ..Request::default() }.record(world, 1, Vec::new())
}

#[test]
fn every_way_of_calling_a_table_follows_its_new_name() {
    let calls = ["crypt", "Roll on Crypt.", "2 orcs, [ crypt ] and [Well] [Crypt] [sic]", "A crypt door"];
    let world = world(&[table("Crypt", &["3 ghouls"]), table("Well", &["Water"]), table("Hall", &calls)]);
    let follow = |name| world.follow_renamed_table(&OwnTable { id: "Crypt".into(), ..table(name, &["3 ghouls"]) });
    assert_eq!(
        rows(follow("Tomb").unwrap()),
        ["Tomb", "Roll on Tomb.", "2 orcs, [Tomb] and [Well] [Tomb] [sic]", "A crypt door"]
    );
    assert_eq!(rows(follow("Ghouls").unwrap())[0], "Roll on Ghouls");
    assert_eq!(follow("Crypt"), Ok(vec![]));
    assert!(follow("Crypt [old]").unwrap_err().contains("of “Hall” would not be understood"));
}

#[test]
fn an_encounter_follows_its_table_with_the_same_dice() {
    let rows: Vec<String> = (1..=100).map(|count| format!("{count} skeletons")).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let mut met = roll_on("Crypt", &world(&[table("Crypt", &rows)])).unwrap();
    assert!(met.follow_renamed_table("Crypt", "Tomb"));
    let renamed = OwnTable { id: "Crypt".into(), ..table("Tomb", &rows) };
    let again = met.request.record(&world(&[renamed]), met.seed, met.pins.clone()).unwrap();
    assert_eq!(again.title, met.title);
}

#[test]
fn rows_follow_a_renamed_monster() {
    let named = ["2d4 bog hounds,  [Well] and a bog hound.", "Bog hounds (1d6)", "Bog hound tracks"];
    let world = world(&[table("Well", &["Water"]), table("Fen", &named)]);
    let follow = |name| world.follow_renamed_monster(&Monster { id: "own".into(), ..Monster::new(name) });
    assert_eq!(
        rows(follow("Mire dog").unwrap()),
        ["2d4 mire dogs,  [Well] and a mire dog.", "Mire dogs (1d6)", "Bog hound tracks"]
    );
    assert!(follow("Dog of the far side of the fen").is_err());
}

#[test]
fn a_book_a_days_spells_and_a_scroll_follow_a_renamed_spell() {
    let caster = |name: &str| {
        let spell = (Class::MagicUser, 1, name.to_string());
        Character {
            book: vec![(Class::Cleric, 1, "Glow".into()), spell.clone()],
            prepared: vec![Prepared { spell: spell.clone(), reversed: String::new(), cast: true }],
            items: vec![Item { name: format!("Scroll of {name}"), spells: vec![spell], ..Item::new("scroll", 1) }],
            ..human(Class::MagicUser, 1)
        }
    };
    let (mut character, old) = (caster("Glow"), (Class::MagicUser, 1, "Glow".to_string()));
    let new = Spell::blank(&(Class::MagicUser, 1, "Gleam".into()));
    assert_eq!([(); 2].map(|()| character.follow_renamed_spell(&old, &new)), [true, false]);
    assert_eq!(character, caster("Gleam"));
}

// Limits.

/// Three tables, each of which calls the next so many times, above one with this row.
fn fanned(times: usize, last: &str) -> World {
    let calling = |name, next| table(name, &[&format!("[{next}] ").repeat(times)]);
    world(&[calling("Host", "Band"), calling("Band", "File"), calling("File", "One"), table("One", &[last])])
}

#[test]
fn tables_within_tables_come_out_whole_or_are_refused_by_name() {
    let fighters = |times, last| roll_on("Host", &fanned(times, last)).map(|met| met.fighters());
    assert_eq!([fighters(6, "1 orc"), fighters(10, "2 skeletons")], [Ok(216), Ok(2000)]);
    assert_eq!(
        fighters(100, "Dust").unwrap_err(),
        "“Host” takes more than 2,000 rolls on tables, which is the limit for one encounter."
    );
    for (times, last) in [(10, "3 skeletons"), (1, "2001 skeletons")] {
        assert_eq!(
            fighters(times, last).unwrap_err(),
            "“Host” brings more than 2,000 creatures, which is the limit for one encounter."
        );
    }
}

#[test]
fn tables_go_twenty_deep() {
    let chain = |length: usize| {
        let mut tables: Vec<_> = (1..length).map(|at| table(&format!("T{at}"), &[&format!("[T{}]", at + 1)])).collect();
        tables.push(table(&format!("T{length}"), &["3 ghouls"]));
        roll_on("T1", &world(&tables)).map(|met| met.fighters())
    };
    assert_eq!(chain(20), Ok(3));
    assert!(chain(21).unwrap_err().starts_with("“T1” calls on tables more than 20 deep"));
}

#[test]
fn a_number_appearing_that_is_cut_short_says_so() {
    let swarm = Monster { id: "own".into(), appearing: Roll::flat(2500), ..Monster::new("Midge") };
    let request = Request { source: Source::Monster("own".into(), None, None), party: 3, ..Request::default() };
    let met = request.roll(&World { monsters: vec![swarm.into()], ..World::default() }, &mut Seeded::new(1)).unwrap();
    assert_eq!(met.notes[0], "The dice gave 2,500, which is cut to the limit of 2,000 met at once.");
}

#[test]
fn attacks_have_a_limit_and_a_monster_stored_over_it_fights_at_it() {
    let grue = |lines, count| Monster {
        attacks: vec![Attack::new(count, "claw", Roll::of(1, 2)); lines],
        ..Monster::new("Grue")
    };
    assert_eq!(grue(20, 20).attacks_objection(), None);
    assert_eq!(grue(21, 1).attacks_objection().unwrap(), "Grue has 21 lines of attacks, and the limit is 20.");
    assert!(bestiary::all().iter().all(|monster| monster.attacks_objection().is_none()));

    let pasted = read_monsters("Grue: AC 5, HD 2, #AT 21 claws, D 1d2\nImp: AC 5, HD 2, #AT 20 claws, D 1d2").unwrap();
    assert_eq!(pasted.unread, ["Line 1: Grue has 21 claws, and the limit is 20 of one attack."]);
    assert_eq!(pasted.found.len(), 1);

    let stored: Monster = serde_json::from_str(&serde_json::to_string(&grue(5000, 255)).unwrap()).unwrap();
    let strikes = Profile::of_monster(&stored, &[], greyhawk()).strikes;
    assert_eq!(strikes.iter().map(|strike| u32::from(strike.count)).sum::<u32>(), 20 * 20);
}

// Foundry.

#[test]
fn foundry_gets_gear_that_is_paid_for_and_a_loyalty_with_the_same_odds() {
    let export =
        |character: &Character| serde_json::from_str::<Value>(&foundry_character(character, greyhawk())).unwrap();
    let loyalty = |character: &Character| export(character)["system"]["retainer"]["loyalty"].as_i64().unwrap();
    let retainers = [3, 5, 10, 16, 19].map(|score| retainer("master", score));
    assert_eq!(retainers.each_ref().map(loyalty), [2, 6, 8, 10, 12]);
    assert_eq!(retainers.map(|retainer| loyalty(&retainer.as_known())), [8; 5]);

    let (tab, id) = seated(human(Class::Fighter, 1), &[("sword", 1), ("plate", 1), ("backpack", 1), ("torch", 6)]);
    let actor = export(&tab.sheet(&id));
    assert!((0..4).all(|place| actor["items"][place]["flags"]["ose"]["paid"] == true));
}

#[test]
fn saving_a_new_name_rewrites_whatever_called_on_the_old_one() {
    use ironspike::campaign::OwnSpell;
    use ironspike::rules::magic::Spell;
    let one_row = |id: &str, name: &str, row: &str| OwnTable {
        id: id.into(),
        table: Table {
            name: name.to_string().into(),
            book: "".into(),
            die: Roll::of(1, 6),
            rows: vec![(1, 6, row.into())].into(),
        },
        stands_in: None,
    };
    let mut tab = Tab::new();
    tab.does(&Content::Monsters(vec![Monster { id: "grue".into(), ..Monster::new("Grue") }]));
    tab.does(&Content::Tables(vec![
        one_row("loot", "Loot", "A candle"),
        one_row("crypt", "Crypt", "2 grues with [Loot]"),
    ]));
    tab.does(&Content::Tables(vec![one_row("loot", "Grave goods", "A candle")]));
    tab.does(&Content::Monsters(vec![Monster { id: "grue".into(), ..Monster::new("Lurker") }]));
    assert_eq!(tab.get::<OwnTable>("crypt").unwrap().table.rows[0].2, "2 lurkers with [Grave goods]");

    let named = |name: &str| (Class::MagicUser, 1, name.to_string());
    let spell = |name| Content::Spell(OwnSpell { id: "own".into(), spell: Spell::blank(&named(name)) }.into());
    tab.does(&spell("Glimer"));
    let id = tab.admit(Character { book: vec![named("Glimer")], ..human(Class::MagicUser, 1) });
    tab.does(&spell("Glimmer"));
    assert!(tab.sheet(&id).book.contains(&named("Glimmer")) && !tab.sheet(&id).book.contains(&named("Glimer")));
}
