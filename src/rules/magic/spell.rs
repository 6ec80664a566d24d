//! What a spell does. A referee's own spell is the same type as a built-in one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::SpellName;
use crate::dice::Roll;
use crate::named::is_default;
use crate::rules::character::Class;
use crate::rules::effects::{Effect, Effects, Usable};
use crate::words::capital;

/// A spell's page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    /// Its name, which with its class is also its stable id.
    pub name: Cow<'static, str>,
    /// Whose spell it is.
    pub class: Class,
    /// Its level.
    pub level: u8,
    /// Its range in words: `12"`, "touch", "caster".
    pub range: Cow<'static, str>,
    /// Its duration in words.
    pub duration: Cow<'static, str>,
    /// The turns that it lasts, where the clock can run it down; otherwise zero.
    pub turns: Roll,
    /// Whether it lasts a turn more for each caster level.
    pub plus_level: bool,
    /// The name of its reverse, if it has one.
    pub reverse: Cow<'static, str>,
    /// What it does. With no effects, the referee judges it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Effects,
    /// What its reverse does, likewise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reverse_effects: Effects,
    /// What it does, enough to play it from.
    pub summary: Cow<'static, str>,
}

impl Spell {
    /// Its range and duration, where it has them, and then its summary.
    pub fn description(&self) -> String {
        let figures = [("range", &self.range), ("duration", &self.duration)];
        let known = figures.iter().filter(|(_, figure)| !["", "—"].contains(&figure.trim()));
        let known: Vec<String> = known.map(|(name, figure)| format!("{name} {figure}")).collect();
        if known.is_empty() {
            self.summary.to_string()
        } else {
            format!("{}. {}", capital(&known.join(", ")), self.summary)
        }
    }

    /// A spell with nothing but its name, for the referee to judge or fill in.
    pub fn blank((class, level, name): &SpellName) -> Self {
        Self {
            name: name.clone().into(),
            class: *class,
            level: *level,
            range: "".into(),
            duration: "".into(),
            turns: Roll::ZERO,
            plus_level: false,
            reverse: "".into(),
            effects: Effects::default(),
            reverse_effects: Effects::default(),
            summary: "".into(),
        }
    }

    /// The spell as a caster of this level works it.
    pub fn usable(&self, level: u8) -> Usable {
        Usable {
            name: self.name.clone(),
            effects: if self.effects.is_empty() {
                Effects([Effect::JUDGED].as_slice().into())
            } else {
                self.effects.clone()
            },
            level,
            plus: 0,
            grade: self.level,
            range: self.range.strip_suffix('"').and_then(|inches| inches.parse().ok()).unwrap_or(0),
            turns: self.turns.plus(if self.plus_level { level.into() } else { 0 }),
            is_magic: true,
            summary: self.summary.clone(),
        }
    }

    /// The spell as a sheet or scroll names it.
    pub fn named(&self) -> SpellName {
        (self.class, self.level, self.name.to_string())
    }

    /// Its reverse as a spell of its own, if it has one. The reverse has no reverse in turn.
    pub fn reversed(&self) -> Option<Spell> {
        if self.reverse.is_empty() {
            return None;
        }
        Some(Spell {
            name: self.reverse.clone(),
            reverse: Cow::Borrowed(""),
            effects: self.reverse_effects.clone(),
            reverse_effects: Effects::default(),
            summary: format!("The opposite of {}.", self.name).into(),
            ..self.clone()
        })
    }
}
