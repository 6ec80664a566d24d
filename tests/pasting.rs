//! Monsters and tables as people paste them, and as the app writes them out.

use ironspike::Named;
use ironspike::dice::{Dice, Roll, Seeded, Table, d};
use ironspike::exchange::*;
use ironspike::rules::Alignment;
use ironspike::rules::bestiary::{self, Ability, Attack, Edition, Element, HitDice, Monster, Power, Reminder};

/// "Name AC HD land/air/water attacks".
fn figures(read: &ReadMonster) -> String {
    let m = &read.monster;
    let attack = |a: &Attack| {
        let effect = a.effect.map_or(String::new(), |effect| format!(" {effect}"));
        format!("{}{} {} {}{effect}", if a.instead { "or " } else { "" }, a.count, a.name, a.damage)
    };
    let attacks = m.attacks.iter().map(attack).collect::<Vec<_>>().join(", ");
    format!("{} AC{} HD{} MV{}/{}/{} {attacks}", m.name, m.armour_class, m.hit_dice, m.moves, m.flies, m.swims)
}

fn all_figures(text: &str) -> Vec<String> {
    read_monsters(text).unwrap().found.iter().map(figures).collect()
}

fn one(text: &str) -> ReadMonster {
    let mut pasted = read_monsters(text).unwrap();
    assert_eq!(pasted.found.len(), 1, "{text}: {pasted:?}");
    pasted.found.remove(0)
}

#[track_caller]
fn says(remarks: &[String], words: &str) {
    assert!(remarks.iter().any(|remark| remark.contains(words)), "no “{words}” in {remarks:?}");
}

