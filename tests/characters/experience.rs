//! Earning levels, in one class or several.

use super::*;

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
    assert_eq!(
        [8, 2].map(|level| spoils.points_for(&human(MagicUser, level), &[], 1, greyhawk()).whole()),
        [5000, 8000]
    );
    assert_eq!(spoils.points_for(&human(MagicUser, 8), &[], 1, with(Ruling::FullExperience)).whole(), 8000);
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
