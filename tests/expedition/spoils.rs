//! Sharing treasure and experience.

use super::*;

fn gem(value: u32, count: u32) -> Item {
    Item { value, ..Item::new("gem", count) }
}

#[test]
fn a_division_makes_and_loses_nothing_and_is_as_even_as_its_coins_allow() {
    let dice = &mut Seeded::new(1);
    for _ in 0..2000 {
        let weights: Vec<u32> = (0..dice.die(7)).map(|_| dice.die(3) - 1).chain([2]).collect();
        let mut spoils = Spoils::default();
        for item in [gem(50, dice.die(9)), gem(10, dice.die(30)), Item::coins(Coin::Gold, 2000 + dice.die(5000))] {
            spoils.add(item);
        }
        [Coin::Silver, Coin::Copper].into_iter().for_each(|coin| spoils.add(Item::coins(coin, dice.die(3000) - 1)));
        let (shares, rest) = spoils.divide(&weights);
        assert_eq!(rest, []);
        for item in &spoils.items {
            let dealt = shares
                .iter()
                .flat_map(|share| &share.items)
                .filter(|own| (&own.kind, own.value) == (&item.kind, item.value));
            assert_eq!(dealt.map(|own| own.count).sum::<u32>(), item.count);
        }
        let (total, parts) =
            (spoils.items.iter().map(Item::worth).sum::<u64>(), u64::from(weights.iter().sum::<u32>()));
        for (share, &weight) in shares.iter().zip(&weights) {
            assert!(share.worth().abs_diff(total * u64::from(weight) / parts) <= if weight == 0 { 0 } else { 50 });
        }
    }
}

#[test]
fn divided_treasure_reaches_the_sheets_and_earns_a_point_a_gold_piece() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[])]);
    let ring = Item { magic: true, value: 999, ..Item::new("ring", 1) };
    for find in [Item::coins(Coin::Gold, 300), gem(100, 1), ring] {
        game.play(Divide::Find(find.into()));
    }
    game.play(Divide::Treasure(game.ids.iter().map(|id| Portion { who: id.into(), weight: 1 }).collect()));
    assert_eq!([0, 1].map(|place| [game.has(place, "gem"), game.has(place, "gold")]), [[1, 100], [0, 200]]);
    game.play(Divide::Item { place: 0, taker: Some(game.ids[1][..].into()) });
    assert_eq!((game.has(1, "ring"), game.play(Divide::Experience)), (1, "Experience: Aldra 200, Brom 200.".into()));
    assert!(game.expedition().spoils.is_empty());
    game.refusal(Divide::Experience);
}

#[test]
fn experience_is_scaled_by_danger_over_level_and_never_above_one_for_one() {
    let mut game = Game::of([character(Class::MagicUser, 8, &[]), character(Class::MagicUser, 2, &[])]);
    assert_eq!(game.award(5, 1600), [500, 800]);
    game.edit(|settings: &mut Settings| settings.options = settings.options.with(Ruling::FullExperience, true));
    assert_eq!(game.award(5, 1600), [800, 800]);
}

#[test]
fn a_hoard_taken_from_strong_monsters_counts_at_their_hit_dice() {
    let mut game = Game::of([fighter(8, &[])]);
    game.meet("hill-giant", 1, 5);
    game.edit(|met: &mut Encounter| met.hoard = vec![Item::coins(Coin::Gold, 800)]);
    game.play(Meet::Loot);
    game.play(Divide::Item { place: 0, taker: Some(game.ids[0][..].into()) });
    assert_eq!(game.play(Divide::Experience), "Experience: Aldra 800.");
}

#[test]
fn the_prime_requisite_adjusts_experience_and_a_retainer_keeps_half() {
    let strong = |strength| Character { scores: Scores([strength, 9, 9, 9, 9, 9]), ..fighter(1, &[]) };
    let retainer = Character { service: Some(Service { master: String::new(), loyalty: None, wage: 0 }), ..strong(15) };
    assert_eq!(Game::of([strong(15), strong(13), strong(6), retainer]).award(1, 4000), [1100, 1050, 800, 550]);
}

#[test]
fn one_adventure_gives_one_level_however_many_awards_it_has() {
    let mut game = Game::of([fighter(1, &[])]);
    assert_eq!(game.award(1, 2500), [2500]);
    game.attempt(&Edit::new(&game.ids[0], |sheet: &mut Character| sheet.careers[0].level = 2), &[]).unwrap();
    assert_eq!([game.award(2, 5000), game.award(2, 5000)], [[1499], [0]]);
    game.play(Rest { days: 7 });
    assert_eq!(game.award(2, 5000), [4000]);
}

#[test]
fn the_preview_says_whose_award_is_held_to_one_level() {
    let mut game = Game::of([fighter(1, &[]), fighter(5, &[])]);
    game.edit(|expedition: &mut Expedition| expedition.spoils.earn(5, 2 * 10_000));
    let awards = game.campaign.awards();
    assert_eq!(
        [(awards[0].earnings[0], awards[0].is_capped), (awards[1].earnings[0], awards[1].is_capped)],
        [(3999, true), (5000, false)]
    );
}

#[test]
fn banked_wealth_weighs_nothing_and_is_still_theirs() {
    let mut game = Game::of([fighter(1, &[("gold", 4000), ("silver", 500), ("gem", 3)])]);
    game.play(Divide::Bank);
    // The sword is all that is left.
    assert_eq!(game.sheet(0).load(Default::default()).weight.total(), 50);
    assert_eq!(game.sheet(0).wealth(), 4050 * Coin::Gold.copper());
}
