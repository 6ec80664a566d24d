//! What guards a campaign without being asked: the check for damage, daily snapshots, and Safari's warning.

use std::cell::{Cell, RefCell};

use ironspike::campaign::{Damaged, Stored};
use ironspike::exchange::{Bundle, Import, damaged};
use ironspike::words::several;
use leptos::task::spawn_local;

use super::campaigns::leave_if_deleted;
use super::{backups, date, snapshots};
use crate::app::browser::device::{self, Safari};
use crate::app::browser::{self, files, preference, property, set_preference};
use crate::app::kit::*;
use crate::app::state::{app, campaign, redraw, refuse, run, vault};

/// How many milliseconds of reading come between two chances for a tap.
const SLICE: u64 = 8;

/// The records of a campaign that cannot be read, and the time and contents of the last snapshot that can mend any.
#[derive(Clone, Default)]
struct Damage {
    campaign: String,
    keys: Vec<String>,
    remedy: Option<(u64, Bundle)>,
}

pub fn banners() -> View {
    let (damage, checking) = (State::new(Damage::default()), RefCell::new(String::new()));
    let asked = Cell::new(false);
    browser::listen(
        "storage",
        Box::new(|event| notice_deletion(&property(&event, "key").as_string().unwrap_or_default())),
    );
    live(move || {
        // A tab that was asleep or closed has heard nothing of it.
        if vault().is_deleted() {
            spawn_local(async { leave_if_deleted() });
            return nothing();
        }
        // Some browsers put the question to the user, so it waits until there is something to keep.
        if !campaign().records().is_empty() && !asked.replace(true) {
            spawn_local(async { _ = device::persist().await });
        }
        let (id, found) = (vault().id().to_string(), damage.get());
        if checking.replace(id.clone()) != id {
            spawn_local(check(id.clone(), damage));
        } else if found.campaign == id && snapshots::is_daily_due() {
            browser::after_paint(Box::new(|| spawn_local(snapshots::take_daily())));
        }
        let is_still_damaged =
            |key: &&String| campaign().records().get(*key).is_some_and(|record| damaged(key, record));
        let keys: Vec<&String> = found.keys.iter().filter(is_still_damaged).collect();
        views![
            (found.campaign == id && !keys.is_empty()).then(|| damage_banner(&keys, &found)),
            archive_banner(),
            installing(),
        ]
    })
}

fn notice_deletion(key: &str) {
    if key == vault().root {
        leave_if_deleted();
    }
}

/// Reads every record, a slice at a time, which also spares later taps the reading. Then sees to the snapshots.
async fn check(id: String, damage: State<Damage>) {
    let (mut keys, mut deadline) = (Vec::new(), 0);
    let records = campaign().records().clone();
    for (key, record) in &records {
        if browser::now().abs_diff(deadline) > SLICE {
            browser::pause().await;
            deadline = browser::now();
        }
        keys.extend(damaged(key, record).then(|| key.clone()));
    }
    if snapshots::store().move_in().await.is_err() {
        app().archive_has_failed.set(true);
    }
    let remedy = if keys.is_empty() { None } else { remedy(&id, &keys).await };
    if vault().id() != id {
        return;
    }
    if snapshots::is_daily_due() {
        snapshots::take_daily().await;
    }
    damage.set(Damage { campaign: id, keys, remedy });
    browser::mark_page("data-checked", "");
}

async fn remedy(id: &str, keys: &[String]) -> Option<(u64, Bundle)> {
    let store = snapshots::store();
    for snapshot in store.all().await.iter().filter(|snapshot| snapshot.campaign == id) {
        let bundle = store.bundle(snapshot).await.unwrap_or_default();
        if keys.iter().any(|key| bundle.has_good_copy(key)) {
            return Some((snapshot.at, bundle));
        }
    }
    None
}

/// Downloads the text of every record that cannot be read, whether it has been set aside yet or not.
pub fn download_damage() {
    let mut bundle = Bundle::of(&campaign());
    bundle.records.retain(|key, record| key.starts_with(Damaged::KIND) || damaged(key, record));
    files::offer("ironspike-damaged.json", &bundle.to_file(), Box::new(|| ()), refuse);
}

fn damage_banner(keys: &[&String], damage: &Damage) -> View {
    let kinds: Vec<&str> = keys.iter().take(5).filter_map(|key| key.split(':').next()).collect();
    let text = format!(
        "{} could not be read ({}). The rest has opened, and the damaged text is kept as it was.",
        several(keys.len() as i64, "record"),
        kinds.join(", ")
    );
    let mend = damage
        .remedy
        .clone()
        .map(|(at, bundle)| button(&format!("Mend from the snapshot of {}", date(at)), run(Import::Mend(bundle))));
    div!["banner alarm";
        div![""; strong("Damage. "), text],
        mend,
        button("Download the damaged text", tap(download_damage)),
        button("Set it aside", run(Import::Mend(Bundle::default()))),
    ]
}

/// Said once, and not while the graver warning that nothing is saved is showing.
fn archive_banner() -> View {
    thread_local!(static IS_DISMISSED: Cell<bool> = const { Cell::new(false) });
    if !*app().archive_has_failed.get() || IS_DISMISSED.get() || vault().trouble.is_some() {
        return nothing();
    }
    let dismiss = tap(|| {
        IS_DISMISSED.set(true);
        redraw();
    });
    let text = "This browser would not store a snapshot or the undo history. The campaign itself is saved, but export it often.";
    div!["banner"; div![""; strong("No snapshots. "), text], button("Export it", tap(backups::export_open)), button("Dismiss", dismiss)]
}

pub fn installing_in(safari: Safari) -> String {
    let how = match safari {
        Safari::Touch => "Tap Share, then Add to Home Screen, and play from there. The Home Screen app",
        Safari::Mac => "Choose File, then Add to Dock (macOS 14 or later), and play from there. The app in the Dock",
    };
    format!(
        "Safari erases a site's storage after seven days' use without a visit, which is less than a fortnightly game. \
        {how} starts empty, so export here first and import there."
    )
}

/// The warning comes before there is anything to lose, and again each week that it is put off.
fn installing() -> View {
    let now = browser::now() / 1000;
    let put_off = preference("install").parse().is_ok_and(|then: u64| now.abs_diff(then) < 6 * 86_400);
    let Some(safari) = device::risk_of_erasure().filter(|_| !put_off) else { return nothing() };
    let later = tap(move || {
        set_preference("install", &now.to_string());
        redraw();
    });
    let export =
        (!campaign().records().is_empty()).then(|| button("Export to carry it over", tap(backups::export_open)));
    div!["banner"; div![""; strong("Install before you play. "), installing_in(safari)], export, button("Later", later)]
}
