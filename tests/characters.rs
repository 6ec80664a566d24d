//! Characters, against the figures of Men & Magic and Greyhawk.

mod support;

use ironspike::Named;
use ironspike::campaign::{Advance, Create, Downtime, Follow, ItemId, Magic, Offer, Rest, Try};
use ironspike::dice::{Scripted, Seeded};
use ironspike::rules::character::Class::{Cleric, Fighter, MagicUser, Thief};
use ironspike::rules::character::Race::{Dwarf, Elf, HalfElf, Hobbit, Man};
use ironspike::rules::character::Score::{Charisma, Constitution, Dexterity, Intelligence, Strength, Wisdom};
use ironspike::rules::character::{
    Affliction, Career, Character, Class, Fate, Loyalty, Race, Response, Scores, Service, Skill, Stat, Turning, Wanted,
    quick, roll_scores,
};
use ironspike::rules::combat::Save;
use ironspike::rules::downtime::{CONSTRUCTION, HIRELINGS, makeable, research_stake};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::magic::SpellName;
use ironspike::rules::{Alignment, Options, Preset, Ruling};
use support::*;

/// Class, level, title, experience, Greyhawk's hit dice, the booklets' where printed, and spells a day.
const LEVELS: &[(Class, u8, &str, u32, &str, &str, &str)] = &[
    (Fighter, 1, "Veteran", 0, "1d8", "1d6+1", ""),
    (Fighter, 2, "Warrior", 2_000, "2d8", "2d6", ""),
    (Fighter, 3, "Swordsman", 4_000, "3d8", "3d6", ""),
    (Fighter, 4, "Hero", 8_000, "4d8", "4d6", ""),
    (Fighter, 5, "Swashbuckler", 16_000, "5d8", "5d6+1", ""),
    (Fighter, 6, "Myrmidon", 32_000, "6d8", "6d6", ""),
    (Fighter, 7, "Champion", 64_000, "7d8", "7d6+1", ""),
    (Fighter, 8, "Superhero", 120_000, "8d8", "8d6+2", ""),
    (Fighter, 9, "Lord", 240_000, "9d8", "9d6+3", ""),
    (Fighter, 10, "Lord", 480_000, "9d8+2", "10d6+1", ""),
    (Fighter, 11, "Lord", 960_000, "9d8+4", "10d6+3", ""),
    (MagicUser, 1, "Medium", 0, "1d4", "1d6", "1"),
    (MagicUser, 2, "Seer", 2_500, "2d4", "1d6+1", "2"),
    (MagicUser, 3, "Conjurer", 5_000, "3d4", "2d6", "3 1"),
    (MagicUser, 4, "Theurgist", 10_000, "4d4", "2d6+1", "4 2"),
    (MagicUser, 5, "Thaumaturgist", 20_000, "5d4", "3d6", "4 2 1"),
    (MagicUser, 6, "Magician", 35_000, "6d4", "3d6+1", "4 2 2"),
    (MagicUser, 7, "Enchanter", 50_000, "7d4", "4d6", "4 3 2 1"),
    (MagicUser, 8, "Warlock", 75_000, "8d4", "5d6", "4 3 3 2"),
    (MagicUser, 9, "Sorcerer", 100_000, "9d4", "6d6+1", "4 3 3 2 1"),
    (MagicUser, 10, "Necromancer", 200_000, "10d4", "7d6", "4 4 3 3 2"),
    (MagicUser, 11, "Wizard", 300_000, "11d4", "8d6+1", "4 4 4 3 3"),
    (MagicUser, 12, "Wizard", 400_000, "11d4+1", "8d6+2", "4 4 4 4 4 1"),
    (MagicUser, 13, "Wizard", 500_000, "11d4+2", "8d6+3", "5 5 5 4 4 2"),
    (MagicUser, 14, "Wizard", 600_000, "11d4+3", "8d6+4", "5 5 5 4 4 3 1"),
    (MagicUser, 15, "Wizard", 700_000, "11d4+4", "9d6+1", "5 5 5 4 4 4 2"),
    (MagicUser, 16, "Wizard", 800_000, "11d4+5", "9d6+2", "5 5 5 5 5 5 2 1"),
    (MagicUser, 17, "Wizard", 900_000, "11d4+6", "9d6+3", "6 6 6 5 5 5 2 2"),
    (MagicUser, 18, "Wizard", 1_000_000, "11d4+7", "10d6+1", "6 6 6 6 6 6 2 2 1"),
    (MagicUser, 19, "Wizard", 1_100_000, "11d4+8", "", "7 7 7 6 6 6 3 2 2"),
    (MagicUser, 20, "Wizard", 1_200_000, "11d4+9", "", "7 7 7 7 7 7 3 3 2"),
    (MagicUser, 21, "Wizard", 1_300_000, "11d4+10", "", "8 8 8 7 7 7 3 3 3"),
    (MagicUser, 22, "Wizard", 1_400_000, "11d4+11", "", "8 8 8 8 8 8 4 3 3"),
    (Cleric, 1, "Acolyte", 0, "1d6", "1d6", ""),
    (Cleric, 2, "Adept", 1_500, "2d6", "2d6", "1"),
    (Cleric, 3, "Village Priest", 3_000, "3d6", "3d6", "2"),
    (Cleric, 4, "Vicar", 6_000, "4d6", "4d6", "2 1"),
    (Cleric, 5, "Curate", 12_000, "5d6", "4d6+1", "2 2"),
    (Cleric, 6, "Bishop", 25_000, "6d6", "5d6", "2 2 1 1"),
    (Cleric, 7, "Lama", 50_000, "7d6", "6d6", "2 2 2 1 1"),
    (Cleric, 8, "Patriarch", 100_000, "8d6", "7d6", "2 2 2 2 2"),
    (Cleric, 9, "Patriarch", 150_000, "8d6", "7d6+1", "3 3 3 2 2"),
    (Cleric, 10, "Patriarch", 200_000, "8d6+1", "7d6+2", "3 3 3 3 3"),
    (Cleric, 11, "Patriarch", 250_000, "8d6+1", "7d6+3", "4 4 4 3 3"),
    (Cleric, 12, "Patriarch", 300_000, "8d6+2", "8d6+1", "4 4 4 4 4 1"),
    (Cleric, 13, "Patriarch", 350_000, "8d6+2", "8d6+2", "5 5 5 4 4 1"),
    (Cleric, 14, "Patriarch", 400_000, "8d6+3", "", "5 5 5 5 5 2"),
    (Cleric, 15, "Patriarch", 450_000, "8d6+3", "", "6 6 6 5 5 2"),
    (Cleric, 16, "Patriarch", 500_000, "8d6+4", "", "6 6 6 6 6 3"),
    (Cleric, 17, "Patriarch", 550_000, "8d6+4", "", "7 7 7 6 6 3 1"),
    (Cleric, 18, "Patriarch", 600_000, "8d6+5", "", "7 7 7 7 7 4 1"),
    (Cleric, 19, "Patriarch", 650_000, "8d6+5", "", "8 8 8 7 7 4 2"),
    (Cleric, 20, "Patriarch", 700_000, "8d6+6", "", "8 8 8 8 8 5 2"),
    (Thief, 1, "Apprentice", 0, "1d4", "", ""),
    (Thief, 2, "Footpad", 1_200, "2d4", "", ""),
    (Thief, 3, "Robber", 2_400, "3d4", "", ""),
    (Thief, 4, "Burglar", 4_800, "4d4", "", ""),
    (Thief, 5, "Cutpurse", 9_600, "5d4", "", ""),
    (Thief, 6, "Sharper", 20_000, "6d4", "", ""),
    (Thief, 7, "Pilferer", 40_000, "7d4", "", ""),
    (Thief, 8, "Master Pilferer", 60_000, "8d4", "", ""),
    (Thief, 9, "Thief", 90_000, "9d4", "", ""),
    (Thief, 10, "Master Thief", 125_000, "10d4", "", ""),
    (Thief, 11, "Master Thief", 250_000, "10d4", "", ""),
    (Thief, 12, "Master Thief", 375_000, "10d4+1", "", ""),
    (Thief, 13, "Master Thief", 500_000, "10d4+1", "", ""),
    (Thief, 14, "Master Thief", 625_000, "10d4+2", "", ""),
];

