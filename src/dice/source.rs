//! Where rolls come from. Every rule takes its dice as an argument.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Purpose, Roll, RollId};

/// A source of rolls.
pub trait Dice {
    /// One face, from 1 to `sides`. Nobody is shown it: use it for small change such as a name or one gem's value.
    fn die(&mut self, sides: u32) -> u32;

    /// A roll that a person could have made, so one that may be shown, typed in or rerolled.
    fn roll(&mut self, roll: Roll, _purpose: Purpose) -> i32 {
        roll.throw(self)
    }

    /// Begins a part of a procedure, such as one leader or one heap of coins, whose dice owe nothing to the others'.
    fn enter(&mut self, _part: RollId) {}

    /// Ends the part that was last entered.
    fn leave(&mut self) {}

    /// The full id of the part being rolled, by which what it makes can be known again. Only recording dice have one.
    fn part(&self) -> RollId {
        RollId::default()
    }

    /// Says what the last [`Dice::roll`] meant. The words are made only if somebody will read them.
    fn tell(&mut self, _meaning: &dyn Fn() -> String) {}

    /// Whether d100 comes to `percent` or less. A certainty either way takes no roll.
    fn chance(&mut self, percent: i32, purpose: Purpose) -> bool {
        if !(1..100).contains(&percent) {
            return percent > 0;
        }
        let happens = self.roll(Roll::of(1, 100), purpose) <= percent;
        self.tell(&|| format!("{}, at {percent}%", if happens { "Yes" } else { "No" }));
        happens
    }

    /// An unrecorded index below `count`, each as likely as the next. A choice of one takes no die.
    fn index(&mut self, count: usize) -> usize {
        if count > 1 { self.die(count as u32) as usize - 1 } else { 0 }
    }
}

impl dyn Dice + '_ {
    /// Rolls one part of a procedure. See [`Dice::enter`].
    pub fn within<T>(&mut self, part: RollId, roll: impl FnOnce(&mut Self) -> T) -> T {
        self.enter(part);
        let result = roll(self);
        self.leave();
        result
    }
}

/// Fast dice that give the same rolls for the same seed on every platform.
#[derive(Clone, Debug)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// Dice for this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for Seeded {
    fn die(&mut self, sides: u32) -> u32 {
        self.0.random_range(0..sides.max(1)) + 1
    }
}

/// Other dice, with their rolls left unrecorded. A stranger's hundred small rolls would bury the ones that matter.
pub struct Quiet<'a>(pub &'a mut dyn Dice);

impl Dice for Quiet<'_> {
    fn die(&mut self, sides: u32) -> u32 {
        self.0.die(sides)
    }

    fn enter(&mut self, part: RollId) {
        self.0.enter(part);
    }

    fn leave(&mut self) {
        self.0.leave();
    }

    fn part(&self) -> RollId {
        self.0.part()
    }
}

/// Dice for tests: each [`Dice::roll`] of real dice comes to the next total given.
/// Unrecorded dice, and rolls after the script runs out, come from a seed.
#[derive(Clone, Debug)]
pub struct Scripted {
    totals: VecDeque<i32>,
    rest: Seeded,
}

impl Scripted {
    /// Dice that will come to these totals, in order.
    pub fn new(totals: &[i32]) -> Self {
        Self { totals: totals.iter().copied().collect(), rest: Seeded::new(0) }
    }

    /// Whether every total has been used.
    pub fn is_spent(&self) -> bool {
        self.totals.is_empty()
    }
}

impl Dice for Scripted {
    fn die(&mut self, sides: u32) -> u32 {
        self.rest.die(sides)
    }

    fn roll(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        if roll.count == 0 {
            return roll.low();
        }
        let total = self.totals.pop_front().unwrap_or_else(|| roll.throw(&mut self.rest));
        assert!(roll.allows(total), "the script gives {total} for {roll} ({})", purpose.caption);
        total
    }
}
