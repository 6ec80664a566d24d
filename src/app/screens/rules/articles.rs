//! Everything that can be looked up, each with enough of itself to be read without going to its page.

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::OwnWare;
use ironspike::dice::Table;
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::encounter::OwnTable;
use ironspike::rules::equipment::{Item, money, price, stock};
use ironspike::rules::magic::{self, Spell};
use ironspike::rules::reference::{self, Chart, TOPICS};
use ironspike::rules::{Options, Ruling, treasure};
use ironspike::search::Searchable;
use ironspike::words::{capital, span};

use super::{SECTIONS, help, tables};
use crate::app::route::href;
use crate::app::screens::{shop, stat_block};
use crate::app::state::campaign;

/// The screens outside Rules: each one's name, what it is for, its address and what else people call it.
#[rustfmt::skip]
const SCREENS: &[(&str, &str, &str, &str)] = &[
    ("Party", "The characters, their sheets and the graveyard", "#/party", "characters, character sheet, roster"),
    ("Roll step by step", "Make a character, or type one in from paper", "#/new", "new character, create a character"),
    ("Print the party", "Sheets for paper", "#/print", "printing, PDF"),
    ("Encounter", "Roll an encounter or a hoard, or stock a level", "#/encounter", "stock rooms, dungeon key, generator"),
    ("World", "Dungeons to generate, draw, import and print", "#/world", "map, maps, dungeon generator, editor, watabou, vtt, restock"),
    ("Play", "The clock, the fight and the spoils", "#/table", "table, combat tracker, turn tracker, timers, divide treasure"),
    ("Journal", "What has happened, and your notes", "#/table/journal", "log, diary, history, session notes"),
    ("Monsters", "Every monster's page, and your own", "#/monsters", "bestiary, creatures, new monster"),
    ("Shop", "Arms, armour, gear and kits", "#/shop", "buy, sell, store, prices, equipment list"),
];

pub struct Article {
    pub searchable: Searchable,
    pub title: String,
    pub kind: &'static str,
    /// What it says, with `\n` between paragraphs.
    pub text: String,
    pub figures: Figures,
    page: Page,
}

/// What an article has besides its text.
pub enum Figures {
    None,
    Chart(Chart),
    Table(Rc<Table<String>>),
    /// A monster's id.
    Monster(String),
}

enum Page {
    At(&'static str),
    /// The article's title is the next step of this address.
    Under(&'static str),
    Shop,
}

impl Article {
    fn new(kind: &'static str, title: &str, text: &str, searchable: Searchable, page: Page) -> Self {
        Self { searchable, title: title.into(), kind, text: text.into(), figures: Figures::None, page }
    }

    pub fn monster(monster: &Monster, searchable: Searchable) -> Self {
        let article = Self::new("monster", &monster.name, &monster.about, searchable, Page::Under("monsters"));
        Self { figures: Figures::Monster(monster.id.clone()), ..article }
    }

    pub fn address(&self) -> String {
        match (&self.page, &self.figures) {
            (Page::At(address), _) => address.to_string(),
            (Page::Under(page), Figures::Monster(id)) => href(page, id),
            (Page::Under(page), _) => href(page, &self.title),
            (Page::Shop, _) => href("shop", &self.title).replace("shop/", "shop?q="),
        }
    }

    /// Its chart or table, with the header first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        match &self.figures {
            Figures::Chart(chart) => chart.rows.clone(),
            Figures::Table(table) => {
                let rows = table.rows.iter().map(|row| vec![span(row.0, row.1), row.2.clone()]);
                std::iter::once(vec![table.die.to_string(), "Result".into()]).chain(rows).collect()
            }
            Figures::None | Figures::Monster(_) => Vec::new(),
        }
    }
}

type Articles = Rc<Vec<Rc<Article>>>;

thread_local! {
    /// Everything built in, under the options that it was listed for.
    static PRINTED: RefCell<Option<(Options, Articles)>> = const { RefCell::new(None) };
}

/// Everything built in. Of two that answer a search equally well, the earlier is the likelier to be wanted.
pub fn printed(options: Options) -> Articles {
    PRINTED.with_borrow_mut(|printed| {
        let known = printed.take_if(|(listed_for, _)| *listed_for == options);
        let all = known.map_or_else(|| Rc::new(list(options).into_iter().map(Rc::new).collect()), |(_, all)| all);
        printed.insert((options, all)).1.clone()
    })
}