fn rich(mut character: Character, gold: u32) -> Character {
    character.add(Item::coins(Coin::Gold, gold));
    character
}

fn wearing(mut character: Character, item: Item) -> Character {
    character.add(Item { place: Place::Ready, ..item });
    character
}

fn spell(class: Class, level: u8, name: &str) -> SpellName {
    (class, level, name.into())
}

fn gold(tab: &Tab, id: &str) -> u64 {
    tab.sheet(id).wealth() / 50
}

fn seated(character: Character) -> (Tab, String) {
    let mut tab = Tab::new();
    let id = tab.admit(character);
    (tab, id)
}

#[test]
fn each_level_has_its_title_experience_hit_dice_and_spells() {
    for &(class, level, title, experience, dice, six_sided, spells) in LEVELS {
        assert_eq!(class.title(level, Alignment::Law), title);
        assert_eq!(class.experience_for(level), experience, "{class} {level}");
        assert_eq!(class.level_for(experience), level);
        assert_eq!(class.level_for(experience.saturating_sub(1)), (level - 1).max(1));
        assert_eq!(class.hit_dice(level, greyhawk()).to_string(), dice, "{class} {level}");
        if !six_sided.is_empty() {
            assert_eq!(class.hit_dice(level, Options::new(Preset::Booklets)).to_string(), six_sided, "{class} {level}");
        }
        assert_eq!(class.spells_a_day(level).map(|slots| slots.to_string()).collect::<Vec<_>>().join(" "), spells);
    }
    assert_eq!(
        [3, 4, 8, 12].map(|level| Cleric.title(level, Alignment::Chaos)),
        ["Shaman", "Evil Priest", "Evil High Priest", "Evil High Priest"]
    );
}

#[test]
fn past_the_tables_the_last_step_repeats() {
    let next = [(Fighter, 12), (MagicUser, 23), (Cleric, 22), (Thief, 16)];
    assert_eq!(next.map(|(class, level)| class.experience_for(level)), [1_440_000, 1_500_000, 800_000, 875_000]);
    assert_eq!(
        next.map(|(class, level)| class.hit_dice(level, greyhawk()).to_string()),
        ["9d8+6", "11d4+12", "8d6+7", "10d4+3"]
    );
    assert_eq!(Fighter.hit_dice(13, with(Ruling::SixSidedClasses)).to_string(), "11d6+3");
}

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

#[test]
fn saving_throws_follow_the_matrix() {
    let rows = [
        (Fighter, 1, 3, [12, 13, 14, 15, 16]),
        (Fighter, 4, 6, [10, 11, 12, 13, 14]),
        (Fighter, 7, 9, [8, 9, 10, 10, 12]),
        (Fighter, 10, 12, [6, 7, 8, 8, 10]),
        (Fighter, 13, 60, [4, 5, 5, 5, 8]),
        (Cleric, 1, 4, [11, 12, 14, 16, 15]),
        (Cleric, 5, 8, [9, 10, 12, 14, 12]),
        (Cleric, 9, 12, [6, 7, 9, 11, 9]),
        (Cleric, 13, 60, [3, 5, 7, 8, 7]),
        (MagicUser, 1, 5, [13, 14, 13, 16, 15]),
        (MagicUser, 6, 10, [11, 12, 11, 14, 12]),
        (MagicUser, 11, 15, [8, 9, 8, 11, 8]),
        (MagicUser, 16, 60, [5, 6, 5, 8, 3]),
        (Thief, 1, 5, [13, 14, 13, 16, 15]),
        (Thief, 6, 10, [11, 12, 11, 14, 12]),
        (Thief, 11, 15, [8, 9, 8, 11, 8]),
        (Thief, 16, 60, [5, 6, 5, 8, 3]),
    ];
    for (class, first, last, needed) in rows {
        for level in first..=last {
            assert_eq!(saves(&human(class, level), greyhawk()), needed, "{class} {level}");
        }
    }
}

