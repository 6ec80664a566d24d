//! Dragons.

use super::*;

#[test]
fn size_gives_a_dragon_its_dice_and_age_its_points_for_each() {
    let red = |size, age| roll(band("red-dragon", 1, false), &[("Size", size), ("Age", age)]);
    assert_eq!([2, 3, 8, 9].map(|size| red(size, 1).groups[0].hit_points[0]), [9, 10, 10, 11]);
    assert_eq!((&*red(10, 6).title, red(10, 6).groups[0].hit_points[0]), ("1 very old red dragon", 66));
}

#[test]
fn two_dragons_are_adult_mates_and_more_are_parents_with_very_young() {
    let ages = |met: &Encounter| {
        met.groups.iter().map(|group| group.hit_points[0] / i16::from(group.monster.hit_dice.dice)).collect::<Vec<_>>()
    };
    for number in 2..=4 {
        for family in sample(&band("green-dragon", number, false), 50).iter().map(ages) {
            assert!(family.len() == number as usize && family[..2].iter().all(|age| (4..=6).contains(age)));
            assert!(family[2..].iter().all(|&age| age == 1));
        }
    }
}

const RICH: [(&str, i32); 3] = [("Chance of gold", 1), ("Chance of", 100), ("Thousands of gold", 30)];

#[test]
fn a_dragons_hoard_is_none_half_whole_or_double_by_its_age() {
    let gold = |age| coins(&roll(band("blue-dragon", 1, true), &[&RICH[..], &[("Age", age)]].concat()), Coin::Gold);
    assert_eq!([1, 2, 3, 4, 5, 6].map(gold), [0, 0, 15_000, 30_000, 30_000, 60_000]);
    let family = roll(band("blue-dragon", 4, true), &[&RICH[..], &[("Age", 4), ("Age", 5)]].concat());
    assert_eq!(coins(&family, Coin::Gold), 30_000);
}

#[test]
fn a_dragon_among_orcs_has_no_bearing_on_their_hoard() {
    for age in [1, 3, 6] {
        let totals =
            [("Kind of lair", 1), ("A dragon", 1), ("Age", age), ("Chance of gold", 1), ("Thousands of gold", 6)];
        assert_eq!(coins(&roll(band("orc", 100, true), &totals), Coin::Gold), 6000);
    }
}

#[test]
fn a_dragon_may_sleep_and_talk_and_only_a_talker_casts() {
    let red = |asleep, talks, casts| {
        roll(
            band("red-dragon", 1, false),
            &[("Asleep", asleep), ("It can talk", talks), ("It has spells", casts), ("Size", 5), ("Surprise", 1)],
        )
    };
    let facts = |met: Encounter| {
        (met.groups[0].asleep, met.surprised[0], met.speaks_common, met.groups[0].monster.spells.len())
    };
    assert_eq!(
        [red(20, 85, 15), red(21, 85, 16), red(21, 86, 1)].map(facts),
        [(true, false, true, 10), (false, true, true, 0), (false, true, false, 0)]
    );
    let top = |met: Encounter| met.groups[0].monster.spells.iter().map(|spell| spell.1).max();
    assert_eq!([top(red(21, 1, 1)), top(roll(band("golden-dragon", 1, false), &[("Age", 2)]))], [Some(3), Some(2)]);
    let dumb = red(21, 86, 1);
    assert!(!dumb.shares_a_tongue(&Character { alignment: Alignment::Chaos, ..Character::default() }));
}

#[test]
fn the_dragon_rulers_have_their_guards_in_the_lair() {
    for (id, guards) in [("chromatic-dragon", 5), ("platinum-dragon", 7)] {
        assert_eq!([true, false].map(|lair| roll(band(id, 1, lair), &[]).fighters()), [1 + guards, 1]);
    }
    let penalty = |size| {
        roll(band("platinum-dragon", 1, false), &[("Size", size)]).groups[0].monster.number(Power::BreathPenalty)
    };
    assert_eq!([1, 5, 10].map(penalty), [Some(0), Some(-3), Some(-6)]);
}
