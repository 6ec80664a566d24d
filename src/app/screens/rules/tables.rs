//! Tables to read and roll on, the referee's own among them, and the charts.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Consult, Meet};
use ironspike::dice::{Expression, Table, d};
use ironspike::rules::character::OFFERS;
use ironspike::rules::encounter::tables::{self, advanced, booklets, castles, tricks};
use ironspike::rules::encounter::{MOST_DEPTH, Mention, OwnTable, REACTIONS, Site, Source, Terrain};
use ironspike::rules::{reference, treasure};
use ironspike::search::Searchable;
use ironspike::words::{percent, span as faces};

use super::{filtered, page_header};
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::route::{href, visit};
use crate::app::screens::editing::Editor;
use crate::app::state::{campaign, open, options, run, running};

thread_local! {
    static PRINTED: Rc<Vec<Rc<Table<String>>>> = {
        let mut all: Vec<Table<String>> = tables::all().map(Table::shown).collect();
        all.extend(booklets::MATRIX.iter().chain(&advanced::MATRIX).map(|(_, table)| table.shown()));
        all.extend([REACTIONS.shown(), OFFERS.shown(), castles::ATTITUDE.shown(), advanced::CLASSES.shown(), advanced::RACES.shown()]);
        all.extend(tricks::TABLES.iter().map(|table| table.shown()).chain(treasure::tables()));
        Rc::new(all.into_iter().map(Rc::new).collect())
    };
}

/// Every built-in table, in words.
pub fn printed() -> Rc<Vec<Rc<Table<String>>>> {
    PRINTED.with(Rc::clone)
}

/// A table's name and results, for searching.
pub fn searchable(table: &Table<String>) -> Searchable {
    table.rows.iter().fold(Searchable::new(&table.name), |table, row| table.about(&row.2))
}

pub fn list() -> View {
    let blank = Table {
        name: "".into(),
        book: "".into(),
        die: d("1d6"),
        rows: (1..=6).map(|face| (face, face, String::new())).collect(),
    };
    let actions = views![
        link("Paste in", "#/paste"),
        button("New table", editor(OwnTable { id: String::new(), table: blank, stands_in: None }))
    ];
    views![
        page_header("Tables to roll on", "", actions),
        filtered("Search the tables", "", 25, |search, pages| {
            let (own, printed) = (campaign().all::<OwnTable>(), printed());
            let all = own.iter().map(|own| (&own.table, "your own")).chain(printed.iter().map(|table| (&**table, "")));
            let found = search.among(all, |(table, _)| searchable(table));
            let line = |(table, whose): &(&Table<String>, &str)| {
                link_row(&table.name, whose, &table.die.to_string(), &href("rules/tables", &table.name))
            };
            views![each(found.iter().take(pages.shown()), line), pages.more(found.len())]
        }),
    ]
}

pub fn table_page(name: &str) -> View {
    let (name, pages) = (name.to_string(), Pages::new(30));
    live(move || {
        let own = campaign().world().own_table(&name).cloned();
        let Some(table) = own
            .as_ref()
            .map(|own| Rc::new(own.table.clone()))
            .or_else(|| printed().iter().find(|table| table.name == name).cloned())
        else {
            return page_header("No such table", "It may have been renamed or deleted.", nothing());
        };
        let leads_on = own.is_some() || tables::named(&name).is_some();
        let in_full =
            running(Rc::new(Meet::Roll(Source::Table(name.clone()))), Some(Rc::new(|_| visit("#/encounter"))));
        let note = own.as_ref().map_or(table.book.to_string(), |own| {
            own.stands_in.map_or("Your own".into(), |site| format!("Your own, standing in for: {site}"))
        });
        let actions = views![
            button(
                "Copy",
                open(Panel::Share(name.clone(), Shared::Table(table.clone(), own.as_ref().map(|own| own.id.clone()))))
            ),
            match &own {
                Some(own) => button("Edit", editor(own.clone())),
                None => button(
                    "Copy and edit",
                    editor(OwnTable {
                        id: String::new(),
                        table: Table { name: format!("Our {name}").into(), book: "".into(), ..Table::clone(&table) },
                        stands_in: None
                    })
                ),
            },
            leads_on.then(|| button("Roll in full", in_full)),
            primary(&format!("Roll {}", table.die), run(Consult { table: Table::clone(&table) })),
        ];
        let line = |(row, chance): (&(i32, i32, String), f64)| div!["row slim"; leaf("B", "faces", &faces(row.0, row.1)), span("what", &row.2), span("end hint", &percent(chance))];
        views![
            page_header(&name, &note, actions),
            each(table.faults(), |fault| div!["banner"; fault.to_string()]),
            each(table.rows.iter().zip(table.chances()).take(pages.shown()), line),
            pages.more(table.rows.len()),
        ]
    })
}

