//! Treasure against the figures of Monsters & Treasure and Greyhawk.

mod support;

use ironspike::Named;
use ironspike::dice::{Dice, Recorder, Scripted, Seeded, Table, d};
use ironspike::rules::bestiary::{self, Kind, Power};
use ironspike::rules::character::Class;
use ironspike::rules::equipment::{Item, SwordMind};
use ironspike::rules::magic::list;
use ironspike::rules::treasure::*;
use ironspike::rules::{Alignment, Options, Preset};
use proptest::prelude::*;

fn greyhawk() -> Options {
    Options::new(Preset::Greyhawk)
}

fn booklets() -> Options {
    Options::new(Preset::Booklets)
}

/// Runs a procedure that must use exactly these totals first.
fn scripted<T>(totals: &[i32], run: impl FnOnce(&mut dyn Dice) -> T) -> T {
    let mut dice = Scripted::new(totals);
    let result = run(&mut dice);
    assert!(dice.is_spent(), "{totals:?} was not used up");
    result
}

fn rolled(category: Category, options: Options, totals: &[i32]) -> Vec<Item> {
    scripted(totals, |dice| magic_item(category, options, dice))
}

fn many(category: Category, options: Options, count: usize) -> Vec<Item> {
    let mut dice = Seeded::new(1);
    (0..count).flat_map(|_| magic_item(category, options, &mut dice)).collect()
}

fn labels(items: &[Item]) -> Vec<String> {
    items.iter().map(Item::label).collect()
}

fn count(items: &[Item], test: impl Fn(&Item) -> bool) -> usize {
    items.iter().filter(|item| test(item)).map(|item| item.count as usize).sum()
}

/// Allows four standard deviations.
#[track_caller]
fn assert_share(hits: usize, tries: usize, chance: f64) {
    let share = hits as f64 / tries as f64;
    assert!((share - chance).abs() < 4.0 * (chance * (1.0 - chance) / tries as f64).sqrt(), "{share}, not {chance}");
}

#[test]
fn every_table_covers_its_die_once_and_has_its_own_name() {
    let all = tables();
    for table in &all {
        assert_eq!(table.faults(), [], "{}", table.name);
        assert!(!table.book.is_empty() && table.rows.iter().all(|row| !row.2.is_empty()), "{}", table.name);
        assert_eq!(all.iter().filter(|other| other.name == table.name).count(), 1, "{}", table.name);
    }
    assert!(all.contains(&ARTIFACTS.shown()));
}

proptest! {
    #![proptest_config(support::cases(300))]

    #[test]
    fn every_recorded_table_roll_is_on_a_listed_table(seed: u64, booklets_only: bool) {
        static ALL: std::sync::LazyLock<Vec<Table<String>>> = std::sync::LazyLock::new(tables);
        let mut dice = Recorder::new(seed, &[]);
        magic_item(Category::Any, if booklets_only { booklets() } else { greyhawk() }, &mut dice);
        for roll in dice.rolls.iter().filter(|roll| roll.dice == d("1d100") && roll.purpose != "Mapped gems") {
            prop_assert!(ALL.iter().any(|table| table.name == roll.purpose), "{}", roll.purpose);
        }
    }
}

#[test]
fn every_face_gives_a_sound_item_that_has_a_sample() {
    use Category::*;
    for options in [greyhawk(), booklets()] {
        let samples = items(options);
        let mut ways = Vec::from([Sword, ArmourOrShield, Weapon, Potion, Scroll, Ring, Wand].map(|it| (it, None)));
        if options == booklets() {
            ways.push((Miscellaneous, None));
        } else {
            ways.extend([1, 31, 61, 76, 91].map(|part| (Miscellaneous, Some(part))));
        }
        for (category, part) in ways {
            for face in 1..=100 {
                let found = rolled(category, options, &part.into_iter().chain([face]).collect::<Vec<_>>());
                assert!(!found.is_empty());
                for item in found {
                    assert!(item.magic && !item.unidentified && item.count > 0, "{item:?}");
                    assert!(item.note.ends_with('.') && !item.name.contains('+'), "{item:?}");
                    assert_eq!(item.ware().id, item.kind);
                    assert_eq!(item.mind.is_some(), category == Sword);
                    let sampled = samples.iter().any(|it| it.name == item.name && it.kind == item.kind);
                    assert!(sampled || item.name == "Priestbane sword", "{item:?}");
                }
            }
        }
    }
}