#[rustfmt::skip]
const MONSTERS: &[(&str, &str)] = &[
    ("Fen Cat: AC 4, MV 15, HD 3+2, Atk 1, Dam 1d8+1, SA Yowl (2).", "Fen Cat AC4 HD3+2 MV15/0/0 1 attack 1d8+1"),
    ("2 Tomb Bears (AC 5; MV 6”; HD 4; hp 19, 12; #AT 2 paws, 1 bite; D 1-4/1-4/2-12)", "Tomb Bear AC5 HD4 MV6/0/0 2 paw 1d4, 1 bite 2d6"),
    ("Soot Elf AC 7 [12], HD 1–1 (3hp), Att 1 × knife (1d4 or by weapon), THAC0 19 [0], MV 90’ (30’), SV D12 W13 P14 B15 S16 (1), ML 7, AL Chaotic, XP 10, NA 2d4 (6d10), TT C", "Soot Elf AC7 HD1-1 MV9/0/0 1 knife 1d4"),
    ("Tin Moth: HD 3; AC 2[17]; Atk 2 wings (1d3), sting (1d6 + 1); Move 3 (Fly 18); Save 14; CL/XP 4/120; Special: poison.", "Tin Moth AC2 HD3 MV3/18/0 2 wing 1d3, 1 sting 1d6+1"),
    ("Toll Men (Ftr2): HP 9; AC 4[15]; Atk axe (1d8) or bow (1d6)", "Toll Man AC4 HD2 MV12/0/0 1 axe 1d8, or 1 bow 1d6"),
    ("Ash Tick AC 7 HD ½", "Ash Tick AC7 HD1/2 MV12/0/0 1 attack 1d6"),
    ("Salt Hounds (4): Init +2; Atk bite +3 melee (1d6+1); AC 14; HD 2d8+2; MV 30’; Act 1d20; SV Fort +2, Ref +1, Will -1; AL C.", "Salt Hound AC5 HD2+2 MV12/0/0 1 bite 1d6+1"),
    ("Reed Wolves (3): AC 7, HD 2+2*, hp 9 each, MV 180' (60'), #AT 1 bite + poison, D 1-6, Save F1, ML 8, AL N", "Reed Wolf AC7 HD2+2 MV18/0/0 1 bite 1d6 poison 0"),
    ("- **Mud Eel:** **AC** 8, **HD** 2, **MV** 3\"//12\", **Atk** bite 1d4", "Mud Eel AC8 HD2 MV3/0/12 1 bite 1d4"),
    ("mud eel ac 8 hd 2 mv 3 atk 1 dmg d4", "mud eel AC8 HD2 MV3/0/0 1 attack 1d4"),
    ("BONE FLIES: AC -1, HD 1+1, MOVE 6/24, ATTACKS 2, DAMAGE 1-2", "BONE FLY AC-1 HD1+1 MV6/24/0 2 attack 1d2"),
    ("Pit Lord — AC3 HD9 MV12 Dmg 2d6", "Pit Lord AC3 HD9 MV12/0/0 1 attack 2d6"),
    ("Treasure Mimic | AC 5 | HD 7 | MV 3 | Atk slam (3d4)", "Treasure Mimic AC5 HD7 MV3/0/0 1 slam 3d4"),
    ("Marsh Troll\nArmor Class: 4\nHit Dice: 6+3\nMove: 120' (40')\nAttacks: 2 claws/1 bite\nDamage: 1-6/1-6/1-10\nMorale: 10", "Marsh Troll AC4 HD6+3 MV12/0/0 2 claw 1d6, 1 bite 1d10"),
    ("SLATE HAWK\n\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 6\nMOVE: 3\"/36\"\nHIT DICE: 3\n% IN LAIR: 25%\nTREASURE TYPE: Q\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-3/1-3/2-5\nSPECIAL ATTACKS: Nil\nINTELLIGENCE: Animal\nALIGNMENT: Chaotic neutral\nSIZE: L (9' span)", "SLATE HAWK AC6 HD3 MV3/36/0 2 attack 1d3, 1 attack 1d4+1"),
    ("Weir Hag\nFrequency: Rare\nNo. Encountered: 1d3\nSize: Medium\nMove: 90 ft; 150 ft swimming\nArmour Class: 5\nHit Dice: 4\nAttacks: 2\nDamage: 1d4/1d4\nLair Probability: 40%", "Weir Hag AC5 HD4 MV9/0/15 2 attack 1d4"),
    ("## Lamp Wight\nPale things that drift through mines, looking for light.\nArmour Class\t5 [14]\nHit Dice\t3** (13hp)\nAttacks\t[2 × claw (1d4)] or 1 × touch (1d2 + paralysis)\nMovement\t60’ (20’) / 180’ (60’) flying\n▶ Undead: Makes no noise\nuntil it strikes.", "Lamp Wight AC5 HD3 MV6/18/0 2 claw 1d4, or 1 touch 1d2 paralyse"),
    ("Chalk Ogre: AC 5; MV 9; HD\n4+1; Atk club (1d10) or 2\nfists (1d4 +\n1); AL\nChaos", "Chalk Ogre AC5 HD4+1 MV9/0/0 1 club 1d10, or 2 fist 1d4+1"),
    ("12. A damp cell. Two Grave Rats (AC 7, HD 1-4 hp, MV 12, D 1-3) hide here.", "Grave Rat AC7 HD1/2 MV12/0/0 1 attack 1d3"),
    ("Sand Cyclops: AC 2, HD 13, SA can move at will, save vs poison or die", "Sand Cyclops AC2 HD13 MV12/0/0 1 attack 1d6"),
    ("Dire Stoat: 2+2 HD, AC 7, bite 1d8, MV 18", "Dire Stoat AC7 HD2+2 MV18/0/0 1 bite 1d8"),
    ("**Bog Bear**\n*Large, surly*\n* **AC:** 5\n* **HD:** 5\n* **Damage:** 1d8/1d8", "Bog Bear AC5 HD5 MV12/0/0 2 attack 1d8"),
];

#[test]
fn each_shape_of_stat_line_is_read() {
    let wrong: Vec<_> = MONSTERS.iter().filter(|(text, meant)| all_figures(text) != [*meant]).collect();
    assert!(wrong.is_empty(), "{:#?}", wrong.iter().map(|(text, _)| (text, all_figures(text))).collect::<Vec<_>>());
}

