//! Taking what the party can carry.

use crate::*;

/// Two fighters who each carry a sword of 50, before 3,000 gold, 5,000 copper and ten gems.
fn at_a_hoard(items: &[(&str, u32)]) -> Game {
    let sword = [("sword", 1)];
    let mut game = Game::of([fighter(1, &[&sword, items].concat()), fighter(1, &sword)]);
    let gems = Item { value: 100, ..Item::new("gem", 10) };
    for item in [Item::coins(Coin::Copper, 5000), Item::coins(Coin::Gold, 3000), gems] {
        game.play(Divide::Find(item.into()));
    }
    game
}

fn held(game: &Game, kind: &str) -> [u32; 2] {
    [game.has(0, kind), game.has(1, kind)]
}

#[test]
fn the_most_valuable_goes_first_and_the_party_keeps_its_speed() {
    let mut game = at_a_hoard(&[]);
    game.play(Divide::Carry { moves: 12 });
    // Each has 700 to spare of 750.
    assert_eq!([held(&game, "gem"), held(&game, "gold"), held(&game, "copper")], [[5, 5], [695, 695], [0, 0]]);
    assert_eq!((game.campaign.party_move(), game.expedition().spoils.points()), (12, 1000 + 1390));
}

#[test]
fn a_mule_and_a_slower_pace_bring_more_away() {
    let mut game = at_a_hoard(&[("mule", 1)]);
    game.play(Divide::Carry { moves: 9 });
    // 950 each and 3,500 on the mule, less the gems and the gold.
    assert_eq!(held(&game, "copper").iter().sum::<u32>(), 2 * 950 + 3500 - 10 - 3000);
    assert_eq!(game.campaign.party_move(), 9);
}

#[test]
fn what_is_left_can_be_come_back_for_at_its_own_level() {
    let mut game = at_a_hoard(&[]);
    game.play(Divide::CountAt { level: 5 });
    game.play(Divide::Carry { moves: 12 });
    assert!(game.expedition().spoils.items.is_empty());
    game.play(Explore::Go(Site::Dungeon(2)));
    assert!(matches!(game.refusal(Divide::Recover { place: 0 }), Refusal::Rule(_)));
    game.play(Explore::Go(Site::Dungeon(1)));
    game.play(Divide::Recover { place: 0 });
    let spoils = game.expedition().spoils;
    assert_eq!(spoils.items.iter().map(|item| item.count).collect::<Vec<_>>(), [3000 - 1390, 5000]);
    assert_eq!(spoils.treasure_levels(), [5]);
}
