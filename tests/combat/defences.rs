//! Being hard to kill.

use crate::*;

#[test]
fn a_troll_regenerates_from_the_third_round_and_rises_at_six() {
    let hurt = bout(man(&[]), page("troll")).step(&[], |melee| melee.deal(1, 10, Element::Weapons));
    let third = hurt.next(&[]).next(&[]).next(&[]);
    assert_eq!([third.lost(1), third.clone().next(&[]).lost(1)], [10, 7]);
    let down = third.step(&[], |melee| melee.deal(1, 50, Element::Weapons));
    assert!(down.clone().step(&[], |melee| melee.deal(1, 1, Element::Fire)).is(1, Dead));
    let stirring = down.step(&[], |melee| melee.next_round());
    assert!(stirring.is(1, Down) && stirring.lost(1) == 37);
    let risen = stirring.next(&[]).next(&[]);
    assert!(!risen.is(1, Down) && risen.lost(1) == 34);
}

#[test]
fn a_vampire_regenerates_at_once_and_turns_to_mist() {
    let hurt = |damage| bout(man(&[]), page("vampire")).step(&[], |melee| melee.deal(1, damage, Element::Weapons));
    assert_eq!(hurt(10).next(&[]).lost(1), 7);
    assert!(hurt(40).is(1, Misted) && !hurt(40).is(1, Dead));
}

#[test]
fn some_hides_need_silver_or_magic() {
    let harms = |weapon: Item, foe: Monster, rulings: &[Ruling]| {
        let fight = bout(fighter(&[weapon]), foe).ruled(rulings);
        fight.run(&mut Scripted::new(&[20]), |melee| _ = melee.obey(0, Order::Strike(Some(0)), &[])).lost(1) > 0
    };
    let silver = Item { silver: true, ..plus("dagger", 0) };
    let weapons = [plus("sword", 0), silver, plus("sword", 1), plus("sword", 2)];
    for (id, least) in [("werewolf", 1), ("gargoyle", 2), ("spectre", 2), ("stone-golem", 3), ("air-elemental", 3)] {
        assert_eq!(weapons.iter().position(|weapon| harms(weapon.clone(), page(id), &[])), Some(least), "{id}");
    }
    assert!(harms(plus("sword", 1), page("air-elemental"), &[Ruling::SixSidedDamage]));
    let waived = |id| page(id).ruled(Options::default().with(Ruling::NoImmunities, true));
    assert_eq!(
        ["werewolf", "gargoyle", "spectre"].map(|id| harms(plus("sword", 0), waived(id), &[])),
        [true, true, false]
    );
    let clubbed = |hit_dice| bout(sized(hit_dice, man(&[])), page("air-elemental")).act(&[20, 3]).lost(1);
    assert_eq!([clubbed("3"), clubbed("4")], [0, 3]);
}

#[test]
fn only_silver_and_magic_arrows_harm_wights_and_wraiths() {
    let shot = |arrows, id, totals| {
        let fight = bout(archer(arrows), page(id)).with(|state| state.distance = 5);
        fight.step(totals, |melee| _ = melee.obey(0, Order::Strike(Some(0)), &[])).lost(1)
    };
    let [plain, silver, magic] = [plus("arrows", 0), plus("silver-arrow", 0), plus("arrows", 1)];
    assert_eq!([plain.clone(), silver.clone(), magic.clone()].map(|arrow| shot(arrow, "wight", &[20, 4])), [0, 4, 8]);
    assert_eq!(
        [shot(plain, "wraith", &[20, 4]), shot(silver, "wraith", &[20, 6, 3]), shot(magic, "wraith", &[20, 2, 6])],
        [0, 3, 6]
    );
}

#[test]
fn an_element_may_be_ignored_halved_felt_more_or_turned_to_use() {
    let burnt = |ability| {
        let fight = bout(man(&[]), man(&[ability])).with(|state| state.figures[1].hit_points = 20);
        fight.step(&[], |melee| melee.harm(0, 1, Element::Fire, 9, None))
    };
    let fire = |power: Power| power.by(Element::Fire);
    let abilities = [fire(Power::Immune), fire(Power::Resists), fire(Power::Vulnerable).of("1"), fire(Power::HealedBy)];
    assert_eq!(abilities.map(|ability| burnt(ability).lost(1) - 20), [0, 4, 10, -9]);
    assert!(burnt(fire(Power::SlowedBy)).is(1, Slowed));
    let halves = burnt(fire(Power::Splits)).fight.state.figures;
    assert_eq!(
        halves[1..].iter().map(|half| (half.hit_points, half.offshoot)).collect::<Vec<_>>(),
        [(10, false), (10, true)]
    );
    let mummy = |damage| bout(fighter(&[plus("sword", 1)]), page("mummy")).act(&[20, damage]).lost(1);
    assert_eq!([mummy(2), mummy(7)], [1, 3]);
}

