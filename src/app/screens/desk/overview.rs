//! The screen for backups, space, snapshots and the theme.

use std::rc::Rc;

use ironspike::campaign::{Damaged, QUOTA, Settings, Stored, space_used};
use ironspike::words::{several, thousands};
use leptos::task::spawn_local;

use super::{backups, campaigns, file_field, receive, safeguards, snapshots};
use crate::app::browser::{self, device, preference, set_preference};
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::state::{act, campaign, open, redraw, vault};

const THEMES: [(&str, &str); 3] = [("As the device", ""), ("Light", "light"), ("Dark", "dark")];

pub fn overview() -> View {
    spawn_local(browser::while_busy(snapshots::refresh()));
    let pages = Pages::new(6);
    let erasure =
        device::risk_of_erasure().map(|safari| section("In Safari", para(&safeguards::installing_in(safari))));
    views![
        header("Backup and campaigns", "", link("Rules", "#/rules")),
        columns(
            views![live(this_campaign), erasure, space(), live(theme)],
            live(move || views![campaigns::list(), snapshots::list(pages)]),
        ),
    ]
}

fn this_campaign() -> View {
    let settings = campaign().the::<Settings>();
    let copy = button("Copy as text", open(Panel::Share(settings.title().into(), Shared::Campaign)));
    let empty = Button::new("Empty this campaign", tap(campaigns::ask_to_empty)).disabled(campaign().is_blank());
    let pasted = notes_field("Or paste a link or a backup's text", "", Rc::new(receive::from_text));
    section(
        "This campaign",
        views![
            div!["fields"; name_field("Name", settings.title(), Rc::new(|name| act(campaigns::renaming(name))))],
            backups::backup(),
            div!["actions more"; file_field("Import a file", Rc::new(receive::from_file)), copy, empty],
            div!["fields"; pasted, button("Read it", tap(|| ()))],
        ],
    )
}

fn space() -> View {
    let kept = State::new(false);
    spawn_local(async move { kept.set(device::persist().await) });
    let promise = live(move || match *kept.get() {
        true => hint("This browser has promised to keep the app's storage."),
        false => hint("This browser has not promised to keep the app's storage, so export now and then."),
    });
    // Measuring reads the whole store, so the browser's answer has a region of its own.
    let meter = live(|| {
        let (used, quota) = (space_used(&*vault().shelf) as i64, QUOTA as i64);
        let figures =
            format!("{} of about {} characters used. Snapshots take none.", thousands(used), thousands(quota));
        views![bar(&[(level(quota - used, quota), used)], quota), hint(&figures)]
    });
    views![section("Space", views![meter, promise]), live(set_aside)]
}

fn theme() -> View {
    // Read, so that the choice is drawn again with the rest.
    drop(vault());
    let chosen = THEMES.iter().position(|theme| theme.1 == preference("theme")).unwrap_or(0);
    let choose = Rc::new(|index: usize| {
        set_preference("theme", THEMES[index].1);
        browser::mark_page("data-theme", THEMES[index].1);
        redraw();
    });
    section("Theme", div!["actions"; segments(&THEMES.map(|theme| theme.0), chosen, choose)])
}

fn set_aside() -> View {
    let count = campaign().of_kind(Damaged::KIND).count();
    if count == 0 {
        return nothing();
    }
    let note =
        format!("{} could not be read. The text is kept, and goes into every export.", several(count as i64, "record"));
    section("Set aside", div!["row stacked"; span("what", &note), button("Download", tap(safeguards::download_damage))])
}
