//! Prices, weights, loads and money, against Men & Magic and Greyhawk.

mod support;

use ironspike::Named;
use ironspike::campaign::{Create, Goods, ItemId};
use ironspike::dice::Seeded;
use ironspike::rules::character::Class::{Cleric, Fighter, MagicUser, Thief};
use ironspike::rules::character::{Character, Class, Race, Score};
use ironspike::rules::combat::Save;
use ironspike::rules::equipment::{Coin, Item, Kit, Place, Use, money, price, stock, ware};
use ironspike::rules::{Options, Ruling};
use support::*;

fn gold(count: u32, place: Place) -> Item {
    Item { place, ..Item::coins(Coin::Gold, count) }
}

fn ready(kind: &str, plus: i8) -> Item {
    Item { place: Place::Ready, magic: plus != 0, plus, ..Item::new(kind, 1) }
}

fn listed(name: &str, plus: i8) -> Item {
    Item { name: name.into(), magic: true, ..ready("other", plus) }
}

/// The character with these things, whose uids count from 1.
fn owning(mut character: Character, items: &[Item]) -> Character {
    items.iter().for_each(|item| _ = character.add(item.clone()));
    character
}

fn veteran(items: &[Item]) -> Character {
    owning(human(Fighter, 1), items)
}

fn weight(character: &Character) -> i32 {
    character.load(greyhawk()).weight.total()
}

#[test]
fn the_shop_sells_at_the_books_prices_and_weights() {
    // Each is a ware, then its bundle, price and weight.
    let list = "silver-arrow 1 5 5, arrows 20 5 25, quiver 20 10 50, battle-axe 1 7 100, composite-bow 1 50 50, \
        dagger 1 3 20, flail 1 8 100, halberd 1 7 150, hand-axe 1 3 50, heavy-crossbow 1 25 75, lance 1 4 150, \
        light-crossbow 1 15 50, long-bow 1 40 50, mace 1 5 50, morning-star 1 6 100, pike 1 5 150, pole-arm 1 7 150, \
        quarrels 30 5 25, case 30 10 50, short-bow 1 25 50, spear 1 2 50, sword 1 10 50, two-handed-sword 1 15 150, \
        barding 1 150 750, chain 1 30 500, helmet 1 10 50, leather 1 15 250, plate 1 50 750, shield 1 10 150, \
        belladonna 1 10 0, oil 1 2 0, garlic 1 5 0, holy-water 1 25 0, iron-rations 7 15 0, spikes 12 1 0, \
        backpack 1 5 0, lantern 1 10 0, large-sack 1 2 0, pole 1 1 0, rope 1 1 0, silver-cross 1 25 0, \
        silver-mirror 1 15 0, stakes 1 3 0, rations 7 5 0, steel-mirror 1 5 0, small-sack 1 1 0, torch 6 1 0, \
        wine 1 1 0, skin 1 1 30, wolvesbane 1 10 0, wooden-cross 1 2 0, draft-horse 1 30 0, heavy-horse 1 200 0, \
        light-horse 1 40 0, medium-horse 1 100 0, mule 1 20 0, saddle 1 25 250, saddle-bags 1 10 0, cart 1 100 0, \
        large-galley 1 30000 0, large-ship 1 20000 0, raft 1 40 0, boat 1 100 0, small-galley 1 10000 0, \
        small-ship 1 5000 0, wagon 1 200 0";
    // The books price no sling, so these are our own figures.
    let list = format!("{list}, sling 1 2 0, stones 20 1 20");
    let line = |item: Item| format!("{} {} {} {}", item.kind, item.count, price(&item, greyhawk()) / 50, item.load());
    let (mut ours, mut book): (Vec<_>, Vec<_>) = (stock().map(line).collect(), list.split(", ").collect());
    ours.sort();
    book.sort();
    assert_eq!(ours, book);
    let found = ["gold", "silver", "copper", "gem", "jewelry", "potion", "scroll", "wand", "staff", "chalice", "body"];
    assert_eq!(found.map(|kind| Item::new(kind, 1).load()), [1, 1, 1, 1, 20, 30, 20, 100, 300, 50, 1750]);
}

