//! Thieves' skills, and what anyone can try at a door.

use super::{Character, Class, Race, Stat};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::effects::Power;
use crate::rules::equipment::Use;
use crate::rules::{Options, Sum};
use crate::words::{lower, span};

named! {
    /// Something to roll at or under: on d100 for a thief's skill, on d6 for the last four.
    Skill {
        OpenLocks = "open-locks", "Open locks";
        RemoveTraps = "remove-traps", "Remove traps";
        PickPockets = "pick-pockets", "Pick pockets";
        MoveSilently = "move-silently", "Move silently";
        Hide = "hide", "Hide in shadows";
        Climb = "climb", "Climb";
        ReadLanguages = "read-languages", "Read languages";
        Listen = "listen", "Listen";
        ForceDoor = "force-door", "Force a door";
        FindSecretDoor = "find-secret-door", "Find a secret door";
        Stonework = "stonework", "Notice odd stonework";
    }
}

/// Greyhawk's thief table: locks, traps, pockets or silence, hiding, and hearing on d6.
#[rustfmt::skip]
const THIEF: [[u8; 5]; 14] = [
    [ 15,  10,  20,  10, 2],
    [ 20,  15,  25,  15, 2],
    [ 25,  20,  30,  20, 3],
    [ 35,  30,  35,  25, 3],
    [ 40,  35,  45,  35, 3],
    [ 45,  40,  55,  45, 3],
    [ 55,  50,  60,  50, 4],
    [ 65,  60,  65,  55, 4],
    [ 75,  70,  75,  65, 4],
    [ 85,  80,  85,  75, 4],
    [ 95,  90,  95,  85, 5],
    [100,  95, 100,  90, 5],
    [100, 100, 100,  95, 6],
    [100, 100, 100, 100, 6],
];

impl Skill {
    /// The sides of its die.
    pub fn sides(self) -> u16 {
        match self {
            Self::Listen | Self::ForceDoor | Self::FindSecretDoor | Self::Stonework => 6,
            _ => 100,
        }
    }

    /// Whether heavy armour forbids it.
    pub fn needs_a_light_step(self) -> bool {
        self.sides() == 100 && self != Self::ReadLanguages
    }

    /// A chance in words: "35%" or "1–2 on d6".
    pub fn odds(self, chance: i32) -> String {
        match chance.clamp(0, self.sides().into()) {
            percent if self.sides() == 100 => format!("{percent}%"),
            0 => "never".into(),
            high => format!("{} on d6", span(1, high)),
        }
    }

    /// The percent chance that a victim of this level notices a theft.
    pub fn noticed(victim_level: u8) -> i32 {
        5 * i32::from(victim_level.saturating_sub(5))
    }

    /// Rolls whether they do.
    pub fn is_noticed(victim_level: u8, dice: &mut dyn Dice) -> bool {
        dice.chance(Self::noticed(victim_level), purpose!("noticed", "The victim notices"))
    }
}

impl From<Skill> for Stat {
    fn from(skill: Skill) -> Self {
        match skill {
            Skill::OpenLocks => Self::OpenLocks,
            Skill::RemoveTraps => Self::RemoveTraps,
            Skill::PickPockets => Self::PickPockets,
            Skill::MoveSilently => Self::MoveSilently,
            Skill::Hide => Self::Hide,
            Skill::Climb => Self::Climb,
            Skill::ReadLanguages => Self::ReadLanguages,
            Skill::Listen => Self::Listen,
            Skill::ForceDoor => Self::ForceDoor,
            Skill::FindSecretDoor => Self::FindSecretDoor,
            Skill::Stonework => Self::Stonework,
        }
    }
}

impl Character {
    /// The roll at or under which they succeed, if they have the skill at all.
    pub fn skill(&self, skill: Skill, options: Options) -> Option<Sum> {
        let level = self.level_in(Class::Thief);
        let row = THIEF[usize::from(level.clamp(1, 14)) - 1].map(i32::from);
        let thief = |chance: i32| (level > 0).then(|| Sum::from(&format!("thief of level {level}"), chance));
        let by_race = |chance: i32| Some(Sum::from(self.race.name(), chance));
        let own = match skill {
            Skill::OpenLocks => thief(row[0]),
            Skill::RemoveTraps => thief(row[1]),
            Skill::PickPockets | Skill::MoveSilently => thief(row[2]),
            Skill::Hide => thief(row[3]),
            Skill::Climb => thief(86 + i32::from(level.min(14))),
            Skill::ReadLanguages => thief(80).filter(|_| level >= 3),
            Skill::Listen => thief(row[4]).or(by_race(if self.race == Race::Man { 1 } else { 2 })),
            Skill::ForceDoor => Some(Sum::from("strength", self.strength(options).doors.into())),
            Skill::FindSecretDoor => by_race(if self.race.is_elven() { 4 } else { 2 }),
            Skill::Stonework => by_race(2).filter(|_| self.race == Race::Dwarf),
        };
        let magic = match skill {
            Skill::MoveSilently => self.given(Power::Silent),
            Skill::Hide => self.given(Power::Hides),
            Skill::Climb => self.given(Power::Climbs),
            _ => Vec::new(),
        };
        let mut sum = own.or(magic.first().map(|_| Sum::from("untrained", 0)))?;
        let bonus = match (self.race, skill) {
            (Race::Dwarf, Skill::OpenLocks | Skill::MoveSilently | Skill::Hide) => 5,
            (Race::Dwarf, Skill::RemoveTraps) | (Race::Elf, Skill::Hide) => 15,
            (Race::Elf, Skill::PickPockets) | (Race::Hobbit, Skill::RemoveTraps | Skill::PickPockets) => 5,
            (Race::Elf, Skill::MoveSilently) | (Race::Hobbit, Skill::OpenLocks | Skill::MoveSilently | Skill::Hide) => {
                10
            }
            (Race::Hobbit, Skill::Listen) => 1,
            _ => 0,
        };
        if level > 0 {
            sum.add(self.race.name(), bonus);
        }
        for (source, chance) in magic {
            sum.add(&source, (chance - sum.total()).max(0));
        }
        Some(self.overridden(skill.into(), sum))
    }

    /// Rolls a skill, if they have it, and gives the die and whether it succeeds.
    pub fn try_skill(&self, skill: Skill, options: Options, dice: &mut dyn Dice) -> Option<(i32, bool)> {
        let (chance, verb) = (self.skill(skill, options)?.total(), lower(skill.name()));
        let roll = dice.roll(
            Roll::of(1, skill.sides()),
            purpose!("skill", "{} tries to {verb}", self.name).of(&self.id).of(skill.id()),
        );
        dice.tell(&|| format!("{}, on {}", if roll <= chance { "Success" } else { "Failure" }, skill.odds(chance)));
        Some((roll, roll <= chance))
    }

    /// Why they cannot act as a thief now, if they cannot.
    pub fn thieving_objection(&self) -> Option<String> {
        let heavy = self.ready().any(|item| matches!(item.ware().used, Use::Armour(..7) | Use::Shield));
        heavy.then(|| format!("{} can act as a thief only in leather, with no shield.", self.name))
    }
}
