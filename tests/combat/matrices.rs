//! The matrices, hit points and experience.

use crate::*;

#[test]
fn characters_hit_by_columns_of_three_four_and_five_levels() {
    for (class, firsts) in [
        (Class::Fighter, [1, 4, 7, 10, 13, 16]),
        (Class::Cleric, [1, 5, 9, 13, 17, 21]),
        (Class::Thief, [1, 5, 9, 13, 17, 21]),
        (Class::MagicUser, [1, 6, 11, 16, 21, 26]),
    ] {
        assert_eq!(firsts.map(|level| character_needs(class, level, 2)), [17, 15, 12, 10, 8, 5], "{class}");
        assert_eq!(firsts.map(|level| character_needs(class, level - 1, 5)), [14, 14, 12, 9, 7, 5], "{class}");
    }
}

#[test]
fn monsters_hit_by_hit_dice_and_a_plus_moves_them_up() {
    let columns = [("1/2", 17), ("1-1", 17), ("1", 17), ("1+1", 16), ("1+3", 15), ("2", 15), ("3", 15), ("3+1", 13)];
    let more = [("4", 13), ("4+1", 12), ("6", 12), ("6+3", 11), ("8", 11), ("9", 9), ("10", 9), ("11", 7), ("30", 7)];
    for (hit_dice, against_two) in columns.into_iter().chain(more) {
        let needs = [2, 9, -3].map(|armour_class| monster_needs(dice_of(hit_dice), armour_class));
        assert_eq!(needs, [against_two, against_two - 7, against_two + 5], "{hit_dice}");
    }
    assert_eq!([0, 1, 17, 20, 21].map(chance_on_d20), [100, 100, 20, 5, 0]);
}

#[test]
fn saves_go_by_class_and_level() {
    for (class, levels, row) in [
        (Class::Fighter, [1, 3], [12, 13, 14, 15, 16]),
        (Class::Fighter, [4, 6], [10, 11, 12, 13, 14]),
        (Class::Fighter, [7, 9], [8, 9, 10, 10, 12]),
        (Class::Fighter, [10, 12], [6, 7, 8, 8, 10]),
        (Class::Fighter, [13, 40], [4, 5, 5, 5, 8]),
        (Class::Cleric, [1, 4], [11, 12, 14, 16, 15]),
        (Class::Cleric, [5, 8], [9, 10, 12, 14, 12]),
        (Class::Cleric, [9, 12], [6, 7, 9, 11, 9]),
        (Class::Cleric, [13, 40], [3, 5, 7, 8, 7]),
        (Class::MagicUser, [1, 5], [13, 14, 13, 16, 15]),
        (Class::MagicUser, [6, 10], [11, 12, 11, 14, 12]),
        (Class::Thief, [11, 15], [8, 9, 8, 11, 8]),
        (Class::MagicUser, [16, 40], [5, 6, 5, 8, 3]),
    ] {
        for level in levels {
            assert_eq!(Save::ALL.iter().map(|save| save.needed(class, level)).collect::<Vec<_>>(), row);
        }
    }
}

#[test]
fn hit_points_span_their_dice_and_are_at_least_one() {
    let dice = &mut Seeded::new(1);
    for (id, eight, range) in [
        ("kobold", false, (1, 3)),
        ("goblin", false, (1, 5)),
        ("ogre", false, (5, 25)),
        ("kobold", true, (1, 4)),
        ("goblin", true, (1, 7)),
        ("iron-golem", true, (80, 80)),
    ] {
        let (monster, options) = (page(id), Options::default().with(Ruling::EightSidedMonsters, eight));
        let rolled: Vec<i16> = (0..20_000).map(|_| monster.roll_hit_points(options, dice)).collect();
        assert_eq!((*rolled.iter().min().unwrap(), *rolled.iter().max().unwrap()), range, "{id}");
    }
}

#[test]
fn experience_follows_greyhawks_table_or_is_a_hundred_a_die() {
    let worth = |hit_dice, bonuses| Monster { bonuses, ..sized(hit_dice, man(&[])) }.experience(Options::default());
    let rows = ["1/2", "1-1", "1", "1+1", "2", "2+1", "2+2", "4+1", "6+3", "8+1", "10+1", "12", "16", "20", "21"];
    let base =
        ["5", "7½", "10", "15", "20", "25", "35", "125", "450", "750", "900", "1,100", "1,650", "2,000", "2,500"];
    assert_eq!(rows.map(|row| worth(row, 0)), base);
    assert_eq!([worth("2+2", 1), worth("8", 2)], ["50", "1,750"]);
    assert_eq!(page("gorgon").experience(Options::default()), "1,750");
    assert_eq!(page("troll").experience(Options::new(Preset::Booklets)), "700");
}

#[test]
fn later_printings_have_tougher_skeletons_and_zombies() {
    let tough = Options::default().with(Ruling::ToughSkeletons, true);
    let dice = |options| ["skeleton", "zombie", "ghoul"].map(|id| page(id).ruled(options).hit_dice.to_string());
    assert_eq!([dice(Options::default()), dice(tough)], [["1/2", "1", "2"], ["1", "2", "2"]]);
}
