//! Saving under a new name.

use super::*;

#[test]
fn saving_a_new_name_rewrites_whatever_called_on_the_old_one() {
    use ironspike::campaign::OwnSpell;
    use ironspike::rules::magic::Spell;
    let one_row = |id: &str, name: &str, row: &str| OwnTable {
        id: id.into(),
        table: Table {
            name: name.to_string().into(),
            book: "".into(),
            die: Roll::of(1, 6),
            rows: vec![(1, 6, row.into())].into(),
        },
        stands_in: None,
    };
    let mut tab = Tab::new();
    tab.does(&Content::Monsters(vec![Monster { id: "grue".into(), ..Monster::new("Grue") }]));
    tab.does(&Content::Tables(vec![
        one_row("loot", "Loot", "A candle"),
        one_row("crypt", "Crypt", "2 grues with [Loot]"),
    ]));
    tab.does(&Content::Tables(vec![one_row("loot", "Grave goods", "A candle")]));
    tab.does(&Content::Monsters(vec![Monster { id: "grue".into(), ..Monster::new("Lurker") }]));
    assert_eq!(tab.get::<OwnTable>("crypt").unwrap().table.rows[0].2, "2 lurkers with [Grave goods]");

    let named = |name: &str| (Class::MagicUser, 1, name.to_string());
    let spell = |name| Content::Spell(OwnSpell { id: "own".into(), spell: Spell::blank(&named(name)) }.into());
    tab.does(&spell("Glimer"));
    let id = tab.admit(Character { book: vec![named("Glimer")], ..human(Class::MagicUser, 1) });
    tab.does(&spell("Glimmer"));
    assert!(tab.sheet(&id).book.contains(&named("Glimmer")) && !tab.sheet(&id).book.contains(&named("Glimer")));
}
