//! Keeping a campaign in a key-value store that may be full, blocked, or shared with another tab.
//!
//! A campaign has a header under `ironspike:ID` and each record under `ironspike:ID:KIND:RECORD`.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::records::same;
use super::{Attempt, Campaign, Command, Outcome, Record, Refusal};

/// The start of every key that the app owns.
pub const PREFIX: &str = "ironspike";
/// The version of the save format.
pub const VERSION: u64 = 2;
/// The field of a header whose campaign has been deleted.
pub(super) const DELETED: &str = "deleted";

/// A key-value store, such as a browser's localStorage.
pub trait Shelf {
    /// The value under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value. On failure the old value must remain.
    fn set(&self, key: &str, value: &str) -> Result<(), Trouble>;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key that starts with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Why a campaign is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The store has no room.
    Full,
    /// The store cannot be used at all.
    Blocked,
    /// A newer version of the app wrote what is there, so it is left alone.
    Newer,
    /// The campaign has been deleted, and nothing is written under its id until it is brought back.
    Deleted,
}

/// A campaign, and the store that it is kept in.
pub struct Vault {
    /// The campaign. It is whole even when the store is behind.
    pub campaign: Campaign,
    /// Why the store is behind, if it is.
    pub trouble: Option<Trouble>,
    /// The store.
    pub shelf: Rc<dyn Shelf>,
    /// The key of the campaign's header, with which its other keys begin.
    pub root: String,
    /// Each record as this tab last saw it in the store, with its revision.
    seen: HashMap<String, (u64, Rc<Record>)>,
    unsaved: HashSet<String>,
    /// The keys of `seen` that this tab wrote, and so the only saved ones that it can lose.
    written: HashSet<String>,
}

impl Record {
    /// The record as it is stored and exported.
    pub fn wrapped(&self, revision: u64) -> String {
        format!("{{\"rev\":{revision},\"at\":{},\"format\":{},\"data\":{}}}", self.at, self.format, self.text)
    }

    /// Reads [`Record::wrapped`] by its fixed shape, which spares parsing every record at start-up.
    /// Anything else becomes a damaged record with every byte kept.
    pub(super) fn unwrapped(stored: String) -> (u64, Rc<Self>) {
        let parts = || {
            let (revision, rest) = stored.strip_prefix("{\"rev\":")?.split_once(",\"at\":")?;
            let (at, data) = rest.split_once(",\"data\":")?;
            let (at, format) = at.split_once(",\"format\":").unwrap_or((at, "1"));
            let record = Self::in_format(format.parse().ok()?, data.strip_suffix('}')?.into(), at.parse().ok()?);
            Some((revision.parse().ok()?, record))
        };
        parts().unwrap_or_else(|| (0, Self::new(stored.clone(), 0)))
    }
}

impl Vault {
    /// Opens the campaign with this id. One that does not exist is empty, and is stored at its first change.
    pub fn open(shelf: Rc<dyn Shelf>, id: &str) -> Self {
        let root = format!("{PREFIX}:{id}");
        let mut vault = Self {
            campaign: Campaign::default(),
            trouble: None,
            shelf,
            root,
            seen: HashMap::new(),
            unsaved: HashSet::new(),
            written: HashSet::new(),
        };
        vault.trouble = vault.is_newer().then_some(Trouble::Newer);
        vault.recover();
        vault.follow_all();
        vault
    }

    /// Takes back a write of several records that some tab never finished, and says whether there was one.
    fn recover(&self) -> bool {
        let interrupted = self.shelf.get(&self.undo_key()).filter(|_| !self.is_newer());
        interrupted.inspect(|old| self.restore(&serde_json::from_str::<Vec<_>>(old).unwrap_or_default())).is_some()
    }

    fn has_header(&self) -> bool {
        self.shelf.get(&self.root).is_some()
    }

    /// Whether what this tab saw in the store has gone from it, or cannot be reached.
    fn is_wiped(&self) -> bool {
        !self.seen.is_empty() && !self.has_header()
    }

