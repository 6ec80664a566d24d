//! Undo, storage that fills, breaks and is shared, and bundles on their way in and out.

mod support;

use base64::Engine;
use ironspike::campaign::{
    Advance, Battle, Content, Create, Damaged, Entry, Explore, Goods, ItemId, MOST_UNDOS, Meet, Note, QUOTA, Record,
    Refusal, Rest, Settings, Shelf, Trouble, Try, space_used,
};
use ironspike::dice::{Roll, Seeded, Table};
use ironspike::exchange::{Arrival, Bundle, Import, LINK_ROUTE, MOST_BYTES, MOST_LINK, Verdict, damaged};
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::character::{Affliction, Character, Class, Loyalty, Service, Stat};
use ironspike::rules::encounter::{OwnTable, Source};
use ironspike::rules::equipment::{Item, Place};
use ironspike::rules::{Ruling, treasure};
use serde_json::Value;
use support::*;

/// A campaign of three characters, and their ids.
fn party() -> (Tab, Vec<String>) {
    let mut tab = Tab::new();
    tab.does(&Create::Party { size: 3, level: 4 });
    let ids = tab.present().iter().map(|character| character.id.clone()).collect();
    (tab, ids)
}

fn stored(id: &str) -> String {
    format!("ironspike:main:character:{id}")
}

fn note(tab: &mut Tab, id: &str, text: &str) {
    let text = text.to_string();
    tab.edit(id, move |character| character.notes = text.clone());
}

/// A command that changes two characters.
fn gift(tab: &Tab, ids: &[String]) -> impl ironspike::campaign::Command + use<> {
    on(&ids[0], Goods::Give { item: ItemId(tab.sheet(&ids[0]).items[1].uid), count: 1, to: ids[1][..].into(), gold: 0 })
}

fn table(name: &str, row: &str) -> OwnTable {
    let table = Table {
        name: name.to_string().into(),
        book: "".into(),
        die: Roll::of(1, 6),
        rows: vec![(1, 6, row.into())].into(),
    };
    OwnTable { id: String::new(), table, stands_in: None }
}

fn merge(tab: &mut Tab, bundle: &Bundle) -> bool {
    tab.does(&Import::adding(Bundle::unpack(&bundle.pack()).unwrap())).changed
}

/// Merges, choosing the arriving copy wherever the two differ.
fn take_all(tab: &mut Tab, bundle: &Bundle) -> bool {
    let taken = bundle.preview(tab).iter().flat_map(Arrival::choices).collect();
    tab.does(&Import::Merge(Bundle::unpack(&bundle.pack()).unwrap(), taken)).changed
}

#[test]
fn undo_and_redo_restore_the_state_exactly() {
    let (mut tab, ids) = party();
    let mut states = vec![tab.texts()];
    let commands: [&dyn ironspike::campaign::Command; 6] = [
        &gift(&tab, &ids),
        &on(&ids[0], Try::Hurt { damage: 2 }),
        &Meet::Roll(Source::Wandering),
        &Rest { days: 3 },
        &on(&ids[2], Advance::Bequeath),
        &Content::Delete { kind: "character".into(), id: ids[1].clone() },
    ];
    for command in commands {
        assert!(tab.does(command).changed);
        states.push(tab.texts());
    }
    for (undoing, state) in
        states.iter().rev().skip(1).map(|state| (true, state)).chain(states[1..].iter().map(|state| (false, state)))
    {
        tab.vault.rewind(undoing).unwrap();
        assert_eq!([&tab.texts(), &tab.reopened().texts()], [state; 2]);
    }
    assert!(tab.vault.rewind(false).is_err());
    (0..MOST_UNDOS + 5).for_each(|count| note(&mut tab, &ids[0], &count.to_string()));
    assert_eq!(std::iter::from_fn(|| tab.vault.rewind(true).ok()).count(), MOST_UNDOS);
}

#[test]
fn a_refusal_changes_nothing_even_half_way_through() {
    let (mut tab, ids) = party();
    let before = (tab.texts(), tab.store.values.borrow().clone());
    assert!(tab.tries(&Content::Monsters(vec![Monster::new("Grue"), Monster::new(" ")])).is_err());
    assert!(tab.tries(&on(&ids[0], Goods::Spend { gold: 1_000_000 })).is_err());
    assert!(tab.tries(&Edit::new(&ids[0], |character: &mut Character| character.careers.clear())).is_err());
    assert_eq!((tab.texts(), tab.store.values.borrow().clone()), before);
    assert_eq!(tab.history(), [Some("A party of 3 sets out."), None]);
}

