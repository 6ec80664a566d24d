//! Rounds.

use crate::*;

#[test]
fn the_higher_die_strikes_first_and_on_a_tie_the_fallen_still_strike() {
    // Each kills with any blow but a natural miss, which a bonus of 20 rules out.
    let killer = || lot(man(&[Power::HitBonus.of("20")]), 1, 1);
    let (dice, mut outcomes) = (&mut Seeded::new(3), [0; 3]);
    for _ in 0..6000 {
        let after = bout(killer(), killer()).with(|state| state.round = 0).run(dice, |melee| melee.finish_round());
        let first = after.fight.state.first;
        assert_eq!([after.is(0, Dead), after.is(1, Dead)], [first != Some(Side::Party), first != Some(Side::Foes)]);
        assert_eq!(after.count(LastBlow), 0);
        outcomes[first.map_or(2, |side| side as usize)] += 1;
    }
    // 15, 15 and 6 throws in 36.
    assert!(outcomes.iter().zip([2500, 2500, 1000]).all(|(seen, expected): (&i32, i32)| (seen - expected).abs() < 130));
}

#[test]
fn whoever_the_referee_puts_out_on_a_tied_round_has_no_last_blow() {
    let tied = || bout(man(&[]), lot(man(&[]), 2, 5)).with(|state| state.first = None);
    let foes_act = |fight: Bout, totals| fight.step(totals, |melee| melee.side_acts(Side::Foes, None, &[]));
    foes_act(tied().step(&[], |melee| melee.hit_for(0, None, 1, 5)), &[1, 1]);
    foes_act(tied().step(&[], |melee| melee.decree(1, Fled)), &[1]);
}

#[test]
fn nothing_that_falls_as_a_tied_round_ends_strikes_in_the_next() {
    let fight = bout(man(&[Power::BloodDrain.of("4")]), lot(man(&[]), 2, 5)).with(|state| state.first = None);
    let after = fight.act(&[10, 1]).next(&[]);
    assert_eq!((after.count(Dead), after.count(LastBlow)), (1, 0));
}

#[test]
fn the_surprised_lose_one_round() {
    let round = |fight: Bout, totals| fight.step(totals, |melee| melee.finish_round());
    round(round(bout(man(&[]), man(&[])).under(1, Surprised), &[1, 6, 1]), &[1, 1, 6, 1]);
}

#[test]
fn a_timer_saved_as_a_list_is_still_read() {
    let state: State = serde_json::from_str(r#"{"timers":[[2,"held",41]]}"#).unwrap();
    assert_eq!(state.timers, [Expiry { figure: 2, condition: Held, last_round: 41 }]);
    assert_eq!(serde_json::from_str::<Cue>("[3,1]").unwrap(), Cue { troop: 3, place: 1 });
}
