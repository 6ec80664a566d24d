//! A key, a card and their Markdown leave out nothing that it takes to run a room.

use ironspike::rules::encounter::tables::advanced;
use ironspike::rules::equipment::Place;
use ironspike::rules::magic::Prepared;
use ironspike::rules::treasure::TreasureType;

use super::*;

#[test]
fn a_key_gives_poison_breath_spells_and_defences() {
    let said = |id| keyed(&lot(page(id), &[20]));
    assert_says(&said("wyvern"), "Sting: a hit kills by poison");
    assert_says(&said("gorgon"), "Breathes petrifaction");
    assert_says(&said("adnd-hell-hound"), "Breath: It also scorches one foe");
    assert_says(&said("werewolf"), "Only silver or magic weapons harm it.");
    let spells = vec![(Class::MagicUser, 1, "Sleep".into()), (Class::MagicUser, 2, "Web".into())];
    assert_says(&keyed(&lot(Monster { spells, ..page("red-dragon") }, &[40])), "Spells: Sleep; Web.");
}

#[test]
fn a_blow_that_does_no_damage_is_given_none() {
    assert_says(&keyed(&lot(page("wight"), &[12])), "move 90′, touch; hp 12. A hit drains a level.");
    for monster in bestiary::all() {
        let said = keyed(&lot(monster.clone(), &[1]));
        assert!([" 0;", " 0 and", " 0 or"].iter().all(|nought| !said.contains(nought)), "{said}");
    }
}

#[test]
fn every_creatures_hit_points_are_given_however_many_there_are() {
    let points = [vec![3; 25], vec![1; 14], vec![2]].concat();
    assert_says(&keyed(&lot(page("kobold"), &points)), "hp 14 × 1, 1 × 2, 25 × 3.");
}

/// Two heroes: one in plate with a shield, and one whose plate is +3 and shield +2.
fn heroes() -> Encounter {
    let hero = |pluses: [i8; 2]| {
        let mut hero = human(Class::Fighter, 4);
        for (kind, plus) in ["plate", "shield"].into_iter().zip(pluses) {
            hero.add(Item { plus, magic: plus > 0, place: Place::Ready, ..Item::new(kind, 1) });
        }
        hero
    };
    let mut met = lot(page("hero"), &[12, 20]);
    met.groups[0].people = vec![hero([0, 0]), hero([3, 2])];
    met
}

#[test]
fn characters_under_one_heading_hide_nobodys_armour() {
    let met = heroes();
    assert_eq!(words::armour_among(&met.groups[0].figures(greyhawk()), greyhawk()), "−3 to 2");
    let Troop { who, people, .. } = words::troops(&met, greyhawk()).swap_remove(0);
    assert_eq!((&*who, people.len()), ("2 heroes", 2));
    assert!(people[0].1.starts_with("AC 2,") && people[1].1.starts_with("AC −3,"));
    assert_says(&people[1].1, "hp 20. Plate armour +3. Shield +2.");
}

#[test]
fn a_hero_hits_by_the_fighters_matrix_and_not_a_monsters() {
    // A fighter of levels 4–6 needs 15 against armour class 2, and a monster of 4 dice 12 or 13.
    assert_eq!(heroes().groups[0].profiles(greyhawk())[0].needs(2), 15);
}

#[test]
fn a_heros_hit_points_are_rolled_again_on_a_fighters_dice() {
    let (mut met, mut dice) = (heroes(), Seeded::new(1));
    let most = (0..500).filter_map(|_| met.set_hit_points(0, 0, None, greyhawk(), &mut dice)).max();
    // 4d8 can pass the 24 of a monster's four dice.
    assert!(matches!(most, Some(25..=32)));
}

#[test]
fn a_key_gives_a_casters_spells_and_what_their_items_do() {
    let mut seer = human(Class::MagicUser, 2);
    seer.prepared.push(Prepared { spell: (Class::MagicUser, 1, "Sleep".into()), reversed: String::new(), cast: false });
    seer.add(Item { name: "Wand of cold".into(), magic: true, charges: Some(12), ..Item::new("wand", 1) });
    let mut met = lot(Monster::new("Seer"), &[5]);
    met.groups[0].people = vec![seer];
    let key = Key { rooms: vec![Room { contents: Some(met), ..Room::default() }], ..Key::default() };
    assert_says(&key_text(&key, greyhawk()), "hp 5. Spells: Sleep. Wand of cold: 12 charges.");
}