#[test]
fn samples_are_distinct_and_unrolled() {
    // The rows of the 1974 tables, less armour-and-shield rows and repeated arrows and spell scrolls.
    assert_eq!(items(booklets()).len(), 13 + 5 + 12 + 26 + 6 + 17 + 19 + 29);
    let samples = items(greyhawk());
    for item in &samples {
        assert_eq!(samples.iter().filter(|other| other.title() == item.title()).count(), 1, "{item:?}");
        assert!(item.mind.is_none() && item.spells.is_empty());
    }
}

#[test]
fn a_hoard_rolls_each_column_in_turn() {
    let found = scripted(&[25, 3, 31, 35, 7, 50, 20, 1, 6, 41], |dice| hoard(TreasureType::ALand, greyhawk(), dice));
    assert_eq!(labels(&found[..2]), ["3,000 copper pieces", "7,000 gold pieces"]);
    assert_eq!((count(&found, |it| it.kind == "gem"), count(&found, |it| it.kind == "jewelry")), (20, 6));
    assert!(found[2..].windows(2).all(|pair| pair[0].kind != pair[1].kind || pair[0].value > pair[1].value));

    let script = [11, 16, 61, 31, 31, 20, 75, 86, 1, 1, 21, 1, 36];
    let found = scripted(&script, |dice| hoard(TreasureType::D, greyhawk(), dice));
    assert_eq!(labels(&found), ["Ring of invisibility", "Shield +1", "Potion of healing"]);
}

#[test]
fn unguarded_treasure_grows_with_depth() {
    let most = [(0, 600, 60), (1, 600, 60), (3, 1200, 600), (4, 6000, 1200), (7, 12_000, 3000), (9, 30_000, 6000)];
    for (level, silver, gold) in most.into_iter().chain([(12, 30_000, 12_000), (13, 60_000, 30_000)]) {
        let found = scripted(&[silver, 50, gold, 51, 51, 31], |dice| unguarded(level, greyhawk(), dice));
        assert_eq!(found, [Item::new("silver", silver as u32), Item::new("gold", gold as u32)]);
    }
    assert_eq!(unguarded(255, greyhawk(), &mut Seeded::new(0))[0].kind, "silver");
}

#[test]
fn the_editions_read_the_same_roll_differently() {
    assert_eq!(labels(&rolled(Category::Sword, booklets(), &[76])), ["Sword +2"]);
    assert_eq!(labels(&rolled(Category::Sword, greyhawk(), &[76])), ["Holy sword +5"]);
    assert_eq!(labels(&rolled(Category::ArmourOrShield, booklets(), &[91])), ["Plate armour +2", "Shield +2"]);
    assert!(rolled(Category::ArmourOrShield, greyhawk(), &[91])[0].cursed);
    assert_eq!(rolled(Category::Wand, booklets(), &[91])[0].charges, None);
    assert_eq!(rolled(Category::Wand, greyhawk(), &[72])[0].charges, Some(200));
    assert_eq!(rolled(Category::Potion, booklets(), &[97])[0].users, []);
    assert_eq!(rolled(Category::Potion, greyhawk(), &[91])[0].users, [Class::Fighter]);
}

#[test]
fn items_carry_their_figures() {
    assert_eq!(labels(&rolled(Category::Weapon, booklets(), &[26, 17])), ["Arrows +1 × 17"]);
    assert_eq!(rolled(Category::Sword, booklets(), &[71])[0].versus, [("dragon".to_string(), 3)]);
    assert_eq!(rolled(Category::Ring, greyhawk(), &[100, 15])[0].charges, Some(15));
    let wand = &rolled(Category::Wand, booklets(), &[51])[0];
    assert_eq!((wand.charges, &wand.users[..]), (Some(100), &[Class::MagicUser][..]));
    let bracers = &rolled(Category::Miscellaneous, greyhawk(), &[61, 71])[0];
    assert_eq!((bracers.gives(ironspike::rules::effects::Power::Bracers), 9 - bracers.plus), (true, 4));
    let scroll = &rolled(Category::Scroll, greyhawk(), &[51, 7])[0];
    assert!(scroll.cursed && scroll.note.contains("1,000 miles"));
}

#[test]
fn every_special_foe_is_a_kind_a_power_or_a_monster() {
    for options in [greyhawk(), booklets()] {
        // Some swords take their form only when they are rolled Chaotic.
        let found = [items(options), many(Category::Sword, options, 3000)].concat();
        let foes: Vec<&str> = found.iter().flat_map(|item| &item.versus).map(|(foe, _)| foe.as_str()).collect();
        assert!(foes.contains(&"cleric") && foes.contains(&"pegasus"));
        for foe in foes {
            let known = Kind::from_id(foe).is_some() || Power::from_id(foe).is_some() || bestiary::by_id(foe).is_some();
            assert!(known, "{foe}");
        }
    }
}

