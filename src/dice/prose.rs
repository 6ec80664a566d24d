//! Dice in sentences.

use super::{Dice, Roll};

/// The words after which dice are for the referee to roll in play: damage, odds and lengths of time.
const LEFT_AFTER: [&str; 7] = ["of", "by", "on", "for", "does", "in", "roll"];

/// A pattern filled in: `{oak|elm}` is one of its choices, and `{2d6}` is rolled.
pub fn filled(pattern: &str, dice: &mut dyn Dice) -> String {
    let mut parts = pattern.split(['{', '}']);
    let mut text = parts.next().unwrap_or_default().to_string();
    while let Some(slot) = parts.next() {
        let choices: Vec<&str> = slot.split('|').collect();
        match Roll::parse(slot) {
            Some(roll) => text += &roll.throw(dice).to_string(),
            None => text += choices[dice.index(choices.len())],
        }
        text += parts.next().unwrap_or_default();
    }
    text
}

/// A table's row with the dice rolled that say how many or how far. They come to 2 at least, as the plurals need.
pub fn with_dice_rolled(row: &str, dice: &mut dyn Dice) -> String {
    let mut before = "";
    let words = row.split(' ').map(|word| {
        let (bare, is_left) = (word.trim_end_matches([',', '.', ';']), LEFT_AFTER.contains(&before));
        before = word;
        match Roll::parse(bare).filter(|roll| roll.count > 0 && !is_left) {
            Some(roll) => format!("{}{}", roll.throw(dice).max(2), &word[bare.len()..]),
            None => word.into(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
