//! The fight: both sides in their ranks, what the chosen figure can do, and what has happened.

mod account;
mod choosing;
mod deeds;
mod field;
mod figure;
mod panel;
mod scene;
mod several;
mod terms;

use std::sync::Arc;

use ironspike::campaign::{Battle, FigureId};
use ironspike::rules::combat::Side;
use ironspike::rules::expedition::is_unburnt;
use ironspike::words::{listed, several};
use leptos::prelude::{
    ClassAttribute, ElementChild, IntoAny, IntoView, Memo, RwSignal, component, provide_context, view,
};

use account::Account;
use choosing::{Choosing, Stage};
use field::Field;
use panel::Panel;
use scene::Scene;
pub use several::several_at_once;
pub use terms::reinforcements;

use crate::app::browser::preference;
use crate::app::kit::*;
use crate::app::state::{open_view, run, submit};

pub fn fight() -> View {
    view! { <Fight /> }.into_any()
}

#[component]
fn Fight() -> impl IntoView {
    let stage = Stage { scene: Memo::new(|_| Arc::new(Scene::read())), choosing: RwSignal::new(Choosing::default()) };
    provide_context(stage);
    view! {
        <div class="fight">
            {live(move || round(&stage.scene()))}
            <Field />
            <Panel />
            <Account />
        </div>
    }
}

/// Whether the players roll for their own characters, and so decide for them.
fn players_roll() -> bool {
    preference("own-dice").is_empty()
}

fn round(scene: &Scene) -> View {
    let (label, command) = next_step(scene);
    let is_over = scene.fight.state.is_over();
    let actions = views![
        Button::new("Parley", open_view(|| live(parley))).disabled(is_over),
        Button::new("Flee", run(Battle::Flee)).disabled(is_over),
        button("More", open_view(|| live(terms::terms))),
        Button::new(label, run(command)).class("main button primary"),
    ];
    header(&format!("Round {}", scene.fight.state.round), &standing(scene), actions)
}

/// The main button. It never decides for a character whose player rolls their own dice.
fn next_step(scene: &Scene) -> (&'static str, Battle) {
    let (fight, waiting) = (&scene.fight, scene.waiting());
    let others = |side| waiting.iter().any(|&at| scene.side(at) == side && !scene.profile(at).is_player);
    if fight.state.is_over() {
        let must_burn =
            fight.state.stands(Side::Party) && fight.state.figures.iter().any(|each| is_unburnt(fight, each));
        return if must_burn { ("Burn the fallen", Battle::Burn) } else { ("End the fight", Battle::End) };
    }
    match () {
        _ if !players_roll() && !waiting.is_empty() => ("Finish the round", Battle::FinishRound),
        _ if others(Side::Foes) => ("The foes act", Battle::OthersAct),
        _ if others(Side::Party) => ("Followers act", Battle::OthersAct),
        _ => ("Next round", Battle::NextRound),
    }
}

/// Who has the initiative, and who has yet to act.
fn standing(scene: &Scene) -> String {
    let state = &scene.fight.state;
    let initiative = match state.first {
        _ if state.is_over() && state.stands(Side::Party) => return "The party holds the field".into(),
        _ if state.is_over() => return "Nobody in the party is standing".into(),
        Some(Side::Party) => "The party won the initiative",
        Some(Side::Foes) => "The foes won the initiative",
        None => "Both sides act at once",
    };
    let players: Vec<String> = scene.waiting_players().into_iter().map(|at| scene.name(at)).collect();
    match players.len() {
        0 => initiative.into(),
        1 => format!("{initiative} · {} has yet to act", players[0]),
        2 => format!("{initiative} · {} have yet to act", listed(&players)),
        many => format!("{initiative} · {} have yet to act", several(many as i64, "player")),
    }
}

fn parley() -> View {
    let scene = Scene::read();
    let speaker = |at: u16| {
        let sheet = scene.sheet(at).filter(|_| scene.figure(at).is_standing())?;
        let charisma = sheet.scores[ironspike::rules::character::Score::Charisma];
        let speak = tap(move || submit(Battle::Parley { speaker: FigureId(at) }));
        Some(tap_row(&sheet.name, &sheet.tongues(), &format!("charisma {charisma}"), speak))
    };
    let note =
        "It takes the speaker's action. A friendly reaction ends the fight, and foes who are losing listen better.";
    let surrender = button("Surrender", tap(|| submit(Battle::Surrender)));
    let speakers = each(scene.line(Side::Party).iter().filter_map(|&at| speaker(at)).take(24), |row| row);
    titled("Who calls for a truce?", views![hint(note), speakers, div!["actions more"; surrender]])
}
