//! The special rules of monsters that a fight works by itself.

use ironspike::rules::bestiary::Reminder;
use ironspike::rules::effects::written::damage;
use ironspike::rules::effects::{Effects, Target, Trigger};

use crate::*;

#[test]
fn an_ogre_mage_has_one_blast_of_cold_and_one_charm_before_it_comes_to_blows() {
    // Five dice are too many to put to sleep, and save on 11 against wands and 14 against spells.
    let fight = || bout(page("ogre-mage"), sized("5", man(&[])));
    assert_eq!([10, 11].map(|save| fight().act(&[30, save]).lost(1)), [30, 15]);
    let chilled = fight().act(&[30, 10]);
    assert!(chilled.clone().act(&[13]).is(1, Charmed));
    assert_eq!(chilled.act(&[14]).act(&[20, 7]).lost(1), 30 + 7);
}

#[test]
fn an_ogre_mages_sleep_is_the_spell() {
    let chilled = bout(page("ogre-mage"), lot(man(&[]), 3, 40)).act(&[8, 13, 13, 13]);
    assert_eq!(chilled.act(&[2]).count(Asleep), 2);
    let own = page("ogre-mage").reminders.into_iter().find(|reminder| reminder.name == "Sleep").unwrap();
    assert_eq!(own.effects, spell("Sleep").usable(5).effects);
}

#[test]
fn a_paladin_heals_two_points_a_level_once() {
    let hurt = |fight: Bout| fight.with(|state| state.figures[0].hit_points = 10);
    let healed = hurt(bout(page("paladin"), man(&[]))).act(&[]);
    assert_eq!(healed.lost(0), 30 - 18);
    assert_eq!(hurt(healed).act(&[20, 3]).lost(0), 30);
}

#[test]
fn a_giant_lizard_does_double_damage_on_a_twenty() {
    assert_eq!([19, 20].map(|die| bout(page("giant-lizard"), man(&[])).act(&[die, 5]).lost(1)), [5, 10]);
}

#[test]
fn whoever_an_erinyes_stabs_saves_against_poison_or_faints() {
    let stabbed = |save: i32| {
        let fight = bout(page("adnd-erinyes"), man(&[]));
        fight.step(&[20, 5, save], |melee| _ = melee.obey(0, Order::Strike(None), &[]))
    };
    assert_eq!([11, 12].map(|save| stabbed(save).is(1, Stunned)), [true, false]);
    assert!(!stabbed(11).is(1, Dead));
}

#[test]
fn half_the_hits_on_yellow_mold_raise_spores_that_kill_unless_the_striker_saves() {
    let dies = |totals: &[i32]| bout(man(&[]), page("yellow-mold")).act(totals).is(0, Dead);
    assert_eq!([dies(&[10, 3, 50, 11]), dies(&[10, 3, 50, 12]), dies(&[10, 3, 51])], [true, false, false]);
}

#[test]
fn a_gas_spore_bursts_on_whoever_strikes_it() {
    let lost = |save: i32| bout(man(&[]), lot(page("adnd-gas-spore"), 1, 1)).act(&[10, 1, 21, save]).lost(0);
    assert_eq!([lost(12), lost(13)], [21, 10]);
}

#[test]
fn a_will_o_wisp_yields_at_three_hit_points() {
    let yields = |points: i32| {
        let fight = bout(man(&[]), lot(page("will-o-wisp"), 1, 9));
        fight.step(&[], |melee| melee.hit_for(0, None, 1, points)).is(1, Surrendered)
    };
    assert_eq!([yields(5), yields(6), yields(9)], [false, true, false]);
}

#[test]
fn whoever_meets_a_ghast_saves_against_poison_or_attacks_at_two_less() {
    let needs = |save: i32| {
        let fight = bout(man(&[]), page("adnd-ghast")).with(|state| state.round = 0);
        fight.step(&[6, 1, save], |melee| melee.next_round()).needs(&[])
    };
    assert_eq!([needs(11), needs(12)], [17, 15]);
}

#[test]
fn each_round_a_hell_hound_scorches_one_foe_for_a_point_a_hit_die() {
    let round = |fight: Bout, save: i32| fight.step(&[6, 1, save], |melee| melee.next_round());
    let scorched = round(bout(sized("6", page("adnd-hell-hound")), man(&[])), 14);
    assert_eq!(scorched.lost(1), 6);
    assert_eq!(round(scorched, 15).lost(1), 6 + 3);
}

#[test]
fn what_a_monster_does_on_death_waits_until_it_dies() {
    let effects: Effects = [damage("2d6", Element::Fire).to(Target::Area).on(Trigger::Death)].into_iter().collect();
    let reminders = vec![Reminder { name: "Blaze".into(), effects, ..Reminder::default() }];
    let hurt = bout(lot(man(&[]), 2, 40), lot(Monster { reminders, ..man(&[]) }, 1, 2)).act(&[10, 1]);
    assert_eq!([hurt.lost(0), hurt.lost(1)], [0, 0]);
    let slain = hurt.act(&[10, 1, 7]);
    assert_eq!([slain.lost(0), slain.lost(1)], [7, 7]);
}

#[test]
fn every_built_in_special_rule_has_a_monsters_triggers_and_survives_being_saved() {
    let triggers = [Trigger::Used, Trigger::Hit, Trigger::Struck, Trigger::Meeting, Trigger::Round, Trigger::Death];
    for monster in bestiary::all() {
        for Reminder { name, effects, .. } in &monster.reminders {
            assert!(effects.iter().all(|effect| triggers.contains(&effect.trigger)), "{}: {name}", monster.id);
            assert_eq!(Effects::parse(&effects.to_string()).as_ref(), Some(effects), "{}: {name}", monster.id);
        }
    }
}
