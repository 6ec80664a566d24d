//! Snapshots and the stored undo history: what is kept, what is thinned, and what a reload finds.

mod support;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use ironspike::archive::{Archive, Occasion, Snapshot, Snapshots, Steps, StoredSteps, Write};
use ironspike::campaign::{Create, Entry, MOST_UNDO_BYTES, Note, Record, Shelf, Trouble, Vault, campaigns};
use ironspike::exchange::{Bundle, Import};
use support::*;

const DAY: u64 = 86_400;

#[derive(Clone, Default)]
struct Roomy {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Archive for Roomy {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Trouble> {
        Ok(self.entries(prefix).await?.into_iter().map(|(key, _)| key).collect())
    }

    async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, Trouble> {
        let values = self.values.borrow();
        Ok(values
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect())
    }

    async fn write(&self, writes: Vec<Write>) -> Result<(), Trouble> {
        if self.is_full.get() {
            return Err(Trouble::Full);
        }
        for (key, value) in writes {
            match value {
                Some(value) => self.values.borrow_mut().insert(key, value),
                None => self.values.borrow_mut().remove(&key),
            };
        }
        Ok(())
    }
}

/// The result of work that never has to wait.
fn now<T>(work: impl Future<Output = T>) -> T {
    match std::pin::pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the archive in memory never waits"),
    }
}

struct Device {
    tab: Tab,
    snapshots: Snapshots<Roomy>,
}

impl Device {
    fn new() -> Self {
        let mut tab = Tab::new();
        tab.does(&Create::Party { size: 2, level: 1 });
        Self { snapshots: Snapshots { archive: Roomy::default(), shelf: tab.store.clone() }, tab }
    }

    /// Changes something, then takes a snapshot.
    fn plays_and_takes(&mut self, occasion: Occasion, at: u64) {
        self.tab.does(&Note::Write { text: at.to_string() });
        now(self.snapshots.take("main", &Bundle::of(&self.tab), occasion, at, 1)).unwrap();
    }

    fn times(&self, occasion: Occasion) -> Vec<u64> {
        now(self.snapshots.all()).iter().filter(|each| each.occasion == occasion).map(|each| each.at).collect()
    }
}

#[test]
fn imports_push_out_no_daily_snapshot() {
    let mut device = Device::new();
    (1..=5).for_each(|week| device.plays_and_takes(Occasion::Daily, week * 7 * DAY));
    (1..=20).for_each(|count| device.plays_and_takes(Occasion::Import, 36 * DAY + count));
    assert_eq!(device.times(Occasion::Daily), [35, 28, 21, 14, 7].map(|day| day * DAY));
    assert_eq!(device.times(Occasion::Import), [20, 19, 18, 17, 16].map(|count| 36 * DAY + count));
    assert_eq!(device.snapshots.archive.values.borrow().len(), 2 * 10, "what is thinned leaves nothing behind");
}

#[test]
fn the_newest_snapshot_of_a_deleted_campaign_is_of_it_as_it_was_deleted() {
    let mut device = Device::new();
    let deleted = Bundle::of(&device.tab);
    now(device.snapshots.take("main", &deleted, Occasion::Delete, 1, 1)).unwrap();
    device.plays_and_takes(Occasion::Empty, 2);
    now(device.snapshots.take("main", &deleted, Occasion::Delete, 3, 1)).unwrap();
    assert!(now(device.snapshots.bundle(&now(device.snapshots.all())[0])).unwrap() == deleted);
}

#[test]
fn daily_snapshots_thin_with_age() {
    let mut device = Device::new();
    (1..=200).for_each(|day| device.plays_and_takes(Occasion::Daily, day));
    // The last 7; every 4th of the last 32; every 16th of the last 128; every 64th before that.
    let kept = [200, 199, 198, 197, 196, 195, 194, 192, 188, 184, 180, 176, 172, 160, 144, 128, 112, 96, 80, 64];
    assert_eq!(device.times(Occasion::Daily), kept);
}

#[test]
fn a_clock_a_year_ahead_neither_stops_snapshots_nor_thins_them() {
    let mut device = Device::new();
    let days = [1, 2, 367, 3, 4].map(|day| day * DAY);
    for (place, &day) in days.iter().enumerate() {
        assert!(place == 0 || !Snapshot::is_same_day(days[place - 1], day));
        device.plays_and_takes(Occasion::Daily, day);
    }
    assert_eq!(device.times(Occasion::Daily), [4, 3, 367, 2, 1].map(|day| day * DAY));
    assert!(Snapshot::is_same_day(DAY, DAY + 5 * 3600));
}

