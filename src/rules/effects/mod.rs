//! The one model of what spells, items and monsters do. An [`Effect`] says when something happens, to whom, what wards
//! it off, what comes of it and for how long. An [`Ability`] is what a creature has meanwhile, or always.

mod ability;
mod effect;
mod items;
mod lasting;
mod saved;
mod usable;
mod wording;
mod worn;
pub mod written;

pub use ability::{Ability, Element, Power};
pub use effect::{Effect, Lasts, Limit, Outcome, Scale, Servant, Subjects, Target, Trigger};
pub use items::{listed_gear, listed_items};
pub use lasting::{Influence, Lasting};
pub use saved::Effects;
pub use usable::Usable;
