//! Ranks: who can reach whom, and how gaps are filled.

use crate::*;

fn abreast(front: u16, party: impl Into<Lot>, foes: impl Into<Lot>) -> Bout {
    bout(party, foes).with(|state| state.front = front).step(&[], |_| {})
}

fn front(fight: &Bout, side: Side) -> Vec<usize> {
    let is_in_front = |figure: &Figure| figure.side == side && figure.is_standing() && figure.rank == Rank::Front;
    (0..).zip(&fight.fight.state.figures).filter(|(_, figure)| is_in_front(figure)).map(|(at, _)| at).collect()
}

fn blows(fight: &Bout) -> Vec<(u16, u16)> {
    let blow = |event: &Event| if let Event::Blow { by, at, .. } = event { Some((by.place, at.place)) } else { None };
    fight.log.events.iter().filter_map(blow).collect()
}

#[test]
fn only_the_front_strikes_or_is_struck() {
    for seed in 0..50 {
        let fight = abreast(3, lot(man(&[]), 6, 99), lot(page("ogre"), 5, 99));
        let blows = blows(&fight.run(&mut Seeded::new(seed), |melee| melee.finish_round()));
        assert_eq!(blows.iter().map(|blow| blow.0).collect::<Vec<_>>(), [0, 1, 2, 6, 7, 8]);
        assert!(blows.iter().all(|blow| [0, 1, 2, 6, 7, 8].contains(&blow.1)), "{blows:?}");
    }
}

#[test]
fn a_gap_is_filled_between_rounds_and_not_before() {
    let fight = abreast(2, lot(man(&[]), 2, 9), lot(man(&[]), 4, 1));
    let fight = fight.step(&[], |melee| [2, 3].into_iter().for_each(|at| melee.deal(at, 1, Element::Weapons)));
    // Neither side has anyone to strike, so no die is rolled.
    let fight = fight.step(&[], |melee| melee.side_acts(Side::Party, None, &[]));
    let fight = fight.step(&[], |melee| melee.side_acts(Side::Foes, None, &[]));
    assert_eq!(front(&fight, Side::Foes), [0; 0]);
    assert_eq!(front(&fight.next(&[]), Side::Foes), [4, 5]);
}

#[test]
fn one_abreast_is_a_run_of_duels() {
    // Each hits on 10 and dies of any hit, so a duel is won, lost or kills both. The side that goes first, five times
    // in twelve, wins it with p/(1 − q²) where p = 11/20. A lone man must win twice against two.
    let (p, q) = (0.55, 0.45);
    let round_won = 5.0 / 12.0 * p + 5.0 / 12.0 * q * p + 2.0 / 12.0 * p * q;
    let duel: f64 = round_won / (1.0 - q * q);
    let frail = Monster { hit_points: d("1"), ..man(&[]) };
    let (mut fight, options) = Fight::bare([(&frail, 1), (&frail, 2)]);
    fight.state.front = 1;
    let question = Question { fight, sheets: Vec::new(), spells: Vec::new(), options, fresh: true };
    let forecast = Forecaster::new(question).run(100_000, &mut Seeded::new(1)).clone();
    assert!((forecast.share(forecast.clean) - duel * duel).abs() < 0.005, "{forecast:?}");
}

#[test]
fn a_spear_reaches_from_the_second_rank_and_a_bow_from_any() {
    let strikes = |weapon: &str, place: usize| {
        let mut fight = bout(lot(man(&[]), place, 9), man(&[])).with(|state| state.front = 1);
        let Lot(who, hit_points) = fighter(&[plus(weapon, 0), plus("arrows", 0)]).into();
        fight.fight.add(who, Side::Party, &hit_points);
        blows(&fight.run(&mut Seeded::new(1), |melee| _ = melee.obey(place + 1, Order::Act, &[]))).len()
    };
    assert_eq!([strikes("sword", 1), strikes("spear", 1), strikes("spear", 2), strikes("short-bow", 2)], [0, 1, 0, 1]);
}