#[test]
fn moves_are_in_feet_below_ground_and_yards_above() {
    let griffon = page("griffon");
    assert_eq!(words::moves(&griffon, Site::Dungeon(1)), "120′, flies 300′");
    assert_eq!(words::moves(&griffon, PLAINS), "120 yards, flies 300 yards");
    let met = Encounter { site: PLAINS, ..lot(page("orc"), &[4]) };
    assert_says(&encounter_text(&met, greyhawk()), "move 90 yards,");
}

/// Rolls this face of AD&D's table IX on the 13th level, where its monster has four attendants.
fn attended(face: i32) -> Encounter {
    let mut tab = fighter_of_level(9);
    tab.does(&Explore::Go(Site::Dungeon(13)));
    tab.does(&Arrange::Tables(Tables::Advanced));
    tab.does(&Meet::Roll(Source::Wandering));
    let (_, matrix) = Tables::Advanced.matrix().iter().find(|(deepest, _)| *deepest >= 13).unwrap();
    let ninth = matrix.rows.iter().find(|row| row.2 == 9).unwrap().0;
    tab.changes(&[(&matrix.name, ninth), (&advanced::LEVELS[8].name, face)])
}

#[test]
fn a_title_counts_the_attendants() {
    let rusters = attended(65);
    assert_eq!((&*rusters.title, rusters.fighters()), ("5 rust monsters", 5));
    let purple_worm = attended(62);
    assert_says(&purple_worm.title, " with 4 ");
}

#[test]
fn a_title_counts_the_orcs_who_guard_the_wagons() {
    let rolls = [("They escort", 1), ("Wagons", 4)];
    assert_eq!(fighter_of_level(1).meets("orc", 30, &rolls).title, "30 orcs and 40 more");
}

#[test]
fn an_empty_hoard_says_why() {
    let request = Request { source: Source::Hoard(Some(TreasureType::C)), party: 1, ..Request::default() };
    let (world, mut dice) = (World::printed(greyhawk()), Seeded::new(1));
    let mut hoards = std::iter::repeat_with(|| request.roll(&world, &mut dice).unwrap());
    let empty = hoards.find(|met| met.hoard.is_empty()).unwrap();
    assert_eq!(words::missing_treasure(&empty), Some("The dice gave no treasure at all."));
    let mut rich = hoards.find(|met| !met.hoard.is_empty()).unwrap();
    assert_eq!(words::missing_treasure(&rich), None);
    rich.lose_hoard();
    assert_eq!(words::missing_treasure(&rich), Some("The treasure has been taken."));

    let wandering = lot(page("ogre"), &[20]);
    assert_eq!(words::missing_treasure(&wandering), None);
    assert_says(&encounter_text(&Encounter { in_lair: true, ..wandering }, greyhawk()), "The lair holds no treasure.");
}

#[test]
fn a_weapons_special_foes_are_given_once_each() {
    let sword = |note: &str, foes: &[(&str, i8)]| {
        let versus = foes.iter().map(|&(foe, plus)| (foe.into(), plus)).collect();
        Item { magic: true, plus: 1, note: note.into(), versus, ..Item::new("sword", 1) }
    };
    let met = Encounter { hoard: vec![sword("", &[("troll", 3)])], ..lot(page("orc"), &[4]) };
    let key = Key { rooms: vec![Room { contents: Some(met), ..Room::default() }], ..Key::default() };
    assert_says(&key_text(&key, greyhawk()), "+3 against troll.");

    let own = [Monster { id: "own".into(), ..Monster::new("Bog hound") }.into()];
    let trollbane = sword("+3 against trolls.", &[("troll", 3), ("reknit", 3), ("own", 3)]);
    assert_eq!(words::item_note(&trollbane, &own), "+3 against trolls. +3 against bog hound.");
    let chaotic = sword("+3 against clerics.", &[("cleric", 3)]);
    assert_eq!(words::item_note(&chaotic, &[]), "+3 against clerics.");
    assert_eq!(["cleric", "magic-user"].map(|id| words::foe_name(id, &[])), ["cleric", "magic-user"]);
}
