//! Who is paid, and how often.

use super::*;

#[test]
fn an_assassin_and_a_spy_are_paid_once_and_archers_every_month() {
    let (mut tab, id) = seated(rich(human(Fighter, 1), 10_000));
    for (kind, count) in [("assassin", 1), ("spy", 2), ("archer", 4)] {
        tab.does(&on(&id, Amend::Hirelings { kind: kind.into(), count }));
    }
    assert!(tab.does(&on(&id, Downtime::PayMonth)).text().contains("3,000 gp for missions"));
    assert_eq!(gold(&tab, &id), 10_000 - 2000 - 2 * 500 - 4 * 5);
    tab.does(&on(&id, Downtime::PayMonth));
    assert_eq!(gold(&tab, &id), 6980 - 4 * 5);
}

#[test]
fn nobody_enters_the_service_of_the_dead() {
    let (mut tab, master) = seated(Character { fate: Fate::Dead, ..human(Fighter, 1) });
    let id = tab.admit(human(Cleric, 1));
    assert!(tab.forbids(&on(&id, Follow::Serve { master: Some(master.into()) })));
}
