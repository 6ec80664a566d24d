//! The referee's own tables.

use super::*;

/// A world with these tables, each of one row, and a monster of the referee's.
pub fn with_tables(tables: &[(&str, &str)]) -> World {
    let own = |&(name, row): &(&str, &str)| {
        let table = Table {
            name: name.to_string().into(),
            book: "".into(),
            die: d("1d2"),
            rows: vec![(1, 2, row.into())].into(),
        };
        Rc::new(OwnTable { id: name.into(), table, stands_in: None })
    };
    let hound = Monster { id: "own".into(), ..Monster::new("Bog Hound") };
    World { tables: tables.iter().map(own).collect(), monsters: vec![hound.into()], ..printed() }
}

fn on_own(world: &World, totals: Rolls) -> Encounter {
    roll_in(world, &Request { source: Source::Table("crypt".into()), ..dungeon(Tables::Greyhawk, 1, 3) }, totals)
}

#[test]
fn a_row_of_the_referees_rolls_its_dice_and_meets_its_monsters() {
    for (row, title, fighters) in [
        ("2d4 skeletons", "5 skeletons", 5),
        ("Wolves (1d6)", "5 wolves", 5),
        ("1d6 bog hounds", "5 Bog Hounds", 5),
        ("An ogre", "1 ogre", 1),
        ("2d4 orcs and an ogre", "5 orcs and 1 ogre", 6),
        ("A purse of 1d6 coins", "A purse of 5 coins", 0),
        ("Orc tracks", "Orc tracks", 0),
    ] {
        let met = on_own(&with_tables(&[("Crypt", row)]), &[("Number appearing", 5), ("Dice in the row", 5)]);
        assert_eq!((&*met.title, met.fighters()), (title, fighters), "{row}");
    }
    assert!(noted(&on_own(&with_tables(&[("Crypt", "An ogre counting its toes")]), &[]), "1 ogre counting its toes"));
    assert!(!on_own(&with_tables(&[("Crypt", "An ogre counting its toes")]), &[]).notes.concat().contains("An 1"));
}

#[test]
fn a_row_can_call_on_the_referees_tables_or_the_printed_ones() {
    for row in ["Vault", "Roll on Vault.", "[vault]"] {
        assert_eq!(on_own(&with_tables(&[("Crypt", row), ("Vault", "3 ghouls")]), &[]).title, "3 ghouls");
    }
    assert_eq!(on_own(&with_tables(&[("Crypt", "[Undead types]")]), &[]).groups[0].monster.kind, Kind::Undead);
}

#[test]
fn a_table_made_for_the_area_comes_before_the_printed_one() {
    let mut world = with_tables(&[("Crypt", "3 ghouls")]);
    Rc::make_mut(&mut world.tables[0]).stands_in = Some(Site::Dungeon(2));
    let table = |depth| roll_in(&world, &dungeon(Tables::Advanced, depth, 9), &[]);
    assert!(table(2).title == "3 ghouls" && table(1).table > 0);
}

#[test]
fn what_has_been_deleted_is_left_as_words_or_named_as_missing() {
    let world = World { monsters: Vec::new(), ..with_tables(&[("Crypt", "3 bog hounds and [Vault]")]) };
    assert_eq!((&*on_own(&world, &[]).title, on_own(&world, &[]).fighters()), ("3 bog hounds and [Vault]", 0));
    let refusal = |source| outdoors(Terrain::Clear, source).roll(&world, &mut Seeded::new(1)).unwrap_err();
    assert_eq!(refusal(Source::Table("Vault".into())), "There is no table called “Vault”.");
    assert_eq!(refusal(Source::Monster("own".into(), None, None)), "That monster is no longer in the bestiary.");
}

#[test]
fn tables_that_call_on_each_other_are_named_and_still_come_to_an_end() {
    let world = with_tables(&[("Crypt", "[Vault] [Vault]"), ("Vault", "1 orc and [Crypt] [Crypt]")]);
    assert_eq!(world.cycle().unwrap(), ["Crypt", "Vault", "Crypt"]);
    let refusal = outdoors(Terrain::Clear, Source::Table("Crypt".into())).roll(&world, &mut Seeded::new(1));
    assert_eq!(
        refusal.unwrap_err(),
        "“Crypt” calls on tables more than 20 deep, which is the limit for one encounter."
    );
    assert_eq!(with_tables(&[("Crypt", "[Vault] [Vault]"), ("Vault", "1 orc")]).cycle(), None);
}
