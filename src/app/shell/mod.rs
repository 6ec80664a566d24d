//! The frame around every screen: the tabs, the warnings, the dice tray and the dialogs.

mod tray;

use ironspike::campaign::{Settings, Trouble};

use super::browser;
use super::kit::*;
use super::panel::{Panel, Screen};
use super::parts;
use super::screens::party;
use super::state::{app, campaign, panel_view, save_again, vault};

/// Each tab's route, name and icon.
const TABS: [(&str, &str, &str); 7] = [
    (
        "party",
        "Party",
        "M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M2 21c0-4 3-7 7-7s7 3 7 7M16 3.5a4 4 0 0 1 0 7M19 15c2 1 3 3 3 6",
    ),
    ("table", "Play", "M6 2h12M6 22h12M7.5 2c0 6 9 14 9 20M16.5 2c0 6-9 14-9 20"),
    ("world", "World", "M3 6l6-3 6 3 6-3v15l-6 3-6-3-6 3zM9 3v15M15 6v15"),
    ("encounter", "Encounter", "M12 2l9 5v10l-9 5-9-5V7zM12 7.5l4.5 8h-9z"),
    ("monsters", "Monsters", "M8 21v-4a8 8 0 1 1 8 0v4zM9.5 10v2M14.5 10v2M12 18v3"),
    ("shop", "Shop", "M9 3h6l-1.5 4c4 2 6.5 6 6.5 9 0 4-4 5-8 5s-8-1-8-5c0-3 2.5-7 6.5-9zM10.5 7h3"),
    ("rules", "Rules", "M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zM12 6v15"),
];

pub fn shell() -> View {
    parts::prepare();
    ignore_second_taps();
    let app = app();
    let tabs = live(move || {
        let route = app.route.get();
        let current = match route.step(0) {
            "campaign" | "receive" | "paste" => TABS.len() - 1,
            step => TABS.iter().position(|tab| tab.0 == step).unwrap_or(0),
        };
        leptos::prelude::document().set_title(&format!("{} · Ironspike", TABS[current].1));
        each(TABS.iter().enumerate(), |(index, (route, name, path))| {
            anchor("tab", &format!("#/{route}"), index == current, views![icon(path), *name])
        })
    });
    let screen = live(|| match Screen::of(&app.arrival.get()) {
        Some(screen) => panel_view(Panel::Screen(screen)),
        None => party::first_screen(),
    });
    div!["app";
        live(|| leaf("HEADER", "campaign", campaign().the::<Settings>().title())),
        node("NAV", "", vec![span("brand", "Ironspike"), tabs]),
        node("MAIN", "", vec![status("banners", views![live(warnings), panel_view(Panel::Safeguards)]), div!["screen"; screen]]),
        tray::tray(),
        panel_view(Panel::Upkeep),
        app.panel.view(tray::echo),
        app.question.view(nothing),
    ]
}

fn warnings() -> View {
    let trouble = vault().trouble;
    let cause = trouble.map(|trouble| match trouble {
        Trouble::Full => "This browser's storage is full. Play goes on and the last good save is safe, but export before you close this page.",
        Trouble::Blocked => "This browser blocks storage. Play goes on, but export before you close this page.",
        Trouble::Newer => "A newer Ironspike saved this campaign, so it is left untouched. Update the app to go on with it.",
        Trouble::Deleted => "Another tab has deleted this campaign. Export what is here before you close this page.",
    });
    if matches!(trouble, Some(Trouble::Full | Trouble::Blocked)) {
        retry_soon();
    }
    let notice = app().notice.get();
    views![
        cause.map(|cause| div!["banner alarm"; div![""; strong("Not saved. "), cause], link("Export", "#/campaign")]),
        (!notice.is_empty()).then(
            || div!["banner alarm"; div![""; notice.as_str()], button("Dismiss", app().notice.tap(String::clear))]
        ),
    ]
}

/// Saving resumes by itself once there is room. Nothing is redrawn until it does, so typing is not disturbed.
fn retry_soon() {
    thread_local!(static WAITING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if !WAITING.replace(true) {
        browser::later(
            3000,
            Box::new(|| {
                WAITING.set(false);
                if !save_again() {
                    retry_soon();
                }
            }),
        );
    }
}
