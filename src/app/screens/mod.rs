//! A folder for each tab. Each has a `draw`, which is the only way into its lazily loaded part.

pub mod desk;
pub mod encounter;
pub mod keys;
pub mod monsters;
pub mod odds;
pub mod party;
pub mod rules;
pub mod shop;
pub mod table;

mod editing;
mod forecaster;
mod keypad;
mod picker;
mod stat_block;
