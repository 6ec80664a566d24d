//! Blows, armour and the rulings on them.

use crate::*;

const LITERAL_ARMOUR: [Ruling; 2] = [Ruling::ArmourLowersDice, Ruling::ShieldOneInThree];

#[test]
fn a_blow_hits_on_the_number_needed_and_kills_at_no_hit_points() {
    let fight = || bout(man(&[]), lot(man(&[]), 1, 4));
    assert_eq!(fight().act(&[9]).lost(1), 0);
    assert!(!fight().act(&[10, 3]).is(1, Dead));
    assert!(fight().act(&[10, 4]).is(1, Dead));
}

#[test]
fn a_natural_twenty_always_hits_unless_ruled_otherwise() {
    let fight = bout(man(&[]), Monster { armour_class: -8, ..man(&[]) });
    assert_eq!([fight.needs(&[]), fight.ruled(&[Ruling::TwentyCanMiss]).needs(&[])], [20, 21]);
}

#[test]
fn magic_armour_lowers_armour_class_or_the_attackers_dice() {
    let chain = || bout(page("hobgoblin"), fighter(&[plus("chain", 1), plus("shield", 1)]));
    assert_eq!(chain().needs(&[]), 16);
    assert_eq!(chain().ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 15);
    let plate = |attacker| bout(attacker, fighter(&[plus("plate", 2), plus("shield", 3)]));
    assert_eq!(plate(sized("10", man(&[]))).needs(&[]), 14);
    assert_eq!(plate(page("hobgoblin")).ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 17);
    assert_eq!(plate(sized("10", man(&[]))).ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 12);
}

#[test]
fn a_magic_shield_better_than_the_armour_counts_one_blow_in_three() {
    let fight = |armour, shield| {
        bout(sized("10", man(&[])), fighter(&[plus("plate", armour), plus("shield", shield)])).ruled(&LITERAL_ARMOUR)
    };
    assert_eq!([1, 2, 3].map(|third| fight(2, 3).needs(&[third])), [12, 11, 11]);
    assert_eq!(fight(2, 2).needs(&[]), 11);
}

#[test]
fn one_blow_in_ten_finds_a_bare_head_and_three_the_shield() {
    let fight =
        |items: &[Item]| bout(page("hobgoblin"), fighter(items)).ruled(&LITERAL_ARMOUR).ruled(&[Ruling::HeadHits]);
    let bare = fight(&[plus("chain", 0), plus("shield", 1)]);
    assert_eq!([1, 2, 4, 5, 10].map(|place| bare.needs(&[place])), [9, 15, 15, 14, 14]);
    assert_eq!(fight(&[plus("chain", 0), plus("shield", 0), plus("helmet", 0)]).needs(&[]), 14);
}

#[test]
fn a_hit_smashes_a_helm_of_reading_one_time_in_ten() {
    let helm = Item { magic: true, name: "Helm of reading magic and languages".into(), ..plus("helmet", 0) };
    let smashed = |roll| bout(man(&[]), fighter(std::slice::from_ref(&helm))).act(&[20, 1, roll]).log.marks;
    assert_eq!([smashed(10), smashed(11)], [vec![Marked { figure: 1, mark: Mark::HelmSmashed }], vec![]]);
}

#[test]
fn against_normal_men_a_monster_strikes_for_each_die_with_the_plus_on_one() {
    let literal = [Ruling::AttackPerDie, Ruling::SixSidedDamage];
    let plated = || Monster { armour_class: 2, ..man(&[]) };
    // A troll needs 11 against plate and shield, and 8 with its plus.
    assert_eq!(bout(page("troll"), plated()).ruled(&literal).act(&[8, 1, 10, 11, 2, 1, 1, 1]).lost(1), 3);
    bout(page("wraith"), plated()).ruled(&literal).act(&[1, 1, 1, 1]);
    let lord = || character(Class::Fighter, 10, &[plus("plate", 2), plus("shield", 3)]);
    let against_lord = bout(page("troll"), lord()).ruled(&literal).ruled(&[Ruling::ArmourLowersDice]);
    assert_eq!(against_lord.needs(&[]), 15);
    against_lord.clone().act(&[1]).ruled(&[Ruling::AttackPerDieAlways]).act(&[1; 6]);
}

#[test]
fn a_routine_is_greyhawks_or_one_die_of_damage() {
    assert_eq!(bout(page("troll"), man(&[])).act(&[20, 4, 20, 4, 20, 8]).lost(1), 16);
    let blows =
        |id| page(id).routine(Options::new(Preset::Booklets)).iter().map(|blow| blow.damage).collect::<Vec<_>>();
    assert_eq!([blows("troll"), blows("ogre"), blows("hill-giant")], [[d("1d6")], [d("1d6+2")], [d("2d6")]]);
}

#[test]
fn weapons_can_be_matched_against_armour() {
    // Greyhawk's dagger is -3 against plate and shield and +2 against bare skin.
    let fight = |armour_class| bout(fighter(&[plus("dagger", 0)]), Monster { armour_class, ..man(&[]) });
    assert_eq!([2, 9].map(|class| fight(class).ruled(&[Ruling::WeaponAgainstArmour]).needs(&[])), [20, 8]);
}

