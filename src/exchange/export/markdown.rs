//! Things written out for people, as Markdown that also reads as plain text.
//!
//! Whatever is given is written, secrets and all. For a player's copy, pass [`Character::as_known`].

use std::rc::Rc;

use super::page::{Page, escaped};
use super::phrases::{joined, named};
use crate::Named;
use crate::campaign::Entry;
use crate::narration;
use crate::narration::figures::{Troop, item_details, missing_treasure, prepared, troops};
use crate::narration::rooms::{self, Guide};
use crate::rules::character::{Character, Fate, Score, Skill};
use crate::rules::combat::Save;
use crate::rules::downtime::{CONSTRUCTION, HIRELINGS};
use crate::rules::dungeon::{Dungeon, Map};
use crate::rules::encounter::{Encounter, Key};
use crate::rules::equipment::{Item, money};
use crate::rules::{GameTime, Options};
use crate::words::{capital, lower, several, signed, thousands};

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
            page.item(item, &character.whereabouts(item));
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

/// A whole dungeon: its history, its factions, and each level's key.
pub fn dungeon_text(dungeon: &Dungeon, levels: &[(Rc<Key>, Rc<Map>)], options: Options) -> String {
    let mut page = Page::default();
    page.heading(1, named(&dungeon.name));
    page.say(&dungeon.history);
    dungeon.factions.iter().for_each(|faction| page.point(&rooms::faction(faction)));
    for (key, map) in levels {
        let guide = Guide::new(dungeon, key, map);
        page.heading(2, named(&key.name));
        for (place, room) in key.rooms.iter().enumerate() {
            page.heading(3, &format!("{} ({})", rooms::title(place, room), guide.size(place)));
            page.say(&room.setting.aloud);
            page.fact("Referee only", &guide.secrets(place));
            page.fact("Ways out", &guide.ways_out(place));
            page.fact("So far", &rooms::past(room));
            room.contents.iter().for_each(|contents| page.encounter(contents, 4, options));
            if let Some(chest) = &room.setting.chest {
                page.say(&format!("{}.", rooms::chest(chest, key.request.site.depth())));
                page.hoard(&chest.hoard, 4);
            }
        }
        page.heading(3, "Passages");
        guide.passages().iter().for_each(|(mark, text)| page.fact(mark, text));
    }
    page.text
}

/// The journal in the order given, with a heading for each day.
pub fn journal_text(entries: &[Rc<Entry>]) -> String {
    let mut page = Page::default();
    page.heading(1, "Journal");
    let mut today = None;
    for entry in entries {
        let (day, turn, text) = (entry.time.days(), entry.time.turn(), narration::entry(entry));
        if today.replace(day) != Some(day) {
            page.heading(2, &GameTime::at(day, 0).to_string());
        }
        page.point(&if turn == 0 { text } else { format!("Turn {turn}: {text}") });
    }
    if entries.is_empty() {
        page.say("Nothing has happened yet.");
    }
    page.text
}

impl Page {
    fn item(&mut self, item: &Item, place: &str) {
        let (mut line, details) = (item.label(), item_details(item, &[]));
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
        for troop in troops(encounter, options) {
            self.troop(&troop);
        }
        if !encounter.tribe.is_empty() && !encounter.notes.iter().any(|note| note.contains(&encounter.tribe)) {
            self.say(&format!("Tribe: {}.", encounter.tribe));
        }
        for note in &encounter.notes {
            self.say(note);
        }
        if !encounter.hoard.is_empty() || encounter.groups.is_empty() {
            self.hoard(&encounter.hoard, depth);
        } else if let Some(reason) = missing_treasure(encounter) {
            self.say(reason);
        }
    }

    fn troop(&mut self, Troop { who, figures, people }: &Troop) {
        self.point(&format!("{who}: {figures}"));
        for (person, figures) in people {
            self.text += &format!("  - {}\n", escaped(&format!("{person}: {figures}")));
        }
    }
}
