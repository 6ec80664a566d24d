//! The rules of the original 1974 game and Greyhawk, as a library.

pub mod campaign;
pub mod dice;
pub mod exchange;
mod named;
mod order;
pub mod rules;
pub mod words;

pub use named::Named;
pub use order::order_by;
