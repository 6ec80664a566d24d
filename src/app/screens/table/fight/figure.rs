//! One figure's wounds, saves, conditions and rules.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Battle, FigureId};
use ironspike::rules::combat::{Condition, Save, chance_on_d20};
use ironspike::rules::effects::Element;
use ironspike::words::{capital, lower};

use super::players_roll;
use super::scene::Scene;
use crate::app::kit::*;
use crate::app::screens::keypad::{Keypad, with_own_dice};
use crate::app::screens::stat_block;
use crate::app::state::{attempt, run, submit};

/// A button that asks for points of damage, or with a sign of −1 of healing.
pub fn points(label: &'static str, targets: Vec<FigureId>, sign: i32, element: Element, save: Option<Save>) -> View {
    let is_idle = targets.is_empty();
    let deal: Setter<i32> = Rc::new(move |points| {
        submit(Battle::Damage { targets: targets.clone(), damage: sign * points, element, save })
    });
    let title = if sign < 0 { "Points healed" } else { "Damage" };
    Button::new(label, tap(move || Keypad::new(title, (1, 999), deal.clone()).show())).disabled(is_idle).view()
}

pub fn particulars(at: u16) -> View {
    let scene = Scene::read();
    if !scene.has(at) {
        return titled("Gone", hint("That figure is no longer in the fight."));
    }
    let (figure, profile, targets) = (scene.figure(at), scene.profile(at), || vec![FigureId(at)]);
    let condition = |&condition: &Condition| {
        let holds = figure.conditions.has(condition);
        let set = run(Battle::Set { targets: targets(), condition, on: !holds });
        Button::new(&capital(condition.name()), set).class("chip").pressed(holds).view()
    };
    let rule = |reminder: &ironspike::rules::bestiary::Reminder| {
        stat_block::reminder(
            &profile.monster,
            reminder,
            &format!("{} · {}", reminder.name, lower(reminder.moment.name())),
        )
    };
    let armour_class = scene.options.armour_class(scene.armour_class(at));
    let wounds = views![
        points("Damage", targets(), 1, Element::Weapons, None),
        points("Heal", targets(), -1, Element::Weapons, None),
        points("Burn with fire or acid", targets(), 1, Element::Fire, None),
    ];
    let conditions = each(Condition::ALL.iter().filter(|condition| condition.is_settable()), condition);
    titled(
        &scene.name(at),
        views![
            hint(&format!("{} of {} hit points, armour class {armour_class}.", figure.hit_points, figure.full)),
            div!["actions"; wounds],
            (!profile.is_character).then(|| stat_block::attacks(&profile.monster, scene.options)),
            each(&profile.monster.reminders, rule),
            section("Saving throws", each(Save::ALL, |&save| saving_throw(&scene, at, save))),
            section("Conditions", div!["chips"; conditions]),
        ],
    )
}

fn saving_throw(scene: &Scene, at: u16, save: Save) -> View {
    let needed = scene.ask(|melee| melee.needs_to_save(at.into(), save));
    let command = Rc::new(Battle::Save { targets: vec![FigureId(at)], save });
    let theirs: fn(&_) -> bool = if scene.sheet(at).is_some() && players_roll() { |_| true } else { |_| false };
    let roll = tap(move || with_own_dice(command.clone(), attempt(), theirs, Vec::new(), None));
    let die = Button::new(&needed.to_string(), roll)
        .class("die")
        .named(&format!("Save against {}: {needed}", save.against()));
    row(save.name(), &format!("{}%", chance_on_d20(needed)), die.view())
}
