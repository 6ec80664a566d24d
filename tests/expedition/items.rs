//! Items whose uses change, outlast a fight or come to nothing.

use crate::effects::{item, with};
use crate::*;

fn use_it(game: &mut Game) -> String {
    game.play(On::new(&game.ids[0], Goods::Use(ItemId(game.sheet(0).items[1].uid))))
}

#[test]
fn an_edited_wand_keeps_its_range_and_a_staffs_uses_are_not_for_editing() {
    let mut wand = item("wand", "Wand of fire balls");
    wand.effects = wand.all_effects().iter().map(|effect| effect.of("7d6")).collect();
    wand.rename("Old Smoky".into());
    assert_eq!(wand.uses().iter().map(|each| (each.gist(), each.range)).collect::<Vec<_>>(), [("7d6 fire".into(), 24)]);
    assert!(!wand.has_several_uses() && item("staff", "Staff of power").has_several_uses());
}

#[test]
fn the_referee_is_not_prompted_with_nothing() {
    let mut game = Game::of([with(fighter(1, &[]), item("other", "Odd whistle"))]);
    assert!(!use_it(&mut game).contains("For the referee"));
}

#[test]
fn a_necklace_of_missiles_has_nine_beads_the_strongest_first() {
    let dice = |left| {
        let uses = Item { charges: Some(left), ..item("other", "Necklace of missiles") }.uses();
        assert_eq!(uses.len(), 1);
        uses[0].effects[0].amount.count
    };
    assert_eq!([9, 8, 7, 6, 5, 4, 3, 2, 1].map(dice), [9, 7, 7, 5, 5, 3, 3, 3, 3]);
}

#[test]
fn a_staff_of_healing_aimed_at_a_foe_is_said_to_do_nothing() {
    let mut game = Game::of([with(character(Class::Cleric, 1, &[]), item("staff", "Staff of healing"))]);
    game.fight("ogre", 1);
    assert!(game.play(game.using("Staff of healing", &[1])).contains("It has no hold on Ogre."));
}

#[test]
fn a_scroll_of_protection_holds_those_met_within_its_six_turns() {
    let held = |turns| {
        let mut game = Game::of([with(fighter(1, &[]), item("scroll", "Scroll of protection from undead"))]);
        use_it(&mut game);
        (0..turns).for_each(|_| drop(game.turn()));
        game.fight("orc", 1);
        game.roll(Battle::Add { monster: "ghoul".into(), number: 7, side: Side::Foes }, &[("how many it takes", 5)]);
        let timers = game.campaign.the::<Tracker>().fight.state.timers.clone();
        let at_bay = timers.iter().filter(|timer| timer.condition == Condition::Daunted);
        at_bay.map(|timer| timer.last_round).collect::<Vec<_>>()
    };
    assert_eq!([held(0), held(4), held(6)], [vec![60; 5], vec![20; 5], vec![]]);
}