#[test]
fn weapons_have_greyhawks_figures() {
    for (id, man, large, against) in [
        ("dagger", "1d4", "1d3", [-3, -3, -1, -1, 0, 0, 1, 2]),
        ("hand-axe", "1d6", "1d4", [-3, -2, -1, -1, 0, 0, 1, 1]),
        ("mace", "1d6", "1d4", [0, 1, 0, 0, 0, 0, 0, 0]),
        ("hammer", "1d6", "1d4", [0, 1, 0, 1, 0, 0, 0, 0]),
        ("sword", "1d8", "1d12", [-2, -1, 0, 0, 0, 0, 0, 1]),
        ("pick", "1d6", "1d4", [2, 3, 2, 3, 0, 0, 0, 0]),
        ("battle-axe", "1d8", "1d8", [-1, 0, 1, 1, 0, 0, 0, 0]),
        ("morning-star", "1d8", "1d6", [0, 0, 1, 2, 1, 1, 2, 2]),
        ("flail", "1d8", "1d8", [2, 2, 1, 2, 1, 1, 1, 1]),
        ("spear", "1d6", "1d8", [-2, -1, -1, -1, 0, 0, 0, 0]),
        ("pole-arm", "1d8", "1d12", [-1, 0, 0, 1, 1, 2, 2, 2]),
        ("halberd", "1d10", "2d6", [0, 1, 1, 2, 1, 0, 0, 0]),
        ("two-handed-sword", "1d10", "3d6", [1, 2, 3, 3, 2, 2, 2, 2]),
        ("lance", "1d8", "2d12", [0, 0, 1, 2, 3, 3, 3, 3]),
        ("pike", "1d8", "1d12", [-1, 0, 0, 0, 0, 0, 0, 0]),
    ] {
        let Use::Weapon(weapon) = ware(id).used else { panic!("{id} is no weapon") };
        assert_eq!((weapon.damage.map(|roll| roll.to_string()), weapon.against), ([man.into(), large.into()], against));
    }
}

#[test]
fn each_load_threshold_is_inclusive_and_shifts_with_strength() {
    for (strength, shift) in [(3, -100), (9, 0), (13, 100), (18, 500)] {
        for (limit, within, beyond) in [(750, 12, 9), (1000, 9, 6), (1500, 6, 3), (3000, 3, 0)] {
            let moves = |extra: i32| {
                let bearer = veteran(&[gold((limit + shift + extra) as u32, Place::Carried)]);
                scored(bearer, Score::Strength, strength).load(greyhawk()).moves.total()
            };
            assert_eq!([-1, 0, 1].map(moves), [within, within, beyond]);
        }
    }
}

#[test]
fn sundries_weigh_eighty_together() {
    let [rope, torches, skin] = [Item::new("rope", 1), Item::new("torch", 60), Item::new("skin", 1)];
    assert_eq!(
        [&[][..], std::slice::from_ref(&rope), &[rope.clone(), torches, skin]].map(|items| weight(&veteran(items))),
        [0, 80, 110]
    );
}

#[test]
fn sacks_change_no_total_and_the_bank_and_mule_weigh_nothing_on_the_owner() {
    let mut owner =
        veteran(&[Item::new("large-sack", 1), Item::new("backpack", 1), Item::new("mule", 1), gold(250, Place::In(1))]);
    assert_eq!(weight(&owner), 330);
    owner.put(4, 100, Place::In(2));
    assert_eq!((weight(&owner), owner.held(1), owner.held(2)), (330, 150, 100));
    owner.put(1, 1, Place::In(3));
    assert_eq!((weight(&owner), owner.held(3)), (180, 150));
    owner.put(2, 1, Place::Bank);
    assert_eq!((weight(&owner), owner.wealth()), (0, 250 * 50));
}

