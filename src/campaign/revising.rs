//! Saving from an editor, whose record may have changed elsewhere while it was open.

use std::rc::Rc;

use super::differences::{ROWS, blend, differences};
use super::{Command, Content, OwnSpell, OwnWare, Play, Record, Refusal, Stored};
use crate::rules::bestiary::Monster;
use crate::rules::encounter::OwnTable;
use crate::words::{listed, lower};

/// Something of the referee's own that has an editor.
pub trait Own: Stored + PartialEq {
    /// Its id, which is empty until it is first saved.
    fn id(&self) -> &str;
    /// The command that saves it.
    fn saving(self) -> Content;
}

impl Own for Monster {
    fn id(&self) -> &str {
        &self.id
    }

    fn saving(self) -> Content {
        Content::Monsters(vec![self])
    }
}

impl Own for OwnTable {
    fn id(&self) -> &str {
        &self.id
    }

    fn saving(self) -> Content {
        Content::Tables(vec![self])
    }
}

impl Own for OwnWare {
    fn id(&self) -> &str {
        &self.id
    }

    fn saving(self) -> Content {
        Content::Ware(self.into())
    }
}

impl Own for OwnSpell {
    fn id(&self) -> &str {
        &self.id
    }

    fn saving(self) -> Content {
        Content::Spell(self.into())
    }
}

/// Saves the fields that were edited, and leaves the others as they now stand.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Revise<T> {
    /// The value when the editor was opened.
    pub opened: T,
    /// The value as the editor has it.
    pub edited: T,
}

impl<T: Own> Command for Revise<T> {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let Some(stored) = play.get::<T>(self.edited.id()).filter(|stored| **stored != self.opened) else {
            return self.edited.clone().saving().apply(play);
        };
        let [opened, edited, stored] = [&self.opened, &self.edited, &stored].map(|value| Record::of(value.clone(), 0));
        let merged = merge(T::KIND, &opened, &edited, &stored, play)?;
        let merged = merged
            .read::<T>()
            .ok_or("Those changes do not fit the ones made elsewhere. Cancel, and edit it afresh.")?;
        Rc::unwrap_or_clone(merged).saving().apply(play)
    }
}

fn merge(kind: &str, opened: &Record, edited: &Record, stored: &Record, play: &Play) -> Result<Rc<Record>, Refusal> {
    let changed = |record| differences(kind, opened, record).into_iter().map(|each| each.field).collect::<Vec<_>>();
    let (mut here, elsewhere) = (changed(edited), changed(stored));
    let mut clashes = differences(kind, stored, edited);
    clashes.retain(|each| touches(&here, &each.field) && touches(&elsewhere, &each.field));
    if clashes.iter().any(|each| each.field == ROWS) {
        // Rows that are taken whole need the die that they were written for.
        here.push("table/table/die".into());
    }
    let clashes: Vec<String> = clashes
        .iter()
        .map(|each| format!("{} is now “{}”, and yours is “{}”", lower(&each.label), each.ours, each.theirs))
        .collect();
    if !clashes.is_empty() && !play.is_allowed() {
        return Err(Refusal::Overwrites(format!("Since you began editing, {}.", listed(&clashes))));
    }
    Ok(Record::new(blend(kind, stored, edited, &|field| touches(&here, field)), 0))
}

/// Whether a field is among those changed. One comparison may see a table's rows singly, and another as a whole.
fn touches(changed: &[String], field: &str) -> bool {
    let holds = |whole: &str, part: &str| whole == ROWS && part.starts_with(ROWS);
    changed.iter().any(|changed| changed == field || holds(changed, field) || holds(field, changed))
}