fn saves(character: &Character, options: Options) -> Vec<i32> {
    Save::ALL.iter().map(|&save| character.save(save, options).total()).collect()
}

#[test]
fn attacks_follow_the_matrix() {
    let rows = [
        (Fighter, 1, 3, [17, 16, 15, 14, 13, 12, 11, 10]),
        (Fighter, 4, 6, [15, 14, 13, 12, 11, 10, 9, 8]),
        (Fighter, 7, 9, [12, 11, 10, 9, 8, 7, 6, 5]),
        (Fighter, 10, 12, [10, 9, 8, 7, 6, 5, 4, 3]),
        (Fighter, 13, 15, [8, 7, 6, 5, 4, 3, 2, 1]),
        (Fighter, 16, 60, [5, 4, 3, 2, 1, 1, 1, 1]),
        (Cleric, 1, 4, [17, 16, 15, 14, 13, 12, 11, 10]),
        (Cleric, 5, 8, [15, 14, 13, 12, 11, 10, 9, 8]),
        (Cleric, 9, 12, [12, 11, 10, 9, 8, 7, 6, 5]),
        (Cleric, 13, 16, [10, 9, 8, 7, 6, 5, 4, 3]),
        (Cleric, 17, 20, [8, 7, 6, 5, 4, 3, 2, 1]),
        (Cleric, 21, 60, [5, 4, 3, 2, 1, 1, 1, 1]),
        (Thief, 1, 4, [17, 16, 15, 14, 13, 12, 11, 10]),
        (Thief, 5, 8, [15, 14, 13, 12, 11, 10, 9, 8]),
        (Thief, 9, 12, [12, 11, 10, 9, 8, 7, 6, 5]),
        (Thief, 13, 16, [10, 9, 8, 7, 6, 5, 4, 3]),
        (Thief, 17, 20, [8, 7, 6, 5, 4, 3, 2, 1]),
        (Thief, 21, 60, [5, 4, 3, 2, 1, 1, 1, 1]),
        (MagicUser, 1, 5, [17, 16, 15, 14, 13, 12, 11, 10]),
        (MagicUser, 6, 10, [15, 14, 13, 12, 11, 10, 9, 8]),
        (MagicUser, 11, 15, [12, 11, 10, 9, 8, 7, 6, 5]),
        (MagicUser, 16, 20, [10, 9, 8, 7, 6, 5, 4, 3]),
        (MagicUser, 21, 25, [8, 7, 6, 5, 4, 3, 2, 1]),
        (MagicUser, 26, 60, [5, 4, 3, 2, 1, 1, 1, 1]),
    ];
    for (class, first, last, needed) in rows {
        for level in first..=last {
            // The printed matrix stops at 1, which any roll reaches.
            let ours: Vec<_> = (2..=9).map(|armour| human(class, level).needs(armour, greyhawk()).max(1)).collect();
            assert_eq!(ours, needed, "{class} {level}");
        }
    }
    assert_eq!(human(Fighter, 1).needs(-1, greyhawk()), 20);
}

#[test]
fn dwarves_and_hobbits_save_as_four_levels_higher() {
    assert_eq!(saves(&plain(Dwarf, &[(Fighter, 6)]), greyhawk()), [6, 7, 8, 8, 10]);
    assert_eq!(saves(&plain(Hobbit, &[(Fighter, 4)]), greyhawk()), [8, 9, 10, 10, 12]);
}

#[test]
fn thieves_skills_follow_the_table_and_their_race() {
    let skills = |race, level| -> Vec<i32> {
        let thief = plain(race, &[(Thief, level)]);
        Skill::ALL[..8].iter().map(|&skill| thief.skill(skill, greyhawk()).map_or(0, |sum| sum.total())).collect()
    };
    for (level, [locks, traps, stealth, hide, hear]) in (1u8..).zip([
        [15, 10, 20, 10, 2],
        [20, 15, 25, 15, 2],
        [25, 20, 30, 20, 3],
        [35, 30, 35, 25, 3],
        [40, 35, 45, 35, 3],
        [45, 40, 55, 45, 3],
        [55, 50, 60, 50, 4],
        [65, 60, 65, 55, 4],
        [75, 70, 75, 65, 4],
        [85, 80, 85, 75, 4],
        [95, 90, 95, 85, 5],
        [100, 95, 100, 90, 5],
        [100, 100, 100, 95, 6],
        [100, 100, 100, 100, 6],
    ]) {
        let (slips, reads) = (14 - i32::from(level), if level >= 3 { 80 } else { 0 });
        assert_eq!(skills(Man, level), [locks, traps, stealth, stealth, hide, 100 - slips, reads, hear]);
    }
    assert_eq!(skills(Man, 20), skills(Man, 14));
    assert_eq!(skills(HalfElf, 1), skills(Man, 1));
    assert_eq!(skills(Dwarf, 1), [20, 25, 20, 25, 15, 87, 0, 2]);
    assert_eq!(skills(Elf, 1), [15, 10, 25, 30, 25, 87, 0, 2]);
    assert_eq!(skills(Hobbit, 1), [25, 15, 25, 30, 20, 87, 0, 3]);
    assert_eq!([1, 5, 6, 10].map(Skill::noticed), [0, 0, 5, 25]);
    assert!(human(Fighter, 9).skill(Skill::OpenLocks, greyhawk()).is_none());
}

