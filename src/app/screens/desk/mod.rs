//! The referee's desk: backups, campaigns, sharing and pasting. It is the last part to load.

mod backups;
mod campaigns;
mod choices;
mod moving;
mod overview;
mod paste;
mod receive;
mod safeguards;
mod share;
mod snapshots;

use super::file_field::file_field;
use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::state::app;

pub fn draw(panel: &Panel) -> View {
    match panel {
        Panel::Share(title, shared) => share::share(title, shared),
        Panel::Safeguards => safeguards::banners(),
        Panel::Backup => live(backups::backup),
        _ => match app().route.get().step(0) {
            "paste" => paste::paste(),
            "campaign" => overview::overview(),
            _ => keyed(|| app().route.get().step(1).into(), receive::from_link),
        },
    }
}

/// A moment as this device writes dates.
fn date(seconds: u64) -> String {
    let moment = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    crate::app::browser::call(&moment, "toLocaleString", &[]).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
