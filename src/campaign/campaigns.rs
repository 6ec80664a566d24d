//! The campaigns in a store: listing, measuring and deleting them.

use super::vault::DELETED;
use super::{PREFIX, Record, Settings, Shelf, Trouble, VERSION, Vault};
use crate::order_by;

/// The characters of storage to plan for: what Safari gives a site, and half of what Chromium does.
pub const QUOTA: usize = 2_500_000;

/// A campaign in a store.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// What its keys begin with.
    pub id: String,
    /// What it is called.
    pub title: String,
}

/// Every campaign in a store, oldest first.
pub fn campaigns(shelf: &dyn Shelf) -> Vec<Listing> {
    let listing = |key: &String| {
        let id = &key[PREFIX.len() + 1..];
        if id.contains([':', '/']) || shelf.get(key)?.contains(DELETED) {
            return None;
        }
        let stored = shelf.get(&format!("{key}:settings:"));
        let settings = stored.and_then(|stored| Record::unwrapped(stored).1.read::<Settings>());
        Some(Listing { id: id.into(), title: settings.unwrap_or_default().title().into() })
    };
    let mut listings: Vec<Listing> = shelf.keys(&format!("{PREFIX}:")).iter().filter_map(listing).collect();
    // Ids after the first are the time of their making.
    order_by(&mut listings, |listing| listing.id.trim_start_matches('c').parse().unwrap_or(0));
    listings
}

/// The characters of storage that the app uses, for all its campaigns.
pub fn space_used(shelf: &dyn Shelf) -> usize {
    let size = |key: &String| key.len() + shelf.get(key).map_or(0, |value| value.encode_utf16().count());
    shelf.keys(PREFIX).iter().map(size).sum()
}

impl Vault {
    /// Removes the campaign from the store. Its header stays, marked, so that a tab which still has it open does
    /// not take the store for wiped and fill it again.
    pub fn delete(&self) -> Result<(), Trouble> {
        if self.is_newer() {
            return Err(Trouble::Newer);
        }
        for prefix in [":", "/writing", "/draft/"] {
            self.shelf.keys(&format!("{}{prefix}", self.root)).iter().for_each(|key| self.shelf.remove(key));
        }
        self.shelf.set(&self.root, &format!("{{\"app\":\"{PREFIX}\",\"version\":{VERSION},\"{DELETED}\":true}}"))
    }

    /// Lets a deleted campaign be written again, in order to bring it back.
    pub fn undelete(&self) {
        if self.is_deleted() {
            self.shelf.remove(&self.root);
        }
    }
}
