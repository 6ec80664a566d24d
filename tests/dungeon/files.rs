//! Maps in and out.

use ironspike::exchange::*;
use ironspike::rules::survey::{Subject, Survey};
use serde_json::{Value, json};

use crate::*;

fn one_page() -> Value {
    let rect = |x, y, w, h| json!({ "x": x, "y": y, "w": w, "h": h });
    let door = |x, y, kind| json!({ "x": x, "y": y, "dir": { "x": 1, "y": 0 }, "type": kind });
    json!({
        "title": "Two Rooms",
        "story": "Long ago.",
        "rects": [rect(1, -1, 2, 3), rect(4, -1, 3, 3), rect(0, 0, 1, 1), rect(3, 0, 1, 1), rect(7, 1, 1, 1)],
        "doors": [door(0, 0, 3), door(3, 0, 6), door(7, 1, 8)],
        "notes": [{ "text": "A <b>throne</b>.", "ref": "1", "pos": { "x": 5.5, "y": -0.5 } }],
        "water": [{ "x": 1, "y": -1 }, { "x": 90, "y": 90 }],
    })
}

#[test]
fn a_one_page_dungeon_is_read_square_for_square() {
    let (dungeon, Level { key, map }) = read_watabou(&format!("\u{feff}{}", one_page())).unwrap();
    assert_eq!(map.rows()[3..6], ["####..#...####", "###<..S...####", "####..#...>###"]);
    assert_eq!(
        (&*dungeon.name, &*dungeon.history, &*key.rooms[0].text),
        ("Two Rooms", "Long ago.", "A <b>throne</b>.")
    );
    assert_eq!((map.room_at(at(8, 4)), map.ground(at(4, 3)), key.rooms.len()), (Some(0), Ground::Water, 2));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let with = |rects: Value| json!({ "rects": rects }).to_string();
    let rect = json!({ "x": 0, "y": 0, "w": 2, "h": 2 });
    for (text, cause) in [
        (String::new(), "not the JSON"),
        (one_page().to_string()[..60].into(), "EOF"),
        ("{\"app\":\"ironspike\"}".into(), "no “rects”"),
        (with(json!([{ "x": 0, "y": 0, "w": 0, "h": 3 }])), "no width"),
        (with(json!([{ "x": 0, "y": 0, "h": 3 }])), "missing field `w`"),
        (with(json!([rect, { "x": 32000, "y": -32000, "w": 1, "h": 1 }])), "squares across"),
        (with(json!(vec![&rect; 201])), "at most 200 rooms"),
        (" ".repeat(MOST_MAP_BYTES + 1), "larger than the limit"),
    ] {
        assert_says(&read_watabou(&text).unwrap_err(), cause);
    }
}

#[test]
fn the_players_map_is_the_same_whatever_lies_unseen() {
    let seen = |rows: &[&str]| {
        let game = Delving::of(rows);
        map_picture(&game.map(), Some(&game.tab.get::<Fog>(&game.level).unwrap()))
    };
    let plain = seen(&["##########", "#1<1+22###", "#111######", "#111######", "##########"]);
    assert_eq!(seen(&["##########", "#1<1L2>22#", "#1^1######", "#111S.333#", "##########"]), plain);
    assert_ne!(seen(&["##########", "#1<1+22###", "#111######", "#111+.333#", "##########"]), plain);
}

#[test]
fn universal_vtt_has_the_walls_and_doors_but_no_secret_one() {
    let map = drawn(&["#######", "#11+22#", "#11####", "#S#####", "#######"]).map;
    let file: Value = serde_json::from_str(&universal_vtt(&map, "AAAA")).unwrap();
    assert_eq!(file["resolution"]["map_size"], json!({ "x": 7, "y": 5 }));
    assert_eq!(file["portals"].as_array().unwrap().len(), 1);
    assert_eq!(file["portals"][0]["bounds"], json!([{ "x": 3.5, "y": 1.0 }, { "x": 3.5, "y": 2.0 }]));
    let corners =
        [(1, 1), (6, 1), (6, 2), (3, 2), (3, 3), (1, 3), (1, 1)].map(|(x, y)| json!({ "x": x as f64, "y": y as f64 }));
    assert_eq!(file["line_of_sight"], json!([corners]));
}

#[test]
fn the_markdown_has_every_room_and_a_dungeon_travels_whole() {
    let mut tab = Tab::new();
    let id = tab.does(&Build::Generate { plan: Plan::default(), seed: 7 }).made.unwrap();
    let levels: Vec<_> = tab.all::<Key>().into_iter().zip(tab.all::<Map>()).collect();
    let text = dungeon_text(&tab.get(&id).unwrap(), &levels, greyhawk());
    assert_eq!(text.matches("Ways out").count(), 60);
    let mut other = Tab::new();
    other.does(&Import::adding(Bundle::from_file(&Bundle::of_one(&tab, "dungeon", &id).to_file()).unwrap()));
    assert!(other.texts() == tab.texts());
}

#[test]
fn a_damaged_map_is_damaged_and_nothing_worse() {
    let saved = serde_json::to_string(&behind_a('+', None).map).unwrap();
    for text in [
        saved.replace("\"width\":11", "\"width\":12"),
        saved.replace("\"height\":5", "\"height\":-5"),
        saved.replace("\"packed\":\"", "\"packed\":\"A"),
    ] {
        assert!(damaged("map:a", &Record::new(text, 0)));
    }
}

#[test]
fn each_room_has_its_own_odds() {
    let game = Delving::new(behind_a('+', None), &[human(Class::Fighter, 9)]);
    let rooms = vec![(3, band("kobold", &[1], Reaction::Attacks)), (7, band("troll", &[40; 6], Reaction::Attacks))];
    let findings = Survey::run(game.tab.question(game.tab.line_up()), Subject::Rooms(rooms));
    let odds: Vec<_> =
        findings.by_room().map(|(room, forecast)| (room, forecast.defeats() * 100 / forecast.fights)).collect();
    assert_eq!(odds, [(3, 0), (7, 100)]);
}

#[test]
fn a_dungeon_that_is_sent_again_gains_its_new_level_and_a_key_is_never_taken_without_its_map() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    let id = tab.does(&Build::Generate { plan: Plan { levels: 1, ..Plan::default() }, seed: 7 }).made.unwrap();
    other.does(&Import::adding(Bundle::of_one(&tab, "dungeon", &id)));
    let level = tab.all::<Key>()[0].id.clone();
    tab.does(&Build::Deepen { dungeon: id.clone() });
    tab.does(&Edit { level: (&level).into(), alter: Alter::Renumber { room: 0, to: 5 } });
    let taken = [(format!("key:{level}"), String::new())].into();
    other.does(&Import::Merge(Bundle::of_one(&tab, "dungeon", &id), taken));
    assert!(other.texts() == tab.texts());
}

#[test]
fn a_name_suggests_a_theme() {
    let names = ["Haunted Catacombs of the Moon Knight", "The Hollow of Ash", "The Lost Library"];
    assert_eq!(names.map(Theme::suggested_by), ["crypt", "", "academy"]);
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn no_text_in_place_of_a_fog_does_worse_than_damage_it(text in "([#0a%$é ]{5}){0,3}") {
        let text = serde_json::to_string(&text).unwrap();
        prop_assert!(damaged("fog:a", &Record::new(text, 0)));
    }
}
