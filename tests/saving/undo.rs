//! Undo and refusals.

use super::*;

#[test]
fn undo_and_redo_restore_the_state_exactly() {
    let (mut tab, ids) = party();
    let mut states = vec![tab.texts()];
    let commands: [&dyn ironspike::campaign::Command; 6] = [
        &gift(&tab, &ids),
        &on(&ids[0], Try::Hurt { damage: 2 }),
        &Meet::Roll(Source::Wandering),
        &Rest { days: 3 },
        &on(&ids[2], Advance::Bequeath(Heir::Quick)),
        &Content::Delete { kind: "character".into(), id: ids[1].clone() },
    ];
    for command in commands {
        assert!(tab.does(command).changed);
        states.push(tab.texts());
    }
    for (undoing, state) in
        states.iter().rev().skip(1).map(|state| (true, state)).chain(states[1..].iter().map(|state| (false, state)))
    {
        tab.vault.rewind(undoing).unwrap();
        assert_eq!([&tab.texts(), &tab.reopened().texts()], [state; 2]);
    }
    assert!(tab.vault.rewind(false).is_err());
    (0..MOST_UNDOS + 5).for_each(|count| note(&mut tab, &ids[0], &count.to_string()));
    assert_eq!(std::iter::from_fn(|| tab.vault.rewind(true).ok()).count(), MOST_UNDOS);
}

#[test]
fn a_refusal_changes_nothing_even_half_way_through() {
    let (mut tab, ids) = party();
    let before = (tab.texts(), tab.store.values.borrow().clone());
    assert!(tab.tries(&Content::Monsters(vec![Monster::new("Grue"), Monster::new(" ")])).is_err());
    assert!(tab.tries(&on(&ids[0], Goods::Spend { gold: 1_000_000 })).is_err());
    assert!(tab.tries(&Edit::new(&ids[0], |character: &mut Character| character.careers.clear())).is_err());
    assert_eq!((tab.texts(), tab.store.values.borrow().clone()), before);
    assert_eq!(tab.history(), [Some("A party of 3 sets out."), None]);
}