#[test]
fn a_blow_past_the_front_is_against_the_rules() {
    abreast(1, lot(man(&[]), 2, 9), lot(man(&[]), 2, 9)).step(&[], |melee| {
        let objection = |by, at| melee.objection(by, Some(Order::Strike(None)), &[at]);
        assert_eq!(objection(0, 2), None);
        assert_eq!([objection(1, 2), objection(0, 3)], [Some(Objection::InTheRear), Some(Objection::TargetInTheRear)]);
    });
}

#[test]
fn those_who_hang_back_are_drawn_in_only_to_face_twice_their_number() {
    let width = |foes| {
        let fight = bout(lot(man(&[]), 4, 9), lot(man(&[]), foes, 9)).with(|state| {
            state.front = 6;
            state.figures[1..4].iter_mut().for_each(|figure| figure.hangs_back = true);
        });
        front(&fight.step(&[], |_| {}), Side::Party).len()
    };
    assert_eq!([1, 2, 3, 6, 20].map(width), [1, 1, 2, 3, 3]);
}

#[test]
fn figures_withdraw_step_up_change_places_and_face_about() {
    let after = |step: fn(&mut Melee<dyn Dice + '_>)| {
        front(&abreast(2, lot(man(&[]), 5, 9), man(&[])).step(&[], step), Side::Party)
    };
    assert_eq!(after(|melee| _ = melee.obey(0, Order::Withdraw, &[])), [1, 2]);
    assert_eq!(after(|melee| _ = melee.obey(4, Order::Advance, &[])), [0, 4]);
    assert_eq!(after(|melee| melee.change_places(1, 3)), [0, 3]);
    assert_eq!(after(|melee| melee.face_about(Side::Party)), [3, 4]);
}

#[test]
fn the_sides_begin_where_they_met_and_close_between_rounds() {
    let met = |distance, front| {
        let fight = bout(man(&[]), page("orc"));
        fight.with(|state| (state.round, state.front, state.distance) = (0, front, distance)).next(&[])
    };
    // Orcs move 9 inches.
    assert_eq!(met(12, 3).fight.state.distance, 12);
    assert_eq!(met(12, 3).next(&[]).fight.state.distance, 3);
    assert_eq!([met(3, 3), met(8, 0)].map(|fight| fight.fight.state.distance), [0, 0]);
}

#[test]
fn parrying_is_worth_two_until_the_next_action() {
    let parrying = bout(man(&[]), man(&[])).step(&[], |melee| _ = melee.obey(1, Order::Parry, &[]));
    assert_eq!(parrying.needs(&[]), 10 + 2);
    assert_eq!(parrying.next(&[]).step(&[], |melee| _ = melee.obey(1, Order::Pass, &[])).needs(&[]), 10);
}

#[test]
fn a_hydra_slain_in_a_tied_round_bites_with_every_head() {
    let hydra = lot(sized("12", page("hydra")), 1, 72);
    let tied =
        bout(lot(man(&[]), 1, 999), hydra).with(|state| state.round = 0).step(&[3, 3], |melee| melee.next_round());
    let slain = tied.step(&[], |melee| melee.hit_for(0, None, 1, 72));
    assert!(slain.is(1, Dead));
    assert_eq!(blows(&slain.run(&mut Seeded::new(1), |melee| melee.side_acts(Side::Foes, None, &[]))).len(), 12);
}

#[test]
fn turning_takes_the_undead_who_were_picked() {
    let cleric = character(Class::Cleric, 2, &[]);
    let after = bout(cleric, lot(page("skeleton"), 6, 3)).step(&[2], |melee| _ = melee.obey(0, Order::Turn, &[5, 3]));
    assert_eq!((1..=6).filter(|&at| after.is(at, Fled)).collect::<Vec<_>>(), [3, 5]);
}
