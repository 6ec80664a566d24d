//! What the six abilities give.

use super::*;

#[test]
fn strength_sets_hits_damage_load_and_doors() {
    let rows = [
        (3..=4, 0..=0, (-2, -1, -100, 1, 0)),
        (5..=6, 0..=0, (-1, 0, -50, 1, 0)),
        (7..=9, 0..=0, (0, 0, 0, 2, 0)),
        (10..=12, 0..=0, (0, 0, 50, 2, 0)),
        (13..=15, 0..=0, (1, 0, 100, 2, 0)),
        (16..=16, 0..=0, (1, 1, 150, 3, 0)),
        (17..=17, 0..=0, (2, 2, 300, 4, 0)),
        (18..=18, 0..=50, (2, 3, 500, 5, 0)),
        (18..=18, 51..=75, (3, 3, 600, 5, 0)),
        (18..=18, 76..=90, (3, 4, 700, 6, 1)),
        (18..=18, 91..=99, (3, 5, 900, 6, 2)),
        (18..=18, 100..=100, (4, 6, 1200, 6, 3)),
    ];
    for (scores, rolls, expected) in rows {
        for (score, exceptional) in scores.flat_map(|score| rolls.clone().map(move |roll| (score, roll))) {
            let row = Character { exceptional, ..scored(human(Fighter, 1), Strength, score) }.strength(greyhawk());
            assert_eq!((row.hit, row.damage, row.load, row.doors, row.held_doors), expected);
        }
    }
}

#[test]
fn only_fighters_gain_from_strength_and_dodging_and_nobody_does_in_1974() {
    let row = |class, score, options| {
        let row = scored(human(class, 1), Strength, score).strength(options);
        (row.hit, row.damage, row.load)
    };
    assert_eq!([row(Cleric, 18, greyhawk()), row(Cleric, 3, greyhawk())], [(0, 0, 500), (-2, -1, -100)]);
    assert_eq!(row(Fighter, 18, with(Ruling::NoStrength)), (0, 0, 0));
    let armour = |class, score, options| scored(human(class, 1), Dexterity, score).guard(options).class.total();
    assert_eq!([14, 15, 16, 17, 18].map(|score| armour(Fighter, score, greyhawk())), [9, 8, 7, 6, 5]);
    assert_eq!([armour(Thief, 18, greyhawk()), armour(Fighter, 18, with(Ruling::NoStrength))], [9, 9]);
    for (class, options, expected) in
        [(Fighter, greyhawk(), "18/00"), (Cleric, greyhawk(), "18"), (Fighter, with(Ruling::NoStrength), "18")]
    {
        let mut character = scored(human(class, 1), Strength, 18);
        character.begin(options, &mut Scripted::new(&[100]));
        assert_eq!(character.score_text(Strength), expected);
    }
}

#[test]
fn the_other_abilities_follow_their_tables() {
    fn each<T>(figure: impl Fn(Scores) -> T) -> Vec<T> {
        (3..=18).map(|score| figure(Scores([score; 6]))).collect()
    }
    assert_eq!(each(|scores| scores.learning().0), [20, 20, 30, 30, 30, 40, 40, 50, 50, 50, 65, 65, 75, 75, 85, 95]);
    assert_eq!(each(|scores| scores.learning().1), [2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8]);
    assert_eq!(each(|scores| scores.learning().2.min(99)), [3, 3, 4, 4, 4, 5, 5, 6, 6, 6, 8, 8, 10, 10, 99, 99]);
    assert_eq!(each(|scores| scores.top_spell_level()), [5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9]);
    assert_eq!(each(|scores| scores.hit_die_bonus(greyhawk())), [-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
    assert_eq!(each(|scores| scores.hit_die_bonus(with(Ruling::HardyConstitution)))[11..], [0, 1, 1, 2, 3]);
    assert_eq!(each(|scores| scores.survival())[4..], [40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100]);
    assert_eq!(each(|scores| scores.missile_bonus()), [-1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]);
    assert_eq!(each(|scores| scores.leadership().0), [1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 12]);
    assert_eq!(each(|scores| scores.leadership().1), [-2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 4]);
}

#[test]
fn the_prime_requisite_adjusts_experience() {
    for (class, score) in [(Fighter, Strength), (MagicUser, Intelligence), (Cleric, Wisdom), (Thief, Dexterity)] {
        let earned = |options| {
            [6, 7, 8, 9, 12, 13, 14, 15].map(|value| scored(human(class, 1), score, value).earn(1000, &[], options))
        };
        assert_eq!(earned(greyhawk()), [800, 900, 900, 1000, 1000, 1050, 1050, 1100]);
        assert_eq!(earned(with(Ruling::MildPenalties)), [900, 950, 950, 1000, 1000, 1050, 1050, 1100]);
    }
}

#[test]
fn spare_points_count_toward_the_prime_requisite_or_are_really_traded() {
    let scores = Scores([15, 15, 15, 9, 15, 9]);
    let counted = |options| Class::ALL.iter().map(|&class| scores.requisite(class, options)).collect::<Vec<_>>();
    assert_eq!(counted(greyhawk()), [15 + 3 + 2, 15 + 3, 15 + 2 + 3, 15 + 3]);
    assert_eq!(counted(with(Ruling::TradeScores)), [15; 4]);
    let (mut tab, id) = seated(scored(human(Fighter, 1), Intelligence, 12));
    let trade = on(&id, Advance::Trade { class: Fighter, place: 0 });
    assert!(tab.forbids(&trade));
    tab.rule(with(Ruling::TradeScores));
    tab.does(&trade);
    assert_eq!(tab.sheet(&id).scores, Scores([10, 10, 9, 9, 9, 9]));
    assert!(tab.forbids(&trade));
}

#[test]
fn scores_are_three_dice_or_the_best_three_of_four() {
    // The exact means are 10.5 and 15869/1296.
    for (options, mean) in [(greyhawk(), 10.5), (with(Ruling::FourDice), 12.2446)] {
        let dice = &mut Seeded::new(1);
        let scores: Vec<u8> = (0..10_000).flat_map(|_| roll_scores(options, dice).0).collect();
        assert_eq!((scores.iter().min(), scores.iter().max()), (Some(&3), Some(&18)));
        assert!((scores.iter().map(|&score| f64::from(score)).sum::<f64>() / 60_000.0 - mean).abs() < 0.05);
    }
}
