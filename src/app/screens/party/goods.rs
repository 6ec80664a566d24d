//! One item: what it is, where it goes and who gets it. Also the form for any item.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Amend, Goods, ItemId, On};
use ironspike::rules::character::{Character, Fate};
use ironspike::rules::effects::Trigger;
use ironspike::rules::equipment::{CATALOGUE, Coin, Item, Place, Use, Ware};
use ironspike::words::{lower, thousands};
use serde::{Deserialize, Serialize};

use super::using::{facts, inquiries, uses};
use super::{about, enchantments};
use crate::app::kit::*;
use crate::app::panel::ItemChange;
use crate::app::screens::effects_form::effects_form;
use crate::app::state::{amending, campaign, draft, submit_draft};

const MOST: i64 = 100_000_000;

/// How much of a stack an action takes, and at what price.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Terms {
    count: Option<u32>,
    gold: Option<u32>,
}

/// One stack, and the terms that have been typed for it.
#[derive(Clone)]
struct Stack {
    owner: String,
    item: Item,
    terms: State<Terms>,
    draft: String,
}

impl Stack {
    fn count(&self, terms: &Terms) -> u32 {
        terms.count.unwrap_or(u32::MAX).min(self.item.count)
    }

    /// A button whose command is made at the tap, from the uid, the count and the price as they then stand.
    fn action(&self, label: &str, goods: impl Fn(u32, u32, Option<u32>) -> Goods + 'static) -> View {
        let (stack, goods) = (self.clone(), Box::new(goods) as Box<dyn Fn(_, _, _) -> _>);
        let act = move |terms: &Terms| {
            submit_draft(&stack.draft, On::new(&stack.owner, goods(stack.item.uid, stack.count(terms), terms.gold)));
        };
        primary_like(label, self.terms.with(act))
    }
}

pub fn item(id: &str, uid: u32) -> View {
    // A uid is used again once its stack has gone, and the terms for one thing are not those for the next.
    let kind = super::character(id).and_then(|owner| Some(owner.item(uid)?.title())).unwrap_or_default();
    let name = format!("item/{id}/{uid}/{kind}");
    let (terms, is_editing, peeks) = (draft(&name, Terms::default()), State::new(false), State::new(false));
    about(id, move |owner| {
        let Some(item) = owner.item(uid) else { return titled("Gone", hint("They no longer have that.")) };
        if *is_editing.get() {
            let set = amending(&owner.id, |item: Item| Amend::Item(item.into()));
            let done = button("Done", is_editing.tap(|is_editing| *is_editing = false));
            return titled(&item.title(), views![item_form(item, set), div!["actions"; done]]);
        }
        let stack = Stack { owner: owner.id.clone(), item: item.clone(), terms, draft: name.clone() };
        let is_veiled = item.is_secret() && !item.look.is_empty() && !*peeks.get();
        let edit = if is_veiled {
            button("For the referee", peeks.tap(|peeks| *peeks = true))
        } else {
            button("Edit this item", is_editing.tap(|is_editing| *is_editing = true))
        };
        titled(
            &item.label(),
            views![
                facts(&if is_veiled { item.as_known() } else { item.clone() }, is_veiled),
                inquiries(owner, item, is_veiled),
                uses(owner, item, is_veiled),
                amount(&stack),
                section("Move", moving(owner, &stack)),
                parting(&stack),
                item.coin().is_none().then(|| div!["actions more"; edit]),
            ],
        )
    })
}

/// How many are meant. Spending and dropping stand beside it, and say the number that they would take.
fn amount(stack: &Stack) -> View {
    let (all, count) = (stack.item.count, stack.count(&stack.terms.get()));
    let set = stack.terms.part(|terms, count: i64| terms.count = Some(count as u32));
    let verb = if stack.item.coin().is_some() { "Spend" } else { "Drop" };
    let label = match all {
        1 => verb.into(),
        _ if count == all => format!("{verb} all {}", thousands(all)),
        _ => format!("{verb} {}", thousands(count)),
    };
    div!["fields";
        (all > 1).then(|| number_field("How many", count.into(), (1, all.into()), set)),
        stack.action(&label, |uid, count, _| Goods::Sell { item: ItemId(uid), count, gold: 0 }),
    ]
}

fn moving(owner: &Character, stack: &Stack) -> View {
    let item = &stack.item;
    let put = |label: &str, place: Place| {
        let can_go = item.place != place && owner.fits(item, place);
        can_go.then(|| stack.action(label, move |uid, count, _| Goods::Put { item: ItemId(uid), count, place })).view()
    };
    let holders = owner.items.iter().filter(|holder| holder.capacity().is_some() && holder.uid != item.uid);
    let stow = |holder: &Item| {
        put(
            &format!("{} the {}", if holder.is_bearer() { "On" } else { "In" }, lower(&holder.title())),
            Place::In(holder.uid),
        )
    };
    div!["actions";
        put(if matches!(item.ware().used, Use::Weapon(_) | Use::Shot(..)) { "Wield" } else { "Wear" }, Place::Ready),
        put(if item.place == Place::Ready { "Put away" } else { "Carry" }, Place::Carried),
        each(holders, stow),
        put(if item.coin().is_some() { "Bank" } else { "Leave in town" }, Place::Bank),
    ]
}

