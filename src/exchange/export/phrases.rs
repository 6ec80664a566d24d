//! The words for figures and goods that every export shares.

use crate::rules::Options;
use crate::rules::bestiary::{Attack, Monster, Power};
use crate::rules::character::Character;
use crate::rules::combat::Profile;
use crate::rules::equipment::Item;
use crate::words::counted;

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
