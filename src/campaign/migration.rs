//! Reading what an older format stored.
//!
//! Each record says which format it is in, and is brought up to date as it is read. Its stored text is replaced only
//! when it next changes, by one write that either succeeds or leaves it, so migrating needs no room and loses nothing.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::Ending;
use crate::Named;
use crate::rules::GameTime;
use crate::rules::equipment::Item;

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

fn time_in(words: &str) -> GameTime {
    let mut numbers = words.split([' ', ',']).filter_map(|word| word.parse::<u32>().ok());
    GameTime::at(numbers.next().unwrap_or(1).saturating_sub(1), numbers.next().unwrap_or(0))
}
