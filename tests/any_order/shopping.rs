//! Returning what the referee allowed.

use super::*;

#[test]
fn returning_what_was_allowed_gives_back_only_what_was_paid() {
    for (ware, count, bundles) in [("heavy-horse", 1, 1), ("heavy-horse", 1, 3), ("iron-rations", 7, 7)] {
        let (mut tab, id) = seated(rich(human(Fighter, 1), 10));
        let bundle = Box::new(Item::new(ware, count));
        tab.allows(&on(&id, Goods::Buy { bundle: bundle.clone(), bundles }));
        assert_eq!(gold(&tab, &id), 0);
        (0..bundles).for_each(|_| _ = tab.does(&on(&id, Goods::Return(bundle.clone()))));
        assert_eq!(gold(&tab, &id), 10);
        assert!(tab.sheet(&id).items.iter().all(|item| item.coin().is_some()));
    }
}

#[test]
fn an_outright_gift_brings_no_refund_to_anybody() {
    let (mut tab, id) = seated(human(Fighter, 1));
    let (friend, horse) = (tab.admit(human(Cleric, 1)), Box::new(Item::new("heavy-horse", 1)));
    tab.allows(&on(&id, Goods::Buy { bundle: horse.clone(), bundles: 1 }));
    assert!(tab.tries(&on(&id, Goods::Return(horse.clone()))).is_err());
    let item = ItemId(tab.sheet(&id).items[0].uid);
    tab.does(&on(&id, Goods::Give { item, count: 1, to: friend[..].into(), gold: 0 }));
    assert!(tab.tries(&on(&friend, Goods::Return(horse))).is_err());
}

#[test]
fn the_dead_buy_nothing() {
    let (mut tab, id) = seated(Character { fate: Fate::Dead, ..rich(human(Fighter, 1), 10) });
    assert!(tab.forbids(&on(&id, Goods::Buy { bundle: Item::new("sword", 1).into(), bundles: 1 })));
}
