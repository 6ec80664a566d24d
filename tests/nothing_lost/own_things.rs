//! The referee's own rulings, tables, monsters and spells.

use super::*;

#[test]
fn a_tables_own_rulings_and_prices_outlast_presets_and_saves() {
    let saved = |options: Options| serde_json::from_str::<Options>(&serde_json::to_string(&options).unwrap()).unwrap();
    let mut own = with(Ruling::SixSidedDamage).with(Ruling::HiddenTraits, false);
    own.prices = 150;
    let booklets = saved(own.with_preset(Preset::Booklets));
    let rulings = [Ruling::SixSidedDamage, Ruling::HiddenTraits, Ruling::NoStrength];
    assert_eq!((rulings.map(|ruling| booklets.has(ruling)), booklets.prices), ([true, false, true], 150));
    assert_eq!(saved(booklets.with_preset(Preset::Greyhawk)), own);
    let plain = own.without_own_rulings();
    assert_eq!((plain.own_rulings().count(), plain.changes().count(), plain.prices), (0, 0, 150));
    assert_eq!(with(Ruling::NoStrength).with(Ruling::NoStrength, false), greyhawk());
}

fn rows(tables: Vec<OwnTable>) -> Vec<String> {
    tables.iter().flat_map(|own| own.table.rows.iter().map(|row| row.2.clone())).collect()
}

#[test]
fn every_way_of_calling_a_table_follows_its_new_name() {
    let calls = ["crypt", "Roll on Crypt.", "2 orcs, [ crypt ] and [Well] [Crypt] [sic]", "A crypt door"];
    let world = world(&[table("Crypt", &["3 ghouls"]), table("Well", &["Water"]), table("Hall", &calls)]);
    let follow = |name| world.follow_renamed_table(&OwnTable { id: "Crypt".into(), ..table(name, &["3 ghouls"]) });
    assert_eq!(
        rows(follow("Tomb").unwrap()),
        ["Tomb", "Roll on Tomb.", "2 orcs, [Tomb] and [Well] [Tomb] [sic]", "A crypt door"]
    );
    assert_eq!(rows(follow("Ghouls").unwrap())[0], "Roll on Ghouls");
    assert_eq!(follow("Crypt"), Ok(vec![]));
    assert!(follow("Crypt [old]").unwrap_err().contains("of “Hall” would not be understood"));
}

#[test]
fn an_encounter_follows_its_table_with_the_same_dice() {
    let rows: Vec<String> = (1..=100).map(|count| format!("{count} skeletons")).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let mut met = roll_on("Crypt", &world(&[table("Crypt", &rows)])).unwrap();
    assert!(met.follow_renamed_table("Crypt", "Tomb"));
    let renamed = OwnTable { id: "Crypt".into(), ..table("Tomb", &rows) };
    let again = met.request.record(&world(&[renamed]), met.seed, met.pins.clone()).unwrap();
    assert_eq!(again.title, met.title);
}

#[test]
fn rows_follow_a_renamed_monster() {
    let named = ["2d4 bog hounds,  [Well] and a bog hound.", "Bog hounds (1d6)", "Bog hound tracks"];
    let world = world(&[table("Well", &["Water"]), table("Fen", &named)]);
    let follow = |name| world.follow_renamed_monster(&Monster { id: "own".into(), ..Monster::new(name) });
    assert_eq!(
        rows(follow("Mire dog").unwrap()),
        ["2d4 mire dogs,  [Well] and a mire dog.", "Mire dogs (1d6)", "Bog hound tracks"]
    );
    assert!(follow("Dog of the far side of the fen").is_err());
}

#[test]
fn a_book_a_days_spells_and_a_scroll_follow_a_renamed_spell() {
    let caster = |name: &str| {
        let spell = (Class::MagicUser, 1, name.to_string());
        Character {
            book: vec![(Class::Cleric, 1, "Glow".into()), spell.clone()],
            prepared: vec![Prepared { spell: spell.clone(), reversed: String::new(), cast: true }],
            items: vec![Item { name: format!("Scroll of {name}"), spells: vec![spell], ..Item::new("scroll", 1) }],
            ..human(Class::MagicUser, 1)
        }
    };
    let (mut character, old) = (caster("Glow"), (Class::MagicUser, 1, "Glow".to_string()));
    let new = Spell::blank(&(Class::MagicUser, 1, "Gleam".into()));
    assert_eq!([(); 2].map(|()| character.follow_renamed_spell(&old, &new)), [true, false]);
    assert_eq!(character, caster("Gleam"));
}
