//! Languages: those that a character is born to, and those that their player has typed.

use super::{Character, Race};
use crate::rules::Alignment;

/// A language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Language {
    /// The tongue of men.
    Common,
    /// The tongue of one side.
    Alignment(Alignment),
    /// The tongue of elves.
    Elvish,
    /// The tongue of dwarves.
    Dwarvish,
    /// The tongue of hobbits.
    Hobbit,
    /// The tongue of gnomes.
    Gnome,
    /// The tongue of kobolds.
    Kobold,
    /// The tongue of goblins.
    Goblin,
    /// The tongue of hobgoblins.
    Hobgoblin,
    /// The tongue of orcs.
    Orc,
    /// The tongue of gnolls.
    Gnoll,
    /// The tongue of ogres.
    Ogre,
    /// The tongue of giants.
    Giant,
    /// The tongue of dragons.
    Dragon,
    /// The tongue of any other creature, by the stem of its name. Make one with [`Language::named`].
    Creature(String),
}

impl Language {
    /// The language that somebody means by a creature's name or an adjective: "Orcs", "orcish", "Elven".
    pub fn named(text: &str) -> Self {
        let word: String = text.to_ascii_lowercase().chars().filter(|letter| !" -'’.".contains(*letter)).collect();
        let word = word.strip_suffix('s').unwrap_or(&word);
        let stem = ["ish", "ese", "an", "en", "ic"].iter().find_map(|ending| word.strip_suffix(ending));
        match stem.unwrap_or(word).trim_end_matches(['a', 'e', 'i', 'y']) {
            "common" => Self::Common,
            "law" | "lawful" => Self::Alignment(Alignment::Law),
            "neutral" | "neutralit" => Self::Alignment(Alignment::Neutrality),
            "chao" | "chaot" => Self::Alignment(Alignment::Chaos),
            "elf" | "elv" => Self::Elvish,
            "dwarf" | "dwarv" => Self::Dwarvish,
            "hobbit" | "halfling" => Self::Hobbit,
            "gnom" => Self::Gnome,
            "kobold" => Self::Kobold,
            "goblin" => Self::Goblin,
            "hobgoblin" => Self::Hobgoblin,
            "orc" | "ork" => Self::Orc,
            "gnoll" => Self::Gnoll,
            "ogr" => Self::Ogre,
            "giant" | "hillgiant" | "stonegiant" | "frostgiant" | "firegiant" | "cloudgiant" | "stormgiant" => {
                Self::Giant
            }
            "dragon" | "dracon" => Self::Dragon,
            stem => Self::Creature(stem.into()),
        }
    }
}

impl Character {
    /// Every language that they speak, in words.
    pub fn tongues(&self) -> String {
        let born = match self.race {
            Race::Man => "",
            Race::Elf | Race::HalfElf => ", Elvish, Orc, Hobgoblin, Gnoll",
            Race::Dwarf => ", Dwarvish, Gnome, Kobold, Goblin",
            Race::Hobbit => ", Hobbit",
        };
        let learned = if self.languages.is_empty() { "" } else { ", " };
        format!("Common, {}{born}{learned}{}", self.alignment, self.languages)
    }

    /// Whether they speak a language, by birth, by their side or by learning.
    pub fn speaks(&self, language: &Language) -> bool {
        let by_birth = match language {
            Language::Common => true,
            Language::Alignment(side) => *side == self.alignment,
            Language::Elvish | Language::Orc | Language::Hobgoblin | Language::Gnoll => self.race.is_elven(),
            Language::Dwarvish | Language::Gnome | Language::Kobold | Language::Goblin => self.race == Race::Dwarf,
            Language::Hobbit => self.race == Race::Hobbit,
            Language::Giant | Language::Dragon | Language::Ogre | Language::Creature(_) => false,
        };
        by_birth || self.learned().any(|typed| Language::named(typed) == *language)
    }

    /// How many more languages their intelligence allows.
    pub fn languages_left(&self) -> i32 {
        i32::from(self.scores.extra_languages()) - self.learned().count() as i32
    }

    fn learned(&self) -> impl Iterator<Item = &str> {
        self.languages.split(',').filter(|typed| !typed.trim().is_empty())
    }
}
