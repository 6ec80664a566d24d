//! Dice that remember each roll and its purpose, and let chosen rolls be pinned.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Dice, Roll, Seeded};
use crate::named::is_default;

/// One recorded roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    /// What it was for.
    pub purpose: String,
    /// How many earlier rolls had the same purpose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u32,
    /// The dice.
    pub dice: Roll,
    /// What they came to.
    pub total: i32,
    /// What that meant.
    #[serde(default)]
    pub meaning: String,
}

/// A roll whose total is fixed, because somebody typed it in or rerolled it.
pub type Pin = Rolled;

impl Rolled {
    /// Whether both stand for the same roll of the same procedure, whatever they came to.
    pub fn is(&self, other: &Self) -> bool {
        self.nth == other.nth && self.purpose == other.purpose && self.dice == other.dice
    }

    /// Pins this roll at `total`, replacing any earlier pin of it.
    pub fn pin(&self, total: i32, pins: &mut Vec<Pin>) {
        pins.retain(|pin| !pin.is(self));
        pins.push(Self { total, meaning: String::new(), ..self.clone() });
    }
}

/// Recording dice. Each roll depends only on the seed, its purpose and how often that purpose has come up,
/// so running a procedure again with one roll pinned leaves the others as they were.
pub struct Recorder<'a> {
    seed: u64,
    pins: &'a [Pin],
    stream: Seeded,
    seen: HashMap<u64, u32>,
    /// Whether the last roll was of real dice, and so is the one that `tell` speaks of.
    telling: bool,
    /// The rolls so far.
    pub rolls: Vec<Rolled>,
}

impl<'a> Recorder<'a> {
    /// Dice for this seed, with these rolls fixed.
    pub fn new(seed: u64, pins: &'a [Pin]) -> Self {
        Self { seed, pins, stream: Seeded::new(seed), seen: HashMap::new(), telling: false, rolls: Vec::new() }
    }
}

impl Dice for Recorder<'_> {
    fn die(&mut self, sides: u32) -> u32 {
        self.stream.die(sides)
    }

    fn roll(&mut self, dice: Roll, purpose: &str) -> i32 {
        self.telling = dice.count > 0;
        if !self.telling {
            return dice.low();
        }
        // FNV-1a, because the standard hasher may change between releases and saved recipes must not.
        let key = purpose
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
        let seen = self.seen.entry(key).or_default();
        let nth = *seen;
        *seen += 1;
        self.stream = Seeded::new((self.seed ^ key).wrapping_add(nth.into()));
        let total = dice.throw(&mut self.stream);
        let mut rolled = Rolled { purpose: purpose.into(), nth, dice, total, meaning: String::new() };
        if let Some(pin) = self.pins.iter().find(|pin| pin.is(&rolled) && dice.allows(pin.total)) {
            rolled.total = pin.total;
        }
        let total = rolled.total;
        self.rolls.push(rolled);
        total
    }

    fn tell(&mut self, meaning: &dyn Fn() -> String) {
        if let Some(last) = self.rolls.last_mut().filter(|_| self.telling) {
            last.meaning = meaning();
        }
    }
}
