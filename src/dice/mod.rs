//! Dice: their notation, where rolls come from, roll tables and exact odds. Knows nothing of the game.

mod expression;
mod odds;
mod prose;
mod purpose;
mod recorder;
mod roll;
mod source;
mod table;

pub use expression::{Expression, MOST_DICE, MOST_SIDES, Thrown};
pub use odds::{Distribution, MOST_KEEP_WORK, MOST_TOTALS};
pub use prose::{filled, with_dice_rolled};
pub use purpose::{Purpose, RollId};
pub use recorder::{Pin, Recorder, Rolled, Throwing};
pub use roll::{Roll, d};
pub use source::{Dice, Quiet, Scripted, Seeded};
pub use table::{Fault, Printed, Row, Table};
