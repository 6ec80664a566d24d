//! The one table type that serves rolling, display, exact odds and referees' own tables.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Dice, Distribution, Purpose, Roll, RollId};
use crate::order_by;
use crate::words::span;

/// The lowest roll, the highest roll and the result.
pub type Row<T> = (i32, i32, T);

/// A table to roll on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table<T: Clone + 'static> {
    /// Its heading, which is also the caption of a roll on it.
    pub name: Cow<'static, str>,
    /// Where it is printed, and any doubt about its figures.
    #[serde(default)]
    pub book: Cow<'static, str>,
    /// The dice to roll.
    pub die: Roll,
    /// The rows, lowest first.
    pub rows: Cow<'static, [Row<T>]>,
}

/// A built-in table whose rolls are recorded, and which therefore has an id. A referee's table goes by its record's.
#[derive(Debug)]
pub struct Printed<T: Clone + 'static> {
    /// What its dice depend on. Saved encounters hold it, so it stays when the heading is reworded.
    pub id: RollId,
    /// The table.
    pub table: Table<T>,
}

/// A way in which a table fails to cover its die exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No row answers these rolls.
    Gap(i32, i32),
    /// More than one row answers these rolls.
    Overlap(i32, i32),
    /// A row answers these rolls, which the die cannot give.
    Beyond(i32, i32),
}

impl<T: Clone> Table<T> {
    /// A printed table.
    pub const fn new(name: &'static str, book: &'static str, die: Roll, rows: &'static [Row<T>]) -> Self {
        Self { name: Cow::Borrowed(name), book: Cow::Borrowed(book), die, rows: Cow::Borrowed(rows) }
    }

    /// The result of a roll. One past either end reads as that end, as modified rolls do.
    ///
    /// # Panics
    /// If the table has no rows.
    pub fn at(&self, total: i32) -> &T {
        let row = self.rows.iter().find(|row| total <= row.1);
        &row.unwrap_or_else(|| &self.rows[self.rows.len() - 1]).2
    }

    /// Rolls without recording.
    pub fn throw(&self, dice: &mut dyn Dice) -> &T {
        self.at(self.die.throw(dice))
    }

    /// The chance of each row, from 0 to 1.
    pub fn chances(&self) -> Vec<f64> {
        let odds = Distribution::of_roll(self.die);
        self.rows.iter().map(|row| odds.at_least(row.0.into()) - odds.at_least(i64::from(row.1) + 1)).collect()
    }

    /// Every gap and overlap, lowest first. A sound table has none.
    pub fn faults(&self) -> Vec<Fault> {
        faults(self.die, self.rows.iter().map(|row| (row.0, row.1)).collect())
    }
}

fn faults(die: Roll, mut rows: Vec<(i32, i32)>) -> Vec<Fault> {
    order_by(&mut rows, |&(from, to)| (i64::from(from) << 32) + i64::from(to) - i64::from(i32::MIN));
    let (low, high) = (die.low(), die.high());
    let mut faults = Vec::new();
    let mut next = low;
    for (from, to) in rows {
        if from < low {
            faults.push(Fault::Beyond(from, to.min(low - 1)));
        }
        let (first, last) = (from.max(low), to.min(high));
        if first <= last {
            if first > next {
                faults.push(Fault::Gap(next, first - 1));
            } else if first < next {
                faults.push(Fault::Overlap(first, last.min(next - 1)));
            }
            next = next.max(last.saturating_add(1));
        }
        if to > high {
            faults.push(Fault::Beyond(from.max(high + 1), to));
        }
    }
    if next <= high {
        faults.push(Fault::Gap(next, high));
    }
    faults
}

impl<T: Clone + fmt::Display> Table<T> {
    /// The table with its results in words, for reading.
    pub fn shown(&self) -> Table<String> {
        let rows = self.rows.iter().map(|(low, high, result)| (*low, *high, result.to_string())).collect();
        Table { name: self.name.clone(), book: self.book.clone(), die: self.die, rows }
    }
}

impl<T: Clone> Printed<T> {
    /// A table with the name that its id is made of.
    pub const fn new(id: &str, name: &'static str, book: &'static str, die: Roll, rows: &'static [Row<T>]) -> Self {
        Self { id: RollId::new(id), table: Table::new(name, book, die, rows) }
    }
}

impl<T: Clone + fmt::Display> Printed<T> {
    /// Rolls, recording the roll and its result.
    pub fn roll(&self, dice: &mut dyn Dice) -> &T {
        let purpose = Purpose { id: self.id, caption: format_args!("{}", self.name), hidden: false };
        let result = self.at(dice.roll(self.die, purpose));
        dice.tell(&|| result.to_string());
        result
    }
}

impl<T: Clone> Deref for Printed<T> {
    type Target = Table<T>;

    fn deref(&self) -> &Table<T> {
        &self.table
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Gap(low, high) => write!(to, "Gap: no row covers {}.", span(low, high)),
            Self::Overlap(low, high) => write!(to, "Overlap: more than one row covers {}.", span(low, high)),
            Self::Beyond(low, high) => write!(to, "The die cannot roll {}.", span(low, high)),
        }
    }
}
