//! Who fights beside the party, who decides for whom, and fights that end short of the last blow.

use ironspike::rules::combat::Rank;

use crate::*;

fn captain(men: &[(&str, u32)], items: &[(&str, u32)]) -> Character {
    Character { hirelings: men.iter().map(|&(id, count)| (id.into(), count)).collect(), ..fighter(4, items) }
}

fn against(id: &str, number: u32) -> Battle {
    Battle::Add { monster: id.into(), number, side: Side::Foes }
}

#[test]
fn men_at_arms_march_behind_the_warriors_and_their_dead_leave_the_payroll() {
    let men = [("archer", 1), ("heavy-foot", 3), ("smith", 1)];
    let mut game = Game::of([character(Class::MagicUser, 1, &[]), captain(&men, &[])]);
    game.edit(|expedition: &mut Expedition| expedition.order.clear());
    game.play(against("orc", 3));
    // The captain and two footmen, then the third with the magic-user and the archer.
    let ranks = [0, 1, 2, 3, 4, 5].map(|at| game.figure(at).rank == Rank::Front);
    assert_eq!(ranks, [true, false, false, true, true, false]);
    game.slay(&[2, 3]);
    assert_eq!(game.sheet(1).hirelings, [("heavy-foot".into(), 2), ("smith".into(), 1)]);
    game.play(Battle::End);
    game.play(Arrange::Troops { march: false });
    assert_eq!(game.campaign.line_up().state.figures.len(), 2);
}

#[test]
fn men_at_arms_break_while_their_captain_stands() {
    let mut game = Game::of([captain(&[("heavy-foot", 2)], &[])]);
    game.play(against("orc", 3));
    game.roll(Battle::Morale(Side::Party), &[("Morale", 5)]);
    assert_eq!([0, 1, 2].map(|at| game.figure(at).is_standing()), [true, false, false]);
    assert_eq!(game.sheet(0).hirelings[0].1, 2);
}

#[test]
fn a_warhorse_fights_outdoors_and_a_mule_never() {
    let mut game = Game::of([captain(&[], &[("heavy-horse", 1), ("mule", 1)])]);
    assert_eq!(game.campaign.line_up().state.figures.len(), 1);
    game.play(Explore::Go(Site::Wilderness(Terrain::Clear)));
    game.play(against("orc", 1));
    game.slay(&[1]);
    assert_eq!([game.has(0, "heavy-horse"), game.has(0, "mule")], [0, 1]);
}

#[test]
fn the_main_button_moves_foes_and_followers_and_never_a_player() {
    let wizard =
        Character { hirelings: vec![("heavy-foot".into(), 1)], ..caster(Class::MagicUser, 9, &[(1, "Sleep")]) };
    let mut game = Game::of([wizard]);
    game.play(against("ogre", 1));
    game.roll(Battle::OthersAct, &[("needs", 1)]);
    assert_eq!([0, 1, 2].map(|at| game.figure(at).acted), [0, 1, 1]);
    assert!(!game.sheet(0).prepared[0].cast);
}

#[test]
fn playing_out_goes_on_to_the_end() {
    let mut game = Game::of([fighter(9, &[]), fighter(9, &[])]);
    game.play(against("skeleton", 4));
    game.play(Battle::PlayOut);
    assert!(game.campaign.the::<Tracker>().fight.state.is_over());
}

#[test]
fn flight_leads_to_pursuit_by_those_still_standing() {
    let mut game = Game::of([fighter(4, &[("oil", 1)])]);
    game.play(against("wolf", 3));
    game.slay(&[1]);
    game.play(Battle::Flee);
    assert!(game.campaign.get::<Tracker>("").is_none());
    assert_eq!(game.campaign.encounter().unwrap().fighters(), 2);
    game.roll(Meet::Flee { ruse: Some(Ruse::Oil) }, &[("give up", 1)]);
    assert!(game.campaign.encounter().is_none() && game.has(0, "oil") == 0);
}

#[test]
fn a_parley_ends_the_fight_only_on_a_friendly_reaction() {
    // Blood spilt takes 2 from the roll, and 9 is friendly.
    for (roll, goes_on) in [(10, true), (11, false)] {
        let mut game = Game::of([Character { languages: "Orc".into(), ..fighter(4, &[]) }]);
        game.play(against("orc", 3));
        game.roll(Battle::Parley { speaker: FigureId(0) }, &[("Reaction", roll)]);
        assert_eq!(game.campaign.get::<Tracker>("").is_some(), goes_on);
    }
}

#[test]
fn surrender_loses_the_fight_and_keeps_the_party_alive() {
    let mut game = Game::of([fighter(4, &[])]);
    game.play(against("orc", 3));
    assert!(game.play(Battle::Surrender).contains("is lost"));
    assert_eq!(game.sheet(0).fate, Fate::Alive);
}

#[test]
fn a_troll_is_not_beaten_until_it_is_burnt() {
    let mut game = Game::of([fighter(4, &[("torch", 3)])]);
    game.play(against("troll", 1));
    game.slay(&[1]);
    assert!(matches!(game.refusal(Battle::End), Refusal::Rule(_)));
    game.play(Battle::Burn);
    assert_eq!(game.has(0, "torch"), 2);
    game.play(Battle::End);
    assert!(game.expedition().spoils.points() > 0);
}