#[test]
fn a_snapshot_is_taken_whatever_the_campaigns_size_or_damage_and_with_its_store_full() {
    let mut device = Device::new();
    device.tab.store.plant("ironspike:main:character:torn", "{\"rev\":1,\"at");
    device.tab = device.tab.reopened();
    device.tab.store.quota.set(Some(device.tab.store.used()));
    device.tab.does(&Note::Write { text: "long ".repeat(400_000) });
    let before = device.tab.texts();
    assert_eq!(device.tab.vault.trouble, Some(Trouble::Full));
    now(device.snapshots.take("main", &Bundle::of(&device.tab), Occasion::Empty, 1, 1)).unwrap();
    assert!(device.tab.does(&Import::Empty).text().starts_with("The campaign is emptied."));
    assert!(device.tab.reopened().records().is_empty());
    let bundle = now(device.snapshots.bundle(&now(device.snapshots.all())[0])).unwrap();
    assert_eq!(
        bundle.records.iter().map(|(key, record)| (key.clone(), record.text.clone())).collect::<BTreeMap<_, _>>(),
        before
    );
}

#[test]
fn the_last_undamaged_snapshot_outlasts_any_number_of_damaged_ones() {
    let mut device = Device::new();
    device.plays_and_takes(Occasion::Daily, 1);
    let key = format!("character:{}", device.tab.present()[0].id);
    device.tab.store.plant(&format!("ironspike:main:{key}"), "garbled");
    device.tab = device.tab.reopened();
    (2..=40).for_each(|day| device.plays_and_takes(Occasion::Daily, day));
    let oldest = now(device.snapshots.all()).pop().unwrap();
    device.tab.does(&Import::Mend(now(device.snapshots.bundle(&oldest)).unwrap()));
    assert_eq!((oldest.at, device.tab.present().len()), (1, 2));
}

#[test]
fn a_snapshot_that_cannot_be_stored_says_so_and_costs_no_other() {
    let mut device = Device::new();
    (1..=5).for_each(|count| device.plays_and_takes(Occasion::Import, count));
    device.snapshots.archive.is_full.set(true);
    device.tab.does(&Note::Write { text: "More.".into() });
    assert_eq!(
        now(device.snapshots.take("main", &Bundle::of(&device.tab), Occasion::Import, 6, 1)),
        Err(Trouble::Full)
    );
    assert_eq!(device.times(Occasion::Import), [5, 4, 3, 2, 1]);
}

#[test]
fn the_first_releases_snapshots_move_only_once_they_are_safe_and_no_save_removes_them() {
    let mut device = Device::new();
    let old = Bundle::of(&device.tab);
    let keys = ["ironspike:main/snapshot/999", "ironspike:main/snapshot/1000", "ironspike:c5/snapshot/7"];
    for (key, reason) in keys.into_iter().zip(["Daily", "Before an import", "Daily"]) {
        device.tab.store.plant(key, &format!("{reason}\n{}", old.pack()));
    }
    device.tab.store.quota.set(Some(device.tab.store.used() + 1000));
    device.tab.does(&Note::Write { text: "x".repeat(4_500_000) });
    let left = |device: &Device| keys.iter().filter(|key| device.tab.store.get(key).is_some()).count();
    for (is_full, still_there) in [(true, 3), (false, 0)] {
        device.snapshots.archive.is_full.set(is_full);
        assert_eq!((now(device.snapshots.move_in()).is_err(), left(&device)), (is_full, still_there));
        assert_eq!((device.times(Occasion::Daily), device.times(Occasion::Import)), (vec![999, 7], vec![1000]));
        assert!(now(device.snapshots.all()).iter().all(|each| now(device.snapshots.bundle(each)).unwrap() == old));
    }
}

/// A tab that stores its history.
struct Page {
    tab: Tab,
    archive: Roomy,
    stored: StoredSteps,
}

impl Page {
    fn open(mut tab: Tab, archive: Roomy) -> Self {
        let mut stored = now(StoredSteps::read(&archive, "main", attempt().now as u32)).unwrap();
        stored.join(&mut tab.vault.campaign);
        Self { tab, archive, stored }
    }

    fn reloaded(&mut self) -> Self {
        self.store();
        Self::open(self.tab.reopened(), self.archive.clone())
    }

    fn store(&mut self) {
        now(self.stored.store(&self.archive, Steps::of(&self.tab))).unwrap();
    }

    fn writes(&mut self, text: &str) {
        self.tab.does(&Note::Write { text: text.into() });
        self.store();
    }

