//! Days above ground.

use super::*;

#[test]
fn a_days_march_goes_by_terrain_track_mount_and_numbers() {
    for (terrain, travel, track, hexes) in [
        (Terrain::Clear, Travel::Foot, false, 6),
        (Terrain::Woods, Travel::Foot, false, 3),
        (Terrain::Woods, Travel::Foot, true, 6),
        (Terrain::Mountains, Travel::Foot, false, 2),
        (Terrain::Mountains, Travel::LightHorse, true, 10),
        (Terrain::Mountains, Travel::Griffon, false, 60),
    ] {
        let mut game = travellers(terrain, 9);
        game.edit(move |expedition: &mut Expedition| (expedition.travel, expedition.track) = (travel, track));
        game.turn();
        game.turn();
        assert_eq!((game.expedition().hexes, game.expedition().now.days()), (hexes, 2), "{terrain}, {travel}");
    }
    assert_eq!([100, 101, 1001].map(|party| Travel::Foot.pace(Terrain::Clear, false, party).0), [3, 2, 1]);
}

#[test]
fn each_terrain_has_its_chance_of_losing_the_way_and_of_an_encounter() {
    use Terrain::*;
    for (terrain, lost, encounter) in
        [(Clear, 1, 6), (Woods, 2, 5), (River, 1, 5), (Swamp, 3, 4), (Mountains, 2, 4), (Desert, 3, 5), (City, 0, 6)]
    {
        for roll in 1..=6 {
            let mut game = travellers(terrain, 9);
            let text = game
                .roll(Explore::Next { resting: false }, &[("Lost", roll), ("An encounter", roll), ("Direction", 4)]);
            assert_eq!(
                (text.contains("strays south,"), game.campaign.encounter().is_some()),
                (roll <= lost, roll >= encounter),
                "{terrain}"
            );
        }
    }
}

#[test]
fn the_party_shares_its_rations_and_rests_one_day_in_seven() {
    let mut game = travellers(Terrain::Clear, 7);
    assert!(!game.turn().contains("ood"));
    assert!(game.turn().contains("Food is short: 3 rations left."));
    game.turn();
    assert!(game.turn().contains("There is no food for Brom.") && game.has(0, "rations") == 0);
    assert!(!game.turn().contains("must rest") && game.turn().contains("must rest tomorrow"));
    game.play(Explore::Next { resting: true });
    assert_eq!((game.expedition().hexes, game.expedition().unrested), (18, 0));
}
