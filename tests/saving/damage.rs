//! Mangled and very large campaigns.

use super::*;

/// A campaign with most kinds of record, and most fields of a character in use.
fn busy() -> Tab {
    let (mut tab, ids) = party();
    let magic = treasure::items(greyhawk());
    for (place, id) in ids.iter().enumerate() {
        let magic = magic.clone();
        tab.edit(id, move |character| {
            let notable = magic
                .iter()
                .filter(|item| !item.abilities(true).is_empty() || item.kind == "sword")
                .skip(place)
                .step_by(5);
            notable.for_each(|item| _ = character.add(Item { place: Place::Ready, ..item.clone() }));
            character.add(Item { value: 500, weight: Some(2), place: Place::In(3), ..Item::new("gem", 4) });
            character.overrides = <Stat as ironspike::Named>::ALL.iter().map(|&stat| (stat, 1)).collect();
            (character.wounds, character.weakened, character.raised, character.exceptional, character.barony) =
                (1, 1, 1, 1, 1);
            (character.hirelings, character.stronghold) = (vec![("sage".into(), 1)], vec![("moat".into(), 1)]);
        });
    }
    tab.rule(with(Ruling::FourDice));
    tab.does(&Content::Tables(vec![table("Crypt", "1d4 ghouls")]));
    tab.does(&Explore::Light);
    tab.does(&Meet::Roll(Source::Monster("orc".into(), Some(2), Some(false))));
    tab.does(&Battle::Start);
    tab.does(&Note::Write { text: "A note.".into() });
    tab
}

#[test]
fn no_mangled_file_or_link_panics() {
    let (bundle, dice) = (Bundle::of(&busy()), &mut Seeded::new(1));
    let (file, link) = (bundle.to_file(), bundle.pack());
    for round in 0..600 {
        let mut bytes = if round % 3 == 0 { &link } else { &file }.clone().into_bytes();
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len());
            match dice.below(12) {
                0 => bytes.truncate(at + 1),
                1..4 => drop(bytes.remove(at)),
                _ => bytes[at] = dice.pick(b"09-e\"{}[]:,\\aZ\xc3"),
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(bundle) = if round % 3 == 0 { Bundle::unpack(&text) } else { Bundle::from_file(&text) } {
            let mut tab = Tab::new();
            let _ = tab.tries(&Import::adding(bundle));
            assert_eq!(tab.reopened().texts(), tab.texts());
            tab.all::<Character>().iter().for_each(|character| derive_all(character, tab.options()));
        }
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(values) => values.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_record_with_wild_numbers_is_either_damaged_or_safe_to_use() {
    let wild = [
        0,
        -1,
        60,
        127,
        -128,
        255,
        32_767,
        65_535,
        1_000_000,
        -1_000_000,
        i32::MAX.into(),
        i32::MIN.into(),
        u32::MAX.into(),
        i64::MAX,
    ];
    let (whole, dice) = (Bundle::of(&busy()), &mut Seeded::new(2));
    let keys: Vec<&String> = whole.records.keys().collect();
    let mut readable = 0;
    for _ in 0..6000 {
        let key = dice.pick(&keys);
        let mut value: Value = serde_json::from_str(&whole.records[key].text).unwrap();
        for _ in 0..=dice.below(2) {
            let mut numbers = numbers(&mut value);
            let place = dice.below(numbers.len());
            numbers.get_mut(place).into_iter().for_each(|number| **number = dice.pick::<i64>(&wild).into());
        }
        let record = Record::new(value.to_string(), 0);
        if damaged(key, &record) {
            continue;
        }
        if let Some(character) = record.read::<Character>() {
            readable += 1;
            derive_all(&character, dice.rulings());
            let mut tab = Tab::new();
            tab.does(&Import::adding(Bundle { records: [(key.clone(), record)].into() }));
            let _ = (tab.awards(), tab.muster(&mut tab.line_up()));
            for deed in [
                Advance::Award { points: u32::MAX },
                Advance::LevelUp(character.careers[0].class),
                Advance::Drain,
                Advance::Meet(Default::default()),
                Advance::Bequeath(Heir::Quick),
            ] {
                let _ = tab.tries(&on(&character.id, deed));
            }
        }
    }
    assert!(readable > 300, "{readable}");
}

#[test]
fn a_large_campaign_fits_the_smallest_store_and_an_edit_costs_no_more_for_it() {
    let mut tab = Tab::new();
    [1, 3, 6, 9].iter().for_each(|&level| _ = tab.does(&Create::Party { size: 50, level }));
    let id = tab.present()[0].id.clone();
    let cost = |tab: &mut Tab, text| {
        tab.store.written.set(0);
        note(tab, &id, text);
        tab.store.written.get()
    };
    let small = cost(&mut tab, "a");
    let own = |(number, monster): (usize, &Monster)| Monster {
        id: String::new(),
        name: format!("Beast {number}"),
        ..monster.clone()
    };
    tab.does(&Content::Monsters(bestiary::all().iter().cycle().take(1000).enumerate().map(own).collect()));
    for number in 0..5000 {
        tab.does(&Note::Write {
            text: format!("{number} ghouls: the fight is won after 4 rounds, for 100 experience."),
        });
    }
    assert_eq!((tab.present().len(), tab.all::<Monster>().len(), tab.all::<Entry>().len()), (200, 1000, 5000));
    assert!(space_used(&*tab.store) < QUOTA && QUOTA == 2_500_000, "{}", space_used(&*tab.store));
    assert_eq!(cost(&mut tab, "b"), small);
}
