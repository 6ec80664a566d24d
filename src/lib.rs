//! The rules of the original 1974 game and Greyhawk, as a library.

pub mod campaign;
pub mod dice;
pub mod exchange;
mod named;
pub mod rules;
pub mod words;

pub use named::Named;
