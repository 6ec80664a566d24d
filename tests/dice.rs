//! Dice notation, exact odds, tables and recorded rolls.

mod support;

use std::collections::BTreeMap;

use ironspike::dice::{Dice, Distribution, Expression, Fault, Recorder, Roll, Row, Seeded, Table, d};
use ironspike::purpose;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn shown(text: &str) -> String {
    Expression::parse(text).map_or_else(|message| message, |expression| expression.to_string())
}

#[test]
fn dice_are_read_as_people_type_them() {
    for (typed, meant) in [
        ("2D6+1", "2d6+1"),
        (" 2 d 6 – 1 ", "2d6-1"),
        ("3d6x10", "3d6x10"),
        ("3d6 × 1,000", "3d6x1000"),
        ("10*d4", "1d4x10"),
        ("d%", "1d100"),
        ("4d6kh3", "4d6kh3"),
        ("4d6dl1", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("(1d3+1)x10", "1d3x10+10"),
        ("1d8-1d4", "1d8-1d4"),
        ("7", "7"),
    ] {
        assert_eq!(shown(typed), meant, "{typed}");
    }
}

#[test]
fn old_ranges_are_the_dice_behind_them() {
    for (range, dice) in
        [("2-12", "2d6"), ("2-7", "1d6+1"), ("3–18", "3d6"), ("30-300", "3d10x10"), ("1-3", "1d3"), ("2-5", "1d4+1")]
    {
        assert_eq!(Expression::parse_roll(range), Ok(d(dice)), "{range}");
    }
    for low in 0..60 {
        for high in low + 1..400 {
            let roll = Expression::parse_roll(&format!("{low}-{high}")).unwrap();
            assert_eq!((roll.low(), roll.high()), (low, high));
        }
    }
}

#[test]
fn a_rule_takes_only_plain_dice() {
    let roll = Expression::parse_roll("(1d3+1)x10").unwrap();
    assert_eq!((roll.low(), roll.high()), (20, 40));
    for text in ["4d6kh3", "1d8-1d4", "1d6x10+1", "2d6+2d8"] {
        assert!(Expression::parse_roll(text).unwrap_err().contains("one kind"), "{text}");
    }
}

#[test]
fn a_refusal_names_the_limit() {
    assert_eq!(shown("1000d1000"), "1000d1000");
    for (text, message) in [
        ("1001d6", "the limit is 1,000"),
        ("99999999999999999999d6", "the limit is 1,000"),
        ("1d1001", "1 to 1,000 sides"),
        ("1d0", "1 to 1,000 sides"),
        ("0d6", "at least one die"),
        ("2d6kh3", "no more than you roll"),
        ("1d6x1000001", "1,000,000"),
        (&"1+".repeat(101), "200 letters"),
        ("goblin", "“goblin” is not dice"),
        ("", "is not dice"),
    ] {
        assert!(shown(text).contains(message), "{text}: {}", shown(text));
    }
    let odds = |text| Distribution::of(&Expression::parse(text).unwrap()).unwrap_err();
    assert!(odds("1000d1000").contains("100,000"));
    assert!(odds("100d100kh50").contains("2,000"));
}

#[test]
fn the_saved_form_refuses_what_it_would_misread() {
    for text in ["2-12", "1d6+1+2", "x10", "", "1d6x0"] {
        assert_eq!(Roll::parse(text), None, "{text}");
    }
}

#[test]
fn keeping_every_die_is_the_same_as_rolling_them() {
    assert_eq!(Expression::parse("4d6kl4"), Expression::parse("4d6"));
}

#[test]
fn any_total_can_be_asked_about() {
    let odds = Distribution::of(&Expression::parse("1d4-3").unwrap()).unwrap();
    assert_eq!((odds.at_least(i64::MIN), odds.at_least(i64::MAX)), (1.0, 0.0));
}

/// Good dice with a few letters put in, taken out or changed.
fn mangled_dice() -> impl Strategy<Value = String> {
    const GOOD: &[&str] = &["2d6+1", "3d6x10", "d%", "4d6kh3", "(1d3+1)x10", "30-300", "1d8-2d4kl1", "2d4+1d3-1x5"];
    let letters: Vec<char> = "0123456789ddkhlx+-()%, ×–é".chars().collect();
    let edit = (any::<Index>(), 0..2usize, prop::collection::vec(select(letters), 0..3));
    (select(GOOD), prop::collection::vec(edit, 1..=5)).prop_map(|(good, edits)| {
        let mut text: Vec<char> = good.chars().collect();
        for (at, cut, new) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + cut).min(text.len()), new);
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(support::cases(20_000 * std::env::var("FUZZ_TIMES").map_or(1, |times| times.parse().unwrap())))]

    #[test]
    fn mangled_dice_never_panic_and_whatever_is_read_displays_as_itself(text in mangled_dice(), seed: u64) {
        let mut dice = Seeded::new(seed);
        if let Some(roll) = Roll::parse(&text) {
            prop_assert_eq!(Roll::parse(&roll.to_string()), Some(roll));
            prop_assert!(roll.allows(roll.throw(&mut dice)));
        }
        let Ok(expression) = Expression::parse(&text) else { return Ok(()) };
        prop_assert_eq!(Expression::parse(&expression.to_string()), Ok(expression.clone()));
        let thrown = expression.throw(&mut dice);
        prop_assert!(expression.as_roll().is_none_or(|roll| roll.allows(thrown.total as i32)));
        if thrown.faces.len() < 30
            && let Ok(odds) = Distribution::of(&expression)
        {
            prop_assert!((odds.at_least(i64::MIN) - 1.0).abs() < 1e-9);
            prop_assert!(odds.chances().any(|(total, _)| total == thrown.total));
        }
    }
}

