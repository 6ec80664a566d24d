//! The one combat engine. The tracker steps a [`Melee`] a blow at a time; the forecast runs the same one
//! thousands of times with its log off.

mod actions;
mod attacks;
mod blows;
mod fight;
mod figure;
mod forecast;
mod harm;
mod matrices;
mod melee;
mod morale;
mod profile;
mod spells;

pub use fight::{Fight, MOST_FIGURES, State, Troop, Who};
pub use figure::{Condition, Conditions, Figure, Side};
pub use forecast::{Forecast, Forecaster, MOST_ROUNDS, Question, TACTICS};
pub use matrices::{Save, chance_on_d20, character_needs, monster_needs};
pub use melee::{Log, Mark, Melee, Order};
pub use profile::{Profile, Sheets, Strike};
pub use spells::GROUP;
