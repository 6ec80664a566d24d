//! The Rules tab: one search over everything, the tables, the house rules and the help.

mod articles;
mod dice_odds;
mod help;
mod magic;
mod search;
mod settings;
mod tables;

use ironspike::search::Search;

use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::state::{app, remember_search};

/// Each one's name, what it is for, its address and what else people call it.
#[rustfmt::skip]
const SECTIONS: &[(&str, &str, &str, &str)] = &[
    ("House rules", "Presets, and each ruling alone", "#/rules/settings",
        "settings, options, preferences, variants"),
    ("Rules in brief", "What a referee looks up at the table", "#/rules/topics", "reference, summary"),
    ("Tables to roll on", "Encounters, treasure, traps and your own", "#/rules/tables", "random tables"),
    ("Charts", "Classes, attacks, saves and prices", "#/rules/charts", "matrix, matrices"),
    ("Spells", "Magic-users', clerics' and your own", "#/rules/spells", "spell list"),
    ("Magic items", "What each does, ready to hand out", "#/rules/items", ""),
    ("Dice odds", "The exact chances of any roll", "#/rules/odds", "probability"),
    ("Paste in", "Stat lines, roll tables and spreadsheets", "#/paste", "import, CSV"),
    ("Backup and campaigns", "Export, import, snapshots and the theme", "#/campaign",
        "back up, export, import, restore, save a file, dark mode, storage"),
    ("Help for players", "The sheet, the shop and sharing", "#/rules/players", "manual, guide"),
    ("Help for referees", "Encounters, spoils and your own material", "#/rules/referees", "manual, guide, DM, GM"),
    ("Fights and magic", "Orders, ranks, effects and unknown items", "#/rules/fights", "combat, formation, identify"),
    ("Help with dungeons", "Making, exploring and printing a map", "#/rules/dungeons", "mapping, doors, editor"),
    ("Sources and doubts", "What is corrected, unconfirmed or our own", "#/rules/sources",
        "credits, licence, license, errata, about"),
];

pub fn draw(panel: &Panel) -> View {
    if matches!(panel, Panel::Search) {
        return search::dialog();
    }
    // The search is no part of the key, so that typing one does not rebuild its own box.
    let path = || format!("{}/{}", app().route.get().step(1), app().route.get().step(2));
    keyed(path, |path| {
        let (section, name) = path.split_once('/').unwrap_or_default();
        match section {
            "settings" => settings::settings(name),
            "topics" => help::topics(name),
            "tables" if name.is_empty() => tables::list(),
            "tables" => tables::table_page(name),
            "charts" => tables::charts(name),
            "spells" => magic::spells(name),
            "items" => magic::items(name),
            "odds" => dice_odds::dice_odds(),
            "players" => help::guide(help::PLAYERS),
            "fights" => help::guide(help::FIGHTS),
            "dungeons" => help::guide(help::DUNGEONS),
            "referees" => help::guide(help::REFEREES),
            "sources" => help::sources(),
            _ => front(),
        }
    })
}

fn front() -> View {
    let pages = Pages::new(15);
    crate::app::browser::later(100, Box::new(search::prepare));
    let searched = std::rc::Rc::new(move |text: String| {
        remember_search("rules", &text);
        pages.reset();
    });
    let card = |(title, note, href, _): &(&str, &str, &str, &str)| anchor("card door", href, false, what(title, note));
    views![
        header("Rules", "", nothing()),
        div!["toolbar"; search_field(search::PROMPT, &app().route.get().query, searched)],
        live(move || match app().route.get().query.trim() {
            "" => views![div!["cards"; each(SECTIONS, card)], hint(help::NOTICE)],
            query => search::results(query, pages),
        }),
    ]
}

/// The header of a page under Rules.
fn page_header(title: &str, subtitle: &str, actions: View) -> View {
    header(title, subtitle, views![link("Rules", "#/rules"), actions])
}

/// A search box over a list that it filters.
fn filtered(label: &str, query: &str, page: usize, list: impl Fn(&Search, Pages) -> View + 'static) -> View {
    let (query, pages) = (State::new(query.to_string()), Pages::new(page));
    views![
        div!["toolbar"; search_field(label, &query.get(), query.setter())],
        live(move || list(&Search::new(&query.get()), pages))
    ]
}
