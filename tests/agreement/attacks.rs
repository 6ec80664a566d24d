//! A page, a card, a key, an export and a fight give a monster the same attacks.

use super::*;

fn hydra(heads: u8) -> Monster {
    Monster { hit_dice: HitDice::whole(heads), ..page("hydra") }
}

#[test]
fn a_hydra_has_a_bite_for_each_head_which_grows_at_seven_and_at_eleven() {
    for (heads, damage) in [(5, "1d6"), (6, "1d6"), (7, "1d8"), (10, "1d8"), (11, "1d10"), (12, "1d10")] {
        assert_eq!(hydra(heads).routine(greyhawk()), [Attack::new(heads, "bite", d(damage))]);
        assert_eq!(hydra(heads).routine(Options::new(Preset::Booklets)), [Attack::new(heads, "bite", d("1d6"))]);
    }
}

#[test]
fn twelve_heads_are_twelve_bites_of_a_d10_in_the_key_the_exports_and_the_fight() {
    let mut tab = fighter_of_level(9);
    let met = tab.meets("hydra", 1, &[("Hit dice", 12)]);
    assert_says(&keyed(&met), "12 bites 1d10; hp 72.");
    assert_says(&encounter_text(&met, greyhawk()), "12 bites 1d10; hp 72.");
    let actor: serde_json::Value = serde_json::from_str(&foundry_monster(&hydra(12), greyhawk())).unwrap();
    let bite = &actor["items"][0]["system"];
    assert_eq!((bite["damage"].as_str(), bite["counter"]["max"].as_u64()), (Some("1d10"), Some(12)));

    tab.edit(&tab.present()[0].id.clone(), |aldra| aldra.wounds = -200);
    let outcome = tab.suffers(Order::Strike(None), &[]);
    let blows =
        outcome.events.iter().filter(|event| matches!(event.what, Happening::Combat(combat::Event::Blow { .. })));
    assert_eq!(blows.count(), 12);
    assert!(outcome.rolls.iter().all(|rolled| [d("1d20"), d("1d10")].contains(&rolled.dice)));
}

#[test]
fn a_hydras_page_gives_each_number_of_heads() {
    let (_, rows) = words::growth(&page("hydra"), greyhawk()).unwrap();
    assert_eq!(
        [&rows[1], &rows[3], &rows[8]],
        [&["5", "30", "5 bites 1d6"], &["7", "42", "7 bites 1d8"], &["12", "72", "12 bites 1d10"]]
    );
}

#[test]
fn every_monster_fights_with_the_attacks_that_are_shown() {
    for options in [greyhawk(), Options::new(Preset::Booklets)] {
        for page in bestiary::all() {
            let largest = Monster { hit_dice: page.sizes()[2], ..page.ruled(options) };
            let strikes = Profile::of_monster(&largest, &[], options).strikes;
            let fought = strikes.iter().filter(|strike| strike.range == 0).map(|it| (it.count, it.damage[0]));
            let shown = largest.routine(options).into_iter().map(|attack| (attack.count, attack.damage));
            assert!(fought.eq(shown), "{}", page.id);
        }
    }
}
