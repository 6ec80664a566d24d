//! What can bring a campaign back: its snapshots and its undo history.
//!
//! They have a store of their own, so that they never compete with the campaign for room.

mod snapshots;
mod steps;

pub use snapshots::{Occasion, Snapshot, Snapshots};
pub use steps::{Steps, StoredSteps};

use crate::campaign::Trouble;

/// A key, and its value or `None` to remove it.
pub type Write = (String, Option<String>);

/// A roomy key-value store that answers later, such as a browser's IndexedDB.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Archive {
    /// Every key that starts with `prefix`, in order.
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Trouble>;
    /// The same, each with its value.
    async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, Trouble>;
    /// Makes all of these writes, or none.
    async fn write(&self, writes: Vec<Write>) -> Result<(), Trouble>;
}

/// Keys that sort after all of `earlier`. The order is counted, because a device's clock can be wrong, and the tag
/// parts two tabs that count at the same moment.
fn next_keys(prefix: &str, earlier: Option<&str>, tag: u32) -> impl Iterator<Item = String> + use<> {
    let last = earlier.and_then(|key| key.strip_prefix(prefix)?.split('-').next()?.parse::<u64>().ok());
    let prefix = prefix.to_string();
    (last.unwrap_or(0) + 1..).map(move |place| format!("{prefix}{place:010}-{tag:010}"))
}
