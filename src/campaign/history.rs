//! What Undo and Redo can reach.

use std::rc::Rc;

use super::records::same;
use super::{Campaign, Record, Refusal};
use crate::dice::Throwing;

/// How many actions can be undone.
pub const MOST_UNDOS: usize = 200;
/// How much record text the history holds. The latest action is kept whatever its size.
pub const MOST_UNDO_BYTES: usize = 5_000_000;

/// One record as an action found it and as it left it.
#[derive(Clone)]
pub(crate) struct Change {
    pub key: String,
    pub before: Option<Rc<Record>>,
    pub after: Option<Rc<Record>>,
}

/// One action. Undoing it swaps each change's two sides.
#[derive(Clone)]
pub(crate) struct Step {
    /// Tells it from the other steps of this history.
    pub number: usize,
    /// What the user was told of it.
    pub label: String,
    /// Its dice, if it threw any.
    pub throwing: Option<Throwing>,
    pub changes: Vec<Change>,
}

impl Step {
    fn bytes(&self) -> usize {
        let length = |record: &Option<Rc<Record>>| record.as_ref().map_or(0, |record| record.text.len());
        self.changes.iter().map(|change| length(&change.before) + length(&change.after)).sum()
    }
}

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub done: Vec<Rc<Step>>,
    /// The next to be redone is last.
    pub undone: Vec<Rc<Step>>,
    /// The dice of actions that were undone, oldest first. The same action gets them again, whatever comes between.
    pub owed: Vec<Throwing>,
    /// How many steps it has ever held.
    pub count: usize,
}

impl History {
    /// Notes an action, which is a step only if it changed something.
    pub fn record(&mut self, throwing: Option<Throwing>, changes: Vec<Change>) {
        self.owed.retain(|owed| Some(*owed) != throwing);
        if changes.is_empty() {
            return;
        }
        self.count += 1;
        self.undone.clear();
        self.done.push(Rc::new(Step { number: self.count, label: String::new(), throwing, changes }));
        self.trim();
    }

    pub fn trim(&mut self) {
        let mut bytes = 0;
        let fits = |step: &&Rc<Step>| {
            bytes += step.bytes();
            bytes <= MOST_UNDO_BYTES
        };
        let kept = self.done.iter().rev().take(MOST_UNDOS).take_while(fits).count().max(1);
        self.done.drain(..self.done.len().saturating_sub(kept));
    }

    /// The steps that an undo, or a redo, takes from.
    pub fn next(&mut self, undoing: bool) -> &mut Vec<Rc<Step>> {
        if undoing { &mut self.done } else { &mut self.undone }
    }
}

impl Campaign {
    /// What the next undo would take back, and what the next redo would bring back.
    pub fn history(&self) -> [Option<&str>; 2] {
        [&self.history.done, &self.history.undone].map(|steps| steps.last().map(|step| step.label.as_str()))
    }

    /// Gives the last action the words by which Undo will name it.
    pub fn name_last_action(&mut self, label: &str) {
        if let Some(step) = self.history.done.last_mut() {
            Rc::make_mut(step).label = label.into();
        }
    }

    /// Takes back the last action, and gives its name.
    pub fn undo(&mut self) -> Result<String, Refusal> {
        self.rewind(true)
    }

    /// Brings back the last action that was undone.
    pub fn redo(&mut self) -> Result<String, Refusal> {
        self.rewind(false)
    }

    pub(super) fn rewind(&mut self, undoing: bool) -> Result<String, Refusal> {
        let mut step = Rc::unwrap_or_clone(self.history.next(undoing).pop().ok_or("There is nothing to take back.")?);
        if step.changes.iter().any(|change| !same(self.records.get(&change.key), change.after.as_ref())) {
            let reason = format!("“{}” stands, because another tab has changed the same thing since.", step.label);
            return Err(Refusal::Conflict(reason));
        }
        for Change { key, before, after } in &mut step.changes {
            self.set(key, before.clone());
            self.touched.push(key.clone());
            std::mem::swap(before, after);
        }
        self.history.owed.retain(|owed| Some(*owed) != step.throwing);
        self.history.owed.extend(step.throwing.filter(|_| undoing));
        let label = step.label.clone();
        self.history.next(!undoing).push(Rc::new(step));
        Ok(label)
    }
}
