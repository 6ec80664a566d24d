//! The journal, which writes itself and takes notes. Each entry is a record, so a long journal slows no edit.

use serde::{Deserialize, Serialize};

use super::{Command, Play, Refusal, Stored};
use crate::named::is_default;
use crate::rules::expedition::Expedition;

/// One entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The game time: "Day 3, turn 12".
    pub when: String,
    /// What happened.
    pub text: String,
    /// Whether somebody wrote it, and not the app.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: bool,
}

impl Stored for Entry {
    const KIND: &'static str = "journal";
}

impl Play<'_> {
    /// Writes an event in the journal.
    pub fn journal(&mut self, text: &str) {
        self.write(text, false);
    }

    fn write(&mut self, text: &str, note: bool) {
        let (id, when) = (self.id(), self.the::<Expedition>().time());
        self.put(&id, Entry { when, text: text.into(), note });
    }
}

/// A change to the journal by hand.
#[derive(Clone, Debug)]
pub enum Note {
    /// Add a note.
    Write(String),
    /// Remove the entry with this id.
    Strike(String),
}

impl Command for Note {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        match self {
            Self::Write(text) if text.trim().is_empty() => return Err("Write the note first.".into()),
            Self::Write(text) => play.write(text.trim(), true),
            Self::Strike(id) => play.remove::<Entry>(id),
        }
        Ok(if matches!(self, Self::Write(_)) { "Noted in the journal." } else { "Struck from the journal." }.into())
    }
}