#[test]
fn narrow_categories_reroll_what_they_bar() {
    assert_eq!(labels(&rolled(Category::Armour, booklets(), &[1, 61])), ["Plate armour +1"]);
    assert_eq!(labels(&rolled(Category::Shield, booklets(), &[31, 91])), ["Shield +2"]);
    assert_eq!(labels(&rolled(Category::NoWeapon, booklets(), &[1, 20, 36, 41, 1])), ["Potion of growth"]);
    assert_eq!(count(&many(Category::NoSword, greyhawk(), 500), |it| it.kind == "sword" || it.kind == "map"), 0);
}

#[test]
fn a_map_says_what_it_leads_to() {
    let found = rolled(Category::Map, booklets(), &[60, 3, 20_000, 17_000]);
    assert_eq!(found[0].note, "Leads to: 20,000 silver pieces; 17,000 gold pieces.");
    let found = rolled(Category::Map, booklets(), &[61, 3, 1, 81]);
    assert_eq!((found.len(), found[0].note.as_str()), (1, "Leads to: Sword +3."));
    let found = rolled(Category::Map, booklets(), &[91, 6, 10_000, 1, 81]);
    assert_eq!(labels(&found), ["Map", "Sword +3"]);
}

#[test]
fn a_quarter_of_scrolls_are_clerical_and_all_hold_spells_in_force() {
    assert_eq!(rolled(Category::Scroll, greyhawk(), &[46])[0].spells.len(), 7);
    let mut scrolls = many(Category::Scroll, booklets(), 4000);
    scrolls.retain(|scroll| !scroll.spells.is_empty());
    assert_share(scrolls.len(), 4000, 0.5);
    assert_share(count(&scrolls, |it| it.users == [Class::Cleric]), scrolls.len(), 0.25);
    for (class, level, name) in scrolls.iter().flat_map(|scroll| &scroll.spells) {
        assert!(list(*class, *level, booklets()).any(|known| known == name));
    }
}

#[test]
fn swords_have_minds_at_the_odds_of_the_book() {
    let tries = 20_000;
    let swords = many(Category::Sword, booklets(), tries);
    let minds = |test: fn(SwordMind) -> bool| count(&swords, |sword| test(sword.mind.unwrap()));
    assert_share(minds(|mind| mind.alignment == Alignment::Law), tries, 0.99 * 0.65 + 0.01 * 0.1);
    assert_share(minds(|mind| mind.intelligence < 7), tries, 0.9 * 0.5);
    assert_share(minds(|mind| mind.intelligence == 12), tries, 0.1 + 0.9 / 12.0);
    assert_eq!(minds(|mind| (mind.intelligence < 7) != (mind.ego == 0)), 0);
    assert_eq!(minds(|mind| mind.intelligence == 12 && mind.extraordinary == 0), 0);
    assert_share(count(&swords, |it| it.note.contains("purpose")), tries, 0.1);
    assert_share(count(&swords, |it| it.cursed), tries, 0.17);
    assert_share(count(&swords, |it| it.versus == [("cleric".to_string(), 3)]), tries, 0.1 * 0.1);
    let chaotic = |it: &Item| it.plus == 0 && it.mind.unwrap().alignment == Alignment::Chaos;
    assert_share(count(&swords, chaotic), count(&swords, |it| it.plus == 0), 0.65);
}

#[test]
fn one_gem_in_six_rises_in_value() {
    let mut dice = Seeded::new(2);
    let found: Vec<_> = (0..8000).flat_map(|_| hoard(TreasureType::I, greyhawk(), &mut dice)).collect();
    let gems = |value: u32| count(&found, |it| it.kind == "gem" && it.value >= value);
    assert_share(gems(50), gems(0), 1.0 - 0.1 * 5.0 / 6.0);
    assert_share(gems(5000), gems(0), 0.1 / 6.0 + 0.15 / 36.0 + 0.5 / 216.0 + 0.15 / 1296.0 + 0.1 / 7776.0);
}

