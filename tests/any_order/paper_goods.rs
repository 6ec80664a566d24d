//! Swords, scrolls and slings that are typed in or chosen, and not rolled.

use ironspike::rules::combat::{Order, Side};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::treasure;

use super::*;

fn uid(tab: &Tab, id: &str, kind: &str) -> ItemId {
    ItemId(tab.sheet(id).items.iter().find(|item| item.kind == kind).unwrap().uid)
}

/// The first of the books' items that passes a test, as it is found among the spoils.
fn discovered(is_it: impl Fn(&Item) -> bool) -> Item {
    let (mut tab, sample) = (Tab::new(), treasure::items(greyhawk()).into_iter().find(is_it).unwrap());
    tab.does(&Discover { sample: sample.into() });
    let [found] = tab.the::<Expedition>().spoils.items.clone().try_into().unwrap();
    found
}

#[test]
fn a_sword_of_another_side_strikes_no_blow_until_its_shock_is_taken() {
    let mut sword = Item { plus: 1, value: 10, name: "Gloom".into(), ..Item::new("sword", 1) };
    sword.align(Some(Alignment::Chaos));
    for coming in [Goods::Gain(sword.clone().into()), Goods::Buy { bundle: sword.into(), bundles: 1 }] {
        let (mut tab, id) = seated(Character { alignment: Alignment::Law, ..rich(human(Fighter, 5), 10) });
        tab.does(&on(&id, coming));
        let item = uid(&tab, &id, "sword");
        let attack = on(&id, Try::Attack { weapon: item, from_behind: false });
        assert!(tab.tries(&attack).is_err());
        tab.rolls(&on(&id, Goods::Put { item, count: 1, place: Place::Ready }), &[11]);
        assert_eq!(hit_points(&tab, &id), 15 - 11);
        tab.does(&attack);
    }
}

#[test]
fn a_sword_keeps_its_ego_when_its_side_is_corrected() {
    let mut sword = Item::new("sword", 1);
    sword.align(Some(Alignment::Chaos));
    sword.mind.as_mut().unwrap().ego = 9;
    sword.align(Some(Alignment::Law));
    assert_eq!(sword.mind.map(|mind| (mind.alignment, mind.ego)), Some((Alignment::Law, 9)));
}

#[test]
fn a_spell_scroll_chosen_from_the_list_has_one_two_three_or_seven_spells() {
    let mut lengths: Vec<usize> =
        (0..200).map(|_| discovered(|item| item.name == "Spell scroll").spells.len()).collect();
    lengths.sort();
    lengths.dedup();
    assert_eq!(lengths, [1, 2, 3, 7]);
}

#[test]
fn any_item_chosen_from_the_list_is_that_item_and_a_sword_has_a_mind() {
    for (seed, sample) in (0..).zip(treasure::items(greyhawk())) {
        let found = treasure::detailed(&sample, greyhawk(), &mut Seeded::new(seed)).unwrap();
        assert_eq!((&found.name, &found.kind), (&sample.name, &sample.kind));
    }
    assert!(discovered(|item| item.kind == "sword").mind.is_some());
}

#[test]
fn reading_one_scroll_of_a_stack_leaves_the_others_whole() {
    let mut scrolls = Item::new("scroll", 3);
    scrolls.inscribe(spell(MagicUser, 1, "Light"));
    let (mut tab, id) = seated(human(MagicUser, 1));
    tab.does(&on(&id, Goods::Gain(scrolls.into())));
    for _ in 0..3 {
        tab.does(&on(&id, Magic::Read { scroll: uid(&tab, &id, "scroll"), place: 0, friend: id[..].into() }));
    }
    assert!(tab.sheet(&id).items.is_empty());
}

#[test]
fn a_cleric_buys_a_sling_and_spends_a_stone_on_each_shot() {
    let (mut tab, id) = seated(rich(human(Cleric, 1), 10));
    tab.does(&on(&id, Goods::Buy { bundle: Item::new("sling", 1).into(), bundles: 1 }));
    assert!(tab.forbids(&on(&id, Try::Attack { weapon: uid(&tab, &id, "sling"), from_behind: false })));
    tab.does(&on(&id, Goods::Buy { bundle: Item::new("stones", 20).into(), bundles: 1 }));
    assert_eq!(gold(&tab, &id), 10 - 2 - 1);

    tab.does(&Battle::Add { monster: "ogre".into(), number: 1, side: Side::Foes });
    tab.does(&Terms::Distance { inches: 8 });
    let ogre = |tab: &Tab| tab.the::<Tracker>().fight.state.figures[1].hit_points;
    let (before, order) = (ogre(&tab), Order::Strike(Some(0)));
    tab.rolls(&Battle::Order { modifier: 0, actor: FigureId(0), order, targets: vec![FigureId(1)] }, &[20, 3]);
    assert_eq!((before - ogre(&tab), tab.sheet(&id).supply(|item| item.kind == "stones")), (3, 19));
}
