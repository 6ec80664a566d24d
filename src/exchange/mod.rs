//! Things as they leave and enter a campaign: files, links, pasted text and other programs' formats.

mod bundle;
mod import;
mod link;
mod snapshots;

pub use bundle::{Bundle, MOST_BYTES};
pub use import::{Arrival, Import, Verdict, damaged};
pub use link::{LINK_ROUTE, MOST_LINK, qr_code};
pub use snapshots::{QUOTA, Snapshot};