#[test]
fn monsters_pasted_together_are_read_as_they_are_alone() {
    for (between, ending) in [("\n\n", "\n"), ("\n", "\r\n"), ("\n\n\n", "\r")] {
        for (first, first_meant) in MONSTERS {
            for (second, second_meant) in MONSTERS {
                let text = format!("\u{feff}{first}{between}{second}\n").replace('\n', ending);
                assert_eq!(all_figures(&text), [*first_meant, *second_meant], "{text}");
            }
        }
    }
    assert_eq!(all_figures("Imp: AC 2, HD 1. Ape: AC 6, HD 3.").len(), 2);
}

#[test]
fn a_heading_gives_the_number_and_the_plural() {
    let read = one(MONSTERS[1].0);
    assert_eq!((read.number, &read.hit_points[..], &read.monster.plural[..]), (Some(2), &[19, 12][..], "Tomb Bears"));
    assert_eq!((read.monster.edition, &read.monster.id[..]), (Edition::Own, ""));
    let read = one(MONSTERS[4].0);
    assert_eq!((read.monster.titled, &read.hit_points[..], read.monster.hit_points), (None, &[9][..], Roll::ZERO));
    says(&read.remarks, "Level 2 was taken as hit dice 2");
}

#[test]
fn the_lesser_figures_of_a_block_are_read() {
    let hawk = one(MONSTERS[14].0).monster;
    assert_eq!((hawk.appearing, hawk.lair, hawk.large), (d("2d4"), 25, true));
    assert_eq!((&hawk.alignments[..], &hawk.advanced_treasure[..]), (&[Alignment::Chaos][..], "Q"));
    let wight = one(MONSTERS[16].0);
    assert_eq!((wight.monster.bonuses, &wight.hit_points[..]), (2, &[13][..]));
    assert_eq!(wight.monster.reminders[0].text, "Undead: Makes no noise until it strikes");
    assert!(wight.monster.about.starts_with("Pale things"));
}

#[test]
fn nothing_is_guessed_silently() {
    let read = one("Ash Tick AC 7 (in shadow), ML 9, AL purple");
    for words in ["No hit dice", "No move", "No attacks", "No damage", "in shadow", "ML 9", "AL purple", "neutral"] {
        says(&read.remarks, words);
    }
    says(&one(MONSTERS[2].0).remarks, "9″ on land");
    let pasted = read_monsters("Level two\n\nImp: AC 2, HD 1.\n\nThe gaoler wears a ring that gives AC 5.").unwrap();
    assert_eq!(pasted.unread, ["Line 1: “Level two”", "Line 5: “The gaoler wears a ring that gives AC 5.”"]);
}

#[test]
fn ascending_armour_is_converted_and_flagged() {
    for (text, class, ascending) in [
        ("AC 15", 4, Some(15)),
        ("Init -2; AC 9", 10, Some(9)),
        ("AC 10, Attack bonus +1", 9, Some(10)),
        ("AAC 12", 7, Some(12)),
        ("AC 10", 10, None),
        ("AC 13 [6]", 6, None),
        ("AC 6 [13], AB +2", 6, None),
    ] {
        let read = one(&format!("Imp: {text}, HD 1"));
        assert_eq!((read.monster.armour_class, read.ascending), (class, ascending), "{text}");
        assert_eq!(read.remarks.iter().any(|remark| remark.contains("ascending")), ascending.is_some());
    }
}

#[test]
fn special_text_is_kept_and_only_plain_words_become_rules() {
    let read = one("Imp: AC 2, HD 1, Special: poison, regenerate 3, immune to paralysis");
    assert_eq!(read.monster.abilities, [Power::Poison.plain(), Power::Regenerate.of("3")]);
    let texts: Vec<_> = read.monster.reminders.iter().map(|reminder| &reminder.text).collect();
    assert_eq!(texts, ["poison", "regenerate 3", "immune to paralysis"]);
    says(&read.remarks, "“poison” was taken to mean");
    assert_eq!(one("Imp: AC 2, HD 1, SD poison, regenerates 1 hp per day").monster.abilities, []);
}

