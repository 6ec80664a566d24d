//! The tables of the Dungeon Masters Guide.

use super::*;

/// An AD&D encounter from a face of the matrix, a row of the table that it picks, and any other rolls.
fn advanced(depth: u8, face: i32, row: i32, more: Rolls) -> Encounter {
    roll(
        dungeon(Tables::Advanced, depth, 9),
        &[&[("AD&D monster table", face), ("AD&D monster level", row)], more].concat(),
    )
}

#[test]
fn a_monster_below_its_level_gains_its_number_again_for_each_level() {
    let ants = |depth, each| advanced(depth, 1, 1, &[("Number appearing", each)]).fighters();
    assert_eq!([ants(1, 4), ants(2, 1), ants(2, 4), ants(3, 1), ants(3, 4)], [4, 2, 8, 3, 12]);
}

#[test]
fn a_monster_above_its_level_loses_one_or_a_head_for_each_level() {
    let shadows = |depth, face, number| advanced(depth, face, 80, &[("Number appearing", number)]).title;
    assert_eq!(
        [shadows(4, 17, 3), shadows(3, 19, 3), shadows(2, 19, 3), shadows(2, 19, 1)],
        ["3 shadows", "2 shadows", "1 shadow", "1 shadow"]
    );
    assert_eq!(
        [advanced(5, 17, 25, &[]).title, advanced(3, 20, 25, &[]).title],
        ["1 hydra of 7 heads", "1 hydra of 5 heads"]
    );
    assert!(sample(&dungeon(Tables::Advanced, 1, 4), 500).iter().all(|encounter| encounter.table <= 3));
}

#[test]
fn a_demon_prince_gains_an_attendant_for_each_level_below_the_tenth() {
    for (depth, attendants, with) in [(10, 0, ""), (11, 1, " with 1 Type I demon"), (15, 5, " with 5 Type I demons")] {
        let prince = advanced(depth, 20, 21, &[("Which of them", 3)]);
        assert_eq!(
            (&*prince.title, count(&prince, ""), count(&prince, "attendants")),
            (&*format!("Demon prince Orcus{with}"), 1, attendants)
        );
        assert!(prince.groups[1..].iter().all(|group| group.monster.name == "Type I demon"));
    }
}

#[test]
fn badgers_and_hobbits_give_way_to_others_deeper_down() {
    let name = |depth, face, row| advanced(depth, face, row, &[]).groups[0].monster.name.clone();
    assert_eq!(
        [name(2, 1, 3), name(3, 1, 3), name(4, 1, 27), name(5, 1, 27)],
        ["Badger", "Hobgoblin", "Hobbit", "Giant rat"]
    );
    assert_eq!([name(3, 13, 1), name(4, 6, 1)], ["Giant badger", "Gnoll"]);
    assert_eq!([3, 11].map(|elves| advanced(1, 1, 19, &[("Number", elves)]).title), ["3 elves", "11 elves"]);
    assert_eq!(advanced(16, 4, 63, &[]).title, "1 yellow mold");
}

#[test]
fn men_below_ground_have_no_leaders_under_thirty_and_half_levels_under_sixty() {
    let leaders =
        |depth| levels(&advanced(depth, 1, 34, &[("AD&D humans", 1), ("Number", 15), ("Level of", 5)]), Class::Fighter);
    assert_eq!([leaders(1), leaders(2), leaders(4)], [vec![], vec![2], vec![4, 4, 5]]);
}

#[test]
fn a_party_of_adventurers_is_made_up_to_nine_and_gains_levels_with_depth() {
    let shallow = advanced(2, 13, 17, &[("Characters", 4)]);
    assert_eq!(
        (&*shallow.title, count(&shallow, ""), count(&shallow, "followers")),
        ("A party of 4 adventurers", 4, 5)
    );
    assert!(shallow.speaks_common);
    // Depth, the roll for level, the masters' level and their henchmen's.
    for (depth, rolled, master, henchman) in [(4, 7, 4, 1), (8, 10, 9, 6), (12, 10, 11, 7), (15, 12, 12, 8)] {
        let more = [("AD&D humans", 100), ("Characters", 2), ("Their level", rolled)];
        let party = advanced(depth, 1, 34, &more);
        assert_eq!((count(&party, ""), count(&party, "henchmen")), (2, 7));
        for group in party.groups.iter().filter(|group| group.people[0].race == Race::Man) {
            assert_eq!(group.people[0].level(), if group.role.is_empty() { master } else { henchman });
        }
    }
}

#[test]
fn advanced_dragons_have_the_age_of_their_table() {
    let young = advanced(3, 17, 31, &[("AD&D dragons", 1), ("Size", 1)]);
    assert_eq!((&*young.title, &young.groups[0].hit_points[..]), ("1 very young black dragon", &[6][..]));
    let either =
        |age| advanced(4, 17, 23, &[("AD&D dragons", 1), ("Which age", age), ("Size", 10)]).groups[0].hit_points[0];
    assert_eq!([either(1), either(2)], [16, 24]);
    let pair = advanced(9, 18, 13, &[("AD&D dragons", 1)]);
    assert!(pair.fighters() == 2 && pair.groups.iter().all(|group| group.hit_points[0] >= 6 * 6));
}

#[test]
fn the_deepest_vampires_keep_the_spells_that_they_had_in_life() {
    assert_eq!(advanced(9, 18, 81, &[("Level in life", 7)]).groups[0].monster.number(Power::Cleric), Some(7));
    assert_eq!(advanced(10, 20, 71, &[("Level in life", 12)]).groups[0].monster.number(Power::MagicUser), Some(12));
}

#[test]
fn the_original_games_figures_stand_in_unless_advanced_ones_are_wanted() {
    let orcs = [("AD&D monster table", 1), ("AD&D monster level", 55)];
    let edition = |world| roll_in(&world, &dungeon(Tables::Advanced, 1, 4), &orcs).groups[0].monster.edition;
    assert_eq!([edition(printed()), edition(ruled(Ruling::AdvancedFigures))], [Edition::Booklets, Edition::Advanced]);
}
