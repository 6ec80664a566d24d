//! Things written out for people: Markdown that also reads as plain text, rows for a spreadsheet, and file names.
//!
//! Whatever is given is written, secrets and all. For a player's copy, pass [`Character::as_known`].

use std::rc::Rc;

use crate::Named;
use crate::campaign::Entry;
use crate::rules::Options;
use crate::rules::bestiary::{Attack, Monster, Power};
use crate::rules::character::{Character, Fate, Score, Skill};
use crate::rules::combat::{Profile, Save};
use crate::rules::downtime::{CONSTRUCTION, HIRELINGS};
use crate::rules::encounter::{Encounter, Group, Key};
use crate::rules::equipment::{Coin, Item, Place, money};
use crate::rules::magic::Prepared;
use crate::words::{capital, counted, lower, several, signed, thousands};

/// Past this many, hit points are tallied.
const MOST_LISTED: usize = 20;

/// A character's sheet.
pub fn character_text(character: &Character, options: Options) -> String {
    let mut page = Page::default();
    page.heading(1, named(&character.name));
    page.say(&format!("{}, {}, of {}.", character.title(), character.calling(), character.alignment));
    if character.fate != Fate::Alive {
        page.say(&format!("{}.", character.fate));
    }
    let load = character.load(options);
    page.point(&joined(Score::ALL, ", ", &|&score| format!("{score} {}", character.score_text(score))));
    page.point(&format!(
        "AC {}, hit points {} of {}, move {}\", load {}",
        options.armour_class(character.guard(options).class.total()),
        thousands(character.hit_points(options)),
        thousands(character.full_hit_points(options).total()),
        load.moves.total(),
        several(load.weight.total(), "coin"),
    ));
    let save = |&save: &Save| format!("{} {}", save.against(), character.save(save, options).total());
    page.fact("Saves", &joined(Save::ALL, ", ", &save));
    let experience = joined(&character.careers, "; ", &|career| {
        let bonus = character.experience_bonus(career.class, options).total();
        let bonus = if bonus == 0 { String::new() } else { format!(" ({}%)", signed(bonus)) };
        format!("{} as a {}{bonus}", thousands(career.experience), career.class)
    });
    page.fact("Experience", &experience);
    let skill = |&skill: &Skill| {
        let chance = character.skill(skill, options);
        chance.map_or(String::new(), |chance| format!("{} {}", lower(skill.name()), skill.odds(chance.total())))
    };
    page.fact("Skills", &joined(Skill::ALL, ", ", &skill));
    page.fact("Languages", &character.tongues());
    page.fact("Condition", &joined(&character.afflictions, "; ", &|(affliction, _)| lower(affliction.name())));
    for (name, prices, counts) in
        [("Hirelings", HIRELINGS, &character.hirelings), ("Stronghold", CONSTRUCTION, &character.stronghold)]
    {
        let line = |(id, count): &(String, u32)| {
            let name = prices.iter().find(|line| line.0 == id).map_or(id.as_str(), |line| line.1);
            format!("{name} × {}", thousands(*count))
        };
        page.fact(name, &joined(counts, "; ", &line));
    }

    page.heading(2, "Attacks");
    page.say(&format!("Needs {} to hit AC {}.", character.needs(9, options), options.armour_class(9)));
    for weapon in character.weapons(options) {
        let [man, large] = weapon.damage;
        let mut line = format!("{} to hit, damage {man}", signed(weapon.to_hit.total()));
        if large != man {
            line += &format!(" ({large} against large foes)");
        }
        if weapon.range > 0 {
            line += &format!(", range {}\"", weapon.range);
        }
        page.fact(&weapon.item.title(), &line);
    }

    if !character.prepared.is_empty() || !character.book.is_empty() {
        page.heading(2, "Spells");
        page.fact("Prepared", &prepared(character));
        for level in 1..=9 {
            let names =
                joined(&character.book, "; ", &|spell| if spell.1 == level { spell.2.clone() } else { String::new() });
            page.fact(&format!("Book, level {level}"), &names);
        }
    }
    if !character.items.is_empty() {
        page.heading(2, "Belongings");
        for item in &character.items {
            page.item(item, &whereabouts(item, character));
        }
    }
    if !character.notes.trim().is_empty() {
        page.heading(2, "Notes");
        page.say(&character.notes);
    }
    page.text
}

