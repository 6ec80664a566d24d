//! The rules of the game. They take their dice as an argument and know nothing of campaigns or screens.

mod alignment;
pub mod bestiary;
pub mod character;
pub mod encounter;
pub mod equipment;
pub mod magic;
mod options;
pub mod reference;
pub mod treasure;

pub use alignment::Alignment;
pub use options::{Options, Preset, Ruling};
