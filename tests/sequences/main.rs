//! What holds after every command of any sequence.

mod accounts;
mod dungeons;
mod monkey;
#[path = "../support/mod.rs"]
mod support;

use std::cell::RefCell;
use std::collections::BTreeSet;

use accounts::Holdings;
use ironspike::campaign::*;
use ironspike::dice::{Dice, Seeded};
use ironspike::exchange::damaged;
use ironspike::rules::bestiary::Element;
use ironspike::rules::character::{Character, Fate};
use ironspike::rules::combat;
use monkey::{Monkey, Move};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use support::*;

/// Plays one random command, and gives it if it went through.
fn step(monkey: &mut Monkey, now: u64) -> Option<Move> {
    if monkey.dice.one_in(25) {
        let _ = monkey.tab.vault.rewind(!monkey.dice.one_in(3));
    }
    let (next, allowed) = (monkey.next(), monkey.dice.one_in(3));
    let attempt = Attempt { now, seed: monkey.dice.die(u32::MAX).into(), allowed, pins: Vec::new() };
    let (tab, what) = (&mut monkey.tab, &next.description[..next.description.floor_char_boundary(300)]);
    let (before, held, time) = (tab.records().clone(), Holdings::of(tab), tab.now());
    let is_as_before = |tab: &Tab| {
        tab.records().iter().map(|(key, each)| (key, &each.text)).eq(before.iter().map(|(key, each)| (key, &each.text)))
    };
    let (actor, fight) = (next.actor.as_ref().and_then(|id| tab.get::<Character>(id)), fight(tab));
    let outcome = match tab.vault.apply(&*next.command, &attempt) {
        Ok(outcome) => outcome,
        Err(refusal) => {
            assert!(is_as_before(tab), "a refusal changed something: {what}");
            let is_typed =
                ["Override", "Score", "Item(", "Experience {", "Stronghold", "Hirelings", "Barony", "Wage", "Prices"];
            assert!(
                is_typed.iter().any(|name| what.starts_with(name)) || !refusal.to_string().contains("cannot be saved"),
                "{what}"
            );
            return None;
        }
    };
    assert!(!next.command.narrate(&outcome.events).is_empty(), "nothing is said of {what}");
    assert_accounted_for(&held, tab, &outcome.events, what);
    assert!(
        outcome.events.iter().all(|event| (time..=tab.now()).contains(&event.time)),
        "an event is out of its time: {what}"
    );
    if !allowed {
        assert!(actor.is_none_or(|actor| !matches!(actor.fate, Fate::Dead | Fate::Stone)), "the dead act: {what}");
        fight.iter().for_each(|fight| assert_the_lost_strike_no_blow(fight, &outcome.events, what));
    }
    if outcome.changed && monkey.dice.one_in(8) {
        let after = tab.texts();
        tab.vault.rewind(true).unwrap();
        assert!(is_as_before(tab), "undo is not exact: {what}");
        tab.vault.rewind(false).unwrap();
        assert!(tab.texts() == after, "redo is not exact: {what}");
    }
    Some(next)
}

/// The fight, with what has happened on its members' sheets since its last command.
fn fight(campaign: &Campaign) -> Option<combat::Fight> {
    let mut fight = campaign.get::<Tracker>("")?.fight.clone();
    campaign.muster(&mut fight);
    Some(fight)
}

fn assert_accounted_for(before: &Holdings, campaign: &Campaign, events: &[Event], what: &str) {
    let (after, told) =
        (Holdings::of(campaign), |tells: fn(&Happening) -> bool| events.iter().any(|event| tells(&event.what)));
    let coin: Option<i128> = events.iter().map(|event| accounts::coin_gained(&event.what)).sum();
    assert!(
        coin.is_none_or(|coin| after.coin - before.coin == coin),
        "{before:?} to {after:?}, but {coin:?} is told: {what}"
    );
    assert!(after.goods == before.goods || told(accounts::tells_of_goods), "goods change untold: {what}");
    assert!(after.spoils == before.spoils || told(accounts::tells_of_spoils), "the spoils change untold: {what}");
    assert!(
        after.experience == before.experience || told(accounts::tells_of_experience),
        "experience changes untold: {what}"
    );
}

/// Whoever was down when the command began strikes only after an event that raises them.
fn assert_the_lost_strike_no_blow(before: &combat::Fight, events: &[Event], what: &str) {
    let figures = &before.state.figures;
    let is_down = |figure: &combat::Figure| !figure.is_standing() && !figure.may_act(before.state.round);
    let mut down: BTreeSet<u16> =
        (0..).zip(figures).filter(|(_, figure)| is_down(figure)).map(|(place, _)| place).collect();
    for event in events {
        match &event.what {
            Happening::Combat(combat::Event::Blow { by, .. }) => {
                assert!(!down.contains(&by.place), "{} strikes while down: {what}", by.name)
            }
            Happening::Combat(combat::Event::Incident {
                who,
                what: combat::Incident::Recovers(_) | combat::Incident::Regains(_),
                ..
            }) => {
                down.remove(&who.place);
            }
            _ => {}
        }
    }
}

fn assert_reads_back(tab: &Tab) {
    let reopened = tab.reopened();
    assert!(reopened.texts() == tab.texts(), "the store differs from the campaign");
    for (key, record) in reopened.records() {
        assert!(!damaged(key, record), "{key} cannot be read back: {}", record.text);
    }
    reopened.all::<Character>().iter().for_each(|character| derive_all(character, reopened.options()));
    let _ = (reopened.awards(), reopened.party_move(), reopened.muster(&mut reopened.line_up()));
}

/// Each command is made from its own seed, so that a failure shrinks to the few that matter.
#[test]
fn a_hundred_thousand_random_commands_leave_the_campaign_whole_and_accounted_for() {
    let (worked, sequence) =
        (RefCell::new(BTreeSet::new()), (any::<u64>(), prop::collection::vec(any::<u64>().no_shrink(), 0..500)));
    let result = TestRunner::new(cases(400)).run(&sequence, |(party, seeds)| {
        let mut monkey = Monkey::new(party);
        for (count, seed) in (1..).zip(seeds) {
            monkey.dice = Seeded::new(seed);
            let done = step(&mut monkey, 1000 * count);
            worked
                .borrow_mut()
                .extend(done.and_then(|done| done.description.split(['(', ' ']).next().map(String::from)));
            if count % 50 == 0 {
                assert_reads_back(&monkey.tab);
            }
        }
        assert_reads_back(&monkey.tab);
        Ok(())
    });
    result.unwrap();
    assert!(worked.borrow().len() >= 100, "too few kinds of command ever worked: {worked:?}");
}

#[test]
fn the_greatest_damage_can_be_dealt_twice_over() {
    let (mut tab, orc) = (Tab::new(), FigureId(0));
    tab.does(&Battle::Add { monster: "orc".into(), number: 1, side: Default::default() });
    tab.does(&Battle::Damage { save: None, targets: vec![orc, orc], damage: i32::MAX, element: Element::Force });
    assert!(tab.the::<Tracker>().fight.state.figures[0].is_lost());
}
