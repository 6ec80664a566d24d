//! Changing a dungeon by hand.

use ironspike::rules::encounter::Source;

use crate::*;

fn paint(low: Square, high: Square, brush: Brush) -> Alter {
    Alter::Paint { squares: low.up_to(high).collect(), brush }
}

#[test]
fn a_level_is_drawn_from_nothing_and_stocked_and_every_step_undoes() {
    let mut tab = Tab::new();
    tab.does(&Build::Blank);
    let (blank, level) = (tab.texts(), tab.all::<Dungeon>()[0].levels[0].clone());
    let steps = [
        paint(at(1, 1), at(2, 2), Brush::NewRoom),
        paint(at(6, 1), at(8, 2), Brush::NewRoom),
        paint(at(3, 1), at(5, 1), Brush::Passage),
        paint(at(5, 1), at(5, 1), Brush::Door(DoorKind::Secret)),
        paint(at(1, 2), at(1, 2), Brush::Stair { down: false }),
        paint(at(8, 2), at(8, 2), Brush::Ground(Ground::Rock)),
        Alter::Rewrite { room: 0, part: Wording::Aloud, text: "Mine.".into() },
        Alter::Stock,
    ];
    steps.iter().for_each(|alter| drop(tab.does(&Edit { level: (&level).into(), alter: alter.clone() })));
    let (rows, key) = (tab.get::<Map>(&level).unwrap().rows(), tab.get::<Key>(&level).unwrap());
    assert_eq!([&rows[1][..10], &rows[2][..10]], ["#....S...#", "#<.###..##"]);
    assert!(key.rooms[0].setting.aloud == "Mine." && !key.rooms[1].setting.aloud.is_empty());
    assert_eq!((tab.now(), tab.is_on_a_map()), (GameTime::default(), false));
    steps.iter().for_each(|_| drop(tab.vault.rewind(true)));
    assert!(tab.texts() == blank);
}

#[test]
fn renumbering_and_removing_keep_the_map_and_the_clues_true() {
    let mut level = drawn(&["########", "#1<.2.3#", "########"]);
    level.key.rooms[0].setting.clue = Some(Clue { medium: String::new(), hint: Hint::Monsters, room: 2 });
    level.key.rooms[2].contents = orcs();
    let mut game = Delving::new(level, &[fighter()]);
    game.edit(Alter::Renumber { room: 2, to: 0 });
    assert_eq!((game.map().room_at(at(6, 1)), game.room(3).setting.clue.unwrap().room), (Some(0), 0));
    game.edit(Alter::Remove { room: 0 });
    assert_eq!([1, 4, 6].map(|x| game.map().room_at(at(x, 1))), [Some(1), Some(0), None]);
    assert_eq!(game.room(2).setting.clue, None);
}

#[test]
fn a_stair_is_built_and_taken_away_at_both_ends() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    game.tab.does(&Build::Deepen { dungeon: game.dungeon() });
    let below = |game: &Delving| game.tab.all::<Map>()[1].stairs.clone();
    game.edit(paint(at(8, 1), at(8, 1), Brush::Stair { down: true }));
    assert_eq!(below(&game), [Stair { at: at(8, 1), down: false }]);
    game.edit(paint(at(8, 1), at(8, 1), Brush::Ground(Ground::Rock)));
    assert_eq!(below(&game), []);
}

#[test]
fn the_party_is_moved_for_nothing_and_cannot_be_walled_in() {
    let mut game = Delving::new(behind_a('L', orcs()), &[fighter()]);
    game.edit(Alter::MoveParty { to: at(9, 1) });
    assert_eq!((game.at(), game.turns(), game.tab.encounter()), (at(9, 1), 0, None));
    let erase = Edit { level: (&game.level).into(), alter: paint(at(9, 1), at(9, 3), Brush::Ground(Ground::Rock)) };
    assert!(game.tab.tries(&erase).is_err());
    game.edit(Alter::Reveal { squares: vec![at(8, 1), at(9, 2)], is_seen: false });
    assert!(!game.has_seen(8, 1) && game.has_seen(8, 2));
}

