//! What guards a campaign without being asked: the check for damage, daily snapshots, and the iPad's warning.

use ironspike::campaign::{Damaged, Stored};
use ironspike::exchange::{Bundle, Import, damaged};
use ironspike::words::several;

use super::{campaigns, date};
use crate::app::browser::{self, device, files, preference, set_preference};
use crate::app::kit::*;
use crate::app::state::{campaign, redraw, run, vault};

pub const INSTALLING: &str = "Safari erases a site's storage after seven days' use without a visit, which is less than a fortnightly game. \
    Tap Share, then Add to Home Screen, and play from there. The Home Screen app starts empty, so export here first and import there.";

/// How many records are read between two chances for a tap.
const SLICE: usize = 40;

pub fn banners() -> View {
    let checked = State::new(String::new());
    let checking = std::cell::RefCell::new(String::new());
    let faulty = State::new(Vec::new());
    let asked = std::cell::Cell::new(false);
    live(move || {
        // Some browsers put the question to the user, so it waits until there is something to keep.
        if !campaign().records().is_empty() && !asked.replace(true) {
            leptos::task::spawn_local(async { _ = device::persist().await });
        }
        let id = vault().id().to_string();
        if checking.replace(id.clone()) != id {
            check(id.clone(), String::new(), Vec::new(), checked, faulty);
        }
        let still: Vec<String> = faulty
            .get()
            .iter()
            .filter(|key: &&String| campaign().records().get(*key).is_some_and(|record| damaged(key, record)))
            .cloned()
            .collect();
        views![(*checked.get() == id && !still.is_empty()).then(|| damage(&still)), installing()]
    })
}

/// Reads every record, a slice at a time, which also spares later taps the reading. Then takes the day's snapshot.
fn check(id: String, after: String, mut found: Vec<String>, checked: State<String>, faulty: State<Vec<String>>) {
    browser::later(
        0,
        Box::new(move || {
            if vault().id() != id {
                return;
            }
            let (deadline, mut last) = (browser::now() + 8, None);
            for (index, (key, record)) in campaign().records().range(after..).enumerate() {
                if index % SLICE == SLICE - 1 && browser::now() > deadline {
                    last = Some(key.clone());
                    break;
                }
                found.extend(damaged(key, record).then(|| key.clone()));
            }
            if let Some(last) = last {
                return check(id, last, found, checked, faulty);
            }
            faulty.set(found);
            checked.set(id);
            vault().snapshot_daily(browser::now() / 1000);
            browser::mark_page("data-checked", "");
        }),
    );
}

/// Downloads the text of every record that cannot be read, whether it has been set aside yet or not.
pub fn download_damage() {
    let mut bundle = Bundle::of(&campaign());
    bundle.records.retain(|key, record| key.starts_with(Damaged::KIND) || damaged(key, record));
    files::offer("ironspike-damaged.json", &bundle.to_file(), Box::new(|| ()));
}

fn damage(keys: &[String]) -> View {
    let mends = |bundle: &Bundle| keys.iter().any(|key| bundle.records.contains_key(key));
    let snapshot =
        vault().snapshots().into_iter().find_map(|snapshot| Some((snapshot.bundle().ok().filter(mends)?, snapshot.at)));
    let kinds: Vec<&str> = keys.iter().take(5).filter_map(|key| key.split(':').next()).collect();
    let text = format!(
        "{} could not be read ({}). The rest has opened, and the damaged text is kept as it was.",
        several(keys.len() as i64, "record"),
        kinds.join(", ")
    );
    div!["banner alarm";
        div![""; strong("Damage. "), text],
        snapshot.map(|(bundle, at)| button(&format!("Mend from the snapshot of {}", date(at)), run(Import::Mend(bundle)))),
        button("Download the damaged text", tap(download_damage)),
        button("Set it aside", run(Import::Mend(Bundle::default()))),
    ]
}

/// The warning comes before there is anything to lose, and again each week that it is put off.
fn installing() -> View {
    let now = browser::now() / 1000;
    let put_off = preference("install").parse().is_ok_and(|then: u64| now < then + 6 * 86_400);
    let later = tap(move || {
        set_preference("install", &now.to_string());
        redraw();
    });
    let export = (!campaign().records().is_empty()).then(|| button("Export to carry it over", tap(campaigns::export)));
    (device::risks_erasure() && !put_off).then(|| div!["banner"; div![""; strong("Install before you play. "), INSTALLING], export, button("Later", later)]).view()
}