const SHEETS: &[&str] = &[
    "Name,AC,HD,Move,Attacks,Damage\n\"Rat, grave\",7,1/2,12,bite,1-3\nImp,-1,2+1,6/18,2 claws,1d4\n",
    "sep=;\r\nMy monsters;;\r\n;;\r\nHIT_DICE;monster;Armour class;MV;Dmg;#AT\r\n0,5;Rat, grave;7;12;1-3;bite\r\n;;;\r\n2+1;Imp;-1;6/18;1d4;2 claws",
    "Creature\tArmor Class\tHit Dice\tSpeed\tFly\tAtk\rRat, grave\t7.0\t½\t12\"\t\tbite (1d3)\rImp\t−1\t=\"2+1\"\t6\"\t18\t2 claws (1d4)",
    "# Level 1\n\n| **Name** | AC | HD | MV | Atk |\n|:--|--|--|--|--|\n| Rat, grave | 7 [12] | ½ | 120' (40') | bite (1d3) |\n| Imp | -1 | 2+1 | 6, fly 18 | 2 × claw (1d4) |",
];

#[test]
fn a_sheet_is_read_by_its_header_row() {
    for sheet in SHEETS {
        let meant = ["Rat, grave AC7 HD1/2 MV12/0/0 1 bite 1d3", "Imp AC-1 HD2+1 MV6/18/0 2 claw 1d4"];
        assert_eq!(all_figures(sheet), meant, "{sheet}");
    }
}

#[test]
fn a_date_is_reported_and_never_misread() {
    for date in ["01-Jan", "Jan-02", "1/2/2026", "1/2/26", "2026-01-02", "02.01.2026", "46024"] {
        let pasted = read_monsters(&format!("Name,HD,AC\r\n\r\nImp,{date},5\r\nApe,3,6")).unwrap();
        assert_eq!(pasted.found.len(), 1, "{date}");
        says(&pasted.unread, &format!("Line 3: “{date}” is a date"));
    }
    says(&one("Name,HD,Damage\nImp,2,06-Jan").remarks, "“06-Jan” is a date");
    for date in ["02-Jan", "1/2/2026", "1/2/26", "46024"] {
        let pasted = read_tables(&format!("d4,Result\n{date},Rats\n3,Orcs\n4,Bats")).unwrap();
        assert_eq!(rows(&pasted.found[0].table), "3-3 Orcs|4-4 Bats");
        says(&pasted.unread, &format!("Line 2: “{date}” is a date"));
    }
}

#[test]
fn an_unclosed_quotation_mark_is_named() {
    assert!(read_monsters("Name,HD\n\"Imp,1\nApe,3\n").unwrap_err().contains("line 2"));
}

fn rows(table: &Table<String>) -> String {
    table.rows.iter().map(|(low, high, text)| format!("{low}-{high} {text}")).collect::<Vec<_>>().join("|")
}

fn all_tables(text: &str) -> Vec<String> {
    let shown = |read: &ReadTable| format!("{} {}: {}", read.table.name, read.table.die, rows(&read.table));
    read_tables(text).unwrap().found.iter().map(shown).collect()
}

