//! Spells and items that act on a map.

use ironspike::rules::magic::Prepared;

use crate::*;

fn casting(level: Level, class: Class, grade: u8, name: &str) -> (Delving, String) {
    let prepared = vec![Prepared { spell: (class, grade, name.into()), reversed: String::new(), cast: false }];
    let mut game = Delving::new(level, &[Character { prepared, ..human(class, 9) }]);
    let id = game.party[0].clone();
    let told = game.play(&on(&id, Magic::Cast { place: 0, friend: (&id).into() }), &[("Turns that it lasts", 7)]);
    (game, told)
}

fn using(level: Level, kind: &str, name: &str) -> (Delving, String) {
    let mut user = human(Class::MagicUser, 9);
    user.add(Item { magic: true, name: name.into(), charges: (kind != "potion").then_some(9), ..Item::new(kind, 1) });
    let mut game = Delving::new(level, &[user]);
    let id = game.party[0].clone();
    let told = game.play(&on(&id, Goods::Use(ItemId(game.tab.sheet(&id).items[0].uid))), &[("takes hold", 1)]);
    (game, told)
}

#[test]
fn knock_and_a_chime_open_any_door() {
    for door in ['K', 'L', 'S', 'P'] {
        assert!(casting(behind_a(door, None), Class::MagicUser, 2, "Knock").0.map().doors()[0].open, "{door}");
    }
    assert!(using(behind_a('L', None), "other", "Chime of opening").0.map().doors()[0].open);
}

#[test]
fn hold_portal_holds_for_its_turns_and_wizard_lock_for_good() {
    let (mut held, _) = casting(behind_a('+', None), Class::MagicUser, 1, "Hold Portal");
    let (mut locked, _) = casting(behind_a('+', None), Class::MagicUser, 2, "Wizard Lock");
    assert_says(&held.walk(5, 2), "held fast");
    for game in [&mut held, &mut locked] {
        (0..7).for_each(|_| drop(game.play(&Explore::Next { resting: true }, &[])));
        game.walk(5, 2);
    }
    assert_eq!([held.at(), locked.at()], [at(5, 2), at(3, 2)]);
}

#[test]
fn esp_hears_minds_and_clairvoyance_sees_the_mindless_too() {
    let skeletons = || Some(band("skeleton", &[3, 3], Reaction::Attacks));
    for (grade, name, sees) in [(2, "ESP", false), (3, "Clairaudience", false), (3, "Clairvoyance", true)] {
        assert_says(&casting(behind_a('K', orcs()), Class::MagicUser, grade, name).1, "3 orcs in room 2, to the east");
        assert_eq!(casting(behind_a('K', skeletons()), Class::MagicUser, grade, name).1.contains("skeletons"), sees);
    }
    let potions = ["ESP", "clairvoyance", "clairaudience"].map(|name| ("potion", format!("Potion of {name}")));
    let medallions = [3, 9].map(|inches| ("other", format!("Medallion of ESP, {inches}-inch range")));
    for (kind, name) in potions.into_iter().chain(medallions).chain([("wand", "Wand of enemy detection".into())]) {
        assert_says(&using(behind_a('K', orcs()), kind, &name).1, "3 orcs in room 2");
    }
}

#[test]
fn find_traps_goes_on_finding_them_within_thirty_feet() {
    let (mut game, told) =
        casting(drawn(&["############", "#1<......^.#", "############"]), Class::Cleric, 2, "Find Traps");
    assert_says(&told, "finds nothing");
    assert_says(&game.walk(10, 1), "a trap, to the east: covered pit");
    assert_eq!(game.at(), at(6, 1));
}

#[test]
fn wands_and_potions_find_secret_doors_and_treasure_within_their_reach() {
    assert!(using(behind_a('S', None), "wand", "Wand of secret door and trap detection").0.map().doors()[0].found);
    let rich = |room: usize| {
        let mut level = behind_a('K', None);
        level.key.rooms[room].setting.chest = Some(Chest { hoard: gold(6000), hidden: true, ..Chest::default() });
        level
    };
    assert_says(&using(rich(1), "potion", "Potion of treasure finding").1, "treasure in room 2");
    assert_says(&using(rich(1), "wand", "Wand of metal detection").1, "finds nothing");
    assert_says(&using(rich(0), "wand", "Wand of metal detection").1, "treasure in room 1");
}

#[test]
fn a_door_is_held_only_as_long_as_the_spell_runs() {
    let (mut game, _) = casting(behind_a('+', None), Class::MagicUser, 1, "Hold Portal");
    game.tab.does(&Arrange::EndTimer { place: 0 });
    game.play(&Explore::Next { resting: false }, &[]);
    assert!(!game.map().doors()[0].is_held(game.tab.now()));
}