#[test]
fn a_full_store_keeps_the_last_good_save_and_saving_resumes() {
    let (mut tab, ids) = party();
    let good = tab.texts();
    tab.store.quota.set(Some(tab.store.used() + 100));
    note(&mut tab, &ids[1], &"x".repeat(500));
    note(&mut tab, &ids[0], "small");
    assert_eq!((tab.vault.trouble, tab.reopened().texts()), (Some(Trouble::Full), good));
    assert!(Bundle::of(&tab).to_file().contains("small"));
    tab.store.quota.set(None);
    tab.vault.save();
    assert_eq!((tab.vault.trouble, tab.reopened().texts()), (None, tab.texts()));
}

#[test]
fn a_blocked_store_loses_nothing_once_it_opens_again() {
    let (mut tab, ids) = party();
    tab.store.blocked.set(true);
    note(&mut tab, &ids[0], "kept");
    tab.vault.follow_all();
    assert_eq!(tab.vault.trouble, Some(Trouble::Blocked));
    tab.store.blocked.set(false);
    tab.does(&on(&ids[0], Try::Hurt { damage: 1 }));
    assert_eq!((tab.vault.trouble, &*tab.reopened().sheet(&ids[0]).notes), (None, "kept"));
}

#[test]
fn a_damaged_record_takes_nothing_with_it_and_is_mended_from_a_snapshot() {
    let (mut tab, ids) = party();
    tab.rule(with(Ruling::FourDice));
    let snapshot = Bundle::of(&tab);
    let sheet = tab.sheet(&ids[0]);
    tab.store.plant(&stored(&ids[0]), "{\"rev\":1,\"at\":5,\"da");
    tab.store.plant("ironspike:main:settings:", "garbled");
    let mut tab = tab.reopened();
    assert_eq!(tab.present().len(), 2);
    tab.does(&Rest { days: 2 });
    tab.rule(with(Ruling::NoMorale));
    assert_eq!(tab.store.get(&stored(&ids[0])).unwrap(), "{\"rev\":1,\"at\":5,\"da");
    assert_eq!(
        Bundle::from_file(&Bundle::of(&tab).to_file()).unwrap().records[&format!("character:{}", ids[0])].text,
        "{\"rev\":1,\"at\":5,\"da"
    );
    tab.does(&Import::Mend(snapshot));
    let tab = tab.reopened();
    assert_eq!((tab.sheet(&ids[0]), tab.options()), (sheet, with(Ruling::NoMorale)));
    assert_eq!(
        tab.all::<Damaged>().iter().map(|text| &*text.0).collect::<Vec<_>>(),
        ["garbled", "{\"rev\":1,\"at\":5,\"da"]
    );
}

#[test]
fn a_write_of_several_records_that_is_cut_off_reopens_whole() {
    for (writes, crashes) in (0..8).flat_map(|writes| [(writes, true), (writes, false)]) {
        let (mut tab, ids) = party();
        let (before, store) = (tab.texts(), tab.store.clone());
        let fault = if crashes { &store.crash_after } else { &store.refuse_after };
        fault.set(Some(writes));
        tab.does(&on(&ids[0], Advance::Bequeath));
        fault.set(None);
        let found = tab.reopened().texts();
        assert!(found == before || found == tab.texts(), "after {writes} writes");
        assert!(writes < 7 || found != before);
    }
}

#[test]
fn another_tabs_crash_does_not_take_back_later_work() {
    let (mut tab, ids) = party();
    let mut other = tab.reopened();
    tab.store.crash_after.set(Some(2));
    tab.does(&gift(&tab, &ids));
    tab.store.crash_after.set(None);
    let items = other.sheet(&ids[0]).items;
    note(&mut other, &ids[0], "later");
    let sheet = tab.reopened().sheet(&ids[0]);
    assert_eq!((&*sheet.notes, sheet.items), ("later", items));
}

#[test]
fn two_tabs_in_turn_keep_both_edits_and_undo_spares_the_others_work() {
    let (mut one, ids) = party();
    let mut other = one.reopened();
    one.does(&on(&ids[0], Try::Hurt { damage: 1 }));
    note(&mut other, &ids[0], "theirs");
    assert!(matches!(one.vault.rewind(true), Err(Refusal::Conflict(_))));
    note(&mut one, &ids[1], "mine");
    note(&mut other, &ids[2], "theirs too");
    one.vault.rewind(true).unwrap();
    assert!(!one.vault.follow_all() && !other.vault.follow_all());
    assert_eq!(one.texts(), other.texts());
    assert_eq!(ids.iter().map(|id| one.sheet(id).notes).collect::<Vec<_>>(), ["theirs", "", "theirs too"]);
    assert_eq!(one.sheet(&ids[0]).wounds, 1);

    other.does(&Content::Delete { kind: "character".into(), id: ids[1].clone() });
    assert!(one.tries(&on(&ids[1], Try::Hurt { damage: 1 })).is_err());
    assert_eq!(one.reopened().present().len(), 2);
}

