//! What a fight does to the sheets.

use super::*;

#[test]
fn wounds_healing_and_death_land_on_the_sheet_and_can_be_undone() {
    let mut game = Game::of([fighter(2, &[]), fighter(1, &[])]);
    game.struck_by("ogre", &[("needs", 20), ("damage", 7)]);
    game.play(Battle::Damage { save: None, targets: vec![FigureId(0)], damage: -2, element: Element::Weapons });
    assert_eq!((game.sheet(0).wounds, game.sheet(0).fate), (5, Fate::Alive));
    game.play(Battle::NextRound);
    game.play(Battle::Hit { actor: FigureId(2), weapon: None, target: FigureId(0), damage: 5 });
    assert_eq!(game.sheet(0).fate, Fate::Dead);
    game.campaign.undo().unwrap();
    assert_eq!((game.sheet(0).wounds, game.sheet(0).fate, game.figure(0).is_standing()), (5, Fate::Alive, true));
    game.play(Battle::Set { targets: vec![FigureId(1)], condition: Condition::Stone, on: true });
    assert_eq!(game.sheet(1).fate, Fate::Stone);
    game.play(Battle::Set { targets: vec![FigureId(1)], condition: Condition::Stone, on: false });
    assert_eq!(game.sheet(1).fate, Fate::Alive);
}

#[test]
fn a_drain_lands_on_the_sheet_once() {
    let mut game = Game::of([fighter(9, &[])]);
    game.struck_by("spectre", &[("needs", 20), ("damage", 3)]);
    game.play(Battle::NextRound);
    let sheet = game.sheet(0);
    assert_eq!(
        (sheet.level(), sheet.careers[0].experience, sheet.wounds, game.figure(0).hit_points),
        (7, 64_000, 3, 32)
    );
}

#[test]
fn spells_scrolls_and_arrows_are_spent_from_the_sheet() {
    let mut mage = caster(Class::MagicUser, 3, &[(1, "Sleep"), (1, "Magic Missile")]);
    let scroll =
        mage.add(Item { spells: vec![(Class::MagicUser, 1, "Magic Missile".into())], ..Item::new("scroll", 1) });
    let mut game = Game::of([mage, fighter(1, &[("short-bow", 1), ("arrows", 1)])]);
    game.play(Battle::Add { monster: "iron-golem".into(), number: 1, side: Side::Foes });
    game.play(Battle::Order { modifier: 0, actor: FigureId(0), order: Order::Cast(1), targets: Vec::new() });
    assert_eq!(game.sheet(0).prepared.iter().map(|spell| spell.cast).collect::<Vec<_>>(), [false, true]);
    assert_eq!(
        game.refusal(Battle::Read { reader: FigureId(0), scroll: ItemId(scroll), place: 0, targets: Vec::new() }),
        Refusal::Rule("Aldra has already acted this round.".into())
    );
    game.play(Battle::Order { modifier: 0, actor: FigureId(1), order: Order::Strike(Some(1)), targets: Vec::new() });
    game.play(Battle::NextRound);
    assert_eq!(
        game.refusal(Battle::Order {
            modifier: 0,
            actor: FigureId(1),
            order: Order::Strike(Some(1)),
            targets: Vec::new()
        }),
        Refusal::Rule("There is nothing left to shoot.".into())
    );
    assert!(
        game.play(Battle::Read { reader: FigureId(0), scroll: ItemId(scroll), place: 0, targets: Vec::new() })
            .starts_with("Aldra reads Magic Missile.")
    );
    assert_eq!((game.has(0, "scroll"), game.has(1, "arrows"), game.sheet(0).prepared[0].cast), (0, 0, false));
}

#[test]
fn rust_takes_armour_and_weapons_off_the_sheet() {
    let mut knight = fighter(2, &[("chain", 1)]);
    knight.add(Item { place: Place::Ready, ..Item::new("plate", 1) });
    let mut game = Game::of([knight]);
    game.struck_by("rust-monster", &[("needs", 20)]);
    game.roll(
        Battle::Order { modifier: 0, actor: FigureId(0), order: Order::Strike(None), targets: Vec::new() },
        &[("needs", 20), ("damage", 1)],
    );
    assert_eq!(["plate", "sword", "chain"].map(|kind| game.has(0, kind)), [0, 0, 1]);
}

#[test]
fn disease_rot_and_lycanthropy_land_on_the_sheet() {
    for (id, damage, affliction) in [
        ("giant-tick", 1, Affliction::Disease),
        ("mummy", 1, Affliction::Rot),
        ("werewolf", 5, Affliction::Lycanthropy),
    ] {
        let mut game = Game::of([fighter(2, &[])]);
        let text = game.struck_by(id, &[("needs", 20), ("damage", damage)]);
        assert!(game.sheet(0).suffers(affliction) && !text.contains("ycan"), "{text}");
    }
}

#[test]
fn strength_lost_to_a_shadow_comes_back_in_eight_turns() {
    let mut game = Game::of([fighter(4, &[])]);
    game.struck_by("shadow", &[("needs", 20)]);
    game.play(Battle::NextRound);
    game.roll(Battle::Side { side: Side::Foes, troop: None, targets: Vec::new() }, &[("needs", 20)]);
    game.play(Battle::End);
    (0..6).for_each(|_| _ = game.turn());
    assert_eq!(game.sheet(0).weakened, 2);
    game.turn();
    assert_eq!(game.sheet(0).weakened, 0);
}
