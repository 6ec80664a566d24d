//! The terms of the fight, its rarer steps, and who else joins it.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Battle, Terms, Tracker};
use ironspike::rules::bestiary::{Filter, Monster};
use ironspike::rules::combat::Side;
use ironspike::rules::encounter::MOST_MET;
use ironspike::words::{capital, lower};

use super::{players_roll, several_at_once};
use crate::app::browser::set_preference;
use crate::app::kit::*;
use crate::app::screens::monsters;
use crate::app::state::{campaign, draft, open_view, redraw, setting, submit, submit_draft};

pub fn terms() -> View {
    let Some(tracker) = campaign().get::<Tracker>("") else { return nothing() };
    let state = &tracker.fight.state;
    let own_dice = Rc::new(|on: bool| {
        set_preference("own-dice", if on { "" } else { "off" });
        redraw();
    });
    let step = |label: &str, command: Battle| button(label, tap(move || submit(command.clone())));
    let morale = |&side: &Side| step(&format!("Check the morale of {}", lower(side.name())), Battle::Morale(side));
    let deciding = views![
        step("The party acts", Battle::Side { side: Side::Party, troop: None, targets: Vec::new() }),
        step("Finish the round", Battle::FinishRound),
        step("Play out the whole fight", Battle::PlayOut),
    ];
    let others = views![
        button("Several at once", open_view(several_at_once)),
        button("More join the fight", open_view(reinforcements)),
        step("Attacked from behind", Battle::FaceAbout(Side::Party)),
        each(Side::ALL, morale),
        step("Next round", Battle::NextRound),
        step("End the fight", Battle::End),
        link("Journal", "#/table/journal"),
    ];
    let players = "A keypad asks for their rolls, and the main button moves only the foes and followers.";
    let subduing = "Blows at a dragon count toward subduing it. Declare it before the melee.";
    let inches = setting(|inches: i64| Terms::Distance { inches: inches as u8 });
    let abreast = setting(|abreast: i64| Terms::Front { abreast: abreast as u16 });
    titled(
        &tracker.title,
        views![
            div!["actions"; others],
            section("Let the app decide for everyone", div!["actions"; deciding]),
            toggle("Players roll their own dice", players, players_roll(), own_dice),
            toggle("Strike to subdue", subduing, state.subduing, setting(|on| Terms::Subduing { on })),
            toggle(
                "Daylight",
                "Orcs, goblins and kobolds fight at −1.",
                state.daylight,
                setting(|on| Terms::Daylight { on })
            ),
            div!["fields";
                stepper("Inches apart", state.distance.into(), (0, 99), inches),
                stepper("Most abreast", state.front.into(), (0, 999), abreast),
            ],
            hint("Three fit abreast in a ten-foot passage. With 0, everyone can reach everyone."),
        ],
    )
}

/// Picking monsters from the bestiary, to start a fight or to join one.
pub fn reinforcements() -> View {
    let (query, terms) = (State::new(String::new()), draft("reinforcements", (1, Side::Foes)));
    let line = move |monster: &&Monster| {
        let id = monster.id.clone();
        let add = terms.with(move |&(number, side)| {
            submit_draft("reinforcements", Battle::Add { monster: id[..].into(), number: number as u32, side })
        });
        Button::around(views![what(&monster.name, ""), span("end hint", &monsters::summary(monster))], add)
            .class("row as-primary")
            .view()
    };
    titled("Add to the fight", views![
        live(move || {
            let (number, side) = *terms.get();
            div!["fields"; stepper("How many", number, (1, MOST_MET.into()), terms.part(|terms, number| terms.0 = number)), choice("On the side of", side, terms.part(|terms, side| terms.1 = side))]
        }),
        search_field("Which monster?", "", query.setter()),
        live(move || monsters::with_found(&query.get(), &Filter::default(), |found| each(found.iter().take(8), line))),
        campaign().encounter().map(|encounter| div!["actions more"; button(&capital(&format!("Bring in {}", lower(&encounter.title))), tap(|| submit(Battle::Start)))]),
    ])
}
