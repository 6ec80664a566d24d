//! The fields for effects, which the editors of spells, items and monsters share.

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::Named;
use ironspike::rules::combat::Condition;
use ironspike::rules::effects::{Effect, Effects, Element, Lasts, Limit, Outcome, Power, Target, Trigger, written};
use ironspike::words::capital;

use crate::app::kit::*;

/// The most effects that one thing has.
const MOST_EFFECTS: usize = 12;

/// One effect of a list that is being edited. Two fields can be entered between redraws, so each builds on the last.
#[derive(Clone)]
struct Editing {
    list: Rc<RefCell<Vec<Effect>>>,
    set: Setter<Effects>,
    place: usize,
}

impl Editing {
    fn change(&self, change: impl FnOnce(&mut Vec<Effect>)) {
        change(&mut self.list.borrow_mut());
        let effects = self.list.borrow().iter().copied().collect();
        (self.set)(effects);
    }

    fn field<V: 'static>(&self, change: fn(&mut Effect, V)) -> Setter<V> {
        let editing = self.clone();
        Rc::new(move |value| {
            editing.change(|list| {
                list.get_mut(editing.place).into_iter().zip([value]).for_each(|(effect, value)| change(effect, value))
            })
        })
    }
}

/// Fields for a list of effects, each set off by one of these triggers.
pub fn effects_form(title: &str, effects: &[Effect], triggers: &'static [Trigger], set: Setter<Effects>) -> View {
    let editing = Editing { list: Rc::new(RefCell::new(effects.to_vec())), set, place: 0 };
    let one = |(place, effect)| fields(effect, triggers, Editing { place, ..editing.clone() });
    let (adding, new) = (editing.clone(), const { written::damage("1d6", Element::Force) }.on(triggers[0]));
    let add = quiet("Add an effect", &format!("to {title}"), tap(move || adding.change(|list| list.push(new))));
    let none = effects.is_empty().then(|| hint("With none, the referee judges it."));
    section(
        &capital(title),
        views![each(effects.iter().enumerate(), one), none, (effects.len() < MOST_EFFECTS).then_some(add)],
    )
}

/// One of some of an enum's variants.
fn among<T: Named>(label: &str, chosen: T, offered: impl Fn(T) -> bool, name: fn(T) -> String, set: Setter<T>) -> View {
    let choices: Vec<T> = T::ALL.iter().copied().filter(|&each| each == chosen || offered(each)).collect();
    let place = choices.iter().position(|&each| each == chosen).unwrap_or(0);
    select(label, choices.iter().map(|&each| name(each)).collect(), place, Rc::new(move |index| set(choices[index])))
}

fn plain<T: Named>(value: T) -> String {
    capital(value.name())
}

fn fields(effect: &Effect, triggers: &'static [Trigger], editing: Editing) -> View {
    let is_constant = matches!(effect.trigger, Trigger::Worn | Trigger::Carried);
    let trigger = editing.field(|effect, trigger| {
        effect.trigger = trigger;
        // All that wearing a thing can do is give its wearer an ability.
        if matches!(trigger, Trigger::Worn | Trigger::Carried) && effect.outcome != Outcome::Grant {
            *effect = const { written::grant(Power::ArmourBonus.of("1")) }.on(trigger);
        }
    });
    let when =
        (triggers.len() > 1).then(|| among("When", effect.trigger, |each| triggers.contains(&each), plain, trigger));
    let what = (!is_constant).then(|| choice("It", effect.outcome, editing.field(set_outcome)));
    let removing = editing.clone();
    let remove =
        tap(move || removing.change(|list| _ = (removing.place < list.len()).then(|| list.remove(removing.place))));
    div!["card";
        div!["spread"; strong(&effect.sentence()), quiet("Remove", "this effect", remove)],
        div!["fields"; when, what, outcome(effect, &editing)],
        (!is_constant).then(|| div!["fields"; subjects(effect, &editing), terms(effect, &editing)]),
    ]
}

