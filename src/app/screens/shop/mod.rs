//! The Shop tab: the price lists, with the buyer's purse, load, speed and armour class in view.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Goods, ItemId, On, OwnWare, Stored};
use ironspike::rules::Options;
use ironspike::rules::character::{Character, Fate};
use ironspike::rules::equipment::{Arms, Department, Item, Kit, Place, Use, money, price, stock};
use ironspike::search::Search;
use ironspike::words::{lower, thousands};

use super::editing::Editor;
use super::party::item_form;
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::route::{href, visit};
use crate::app::state::{act, app, campaign, deed, draft, on_change, open, options};

const SHELVES: [&str; 7] = ["Kits", "Weapons", "Armour", "Gear", "Mounts", "Ships and carts", "Your own"];

#[derive(Clone)]
struct Browsing {
    shelf: usize,
    query: String,
    bundles: i64,
}

pub fn draw() -> View {
    let quantity = draft("quantity", 1);
    let bundles = quantity.peek().map_or(1, |bundles| *bundles);
    let browsing = State::new(Browsing { shelf: 1, query: app().route.get().query.clone(), bundles });
    on_change(browsing, move |browsing| quantity.set(browsing.bundles));
    let pages = Pages::new(30);
    views![
        live(counter),
        div!["toolbar";
            search_field("Search the shop", &browsing.get().query, browsing.part(|browsing, query| browsing.query = query)),
            live(move || stepper("Quantity", browsing.get().bundles, (1, 1000), browsing.part(|browsing, bundles| browsing.bundles = bundles))),
        ],
        live(move || shelves(browsing, pages)),
    ]
}

fn buyers() -> Vec<Rc<Character>> {
    campaign().all::<Character>().into_iter().filter(|character| character.fate == Fate::Alive).collect()
}

/// Whoever the route names, or else among the living whoever's sheet was last open, or the newest.
fn buyer() -> Option<Rc<Character>> {
    let last = || buyers().into_iter().find(|buyer| buyer.id == *app().last_sheet.borrow());
    let named = campaign().get(app().route.get().step(1));
    named.or_else(last).or_else(|| buyers().pop())
}

fn counter() -> View {
    let Some(buyer) = buyer() else {
        return header("Shop", "Make a character first, and they can buy here.", link("Go to Party", "#/party"));
    };
    let (mut buyers, options) = (buyers(), options());
    buyers.extend((buyer.fate != Fate::Alive).then(|| buyer.clone()));
    let (load, chosen) = (buyer.load(options), buyers.iter().position(|other| other.id == buyer.id).unwrap_or(0));
    let name = |character: &Rc<Character>| match character.fate {
        Fate::Alive => format!("{}, {}", character.name, character.calling()),
        fate => format!("{}, {}", character.name, lower(fate.name())),
    };
    let names = buyers.iter().map(name).collect();
    let choose = select("Buyer", names, chosen, Rc::new(move |index: usize| visit(&href("shop", &buyers[index].id))));
    let figures = [
        ("Purse", money(buyer.wealth())),
        ("Load", format!("{} / {}", thousands(load.weight.total()), thousands(load.limit))),
        ("Move", format!("{}′", load.moves.total() * 10)),
        ("Armour class", options.armour_class(buyer.seeming().guard(options).class.total())),
    ];
    views![
        header("Shop", "", views![choose, link("Sheet", &href("party", &buyer.id))]),
        div!["strip sticky"; each(figures, |(name, value)| div!["figure"; figure(name, &value)])],
    ]
}

fn shelves(browsing: State<Browsing>, pages: Pages) -> View {
    let (now, buyer, options) = (browsing.get(), buyer(), options());
    let (searching, search) = (!now.query.trim().is_empty(), Search::new(&now.query));
    let own = campaign().all::<OwnWare>();
    let printed = stock().map(|bundle| (bundle, None)).filter(|(bundle, _)| {
        searching || Department::ALL.get(now.shelf.wrapping_sub(1)) == Some(&bundle.ware().department)
    });
    let own = own.iter().map(|own| (own.item.clone(), Some(own.clone()))).filter(|_| searching || now.shelf == 6);
    let wares = search.among(printed.chain(own), |(bundle, _)| bundle.searchable());
    let lines = each(wares.iter().take(pages.shown()), |(bundle, own)| {
        ware(bundle, own.clone(), buyer.as_deref(), browsing, options)
    });
    views![
        segments(&SHELVES, if searching { usize::MAX } else { now.shelf }, browsing.part(|browsing, shelf| {
            (browsing.shelf, browsing.query) = (shelf, String::new());
            crate::app::browser::set_search("");
        })),
        div!["wares"; lines, buyer.filter(|_| now.shelf == 0 && !searching).map(|buyer| each(Kit::ALL, |&kit| self::kit(kit, &buyer, options)))],
        pages.more(wares.len()),
        (searching && wares.is_empty()).then(|| hint("Nothing in the shop goes by that name. You can add it under “Your own”.")),
        (now.shelf == 6 && !searching).then(|| div!["actions more"; button("New item", editor(OwnWare { id: String::new(), item: Item::new("other", 1) }))]),
    ]
}

