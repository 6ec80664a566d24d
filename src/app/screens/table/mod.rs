//! The Table tab: the expedition from its first turn to the sharing of its spoils.

mod exploring;
mod fight;
mod journal;
mod orders;
mod spoils;

use ironspike::campaign::Tracker;

use crate::app::kit::*;
use crate::app::state::{app, campaign};

pub fn draw() -> View {
    let (choosing, shares, pages) = (State::new(orders::Choosing::default()), State::new(Vec::new()), Pages::new(25));
    live(move || {
        let tracker = campaign().get::<Tracker>("");
        match (app().route.get().step(1), tracker) {
            ("journal", _) => journal::journal(pages),
            (_, Some(tracker)) => fight::fight(&tracker, choosing),
            _ => exploring::exploring(shares),
        }
    })
}
