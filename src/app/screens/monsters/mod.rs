//! The Monsters tab: search, filters, and a monster's page beside them.

mod editor;
mod page;

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::rules::bestiary::{Edition, Filter, Index, Monster};
use ironspike::words::several;

pub use page::page;

use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::route::href;
use crate::app::state::{app, campaign, draft, open, remember_search};

const HIT_DICE: [(&str, u8, u8); 8] = [
    ("Any hit dice", 0, 255),
    ("Up to 1 hit die", 0, 1),
    ("2 hit dice", 2, 2),
    ("3 hit dice", 3, 3),
    ("4–5 hit dice", 4, 5),
    ("6–8 hit dice", 6, 8),
    ("9–12 hit dice", 9, 12),
    ("13 dice or more", 13, 255),
];

thread_local! {
    /// The referee's own monsters, and their folded names. They are folded again only when one changes.
    static OWN: RefCell<(Vec<Rc<Monster>>, Index)> = RefCell::default();
}

/// Does something with the monsters that answer a search.
pub fn with_found<T>(query: &str, filter: &Filter, used: impl FnOnce(&[&Monster]) -> T) -> T {
    with_own(|own, index| used(&index.search(own.iter().map(Rc::as_ref), query, filter)))
}

/// Does something with the referee's own monsters and their index.
pub fn with_own<T>(used: impl FnOnce(&[Rc<Monster>], &Index) -> T) -> T {
    let own = campaign().all::<Monster>();
    OWN.with_borrow_mut(|(known, index)| {
        if known.len() != own.len() || known.iter().zip(&own).any(|(known, own)| !Rc::ptr_eq(known, own)) {
            (*index, *known) = (Index::of(own.iter().map(Rc::as_ref)), own);
        }
        used(known, index)
    })
}

/// "HD 6+3 · AC 4", with the edition where it is not the original game's.
pub fn summary(monster: &Monster) -> String {
    let options = crate::app::state::options();
    let edition = if matches!(monster.edition, Edition::Advanced | Edition::Own) {
        format!("{} · ", monster.edition)
    } else {
        String::new()
    };
    format!(
        "{edition}HD {} · AC {}",
        monster.ruled(options).hit_dice,
        options.armour_class(monster.armour_class.into())
    )
}

pub fn draw() -> View {
    let (filter, pages) = (draft("monster filters", Filter::default()), Pages::new(16));
    let query = State::new(app().route.get().query.clone());
    let searched = Rc::new(move |text: String| {
        remember_search("monsters", &text);
        query.set(text);
        pages.reset();
    });
    let actions = views![
        button("New monster", editor::open(&Monster::new(""))),
        link("Paste in", "#/paste"),
        button("Export", open(Panel::Share("The bestiary".into(), Shared::Bestiary)))
    ];
    let shown = State::new(String::new());
    let list = live(move || {
        let route = app().route.get();
        // An address typed by hand sets the search as well.
        if route.step(1).is_empty() && query.peek().is_some_and(|query| *query != route.query) {
            query.set(route.query.clone());
            crate::app::browser::set_search(&route.query);
        }
        with_found(&query.get(), &filter.get(), |found| {
            let best = found.first().filter(|_| !query.get().trim().is_empty()).map_or("", |monster| &monster.id);
            let chosen = if route.step(1).is_empty() { best } else { route.step(1) };
            if shown.peek().is_some_and(|shown| *shown != chosen) {
                shown.set(chosen.into());
            }
            let line = |monster: &&Monster| {
                anchor(
                    "row",
                    &href("monsters", &monster.id),
                    monster.id == chosen,
                    views![what(&monster.name, ""), span("end hint", &summary(monster))],
                )
            };
            let count = if found.is_empty() {
                "No monster answers to that. Try fewer letters, or clear a filter.".into()
            } else {
                several(found.len() as i64, "monster")
            };
            div![if route.step(1).is_empty() { "list" } else { "list behind" }; status("hint", count.view()), each(found.iter().take(pages.shown()), line), pages.more(found.len())]
        })
    });
    views![
        header("Monsters", "", actions),
        div!["toolbar"; search_field("Search monsters", &query.get(), searched), live(move || filters(filter))],
        div!["columns browse"; list, div![""; page(shown)]],
    ]
}

fn filters(filter: State<Filter>) -> View {
    let now = filter.get();
    let band = HIT_DICE.iter().position(|band| Some((band.1, band.2)) == now.hit_dice).unwrap_or(0);
    views![
        select(
            "Hit dice",
            HIT_DICE.iter().map(|band| band.0.into()).collect(),
            band,
            filter.part(|filter, index: usize| filter.hit_dice = Some((HIT_DICE[index].1, HIT_DICE[index].2)))
        ),
        maybe("Alignment", "Any alignment", now.alignment, filter.part(|filter, side| filter.alignment = side)),
        maybe("Kind", "Any kind", now.kind, filter.part(|filter, kind| filter.kind = kind)),
        maybe("Source", "Any source", now.edition, filter.part(|filter, edition| filter.edition = edition)),
    ]
}
