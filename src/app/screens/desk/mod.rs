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

use std::rc::Rc;

use leptos::prelude::{ClassAttribute, ElementChild, IntoAny, OnAttribute, event_target, view};

use crate::app::browser::files;
use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::state::{app, refuse};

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

/// A button that picks a file and gives its text. No extension is asked for, because iOS would then offer no files.
fn file_field(label: &str, read: Setter<String>) -> View {
    let label = label.to_string();
    let picked = move |event: web_sys::Event| {
        let read = Rc::clone(&read);
        files::read(&event_target(&event), Box::new(move |text| text.map_or_else(|fault| refuse(&fault), &*read)));
    };
    view! { <label class="button file">{label}<input type="file" on:change=picked /></label> }.into_any()
}

/// A moment as this device writes dates.
fn date(seconds: u64) -> String {
    let moment = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    crate::app::browser::call(&moment, "toLocaleString", &[]).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
