//! A campaign: its records, the commands that change them, undo, and how it is stored.
//!
//! Each area has its own command type behind the one [`Command`] trait, so that the app loads only the
//! areas that a screen uses.

mod advancement;
mod aftermath;
mod campaigns;
mod command;
mod content;
pub(crate) mod differences;
mod downtime;
mod encounters;
mod exploring;
pub(crate) mod field_words;
mod fighting;
mod followers;
mod goods;
pub(crate) mod history;
mod journal;
mod magic;
mod party;
mod records;
mod renames;
mod revising;
mod sheet;
mod spoils;
mod tray;
mod vault;

pub use advancement::Advance;
pub use campaigns::{Listing, QUOTA, campaigns, space_used};
pub use command::{Attempt, Command, Edit, Outcome, Play, Refusal};
pub use content::{Content, OwnSpell, OwnWare};
pub use differences::Difference;
pub use downtime::{Downtime, Rest};
pub use encounters::{Kept, Meet};
pub use exploring::Explore;
pub use fighting::{Battle, Tracker};
pub use followers::Follow;
pub use goods::Goods;
pub use history::{MOST_UNDO_BYTES, MOST_UNDOS};
pub use journal::{Entry, Note};
pub use magic::Magic;
pub use party::{Create, Settings};
pub use records::{Campaign, Damaged, Record, Stored};
pub use revising::{Own, Revise};
pub use sheet::{Deed, On, Try};
pub use spoils::{Award, Divide};
pub use tray::{Consult, Throw, ThrowFor};
pub use vault::{PREFIX, Shelf, Trouble, VERSION, Vault};
