//! Turning and morale.

use crate::*;

#[test]
fn a_cleric_turns_or_dispels_2d6_undead() {
    let turn = |level, id, totals| bout(character(Class::Cleric, level, &[]), lot(page(id), 9, 3)).act(totals);
    assert_eq!([turn(1, "skeleton", &[6]).count(Fled), turn(1, "skeleton", &[7, 5]).count(Fled)], [0, 5]);
    assert_eq!([turn(2, "skeleton", &[4]).count(Fled), turn(4, "skeleton", &[4]).count(Dead)], [4, 4]);
    assert_eq!(turn(1, "wight", &[1]).count(Fled), 0);
    let evil = Character { alignment: Alignment::Chaos, ..character(Class::Cleric, 4, &[]) };
    assert_eq!(bout(evil, page("skeleton")).act(&[1]).count(Dead), 0);
}

#[test]
fn a_patriarch_can_turn_everything_that_has_a_row() {
    let undead: Vec<_> = bestiary::all().iter().filter(|monster| monster.ability(Power::Turned).is_some()).collect();
    assert!(undead.iter().filter(|monster| monster.id.starts_with("adnd-")).count() >= 8);
    for monster in undead {
        let fight = bout(character(Class::Cleric, 8, &[]), monster.clone());
        let after = fight.run(&mut Scripted::new(&[12]), |melee| assert!(melee.obey(0, Order::Turn, &[])));
        assert!(after.is(1, Fled) || after.is(1, Dead), "{}", monster.id);
    }
}

#[test]
fn morale_holds_on_six_with_each_creatures_modifier() {
    let check = |fight: Bout, totals| fight.step(totals, |melee| _ = melee.check_morale(Side::Foes));
    let flees = |abilities: &[Ability], totals| check(bout(man(&[]), man(abilities)), totals).is(1, Fled);
    assert_eq!([flees(&[], &[6]), flees(&[], &[5])], [false, true]);
    assert_eq!([flees(&[Power::Morale.of("2")], &[4]), flees(&[Power::Fearless.plain()], &[])], [false, false]);
    assert!(check(bout(man(&[]), man(&[])).ruled(&[Ruling::ShakyMorale]), &[6]).is(1, Fled));
    assert!(check(bout(man(&[]), page("orc")).with(|state| state.daylight = true), &[6]).is(1, Fled));
    assert!(check(bout(man(&[]), Monster { mind: Mind::Intelligent, ..man(&[]) }), &[3]).is(1, Surrendered));
    let besieged = |besiegers| bout(lot(man(&[]), besiegers, 5), man(&[Power::Steadfast.of("3")]));
    assert_eq!([check(besieged(2), &[]).count(Fled), check(besieged(3), &[5]).count(Fled)], [0, 1]);
}

#[test]
fn morale_is_checked_once_at_a_third_lost_and_once_at_two_thirds() {
    let kill = |fight: Bout, index| fight.step(&[], |melee| melee.deal(index, 9, Element::Weapons));
    let fight = Bout { options: Options::default(), ..bout(man(&[]), lot(man(&[]), 6, 5)) };
    let third = kill(kill(fight, 1).next(&[]), 2).next(&[12]).next(&[]);
    kill(kill(third, 3).next(&[]), 4).next(&[12]);
}

#[test]
fn anyone_holds_on_six_with_their_modifier_or_on_seven_if_shaky() {
    let least = |modifier, options| (2..=12).find(|&roll| morale_holds(roll, modifier, options));
    let (usual, shaky) = (Options::default(), Options::default().with(Ruling::ShakyMorale, true));
    assert_eq!([least(0, usual), least(2, usual), least(-1, usual), least(0, shaky)], [6, 4, 7, 7].map(Some));
}
