//! Saving throws and attacks.

use super::*;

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
