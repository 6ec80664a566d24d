//! Dice thrown for their own sake.

use super::{Command, Play, Refusal};
use crate::dice::{Dice, Expression, Roll};
use crate::words::thousands;

/// Throws the dice that somebody typed.
#[derive(Clone, Debug)]
pub struct Throw(pub String);

impl Command for Throw {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let expression = Expression::parse(&self.0)?;
        // One die has no faces to list, so it can be a named roll, which can be typed over.
        if let Some(die) = Roll::parse(&expression.to_string()).filter(|roll| (roll.count, roll.odd_die) == (1, 0)) {
            return die.apply(play);
        }
        let thrown = expression.throw(&mut play.dice);
        let faces: Vec<String> = thrown.faces.iter().map(u32::to_string).collect();
        let faces = if (2..=30).contains(&faces.len()) { format!(" ({})", faces.join(", ")) } else { String::new() };
        Ok(format!("{expression}: {}{faces}", thousands(thrown.total)))
    }
}

/// Throws the dice, and says no more than what they came to.
impl Command for Roll {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let name = self.to_string();
        Ok(format!("{name}: {}", thousands(play.dice.roll(*self, &name))))
    }
}

/// Throws a rule's dice for a purpose, such as a monster's bite.
#[derive(Clone, Debug)]
pub struct ThrowFor(pub String, pub Roll);

impl Command for ThrowFor {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        Ok(format!("{}, {}: {}", self.0, self.1, thousands(play.dice.roll(self.1, &self.0))))
    }
}

/// Rolls on a table and reads out the row.
#[derive(Clone, Debug)]
pub struct Consult(pub std::rc::Rc<crate::dice::Table<String>>);

impl Command for Consult {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let total = play.dice.roll(self.0.die, &self.0.name);
        let row = self.0.rows.iter().find(|row| (row.0..=row.1).contains(&total));
        Ok(format!("{}, {total}: {}", self.0.name, row.map_or("no row covers that", |row| &row.2)))
    }
}
