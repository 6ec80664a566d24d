//! Corrections to a sheet. Every hit die here is a 3.

use ironspike::rules::character::Stat;

use super::*;

fn typed(level: u8) -> Advance {
    Advance::SetLevel { class: Fighter, level }
}

#[test]
fn lowering_a_level_keeps_the_wounds_but_leaves_at_least_one_hit_point() {
    let (mut tab, id) = seated(Character { wounds: 17, ..human(Fighter, 8) });
    tab.does(&on(&id, typed(7)));
    assert_eq!(hit_points(&tab, &id), 21 - 17);
    assert!(tab.does(&on(&id, typed(1))).text().contains("wounds are eased"));
    assert_eq!((hit_points(&tab, &id), tab.sheet(&id).fate), (1, Fate::Alive));
}

#[test]
fn no_correction_of_a_score_a_total_or_a_ruling_leaves_the_living_without_hit_points() {
    let wounded = |wounds| seated(Character { wounds, ..human(Fighter, 8) });
    let corrections = [
        Amend::Score { score: Score::Constitution, value: 5 },
        Amend::Override { stat: Stat::HitPoints, total: Some(9) },
    ];
    for correction in corrections {
        let (mut tab, id) = wounded(20);
        tab.does(&on(&id, correction));
        assert_eq!(hit_points(&tab, &id), 1);
    }
    let (mut tab, id) = wounded(0);
    tab.rule(with(Ruling::DeathBelowZero));
    tab.does(&on(&id, Try::Hurt { damage: 28 }));
    tab.does(&on(&id, Amend::Notes { text: "Out cold.".into() }));
    assert_eq!(hit_points(&tab, &id), 24 - 28);
    tab.does(&Configure::Ruling { ruling: Ruling::DeathBelowZero, on: false });
    assert_eq!(hit_points(&tab, &id), 1);
}

#[test]
fn a_drain_is_no_correction_and_kills_the_badly_wounded() {
    let (mut tab, id) = seated(Character { wounds: 22, ..human(Fighter, 8) });
    tab.does(&on(&id, Advance::Drain));
    assert_eq!(tab.sheet(&id).fate, Fate::Dead);
}

#[test]
fn correcting_level_five_to_three_leaves_nothing_to_restore() {
    let (mut tab, id) = seated(human(Fighter, 5));
    tab.does(&on(&id, typed(3)));
    assert_eq!(refusal(&mut tab.reopened(), &on(&id, Advance::Restore)), "No level has been drained.");
    tab.does(&on(&id, Advance::Drain));
    tab.does(&on(&id, Advance::Restore));
    assert_eq!(refusal(&mut tab, &on(&id, Advance::Restore)), "No level has been drained.");
    assert_eq!((tab.sheet(&id).careers[0].experience, hit_points(&tab, &id)), (4000, 9));
}
