//! Storage that is full, blocked, damaged or shared between tabs.

use super::*;

#[test]
fn a_full_store_keeps_the_last_good_save_and_saving_resumes() {
    let (mut tab, ids) = party();
    let good = tab.texts();
    tab.store.quota.set(Some(tab.store.used() + 100));
    note(&mut tab, &ids[1], &"x".repeat(500));
    note(&mut tab, &ids[0], "small");
    assert_eq!((tab.vault.trouble, tab.reopened().texts()), (Some(Trouble::Full), good));
    assert!(Bundle::of(&tab).to_file().contains("small"));
    tab.store.quota.set(None);
    tab.vault.save();
    assert_eq!((tab.vault.trouble, tab.reopened().texts()), (None, tab.texts()));
}

#[test]
fn a_blocked_store_loses_nothing_once_it_opens_again() {
    let (mut tab, ids) = party();
    tab.store.blocked.set(true);
    note(&mut tab, &ids[0], "kept");
    tab.vault.follow_all();
    assert_eq!(tab.vault.trouble, Some(Trouble::Blocked));
    tab.store.blocked.set(false);
    tab.does(&on(&ids[0], Try::Hurt { damage: 1 }));
    assert_eq!((tab.vault.trouble, &*tab.reopened().sheet(&ids[0]).notes), (None, "kept"));
}

#[test]
fn a_damaged_record_takes_nothing_with_it_and_is_mended_from_a_snapshot() {
    let (mut tab, ids) = party();
    tab.rule(with(Ruling::FourDice));
    let snapshot = Bundle::of(&tab);
    let sheet = tab.sheet(&ids[0]);
    tab.store.plant(&stored(&ids[0]), "{\"rev\":1,\"at\":5,\"da");
    tab.store.plant("ironspike:main:settings:", "garbled");
    let mut tab = tab.reopened();
    assert_eq!(tab.present().len(), 2);
    tab.does(&Rest { days: 2 });
    tab.rule(with(Ruling::NoMorale));
    assert_eq!(tab.store.get(&stored(&ids[0])).unwrap(), "{\"rev\":1,\"at\":5,\"da");
    assert_eq!(
        Bundle::from_file(&Bundle::of(&tab).to_file()).unwrap().records[&format!("character:{}", ids[0])].text,
        "{\"rev\":1,\"at\":5,\"da"
    );
    tab.does(&Import::Mend(snapshot));
    let tab = tab.reopened();
    assert_eq!((tab.sheet(&ids[0]), tab.options()), (sheet, with(Ruling::NoMorale)));
    assert_eq!(
        tab.all::<Damaged>().iter().map(|text| &*text.0).collect::<Vec<_>>(),
        ["garbled", "{\"rev\":1,\"at\":5,\"da"]
    );
}

#[test]
fn a_write_of_several_records_that_is_cut_off_reopens_whole() {
    for (writes, crashes) in (0..8).flat_map(|writes| [(writes, true), (writes, false)]) {
        let (mut tab, ids) = party();
        let (before, store) = (tab.texts(), tab.store.clone());
        let fault = if crashes { &store.crash_after } else { &store.refuse_after };
        fault.set(Some(writes));
        tab.does(&on(&ids[0], Advance::Bequeath(Heir::Quick)));
        fault.set(None);
        let found = tab.reopened().texts();
        assert!(found == before || found == tab.texts(), "after {writes} writes");
        assert!(writes < 7 || found != before);
    }
}

#[test]
fn another_tabs_crash_does_not_take_back_later_work() {
    let (mut tab, ids) = party();
    let mut other = tab.reopened();
    tab.store.crash_after.set(Some(2));
    tab.does(&gift(&tab, &ids));
    tab.store.crash_after.set(None);
    let items = other.sheet(&ids[0]).items;
    note(&mut other, &ids[0], "later");
    let sheet = tab.reopened().sheet(&ids[0]);
    assert_eq!((&*sheet.notes, sheet.items), ("later", items));
}

#[test]
fn two_tabs_in_turn_keep_both_edits_and_undo_spares_the_others_work() {
    let (mut one, ids) = party();
    let mut other = one.reopened();
    one.does(&on(&ids[0], Try::Hurt { damage: 1 }));
    note(&mut other, &ids[0], "theirs");
    assert!(matches!(one.vault.rewind(true), Err(Refusal::Conflict(_))));
    note(&mut one, &ids[1], "mine");
    note(&mut other, &ids[2], "theirs too");
    one.vault.rewind(true).unwrap();
    assert!(!one.vault.follow_all() && !other.vault.follow_all());
    assert_eq!(one.texts(), other.texts());
    assert_eq!(ids.iter().map(|id| one.sheet(id).notes).collect::<Vec<_>>(), ["theirs", "", "theirs too"]);
    assert_eq!(one.sheet(&ids[0]).wounds, 1);

    other.does(&Content::Delete { kind: "character".into(), id: ids[1].clone() });
    assert!(one.tries(&on(&ids[1], Try::Hurt { damage: 1 })).is_err());
    assert_eq!(one.reopened().present().len(), 2);
}

#[test]
fn of_two_edits_at_once_the_lost_one_is_reported() {
    let (mut one, ids) = party();
    let (mut other, mut onlooker, key) = (one.reopened(), one.reopened(), stored(&ids[0]));
    let old = one.store.get(&key).unwrap();
    note(&mut one, &ids[0], "first");
    let first = one.store.get(&key);
    onlooker.vault.follow(&key, first.clone());
    // The other tab's view of the store has yet to catch up.
    one.store.plant(&key, &old);
    note(&mut other, &ids[0], "second");
    let second = one.store.get(&key);
    assert_eq!(
        [one.vault.follow(&key, second.clone()), other.vault.follow(&key, first), onlooker.vault.follow(&key, second)],
        [true, false, false]
    );
    assert_eq!(one.texts(), other.texts());
}

#[test]
fn a_newer_versions_save_is_never_written_to() {
    let (mut open, ids) = party();
    open.store.plant("ironspike:main", "{\"app\":\"ironspike\",\"version\":3}");
    let (before, mut fresh) = (open.store.values.borrow().clone(), open.reopened());
    for tab in [&mut open, &mut fresh] {
        assert_eq!(tab.vault.delete(), Err(Trouble::Newer));
        note(tab, &ids[0], "unsaved");
        tab.vault.rewind(true).unwrap();
        assert_eq!((tab.vault.trouble, &*tab.store.values.borrow()), (Some(Trouble::Newer), &before));
    }
}

#[test]
fn a_wiped_store_is_filled_again_whatever_happens_next() {
    let next: [fn(&mut Tab); 3] = [
        |tab| _ = tab.vault.follow_all(),
        |tab| _ = tab.does(&Rest { days: 1 }),
        |tab| _ = tab.vault.rewind(true).unwrap(),
    ];
    for next in next {
        let (mut tab, ids) = party();
        note(&mut tab, &ids[0], "last");
        tab.store.values.borrow_mut().clear();
        next(&mut tab);
        assert_eq!((tab.present().len(), tab.reopened().texts()), (3, tab.texts()));
    }
}
