//! Monsters and tables as people paste them or keep them in a spreadsheet, read and written.

mod attacks;
mod blocks;
mod figures;
mod heading;
mod labels;
mod monsters;
mod movement;
mod pasted;
mod rows;
mod sheet;
mod specials;
mod stat_line;
mod table_text;
mod tables;
mod wording;

pub use monsters::{ReadMonster, read_monsters};
pub use pasted::{MOST_MONSTERS, MOST_NAME, MOST_ROWS, MOST_TABLES, MOST_TEXT, Pasted};
pub use sheet::to_csv;
pub use stat_line::{monsters_csv, stat_line};
pub use table_text::{table_csv, table_text};
pub use tables::{ReadTable, read_tables};
