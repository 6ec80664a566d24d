//! A short way to write a built-in spell as constant data.

use std::borrow::Cow::Borrowed;

use super::{Spell, Working};
use crate::dice::{Roll, d};
use crate::rules::bestiary::Element;
use crate::rules::character::Class;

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
    reverse_affliction: Option<Element>,
    working: Working,
    dice: Roll,
    element: Element,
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
        reverse_affliction: None,
        working: Working::Judged,
        dice: Roll::ZERO,
        element: Element::Weapons,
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

    /// How a fight resolves it.
    pub const fn works(self, working: Working) -> Self {
        Self { working, ..self }
    }

    /// The dice that its working uses.
    pub const fn dice(self, dice: &str) -> Self {
        Self { dice: d(dice), ..self }
    }

    /// The element that its working uses.
    pub const fn by(self, element: Element) -> Self {
        Self { element, ..self }
    }

    /// The name of its reverse.
    pub const fn reverse(self, reverse: &'static str) -> Self {
        Self { reverse, ..self }
    }

    /// What its reverse brings on one foe.
    pub const fn afflicts(self, element: Element) -> Self {
        Self { reverse_affliction: Some(element), ..self }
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
            reverse_affliction: self.reverse_affliction,
            working: self.working,
            dice: self.dice,
            element: self.element,
            summary: Borrowed(summary),
        }
    }
}
