//! A trigger for each record, and each kind of record, that a screen has read.

use std::cell::RefCell;

use leptos::prelude::Owner;
use leptos::reactive::graph::Observer;

use crate::app::kit::State;

pub struct Triggers {
    /// By what was read, in order: a key, a kind with its colon, or nothing for the whole campaign.
    each: RefCell<Vec<(String, State<()>)>>,
    /// The app's, because a trigger must outlive the region that first asked for it.
    owner: Owner,
}

impl Triggers {
    pub fn new() -> Self {
        Self { each: RefCell::default(), owner: Owner::current().unwrap_or_default() }
    }

    /// Has the region that is being drawn, if any is, redraw when this changes.
    pub fn follow(&self, what: &str) {
        if Observer::get().is_none() {
            return;
        }
        let mut each = self.each.borrow_mut();
        let place = each.partition_point(|(known, _)| known.as_str() < what);
        if each.get(place).is_none_or(|(known, _)| known != what) {
            each.insert(place, (what.into(), self.owner.with(|| State::new(()))));
        }
        each[place].1.get();
    }

    /// Redraws whatever read one of these records, alone or among others.
    pub fn pull(&self, keys: &[String]) {
        let covers =
            |what: &str, key: &String| key == what || key.starts_with(what) && (what.is_empty() || what.ends_with(':'));
        for (what, trigger) in self.each.borrow().iter() {
            if keys.iter().any(|key| covers(what, key)) {
                trigger.set(());
            }
        }
    }

    pub fn pull_all(&self) {
        self.each.borrow().iter().for_each(|(_, trigger)| trigger.set(()));
    }
}
