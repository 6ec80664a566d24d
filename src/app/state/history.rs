//! Keeping the undo history in the archive, so that it outlives a reload.

use std::cell::Cell;
use std::rc::Rc;

use ironspike::archive::{Steps, StoredSteps};
use ironspike::campaign::Trouble;

use super::{app, fresh_seed, vault};
use crate::app::browser::{self, IndexedDb};
use crate::app::kit::*;

#[derive(Default)]
struct Keeper {
    /// What is stored, and which opening of a campaign it belongs to.
    stored: Cell<Option<(u32, StoredSteps)>>,
    is_behind: Cell<bool>,
    is_busy: Cell<bool>,
}

/// An empty region that follows the campaign. The page is marked `data-archived` while no step waits to be stored.
pub fn keep_history() -> View {
    let keeper = Rc::new(Keeper::default());
    live(move || {
        drop(vault());
        keeper.is_behind.set(true);
        if !keeper.is_busy.replace(true) {
            leptos::task::spawn_local(catch_up(keeper.clone()));
        }
        nothing()
    })
}

async fn catch_up(keeper: Rc<Keeper>) {
    browser::mark_page("data-archived", "no");
    while keeper.is_behind.replace(false) {
        if store(&keeper).await.is_err() {
            app().archive_has_failed.set(true);
        }
    }
    keeper.is_busy.set(false);
    browser::mark_page("data-archived", "yes");
}

async fn store(keeper: &Keeper) -> Result<(), Trouble> {
    let (app, opening) = (app(), app().opening.get());
    let mut stored = match keeper.stored.take() {
        Some((known, stored)) if known == opening => stored,
        _ => {
            let id = app.vault.borrow().id().to_string();
            let mut stored = StoredSteps::read(&IndexedDb, &id, fresh_seed() as u32).await?;
            if app.opening.get() != opening {
                return Ok(());
            }
            stored.join(&mut app.vault.borrow_mut().campaign);
            app.history_arrives.set(());
            stored
        }
    };
    // A reload goes back to the last good save, so the stored history must not run ahead of that.
    let steps = Some(app.vault.borrow()).filter(|vault| !vault.has_unsaved()).map(|vault| Steps::of(&vault.campaign));
    let result = match steps {
        Some(steps) => stored.store(&IndexedDb, steps).await,
        None => Ok(()),
    };
    keeper.stored.set(Some((opening, stored)));
    result
}
