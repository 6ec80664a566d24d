//! The state: JSON records by key. Each is read only when first asked for, saved alone, and can be damaged alone.

use std::any::Any;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::VERSION;
use super::history::History;

/// A type that a campaign keeps. Its records' keys are `KIND:id`; a kind with one record uses an empty id.
pub trait Stored: Serialize + DeserializeOwned + Clone + 'static {
    /// The first part of its keys.
    const KIND: &'static str;

    /// Reads the text of a record in an older format. A kind that has not changed reads as it does today.
    fn migrated(_format: u64, text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Whether a value that parsed also makes sense. One that does not counts as damaged.
    fn is_sound(&self) -> bool {
        true
    }
}

/// The text of a record that could not be read, set aside so that a new one can take its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Damaged(pub String);

impl Stored for Damaged {
    const KIND: &'static str = "damaged";
}

/// One record.
pub struct Record {
    /// Its JSON, or whatever was found in its place.
    pub text: String,
    /// When it was last changed, in seconds since 1970.
    pub at: u64,
    /// The format that its text is in.
    pub format: u64,
    read: OnceCell<Option<Rc<dyn Any>>>,
}

impl Record {
    /// A record of some text in today's format.
    pub fn new(text: String, at: u64) -> Rc<Self> {
        Self::in_format(VERSION, text, at)
    }

    /// A record as it came from storage or a file.
    pub fn in_format(format: u64, text: String, at: u64) -> Rc<Self> {
        Rc::new(Self { text, at, format, read: OnceCell::new() })
    }

    /// A record of a value.
    pub fn of<T: Stored>(value: T, at: u64) -> Rc<Self> {
        let text = serde_json::to_string(&value).expect("saved types have no maps with keys that JSON lacks");
        Rc::new(Self { text, at, format: VERSION, read: OnceCell::from(Some(Rc::new(value) as Rc<dyn Any>)) })
    }

    /// Its value, unless it is damaged.
    pub fn read<T: Stored>(&self) -> Option<Rc<T>> {
        let read = self.read.get_or_init(|| {
            let value = if self.format < VERSION {
                T::migrated(self.format, &self.text)
            } else {
                serde_json::from_str(&self.text).ok()
            };
            value.filter(T::is_sound).map(|value| Rc::new(value) as Rc<dyn Any>)
        });
        read.clone()?.downcast().ok()
    }
}

/// Everything that a table has saved.
#[derive(Default)]
pub struct Campaign {
    pub(super) records: BTreeMap<String, Rc<Record>>,
    pub(crate) history: History,
    /// The keys changed since storage last asked.
    pub(super) touched: Vec<String>,
    /// Is told of each read: a key, a kind with its colon for all of that kind, or nothing for everything.
    /// That is how a screen knows what to redraw.
    pub on_read: Option<fn(&str)>,
}

pub(super) fn key(kind: &str, id: &str) -> String {
    format!("{kind}:{id}")
}

pub(super) fn same(one: Option<&Rc<Record>>, other: Option<&Rc<Record>>) -> bool {
    // The same text can mean something else in another format.
    one.map(|record| (record.format, &record.text)) == other.map(|record| (record.format, &record.text))
}

impl Campaign {
    /// The value with this id, unless it is absent or damaged.
    pub fn get<T: Stored>(&self, id: &str) -> Option<Rc<T>> {
        self.record(&key(T::KIND, id))?.read()
    }

    pub(super) fn record(&self, key: &str) -> Option<&Rc<Record>> {
        self.note_read(key);
        self.records.get(key)
    }

    fn note_read(&self, what: &str) {
        self.on_read.into_iter().for_each(|tell| tell(what));
    }

    /// The only value of its kind, or its default.
    pub fn the<T: Stored + Default>(&self) -> Rc<T> {
        self.get("").unwrap_or_default()
    }

    /// Every readable value of a kind, oldest first.
    pub fn all<T: Stored>(&self) -> Vec<Rc<T>> {
        self.of_kind(T::KIND).filter_map(|(_, record)| record.read()).collect()
    }

    /// The ids and records of one kind, oldest first.
    pub fn of_kind(&self, kind: &str) -> impl DoubleEndedIterator<Item = (&str, &Rc<Record>)> {
        let (first, length) = (key(kind, ""), kind.len() + 1);
        self.note_read(&first);
        self.records.range(first..format!("{kind};")).map(move |(key, record)| (&key[length..], record))
    }

    /// Every key and record.
    pub fn records(&self) -> &BTreeMap<String, Rc<Record>> {
        self.note_read("");
        &self.records
    }

    pub(super) fn set(&mut self, key: &str, record: Option<Rc<Record>>) -> Option<Rc<Record>> {
        match record {
            Some(record) => self.records.insert(key.into(), record),
            None => self.records.remove(key),
        }
    }
}
