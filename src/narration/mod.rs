//! Events, in a referee's words. Nothing else makes a sentence about what has happened, and nothing reads one.

pub mod combat;
