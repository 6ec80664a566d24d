//! Characters and hoards as rows for a spreadsheet.

use std::rc::Rc;

use super::phrases::{classes, decimal, joined};
use crate::Named;
use crate::narration::figures::item_details;
use crate::rules::Options;
use crate::rules::character::{Character, Score};
use crate::rules::equipment::{Coin, Item};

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
        rows.push(vec![
            item.title(),
            count.to_string(),
            worth,
            weight.to_string(),
            magic.into(),
            item_details(item, &[]),
        ]);
    }
    rows
}

fn header(names: &str) -> Vec<String> {
    names.split(',').map(String::from).collect()
}

fn in_gold(copper: u64) -> String {
    decimal(copper.saturating_mul(100) / Coin::Gold.copper())
}
