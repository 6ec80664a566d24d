//! Running away through a map.

use crate::*;

const FLEE: Meet = Meet::Flee { ruse: None };

/// An ogre with 400 gold, which moves 9 inches.
fn ogre() -> Encounter {
    Encounter { hoard: gold(400), ..band("ogre", &[19], Reaction::Hostile) }
}

/// A laden fighter, who moves 6 inches.
fn slow() -> Character {
    let mut fighter = fighter();
    fighter.add(Item::coins(Coin::Gold, 1200));
    fighter
}

#[test]
fn a_party_never_runs_through_those_that_it_flees_from() {
    let mut level = drawn(&["###############", "#1<1.22222.333#", "###############"]);
    level.key.rooms[1].contents = Some(band("orc", &[5], Reaction::Uncertain));
    let mut game = Delving::new(level, &[fighter()]);
    [13, 13, 13, 3].into_iter().for_each(|x| drop(game.walk(x, 1)));
    assert_eq!((game.at(), game.tab.encounter().is_some()), (at(9, 1), true));
    game.play(&FLEE, &[]);
    assert_eq!(game.at(), at(13, 1));
}

#[test]
fn pursuers_keep_their_distance_lose_their_surprise_and_leave_their_treasure() {
    let mut level = drawn(&["######################", "#1<..............222##", "######################"]);
    level.key.rooms[1].contents = Some(ogre());
    let mut game = Delving::new(level, &[slow()]);
    game.play(&Delve::Walk { to: at(17, 1) }, &[("Surprise for the party", 1)]);
    game.tab.vault.apply(&FLEE, &Attempt { allowed: true, ..attempt() }).unwrap();
    let (met, place) = (game.tab.encounter().unwrap(), game.tab.the::<Place>());
    assert_eq!((place.at, place.wanderers.as_ref().unwrap().1), (at(11, 1), at(12, 1)));
    assert_eq!((met.surprised, met.abreast, met.hoard.len()), ([false; 2], 3, 0));
    assert_eq!(game.room(2).setting.chest.unwrap().hoard, gold(400));

    game.tab.does(&Battle::Start);
    game.tab.does(&Battle::Flee);
    assert!(game.tab.forbids(&Delve::Walk { to: at(2, 1) }), "the ogre is still after them");
    game.tab.does(&Battle::Start);
    game.tab.does(&Battle::Damage { targets: vec![FigureId(1)], damage: 19, element: Default::default(), save: None });
    game.tab.does(&Battle::End);
    assert_eq!(game.room(2).setting.past, [Trace::GaveChase("1 ogre".into())]);
    assert_eq!(game.tab.the::<Expedition>().spoils.items, []);
}

#[test]
fn a_cornered_party_takes_a_stair_or_has_nowhere_to_run() {
    let cornered = |row| {
        let mut level = drawn(&["#######", row, "#######"]);
        level.key.rooms[0].contents = orcs();
        Delving::new(level, &[fighter()])
    };
    let mut game = cornered("#1<111#");
    assert_says(&game.play(&FLEE, &[]), "comes out into the open");
    assert!(cornered("#11111#").tab.forbids(&FLEE));
}