/// A new outcome brings the target that it most often has.
fn set_outcome(effect: &mut Effect, outcome: Outcome) {
    use Outcome::*;
    effect.outcome = outcome;
    effect.target = match outcome {
        Damage | Impose | Drain => Target::Foe,
        Heal | Lift | Dispel | Raise | RaiseFully | Restore | CureDisease | RemoveCurse => Target::Friend,
        _ => Target::User,
    };
}

fn outcome(effect: &Effect, editing: &Editing) -> View {
    let dice = |label| dice_field(label, effect.amount, editing.field(|effect, amount| effect.amount = amount));
    let scale = || choice("Those dice", effect.scale, editing.field(|effect, scale| effect.scale = scale));
    let element = |label| choice(label, effect.element, editing.field(|effect, element| effect.element = element));
    let condition = editing.field(|effect, condition| effect.condition = condition);
    let condition = || among("Condition", effect.condition, Condition::is_settable, plain, condition);
    match effect.outcome {
        Outcome::Damage => views![dice("Dice"), scale(), element("By")],
        Outcome::Heal => views![dice("Dice"), scale()],
        Outcome::Impose => views![condition(), element("By")],
        Outcome::Lift => condition(),
        Outcome::Grant => {
            let name = |power: Power| power.name().replace("{n}", "…").replace("{+}", "…").replace("{e}", "…");
            views![
                among(
                    "Ability",
                    effect.power,
                    Power::can_be_given,
                    name,
                    editing.field(|effect, power| effect.power = power)
                ),
                effect.power.takes_amount().then(|| dice("Amount")),
                effect.power.takes_element().then(|| element("Element")),
            ]
        }
        Outcome::Summon => {
            views![
                dice("How many"),
                choice("Of", effect.servant, editing.field(|effect, servant| effect.servant = servant))
            ]
        }
        Outcome::Improve => {
            views![choice("Score", effect.score, editing.field(|effect, score| effect.score = score)), dice("By")]
        }
        outcome if outcome.needs_a_map() => dice("Reach, in tens of feet"),
        Outcome::Drain | Outcome::Feed | Outcome::Judged => dice("Dice"),
        _ => nothing(),
    }
}

fn subjects(effect: &Effect, editing: &Editing) -> View {
    let bound =
        |label, place: usize, set| number_field(label, effect.bounds[place].into(), (0, 255), editing.field(set));
    let whom = choice("On", effect.target, editing.field(|effect, target| effect.target = target));
    if effect.target == Target::User {
        return whom;
    }
    let count = || dice_field("How many it takes", effect.count, editing.field(|effect, count| effect.count = count));
    let bounds = || {
        views![
            bound("From", 0, |effect, least| effect.bounds[0] = least as u8),
            bound("To", 1, |effect, most| effect.bounds[1] = most as u8)
        ]
    };
    views![
        whom,
        (effect.target == Target::Area).then(count),
        choice("Among", effect.only, editing.field(|effect, only| effect.only = only)),
        choice(
            "Limited by",
            effect.limit,
            editing.field(|effect, limit| (effect.limit, effect.bounds) = (limit, [0, 4]))
        ),
        (effect.limit != Limit::None).then(bounds),
    ]
}

fn terms(effect: &Effect, editing: &Editing) -> View {
    let modifier = editing.field(|effect, modifier: i64| effect.modifier = modifier as i8);
    let length = || dice_field("For how many", effect.length, editing.field(|effect, length| effect.length = length));
    let lasts = || choice("Lasts", effect.lasts, editing.field(|effect, lasts| effect.lasts = lasts));
    views![
        maybe("Save against", "No save", effect.save, editing.field(|effect, save| effect.save = save)),
        effect.save.map(|_| number_field("Save at", effect.modifier.into(), (-20, 20), modifier)),
        effect.outcome.can_last().then(lasts),
        (effect.outcome.can_last() && matches!(effect.lasts, Lasts::Rounds | Lasts::Turns)).then(length),
    ]
}
