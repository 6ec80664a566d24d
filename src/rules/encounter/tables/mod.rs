//! The printed encounter tables.

pub mod advanced;
pub mod booklets;
pub mod castles;
pub mod greyhawk;
pub mod tricks;
pub mod wilderness;

use super::Entry;
use crate::dice::{Printed, Table};

/// Every printed table of creatures.
pub fn all() -> impl Iterator<Item = &'static Table<Entry>> {
    printed().map(|table| &table.table)
}

fn printed() -> impl Iterator<Item = &'static Printed<Entry>> {
    [greyhawk::TABLES, booklets::TABLES, advanced::TABLES, wilderness::TABLES, castles::TABLES]
        .into_iter()
        .flatten()
        .copied()
}

/// The printed table of creatures with this name.
pub fn named(name: &str) -> Option<&'static Printed<Entry>> {
    printed().find(|table| table.name.eq_ignore_ascii_case(name.trim()))
}
