//! The parts of the app that load after first use, and the screens and dialogs in each.
//!
//! The splitter moves whatever only a part's loader can reach. Each loader therefore hands back a plain function,
//! after which that part draws as quickly as the first file does.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use leptos::wasm_split::SplitLoaderError;

use super::kit::*;
use super::panel::{Panel, Screen};
use super::route::Route;
use super::screens::{desk, encounter, keys, monsters, odds, party, rules, shop, special_foes, table, world};
use super::{browser, state};

/// A lazily loaded part, in the order of loading. Tabs that share most of their code share a part, because the
/// splitter makes a file for every combination of parts that has code in common.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// A character's sheet, alone so that it arrives before a first tap can ask for it.
    Sheet,
    Player,
    Referee,
    Library,
    World,
    Desk,
}

const PARTS: [Part; 6] = [Part::Sheet, Part::Player, Part::Referee, Part::Library, Part::World, Part::Desk];

impl Panel {
    fn part(&self) -> Part {
        match self {
            Self::Character(_) => Part::Sheet,
            Self::Screen(Screen::Party | Screen::Shop)
            | Self::Dice
            | Self::Sheet(..)
            | Self::Recruit
            | Self::Upkeep => Part::Player,
            Self::Screen(Screen::Encounter | Screen::Monsters | Screen::Table) | Self::Odds(_) => Part::Referee,
            Self::SpecialFoes(..) => Part::Referee,
            Self::Screen(Screen::World) => Part::World,
            Self::Screen(Screen::Rules) | Self::Search => Part::Library,
            Self::Screen(Screen::Desk) | Self::Share(..) | Self::Safeguards | Self::Backup => Part::Desk,
        }
    }
}

fn player(panel: &Panel) -> View {
    match panel {
        Panel::Upkeep => {
            browser::wake_lock::hold(state::redraw);
            keys::listen();
            state::keep_history()
        }
        Panel::Screen(Screen::Shop) => shop::draw(),
        _ => party::draw(panel),
    }
}

fn referee(panel: &Panel) -> View {
    match panel {
        Panel::SpecialFoes(weapon, edit) => special_foes::draw(weapon, edit.as_ref()),
        Panel::Odds(asked) => odds::draw(asked),
        Panel::Screen(Screen::Encounter) => encounter::draw(),
        Panel::Screen(Screen::Monsters) => monsters::draw(),
        _ => table::draw(),
    }
}

type Draw = fn(&Panel) -> View;

/// Only once, because a second copy would come after a part's own styles and overrule them.
fn adopt_common_styles() {
    thread_local! {
        static IS_ADOPTED: Cell<bool> = const { Cell::new(false) };
    }
    if !IS_ADOPTED.replace(true) {
        browser::adopt_styles(include_str!("../../style/screens.css"));
    }
}

macro_rules! loaders {
    ($($part:ident: $loader:ident, $draw:expr $(, $styles:literal)*;)+) => {
        $(
            #[cfg_attr(feature = "split", leptos::wasm_split::wasm_split($loader, wasm_split_path = ::leptos::wasm_split, fallible))]
            fn $loader() -> Result<Draw, SplitLoaderError> {
                adopt_common_styles();
                $(browser::adopt_styles(include_str!(concat!("../../style/", $styles)));)*
                Ok($draw)
            }
        )+

        async fn fetch(part: Part) -> Result<Draw, SplitLoaderError> {
            match part {
                $(
                    #[cfg(feature = "split")]
                    Part::$part => $loader().await,
                    #[cfg(not(feature = "split"))]
                    Part::$part => $loader(),
                )+
            }
        }
    };
}

loaders! {
    Sheet: sheet_part, party::draw_sheet;
    Player: player_part, player, "print.css";
    Referee: referee_part, referee, "fight.css", "map.css";
    Library: library_part, rules::draw;
    World: world_part, world::draw, "map.css";
    Desk: desk_part, desk::draw;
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
    if matches!(loading(part).peek().as_deref(), Some(Loading::Loaded(_))) {
        return;
    }
    let fetched = fetch(part).await;
    // Two callers may have waited on one fetch, and the second must not start the screen afresh.
    if !matches!(loading(part).peek().as_deref(), Some(Loading::Loaded(_))) {
        loading(part).set(fetched.map_or(Loading::Failed, Loading::Loaded));
    }
}

/// Loads the first screen's part if it has one, says that the app is ready, and then loads the rest unasked.
pub fn load_for_first_use() {
    leptos::task::spawn_local(async {
        let route = Route::current();
        let sheet = (!route.step(1).is_empty()).then_some(Part::Sheet);
        if let Some(part) = Screen::of(&route).map(|screen| Panel::Screen(screen).part()).or(sheet) {
            load(part).await;
            // One more turn of the queue lets the screen draw before the page says that it is ready.
            leptos::task::tick().await;
        }
        browser::mark_page("data-ready", "");
        browser::later(0, Box::new(load_the_rest));
    });
}

/// One part at a time, so that on a slow line the first is not held up by the last.
fn load_the_rest() {
    leptos::task::spawn_local(async {
        for (part, mark) in PARTS.into_iter().zip([
            "data-sheet",
            "data-player",
            "data-referee",
            "data-tabs",
            "data-world",
            "data-loaded",
        ]) {
            load(part).await;
            browser::mark_page(mark, "");
        }
    });
}

/// A panel, as soon as its part has loaded.
pub fn view(panel: Rc<Panel>) -> View {
    let part = panel.part();
    live(move || match *loading(part).get() {
        // Untracked, so that a screen's own state outlives changes to the campaign.
        Loading::Loaded(draw) => leptos::prelude::untrack(|| draw(&panel)),
        _ if matches!(*panel, Panel::Safeguards | Panel::Upkeep) => nothing(),
        Loading::Waiting => {
            // What is asked for does not wait its turn.
            leptos::task::spawn_local(load(part));
            hint("Loading…")
        }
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
