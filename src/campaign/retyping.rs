//! Typing a level, which may be a slip. What it changed is noted beside the sheet, so that it can be taken back.

use serde::{Deserialize, Serialize};

use super::{Play, Stored};
use crate::rules::character::{Character, Class, MOST_LEVEL};

/// The most levels that are remembered, the first among them.
const MOST_STANDINGS: usize = 5;

/// How one character stood at each level of the latest run of typed levels, oldest first. A run ends when anything
/// else changes their standing, so that going back never loses what somebody entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedLevels {
    class: Class,
    standings: Vec<Character>,
}

impl Stored for TypedLevels {
    const KIND: &'static str = "typed-levels";

    fn is_sound(&self) -> bool {
        self.standings.iter().all(|standing| standing.is_sound() && standing.is(self.class))
    }
}

/// The part of a sheet that a typed level can change.
fn standing(character: &Character) -> Character {
    let Character { id, careers, wounds, book, missed, prepared, .. } = character.clone();
    Character { id, careers, wounds, book, missed, prepared, ..Character::default() }
}

fn put_back(character: &mut Character, standing: Character) {
    let Character { careers, wounds, book, missed, prepared, .. } = standing;
    *character = Character { careers, wounds, book, missed, prepared, ..std::mem::take(character) };
}

impl TypedLevels {
    /// What a level is worked out from: its own standing, or else the nearest below it that has lost nothing of the
    /// first, or else the first.
    fn start_for(&self, level: u8) -> &Character {
        let (first, level_of) = (&self.standings[0], |standing: &&Character| standing.level_in(self.class));
        let serves = |each: &&Character| level_of(each) == level || (level_of(&first)..level).contains(&level_of(each));
        self.standings.iter().filter(serves).max_by_key(level_of).unwrap_or(first)
    }

    fn note(&mut self, standing: Character) {
        self.standings.push(standing);
        if self.standings.len() > MOST_STANDINGS {
            self.standings.remove(1);
        }
    }
}

/// Takes a character to a level in one of their classes, and says whether their wounds had to be eased to fit it.
pub(super) fn type_level(character: &mut Character, class: Class, level: u8, play: &mut Play) -> bool {
    let (level, options, now) = (level.clamp(1, MOST_LEVEL), play.options, standing(character));
    if level == character.level_in(class) {
        return false;
    }
    let goes_on = |run: &TypedLevels| run.class == class && run.standings.last() == Some(&now);
    let mut run = play.copy("").ok().filter(goes_on).unwrap_or(TypedLevels { class, standings: vec![now] });
    put_back(character, run.start_for(level).clone());
    let before = character.hit_points(options);
    if let Some(career) = character.careers.iter_mut().find(|career| career.class == class && career.level != level) {
        career.type_level(level, options, &mut play.dice);
        character.begin(options, &mut play.dice);
        character.shed_spells(options);
    }
    let spared = character.survive_correction(before, options);
    run.note(standing(character));
    play.put("", run);
    spared
}
