//! The rules of the original 1974 game and Greyhawk, as a library.

pub mod dice;
mod named;
pub mod rules;
pub mod words;

pub use named::Named;
