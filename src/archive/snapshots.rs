//! Copies of a whole campaign as it was, thinned by age and by kind.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Archive, Write, next_keys};
use crate::Named;
use crate::campaign::{PREFIX, Shelf, Trouble};
use crate::exchange::{Bundle, damaged};
use crate::named::named;
use crate::order_by;

/// How far apart, in seconds, two moments must be to fall on different days of play.
const NEXT_DAY: u64 = 16 * 60 * 60;
/// Of daily snapshots, every so-manyth is kept for so many days of play.
const DAILY_KEPT: [(u32, u32); 4] = [(1, 7), (4, 32), (16, 128), (64, 512)];
/// How many are kept of each other kind.
const OTHERS_KEPT: usize = 5;

named! {
    /// Why a snapshot was taken. One kind never pushes out another.
    Occasion {
        Daily = "daily", "Daily";
        Import = "import", "Before an import";
        Restore = "restore", "Before a snapshot was restored";
        Empty = "empty", "Before it was emptied";
        Delete = "delete", "Before it was deleted";
    }
}

/// What is known of a snapshot without unpacking it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The id of its campaign.
    pub campaign: String,
    /// What the campaign was called. A snapshot from localStorage does not say.
    pub title: String,
    /// When it was taken, in seconds since 1970, by a clock that may have been wrong.
    pub at: u64,
    /// Why.
    pub occasion: Occasion,
    /// What it holds, in a few words.
    pub summary: String,
    /// How many of its kind the campaign had then had.
    count: u32,
    /// Whether every record in it can be read.
    whole: bool,
    #[serde(skip)]
    key: String,
}

impl Snapshot {
    /// Whether a moment belongs to the same day of play, whichever way the clock has moved.
    pub fn is_same_day(then: u64, now: u64) -> bool {
        then.abs_diff(now) < NEXT_DAY
    }

    fn contents_key(&self) -> String {
        format!("packed-{}", self.key)
    }

    fn storing(&self, packed: String) -> [Write; 2] {
        [(self.key.clone(), serde_json::to_string(self).ok()), (self.contents_key(), Some(packed))]
    }

    fn removing(&self) -> [Write; 2] {
        [(self.key.clone(), None), (self.contents_key(), None)]
    }
}

/// Every campaign's snapshots.
pub struct Snapshots<A> {
    /// Where they are kept.
    pub archive: A,
    /// The campaigns' own store, where the first release kept them.
    pub shelf: Rc<dyn Shelf>,
}

impl<A: Archive> Snapshots<A> {
    /// Each campaign's, newest first. If the archive cannot be read, there are only those that have yet to move.
    pub async fn all(&self) -> Vec<Snapshot> {
        let mut all = self.archived("snapshot/").await.unwrap_or_default();
        all.extend(self.unmoved().into_iter().rev().map(|(snapshot, _)| snapshot));
        all
    }

    async fn archived(&self, prefix: &str) -> Result<Vec<Snapshot>, Trouble> {
        let read = |(key, text): (String, String)| Some(Snapshot { key, ..serde_json::from_str(&text).ok()? });
        Ok(self.archive.entries(prefix).await?.into_iter().rev().filter_map(read).collect())
    }

    /// What a snapshot holds.
    pub async fn bundle(&self, snapshot: &Snapshot) -> Result<Bundle, String> {
        let packed = self.packed(snapshot).await.ok_or("That snapshot is no longer there.")?;
        Bundle::unpack(&packed).map_err(|_| "That snapshot is damaged.".into())
    }

    async fn packed(&self, snapshot: &Snapshot) -> Option<String> {
        let archived = self.archive.entries(&snapshot.contents_key()).await.unwrap_or_default().pop();
        let unmoved = || self.unmoved().into_iter().find(|(unmoved, _)| unmoved.key == snapshot.key);
        archived.map(|(_, packed)| packed).or_else(|| Some(unmoved()?.1))
    }