#[test]
fn of_two_edits_at_once_the_lost_one_is_reported() {
    let (mut one, ids) = party();
    let (mut other, mut onlooker, key) = (one.reopened(), one.reopened(), stored(&ids[0]));
    let old = one.store.get(&key).unwrap();
    note(&mut one, &ids[0], "first");
    let first = one.store.get(&key);
    onlooker.vault.follow(&key, first.clone());
    // The other tab's view of the store has yet to catch up.
    one.store.plant(&key, &old);
    note(&mut other, &ids[0], "second");
    let second = one.store.get(&key);
    assert_eq!(
        [one.vault.follow(&key, second.clone()), other.vault.follow(&key, first), onlooker.vault.follow(&key, second)],
        [true, false, false]
    );
    assert_eq!(one.texts(), other.texts());
}

#[test]
fn a_newer_versions_save_is_never_written_to() {
    let (mut open, ids) = party();
    open.store.plant("ironspike:main", "{\"app\":\"ironspike\",\"version\":3}");
    let (before, mut fresh) = (open.store.values.borrow().clone(), open.reopened());
    for tab in [&mut open, &mut fresh] {
        assert_eq!(tab.vault.delete(), Err(Trouble::Newer));
        note(tab, &ids[0], "unsaved");
        tab.vault.rewind(true).unwrap();
        assert_eq!((tab.vault.trouble, &*tab.store.values.borrow()), (Some(Trouble::Newer), &before));
    }
}

#[test]
fn a_wiped_store_is_filled_again_whatever_happens_next() {
    let next: [fn(&mut Tab); 3] = [
        |tab| _ = tab.vault.follow_all(),
        |tab| _ = tab.does(&Rest { days: 1 }),
        |tab| _ = tab.vault.rewind(true).unwrap(),
    ];
    for next in next {
        let (mut tab, ids) = party();
        note(&mut tab, &ids[0], "last");
        tab.store.values.borrow_mut().clear();
        next(&mut tab);
        assert_eq!((tab.present().len(), tab.reopened().texts()), (3, tab.texts()));
    }
}

#[test]
fn any_name_survives_the_store_a_file_and_a_link() {
    for name in ["Éowyn Þórsdóttir", "龍 🐉 עוֹג", "\"},\"data\":\\ \n\u{0}\u{2028}</script>"] {
        let mut tab = Tab::new();
        let id = tab.admit(Character { name: name.into(), ..human(Class::Fighter, 1) });
        let bundle = Bundle::of(&tab.reopened());
        let link = format!(" app/{LINK_ROUTE}{}.\n", bundle.pack());
        for bundle in [Bundle::from_file(&format!("\u{feff}{}", bundle.to_file())), Bundle::unpack(&link)] {
            let mut other = Tab::new();
            other.does(&Import::adding(bundle.unwrap()));
            assert_eq!((other.texts(), &*other.sheet(&id).name), (tab.texts(), name));
        }
    }
}

#[test]
fn importing_twice_adds_nothing_and_only_a_chosen_copy_updates() {
    let ((mut tab, ids), (mut other, _)) = (party(), party());
    let mut old = Bundle::of(&tab);
    old.records.insert("character:junk".into(), Record::new("[1,".into(), 0));
    assert!(merge(&mut other, &old) && !merge(&mut other, &old));
    note(&mut tab, &ids[0], "newer");
    assert_eq!(
        Bundle::of(&tab).preview(&other).iter().map(|each| each.verdict).collect::<Vec<_>>(),
        [Verdict::Differs, Verdict::Same, Verdict::Same]
    );
    assert!(!merge(&mut other, &Bundle::of(&tab)));
    assert!(take_all(&mut other, &Bundle::of(&tab)) && !merge(&mut other, &old));
    assert_eq!((other.present().len(), &*other.sheet(&ids[0]).notes), (6, "newer"));
    take_all(&mut other, &old);
    assert_eq!(other.sheet(&ids[0]).notes, "");
}

#[test]
fn house_rules_travel_without_the_name_and_a_backup_with_it() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    tab.does(&Edit::new("", |settings: &mut Settings| settings.name = "Blackmere".into()));
    other.does(&Edit::new("", |settings: &mut Settings| settings.name = "Ours".into()));
    tab.rule(with(Ruling::FourDice));
    merge(&mut other, &Bundle::of_rules(&tab));
    assert_eq!((other.options(), other.the::<Settings>().title()), (with(Ruling::FourDice), "Ours"));
    other.does(&Import::Restore(Bundle::of(&tab)));
    assert_eq!(other.texts(), tab.texts());
}

