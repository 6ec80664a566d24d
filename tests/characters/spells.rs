//! Books, preparing and scrolls.

use super::*;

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
    tab.vault.rewind(true).unwrap();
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
