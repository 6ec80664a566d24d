//! Text for the referee to read: what each setting does, short rules summaries, and where the figures came from.

mod charts;
mod searching;
mod settings;
mod sources;
mod topics;

pub use charts::{Chart, charts};
pub use settings::{Subject, explain};
pub use sources::{CREDITS, DEPARTURES, OWN_DEFAULTS, UNCONFIRMED};
pub use topics::{TOPICS, Topic};