#[test]
fn a_players_link_holds_no_secret_and_loses_none_on_its_return() {
    let mut retainer = human(Class::Fighter, 2);
    retainer.service = Some(Service { master: "m".into(), loyalty: Some(Loyalty(17)), wage: 5 });
    retainer.afflictions = vec![(Affliction::Lycanthropy, 9), (Affliction::Rot, 0)];
    let secret = |kind, count, name: &str| Item {
        magic: true,
        unidentified: true,
        plus: 2,
        name: name.into(),
        ..Item::new(kind, count)
    };
    retainer.add(Item { cursed: true, unidentified: false, ..secret("sword", 1, "Woe") });
    retainer.add(secret("potion", 1, "Poison"));
    retainer.add(secret("potion", 1, "Flying"));
    retainer.add(secret("arrows", 10, "Seekers"));
    let (mut referee, mut player) = (Tab::new(), Tab::new());
    let id = referee.admit(retainer);
    let link = Bundle::for_player(&referee, &id);
    assert!(link.pack().len() < MOST_LINK);
    for word in ["Woe", "Poison", "Flying", "Seekers", "curse", "plus", "magic", "lycan", "\"loyalty\":17"] {
        assert!(!link.to_file().contains(word), "{word}");
    }
    assert!(!take_all(&mut referee, &link) && merge(&mut player, &link));
    for (uid, count, place) in [(1, 1, Place::Ready), (2, 1, Place::Bank), (3, 1, Place::Bank), (4, 4, Place::Bank)] {
        player.does(&on(&id, Goods::Put { item: ItemId(uid), count, place }));
    }
    assert!(take_all(&mut referee, &Bundle::for_player(&player, &id)));
    let back = referee.sheet(&id);
    assert_eq!(
        back.items.iter().map(Item::label).collect::<Vec<_>>(),
        ["Woe +2", "Poison +2", "Flying +2", "Seekers +2 × 6", "Seekers +2 × 4"]
    );
    assert!(back.items[0].cursed && back.items[0].place == Place::Ready && back.suffers(Affliction::Lycanthropy));
    assert_eq!(back.service.unwrap().loyalty, Some(Loyalty(17)));
}

#[test]
fn bad_files_and_links_are_refused_with_the_cause() {
    let bundle = Bundle::of(&party().0);
    let (file, link) = (bundle.to_file(), bundle.pack());
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; MOST_BYTES + 1], 1);
    let cases = [
        (Bundle::from_file(" "), "empty"),
        (Bundle::from_file("name,level\nAldra,3"), "not an Ironspike file"),
        (Bundle::from_file("{\"app\":\"other\",\"version\":1}"), "not an Ironspike file"),
        (Bundle::from_file(&file[..file.len() / 2]), "cut short"),
        (Bundle::from_file(&file.replacen("\"at\":", "\"at\"?", 1)), "damaged at line 2"),
        (Bundle::from_file(&" ".repeat(MOST_BYTES + 1)), "limit of 20,000,000"),
        (Bundle::from_file(&file.replacen("\"version\":2", "\"version\":3", 1)), "newer Ironspike"),
        (Bundle::unpack(&link[..link.len() - 8]), "cut short"),
        (Bundle::unpack(&base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb)), "limit of 20,000,000"),
    ];
    for (result, cause) in cases {
        let reason = result.err().expect(cause);
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn tables_in_a_loop_are_refused_by_name_whether_saved_or_imported() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    tab.does(&Content::Tables(vec![table("Crypt", "[Tomb]")]));
    other.does(&Content::Tables(vec![table("Tomb", "[Crypt]")]));
    for refusal in
        [tab.tries(&Content::Tables(vec![table("Tomb", "[Crypt]")])), tab.tries(&Import::adding(Bundle::of(&other)))]
    {
        assert!(refusal.unwrap_err().to_string().contains("in a loop: Crypt → Tomb → Crypt"));
    }
    assert_eq!(tab.records().len(), 1);
}

#[test]
fn a_shared_table_brings_the_tables_and_monsters_that_it_names() {
    let mut tab = Tab::new();
    tab.does(&Content::Monsters(vec![Monster::new("Grue"), Monster::new("Snark")]));
    let id = tab.does(&Content::Tables(vec![table("Crypt", "[Tomb]"), table("Tomb", "1d4 grues")])).made.unwrap();
    assert_eq!(Bundle::of_one(&tab, "table", &id).records.len(), 3);
}

/// A campaign with most kinds of record, and most fields of a character in use.
fn busy() -> Tab {
    let (mut tab, ids) = party();
    let magic = treasure::items(greyhawk());
    for (place, id) in ids.iter().enumerate() {
        let magic = magic.clone();
        tab.edit(id, move |character| {
            let notable =
                magic.iter().filter(|item| item.boon.is_some() || item.kind == "sword").skip(place).step_by(5);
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
                Advance::Bequeath,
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
