//! The tray that is always in reach: dice, the last result, the save state and Undo.

use ironspike::dice::Roll;

use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::state::{app, open, rewind, run, vault};

pub fn tray() -> View {
    let die = |sides: u16| repeating(&format!("d{sides}"), run(Roll::of(1, sides))).view();
    let said = live(|| {
        let log = app().log.get();
        let last = log.last().map_or("Dice and roll log", |said| &said.text);
        Button::around(span("", last), open(Panel::Dice)).class("said").view()
    });
    let saving = live(|| {
        app().history_arrives.get();
        let vault = vault();
        let [undo, redo] = vault.campaign.history();
        views![
            if vault.trouble.is_some() {
                anchor("saved not", "#/campaign", false, "Not saved".view())
            } else {
                anchor("saved", "#/campaign", false, "Saved".view())
            },
            redo.map(|_| repeating("Redo", tap(|| rewind(false))).view()),
            repeating("Undo", tap(|| rewind(true))).disabled(undo.is_none()),
        ]
    });
    let lens = icon("M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14M15 15l6 6");
    let search = Button::around(lens, open(Panel::Search)).class("look-up").named("Look up").view();
    let dice = div!["dice"; each([4, 6, 8, 10, 12, 20, 100], die)];
    node("FOOTER", "", vec![dice, status("result", said), search, saving])
}

/// The last result since a dialog opened, for its foot, because it hides the tray.
pub fn echo() -> View {
    let before = app().log.peek().unwrap_or_default();
    let shown = live(move || {
        let log = app().log.get();
        if std::rc::Rc::ptr_eq(&log, &before) {
            return nothing();
        }
        let undo = Button::new("Take back", tap(|| rewind(true))).class("quiet").view();
        log.last().map(|said| views![span("", &said.text), said.outcome.changed.then_some(undo)]).view()
    });
    status("echo", shown)
}
