//! Evasion and pursuit go by the mounts on either side.

use ironspike::rules::expedition::{Travel, evasion};

use super::*;

fn travelling(travel: Travel, site: Site) -> Tab {
    let mut tab = fighter_of_level(1);
    tab.does(&Explore::Go(site));
    tab.does(&Edit::new("", move |expedition: &mut Expedition| expedition.travel = travel));
    tab
}

#[test]
fn a_party_flees_at_the_move_of_its_mounts_outdoors_and_on_foot_below_ground() {
    use Travel::*;
    let moves = [Foot, Wagon, Boat, HeavyHorse, MediumHorse, LightHorse, Dragon, Griffon, Hippogriff, Roc, Carpet];
    let moves = moves.map(|travel| travelling(travel, PLAINS).flight_move(PLAINS));
    assert_eq!(moves, [12, 12, 12, 12, 18, 24, 24, 30, 36, 48, 30]);
    assert_eq!(travelling(LightHorse, Site::Dungeon(1)).flight_move(Site::Dungeon(1)), 12);
}

#[test]
fn light_horses_are_twice_as_fast_as_ogres_and_add_a_quarter_to_evasion() {
    // Three of at most 18 ogres are under a quarter of a full band, which a party of one evades half the time.
    let escapes = |travel, roll| {
        let mut tab = travelling(travel, PLAINS);
        tab.meets("ogre", 3, &[]);
        tab.types(&Meet::Flee { ruse: None }, &[("The party evades", roll)]);
        tab.encounter().is_none()
    };
    assert_eq!([escapes(Travel::Foot, 50), escapes(Travel::Foot, 51)], [true, false]);
    assert_eq!([escapes(Travel::LightHorse, 75), escapes(Travel::LightHorse, 76)], [true, false]);
}

#[test]
fn bandits_give_chase_with_their_light_horse() {
    // Twenty of at most 300 give 50%, and their horses' 24 against 12 takes 25% off.
    let met = travelling(Travel::Foot, PLAINS).meets("bandit", 20, &[]);
    assert_eq!((met.pursuit_move(), evasion(&met, 1, 12).total()), (24, 25));
}
