//! The rules of the game. They take their dice as an argument and know nothing of campaigns or screens.

mod alignment;
pub mod bestiary;
pub mod character;
pub mod combat;
pub mod downtime;
pub mod dungeon;
pub mod effects;
pub mod encounter;
pub mod equipment;
pub mod expedition;
pub mod magic;
mod options;
pub mod reference;
mod sum;
pub mod survey;
mod time;
pub mod treasure;

pub use alignment::Alignment;
pub use options::{Options, Preset, Ruling};
pub use sum::Sum;
pub use time::{GameTime, ROUNDS_A_TURN, TURNS_A_DAY};
