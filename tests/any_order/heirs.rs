//! The tax on an estate, and who may inherit it.

use ironspike::rules::character::{Loyalty, Service};

use super::*;

/// A dead lord with gold and stacks of a kind, a number and the worth of one.
fn dead(gold: u32, treasure: &[(&str, u32, u32)]) -> Character {
    let mut lord = rich(Character { fate: Fate::Dead, ..human(Fighter, 9) }, gold);
    treasure.iter().for_each(|&(kind, count, value)| _ = lord.add(Item { value, ..Item::new(kind, count) }));
    lord
}

fn retainer(tab: &mut Tab, master: &str) -> String {
    let service = Service { master: master.into(), loyalty: Some(Loyalty(10)), wage: 25 };
    tab.admit(Character { service: Some(service), ..human(Fighter, 1) })
}

fn leave_to(heir: &str) -> Advance {
    Advance::Bequeath(Heir::Existing(heir.into()))
}

fn treasure(tab: &Tab, id: &str) -> Vec<(u32, u32)> {
    tab.sheet(id).items.iter().filter(|item| item.is_valuable()).map(|item| (item.count, item.value)).collect()
}

#[test]
fn gems_and_jewelry_are_taxed_as_coins_are() {
    let (mut tab, id) = seated(dead(1000, &[("gem", 2, 500), ("jewelry", 1, 3000)]));
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Quick))).made.unwrap();
    // A tenth of 1,000 + 1,000 + 3,000.
    assert_eq!((gold(&tab, &heir), treasure(&tab, &heir)), (500, vec![(2, 500), (1, 3000)]));
}

#[test]
fn the_cheapest_treasure_is_sold_when_the_coins_do_not_meet_the_tax() {
    let (mut tab, id) = seated(dead(100, &[("jewelry", 1, 4000), ("gem", 9, 100)]));
    let outcome = tab.does(&on(&id, Advance::Bequeath(Heir::Quick)));
    // The tax on 5,000 is 500, which takes the coins and four gems.
    assert!(outcome.text().ends_with("less 500 gp in tax. Treasure worth 400 gp is sold to pay it."));
    let heir = outcome.made.unwrap();
    assert_eq!((gold(&tab, &heir), treasure(&tab, &heir)), (0, vec![(1, 4000), (5, 100)]));

    let (mut tab, id) = seated(dead(0, &[("gem", 1, 1000)]));
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Quick))).made.unwrap();
    assert_eq!((gold(&tab, &heir), treasure(&tab, &heir)), (900, vec![]));
}

#[test]
fn an_heir_from_the_party_adds_the_estate_to_their_own() {
    let (archers, moat) = (|count| vec![("archer".to_string(), count)], || vec![("moat".to_string(), 1)]);
    let (mut tab, id) =
        seated(Character { hirelings: archers(4), stronghold: moat(), built: moat(), barony: 500, ..dead(200, &[]) });
    let heir = tab.admit(Character { hirelings: archers(2), barony: 300, ..rich(human(Cleric, 3), 50) });
    tab.does(&on(&id, leave_to(&heir)));
    let sheet = tab.sheet(&heir);
    assert_eq!((gold(&tab, &heir), sheet.level(), sheet.barony, sheet.building_cost()), (50 + 180, 3, 800, 0));
    assert_eq!((sheet.hirelings, sheet.stronghold), (archers(6), moat()));
    assert!(tab.sheet(&id).hirelings.is_empty() && tab.all::<Character>().len() == 2);
}

#[test]
fn a_hand_rolled_heir_keeps_their_own_scores_and_gold() {
    let (mut tab, id) = seated(dead(200, &[]));
    let made = rich(scored(human(Cleric, 1), Score::Wisdom, 16), 110);
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Made(made.into())))).made.unwrap();
    assert_eq!((tab.sheet(&heir).scores[Score::Wisdom], gold(&tab, &heir)), (16, 110 + 180));
}

#[test]
fn retainers_follow_the_heir_as_far_as_charisma_allows() {
    let (mut tab, id) = seated(dead(0, &[]));
    let [heir, first, second, third] = [0; 4].map(|_| retainer(&mut tab, &id));
    // Charisma 5 allows two retainers.
    tab.edit(&heir, |heir| heir.scores[Score::Charisma] = 5);
    tab.does(&on(&id, leave_to(&heir)));
    let terms = |id: &String| tab.sheet(id).service.map(|service| (service.master, service.wage));
    let serving = Some((heir.clone(), 25));
    assert_eq!([&heir, &first, &second, &third].map(terms), [None, serving.clone(), serving, None]);
}

#[test]
fn neither_the_dead_nor_the_forebear_inherits() {
    let (mut tab, id) = seated(dead(200, &[]));
    let other = tab.admit(dead(0, &[]));
    assert!([&id, &other, "nobody"].iter().all(|heir| tab.tries(&on(&id, leave_to(heir))).is_err()));
    assert_eq!(gold(&tab, &id), 200);
}

#[test]
fn a_barony_is_not_taxed_again_by_its_heir() {
    let (mut tab, id) = seated(Character { barony: 500, ..human(Fighter, 9) });
    tab.does(&on(&id, Downtime::Collect));
    tab.does(&on(&id, Advance::Meet(Fate::Retired)));
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Quick))).made.unwrap();
    assert!(tab.forbids(&on(&heir, Downtime::Collect)));
}
