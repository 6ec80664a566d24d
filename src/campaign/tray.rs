//! Dice thrown for their own sake.

use serde::{Deserialize, Serialize};

use super::{Command, Play, Refusal};
use crate::dice::{Dice, Expression, Roll, RollId, Table};
use crate::purpose;

/// Dice that have been thrown.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum DiceEvent {
    /// Dice in their usual notation, and what they were for if that was said.
    Thrown { purpose: String, dice: String, total: i64, faces: Vec<u32> },
    /// A table, and its row if one covers the total.
    Consulted { table: String, total: i32, row: Option<String> },
}

/// Throws the dice that somebody typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    /// The dice, as they were typed.
    pub dice: String,
}

impl Command for Throw {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let expression = Expression::parse(&self.dice)?;
        let dice = expression.to_string();
        // One die has no faces to list, so it can be a named roll, which can be typed over.
        if let Some(die) = Roll::parse(&dice).filter(|roll| (roll.count, roll.odd_die) == (1, 0)) {
            return die.apply(play);
        }
        let thrown = play.dice().within(const { RollId::new("tray") }, |dice| expression.throw(dice));
        play.report(DiceEvent::Thrown { purpose: String::new(), dice, total: thrown.total, faces: thrown.faces });
        Ok(())
    }
}

/// Throws the dice, and says no more than what they came to.
impl Command for Roll {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let total = play.dice.roll(*self, purpose!("tray", "{self}")).into();
        play.report(DiceEvent::Thrown { purpose: String::new(), dice: self.to_string(), total, faces: Vec::new() });
        Ok(())
    }
}

/// Throws a rule's dice behind the referee's screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThrowFor {
    /// What they are for, such as a monster's bite.
    pub purpose: String,
    /// The dice.
    pub dice: Roll,
}

impl Command for ThrowFor {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let total = play.dice.roll(self.dice, purpose!("tray", "{}", self.purpose)).into();
        let (purpose, dice) = (self.purpose.clone(), self.dice.to_string());
        play.confide(DiceEvent::Thrown { purpose, dice, total, faces: Vec::new() });
        Ok(())
    }
}

/// Rolls on a table and reads out the row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consult {
    /// The table.
    pub table: Table<String>,
}

impl Command for Consult {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let Table { name, die, rows, .. } = &self.table;
        let total = play.dice.roll(*die, purpose!("tray", "{name}"));
        let row = rows.iter().find(|row| (row.0..=row.1).contains(&total)).map(|row| row.2.clone());
        play.confide(DiceEvent::Consulted { table: name.to_string(), total, row });
        Ok(())
    }
}
