//! Titles, experience, hit dice and spells at each level.

use super::*;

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
