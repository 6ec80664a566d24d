//! Reading what an older format stored.
//!
//! Each record says which format it is in, and is brought up to date as it is read. Its stored text is replaced only
//! when it next changes, by one write that either succeeds or leaves it, so migrating needs no room and loses nothing.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::Ending;
use crate::Named;
use crate::dice::Roll;
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::{Effect, Effects, Element, Scale, Target, written};
use crate::rules::equipment::Item;
use crate::rules::{GameTime, magic};

/// A format, and what turns a record's fields in that format into the next one's.
pub(super) type Step = (u64, fn(&mut Map<String, Value>));

/// Reads a record of an older format, through each step from that format on.
pub(super) fn through<T: DeserializeOwned>(steps: &[Step], format: u64, text: &str) -> Option<T> {
    serde_json::from_str(&apply(steps, format, text)?).ok()
}

fn apply(steps: &[Step], format: u64, text: &str) -> Option<String> {
    let mut record: Value = serde_json::from_str(text).ok()?;
    let fields = record.as_object_mut()?;
    steps.iter().filter(|(from, _)| *from >= format).for_each(|(_, step)| step(fields));
    Some(record.to_string())
}

/// Format 1 knew a silver weapon only by its name.
pub(super) fn mark_silver<'a>(items: impl IntoIterator<Item = &'a mut Item>) {
    for item in items {
        item.silver |= item.can_be_silver() && item.is_named_for_silver();
    }
}

/// Format 1 counted days and turns apart, counted timers down, and kept its news in sentences.
pub(super) fn expedition_1(fields: &mut Map<String, Value>) {
    let count = |value: Option<Value>| value.and_then(|value| value.as_u64()).unwrap_or(0).min(u32::MAX.into()) as u32;
    let now = GameTime::at(count(fields.remove("day")), count(fields.remove("turn")));
    let timers = fields.get_mut("timers").and_then(Value::as_array_mut).into_iter().flatten();
    for timer in timers.filter_map(Value::as_object_mut) {
        let until = now.after(count(timer.remove("turns")));
        timer.insert("until".into(), json!(until));
    }
    fields.insert("now".into(), json!(now));
    if let Some(news) = fields.remove("news") {
        fields.insert("old_news".into(), news);
    }
}

/// Format 1 wrote an entry's time as "Day 3, turn 12".
pub(super) fn entry_1(fields: &mut Map<String, Value>) {
    if let Some(Value::String(when)) = fields.remove("when") {
        fields.insert("time".into(), json!(time_in(&when)));
    }
}

/// Format 1 wrote how an encounter ended as "day 3, turn 12 · escaped", and nothing for one that was kept.
pub(super) fn kept_1(fields: &mut Map<String, Value>) {
    let Some(Value::String(outcome)) = fields.remove("outcome") else { return };
    let Some((when, how)) = outcome.split_once(" · ") else { return };
    let how = Ending::from_id(&how.replace(' ', "-")).unwrap_or(Ending::PassedOver);
    fields.insert("ended".into(), json!({ "time": time_in(when), "how": how }));
}

/// Format 1 kept a fight's log in sentences.
pub(super) fn fight_1(fields: &mut Map<String, Value>) {
    if let Some(lines) = fields.remove("lines") {
        fields.insert("old_lines".into(), lines);
    }
}

/// Format 1 gave a spell one of a few workings, with its dice and element.
pub(super) fn spell_1(fields: &mut Map<String, Value>) {
    let Some(spell) = fields.get_mut("spell").and_then(Value::as_object_mut) else { return };
    let mut word = |key| spell.remove(key).and_then(|value| value.as_str().map(String::from)).unwrap_or_default();
    let (working, dice, element) = (word("working"), Roll::parse(&word("dice")).unwrap_or_default(), word("element"));
    let (element, affliction) =
        (Element::from_id(&element).unwrap_or_default(), Element::from_id(&word("reverse_affliction")));
    let opposite = OPPOSITES.iter().find(|pair| pair.0 == working).map_or("", |pair| pair.1);
    let reverse = match affliction {
        Some(element) => old_working("afflict", dice, element),
        None => old_working(opposite, dice, element),
    };
    spell.insert("effects".into(), json!(old_working(&working, dice, element)));
    spell.insert("reverse_effects".into(), json!(reverse));
}

#[rustfmt::skip]
const OPPOSITES: [(&str, &str); 8] = [
    ("heal", "wound"), ("wound", "heal"), ("bless", "bane"), ("bane", "bless"), ("haste", "slow"), ("slow", "haste"),
    ("protection", "protection"), ("circle", "circle"),
];

/// The workings that did just what a built-in spell does.
#[rustfmt::skip]
const AS_SPELLS: [(&str, &str); 17] = [
    ("sleep", "Sleep"), ("hold-person", "Hold Person"), ("hold-monster", "Hold Monster"),
    ("charm-person", "Charm Person"), ("charm-monster", "Charm Monster"), ("death-spell", "Death Spell"),
    ("cloudkill", "Cloudkill"), ("word-kill", "Power Word, Kill"), ("word-stun", "Power Word, Stun"), ("bless", "Bless"),
    ("protection", "Protection from Evil"), ("circle", "Protection from Evil, 10 ft radius"), ("shield", "Shield"),
    ("invisibility", "Invisibility"), ("haste", "Haste"), ("slow", "Slow"), ("light", "Light"),
];

fn old_working(working: &str, amount: Roll, element: Element) -> Effects {
    let element = if element == Element::Weapons { Element::Force } else { element };
    let (harm, save) = (Effect { amount, ..written::brings(element) }, Save::against_element(element));
    let affliction = written::brings(element).save(if element == Element::Paralysis { Save::Spells } else { save });
    let effect = match working {
        "missiles" => harm.scaled(Scale::Darts),
        "wound" => harm,
        "blast-per-level" => harm.scaled(Scale::Level).to(Target::Area).save(Save::Spells),
        "blast" => harm.to(Target::Area).save(Save::Spells),
        "storm" => harm.to(Target::Area),
        "heal" => Effect { amount, ..written::heal("0") },
        "afflict" => affliction,
        "afflict-group" => affliction.to(Target::Area),
        "bane" => written::impose(Condition::Baned).to(Target::Area),
        _ => {
            let name = AS_SPELLS.iter().find(|pair| pair.0 == working).map(|pair| pair.1);
            return magic::all()
                .find(|spell| Some(&*spell.name) == name)
                .map(|spell| spell.effects.clone())
                .unwrap_or_default();
        }
    };
    [effect].into_iter().collect()
}

fn time_in(words: &str) -> GameTime {
    let mut numbers = words.split([' ', ',']).filter_map(|word| word.parse::<u32>().ok());
    GameTime::at(numbers.next().unwrap_or(1).saturating_sub(1), numbers.next().unwrap_or(0))
}
