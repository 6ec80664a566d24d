//! The fight: both sides, the round, and what has happened.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Battle, Terms, Tracker};
use ironspike::rules::bestiary::{Filter, Monster, Power};
use ironspike::rules::combat::{Cue, Figure, Profile, Side, State as Standing, Who};
use ironspike::rules::encounter::MOST_MET;
use ironspike::words::{capital, lower, several};
use ironspike::{narration, order_by};

use super::orders::{self, Choosing, Scene};
use crate::app::browser::{preference, set_preference};
use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::screens::odds;
use crate::app::screens::{monsters, stat_block};
use crate::app::state::{campaign, draft, open_view, options, redraw, run, setting, submit, submit_draft};

/// The most figures drawn for one troop, and troops for one side. The rest wait their turn in the ranks.
const FIGURES_SHOWN: usize = 12;
const TROOPS_SHOWN: usize = 24;
const LINES_SHOWN: usize = 14;

pub fn fight() -> View {
    let choosing = State::new(Choosing::default());
    let tracker = || campaign().get::<Tracker>("");
    let goes_on = move || tracker().is_some_and(|tracker| !tracker.fight.state.is_over());
    views![
        live(move || tracker().map(|tracker| round(&tracker, choosing)).view()),
        columns(
            live(move || tracker().map(|tracker| account(&tracker)).view()),
            views![
                live(move || tracker().map(|tracker| reminders(&tracker)).view()),
                live(move || goes_on().then(|| section("From here", odds::forecast(&Asked::Fight))).view()),
            ],
        ),
    ]
}

fn round(tracker: &Tracker, choosing: State<Choosing>) -> View {
    let mut fight = tracker.fight.clone();
    let profiles = campaign().muster(&mut fight);
    let scene = Rc::new(Scene { fight, profiles, choosing });
    let state = &scene.fight.state;
    let (stands, over) = (|side| state.stands(side), state.is_over());
    let order = match state.first {
        _ if over => {
            if stands(Side::Party) { "The party holds the field" } else { "Nobody in the party is standing" }.into()
        }
        Some(side) => format!("{side} {} first", if side == Side::Party { "acts" } else { "act" }),
        None => "Both sides at once".into(),
    };
    let apart = if state.distance > 0 { format!(" · {}″ apart", state.distance) } else { String::new() };
    let waiting = !over && state.figures.iter().any(|figure| figure.may_act(state.round));
    let step = |label, command, is_next| {
        Button::new(label, run(command)).class(if is_next { "button primary" } else { "button" })
    };
    let actions = views![
        button("Options", open_view(|| live(settings))),
        step("End the fight", Battle::End, over),
        step("Next round", Battle::NextRound, !over && !waiting),
        step("Finish the round", Battle::FinishRound, waiting),
    ];
    let (title, subtitle) = (format!("Round {}", state.round), format!("{} · {order}{apart}", tracker.title));
    views![
        header(&title, &subtitle, actions),
        // Choosing redraws only the figures and the orders, with no new muster.
        live(move || views![columns(side(&scene, Side::Party), side(&scene, Side::Foes)), orders::bar(&scene)]),
    ]
}

fn account(tracker: &Tracker) -> View {
    let mut lines = narration::lines(&tracker.events[tracker.events.len().saturating_sub(LINES_SHOWN)..]);
    lines.reverse();
    section(
        "What has happened",
        each(lines.iter().chain(tracker.old_lines.iter().rev()).take(LINES_SHOWN), |line| leaf("P", "line", line)),
    )
}

fn reminders(tracker: &Tracker) -> View {
    let reminder = |&Cue { troop, place }: &Cue| {
        let Who::Monsters(monster) = &tracker.fight.troops.get(usize::from(troop))?.who else { return None };
        let reminder = monster.reminders.get(usize::from(place))?;
        Some(stat_block::reminder(monster, reminder, &format!("{}: {}", monster.name, lower(&reminder.name))))
    };
    let reminders: Vec<View> = tracker.reminders.iter().rev().filter_map(reminder).take(8).collect();
    (!reminders.is_empty()).then(|| section("For the referee to judge", reminders.view())).view()
}

