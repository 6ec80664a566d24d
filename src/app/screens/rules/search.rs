//! One search over rules, monsters, spells, items, tables and screens: on the Rules tab, and as a dialog anywhere.

use std::rc::Rc;

use ironspike::order_by;
use ironspike::search::{Search, Searchable};
use ironspike::words::several;

use super::articles::{self, Article, Figures};
use crate::app::browser::{self, find};
use crate::app::kit::*;
use crate::app::screens::keys::focus_soon;
use crate::app::screens::{monsters, stat_block};
use crate::app::state::{app, campaign, options};

pub const PROMPT: &str = "Search rules, monsters, spells, items and screens";

/// The most letters of an article that its line in the results shows.
const EXCERPT: usize = 150;

/// Lists everything ahead of the first keystroke.
pub fn prepare() {
    articles::printed(options());
    monsters::with_own(|_, _| ());
}

/// The best so many articles that answer, and how many answer in all.
fn best(search: &Search, most: usize) -> (Vec<Rc<Article>>, usize) {
    let (own, printed) = (articles::own(options()), articles::printed(options()));
    let articles: Vec<&Rc<Article>> = own.iter().chain(printed.iter()).collect();
    // There may be thousands of the referee's monsters, so only those that are shown become articles.
    monsters::with_own(|monsters, index| {
        let all: Vec<&Searchable> = articles.iter().map(|it| &it.searchable).chain(index.searchables()).collect();
        let ranks = search.ranks(&all).into_iter().enumerate();
        let mut found: Vec<_> = ranks.filter_map(|(place, rank)| Some((rank?, place))).collect();
        order_by(&mut found, |(rank, _)| rank.number());
        let article = |&(_, place): &(_, usize)| match articles.get(place) {
            Some(&article) => article.clone(),
            None => Rc::new(Article::monster(&monsters[place - articles.len()], all[place].clone())),
        };
        (found.iter().take(most).map(article).collect(), found.len())
    })
}

/// The results as links to their pages.
pub fn results(query: &str, pages: Pages) -> View {
    listing(query, pages, &|article, content| anchor("row stacked", &article.address(), false, content))
}

fn listing(query: &str, pages: Pages, line: &dyn Fn(Rc<Article>, View) -> View) -> View {
    let search = Search::new(query);
    let (found, total) = best(&search, pages.shown());
    let count = if total == 0 {
        "Nothing answers to that. Try another word for it.".into()
    } else {
        several(total as i64, "result")
    };
    let line = |article: Rc<Article>| {
        let content = views![what(&article.title, &note(&article, &search)), span("end hint", article.kind)];
        line(article, content)
    };
    views![status("hint", count.view()), each(found, line), pages.more(total)]
}

fn note(article: &Article, search: &Search) -> String {
    if let Figures::Monster(id) = &article.figures {
        return campaign().world().monster(id).map(monsters::summary).unwrap_or_default();
    }
    // A short text is shown whole.
    let text = if article.text.len() > EXCERPT { search.excerpt(&article.text) } else { &article.text };
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words)),
        None => text.into(),
    }
}

/// The search over whatever screen is open, which stays as it is.
pub fn dialog() -> View {
    let (query, pages) = (State::new(String::new()), Pages::new(8));
    let reading: State<Option<Rc<Article>>> = State::new(None);
    focus_soon("dialog .search");
    browser::after_paint(Box::new(prepare));
    let searched = Rc::new(move |text: String| {
        query.set(text);
        reading.set(None);
        pages.reset();
    });
    let line = move |article: Rc<Article>, content: View| {
        let read = tap(move || {
            reading.set(Some(article.clone()));
            find("#panel .sheet").iter().for_each(|sheet| sheet.set_scroll_top(0));
            focus_soon("dialog .reading button");
        });
        Button::around(content, read).class("row stacked").view()
    };
    let content = live(move || match (&*reading.get(), query.get().trim()) {
        (Some(article), _) => read(article, reading.tap(|reading| *reading = None)),
        (None, "") => hint("Try “initiative”, “troll” or “backup”. The screen behind stays as it is."),
        (None, query) => listing(query, pages, &line),
    });
    titled("Look up", views![div!["toolbar"; search_field(PROMPT, "", searched)], content])
}

fn read(article: &Article, back: Tap) -> View {
    let address = article.address();
    // The dialog closes by itself only if the address is a new one.
    let go = tap(move || {
        app().panel.close();
        crate::app::route::visit(&address);
    });
    let figures = match &article.figures {
        Figures::None => nothing(),
        Figures::Monster(id) => monster(id),
        Figures::Chart(_) | Figures::Table(_) => table(&article.title, &article.rows()),
    };
    div!["reading";
        div!["spread"; button("Back to results", back), button("Go to its page", go)],
        section(&format!("{} · {}", article.title, article.kind), views![each(article.text.lines(), para), figures]),
    ]
}

fn monster(id: &str) -> View {
    let options = options();
    let Some(monster) = campaign().world().monster(id).map(|monster| monster.ruled(options)) else { return nothing() };
    views![
        stat_block::strip(std::slice::from_ref(&monster), Default::default(), options),
        stat_block::attacks(&monster, options),
        each(&monster.reminders, |reminder| stat_block::aside(&monster, reminder)),
    ]
}
