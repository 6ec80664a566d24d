//! One search over monsters, spells, items, tables and rules.

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::OwnWare;
use ironspike::order_by;
use ironspike::rules::bestiary::Filter;
use ironspike::rules::encounter::OwnTable;
use ironspike::rules::equipment::stock;
use ironspike::rules::reference::{self, TOPICS};
use ironspike::rules::{Options, Ruling, magic, treasure};
use ironspike::words::{Folded, Search, several};

use crate::app::kit::*;
use crate::app::route::href;
use crate::app::screens::monsters;
use crate::app::state::{campaign, options};

/// Something that can be found.
#[derive(Clone)]
struct Found {
    folded: Folded,
    title: String,
    note: String,
    kind: &'static str,
    /// Its page, to which its title is the last step.
    page: &'static str,
}

fn found(title: &str, note: &str, kind: &'static str, page: &'static str) -> Found {
    Found { folded: Folded::new(title), title: title.into(), note: note.into(), kind, page }
}

thread_local! {
    /// Everything built in, under the options that it was listed for.
    static PRINTED: RefCell<Option<(Options, Rc<Vec<Found>>)>> = const { RefCell::new(None) };
}

fn spell(spell: &magic::Spell) -> Found {
    found(
        &spell.name,
        &format!("{} {}. {}", ironspike::words::capital(spell.class.name()), spell.level, spell.summary),
        "spell",
        "rules/spells",
    )
}

fn printed(options: Options) -> Rc<Vec<Found>> {
    PRINTED.with_borrow_mut(|printed| {
        let (_, all) = printed.take_if(|(listed_for, _)| *listed_for == options).unwrap_or_else(|| {
            let mut all: Vec<Found> =
                TOPICS.iter().map(|topic| found(topic.title, topic.text, "rule", "rules/topics")).collect();
            all.extend(magic::all().map(spell));
            all.extend(stock().map(|item| found(&item.title(), "", "shop", "shop")));
            all.extend(
                treasure::items(options)
                    .iter()
                    .map(|item| found(&item.title(), &item.note, "magic item", "rules/items")),
            );
            all.extend(super::tables::printed().iter().map(|table| found(&table.name, "", "table", "rules/tables")));
            all.extend(reference::charts(options).iter().map(|chart| found(&chart.title, "", "chart", "rules/charts")));
            all.extend(
                Ruling::ALL
                    .iter()
                    .map(|&ruling| found(ruling.name(), reference::explain(ruling).1, "house rule", "rules/settings")),
            );
            (options, Rc::new(all))
        });
        printed.insert((options, all)).1.clone()
    })
}

/// Lists everything ahead of the first keystroke.
pub fn prepare() {
    printed(options());
    monsters::with_found("", &Filter::default(), |_| ());
}

pub fn results(query: &str, pages: Pages) -> View {
    let (search, printed) = (Search::new(query), printed(options()));
    let mut own: Vec<Found> = campaign().own_spells().iter().map(spell).collect();
    own.extend(campaign().all::<OwnWare>().iter().map(|own| found(&own.item.title(), &own.item.note, "shop", "shop")));
    own.extend(campaign().all::<OwnTable>().iter().map(|own| found(&own.table.name, "", "table", "rules/tables")));
    let in_text = |found: &Found| {
        (query.len() > 2 && found.kind.ends_with("rule") && search.appears_in(&found.note)).then_some(4)
    };
    let others = own
        .iter()
        .chain(printed.iter())
        .filter_map(|found| Some((search.rank(&found.folded).or_else(|| in_text(found))?, found)));
    monsters::with_found(query, &Filter::default(), |monsters| {
        let mut ranked: Vec<(u8, Result<&Found, usize>)> = (monsters.iter().take(pages.shown()).enumerate())
            .map(|(place, monster)| (search.rank(&Folded::new(&monster.name)).unwrap_or(2), Err(place)))
            .collect();
        let unlisted = monsters.len() - ranked.len();
        ranked.extend(others.map(|(rank, found)| (rank, Ok(found))));
        order_by(&mut ranked, |(rank, _)| (*rank).into());
        let line = |(_, found): &(u8, Result<&Found, usize>)| {
            let (title, note, kind, address) = match *found {
                Ok(Found { title, page: "shop", note, .. }) => {
                    (title, note.clone(), "shop", href("shop", title).replace("shop/", "shop?q="))
                }
                Ok(found) => {
                    (&found.title, found.note.chars().take(160).collect(), found.kind, href(found.page, &found.title))
                }
                Err(place) => (
                    &monsters[place].name,
                    monsters::summary(monsters[place]),
                    "monster",
                    href("monsters", &monsters[place].id),
                ),
            };
            anchor("row stacked", &address, false, views![what(title, &note), span("end hint", kind)])
        };
        let total = ranked.len() + unlisted;
        views![
            status(
                "hint",
                if total == 0 {
                    "Nothing answers to that. Try fewer letters.".into()
                } else {
                    several(total as i64, "result")
                }
                .view()
            ),
            each(ranked.iter().take(pages.shown()), line),
            pages.more(total),
        ]
    })
}
