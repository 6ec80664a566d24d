//! Drains, death, raising, heirs and healing.

use super::*;

#[test]
fn a_drain_takes_a_level_and_its_die_and_restoring_gives_the_same_die_back() {
    let mut lord = human(Fighter, 9);
    (lord.careers[0].gains[8], lord.careers[0].experience) = ((7, 0), 300_000);
    let (mut tab, id) = seated(lord);
    let state = |tab: &Tab| {
        (tab.sheet(&id).level(), tab.sheet(&id).hit_points(greyhawk()), tab.sheet(&id).careers[0].experience)
    };
    tab.does(&on(&id, Advance::Drain));
    assert_eq!(state(&tab), (8, 24, 120_000));
    tab.does(&on(&id, Advance::Restore));
    assert_eq!(state(&tab), (9, 31, 300_000));
    assert!(tab.tries(&on(&id, Advance::Restore)).is_err());

    let mut seer = human(MagicUser, 2);
    seer.begin(greyhawk(), &mut Seeded::new(1));
    seer.prepare_usual(greyhawk(), &mut Seeded::new(1));
    seer.drain(greyhawk());
    assert_eq!((seer.prepared.len(), seer.fate), (1, Fate::Alive));
    seer.drain(greyhawk());
    assert_eq!(seer.fate, Fate::Dead);
}

#[test]
fn death_comes_at_zero_or_at_minus_ten() {
    let dies = |damage, options| {
        let mut veteran = human(Fighter, 1);
        veteran.hurt(damage, options);
        veteran.fate == Fate::Dead
    };
    assert_eq!([2, 3].map(|damage| dies(damage, greyhawk())), [false, true]);
    assert_eq!([12, 13].map(|damage| dies(damage, with(Ruling::DeathBelowZero))), [false, true]);
}

#[test]
fn constitution_sets_the_chance_and_number_of_raisings() {
    let (mut tab, id) = seated(Character { raised: 8, ..human(Fighter, 2) });
    let raise = on(&id, Advance::Raise);
    tab.does(&on(&id, Try::Hurt { damage: 30 }));
    tab.rolls(&raise, &[61]);
    assert_eq!(tab.sheet(&id).fate, Fate::Dead);
    tab.vault.rewind(true).unwrap();
    tab.rolls(&raise, &[60]);
    assert_eq!((tab.sheet(&id).fate, tab.sheet(&id).hit_points(greyhawk())), (Fate::Alive, 1));
    tab.does(&on(&id, Try::Hurt { damage: 1 }));
    assert!(tab.forbids(&raise));
    let raisable = |options| {
        [Man, Elf, Dwarf, HalfElf, Hobbit].map(|race| plain(race, &[(Fighter, 1)]).raising_objection(options).is_none())
    };
    assert_eq!(
        [raisable(greyhawk()), raisable(with(Ruling::HobbitsStayDead))],
        [[true; 5], [true, true, true, false, false]]
    );
}

#[test]
fn an_heir_starts_at_first_level_with_the_estate_less_a_tenth() {
    let mut lord = rich(wearing(human(Fighter, 9), Item::new("plate", 1)), 400);
    let mule = lord.add(Item::new("mule", 1));
    lord.add(Item { place: Place::In(mule), ..Item::coins(Coin::Gold, 600) });
    let (mut tab, id) = seated(Character { fate: Fate::Dead, barony: 500, ..lord });
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Quick))).made.unwrap();
    let sheet = tab.sheet(&heir);
    assert_eq!((sheet.level(), gold(&tab, &heir), sheet.barony, sheet.items.len()), (1, 900, 500, 4));
    assert!(tab.sheet(&id).items.is_empty());
}

#[test]
fn rest_heals_nothing_on_the_first_day_then_a_point_every_other_day() {
    let healed = |character: &Character, options| [0, 1, 2, 3, 4, 40].map(|days| character.healing_in(days, options));
    let mut hero = Character { wounds: 5, ..human(Fighter, 4) };
    assert_eq!(healed(&hero, greyhawk()), [0, 0, 1, 1, 2, 20]);
    assert_eq!(healed(&hero, with(Ruling::DailyHealing)), [0, 0, 1, 2, 3, 39]);
    let (mut tab, id) = seated(hero.clone());
    tab.does(&Rest { days: 6 });
    assert_eq!(tab.sheet(&id).wounds, 2);
    tab.does(&Rest { days: 60 });
    assert_eq!(tab.sheet(&id).wounds, 0);
    hero.afflict(Affliction::Rot, 0);
    assert_eq!(healed(&hero, greyhawk()), [0, 0, 0, 0, 0, 2]);
}
