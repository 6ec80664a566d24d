//! An attack from a sheet, on nobody in particular.

use crate::*;

fn attack(character: &Character, from_behind: bool, options: Options, totals: &[i32]) -> LoneAttack {
    let dice = &mut Scripted::new(totals);
    let attack = lone_attack(character, &character.weapons(options)[0], from_behind, options, dice);
    assert!(dice.is_spent());
    attack
}

#[test]
fn a_veteran_reaches_bare_skin_on_ten_plate_and_shield_on_seventeen_and_anything_on_twenty() {
    let veteran = fighter(&[plus("sword", 0)]);
    let reach = |roll, options| attack(&veteran, false, options, &[roll]).reach;
    let reaches = [Reach::Nothing, Reach::ArmourClass(9), Reach::ArmourClass(2), Reach::Anything];
    assert_eq!([9, 10, 17, 20].map(|roll| reach(roll, Options::default())), reaches);
    assert_eq!(reach(20, Options::default().with(Ruling::TwentyCanMiss, true)), Reach::ArmourClass(-1));
}

#[test]
fn only_a_thief_gains_four_and_doubles_from_behind() {
    let stab = |class| attack(&character(class, 1, &[plus("sword", 0)]), true, Options::default(), &[10, 3, 12]);
    let thief = LoneAttack { roll: 10, bonus: 4, reach: Reach::ArmourClass(5), damage: 6, damage_to_large: Some(24) };
    let veteran = LoneAttack { roll: 10, bonus: 0, reach: Reach::ArmourClass(9), damage: 3, damage_to_large: Some(12) };
    assert_eq!([stab(Class::Thief), stab(Class::Fighter)], [thief, veteran]);
}

#[test]
fn a_hit_does_at_least_one_point_and_1974_damage_is_rolled_once() {
    let hit = attack(&fighter(&[plus("mace", -2)]), false, Options::new(Preset::Booklets), &[19, -1]);
    assert_eq!((hit.damage, hit.damage_to_large), (1, None));
}

#[test]
fn the_least_die_that_hits_is_at_most_twenty_unless_ruled_otherwise() {
    let least = |options| [-3, 17, 23].map(|needed| least_die_to_hit(needed, options));
    assert_eq!(least(Options::default()), [1, 17, 20]);
    assert_eq!(least(Options::default().with(Ruling::TwentyCanMiss, true)), [1, 17, 23]);
}
