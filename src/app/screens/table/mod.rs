//! The Table tab: the expedition from its first turn to the sharing of its spoils.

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
    let doing = || match app().route.get().step(1) {
        "journal" => "writing",
        _ if campaign().get::<Tracker>("").is_some() => "fighting",
        _ => "exploring",
    };
    keyed(
        move || doing().into(),
        move |doing| match doing {
            "writing" => {
                let pages = Pages::new(25);
                before_printing(Box::new(move || pages.show_all()));
                live(move || journal::journal(pages))
            }
            "fighting" => fight::fight(),
            _ => exploring::exploring(shares),
        },
    )
}
