//! Whole fights.

use crate::*;

fn forecast_bare(sides: [(&Monster, usize); 2], fights: u32) -> Forecast {
    let (fight, options) = Fight::bare(sides);
    let question = Question { fight, sheets: Vec::new(), spells: Vec::new(), options, fresh: true };
    Forecaster::new(question).run(fights, &mut Seeded::new(7)).clone()
}

#[test]
fn four_orcs_beat_an_ogre_as_often_as_an_independent_model_says() {
    let forecast = forecast_bare([(&page("orc"), 4), (&page("ogre"), 1)], 200_000);
    let wins = forecast.share(forecast.clean + forecast.costly);
    assert!((wins - 0.644).abs() < 0.005, "{wins}");
}

/// A duellist's d6 of hit points and their plus, the d20 roll that it needs, and its plus to 1d6 of damage.
type Duellist = (usize, i32, i32, usize);

/// The exact chance that the first duellist is left standing alone, by recursion on both sides' hit points.
fn exact_duel(duellists: [Duellist; 2]) -> f64 {
    let hit_points = duellists.map(|(dice, plus, ..)| {
        let mut totals = vec![plus];
        (0..dice)
            .for_each(|_| totals = totals.iter().flat_map(|total| (1..=6).map(move |face| total + face)).collect());
        totals.into_iter().map(|total| total.max(1) as usize).collect::<Vec<_>>()
    });
    let [ours, theirs] = duellists.map(|(.., needs, plus)| {
        let hit = f64::from(21 - needs) / 20.0;
        (1..=6).map(|face| (face + plus, hit / 6.0)).chain([(0, 1.0 - hit)]).collect::<Vec<_>>()
    });
    let mut wins = [[0.0; 41]; 41];
    for (own, other) in (1..=40).flat_map(|own| (1..=40).map(move |other| (own, other))) {
        let (mut sum, mut idle) = (0.0, 0.0);
        for (&(dealt, one), &(taken, two)) in ours.iter().flat_map(|blow| theirs.iter().map(move |back| (blow, back))) {
            match (dealt >= other, taken >= own) {
                _ if dealt + taken == 0 => idle = one * two,
                // When both blows would kill, only winning the initiative outright will do.
                (true, true) => sum += one * two * 15.0 / 36.0,
                (true, false) => sum += one * two,
                (false, true) => {}
                (false, false) => sum += one * two * wins[own - taken][other - dealt],
            }
        }
        wins[own][other] = sum / (1.0 - idle);
    }
    let pairs = hit_points[0].iter().flat_map(|&own| hit_points[1].iter().map(move |&other| (own, other)));
    pairs.map(|(own, other)| wins[own][other]).sum::<f64>() / (hit_points[0].len() * hit_points[1].len()) as f64
}

#[test]
fn duels_come_out_as_an_exact_calculation_says() {
    for (ids, duellists) in [
        (["orc", "orc"], [(1, 0, 13, 0), (1, 0, 13, 0)]),
        (["goblin", "hobgoblin"], [(1, -1, 14, 0), (1, 1, 12, 0)]),
        (["gnoll", "ogre"], [(2, 0, 12, 0), (4, 1, 9, 2)]),
        (["ogre", "wraith"], [(4, 1, 11, 2), (4, 0, 10, 0)]),
    ] {
        let forecast = forecast_bare([(&page(ids[0]), 1), (&page(ids[1]), 1)], 200_000);
        let (wins, exact) = (forecast.share(forecast.clean), exact_duel(duellists));
        assert!((wins - exact).abs() < 0.004, "{ids:?}: {wins} against {exact}");
    }
}

/// Each case goes through the whole bestiary, and so a failure names the monster.
fn fight_every_monster(options: Options, level: u8, seed: u64) {
    let dice = &mut Seeded::new(seed);
    let sheets = party(level, options, dice);
    for monster in bestiary::all() {
        let forecast = Forecaster::new(against(&monster.id, &sheets, options, dice)).run(10, dice).clone();
        assert_eq!(forecast.clean + forecast.costly + forecast.stand_offs + forecast.defeats(), 10);
        assert!((1.0..=f64::from(MOST_ROUNDS + 1)).contains(&forecast.mean_rounds()), "{}", monster.id);
    }
}

/// Steps a fight to its end with a log, saving and reloading it at every step.
fn stepped(start: &State, profiles: &[Profile], options: Options, dice: &mut Seeded) -> State {
    let mut step = |state: &State, step: &dyn Fn(&mut Melee<Seeded>)| {
        let saved: State = through_json(state);
        let mut melee = Melee::new(&saved, profiles, options, dice, Some(Log::default()));
        step(&mut melee);
        let events = melee.log.unwrap().events;
        assert_eq!(through_json(&events), events);
        melee.state
    };
    let mut state = step(start, &|melee| melee.next_round());
    while !state.paused && state.round <= MOST_ROUNDS {
        let first = state.first.unwrap_or(Side::Party);
        state = step(&state, &|melee| melee.side_acts(first, None, &[]));
        state = step(&state, &|melee| melee.side_acts(first.other(), None, &[]));
        state = step(&state, &|melee| melee.next_round());
    }
    state
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn every_monster_can_be_fought_to_an_end_under_every_preset(seed: u64) {
        let everything = Ruling::ALL.iter().fold(Options::default(), |options, &ruling| options.with(ruling, true));
        for options in Preset::ALL.iter().copied().map(Options::new).chain([everything]) {
            for level in [1, 6, 18] {
                fight_every_monster(options, level, seed);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_fight_saved_and_logged_at_every_step_is_the_fight_that_a_forecast_plays(
        seed: u64,
        preset in prop::sample::select(Preset::ALL),
        level in 1..=12u8,
        (lingering, subduing) in any::<(bool, bool)>(),
        front in prop::sample::select(&[0u16, 2][..]),
    ) {
        let (options, dice) = (Options::new(preset).with(Ruling::DeathBelowZero, lingering), &mut Seeded::new(seed));
        for monster in bestiary::all() {
            let sheets = party(level, options, dice);
            let mut fight = against(&monster.id, &sheets, options, dice).fight;
            (fight.state.subduing, fight.state.front) = (subduing, front);
            let sheet = |id: &str| sheets.iter().find(|sheet| sheet.id == id).cloned().map(Into::into);
            let profiles = fight.muster(&sheet, &[], options);

            // The forecast has the profiles as the worker would receive them.
            let (sent, quiet) = (through_json(&profiles), &mut dice.clone());
            let mut forecast = Melee::new(&fight.state, &sent, options, quiet, None);
            forecast.fight_on();
            assert_eq!(stepped(&fight.state, &profiles, options, dice), forecast.state, "{}", monster.id);
        }
    }
}