#[test]
fn any_monster_or_hoard_goes_in_a_room_and_typed_words_outlast_a_reroll() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    game.edit(Alter::Roll { room: 1, source: Source::Monster("troll".into(), Some(2), Some(false)) });
    game.edit(Alter::Roll { room: 1, source: Source::Hoard(None) });
    assert!(
        game.room(2).contents.unwrap().title == "2 trolls" && !game.room(2).setting.chest.unwrap().hoard.is_empty()
    );
    game.edit(Alter::Rewrite { room: 1, part: Wording::Secret, text: "Mine.".into() });
    game.edit(Alter::Reroll { room: 1 });
    assert_eq!(game.room(2).text, "Mine.");
}

#[test]
fn an_old_key_is_given_a_map_and_loses_nothing() {
    let mut tab = Tab::new();
    let id = tab.does(&Stock::Level { rooms: 12 }).made.unwrap();
    let before = tab.get::<Key>(&id).unwrap();
    tab.does(&Build::Map { key: (&id).into() });
    let tab = tab.reopened();
    assert_eq!((&tab.get::<Key>(&id).unwrap().rooms, tab.get::<Map>(&id).unwrap().room_count()), (&before.rooms, 12));
    assert!(tab.unmapped_keys().is_empty());
}

#[test]
fn deleting_a_dungeon_leaves_none_of_its_records() {
    let mut game = Delving::new(behind_a('+', None), &[fighter()]);
    let delete = Build::Delete { dungeon: game.dungeon() };
    assert!(game.tab.forbids(&delete));
    game.tab.allows(&delete);
    assert!(["dungeon", "key", "map", "fog", "place"].iter().all(|kind| game.tab.of_kind(kind).next().is_none()));
}

#[test]
fn no_brush_takes_a_note_away_and_revealing_finds_no_trap() {
    let mut game = Delving::of(&["########", "#1<..^.#", "########"]);
    game.edit(Alter::Note { at: at(4, 1), text: "Mine.".into() });
    for brush in [Brush::Trap(TrapKind::Gas), Brush::Door(DoorKind::Plain), Brush::Ground(Ground::Rock), Brush::Passage]
    {
        game.edit(paint(at(4, 1), at(4, 1), brush));
    }
    game.edit(Alter::Reveal { squares: vec![at(5, 1)], is_seen: true });
    assert_eq!((game.map().notes.len(), game.map().traps[0].known), (1, false));
    game.edit(Alter::Find { at: at(5, 1), is_found: true });
    assert!(game.map().traps[0].known);
}

#[test]
fn stocking_again_fills_only_new_rooms_that_are_on_the_map() {
    let mut game = Delving::new(generated(1, 30, 5).1.remove(0), &[]);
    let before = game.tab.get::<Key>(&game.level).unwrap();
    game.edit(paint(at(0, 0), at(0, 0), Brush::NewRoom));
    game.edit(paint(at(0, 0), at(0, 0), Brush::Ground(Ground::Rock)));
    game.edit(Alter::Stock);
    assert_eq!(game.tab.get::<Key>(&game.level).unwrap(), before);
}

#[test]
fn keys_outlast_their_rooms_and_a_clue_that_is_stale_says_so() {
    let mut level = behind_a('L', None);
    (level.map.doors_mut()[0].key, level.key.rooms[1].setting.keys) = (1, vec![1]);
    level.key.rooms[0].setting.clue = Some(Clue { medium: "It says".into(), hint: Hint::Treasure, room: 1 });
    let secrets = ironspike::narration::rooms::Guide::new(&Dungeon::default(), &level.key, &level.map).secrets(0);
    assert_says(&secrets, "no longer so");
    level.remove_room(1);
    assert_eq!(level.key.rooms[0].setting.keys, [1]);
}

#[test]
fn the_lowest_level_goes_with_the_stairs_to_it() {
    let mut tab = Tab::new();
    let dungeon = tab.does(&Build::Generate { plan: Plan { levels: 2, ..Plan::default() }, seed: 1 }).made.unwrap();
    tab.does(&Build::Fill { dungeon });
    let maps = tab.all::<Map>();
    assert!(maps.len() == 1 && maps[0].stairs.iter().all(|stair| !stair.down));
}
