//! The one combat engine. The tracker steps a [`Melee`] a blow at a time; the forecast runs the same one
//! thousands of times with its log off.
//!
//! The few optimiser hints put a plain blow and its wound into one loop. Without them a bare fight takes about a fifth
//! longer.

mod actions;
mod arena;
mod attacks;
mod blows;
mod casting;
mod condition;
mod event;
mod fight;
mod figure;
mod forecast;
mod harm;
mod hit_effects;
mod laid;
mod log;
mod matrices;
mod melee;
mod morale;
mod orders;
mod profile;
mod ranks;
mod ready;
mod strike;
mod subjects;
mod to_hit;
mod wards;
mod working;

pub use actions::Ray;
pub use arena::{Arena, Lineup, Tally, Trial};
pub use condition::{Condition, Conditions};
pub use event::{Combatant, Event, Incident};
pub use fight::{Enchantment, Expiry, Fight, Following, MOST_FIGURES, State, Troop, Who};
pub use figure::{Figure, Side};
pub(crate) use forecast::left_out;
pub use forecast::{Deaths, Forecast, Forecaster, MOST_ROUNDS, Question, TACTICS};
pub use log::{Cue, Log, Mark, Marked, Wrought};
pub use matrices::{Save, chance_on_d20, character_needs, monster_needs};
pub use melee::Melee;
pub use morale::{MORALE_DICE, Sway, Swayed, morale_holds};
pub use orders::{Objection, Order};
pub use profile::{Profile, Sheets};
pub use ranks::{IN_A_PASSAGE, IN_A_ROOM, IN_THE_OPEN, Rank};
pub use ready::{Ready, Source};
pub use strike::{Missiles, Strike};
pub use subjects::GROUP;
pub use to_hit::{BACKSTAB_BONUS, LoneAttack, Reach, least_die_to_hit, lone_attack};
pub use wards::Ward;
