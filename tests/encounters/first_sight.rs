//! Surprise, distance and reaction.

use super::*;

#[test]
fn surprise_is_one_or_two_and_brings_the_sides_close() {
    let met = |request: &Request, party, them| {
        roll(request.clone(), &[("Surprise for the party", party), ("Surprise for them", them)])
    };
    let below = |id: &str| Request { site: Site::Dungeon(1), ..band(id, 3, false) };
    assert_eq!(
        [met(&below("ogre"), 2, 3).surprised, met(&below("ogre"), 3, 2).surprised],
        [[true, false], [false, true]]
    );
    assert_eq!([3, 4].map(|roll| met(&below("bugbear"), roll, 6).surprised[0]), [true, false]);
    assert_eq!(met(&Request { lit: true, ..below("ogre") }, 6, 1).surprised, [false, false]);
    assert!(
        noted(&met(&band("ogre", 3, false), 1, 6), "surrounded")
            && !noted(&met(&band("ogre", 2, false), 1, 6), "surrounded")
    );
    for (request, range) in [(below("ogre"), 2..=8), (band("ogre", 3, false), 4..=24)] {
        for encounter in sample(&request, 500) {
            let range = if encounter.surprised.contains(&true) { 1..=3 } else { range.clone() };
            assert!(range.contains(&encounter.distance));
        }
    }
    assert_eq!([Site::Dungeon(1).distance(8), Site::Wilderness(Terrain::Clear).distance(24)], ["80 feet", "240 yards"]);
}

#[test]
fn reactions_are_rolled_on_2d6_unless_the_monster_always_attacks() {
    let reaction = |id, total| roll(band(id, 1, false), &[("Reaction", total)]).reaction.unwrap();
    use Reaction::*;
    assert_eq!([5, 6, 8, 9].map(|total| reaction("ogre", total)), [Hostile, Uncertain, Uncertain, Friendly]);
    assert_eq!(reaction("minotaur", 12), Attacks);
    assert_eq!(
        [20, 21].map(|total| roll(band("ogre", 1, false), &[("They speak", total)]).speaks_common),
        [true, false]
    );
}
