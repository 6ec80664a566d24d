//! A campaign: its records, the commands that change them, the events that those report, undo, and how it is stored.
//!
//! Each area has its own command and event types behind the one [`Command`] trait, so that the app loads only the
//! areas that a screen uses. A command loads, calls a rule and stores. It rolls no dice of its own.

mod advancement;
mod aftermath;
mod campaigns;
mod changes;
mod clock;
mod command;
mod content;
pub(crate) mod differences;
mod downtime;
mod encounters;
mod event;
mod exploring;
pub(crate) mod field_words;
mod fighting;
mod followers;
mod goods;
pub(crate) mod history;
mod ids;
mod journal;
mod magic;
mod migration;
mod party;
mod records;
mod renames;
mod revising;
mod sheet;
mod spoils;
mod stocking;
mod tracker;
mod tray;
mod vault;

pub use advancement::{Advance, CareerEvent};
pub use campaigns::{Listing, QUOTA, campaigns, space_used};
pub use changes::{Amend, Arrange, ChangeEvent, Configure};
pub use clock::News;
pub use command::{Attempt, Command, Outcome, Play, Refusal};
pub use content::{Content, OwnSpell, OwnWare};
pub use differences::Difference;
pub use downtime::{Downtime, DowntimeEvent, Rest};
pub use encounters::{Ended, Ending, Kept, Meet, MeetingEvent};
pub use event::{Audience, Event, Happening};
pub use exploring::{Explore, ExploringEvent};
pub use fighting::{Battle, FightEvent, Terms, Victory};
pub use followers::{Follow, FollowerEvent, Offer};
pub use goods::{Goods, GoodsEvent, MOST_BOUGHT};
pub use history::{MOST_UNDO_BYTES, MOST_UNDOS};
pub use ids::{CharacterId, EntryId, FigureId, ItemId, KeptId, KeyId, MonsterId, Person};
pub use journal::{Entry, Note};
pub use magic::{Casting, Magic, MagicEvent};
pub use party::{Create, Settings};
pub use records::{Campaign, Damaged, Record, Stored};
pub use revising::{Own, Revise};
pub use sheet::{Deed, On, SheetEvent, Try};
pub use spoils::{Award, Divide, Portion, SpoilsEvent};
pub use stocking::Stock;
pub use tracker::Tracker;
pub use tray::{Consult, DiceEvent, Throw, ThrowFor};
pub use vault::{PREFIX, Shelf, Trouble, VERSION, Vault};
