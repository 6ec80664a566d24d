//! Dice that remember each roll and its purpose, and let chosen rolls be pinned.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Dice, Purpose, Roll, RollId, Seeded};
use crate::named::is_default;

/// One recorded roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    /// Which roll it is. One saved in format 1 has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: RollId,
    /// Its caption.
    pub purpose: String,
    /// In format 1, how many earlier rolls had the same caption.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u32,
    /// The dice.
    pub dice: Roll,
    /// What they came to.
    pub total: i32,
    /// What that meant.
    #[serde(default)]
    pub meaning: String,
    /// Whether it was made behind the referee's screen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
}

/// A roll whose total is fixed, because somebody typed it in or rerolled it.
pub type Pin = Rolled;

impl Rolled {
    /// Whether both stand for the same roll of the same procedure, whatever they came to.
    pub fn is(&self, other: &Self) -> bool {
        let same_caption = || self.purpose == other.purpose && self.nth == other.nth;
        self.id == other.id && self.dice == other.dice && (self.has_id() || same_caption())
    }

    /// Whether it has an id. One saved in format 1 is known only by its caption.
    pub fn has_id(&self) -> bool {
        !is_default(&self.id)
    }

    /// Pins this roll at `total`, replacing any earlier pin of it.
    pub fn pin(&self, total: i32, pins: &mut Vec<Pin>) {
        pins.retain(|pin| !pin.is(self));
        pins.push(Self { total, meaning: String::new(), ..self.clone() });
    }
}

/// The seed of a procedure's dice, and the first id that it rolled for, by which it is known again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Throwing {
    /// The first roll or part.
    pub first: RollId,
    /// The seed.
    pub seed: u64,
}

/// Recording dice. A roll depends only on the seed, its id and the parts that it is within, and unrecorded dice only on
/// the seed and their part. So running a procedure again with one roll pinned leaves the others as they were.
pub struct Recorder<'a> {
    seed: u64,
    first: Option<RollId>,
    pins: &'a [Pin],
    owed: &'a [Throwing],
    /// The parts that have been entered, outermost first, each with its unrecorded dice.
    parts: Vec<(RollId, Seeded)>,
    /// The unrecorded dice outside any part.
    loose: Option<Seeded>,
    /// How often each id has come up.
    seen: HashMap<RollId, u32>,
    /// Whether the last roll was of real dice, and so is the one that `tell` speaks of.
    telling: bool,
    /// The rolls so far.
    pub rolls: Vec<Rolled>,
}

impl<'a> Recorder<'a> {
    /// Dice for this seed, with these rolls fixed.
    pub fn new(seed: u64, pins: &'a [Pin]) -> Self {
        let (parts, seen) = (Vec::new(), HashMap::new());
        Self { seed, first: None, pins, owed: &[], parts, loose: None, seen, telling: false, rolls: Vec::new() }
    }

    /// The same, except that a procedure which begins as one of these did gets its seed again: the last one's.
    pub fn owing(self, owed: &'a [Throwing]) -> Self {
        Self { owed, ..self }
    }

    /// What has been thrown, if anything has.
    pub fn throwing(&self) -> Option<Throwing> {
        Some(Throwing { first: self.first?, seed: self.seed })
    }

    /// The full id of the next roll or part with this id, and its dice.
    fn stream(&mut self, id: RollId) -> (RollId, Seeded) {
        if self.first.is_none() {
            self.first = Some(id);
            self.seed = self.owed.iter().rfind(|owed| owed.first == id).map_or(self.seed, |owed| owed.seed);
        }
        let id = self.parts.last().map_or(id, |(part, _)| part.numbered(id.number()));
        let seen = self.seen.entry(id).or_default();
        *seen += 1;
        let id = id.numbered((*seen).into());
        (id, Seeded::new(self.seed ^ id.number().rotate_left(16)))
    }
}

impl Dice for Recorder<'_> {
    fn die(&mut self, sides: u32) -> u32 {
        if let Some((_, dice)) = self.parts.last_mut() {
            return dice.die(sides);
        }
        let mut loose = self.loose.take().unwrap_or_else(|| self.stream(RollId::default()).1);
        let face = loose.die(sides);
        self.loose = Some(loose);
        face
    }

    fn roll(&mut self, dice: Roll, purpose: Purpose) -> i32 {
        self.telling = dice.count > 0;
        if !self.telling {
            return dice.low();
        }
        let (id, mut stream) = self.stream(purpose.id);
        let (total, hidden, purpose) = (dice.throw(&mut stream), purpose.hidden, purpose.caption.to_string());
        let mut rolled = Rolled { id, purpose, nth: 0, dice, total, meaning: String::new(), hidden };
        if let Some(pin) = self.pins.iter().find(|pin| pin.is(&rolled) && dice.allows(pin.total)) {
            rolled.total = pin.total;
        }
        let total = rolled.total;
        self.rolls.push(rolled);
        total
    }

    fn enter(&mut self, part: RollId) {
        let part = self.stream(part);
        self.parts.push(part);
    }

    fn leave(&mut self) {
        self.parts.pop();
    }

    fn part(&self) -> RollId {
        self.parts.last().map_or(RollId::default(), |(part, _)| *part)
    }

    fn tell(&mut self, meaning: &dyn Fn() -> String) {
        if let Some(last) = self.rolls.last_mut().filter(|_| self.telling) {
            last.meaning = meaning();
        }
    }
}
