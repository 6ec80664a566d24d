//! Text, rows and actors as they are copied out, and the look-up charts against the books.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::Entry;
use ironspike::dice::{Seeded, d};
use ironspike::exchange::*;
use ironspike::rules::GameTime;
use ironspike::rules::bestiary::{self, Attack, Monster};
use ironspike::rules::character::{Career, Character, Class, Scores, Wanted, quick};
use ironspike::rules::encounter::{Encounter, Group, Key, Request, Room, World};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::magic::Prepared;
use ironspike::rules::reference::charts;
use ironspike::rules::{Alignment, Options, Preset, Ruling};
use serde_json::{Value, json};

fn greyhawk() -> Options {
    Options::new(Preset::Greyhawk)
}

fn aldra() -> Character {
    let at = |uid, kind, count, place| Item { uid, place, ..Item::new(kind, count) };
    Character {
        name: "Aldra".into(),
        alignment: Alignment::Law,
        scores: Scores([16, 9, 9, 12, 13, 10]),
        careers: vec![Career {
            level: 2,
            experience: 2500,
            gains: vec![(8, 0), (5, 0)],
            ..Career::new(Class::Fighter)
        }],
        wounds: 3,
        items: vec![
            Item { magic: true, plus: 1, ..at(1, "sword", 1, Place::Ready) },
            at(2, "chain", 1, Place::Ready),
            at(3, "shield", 1, Place::Ready),
            at(4, "backpack", 1, Place::Carried),
            at(5, "silver", 25, Place::In(4)),
            at(6, "gold", 1200, Place::Bank),
        ],
        ..Character::default()
    }
}

fn seer() -> Character {
    let spell = |name: &str| (Class::MagicUser, 1, name.to_string());
    let sleep = |cast| Prepared { spell: spell("Sleep"), reversed: String::new(), cast };
    Character {
        name: "Pim".into(),
        scores: Scores([9; 6]),
        careers: vec![Career { level: 2, gains: vec![(3, 0), (2, 0)], ..Career::new(Class::MagicUser) }],
        book: vec![spell("Sleep"), spell("Light")],
        prepared: vec![sleep(false), sleep(true)],
        items: vec![wand()],
        ..Character::default()
    }
}

fn wand() -> Item {
    let (name, note) = ("Wand of cold".into(), "A cone of frost.".into());
    Item { name, note, magic: true, charges: Some(12), ..Item::new("wand", 1) }
}

fn hoard() -> Vec<Item> {
    vec![Item::coins(Coin::Silver, 1004), Item { value: 100, ..Item::new("gem", 2) }, wand()]
}

fn hounds(hit_points: Vec<i16>) -> Encounter {
    let attacks = vec![Attack::new(2, "claw", d("1d3")), Attack::new(1, "bite", d("1d6"))];
    let monster = Monster { armour_class: 6, attacks, ..Monster::new("Hound") };
    let group = Group { monster, hit_points, role: "guards".into(), ..Group::default() };
    Encounter { title: group.counted(), groups: vec![group], distance: 3, ..Encounter::default() }
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("{error} in {json}"))
}

fn item<'a>(actor: &'a Value, name: &str) -> &'a Value {
    actor["items"].as_array().unwrap().iter().find(|item| item["name"] == name).expect(name)
}

#[test]
fn a_sheet_reads_as_a_referee_would_say_it() {
    let expected = "\
# Aldra

Warrior, human fighter 2, of Law.

- Strength 16, Intelligence 9, Wisdom 9, Constitution 12, Dexterity 13, Charisma 10
- AC 4, hit points 10 of 13, move 12\", load 805 coins
- Saves: poison or death 12, wands or paralysis 13, stone 14, breath 15, spells 16
- Experience: 2,500 as a fighter (+10%)
- Skills: listen 1 on d6, force a door 1–3 on d6, find a secret door 1–2 on d6
- Languages: Common, Law

## Attacks

Needs 10 to hit AC 9.

- Sword +1: +2 to hit, damage 1d8+2 (1d12+2 against large foes)

## Belongings

- Sword +1 (in hand)
- Chain mail (worn)
- Shield (in hand)
- Backpack
- 25 silver pieces (in the backpack)
- 1,200 gold pieces (left in town)
";
    assert_eq!(character_text(&aldra(), greyhawk()), expected);
    let spells = "- Prepared: Sleep; Sleep (cast)\n- Book, level 1: Sleep; Light\n";
    assert!(character_text(&seer(), greyhawk()).contains(spells));
}