/// The first six have headings and go together in one paste.
#[rustfmt::skip]
const TABLES: &[(&str, &str)] = &[
    ("d8 In the well\n1-3 2d4 frogs\n4. Eel\n5) Old rope\n6–8: nothing", "In the well 1d8: 1-3 2d4 frogs|4-4 Eel|5-5 Old rope|6-8 nothing"),
    ("### Moor\n\n| d6 | Encounter | No. |\n|---|---|---|\n| 1 or 2 | Wolves | 2-12 |\n| 3 to 6 | **Hag** | - |", "Moor 1d6: 1-2 2-12 Wolves|3-6 Hag"),
    ("Weather (2d6)\n2 or less - Hail\n3-9 - Rain, then fog\n10+ - Sun", "Weather 2d6: 2-2 Hail|3-9 Rain, then fog|10-12 Sun"),
    ("Finds\n1 A box that holds\n30 silver teeth\n2 A cold\nlantern", "Finds 1d2: 1-1 A box that holds 30 silver teeth|2-2 A cold lantern"),
    ("**Smells**\n- Smoke\n- 2 wet dogs\n- Tar", "Smells 1d3: 1-1 Smoke|2-2 2 wet dogs|3-3 Tar"),
    ("Doors\nd4 Result\n1, 2 Stuck\n3/4 Open", "Doors 1d4: 1-2 Stuck|3-4 Open"),
    ("01-35\tMud\n36-00\t\"Halt!\" cries a voice", "Unnamed table 1d100: 1-35 Mud|36-100 \"Halt!\" cries a voice"),
    ("Owls\n1d4 voles\nMoss", "Unnamed table 1d3: 1-1 Owls|2-2 1d4 voles|3-3 Moss"),
    ("2-6 Foe\n7-12 Friend", "Unnamed table 2d6: 2-6 Foe|7-12 Friend"),
    ("Road;;\n\nResult;MIN;Max\n\"Cart; empty\";1;4\nPedlar;5;6", "Road 1d6: 1-4 Cart; empty|5-6 Pedlar"),
    ("1,2,Crows\n3,3,Fox\n4,6,Hare", "Unnamed table 1d6: 1-2 Crows|3-3 Fox|4-6 Hare"),
    ("Roll,Monster,Number\n1,Bats,3-18\n2,Toad,1", "Monster 1d2: 1-1 3-18 Bats|2-2 1 Toad"),
    ("3 odd omens\n1. Crow\n1. Comet\n1. Calf", "3 odd omens 1d3: 1-1 Crow|2-2 Comet|3-3 Calf"),
    ("Traps\n1 - 2 darts\n2 - Gas", "Traps 1d2: 1-1 2 darts|2-2 Gas"),
    ("d66 Names\n11-36 Odo\n41-66 Ulf", "Names 1d36: 1-18 Odo|19-36 Ulf"),
    ("d% Loot\n00-49 Tin\n50-99 Lead", "Loot 1d100-1: 0-49 Tin|50-99 Lead"),
];

#[test]
fn each_shape_of_table_is_read() {
    let wrong: Vec<_> = TABLES.iter().filter(|(text, meant)| all_tables(text) != [*meant]).collect();
    assert!(wrong.is_empty(), "{:#?}", wrong.iter().map(|(text, _)| (text, all_tables(text))).collect::<Vec<_>>());
}

#[test]
fn headings_part_one_table_from_the_next() {
    for (first, first_meant) in &TABLES[..6] {
        for (second, second_meant) in &TABLES[..6] {
            let text = format!("{first}\n\n{second}").replace('\n', "\r\n");
            assert_eq!(all_tables(&text), [*first_meant, *second_meant], "{text}");
        }
    }
    assert_eq!(all_tables("d2 A\n1 x\n2 y\nd2 B\n1 z\n2 w"), ["A 1d2: 1-1 x|2-2 y", "B 1d2: 1-1 z|2-2 w"]);
}

#[test]
fn inferences_gaps_and_overlaps_are_named() {
    let remarks = |text| read_tables(text).unwrap().found.remove(0).remarks;
    assert_eq!(
        remarks("d8 Pit\n1-4 Mud\n4-6 Bones"),
        ["Overlap: more than one row covers 4.", "Gap: no row covers 7–8."]
    );
    says(&remarks(TABLES[8].0), "taken to be 2d6");
    says(&remarks(TABLES[7].0), "equal chances");
    assert!(remarks(TABLES[0].0).is_empty());
}