/// An encounter as a short order of battle, with its notes and hoard.
pub fn encounter_text(encounter: &Encounter, options: Options) -> String {
    let mut page = Page::default();
    page.heading(1, named(&capital(&encounter.title)));
    let mut scene = format!("{}.", capital(&encounter.site.to_string()));
    if !encounter.groups.is_empty() {
        let (distance, surprise) = encounter.situation();
        scene += &format!(" {distance} {surprise}");
        if let Some(reaction) = encounter.reaction {
            scene += &format!(" {reaction}.");
        }
    }
    page.say(&scene);
    page.encounter(encounter, 2, options);
    page.text
}

/// A hoard, with its total worth and weight and what its magic does.
pub fn hoard_text(hoard: &[Item]) -> String {
    let mut page = Page::default();
    page.hoard(hoard, 1);
    page.text
}

/// A dungeon key, room by room. Distance and surprise are left for when the door is opened.
pub fn key_text(key: &Key, options: Options) -> String {
    let mut page = Page::default();
    page.heading(1, named(&key.name));
    for (number, room) in (1..).zip(&key.rooms) {
        let title = room.contents.as_ref().map_or(String::new(), |contents| format!(": {}", lower(&contents.title)));
        page.heading(2, &format!("Room {number}{title}"));
        page.say(&room.text);
        match &room.contents {
            Some(contents) => page.encounter(contents, 3, options),
            None if room.text.trim().is_empty() => page.say("Empty."),
            None => {}
        }
    }
    page.text
}

/// The journal in the order given, with a heading for each day.
pub fn journal_text(entries: &[Rc<Entry>]) -> String {
    let mut page = Page::default();
    page.heading(1, "Journal");
    let mut today = "";
    for entry in entries {
        let (day, turn) = entry.when.split_once(", ").unwrap_or((&entry.when, ""));
        if day != today {
            page.heading(2, day);
            today = day;
        }
        page.point(&if turn.is_empty() { entry.text.clone() } else { format!("{}: {}", capital(turn), entry.text) });
    }
    if entries.is_empty() {
        page.say("Nothing has happened yet.");
    }
    page.text
}

/// A header and a row for each character. Numbers are bare, so that a spreadsheet can add them up.
pub fn characters_rows(characters: &[Rc<Character>], options: Options) -> Vec<Vec<String>> {
    let mut rows = vec![header(
        "Name,Race,Class,Level,Title,Alignment,Strength,Intelligence,Wisdom,Constitution,Dexterity,Charisma,\
        Hit points,Full hit points,Armour class,Move,Experience,Money in gold,Fate,Notes",
    )];
    for character in characters {
        let careers = &character.careers;
        let mut row = vec![
            character.name.clone(),
            character.race.to_string(),
            classes(character),
            // A spreadsheet would take "4/4" for a date.
            joined(careers, " and ", &|career| career.level.to_string()),
            character.title(),
            character.alignment.to_string(),
        ];
        // Likewise "18/03".
        row.extend(Score::ALL.iter().map(|&score| match character.score_text(score).split_once('/') {
            Some((score, exceptional)) => format!("{score} ({exceptional})"),
            None => character.score_text(score),
        }));
        let figures = [
            character.hit_points(options),
            character.full_hit_points(options).total(),
            character.guard(options).class.total(),
            character.load(options).moves.total(),
        ];
        row.extend(figures.iter().map(i32::to_string));
        row.extend([
            joined(careers, " and ", &|career| career.experience.to_string()),
            in_gold(character.wealth()),
            character.fate.to_string(),
            character.notes.clone(),
        ]);
        rows.push(row);
    }
    rows
}

