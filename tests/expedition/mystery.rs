//! Magic that is found unidentified, and the ways to learn what it is.

use crate::*;

/// A cleric with 150 gold, who has found this and taken it. Its uid comes with the game.
fn finder(item: Item) -> (Game, ItemId) {
    let mut cleric = caster(Class::Cleric, 4, &[(1, "Detect Magic")]);
    cleric.add(Item::coins(Coin::Gold, 150));
    let mut game = Game::of([cleric]);
    game.play(Divide::Find(Item { magic: true, ..item }.into()));
    game.play(Divide::Item { place: 0, taker: Some((&game.ids[0]).into()) });
    let uid = game.sheet(0).items.last().unwrap().uid;
    (game, ItemId(uid))
}

fn named(kind: &str, name: &str) -> Item {
    Item { name: name.into(), ..Item::new(kind, 1) }
}

fn title(game: &Game, ItemId(uid): ItemId) -> String {
    game.sheet(0).item(uid).unwrap().title()
}

#[test]
fn found_magic_goes_by_its_look_and_works_all_the_same() {
    let (mut game, item) = finder(Item { plus: 2, ..named("ring", "Ring of protection") });
    let said = game.play(On::new(&game.ids[0], Goods::Put { item, count: 1, place: Place::Ready }));
    let class = game.sheet(0).guard(game.campaign.options()).class;
    assert_eq!(class.total(), 7);
    let known = serde_json::to_string(&game.sheet(0).as_known()).unwrap();
    assert!(
        [said, class.working(), known].iter().all(|words| words.contains(" ring") && !words.contains("protection"))
    );
}

#[test]
fn a_taste_a_sage_the_referee_or_detect_magic_reveals_it() {
    for (by, gold) in
        [(Some(Inquiry::Taste), 150), (Some(Inquiry::Sage), 50), (Some(Inquiry::Referee), 150), (None, 150)]
    {
        let (mut game, item) = finder(named("potion", "Potion of flying"));
        assert!(title(&game, item).ends_with(" potion"));
        match by {
            Some(by) => game.play(On::new(&game.ids[0], Goods::Identify { item, by })),
            None => game.play(On::new(&game.ids[0], Magic::Cast { place: 0, friend: Default::default() })),
        };
        assert_eq!((&*title(&game, item), game.has(0, "gold")), ("Potion of flying", gold));
    }
}

#[test]
fn a_sip_of_poison_is_enough() {
    let (mut game, item) = finder(Item { cursed: true, ..named("potion", "Potion of poison") });
    game.roll(On::new(&game.ids[0], Goods::Identify { item, by: Inquiry::Taste }), &[("saves", 1)]);
    assert_eq!(game.sheet(0).fate, Fate::Dead);
}

#[test]
fn a_curse_deceives_a_sage_and_shows_in_a_fight() {
    let (mut game, item) = finder(Item { cursed: true, plus: -2, ..named("mace", "Cursed mace") });
    game.play(On::new(&game.ids[0], Goods::Identify { item, by: Inquiry::Sage }));
    game.play(On::new(&game.ids[0], Goods::Put { item, count: 1, place: Place::Ready }));
    assert_eq!(title(&game, item), "Mace +1");
    let said = game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    assert!(said.contains("shows its curse") && title(&game, item) == "Cursed mace −2");
}
