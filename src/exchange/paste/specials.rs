//! Special abilities. Their text is kept as reminders, and only what cannot be mistaken becomes a rule as well.

use super::labels::{Entry, Field};
use super::monsters::ReadMonster;
use super::pasted::cited;
use super::wording::{bare, bracketed, dice, exact, is_any, is_nothing, number, parts, unsealed};
use crate::Named;
use crate::dice::Roll;
use crate::rules::bestiary::{Ability, Moment, Power, Reminder};
use crate::rules::effects::Effect;
use crate::words::capital;

/// A longer list than any monster has is kept as text.
const MOST_ABILITIES: usize = 200;

/// Adds the abilities and reminders in one entry.
pub(super) fn read_special(entry: &Entry, read: &mut ReadMonster) {
    let text = entry.value;
    if is_nothing(text) {
        return;
    }
    // What `stat_line` wrote needs no interpreting.
    let items = parts(text, &[",", ";"]);
    if entry.field == Field::Abilities
        && read.monster.abilities.len() + items.len() <= MOST_ABILITIES
        && let Some(abilities) = items.iter().map(|(_, item)| Ability::parse(item)).collect::<Option<Vec<_>>>()
    {
        return read.monster.abilities.extend(abilities);
    }
    if let Some(reminders) = items.iter().map(|(_, item)| written_reminder(item)).collect::<Option<Vec<_>>>() {
        return read.monster.reminders.extend(reminders);
    }
    if entry.field == Field::Resistance {
        return remind(&format!("Magic resistance: {text}"), Moment::Round, read);
    }
    // Commas part a list of short names, but not the clauses of a sentence.
    let is_list =
        items.iter().all(|(_, item)| bracketed(item).map_or(*item, |(name, ..)| name).split(' ').count() <= 4);
    let marks: &[&str] = if entry.label.is_empty() {
        &[]
    } else if is_list {
        &[",", ";"]
    } else {
        &[";"]
    };
    for (_, item) in parts(text, marks) {
        let ability = plain_ability(item);
        let on_hit = ability.is_some_and(|ability| ability.power.is_on_hit());
        remind(item, if on_hit { Moment::Hit } else { Moment::Round }, read);
        // Under defences, "poison" is what it is proof against.
        let defence = is_any(entry.label, "sd") || entry.label.to_ascii_lowercase().contains("defen");
        if let Some(ability) =
            ability.filter(|ability| !(defence && on_hit) && read.monster.ability(ability.power).is_none())
        {
            read.monster.abilities.push(ability);
            read.remark(format!("{} was taken to mean: {}", cited(item), ability.sentence()));
        }
    }
}

/// Keeps some text as a reminder, named by its first words.
pub(super) fn remind(text: &str, moment: Moment, read: &mut ReadMonster) {
    let name = text.split([':', '(', ',', '.']).map(bare).find(|name| !name.is_empty()).unwrap_or(text);
    let name: Vec<&str> = name.split(' ').take(3).collect();
    let name = capital(&unsealed(&name.join(" ")));
    read.monster.reminders.push(Reminder { moment, name, text: unsealed(text), ..Reminder::default() });
}

/// The ability that a phrase names beyond doubt. "Immune to poison" and "poison (1d6 damage)" name none.
pub(super) fn plain_ability(text: &str) -> Option<Ability> {
    let text = text.to_ascii_lowercase();
    let text = bare(&text).trim_end_matches(" (save or die)");
    if is_any(text, "poison|poisonous|lethal poison|deadly poison|poisonous bite|poison bite|poison sting") {
        return Some(Power::Poison.plain());
    }
    if is_any(text, "paralysis|paralyse|paralyze|paralyses|paralyzes|paralyzation|paralysing touch|paralyzing touch") {
        return Some(Power::Paralyse.plain());
    }
    let (word, rest) = text.split_once([' ', ':'])?;
    let (points, rest) = number(rest.trim_start_matches([' ', '(']))?;
    let rest = rest.replace([' ', ')'], "");
    let each_round = is_any(rest.trim_start_matches("hp"), "|/round|/rd|/r|perround|around|eachround");
    (is_any(word, "regenerate|regenerates|regeneration|regen") && each_round && (1..=100).contains(&points))
        .then(|| Ability { amount: Roll::flat(points as i16), ..Power::Regenerate.plain() })
}

/// Reads `"Spawn" (kill, 1d6) "Its victims rise."`.
fn written_reminder(item: &str) -> Option<Reminder> {
    let (name, inside, text) = bracketed(item).or_else(|| item.split_once(' ').map(|(name, text)| (name, "", text)))?;
    let mut reminder = Reminder { name: exact(name)?, text: exact(text)?, ..Reminder::default() };
    for (_, detail) in parts(inside, &[","]) {
        if let Some(moment) = Moment::from_id(detail) {
            reminder.moment = moment;
        } else if let Some(effect) = Effect::parse(detail) {
            reminder.effects.0.to_mut().push(effect);
        } else if let Some(uses) = detail.strip_prefix("uses=") {
            reminder.uses = uses.parse().ok()?;
        } else {
            reminder.dice = dice(detail)?;
        }
    }
    Some(reminder)
}
