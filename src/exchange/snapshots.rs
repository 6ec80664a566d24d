//! Rolling snapshots of a campaign, kept beside it for as long as there is room.

use super::{Bundle, damaged};
use crate::campaign::{PREFIX, Vault};
use crate::order_by;

/// The characters of storage to plan for: what Safari gives a site, and half of what Chromium does.
pub const QUOTA: usize = 2_500_000;
/// How many snapshots a campaign keeps.
const KEPT: usize = 5;
const DAY: u64 = 24 * 60 * 60;

/// A stored copy of the campaign as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// When it was taken, in seconds since 1970.
    pub at: u64,
    /// Why.
    pub reason: String,
    packed: String,
}

impl Snapshot {
    /// What it holds.
    pub fn bundle(&self) -> Result<Bundle, String> {
        Bundle::unpack(&self.packed).map_err(|_| "That snapshot is damaged.".into())
    }
}

impl Vault {
    /// This campaign's snapshots, newest first.
    pub fn snapshots(&self) -> Vec<Snapshot> {
        let prefix = self.snapshot_prefix();
        let read = |key: String| {
            let stored = self.shelf.get(&key)?;
            let (reason, packed) = stored.split_once('\n')?;
            Some(Snapshot { at: key[prefix.len()..].parse().ok()?, reason: reason.into(), packed: packed.into() })
        };
        let mut snapshots: Vec<Snapshot> = self.shelf.keys(&prefix).into_iter().filter_map(read).collect();
        order_by(&mut snapshots, |snapshot| (snapshot.at as i64).saturating_neg());
        snapshots
    }

    /// Takes a snapshot, dropping the oldest. A damaged campaign takes none, so that the last good one stays.
    pub fn snapshot(&self, now: u64, reason: &str) {
        let records = self.campaign.records();
        if self.trouble.is_some()
            || self.is_newer()
            || records.is_empty()
            || records.iter().any(|(key, record)| damaged(key, record))
        {
            return;
        }
        let (packed, older) = (Bundle::of(&self.campaign).pack(), self.snapshots());
        let now = older.first().map_or(now, |newest| now.max(newest.at + 1));
        let key = |at: u64| format!("{}{at}", self.snapshot_prefix());
        if older.first().is_none_or(|newest| newest.packed != packed)
            && self.shelf.set(&key(now), &format!("{reason}\n{packed}")).is_ok()
        {
            older.iter().skip(KEPT - 1).for_each(|old| self.shelf.remove(&key(old.at)));
        }
    }

    /// Takes the day's snapshot, if it is due.
    pub fn snapshot_daily(&self, now: u64) {
        if self.snapshots().first().is_none_or(|newest| now.saturating_sub(newest.at) >= DAY) {
            self.snapshot(now, "Daily");
        }
    }

    /// The characters of storage that the app uses, for all its campaigns.
    pub fn space_used(&self) -> usize {
        let size = |key: &String| key.len() + self.shelf.get(key).map_or(0, |value| value.encode_utf16().count());
        self.shelf.keys(PREFIX).iter().map(size).sum()
    }
}