/// Checks the odds against every way that dice of these sides can fall.
fn check_odds(text: &str, sides: &[i64], total: fn(&[i64]) -> i64) {
    let ways: i64 = sides.iter().product();
    let mut counts = BTreeMap::new();
    for mut way in 0..ways {
        let mut faces = Vec::new();
        for sides in sides {
            faces.push(way % sides + 1);
            way /= sides;
        }
        *counts.entry(total(&faces)).or_insert(0.0) += 1.0 / ways as f64;
    }
    let odds = Distribution::of(&Expression::parse(text).unwrap()).unwrap();
    assert!(odds.chances().map(|(total, _)| total).eq(counts.keys().copied()), "{text}");
    for (total, chance) in odds.chances() {
        assert!((chance - counts[&total]).abs() < 1e-12, "{text} at {total}");
        let at_least: f64 = counts.range(total..).map(|(_, chance)| chance).sum();
        assert!((odds.at_least(total) - at_least).abs() < 1e-12, "{text} from {total}");
    }
    let mean: f64 = counts.iter().map(|(total, chance)| *total as f64 * chance).sum();
    assert!((odds.mean() - mean).abs() < 1e-9, "{text}");
}

fn sorted(faces: &[i64]) -> Vec<i64> {
    let mut faces = faces.to_vec();
    faces.sort_unstable();
    faces
}

#[test]
fn exact_odds_agree_with_counting_every_roll() {
    check_odds("3d6", &[6; 3], |f| f.iter().sum());
    check_odds("2d4+1d7-3", &[4, 4, 7], |f| f[0] + f[1] + f[2] - 3);
    check_odds("1d8-2d3", &[8, 3, 3], |f| f[0] - f[1] - f[2]);
    check_odds("(1d3+1)x10", &[3], |f| (f[0] + 1) * 10);
    check_odds("2d3x10+1d4", &[3, 3, 4], |f| (f[0] + f[1]) * 10 + f[2]);
    check_odds("1d6x4-2d5x6+1d3x14", &[6, 5, 5, 3], |f| f[0] * 4 - (f[1] + f[2]) * 6 + f[3] * 14);
    check_odds("4d6kh3", &[6; 4], |f| sorted(f)[1..].iter().sum());
    check_odds("5d4kl2", &[4; 5], |f| sorted(f)[..2].iter().sum());
    check_odds("1d4-3d6kh1x2", &[4, 6, 6, 6], |f| f[0] - sorted(&f[1..])[2] * 2);
    check_odds("2d6kh1-3d4kl2", &[6, 6, 4, 4, 4], |f| f[0].max(f[1]) - sorted(&f[2..])[..2].iter().sum::<i64>());
    check_odds("3d1kh2+5", &[1; 3], |_| 7);
}

#[test]
fn a_bad_table_has_each_fault_named() {
    let faults = |die, rows: &'static [Row<()>]| Table::new("", "", d(die), rows).faults();
    assert_eq!(faults("2d6", &[(7, 12, ()), (2, 6, ())]), []);
    assert_eq!(faults("1d6", &[]), [Fault::Gap(1, 6)]);
    assert_eq!(faults("1d6", &[(1, 3, ()), (3, 5, ())]), [Fault::Overlap(3, 3), Fault::Gap(6, 6)]);
    assert_eq!(faults("1d8", &[(2, 3, ()), (6, 8, ())]), [Fault::Gap(1, 1), Fault::Gap(4, 5)]);
    assert_eq!(faults("1d6", &[(1, 6, ()), (2, 3, ())]), [Fault::Overlap(2, 3)]);
    assert_eq!(faults("2d6", &[(1, 14, ())]), [Fault::Beyond(1, 1), Fault::Beyond(13, 14)]);
    assert_eq!(Fault::Gap(4, 5).to_string(), "Gap: no row covers 4–5.");
}

proptest! {
    #![proptest_config(support::cases(50))]

    #[test]
    fn pinning_one_roll_leaves_the_others_alone(seed: u64) {
        let procedure = |dice: &mut Recorder| {
            let number = dice.roll(d("1d6"), purpose!("number", "Number"));
            for _ in 0..number {
                dice.roll(d("1d100"), purpose!("hit-points", "Hit points"));
            }
            dice.roll(d("1d1000"), purpose!("treasure", "Treasure"));
            dice.rolls.iter().map(|roll| roll.total).collect::<Vec<_>>()
        };
        let (mut first, mut pins) = (Recorder::new(seed, &[]), Vec::new());
        let before = procedure(&mut first);
        first.rolls[0].pin(6, &mut pins);
        let after = procedure(&mut Recorder::new(seed, &pins));
        prop_assert_eq!((after[0], after.len(), after.last()), (6, 8, before.last()));
        prop_assert!(after[1..].starts_with(&before[1..before.len() - 1]));

        first.rolls[0].pin(7, &mut pins);
        prop_assert_eq!(procedure(&mut Recorder::new(seed, &pins)), before, "a d6 cannot be pinned at 7");
    }
}

/// This pins portability: saved seeds must roll the same on every platform and after every upgrade.
/// If it fails, restore the generator; do not change the figures.
#[test]
fn a_seed_always_gives_the_same_rolls() {
    let mut dice = Seeded::new(1974);
    assert_eq!([6, 6, 6, 20, 20, 100, 100, 1000].map(|sides| dice.die(sides)), [1, 2, 5, 5, 6, 29, 99, 637]);
}
