//! What leaves for good: Markdown, spreadsheets' rows and other programs' formats.

mod file_name;
mod foundry;
mod ledgers;
mod markdown;
mod page;
mod phrases;

pub use file_name::file_name;
pub use foundry::{foundry_character, foundry_monster};
pub use ledgers::{characters_rows, hoard_rows};
pub use markdown::{character_text, dungeon_text, encounter_text, hoard_text, journal_text, key_text};