/// Giving and selling. Coins have no price.
fn parting(stack: &Stack) -> View {
    let others = campaign().all::<Character>();
    let others = others.iter().filter(|other| other.id != stack.owner && other.fate == Fate::Alive);
    let give = |other: &Rc<Character>| {
        let to = other.id.clone();
        stack.action(&other.name, move |uid, count, gold| Goods::Give {
            item: ItemId(uid),
            count,
            to: to[..].into(),
            gold: gold.unwrap_or(0),
        })
    };
    let friends = div!["actions"; each(others.take(24), give)];
    if stack.item.coin().is_some() {
        return section("Give to", friends);
    }
    let (terms, worth) = (*stack.terms.get(), stack.item.value);
    let price = move |count: u32, gold: Option<u32>| gold.unwrap_or(worth.saturating_mul(count));
    let set = stack.terms.part(|terms, gold: i64| terms.gold = Some(gold as u32));
    let label = format!("Sell in town for {} gp", thousands(price(stack.count(&terms), terms.gold)));
    let sell = stack.action(&label, move |uid, count, gold| Goods::Sell {
        item: ItemId(uid),
        count,
        gold: price(count, gold),
    });
    section(
        "Give or sell",
        views![friends, div!["fields"; number_field("For gold", terms.gold.unwrap_or(0).into(), (0, MOST), set), sell]],
    )
}

/// A plain button that, like a main action, waits for a mistyped field to be put right.
fn primary_like(label: &str, tap: Tap) -> View {
    Button::new(label, tap).class("button as-primary").view()
}

const ITEM_TRIGGERS: &[Trigger] =
    &[Trigger::Used, Trigger::Worn, Trigger::Carried, Trigger::Donned, Trigger::Hit, Trigger::Meeting];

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
    // A coin has no name or worth of its own, so nothing can be made one here.
    let wares: Vec<&Ware> =
        CATALOGUE.iter().filter(|ware| Coin::from_id(ware.id).is_none() || ware.id == item.kind).collect();
    let kinds = wares.iter().map(|ware| ware.name.into()).collect();
    let kind = wares.iter().position(|ware| ware.id == item.ware().id).unwrap_or(0);
    let set_kind = part(&latest, &set, |item, kind: &str| item.kind = kind.into());
    let each_weighs = item.weight.map_or(Item { count: 1, ..item.clone() }.load() as i64, i64::from);
    views![
        div!["fields";
            text_field("Name", &item.name, part(&latest, &set, Item::rename)),
            select("It is a", kinds, kind, Rc::new(move |index: usize| set_kind(wares[index].id))),
            number_field("Number", item.count.into(), (1, MOST), part(&latest, &set, |item, count: i64| item.count = count as u32)),
            number_field("Weight of one", each_weighs, (0, 100_000), part(&latest, &set, |item, weight: i64| item.weight = Some(weight as u32))),
            number_field("Worth in gold", item.value.into(), (0, 10_000_000), part(&latest, &set, |item, gold: i64| item.value = gold as u32)),
            number_field("Plus", item.plus.into(), (-9, 9), part(&latest, &set, |item, plus: i64| (item.plus, item.magic) = (plus as i8, item.magic || plus != 0))),
            number_field("Charges", item.charges.unwrap_or(0).into(), (0, 9999), part(&latest, &set, |item, charges: i64| item.charges = (charges > 0).then_some(charges as u16))),
            notes_field("What it does", &item.note, part(&latest, &set, |item, note| item.note = note)),
        ],
        enchantments::fields(item, part(&latest, &set, |item, change: ItemChange| change(item))),
        item.can_be_silver().then(|| toggle(
            "Silver",
            "It can harm what only silver or magic harms.",
            item.silver,
            part(&latest, &set, |item, silver| item.silver = silver)
        )),
        (item.magic || !item.effects.is_empty()).then(|| {
            if item.has_several_uses() {
                return hint("Its several uses are those of the books, and cannot be edited.");
            }
            effects_form(
                "its effects",
                &item.all_effects(),
                ITEM_TRIGGERS,
                part(&latest, &set, |item, effects| item.effects = effects),
            )
        }),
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
    let (gainer, spender) = (id.to_string(), id.to_string());
    let gain = move |draft: &str, item: Item| submit_draft(draft, On::new(&gainer, Goods::Gain(item.into())));
    let spend = move |draft: &str, gold| submit_draft(draft, On::new(&spender, Goods::Spend { gold }));
    let finding =
        Finding { draft: format!("gain/{id}"), verb: "Add the item", add: Rc::new(gain), spend: Some(Rc::new(spend)) };
    titled("Add coins, gems or items", finding.form())
}

/// Something done with what a form holds, given the name of its draft.
type Using<T> = Rc<dyn Fn(&str, T)>;

/// The form for coins or anything else that has been come by.
pub struct Finding {
    pub draft: String,
    pub verb: &'static str,
    pub add: Using<Item>,
    pub spend: Option<Using<u32>>,
}

impl Finding {
    pub fn form(self) -> View {
        let Self { draft: name, verb, add, spend } = self;
        let counted = format!("{name}/coins");
        let (count, item) = (draft(&counted, 100), draft(&name, Item::new("other", 1)));
        let coins = |&coin: &Coin| {
            let (add, name) = (add.clone(), counted.clone());
            primary_like(&format!("Add {coin}"), count.with(move |&count| add(&name, Item::coins(coin, count as u32))))
        };
        let coins = each(Coin::ALL, coins);
        let spend =
            spend.map(|spend| primary_like("Spend gold", count.with(move |&gold| spend(&counted, gold as u32))));
        let how_many = live(move || number_field("How many", *count.get(), (1, MOST), count.setter()));
        let add = primary(verb, item.with(move |item| add(&name, item.clone())));
        views![
            section("Coins", div!["fields"; how_many, coins, spend]),
            section(
                "Anything else",
                views![
                    live(move || item_form(&item.get(), item.setter())),
                    div!["actions more"; add, link("The books' magic items", "#/rules/items")],
                ]
            ),
        ]
    }
}
