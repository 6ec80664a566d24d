//! The fight tracker.

use super::*;

#[test]
fn a_surprised_party_loses_a_round_and_one_in_four_drop_what_they_hold() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[])]);
    game.meet("orc", 2, 1);
    game.edit(|met: &mut Encounter| met.surprised = [true, false]);
    let text = game.roll(Battle::Start, &[("Aldra drops", 25), ("Brom drops", 26)]);
    assert!(text.contains("For the referee: Aldra drops their sword") && !text.contains("Brom"), "{text}");
    assert_eq!(
        game.refusal(Battle::Order { modifier: 0, actor: FigureId(0), order: Order::Act, targets: Vec::new() }),
        Refusal::Rule("Aldra is surprised.".into())
    );
    assert!(matches!(game.refusal(Explore::Next { resting: false }), Refusal::Rule(_)));
    game.play(Battle::NextRound);
    game.play(Battle::Order { modifier: 0, actor: FigureId(0), order: Order::Act, targets: Vec::new() });
}

#[test]
fn the_last_foe_still_strikes_when_it_falls_on_a_tied_round() {
    let mut game = Game::of([fighter(4, &[])]);
    game.roll(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes }, &[("Initiative", 3)]);
    game.play(Battle::Hit { actor: FigureId(0), weapon: None, target: FigureId(1), damage: 9 });
    assert!(game.roll(Battle::FinishRound, &[("needs", 20), ("damage", 4)]).ends_with("The party holds the field."));
    assert_eq!(game.sheet(0).wounds, 4);
    assert_eq!(
        game.refusal(Battle::Order { modifier: 0, actor: FigureId(1), order: Order::Act, targets: Vec::new() }),
        Refusal::Rule("Orc is dead.".into())
    );
}

#[test]
fn a_fallen_troll_can_be_burnt_or_left_to_rise() {
    let felled = || {
        let mut game = Game::of([fighter(4, &[("torch", 1)])]);
        game.play(Battle::Add { monster: "troll".into(), number: 1, side: Side::Foes });
        game.play(Battle::Hit { actor: FigureId(0), weapon: None, target: FigureId(1), damage: 99 });
        game.play(Battle::FinishRound);
        game
    };
    let mut burnt = felled();
    burnt.play(Battle::NextRound);
    burnt.play(Battle::Order {
        modifier: 0,
        actor: FigureId(0),
        order: Order::Strike(Some(1)),
        targets: vec![FigureId(1)],
    });
    assert!(burnt.figure(1).is_lost());
    // It regains 3 as the fourth round ends, and 3 more with the fifth.
    let mut left = felled();
    (2..=4).for_each(|_| _ = left.play(Battle::FinishRound));
    assert_eq!((left.figure(1).hit_points, left.figure(1).is_standing()), (3, false));
    left.play(Battle::FinishRound);
    assert_eq!((left.figure(1).hit_points, left.figure(1).may_act(6)), (6, true));
}

#[test]
fn newcomers_to_a_finished_fight_begin_a_new_round() {
    let mut game = Game::of([fighter(4, &[])]);
    game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    game.play(Battle::Hit { actor: FigureId(0), weapon: None, target: FigureId(1), damage: 9 });
    game.play(Battle::NextRound);
    assert!(game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes }).contains("Round 2"));
    assert!(
        game.roll(
            Battle::Order { modifier: 0, actor: FigureId(0), order: Order::Act, targets: Vec::new() },
            &[("needs", 1)]
        )
        .contains("Orc 2")
    );
    assert_eq!(
        game.refusal(Battle::Add { monster: "orc".into(), number: 0, side: Side::Foes }).to_string(),
        "The number must be from 1 to 5,000."
    );
}

#[test]
fn a_subdued_dragon_sells_once_for_five_hundred_to_a_thousand_a_point() {
    for (offer, gold) in [(500, 33_000), (1000, 66_000)] {
        let mut game = Game::of([fighter(9, &[])]);
        game.roll(
            Battle::Add { monster: "red-dragon".into(), number: 1, side: Side::Foes },
            &[("Size", 10), ("Age", 6)],
        );
        game.edit(|tracker: &mut Tracker| tracker.fight.state.subduing = true);
        game.refusal(Battle::Sell(FigureId(1)));
        game.play(Battle::Hit { actor: FigureId(0), weapon: None, target: FigureId(1), damage: 11 });
        assert!(game.roll(Battle::NextRound, &[("Subdual", 17)]).contains("is subdued"));
        game.roll(Battle::Sell(FigureId(1)), &[("offer", offer)]);
        game.refusal(Battle::Sell(FigureId(1)));
        assert!(game.play(Battle::End).contains("won after 1 round"));
        assert_eq!(game.expedition().spoils.items, [Item::coins(Coin::Gold, gold)]);
    }
}