#[test]
fn a_blow_from_behind_is_plus_four_and_multiplies_damage() {
    assert_eq!([1, 4, 5, 8, 9, 12, 13].map(|level| human(Thief, level).backstab().unwrap()), [2, 2, 3, 3, 4, 4, 5]);
    let (mut tab, id) = seated(wearing(human(Thief, 5), Item::new("sword", 1)));
    let text = tab.rolls(&on(&id, Try::Attack { weapon: ItemId(1), from_behind: true }), &[11, 5, 7]).text();
    assert!(text.ends_with("hits armour class 2 for 15 (21 if large)."), "{text}");
}

#[test]
fn a_split_class_thieves_only_in_leather() {
    let (mut tab, id) = seated(wearing(plain(Dwarf, &[(Fighter, 1), (Thief, 1)]), Item::new("plate", 1)));
    assert!(tab.forbids(&on(&id, Try::Skill { skill: Skill::Hide, victim_level: 0 })));
    assert!(!tab.forbids(&on(&id, Try::Skill { skill: Skill::Listen, victim_level: 0 })));
}

#[test]
fn clerics_turn_undead_by_the_table() {
    for (row, cells) in (1..).zip([
        "7 T T D D D D D D",
        "9 7 T T D D D D D",
        "11 9 7 T T D D D D",
        "– 11 9 7 T T D D D",
        "– – 11 9 7 T T D D",
        "– – – 11 9 7 T T D",
        "– – – – 11 9 7 T T",
        "– – – – – 11 9 7 T",
    ]) {
        assert_eq!((1..=9).map(|level| Turning::of(level, row).to_string()).collect::<Vec<_>>().join(" "), cells);
        assert_eq!(Turning::of(20, row), Turning::of(9, row));
    }
    assert_eq!([7, 9, 11].map(|needed| Turning::On(needed).chance_in_36()), [21, 10, 3]);
    assert_eq!([&[6][..], &[7, 5]].map(|rolls| Turning::On(7).attempt(&mut Scripted::new(rolls))), [0, 5]);
    assert_eq!(Character { alignment: Alignment::Chaos, ..human(Cleric, 8) }.turning_level(), 0);
}

#[test]
fn races_have_their_classes_sides_and_senses() {
    let open = |race, classes: &[Class], wisdom, options| {
        let classes: Vec<_> = classes.iter().map(|&class| (class, 1)).collect();
        scored(plain(race, &classes), Wisdom, wisdom).calling_objection(options).is_none()
    };
    let alone =
        |race, options| [Fighter, MagicUser, Cleric, Thief].map(|class| u8::from(open(race, &[class], 9, options)));
    assert_eq!(
        [Man, Elf, HalfElf, Dwarf, Hobbit].map(|race| alone(race, greyhawk())),
        [[1, 1, 1, 1], [1, 1, 0, 1], [1, 1, 0, 1], [1, 0, 0, 1], [1, 0, 0, 1]]
    );
    assert_eq!([Man, HalfElf].map(|race| alone(race, with(Ruling::BookletsOnly))), [[1, 1, 1, 0], [0; 4]]);
    assert_eq!([12, 13].map(|wisdom| open(HalfElf, &[Fighter, MagicUser, Cleric], wisdom, greyhawk())), [false, true]);
    assert!(!open(Elf, &[Fighter, Thief], 9, greyhawk()) && !open(Man, &[Fighter, MagicUser], 9, greyhawk()));
    assert_eq!([Fighter, Cleric].map(|class| open(Man, &[class], 10, with(Ruling::ClassByBestScore))), [false, true]);
    assert!(open(Man, &[Fighter], 10, greyhawk()));

    use Alignment::{Chaos, Law, Neutrality};
    assert_eq!(human(Cleric, 1).alignments(), [Law, Chaos]);
    assert_eq!(human(Thief, 1).alignments(), [Neutrality, Chaos]);
    assert_eq!(plain(Elf, &[(Fighter, 1)]).alignments(), [Law, Neutrality]);
    assert_eq!([Fighter, Thief].map(|class| plain(Hobbit, &[(class, 1)]).alignments()), [[Law], [Neutrality]]);

    let chances = |skill| {
        [Man, Elf, HalfElf, Dwarf]
            .map(|race| plain(race, &[(Fighter, 1)]).skill(skill, greyhawk()).map_or(0, |sum| sum.total()))
    };
    assert_eq!([chances(Skill::FindSecretDoor), chances(Skill::Stonework)], [[2, 4, 4, 2], [0, 0, 0, 2]]);
}

#[test]
fn races_stop_at_their_limits_which_high_scores_raise_in_greyhawk() {
    let rows = [
        (Elf, Fighter, [4, 5, 6]),
        (Elf, MagicUser, [8, 8, 9]),
        (HalfElf, Fighter, [6, 7, 8]),
        (HalfElf, MagicUser, [6, 7, 8]),
        (HalfElf, Cleric, [4, 4, 4]),
        (Dwarf, Fighter, [6, 7, 8]),
        (Hobbit, Fighter, [4, 4, 4]),
    ];
    for (race, class, limits) in rows {
        assert_eq!([16, 17, 18].map(|score| race.level_limit(class, Scores([score; 6]), greyhawk()).unwrap()), limits);
        assert_eq!(race.level_limit(class, Scores([18; 6]), with(Ruling::BookletsOnly)), Some(limits[0]));
    }
    assert!(Race::ALL.iter().all(|race| race.level_limit(Thief, Scores([3; 6]), greyhawk()).is_none()));
    let (mut tab, id) = seated(plain(Hobbit, &[(Fighter, 4)]));
    tab.does(&on(&id, Advance::Award { points: 50_000 }));
    assert!(tab.forbids(&on(&id, Advance::LevelUp(Fighter))));
    tab.allows(&on(&id, Advance::LevelUp(Fighter)));
    assert_eq!(tab.sheet(&id).irregularities(greyhawk()).len(), 1);
}

