//! A check of morale shows the adjustments that decided it.

use ironspike::rules::combat::Condition;

use super::*;

fn check(tab: &mut Tab, roll: i32) -> String {
    let command = Battle::Morale(Side::Foes);
    command.narrate(&tab.types(&command, &[("Morale", roll)]).events)
}

fn facing(foes: &[(&str, u32)]) -> Tab {
    let mut tab = fighter_of_level(1);
    for &(id, number) in foes {
        tab.does(&Battle::Add { monster: id.into(), number, side: Side::Foes });
    }
    tab
}

#[test]
fn orcs_who_flee_on_a_six_are_shown_to_be_in_daylight() {
    let mut tab = facing(&[("orc", 8)]);
    tab.does(&Terms::Daylight { on: true });
    assert_eq!(
        check(&mut tab, 6),
        "Morale of the foes: 6, where 6 holds. It is 5 for 8 orcs: −1 for daylight. 8 of the foes are out of the fight."
    );
    assert_says(&narration::lines(&tab.reopened().the::<Tracker>().events).concat(), "−1 for daylight");
}

#[test]
fn each_lot_with_its_own_adjustments_has_its_own_total() {
    let mut tab = facing(&[("brigand", 2), ("caveman", 2), ("bandit", 1)]);
    tab.does(&Battle::Set { targets: vec![FigureId(3)], condition: Condition::Baned, on: true });
    assert_eq!(
        check(&mut tab, 8),
        "Morale of the foes: 8, where 6 holds. It is 9 for 2 brigands: +1 for nature. \
        It is 6 for 1 caveman: −1 for nature, −1 for bane. It is 7 for 1 caveman: −1 for nature."
    );
}

#[test]
fn a_plain_check_has_nothing_to_add() {
    assert_eq!(check(&mut facing(&[("orc", 8)]), 6), "Morale of the foes: 6, where 6 holds.");
}
