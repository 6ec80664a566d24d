//! Spells.

use crate::*;

#[test]
fn magic_missile_gains_two_darts_every_five_levels() {
    for (level, most) in [(1, 7), (5, 7), (6, 21), (11, 35)] {
        assert_eq!(bout(man(&[]), man(&[])).cast(&spell("Magic Missile"), level, &[most]).lost(1), most as i16);
    }
}

#[test]
fn blasts_are_halved_by_a_save_and_storms_and_wounds_are_not() {
    let total = |spell: Spell, totals| {
        let after = bout(man(&[]), lot(man(&[]), 2, 99)).cast(&spell, 6, totals);
        after.lost(1) + after.lost(2)
    };
    assert_eq!(total(spell("Fire Ball"), &[35, 15, 16]), 35 + 17);
    assert_eq!(total(spell("Meteor Swarm"), &[20, 15, 16, 20, 15, 16, 20, 15, 16, 20, 15, 16]), 4 * (20 + 10));
    assert_eq!(total(spell("Ice Storm"), &[30]), 60);
    assert_eq!(total(spell("Cure Light Wounds").reversed().unwrap(), &[7]), 7);
    assert_eq!(bout(man(&[]), lot(man(&[]), 20, 1)).cast(&spell("Ice Storm"), 7, &[3]).count(Dead), GROUP);
}

#[test]
fn a_cure_heals_no_more_than_was_lost() {
    let healed = |lost: i16| {
        bout(man(&[]), man(&[]))
            .with(|state| state.figures[0].hit_points -= lost)
            .cast(&spell("Cure Light Wounds"), 2, &[7])
            .lost(0)
    };
    assert_eq!([healed(30), healed(3)], [23, 0]);
}

#[test]
fn sleep_takes_fewer_of_larger_creatures_and_no_undead() {
    let asleep = |id, totals| bout(man(&[]), lot(page(id), 20, 4)).cast(&spell("Sleep"), 1, totals).count(Asleep);
    assert_eq!([asleep("hobgoblin", &[16]), asleep("gnoll", &[2]), asleep("ogre", &[1])], [16, 2, 1]);
    assert_eq!([asleep("troll", &[]), asleep("skeleton", &[])], [0, 0]);
}

#[test]
fn sleep_takes_the_same_creatures_in_whatever_order_they_are_picked() {
    let asleep = |others: &str, picks: &[u16], totals: &[i32]| {
        let mut fight = bout(man(&[]), lot(page("kobold"), 2, 2));
        fight.fight.add(Who::Monsters(page(others).into()), Side::Foes, &[5; 3]);
        fight.step(totals, |melee| melee.resolve(0, &spell("Sleep").usable(1), picks)).count(Asleep)
    };
    for picks in [[1, 2, 3, 4, 5], [5, 4, 3, 2, 1]] {
        assert_eq!(asleep("orc", &picks, &[16]), 5);
        // Two kobolds of a possible four take half the spell, and half of four ogres is two.
        assert_eq!(asleep("ogre", &picks, &[4, 4]), 2 + 2);
    }
}

#[test]
fn a_hold_takes_1d4_or_one_at_minus_two_and_by_the_letter_charms() {
    let crowd = |id| bout(man(&[]), lot(page(id), 6, 4));
    assert_eq!(crowd("orc").cast(&spell("Hold Person"), 5, &[3, 15, 16, 15]).count(Held), 2);
    assert_eq!(crowd("ogre").cast(&spell("Hold Person"), 5, &[]).count(Held), 0);
    assert_eq!(crowd("ogre").cast(&spell("Hold Monster"), 9, &[4, 1, 1, 1, 1]).count(Held), 4);
    let alone =
        |fight: Bout, save| fight.step(&[save], |melee| melee.resolve(0, &spell("Hold Person").usable(5), &[1]));
    assert_eq!([17, 18].map(|save| alone(crowd("orc"), save).count(Held)), [1, 0]);
    // Six turns and one for each level, at ten rounds a turn, from the first round.
    assert_eq!(alone(crowd("orc"), 1).fight.state.timers, [Expiry { figure: 1, condition: Held, last_round: 111 }]);
    let charmed = alone(crowd("orc").ruled(&[Ruling::HoldCharms]), 1);
    assert_eq!(charmed.fight.state.figures[1].fights_for(), Side::Party);
}