#[test]
fn a_man_of_intelligence_fifteen_speaks_seven_languages() {
    let mut man = scored(human(Fighter, 1), Intelligence, 15);
    man.languages = "Orc, Elvish, Ogre, Dragon, Gnoll".into();
    assert_eq!((man.tongues().split(", ").count(), man.irregularities(greyhawk()).len()), (7, 0));
    man.languages += ", Troll";
    assert_eq!(man.irregularities(greyhawk()).len(), 1);
    assert!(plain(Dwarf, &[(Fighter, 1)]).tongues().ends_with("Gnome, Kobold, Goblin"));
    assert!(plain(HalfElf, &[(Fighter, 1)]).tongues().ends_with("Orc, Hobgoblin, Gnoll"));
}

#[test]
fn one_adventure_stops_a_point_short_of_a_second_level() {
    let (mut tab, id) = seated(human(Fighter, 1));
    assert!(tab.forbids(&on(&id, Advance::LevelUp(Fighter))));
    tab.does(&on(&id, Advance::Award { points: 5000 }));
    tab.rolls(&on(&id, Advance::LevelUp(Fighter)), &[8]);
    let sheet = tab.sheet(&id);
    assert_eq!((sheet.careers[0].experience, sheet.level(), sheet.hit_points(greyhawk())), (3999, 2, 11));
}

#[test]
fn an_eighth_level_character_on_the_fifth_dungeon_level_earns_five_eighths() {
    let mut spoils = ironspike::rules::expedition::Spoils::default();
    spoils.earn(5, 2 * 8000);
    assert_eq!([8, 2].map(|level| spoils.points_for(&human(MagicUser, level), 1, greyhawk())), [5000, 8000]);
    assert_eq!(spoils.points_for(&human(MagicUser, 8), 1, with(Ruling::FullExperience)), 8000);
}

#[test]
fn a_retainer_earns_half_after_the_bonus() {
    let service = Some(Service { master: "m".into(), loyalty: None, wage: 0 });
    assert_eq!(Character { service, ..scored(human(Fighter, 1), Strength, 15) }.earn(1001, &[], greyhawk()), 550);
}

#[test]
fn split_classes_share_experience_even_when_capped() {
    let mut elf =
        Character { scores: Scores([18, 18, 9, 9, 9, 9]), ..plain(Elf, &[(Fighter, 6), (MagicUser, 9), (Thief, 10)]) };
    assert!(elf.irregularities(greyhawk()).is_empty());
    assert_eq!(elf.earnings(3000, &[], greyhawk()), [1100, 1100, 1000]);
    elf.earn(600_000, &[], greyhawk());
    assert_eq!(
        elf.careers.iter().map(|career| elf.is_due(career, greyhawk())).collect::<Vec<_>>(),
        [false, false, true]
    );
    let dwarf = Character { scores: Scores([18; 6]), ..plain(Dwarf, &[(Fighter, 1), (Thief, 1)]) };
    assert_eq!(dwarf.earnings(1000, &[], greyhawk()), [500, 500]);
}

#[test]
fn a_switching_elf_earns_in_one_class_at_a_time() {
    let earned = |acting, options| {
        Character { acting, ..plain(Elf, &[(Fighter, 1), (MagicUser, 1)]) }.earnings(1000, &[], options)
    };
    let switch = with(Ruling::ElvesSwitch);
    assert_eq!(
        [earned(None, switch), earned(Some(MagicUser), switch), earned(Some(Thief), switch)],
        [[1000, 0], [0, 1000], [1000, 0]]
    );
    assert_eq!(earned(Some(MagicUser), greyhawk()), [500, 500]);
    let mut changed = plain(Elf, &[(Fighter, 2), (MagicUser, 1)]);
    changed.careers[0].left = true;
    assert_eq!(changed.earnings(1000, &[], switch), [0, 1000]);
}

#[test]
fn split_classes_average_hit_points_and_take_the_best_attack_and_save() {
    let elf = plain(Elf, &[(Fighter, 4), (MagicUser, 8)]);
    assert_eq!([greyhawk(), with(Ruling::BestHitPoints)].map(|options| elf.hit_points(options)), [18, 24]);
    assert_eq!((elf.needs(2, greyhawk()), saves(&elf, greyhawk())), (15, vec![10, 11, 11, 13, 12]));
}

#[test]
fn every_hit_die_gives_at_least_one_point() {
    let points = |constitution, options| {
        let mut fighter =
            Character { careers: vec![Career::new(Fighter)], ..scored(human(Fighter, 1), Constitution, constitution) };
        fighter.careers[0].set_level(10, options, &mut Scripted::new(&[1; 9]));
        fighter.hit_points(options)
    };
    assert_eq!([3, 9, 15].map(|score| points(score, greyhawk())), [11, 11, 20]);
    assert_eq!(points(9, with(Ruling::FullHitPoints)), 8 + 8 + 2);
}

#[test]
fn a_character_typed_in_at_a_level_rolls_a_die_for_each() {
    let mut paper = Character { careers: vec![Career { level: 3, ..Career::new(Fighter) }], ..human(Fighter, 1) };
    paper.begin(greyhawk(), &mut Scripted::new(&[4, 5, 6]));
    assert_eq!((paper.level(), paper.hit_points(greyhawk()), paper.careers[0].experience), (3, 15, 4000));
}

#[test]
fn changing_class_takes_sixteen_and_freezes_the_old_class() {
    let (mut tab, id) = seated(Character { scores: Scores([15, 18, 9, 9, 9, 9]), ..human(Cleric, 3) });
    assert!(tab.forbids(&on(&id, Advance::ChangeClass(Fighter))));
    assert!(tab.forbids(&on(&id, Advance::ChangeClass(MagicUser))));
    tab.edit(&id, |cleric| cleric.scores[Strength] = 16);
    tab.rolls(&on(&id, Advance::ChangeClass(Fighter)), &[2]);
    let sheet = tab.sheet(&id);
    assert_eq!((sheet.earnings(1000, &[], greyhawk()), sheet.hit_points(greyhawk())), (vec![0, 1100], 9));
    assert!(sheet.irregularities(greyhawk()).is_empty());
}

