//! What has happened, with the last roll shown large, and the odds from here.

use ironspike::campaign::Tracker;
use ironspike::narration::{self, combat::Headline};
use ironspike::rules::combat::{Cue, Who};
use ironspike::words::lower;
use leptos::prelude::{IntoView, component};

use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::screens::pictures::picture;
use crate::app::screens::{odds, stat_block};
use crate::app::state::campaign;

const LINES_SHOWN: usize = 10;
const REMINDERS_SHOWN: usize = 8;

#[component]
pub fn Account() -> impl IntoView {
    let tracker = || campaign().get::<Tracker>("");
    let goes_on = move || tracker().is_some_and(|tracker| !tracker.fight.state.is_over());
    div!["account";
        live(move || tracker().map(|tracker| views![happened(&tracker), reminders(&tracker)]).view()),
        live(move || goes_on().then(|| section("From here", odds::forecast(&Asked::Fight))).view()),
    ]
}

fn happened(tracker: &Tracker) -> View {
    let mut lines = narration::lines(&tracker.events[tracker.events.len().saturating_sub(LINES_SHOWN)..]);
    lines.reverse();
    let lines = lines.iter().chain(tracker.old_lines.iter().rev()).take(LINES_SHOWN);
    let latest = narration::combat::headline(&tracker.events).map(|Headline { die, sentence, detail }| {
        let sign = die.map_or_else(|| picture("deed-spell"), |die| span("d20", &die.to_string()));
        div!["latest"; sign, div![""; strong(&sentence), hint(&detail)]]
    });
    section("What has happened", views![latest, each(lines, |line| leaf("P", "line", line))])
}

fn reminders(tracker: &Tracker) -> View {
    let reminder = |&Cue { troop, place }: &Cue| {
        let Who::Monsters(monster) = &tracker.fight.troops.get(usize::from(troop))?.who else { return None };
        let reminder = monster.reminders.get(usize::from(place))?;
        Some(stat_block::reminder(monster, reminder, &format!("{}: {}", monster.name, lower(&reminder.name))))
    };
    let reminders: Vec<View> = tracker.reminders.iter().rev().filter_map(reminder).take(REMINDERS_SHOWN).collect();
    (!reminders.is_empty()).then(|| section("For the referee to judge", reminders.view())).view()
}
