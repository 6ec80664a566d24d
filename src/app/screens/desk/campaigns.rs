//! Backups, snapshots, space, and the campaigns on this device.

use std::rc::Rc;

use ironspike::campaign::{Damaged, Settings, Stored, Vault};
use ironspike::exchange::{Bundle, Import, QUOTA, Snapshot, file_name};
use ironspike::words::{several, thousands};

use super::{date, file_field, receive, safeguards};
use crate::app::browser::{self, LocalShelf, device, files, preference, set_preference};
use crate::app::kit::*;
use crate::app::parts::{Panel, Shared};
use crate::app::route::visit;
use crate::app::state::{act, attempt, campaign, edit, open, redraw, refuse, say, switch_campaign, trailing, vault};

const THEMES: [(&str, &str); 3] = [("As the device", ""), ("Light", "light"), ("Dark", "dark")];

fn backup_preference() -> String {
    format!("backup/{}", vault().id())
}

/// Whole days since this campaign was last exported from this device, if it ever was.
pub fn days_since_backup() -> Option<u64> {
    preference(&backup_preference()).parse().ok().map(|then: u64| (browser::now() / 1000).saturating_sub(then) / 86_400)
}

pub fn export() {
    let (name, text, key) = (
        file_name(campaign().the::<Settings>().title(), "json"),
        Bundle::of(&campaign()).to_file(),
        backup_preference(),
    );
    files::offer(
        &name,
        &text,
        Box::new(move || {
            set_preference(&key, &(browser::now() / 1000).to_string());
            say("The campaign is exported.");
            redraw();
        }),
    );
}

/// The age of the last backup, and the one tap that makes another.
pub fn backup() -> View {
    let age = match days_since_backup() {
        None => "Never backed up from this device".into(),
        Some(0) => "Last backed up today".into(),
        Some(days) => format!("Last backed up {} ago", several(days as i64, "day")),
    };
    div!["row stacked"; what(&age, "A file is the only copy that outlives this browser."), primary("Export the campaign", tap(export))]
}

pub fn campaigns() -> View {
    views![
        header("Backup and campaigns", "", link("Rules", "#/rules")),
        columns(
            views![
                live(this_campaign),
                device::risks_erasure().then(|| section("On an iPad or iPhone", para(safeguards::INSTALLING))),
                space(),
            ],
            trailing(|| views![others(), snapshots(), theme()]),
        ),
    ]
}

fn this_campaign() -> View {
    let settings = campaign().the::<Settings>();
    let rename = edit("", "The campaign is renamed.", |settings: &mut Settings, name| settings.name = name);
    let import = Rc::new(|text: String| Bundle::from_file(&text).map_or_else(|fault| refuse(&fault), receive::show));
    let pasted = Rc::new(|text: String| {
        let bundle = if text.starts_with('{') { Bundle::from_file(&text) } else { Bundle::unpack(&text) };
        bundle.map_or_else(|fault| refuse(&fault), receive::show);
    });
    let copy = button("Copy as text", open(Panel::Share(settings.title().into(), Shared::Campaign)));
    section(
        "This campaign",
        views![
            div!["fields"; text_field("Name", &settings.name, rename)],
            backup(),
            div!["actions more"; file_field("Import a file", import), copy],
            div!["fields"; notes_field("Or paste a link or a backup's text", "", pasted), button("Read it", tap(|| ()))],
        ],
    )
}

fn space() -> View {
    let kept = State::new(false);
    leptos::task::spawn_local(async move { kept.set(device::persist().await) });
    let promise = live(move || match *kept.get() {
        true => hint("This browser has promised to keep the app's storage."),
        false => hint("This browser has not promised to keep the app's storage, so export now and then."),
    });
    // Measuring reads the whole store, so the browser's answer has a region of its own.
    let meter = trailing(|| {
        let (used, quota) = (vault().space_used() as i64, QUOTA as i64);
        let figures = format!("{} of about {} characters used, snapshots included.", thousands(used), thousands(quota));
        views![bar(&[(level(quota - used, quota), used)], quota), hint(&figures)]
    });
    views![section("Space", views![meter, promise]), trailing(set_aside)]
}

fn theme() -> View {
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
    let note =
        format!("{} could not be read. The text is kept, and goes into every export.", several(count as i64, "record"));
    (count > 0)
        .then(|| {
            section(
                "Set aside",
                div!["row stacked"; span("what", &note), button("Download", tap(safeguards::download_damage))],
            )
        })
        .view()
}

/// Opens another campaign, unless this one has changes that would be lost by leaving it.
pub fn leave_for(id: &str) -> bool {
    if vault().has_unsaved() {
        refuse("This campaign has changes that are not saved. Export it, or make room, before opening another.");
        return false;
    }
    switch_campaign(id);
    true
}

fn go_to(id: &str) {
    if leave_for(id) {
        visit("#/party");
    }
}

/// An id for a new campaign.
pub fn new_id() -> String {
    format!("c{}", attempt().now)
}

fn others() -> View {
    let here = vault().id().to_string();
    let line = |(id, title): (String, String)| {
        let chosen = id.clone();
        (id != here).then(|| tap_row(&title, "", "Open", tap(move || go_to(&chosen)))).view()
    };
    let delete = tap(|| {
        vault().snapshot(browser::now() / 1000, "Before it was emptied");
        act(Import::Restore(Bundle::default()));
    });
    section(
        "Other campaigns",
        views![
            each(Vault::campaigns(&LocalShelf), line),
            div!["actions more"; button("New campaign", tap(|| go_to(&new_id()))), button("Empty this campaign", delete)],
            hint("To move a character, tap Share on their sheet. Emptying takes a snapshot first, and can be undone."),
        ],
    )
}

fn snapshots() -> View {
    let snapshots = vault().snapshots();
    let line = |snapshot: &Snapshot| {
        let (chosen, when) = (snapshot.clone(), date(snapshot.at));
        let restore = move |bundle| {
            vault().snapshot(browser::now() / 1000, "Before a snapshot was restored");
            act(Import::Restore(bundle));
        };
        row(
            &when,
            &snapshot.reason,
            quiet("Restore", &when, tap(move || chosen.bundle().map_or_else(|fault| refuse(&fault), restore))),
        )
    };
    section(
        "Snapshots",
        views![
            each(&snapshots, line),
            hint("One is taken each day of play and before each import. They give way first when space is short.")
        ],
    )
}