/// A header and a row for each stack in a hoard. Worth and weight are those of the whole stack.
pub fn hoard_rows(hoard: &[Item]) -> Vec<Vec<String>> {
    let mut rows = vec![header("Item,Count,Worth in gold,Weight in coins,Magic,Notes")];
    for item in hoard {
        let (count, weight, magic) = (item.count, item.load(), if item.magic { "yes" } else { "no" });
        let worth = in_gold(item.worth());
        rows.push(vec![item.title(), count.to_string(), worth, weight.to_string(), magic.into(), details(item)]);
    }
    rows
}

/// A file name that every system accepts: the title's words with hyphens between, in 80 characters at most.
pub fn file_name(title: &str, extension: &str) -> String {
    let mut ending = String::new();
    for part in extension.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
        ending = ending + "." + part;
    }
    ending.truncate(20);
    let ending = ending.trim_end_matches('.');
    // Accents typed apart from their letters, and the marks of Indic scripts and Thai, belong to the word.
    let kept = |c: char| c.is_alphanumeric() || matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e4e}');
    let mut stem = String::new();
    for letter in title.chars().filter(|c| !matches!(c, '\'' | '’')) {
        // Most file systems count bytes, and allow 255.
        if stem.chars().count() + ending.len() >= 80 || stem.len() > 230 {
            break;
        } else if kept(letter) {
            stem.push(letter);
        } else if !stem.is_empty() && !stem.ends_with('-') {
            stem.push('-');
        }
    }
    let stem = stem.trim_end_matches('-');
    let device = stem.to_ascii_lowercase();
    let port = device.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    let reserved = matches!(&*device, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"));
    format!("{}{}{ending}", if stem.is_empty() { "untitled" } else { stem }, if reserved { "-file" } else { "" })
}

/// Markdown being written. It takes only plain text and escapes whole lines, so that no name can be overlooked.
#[derive(Default)]
struct Page {
    text: String,
    in_list: bool,
}

impl Page {
    fn block(&mut self, marker: &str, text: &str) {
        let point = marker == "- ";
        let lines = text.split(['\n', '\r']).map(escaped).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            let follows_on = point && self.in_list && index == 0;
            if !follows_on && !self.text.is_empty() {
                self.text.push('\n');
            }
            self.text += &format!("{}{line}\n", if point && index > 0 { "  " } else { marker });
            self.in_list = point;
        }
    }

    fn heading(&mut self, depth: usize, text: &str) {
        self.block(&"### "[3 - depth..], &text.replace(['\n', '\r'], " "));
    }

    fn say(&mut self, text: &str) {
        self.block("", text);
    }

    fn point(&mut self, text: &str) {
        self.block("- ", text);
    }

    fn fact(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.point(&format!("{name}: {text}"));
        }
    }

    fn item(&mut self, item: &Item, place: &str) {
        let (mut line, details) = (item.label(), details(item));
        if !place.is_empty() {
            line += &format!(" ({place})");
        }
        self.point(&if details.is_empty() { line } else { format!("{line}: {details}") });
    }

    fn hoard(&mut self, hoard: &[Item], depth: usize) {
        self.heading(depth, "Hoard");
        if hoard.is_empty() {
            return self.say("Nothing.");
        }
        let (mut worth, mut weight) = (0u64, 0u64);
        for item in hoard {
            self.item(item, "");
            (worth, weight) = (worth.saturating_add(item.worth()), weight.saturating_add(item.load()));
        }
        let besides = if hoard.iter().any(|item| item.magic && item.value == 0) { ", besides the magic," } else { "" };
        self.say(&format!("Worth {}{besides} and weighs {}.", money(worth), several(weight as i64, "coin")));
    }

    fn encounter(&mut self, encounter: &Encounter, depth: usize, options: Options) {
        for group in &encounter.groups {
            self.group(group, options);
        }
        if !encounter.tribe.is_empty() && !encounter.notes.iter().any(|note| note.contains(&encounter.tribe)) {
            self.say(&format!("Tribe: {}.", encounter.tribe));
        }
        for note in &encounter.notes {
            self.say(note);
        }
        if !encounter.hoard.is_empty() || encounter.groups.is_empty() {
            self.hoard(&encounter.hoard, depth);
        }
    }

    fn group(&mut self, group: &Group, options: Options) {
        let (asleep, harmless) = (group.asleep.then_some("asleep"), group.harmless.then_some("not fighting"));
        let part = joined(&[&*group.role, asleep.unwrap_or(""), harmless.unwrap_or("")], ", ", &|part| (*part).into());
        let who = if part.is_empty() { group.counted() } else { format!("{} ({part})", group.counted()) };
        if group.people.is_empty() {
            return self.fact(&who, &figures(&group.monster, &group.hit_points, options));
        }
        self.point(&format!("{who}:"));
        for (person, &hit_points) in group.people.iter().zip(&group.hit_points) {
            let figures = figures(&person.as_monster(options), &[hit_points], options);
            let magic = joined(&person.items, "; ", &|item| if item.magic { item.label() } else { String::new() });
            let mut line = format!("{}, {}: {figures}", named(&person.name), person.calling());
            for (name, list) in [("Spells", prepared(person)), ("Magic", magic)] {
                if !list.is_empty() {
                    line += &format!(" {name}: {list}.");
                }
            }
            self.text += &format!("  - {}\n", escaped(&line));
        }
    }
}

