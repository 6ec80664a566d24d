//! Two copies of one thing, from another device or another tab: neither replaces the other unasked.

mod support;

use ironspike::campaign::{Advance, Content, Create, Goods, ItemId, Record, Refusal, Revise, Settings, Tracker, Try};
use ironspike::dice::{Roll, Seeded, Table};
use ironspike::exchange::{Arrival, Bundle, Contents, Import, Taken, Verdict};
use ironspike::rules::Ruling;
use ironspike::rules::bestiary::Monster;
use ironspike::rules::character::{Affliction, Character, Class, Fate};
use ironspike::rules::encounter::OwnTable;
use ironspike::rules::equipment::{Item, Place, stock};
use ironspike::rules::expedition::Expedition;
use support::*;

/// A referee and a player, each with the same second-level fighter, who has 100 gold.
fn shared_fighter() -> (Tab, Tab, String) {
    let (mut referee, mut player, mut fighter) = (Tab::new(), Tab::new(), human(Class::Fighter, 2));
    fighter.add(Item::new("gold", 100));
    let id = referee.admit(fighter);
    player.does(&Import::adding(Bundle::for_player(&referee, &id)));
    (referee, player, id)
}

fn gains(tab: &mut Tab, id: &str, kind: &str, count: u32) {
    tab.does(&on(id, Goods::Gain(Item::new(kind, count).into())));
}

/// Each difference as "label: ours / theirs".
fn shown(bundle: &Bundle, tab: &Tab) -> Vec<String> {
    let differences = bundle.preview(tab).into_iter().flat_map(|arrival| arrival.differences);
    differences.map(|each| format!("{}: {} / {}", each.label, each.ours, each.theirs)).collect()
}

fn taking(bundle: &Bundle, tab: &Tab, labels: &[&str]) -> Import {
    let mut taken = Taken::new();
    for arrival in bundle.preview(tab) {
        let wanted = arrival.differences.iter().filter(|each| labels.contains(&&*each.label));
        taken.extend(wanted.map(|each| (arrival.key.clone(), each.field.clone())));
    }
    assert_eq!(taken.len(), labels.len());
    Import::Merge(bundle.clone(), taken)
}

#[test]
fn a_players_note_erases_nothing_that_the_referee_gave() {
    let (mut referee, mut player, id) = shared_fighter();
    referee.does(&on(&id, Advance::Award { points: 550 }));
    gains(&mut referee, &id, "gold", 300);
    referee.does(&on(&id, Try::Hurt { damage: 1 }));
    gains(&mut referee, &id, "mace", 1);
    referee.does(&on(&id, Advance::Meet(Fate::Dead)));
    player.edit(&id, |character| character.notes = "Owes the smith.".into());
    let (link, before) = (Bundle::for_player(&player, &id), referee.sheet(&id));
    assert_eq!(
        shown(&link, &referee),
        [
            "As a fighter: level 2, 2,550 experience / level 2, 2,000 experience",
            "Fate: dead / alive",
            "Gold: 400 gold pieces / 100 gold pieces",
            "Mace: mace / none",
            "Hit points lost: 1 / 0",
            "Notes: none / Owes the smith.",
        ]
    );
    assert!(!referee.does(&Import::adding(link.clone())).changed);
    referee.does(&taking(&link, &referee, &["Notes"]));
    assert_eq!(referee.sheet(&id), Character { notes: "Owes the smith.".into(), ..before });
}

#[test]
fn no_clock_decides_which_copy_stays() {
    let (mut referee, player, id) = shared_fighter();
    referee.does(&on(&id, Try::Hurt { damage: 2 }));
    for at in [0, u32::MAX.into()] {
        let mut link = Bundle::for_player(&player, &id);
        link.records.values_mut().for_each(|record| *record = Record::new(record.text.clone(), at));
        assert_eq!(link.preview(&referee)[0].verdict, Verdict::Differs);
        referee.does(&Import::adding(link));
        assert_eq!(referee.sheet(&id).wounds, 2);
    }
}

#[test]
fn things_gained_on_both_devices_can_both_be_kept() {
    let (mut referee, mut player, id) = shared_fighter();
    gains(&mut referee, &id, "mace", 1);
    gains(&mut player, &id, "mule", 1);
    let mule = player.sheet(&id).items.iter().find(|item| item.kind == "mule").unwrap().uid;
    player.does(&on(&id, Goods::Put { item: ItemId(1), count: 40, place: Place::In(mule) }));
    let link = Bundle::for_player(&player, &id);
    let mut taken: Taken = link.preview(&referee)[0].choices().collect();
    taken.retain(|(_, field)| !field.contains("mace"));
    referee.does(&Import::Merge(link, taken));
    let sheet = referee.sheet(&id);
    let goods: Vec<String> =
        sheet.items.iter().map(|item| format!("{} {}", item.label(), sheet.whereabouts(item))).collect();
    assert_eq!(goods, ["60 gold pieces ", "Mace ", "Mule ", "40 gold pieces on the mule"]);
}

