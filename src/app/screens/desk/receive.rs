//! What arrives by link or file: a preview, and then the choice to take it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use ironspike::archive::Occasion;
use ironspike::campaign::{Meet, Vault, campaigns};
use ironspike::exchange::{Arrival, Bundle, Contents, Import, Taken, Verdict};
use ironspike::words::several;

use super::backups::{bundle_of, with_vault};
use super::campaigns::{change_other, leave_for, new_id, renaming};
use super::choices::choices;
use super::snapshots;
use crate::app::browser::LocalShelf;
use crate::app::browser::device::{self, Safari};
use crate::app::kit::*;
use crate::app::route::{href, visit};
use crate::app::state::{act, app, attempt, campaign, draft, forget_draft, perform, redraw, refuse, say, vault};

pub fn from_link(packed: &str) -> View {
    let home_screen = (device::risk_of_erasure() == Some(Safari::Touch)).then(|| {
        hint(
            "If you play from the Home Screen app, paste this link there instead, under Rules, “Backup and campaigns”.",
        )
    });
    match Bundle::unpack(packed) {
        Ok(bundle) => views![
            header("Something has been shared with you", "Nothing changes until you accept it", nothing()),
            preview(bundle),
            home_screen
        ],
        Err(fault) => views![
            header("This link cannot be opened", "", link("Go to the party", "#/party")),
            div!["banner alarm"; fault]
        ],
    }
}

pub fn from_file(text: String) {
    show(Contents::of_file(&text));
}

/// A pasted link or backup.
pub fn from_text(text: String) {
    if text.starts_with('{') {
        from_file(text);
    } else if !text.is_empty() {
        show(Bundle::unpack(&text).map(Contents::Records));
    }
}

fn show(contents: Result<Contents, String>) {
    match contents {
        Ok(Contents::Records(bundle)) => app().panel.show(Rc::new(move || titled("Import", preview(bundle.clone())))),
        Ok(Contents::Campaigns(all)) => app().panel.show(Rc::new(move || titled("Import", preview_all(&all)))),
        Err(fault) => refuse(&fault),
    }
}

fn preview(bundle: Bundle) -> View {
    let mut contents = DefaultHasher::new();
    bundle.records.values().for_each(|record| record.text.hash(&mut contents));
    let name: Rc<str> = format!("import/{}", contents.finish()).into();
    let (taken, bundle) = (draft(&name, Taken::new()), Rc::new(bundle));
    live(move || {
        let arrivals = bundle.preview(&campaign());
        let differing: Vec<Arrival> =
            arrivals.iter().filter(|each| each.verdict == Verdict::Differs).cloned().collect();
        let (merged, whole, used, declined) = (bundle.clone(), bundle.clone(), name.clone(), name.clone());
        let accept = taken.with(move |taken| accept(merged.clone(), taken.clone(), used.clone()));
        let apart = (bundle.records.len() > 1 && !campaign().records().is_empty())
            .then(|| button("Open as a new campaign", tap(move || open_apart(&whole))));
        let decline = tap(move || {
            forget_draft(&declined);
            app().panel.close();
            visit("#/party");
        });
        views![
            (!differing.is_empty()).then(|| choices(differing, taken)),
            each([Verdict::New, Verdict::Unreadable, Verdict::Same], |verdict| group(verdict, &arrivals)),
            div!["actions more"; primary("Accept", accept), apart, button("No, thank you", decline)],
        ]
    })
}

fn group(verdict: Verdict, arrivals: &[Arrival]) -> View {
    let mut labels: Vec<&str> =
        arrivals.iter().filter(|each| each.verdict == verdict).map(|each| &*each.label).collect();
    if labels.is_empty() {
        return nothing();
    }
    let title = format!("{verdict} · {}", several(labels.len() as i64, "record"));
    labels.dedup();
    let rest = (labels.len() > 12).then(|| hint("And more."));
    section(&title, views![each(labels.iter().take(12), |label| leaf("P", "line", label)), rest])
}

