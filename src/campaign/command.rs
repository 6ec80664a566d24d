//! The one way in which a campaign changes.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use super::history::Change;
use super::records::{key, same};
use super::{Audience, Campaign, Damaged, Event, Happening, Record, Stored};
use crate::dice::{Dice, Pin, Recorder, Rolled, Seeded};
use crate::rules::{GameTime, Options};

/// Something that can be done to a campaign.
pub trait Command {
    /// Does it, and reports what happens. On a refusal everything that it did is taken back.
    fn apply(&self, play: &mut Play) -> Result<(), Refusal>;
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A rule forbids it. The referee may allow it anyway.
    Rule(String),
    /// It makes no sense, so nobody can allow it.
    Impossible(String),
    /// Another tab got there first.
    Conflict(String),
    /// It would write over a change that was made elsewhere. The user may choose to.
    Overwrites(String),
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self::Impossible(reason)
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self::Impossible(reason.into())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Rule(reason) | Self::Impossible(reason) | Self::Conflict(reason) | Self::Overwrites(reason)) = self;
        to.write_str(reason)
    }
}

impl std::error::Error for Refusal {}

/// The circumstances of a command. The same command and attempt on the same campaign give the same result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// The time, in milliseconds since 1970. Ids are made from it, so it should never repeat.
    pub now: u64,
    /// The seed of its dice.
    pub seed: u64,
    /// Rolls that were typed in or rerolled.
    pub pins: Vec<Pin>,
    /// Whether the referee allows it whatever the rules say.
    pub allowed: bool,
}

/// What a command did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// What happened.
    pub events: Vec<Event>,
    /// The rolls that it made.
    pub rolls: Vec<Rolled>,
    /// The seed of its dice, which is not the attempt's if the same action had been undone.
    pub seed: u64,
    /// The id of the first thing that it made.
    pub made: Option<String>,
    /// Whether the campaign is any different.
    pub changed: bool,
    /// The keys of the records that are.
    pub keys: Vec<String>,
    /// Whether another tab was found to have overridden an earlier change of this one's.
    pub overridden: bool,
}

/// A campaign in the middle of a command. It reads as the campaign, changes included.
pub struct Play<'a> {
    /// The command's dice.
    pub dice: Recorder<'a>,
    /// The rulings in force.
    pub options: Options,
    /// What time it is in the game.
    pub(super) time: GameTime,
    /// What has been reported so far.
    pub(super) events: Vec<Event>,
    /// How many of those a fight's log has had.
    pub(super) logged: usize,
    campaign: &'a mut Campaign,
    attempt: &'a Attempt,
    /// The keys that it has written, and what was under those of them that had a record.
    written: HashSet<String>,
    before: BTreeMap<String, Rc<Record>>,
    ids: u64,
    made: Option<String>,
    /// The kind of a value that was stored and would count as damaged when next read.
    unsound: Option<&'static str>,
}

impl Deref for Play<'_> {
    type Target = Campaign;
    fn deref(&self) -> &Campaign {
        self.campaign
    }
}

