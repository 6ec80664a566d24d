//! Turns and days: the clock, the light, doors, and the marching order.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Divide, Explore, Rest};
use ironspike::rules::character::{Character, Skill};
use ironspike::rules::encounter::Site;
use ironspike::rules::expedition::{self, DAYS_BEFORE_REST, Expedition, TURNS_BEFORE_REST, Timer};
use ironspike::words::{counted, several, thousands};

use super::{fight, journal, spoils};
use crate::app::browser::wake_lock;
use crate::app::kit::*;
use crate::app::parts::{self, Panel};
use crate::app::route::href;
use crate::app::screens::encounter;
use crate::app::state::{
    attempt, campaign, draft, edit, forget_draft, open_view, options, perform, redraw, run, trailing,
};

pub fn exploring(shares: spoils::Shares) -> View {
    let at_hand = move || {
        let expedition = campaign().the::<Expedition>();
        spoils::end_shares(&expedition, shares);
        let spoils = (!expedition.spoils.is_empty()).then(|| spoils::spoils(&expedition, shares));
        views![campaign().encounter().map(encounter::card), spoils, spoils::levels(&campaign().marching())]
    };
    let underfoot = || {
        let (expedition, party) = (campaign().the::<Expedition>(), campaign().marching());
        views![if expedition.site.depth() > 0 { doors() } else { travel(&expedition, &party) }, marching(&party)]
    };
    let aside = || views![timers(&campaign().the::<Expedition>()), journal::latest(), closing()];
    views![
        live(news),
        div!["columns lopsided"; div![""; live(at_hand), trailing(underfoot)], div![""; trailing(aside)]]
    ]
}

fn news() -> View {
    let (expedition, party) = (campaign().the::<Expedition>(), campaign().marching());
    let below = expedition.site.depth() > 0;
    let rest = button(if below { "Rest a turn" } else { "Rest a day" }, run(Explore::Next(true)));
    let next = Button::new(if below { "Next turn" } else { "Next day" }, run(Explore::Next(false)))
        .class("repeats button primary");
    views![
        div!["header"; leaf("H1", "unseen", "Table"), div!["toolbar"; encounter::site_controls()], div!["actions"; rest, next]],
        clock(&expedition, &party),
        leaf(
            "P",
            "lead",
            &if party.is_empty() {
                "Nobody is here yet. Make a party on the Party tab, then come back to set out.".into()
            } else {
                expedition.news.join(" ")
            }
        ),
    ]
}

fn clock(expedition: &Expedition, party: &[Rc<Character>]) -> View {
    let sum =
        |count: fn(&Character) -> u32| party.iter().fold(0u32, |sum, character| sum.saturating_add(count(character)));
    let due = |limit: u32, unit| {
        if expedition.unrested >= limit {
            "due".into()
        } else {
            format!("in {}", several(limit - expedition.unrested, unit))
        }
    };
    let light = expedition.timers.iter().filter(|timer| timer.light).map(|timer| timer.turns).max();
    let figures = match expedition.site {
        Site::Dungeon(_) => [
            ("Turn", thousands(expedition.turn)),
            (
                "Light",
                light.map_or(if expedition.turn == 0 && !expedition.dark { "unlit" } else { "dark" }.into(), |turns| {
                    several(turns, "turn")
                }),
            ),
            ("Spare light", several(sum(expedition::turns_of_light).saturating_add(expedition.doused_turns()), "turn")),
            ("Rest", due(TURNS_BEFORE_REST, "turn")),
            ("Each turn", format!("{}′", campaign().party_move() * 20)),
        ],
        Site::Wilderness(_) => [
            ("Day", thousands(expedition.day + 1)),
            ("Covered", counted(expedition.hexes, "hex", "hexes")),
            (
                "Food",
                several(sum(|character| character.supply(expedition::is_ration)) / party.len().max(1) as u32, "day"),
            ),
            ("Rest", due(DAYS_BEFORE_REST, "day")),
            ("Party", party.len().to_string()),
        ],
    };
    div!["strip"; each(figures, |(name, value)| div![if ["due", "dark"].contains(&&*value) { "figure alarm" } else { "figure" }; figure(name, &value)])]
}

fn doors() -> View {
    let skills = [
        Skill::Listen,
        Skill::ForceDoor,
        Skill::FindSecretDoor,
        Skill::OpenLocks,
        Skill::RemoveTraps,
        Skill::Stonework,
    ];
    section(
        "Doors and traps",
        div!["actions";
            each(skills, |skill| button(skill.name(), run(Explore::Try(skill)))),
            button("Spike a door", run(Explore::Spike)),
            button("Cross a trap", run(Explore::Trap)),
        ],
    )
}

