//! Turns and days: the clock, the light, doors, and the marching order.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Arrange, Divide, Explore, News, Rest, Running};
use ironspike::narration;
use ironspike::rules::character::{Character, Skill};
use ironspike::rules::encounter::Site;
use ironspike::rules::expedition::{self, DAYS_BEFORE_REST, Expedition, TURNS_BEFORE_REST, Timer};
use ironspike::words::{capital, counted, listed, several, thousands};
use serde::{Deserialize, Serialize};

use super::{fight, journal, spoils};
use crate::app::browser::wake_lock;
use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::screens::encounter;
use crate::app::screens::pictures::{self, picture};
use crate::app::state::{
    act, attempt, campaign, draft, open_view, options, panel_view, perform, redraw, run, setting, submit_draft,
};

/// The most of the party who are shown in the marching order.
const MARCHERS: usize = 18;

pub fn exploring(shares: spoils::Shares) -> View {
    let held = State::new(None);
    let underfoot = move || {
        let (expedition, party) = (campaign().the::<Expedition>(), campaign().marching());
        views![if expedition.site.depth() > 0 { doors() } else { travel(&expedition, &party) }, marching(&party, held)]
    };
    views![
        live(news),
        div!["columns lopsided"; div![""; live(move || at_hand(shares)), live(underfoot)], div![""; live(aside)]]
    ]
}

/// What the party has met or won, and has yet to deal with.
pub fn at_hand(shares: spoils::Shares) -> View {
    let expedition = campaign().the::<Expedition>();
    spoils::end_shares(&expedition, shares);
    let spoils = (!expedition.spoils.is_empty()).then(|| spoils::spoils(&expedition, shares));
    views![
        campaign().encounter().map(encounter::card),
        spoils,
        spoils::levels(&campaign().marching()),
        spoils::caches(&expedition)
    ]
}

pub fn aside() -> View {
    views![timers(&campaign().expedition()), journal::latest(), closing()]
}

fn news() -> View {
    let (expedition, party) = (campaign().expedition(), campaign().marching());
    let below = expedition.site.depth() > 0;
    let rest = button(if below { "Rest a turn" } else { "Rest a day" }, run(Explore::Next { resting: true }));
    let next = Button::new(if below { "Next turn" } else { "Next day" }, run(Explore::Next { resting: false }))
        .class("repeats button primary");
    views![
        div!["header"; leaf("H1", "unseen", "Play"), div!["toolbar"; encounter::site_controls()], div!["actions"; rest, next]],
        clock(&expedition, &party),
        leaf(
            "P",
            "lead",
            &if party.is_empty() {
                "Nobody is here yet. Make a party on the Party tab, then come back to set out.".into()
            } else {
                [expedition.old_news.clone(), narration::lines(&campaign().the::<News>().0)].concat().join(" ")
            }
        ),
    ]
}

pub fn clock(expedition: &Expedition, party: &[Rc<Character>]) -> View {
    let due = |limit: u32, unit| {
        if expedition.unrested >= limit {
            "due".into()
        } else {
            format!("in {}", several(limit - expedition.unrested, unit))
        }
    };
    let (light, turn) = (expedition.light_left(), expedition.now.turn());
    let spare = expedition.spare_light(party.iter().map(Rc::as_ref));
    let figures = match expedition.site {
        Site::Dungeon(_) => [
            ("Turn", thousands(turn)),
            (
                "Light",
                light.map_or(
                    if campaign().has_magic_light() {
                        "magic"
                    } else if (turn == 0 || spare > 0) && !expedition.dark {
                        "unlit"
                    } else {
                        "dark"
                    }
                    .into(),
                    |turns| several(turns, "turn"),
                ),
            ),
            ("Spare light", several(spare, "turn")),
            ("Rest", due(TURNS_BEFORE_REST, "turn")),
            ("Each turn", format!("{}′", expedition::feet_a_turn(campaign().party_move()))),
        ],
        Site::Wilderness(_) => [
            ("Day", thousands(expedition.now.days() + 1)),
            ("Covered", counted(expedition.hexes, "hex", "hexes")),
            ("Food", several(campaign().rations() / party.len().max(1) as u32, "day")),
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
            link("Play on a map", "#/world"),
        ],
    )
}

fn travel(expedition: &Expedition, party: &[Rc<Character>]) -> View {
    let Site::Wilderness(terrain) = expedition.site else { return nothing() };
    let (movement, cost) = expedition.pace(terrain, party);
    section(
        "Travel",
        views![
            div!["fields"; choice("Going", expedition.travel, setting(Arrange::Travel))],
            toggle(
                "On a road or track",
                "Quicker in hard country, and nobody gets lost.",
                expedition.track,
                setting(|is_followed| Arrange::Track { is_followed })
            ),
            hint(&format!(
                "{} hexes of five miles a day.",
                ironspike::words::tenths(f64::from(movement) / f64::from(cost))
            )),
        ],
    )
}