/// The referee's own spells, wares and tables.
pub fn own(options: Options) -> Vec<Rc<Article>> {
    let mut own: Vec<Article> = campaign().own_spells().iter().map(spell).collect();
    own.extend(campaign().all::<OwnWare>().iter().map(|own| ware(&own.item, options)));
    own.extend(campaign().all::<OwnTable>().iter().map(|own| table(&Rc::new(own.table.clone()))));
    own.into_iter().map(Rc::new).collect()
}

fn list(options: Options) -> Vec<Article> {
    let mut all = Vec::new();
    for topic in TOPICS {
        all.push(Article::new("rule", topic.title, topic.text, topic.searchable(), Page::Under("rules/topics")));
    }
    for &(title, note, address, also) in SECTIONS.iter().chain(SCREENS) {
        let searchable = Searchable::new(title).also(also).about(note);
        all.push(Article::new("screen", title, note, searchable, Page::At(address)));
    }
    all.extend(reference::charts(options).into_iter().map(chart));
    all.extend(magic::all().map(spell));
    all.extend(stock().map(|item| ware(&item, options)));
    let (first_pages, second_pages): (Vec<_>, Vec<_>) = bestiary::all().iter().partition(|it| it.same_as.is_empty());
    all.extend(first_pages.into_iter().chain(second_pages).map(monster));
    for item in treasure::items(options) {
        let note = stat_block::item_note(&item);
        all.push(Article::new("magic item", &item.title(), &note, item.searchable(), Page::Under("rules/items")));
    }
    for (guide, address) in [
        (help::PLAYERS, "#/rules/players"),
        (help::REFEREES, "#/rules/referees"),
        (help::FIGHTS, "#/rules/fights"),
        (help::DUNGEONS, "#/rules/dungeons"),
    ] {
        for (title, text) in guide.split("\n## ").skip(1).filter_map(|part| part.split_once("\n\n")) {
            let text = text.replace("**", "").replace('`', "");
            all.push(Article::new("help", title, &text, Searchable::new(title).about(&text), Page::At(address)));
        }
    }
    for &ruling in Ruling::ALL {
        let text =
            format!("{}\nIt is {} here.", reference::explain(ruling).1, if options.has(ruling) { "on" } else { "off" });
        all.push(Article::new("house rule", ruling.name(), &text, ruling.searchable(), Page::Under("rules/settings")));
    }
    all.extend(tables::printed().iter().map(table));
    all
}

fn monster(monster: &Monster) -> Article {
    let mut searchable = monster.searchable();
    for ability in monster.abilities.iter().chain(monster.attacks.iter().flat_map(|attack| &attack.effect)) {
        searchable = searchable.about(ability.power.id()).about(&ability.sentence());
    }
    for reminder in &monster.reminders {
        searchable = searchable.about(&reminder.name).about(&reminder.text);
    }
    Article::monster(monster, searchable)
}

fn spell(spell: &Spell) -> Article {
    let text = format!("{} {}. {}", capital(spell.class.name()), spell.level, spell.description());
    Article::new("spell", &spell.name, &text, spell.searchable(), Page::Under("rules/spells"))
}

fn ware(item: &Item, options: Options) -> Article {
    let facts = [vec![money(price(item, options))], shop::describe(item, options)].concat();
    let text = format!("{}\n{}", facts.join(" · "), item.note);
    Article::new("shop", &item.title(), &text, item.searchable(), Page::Shop)
}

fn table(table: &Rc<Table<String>>) -> Article {
    let article =
        Article::new("table", &table.name, &table.book, tables::searchable(table), Page::Under("rules/tables"));
    Article { figures: Figures::Table(table.clone()), ..article }
}

fn chart(chart: Chart) -> Article {
    let searchable = chart.rows.iter().flatten().fold(Searchable::new(&chart.title), |chart, cell| chart.about(cell));
    let article = Article::new("chart", &chart.title, chart.book, searchable, Page::Under("rules/charts"));
    Article { figures: Figures::Chart(chart), ..article }
}
