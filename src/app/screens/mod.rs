//! A folder for each tab. Each has a `draw`, which is the only way into its lazily loaded part.

pub mod desk;
mod effects_form;
pub mod encounter;
mod file_field;
pub mod keys;
pub mod map;
pub mod monsters;
pub mod odds;
pub mod party;
mod pictures;
pub mod rules;
pub mod shop;
pub mod special_foes;
pub mod table;

mod editing;
mod forecaster;
mod keypad;
mod picker;
mod stat_block;
pub mod world;
