//! The printed encounter tables.

pub mod advanced;
pub mod booklets;
pub mod castles;
pub mod greyhawk;
pub mod tricks;
pub mod wilderness;