#[test]
fn an_encounter_is_an_order_of_battle() {
    let mut encounter = hounds(vec![5, 2]);
    let (monster, people) = (Monster::new("Seer"), vec![seer()]);
    encounter.groups.push(Group { monster, people, hit_points: vec![5], ..Group::default() });
    encounter.notes.push("They are hungry.".into());
    encounter.hoard.push(Item::coins(Coin::Gold, 30));
    let expected = "\
# 2 hounds

Dungeon level 1. 30 feet away.

- 2 hounds (guards): AC 6, HD 1, move 120′, 2 claws 1d3 and bite 1d6; hp 5, 2.
- 1 seer:
  - Pim, human magic-user 2: AC 9, HD 2, move 120′, bare hands 1d2; hp 5. Spells: Sleep; Sleep (cast). Wand of cold: A cone of frost. 12 charges.

They are hungry.

## Hoard

- 30 gold pieces

Worth 30 gp and weighs 30 coins.
";
    assert_eq!(encounter_text(&encounter, greyhawk()), expected);
    assert!(encounter_text(&encounter, greyhawk().with(Ruling::AscendingArmour, true)).contains("AC 6 [13],"));
}

#[test]
fn hit_points_are_tallied_past_twenty() {
    let text = |ones| encounter_text(&hounds([vec![2; 9], vec![1; ones]].concat()), greyhawk());
    assert!(text(11).contains("hp 2, 2, 2,"));
    assert!(text(12).contains("hp 12 × 1, 9 × 2."));
}

#[test]
fn a_hoard_gives_its_worth_weight_and_magic() {
    let expected = "# Hoard\n\n- 1,004 silver pieces\n- Gem worth 100 gp × 2\n\
        - Wand of cold: A cone of frost. 12 charges.\n\n\
        Worth 300 gp 4 sp, besides the magic, and weighs 1,106 coins.\n";
    assert_eq!(hoard_text(&hoard()), expected);
    assert_eq!(hoard_text(&[]), "# Hoard\n\nNothing.\n");
}

#[test]
fn a_key_numbers_its_rooms() {
    let rooms = vec![
        Room::default(),
        Room { text: "Straw.".into(), contents: Some(hounds(vec![4])), typed: true, ..Room::default() },
    ];
    let text = key_text(&Key { name: "Kennels".into(), rooms, ..Key::default() }, greyhawk());
    assert!(text.starts_with("# Kennels\n\n## Room 1\n\nEmpty.\n\n## Room 2: 1 hound\n\nStraw.\n\n- 1 hound (guards)"));
}

#[test]
fn the_books_own_words_need_no_escapes() {
    let request = Request { party: 6, site: ironspike::rules::encounter::Site::Dungeon(6), ..Request::default() };
    let key = request.stock(200, &World::printed(greyhawk()), &mut Seeded::new(1)).unwrap();
    let text = key_text(&key, greyhawk());
    assert_eq!(text.lines().find(|line| line.contains('\\') || line.contains("&amp;")), None);
}

#[test]
fn the_journal_is_grouped_by_day() {
    let entries = [(0, 0, "Set out."), (0, 4, "A pit.\nDeep."), (11, 0, "Home.")].map(|(days, turn, text)| {
        Rc::new(Entry { time: GameTime::at(days, turn), text: text.into(), ..Entry::default() })
    });
    let expected = "# Journal\n\n## Day 1\n\n- Set out.\n- Turn 4: A pit.\n\n  Deep.\n\n## Day 12\n\n- Home.\n";
    assert_eq!(journal_text(&entries), expected);
}