#[test]
fn paladins_save_at_plus_two_heal_daily_and_never_sicken() {
    let mut paladin = Character { paladin: true, ..scored(human(Fighter, 3), Charisma, 17) };
    assert!(paladin.irregularities(greyhawk()).is_empty() && paladin.alignments() == [Alignment::Law]);
    assert_eq!(scored(paladin.clone(), Charisma, 16).irregularities(greyhawk()).len(), 1);
    assert_eq!(saves(&paladin, greyhawk()), [10, 11, 12, 13, 14]);
    assert_eq!(saves(&paladin, with(Ruling::BookletsOnly)), [12, 13, 14, 15, 16]);
    paladin.afflict(Affliction::Disease, 3);
    assert!(paladin.afflictions.is_empty());
    let (mut tab, id) = seated(paladin);
    let friend = tab.admit(Character { wounds: 8, ..human(Fighter, 3) });
    let heal = on(&id, Advance::LayHands { patient: friend[..].into() });
    tab.does(&heal);
    assert!(tab.sheet(&friend).wounds == 2 && tab.forbids(&heal));
    tab.does(&on(&friend, Try::Hurt { damage: 20 }));
    tab.does(&Rest { days: 1 });
    tab.does(&heal);
    assert_eq!(tab.sheet(&friend).wounds, 22, "the dead are past healing");
}

#[test]
fn a_drain_takes_a_level_and_its_die_and_restoring_gives_the_same_die_back() {
    let mut lord = human(Fighter, 9);
    (lord.careers[0].gains[8], lord.careers[0].experience) = ((7, 0), 300_000);
    let (mut tab, id) = seated(lord);
    let state = |tab: &Tab| {
        (tab.sheet(&id).level(), tab.sheet(&id).hit_points(greyhawk()), tab.sheet(&id).careers[0].experience)
    };
    tab.does(&on(&id, Advance::Drain));
    assert_eq!(state(&tab), (8, 24, 120_000));
    tab.does(&on(&id, Advance::Restore));
    assert_eq!(state(&tab), (9, 31, 300_000));
    assert!(tab.tries(&on(&id, Advance::Restore)).is_err());

    let mut seer = human(MagicUser, 2);
    seer.begin(greyhawk(), &mut Seeded::new(1));
    seer.prepare_usual(greyhawk(), &mut Seeded::new(1));
    seer.drain(greyhawk());
    assert_eq!((seer.prepared.len(), seer.fate), (1, Fate::Alive));
    seer.drain(greyhawk());
    assert_eq!(seer.fate, Fate::Dead);
}

#[test]
fn death_comes_at_zero_or_at_minus_ten() {
    let dies = |damage, options| {
        let mut veteran = human(Fighter, 1);
        veteran.hurt(damage, options);
        veteran.fate == Fate::Dead
    };
    assert_eq!([2, 3].map(|damage| dies(damage, greyhawk())), [false, true]);
    assert_eq!([12, 13].map(|damage| dies(damage, with(Ruling::DeathBelowZero))), [false, true]);
}

#[test]
fn constitution_sets_the_chance_and_number_of_raisings() {
    let (mut tab, id) = seated(Character { raised: 8, ..human(Fighter, 2) });
    let raise = on(&id, Advance::Raise);
    tab.does(&on(&id, Try::Hurt { damage: 30 }));
    tab.rolls(&raise, &[61]);
    assert_eq!(tab.sheet(&id).fate, Fate::Dead);
    tab.rolls(&raise, &[60]);
    assert_eq!((tab.sheet(&id).fate, tab.sheet(&id).hit_points(greyhawk())), (Fate::Alive, 1));
    tab.does(&on(&id, Try::Hurt { damage: 1 }));
    assert!(tab.forbids(&raise));
    let raisable = |options| {
        [Man, Elf, Dwarf, HalfElf, Hobbit].map(|race| plain(race, &[(Fighter, 1)]).raising_objection(options).is_none())
    };
    assert_eq!(
        [raisable(greyhawk()), raisable(with(Ruling::HobbitsStayDead))],
        [[true; 5], [true, true, true, false, false]]
    );
}

#[test]
fn an_heir_starts_at_first_level_with_the_estate_less_a_tenth() {
    let mut lord = rich(wearing(human(Fighter, 9), Item::new("plate", 1)), 400);
    let mule = lord.add(Item::new("mule", 1));
    lord.add(Item { place: Place::In(mule), ..Item::coins(Coin::Gold, 600) });
    let (mut tab, id) = seated(Character { fate: Fate::Dead, barony: 500, ..lord });
    let heir = tab.does(&on(&id, Advance::Bequeath)).made.unwrap();
    let sheet = tab.sheet(&heir);
    assert_eq!((sheet.level(), gold(&tab, &heir), sheet.barony, sheet.items.len()), (1, 900, 500, 4));
    assert!(tab.sheet(&id).items.is_empty());
}

#[test]
fn rest_heals_nothing_on_the_first_day_then_a_point_every_other_day() {
    let healed = |character: &Character, options| [0, 1, 2, 3, 4, 40].map(|days| character.healing_in(days, options));
    let mut hero = Character { wounds: 5, ..human(Fighter, 4) };
    assert_eq!(healed(&hero, greyhawk()), [0, 0, 1, 1, 2, 20]);
    assert_eq!(healed(&hero, with(Ruling::DailyHealing)), [0, 0, 1, 2, 3, 39]);
    let (mut tab, id) = seated(hero.clone());
    tab.does(&Rest { days: 6 });
    assert_eq!(tab.sheet(&id).wounds, 2);
    tab.does(&Rest { days: 60 });
    assert_eq!(tab.sheet(&id).wounds, 0);
    hero.afflict(Affliction::Rot, 0);
    assert_eq!(healed(&hero, greyhawk()), [0, 0, 0, 0, 0, 2]);
}