#[test]
fn packs_and_mounts_hold_their_capacity_and_no_more() {
    let holders = [
        ("small-sack", 50),
        ("large-sack", 300),
        ("backpack", 300),
        ("light-horse", 3000),
        ("mule", 3500),
        ("medium-horse", 3750),
        ("heavy-horse", 4500),
        ("draft-horse", 4500),
    ];
    for (kind, capacity) in holders {
        let mut tab = Tab::new();
        // Another sack that is already too full excuses nothing.
        let id = tab.admit(veteran(&[
            Item::new(kind, 1),
            gold(9000, Place::Carried),
            Item::new("small-sack", 1),
            gold(51, Place::In(3)),
        ]));
        assert_eq!(
            [0, 1].map(|extra| tab
                .forbids(&on(&id, Goods::Put { item: ItemId(2), count: capacity + extra, place: Place::In(1) }))),
            [false, true]
        );
        assert!(tab.tries(&on(&id, Goods::Put { item: ItemId(1), count: 1, place: Place::In(1) })).is_err());
    }
}

#[test]
fn treasure_goes_on_the_mule_until_it_is_full() {
    let mut owner = veteran(&[Item::new("mule", 1)]);
    owner.stow(gold(3600, Place::Carried));
    assert_eq!((owner.held(1), weight(&owner)), (3500, 100));
}

#[test]
fn a_bag_of_holding_weighs_three_hundred_whatever_it_holds() {
    let owner = veteran(&[listed("Bag of holding", 0), gold(10_000, Place::In(1))]);
    assert_eq!((weight(&owner), owner.overload()), (300, None));
}

#[test]
fn armour_and_its_pluses_set_armour_class() {
    let class = |items: &[Item]| veteran(items).guard(greyhawk()).class.total();
    assert_eq!(["leather", "chain", "plate", "shield"].map(|kind| class(&[ready(kind, 0)])), [7, 5, 3, 8]);
    assert_eq!(
        [class(&[ready("chain", 1), ready("shield", 1)]), class(&[ready("plate", 2), ready("shield", 3)])],
        [2, -3]
    );
    assert_eq!(class(&[Item::new("plate", 1)]), 9);
    assert_eq!(
        [class(&[listed("Bracers of defence", 5)]), class(&[listed("Bracers of defence", 5), ready("leather", 0)])],
        [4, 7]
    );
    let warded = [listed("Ring of protection", 1), listed("Displacer cloak", 0)];
    assert_eq!((class(&warded), veteran(&warded).save(Save::Death, greyhawk()).total()), (6, 9));

    let literal = |shield| {
        let guard = veteran(&[ready("plate", 2), ready("shield", shield)])
            .guard(with(Ruling::ArmourLowersDice).with(Ruling::ShieldOneInThree, true));
        (guard.class.total(), guard.armour_plus, guard.shield_plus)
    };
    assert_eq!([literal(2), literal(3)], [(2, 2, 0), (2, 2, 3)]);
    assert_eq!([greyhawk(), with(Ruling::AscendingArmour)].map(|options| options.armour_class(5)), ["5", "5 [14]"]);
}

#[test]
fn pluses_strength_race_and_magic_reach_the_blow() {
    let blow = |character: &Character, options: Options| {
        let weapon = character.weapons(options).remove(0);
        format!("{:+} {} {}", weapon.to_hit.total(), weapon.damage[0], weapon.damage[1])
    };
    let strong = scored(veteran(&[ready("sword", 1)]), Score::Strength, 17);
    assert_eq!(
        [blow(&strong, greyhawk()), blow(&strong, with(Ruling::SixSidedDamage))],
        ["+3 1d8+3 1d12+3", "+3 1d6+3 1d6+3"]
    );
    let archer = Character {
        scores: strong.scores,
        ..veteran(&[ready("long-bow", 1), Item { magic: true, plus: 2, ..Item::new("arrows", 5) }])
    };
    assert_eq!(blow(&scored(archer, Score::Dexterity, 13), greyhawk()), "+4 1d6+2 1d6+2");
    let of = |race: Race, item: Item| Character { race, ..veteran(&[item]) };
    assert_eq!(blow(&of(Race::Elf, ready("halberd", 1)), greyhawk()), "+1 1d10+2 2d6+3");
    assert_eq!(
        blow(&of(Race::Elf, ready("halberd", 1)), greyhawk().with(Ruling::HiddenTraits, false)),
        "+1 1d10+1 2d6+1"
    );
    assert_eq!(blow(&of(Race::Hobbit, ready("sling", 0)), greyhawk()), "+3 1d4 1d6");
    let hammer = Item { magic: true, name: "Dwarven war hammer".into(), ..ready("hammer", 3) };
    assert_eq!(
        [Race::Dwarf, Race::Man].map(|race| blow(&of(race, hammer.clone()), greyhawk())),
        ["+3 1d6+3 1d4+3", "+2 1d6+2 1d4+2"]
    );

    let mighty = |power, options: Options| {
        let wearer = veteran(&[ready("mace", 0), listed(power, 0), gold(3100, Place::Carried)]);
        let options = options.with(Ruling::SixSidedDamage, true);
        (wearer.needs(2, options), wearer.weapons(options)[0].damage[0].to_string(), wearer.load(options).moves.total())
    };
    assert_eq!(mighty("Gauntlets of ogre power", greyhawk()), (17, "1d6+2".into(), 0));
    assert_eq!(mighty("Gauntlets of ogre power", with(Ruling::LiteralStrengthItems)), (12, "1d6+2".into(), 0));
    assert_eq!(mighty("Girdle of giant strength", greyhawk()), (11, "2d6".into(), 12));
    assert_eq!(mighty("Girdle of giant strength", with(Ruling::LiteralStrengthItems)), (11, "1d6".into(), 0));
}

