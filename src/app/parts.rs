//! The parts of the app that load after first use, and the screens and dialogs in each.
//!
//! The splitter moves whatever only a part's loader can reach. Each loader therefore hands back a plain function,
//! after which that part draws as quickly as the first file does.

use std::cell::OnceCell;
use std::rc::Rc;

use ironspike::dice::Table;
use ironspike::rules::character::{Score, Stat};
use leptos::wasm_split::SplitLoaderError;

use super::browser;
use super::kit::*;
use super::screens::{desk, encounter, monsters, odds, party, rules, shop, table};

/// A screen or dialog that is not in the first file.
#[derive(Clone)]
pub enum Panel {
    /// A part's own screen, which reads the route for itself.
    Screen(Part),
    /// The dice tray in full, with the roll log.
    Dice,
    /// A dialog about the character with this id.
    Sheet(String, Detail),
    /// A dialog for making characters.
    Recruit,
    /// A link, QR code, file and text for something, with a title.
    Share(String, Shared),
    /// The odds of a fight, worked out off the main thread.
    Odds(odds::Asked),
    /// The banners about damage, backups and installing.
    Safeguards,
    /// The age of the last backup, and the button for another.
    Backup,
}

/// A dialog about a character.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Edit,
    Score(Score),
    Stat(Stat),
    Saves,
    Experience,
    Load,
    Item(u32),
    Gain,
    Spells,
    Cast(usize),
    PickPockets,
    LayHands,
    Followers,
    Downtime,
    Stronghold,
}

/// Something to share or copy.
#[derive(Clone)]
pub enum Shared {
    Character(String),
    Party,
    Monster(String),
    /// A table, with its id if it is the referee's own.
    Table(Rc<Table<String>>, Option<String>),
    Record(&'static str, String),
    Rules,
    Encounter,
    Key(String),
    Journal,
    Campaign,
    Bestiary,
}

/// A lazily loaded file, in the order of loading.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Party,
    Shop,
    Encounter,
    Monsters,
    Table,
    Rules,
    Odds,
    Desk,
}

const PARTS: [Part; 8] =
    [Part::Party, Part::Shop, Part::Encounter, Part::Monsters, Part::Table, Part::Rules, Part::Odds, Part::Desk];

type Draw = fn(&Panel) -> View;

macro_rules! loaders {
    ($($part:ident: $loader:ident, $module:ident;)+) => {
        $(
            #[cfg(feature = "split")]
            #[leptos::wasm_split::wasm_split($module, wasm_split_path = ::leptos::wasm_split, fallible)]
            fn $loader() -> Result<Draw, SplitLoaderError> {
                Ok($module::draw)
            }
        )+

        async fn fetch(part: Part) -> Result<Draw, SplitLoaderError> {
            match part {
                $(
                    #[cfg(feature = "split")]
                    Part::$part => $loader().await,
                    #[cfg(not(feature = "split"))]
                    Part::$part => Ok($module::draw as Draw),
                )+
            }
        }
    };
}

loaders! {
    Party: load_party, party;
    Shop: load_shop, shop;
    Encounter: load_encounter, encounter;
    Monsters: load_monsters, monsters;
    Table: load_table, table;
    Rules: load_rules, rules;
    Odds: load_odds, odds;
    Desk: load_desk, desk;
}

#[derive(Clone, Copy)]
enum Loading {
    Waiting,
    Failed,
    Loaded(Draw),
}

thread_local! {
    static LOADING: OnceCell<[State<Loading>; PARTS.len()]> = const { OnceCell::new() };
}

/// Makes the parts' states. It must be called where the whole app owns them.
pub fn prepare() {
    LOADING.with(|loading| _ = loading.set(PARTS.map(|_| State::new(Loading::Waiting))));
}

fn loading(part: Part) -> State<Loading> {
    LOADING.with(|loading| loading.get().expect("the parts are prepared by the shell")[part as usize])
}

async fn load(part: Part) {
    if !matches!(loading(part).peek().as_deref(), Some(Loading::Loaded(_))) {
        loading(part).set(fetch(part).await.map_or(Loading::Failed, Loading::Loaded));
    }
}

/// Loads the first screen's part if it has one, says that the app is ready, and then loads the rest unasked.
pub fn load_for_first_use() {
    leptos::task::spawn_local(async {
        if let Some(part) = super::shell::part_of(&super::route::Route::current()) {
            load(part).await;
            // One more turn of the queue lets the screen draw before the page says that it is ready.
            leptos::task::tick().await;
        }
        browser::mark_page("data-ready", "");
        browser::later(0, Box::new(load_the_rest));
    });
}

fn load_the_rest() {
    // The tabs share the line with nothing else; what is seldom used waits for them.
    let tabs = Rc::new(());
    for part in PARTS.into_iter().take(Part::Rules as usize + 1) {
        let tabs = tabs.clone();
        leptos::task::spawn_local(async move {
            load(part).await;
            if Rc::into_inner(tabs).is_some() {
                browser::mark_page("data-tabs", "");
                load(Part::Odds).await;
                load(Part::Desk).await;
                browser::mark_page("data-loaded", "");
            }
        });
    }
}

/// A panel, as soon as its part has loaded.
pub fn view(panel: &Panel) -> View {
    let part = match panel {
        Panel::Screen(part) => *part,
        Panel::Dice | Panel::Sheet(..) | Panel::Recruit => Part::Party,
        Panel::Odds(_) => Part::Odds,
        Panel::Share(..) | Panel::Safeguards | Panel::Backup => Part::Desk,
    };
    let panel = panel.clone();
    live(move || match *loading(part).get() {
        // Untracked, so that a screen's own state outlives changes to the campaign.
        Loading::Loaded(draw) => leptos::prelude::untrack(|| draw(&panel)),
        _ if matches!(panel, Panel::Safeguards) => nothing(),
        Loading::Waiting => hint("Loading…"),
        Loading::Failed => {
            let retry = button("Try again", tap(move || leptos::task::spawn_local(load(part))));
            let export = button(
                "Export the campaign",
                tap(|| drop(browser::call(&leptos::prelude::window(), "ironspikeExport", &[]))),
            );
            views![
                para("This part of the app has not arrived. It needs the network once."),
                div!["actions"; retry, export]
            ]
        }
    })
}
