//! The races: the classes open to each, their limits and their gifts.

use super::{Character, Class, Score, Scores};
use crate::Named;
use crate::named::named;
use crate::rules::{Alignment, Options, Ruling};

named! {
    /// A character's race.
    #[derive(Default)]
    Race {
        #[default]
        Man = "man", "human";
        Elf = "elf", "elf";
        HalfElf = "half-elf", "half-elf";
        Dwarf = "dwarf", "dwarf";
        Hobbit = "hobbit", "hobbit";
    }
}

impl Race {
    /// Each class, or set of classes followed together, that is open to a player of this race.
    pub fn callings(self) -> &'static [&'static [Class]] {
        use Class::*;
        match self {
            Self::Man => &[&[Fighter], &[MagicUser], &[Cleric], &[Thief]],
            Self::Elf => &[&[Fighter, MagicUser], &[Thief], &[Fighter, MagicUser, Thief], &[Fighter], &[MagicUser]],
            Self::HalfElf => {
                &[&[Fighter, MagicUser], &[Fighter, MagicUser, Cleric], &[Thief], &[Fighter], &[MagicUser]]
            }
            Self::Dwarf => &[&[Fighter], &[Thief], &[Fighter, Thief]],
            Self::Hobbit => &[&[Fighter], &[Thief]],
        }
    }

    /// Whether the rulings have this race and these classes at all.
    pub fn is_in_play(self, calling: &[Class], options: Options) -> bool {
        !(options.has(Ruling::BookletsOnly) && (self == Self::HalfElf || calling.contains(&Class::Thief)))
    }

    /// The highest level that the race reaches in a class, if it has a limit.
    pub fn level_limit(self, class: Class, scores: Scores, options: Options) -> Option<u8> {
        let prime = if options.has(Ruling::BookletsOnly) { 0 } else { scores[class.prime_requisite()] };
        let gifted = prime.clamp(16, 18) - 16;
        match (self, class) {
            (Self::Man, _) | (_, Class::Thief) => None,
            (Self::Elf, Class::Fighter) => Some(4 + gifted),
            (Self::Elf, Class::MagicUser) => Some(8 + gifted / 2),
            (Self::Elf, Class::Cleric) => Some(6),
            (Self::Dwarf, Class::Cleric) => Some(7),
            (Self::HalfElf, Class::Cleric) | (Self::Hobbit, _) => Some(4),
            (Self::HalfElf | Self::Dwarf, _) => Some(6 + gifted),
        }
    }

    /// Whether it has an elf's eye for secret doors.
    pub fn is_elven(self) -> bool {
        matches!(self, Self::Elf | Self::HalfElf)
    }

    /// Whether it saves as four levels higher.
    pub fn is_hardy(self) -> bool {
        matches!(self, Self::Dwarf | Self::Hobbit)
    }

    /// What the race offers.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Man => "Any class, with no limit on level.",
            Self::Elf => {
                "Sees 60 feet in the dark, finds secret doors, is proof against a ghoul's touch, and casts in magic armour."
            }
            Self::HalfElf => "Finds secret doors as an elf does, and uses weapons and spells together.",
            Self::Dwarf => {
                "Sees 60 feet in the dark, saves as four levels higher, and notices slopes, traps and new stonework."
            }
            Self::Hobbit => "Saves as four levels higher, and is +3 to hit with a sling.",
        }
    }
}

impl Character {
    /// The alignments that their race and classes allow.
    pub fn alignments(&self) -> Vec<Alignment> {
        let allowed = |&alignment: &Alignment| match alignment {
            Alignment::Law => !self.is(Class::Thief),
            _ if self.paladin => false,
            Alignment::Neutrality => !self.is(Class::Cleric) && (self.race != Race::Hobbit || self.is(Class::Thief)),
            Alignment::Chaos => self.race == Race::Man,
        };
        Alignment::ALL.iter().copied().filter(allowed).collect()
    }

    /// Whether they have the makings of a paladin.
    pub fn may_be_paladin(&self, options: Options) -> bool {
        let lone_fighter = self.careers.len() == 1 && self.is(Class::Fighter);
        lone_fighter
            && self.race == Race::Man
            && self.scores[Score::Charisma] >= 17
            && !options.has(Ruling::BookletsOnly)
    }
}