#[test]
fn a_first_spell_book_holds_between_the_fewest_and_the_most() {
    for (intelligence, range) in [(3, 2..=3), (9, 3..=5), (12, 4..=6), (16, 6..=10), (18, 8..=11)] {
        for seed in 0..100 {
            let mut medium = scored(human(MagicUser, 1), Intelligence, intelligence);
            medium.study(greyhawk(), &mut Seeded::new(seed));
            assert!(range.contains(&medium.book.len()));
        }
    }
    let mut medium = human(MagicUser, 1);
    medium.study(with(Ruling::BookletsOnly), &mut Seeded::new(0));
    assert_eq!(medium.book.len(), 8);
    assert_eq!(scored(human(Cleric, 2), Wisdom, 3).known(Cleric, 1, greyhawk()).len(), 6);
    assert_eq!(
        [11, 12, 18].map(|score| scored(human(MagicUser, 18), Intelligence, score).slots(MagicUser, greyhawk()).len()),
        [5, 6, 9]
    );
    assert_eq!(human(MagicUser, 18).slots(MagicUser, with(Ruling::BookletsOnly)), [6; 6]);
}

#[test]
fn a_spell_is_learned_prepared_cast_once_and_regained_by_rest() {
    let sleep = spell(MagicUser, 1, "Sleep");
    let (mut tab, id) = seated(Character { book: vec![spell(MagicUser, 1, "Light")], ..human(MagicUser, 1) });
    let (prepare, cast) = (
        on(&id, Magic::Prepare { spell: sleep.clone(), reversed: false }),
        on(&id, Magic::Cast { place: 0, friend: id[..].into() }),
    );
    tab.rolls(&on(&id, Magic::Learn { spell: sleep.clone(), by_chance: true }), &[41]);
    assert!(tab.forbids(&prepare));
    tab.rolls(&on(&id, Magic::Learn { spell: sleep, by_chance: true }), &[40]);
    tab.does(&prepare);
    assert!(tab.forbids(&prepare));
    tab.does(&cast);
    assert!(tab.forbids(&cast) && tab.forbids(&on(&id, Magic::Unprepare { place: 0 })));
    tab.does(&Rest { days: 1 });
    tab.does(&cast);
}

#[test]
fn magic_users_cast_in_plain_armour_only_by_a_ruling_and_elves_in_magic_armour() {
    let able = |race, magic, options| {
        let caster = wearing(plain(race, &[(MagicUser, 1)]), Item { magic, ..Item::new("chain", 1) });
        caster.casting_objection(MagicUser, options).is_none()
    };
    assert_eq!([able(Man, false, greyhawk()), able(Man, false, with(Ruling::ArmouredMagicUsers))], [false, true]);
    assert_eq!([able(Man, true, with(Ruling::ArmouredMagicUsers)), able(Elf, true, greyhawk())], [false, true]);
}

#[test]
fn thieves_read_magic_users_scrolls_from_tenth_level_and_may_reverse_great_spells() {
    let reads = |level, class, options| human(Thief, level).scroll_objection(class, options).is_none();
    assert_eq!([9, 10].map(|level| reads(level, MagicUser, greyhawk())), [false, true]);
    assert_eq!([8, 9].map(|level| reads(level, MagicUser, with(Ruling::ScrollsAtNinth))), [false, true]);
    assert!(!reads(20, Cleric, greyhawk()));
    let mut thief = human(Thief, 10);
    let spells = vec![spell(MagicUser, 7, "Phase Door"), spell(MagicUser, 7, "Limited Wish")];
    let uid = thief.add(Item { magic: true, spells, ..Item::new("scroll", 1) });
    let (mut tab, id) = seated(thief);
    let read = on(&id, Magic::Read { scroll: ItemId(uid), place: 0, friend: id[..].into() });
    assert!(tab.rolls(&read, &[10]).text().contains("backwards"));
    assert!(!tab.rolls(&read, &[11]).text().contains("backwards"));
    assert!(tab.sheet(&id).items.is_empty());
}

#[test]
fn offers_are_answered_on_two_dice_and_loyalty_sets_morale() {
    use Response::*;
    let answer = |charisma, roll| scored(human(Fighter, 1), Charisma, charisma).offer(0, &mut Scripted::new(&[roll]));
    assert_eq!(
        [2, 3, 5, 6, 8, 9, 11, 12].map(|roll| answer(9, roll).0),
        [Attacks, Hostile, Hostile, Uncertain, Uncertain, Accepts, Accepts, Eager]
    );
    assert_eq!([answer(3, 2).0, answer(18, 5).0, answer(18, 12).0], [Attacks, Accepts, Eager]);
    assert_eq!(answer(9, 12).1.unwrap().0, answer(9, 9).1.unwrap().0 + 3);
    assert_eq!(
        [4, 6, 7, 8, 9, 12, 13, 14, 15, 18].map(|score| Loyalty(score).morale().unwrap()),
        [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]
    );
    assert!(Loyalty(19).morale().is_none() && Loyalty(3).meaning().contains("desert"));
}

#[test]
fn a_retainer_takes_a_hundred_gold_a_wage_and_a_place_that_charisma_allows() {
    let (mut tab, id) = seated(rich(scored(human(Fighter, 2), Charisma, 3), 500));
    assert!(tab.forbids(&on(&id, Follow::Offer(Offer { class: None, gold: 99, wage: 0, bonus: 0 }))));
    let offer = on(&id, Follow::Offer(Offer { class: Some(Cleric), gold: 100, wage: 30, bonus: 0 }));
    assert!(tab.rolls(&offer, &[10]).made.is_none() && gold(&tab, &id) == 500);
    let retainer = tab.rolls(&offer, &[11]).made.unwrap();
    assert!(tab.forbids(&offer) && gold(&tab, &id) == 400 && tab.sheet(&retainer).level_in(Cleric) == 1);

    let before = gold(&tab, &retainer);
    tab.edit(&id, |master| master.hirelings = vec![("archer".into(), 4)]);
    tab.does(&on(&id, Downtime::PayMonth));
    assert_eq!((gold(&tab, &id), gold(&tab, &retainer)), (400 - 20 - 30 - 4 * 5, before + 30));

    tab.edit(&retainer, |retainer| retainer.service.as_mut().unwrap().loyalty = Some(Loyalty(7)));
    assert_eq!(
        [6, 7].map(|roll| tab.rolls(&on(&retainer, Follow::Morale), &[roll]).text().contains("firm")),
        [false, true]
    );
}

