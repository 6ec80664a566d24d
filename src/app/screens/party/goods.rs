//! One item: what it is, where it goes and who gets it. Also the form for any item.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Goods, Magic, On};
use ironspike::rules::character::{Character, Class, Fate};
use ironspike::rules::equipment::{CATALOGUE, Coin, Item, Place, Use, money};
use ironspike::words::{lower, several, thousands};

use super::about;
use crate::app::kit::*;
use crate::app::state::{campaign, deed, edit, submit, trailing};

const MOST: i64 = 100_000_000;

/// How much of a stack an action takes, and at what price.
#[derive(Clone, Copy)]
struct Terms {
    count: Option<u32>,
    gold: Option<u32>,
    editing: bool,
}

pub fn item(id: &str, uid: u32) -> View {
    let terms = State::new(Terms { count: None, gold: None, editing: false });
    about(id, move |owner| {
        let Some(item) = owner.item(uid) else { return titled("Gone", hint("They no longer have that.")) };
        let (now, id) = (*terms.get(), owner.id.clone());
        if now.editing {
            let set = edit(&id, "An item is changed.", move |owner: &mut Character, item: Item| {
                owner.item_mut(uid).into_iter().for_each(|old| *old = item.clone())
            });
            return titled(
                &item.title(),
                views![item_form(item, set), div!["actions"; button("Done", terms.tap(|terms| terms.editing = false))]],
            );
        }
        let (all, worth) = (item.count, item.value);
        // The command is made at the tap, from the terms as they then stand.
        let with = |goods: Box<dyn Fn(u32, Option<u32>) -> Goods>| {
            let id = id.clone();
            terms.with(move |terms| submit(On(id.clone(), goods(terms.count.unwrap_or(all).min(all), terms.gold))))
        };
        let put = |label: &str, place: Place| {
            (item.place != place && owner.fits(item, place))
                .then(|| primary_like(label, with(Box::new(move |count, _| Goods::Put(uid, count, place)))))
                .view()
        };
        let holders = owner.items.iter().filter(|holder| holder.capacity().is_some() && holder.uid != uid);
        let others =
            campaign().all::<Character>().into_iter().filter(|other| other.id != id && other.fate == Fate::Alive);
        let give = |other: Rc<Character>| {
            let to = other.id.clone();
            primary_like(
                &other.name,
                with(Box::new(move |count, gold| Goods::Give(uid, count, to.clone(), gold.unwrap_or(0)))),
            )
        };
        let ready = if matches!(item.ware().used, Use::Weapon(_) | Use::Shot(..)) { "Wield" } else { "Wear" };
        let sale = now.gold.unwrap_or(worth.saturating_mul(now.count.unwrap_or(all).min(all)));
        titled(&item.label(), views![
            facts(item),
            uses(owner, item),
            (all > 1).then(|| div!["fields"; number_field("How many", now.count.unwrap_or(all).min(all).into(), (1, all.into()), terms.part(|terms, count| terms.count = Some(count as u32)))]),
            section("Move", div!["actions";
                put(ready, Place::Ready),
                put(if item.place == Place::Ready { "Put away" } else { "Carry" }, Place::Carried),
                each(holders, |holder| put(&format!("{} the {}", if holder.is_bearer() { "On" } else { "In" }, lower(&holder.title())), Place::In(holder.uid))),
                put(if item.coin().is_some() { "Bank" } else { "Leave in town" }, Place::Bank),
            ]),
            section("Give or sell", views![
                div!["actions"; each(others.take(24), give)],
                div!["fields";
                    number_field("For gold", now.gold.unwrap_or(0).into(), (0, MOST), terms.part(|terms, gold| terms.gold = Some(gold as u32))),
                    item.coin().is_none().then(|| primary_like(&format!("Sell in town for {} gp", thousands(sale)), with(Box::new(move |count, gold| Goods::Sell(uid, count, gold.unwrap_or(worth.saturating_mul(count))))))),
                    primary_like(if item.coin().is_some() { "Spend" } else { "Drop" }, with(Box::new(move |count, _| Goods::Sell(uid, count, 0)))),
                ],
            ]),
            item.coin().is_none().then(|| div!["actions more"; button("Edit this item", terms.tap(|terms| terms.editing = true))]),
        ])
    })
}

/// A plain button that, like a main action, waits for a mistyped field to be put right.
fn primary_like(label: &str, tap: Tap) -> View {
    Button::new(label, tap).class("button as-primary").view()
}

fn facts(item: &Item) -> View {
    let mut facts = vec![if item.is_sundry() {
        "One of the sundries".into()
    } else {
        format!("Weighs {}", thousands(item.load() as i64))
    }];
    facts.extend((item.worth() > 0).then(|| format!("worth {}", money(item.worth()))));
    facts.extend(item.charges.map(|charges| several(charges, "charge")));
    facts
        .extend(item.mind.map(|mind| {
            format!("a sword of {}, intelligence {}, ego {}", mind.alignment, mind.intelligence, mind.ego)
        }));
    facts.extend(item.boon.map(|boon| lower(boon.name())));
    facts.extend(
        [(item.cursed, "cursed"), (item.unidentified, "unidentified")]
            .iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1.into()),
    );
    views![hint(&facts.join(" · ")), leaf("P", "notes", &item.note)]
}

