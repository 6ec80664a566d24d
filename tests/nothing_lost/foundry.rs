//! What Foundry is sent.

use super::*;

#[test]
fn foundry_gets_gear_that_is_paid_for_and_a_loyalty_with_the_same_odds() {
    let export =
        |character: &Character| serde_json::from_str::<Value>(&foundry_character(character, greyhawk())).unwrap();
    let loyalty = |character: &Character| export(character)["system"]["retainer"]["loyalty"].as_i64().unwrap();
    let retainers = [3, 5, 10, 16, 19].map(|score| retainer("master", score));
    assert_eq!(retainers.each_ref().map(loyalty), [2, 6, 8, 10, 12]);
    assert_eq!(retainers.map(|retainer| loyalty(&retainer.as_known())), [8; 5]);

    let (tab, id) = seated(human(Class::Fighter, 1), &[("sword", 1), ("plate", 1), ("backpack", 1), ("torch", 6)]);
    let actor = export(&tab.sheet(&id));
    assert!((0..4).all(|place| actor["items"][place]["flags"]["ose"]["paid"] == true));
}