#[test]
fn a_charm_takes_one_person_one_monster_or_3d6_weak_ones() {
    let charmed =
        |name, id, totals: &[i32]| bout(man(&[]), lot(page(id), 6, 4)).cast(&spell(name), 7, totals).count(Charmed);
    assert_eq!([charmed("Charm Person", "orc", &[15]), charmed("Charm Person", "orc", &[16])], [1, 0]);
    assert_eq!([charmed("Charm Person", "ogre", &[]), charmed("Charm Monster", "ogre", &[1])], [0, 1]);
    assert_eq!([charmed("Charm Monster", "wolf", &[3, 1, 1, 1]), charmed("Charm Monster", "ghoul", &[])], [3, 0]);
}

#[test]
fn killing_spells_each_have_their_limit() {
    let after = |name, hit_dice, hit_points, totals: &[i32]| {
        bout(man(&[]), lot(sized(hit_dice, man(&[])), 6, hit_points)).cast(&spell(name), 18, totals)
    };
    assert_eq!(
        [after("Death Spell", "6+3", 9, &[5]), after("Death Spell", "7", 9, &[])].map(|fight| fight.count(Dead)),
        [5, 0]
    );
    assert_eq!(["4+1", "5"].map(|hit_dice| after("Cloudkill", hit_dice, 9, &[]).count(Dead)), [6, 0]);
    assert_eq!([50, 51].map(|hit_points| after("Power Word, Kill", "9", hit_points, &[]).count(Dead)), [1, 0]);
    assert_eq!([70, 71].map(|hit_points| after("Power Word, Stun", "9", hit_points, &[]).count(Stunned)), [1, 0]);
    assert_eq!([11, 12].map(|save| after("Disintegrate", "1", 9, &[save]).count(Dead)), [1, 0]);
    assert_eq!(after("Fear", "1", 9, &[1, 1, 15, 16, 20, 20]).count(Fled), 3);
}

#[test]
fn confusion_takes_2d6_and_one_more_for_each_level_over_eight() {
    let confused = |level, count: usize| {
        let totals = [vec![count as i32], vec![1; count]].concat();
        bout(man(&[]), lot(man(&[]), 20, 4)).cast(&spell("Confusion"), level, &totals).count(Confused)
    };
    assert_eq!([confused(7, 2), confused(8, 12), confused(11, 15)], [2, 12, 15]);
    let whim = |totals| bout(man(&[]), man(&[])).under(0, Confused).act(totals).lost(1);
    assert_eq!([whim(&[5, 10, 3]), whim(&[6]), whim(&[12])], [3, 0, 0]);
}

#[test]
fn wards_and_blessings_fall_on_the_caster_or_on_every_friend() {
    for (name, condition, count) in [
        ("Bless", Blessed, 3),
        ("Haste", Hasted, 3),
        ("Protection from Evil, 10 ft radius", Protected, 3),
        ("Protection from Evil", Protected, 1),
        ("Shield", Shielded, 1),
        ("Invisibility", Invisible, 1),
    ] {
        let after = bout(lot(man(&[]), 3, 5), man(&[])).cast(&spell(name), 9, &[]);
        assert!(after.count(condition) == count && after.is(0, condition), "{name}");
    }
    bout(man(&[]), man(&[])).under(0, Protected).step(&[15], |melee| assert!(melee.saves(0, Save::Spells, 0)));
    assert!(!bout(man(&[]), man(&[])).under(0, Invisible).act(&[1]).is(0, Invisible));
}

#[test]
fn slow_and_bane_take_hold_whatever_else_has_befallen_the_foe() {
    let surprised = || bout(man(&[]), man(&[])).under(1, Surprised);
    assert!(surprised().cast(&spell("Slow"), 5, &[]).is(1, Slowed));
    assert!(surprised().cast(&spell("Bless").reversed().unwrap(), 5, &[]).is(1, Baned));
}

#[test]
fn haste_doubles_blows_and_slowness_halves_them() {
    bout(man(&[]), man(&[])).under(0, Hasted).act(&[1, 1]);
    bout(man(&[]), man(&[])).under(0, Slowed).act(&[]).next(&[]).act(&[1]);
}

#[test]
fn other_spells_are_left_to_the_referee() {
    for name in ["Read Languages", "Massmorph"] {
        let after = bout(man(&[]), man(&[])).cast(&spell(name), 3, &[]);
        assert_eq!(after.incidents(), [Incident::NeedsJudging { summary: spell(name).summary.into(), roll: None }]);
        assert!(after.log.events[0].is_secret());
    }
}
