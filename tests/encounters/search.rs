//! Searching the bestiary.

use super::*;

#[test]
fn search_forgives_plurals_case_spacing_and_spellings() {
    for (query, id) in [
        ("wolves", "wolf"),
        ("medusae", "medusa"),
        ("owlbear", "owl-bear"),
        ("  OWL bears ", "owl-bear"),
        ("doppelganger", "doppleganger"),
        ("manticore", "manticora"),
        ("grey ooze", "gray-ooze"),
        ("dragon, red", "red-dragon"),
        ("will-o'-the-wisp", "will-o-wisp"),
        ("Will o’ wisps", "will-o-wisp"),
        ("treant", "ent"),
        ("halflings", "hobbit"),
        ("gold dragon", "golden-dragon"),
        ("lizardmen", "lizard-man"),
        ("rats", "giant-rat"),
    ] {
        let found = Index::default().search([], query, &Filter::default());
        assert_eq!(found.first().map(|monster| &*monster.id), Some(id), "{query}");
    }
    assert!(Index::default().search([], "zzz", &Filter::default()).is_empty());
}

#[test]
fn search_covers_the_referees_monsters_and_obeys_its_filter() {
    let own = [Monster::new("Bog Hound")];
    assert_eq!(Index::of(&own).search(&own, "bog hounds", &Filter::default())[0].name, "Bog Hound");
    let filter = Filter {
        kind: Some(Kind::Undead),
        hit_dice: Some((4, 6)),
        edition: Some(Edition::Booklets),
        alignment: Some(Alignment::Chaos),
    };
    let found = Index::of(&own).search(&own, "", &filter);
    assert_eq!(found.iter().map(|monster| &*monster.name).collect::<Vec<_>>(), ["Mummy", "Spectre", "Wraith"]);
}
