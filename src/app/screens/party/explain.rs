//! What a number on the sheet is made of, and the referee's override of it.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Advance, Amend, On, Try};
use ironspike::rules::character::{Character, Score, Scores, Skill, Stat};
use ironspike::rules::combat::chance_on_d20;
use ironspike::rules::equipment::BANDS;
use ironspike::rules::{Options, Ruling, Sum};
use ironspike::words::{capital, listed, lower, signed, thousands};

use super::about;
use crate::app::kit::*;
use crate::app::panel::{Detail, Panel};
use crate::app::screens::keypad::Keypad;
use crate::app::state::{act, amending, deed, draft, open, options, submit};

/// A sum, a part to a line.
pub fn working(sum: &Sum) -> View {
    let part = |(index, (reason, amount)): (usize, &(String, i32))| {
        row(&capital(reason), "", if index == 0 { thousands(*amount) } else { signed(*amount) }.view())
    };
    views![
        each(sum.parts.iter().enumerate(), part),
        div!["row total"; strong("In all"), strong(&thousands(sum.total()))]
    ]
}

/// The rule behind a number, in a sentence.
fn rule(stat: Stat) -> &'static str {
    match (stat, stat.skill()) {
        _ if stat.save().is_some() => "Roll this or more on d20. Several classes use the best.",
        (_, Some(skill)) if skill.sides() == 6 => "Roll this or less on d6.",
        (_, Some(_)) => "Roll this or less on d100.",
        (Stat::HitPoints, _) => "Each level's die is kept, and gives at least one point.",
        (Stat::ArmourClass, _) => "Lower is better: 9 is no armour and 2 is plate with a shield.",
        (Stat::ToHit, _) => "Added to the d20, with the weapon in hand.",
        (Stat::Damage, _) => "Added to damage, with the weapon in hand.",
        (Stat::Allowance, _) => "Added to every limit of load, in coins.",
        (Stat::Move, _) => "An inch is 10 feet below ground and 10 yards above.",
        (Stat::Retainers, _) => "Men-at-arms and specialists do not count.",
        _ => "A percentage, added to all experience earned.",
    }
}

/// A field that overrides a number by typing what it should be.
pub fn overriding(character: &Character, stat: Stat) -> View {
    let (total, change) = (character.seeming().derived(stat, options()).total(), character.override_of(stat));
    let set = amending(&character.id, move |total: i64| Amend::Override { stat, total: Some(total as i32) });
    let range = match stat {
        Stat::HitPoints => (1, 9999),
        Stat::Allowance => (-750, 99_999),
        Stat::Move | Stat::Retainers => (0, 999),
        _ => (-100, 200),
    };
    div!["fields";
        number_field(&format!("{stat}, by the referee's word"), total.into(), range, set),
        (change != 0).then(|| button("Back to the rule", deed(&character.id, Amend::Override { stat, total: None }))),
    ]
}

pub fn stat(id: &str, stat: Stat) -> View {
    about(id, move |character| {
        let (character, options) = (&character.seeming(), options());
        let (sum, rule) = (character.derived(stat, options), rule(stat));
        let more = match stat {
            Stat::HitPoints => wounds(character),
            Stat::ToHit => views![
                matrix(character, sum.total(), options),
                heading("Damage"),
                working(&character.derived(Stat::Damage, options)),
                overriding(character, Stat::Damage)
            ],
            _ => nothing(),
        };
        titled(stat.name(), views![hint(rule), working(&sum), overriding(character, stat), more])
    })
}

fn wounds(character: &Character) -> View {
    let ask = |label: &'static str, sign: i32| {
        let id = character.id.clone();
        button(
            label,
            tap(move || {
                let id = id.clone();
                Keypad::new(
                    label,
                    (1, 9999),
                    Rc::new(move |points| submit(On::new(&id, Try::Hurt { damage: sign * points }))),
                )
                .show();
            }),
        )
    };
    let gain = |(face, plus): &(u8, i8)| match (face, plus) {
        (0, plus) => signed((*plus).into()),
        (face, 0) => face.to_string(),
        (face, plus) => format!("{face}{}", signed((*plus).into())),
    };
    let career = |career: &ironspike::rules::character::Career| {
        hint(&format!(
            "Rolled as a {}: {}.",
            career.class,
            career.gains.iter().take(career.level.into()).map(gain).collect::<Vec<_>>().join(", ")
        ))
    };
    views![each(&character.careers, career), div!["actions"; ask("Take damage", 1), ask("Heal", -1)]]
}

