//! The ids of a fight's rolls, and which are hidden.

use crate::*;

fn recorded(fight: &Bout, seed: u64, pins: &[Rolled], step: impl FnOnce(&mut Melee<dyn Dice + '_>)) -> Vec<Rolled> {
    let mut dice = Recorder::new(seed, pins);
    fight.clone().run(&mut dice, step);
    dice.rolls
}

fn party_acts(melee: &mut Melee<dyn Dice + '_>) {
    melee.side_acts(Side::Party, None, &[]);
}

#[test]
fn a_caster_rolls_the_damage_but_not_the_targets_resistance_or_saves() {
    let fight = bout(fighter(&[]), man(&[Power::MagicResistance.of("1")]));
    let cast = |melee: &mut Melee<dyn Dice + '_>| melee.resolve(0, &spell("Fire Ball").usable(11), &[1]);
    let mut pins = Vec::new();
    recorded(&fight, 1, &[], cast)[1].pin(100, &mut pins);
    let rolls: Vec<_> = recorded(&fight, 1, &pins, cast).iter().map(|roll| (roll.dice, roll.hidden)).collect();
    assert_eq!(rolls, [(d("11d6"), false), (d("1d100"), true), (d("1d20"), true)]);
}

#[test]
fn a_save_that_a_character_is_asked_for_is_theirs_to_roll() {
    let fight = bout(fighter(&[]), man(&[]));
    let hidden = |index| recorded(&fight, 1, &[], |melee| _ = melee.saves(index, Save::Death, 0))[0].hidden;
    assert_eq!([hidden(0), hidden(1)], [false, true]);
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn names_do_not_decide_the_dice(seed: u64) {
        let rolls = |name: &str| {
            let fight = bout(lot(Monster { name: name.into(), ..man(&[]) }, 3, 9), lot(man(&[]), 3, 99));
            recorded(&fight, seed, &[], party_acts).iter().map(|roll| (roll.id, roll.total)).collect::<Vec<_>>()
        };
        assert_eq!(rolls("Bandit"), rolls("Brigand"));
    }

    #[test]
    fn typing_one_roll_to_hit_leaves_every_other_blow_as_it_was(seed: u64, blow in 0..9usize, die in 1..=20) {
        // Nobody can fall, so no blow depends on another.
        let fight = bout(lot(page("troll"), 3, 30), lot(man(&[]), 4, 999));
        let blows = |pins: &[Rolled]| fight.clone().run(&mut Recorder::new(seed, pins), party_acts).log.events;
        let (rolls, mut pins) = (recorded(&fight, seed, &[], party_acts), Vec::new());
        rolls.iter().filter(|roll| roll.dice == d("1d20")).nth(blow).unwrap().pin(die, &mut pins);
        let (mut before, mut after) = (blows(&[]), blows(&pins));
        before.remove(blow);
        let typed = after.remove(blow);
        assert!(matches!(typed, Event::Blow { roll, .. } if roll == die));
        assert_eq!(before, after);
    }

    #[test]
    fn one_ghouls_hit_does_not_change_whom_the_others_attack(seed: u64) {
        // The first is told whom to strike, and paralysis takes an unrecorded roll of turns.
        let fight = bout(lot(man(&[Power::ParalyseOutright.plain()]), 2, 9), lot(man(&[]), 6, 99));
        let step = |melee: &mut Melee<dyn Dice + '_>| {
            melee.obey(0, Order::Act, &[2]);
            melee.obey(1, Order::Act, &[3, 4, 5, 6, 7]);
        };
        let last_blow = |die| {
            let mut pins = Vec::new();
            recorded(&fight, seed, &[], step)[0].pin(die, &mut pins);
            let events = fight.clone().run(&mut Recorder::new(seed, &pins), step).log.events;
            events.into_iter().rfind(|event| matches!(event, Event::Blow { .. }))
        };
        assert_eq!(last_blow(1), last_blow(20));
    }
}
