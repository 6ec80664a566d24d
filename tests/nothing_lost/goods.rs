//! Goods and coin.

use super::*;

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
