//! The journal, which writes itself and takes notes. Each entry is a record, so a long journal slows no edit.

use serde::{Deserialize, Serialize};

use super::{ChangeEvent, Command, EntryId, Event, Happening, MeetingEvent, Play, Refusal, Stored, migration};
use crate::named::is_default;
use crate::rules::GameTime;

/// One entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// When it was written, in the game.
    pub time: GameTime,
    /// What happened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Vec<Event>,
    /// A note, or what format 1 wrote in place of events.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// Whether somebody wrote it, and not the app.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: bool,
}

impl Stored for Entry {
    const KIND: &'static str = "journal";

    fn migrated(format: u64, text: &str) -> Option<Self> {
        migration::through(&[(1, migration::entry_1)], format, text)
    }
}

impl Play<'_> {
    /// The events from this one on that are part of the story.
    pub(super) fn story_from(&self, first: usize) -> Vec<Event> {
        self.events[first..].iter().filter(|event| event.what.is_story()).cloned().collect()
    }

    /// Writes in the journal what the command has reported, from this event on.
    pub(super) fn journal_from(&mut self, first: usize) {
        let (id, events) = (self.id(), self.story_from(first));
        self.put(&id, Entry { time: self.time, events, ..Entry::default() });
    }

    /// Writes in the journal all that the command has reported.
    pub(super) fn journal(&mut self) {
        self.journal_from(0);
    }

    /// Reports something to the whole table, and gives it an entry of its own.
    pub(super) fn report_and_journal(&mut self, what: impl Into<Happening>) {
        self.report(what);
        self.journal_from(self.events.len() - 1);
    }

    /// Rewrites the meeting with the encounter of this id. Once the clock has moved on, what was written stands.
    pub(super) fn correct_meeting(&mut self, id: &str, met: &MeetingEvent) {
        let is_meeting = |event: &Event| match &event.what {
            Happening::Meeting(MeetingEvent::Met { encounter, .. }) => !id.is_empty() && encounter == id,
            _ => false,
        };
        let found = self.of_kind(Entry::KIND).rev().filter(|(_, record)| record.text.contains(id)).find_map(
            |(entry_id, record)| {
                let entry = record.read::<Entry>().filter(|entry| entry.time == self.time)?;
                Some((entry_id.to_string(), entry.events.iter().position(is_meeting)?, Entry::clone(&entry)))
            },
        );
        if let Some((entry_id, place, mut entry)) = found {
            entry.events[place].what = met.clone().into();
            self.put(&entry_id, entry);
        }
    }
}

/// A change to the journal by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// Add a note.
    Write {
        /// What it says.
        text: String,
    },
    /// Remove an entry.
    Strike(EntryId),
}

impl Command for Note {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            Self::Write { text } if text.trim().is_empty() => return Err("Write the note first.".into()),
            Self::Write { text } => {
                let id = play.id();
                play.put(&id, Entry { time: play.time, text: text.trim().into(), note: true, events: Vec::new() });
                play.confide(ChangeEvent::Noted);
            }
            Self::Strike(entry) => {
                play.remove::<Entry>(entry);
                play.confide(ChangeEvent::EntryStruck);
            }
        }
        Ok(())
    }
}
