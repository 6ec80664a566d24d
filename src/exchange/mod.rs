//! Things as they leave and enter a campaign: files, links, pasted text and other programs' formats.
//!
//! Nothing is guessed silently: whatever is defaulted, converted or not understood is named in a remark.

mod attacks;
mod blocks;
mod bundle;
mod figures;
mod file_name;
mod foundry;
mod heading;
mod import;
mod kinds;
mod labels;
mod ledgers;
mod link;
mod markdown;
mod monsters;
mod movement;
mod page;
mod pasted;
mod phrases;
mod rows;
mod sheet;
mod specials;
mod stat_line;
mod table_text;
mod tables;
mod wording;

pub use bundle::{Bundle, Contents, MOST_BYTES};
pub use file_name::file_name;
pub use foundry::{foundry_character, foundry_monster};
pub use import::{Arrival, Import, Taken, Verdict};
pub use kinds::damaged;
pub use ledgers::{characters_rows, hoard_rows};
pub use link::{LINK_ROUTE, MOST_LINK, qr_code};
pub use markdown::{character_text, encounter_text, hoard_text, journal_text, key_text};
pub use monsters::{ReadMonster, read_monsters};
pub use pasted::{MOST_MONSTERS, MOST_NAME, MOST_ROWS, MOST_TABLES, MOST_TEXT, Pasted};
pub use sheet::to_csv;
pub use stat_line::{monsters_csv, stat_line};
pub use table_text::{table_csv, table_text};
pub use tables::{ReadTable, read_tables};
