//! Exporting campaigns as files, and knowing which of them a file now holds.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::campaign::{Vault, campaigns};
use ironspike::exchange::{Bundle, file_name};
use ironspike::words::{listed, several};

use crate::app::browser::{self, LocalShelf, files, preference, set_preference};
use crate::app::kit::*;
use crate::app::state::{redraw, refuse, say, vault};

thread_local! {
    /// Each campaign as this page last exported it, by id.
    static EXPORTED: RefCell<BTreeMap<String, Bundle>> = const { RefCell::new(BTreeMap::new()) };
}

/// Looks at a campaign, which for the open one includes whatever is not yet saved.
pub fn with_vault<T>(id: &str, look: impl FnOnce(&Vault) -> T) -> T {
    if vault().id() == id { look(&vault()) } else { look(&Vault::open(Rc::new(LocalShelf), id)) }
}

pub fn bundle_of(id: &str) -> Bundle {
    with_vault(id, |vault| Bundle::of(&vault.campaign))
}

/// Whether a campaign has been exported, and has not changed since.
pub fn is_exported(id: &str) -> bool {
    EXPORTED.with_borrow(|exported| exported.get(id) == Some(&bundle_of(id)))
}

/// Notes that the user now has this copy of a campaign.
pub fn note_exported(id: &str, bundle: Bundle) {
    set_preference(&format!("backup/{id}"), &(browser::now() / 1000).to_string());
    EXPORTED.with_borrow_mut(|exported| exported.insert(id.into(), bundle));
    redraw();
}

pub fn export(id: &str) {
    let (id, bundle) = (id.to_string(), bundle_of(id));
    let (name, text) = (file_name(&bundle.title(), "json"), bundle.to_file());
    let done = move || {
        note_exported(&id, bundle);
        say("The campaign is exported.");
    };
    files::offer(&name, &text, Box::new(done), refuse);
}

pub fn export_open() {
    let id = vault().id().to_string();
    export(&id);
}

pub fn export_all() {
    let mut ids: Vec<String> = campaigns(&LocalShelf).into_iter().map(|listing| listing.id).collect();
    let open = vault().id().to_string();
    if !ids.contains(&open) {
        ids.push(open);
    }
    let newer = ids.iter().filter(|id| with_vault(id, Vault::is_newer));
    let newer: Vec<String> = newer.map(|id| bundle_of(id).title()).collect();
    if !newer.is_empty() {
        return refuse(&format!("A newer Ironspike saved {}. Update the app, then export.", listed(&newer)));
    }
    let bundles: Vec<Bundle> = ids.iter().map(|id| bundle_of(id)).collect();
    let text = Bundle::all_to_file(&bundles);
    let done = move || {
        say(&format!("Exported {}.", several(ids.len() as i64, "campaign")));
        ids.iter().zip(bundles).for_each(|(id, bundle)| note_exported(id, bundle));
    };
    files::offer(&file_name("All campaigns", "json"), &text, Box::new(done), refuse);
}

/// The age of the last backup, and the one tap that makes another.
pub fn backup() -> View {
    let then = preference(&format!("backup/{}", vault().id())).parse::<u64>().ok();
    let age = match then.map(|then| (browser::now() / 1000).saturating_sub(then) / 86_400) {
        None => "Never backed up from this device".into(),
        Some(0) => "Last backed up today".into(),
        Some(days) => format!("Last backed up {} ago", several(days as i64, "day")),
    };
    let note = what(&age, "A file is the only copy that outlives this browser.");
    div!["row stacked"; note, primary("Export the campaign", tap(export_open))]
}