fn editor(own: OwnTable) -> Tap {
    Editor {
        title: "Your own table",
        copied: own.table.name.to_string(),
        original: own,
        form: |draft| {
            let pages = Pages::new(12);
            live(move || form(draft, pages))
        },
        after: |saved, _| visit(&saved.map_or("#/rules/tables".into(), |own| href("rules/tables", &own.table.name))),
    }
    .open()
}

fn form(draft: State<OwnTable>, pages: Pages) -> View {
    let (own, world) = (draft.get(), campaign().world());
    let shown = &own.table.rows[..pages.shown().min(own.table.rows.len())];
    let readings = world.read(&shown.iter().map(|row| &*row.2).collect::<Vec<_>>());
    let line = |(place, row): (usize, &(i32, i32, String))| {
        let mentions = &readings[place];
        let reading = |mention: &Mention| match mention {
            Mention::Words(_) => None,
            Mention::Dice(roll) => Some(format!("rolls {roll}")),
            Mention::Monsters(id, _) => world.monster(id).map(|monster| format!("meets {}", monster.plural)),
            Mention::Table(name) => Some(format!("rolls on {name}")),
        };
        div!["fields line";
            number_field("From", row.0.into(), (-999, 9999), draft.part(move |own, low| own.table.rows.to_mut()[place].0 = low as i32)),
            number_field("To", row.1.into(), (-999, 9999), draft.part(move |own, high| own.table.rows.to_mut()[place].1 = high as i32)),
            text_field("Result", &row.2, draft.part(move |own, text| own.table.rows.to_mut()[place].2 = text)),
            quiet("Remove", &format!("row {}", place + 1), draft.tap(move |own| _ = own.table.rows.to_mut().remove(place))),
            leaf("SMALL", "", &mentions.iter().filter_map(reading).collect::<Vec<_>>().join(" · ")),
        ]
    };
    let sites: Vec<Option<Site>> = [None]
        .into_iter()
        .chain(Terrain::ALL.iter().map(|&terrain| Some(Site::Wilderness(terrain))))
        .chain((1..=MOST_DEPTH).map(|level| Some(Site::Dungeon(level))))
        .collect();
    let names = sites.iter().map(|site| site.map_or("Nothing".into(), |site| site.to_string())).collect();
    let chosen = sites.iter().position(|site| *site == own.stands_in).unwrap_or(0);
    let die: Check =
        Rc::new(move |text| Expression::parse_roll(text).map(|die| draft.update(|own| own.table.die = die)));
    let add = draft.tap(move |own| {
        let next = own.table.rows.last().map_or(1, |row| row.1 + 1);
        own.table.rows.to_mut().push((next, next, String::new()));
        pages.show_all();
    });
    views![
        div!["fields";
            name_field("Name", &own.table.name, draft.part(|own, name: String| own.table.name = name.into())),
            checked_field("Die", &own.table.die.to_string(), "", die),
            select("Stands in for", names, chosen, draft.part(move |own, index: usize| own.stands_in = sites[index])),
        ],
        hint("A row can hold dice and monsters (“2d4 ghouls and a wight”), or another table in brackets (“[Crypt]”)."),
        each(shown.iter().enumerate(), line),
        pages.more(own.table.rows.len()),
        quiet("Add a row", "", add),
        each(own.table.faults(), |fault| div!["banner"; fault.to_string()]),
    ]
}

pub fn charts(name: &str) -> View {
    let charts = reference::charts(options());
    match charts.iter().find(|chart| chart.title == name) {
        Some(chart) => {
            views![page_header(name, chart.book, link("All charts", "#/rules/charts")), table(name, &chart.rows)]
        }
        None => views![
            page_header("Charts", "As your house rules have them", nothing()),
            div!["wares"; each(&charts, |chart| link_row(&chart.title, "", "", &href("rules/charts", &chart.title)))]
        ],
    }
}