#[test]
fn a_spreadsheet_is_kept_from_making_formulas_and_dates() {
    let csv = |cells: &[&str]| to_csv(&[cells.iter().map(|cell| cell.to_string()).collect()]);
    assert_eq!(csv(&["=A1", "+1", "-x", "@a", "\tb", "\rc"]), "'=A1,'+1,'-x,'@a,'\tb,\"'\rc\"\r\n");
    assert_eq!(csv(&["1-2", "1/2", "3-18", "4+1", "May 3", "00"]), "'1-2,'1/2,'3-18,'4+1,'May 3,'00\r\n");
    assert_eq!(csv(&["7", "-2", "1.5", "2d6", "a,b", "'tis"]), "7,-2,1.5,2d6,\"a,b\",'tis\r\n");
}

#[test]
fn each_limit_is_named_when_passed() {
    let refuses = |result: Option<String>, limit: &str| assert!(result.unwrap().contains(limit), "{limit}");
    refuses(read_monsters(&" ".repeat(MOST_TEXT + 1)).err(), "5,000,000 bytes");
    refuses(read_tables(&" ".repeat(MOST_TEXT + 1)).err(), "5,000,000 bytes");
    assert_eq!(all_figures(&"Imp: AC 2, HD 1\n".repeat(MOST_MONSTERS)).len(), MOST_MONSTERS);
    refuses(read_monsters(&"Imp AC 2 HD 1\n".repeat(MOST_MONSTERS + 1)).err(), "5,000 monsters");
    assert_eq!(all_tables(&"Owls\n".repeat(MOST_ROWS)).len(), 1);
    refuses(read_tables(&"Owls\n".repeat(MOST_ROWS + 1)).err(), "1,000 rows");
    assert_eq!(all_tables(&"d2 A\n1 x\n2 y\n".repeat(MOST_TABLES)).len(), MOST_TABLES);
    refuses(read_tables(&"d2 A\n1 x\n2 y\n".repeat(MOST_TABLES + 1)).err(), "500 tables");
    one(&format!("{}: AC 2, HD 1", "é".repeat(MOST_NAME)));
    refuses(read_monsters(&format!("{}: AC 2, HD 1", "é".repeat(MOST_NAME + 1))).err(), "100 characters");
    refuses(read_tables(&format!("d2 {}\n1 x\n2 y", "é".repeat(MOST_NAME + 1))).err(), "100 characters");
}

#[test]
fn a_usual_stat_line_is_short() {
    let mut ape = Monster::new("Cave Ape");
    ape.attacks = vec![Attack::new(2, "claw", d("1d3")), Attack::new(1, "bite", d("1d4"))];
    ape.abilities = vec![Power::Stealthy.of("3")];
    assert_eq!(stat_line(&ape), "Cave Ape: AC 9, MV 12, HD 1, Atk 2 claws (1d3), bite (1d4), SA stealthy 3");
}

fn rounds(usual: usize) -> usize {
    usual * std::env::var("FUZZ_TIMES").map_or(1, |times| times.parse().unwrap())
}

fn pick<T: Copy>(dice: &mut Seeded, from: &[T]) -> T {
    from[dice.index(from.len())]
}

fn some<T>(dice: &mut Seeded, most: usize, make: fn(&mut Seeded) -> T) -> Vec<T> {
    (0..dice.index(most + 1)).map(|_| make(dice)).collect()
}

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "Ogre", "claw", "Rats", "men", "O'Dell", "Ægir", "龍", "🐉", " ", " ", " ", ", ", ",", "; ", ": ", ". ", "(", ")", "[", "]",
    "\"", "“", "”", "’", "'", "\\", "|", "*", "**", "_", "#", "-", "–", "+", "=", "/", "½", "×", "%", "&#9;", "<br>", "\n", "\t",
    "\r", "3", "12", "00", "1-2", "d6", "2d4", " or ", " x2", "AC 5", "HD", "hp", "SA", "Atk ", "none", "Jan", "Roll", "Result",
    "Total", "poison", "255", "2147483647", "99999999999",
];

fn words(dice: &mut Seeded) -> String {
    (0..dice.die(5)).map(|_| pick(dice, SCRAPS)).collect()
}