    fn journal(&self) -> Vec<String> {
        self.tab.all::<Entry>().iter().map(|entry| entry.text.clone()).collect()
    }
}

#[test]
fn undo_and_redo_outlive_a_reload_at_every_step() {
    let mut page = Page::open(Tab::new(), Roomy::default());
    let mut states = vec![page.tab.texts()];
    for command in [
        &Create::Party { size: 2, level: 1 } as &dyn ironspike::campaign::Command,
        &Note::Write { text: "A.".into() },
        &Import::Empty,
    ] {
        page.tab.does(command);
        states.push(page.tab.texts());
        page = page.reloaded();
    }
    for (undoing, state) in [(true, 2), (true, 1), (true, 0), (false, 1), (false, 2), (false, 3)] {
        page.tab.vault.rewind(undoing).unwrap();
        page = page.reloaded();
        assert_eq!(page.tab.texts(), states[state]);
    }
    assert_eq!(page.tab.history()[1], None);
}

#[test]
fn a_reload_after_undo_buys_no_new_roll() {
    let (mut page, recruit) = (Page::open(Tab::new(), Roomy::default()), Create::Quick(Default::default()));
    let first = page.tab.does(&recruit).text();
    page.tab.vault.rewind(true).unwrap();
    page = page.reloaded();
    page.writes("Something else.");
    page = page.reloaded();
    assert_eq!(page.tab.does(&recruit).text(), first);
    assert_ne!(page.reloaded().tab.does(&recruit).text(), first);
}

#[test]
fn what_is_done_before_the_history_arrives_goes_on_top_of_it() {
    let mut page = Page::open(Tab::new(), Roomy::default());
    ["One.", "Two."].into_iter().for_each(|text| page.writes(text));
    page.tab.vault.rewind(true).unwrap();
    page.store();
    let mut quick = page.tab.reopened();
    quick.does(&Note::Write { text: "Three.".into() });
    let mut page = Page::open(quick, page.archive).reloaded();
    assert_eq!((page.journal(), page.tab.history()[1]), (vec!["One.".into(), "Three.".into()], None));
    assert_eq!((std::iter::from_fn(|| page.tab.vault.rewind(true).ok()).count(), page.journal().len()), (2, 0));
}

#[test]
fn two_tabs_steps_are_undone_in_the_order_that_they_were_made() {
    let mut one = Page::open(Tab::new(), Roomy::default());
    let mut other = one.reloaded();
    one.writes("A");
    other.writes("B");
    one.writes("C");
    let mut page = other.reloaded();
    for left in ["AB", "A", ""] {
        page.tab.vault.rewind(true).unwrap();
        assert_eq!(page.journal().concat(), left);
    }
}

#[test]
fn the_history_is_bounded_in_bytes_but_always_has_the_last_action() {
    let mut page = Page::open(Tab::new(), Roomy::default());
    (0..8).for_each(|_| page.writes(&"x".repeat(MOST_UNDO_BYTES / 4 - 100)));
    assert_eq!(page.archive.values.borrow().len(), 4);
    page.tab.does(&Import::Empty);
    let mut page = page.reloaded();
    assert_eq!((std::iter::from_fn(|| page.tab.vault.rewind(true).ok()).count(), page.journal().len()), (1, 8));
}

#[test]
fn a_deleted_campaign_stays_deleted_though_another_tab_has_it_open() {
    let device = Device::new();
    let mut other = device.tab.reopened();
    let mut second = Vault::open(device.tab.store.clone(), "main2");
    second.apply(&Create::Party { size: 1, level: 1 }, &attempt()).unwrap();
    device.tab.vault.delete().unwrap();
    other.vault.follow_all();
    other.vault.save();
    let ids = || campaigns(&*device.tab.store).into_iter().map(|listing| listing.id).collect::<Vec<_>>();
    assert_eq!((ids(), other.records().len()), (vec!["main2".to_string()], 0));
    other.does(&Note::Write { text: "Begun again.".into() });
    assert_eq!((ids().len(), other.reopened().records().len(), other.vault.trouble), (1, 0, Some(Trouble::Deleted)));
    let mut back = other.reopened();
    back.vault.undelete();
    back.does(&Note::Write { text: "Brought back.".into() });
    assert_eq!((ids().len(), back.reopened().records().len()), (2, 1));
}

#[test]
fn a_snapshot_says_what_it_holds() {
    let mut bundle = Bundle::of(&Device::new().tab);
    bundle.records.insert("journal:1".into(), Record::of(Entry::default(), 0));
    assert_eq!(bundle.summary(), "2 characters and 1 journal entry");
}