fn as_note(notes: &str) -> String {
    let text = character_text(&Character { notes: notes.into(), ..aldra() }, greyhawk());
    text.split_once("## Notes\n\n").unwrap().1.trim_end().into()
}

#[test]
fn markup_stays_text() {
    for (typed, written) in [
        ("**bold** and _slanted_", r"\*\*bold\*\* and \_slanted\_"),
        ("<b>Tom</b> &amp; co", "&lt;b>Tom&lt;/b> &amp;amp; co"),
        ("see ![a map](map.png)", r"see ![a map\](map.png)"),
        ("[map]: map.png", r"\[map]: map.png"),
        ("`code` ~~gone~~", r"\`code\` \~\~gone\~\~"),
        ("# One\r\n> Two\n- Three\n4. Four", "\\# One\n\n\\> Two\n\n\\- Three\n\n4\\. Four"),
        ("Title\n---\n    indented", "Title\n\n\\---\n\nindented"),
        (r"\*a*", r"\\\*a\*"),
    ] {
        assert_eq!(as_note(typed), written);
    }
    let named = Character { name: "*Al*\n<i> #".into(), ..aldra() };
    assert!(character_text(&named, greyhawk()).starts_with("# \\*Al\\* &lt;i> \\#\n"));
}

#[test]
fn ordinary_punctuation_and_unicode_are_left_alone() {
    for text in ["-1 to hit (AD&D, p. 4)! 2 * 3 < 7 [sic], #2, a_b_c, ~5 gp.", "1.5 miles", "Þórunn “龍” Ёж 🐉"]
    {
        assert_eq!(as_note(text), text);
    }
}

