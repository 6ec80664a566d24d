//! A record's fields in words, for someone choosing between two copies.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Named;
use crate::rules::Options;
use crate::rules::character::{Career, Score};
use crate::rules::equipment::{Item, Place};
use crate::rules::magic::Prepared;
use crate::words::{capital, lower, span, thousands};

/// The fields whose saved names would puzzle a player: the saved name, the label, and what its absence means.
const LABELS: [(&str, &str, &str); 21] = [
    ("about", "Description", NONE),
    ("acting", "Adventuring as", NONE),
    ("appearing", "Number appearing", NONE),
    ("away", "Away", "no"),
    ("barony", "People in the barony", "0"),
    ("built", "Parts of the stronghold paid for", NONE),
    ("exceptional", "Exceptional strength", NONE),
    ("fate", "Fate", "alive"),
    ("lair", "% in the lair", "0"),
    ("missed", "Spells not learned at this level", NONE),
    ("moves", "Move", "0"),
    ("options", "House rules", NONE),
    ("overrides", "Changed by the referee", NONE),
    ("past_raising", "Failed to be raised", "no"),
    ("prepared", "Prepared spells", NONE),
    ("raised", "Times raised", "0"),
    ("stands_in", "Stands in for", NONE),
    ("value", "Worth in gold", "0"),
    ("weakened", "Strength lost", "0"),
    ("wounds", "Hit points lost", "0"),
    ("written_levels", "Spell levels copied from paper", "0"),
];
const NONE: &str = "none";

/// What a member of a part is called, what ours says of it, and what theirs does.
pub(super) fn describe(
    part: &str,
    member: &str,
    ours: Option<&Value>,
    theirs: Option<&Value>,
) -> (String, String, String) {
    let known = LABELS.iter().find(|(name, ..)| *name == member);
    let absent = known.map_or(NONE, |(.., absent)| absent);
    let label = list_label(part, member, ours.or(theirs).unwrap_or(&Value::Null))
        .or(known.map(|(_, label, _)| label.to_string()))
        .unwrap_or_else(|| capital(&member.replace('_', " ")));
    let [our_words, their_words] = [ours, theirs].map(|value| {
        value.map_or(absent.into(), |value| in_words(part, member, value).unwrap_or_else(|| plain(value)))
    });
    if our_words != their_words {
        return (label, our_words, their_words);
    }
    // The difference is in something that the short wording leaves out.
    let [ours, theirs] = [ours, theirs].map(|value| value.map_or(absent.into(), plain));
    (label, ours, theirs)
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_str(&value.to_string()).ok()
}

fn list_label(part: &str, member: &str, value: &Value) -> Option<String> {
    let face = |place: usize| value[place].as_i64().map(|face| face as i32);
    Some(match part {
        "character/scores" => Score::NAMES.get(member.parse::<usize>().ok()?)?.to_string(),
        "character/careers" => format!("As a {}", read::<Career>(value)?.class),
        "character/book" => format!("{} in the spell book", value[2].as_str()?),
        "character/items" => read::<Item>(value).map(|item| match item.coin() {
            Some(coin) => capital(coin.name()),
            None => item.title(),
        })?,
        "table/table/rows" => format!("On {}", span(face(0)?, face(1)?)),
        "key/rooms" => format!("Room {}", member.parse::<usize>().ok()? + 1),
        _ => return None,
    })
}

fn in_words(part: &str, member: &str, value: &Value) -> Option<String> {
    Some(match (part, member) {
        ("character/careers", _) => {
            let career: Career = read(value)?;
            format!("level {}, {} experience", career.level, thousands(career.experience))
        }
        ("character/book", _) => "yes".into(),
        ("character/items", _) => {
            let item: Item = read(value)?;
            let place = match item.place {
                Place::Carried => "",
                Place::Ready => ", in use",
                Place::In(_) => ", stowed",
                Place::Bank => ", in town",
            };
            let charges = item.charges.map_or(String::new(), |charges| format!(", {charges} charges"));
            format!("{}{charges}{place}", lower(&item.label()))
        }
        ("character", "prepared") => {
            let spell = |spell: &Prepared| format!("{}{}", spell.name(), if spell.cast { " (cast)" } else { "" });
            read::<Vec<Prepared>>(value)?.iter().map(spell).collect::<Vec<_>>().join(", ")
        }
        ("table/table", "rows") => {
            let face = |face: &Value| face.as_i64().unwrap_or(0) as i32;
            let row = |row: &Value| format!("{} {}", span(face(&row[0]), face(&row[1])), plain(&row[2]));
            value.as_array()?.iter().map(row).collect::<Vec<_>>().join("; ")
        }
        ("table/table/rows", _) => plain(&value[2]),
        ("key/rooms", _) => {
            let contents = value["contents"]["title"].as_str().unwrap_or("Empty");
            format!("{contents}. {}", value["text"].as_str()?)
        }
        ("settings", "options") => house_rules(read(value)?),
        _ => return None,
    })
}

/// "Greyhawk · No morale checks: on · prices 150%".
pub(crate) fn house_rules(options: Options) -> String {
    let mut parts = vec![options.preset().to_string()];
    parts.extend(
        options.own_rulings().map(|ruling| format!("{ruling}: {}", if options.has(ruling) { "on" } else { "off" })),
    );
    parts.extend((options.prices != 100).then(|| format!("prices {}%", options.prices)));
    parts.join(" · ")
}

fn plain(value: &Value) -> String {
    let words = match value {
        Value::Null => String::new(),
        Value::Bool(on) => if *on { "yes" } else { "no" }.into(),
        Value::Number(number) => number.as_i64().map_or_else(|| number.to_string(), thousands),
        Value::String(text) => text.clone(),
        Value::Array(values) => {
            let is_nested = values.iter().any(|value| value.is_array() || value.is_object());
            values.iter().map(plain).collect::<Vec<_>>().join(if is_nested { "; " } else { ", " })
        }
        Value::Object(fields) => {
            let shown = fields.iter().filter(|(name, _)| !["id", "uid", "master"].contains(&name.as_str()));
            shown
                .map(|(name, value)| format!("{} {}", name.replace('_', " "), plain(value)))
                .collect::<Vec<_>>()
                .join(", ")
        }
    };
    if words.is_empty() { NONE.into() } else { words }
}
