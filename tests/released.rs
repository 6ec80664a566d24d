//! What each released format stored still opens whole. The files in `released/` are frozen: never regenerate them.

mod support;

use std::collections::BTreeSet;
use std::fmt::Debug;

use ironspike::campaign::{
    Amend, Battle, Damaged, Ending, Entry, Kept, News, Note, OwnSpell, OwnWare, Place, Record, Settings, Shelf, Stored,
    Tracker, TypedLevels,
};
use ironspike::exchange::{Bundle, Import};
use ironspike::narration;
use ironspike::rules::bestiary::Monster;
use ironspike::rules::character::{Character, Class};
use ironspike::rules::dungeon::{Dungeon, Fog, Map};
use ironspike::rules::encounter::{Encounter, Key, OwnTable};
use ironspike::rules::equipment::Item;
use ironspike::rules::expedition::Expedition;
use ironspike::rules::{GameTime, Ruling};
use serde_json::{Value, json};
use support::*;

fn frozen(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The formats that have been released.
const RELEASED: [u64; 2] = [1, 2];

/// A record read as its type and written out again, which drops whatever the type no longer knows.
fn understood(kind: &str, record: &Record) -> Option<Value> {
    fn of<T: Stored + PartialEq + Debug>(kind: &str, record: &Record) -> Option<Value> {
        let value = (kind == T::KIND).then(|| record.read::<T>())??;
        let written = serde_json::to_value(&*value).ok()?;
        assert_eq!(serde_json::from_value::<T>(written.clone()).ok()?, *value, "saving it again would change it");
        Some(written)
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
        of::<News>,
        of::<TypedLevels>,
        of::<Dungeon>,
        of::<Map>,
        of::<Fog>,
        of::<Place>,
    ];
    readers.iter().find_map(|read| read(kind, record))
}

/// Where each value of `old` is that `new` does not have in the same place, as JSON pointers.
fn missing(new: Option<&Value>, old: &Value, at: &str) -> Vec<String> {
    match old {
        Value::Object(old) if !old.is_empty() => {
            let field = |(name, old)| missing(new.and_then(|new| new.get(name)), old, &format!("{at}/{name}"));
            old.iter().flat_map(field).collect()
        }
        Value::Array(old) if !old.is_empty() => {
            let each = |(place, old)| missing(new.and_then(|new| new.get(place)), old, &format!("{at}/{place}"));
            old.iter().enumerate().flat_map(each).collect()
        }
        _ if new == Some(old) => Vec::new(),
        _ => {
            assert!(new.is_none(), "{at} was {old} and is {new:?}");
            vec![at.into()]
        }
    }
}

/// Whether a value that is no longer written in its old place still counts: with another there, the record differs.
fn still_counts(kind: &str, old: &Value, at: &str) -> bool {
    let read = |data: &Value| understood(kind, &Record::in_format(1, data.to_string(), 0));
    [json!(77), json!("Day 7, turn 9 · escaped"), json!({ "x": 1 })].into_iter().any(|other| {
        let mut changed = old.clone();
        *changed.pointer_mut(at).unwrap() = other;
        read(&changed) != read(old)
    })
}

fn assert_whole(tab: &Tab, file: &Value) {
    let (records, mut tried) = (file["records"].as_object().unwrap(), BTreeSet::new());
    assert_eq!(tab.records().len(), records.len());
    for (key, old) in records {
        let (kind, old) = (key.split(':').next().unwrap(), &old["data"]);
        let new = understood(kind, &tab.records()[key]).unwrap_or_else(|| panic!("{key} cannot be read"));
        for at in missing(Some(&new), old, "") {
            if tried.insert((kind, at.replace(char::is_numeric, ""))) {
                assert!(still_counts(kind, old, &at), "{key} has lost {at}");
            }
        }
    }
    assert_keeps_its_meaning(tab);
}

/// What format 2 writes in another way, by the figures in the frozen file.
fn assert_keeps_its_meaning(tab: &Tab) {
    let expedition = tab.the::<Expedition>();
    assert_eq!((tab.now(), expedition.now.to_string()), (GameTime::at(0, 2), "Day 1, turn 2".into()));
    assert_eq!(expedition.timers.iter().map(|timer| expedition.turns_left(timer)).collect::<Vec<_>>(), [5, 11]);
    assert_eq!(expedition.old_news, ["The party rests."]);
    let entry = tab.get::<Entry>("myxtbpwo001hh").unwrap();
    assert_eq!((entry.time, narration::entry(&entry)), (GameTime::at(0, 2), "Gilaude returns to play.".into()));
    let ended = |id| tab.get::<Kept>(id).unwrap().ended.map(|ended| (ended.time.to_string(), ended.how));
    assert_eq!(ended("mywwp9tc0019u"), Some(("Day 1, turn 1".into(), Ending::TreasureTaken)));
    assert_eq!(ended("myx70aao0011l"), Some(("Day 5".into(), Ending::PassedOver)));
    assert_eq!(ended("myxyajeo001nu"), None);
    assert_eq!(tab.the::<Tracker>().old_lines[0], "3 wights: the fight begins.");
}

/// A store as format 1 left it.
fn stored_in_format_1() -> (Tab, Value) {
    let (file, tab): (Value, _) = (serde_json::from_str(&frozen("1.json")).unwrap(), Tab::new());
    tab.store.set("ironspike:main", r#"{"app":"ironspike","version":1}"#).unwrap();
    for (key, record) in file["records"].as_object().unwrap() {
        let stored = format!(r#"{{"rev":7,"at":{},"data":{}}}"#, record["at"], record["data"]);
        tab.store.set(&format!("ironspike:main:{key}"), &stored).unwrap();
    }
    (tab, file)
}

#[test]
fn every_format_has_a_frozen_save_and_link() {
    for version in RELEASED {
        assert!(Bundle::from_file(&frozen(&format!("{version}.json"))).is_ok());
        assert!(Bundle::unpack(&frozen(&format!("{version}.link"))).is_ok());
    }
}

#[test]
fn a_backup_and_a_link_in_format_2_import_whole() {
    let (text, mut tab) = (frozen("2.json"), Tab::new());
    tab.does(&Import::adding(Bundle::from_file(&text).unwrap()));
    let file: Value = serde_json::from_str(&text).unwrap();
    for (key, old) in file["records"].as_object().unwrap() {
        let new = understood(key.split(':').next().unwrap(), &tab.records()[key]);
        assert_eq!(missing(new.as_ref(), &old["data"], ""), [""; 0], "{key}");
    }
    let mut other = Tab::new();
    other.does(&Import::adding(Bundle::unpack(&frozen("2.link")).unwrap()));
    let sheet = other.all::<Character>()[0].clone();
    assert_eq!(Some(sheet.clone()), tab.get(&sheet.id));
}

#[test]
fn a_backup_in_format_1_imports_whole() {
    let (text, mut tab) = (frozen("1.json"), Tab::new());
    tab.does(&Import::adding(Bundle::from_file(&text).unwrap()));
    assert_whole(&tab, &serde_json::from_str(&text).unwrap());
}

#[test]
fn storage_in_format_1_opens_whole_and_play_goes_on() {
    let (tab, file) = stored_in_format_1();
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
    let old = &file["records"]["character:myy4oxe0001sa"]["data"];
    assert_eq!(missing(Some(&serde_json::to_value(&aldra).unwrap()), old, ""), ["/items/2/boon"]);
    assert!(still_counts("character", old, "/items/2/boon") && !aldra.items[2].effects.is_empty());
}

#[test]
fn opening_format_1_writes_nothing_and_so_needs_no_room() {
    let (tab, file) = stored_in_format_1();
    let before = tab.store.values.borrow().clone();
    tab.store.quota.set(Some(tab.store.used()));
    let mut tab = tab.reopened();
    assert_whole(&tab, &file);
    assert_eq!(*tab.store.values.borrow(), before);

    tab.does(&Note::Write { text: "No room for this.".into() });
    assert!(tab.vault.has_unsaved());
    assert_whole(&tab.reopened(), &file);
}

#[test]
fn a_crash_in_the_first_change_leaves_every_record_readable() {
    for writes in 0..12 {
        let mut tab = stored_in_format_1().0.reopened();
        tab.store.crash_after.set(Some(writes));
        tab.does(&Battle::End);
        tab.store.crash_after.set(None);
        let tab = tab.reopened();
        for (key, record) in tab.records().iter().filter(|(key, _)| !key.starts_with("news")) {
            assert!(understood(key.split(':').next().unwrap(), record).is_some(), "{key} after {writes} writes");
        }
        // Format 1 writes nothing under a header of a later format, so that must be stored first.
        let header: Value = serde_json::from_str(&tab.store.get("ironspike:main").unwrap()).unwrap();
        let has_format_2 = tab.store.values.borrow().values().any(|stored| stored.contains(r#""format":2"#));
        assert!(header["version"] == 2 || !has_format_2, "after {writes} writes");
    }
}

#[test]
fn a_weapon_named_for_silver_is_silver_until_that_is_switched_off() {
    let (tab, mut sheet) = (Tab::new(), Character { id: "a".into(), ..human(Class::Fighter, 1) });
    sheet.add(Item { name: "Silverleaf's dagger".into(), ..Item::new("dagger", 1) });
    tab.store.set("ironspike:main", r#"{"app":"ironspike","version":1}"#).unwrap();
    let stored = format!(r#"{{"rev":1,"at":0,"data":{}}}"#, serde_json::to_string(&sheet).unwrap());
    tab.store.set("ironspike:main:character:a", &stored).unwrap();
    let mut tab = tab.reopened();
    assert!(tab.sheet("a").items[0].is_silver());
    tab.does(&on("a", Amend::Item(sheet.items[0].clone().into())));
    assert!(!tab.reopened().sheet("a").items[0].is_silver());
}

#[test]
fn a_dropped_field_would_be_noticed() {
    let old = json!({ "when": "Day 1", "text": "Noted.", "mood": "grim" });
    let new = understood(Entry::KIND, &Record::in_format(1, old.to_string(), 0));
    assert_eq!(missing(new.as_ref(), &old, ""), ["/mood", "/when"]);
    assert!(still_counts(Entry::KIND, &old, "/when") && !still_counts(Entry::KIND, &old, "/mood"));
}
