//! What the party does short of fighting.

use super::*;

#[test]
fn a_parley_is_a_reaction_roll_with_charisma_and_needs_a_common_tongue() {
    let mut game = Game::of([Character { scores: Scores([16; 6]), ..fighter(1, &[]) }]);
    game.meet("bandit", 3, 5);
    for (roll, modifier, reaction) in [
        (3, 0, Reaction::Hostile),
        (4, 0, Reaction::Uncertain),
        (7, 0, Reaction::Friendly),
        (7, -1, Reaction::Uncertain),
        (12, 3, Reaction::Friendly),
    ] {
        game.roll(Meet::Parley { speaker: game.ids[0][..].into(), modifier }, &[("Reaction", roll)]);
        assert_eq!(game.campaign.encounter().unwrap().reaction, Some(reaction));
    }
    game.meet("wolf", 3, 5);
    assert_eq!(
        game.refusal(Meet::Parley { speaker: game.ids[0][..].into(), modifier: 0 }),
        Refusal::Rule("Aldra has no language in common with the wolves.".into())
    );
}

#[test]
fn pursuers_are_shaken_off_by_speed_corners_food_treasure_or_oil() {
    let escapes = |id, ruse, roll| {
        let mut game = Game::of([fighter(1, &[("rations", 1), ("oil", 1), ("gold", 10)])]);
        game.meet(id, 2, 5);
        game.roll(Meet::Flee { ruse }, &[("They", roll)]);
        let left = ["rations", "gold", "oil"].map(|kind| game.has(0, kind) > 0);
        assert_eq!(left, [Ruse::Food, Ruse::Treasure, Ruse::Oil].map(|spent| ruse != Some(spent)));
        game.campaign.encounter().is_none()
    };
    assert_eq!([escapes("orc", None, 1), escapes("wolf", None, 1)], [true, false]);
    for (ruse, works, fails) in [
        (Ruse::Corner, 3, 2),
        (Ruse::SecretDoor, 2, 1),
        (Ruse::Food, 10, 11),
        (Ruse::Treasure, 90, 91),
        (Ruse::Oil, 50, 51),
    ] {
        assert_eq!(
            [escapes("bandit", Some(ruse), works), escapes("bandit", Some(ruse), fails)],
            [true, false],
            "{ruse}"
        );
    }
    assert_eq!(
        [Mind::Mindless, Mind::Cunning].map(|mind| [Ruse::Food.chance(mind), Ruse::Treasure.chance(mind)]),
        [[90, 10], [50, 50]]
    );
}

#[test]
fn a_party_surprised_within_twenty_feet_cannot_run() {
    let mut game = Game::of([fighter(1, &[])]);
    game.meet("orc", 2, 2);
    game.edit(|met: &mut Encounter| met.surprised = [true, false]);
    for ruse in [None, Some(Ruse::Corner)] {
        assert!(matches!(game.refusal(Meet::Flee { ruse }), Refusal::Rule(_)));
    }
}

#[test]
fn evasion_goes_by_numbers_surprise_woods_and_speed() {
    let chance = |terrain, goblins, party, moves, surprised| {
        let mut game = travellers(terrain, 1);
        game.meet("goblin", goblins, 9);
        evasion(&Encounter { surprised, ..Encounter::clone(&game.campaign.encounter().unwrap()) }, party, moves).total()
    };
    // Up to 400 goblins appear, and they move 6.
    let clear = |goblins, party| chance(Terrain::Clear, goblins, party, 6, [false; 2]);
    assert_eq!([100, 110, 240, 250].map(|goblins| clear(goblins, 3)), [50, 70, 70, 90]);
    assert_eq!([4, 9, 10, 25].map(|party| clear(100, party)), [30, 30, 15, 5]);
    assert_eq!([12, 3].map(|moves| chance(Terrain::Clear, 100, 4, moves, [false; 2])), [55, 5]);
    assert_eq!(
        [[false; 2], [false, true], [true, false]].map(|surprised| chance(Terrain::Woods, 100, 4, 6, surprised)),
        [55, 85, 10]
    );
    assert_eq!(chance(Terrain::Clear, 100, 4, 6, [true, false]), 0);
}

#[test]
fn faster_pursuers_catch_a_party_that_fails_to_evade_half_the_time() {
    let flee = |evades, catches| {
        let mut game = travellers(Terrain::Clear, 1);
        game.meet("griffon", 16, 9);
        game.roll(Meet::Flee { ruse: None }, &[("evades", evades), ("catch up", catches)])
    };
    assert!(flee(65, 1).ends_with("escaped.") && flee(66, 51).starts_with("The chase runs"));
    assert_eq!(flee(66, 50), "They catch the party.");
}

#[test]
fn an_encounter_can_be_changed_kept_and_brought_back() {
    let mut game = Game::of([fighter(1, &[])]);
    game.play(Meet::Roll(Source::Monster("orc".into(), None, Some(false))));
    let first = game.campaign.encounter().unwrap();
    assert_eq!(
        game.refusal(Meet::Change { roll: first.rolls[0].clone(), total: Some(301) }).to_string(),
        "3d10x10 cannot come to 301."
    );
    game.play(Meet::Change { roll: first.rolls[0].clone(), total: Some(30) });
    game.play(Meet::HitPoints { group: 0, place: 29, points: Some(9) });
    game.play(Meet::Keep);
    (0..9).for_each(|_| game.meet("wolf", 1, 5));
    let kept = game.campaign.all::<Kept>();
    assert_eq!((kept.len(), kept[0].encounter.groups[0].hit_points[29]), (7, 9));
    assert!(kept[0].encounter.title.starts_with("30 orcs"));
    assert_eq!(game.play(Meet::Recall((&kept[0].id).into())), format!("{}.", kept[0].encounter.title));
    assert_eq!(game.campaign.request(Source::Wandering).tribe, first.tribe);
    game.play(Stock::Level { rooms: 12 });
    let key = game.campaign.all::<Key>()[0].clone();
    game.play(Stock::Afresh { key: key.id[..].into(), room: 11 });
    assert_eq!(game.campaign.all::<Key>()[0].rooms[..11], key.rooms[..11]);
}