    /// Stores a copy of a campaign, unless the last of its kind is the same, and thins the older ones.
    pub async fn take(
        &self,
        campaign: &str,
        bundle: &Bundle,
        occasion: Occasion,
        now: u64,
        tag: u32,
    ) -> Result<(), Trouble> {
        let (prefix, packed) = (format!("snapshot/{campaign}/"), bundle.pack());
        let mut all = self.archived(&prefix).await?;
        let last = all.iter().find(|snapshot| snapshot.occasion == occasion);
        // A deleted campaign comes back from its newest snapshot, so an older twin will not do for that.
        if let Some(last) = last.filter(|&last| occasion != Occasion::Delete || Some(last) == all.first())
            && self.packed(last).await.as_ref() == Some(&packed)
        {
            return Ok(());
        }
        let snapshot = Snapshot {
            campaign: campaign.into(),
            title: bundle.title(),
            at: now,
            occasion,
            summary: bundle.summary(),
            count: last.map_or(1, |last| last.count + 1),
            whole: !bundle.records.iter().any(|(key, record)| damaged(key, record)),
            key: next_keys(&prefix, all.first().map(|newest| &*newest.key), tag).next().unwrap_or_default(),
        };
        let mut writes = snapshot.storing(packed).to_vec();
        all.insert(0, snapshot);
        writes.extend(surplus(&all).flat_map(Snapshot::removing));
        self.archive.write(writes).await
    }

    /// Removes every snapshot of the campaign with this id.
    pub async fn erase(&self, campaign: &str) -> Result<(), Trouble> {
        let all = self.archived(&format!("snapshot/{campaign}/")).await?;
        self.archive.write(all.iter().flat_map(Snapshot::removing).collect()).await
    }

    /// Moves snapshots out of the campaigns' store. Each leaves it only once it is safely in the archive.
    pub async fn move_in(&self) -> Result<(), Trouble> {
        for (snapshot, packed) in self.unmoved() {
            self.archive.write(snapshot.storing(packed).to_vec()).await?;
            self.shelf.remove(&format!("{PREFIX}:{}/snapshot/{}", snapshot.campaign, snapshot.at));
        }
        Ok(())
    }

    /// The snapshots still in the campaigns' store, oldest first, each with what it holds.
    fn unmoved(&self) -> Vec<(Snapshot, String)> {
        let read = |key: &String| {
            // A record's key has a second colon, whatever else an import has put in it.
            let (campaign, at) =
                key[PREFIX.len() + 1..].split_once("/snapshot/").filter(|(id, _)| !id.contains(':'))?;
            let (at, stored) = (at.parse().ok()?, self.shelf.get(key)?);
            let (reason, packed) = stored.split_once('\n')?;
            let snapshot = Snapshot {
                campaign: campaign.into(),
                title: String::new(),
                at,
                occasion: Occasion::ALL.iter().copied().find(|each| each.name() == reason).unwrap_or(Occasion::Daily),
                summary: String::new(),
                count: 0,
                whole: true,
                key: format!("snapshot/{campaign}/{:010}-{at:020}", 0),
            };
            Some((snapshot, packed.to_string()))
        };
        let mut unmoved = self.shelf.keys(&format!("{PREFIX}:")).iter().filter_map(read).collect();
        order_by(&mut unmoved, |(snapshot, _): &(Snapshot, String)| snapshot.at as i64);
        unmoved
    }
}

/// Those of one campaign's snapshots, newest first, that are no longer worth keeping. Age is counted in days of play
/// and not by the clock, so neither a long break nor a wrong date costs any. The last undamaged one always stays.
fn surplus(all: &[Snapshot]) -> impl Iterator<Item = &Snapshot> {
    let last_whole = all.iter().position(|snapshot| snapshot.whole);
    let is_kept = move |place: usize, snapshot: &Snapshot| {
        let mut newer = all[..place].iter().filter(|other| other.occasion == snapshot.occasion);
        if snapshot.occasion != Occasion::Daily {
            return newer.count() < OTHERS_KEPT;
        }
        let age = newer.next().map_or(0, |newest| newest.count.saturating_sub(snapshot.count));
        DAILY_KEPT.iter().any(|&(every, days)| snapshot.count.is_multiple_of(every) && age < days)
    };
    let surplus =
        all.iter().enumerate().filter(move |&(place, each)| Some(place) != last_whole && !is_kept(place, each));
    surplus.map(|(_, snapshot)| snapshot)
}
