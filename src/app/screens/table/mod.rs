//! The Play tab: the expedition from its first turn to the sharing of its spoils.

mod delving;
mod exploring;
mod fight;
mod journal;
mod spoils;

use ironspike::campaign::Tracker;

use crate::app::browser::printing::before_printing;
use crate::app::kit::*;
use crate::app::state::{app, campaign, draft};

pub fn draw() -> View {
    let shares = draft("shares", Default::default());
    // On a map it is the level's id.
    let doing = || match app().route.get().step(1) {
        "journal" => "writing".into(),
        _ if campaign().get::<Tracker>("").is_some() => "fighting".into(),
        _ => campaign().visit().map_or("exploring".into(), |visit| visit.place.level),
    };
    keyed(doing, move |doing| match doing {
        "writing" => {
            let pages = Pages::new(25);
            before_printing(Box::new(move || pages.show_all()));
            live(move || journal::journal(pages))
        }
        "fighting" => fight::fight(),
        "exploring" => exploring::exploring(shares),
        level => delving::delving(level, shares),
    })
}