fn kit(kit: Kit, buyer: &Character, options: Options) -> View {
    let bundles = kit.for_character(buyer, options);
    let names: Vec<String> = bundles.iter().map(|(bundle, _)| lower(&bundle.title())).collect();
    let note =
        if names.is_empty() { "Nothing more of it fits this class and purse.".into() } else { names.join(" · ") };
    let cost = money(bundles.iter().map(|(_, price)| price).sum());
    let buy = Button::new(&format!("Buy, {cost}"), deed(&buyer.id, Goods::BuyKit(kit)))
        .named(&format!("Buy, {cost}: {kit}"))
        .disabled(names.is_empty());
    div!["row stacked"; what(kit.name(), &note), buy]
}

pub fn describe(bundle: &Item, options: Options) -> Vec<String> {
    let mut notes = Vec::new();
    match bundle.ware().used {
        Use::Weapon(weapon) => {
            let [usual, large] = weapon.damage_under(options);
            notes.push(if usual == large { usual.to_string() } else { format!("{usual} ({large} large)") });
            notes.extend(match weapon.arms {
                Arms::OneHand => None,
                Arms::TwoHands => Some("two hands".into()),
                Arms::Shoots(_, range) => Some(format!("range {range}″")),
            });
        }
        Use::Armour(class) => notes.push(format!("armour class {}", options.armour_class(class.into()))),
        Use::Shield => notes.push("armour class −1".into()),
        Use::Pack(most) | Use::Bearer(most @ 1..) => notes.push(format!("holds {}", thousands(most))),
        _ => {}
    }
    notes.extend((bundle.load() > 0).then(|| format!("weighs {}", thousands(bundle.load() as i64))));
    notes
}

fn ware(
    bundle: &Item,
    own: Option<Rc<OwnWare>>,
    buyer: Option<&Character>,
    browsing: State<Browsing>,
    options: Options,
) -> View {
    let (title, cost) = (bundle.title(), price(bundle, options));
    let mut notes = describe(bundle, options);
    let change = own.map(|own| quiet("Edit", &title, editor(OwnWare::clone(&own))));
    let Some(buyer) = buyer else {
        return div!["row stacked"; what(&bundle.label(), &notes.join(" · ")), change, strong(&money(cost))];
    };
    let owned: Vec<&Item> =
        buyer.items.iter().filter(|item| item.kind == bundle.kind && item.name == bundle.name).collect();
    let has: u64 = owned.iter().map(|item| u64::from(item.count)).sum();
    notes.extend((has > 0).then(|| format!("has {}", thousands(has as i64))));
    let total = cost * browsing.get().bundles as u64;
    // The whole reason comes on a tap.
    let objection = buyer.item_objection(bundle, options).map(|_| format!("not for a {}", buyer.careers[0].class));
    let objection = objection.or((total > buyer.wealth()).then(|| format!("{} short", money(total - buyer.wealth()))));
    let wearable = matches!(bundle.ware().used, Use::Weapon(_) | Use::Armour(_) | Use::Shield | Use::Helmet);
    let wear = owned.first().filter(|_| wearable && owned.iter().all(|item| item.place != Place::Ready)).map(|item| {
        quiet(
            if matches!(item.ware().used, Use::Weapon(_)) { "Wield" } else { "Wear" },
            &title,
            deed(&buyer.id, Goods::Put { item: ItemId(item.uid), count: 1, place: Place::Ready }),
        )
    });
    let back = buyer
        .returnable(bundle)
        .map(|_| quiet("Return", &title, deed(&buyer.id, Goods::Return(bundle.clone().into()))));
    let (id, wanted) = (buyer.id.clone(), bundle.clone());
    let buy = browsing.with(move |browsing| {
        act(On::new(&id, Goods::Buy { bundle: wanted.clone().into(), bundles: browsing.bundles as u32 }))
    });
    let class = if objection.is_some() { "button price barred as-primary" } else { "repeats button price as-primary" };
    notes.extend(objection);
    div!["row stacked"; what(&bundle.label(), &notes.join(" · ")), change, wear, back, Button::new(&money(total), buy).class(class).named(&format!("Buy {title}, {}", money(total)))]
}

fn editor(own: OwnWare) -> Tap {
    let copied = own.item.title();
    Editor { title: "Your own item", original: own, copied, form: |draft| live(move || form(draft)), after: |_, _| () }
        .open()
}

fn form(draft: State<OwnWare>) -> View {
    let OwnWare { id, item } = &*draft.get();
    let share = Panel::Share(item.title(), Shared::Record(OwnWare::KIND, id.clone()));
    views![
        hint("The shop sells it for its worth in gold."),
        item_form(item, draft.part(|own, item| own.item = item)),
        (!id.is_empty()).then(|| quiet("Share", "", open(share))),
    ]
}

/// Copies an item into the referee's own wares, by way of its form.
pub fn copy_to_shop(item: &Item) -> Tap {
    editor(OwnWare {
        id: String::new(),
        item: Item {
            name: if item.name.is_empty() { item.ware().name.into() } else { item.name.clone() },
            ..item.clone()
        },
    })
}