#[test]
fn expected_values_match_a_hand_calculation() {
    // Each rise adds the gap to the next step, and is a sixth as likely as the one before.
    let from_1000 = 1000.0 + 4e3 / 6.0 + 5e3 / 36.0 + 15e3 / 216.0 + 25e3 / 1296.0 + 5e4 / 7776.0 + 4e5 / 46656.0;
    let from_500 = 500.0 + (from_1000 - 500.0) / 6.0;
    let from_100 = 100.0 + (from_500 - 100.0) / 6.0;
    let from_50 = 50.0 + (from_100 - 50.0) / 6.0;
    let from_10 = 10.0 + (from_50 - 10.0) / 6.0;
    let gem = 0.1 * from_10 + 0.15 * from_50 + 0.5 * from_100 + 0.15 * from_500 + 0.1 * from_1000;
    let jewel = 0.2 * 1050.0 + 0.6 * 3500.0 + 0.2 * 5500.0;
    for (kind, worth) in [
        (TreasureType::ALand, 17.5 + 105.0 + 2450.0 + 10.5 * (gem + jewel)),
        (TreasureType::C, 26.0 + 75.0 + 0.625 * (gem + jewel)),
        (TreasureType::G, 18_750.0 + 2.625 * gem + 1.375 * jewel),
        (TreasureType::H, 67.5 + 2525.0 + 26_250.0 + 25.25 * gem + 12.5 * jewel),
        (TreasureType::I, 4.5 * (gem + jewel)),
    ] {
        assert!((expected_value(kind) - worth).abs() < 1e-6, "{kind}");
    }
}

#[test]
fn rolled_hoards_average_their_expected_value() {
    let mut dice = Seeded::new(3);
    for &kind in TreasureType::ALL {
        let mut worth = || hoard(kind, greyhawk(), &mut dice).iter().map(Item::worth).sum::<u64>() as f64 / 50.0;
        let worths: Vec<f64> = (0..4000).map(|_| worth()).collect();
        let mean = worths.iter().sum::<f64>() / 4000.0;
        let error = worths.iter().map(|worth| (worth - mean).powi(2)).sum::<f64>().sqrt() / 4000.0;
        assert!((mean - expected_value(kind)).abs() < 4.0 * error, "{kind}: {mean}");
    }
}

#[test]
fn a_type_reads_as_its_line() {
    assert_eq!(describe(TreasureType::ALand)[2], ("Gold".into(), "35%: 2d6 thousand".into()));
    let cells: Vec<_> = describe(TreasureType::I).into_iter().map(|cell| cell.1).collect();
    assert_eq!(cells, ["50%: 2d8", "50%: 2d8", "20%: 1 magic item or map"]);
}

#[test]
fn only_some_items_can_survive_fire() {
    let samples = items(booklets());
    for (title, score) in [
        ("Staff of power", 10),
        ("Staff of wizardry", 12),
        ("Wand of fire balls", 14),
        ("Wand of lightning bolts", 14),
        ("Ring of fire resistance", 10),
        ("Ring of protection +1", 12),
        ("Sword +1", 14),
        ("Plate armour +2", 12),
        ("Shield +3", 10),
        ("Potion of healing", 21),
    ] {
        assert_eq!(item_save(samples.iter().find(|item| item.title() == title).unwrap()), score, "{title}");
    }
    assert_eq!(item_save(&Item::new("sword", 1)), 21);
}

const SWORD: SwordMind = SwordMind { alignment: Alignment::Law, intelligence: 12, ego: 10, extraordinary: 1 };

#[test]
fn a_sword_shocks_a_die_for_each_step_of_alignment() {
    let shocks: Vec<_> = Alignment::ALL.iter().map(|&holder| sword_shock(SWORD, holder)).collect();
    assert_eq!(shocks, [None, Some(d("1d6")), Some(d("2d6"))]);
}

#[test]
fn the_stronger_will_usually_prevails() {
    // The sword's total is 23, and the wielder's intelligence is 10.
    let cases: [(u8, u8, &[i32], bool); 8] = [
        (13, 0, &[6], false),
        (13, 9, &[5, 25], true),
        (13, 9, &[2, 26], false),
        (13, 10, &[1, 50], true),
        (13, 10, &[1, 51], false),
        (13, 50, &[2, 75], true),
        (13, 51, &[5, 76], false),
        (13, 51, &[6], true),
    ];
    for (strength, hurt, totals, wins) in cases {
        assert_eq!(scripted(totals, |dice| sword_prevails(SWORD, 10, strength, hurt, dice)), wins, "{totals:?}");
    }
    assert!(!sword_prevails(SwordMind { intelligence: 6, ..SWORD }, 3, 3, 99, &mut Seeded::new(0)));
}