#[test]
fn rows_hold_bare_numbers_under_a_header() {
    let rows = characters_rows(&[Rc::new(aldra())], greyhawk());
    assert_eq!(rows[0].len(), rows[1].len());
    assert_eq!(rows[1].join(";"), "Aldra;human;fighter;2;Warrior;Law;16;9;9;12;13;10;10;13;4;12;2500;1202.5;Alive;");
    let rows: Vec<_> = hoard_rows(&hoard()).iter().map(|row| row.join(";")).collect();
    let expected = [
        "Item;Count;Worth in gold;Weight in coins;Magic;Notes",
        "Silver piece;1004;100.4;1004;no;",
        "Gem;2;200;2;no;",
        "Wand of cold;1;0;100;yes;A cone of frost. 12 charges.",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn file_names_suit_every_system() {
    for (title, name) in [
        ("Aldra's hoard: level 2?", "Aldras-hoard-level-2.md"),
        ("../a\\b. ", "a-b.md"),
        ("Þórunn 龍 हिन्दी", "Þórunn-龍-हिन्दी.md"),
        (" *** ", "untitled.md"),
        ("Nul.", "Nul-file.md"),
        ("COM1", "COM1-file.md"),
        ("Conan", "Conan.md"),
    ] {
        assert_eq!(file_name(title, "md"), name);
    }
    assert_eq!(file_name("a", ".ironspike.json"), "a.ironspike.json");
    assert_eq!(file_name("a", ""), "a");
    assert_eq!(file_name(&"é".repeat(200), "json"), "é".repeat(75) + ".json");
    assert!(file_name(&"𠀀".repeat(200), &"x".repeat(99)).len() <= 255);
}

#[test]
fn a_foundry_character_keeps_the_original_games_figures() {
    let actor = parsed(&foundry_character(&aldra(), greyhawk()));
    let system = &actor["system"];
    assert_eq!(system["hp"], json!({"hd": "2d8", "value": 10, "max": 13}));
    // OSE would give +2 for strength 16 and +1 for dexterity 13.
    assert_eq!(system["thac0"], json!({"value": 19, "bba": 0, "mod": {"melee": -2, "missile": -1}}));
    assert_eq!(system["ac"], json!({"value": 4, "mod": -1}));
    assert_eq!(system["saves"]["paralysis"]["value"], 14);
    assert_eq!(system["details"]["xp"], json!({"share": 100, "next": 4000, "value": 2500, "bonus": 10}));
    let sword = &item(&actor, "Sword +1")["system"];
    assert_eq!((&sword["damage"], &sword["bonus"]), (&json!("1d8+2"), &json!(2)));
    assert_eq!(item(&actor, "Chain mail")["system"]["aac"]["value"], 14);
    let (pack, silver) = (item(&actor, "Backpack"), item(&actor, "Silver piece"));
    assert_eq!(silver["system"]["containerId"], pack["_id"]);
    assert_eq!(pack["system"]["itemIds"], json!([silver["_id"]]));
    assert_eq!(silver["system"]["cost"], 0.1);
    assert_eq!(item(&actor, "GP")["system"]["containerId"], item(&actor, "Left in town")["_id"]);
    assert_eq!(item(&actor, "GP")["system"]["weight"], 0);

    let actor = parsed(&foundry_character(&seer(), greyhawk()));
    let sleep = &item(&actor, "Sleep")["system"];
    assert_eq!((&sleep["memorized"], &sleep["cast"]), (&json!(2), &json!(1)));
    assert_eq!(item(&actor, "Light")["system"]["memorized"], 0);
    assert_eq!(actor["system"]["spells"]["1"]["max"], 2);
}

#[test]
fn a_foundry_monster_has_its_attacks_and_rollable_numbers() {
    let monster = Monster { appearing: d("3d10x10"), ..hounds(vec![]).groups.remove(0).monster };
    let actor = parsed(&foundry_monster(&monster, greyhawk()));
    assert_eq!(actor["system"]["hp"], json!({"hd": "1d6", "value": 3, "max": 3}));
    assert_eq!(actor["system"]["details"]["appearing"]["w"], "(3d10)*10");
    assert_eq!(actor["system"]["details"]["morale"], 8);
    assert_eq!(item(&actor, "Claw")["system"]["counter"]["max"], 2);
}

#[test]
fn foundry_html_is_escaped_and_names_survive() {
    let (name, text) = ("Þór \"龍\" \\ <b>", "<i>a</i> & b\nc");
    let html = "<p>&lt;i&gt;a&lt;/i&gt; &amp; b</p><p>c</p>";
    let items = vec![Item { name: name.into(), note: text.into(), ..wand() }];
    let character = Character { name: name.into(), notes: text.into(), languages: name.into(), items, ..aldra() };
    let actor = parsed(&foundry_character(&character, greyhawk()));
    assert_eq!(actor["name"], name);
    assert_eq!(actor["system"]["details"]["notes"], html);
    assert!(item(&actor, name)["system"]["description"].as_str().unwrap().starts_with("<p>&lt;i&gt;"));
    let actor = parsed(&foundry_monster(&Monster { about: text.into(), ..Monster::new(name) }, greyhawk()));
    assert!(actor["system"]["details"]["biography"].as_str().unwrap().starts_with(html));
}

#[test]
fn every_monster_and_quick_character_exports() {
    for &preset in Preset::ALL {
        let options = Options::new(preset);
        let mut actors: Vec<_> = bestiary::all().iter().map(|monster| foundry_monster(monster, options)).collect();
        actors.push(foundry_character(&Character::default(), options));
        actors.push(foundry_monster(&Monster::default(), options));
        for seed in 0..60 {
            let wanted = Wanted { level: seed % 20, ..Wanted::default() };
            let character = quick(wanted, options, &mut Seeded::new(seed.into()));
            assert!(!character_text(&character, options).contains('\\'));
            actors.push(foundry_character(&character, options));
        }
        for actor in actors.iter().map(|actor| parsed(actor)) {
            let items = actor["items"].as_array().unwrap();
            assert!(items.iter().all(|item| item["_id"].as_str().unwrap().len() == 16));
            assert!(items.iter().chain([&actor]).all(|named| named["name"] != ""));
        }
    }
}

#[test]
fn charts_are_rectangular_and_have_no_blanks() {
    for &preset in Preset::ALL {
        let charts = charts(Options::new(preset));
        for chart in &charts {
            assert!(chart.rows.len() > 2, "{}", chart.title);
            assert_eq!(charts.iter().filter(|other| other.title == chart.title).count(), 1);
            for row in &chart.rows {
                assert!(row.len() == chart.rows[0].len() && !row.contains(&String::new()), "{}: {row:?}", chart.title);
            }
        }
        assert_eq!(charts.iter().any(|chart| chart.title == "Thief skills"), preset == Preset::Greyhawk);
    }
}

#[test]
fn charts_agree_with_the_books() {
    use Preset::{Booklets, Greyhawk};
    for (preset, title, start) in [
        (Booklets, "Fighter levels", "8|Superhero|120,000|8d6+2|"),
        (Booklets, "Cleric levels", "8|Patriarch|Evil High Priest|100,000|7d6|2 / 2 / 2 / 2 / 2|"),
        (Greyhawk, "Magic-user levels", "5|Thaumaturgist|20,000|5d4|4 / 2 / 1|"),
        (Greyhawk, "Thief skills", "1|15%|10%|20%|20%|10%|87%|–|1–2 on d6|× 2|"),
        (Greyhawk, "Turning undead", "2|T|7|9|11|–|–|–|–|"),
        (Greyhawk, "Characters attacking", "Fighter|7–9|12|11|10|9|8|7|6|5|"),
        (Greyhawk, "Characters attacking", "Magic-user|26 or more|5|4|3|2|1|1|1|1|"),
        (Greyhawk, "Monsters attacking", "1+1|16|15|14|13|12|11|10|9|"),
        (Greyhawk, "Monsters attacking", "4+1 to 6|12|11|10|9|8|7|6|5|"),
        (Greyhawk, "Saving throws", "Cleric|9–12|6|7|9|11|9|"),
        (Greyhawk, "Strength", "18/00|+4|+6|+1,200|"),
        (Greyhawk, "Intelligence", "17|7|85%|7|all|8|"),
        (Booklets, "Constitution", "7|+0|40%|"),
        (Greyhawk, "Charisma", "18|12|+4|"),
        (Greyhawk, "Experience bonus", "13–14|+5%|"),
        (Greyhawk, "Loyalty", "19 or more|Never checks morale|"),
        (Greyhawk, "Level limits", "Dwarf|Fighter|6|7|8|"),
        (Booklets, "Level limits", "Elf|Magic-user|8|"),
        (Greyhawk, "Experience for monsters", "1-1|7½|"),
        (Booklets, "Experience for monsters", "7|700|"),
        (Greyhawk, "Load and move", "751–1,000|9\"|"),
        (Greyhawk, "Weapon damage", "Dagger|1d4|1d3|"),
        (Booklets, "Weapon damage", "Dagger|1d6|1d6|"),
        (Greyhawk, "Weapon against armour", "Dagger|−3|−3|−1|−1|+0|+0|+1|+2|"),
        (Greyhawk, "Hexes a day", "On foot|3|1½|1|1|1|1½|3|"),
        (Greyhawk, "Terrain", "Swamp|3|1|1–3 on d6|4–6 on d6|"),
        (Greyhawk, "Hirelings", "Alchemist|1,000 gp|"),
        (Greyhawk, "Construction", "Gate house|4,500 gp|"),
        (Greyhawk, "Treasure types", "C|20%: 1d12 thousand|30%: 1d4 thousand|–|25%: 1d4|25%: 1d4|"),
    ] {
        let chart = charts(Options::new(preset)).into_iter().find(|chart| chart.title == title).expect(title);
        assert!(chart.rows.iter().any(|row| (row.join("|") + "|").starts_with(start)), "{start} in {:?}", chart.rows);
    }
}
