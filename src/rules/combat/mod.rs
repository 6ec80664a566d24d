//! Combat.
mod matrices;
pub use matrices::{Save, chance_on_d20, character_needs, monster_needs};
