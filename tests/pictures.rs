//! Everything that the screens ask a picture of has one.

use std::collections::BTreeMap;

use ironspike::Named;
use ironspike::rules::bestiary::{self, Kind};
use ironspike::rules::character::Class;
use ironspike::rules::combat::Condition;
use ironspike::rules::effects::Element;
use ironspike::rules::equipment::CATALOGUE;

#[test]
fn every_monster_ware_class_element_and_condition_has_a_picture() {
    let pictures: BTreeMap<String, String> = serde_json::from_str(include_str!("../web/pictures.json")).unwrap();
    let monsters: Vec<&str> = bestiary::all().iter().map(|monster| &*monster.id).collect();
    let wares: Vec<&str> = CATALOGUE.iter().map(|ware| ware.id).collect();
    let kinds = [
        ("monster", &monsters[..]),
        ("ware", &wares),
        ("kind", Kind::IDS),
        ("class", Class::IDS),
        ("element", Element::IDS),
        ("condition", Condition::IDS),
    ];
    let ids = kinds.iter().flat_map(|(kind, ids)| ids.iter().map(move |id| format!("{kind}-{id}")));
    assert_eq!(ids.filter(|id| !pictures.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
}
