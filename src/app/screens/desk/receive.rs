//! What arrives by link or file: a preview, and then the choice to take it.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::Kept;
use ironspike::exchange::{Bundle, Import, Verdict};
use ironspike::words::several;

use super::campaigns;
use crate::app::browser::{self, device};
use crate::app::kit::*;
use crate::app::route::{href, visit};
use crate::app::state::{act, app, attempt, campaign, perform, vault};

pub fn from_link(packed: &str) -> View {
    let home_screen = device::risks_erasure().then(|| {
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

pub fn show(bundle: Bundle) {
    app().panel.show(Rc::new(move || titled("Import", preview(bundle.clone()))));
}

fn preview(bundle: Bundle) -> View {
    let (replace, bundle) = (State::new(false), Rc::new(bundle));
    live(move || {
        let arrivals = bundle.preview(&campaign());
        let of = |verdict: Verdict| arrivals.iter().filter(move |arrival| arrival.verdict == verdict);
        let group = |&verdict: &Verdict| {
            let (count, mut labels): (_, Vec<&str>) =
                (of(verdict).count(), of(verdict).map(|arrival| &*arrival.label).collect());
            labels.dedup();
            let rest = (labels.len() > 12).then(|| hint("And more."));
            (count > 0)
                .then(|| {
                    section(
                        &format!("{verdict} · {}", several(count as i64, "record")),
                        views![each(labels.iter().take(12), |label| leaf("P", "line", label)), rest],
                    )
                })
                .view()
        };
        let (merged, whole) = (bundle.clone(), bundle.clone());
        let accept = replace.with(move |&replace| {
            vault().snapshot(browser::now() / 1000, "Before an import");
            let bundle = merged.clone();
            perform(
                Rc::new(Import::Merge(Bundle::clone(&merged), replace)),
                attempt(),
                Some(Rc::new(move |_| show_arrival(&bundle))),
            );
        });
        let apart = tap(move || {
            if campaigns::leave_for(&campaigns::new_id()) {
                act(Import::Merge(Bundle::clone(&whole), true));
                show_arrival(&whole);
            }
        });
        let apart = (bundle.records.len() > 1 && !campaign().records().is_empty())
            .then(|| button("Open as a new campaign", apart));
        views![
            each(Verdict::ALL, group),
            bundle.records.contains_key("settings:").then(|| rulings(&bundle)),
            of(Verdict::Clashes).next().map(|_| toggle(
                "Replace mine where they differ",
                "",
                *replace.get(),
                replace.setter()
            )),
            div!["actions more"; primary("Accept", accept), apart, button("No, thank you", tap(|| {
                app().panel.close();
                visit("#/party");
            }))],
        ]
    })
}

/// How the arriving house rules differ from those in force.
fn rulings(bundle: &Bundle) -> View {
    let theirs = bundle.records["settings:"].read::<ironspike::campaign::Settings>().unwrap_or_default().options;
    let ours = campaign().options();
    let differing = ironspike::rules::Ruling::ALL.iter().filter(|&&ruling| theirs.has(ruling) != ours.has(ruling));
    views![
        each(differing, |&ruling| slim_row(ruling.name(), if theirs.has(ruling) { "on" } else { "off" })),
        (theirs.prices != ours.prices).then(|| slim_row("Prices", &format!("{}%", theirs.prices))),
    ]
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
            let kept = campaign().get::<Kept>(id);
            kept.into_iter().for_each(|kept| act(ironspike::campaign::Meet::Bring(kept.encounter.clone().into())));
            "#/encounter".into()
        }
        _ => "#/party".into(),
    });
}
