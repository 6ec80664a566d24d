//! House rules: a preset, and each ruling alone.

use ironspike::Named;
use ironspike::campaign::Configure;
use ironspike::rules::reference::{Subject, explain};
use ironspike::rules::{Preset, Ruling};

use super::{filtered, page_header};
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::state::{open, options, run, setting};

pub fn settings(query: &str) -> View {
    let (subject, share) =
        (State::new(Subject::ALL[0]), button("Share", open(Panel::Share("House rules".into(), Shared::Rules))));
    views![
        page_header("House rules", "Changing one never alters what is written on a sheet", share),
        live(preset),
        filtered("Search the rulings", query, 0, move |search, _| {
            let options = options();
            let line = |&ruling: &Ruling| {
                let on = options.has(ruling);
                let set = setting(move |on| Configure::Ruling { ruling, on });
                toggle(
                    &format!("{ruling}{}", if options.own_rulings().any(|own| own == ruling) { " *" } else { "" }),
                    explain(ruling).1,
                    on,
                    set,
                )
            };
            let listed =
                Ruling::ALL.iter().filter(|&&ruling| !search.is_empty() || explain(ruling).0 == *subject.get());
            let found = search.among(listed, |ruling| ruling.searchable());
            let groups = segments(
                Subject::NAMES,
                subject.get().index(),
                subject.part(|subject, index: usize| *subject = Subject::ALL[index]),
            );
            views![search.is_empty().then_some(groups), each(found, line)]
        }),
    ]
}

fn preset() -> View {
    let options = options();
    let set = setting(|index: usize| Configure::Preset(Preset::ALL[index]));
    let summary = match options.preset() {
        Preset::Greyhawk => {
            "The booklets with their first supplement: class hit dice, weapon damage, strength, thieves and paladins."
        }
        Preset::Booklets => "The three booklets alone: six-sided dice for everything, and three classes.",
        Preset::Letter => "The booklets read exactly as written, however odd the result.",
    };
    let changes = options.own_rulings().count();
    let changed = if changes > 0 {
        format!(
            " {} your own, marked *, and kept whatever the preset.",
            ironspike::words::counted(changes as i64, "ruling is", "rulings are")
        )
    } else {
        String::new()
    };
    let prices = setting(|percent: i64| Configure::Prices { percent: percent as u16 });
    views![
        div!["fields"; segments(Preset::NAMES, options.preset().index(), set), number_field("Prices, % of the book's", options.prices.into(), (1, 10_000), prices)],
        div!["actions"; hint(&format!("{summary}{changed}")), Button::new("Drop your own rulings", run(Configure::DropOwnRulings)).disabled(changes == 0)],
    ]
}
