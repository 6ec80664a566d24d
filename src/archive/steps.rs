//! The undo history in the archive, a step to a key, so that a tap stores only its own step.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Archive, Write, next_keys};
use crate::campaign::history::{Change, Step};
use crate::campaign::{Campaign, Record, Trouble};
use crate::dice::Throwing;

/// A record's format, text and time.
type Side = Option<(u64, String, u64)>;

#[derive(Serialize, Deserialize)]
struct Saved {
    label: String,
    throwing: Option<Throwing>,
    /// The dice that were owed when it was stored, since the steps that threw them may be gone.
    owed: Vec<Throwing>,
    undone: bool,
    changes: Vec<(String, Side, Side)>,
}

impl Saved {
    fn of(step: &Step, undone: bool, owed: &[Throwing]) -> Self {
        let side =
            |record: &Option<Rc<Record>>| record.as_ref().map(|record| (record.format, record.text.clone(), record.at));
        let changes =
            step.changes.iter().map(|each| (each.key.clone(), side(&each.before), side(&each.after))).collect();
        Self { label: step.label.clone(), throwing: step.throwing, owed: owed.into(), undone, changes }
    }

    fn step(self, number: usize) -> Rc<Step> {
        let side = |side: Side| side.map(|(format, text, at)| Record::in_format(format, text, at));
        let change = |(key, before, after)| Change { key, before: side(before), after: side(after) };
        Rc::new(Step {
            number,
            label: self.label,
            throwing: self.throwing,
            changes: self.changes.into_iter().map(change).collect(),
        })
    }
}

/// A campaign's history at one moment.
pub struct Steps {
    /// Each step, oldest first, and whether it is undone.
    steps: Vec<(Rc<Step>, bool)>,
    owed: Vec<Throwing>,
}

impl Steps {
    /// The history as it stands.
    pub fn of(campaign: &Campaign) -> Self {
        let done = campaign.history.done.iter().map(|step| (step.clone(), false));
        let steps = done.chain(campaign.history.undone.iter().rev().map(|step| (step.clone(), true))).collect();
        Self { steps, owed: campaign.history.owed.clone() }
    }
}

/// What one tab knows the archive to hold of its campaign's history. Other tabs' steps are left alone.
pub struct StoredSteps {
    prefix: String,
    tag: u32,
    /// By a step's number: its key, and whether it is stored as undone.
    stored: BTreeMap<usize, (String, bool)>,
    /// Read from the archive, and not yet part of the campaign's history.
    found: Vec<(String, String)>,
}

impl StoredSteps {
    /// Reads the history of the campaign with this id. `tag` is a number that no other tab has.
    pub async fn read(archive: &impl Archive, campaign: &str, tag: u32) -> Result<Self, Trouble> {
        let prefix = prefix(campaign);
        let found = archive.entries(&prefix).await?;
        Ok(Self { prefix, tag, stored: BTreeMap::new(), found })
    }

    /// Removes the history of the campaign with this id.
    pub async fn erase(archive: &impl Archive, campaign: &str) -> Result<(), Trouble> {
        let keys = archive.keys(&prefix(campaign)).await?;
        archive.write(keys.into_iter().map(|key| (key, None)).collect()).await
    }

    /// Puts what was read beneath whatever has been done since the page opened. The dice of what was undone are owed
    /// again, so that a reload buys no new roll either.
    pub fn join(&mut self, campaign: &mut Campaign) {
        let (mut done, mut undone, mut owed) = (Vec::new(), Vec::new(), Vec::new());
        let history = &mut campaign.history;
        let is_untouched = history.count == 0;
        for (key, text) in std::mem::take(&mut self.found) {
            history.count += 1;
            let saved = serde_json::from_str::<Saved>(&text).ok();
            self.stored.insert(history.count, (key, saved.as_ref().is_some_and(|saved| saved.undone)));
            match saved {
                Some(saved) if saved.undone => undone.insert(0, saved.step(history.count)),
                Some(saved) => {
                    undone.clear();
                    owed.clone_from(&saved.owed);
                    done.push(saved.step(history.count));
                }
                None => {}
            }
        }
        history.done.splice(..0, done);
        history.trim();
        owed.retain(|owed| undone.iter().all(|step| step.throwing != Some(*owed)));
        history.owed.splice(..0, owed.into_iter().chain(undone.iter().filter_map(|step| step.throwing)));
        if is_untouched {
            history.undone = undone;
        }
    }

    /// Brings the archive into line with a history.
    pub async fn store(&mut self, archive: &impl Archive, Steps { steps, owed }: Steps) -> Result<(), Trouble> {
        let is_new = steps.iter().any(|(step, _)| !self.stored.contains_key(&step.number));
        let last = if is_new { archive.keys(&self.prefix).await?.pop() } else { None };
        let mut new_keys = next_keys(&self.prefix, last.as_deref(), self.tag);
        let (mut stored, mut writes) = (BTreeMap::new(), Vec::<Write>::new());
        for (step, undone) in steps {
            let known = self.stored.get(&step.number);
            let key = known.map(|(key, _)| key.clone()).or_else(|| new_keys.next()).unwrap_or_default();
            if known.is_none_or(|(_, was_undone)| *was_undone != undone) {
                writes.push((key.clone(), serde_json::to_string(&Saved::of(&step, undone, &owed)).ok()));
            }
            stored.insert(step.number, (key, undone));
        }
        let dropped = self.stored.iter().filter(|(number, _)| !stored.contains_key(number));
        writes.extend(dropped.map(|(_, (key, _))| (key.clone(), None)));
        if !writes.is_empty() {
            archive.write(writes).await?;
        }
        self.stored = stored;
        Ok(())
    }
}

fn prefix(campaign: &str) -> String {
    format!("step/{campaign}/")
}