/// One line with its spacing evened out. A mark is escaped only where it could be taken for markup.
fn escaped(line: &str) -> String {
    let words: Vec<_> = line.split(|c: char| c <= ' ').filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    let mut text = String::new();
    for (at, mark) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + mark.len_utf8()..]);
        let (last, next) = (before.chars().next_back().unwrap_or(' '), after.chars().next().unwrap_or(' '));
        let (first, alone) = (at == 0, last == ' ' && next == ' ');
        let paired = || before.contains(mark) || after.contains(mark);
        let markup = match mark {
            // Not every Markdown reader honours a backslash before these two.
            '<' if next != ' ' => {
                text += "&lt;";
                continue;
            }
            '&' if after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#').starts_with(';') => {
                text += "&amp;";
                continue;
            }
            '`' => true,
            '\\' => next.is_ascii_punctuation() || after.is_empty(),
            '_' if last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric() => false,
            '*' | '_' | '~' | '|' => first || !alone && paired(),
            '[' | '>' => first,
            ']' => matches!(next, '(' | '[' | ']'),
            '-' | '+' => first && matches!(next, ' ' | '-'),
            '#' => first && matches!(next, ' ' | '#') || last == ' ' && after.bytes().all(|byte| byte == b'#'),
            '.' | ')' => !first && next == ' ' && before.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if markup {
            text.push('\\');
        }
        text.push(mark);
    }
    text
}

/// "AC 6, HD 2, move 9", bite 1d4; hp 7, 9." and then whatever else it attacks with.
fn figures(monster: &Monster, hit_points: &[i16], options: Options) -> String {
    let armour_class = options.armour_class(monster.armour_class.into());
    let mut text = format!("AC {armour_class}, HD {}, move {}, ", monster.hit_dice, moves(monster));
    let routine = routine(monster, options);
    let mut special = Vec::new();
    for (index, attack) in routine.iter().enumerate() {
        if index > 0 {
            text += if attack.instead { " or " } else { " and " };
        }
        text += &attack.label();
        if attack.damage.high() > 0 {
            text += &format!(" {}", attack.damage);
        }
        special.extend(attack.effect.map(|effect| format!("{}: {}", capital(&attack.name), lower(&effect.sentence()))));
    }
    text += &format!("{}; hp {}.", if routine.is_empty() { "no blows" } else { "" }, tally(hit_points));
    special.extend(monster.abilities.iter().filter(|ability| ability.power <= Power::Heads).map(|it| it.sentence()));
    if !monster.spells.is_empty() {
        special.push(format!("Spells: {}.", joined(&monster.spells, "; ", &|spell| spell.2.clone())));
    }
    special.iter().fold(text, |text, sentence| text + " " + sentence)
}