/// The party in its ranks. Tapping one and then another, or dragging, has them change places.
pub fn marching(party: &[Rc<Character>], held: State<Option<usize>>) -> View {
    let (options, ids): (_, Rc<[String]>) = (options(), party.iter().map(|each| each.id.clone()).collect());
    let swap = move |one: usize, other: usize| {
        held.set(None);
        if let (Some(one), Some(other), true) = (ids.get(one), ids.get(other), one != other) {
            act(Explore::ChangePlaces { one: one.into(), other: other.into() });
        }
    };
    let line = |(place, character): (usize, &Rc<Character>)| {
        let (now, full) = (character.hit_points(options), character.full_hit_points(options).total());
        let note = format!(
            "{now} / {full} hp · AC {} · {}′",
            options.armour_class(character.seeming().guard(options).class.total()),
            character.load(options).moves.total() * 10
        );
        let (tapped, dropped) = (swap.clone(), swap.clone());
        let pick = held.with(move |first| first.map_or_else(|| held.set(Some(place)), |first| tapped(first, place)));
        let content =
            views![div!["portrait"; picture(&pictures::of_character(character))], what(&character.name, &note)];
        let marcher = Button::around(content, pick).class("marcher").pressed(*held.get() == Some(place));
        movable(place, Rc::new(move |from| dropped(from, place)), marcher.view())
    };
    let rest = (party.len() > MARCHERS).then(|| hint(&format!("{} more follow.", party.len() - MARCHERS)));
    let troops = party.iter().map(|master| master.men_at_arms()).fold(0, u32::saturating_add);
    let troops = (troops > 0).then(|| {
        let label = format!("{} along", counted(troops, "man-at-arms comes", "men-at-arms come"));
        let march = !campaign().the::<Expedition>().troops_stay;
        toggle(
            &label,
            "Spearmen go behind the warriors, and bowmen last.",
            march,
            setting(|march| Arrange::Troops { march }),
        )
    });
    let allies = each(
        campaign().the::<Expedition>().allies.iter().enumerate().filter(|(_, allies)| !allies.hit_points.is_empty()),
        |(place, allies)| {
            let title = capital(&allies.counted());
            let points: Vec<String> = allies.hit_points.iter().map(|(now, full)| format!("{now}/{full}")).collect();
            row(
                &title,
                &format!("recruited · {} hp", points.join(", ")),
                quiet("Dismiss", &title, run(Explore::Dismiss { place })),
            )
        },
    );
    let help = "The top row goes in front. Tap two, or drag one onto another, to change their places.";
    let ranks = div!["formation party"; each(party.iter().enumerate().take(MARCHERS), line)];
    (!party.is_empty()).then(|| section("Marching order", views![ranks, hint(help), rest, troops, allies])).view()
}

fn timers(expedition: &Expedition) -> View {
    let line = |(place, timer): (usize, &Timer)| {
        let turns = expedition.turns_left(timer);
        let end = (turns > 1).then(|| quiet("End", &timer.name, run(Arrange::EndTimer { place })));
        row(&timer.name, &several(turns, "turn"), end.view())
    };
    let spell = |Running { source, until, on }: Running| {
        let names: Vec<String> = on.into_iter().map(|who| who.name).collect();
        let whom = if names.len() > 3 { format!("{} of the party", names.len()) } else { listed(&names) };
        let left = until.map_or("until ended".into(), |until| several(expedition.now.turns_until(until), "turn"));
        row(
            &source,
            &format!("on {whom} · {left}"),
            quiet("End", &source, run(Arrange::EndLasting { source: source.clone(), until })),
        )
    };
    let lit = expedition.is_lit();
    section(
        "Running down",
        views![
            each(campaign().running(), spell),
            each(expedition.timers.iter().enumerate(), line),
            div!["actions"; button(if lit { "Put out the light" } else { "Strike a light" }, run(if lit { Explore::PutOutLights } else { Explore::Light })), button("Add a timer", open_view(new_timer))],
        ],
    )
}

#[derive(Clone, Serialize, Deserialize)]
struct NewTimer {
    name: String,
    turns: u32,
}

fn new_timer() -> View {
    let draft = draft("timer", NewTimer { name: "Something".into(), turns: 6 });
    let start =
        draft.with(|timer| submit_draft("timer", Arrange::StartTimer { name: timer.name.clone(), turns: timer.turns }));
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
            div!["actions"; button("Set up a fight", open_view(fight::reinforcements)), button("Several at once", open_view(fight::several_at_once)), button("Add found treasure", open_view(spoils::find)), button("End the expedition", open_view(homecoming))],
            toggle("Keep the screen awake", note, is_awake, awake),
        ],
    )
}

fn homecoming() -> View {
    let (days, home) = (draft("days at home", 7), State::new(false));
    let go_home = days.with(move |days| {
        perform(Rc::new(Rest { days: *days as u16 }), attempt(), Some(Rc::new(move |_| home.set(true))))
    });
    titled(
        "End the expedition",
        live(move || match *home.get() {
            true => views![
                para("The party is home. This is the moment to back the campaign up."),
                div!["row stacked"; what("Coins, gems and jewelry", "In town they weigh nothing, and still pay in the shop."), button("Bank them", run(Divide::Bank))],
                panel_view(Panel::Backup)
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