    /// Whether a newer version of the app has saved it.
    pub fn is_newer(&self) -> bool {
        self.stored_version().is_some_and(|version| version > VERSION)
    }

    fn stored_version(&self) -> Option<u64> {
        self.shelf.get(&self.root)?.split_once("\"version\":")?.1.split([',', '}']).next()?.trim().parse().ok()
    }

    /// Whether it has been deleted, by this tab or another.
    pub fn is_deleted(&self) -> bool {
        self.shelf.get(&self.root).is_some_and(|header| header.contains(DELETED))
    }

    /// Where the old values of a write of several records wait until it is complete.
    fn undo_key(&self) -> String {
        format!("{}/writing", self.root)
    }

    fn stored_key(&self, key: &str) -> String {
        format!("{}:{key}", self.root)
    }

    /// Applies a command and saves. If another tab has just changed the same records, it is applied to theirs.
    pub fn apply(&mut self, command: &dyn Command, attempt: &Attempt) -> Result<Outcome, Refusal> {
        let mut lost = self.recover() && self.follow_all();
        let mut outcome = self.campaign.apply(command, attempt)?;
        if outcome.changed && self.is_behind() {
            self.campaign.undo()?;
            self.campaign.history.undone.pop();
            self.campaign.touched.clear();
            lost |= self.follow_all();
            outcome = self.campaign.apply(command, attempt)?;
        }
        outcome.overridden = lost;
        self.save();
        Ok(outcome)
    }

    /// Undoes or redoes, and saves.
    pub fn rewind(&mut self, undoing: bool) -> Result<String, Refusal> {
        self.recover();
        if let Some(step) = self.campaign.history.next(undoing).last().cloned() {
            step.changes.iter().for_each(|change| _ = self.follow(&self.stored_key(&change.key), None));
        }
        let result = self.campaign.rewind(undoing);
        self.save();
        result
    }

    fn is_behind(&self) -> bool {
        self.campaign.touched.iter().any(|key| {
            let stored = self.shelf.get(&self.stored_key(key)).map(Record::unwrapped);
            !same(stored.as_ref().map(|stored| &stored.1), self.seen.get(key).map(|seen| &seen.1))
                && (stored.is_some() || self.has_header())
        })
    }

    /// Takes in whatever is now stored under a key that another tab wrote `written` to.
    /// Returns true if that overrode a change of this tab's, which the user must then be told.
    pub fn follow(&mut self, stored_key: &str, written: Option<String>) -> bool {
        let Some(key) = stored_key.strip_prefix(&self.root).and_then(|key| key.strip_prefix(':')) else { return false };
        let stored = self.shelf.get(stored_key).map(Record::unwrapped);
        let seen = self.seen.get(key);
        if stored.is_none() && self.is_wiped() {
            return false;
        }
        if same(stored.as_ref().map(|stored| &stored.1), seen.map(|seen| &seen.1)) {
            self.seen.extend(stored.map(|stored| (key.into(), stored)));
            return false;
        }
        // A write made in turn has a higher revision. One made at the same moment as ours does not.
        let written =
            written.map(Record::unwrapped).map(|written| written.0).or(stored.as_ref().map(|stored| stored.0));
        let at_once = seen.zip(written).is_some_and(|(seen, written)| written <= seen.0 && written > 0);
        let lost = self.unsaved.remove(key) | (self.written.remove(key) && at_once);
        self.campaign.set(key, stored.as_ref().map(|stored| stored.1.clone()));
        match stored {
            Some(stored) => self.seen.insert(key.into(), stored),
            None => self.seen.remove(key),
        };
        lost
    }

