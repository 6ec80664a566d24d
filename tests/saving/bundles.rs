//! Files and links.

use super::*;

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
        ["Woe +2", "Poison", "Flying", "Seekers +2 × 6", "Seekers +2 × 4"]
    );
    assert!(back.items.iter().all(|item| item.plus == 2));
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
