//! What a hit brings.

use crate::*;

#[test]
fn a_hit_can_paralyse_poison_or_petrify_unless_the_victim_saves() {
    for (ability, needed, condition) in [
        (Power::Paralyse.plain(), 13, Paralysed),
        (Power::ParalyseExceptElves.plain(), 13, Paralysed),
        (Power::Poison.plain(), 12, Dead),
        (Power::Poison.of("2"), 10, Dead),
        (Power::Touch.by(Element::Stone), 14, Stone),
    ] {
        let hit = |save| bout(man(&[ability]), man(&[])).act(&[10, 3, save]);
        assert!(hit(needed - 1).is(1, condition) && !hit(needed).is(1, condition), "{ability}");
        assert_eq!(hit(needed).lost(1), 3);
    }
    assert!(bout(man(&[Power::ParalyseOutright.plain()]), man(&[])).act(&[10, 3]).is(1, Paralysed));
    let elf = Character { race: Race::Elf, ..fighter(&[]) };
    assert!(!bout(man(&[Power::ParalyseExceptElves.plain()]), elf).act(&[10, 3]).is(1, Paralysed));
}

#[test]
fn a_drain_takes_a_level_with_its_hit_points_and_aim() {
    let drained = bout(page("wight"), character(Class::Fighter, 9, &[])).act(&[20]);
    assert_eq!((drained.fight.state.figures[1].drained, drained.fight.state.figures[1].full), (1, 40));
    let hero = bout(character(Class::Fighter, 4, &[]), man(&[]));
    assert_eq!([hero.needs(&[]), hero.with(|state| state.figures[0].drained = 1).needs(&[])], [8, 10]);
    assert!(bout(page("wight"), fighter(&[])).act(&[20]).is(1, Dead));
    assert_eq!(
        bout(page("spectre"), character(Class::Fighter, 9, &[])).act(&[20, 1]).fight.state.figures[1].drained,
        2
    );
}

#[test]
fn it_takes_a_drain_for_each_level_to_kill() {
    let mut fight = bout(page("wight"), character(Class::Fighter, 12, &[]));
    for _ in 0..11 {
        fight = fight.act(&[20]);
    }
    assert!(!fight.is(1, Dead));
    assert!(fight.act(&[20]).is(1, Dead));
}

#[test]
fn a_hug_comes_on_eighteen_and_extra_damage_with_every_hit() {
    let hugger = || bout(man(&[Power::Hug.of("2d8")]), man(&[]));
    assert_eq!([hugger().act(&[17, 1]).lost(1), hugger().act(&[18, 1, 9]).lost(1)], [1, 10]);
    assert_eq!(bout(man(&[Power::Extra.by(Element::Fire).of("1d6")]), man(&[])).act(&[10, 1, 5]).lost(1), 6);
}

#[test]
fn the_swallowed_die_in_six_rounds_unless_the_swallower_falls() {
    let worm = || bout(man(&[Power::Swallow.plain()]), lot(man(&[]), 2, 40));
    assert_eq!(worm().act(&[13, 1]).count(Swallowed), 0);
    let swallowed = worm().act(&[14, 1]);
    assert_eq!(swallowed.clone().step(&[], |melee| melee.deal(0, 40, Element::Weapons)).count(Swallowed), 0);
    let sixth = (0..6).fold(swallowed, |fight, _| fight.next(&[]));
    assert_eq!((sixth.count(Swallowed), sixth.count(Dead)), (1, 0));
    assert_eq!(sixth.next(&[]).count(Dead), 1);
    assert_eq!(bout(man(&[Power::Swallow.plain()]), page("hill-giant")).act(&[20, 1]).count(Swallowed), 0);
}

#[test]
fn what_fastens_on_harms_each_round_without_a_roll_to_hit() {
    let stirge = bout(man(&[Power::BloodDrain.of("1d4")]), man(&[])).act(&[10, 1]).next(&[4]);
    assert_eq!(stirge.act(&[]).next(&[2]).lost(1), 7);
    let snake = bout(man(&[Power::Constrict.of("2d4")]), man(&[])).act(&[10, 1]).next(&[8]);
    assert_eq!(snake.act(&[1]).next(&[2]).lost(1), 11);
}

#[test]
fn rust_ruins_the_armour_that_it_strikes_and_the_weapon_that_strikes_it() {
    for power in [Power::Rust, Power::Corrode] {
        let fight = bout(man(&[power.plain()]), fighter(&[plus("plate", 1)]));
        assert_eq!([fight.needs(&[]), fight.act(&[20, 1]).needs(&[])], [17, 10]);
    }
    assert!(!bout(man(&[Power::Rust.plain()]), fighter(&[plus("leather", 0)])).act(&[20, 1]).is(1, Unarmoured));
    assert_eq!(bout(fighter(&[plus("sword", 2)]), page("rust-monster")).act(&[20, 3]).fight.state.figures[0].ruined, 1);
}

#[test]
fn a_shadow_kills_when_it_has_taken_all_strength() {
    let ninth = (0..9).fold(bout(page("shadow"), character(Class::Fighter, 9, &[])), |fight, _| fight.act(&[20, 1]));
    assert!(!ninth.is(1, Dead));
    assert!(ninth.act(&[20, 1]).is(1, Dead));
}

#[test]
fn rot_and_disease_come_with_a_hit_and_lycanthropy_secretly_with_half_the_hit_points() {
    let caught = |affliction, days| [Marked { figure: 1, mark: Mark::Afflicted { affliction, days } }];
    let hit = |ability, totals| bout(man(&[ability]), character(Class::Fighter, 2, &[])).act(totals);
    assert_eq!(hit(Power::Rot.plain(), &[20, 1]).log.marks, caught(Affliction::Rot, 0));
    assert_eq!(hit(Power::Disease.of("2d4"), &[20, 1, 6]).log.marks, caught(Affliction::Disease, 6));
    let bitten = hit(Power::Lycanthropy.plain(), &[20, 4]);
    assert_eq!(bitten.log.marks, []);
    let log = bitten.act(&[20, 1]).log;
    assert!((2..=24).any(|days| log.marks == caught(Affliction::Lycanthropy, days)));
    assert!(matches!(&log.events[..], [blow, curse] if !blow.is_secret() && curse.is_secret()));
    assert_eq!(ironspike::narration::combat::sentence(&log.events[1]), "Aldra is badly mauled.");
}
