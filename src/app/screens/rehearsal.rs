//! Running the app's code once before it is needed. A browser compiles each function at its first call, which
//! would otherwise double the time of the first tap on each screen.

use std::rc::Rc;

use ironspike::campaign::{Battle, Create, Explore, Meet};
use ironspike::dice::Seeded;
use ironspike::narration::Narrated;
use ironspike::rules::bestiary::Filter;
use ironspike::rules::character::Wanted;
use ironspike::rules::combat::Side;
use ironspike::rules::encounter::Source;
use leptos::prelude::{Owner, Render};

use super::{encounter, monsters, table};
use crate::app::browser;
use crate::app::kit::*;
use crate::app::parts::{self, Detail, Panel, Screen};
use crate::app::state::{attempt, campaign, preview};

/// Each is short, and taps are answered between them.
const STEPS: [fn() -> View; 14] = [
    || tried(&Create::Quick(Wanted::default())),
    || tried(&Meet::Roll(bandits())),
    || tried(&Battle::Add { monster: "orc".into(), number: 2, side: Side::Foes }),
    || tried(&Explore::Next { resting: false }),
    // The card asks for a forecast, which also starts the worker.
    || {
        let met = campaign().request(bandits()).roll(&campaign().world(), &mut Seeded::new(0));
        met.map_or(nothing(), |met| encounter::card(Rc::new(met)))
    },
    encounter::draw,
    table::draw,
    || monsters::with_found("orc", &Filter::default(), |_| nothing()),
    || monsters::page(State::new("troll".into())),
    || parts::view(&Panel::Screen(Screen::Shop)),
    || parts::view(&Panel::Screen(Screen::Rules)),
    || parts::view(&Panel::Dice),
    || about_someone(Detail::Edit),
    || about_someone(Detail::Followers),
];

fn tried(command: &dyn Narrated) -> View {
    preview(command, &attempt()).map_or(nothing(), |outcome| command.narrate(&outcome.events).view())
}

fn about_someone(detail: Detail) -> View {
    let id = campaign().present().first().map(|character| character.id.clone());
    id.map(|id| parts::view(&Panel::Sheet(id, detail))).view()
}

fn bandits() -> Source {
    Source::Monster("bandit".into(), Some(40), Some(true))
}

/// Draws each step off the page, from this one on, and changes nothing.
pub fn rehearse(step: usize) {
    let Some(draw) = STEPS.get(step) else { return browser::mark_page("data-rehearsed", "") };
    let owner = Owner::new();
    let drawn = owner.with(|| div![""; draw()].build());
    browser::later(
        80,
        Box::new(move || {
            drop((drawn, owner));
            rehearse(step + 1);
        }),
    );
}
