//! A saving throw, damage or healing for several at once, in a fight or out of one.

use ironspike::campaign::{Battle, FigureId};
use ironspike::rules::combat::{Save, Side};
use ironspike::rules::effects::Element;

use super::figure::points;
use super::scene::Scene;
use crate::app::kit::*;
use crate::app::state::run;

/// The most figures of a side that have a chip of their own.
const CHIPS: usize = 24;

#[derive(Clone)]
struct Asked {
    /// With none given, it is the whole party.
    picked: Option<Vec<u16>>,
    save: Save,
    is_halved: bool,
}

pub fn several_at_once() -> View {
    let asked = State::new(Asked { picked: None, save: Save::Spells, is_halved: false });
    titled("Several at once", live(move || form(asked)))
}

fn form(asked: State<Asked>) -> View {
    let (scene, now) = (Scene::read(), asked.get());
    let living = |side| scene.line(side).iter().copied().filter(|&at| !scene.figure(at).is_lost()).collect::<Vec<_>>();
    let picked = now.picked.clone().unwrap_or_else(|| living(Side::Party));
    let pick = |label: &str, class, is_on: bool, figures: Vec<u16>| {
        let mut then: Vec<u16> = picked.iter().copied().filter(|at| !figures.contains(at)).collect();
        then.extend(figures.into_iter().filter(|_| !is_on));
        Button::new(label, asked.tap(move |asked| asked.picked = Some(then.clone()))).class(class).pressed(is_on).view()
    };
    let side = |(side, all): (Side, &str)| {
        let figures = living(side);
        let chip = |&at: &u16| pick(&scene.name(at), "chip", picked.contains(&at), vec![at]);
        let everyone = || pick(all, "chip", figures.iter().all(|at| picked.contains(at)), figures.clone());
        (!figures.is_empty()).then(|| div!["chips"; everyone(), each(figures.iter().take(CHIPS), chip)]).view()
    };
    let targets: Vec<FigureId> = picked.iter().copied().map(FigureId).collect();
    let they_save = Button::new("Everyone saves", run(Battle::Save { targets: targets.clone(), save: now.save }));
    views![
        each([(Side::Party, "The whole party"), (Side::Foes, "All the foes")], side),
        div!["fields"; choice("Saving throw", now.save, asked.part(|asked, save| asked.save = save))],
        toggle("That save halves the damage", "", now.is_halved, asked.part(|asked, on| asked.is_halved = on)),
        div!["actions";
            they_save.disabled(targets.is_empty()),
            points("Damage", targets.clone(), 1, Element::Force, now.is_halved.then_some(now.save)),
            points("Heal", targets, -1, Element::Force, None),
        ],
    ]
}
