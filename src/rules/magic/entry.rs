//! A short way to write a built-in spell as constant data.

use std::borrow::Cow::Borrowed;

use super::Spell;
use crate::dice::{Roll, d};
use crate::rules::character::Class;
use crate::rules::effects::{Effect, Effects};

/// A spell being written. It stands in for [`Spell`], whose `Cow` fields cannot be replaced in a constant.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    class: Class,
    level: u8,
    name: &'static str,
    range: &'static str,
    duration: &'static str,
    turns: Roll,
    plus_level: bool,
    reverse: &'static str,
    effects: &'static [Effect],
    reverse_effects: &'static [Effect],
}

/// Starts a magic-user's spell.
pub(super) const fn magic_user(level: u8, name: &'static str, range: &'static str, duration: &'static str) -> Entry {
    Entry {
        class: Class::MagicUser,
        level,
        name,
        range,
        duration,
        turns: Roll::ZERO,
        plus_level: false,
        reverse: "",
        effects: &[],
        reverse_effects: &[],
    }
}

/// Starts a cleric's spell.
pub(super) const fn cleric(level: u8, name: &'static str, range: &'static str, duration: &'static str) -> Entry {
    Entry { class: Class::Cleric, ..magic_user(level, name, range, duration) }
}

impl Entry {
    /// The turns that the clock runs down.
    pub const fn turns(self, turns: &str) -> Self {
        Self { turns: d(turns), ..self }
    }

    /// It lasts a turn more for each caster level.
    pub const fn plus_level(self) -> Self {
        Self { plus_level: true, ..self }
    }

    /// Its effects.
    pub const fn works(self, effects: &'static [Effect]) -> Self {
        Self { effects, ..self }
    }

    /// The name of its reverse.
    pub const fn reverse(self, reverse: &'static str) -> Self {
        Self { reverse, ..self }
    }

    /// The effects of its reverse.
    pub const fn reversed(self, reverse_effects: &'static [Effect]) -> Self {
        Self { reverse_effects, ..self }
    }

    /// Finishes the spell with its summary.
    pub const fn does(self, summary: &'static str) -> Spell {
        Spell {
            name: Borrowed(self.name),
            class: self.class,
            level: self.level,
            range: Borrowed(self.range),
            duration: Borrowed(self.duration),
            turns: self.turns,
            plus_level: self.plus_level,
            reverse: Borrowed(self.reverse),
            effects: Effects(Borrowed(self.effects)),
            reverse_effects: Effects(Borrowed(self.reverse_effects)),
            summary: Borrowed(summary),
        }
    }
}