#[test]
fn wages_and_building_cost_what_the_third_booklet_says() {
    let sorted = |prices: &[(&str, &str, u64)], unit: u64| {
        let mut prices: Vec<u64> = prices.iter().map(|line| line.2 / unit).filter(|&price| price > 0).collect();
        prices.sort();
        prices
    };
    assert_eq!(
        sorted(HIRELINGS, 1),
        [
            50, 50, 75, 100, 150, 150, 200, 200, 250, 250, 250, 500, 500, 500, 500, 750, 1000, 1250, 5000, 12500,
            25000, 25000, 37500, 50000, 100000, 100000
        ]
    );
    assert_eq!(
        sorted(CONSTRUCTION, 50),
        [
            10, 15, 20, 30, 30, 50, 50, 75, 90, 140, 250, 400, 500, 1000, 1000, 1000, 1500, 2000, 2000, 2000, 2500,
            3000, 3000, 3500, 4000, 4500, 4500, 5000, 9000, 10000, 14000, 20000, 30000, 42000
        ]
    );
}

#[test]
fn research_doubles_in_cost_and_only_wizards_make_items() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(research_stake), [2000, 4000, 8000, 16_000, 32_000, 64_000]);
    assert_eq!(makeable().map(|recipe| recipe.1), [250, 1000, 1000, 2000, 10_000, 50_000]);
    let (mut tab, id) = seated(rich(human(MagicUser, 10), 20_000));
    let glow = spell(MagicUser, 2, "Glow");
    assert!(tab.forbids(&on(&id, Downtime::Research { spell: spell(MagicUser, 6, "Doom"), stakes: 1 })));
    for (roll, known, left) in [(41, false, 12_000), (40, true, 4000)] {
        tab.rolls(&on(&id, Downtime::Research { spell: glow.clone(), stakes: 2 }), &[roll]);
        assert_eq!((tab.sheet(&id).book.contains(&glow), gold(&tab, &id)), (known, left));
    }
    assert!(tab.forbids(&on(&id, Downtime::Make { recipe: 0 })));
    tab.does(&on(&id, Advance::SetLevel { class: MagicUser, level: 11 }));
    assert!(tab.forbids(&on(&id, Downtime::Scribe(spell(Cleric, 1, "Cure Light Wounds")))));
    tab.does(&on(&id, Downtime::Make { recipe: 0 }));
    tab.does(&on(&id, Downtime::Scribe(glow)));
    assert_eq!(gold(&tab, &id), 4000 - 250 - 200);
}

#[test]
fn a_patriarch_builds_at_half_cost_draws_the_faithful_and_takes_a_double_tax() {
    for (builder, cost, tax, troops) in [(human(Cleric, 8), 100_000, 20, 3), (human(Fighter, 9), 200_000, 10, 0)] {
        let (mut tab, id) = seated(Character { stronghold: vec![("large-tower".into(), 20)], ..rich(builder, cost) });
        tab.rolls(&on(&id, Downtime::Build), &[2, 100, 400]);
        tab.does(&on(&id, Downtime::PayMonth));
        tab.does(&on(&id, Downtime::Collect));
        assert_eq!((gold(&tab, &id), tab.sheet(&id).hirelings.len()), (500 * tax, troops));
    }
}

#[test]
fn overrides_survive_a_new_level() {
    let mut swordsman = human(Fighter, 3);
    swordsman.set_override(Stat::HitPoints, 5);
    swordsman.set_override(Stat::SaveBreath, -2);
    let (mut tab, id) = seated(swordsman);
    tab.does(&on(&id, Advance::Award { points: 4000 }));
    tab.rolls(&on(&id, Advance::LevelUp(Fighter)), &[6]);
    assert_eq!(
        (tab.sheet(&id).hit_points(greyhawk()), saves(&tab.sheet(&id), greyhawk())),
        (20, vec![10, 11, 12, 11, 14])
    );
}

#[test]
fn every_quick_character_is_legal_armed_and_as_asked() {
    let dice = &mut Seeded::new(1974);
    for &preset in Preset::ALL {
        for (by_score, four) in [(false, false), (true, false), (false, true), (true, true)] {
            let options = Options::new(preset).with(Ruling::ClassByBestScore, by_score).with(Ruling::FourDice, four);
            let classes = [None, Some(Fighter), Some(MagicUser), Some(Cleric), Some(Thief)];
            for &class in &classes[..if preset == Preset::Greyhawk { 5 } else { 4 }] {
                for level in (1..=20).cycle().take(100) {
                    let made = quick(Wanted { class, level, ..Wanted::default() }, options, dice);
                    assert_eq!(made.irregularities(options), [""; 0], "{made:?}");
                    assert!(class.is_none_or(|class| made.level_in(class) == level), "{made:?}");
                    assert!(made.hit_points(options) > 0 && made.weapons(options)[0].item.place == Place::Ready);
                    assert!([MagicUser, Cleric].iter().all(|&class| made.free_slots(class, 1, options) == 0));
                }
            }
        }
    }
}

#[test]
fn no_ruling_changes_a_stored_character() {
    let mut tab = Tab::new();
    tab.does(&Create::Party { size: 12, level: 5 });
    let before = tab.texts();
    for &ruling in Ruling::ALL {
        for options in [greyhawk().with(ruling, !greyhawk().has(ruling)), greyhawk()] {
            tab.rule(options);
            assert_eq!(tab.reopened().options(), options);
            tab.all::<Character>().iter().for_each(|character| derive_all(character, options));
            assert!(before.iter().all(|(key, text)| tab.records()[key].text == *text));
        }
    }
}
