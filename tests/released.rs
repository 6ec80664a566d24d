//! What each released format stored still opens whole. The files in `released/` are frozen: never regenerate them.

mod support;

use ironspike::campaign::{
    Battle, Damaged, Entry, Kept, OwnSpell, OwnWare, Record, Settings, Shelf, Stored, Tracker, VERSION,
};
use ironspike::exchange::{Bundle, Import};
use ironspike::rules::Ruling;
use ironspike::rules::bestiary::Monster;
use ironspike::rules::character::{Character, Class};
use ironspike::rules::encounter::{Encounter, Key, OwnTable};
use ironspike::rules::expedition::Expedition;
use serde_json::Value;
use support::*;

fn frozen(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A record read as its type and written out again, which drops whatever the type no longer knows.
fn understood(kind: &str, record: &Record) -> Option<Value> {
    fn of<T: Stored>(kind: &str, record: &Record) -> Option<Value> {
        (kind == T::KIND).then(|| serde_json::to_value(&*record.read::<T>()?).ok())?
    }
    let readers = [
        of::<Character>,
        of::<Monster>,
        of::<OwnWare>,
        of::<OwnSpell>,
        of::<OwnTable>,
        of::<Kept>,
        of::<Key>,
        of::<Entry>,
        of::<Settings>,
        of::<Expedition>,
        of::<Encounter>,
        of::<Tracker>,
        of::<Damaged>,
    ];
    readers.iter().find_map(|read| read(kind, record))
}

/// Whether everything in `old` is in `new`, which may have more fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

fn assert_whole(tab: &Tab, file: &Value) {
    let records = file["records"].as_object().unwrap();
    assert_eq!(tab.records().len(), records.len());
    for (key, old) in records {
        let new = understood(key.split(':').next().unwrap(), &tab.records()[key]);
        assert!(new.is_some_and(|new| keeps(&new, &old["data"])), "{key} has lost something");
    }
}

#[test]
fn every_format_has_a_frozen_save_and_link() {
    for version in 1..=VERSION {
        assert!(Bundle::from_file(&frozen(&format!("{version}.json"))).is_ok());
        assert!(Bundle::unpack(&frozen(&format!("{version}.link"))).is_ok());
    }
}

#[test]
fn a_backup_in_format_1_imports_whole() {
    let (text, mut tab) = (frozen("1.json"), Tab::new());
    tab.does(&Import::adding(Bundle::from_file(&text).unwrap()));
    assert_whole(&tab, &serde_json::from_str(&text).unwrap());
}

#[test]
fn storage_in_format_1_opens_whole_and_play_goes_on() {
    let (file, tab): (Value, _) = (serde_json::from_str(&frozen("1.json")).unwrap(), Tab::new());
    tab.store.set("ironspike:main", r#"{"app":"ironspike","version":1}"#).unwrap();
    for (key, record) in file["records"].as_object().unwrap() {
        let stored = format!(r#"{{"rev":7,"at":{},"data":{}}}"#, record["at"], record["data"]);
        tab.store.set(&format!("ironspike:main:{key}"), &stored).unwrap();
    }
    let mut tab = tab.reopened();
    assert_whole(&tab, &file);
    assert_eq!(tab.the::<Settings>().title(), "Þe Barrow 龍");
    assert!(tab.options().has(Ruling::FourDice));
    tab.all::<Character>().iter().for_each(|character| derive_all(character, tab.options()));
    assert_eq!(tab.the::<Tracker>().fight.state.round, 6);
    assert!(tab.does(&Battle::FinishRound).changed);
}

#[test]
fn a_link_in_format_1_brings_its_character() {
    let mut tab = Tab::new();
    tab.does(&Import::adding(Bundle::unpack(&frozen("1.link")).unwrap()));
    let file: Value = serde_json::from_str(&frozen("1.json")).unwrap();
    let aldra = tab.sheet("myy4oxe0001sa");
    assert_eq!((&*aldra.name, aldra.level_in(Class::Cleric)), ("Aldra", 2));
    assert!(keeps(&serde_json::to_value(&aldra).unwrap(), &file["records"]["character:myy4oxe0001sa"]["data"]));
}

#[test]
fn a_dropped_field_would_be_noticed() {
    let old = serde_json::json!({ "items": [{ "plus": 1 }] });
    assert!(!keeps(&serde_json::json!({ "items": [{}] }), &old));
    assert!(keeps(&serde_json::json!({ "items": [{ "plus": 1, "more": 2 }] }), &old));
}