fn side(scene: &Rc<Scene>, side: Side) -> View {
    let state = &scene.fight.state;
    let figures: Vec<(u16, &Figure)> = (0..).zip(&state.figures).filter(|(_, figure)| figure.side == side).collect();
    let standing = figures.iter().filter(|(_, figure)| figure.is_standing()).count();
    let waiting = figures.iter().any(|(_, figure)| figure.may_act(state.round));
    let of_troop = |troop: u16| figures.iter().copied().filter(move |(_, figure)| figure.troop == troop);
    let troops: Vec<u16> =
        (0..).zip(&scene.fight.troops).filter(|(_, troop)| troop.side == side).map(|(place, _)| place).collect();
    let (alone, together): (Vec<u16>, Vec<u16>) =
        troops.into_iter().partition(|&troop| of_troop(troop).nth(1).is_none());
    let mut alone: Vec<(u16, &Figure)> = alone.into_iter().flat_map(of_troop).collect();
    if alone.len() > TROOPS_SHOWN {
        order_by(&mut alone, |(_, figure)| (!figure.is_standing()).into());
    }
    let hidden = alone.len().saturating_sub(TROOPS_SHOWN);
    let troop = |troop: u16| {
        let (profile, mut members): (_, Vec<_>) = (&scene.profiles[usize::from(troop)], of_troop(troop).collect());
        let (count, left) = (members.len(), members.iter().filter(|(_, figure)| figure.is_standing()).count());
        let shown = if figures.len() > 60 { FIGURES_SHOWN / 3 } else { FIGURES_SHOWN };
        if count > shown {
            order_by(&mut members, |(_, figure)| i64::from(!figure.is_standing()) + i64::from(figure.is_lost()));
        }
        let note = format!(
            "{left} of {count} standing · AC {} · HD {}",
            options().armour_class(profile.armour_class),
            profile.monster.hit_dice
        );
        let attack = quiet(
            "Attack",
            &format!("with all {}", lower(&profile.monster.plural)),
            orders::together(scene, side, Some(troop)),
        );
        views![
            div!["row slim"; what(&profile.monster.plural, &note), attack],
            div!["figures"; each(members.into_iter().take(shown), |(index, figure)| tile(scene, index, figure, profile, state))]
        ]
    };
    let all = Button::new(
        if side == Side::Party { "The party acts" } else { "The foes act" },
        orders::together(scene, side, None),
    )
    .disabled(!waiting);
    views![
        div!["spread"; heading(&format!("{side} · {standing} standing")), all],
        div!["figures"; each(alone.into_iter().take(TROOPS_SHOWN), |(index, figure)| tile(scene, index, figure, &scene.profiles[usize::from(figure.troop)], state))],
        (hidden > 0).then(|| hint(&format!("{hidden} more step up as these fall."))),
        each(together, troop),
    ]
}

fn tile(scene: &Rc<Scene>, index: u16, figure: &Figure, profile: &Profile, state: &Standing) -> View {
    let chosen = scene.choosing.get();
    let mut notes: Vec<String> = figure.conditions.iter().map(|condition| condition.name().into()).collect();
    notes.extend((figure.subdual > 0).then(|| format!("{} subdual", figure.subdual)));
    notes.extend((profile.has(Power::Heads) && figure.is_standing()).then(|| several(figure.heads() as i64, "head")));
    let acted = figure.is_standing() && figure.acted == state.round;
    notes.extend(acted.then(|| "has acted".into()));
    let note = if notes.is_empty() {
        format!("AC {}", options().armour_class(profile.armour_class))
    } else {
        notes.join(", ")
    };
    let (now, full) = (i64::from(figure.hit_points.max(0)), i64::from(figure.full));
    let class = match () {
        _ if chosen.targets.contains(&index) => "fighter target",
        _ if !figure.is_standing() => "fighter out",
        _ if acted => "fighter acted",
        _ => "fighter",
    };
    let content = views![
        strong(&profile.name(figure)),
        span("", &format!("{now}/{full}")),
        bar(&[(level(now, full), now)], full),
        leaf("SMALL", "", &note)
    ];
    let scene = scene.clone();
    Button::around(content, tap(move || orders::tapped(&scene, index)))
        .class(class)
        .pressed(chosen.actor == Some(index) || chosen.targets.contains(&index))
        .view()
}

fn settings() -> View {
    let Some(tracker) = campaign().get::<Tracker>("") else { return nothing() };
    let state = &tracker.fight.state;
    let own_dice = Rc::new(|on: bool| {
        set_preference("own-dice", if on { "" } else { "off" });
        redraw();
    });
    let morale =
        |&side: &Side| button(&format!("Check the morale of {}", lower(side.name())), run(Battle::Morale(side)));
    titled(
        "This fight",
        views![
            toggle(
                "Players roll their own dice",
                "A keypad asks for each roll when one of the party acts alone.",
                preference("own-dice").is_empty(),
                own_dice
            ),
            toggle(
                "Strike to subdue",
                "Blows at a dragon count toward subduing it. Declare it before the melee.",
                state.subduing,
                setting(|on| Terms::Subduing { on })
            ),
            toggle(
                "Daylight",
                "Orcs, goblins and kobolds fight at −1.",
                state.daylight,
                setting(|on| Terms::Daylight { on })
            ),
            div!["fields";
                stepper("Inches apart", state.distance.into(), (0, 99), setting(|inches: i64| Terms::Distance { inches: inches as u8 })),
                stepper("Most abreast", state.front.into(), (0, 999), setting(|abreast: i64| Terms::Front { abreast: abreast as u16 })),
            ],
            hint("Three fit abreast in a ten-foot passage. With 0, everyone can reach everyone."),
            div!["actions"; each(Side::ALL, morale), button("More join the fight", open_view(reinforcements)), link("Journal", "#/table/journal")],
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