fn roll(dice: &mut Seeded) -> Roll {
    d(pick(dice, &["0", "0", "1", "-2", "75", "1d6", "2d4+1", "1d8-1", "3d10x10", "1d3+1x10", "2d4+1d3"]))
}

fn ability(dice: &mut Seeded) -> Ability {
    let power = pick(dice, Power::ALL);
    let amount = if power.takes_amount() { roll(dice) } else { Roll::ZERO };
    Ability { power, amount, element: if power.takes_element() { pick(dice, Element::ALL) } else { Element::Weapons } }
}

fn random_monster(dice: &mut Seeded) -> Monster {
    let mut monster = Monster::new(&words(dice));
    if dice.die(3) == 1 {
        monster.plural = words(dice);
    }
    monster.attacks = some(dice, 3, |dice| {
        let name =
            if dice.die(3) == 1 { words(dice) } else { pick(dice, &["bite", "hoof", "claws", "tail spike"]).into() };
        let attack = Attack::new(pick(dice, &[1, 1, 2, 8, bestiary::MOST_ATTACKS]), &name, roll(dice));
        Attack { effect: some(dice, 1, ability).pop(), instead: dice.die(3) == 1, ..attack }
    });
    if let Some(first) = monster.attacks.first_mut() {
        first.instead = false;
    }
    Monster {
        hit_dice: HitDice::parse(pick(dice, &["1/2", "1-1", "1", "6+3", "7-9", "10-12", "100"])).unwrap(),
        hit_points: roll(dice),
        armour_class: dice.die(25) as i8 - 11,
        moves: pick(dice, &[0, 6, 12, 60, 255]),
        flies: pick(dice, &[0, 0, 18, 90]),
        swims: pick(dice, &[0, 0, 9, 30]),
        abilities: some(dice, 4, ability),
        reminders: some(dice, 2, |dice| Reminder {
            moment: pick(dice, Named::ALL),
            name: words(dice),
            text: words(dice),
            dice: roll(dice),
            ..Reminder::default()
        }),
        alignments: Alignment::ALL.iter().copied().filter(|_| dice.die(2) == 1).collect(),
        kind: pick(dice, Named::ALL),
        mind: pick(dice, Named::ALL),
        large: dice.die(2) == 1,
        appearing: roll(dice),
        lair: pick(dice, &[0, 15, 100]),
        treasure: some(dice, 1, |dice| pick(dice, Named::ALL)).pop(),
        advanced_treasure: some(dice, 1, words).concat(),
        bonuses: dice.index(3) as u8,
        ..monster
    }
}

/// Checks both written forms against the part of each monster that they carry.
fn check_round_trip(monsters: &[Monster]) {
    let lines = monsters.iter().map(stat_line).collect::<Vec<_>>().join("\n");
    for text in [lines, monsters_csv(&monsters.iter().collect::<Vec<_>>())] {
        let pasted = read_monsters(&text).unwrap();
        assert_eq!((pasted.found.len(), &pasted.unread[..]), (monsters.len(), &[][..]), "{text}");
        for (read, monster) in pasted.found.iter().zip(monsters) {
            let mut carried =
                Monster { edition: Edition::Own, band: Default::default(), titled: None, ..monster.clone() };
            for text in
                [&mut carried.id, &mut carried.aliases, &mut carried.same_as, &mut carried.about, &mut carried.doubt]
            {
                text.clear();
            }
            carried.attacks_1974.clear();
            assert_eq!((&read.monster, read.ascending), (&carried, None), "{}", stat_line(monster));
        }
    }
}

#[test]
fn a_monster_named_like_a_row_of_totals_reads_back() {
    check_round_trip(&[Monster::new("Total")]);
}

#[test]
fn a_name_that_ends_in_punctuation_reads_back() {
    check_round_trip(&[Monster::new("Toll Men("), Monster::new("Imp-")]);
}

