//! What the referee changes in a copy of a monster holds when it is rolled.

use super::*;

/// Saves a changed copy, and meets so many of it outdoors.
fn meet_copy(id: &str, number: u32, rolls: Rolls, change: impl Fn(&mut Monster)) -> (Tab, Encounter) {
    let mut copy = Monster { id: String::new(), ..page(id) };
    change(&mut copy);
    let mut tab = fighter_of_level(9);
    let id = tab.does(&Content::Monsters(vec![copy])).made.unwrap();
    tab.does(&Explore::Go(PLAINS));
    let met = tab.meets(&id, number, rolls);
    (tab, met)
}

fn troops_of(met: &Encounter) -> impl Iterator<Item = &Monster> {
    met.groups.iter().filter(|group| group.people.is_empty()).map(|group| &group.monster)
}

#[test]
fn a_hero_whose_figures_are_changed_is_met_and_fights_as_written() {
    let (mut tab, met) = meet_copy("hero", 2, &[], |hero| {
        (hero.armour_class, hero.hit_points) = (-1, d("40"));
        hero.attacks = vec![Attack::new(2, "axe", d("2d6"))];
    });
    assert_eq!(keyed(&met), "AC −1, HD 4, move 60 yards, 2 axes 2d6; hp 40, 40.");
    tab.does(&Battle::Start);
    let hero = tab.muster(&mut tab.the::<Tracker>().fight.clone()).swap_remove(1);
    assert_eq!((hero.armour_class, hero.strikes[0].count, hero.strikes[0].damage[0]), (-1, 2, d("2d6")));
}

#[test]
fn a_priest_given_more_dice_and_spells_has_them_when_added_to_a_fight() {
    let (mut tab, met) = meet_copy("evil-priest", 1, &[], |priest| {
        (priest.hit_dice, priest.abilities) = (HitDice::whole(6), vec![Power::Cleric.of("6")]);
    });
    tab.does(&Battle::Add { monster: met.groups[0].monster.id[..].into(), number: 1, side: Side::Foes });
    let priest = tab.muster(&mut tab.the::<Tracker>().fight.clone()).swap_remove(1);
    assert_eq!(priest.monster.hit_dice, HitDice::whole(6));
    assert!(!priest.ready.is_empty() && priest.ready.iter().all(|ready| ready.usable.level == 6));
}

#[test]
fn a_hero_who_is_only_renamed_still_has_a_sheet() {
    let (_, met) = meet_copy("hero", 2, &[], |hero| (hero.name, hero.plural) = ("Knight".into(), "Knights".into()));
    assert_eq!((&*met.title, met.groups[0].people.len(), met.groups[0].people[0].level()), ("2 knights", 2, 4));
}

#[test]
fn a_figure_changed_in_a_bandit_holds_for_every_troop_and_the_rest_go_by_troop() {
    let figures = |met: &Encounter| troops_of(met).map(|troop| (troop.armour_class, troop.moves)).collect::<Vec<_>>();
    // Light foot, bowmen, light horse and medium horse.
    assert_eq!(figures(&meet_copy("bandit", 20, &[], |_| ()).1), [(6, 12), (7, 12), (6, 24), (4, 18)]);
    let mailed = meet_copy("bandit", 20, &[], |bandit| bandit.armour_class = 3).1;
    assert_eq!(figures(&mailed), [(3, 12), (3, 12), (3, 24), (3, 18)]);
    let lame = meet_copy("bandit", 20, &[], |bandit| bandit.moves = 6).1;
    assert_eq!(figures(&lame), [(6, 6), (7, 6), (6, 6), (4, 6)]);
}

#[test]
fn a_bands_changed_weapons_are_the_ones_that_it_carries() {
    let bows = |met: &Encounter| troops_of(met).filter_map(|troop| troop.ability(Power::Shoots)).collect::<Vec<_>>();
    let armed = meet_copy("bandit", 20, &[], |bandit| bandit.abilities = vec![Power::Shoots.of("2d4")]).1;
    assert_eq!(bows(&armed), [Power::Shoots.of("2d4")]);
    assert_eq!(bows(&meet_copy("bandit", 20, &[], |bandit| bandit.abilities.clear()).1), []);
    let sabre = [Attack::new(1, "sabre", d("1d10"))];
    let nomads = meet_copy("nomad", 20, &[], |nomad| nomad.attacks = sabre.to_vec()).1;
    assert!(troops_of(&nomads).all(|troop| troop.attacks == sabre));
}

#[test]
fn a_dragons_fixed_hit_points_and_plus_stand_whatever_its_age() {
    let points = |change: fn(&mut Monster)| meet_copy("red-dragon", 1, &[("Age", 2)], change).1.groups[0].hit_points[0];
    assert_eq!(points(|dragon| dragon.hit_points = d("100")), 100);
    // Twelve dice at 2 points each, and 3.
    assert_eq!(points(|dragon| dragon.hit_dice = HitDice::parse("12+3").unwrap()), 27);
}

#[test]
fn the_dragon_kings_changed_breath_keeps_its_penalty() {
    let (_, met) = meet_copy("platinum-dragon", 1, &[("Size", 5)], |king| {
        king.abilities = vec![Power::BreathPenalty.of("-1")];
    });
    assert_eq!(met.groups[0].monster.number(Power::BreathPenalty), Some(-1));
}

#[test]
fn a_hydras_changed_bite_does_not_grow() {
    let bite = |damage| {
        let attacks = vec![Attack::new(1, "bite", d(damage))];
        let copy = Monster { edition: Edition::Own, hit_dice: HitDice::whole(12), attacks, ..page("hydra") };
        Profile::of_monster(&copy, &[], greyhawk()).strikes[0].damage[0]
    };
    assert_eq!([bite("2d6"), bite("1d6")], [d("2d6"), d("1d10")]);
}
