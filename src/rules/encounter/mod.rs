//! Encounters.

mod entry;
pub mod tables;

pub use entry::{Entry, Terrain};
