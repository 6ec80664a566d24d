//! A campaign: its records, the commands that change them, undo, and how it is stored.
//!
//! Each area has its own command type behind the one [`Command`] trait, so that the app loads only the
//! areas that a screen uses.

mod advancement;
mod aftermath;
mod command;
mod content;
mod downtime;
mod encounters;
mod exploring;
mod fighting;
mod followers;
mod goods;
mod journal;
mod magic;
mod party;
mod records;
mod sheet;
mod spoils;
mod tray;
mod vault;

pub use advancement::Advance;
pub use command::{Attempt, Command, Edit, Outcome, Play, Refusal};
pub use content::{Content, OwnSpell, OwnWare};
pub use downtime::{Downtime, Rest};
pub use encounters::{Kept, Meet};
pub use exploring::Explore;
pub use fighting::{Battle, Tracker};
pub use followers::Follow;
pub use goods::Goods;
pub use journal::{Entry, Note};
pub use magic::Magic;
pub use party::{Create, Settings};
pub use records::{Campaign, Damaged, MOST_UNDOS, Record, Stored};
pub use sheet::{Deed, On, Try};
pub use spoils::{Award, Divide};
pub use tray::{Consult, Throw, ThrowFor};
pub use vault::{PREFIX, Shelf, Trouble, VERSION, Vault};