#[test]
fn any_choice_of_fields_takes_just_those() {
    let (dice, wares) = (&mut Seeded::new(5), stock().collect::<Vec<_>>());
    for _ in 0..150 {
        let (mut referee, mut player, id) = shared_fighter();
        for tab in [&mut referee, &mut player] {
            for _ in 0..dice.below(6) {
                let (uid, place) =
                    (dice.pick(&tab.sheet(&id).items).uid, dice.pick(&[Place::Bank, Place::Ready, Place::In(2)]));
                let _ = tab.tries(&on(
                    &id,
                    dice.pick(&[
                        Goods::Gain(wares[uid as usize * 7 % wares.len()].clone().into()),
                        Goods::Put { item: ItemId(uid), count: 1, place },
                    ]),
                ));
                gains(tab, &id, &dice.pick(&wares).kind, 1);
            }
        }
        let link = Bundle::for_player(&player, &id);
        let arrival = link.preview(&referee).remove(0);
        let count = |tab: &Tab| tab.sheet(&id).items.len() as i64;
        let chosen: Vec<_> = arrival.differences.iter().filter(|_| dice.one_in(2)).collect();
        let stacks: i64 =
            chosen.iter().map(|each| i64::from(each.ours == "none") - i64::from(each.theirs == "none")).sum();
        let (before, taken) =
            (count(&referee), chosen.iter().map(|each| (arrival.key.clone(), each.field.clone())).collect());
        referee.does(&Import::Merge(link.clone(), taken));
        assert_eq!(count(&referee), before + stacks);
        derive_all(&referee.sheet(&id), greyhawk());
        referee.does(&Import::Merge(link.clone(), link.preview(&referee).iter().flat_map(Arrival::choices).collect()));
        assert_eq!(shown(&link, &referee), [""; 0]);
    }
}

#[test]
fn another_tables_backup_brings_its_characters_but_not_its_name_rules_or_fight() {
    let backup = Bundle::from_file(include_str!("released/1.json")).unwrap();
    let mut tab = Tab::new();
    tab.does(&Create::Party { size: 6, level: 1 });
    tab.does(&Import::adding(backup.clone()));
    let theirs = backup.records.keys().filter(|key| key.starts_with("character:")).count();
    assert_eq!(tab.all::<Character>().len(), 6 + theirs);
    assert_eq!((&*tab.the::<Settings>(), &*tab.the::<Expedition>()), (&Settings::default(), &Expedition::default()));
    assert!(tab.get::<Tracker>("").is_none() && tab.encounter().is_none());
    tab.does(&taking(&backup, &tab, &["House rules"]));
    assert_eq!((tab.options().has(Ruling::FourDice), tab.the::<Settings>().title()), (true, "Our campaign"));
}

#[test]
fn a_link_of_house_rules_replaces_none_that_a_table_has_set() {
    let (mut sender, mut tab) = (Tab::new(), Tab::new());
    sender.rule(with(Ruling::FourDice));
    tab.rule(with(Ruling::NoMorale));
    let link = Bundle::of_rules(&sender);
    assert!(!tab.does(&Import::adding(link.clone())).changed);
    assert_eq!(
        shown(&link, &tab),
        ["House rules: Greyhawk · No morale checks: on / Greyhawk · Roll 4d6 and drop the lowest: on"]
    );
}

#[test]
fn every_campaign_travels_in_one_file() {
    let (mut one, mut other) = (Tab::new(), Tab::new());
    one.does(&Create::Party { size: 2, level: 1 });
    other.does(&Edit::new("", |settings: &mut Settings| settings.name = "Highfell".into()));
    let bundles = vec![Bundle::of(&one), Bundle::of(&other)];
    let file = Bundle::all_to_file(&bundles);
    assert!(matches!(Contents::of_file(&file), Ok(Contents::Campaigns(read)) if read == bundles));
    assert!(Contents::of_file(&file[..file.len() - 9]).is_err_and(|fault| fault.contains("cut short")));
}

