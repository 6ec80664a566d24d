//! A monster's figures and a hoard, as the Encounter, Monsters and Table tabs all show them.

use ironspike::Named;
use ironspike::campaign::ThrowFor;
use ironspike::dice::Roll;
use ironspike::rules::Options;
use ironspike::rules::bestiary::{Monster, Power, Reminder};
use ironspike::rules::equipment::{Item, money};
use ironspike::words::{capital, thousands};

use crate::app::kit::*;
use crate::app::state::run;

/// Dice that roll on a tap.
pub fn dice(purpose: &str, roll: Roll) -> View {
    Button::new(&roll.to_string(), run(ThrowFor { purpose: purpose.into(), dice: roll }))
        .class("quiet")
        .named(&format!("{roll}: roll {purpose}"))
        .view()
}

/// "Chaos · undead".
pub fn allegiance(monster: &Monster) -> String {
    format!("{} · {}", monster.alignments.iter().map(|side| side.name()).collect::<Vec<_>>().join(" or "), monster.kind)
}

/// Its moves below ground: "90′", or "90′, flies 240′".
pub fn moves(monster: &Monster) -> String {
    let modes = [("", monster.moves), ("flies ", monster.flies), ("swims ", monster.swims)];
    let moves: Vec<String> =
        modes.iter().filter(|(_, inches)| *inches > 0).map(|(mode, inches)| format!("{mode}{inches}0′")).collect();
    if moves.is_empty() { "none".into() } else { moves.join(", ") }
}

pub fn strip(monster: &Monster, options: Options) -> View {
    let figures = [
        ("Armour", options.armour_class(monster.armour_class.into())),
        ("Hit dice", monster.hit_dice.to_string()),
        ("Move", moves(monster)),
        ("XP each", monster.experience(options)),
    ];
    div!["strip"; each(figures, |(name, value)| div![if value.len() > 12 { "figure long" } else { "figure" }; figure(name, &value)])]
}

/// Its routine with rollable damage, then the rules that it fights by.
pub fn attacks(monster: &Monster, options: Options) -> View {
    let routine = monster.routine(options);
    let attack = |(place, attack): (usize, &ironspike::rules::bestiary::Attack)| {
        let label = if monster.ability(Power::Heads).is_some() {
            format!("a {} for each head", attack.name)
        } else {
            attack.label()
        };
        let label =
            if place == 0 { capital(&label) } else { format!("{} {label}", if attack.instead { " or" } else { "," }) };
        views![
            label,
            (attack.damage != Roll::ZERO)
                .then(|| views![" ", dice(&format!("{} {}", monster.name, attack.name), attack.damage)])
        ]
    };
    let effects = routine.iter().filter_map(|attack| {
        Some(format!(" {}: {}", capital(&attack.name), ironspike::words::lower(&attack.effect?.sentence())))
    });
    let mut proofs = monster
        .abilities
        .iter()
        .filter(|ability| ability.power == Power::Immune)
        .map(|ability| ability.element.to_string())
        .peekable();
    let proof = proofs
        .peek()
        .is_some()
        .then(|| format!(" Proof against {}.", ironspike::words::listed(&proofs.collect::<Vec<_>>())));
    let shown = |power: Power| !power.is_background() && !matches!(power, Power::Immune | Power::Turned);
    let abilities = monster
        .abilities
        .iter()
        .filter(|ability| shown(ability.power))
        .map(|ability| format!(" {}", ability.sentence()));
    let spells = (!monster.spells.is_empty())
        .then(|| format!(" Spells: {}.", monster.spells.iter().map(|spell| &*spell.2).collect::<Vec<_>>().join(", ")));
    let rules: String = effects.chain(abilities).chain(proof).chain(spells).collect();
    node(
        "P",
        "routine",
        vec![
            each(routine.iter().enumerate(), attack),
            (if routine.is_empty() { "No attack." } else { "." }.to_string() + &rules).view(),
        ],
    )
}

/// A reminder as a line of small print, where room is short.
pub fn aside(monster: &Monster, reminder: &Reminder) -> View {
    let roll =
        (reminder.dice != Roll::ZERO).then(|| dice(&format!("{}: {}", monster.name, reminder.name), reminder.dice));
    node("P", "routine hint", vec![strong(&reminder.name), format!(". {} ", reminder.text).view(), roll.view()])
}

pub fn reminder(monster: &Monster, reminder: &Reminder, title: &str) -> View {
    div!["row stacked"; what(title, &reminder.text), (reminder.dice != Roll::ZERO).then(|| dice(&format!("{}: {}", monster.name, reminder.name), reminder.dice))]
}

/// "Treasure · 4,200 gp · weighs 3,100".
pub fn hoard_title(items: &[Item]) -> String {
    format!(
        "Treasure · {} · weighs {}",
        money(items.iter().map(Item::worth).sum()),
        thousands(items.iter().map(Item::load).sum::<u64>() as i64)
    )
}

/// What an item does, with whatever else a referee needs to know of it.
pub fn item_note(item: &Item) -> String {
    let mut notes = vec![item.note.clone()];
    notes.extend(item.charges.map(|charges| format!("{charges} charges.")));
    notes.extend(
        item.mind.map(|mind| format!("{}, intelligence {}, ego {}.", mind.alignment, mind.intelligence, mind.ego)),
    );
    notes.extend(
        (!item.spells.is_empty())
            .then(|| item.spells.iter().map(|spell| &*spell.2).collect::<Vec<_>>().join(", ") + "."),
    );
    notes.extend(item.cursed.then(|| "Cursed.".into()));
    notes.join(" ").trim().into()
}

/// A hoard. Gems and jewelry are summed up in a line each, since a great hoard has dozens of values.
pub fn hoard(items: &[Item]) -> View {
    let valuables = |(kind, one, many): (&str, &str, &str)| {
        let stacks = || items.iter().filter(|item| item.kind == kind);
        let count: u32 = stacks().map(|item| item.count).sum();
        let values: Vec<String> = stacks()
            .map(|item| {
                if item.count > 1 {
                    format!("{} × {}", item.count, thousands(item.value))
                } else {
                    thousands(item.value)
                }
            })
            .collect();
        (count > 0).then(|| div!["row stacked"; what(&ironspike::words::counted(count, one, many), &values.join(" · ")), span("end", &money(stacks().map(Item::worth).sum()))]).view()
    };
    let line = |item: &Item| div!["row stacked"; what(&item.label(), &item_note(item)), span("end", &if item.worth() > 0 { money(item.worth()) } else { String::new() })];
    section(
        &hoard_title(items),
        views![
            each(items.iter().filter(|item| item.coin().is_some()), line),
            each([("gem", "gem", "gems"), ("jewelry", "piece of jewelry", "pieces of jewelry")], valuables),
            each(items.iter().filter(|item| item.coin().is_none() && !item.is_valuable()), line),
        ],
    )
}
