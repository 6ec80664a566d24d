//! Figures that a second source has settled.

use ironspike::rules::bestiary::Element;
use ironspike::rules::magic;
use ironspike::rules::reference::UNCONFIRMED;

use super::*;

#[test]
fn under_the_1974_award_a_plus_is_one_more_level_at_100_each() {
    let worth = ["troll", "ogre", "hobgoblin", "orc", "goblin", "kobold"]
        .map(|id| page(id).experience(Options::new(Preset::Booklets)));
    assert_eq!(worth, ["700", "500", "200", "100", "100", "50"]);
}

#[test]
fn greyhawks_table_is_not_moved_by_that() {
    // 6+3 is on the row of 7 dice: 450, and 400 for regenerating.
    assert_eq!((page("troll").experience(greyhawk()), page("troll").award_level(greyhawk())), ("850".into(), 6));
}

#[test]
fn a_troll_gives_an_eighth_level_character_seven_eighths_of_700() {
    let mut tab = fighter_of_level(8);
    tab.rule(Options::new(Preset::Booklets));
    tab.does(&Battle::Add { monster: "troll".into(), number: 1, side: Side::Foes });
    tab.does(&Battle::Damage { save: None, targets: vec![FigureId(1)], damage: 500, element: Element::Fire });
    assert_says(&tab.does(&Battle::End).text(), "for 700 experience");
    tab.does(&Divide::Experience);
    let aldra: &Character = &tab.present()[0];
    assert_eq!(aldra.careers[0].experience, 120_000 + 612);
}

#[test]
fn the_dragon_queen_has_sixteen_dice_and_is_never_found_asleep() {
    let queen = page("chromatic-dragon");
    assert_eq!((queen.hit_dice, queen.ability(Power::Sleeps)), (HitDice::whole(16), None));
}

#[test]
fn clerics_have_eleven_spells_of_the_seventh_level() {
    let spells: Vec<_> = magic::list(Class::Cleric, 7, greyhawk()).collect();
    assert!(spells.len() == 11 && spells.contains(&"Gate"));
}

#[test]
fn what_a_second_source_bears_out_is_not_listed_as_unconfirmed() {
    assert!(UNCONFIRMED.iter().all(|(subject, _)| !["Magic swords", "Attacks and saves"].contains(subject)));
}