impl Play<'_> {
    /// The command's dice, as a rule takes them.
    pub fn dice(&mut self) -> &mut dyn Dice {
        &mut self.dice
    }

    /// Reports something that the whole table may know.
    pub fn report(&mut self, what: impl Into<Happening>) {
        self.report_to(Audience::Everyone, what.into());
    }

    /// Reports something that only the referee may know.
    pub fn confide(&mut self, what: impl Into<Happening>) {
        self.report_to(Audience::Referee, what.into());
    }

    /// Reports something to the whole table or, if it would give a secret away, to the referee alone.
    pub fn report_unless_secret(&mut self, is_secret: bool, what: impl Into<Happening>) {
        self.report_to(if is_secret { Audience::Referee } else { Audience::Everyone }, what.into());
    }

    /// Reports something to an audience.
    pub fn report_to(&mut self, audience: Audience, what: Happening) {
        self.events.push(Event { time: self.time, audience, what });
    }

    /// A copy of a value, to change and [`Play::put`] back.
    pub fn copy<T: Stored>(&self, id: &str) -> Result<T, Refusal> {
        self.get(id).map(Rc::unwrap_or_clone).ok_or_else(|| format!("That {} is no longer there.", T::KIND).into())
    }

    /// A copy of the only value of its kind.
    pub fn copy_the<T: Stored + Default>(&self) -> T {
        Rc::unwrap_or_clone(self.the())
    }

    /// Stores a value. If it replaces a record that could not be read, that record's text is set aside.
    /// A value that is not sound has the whole command refused.
    pub fn put<T: Stored>(&mut self, id: &str, value: T) {
        let key = key(T::KIND, id);
        self.unsound = self.unsound.or((!value.is_sound()).then_some(T::KIND));
        if self.records.get(&key).is_some_and(|old| old.read::<T>().is_none()) {
            self.set_aside(&key);
        }
        self.replace(key, Some(Record::of(value, self.attempt.now / 1000)));
    }

    /// Moves a record's text to where it is kept for download and is in nothing's way.
    pub fn set_aside(&mut self, old: &str) {
        let Some(record) = self.records.get(old).cloned() else { return };
        self.keep_damaged(old, &record.text);
        self.replace(old.into(), None);
    }

    /// Keeps the text of an unreadable record, and the key that it had.
    pub fn keep_damaged(&mut self, old: &str, text: &str) {
        let id = format!("{}:{old}", self.id());
        self.put(&id, Damaged(text.into()));
    }

    /// Removes a value.
    pub fn remove<T: Stored>(&mut self, id: &str) {
        self.replace(key(T::KIND, id), None);
    }

    /// Sets or removes the record under a key.
    pub fn replace(&mut self, key: String, record: Option<Rc<Record>>) {
        let before = self.campaign.set(&key, record);
        if let (true, Some(before)) = (self.written.insert(key.clone()), before) {
            self.before.insert(key, before);
        }
    }

    /// An id for something that the command makes. The first is reported in its [`Outcome`].
    pub fn new_id(&mut self) -> String {
        let id = self.id();
        self.made.get_or_insert_with(|| id.clone());
        id
    }

    /// Ids sort by age: the time, a count within the command, and a little chance for two devices in one instant.
    pub(super) fn id(&mut self) -> String {
        let chance = Seeded::new(self.attempt.seed).die(36 * 36) - 1;
        self.ids += 1;
        let digits = |number: u64, count: u32| {
            (0..count).rev().filter_map(move |place| char::from_digit((number / 36u64.pow(place) % 36) as u32, 36))
        };
        digits(self.attempt.now, 8).chain(digits(self.ids, 3)).chain(digits(chance.into(), 2)).collect()
    }

    /// A uid for an item. It is drawn by chance from two billion, above those that a new character's goods have.
    pub(super) fn item_id(&mut self) -> u32 {
        self.ids += 1;
        (1 << 20) + Seeded::new(self.attempt.seed ^ (self.attempt.now << 20) ^ self.ids).die(2_000_000_000)
    }

    /// Whether the user has been told of an objection, and said to go ahead.
    pub(super) fn is_allowed(&self) -> bool {
        self.attempt.allowed
    }

    /// Refuses for this reason, if there is one, unless the referee has allowed the command.
    pub fn forbid(&self, objection: Option<String>) -> Result<(), Refusal> {
        objection.filter(|_| !self.is_allowed()).map_or(Ok(()), |reason| Err(Refusal::Rule(reason)))
    }
}

impl Campaign {
    /// Applies a command, as one step of undo.
    pub fn apply(&mut self, command: &dyn Command, attempt: &Attempt) -> Result<Outcome, Refusal> {
        self.run(command, attempt, true)
    }

    /// Finds what a command would do, and changes nothing.
    pub fn preview(&mut self, command: &dyn Command, attempt: &Attempt) -> Result<Outcome, Refusal> {
        self.run(command, attempt, false)
    }

    fn run(&mut self, command: &dyn Command, attempt: &Attempt, keep: bool) -> Result<Outcome, Refusal> {
        let owed = self.history.owed.clone();
        let mut play = Play {
            dice: Recorder::new(attempt.seed, &attempt.pins).owing(&owed),
            options: self.options(),
            time: self.now(),
            events: Vec::new(),
            logged: 0,
            campaign: self,
            attempt,
            written: HashSet::new(),
            before: BTreeMap::new(),
            ids: 0,
            made: None,
            unsound: None,
        };
        let mut result = command.apply(&mut play);
        if let (Ok(()), Some(kind)) = (&result, play.unsound) {
            result = Err(format!("That would leave the {kind} with figures that cannot be saved.").into());
        }
        let throwing = play.dice.throwing();
        let Play { dice: Recorder { rolls, .. }, events, written, mut before, made, .. } = play;
        let mut changes = Vec::new();
        for key in written {
            let (before, after) = (before.remove(&key), self.records.get(&key).cloned());
            if keep && result.is_ok() && !same(before.as_ref(), after.as_ref()) {
                self.touched.push(key.clone());
                changes.push(Change { key, before, after });
            } else {
                self.set(&key, before);
            }
        }
        result?;
        let (changed, seed) = (!changes.is_empty(), throwing.map_or(attempt.seed, |throwing| throwing.seed));
        let keys = changes.iter().map(|change| change.key.clone()).collect();
        if keep {
            self.history.record(throwing, changes);
        }
        Ok(Outcome { events, rolls, seed, made, changed, keys, overridden: false })
    }
}
