//! Stocking a level.

use super::*;

#[test]
fn a_third_of_rooms_hold_monsters_and_a_sixth_of_the_rest_treasure() {
    let (world, dice) = (printed(), &mut Seeded::new(5));
    for request in [dungeon(Tables::Booklets, 1, 4), dungeon(Tables::Advanced, 16, 4)] {
        let rooms: Vec<Room> = (0..15).flat_map(|_| request.stock(200, &world, dice).unwrap().rooms).collect();
        assert!(rooms.len() == 3000 && rooms.iter().all(|room| !room.text.is_empty()));
        let (occupied, unguarded): (Vec<_>, Vec<_>) =
            rooms.iter().flat_map(|room| &room.contents).partition(|contents| !contents.groups.is_empty());
        assert_share(occupied.len(), 3000, 1.0 / 3.0, "monsters");
        assert_share(unguarded.len(), 3000, 2.0 / 3.0 / 6.0, "unguarded treasure");
        assert!(
            unguarded.iter().all(|contents| contents.title == "Hidden treasure" && coins(contents, Coin::Silver) > 0)
        );
        let rich =
            occupied.iter().filter(|contents| coins(contents, Coin::Silver) >= 100 && !noted(contents, "silver"));
        assert_share(
            rich.count(),
            occupied.iter().filter(|contents| !noted(contents, "silver")).count(),
            0.5,
            "guarded treasure",
        );
    }
}
