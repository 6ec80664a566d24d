//! What holds of every character, whatever the rulings.

use super::*;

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
