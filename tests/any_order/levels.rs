//! Corrections to a sheet. Every hit die here is a 3.

use ironspike::rules::character::Stat;
use ironspike::rules::magic::Prepared;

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

fn retype(tab: &mut Tab, id: &str, levels: &[u8]) {
    for &level in levels {
        tab.does(&on(id, Advance::SetLevel { class: MagicUser, level }));
        *tab = tab.reopened();
    }
}

/// A fifth-level magic-user with 5 of her 15 hit points, who has cast Fire Ball.
fn spent_caster() -> (Tab, String) {
    let cast = Prepared { spell: spell(MagicUser, 3, "Fire Ball"), reversed: String::new(), cast: true };
    seated(Character { wounds: 10, prepared: vec![cast], ..human(MagicUser, 5) })
}

#[test]
fn a_level_typed_too_high_leaves_no_spells_or_dice_behind() {
    let (mut tab, id) = seated(human(MagicUser, 1));
    let before = tab.sheet(&id);
    retype(&mut tab, &id, &[11, 1]);
    assert_eq!(tab.sheet(&id), before);
    retype(&mut tab, &id, &[11, 2]);
    assert!(tab.sheet(&id).book.iter().all(|spell| spell.1 == 1));
    assert_eq!(tab.sheet(&id).careers[0].gains.len(), 2);
    retype(&mut tab, &id, &[1]);
    tab.does(&on(&id, Advance::Award { points: 2500 }));
    tab.rolls(&on(&id, Advance::LevelUp(MagicUser)), &[4]);
    assert_eq!(hit_points(&tab, &id), 3 + 4);
}

#[test]
fn a_level_typed_too_low_heals_nothing_and_frees_no_spell() {
    let (mut tab, id) = spent_caster();
    let before = tab.sheet(&id);
    retype(&mut tab, &id, &[1, 2, 3, 4, 1, 2, 5]);
    assert_eq!((hit_points(&tab, &id), tab.sheet(&id)), (15 - 10, before.clone()));
    retype(&mut tab, &id, &[1, 6]);
    assert_eq!((tab.sheet(&id).wounds, tab.sheet(&id).prepared), (10, before.prepared));
}

#[test]
fn a_slip_after_a_level_that_was_meant_rolls_nothing_again() {
    let (mut tab, id) = seated(human(MagicUser, 1));
    retype(&mut tab, &id, &[7]);
    let meant = tab.sheet(&id);
    retype(&mut tab, &id, &[1, 7]);
    assert_eq!(tab.sheet(&id), meant);
}

#[test]
fn what_is_entered_between_two_typed_levels_stands() {
    let (mut tab, id) = spent_caster();
    retype(&mut tab, &id, &[7]);
    tab.edit(&id, |sheet| sheet.book.push(spell(MagicUser, 4, "Glow")));
    tab.does(&on(&id, Try::Hurt { damage: 2 }));
    retype(&mut tab, &id, &[5]);
    assert!(tab.sheet(&id).book.contains(&spell(MagicUser, 4, "Glow")));
    assert_eq!(hit_points(&tab, &id), 15 - 10 - 2);
}