#[test]
fn the_slain_always_count_and_the_hoard_only_if_the_party_holds_the_field() {
    let end = |third: Option<Condition>| {
        let mut game = Game::of([fighter(1, &[])]);
        game.meet("ogre", 3, 5);
        game.play(Battle::Start);
        game.slay(&[1, 2]);
        third
            .into_iter()
            .for_each(|condition| _ = game.play(Battle::Set { targets: vec![FigureId(3)], condition, on: true }));
        let text = game.play(Battle::End);
        assert!(game.campaign.get::<Tracker>("").is_none());
        (text.contains("is won"), game.expedition().spoils.points(), !game.expedition().spoils.items.is_empty())
    };
    assert_eq!(
        [None, Some(Condition::Fled), Some(Condition::Asleep)].map(end),
        [(false, 250, false), (true, 250, true), (true, 375, true)]
    );
}

#[test]
fn a_fight_takes_a_turn_for_each_ten_rounds_and_timers_run_down_through_it() {
    let mut game = Game::of([fighter(1, &[]), caster(Class::MagicUser, 1, &[(1, "Shield")]), fighter(1, &[])]);
    let unseen = game.ids[2].clone();
    game.edit(move |expedition: &mut Expedition| {
        let timer = |turns, condition| Timer {
            name: "It".into(),
            until: GameTime::at(0, turns),
            condition,
            ..Timer::default()
        };
        expedition.timers = vec![
            Timer { light: true, ..timer(6, None) },
            timer(2, None),
            timer(5, Some(Condition::Blessed)),
            Timer { who: unseen.clone(), ..timer(144, Some(Condition::Invisible)) },
        ];
    });
    game.play(Battle::Add { monster: "iron-golem".into(), number: 1, side: Side::Foes });
    assert!((0..3).all(|index| game.figure(index).conditions.has(Condition::Blessed)));
    (0..10).for_each(|_| _ = game.play(Battle::NextRound));
    game.play(Battle::Order { modifier: 0, actor: FigureId(1), order: Order::Cast(0), targets: Vec::new() });
    game.play(Battle::Order { modifier: 0, actor: FigureId(2), order: Order::Strike(Some(0)), targets: Vec::new() });
    assert!(game.play(Battle::End).contains("It wears off."));
    assert_eq!(game.timers(), [(None, 4), (Some(Condition::Blessed), 3)]);
    assert_eq!(game.sheet(1).lasting[0].until, Some(game.expedition().now.after(2)));
    assert_eq!((game.expedition().now.turn(), &*game.expedition().timers[1].who), (2, ""));
}

#[test]
fn paralysis_outlasts_the_fight_and_whoever_is_left_swallowed_dies() {
    let mut game = Game::of([fighter(9, &[]), fighter(9, &[])]);
    game.struck_by("lich", &[("needs", 20)]);
    game.play(Battle::End);
    let paralysis = &game.sheet(0).lasting[0];
    assert!((2..=8).contains(&game.expedition().now.turns_until(paralysis.until.unwrap())));
    let mut next = game.campaign.line_up();
    game.campaign.muster(&mut next);
    assert!(next.state.figures[0].conditions.has(Condition::Paralysed));
    for (worm_sleeps, fate) in [(true, Fate::Alive), (false, Fate::Dead)] {
        let mut game = Game::of([fighter(9, &[]), fighter(9, &[])]);
        game.struck_by("purple-worm", &[("needs", 20)]);
        game.play(Battle::Set { targets: vec![FigureId(2)], condition: Condition::Asleep, on: worm_sleeps });
        game.play(Battle::End);
        assert_eq!((game.sheet(0).fate, game.timers()), (fate, vec![]));
    }
}

#[test]
fn wandering_and_fighting_on_leaves_every_sheet_in_step_with_its_figure() {
    for seed in 0..150 {
        let (mut campaign, mut now) = (Campaign::default(), 0);
        let mut play = |campaign: &mut Campaign, command: &dyn Command| {
            now += 1;
            campaign.apply(command, &Attempt { now, seed: seed * 1000 + now, ..Attempt::default() }).unwrap().text()
        };
        play(&mut campaign, &Create::Party { size: 4, level: 1 + (seed % 10) as u8 });
        play(&mut campaign, &Explore::Go(Site::Dungeon(1 + (seed % 7) as u8)));
        play(&mut campaign, &Meet::Roll(Source::Wandering));
        play(&mut campaign, &Battle::Start);
        for _ in 0..8 {
            play(&mut campaign, &Battle::FinishRound);
            let fight = campaign.the::<Tracker>().fight.clone();
            for figure in &fight.state.figures[..4] {
                let ironspike::rules::combat::Who::Member(id) = &fight.troops[usize::from(figure.troop)].who else {
                    panic!()
                };
                let sheet = campaign.get::<Character>(id).unwrap();
                assert_eq!(figure.is_lost(), sheet.fate != Fate::Alive, "seed {seed}");
                assert!(
                    figure.is_lost() || i32::from(figure.hit_points) == sheet.hit_points(campaign.options()),
                    "seed {seed}"
                );
            }
        }
        play(&mut campaign, &Battle::End);
    }
}
