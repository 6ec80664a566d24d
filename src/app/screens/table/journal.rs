//! The journal.

use std::rc::Rc;

use ironspike::campaign::{Entry, Note, Stored};
use ironspike::narration;

use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::state::{act, campaign, open, run};

/// The newest entries. Only these are read, however long the journal is.
fn entries(most: usize, strike: bool) -> View {
    let campaign = campaign();
    let newest = campaign.of_kind(Entry::KIND).rev().filter_map(|(id, record)| Some((id, record.read::<Entry>()?)));
    let entry = |(id, entry): (&str, Rc<Entry>)| {
        let text = node(
            "SPAN",
            "what",
            vec![
                span(if entry.note { "notes written" } else { "notes" }, &narration::entry(&entry)),
                leaf("SMALL", "", &entry.time.to_string()),
            ],
        );
        div!["row stacked"; text, strike.then(|| quiet("Strike", "this entry", run(Note::Strike(id.into()))))]
    };
    each(newest.take(most), entry)
}

fn pen(more: View) -> View {
    let write = |text: String| {
        if !text.is_empty() {
            act(Note::Write { text });
        }
    };
    // The field is entered, and so the note written, by any tap that leaves it.
    div!["fields"; notes_field("A note for the journal", "", Rc::new(write)), button("Add the note", tap(|| ())), more]
}

pub fn latest() -> View {
    section("Journal", views![entries(4, false), pen(link("The whole journal", "#/table/journal"))])
}

pub fn journal(pages: Pages) -> View {
    let count = campaign().of_kind(Entry::KIND).count();
    let actions = views![
        link("Back to the table", "#/table"),
        button("Copy", open(Panel::Share("Journal".into(), Shared::Journal)))
    ];
    let subtitle = if count == 0 {
        "It writes itself as the party explores, fights and shares.".into()
    } else {
        ironspike::words::several(count as i64, "entry")
    };
    views![header("Journal", &subtitle, actions), pen(nothing()), entries(pages.shown(), true), pages.more(count)]
}
