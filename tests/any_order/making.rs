//! The form for a new character.

use ironspike::rules::character::{Making, Scores};

use super::*;

/// Somebody with 10 in every score but constitution. Each seed gives other dice.
fn begun(race: Race, calling: &[Class], constitution: u8, seed: u64) -> Making {
    let dice = &mut Seeded::new(seed);
    let mut making = Making::new(greyhawk(), dice);
    making.character.scores = Scores([10, 10, 10, constitution, 10, 10]);
    making.be_born(race, greyhawk(), dice);
    making.follow(calling, greyhawk(), dice);
    making
}

fn level(making: &mut Making, class: Class, level: u8) {
    making.type_level(class, level, greyhawk(), &mut Seeded::new(level.into()));
}

fn joined(making: &Making) -> Character {
    let (tab, id) = seated(making.finished(greyhawk()));
    tab.sheet(&id)
}

#[test]
fn typed_hit_points_stand_whether_the_levels_are_typed_before_or_after() {
    for (seed, place) in (0..30).zip([0, 1, 2].into_iter().cycle()) {
        let mut steps: Vec<fn(&mut Making)> = vec![|elf| level(elf, Fighter, 5), |elf| level(elf, MagicUser, 5)];
        steps.insert(place, |elf| elf.type_hit_points(19));
        let mut elf = begun(Race::Elf, &[Fighter, MagicUser], 15, seed);
        steps.into_iter().for_each(|step| step(&mut elf));
        let elf = joined(&elf);
        assert_eq!((elf.hit_points(greyhawk()), elf.overrides), (19, vec![]));
    }
}

#[test]
fn constitution_is_added_to_a_typed_hit_die_whenever_it_is_typed() {
    for (constitution, expected) in [(6, 5), (10, 6), (15, 7)] {
        let mut early = begun(Race::Man, &[Fighter], constitution, 1);
        early.type_hit_dice(Fighter, 6);
        let mut late = begun(Race::Man, &[Fighter], 12, 2);
        late.type_hit_dice(Fighter, 6);
        late.character.scores[Score::Constitution] = constitution;
        assert_eq!([early, late].map(|making| joined(&making).hit_points(greyhawk())), [expected; 2]);
    }
}

#[test]
fn each_class_has_its_own_typed_dice_and_the_last_figure_typed_stands() {
    let mut elf = begun(Race::Elf, &[Fighter, MagicUser], 15, 1);
    elf.type_hit_points(30);
    elf.type_hit_dice(Fighter, 6);
    elf.type_hit_dice(MagicUser, 2);
    // The average of 6 + 1 and 2 + 1.
    assert_eq!(joined(&elf).hit_points(greyhawk()), 5);
    elf.type_hit_points(30);
    assert_eq!(joined(&elf).hit_points(greyhawk()), 30);
}

#[test]
fn a_level_corrected_in_the_form_is_no_drain() {
    let mut fighter = begun(Race::Man, &[Fighter], 10, 1);
    level(&mut fighter, Fighter, 5);
    level(&mut fighter, Fighter, 3);
    let career = &joined(&fighter).careers[0];
    assert_eq!((career.level, career.experience, career.is_drained()), (3, 4000, false));
}

#[test]
fn typed_experience_stands_whether_the_level_is_typed_before_or_after() {
    for place in 0..3 {
        let mut steps: Vec<fn(&mut Making)> = vec![|it| level(it, Fighter, 7), |it| level(it, Fighter, 5)];
        steps.insert(place, |it| it.type_experience(Fighter, 17_350));
        let mut fighter = begun(Race::Man, &[Fighter], 10, 1);
        steps.into_iter().for_each(|step| step(&mut fighter));
        let career = &joined(&fighter).careers[0];
        assert_eq!((career.level, career.experience), (5, 17_350));
    }
}

#[test]
fn typed_exceptional_strength_is_kept_by_a_fighter_of_eighteen_alone() {
    let mut making = begun(Race::Man, &[Fighter], 10, 1);
    (making.character.scores[Score::Strength], making.character.exceptional) = (18, 76);
    let strength = joined(&making).strength(greyhawk());
    assert_eq!((joined(&making).score_text(Score::Strength), strength.hit, strength.damage), ("18/76".into(), 3, 4));
    making.follow(&[Cleric], greyhawk(), &mut Seeded::new(1));
    assert_eq!(joined(&making).score_text(Score::Strength), "18");
}

#[test]
fn a_paladin_whose_charisma_is_corrected_downward_joins_as_a_fighter() {
    let mut making = begun(Race::Man, &[Fighter], 10, 1);
    (making.character.scores[Score::Charisma], making.character.paladin) = (17, true);
    assert!(joined(&making).paladin);
    making.character.scores[Score::Charisma] = 16;
    assert!(!joined(&making).paladin);
}

#[test]
fn a_book_from_paper_has_only_its_own_spells_until_a_new_spell_level_is_reached() {
    let mut making = begun(Race::Man, &[MagicUser], 10, 1);
    ["Sleep", "Shield", "Light", "Shield"].iter().for_each(|name| making.mark_spell(spell(MagicUser, 1, name)));
    level(&mut making, MagicUser, 3);
    let (mut tab, id) = seated(making.finished(greyhawk()));
    tab.allows(&on(&id, Advance::LevelUp(MagicUser)));
    assert_eq!(tab.sheet(&id).book, [spell(MagicUser, 1, "Sleep"), spell(MagicUser, 1, "Light")]);
    tab.allows(&on(&id, Advance::LevelUp(MagicUser)));
    // Intelligence 10 knows from 4 to 6 spells of a level.
    assert!((4..=6).contains(&tab.sheet(&id).known(MagicUser, 3, greyhawk()).len()));
}