#[test]
fn a_balrog_resists_three_spells_in_four_less_a_twentieth_a_level() {
    let dart = |level, totals| bout(man(&[]), page("balrog")).cast(&spell("Magic Missile"), level, totals).lost(1);
    assert_eq!([dart(12, &[10, 70]), dart(12, &[10, 71]), dart(6, &[10]), dart(26, &[22])], [0, 10, 0, 22]);
}

#[test]
fn some_monsters_save_or_attack_as_characters_do() {
    let saves = |id| {
        let profile = Profile::of_monster(&page(id), &[], Options::default());
        profile.save(&Figure::default(), Save::Spells)
    };
    // An ogre as a hero; a doppleganger as a lord of 10; a unicorn as a wizard; a displacer beast as 12th, at +2.
    assert_eq!(["ogre", "doppleganger", "unicorn", "displacer-beast"].map(saves), [14, 10, 8, 8]);
    assert_eq!(bout(page("stirge"), man(&[])).needs(&[]), 8);
}

#[test]
fn powers_and_conditions_move_the_roll_to_hit() {
    let needs = |own: &[Ability], theirs: &[Ability]| bout(man(own), man(theirs)).needs(&[]);
    assert_eq!([needs(&[], &[Power::Displaced.plain()]), needs(&[], &[Power::Invisible.plain()])], [12, 14]);
    assert_eq!([needs(&[Power::HitBonus.of("1")], &[]), needs(&[Power::Berserk.plain()], &[])], [9, 8]);
    assert_eq!(bout(man(&[Power::Berserk.plain()]), sized("2", man(&[]))).needs(&[]), 10);
    let orc = bout(page("orc"), man(&[]));
    assert_eq!([orc.needs(&[]), orc.with(|state| state.daylight = true).needs(&[])], [10, 11]);
    let under = |index, condition| bout(man(&[]), man(&[])).under(index, condition).needs(&[]);
    assert_eq!([Blessed, Baned].map(|condition| under(0, condition)), [9, 11]);
    assert_eq!([Dozing, Protected, Invisible, Shielded].map(|condition| under(1, condition)), [8, 11, 14, 15]);
    let dealt = |condition| bout(man(&[]), man(&[])).under(0, condition).act(&[10, 5]).lost(1);
    assert_eq!([Doubled, Tripled, Halved].map(dealt), [10, 15, 2]);
}

#[test]
fn blinking_and_phasing_creatures_cannot_always_be_struck() {
    let blink = |roll| bout(man(&[]), page("blink-dog")).step(&[6, 1, roll], |melee| melee.next_round());
    blink(5).act(&[]);
    blink(6).act(&[1]);
    bout(man(&[]), page("phase-spider")).act(&[]).with(|state| state.first = Some(Side::Foes)).act(&[1]);
}

#[test]
fn dwarves_take_half_damage_from_ogres_and_giants() {
    let dwarf = || Character { race: Race::Dwarf, ..character(Class::Fighter, 6, &[]) };
    assert_eq!(["ogre", "hill-giant"].map(|id| bout(page(id), dwarf()).act(&[20, 9]).lost(1)), [4, 4]);
    assert_eq!(bout(man(&[Power::Clumsy.plain()]), page("dwarf")).act(&[20, 6]).lost(1), 3);
    assert_eq!(bout(man(&[]), dwarf()).act(&[20, 6]).lost(1), 6);
}

#[test]
fn a_dragon_yields_on_its_share_of_subdual_points_rounded() {
    let struck = |fight: Bout, damage| fight.step(&[], |melee| melee.hit_for(0, None, 1, damage));
    let first = struck(bout(man(&[]), lot(page("red-dragon"), 1, 66)).with(|state| state.subduing = true), 11);
    assert_eq!(first.lost(1), 0);
    assert!(first.clone().step(&[17], |melee| melee.next_round()).is(1, Subdued));
    let second = struck(first.next(&[18]), 12);
    assert!(second.clone().step(&[35], |melee| melee.next_round()).is(1, Subdued));
    assert!(!second.next(&[36]).is(1, Subdued));
}

#[test]
fn at_most_eight_strike_to_subdue() {
    let fight = bout(lot(man(&[]), 12, 5), page("red-dragon")).with(|state| state.subduing = true);
    fight.step(&[1; 8], |melee| melee.side_acts(Side::Party, None, &[]));
}
