//! Raising the dead. Constitution 9 survives it on 60 or less.

use super::*;

#[test]
fn the_raised_have_one_hit_point_however_they_died() {
    type Death = fn(&mut Tab, &str) -> Outcome;
    let deaths: [(u8, Death); 3] = [
        (5, |tab, id| tab.does(&on(id, Advance::Meet(Fate::Dead)))),
        (5, |tab, id| tab.does(&on(id, Try::Hurt { damage: 40 }))),
        (1, |tab, id| tab.does(&on(id, Advance::Drain))),
    ];
    for (level, dies) in deaths {
        let (mut tab, id) = seated(human(Fighter, level));
        dies(&mut tab, &id);
        tab.rolls(&on(&id, Advance::Raise), &[60]);
        assert_eq!((tab.sheet(&id).fate, hit_points(&tab, &id)), (Fate::Alive, 1));
    }
}

#[test]
fn stone_and_a_death_that_is_taken_back_cost_no_hit_points() {
    let (mut tab, id) = seated(Character { wounds: 4, ..human(Fighter, 5) });
    tab.does(&on(&id, Advance::Meet(Fate::Stone)));
    tab.rolls(&on(&id, Advance::Raise), &[60]);
    tab.does(&on(&id, Advance::Meet(Fate::Dead)));
    tab.does(&on(&id, Advance::Meet(Fate::Alive)));
    assert_eq!(hit_points(&tab, &id), 15 - 4);
}

#[test]
fn a_failed_raising_is_not_tried_again_unless_the_referee_allows_it() {
    let (mut tab, id) = seated(Character { fate: Fate::Dead, ..human(Fighter, 5) });
    let raise = on(&id, Advance::Raise);
    tab.rolls(&raise, &[61]);
    tab.does(&Rest { days: 30 });
    assert!(tab.reopened().forbids(&raise));
    tab.does(&on(&id, Advance::Meet(Fate::Alive)));
    tab.does(&on(&id, Advance::Meet(Fate::Dead)));
    assert!(!tab.forbids(&raise), "that is another death");
}

#[test]
fn one_who_dies_of_being_turned_back_from_stone_may_still_be_raised() {
    let (mut tab, id) = seated(Character { fate: Fate::Stone, ..human(Fighter, 5) });
    tab.rolls(&on(&id, Advance::Raise), &[61]);
    tab.rolls(&on(&id, Advance::Raise), &[60]);
    assert_eq!((tab.sheet(&id).raised, hit_points(&tab, &id)), (1, 1));
}