fn uses(owner: &Character, item: &Item) -> View {
    let (id, uid) = (&owner.id, item.uid);
    let read = |(place, spell): (usize, &(Class, u8, String))| {
        row(
            &spell.2,
            &format!("{} {}", spell.0, spell.1),
            quiet("Read", &spell.2, deed(id, Magic::Read(uid, place, id.clone()))),
        )
    };
    let spent = matches!(item.ware().used, Use::Other | Use::Ration | Use::Shot(..))
        && item.worth() == 0
        && item.spells.is_empty();
    let label = match item.kind.as_str() {
        _ if item.charges.is_some() => "Use a charge",
        "potion" => "Drink",
        _ if item.magic => "Use",
        _ => "Use one up",
    };
    views![
        each(item.spells.iter().enumerate(), read),
        div!["actions";
            (spent || item.charges.is_some()).then(|| button(label, deed(id, Goods::Use(uid)))),
            item.mind.filter(|mind| mind.ego > 0).map(|_| button("Contest of wills", deed(id, Goods::Contest(uid)))),
            item.magic.then(|| button("Save against fire or lightning", deed(id, Goods::Scorch(uid)))),
        ],
    ]
}

/// Fields for any item. Each change gives the whole item anew.
pub fn item_form(item: &Item, set: Setter<Item>) -> View {
    // Two fields can be entered between redraws, so each change builds on the last.
    let latest = Rc::new(std::cell::RefCell::new(item.clone()));
    fn part<V>(latest: &Rc<std::cell::RefCell<Item>>, set: &Setter<Item>, change: fn(&mut Item, V)) -> Setter<V>
    where
        V: 'static,
    {
        let (latest, set) = (latest.clone(), set.clone());
        Rc::new(move |value| {
            change(&mut latest.borrow_mut(), value);
            set(latest.borrow().clone());
        })
    }
    let kinds = CATALOGUE.iter().map(|ware| ware.name.into()).collect();
    let kind = CATALOGUE.iter().position(|ware| ware.id == item.ware().id).unwrap_or(0);
    let each_weighs = item.weight.map_or(Item { count: 1, ..item.clone() }.load() as i64, i64::from);
    views![
        div!["fields";
            text_field("Name", &item.name, part(&latest, &set, |item, name| item.name = name)),
            select("It is a", kinds, kind, part(&latest, &set, |item, index: usize| item.kind = CATALOGUE[index].id.into())),
            number_field("Number", item.count.into(), (1, MOST), part(&latest, &set, |item, count: i64| item.count = count as u32)),
            number_field("Weight of one", each_weighs, (0, 100_000), part(&latest, &set, |item, weight: i64| item.weight = Some(weight as u32))),
            number_field("Worth in gold", item.value.into(), (0, 10_000_000), part(&latest, &set, |item, gold: i64| item.value = gold as u32)),
            number_field("Plus", item.plus.into(), (-9, 9), part(&latest, &set, |item, plus: i64| (item.plus, item.magic) = (plus as i8, item.magic || plus != 0))),
            number_field("Charges", item.charges.unwrap_or(0).into(), (0, 9999), part(&latest, &set, |item, charges: i64| item.charges = (charges > 0).then_some(charges as u16))),
            maybe("Effect on the sheet", "None", item.boon, part(&latest, &set, |item, boon| (item.boon, item.magic) = (boon, item.magic || boon.is_some()))),
            notes_field("What it does", &item.note, part(&latest, &set, |item, note| item.note = note)),
        ],
        toggle("Magic", "", item.magic, part(&latest, &set, |item, magic| item.magic = magic)),
        toggle(
            "Unidentified",
            "A player's link shows only what it looks like.",
            item.unidentified,
            part(&latest, &set, |item, hidden| item.unidentified = hidden)
        ),
        toggle(
            "Cursed",
            "It will not be put down, and a player's link does not say so.",
            item.cursed,
            part(&latest, &set, |item, cursed| item.cursed = cursed)
        ),
    ]
}

pub fn gain(id: &str) -> View {
    let (count, draft, id) = (State::new(100), State::new(Item::new("gem", 1)), id.to_string());
    let coins = |&coin: &Coin| {
        let id = id.clone();
        primary_like(
            &format!("Add {coin}"),
            count.with(move |&count| submit(On(id.clone(), Goods::Gain(Item::coins(coin, count as u32).into())))),
        )
    };
    let (spender, gainer) = (id.clone(), id.clone());
    titled(
        "Add coins, gems or items",
        views![
            section(
                "Coins",
                div!["fields";
                    live(move || number_field("How many", *count.get(), (1, MOST), count.setter())),
                    each(Coin::ALL, coins),
                    primary_like("Spend gold", count.with(move |&gold| submit(On(spender.clone(), Goods::Spend(gold as u32))))),
                ]
            ),
            section(
                "Anything else",
                views![
                    trailing(move || item_form(&draft.get(), draft.setter())),
                    div!["actions"; primary("Add the item", draft.with(move |item| submit(On(gainer.clone(), Goods::Gain(item.clone().into()))))), link("The books' magic items", "#/rules/items")],
                ]
            ),
        ],
    )
}
