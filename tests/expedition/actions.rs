//! What a figure may do with its round, from the fight's screen or from its sheet, and what is told of it.

use ironspike::narration::lines;
use ironspike::rules::combat::Save;

use crate::effects::{item, with};
use crate::*;

const ALDRA: FigureId = FigureId(0);
const FOE: FigureId = FigureId(1);

fn objection(reason: &str) -> Refusal {
    Refusal::Rule(reason.into())
}

fn hit(weapon: Option<usize>, damage: i32) -> Battle {
    Battle::Hit { actor: ALDRA, weapon, target: FOE, damage }
}

fn blows(game: &mut Game, command: Battle) -> usize {
    let rolls = game.attempt(&command, &[("Aldra at", 1)]).unwrap().rolls;
    rolls.iter().filter(|rolled| rolled.purpose.starts_with("Aldra at")).count()
}

#[test]
fn with_no_fight_every_save_and_wound_is_told() {
    let mut game = Game::of([(); 4].map(|()| fighter(1, &[])));
    let (targets, save) = ((0..4).map(FigureId).collect::<Vec<_>>(), Some(Save::Breath));
    let said = game.play(Battle::Damage { targets, damage: 40, element: Element::Fire, save });
    assert_eq!(said.matches(" dies.").count(), 4, "{said}");

    let mut game = Game::of([Character { hirelings: vec![("light-foot".into(), 5)], ..fighter(1, &[]) }]);
    let said = game.play(Battle::Save { targets: (0..6).map(FigureId).collect(), save: Save::Breath });
    assert_eq!(said.matches(" against ").count(), 6, "{said}");
}

#[test]
fn typed_damage_leaves_a_hasted_figure_one_more_blow() {
    let struck_once = || {
        let mut game = Game::of([fighter(1, &[])]);
        game.fight("ogre", 1);
        game.play(Battle::Set { targets: vec![ALDRA], condition: Condition::Hasted, on: true });
        game.play(hit(None, 1));
        game
    };
    let order = |order| Battle::Order { actor: ALDRA, order, targets: vec![FOE], modifier: 0 };
    let (mut game, has_acted) = (struck_once(), objection("Aldra has already acted this round."));
    assert_eq!(game.refusal(order(Order::Parry)), has_acted);
    game.play(hit(None, 2));
    assert_eq!((game.figure(1).full - game.figure(1).hit_points, game.refusal(hit(None, 1))), (3, has_acted));
    assert_eq!(blows(&mut struck_once(), order(Order::Strike(None))), 1);
    assert_eq!(blows(&mut struck_once(), Battle::Side { side: Side::Party, troop: None, targets: vec![] }), 1);
}

#[test]
fn a_stowed_two_handed_sword_is_not_swung_behind_a_shield() {
    let mut aldra = Character { items: vec![], ..fighter(1, &[]) };
    let weapon = ItemId(aldra.add(Item::new("two-handed-sword", 1)));
    let mut game = Game::of([with(aldra, Item { place: Place::Ready, ..Item::new("shield", 1) })]);
    game.fight("ogre", 1);
    assert!(matches!(game.refusal(hit(Some(0), 1)), Refusal::Rule(reason) if reason.contains("both hands")));
    let rolls = game.attempt(&Battle::Side { side: Side::Party, troop: None, targets: vec![] }, &[]).unwrap().rolls;
    assert!(rolls.iter().any(|rolled| rolled.purpose.contains("bare hands")));
    game.play(Battle::NextRound);
    game.play(Battle::Draw { actor: ALDRA, weapon });
    game.play(Battle::NextRound);
    assert!(game.play(hit(Some(0), 1)).contains("for 1"));
}

#[test]
fn a_spell_or_potion_from_the_sheet_is_the_rounds_one_action_and_is_logged() {
    let mut game = Game::of([with(caster(Class::MagicUser, 1, &[(1, "Shield")]), item("potion", "Potion of healing"))]);
    game.fight("orc", 1);
    let said = game.play(On::new(&game.ids[0], Magic::Cast { place: 0, friend: Default::default() }));
    let log = lines(&game.campaign.the::<Tracker>().events).join(" ");
    assert_eq!([said, log].map(|words| words.matches("Aldra casts Shield.").count()), [1, 1]);
    let drink = On::new(&game.ids[0], Goods::Use(ItemId(game.sheet(0).items[1].uid)));
    assert_eq!(game.refusal(drink.clone()), objection("Aldra has already acted this round."));
    game.slay(&[1]);
    game.play(drink);
}

#[test]
fn a_scroll_or_a_spell_from_the_sheet_must_be_in_range() {
    let scroll = Item { spells: vec![(Class::MagicUser, 1, "Sleep".into())], ..item("scroll", "Spell scroll") };
    let mut game = Game::of([with(caster(Class::MagicUser, 1, &[(1, "Sleep")]), scroll)]);
    game.fight("orc", 1);
    // Sleep carries 24 inches.
    game.play(Terms::Distance { inches: 25 });
    let scroll = ItemId(game.sheet(0).items[1].uid);
    let read = Battle::Read { reader: ALDRA, scroll, place: 0, targets: vec![] };
    let too_far = objection("The sides are too far apart for that. They close between rounds.");
    assert_eq!(game.refusal(read.clone()), too_far);
    assert_eq!(game.refusal(On::new(&game.ids[0], Magic::Cast { place: 0, friend: Default::default() })), too_far);
    game.play(Terms::Distance { inches: 24 });
    game.play(read);
}

#[test]
fn turning_from_the_sheet_in_a_fight_points_to_the_fight() {
    let mut game = Game::of([character(Class::Cleric, 3, &[])]);
    game.fight("skeleton", 2);
    let refusal = game.refusal(On::new(&game.ids[0], Try::Turn { row: 1 }));
    assert!(matches!(refusal, Refusal::Impossible(reason) if reason.contains("Turn undead")));
}
