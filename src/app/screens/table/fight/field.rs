//! Both sides in their ranks, a tile for each figure.

use std::rc::Rc;

use ironspike::Named;
use ironspike::rules::combat::Side;
use ironspike::rules::effects::Power;
use ironspike::words::{capital, several};
use leptos::prelude::{ClassAttribute, ElementChild, For, Get, IntoAny, IntoView, Memo, With, component, view};

use super::choosing::Stage;
use super::scene::{Scene, Spot};
use crate::app::kit::*;
use crate::app::screens::pictures::picture;

/// How many of those who are out of the fight are named.
const NAMED_OUT: usize = 6;

#[component]
pub fn Field() -> impl IntoView {
    let stage = Stage::here();
    view! {
        <div class="ranks">
            <Host side=Side::Party />
            {live(move || between(&stage.scene()))}
            <Host side=Side::Foes />
        </div>
    }
}

fn between(scene: &Scene) -> View {
    let state = &scene.fight.state;
    let (sign, words) = match state.front {
        _ if state.distance > 0 => ("deed-shoot", format!("{} apart", scene.site.distance(state.distance))),
        0 => ("deed-melee", "no ranks".into()),
        abreast => ("deed-melee", format!("{abreast} abreast")),
    };
    div!["between"; picture(sign), words]
}

#[component]
fn Host(side: Side) -> impl IntoView {
    let stage = Stage::here();
    let ranks = Memo::new(move |_| stage.scene().ranks(side));
    let name = if side == Side::Party { "Party" } else { "Foes" };
    let rank = move |class: &'static str, spots: fn(&super::scene::Ranks) -> Vec<Spot>| {
        let tiles = view! { <For each=move || ranks.with(spots) key=|spot| *spot let:spot><Tile spot /></For> };
        div![class; heading(&format!("{name} · {}", class.trim_start_matches("rank "))), div!["tiles"; tiles.into_any()]]
    };
    view! {
        <div class=format!("host {}", side.id())>
            {rank("rank front", |ranks| ranks.front.clone())}
            {rank("rank rear", |ranks| ranks.rear.clone())}
            {live(move || out_of_it(stage, &ranks.get().out))}
        </div>
    }
}

/// The fallen and the fled, who can still be picked. The living come first.
fn out_of_it(stage: Stage, out: &[u16]) -> View {
    let scene = stage.scene();
    let (living, dead): (Vec<u16>, Vec<u16>) =
        out.iter().filter(|&&at| scene.has(at)).partition(|&&at| !scene.figure(at).is_lost());
    let chip = |&at: &u16| {
        let why =
            scene.figure(at).conditions.iter().find(|condition| condition.ends_the_fight()).map_or("", Named::name);
        Button::around(what(&scene.name(at), why), tap(move || stage.tapped(Spot::One(at)))).class("chip").view()
    };
    let more = (out.len() > NAMED_OUT).then(|| hint(&format!("and {} more out of the fight", out.len() - NAMED_OUT)));
    div!["chips out"; each(living.iter().chain(dead.iter().rev()).take(NAMED_OUT), chip), more]
}

/// All that a tile shows, so that it is redrawn only when some of it changes.
#[derive(Clone, Default, PartialEq)]
struct Face {
    first: u16,
    name: String,
    picture: String,
    hit_points: [i64; 2],
    note: String,
    signs: Vec<(String, String)>,
    class: &'static str,
    is_picked: bool,
}

fn face(stage: Stage, spot: Spot) -> Option<Face> {
    let (scene, chosen) = (stage.scene(), stage.chosen());
    let figures = scene.figures_at(spot);
    let (&first, state) = (figures.first()?, &scene.fight.state);
    let (figure, profile) = (scene.figure(first), scene.profile(first));
    let sum = |points: fn(&ironspike::rules::combat::Figure) -> i16| {
        figures.iter().map(|&at| i64::from(points(scene.figure(at)).max(0))).sum()
    };
    let targets = figures.iter().filter(|at| chosen.targets.contains(at)).count();
    let signs = if figures.len() == 1 { scene.signs(first) } else { Vec::new() };
    let mut notes = vec![format!("AC {}", scene.options.armour_class(scene.armour_class(first)))];
    notes.extend((figures.len() > 1 && targets > 0).then(|| format!("{targets} picked")));
    notes.extend(signs.iter().map(|sign| sign.1.clone()));
    notes.extend((figure.subdual > 0).then(|| format!("{} subdual", figure.subdual)));
    notes.extend((profile.has(Power::Heads) && figure.is_standing()).then(|| several(figure.heads() as i64, "head")));
    let class = match () {
        _ if targets > 0 => "fighter target",
        _ if !figure.is_standing() => "fighter out",
        _ if figures.iter().all(|&at| scene.figure(at).acted == state.round) => "fighter acted",
        _ => "fighter",
    };
    Some(Face {
        first,
        name: if figures.len() == 1 { scene.name(first) } else { capital(&profile.monster.counted(figures.len())) },
        picture: scene.picture(first),
        hit_points: [sum(|figure| figure.hit_points), sum(|figure| figure.full)],
        note: notes.join(" · "),
        signs,
        class,
        is_picked: targets > 0 || chosen.actor.is_some_and(|actor| figures.contains(&actor)),
    })
}

#[component]
fn Tile(spot: Spot) -> impl IntoView {
    let stage = Stage::here();
    let face = Memo::new(move |_| face(stage, spot));
    live(move || {
        let Some(Face { first, name, picture: id, hit_points: [now, full], note, signs, class, is_picked }) =
            face.get()
        else {
            return nothing();
        };
        let content = views![
            div!["portrait"; picture(&id)],
            strong(&name),
            span("points", &format!("{now}/{full}")),
            bar(&[(level(now, full), now)], full),
            leaf("SMALL", "", &note),
            div!["signs"; each(signs.iter().take(3), |sign| picture(&sign.0))],
            (class == "fighter acted").then(|| span("unseen", "has acted")),
        ];
        let tile = Button::around(content, tap(move || stage.tapped(spot))).class(class).pressed(is_picked).view();
        movable(first.into(), Rc::new(move |from| stage.dragged(from as u16, first)), tile)
    })
}
