//! The panel of the chosen figure: what it can do, and what the chosen deed will come to.

use std::rc::Rc;

use ironspike::campaign::{Battle, FigureId};
use ironspike::dice::Roll;
use ironspike::rules::combat::{Condition, Order};
use ironspike::words::{listed, signed};
use leptos::prelude::{IntoView, Update, component};

use super::choosing::{Choosing, Deed, Stage};
use super::deeds::{Offer, offers};
use super::scene::Scene;
use super::{figure, players_roll};
use crate::app::kit::*;
use crate::app::route::href;
use crate::app::screens::pictures::picture;
use crate::app::state::{open_view, run};

/// The most who are named in one breath, and the most players offered as the next to act.
const NAMED: usize = 4;
const OFFERED: usize = 8;

#[component]
pub fn Panel() -> impl IntoView {
    let stage = Stage::here();
    live(move || {
        let (scene, chosen) = (stage.scene(), stage.chosen());
        let Some(actor) = chosen.actor else { return div!["card orders idle"; idle(stage, &scene)] };
        let groups = offers(&scene, actor).into_iter().filter(|(_, offers)| !offers.is_empty());
        let group = |(title, offers): (&str, Vec<Offer>)| div!["group"; heading(title), each(offers, |offer| deed(stage, offer, chosen.deed))];
        div!["card orders"; who(stage, &scene, actor), div!["deeds"; each(groups, group)], what_next(stage, &scene, actor, &chosen)]
    })
}

fn idle(stage: Stage, scene: &Scene) -> View {
    let player = |at: u16| button(&scene.name(at), tap(move || stage.pick(at)));
    let players = if scene.fight.state.is_over() { Vec::new() } else { scene.waiting_players() };
    views![
        hint("Tap a figure to see what it can do. Then tap a foe to strike it."),
        (!players.is_empty())
            .then(|| section("Yet to act", div!["actions"; each(players.into_iter().take(OFFERED), player)])),
    ]
}

fn who(stage: Stage, scene: &Scene, actor: u16) -> View {
    let is_for_sale = scene.figure(actor).conditions.has(Condition::Subdued);
    let actions = views![
        is_for_sale.then(|| button("Sell", run(Battle::Sell(FigureId(actor))))),
        button("Hurt or heal", open_view(move || live(move || figure::particulars(actor)))),
        scene.sheet(actor).map(|sheet| link("Sheet", &href("party", &sheet.id))),
        Button::new("×", tap(move || stage.clear())).named("Choose nobody"),
    ];
    let class = if scene.side(actor) == ironspike::rules::combat::Side::Party { "who party" } else { "who foes" };
    div![class; div!["portrait"; picture(&scene.picture(actor))], strong(&scene.name(actor)), div!["actions"; actions]]
}

fn deed(stage: Stage, Offer { deed, picture: id, title, note }: Offer, chosen: Deed) -> View {
    let content = views![picture(&id), node("SPAN", "what", vec![span("", &title), leaf("SMALL", "", &note)])];
    Button::around(content, tap(move || stage.choose(deed))).class("deed").pressed(deed == chosen).view()
}

fn what_next(stage: Stage, scene: &Scene, actor: u16, chosen: &Choosing) -> View {
    let say = |text: &str, help: &str| div!["what"; para(text), hint(help)];
    if chosen.deed.is_blow() {
        let set = Rc::new(move |modifier: i64| stage.choosing.update(|choosing| choosing.modifier = modifier as i8));
        let with =
            if chosen.modifier == 0 { String::new() } else { format!(", at {}", signed(chosen.modifier.into())) };
        return div!["next"; say(&format!("Tap a foe to strike{with}."), ""), stepper("To hit", chosen.modifier.into(), (-9, 9), set)];
    }
    if chosen.deed == Deed::ChangePlaces {
        return div!["next"; say("Tap the friend to change places with.", "It takes no action. Tiles can also be dragged.")];
    }
    let usable = chosen.deed.usable(scene, actor);
    let is_mystery = chosen.deed.is_a_mystery(scene, actor);
    let (rule, is_aimed) = match (&usable, chosen.deed) {
        _ if is_mystery => ("Nobody knows what this does.".into(), true),
        (Some(usable), _) => (usable.sentences(), usable.aimed().is_some()),
        (_, Deed::Order(Order::Use(place))) => (
            scene.profile(actor).monster.abilities.get(place).map_or(String::new(), |ability| ability.sentence()),
            true,
        ),
        (_, Deed::Together) => ("Each one who can reach a foe attacks.".into(), true),
        _ => ("The weakest of the undead flee, if the dice allow.".into(), true),
    };
    let help = match chosen.targets.len() {
        _ if !is_aimed => String::new(),
        0 => "Tap the figures that it falls on, or let the dice pick.".into(),
        1..=NAMED => format!(
            "On {}. Tap a figure to change that.",
            listed(&chosen.targets.iter().map(|&at| scene.name(at)).collect::<Vec<_>>())
        ),
        many => format!("On {many} figures. Tap one to add or spare it."),
    };
    let dice = usable.as_ref().filter(|_| !is_mystery).and_then(|usable| {
        usable
            .when_used()
            .flat_map(|effect| [effect.dice(usable.level, usable.plus), effect.count])
            .find(|dice| dice.count > 0)
    });
    let has_dice = dice.is_some() || chosen.deed == Deed::Order(Order::Turn);
    let by_hand = has_dice && players_roll() && scene.sheet(actor).is_some();
    let label = dice.map_or("Go ahead".into(), |dice: Roll| format!("Roll {dice}"));
    div!["next";
        say(&rule, &help),
        by_hand.then(|| button("Enter my roll", tap(move || stage.carry_out(true)))),
        Button::new(&label, tap(move || stage.carry_out(false))).class("button go"),
    ]
}
