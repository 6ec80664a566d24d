//! Retainers, wages, research and strongholds.

use super::*;

#[test]
fn offers_are_answered_on_two_dice_and_loyalty_sets_morale() {
    use Response::*;
    let answer = |charisma, roll| scored(human(Fighter, 1), Charisma, charisma).offer(0, &mut Scripted::new(&[roll]));
    assert_eq!(
        [2, 3, 5, 6, 8, 9, 11, 12].map(|roll| answer(9, roll).0),
        [Attacks, Hostile, Hostile, Uncertain, Uncertain, Accepts, Accepts, Eager]
    );
    assert_eq!([answer(3, 2).0, answer(18, 5).0, answer(18, 12).0], [Attacks, Accepts, Eager]);
    assert_eq!(answer(9, 12).1.unwrap().0, answer(9, 9).1.unwrap().0 + 3);
    assert_eq!(
        [4, 6, 7, 8, 9, 12, 13, 14, 15, 18].map(|score| Loyalty(score).morale().unwrap()),
        [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]
    );
    assert!(Loyalty(19).morale().is_none() && Loyalty(3).meaning().contains("desert"));
}

#[test]
fn a_retainer_takes_a_hundred_gold_a_wage_and_a_place_that_charisma_allows() {
    let (mut tab, id) = seated(rich(scored(human(Fighter, 2), Charisma, 3), 500));
    assert!(tab.forbids(&on(&id, Follow::Offer(Offer { class: None, gold: 99, wage: 0, bonus: 0 }))));
    let offer = on(&id, Follow::Offer(Offer { class: Some(Cleric), gold: 100, wage: 30, bonus: 0 }));
    assert!(tab.rolls(&offer, &[10]).made.is_none() && gold(&tab, &id) == 500);
    let retainer = tab.rolls(&offer, &[11]).made.unwrap();
    assert!(tab.forbids(&offer) && gold(&tab, &id) == 400 && tab.sheet(&retainer).level_in(Cleric) == 1);

    let before = gold(&tab, &retainer);
    tab.edit(&id, |master| master.hirelings = vec![("archer".into(), 4)]);
    tab.does(&on(&id, Downtime::PayMonth));
    assert_eq!((gold(&tab, &id), gold(&tab, &retainer)), (400 - 20 - 30 - 4 * 5, before + 30));

    tab.edit(&retainer, |retainer| retainer.service.as_mut().unwrap().loyalty = Some(Loyalty(7)));
    assert_eq!(
        [6, 7].map(|roll| tab.rolls(&on(&retainer, Follow::Morale), &[roll]).text().contains("firm")),
        [false, true]
    );
}

#[test]
fn wages_and_building_cost_what_the_third_booklet_says() {
    let sorted = |prices: &[(&str, &str, u64)], unit: u64| {
        let mut prices: Vec<u64> = prices.iter().map(|line| line.2 / unit).filter(|&price| price > 0).collect();
        prices.sort();
        prices
    };
    assert_eq!(
        sorted(HIRELINGS, 1),
        [
            50, 50, 75, 100, 150, 150, 200, 200, 250, 250, 250, 500, 500, 500, 500, 750, 1000, 1250, 5000, 12500,
            25000, 25000, 37500, 50000, 100000, 100000
        ]
    );
    assert_eq!(
        sorted(CONSTRUCTION, 50),
        [
            10, 15, 20, 30, 30, 50, 50, 75, 90, 140, 250, 400, 500, 1000, 1000, 1000, 1500, 2000, 2000, 2000, 2500,
            3000, 3000, 3500, 4000, 4500, 4500, 5000, 9000, 10000, 14000, 20000, 30000, 42000
        ]
    );
}

#[test]
fn research_doubles_in_cost_and_only_wizards_make_items() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(research_stake), [2000, 4000, 8000, 16_000, 32_000, 64_000]);
    assert_eq!(makeable().map(|recipe| recipe.1), [250, 1000, 1000, 2000, 10_000, 50_000]);
    let (mut tab, id) = seated(rich(Character { written_levels: 5, ..human(MagicUser, 10) }, 20_000));
    let glow = spell(MagicUser, 2, "Glow");
    assert!(tab.forbids(&on(&id, Downtime::Research { spell: spell(MagicUser, 6, "Doom"), stakes: 1 })));
    for (roll, known, left) in [(41, false, 12_000), (40, true, 4000)] {
        tab.rolls(&on(&id, Downtime::Research { spell: glow.clone(), stakes: 2 }), &[roll]);
        assert_eq!((tab.sheet(&id).book.contains(&glow), gold(&tab, &id)), (known, left));
    }
    assert!(tab.forbids(&on(&id, Downtime::Make { recipe: 0 })));
    tab.does(&on(&id, Advance::SetLevel { class: MagicUser, level: 11 }));
    assert!(tab.forbids(&on(&id, Downtime::Scribe(spell(Cleric, 1, "Cure Light Wounds")))));
    tab.does(&on(&id, Downtime::Make { recipe: 0 }));
    tab.does(&on(&id, Downtime::Scribe(glow)));
    assert_eq!(gold(&tab, &id), 4000 - 250 - 200);
}

#[test]
fn a_patriarch_builds_at_half_cost_draws_the_faithful_and_takes_a_double_tax() {
    for (builder, cost, tax, troops) in [(human(Cleric, 8), 100_000, 20, 3), (human(Fighter, 9), 200_000, 10, 0)] {
        let (mut tab, id) = seated(Character { stronghold: vec![("large-tower".into(), 20)], ..rich(builder, cost) });
        tab.rolls(&on(&id, Downtime::Build), &[2, 100, 400]);
        tab.does(&on(&id, Downtime::PayMonth));
        tab.does(&on(&id, Downtime::Collect));
        assert_eq!((gold(&tab, &id), tab.sheet(&id).hirelings.len()), (500 * tax, troops));
    }
}
