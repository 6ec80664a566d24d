//! Breath, gazes and missiles.

use crate::*;

#[test]
fn a_dragon_breathes_its_full_hit_points_on_seven_three_times_a_day() {
    let dragon =
        || bout(lot(page("red-dragon"), 1, 66), lot(man(&[]), 2, 900)).with(|state| state.figures[0].hit_points = 5);
    dragon().act(&[6, 1, 1, 1]);
    let breathed = dragon().act(&[7, 14, 15]);
    assert_eq!(breathed.lost(1) + breathed.lost(2), 66 + 33);
    breathed.act(&[7, 1, 1]).act(&[7, 1, 1]).act(&[1, 1, 1]);
}

#[test]
fn lesser_breaths_go_by_dice_hit_dice_or_heads() {
    let fire = |power: Power| power.by(Element::Fire);
    assert_eq!(bout(man(&[fire(Power::BreathDice).of("3d6")]), man(&[])).act(&[7, 18, 1]).lost(1), 18);
    assert_eq!(bout(sized("5", man(&[fire(Power::BreathPerDie)])), man(&[])).act(&[7, 30, 15]).lost(1), 15);
    let two_heads = lot(man(&[fire(Power::BreathPerHead).of("6")]), 1, 12);
    let burnt = bout(two_heads, lot(man(&[]), 4, 6)).act(&[7, 1, 1]);
    assert_eq!(burnt.count(Dead), 2);
    let hard = || bout(man(&[Power::Breath.by(Element::Sleep), Power::BreathPenalty.of("-3")]), man(&[]));
    assert!(hard().act(&[7, 17]).is(1, Asleep) && !hard().act(&[7, 18]).is(1, Asleep));
}

#[test]
fn a_gaze_an_aura_dread_and_flame_come_as_well_as_blows() {
    let two = |ability| bout(man(&[ability]), lot(man(&[]), 2, 40));
    assert_eq!(two(Power::Gaze.by(Element::Stone)).act(&[13, 1]).count(Stone), 1);
    assert_eq!(two(Power::Gaze.by(Element::Charm).of("-2")).act(&[17, 1]).count(Charmed), 1);
    assert_eq!(two(Power::Aura.by(Element::Fear)).act(&[15, 16, 1]).next(&[]).act(&[1]).count(Fled), 1);
    assert_eq!(two(Power::Dread.of("5")).act(&[]).count(Fled), 2);
    assert_eq!(bout(man(&[Power::Dread.of("5")]), character(Class::Fighter, 5, &[])).act(&[1]).count(Fled), 0);
    let balrog = || bout(man(&[Power::Immolate.of("3d6")]), man(&[]));
    assert_eq!([balrog().act(&[6, 1]).lost(1), balrog().act(&[7, 10, 18, 1]).lost(1)], [0, 18]);
}

#[test]
fn a_manticora_has_four_volleys_of_six_spikes() {
    let far = bout(page("manticora"), Monster { armour_class: -5, ..man(&[]) }).with(|state| state.distance = 18);
    (0..4).fold(far, |fight, _| fight.act(&[1; 6])).act(&[]);
}

#[test]
fn rocks_carry_twenty_inches_and_arrows_fifteen() {
    for (ability, range) in [(Power::Rocks.of("2d6"), 20), (Power::Shoots.of("1d6"), 15)] {
        let at = |inches| bout(man(&[ability]), man(&[])).with(|state| state.distance = inches);
        assert_eq!([at(range).act(&[10, 5]).lost(1), at(range + 1).act(&[]).lost(1)], [5, 0]);
    }
}

#[test]
fn a_slugs_first_spit_hits_one_time_in_ten_and_then_half_at_sixty_feet() {
    let slug = || bout(page("giant-slug"), man(&[])).with(|state| state.distance = 6);
    assert_eq!(slug().act(&[10, 7]).lost(1), 7);
    assert_eq!(slug().act(&[11]).act(&[51]).act(&[50, 3]).lost(1), 3);
}

#[test]
fn a_beholder_is_struck_in_body_eye_or_stalk() {
    let fight = bout(man(&[]), page("beholder"));
    assert_eq!([75, 76, 86, 96].map(|place| fight.needs(&[place])), [19, 12, 17, 12]);
    let stalk = fight.act(&[86, 20, 6]).act(&[86, 20, 4]);
    assert_eq!((stalk.lost(1), stalk.fight.state.figures[1].ruined.count_ones()), (0, 1));
    let rays = bout(page("beholder"), lot(man(&[]), 9, 40))
        .run(&mut Scripted::new(&[3]), |melee| _ = melee.obey(0, Order::Act, &[]));
    assert_eq!(rays.incidents().iter().filter(|what| matches!(what, Incident::Eye(_))).count(), 3);
}

#[test]
fn a_hydra_bites_with_each_living_head_as_a_fighter_of_all_its_heads() {
    assert_eq!(sized("6", page("hydra")).hit_point_dice(Options::default()), Roll::flat(36));
    let hydra = |left| {
        let fight = bout(lot(sized("10", page("hydra")), 1, 60), Monster { armour_class: 2, ..man(&[]) });
        fight.with(|state| state.figures[0].hit_points = left)
    };
    hydra(55).act(&[1; 10]);
    hydra(54).act(&[1; 9]);
    assert_eq!([hydra(6).needs(&[]), hydra(6).act(&[10, 8]).lost(1).into()], [10, 8]);
}

#[test]
fn the_1974_wyvern_stings_two_times_in_three() {
    let wyvern = |totals| bout(page("wyvern"), man(&[])).ruled(&[Ruling::SixSidedDamage]).act(totals).is(1, Dead);
    assert_eq!([wyvern(&[4, 20, 1, 1]), wyvern(&[5, 20, 1])], [true, false]);
}

#[test]
fn a_monster_that_casts_uses_its_highest_useful_spell() {
    for ability in [Power::MagicUser.of("5"), Power::Cleric.of("5")] {
        let after =
            bout(man(&[ability]), man(&[])).run(&mut Seeded::new(1), |melee| _ = melee.obey(0, Order::Act, &[]));
        assert!(
            matches!(after.log.events[0], Event::Incident { what: Incident::Casts(_), .. }),
            "{:?}",
            after.log.events
        );
    }
    let spells = vec![spell("Sleep").named(), spell("Fire Ball").named(), spell("Knock").named()];
    let caster = bout(Monster { spells, ..man(&[]) }, man(&[])).act(&[6, 1]);
    assert!(caster.act(&[2]).is(1, Asleep));
}
