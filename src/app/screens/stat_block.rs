//! A monster's figures and a hoard, as the Encounter, Monsters and Play tabs all show them.

use ironspike::Named;
use ironspike::campaign::ThrowFor;
use ironspike::dice::Roll;
use ironspike::narration::figures;
use ironspike::rules::Options;
use ironspike::rules::bestiary::{Attack, Monster, Power, Reminder};
use ironspike::rules::encounter::Site;
use ironspike::rules::equipment::{Item, money};
use ironspike::words::{capital, thousands};

use crate::app::kit::*;
use crate::app::state::{campaign, run};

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

/// The main figures of one kind of monster, or of characters who share a heading and differ in their gear.
pub fn strip(all: &[Monster], site: Site, options: Options) -> View {
    let Some(monster) = all.first() else { return nothing() };
    let figures = [
        ("Armour", figures::armour_among(all, options)),
        ("Hit dice", monster.hit_dice.to_string()),
        ("Move", figures::moves_among(all, site)),
        ("XP each", monster.experience(options)),
    ];
    let cell = |(name, value): (&str, String)| {
        let class = if value.len() > 12 { "figure long" } else { "figure" };
        div![class; figure(name, &value)]
    };
    div!["strip"; each(figures, cell)]
}

/// Its routine with rollable damage, then the rules that it fights by.
pub fn attacks(monster: &Monster, options: Options) -> View {
    attacks_at(monster, &[], options)
}

/// The same, for creatures whose hit points are known.
pub fn attacks_at(monster: &Monster, hit_points: &[i16], options: Options) -> View {
    let routine = monster.routine(options);
    let heads_unknown = monster.ability(Power::Heads).is_some() && monster.hit_dice.most > monster.hit_dice.dice;
    let attack = |(place, attack): (usize, &Attack)| {
        let label = if heads_unknown { format!("a {} for each head, at least", attack.name) } else { attack.label() };
        let label =
            if place == 0 { capital(&label) } else { format!("{} {label}", if attack.instead { " or" } else { "," }) };
        views![
            label,
            (attack.damage != Roll::ZERO)
                .then(|| views![" ", dice(&format!("{} {}", monster.name, attack.name), attack.damage)])
        ]
    };
    let end = if routine.is_empty() { "No attack." } else { "." };
    let rules = format!("{end} {}", figures::powers(monster, hit_points, options));
    node("P", "routine", vec![each(routine.iter().enumerate(), attack), rules.trim_end().view()])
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
    figures::item_note(item, &campaign().all())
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