fn matrix(character: &Character, bonus: i32, options: Options) -> View {
    let line = |title: &str, cell: &dyn Fn(i32) -> String| {
        std::iter::once(title.into()).chain((2..=9).rev().map(cell)).collect()
    };
    let needs = |armour_class| character.needs(armour_class, options) - bonus;
    table(
        "Rolls to hit",
        &[
            line("Armour class", &|armour_class| options.armour_class(armour_class)),
            line("Die needed", &|armour_class| needs(armour_class).max(1).to_string()),
            line("Chance", &|armour_class| format!("{}%", chance_on_d20(needs(armour_class)))),
        ],
    )
}

/// Every number that the referee has changed.
pub fn saves_and_skills(character: &Character) -> View {
    let line = |&(stat, change): &(Stat, i32)| {
        tap_row(stat.name(), "", &signed(change), open(Panel::Sheet(character.id.clone(), Detail::Stat(stat))))
    };
    titled(
        "Changed by the referee",
        views![
            each(&character.overrides, line),
            hint("Each change is kept as a difference, so it holds at every new level.")
        ],
    )
}

pub fn score(character: &Character, score: Score) -> View {
    let (id, options) = (&character.id, options());
    let set = amending(id, move |value: i64| Amend::Score { score, value: value as u8 });
    let exceptional = (score == Score::Strength && character.may_be_exceptional(options)).then(|| {
        let set = amending(id, |roll: i64| Amend::ExceptionalStrength { roll: roll as u8 });
        number_field("Exceptional strength, d100", character.exceptional.into(), (0, 100), set)
    });
    let classes = character
        .careers
        .iter()
        .map(|career| career.class)
        .filter(|class| class.prime_requisite() == score && options.has(Ruling::TradeScores));
    let trades = classes
        .flat_map(|class| Scores::trades(class).iter().enumerate().map(move |(place, trade)| (class, place, trade)));
    let trade = |(class, place, trade): (_, _, &&[(Score, u8)])| {
        let points: Vec<String> =
            trade.iter().map(|(score, points)| format!("{points} {}", lower(score.name()))).collect();
        button(&format!("Trade {} for a point", listed(&points)), deed(id, Advance::Trade { class, place }))
    };
    titled(
        &format!("{score} {}", character.score_text(score)),
        views![
            each(character.score_effects(score, options), |(effect, figure)| row(&effect, "", figure.view())),
            div!["fields"; number_field(score.name(), character.scores[score].into(), (1, 25), set), exceptional],
            div!["actions"; each(trades, trade)],
        ],
    )
}

pub fn load(character: &Character) -> View {
    let load = character.load(options());
    let mut rows = vec![vec!["Load up to".into(), "Move".into()]];
    rows.extend(
        BANDS.map(|(limit, moves)| vec![thousands(limit + load.allowance.total()), format!("{}′", moves * 10)]),
    );
    titled(
        "Load and move",
        views![
            hint(
                "Weights are in coins. Rope, torches, rations and the like weigh 80 together, however many. What is on a mount or in town weighs nothing here."
            ),
            working(&load.weight),
            table("Moves by load", &rows),
            hint(&format!("The limits include {}.", load.allowance.working())),
            overriding(character, Stat::Allowance),
            overriding(character, Stat::Move),
        ],
    )
}

pub fn pick_pockets(id: &str) -> View {
    let (victim, id) = (draft("victim", 1), id.to_string());
    let attempt = victim
        .with(move |level| act(On::new(&id, Try::Skill { skill: Skill::PickPockets, victim_level: *level as u8 })));
    titled(
        "Pick pockets",
        views![
            live(move || views![
                stepper("The victim's level", *victim.get(), (0, 60), victim.setter()),
                hint(&format!("They notice {}% of the time.", Skill::noticed(*victim.get() as u8)))
            ]),
            div!["actions"; primary("Try it", attempt)],
        ],
    )
}