#[test]
fn a_giants_girdle_lends_a_giants_aim_and_ogre_gauntlets_only_by_the_letter() {
    let wearing = |name: &str| {
        let wearer = fighter(&[plus("sword", 0), Item { magic: true, name: name.into(), ..plus("other", 0) }]);
        bout(wearer, Monster { armour_class: 2, ..man(&[]) })
    };
    assert_eq!(["Girdle of giant strength", "Gauntlets of ogre power"].map(|name| wearing(name).needs(&[])), [11, 17]);
    assert_eq!(wearing("Gauntlets of ogre power").ruled(&[Ruling::LiteralStrengthItems]).needs(&[]), 12);
}

#[test]
fn a_sword_has_its_greater_plus_against_its_own_foe() {
    let sword = || fighter(&[Item { versus: vec![("troll".into(), 3)], ..plus("sword", 1) }]);
    assert_eq!([bout(sword(), page("troll")).needs(&[]), bout(sword(), page("ogre")).needs(&[])], [12, 13]);
    assert_eq!(bout(sword(), page("troll")).act(&[12, 2]).lost(1), 4);
}

#[test]
fn by_the_booklets_a_swords_plus_adds_damage_only_against_its_own_foe() {
    let armed = |kind| fighter(&[Item { versus: vec![("lycanthrope".into(), 2)], ..plus(kind, 1) }]);
    let dice = |kind| armed(kind).weapons(Options::new(Preset::Booklets))[0].damage[0].to_string();
    assert_eq!([dice("sword"), dice("mace")], ["1d6", "1d6+1"]);
    let harm = |foe| bout(armed("sword"), page(foe)).ruled(&[Ruling::SwordsOnlyHit]).act(&[20, 2]).lost(1);
    assert_eq!([harm("ogre"), harm("werewolf")], [2, 4]);
}

#[test]
fn a_sword_against_clerics_knows_one_with_a_sheet() {
    let sword = || fighter(&[Item { versus: vec![("cleric".into(), 3)], ..plus("sword", 1) }]);
    let needs = |class| bout(sword(), character(class, 1, &[])).needs(&[]);
    assert_eq!([needs(Class::Cleric), needs(Class::Thief)], [7, 9]);
}

#[test]
fn a_blow_from_behind_is_at_plus_four_and_multiplied() {
    let stab = |level, totals| {
        let fight = bout(character(Class::Thief, level, &[plus("sword", 0)]), man(&[]));
        fight.step(totals, |melee| _ = melee.obey(0, Order::Backstab, &[])).lost(1)
    };
    assert_eq!([stab(4, &[5]), stab(4, &[6, 3]), stab(5, &[4, 3])], [0, 6, 9]);
}

#[test]
fn missiles_gain_two_at_short_range_and_one_at_medium() {
    let at = |inches| bout(archer(Item::new("arrows", 20)), man(&[])).with(|state| state.distance = inches);
    assert_eq!([5, 6, 10, 11, 15].map(|inches| at(inches).needs(&[])), [8, 9, 9, 10, 10]);
    at(16).act(&[]);
    bout(archer(Item::new("arrows", 1)), man(&[])).with(|state| state.distance = 5).act(&[1]).act(&[]);
}

#[test]
fn an_archer_draws_a_blade_once_the_sides_close() {
    let mut archer = archer(Item::new("arrows", 20));
    archer.add(Item::new("sword", 1));
    assert!(matches!(&bout(archer, man(&[])).act(&[1]).log.events[0], Event::Blow { weapon, .. } if weapon == "Sword"));
}

#[test]
fn only_the_front_rank_strikes_however_the_side_is_stepped() {
    let corridor = || bout(lot(man(&[]), 2, 5), man(&[])).with(|state| state.front = 3);
    let mut fight = corridor();
    fight.fight.add(Who::Monsters(man(&[]).into()), Side::Party, &[5; 4]);
    fight.clone().step(&[1; 3], |melee| melee.side_acts(Side::Party, None, &[]));
    let first_troop = fight.step(&[1; 2], |melee| melee.side_acts(Side::Party, Some(0), &[]));
    let numbers: Vec<u16> = first_troop.fight.state.figures.iter().map(|figure| figure.number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7]);
    first_troop.step(&[1], |melee| melee.side_acts(Side::Party, Some(2), &[]));
}

#[test]
fn characters_may_linger_to_minus_ten() {
    let struck = |damage| {
        let fight = bout(man(&[]), fighter(&[])).ruled(&[Ruling::DeathBelowZero]);
        let after = fight.step(&[], |melee| melee.deal(1, damage, Element::Weapons));
        (after.is(1, Down), after.is(1, Dead))
    };
    assert_eq!([4, 5, 14, 15].map(struck), [(false, false), (true, false), (true, false), (false, true)]);
}
