//! What each kind of record is, in words, and whether it can be read.

use std::rc::Rc;

use crate::campaign::field_words::house_rules;
use crate::campaign::{
    Damaged, Entry, Kept, News, OwnSpell, OwnWare, Place, Record, Settings, Stored, Tracker, TypedLevels,
};
use crate::rules::bestiary::Monster;
use crate::rules::character::Character;
use crate::rules::dungeon::{Dungeon, Fog, Map};
use crate::rules::encounter::{Encounter, Key, OwnTable};
use crate::rules::expedition::Expedition;

/// A record that can be read as what its key says that it is.
pub(super) struct Reading {
    /// What it is, in words.
    pub label: String,
    /// Writes it as this app would, so that two copies can be compared whoever wrote them.
    pub rewrite: fn(&Record) -> Option<Rc<Record>>,
}

pub(super) fn read(key: &str, record: &Record) -> Option<Reading> {
    fn of<T: Stored>(record: &Record, label: impl Fn(&T) -> Option<String>) -> Option<Reading> {
        let rewrite = |record: &Record| Some(Record::of(T::clone(&*record.read()?), record.at));
        Some(Reading { label: label(&*record.read()?)?, rewrite })
    }
    let (kind, id) = key.split_once(':')?;
    let named = |own_id: &str, name: &str, what: &str| (own_id == id).then(|| format!("{name} ({what})"));
    match kind {
        Character::KIND => {
            of(record, |each: &Character| (each.id == id).then(|| format!("{}, {}", each.name, each.calling())))
        }
        Monster::KIND => of(record, |each: &Monster| named(&each.id, &each.name, "monster")),
        OwnWare::KIND => of(record, |each: &OwnWare| named(&each.id, &each.item.title(), "item")),
        OwnSpell::KIND => of(record, |each: &OwnSpell| named(&each.id, &each.spell.name, "spell")),
        OwnTable::KIND => of(record, |each: &OwnTable| named(&each.id, &each.table.name, "table")),
        Kept::KIND => of(record, |each: &Kept| named(&each.id, &each.encounter.title, "encounter")),
        Key::KIND => of(record, |each: &Key| named(&each.id, &each.name, "key")),
        Dungeon::KIND => of(record, |each: &Dungeon| named(&each.id, &each.name, "dungeon")),
        Map::KIND => of(record, |each: &Map| Some(format!("A level's map ({} rooms)", each.room_count()))),
        Fog::KIND => of(record, |_: &Fog| Some("What has been seen of a level".into())),
        Place::KIND => of(record, |_: &Place| id.is_empty().then(|| "The party's place on its map".into())),
        Settings::KIND => of(record, |each: &Settings| named("", "House rules", &house_rules(each.options))),
        Expedition::KIND => {
            of(record, |each: &Expedition| named("", "The expedition", &format!("{} · {}", each.site, each.now)))
        }
        Encounter::KIND => of(record, |each: &Encounter| named("", "The present encounter", &each.title)),
        Tracker::KIND => of(record, |each: &Tracker| {
            named("", "The fight", &format!("{}, round {}", each.title, each.fight.state.round))
        }),
        News::KIND => of(record, |_: &News| id.is_empty().then(|| "The latest news".into())),
        TypedLevels::KIND => of(record, |_: &TypedLevels| id.is_empty().then(|| "The levels last typed".into())),
        Entry::KIND => of(record, |_: &Entry| Some("Journal entry".into())),
        Damaged::KIND => of(record, |_: &Damaged| Some("Damaged record, set aside".into())),
        _ => None,
    }
}

/// Whether a record cannot be read.
pub fn damaged(key: &str, record: &Record) -> bool {
    read(key, record).is_none()
}