#[test]
fn each_class_has_its_arms_and_armour() {
    let kinds = [
        ("dagger", 0),
        ("mace", 0),
        ("mace", 1),
        ("sword", 1),
        ("arrows", 0),
        ("leather", 0),
        ("chain", 0),
        ("chain", 1),
        ("shield", 0),
    ];
    let usable = |class, options| {
        kinds.map(|(kind, plus)| u8::from(human(class, 1).item_objection(&ready(kind, plus), options).is_none()))
    };
    assert_eq!(usable(Fighter, greyhawk()), [1; 9]);
    assert_eq!(usable(MagicUser, greyhawk()), [1, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(usable(MagicUser, with(Ruling::ArmouredMagicUsers)), [1, 0, 0, 0, 0, 1, 1, 0, 1]);
    assert_eq!(usable(Cleric, greyhawk()), [0, 1, 1, 0, 0, 1, 1, 1, 1]);
    assert_eq!(usable(Thief, greyhawk()), [1, 1, 0, 1, 1, 1, 0, 0, 0]);
}

#[test]
fn a_cursed_weapon_is_not_put_down_swapped_or_given_away() {
    let mut tab = Tab::new();
    let id = tab.admit(veteran(&[Item { cursed: true, ..ready("sword", -2) }, Item::new("mace", 1)]));
    let friend = tab.admit(veteran(&[]));
    for deed in [
        Goods::Put { item: ItemId(1), count: 1, place: Place::Bank },
        Goods::Put { item: ItemId(2), count: 1, place: Place::Ready },
        Goods::Give { item: ItemId(1), count: 1, to: friend[..].into(), gold: 0 },
        Goods::Sell { item: ItemId(1), count: 1, gold: 0 },
    ] {
        assert!(tab.forbids(&on(&id, deed)));
    }
}

#[test]
fn a_potion_is_drunk_once_and_each_wand_has_its_own_charges() {
    let mut tab = Tab::new();
    let potion = Item { magic: true, name: "Potion of healing".into(), ..Item::new("potion", 1) };
    let id = tab.admit(Character { wounds: 8, ..owning(human(MagicUser, 4), &[potion]) });
    tab.rolls(&on(&id, Goods::Use(ItemId(1))), &[7]);
    assert_eq!((tab.sheet(&id).wounds, tab.sheet(&id).items.len()), (1, 0));
    tab.does(&on(
        &id,
        Goods::Buy { bundle: Item { magic: true, charges: Some(1), ..Item::new("wand", 1) }.into(), bundles: 2 },
    ));
    let wands: Vec<u32> = tab.sheet(&id).items.iter().filter(|item| item.kind == "wand").map(|wand| wand.uid).collect();
    assert_eq!(
        [wands[0], wands[0], wands[1]].map(|uid| tab.tries(&on(&id, Goods::Use(ItemId(uid)))).is_ok()),
        [true, false, true]
    );
}

#[test]
fn paying_makes_change_and_leaves_the_bank_until_last() {
    let mut payer = veteran(&[gold(2, Place::Carried), gold(10, Place::Bank)]);
    payer.pay(57).unwrap();
    assert_eq!(
        payer.items.iter().map(Item::label).collect::<Vec<_>>(),
        ["10 gold pieces", "8 silver pieces", "3 copper pieces"]
    );
    assert_eq!(money(payer.wealth()), "10 gp 8 sp 3 cp");
    assert!(payer.pay(544).unwrap_err().contains("1 cp short"));
}

#[test]
fn only_a_whole_bought_bundle_goes_back_and_for_what_it_cost() {
    let mut buyer = veteran(&[gold(10, Place::Carried), Item::new("rope", 1)]);
    buyer.buy(&Item::new("torch", 6), 1, greyhawk()).unwrap();
    assert_eq!([0, 1, 6, 6].map(|count| buyer.give_back(&Item::new("torch", count))), [None, None, Some(50), None]);
    assert_eq!(buyer.give_back(&Item::new("rope", 1)), None);
}

#[test]
fn kits_fit_the_class_and_the_purse() {
    for (&kit, &class) in Kit::ALL.iter().flat_map(|kit| Class::ALL.iter().map(move |class| (kit, class))) {
        for purse in (0..=180).step_by(5) {
            let mut buyer = owning(human(class, 1), &[gold(purse, Place::Carried)]);
            for (bundle, cost) in kit.for_character(&buyer, greyhawk()) {
                assert_eq!(
                    (buyer.item_objection(&bundle, greyhawk()), cost),
                    (None, u64::from(bundle.ware().price) * 50)
                );
                buyer.buy(&bundle, 1, greyhawk()).unwrap();
            }
            assert!(kit.for_character(&buyer, greyhawk()).is_empty(), "{kit} for a {class} with {purse}");
            if kit == Kit::Adventurer && purse >= 30 {
                assert_eq!(buyer.weapons(greyhawk())[0].item.place, Place::Ready);
                assert_eq!(buyer.armour().is_some(), class != MagicUser);
            }
        }
    }
}

#[test]
fn no_trading_or_moving_makes_or_loses_a_coin() {
    let wares: Vec<Item> = stock().filter(|item| item.ware().price <= 50).collect();
    for seed in 0..20 {
        let (mut tab, dice) = (Tab::new(), &mut Seeded::new(seed));
        let mut options = greyhawk();
        options.prices = dice.pick(&[100, 33, 157]);
        tab.rule(options);
        tab.does(&Create::Party { size: 3, level: 3 });
        let ids: Vec<String> = tab.present().iter().map(|character| character.id.clone()).collect();
        let coin = |tab: &Tab| tab.present().iter().map(|character| character.wealth()).sum::<u64>();
        let mut expected = coin(&tab);
        for _ in 0..500 {
            let (id, bundle, count) = (dice.pick(&ids), dice.pick(&wares), dice.pick(&[1, 1, 3, 40, u32::MAX]));
            let uids: Vec<u32> = tab.sheet(&id).items.iter().map(|item| item.uid).chain([0]).collect();
            let (uid, holder) = (dice.pick(&uids), dice.pick(&uids));
            let cost = (u64::from(bundle.ware().price) * 50 * u64::from(options.prices)).div_ceil(100);
            let (deed, paid, refunded) = match dice.below(5) {
                0 => (Goods::Buy { bundle: bundle.into(), bundles: count }, cost * u64::from(count), 0),
                1 => (Goods::Return(bundle.into()), 0, cost),
                2 => (
                    Goods::Give {
                        item: ItemId(uid),
                        count,
                        to: dice.pick(&ids)[..].into(),
                        gold: dice.pick(&[0, 1, 7]),
                    },
                    0,
                    0,
                ),
                _ => (
                    Goods::Put {
                        item: ItemId(uid),
                        count,
                        place: dice.pick(&[
                            Place::Bank,
                            Place::Carried,
                            Place::Ready,
                            Place::In(holder),
                            Place::In(holder),
                        ]),
                    },
                    0,
                    0,
                ),
            };
            if tab.tries(&on(&id, deed.clone())).is_ok() {
                expected = expected + refunded - paid;
            }
            assert_eq!(coin(&tab), expected, "{deed:?}");
        }
    }
}