#[test]
fn two_editors_of_one_monster_keep_each_others_changes_and_ask_about_a_clash() {
    let mut one = Tab::new();
    let id = one.does(&Content::Monsters(vec![Monster::new("Grue")])).made.unwrap();
    let (mut other, opened) = (one.reopened(), Monster::clone(&one.get(&id).unwrap()));
    let revise = |edited| Revise { opened: opened.clone(), edited };
    one.does(&revise(Monster { armour_class: 2, ..opened.clone() }));
    other.does(&revise(Monster { about: "Shuns light.".into(), ..opened.clone() }));
    let both = Monster { armour_class: 2, about: "Shuns light.".into(), ..opened.clone() };
    assert_eq!(*one.reopened().get::<Monster>(&id).unwrap(), both);

    let clash = revise(Monster { armour_class: 7, ..opened.clone() });
    let reason = "Since you began editing, armour class is now “2”, and yours is “7”.";
    assert_eq!(other.tries(&clash), Err(Refusal::Overwrites(reason.into())));
    other.allows(&clash);
    assert_eq!(*other.get::<Monster>(&id).unwrap(), Monster { armour_class: 7, ..both });
}

#[test]
fn two_editors_of_one_table_keep_each_others_rows() {
    let table = |id: &str, rows: [&str; 2]| {
        let rows = vec![(1, 1, rows[0].to_string()), (2, 2, rows[1].to_string())].into();
        OwnTable {
            id: id.into(),
            table: Table { name: "Crypt".into(), book: "".into(), die: Roll::of(1, 2), rows },
            stands_in: None,
        }
    };
    let mut one = Tab::new();
    let id = one.does(&Content::Tables(vec![table("", ["Dust", "Bones"])])).made.unwrap();
    let (mut other, opened) = (one.reopened(), table(&id, ["Dust", "Bones"]));
    one.does(&Revise { opened: opened.clone(), edited: table(&id, ["Ghouls", "Bones"]) });
    other.does(&Revise { opened, edited: table(&id, ["Dust", "A wight"]) });
    assert_eq!(*one.reopened().get::<OwnTable>(&id).unwrap(), table(&id, ["Ghouls", "A wight"]));
}

#[test]
fn rows_that_divide_the_die_differently_are_never_mixed() {
    let table = |id: &str, split: i32, sides: u16, first: &str| {
        let rows = vec![(1, split, first.to_string()), (split + 1, sides.into(), "Dust".to_string())].into();
        let table = Table { name: "Crypt".into(), book: "".into(), die: Roll::of(1, sides), rows };
        OwnTable { id: id.into(), table, stands_in: None }
    };
    let edits = [(2, 6, "Bones"), (4, 6, "Bones"), (3, 6, "Wights"), (3, 8, "Bones"), (2, 6, "Rats")];
    for (first, second) in edits.iter().flat_map(|a| edits.iter().map(move |b| (a, b))).filter(|(a, b)| a != b) {
        let mut one = Tab::new();
        let id = one.does(&Content::Tables(vec![table("", 3, 6, "Bones")])).made.unwrap();
        let [theirs, mine] = [first, second].map(|&(split, sides, text)| table(&id, split, sides, text));
        let (mut other, opened) = (one.reopened(), table(&id, 3, 6, "Bones"));
        one.does(&Revise { opened: opened.clone(), edited: theirs });
        let revise = Revise { opened, edited: mine.clone() };
        assert!(matches!(other.tries(&revise), Err(Refusal::Overwrites(_))), "{first:?}, then {second:?}");
        other.allows(&revise);
        assert_eq!(*other.get::<OwnTable>(&id).unwrap(), mine);
        let rows = shown(&Bundle::of(&other), &one).into_iter().filter(|each| !each.starts_with("Die"));
        assert_eq!(rows.count(), 1, "an import offers them as one field");
    }
}

#[test]
fn a_cure_travels_in_the_referees_own_copy_but_not_in_a_players() {
    let (mut here, mut there, id) = shared_fighter();
    here.edit(&id, |character| character.afflictions.push((Affliction::Lycanthropy, 5)));
    there.does(&Create::Party { size: 1, level: 1 });
    assert_eq!(shown(&Bundle::for_player(&there, &id), &here), [""; 0]);
    assert_eq!(shown(&Bundle::of(&there), &here).iter().filter(|each| each.starts_with("Afflictions")).count(), 1);
    here.does(&Import::Move(Bundle::of_one(&there, "character", &id)));
    assert_eq!(here.sheet(&id), there.sheet(&id));
}

#[test]
fn a_campaign_that_has_only_a_name_takes_a_backups_rules() {
    let mut tab = Tab::new();
    tab.does(&Edit::new("", |settings: &mut Settings| settings.name = "Highfell".into()));
    tab.does(&Import::adding(Bundle::from_file(include_str!("released/1.json")).unwrap()));
    assert_eq!((tab.options().has(Ruling::FourDice), tab.the::<Settings>().title()), (true, "Highfell"));
}