/// "3, 5, 2", or for a crowd how many have each figure: "12 × 1, 9 × 2".
fn tally(hit_points: &[i16]) -> String {
    if hit_points.len() <= MOST_LISTED {
        return joined(hit_points, ", ", &|&points| thousands(points));
    }
    let mut counts: Vec<(i16, u32)> = Vec::new();
    for &points in hit_points {
        match counts.binary_search_by_key(&points, |count| count.0) {
            Ok(place) => counts[place].1 += 1,
            Err(place) => counts.insert(place, (points, 1)),
        }
    }
    joined(&counts, ", ", &|(points, count)| format!("{count} × {points}"))
}

/// Semicolons, because some spells' names hold commas.
fn prepared(character: &Character) -> String {
    let name = |spell: &Prepared| format!("{}{}", spell.name(), if spell.cast { " (cast)" } else { "" });
    joined(&character.prepared, "; ", &name)
}

fn header(names: &str) -> Vec<String> {
    names.split(',').map(String::from).collect()
}

fn in_gold(copper: u64) -> String {
    decimal(copper.saturating_mul(100) / Coin::Gold.copper())
}

/// Hundredths as "12", "12.4" or "12.42", without the weight of float formatting.
pub(super) fn decimal(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100).trim_end_matches('0').trim_end_matches('.').into()
}

/// The words for each thing, leaving out any that has none.
pub(super) fn joined<T>(things: &[T], between: &str, words: &dyn Fn(&T) -> String) -> String {
    let mut text = String::new();
    for part in things.iter().map(words).filter(|part| !part.is_empty()) {
        text = if text.is_empty() { part } else { text + between + &part };
    }
    text
}

pub(super) fn named(name: &str) -> &str {
    if name.trim().is_empty() { "Unnamed" } else { name }
}

pub(super) fn classes(character: &Character) -> String {
    if character.paladin { "paladin".into() } else { joined(&character.careers, " and ", &|it| it.class.to_string()) }
}

pub(super) fn moves(monster: &Monster) -> String {
    let ways = [(monster.moves, ""), (monster.flies, " flying"), (monster.swims, " swimming")];
    let text = joined(&ways, " or ", &|&(inches, way)| if inches > 0 { format!("{inches}\"{way}") } else { "".into() });
    if text.is_empty() { "none".into() } else { text }
}

/// Its attacks as a fight makes them: a hydra's bites go by its heads.
pub(super) fn routine(monster: &Monster, options: Options) -> Vec<Attack> {
    let mut routine = monster.routine(options);
    if monster.ability(Power::Heads).is_some() {
        for (attack, strike) in routine.iter_mut().zip(Profile::of_monster(monster, &[], options).strikes) {
            (attack.count, attack.damage) = (monster.hit_dice.level(), strike.damage[0]);
        }
    }
    routine
}

pub(super) fn whereabouts(item: &Item, owner: &Character) -> String {
    match item.place {
        Place::Carried => String::new(),
        Place::Ready => "ready".into(),
        Place::Bank => "left in town".into(),
        Place::In(uid) => owner.item(uid).map_or(String::new(), |holder| {
            let the = if holder.name.is_empty() { format!("the {}", lower(&holder.title())) } else { holder.title() };
            format!("{} {the}", if holder.is_bearer() { "on" } else { "in" })
        }),
    }
}

/// What an item does, in sentences.
pub(super) fn details(item: &Item) -> String {
    let mut parts = vec![item.note.clone()];
    if !item.spells.is_empty() {
        parts.push(format!("Spells: {}.", joined(&item.spells, "; ", &|spell| spell.2.clone())));
    }
    if let Some(mind) = item.mind {
        parts.push(format!("Of {}, with intelligence {} and ego {}.", mind.alignment, mind.intelligence, mind.ego));
    }
    parts.extend(item.charges.map(|charges| counted(charges, "use left.", "uses left.")));
    parts.extend(item.cursed.then(|| "Cursed.".into()));
    parts.extend(item.unidentified.then(|| "Not yet identified.".into()));
    joined(&parts, " ", &String::clone)
}
