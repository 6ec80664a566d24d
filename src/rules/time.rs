//! The game's one clock.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A turn is ten minutes.
pub const TURNS_A_DAY: u32 = 144;
/// The least that a night's sleep takes: eight hours.
const TURNS_A_NIGHT: u32 = 48;
/// A round is a minute.
pub const ROUNDS_A_TURN: u32 = 10;

/// A moment of the campaign: the turns since it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameTime(u32);

impl GameTime {
    /// The moment when so many days, and then so many turns, have gone by.
    pub fn at(days: u32, turns: u32) -> Self {
        Self(days.saturating_mul(TURNS_A_DAY).saturating_add(turns))
    }

    /// The days gone by.
    pub fn days(self) -> u32 {
        self.0 / TURNS_A_DAY
    }

    /// The turns gone by today.
    pub fn turn(self) -> u32 {
        self.0 % TURNS_A_DAY
    }

    /// So many turns later.
    pub fn after(self, turns: u32) -> Self {
        Self(self.0.saturating_add(turns))
    }

    /// When a party wakes after so many nights: at the start of that day, or later if its last night would be short.
    pub fn morning_after(self, nights: u32) -> Self {
        Self::at(self.days().saturating_add(nights), 0).max(self.after(TURNS_A_NIGHT * nights.min(1)))
    }

    /// The turns from this moment to a later one.
    pub fn turns_until(self, later: Self) -> u32 {
        later.0.saturating_sub(self.0)
    }
}

/// "Day 3, turn 12".
impl fmt::Display for GameTime {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "Day {}", self.days() + 1)?;
        if self.turn() > 0 { write!(to, ", turn {}", self.turn()) } else { Ok(()) }
    }
}
