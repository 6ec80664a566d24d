//! The open campaign and route, and what redraws when they change.

mod commands;
mod drafts;
mod history;
mod triggers;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use ironspike::campaign::{Attempt, Campaign, Outcome, Shelf, Trouble, Vault};
use ironspike::narration::Narrated;
use ironspike::rules::Options;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

pub use commands::*;
pub use drafts::{draft, forget_draft, keep_draft, on_change};
pub use history::keep_history;
use triggers::Triggers;

use super::browser::{self, LocalShelf, TabShelf, preference};
use super::kit::*;
use super::panel::Panel;
use super::route::{self, Route};

pub struct App {
    vault: RefCell<Vault>,
    /// How many times a campaign has been opened.
    opening: Cell<u32>,
    /// Changes when the stored undo history has been read.
    pub history_arrives: State<()>,
    /// Whether a snapshot or the undo history could not be stored.
    pub archive_has_failed: State<bool>,
    triggers: Triggers,
    /// What draws a panel, loading its code if need be.
    draw_panel: fn(Rc<Panel>) -> View,
    clock: Cell<u64>,
    pub route: State<Route>,
    /// The route as it was when its first step last changed, which is when one screen gives way to another.
    pub arrival: State<Route>,
    /// The id of the character whose sheet was last open.
    pub last_sheet: RefCell<String>,
    /// What has happened, oldest first.
    pub log: State<Vec<Rc<Said>>>,
    /// A warning that stays until it is dismissed.
    pub notice: State<String>,
    /// The dialog for details and forms.
    pub panel: Dialog,
    /// The dialog above that, for refusals and the keypad.
    pub question: Dialog,
}

/// A line of the roll log.
#[derive(Default)]
pub struct Said {
    pub text: String,
    pub outcome: Outcome,
    /// What made it, so that one of its dice can be typed in or rerolled.
    pub made_by: Option<(Rc<dyn Narrated>, Attempt)>,
}

thread_local! {
    static APP: OnceCell<&'static App> = const { OnceCell::new() };
}

pub fn app() -> &'static App {
    APP.with(|app| *app.get().expect("the campaign is opened before anything is drawn"))
}

/// Where a tab notes its own campaign, which a reload keeps whatever other tabs have opened.
const TAB_CAMPAIGN: &str = "ironspike/campaign";

fn open_vault(id: &str) -> Vault {
    let mut vault = Vault::open(Rc::new(LocalShelf), if id.is_empty() { "main" } else { id });
    vault.campaign.on_read = Some(|what| app().triggers.follow(what));
    let _ = TabShelf.set(TAB_CAMPAIGN, vault.id());
    vault.trouble = vault.trouble.or(LocalShelf.is_blocked().then_some(Trouble::Blocked));
    vault
}

/// Opens the campaign that this tab, or else this device, last used, and starts following the address and other tabs.
pub fn open_campaign(draw_panel: fn(Rc<Panel>) -> View) {
    let app = Box::leak(Box::new(App {
        vault: RefCell::new(open_vault(&TabShelf.get(TAB_CAMPAIGN).unwrap_or_else(|| preference("campaign")))),
        opening: Cell::new(0),
        history_arrives: State::new(()),
        archive_has_failed: State::new(false),
        triggers: Triggers::new(),
        draw_panel,
        clock: Cell::new(0),
        route: State::new(Route::current()),
        arrival: State::new(Route::current()),
        last_sheet: RefCell::default(),
        log: State::new(Vec::new()),
        notice: State::new(String::new()),
        panel: Dialog::new("panel"),
        question: Dialog::new("question"),
    }));
    APP.with(|cell| _ = cell.set(app));
    SAY.set(say);
    browser::listen(
        "hashchange",
        Box::new(|_| {
            if follow_address() {
                forget_last_tap();
            }
        }),
    );
    browser::listen(route::VISIT, Box::new(|_| _ = follow_address()));
    browser::listen(
        "storage",
        Box::new(|event| {
            let event: StorageEvent = event.unchecked_into();
            follow_storage(event.key().map(|key| (key, event.new_value())));
        }),
    );
    browser::listen(
        "visibilitychange",
        Box::new(|_| {
            browser::commit_typing(false);
            if !document().hidden() {
                follow_storage(None);
            }
        }),
    );
    browser::listen("pagehide", Box::new(|_| _ = browser::commit_typing(false)));
}

/// Leaves this campaign for another on the same device.
pub fn switch_campaign(id: &str) {
    browser::set_preference("campaign", id);
    app().log.set(Vec::new());
    app().opening.set(app().opening.get() + 1);
    change_vault(|vault| *vault = open_vault(id));
}

/// Shows the screen that the address names, and says whether that is a change.
fn follow_address() -> bool {
    let (app, route) = (app(), Route::current());
    if app.route.peek().is_none_or(|shown| *shown == route) {
        return false;
    }
    app.panel.close();
    app.question.close();
    // This goes first, so that the old screen has gone before it can redraw for the new route.
    if app.arrival.peek().is_some_and(|arrival| arrival.step(0) != route.step(0)) {
        app.arrival.set(route.clone());
    }
    app.route.set(route);
    browser::find("main").iter().for_each(|main| main.set_scroll_top(0));
    true
}

/// Puts a search in the address, so that it can be bookmarked.
pub fn remember_search(page: &str, query: &str) {
    route::put_search(page, query);
    app().route.set(Route::current());
}

/// Takes in what another tab wrote under one key, or under any.
fn follow_storage(written: Option<(String, Option<String>)>) {
    if written.as_ref().is_some_and(|(key, _)| !key.starts_with(&format!("{}:", app().vault.borrow().root))) {
        return;
    }
    let lost = change_vault(|vault| match written {
        Some((key, value)) => vault.follow(&key, value),
        None => vault.follow_all(),
    });
    if lost {
        app().notice.set(
            "Another tab changed the same thing at the same moment. Its change was kept and this tab's was not.".into(),
        );
    }
}

/// The vault. A region that reads it redraws after every command.
pub fn vault() -> Ref<'static, Vault> {
    app().triggers.follow("");
    app().vault.borrow()
}

/// The campaign. A region redraws when a record that it read from this changes. Do not hold it across a command.
pub fn campaign() -> Ref<'static, Campaign> {
    Ref::map(app().vault.borrow(), |vault| &vault.campaign)
}

pub fn options() -> Options {
    campaign().options()
}

/// Redraws whatever reads the campaign.
pub fn redraw() {
    app().triggers.pull_all();
}

pub fn change_vault<T>(change: impl FnOnce(&mut Vault) -> T) -> T {
    let result = change(&mut app().vault.borrow_mut());
    redraw();
    result
}

/// Tries again to save what could not be saved, and redraws only if that changes the warning.
pub fn save_again() -> bool {
    let mut vault = app().vault.borrow_mut();
    let before = vault.trouble;
    vault.save();
    let settled = vault.trouble != before || before.is_none();
    drop(vault);
    if settled {
        redraw();
    }
    settled
}

/// A panel, as soon as its code has loaded.
pub fn panel_view(panel: Panel) -> View {
    (app().draw_panel)(panel.into())
}

/// A tap that opens a dialog.
pub fn open(panel: Panel) -> Tap {
    let panel = Rc::new(panel);
    open_view(move || (app().draw_panel)(panel.clone()))
}

pub fn show(panel: Panel) {
    open(panel)();
}

/// Opens a dialog whose code has already been loaded.
pub fn open_view(view: impl Fn() -> View + 'static) -> Tap {
    let view: Rc<dyn Fn() -> View> = Rc::new(view);
    tap(move || app().panel.show(view.clone()))
}
