//! Turns below ground.

use super::*;

#[test]
fn a_torch_burns_six_turns_with_a_warning_and_the_next_comes_from_a_pack() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[("torch", 2)])]);
    let turns: Vec<String> = (0..13).map(|_| game.turn()).collect();
    let when = |words: &str| {
        (1..).zip(&turns).filter(|(_, text)| text.contains(words)).map(|(turn, _)| turn).collect::<Vec<u32>>()
    };
    assert_eq!([when("Brom lights a torch."), when("one turn left"), when("goes out")], [[1, 7], [6, 12], [7, 13]]);
    assert_eq!((when("in the dark"), game.has(1, "torch")), (vec![13], 0));
    assert!(turns[1] == "Day 1, turn 2. All is quiet." && !game.expedition().is_lit());
}

#[test]
fn a_lantern_burns_a_flask_in_twenty_four_turns_and_a_party_may_go_dark() {
    let mut game = Game::of([fighter(1, &[("lantern", 1), ("torch", 1)]), fighter(1, &[("oil", 1)])]);
    assert_eq!(game.play(Explore::Light), "Aldra lights a lantern.");
    assert_eq!((game.timers(), game.has(1, "oil"), game.has(0, "torch")), (vec![(None, 24)], 0, 1));
    game.play(Explore::PutOutLights);
    game.turn();
    assert_eq!((game.timers(), game.has(0, "torch")), (vec![], 1));
    assert_eq!(game.play(Explore::Light), "Aldra's lantern shines again, with 24 turns left.");
}

#[test]
fn one_turn_in_six_is_spent_resting() {
    let mut game = Game::of([fighter(1, &[("torch", 6)])]);
    assert!((0..4).all(|_| !game.turn().contains("rest")));
    assert!(game.turn().contains("must rest next turn") && game.turn().contains("overdue"));
    assert!(game.play(Explore::Next { resting: true }).contains("The party rests.") && !game.turn().contains("rest"));
}

#[test]
fn a_spell_runs_down_with_the_turns() {
    let mut game = Game::of([caster(Class::MagicUser, 1, &[(1, "Shield")])]);
    game.play(On::new(&game.ids[0], Magic::Cast { place: 0, friend: Default::default() }));
    assert!(game.turn().contains("Shield has one turn left."));
    assert!(game.turn().contains("Shield wears off."));
}

#[test]
fn monsters_wander_in_on_a_six_each_turn_or_each_third_turn() {
    let mut game = Game::of([fighter(1, &[])]);
    let met = |game: &mut Game, roll| {
        game.roll(Explore::Next { resting: false }, &[("Wandering monsters", roll)]);
        game.campaign.encounter().is_some()
    };
    assert_eq!([5, 6, 5].map(|roll| met(&mut game, roll)), [false, true, false]);
    game.edit(|expedition: &mut Expedition| expedition.tables = Some(Tables::Advanced));
    assert_eq!([6; 3].map(|roll| met(&mut game, roll)), [false, false, true]);
    game.edit(|expedition: &mut Expedition| expedition.tables = None);
    game.edit(|settings: &mut Settings| settings.options = settings.options.with(Ruling::CheckEveryThirdTurn, true));
    assert_eq!([6; 3].map(|roll| met(&mut game, roll)), [false, false, true]);
}

#[test]
fn traps_spring_on_one_or_two_in_marching_order_and_spikes_slip_on_five_or_six() {
    let mut game = Game::of([fighter(1, &[("spikes", 2)]), fighter(1, &[])]);
    game.play(Explore::ChangePlaces { one: (&game.ids[0]).into(), other: (&game.ids[1]).into() });
    assert_eq!(
        [2, 3].map(|roll| game.roll(Explore::Trap, &[("springs", roll)])),
        ["Brom springs the trap.", "Everyone passes the trap."]
    );
    assert_eq!([4, 5].map(|roll| game.roll(Explore::Spike, &[("slips", roll)]).ends_with("slip.")), [false, true]);
    assert!(matches!(game.refusal(Explore::Spike), Refusal::Rule(_)));
    assert_eq!(game.refusal(Explore::Go(Site::Dungeon(0))).to_string(), "The dungeon level must be from 1 to 50.");
}

#[test]
fn the_party_does_not_rest_in_the_middle_of_a_fight() {
    let mut game = Game::of([fighter(1, &[])]);
    game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    assert_eq!(game.refusal(Rest { days: 30 }), Refusal::Rule("A fight is still going on.".into()));
}

#[test]
fn a_flame_goes_out_as_soon_as_its_bearer_dies_or_leaves() {
    for dies in [true, false] {
        let mut game = Game::of([fighter(1, &[("lantern", 1), ("oil", 1)]), fighter(1, &[("torch", 1)])]);
        game.play(Explore::Light);
        assert_eq!(game.campaign.expedition().light_left(), Some(24));
        if dies {
            game.play(On::new(&game.ids[0], Try::Hurt { damage: 50 }));
        } else {
            game.play(On::new(&game.ids[0], Amend::Away { is_away: true }));
        }
        assert_eq!(game.campaign.expedition().light_left(), None);
        assert!(!game.campaign.request(Source::Wandering).lit);
        assert_eq!(game.play(Explore::Light), "Brom lights a torch.");
        assert_eq!(game.timers(), [(None, 6)]);
    }
}
