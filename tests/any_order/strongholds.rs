//! Building, and the barony that comes of it.

use super::*;

fn plan(tab: &mut Tab, id: &str, part: &str, count: u32) {
    tab.does(&on(id, Amend::Stronghold { part: part.into(), count }));
}

#[test]
fn a_door_earns_no_barony_and_a_keep_added_later_is_paid_for() {
    let (mut tab, id) = seated(rich(human(Fighter, 9), 50_000));
    let build = on(&id, Downtime::Build);
    plan(&mut tab, &id, "wooden-door", 1);
    assert_eq!(tab.does(&build).text(), "Aldra builds for 10 gp.");
    assert!(tab.sheet(&id).barony == 0 && tab.forbids(&build));

    plan(&mut tab, &id, "inner-keep", 1);
    tab.rolls(&build, &[2, 100, 400]);
    assert_eq!((gold(&tab, &id), tab.sheet(&id).barony), (50_000 - 10 - 30_000, 500));

    plan(&mut tab, &id, "moat", 1);
    plan(&mut tab, &id, "wooden-door", 3);
    tab.does(&build);
    assert_eq!((gold(&tab, &id), tab.sheet(&id).barony), (19_990 - 2000 - 20, 500));
    assert!(tab.tries(&build).is_err());
}

#[test]
fn a_part_struck_from_the_plan_and_put_back_is_paid_for_once() {
    let (mut tab, id) = seated(rich(human(Fighter, 9), 10_000));
    plan(&mut tab, &id, "square-tower", 2);
    tab.does(&on(&id, Downtime::Build));
    plan(&mut tab, &id, "square-tower", 0);
    plan(&mut tab, &id, "square-tower", 2);
    assert_eq!((tab.sheet(&id).building_cost(), gold(&tab, &id)), (0, 2000));
}

#[test]
fn a_tower_built_before_the_top_title_has_its_barony_afterwards() {
    let (mut tab, id) = seated(rich(human(Fighter, 8), 4000));
    plan(&mut tab, &id, "square-tower", 1);
    tab.does(&on(&id, Downtime::Build));
    assert!(tab.forbids(&on(&id, Downtime::Build)));
    tab.allows(&on(&id, Advance::LevelUp(Fighter)));
    let told = tab.rolls(&on(&id, Downtime::Build), &[2, 100, 100]).text();
    assert_eq!(told, "Aldra clears a barony, over 2 villages of 200 people.");
}

#[test]
fn a_years_tax_is_collected_once_a_year() {
    let (mut tab, id) = seated(Character { barony: 500, ..human(Fighter, 9) });
    let collect = on(&id, Downtime::Collect);
    tab.does(&collect);
    tab.does(&Rest { days: 364 });
    assert!(tab.forbids(&collect));
    tab.does(&Rest { days: 1 });
    tab.does(&collect);
    assert_eq!(gold(&tab, &id), 2 * 500 * 10);
}

#[test]
fn the_faithful_come_once() {
    let (mut tab, id) = seated(rich(human(Cleric, 8), 2000));
    plan(&mut tab, &id, "square-tower", 1);
    tab.does(&on(&id, Downtime::Build));
    let faithful = tab.sheet(&id).hirelings;
    tab.does(&on(&id, Amend::Barony { people: 0 }));
    tab.does(&on(&id, Downtime::Build));
    assert_eq!((faithful.len(), tab.sheet(&id).hirelings), (3, faithful.clone()));
}

#[test]
fn a_stronghold_with_a_barony_in_the_first_format_has_been_paid_for() {
    for (barony, owed) in [(500, 0), (0, 2000 * 50)] {
        let lord = Character { barony, stronghold: vec![("moat".into(), 1)], ..human(Fighter, 9) };
        let record = Record::in_format(1, serde_json::to_string(&lord).unwrap(), 0);
        assert_eq!(record.read::<Character>().unwrap().building_cost(), owed);
    }
}
