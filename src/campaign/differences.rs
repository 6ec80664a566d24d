//! Where two copies of a record differ, field by field, and the copy that takes chosen fields from each.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::field_words::describe;
use super::{Record, Stored};
use crate::order_by;
use crate::rules::character::Character;
use crate::rules::equipment::{Item, Place};

/// One field on which two copies disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Tells it from the record's other fields.
    pub field: String,
    /// What the field is called.
    pub label: String,
    /// What the copy here says.
    pub ours: String,
    /// What the other copy says.
    pub theirs: String,
}

/// The parts of records that are compared member by member. Everything else is compared whole.
const OPENED: [&str; 17] = [
    "character",
    "character/scores",
    "character/careers",
    "character/items",
    "character/book",
    "monster",
    "ware",
    "ware/item",
    "spell",
    "spell/spell",
    "table",
    "table/table",
    "table/table/rows",
    "key",
    "key/rooms",
    "settings",
    "journal",
];

/// A table's rows, which are one field when two copies divide the die differently.
pub(super) const ROWS: &str = "table/table/rows";

/// Whether records of this kind have fields that stand alone. A fight's or a clock's only make sense together.
pub(crate) fn has_fields(kind: &str) -> bool {
    OPENED.contains(&kind)
}

/// The fields on which two records of a kind disagree.
pub(crate) fn differences(kind: &str, ours: &Record, theirs: &Record) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut note = |spot: &Spot| {
        let (label, ours, theirs) = describe(spot.part, spot.member, spot.ours, spot.theirs);
        found.push(Difference { field: spot.field(), label, ours, theirs });
        false
    };
    blend_part(kind, Some(&parsed(ours)), Some(&parsed(theirs)), &mut note);
    found
}

/// The text of our record with some fields as theirs has them.
pub(crate) fn blend(kind: &str, ours: &Record, theirs: &Record, is_taken: &dyn Fn(&str) -> bool) -> String {
    let (ours, theirs) = (parsed(ours), parsed(theirs));
    let text = blend_part(kind, Some(&ours), Some(&theirs), &mut |spot| is_taken(&spot.field())).to_string();
    match serde_json::from_str::<Character>(&text) {
        Ok(character) if kind == Character::KIND => Record::of(with_goods_in_order(character), 0).text.clone(),
        _ => text,
    }
}

fn parsed(record: &Record) -> Value {
    serde_json::from_str(&record.text).unwrap_or_default()
}

/// A member of an opened part, on which the copies disagree.
struct Spot<'a> {
    part: &'a str,
    member: &'a str,
    ours: Option<&'a Value>,
    theirs: Option<&'a Value>,
}

impl Spot<'_> {
    fn field(&self) -> String {
        format!("{}/{}", self.part, self.member)
    }

    /// Rows picked from two different sets of ranges would overlap or leave gaps.
    fn is_opened(&self) -> bool {
        let ranges = |rows| members(ROWS, rows).into_iter().map(|(range, _)| range).collect::<BTreeSet<_>>();
        let field = self.field();
        OPENED.contains(&&*field) && (field != ROWS || ranges(self.ours) == ranges(self.theirs))
    }
}

fn blend_part(part: &str, ours: Option<&Value>, theirs: Option<&Value>, takes: &mut dyn FnMut(&Spot) -> bool) -> Value {
    let is_list = ours.or(theirs).is_some_and(Value::is_array);
    let (ours, theirs) = (members(part, ours), members(part, theirs));
    let (our_values, their_values): (BTreeMap<_, _>, BTreeMap<_, _>) =
        (ours.iter().cloned().collect(), theirs.iter().cloned().collect());
    let names = ours.iter().chain(theirs.iter().filter(|(name, _)| !our_values.contains_key(name)));
    let mut blended = Vec::new();
    for (member, _) in names {
        let spot =
            Spot { part, member, ours: our_values.get(member).copied(), theirs: their_values.get(member).copied() };
        let value = if spot.is_opened() {
            Some(blend_part(&spot.field(), spot.ours, spot.theirs, takes))
        } else if !agree(spot.ours, spot.theirs) && takes(&spot) {
            spot.theirs.cloned()
        } else {
            spot.ours.cloned()
        };
        blended.extend(value.map(|value| (member.clone(), value)));
    }
    if part == "table/table/rows" {
        order_by(&mut blended, |(_, row)| row[0].as_i64().unwrap_or(0));
    }
    if is_list { blended.into_iter().map(|(_, value)| value).collect() } else { blended.into_iter().collect() }
}

/// A stack gets a new uid whenever it is moved, so the uid is no difference.
fn agree(ours: Option<&Value>, theirs: Option<&Value>) -> bool {
    match (ours, theirs) {
        (Some(Value::Object(ours)), Some(Value::Object(theirs))) => {
            let counts = |(name, _): &(&String, &Value)| *name != "uid";
            ours.iter().filter(counts).eq(theirs.iter().filter(counts))
        }
        _ => ours == theirs,
    }
}

/// A part's members, each under a name that finds its counterpart in another copy.
fn members<'a>(part: &str, value: Option<&'a Value>) -> Vec<(String, &'a Value)> {
    match value {
        Some(Value::Object(fields)) => fields.iter().map(|(name, value)| (name.clone(), value)).collect(),
        Some(Value::Array(list)) => {
            let mut met = BTreeMap::<String, usize>::new();
            let named = |(index, value): (usize, &'a Value)| {
                let name = identity(part, index, value);
                let times = met.entry(name.clone()).or_default();
                *times += 1;
                (if *times == 1 { name } else { format!("{name} {times}") }, value)
            };
            list.iter().enumerate().map(named).collect()
        }
        _ => Vec::new(),
    }
}

fn identity(part: &str, index: usize, value: &Value) -> String {
    match part {
        "character/careers" => value["class"].to_string(),
        "character/book" => value.to_string(),
        "character/items" => {
            let item: Item = serde_json::from_str(&value.to_string()).unwrap_or_default();
            // What a pack holds names it by its uid, and coins are told apart only by where they lie.
            let pack = if item.capacity().is_some() { item.uid } else { 0 };
            let place = if item.coin().is_some() { value["place"].to_string() } else { String::new() };
            format!("{} {} {} {pack} {place}", item.kind, item.name, item.value)
        }
        "table/table/rows" => format!("{} {}", value[0], value[1]),
        _ => index.to_string(),
    }
}

/// Two devices give out the same uids, and one's goods may lie in a pack that the other lacks.
fn with_goods_in_order(mut character: Character) -> Character {
    let mut highest = character.items.iter().map(|item| item.uid).max().unwrap_or(0);
    let (mut used, mut packs) = (BTreeSet::new(), BTreeSet::new());
    for is_pack in [true, false] {
        for item in character.items.iter_mut().filter(|item| item.capacity().is_some() == is_pack) {
            if !used.insert(item.uid) {
                highest += 1;
                item.uid = highest;
            } else if is_pack {
                packs.insert(item.uid);
            }
        }
    }
    for item in &mut character.items {
        if matches!(item.place, Place::In(pack) if !packs.contains(&pack)) {
            item.place = Place::Carried;
        }
    }
    character
}