#[test]
fn a_note_that_looks_like_a_header_row_reads_back() {
    let note = Reminder { text: "Name | AC | HD | MV, AC, HD, Atk".into(), ..Reminder::default() };
    check_round_trip(&[Monster { reminders: vec![note], ..Monster::new("Imp") }]);
}

#[test]
fn a_heading_is_never_taken_for_a_date() {
    assert_eq!(all_tables("## 25-Jan omens\n1 Crow\n2 Calf"), ["25-Jan omens 1d2: 1-1 Crow|2-2 Calf"]);
}

#[test]
fn a_tab_in_a_cell_does_not_change_the_separator() {
    assert_eq!(all_tables("Pit,\n1d2,Result\n'1-2,'\t"), ["Pit 1d2: 1-2 \t"]);
}

#[test]
fn number_formats_and_an_empty_sheet_are_not_misread() {
    assert_eq!(all_figures("Name,AC,HD\nImp,1-,２"), ["Imp AC-1 HD2 MV12/0/0 1 attack 1d6"]);
    assert_eq!(read_monsters("Name,AC,HD").unwrap().unread, ["Line 1: “Name,AC,HD”"]);
}

#[test]
fn every_built_in_monster_reads_back() {
    check_round_trip(bestiary::all());
}

#[test]
fn random_monsters_read_back() {
    let mut dice = Seeded::new(1);
    for _ in 0..rounds(700) {
        check_round_trip(&[(); 3].map(|()| random_monster(&mut dice)));
    }
}

#[test]
fn random_tables_read_back() {
    let mut dice = Seeded::new(2);
    for _ in 0..rounds(2000) {
        let die = d(pick(&mut dice, &["1d2", "1d6", "2d6", "1d100", "1d8-4", "1d10-1", "2d4+1d3", "1d4x10"]));
        let (mut rows, mut low) = (Vec::new(), die.low());
        while low <= die.high() {
            let high = (low + dice.index(die.sides as usize / 2 + 1) as i32).min(die.high());
            rows.push((low, high, words(&mut dice)));
            low = high + 1;
        }
        let (name, book) = (words(&mut dice).into(), some(&mut dice, 1, words).concat().into());
        let table = Table { name, book, die, rows: rows.into() };
        for text in [table_text(&table), table_csv(&table)] {
            let found: Vec<_> = read_tables(&text).unwrap().found.into_iter().map(|read| read.table).collect();
            assert_eq!(found, std::slice::from_ref(&table), "{text}");
        }
    }
}

#[test]
fn mangled_pastes_never_panic_and_what_they_give_can_be_saved() {
    let samples: Vec<&str> =
        MONSTERS.iter().chain(TABLES).map(|(text, _)| *text).chain(SHEETS.iter().copied()).collect();
    let mut dice = Seeded::new(3);
    for _ in 0..rounds(5000) {
        let mut letters: Vec<char> = pick(&mut dice, &samples).chars().collect();
        for _ in 0..dice.die(6) {
            let at = dice.index(letters.len() + 1);
            let end = (at + pick(&mut dice, &[0, 0, 1, 2, 12])).min(letters.len());
            let from = if dice.die(12) == 1 { &samples[..] } else { SCRAPS };
            letters.splice(at..end, pick(&mut dice, from).chars());
        }
        let text: String = letters.into_iter().collect();
        let checked = std::panic::catch_unwind(|| {
            for read in read_monsters(&text).map_or(Vec::new(), |pasted| pasted.found) {
                let saved = serde_json::to_string(&read.monster).unwrap();
                assert_eq!(serde_json::from_str::<Monster>(&saved).unwrap(), read.monster);
                check_round_trip(&[read.monster]);
            }
            for read in read_tables(&text).map_or(Vec::new(), |pasted| pasted.found) {
                let saved = serde_json::to_string(&read.table).unwrap();
                assert_eq!(serde_json::from_str::<Table<String>>(&saved).unwrap(), read.table);
                read.table.throw(&mut Seeded::new(0));
            }
        });
        assert!(checked.is_ok(), "{text:?}");
    }
}