fn accept(bundle: Rc<Bundle>, taken: Taken, draft: Rc<str>) {
    let replaces = !taken.is_empty();
    let merge = move || {
        let command = Import::Merge(Bundle::clone(&bundle), taken);
        let then = move |_: &_| {
            forget_draft(&draft);
            show_arrival(&bundle);
        };
        perform(Rc::new(command), attempt(), Some(Rc::new(then)));
    };
    if replaces {
        let id = vault().id().to_string();
        snapshots::once_copied(&id, Occasion::Import, merge);
    } else {
        snapshots::before_adding();
        merge();
    }
}

fn open_apart(bundle: &Bundle) {
    let name = unused_name(bundle);
    if leave_for(&new_id()) {
        act(Import::adding(bundle.clone()));
        name.into_iter().for_each(|name| act(renaming(name)));
        show_arrival(bundle);
    }
}

/// A name for an arriving campaign, if its own is taken.
fn unused_name(bundle: &Bundle) -> Option<String> {
    let (title, here) = (bundle.title(), campaigns(&LocalShelf));
    let is_taken = |name: &String| here.iter().any(|listing| listing.title == *name);
    (2..).map(|number| format!("{title} {number}")).find(|name| !is_taken(name)).filter(|_| is_taken(&title))
}

/// A file of several campaigns. Each becomes a campaign of its own, so nothing that is here changes.
fn preview_all(bundles: &[Bundle]) -> View {
    let here: Vec<Bundle> = campaigns(&LocalShelf).iter().map(|listing| bundle_of(&listing.id)).collect();
    let is_new = |bundle: &Bundle| !bundle.records.is_empty() && !here.iter().any(|own| own.plays_as(bundle));
    let line = |bundle: &Bundle| {
        row(&bundle.title(), &bundle.summary(), if is_new(bundle) { "New" } else { "Already here" }.view())
    };
    let new: Vec<Bundle> = bundles.iter().filter(|bundle| is_new(bundle)).cloned().collect();
    views![
        hint("Each new one is added as a campaign of its own. Those on this device are not changed."),
        each(bundles.iter().take(100), line),
        div!["actions more"; primary("Accept", tap(move || add_all(&new))), button("No, thank you", tap(|| app().panel.close()))],
    ]
}

fn add_all(bundles: &[Bundle]) {
    app().panel.close();
    let mut added = 0;
    for bundle in bundles {
        let (id, name) = (new_id(), unused_name(bundle));
        let stored = change_other(&id, &Import::adding(bundle.clone()));
        if let Err(fault) = stored.and_then(|()| name.map_or(Ok(()), |name| change_other(&id, &renaming(name)))) {
            let _ = with_vault(&id, Vault::delete);
            refuse(&format!("{} and any after it could not be added. {fault}", bundle.title()));
            break;
        }
        added += 1;
    }
    say(&format!("Added {}.", several(added, "campaign")));
    redraw();
}

/// Goes to the page of whatever came.
fn show_arrival(bundle: &Bundle) {
    app().panel.close();
    let only = bundle.records.keys().next_back().filter(|_| {
        bundle.records.keys().all(|key| key.starts_with("monster") || key.starts_with("table"))
            || bundle.records.len() == 1
    });
    visit(&match only.and_then(|key| key.split_once(':')) {
        Some(("character", id)) => href("party", id),
        Some(("monster", id)) => href("monsters", id),
        Some(("table", _)) => "#/rules/tables".into(),
        Some(("spell", _)) => "#/rules/spells".into(),
        Some(("ware", _)) => "#/shop".into(),
        Some(("key", id)) => href("encounter", id),
        Some(("settings", _)) => "#/rules/settings".into(),
        Some(("kept", id)) => {
            act(Meet::Recall(id.into()));
            "#/encounter".into()
        }
        _ => "#/party".into(),
    });
}
