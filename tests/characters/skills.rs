//! Thieving and turning.

use super::*;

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