    /// Takes in everything that is stored. If the store has been wiped, it is filled again from memory instead.
    pub fn follow_all(&mut self) -> bool {
        if self.is_wiped() {
            self.save();
            return false;
        }
        let mut keys: HashSet<String> = self.seen.keys().map(|key| self.stored_key(key)).collect();
        keys.extend(self.shelf.keys(&self.stored_key("")));
        keys.iter().fold(false, |lost, key| self.follow(key, None) | lost)
    }

    /// Writes whatever is unsaved, all of it or none.
    pub fn save(&mut self) {
        self.unsaved.extend(self.campaign.touched.drain(..));
        if self.unsaved.is_empty() && !self.is_wiped() {
            let lasts =
                |trouble: &Trouble| *trouble == Trouble::Newer || *trouble == Trouble::Blocked && !self.has_header();
            self.trouble = self.trouble.filter(lasts);
            return;
        }
        let mut result = if self.is_newer() { Err(Trouble::Newer) } else { self.write(true) };
        if result == Err(Trouble::Full) {
            // The guard against a crash needs room of its own. Saving without it is better than not saving.
            result = self.write(false);
        }
        self.trouble = result.err();
    }

    fn write(&mut self, guarded: bool) -> Result<(), Trouble> {
        if self.is_deleted() {
            return Err(Trouble::Deleted);
        }
        let is_absent = !self.has_header();
        // The header goes first, so that a tab of an older app is stopped before there is anything that it could misread.
        if is_absent || self.stored_version() != Some(VERSION) {
            self.shelf.set(&self.root, &format!("{{\"app\":\"{PREFIX}\",\"version\":{VERSION}}}"))?;
        }
        if is_absent {
            // The campaign is new, or was wiped or brought back, so everything has to be written.
            self.seen.clear();
            self.unsaved.extend(self.campaign.records.keys().cloned());
        }
        // Removals go first, to make room.
        let (removed, kept): (Vec<&String>, Vec<&String>) =
            self.unsaved.iter().partition(|key| !self.campaign.records.contains_key(*key));
        let keys: Vec<&String> = removed.into_iter().chain(kept).collect();
        let old: Vec<(String, Option<String>)> = keys
            .iter()
            .map(|key| self.stored_key(key))
            .map(|key| (self.shelf.get(&key), key))
            .map(|(old, key)| (key, old))
            .collect();
        if guarded && old.len() > 1 {
            self.shelf.set(&self.undo_key(), &serde_json::to_string(&old).unwrap_or_default())?;
        }
        let revision = |key: &str| self.seen.get(key).map_or(0, |seen| seen.0).wrapping_add(1);
        for (done, key) in keys.iter().enumerate() {
            let Some(record) = self.campaign.records.get(*key) else {
                self.shelf.remove(&old[done].0);
                continue;
            };
            self.shelf.set(&old[done].0, &record.wrapped(revision(key))).inspect_err(|_| self.restore(&old[..done]))?;
        }
        if old.len() > 1 {
            self.shelf.remove(&self.undo_key());
        }
        for key in std::mem::take(&mut self.unsaved) {
            let revision = self.seen.remove(&key).map_or(0, |seen| seen.0).wrapping_add(1);
            self.seen.extend(self.campaign.records.get(&key).map(|record| (key.clone(), (revision, record.clone()))));
            self.written.insert(key);
        }
        self.trouble = None;
        Ok(())
    }

    /// Puts old values back, last first, so that each fits as it did before. If one will not go back, the
    /// guard stays for a later try.
    fn restore(&self, old: &[(String, Option<String>)]) {
        let mut whole = true;
        for (key, value) in old.iter().rev().filter(|(key, _)| key.starts_with(&self.stored_key(""))) {
            match value {
                Some(value) => whole &= self.shelf.set(key, value).is_ok(),
                None => self.shelf.remove(key),
            }
        }
        if whole {
            self.shelf.remove(&self.undo_key());
        }
    }

    /// The campaign's id on this device.
    pub fn id(&self) -> &str {
        &self.root[PREFIX.len() + 1..]
    }

    /// Whether memory holds changes that the store does not.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }
}
