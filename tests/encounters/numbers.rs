//! Numbers below ground.

use super::*;

#[test]
fn a_lone_monster_comes_once_for_each_three_in_the_party_or_doubled_in_1974() {
    let met = |world: &World, tables, party| {
        let request = Request { source: Source::Table("Kind of lycanthrope".into()), ..dungeon(tables, 4, party) };
        roll_in(world, &request, &[]).fighters()
    };
    assert_eq!([1, 3, 4, 6, 9].map(|party| met(&printed(), Tables::Greyhawk, party)), [1, 1, 2, 2, 3]);
    assert_eq!([3, 4, 9].map(|party| met(&printed(), Tables::Booklets, party)), [1, 2, 2]);
    assert_eq!(met(&ruled(Ruling::NumbersDouble), Tables::Greyhawk, 9), 2);
}

#[test]
fn orcs_and_their_like_come_in_groups() {
    let orcs = [("Monster level", 1), ("1974 monster", 4), ("Number appearing", 9)];
    assert_eq!([3, 4].map(|party| roll(dungeon(Tables::Booklets, 1, party), &orcs).title), ["9 orcs", "18 orcs"]);
    assert_eq!(roll_in(&ruled(Ruling::LoneMonsters), &dungeon(Tables::Booklets, 1, 3), &orcs).title, "1 orc");
}

#[test]
fn the_short_tables_roll_again_on_their_gaps() {
    let totals = [("Monster level", 1), ("Short 1974", 6), ("Short 1974", 8), ("Short 1974", 3), ("Number", 2)];
    assert_eq!(roll_in(&ruled(Ruling::ShortTables), &dungeon(Tables::Booklets, 1, 1), &totals).title, "2 skeletons");
}

#[test]
fn hydras_have_six_to_eight_heads_on_the_fifth_table_and_nine_to_twelve_on_the_sixth() {
    for (level, row, heads) in [(1, 11, 6), (1, 11, 8), (6, 2, 9), (6, 2, 12)] {
        let hydra = roll(dungeon(Tables::Booklets, 8, 1), &[("Monster level", level), ("1974", row), ("Heads", heads)]);
        assert_eq!(hydra.title, format!("1 hydra of {heads} heads"));
        assert_eq!(hydra.groups[0].hit_points, [6 * heads as i16]);
    }
}

#[test]
fn wizards_and_evil_high_priests_bring_apprentices_and_bodyguards() {
    for (row, class, casters) in [(10, Class::MagicUser, [7, 7, 11]), (11, Class::Cleric, [4, 4, 8])] {
        let met = roll(dungeon(Tables::Booklets, 13, 1), &[("1974", row), ("Apprentices", 2), ("Bodyguards", 6)]);
        assert_eq!(levels(&met, class), casters);
        assert!(
            count(&met, "bodyguards") == 6 && levels(&met, Class::Fighter).iter().all(|level| (4..=6).contains(level))
        );
    }
}
