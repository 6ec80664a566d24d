//! Who the dice choose for a quick character or a whole party.

use ironspike::rules::character::party;

use super::*;

fn classes(character: &Character) -> Vec<Class> {
    character.careers.iter().map(|career| career.class).collect()
}

fn six(level: u8, options: Options, dice: &mut Seeded) -> Vec<Character> {
    party(6, level, options, dice).into_iter().map(|wanted| quick(wanted, options, dice)).collect()
}

/// A tenth of 3,000 is 300, and four standard deviations are 66.
fn assert_a_tenth_have_several_classes(made: impl Iterator<Item = Character>) {
    let several = made.take(3000).filter(|character| character.careers.len() > 1).count();
    assert!((234..=366).contains(&several), "{several} of 3,000");
}

#[test]
fn one_quick_character_in_ten_has_several_classes() {
    for &preset in Preset::ALL {
        let dice = &mut Seeded::new(1974);
        assert_a_tenth_have_several_classes((0..).map(|_| quick(Wanted::default(), Options::new(preset), dice)));
    }
}

#[test]
fn one_member_of_a_party_in_ten_has_several_classes() {
    let dice = &mut Seeded::new(1974);
    assert_a_tenth_have_several_classes((0..).flat_map(|_| six(1, greyhawk(), dice)));
}

#[test]
fn a_party_has_two_plain_fighters_a_cleric_a_magic_user_and_a_thief_and_all_are_legal() {
    let dice = &mut Seeded::new(1974);
    for &preset in Preset::ALL {
        let options = Options::new(preset);
        let fourth = if preset == Preset::Greyhawk { Thief } else { Fighter };
        for level in (1..=15).cycle().take(150) {
            let party = six(level, options, dice);
            let callings: Vec<_> = party.iter().map(classes).collect();
            assert_eq!(callings[..5], [[Fighter], [Cleric], [MagicUser], [fourth], [Fighter]]);
            assert!(party.iter().all(|member| member.irregularities(options).is_empty()), "{party:?}");
        }
    }
}

#[test]
fn the_command_makes_such_a_party() {
    let mut tab = Tab::new();
    (0..10).for_each(|_| _ = tab.does(&Create::Party { size: 6, level: 1 }));
    let all = tab.all::<Character>();
    let plain = |class: Class| all.iter().filter(|member| classes(member) == [class]).count();
    assert_eq!([plain(Fighter), plain(Cleric), plain(Thief)], [20, 10, 10]);
    assert!(plain(MagicUser) >= 10);
}

#[test]
fn an_elf_who_is_asked_for_is_most_often_a_fighter_and_magic_user() {
    let dice = &mut Seeded::new(1974);
    let elves = (0..200).map(|_| quick(Wanted { race: Some(Elf), ..Wanted::default() }, greyhawk(), dice));
    assert!(elves.filter(|elf| elf.is(Fighter) && elf.is(MagicUser)).count() > 100);
}