fn travel(expedition: &Expedition, party: &[Rc<Character>]) -> View {
    let Site::Wilderness(terrain) = expedition.site else { return nothing() };
    let (movement, cost) = expedition.travel.pace(terrain, expedition.track, party.len() as u32);
    section(
        "Travel",
        views![
            div!["fields"; choice("Going", expedition.travel, edit("", "The party changes how it travels.", |expedition: &mut Expedition, travel| expedition.travel = travel))],
            toggle(
                "On a road or track",
                "Quicker in hard country, and nobody gets lost.",
                expedition.track,
                edit("", "The party changes its way.", |expedition: &mut Expedition, track| expedition.track = track)
            ),
            hint(&format!(
                "{} hexes of five miles a day.",
                ironspike::words::tenths(f64::from(movement) / f64::from(cost))
            )),
        ],
    )
}

fn marching(party: &[Rc<Character>]) -> View {
    let options = options();
    let line = |(place, character): (usize, &Rc<Character>)| {
        let (now, full) = (character.hit_points(options), character.full_hit_points(options).total());
        let note = format!(
            "{now} / {full} hp · AC {} · {}′",
            options.armour_class(character.guard(options).class.total()),
            character.load(options).moves.total() * 10
        );
        let forward = Button::new("↑", run(Explore::Forward(character.id.clone())))
            .named(&format!("Move {} forward", character.name))
            .disabled(place == 0);
        div!["row"; anchor("plain", &href("party", &character.id), false, what(&character.name, &note)), forward]
    };
    let rest = (party.len() > 12).then(|| hint(&format!("{} more follow.", party.len() - 12)));
    (!party.is_empty())
        .then(|| section("Marching order", views![each(party.iter().enumerate().take(12), line), rest]))
        .view()
}

fn timers(expedition: &Expedition) -> View {
    let line = |(place, timer): (usize, &Timer)| {
        // It ends with the next turn, so that whatever it held back is given back by the usual rule.
        let end = edit("", &format!("{} is ending.", timer.name), move |expedition: &mut Expedition, ()| {
            expedition.timers.get_mut(place).into_iter().for_each(|timer| timer.turns = 1)
        });
        row(
            &timer.name,
            &several(timer.turns, "turn"),
            (timer.turns > 1).then(|| quiet("End", &timer.name, tap(move || end(())))).view(),
        )
    };
    let lit = expedition.is_lit();
    section(
        "Running down",
        views![
            each(expedition.timers.iter().enumerate(), line),
            div!["actions"; button(if lit { "Put out the light" } else { "Strike a light" }, run(Explore::Light(!lit))), button("Add a timer", open_view(new_timer))],
        ],
    )
}

fn new_timer() -> View {
    let draft = draft("timer", Timer { name: "Something".into(), turns: 6, ..Timer::default() });
    let add = edit("", "A timer starts.", |expedition: &mut Expedition, timer| expedition.timers.push(timer));
    let start = draft.with(move |timer| {
        add(timer.clone());
        forget_draft("timer");
        crate::app::state::app().panel.close();
    });
    titled(
        "Add a timer",
        div!["fields";
            live(move || views![name_field("What", &draft.get().name, draft.part(|timer, name| timer.name = name)), stepper("Turns", draft.get().turns.into(), (1, 9999), draft.part(|timer, turns| timer.turns = turns as u32))]),
            primary("Start it", start),
        ],
    )
}

fn closing() -> View {
    let awake = Rc::new(|on: bool| {
        wake_lock::set_wanted(on);
        redraw();
    });
    let refusal = "This browser will not. A Home Screen app needs iPadOS 18.4; otherwise lengthen Auto-Lock in the device's settings.";
    let (note, is_awake) = if wake_lock::is_refused() { (refusal, false) } else { ("", wake_lock::is_wanted()) };
    section(
        "At the table",
        views![
            div!["actions"; button("Set up a fight", open_view(fight::reinforcements)), button("Add found treasure", open_view(spoils::find)), button("End the expedition", open_view(homecoming))],
            toggle("Keep the screen awake", note, is_awake, awake),
        ],
    )
}

fn homecoming() -> View {
    let (days, home) = (draft("days at home", 7), State::new(false));
    let go_home =
        days.with(move |days| perform(Rc::new(Rest(*days as u16)), attempt(), Some(Rc::new(move |_| home.set(true)))));
    titled(
        "End the expedition",
        live(move || match *home.get() {
            true => views![
                para("The party is home. This is the moment to back the campaign up."),
                div!["row stacked"; what("Coins, gems and jewelry", "In town they weigh nothing, and still pay in the shop."), button("Bank them", run(Divide::Bank))],
                parts::view(&Panel::Backup)
            ],
            false => views![
                hint(
                    "The party rests in town: wounds heal, spells return, and the next adventure can bring a new level."
                ),
                (!campaign().the::<Expedition>().spoils.is_empty())
                    .then(|| div!["banner"; "Some spoils are not yet shared. They will wait."]),
                div!["fields"; stepper("Days of rest", *days.get(), (1, 3650), days.setter()), primary("Go home", go_home.clone())],
            ],
        }),
    )
}
