//! What a fight's events say, and to whom.

use ironspike::narration::combat::sentence;

use crate::*;

fn told(bout: &Bout) -> Vec<String> {
    bout.log.events.iter().map(sentence).collect()
}

fn secrets(bout: &Bout) -> Vec<bool> {
    bout.log.events.iter().map(Event::is_secret).collect()
}

#[test]
fn a_blow_names_both_figures_by_place_and_name() {
    let killed = bout(fighter(&[plus("sword", 0)]), lot(page("orc"), 1, 3)).act(&[15, 3]);
    let (by, at) = (Combatant { place: 0, name: "Aldra".into() }, Combatant { place: 1, name: "Orc".into() });
    let death = Event::Incident { who: at.clone(), what: Incident::Becomes(Dead), other: None };
    assert_eq!(
        killed.log.events,
        [Event::Blow { by, at, weapon: "Sword".into(), roll: 15, needed: 13, damage: Some(3) }, death]
    );
    assert_eq!(told(&killed), ["Aldra hits Orc for 3.", "Orc dies."]);
    assert_eq!(told(&killed.step(&[], |melee| melee.next_round())), ["The party holds the field."]);
}

#[test]
fn a_round_is_told_with_its_initiative() {
    let round = |dice| told(&bout(man(&[]), man(&[])).step(dice, |melee| melee.next_round()));
    assert_eq!(round(&[5, 2]), ["Round 2: the party wins the initiative."]);
    assert_eq!(round(&[2, 5]), ["Round 2: the foes win the initiative."]);
    assert_eq!(round(&[3, 3]), ["Round 2: both sides act at once."]);
}

#[test]
fn the_partys_saves_are_open_and_the_foes_secret() {
    let saves = |fight: Bout| fight.step(&[9, 9], |melee| (0..2).for_each(|at| _ = melee.saves(at, Save::Stone, 0)));
    assert_eq!(secrets(&saves(bout(fighter(&[]), man(&[])))), [false, true]);
    assert_eq!(secrets(&saves(bout(fighter(&[]), fighter(&[])))), [false, true]);
}

#[test]
fn morale_dice_and_resistance_are_secret_but_flight_is_seen() {
    let broken = bout(man(&[]), man(&[])).step(&[5], |melee| _ = melee.check_morale(Side::Foes));
    assert_eq!(secrets(&broken), [true, false]);
    let resisted = bout(man(&[]), page("balrog")).cast(&spell("Magic Missile"), 12, &[10, 70]);
    assert_eq!((resisted.incidents(), secrets(&resisted)), (vec![Incident::ResistsMagic], vec![true]));
}
