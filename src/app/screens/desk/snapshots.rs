//! Taking snapshots, each day and before anything sweeping, and restoring them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::archive::{Occasion, Snapshot, Snapshots};
use ironspike::campaign::{Trouble, Vault};
use ironspike::exchange::{Bundle, Import};
use leptos::task::spawn_local;

use super::backups::{bundle_of, export, is_exported, with_vault};
use super::date;
use crate::app::browser::{self, IndexedDb, LocalShelf};
use crate::app::kit::*;
use crate::app::state::{act, app, campaign, confirm, fresh_seed, redraw, refuse, vault};

thread_local! {
    /// Every campaign's snapshots, newest first, as they were last read.
    static KNOWN: RefCell<Rc<Vec<Snapshot>>> = RefCell::default();
    /// When this page last tried each campaign's daily snapshot.
    static TRIED: RefCell<BTreeMap<String, u64>> = const { RefCell::new(BTreeMap::new()) };
    static IS_WAITING: Cell<bool> = const { Cell::new(false) };
}

pub fn store() -> Snapshots<IndexedDb> {
    Snapshots { archive: IndexedDb, shelf: Rc::new(LocalShelf) }
}

pub fn known() -> Rc<Vec<Snapshot>> {
    KNOWN.with_borrow(Rc::clone)
}

/// Reads the list again, and redraws it if it has changed and is on show.
pub async fn refresh() {
    let all = Rc::new(store().all().await);
    if KNOWN.replace(all.clone()) != all && app().route.peek().is_some_and(|route| route.step(0) == "campaign") {
        redraw();
    }
}

async fn take(id: &str, bundle: &Bundle, occasion: Occasion) -> Result<(), Trouble> {
    if !bundle.records.is_empty() {
        if with_vault(id, Vault::is_deleted) {
            return Err(Trouble::Deleted);
        }
        store().take(id, bundle, occasion, browser::now() / 1000, fresh_seed() as u32).await?;
        refresh().await;
    }
    Ok(())
}

/// Whether it is time to see to the open campaign's daily snapshot.
pub fn is_daily_due() -> bool {
    let tried = TRIED.with_borrow(|tried| tried.get(vault().id()).copied());
    !campaign().is_blank() && tried.is_none_or(|then| !Snapshot::is_same_day(then, browser::now() / 1000))
}

/// Takes the open campaign's snapshot of the day, unless it has one.
pub async fn take_daily() {
    let (id, now) = (vault().id().to_string(), browser::now() / 1000);
    TRIED.with_borrow_mut(|tried| tried.insert(id.clone(), now));
    refresh().await;
    let last = known().iter().find(|each| each.campaign == id && each.occasion == Occasion::Daily).map(|last| last.at);
    if let Some(then) = last.filter(|&then| Snapshot::is_same_day(then, now)) {
        TRIED.with_borrow_mut(|tried| tried.insert(id, then));
    } else if !with_vault(&id, Vault::is_newer) && take(&id, &bundle_of(&id), Occasion::Daily).await.is_err() {
        app().archive_has_failed.set(true);
    }
}

/// Takes a snapshot of the open campaign as it is now, without holding up something that only adds to it.
pub fn before_adding() {
    if vault().is_newer() {
        return;
    }
    let (id, bundle) = (vault().id().to_string(), Bundle::of(&campaign()));
    let store = async move {
        if take(&id, &bundle, Occasion::Import).await.is_err() {
            app().archive_has_failed.set(true);
        }
    };
    browser::after_paint(Box::new(|| spawn_local(store)));
}

fn is_expected() -> bool {
    app().archive_has_failed.peek().is_none_or(|has_failed| !*has_failed)
}

/// The promise of a snapshot, unless this browser has been failing to store them.
pub fn promise(words: &'static str) -> &'static str {
    if is_expected() { words } else { "This browser would not store a snapshot, so count only on an exported file." }
}

/// Does something that removes or replaces part of a campaign, but only once a copy of it is safe: in a snapshot, or
/// failing that in a file.
pub fn once_copied(id: &str, occasion: Occasion, go_ahead: impl FnOnce() + 'static) {
    if with_vault(id, Vault::is_newer) {
        return refuse("A newer Ironspike saved that campaign, so it is left untouched. Update the app first.");
    }
    if IS_WAITING.replace(true) {
        return;
    }
    let (id, open, go_ahead) = (id.to_string(), vault().id().to_string(), Box::new(go_ahead) as Box<dyn FnOnce()>);
    spawn_local(browser::while_busy(async move {
        let (was_promised, is_copied) = (is_expected(), copy(&id, occasion).await.is_ok());
        IS_WAITING.set(false);
        if !is_copied {
            app().archive_has_failed.set(true);
        }
        if !is_copied && !is_exported(&id) {
            let reason = "This browser would not store a snapshot, so nothing has been changed. Export the campaign, then try again.";
            confirm("No copy could be kept", reason, "Export it", tap(move || export(&id)));
        } else if !is_copied && was_promised {
            refuse(
                "This browser would not store a snapshot, so nothing has been changed. Try again to go ahead with only your exported file.",
            );
        } else if vault().id() == open {
            go_ahead();
        }
    }));
}

/// Play goes on while a snapshot is stored, so it is taken again until it is of the campaign as it stands.
async fn copy(id: &str, occasion: Occasion) -> Result<(), Trouble> {
    loop {
        let bundle = bundle_of(id);
        take(id, &bundle, occasion).await?;
        if bundle == bundle_of(id) {
            return Ok(());
        }
    }
}

/// Unpacks a snapshot, and does something with it or says why not.
pub fn unpacking(snapshot: &Snapshot, use_it: impl Fn(Bundle) + 'static) -> Tap {
    let (snapshot, use_it) = (snapshot.clone(), Rc::new(use_it) as Setter<Bundle>);
    tap(move || {
        let (snapshot, use_it) = (snapshot.clone(), use_it.clone());
        spawn_local(browser::while_busy(async move {
            store().bundle(&snapshot).await.map_or_else(|fault| refuse(&fault), &*use_it);
        }));
    })
}

/// Makes the open campaign what a bundle holds.
pub fn restore(bundle: Bundle) {
    let id = vault().id().to_string();
    once_copied(&id, Occasion::Restore, || act(Import::Restore(bundle)));
}

pub fn list(pages: Pages) -> View {
    let (all, id) = (known(), vault().id().to_string());
    let own: Vec<&Snapshot> = all.iter().filter(|snapshot| snapshot.campaign == id).collect();
    let line = |snapshot: &&Snapshot| {
        let when = date(snapshot.at);
        let note = format!("{} · {}", snapshot.occasion, snapshot.summary);
        div!["row stacked"; what(&when, note.trim_end_matches([' ', '·'])), quiet("Restore", &when, unpacking(snapshot, restore))]
    };
    section(
        "Snapshots",
        views![
            hint("One is taken each day of play, and before an import, a restoring or an emptying."),
            each(own.iter().take(pages.shown()), line),
            pages.more(own.len()),
        ],
    )
}
