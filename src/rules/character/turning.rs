//! Clerics against the undead.

use std::fmt;

use super::{Character, Class};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::Alignment;

/// The rows of the table, weakest first.
pub const TURNING_ROWS: [&str; 8] =
    ["Skeletons", "Zombies", "Ghouls", "Wights", "Wraiths", "Mummies", "Spectres", "Vampires"];

/// A cell of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The cleric can do nothing.
    NoEffect,
    /// They flee on this or more on 2d6.
    On(u8),
    /// They flee.
    Turned,
    /// They are destroyed.
    Dispelled,
}

impl Turning {
    /// The cell for a cleric's level and a row, counted from 1.
    pub fn of(level: u8, row: i32) -> Self {
        match i32::from(level.min(9)) - row {
            ..=-3 => Self::NoEffect,
            gap @ -2..=0 => Self::On((7 - 2 * gap) as u8),
            1..=2 => Self::Turned,
            3.. => Self::Dispelled,
        }
    }

    /// The chance in 36 that it works.
    pub fn chance_in_36(self) -> i32 {
        match self {
            Self::NoEffect => 0,
            Self::On(roll) => (1..=13 - i32::from(roll)).sum(),
            Self::Turned | Self::Dispelled => 36,
        }
    }

    /// Makes the attempt, and returns how many undead it affects.
    pub fn attempt<D: Dice + ?Sized>(self, dice: &mut D) -> i32 {
        let works = match self {
            Self::On(needed) => dice.roll(Roll::of(2, 6), purpose!("turning", "Turning")) >= needed.into(),
            cell => cell != Self::NoEffect,
        };
        if works { dice.roll(Roll::of(2, 6), purpose!("undead-affected", "Undead affected")) } else { 0 }
    }
}

impl fmt::Display for Turning {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoEffect => to.write_str("–"),
            Self::On(roll) => write!(to, "{roll}"),
            Self::Turned => to.write_str("T"),
            Self::Dispelled => to.write_str("D"),
        }
    }
}

impl Character {
    /// The level at which they turn undead, or zero. Chaotic clerics do not.
    pub fn turning_level(&self) -> u8 {
        if self.alignment == Alignment::Chaos { 0 } else { self.level_in(Class::Cleric) }
    }
}
