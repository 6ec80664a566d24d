//! What each race may be and do.

use super::*;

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
