//! The words for figures and goods that every export shares.

use crate::rules::bestiary::Monster;
use crate::rules::character::Character;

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
