//! The class tables of Men & Magic and Greyhawk: titles, experience, hit dice and spells.

use super::Score;
use crate::dice::Roll;
use crate::named::named;
use crate::rules::{Alignment, Options, Ruling};

/// The highest level that is kept. The books set no limit for men.
pub const MOST_LEVEL: u8 = 60;

named! {
    /// A character class.
    Class {
        Fighter = "fighter", "fighter";
        MagicUser = "magic-user", "magic-user";
        Cleric = "cleric", "cleric";
        Thief = "thief", "thief";
    }
}

struct Progression {
    titles: &'static str,
    /// Experience for each level, in hundreds. The last step repeats for ever.
    hundreds: &'static [u16],
    /// The 1974 hit dice, as six-sided dice and a plus.
    booklets: &'static [(u8, i8)],
    /// Greyhawk's hit die, and the last level that rolls one.
    die: (u16, u8),
    /// Spells a day, a digit for each spell level.
    spells: &'static [&'static str],
}

#[rustfmt::skip]
static PROGRESSIONS: [Progression; 4] = [
    Progression {
        titles: "Veteran,Warrior,Swordsman,Hero,Swashbuckler,Myrmidon,Champion,Superhero,Lord",
        hundreds: &[0, 20, 40, 80, 160, 320, 640, 1200, 2400, 4800, 9600],
        booklets: &[(1, 1), (2, 0), (3, 0), (4, 0), (5, 1), (6, 0), (7, 1), (8, 2), (9, 3), (10, 1), (10, 3), (11, 1), (11, 3)],
        die: (8, 9),
        spells: &[""],
    },
    Progression {
        titles: "Medium,Seer,Conjurer,Theurgist,Thaumaturgist,Magician,Enchanter,Warlock,Sorcerer,Necromancer,Wizard",
        hundreds: &[0, 25, 50, 100, 200, 350, 500, 750, 1000, 2000, 3000],
        booklets: &[(1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0), (5, 0), (6, 1), (7, 0), (8, 1), (8, 2), (8, 3),
            (8, 4), (9, 1), (9, 2), (9, 3), (10, 1)],
        die: (4, 11),
        spells: &["1", "2", "31", "42", "421", "422", "4321", "4332", "43321", "44332", "44433", "444441", "555442",
            "5554431", "5554442", "55555521", "66655522", "666666221", "777666322", "777777332", "888777333", "888888433"],
    },
    Progression {
        titles: "Acolyte,Adept,Village Priest,Vicar,Curate,Bishop,Lama,Patriarch",
        hundreds: &[0, 15, 30, 60, 120, 250, 500, 1000, 1500],
        booklets: &[(1, 0), (2, 0), (3, 0), (4, 0), (4, 1), (5, 0), (6, 0), (7, 0), (7, 1), (7, 2), (7, 3), (8, 1), (8, 2)],
        die: (6, 8),
        spells: &["", "1", "2", "21", "22", "2211", "22211", "22222", "33322", "33333", "44433", "444441", "555441",
            "555552", "666552", "666663", "7776631", "7777741", "8887742", "8888852"],
    },
    Progression {
        titles: "Apprentice,Footpad,Robber,Burglar,Cutpurse,Sharper,Pilferer,Master Pilferer,Thief,Master Thief",
        hundreds: &[0, 12, 24, 48, 96, 200, 400, 600, 900, 1250, 2500],
        booklets: &[],
        die: (4, 10),
        spells: &[""],
    },
];

const EVIL_CLERICS: &str =
    "Evil Acolyte,Evil Adept,Shaman,Evil Priest,Evil Curate,Evil Bishop,Evil Lama,Evil High Priest";

impl Class {
    fn progression(self) -> &'static Progression {
        &PROGRESSIONS[self as usize]
    }

    /// The ability that speeds or slows its experience.
    pub fn prime_requisite(self) -> Score {
        [Score::Strength, Score::Intelligence, Score::Wisdom, Score::Dexterity][self as usize]
    }

    /// The title of a level.
    pub fn title(self, level: u8, alignment: Alignment) -> &'static str {
        let evil = self == Self::Cleric && alignment == Alignment::Chaos;
        let titles = if evil { EVIL_CLERICS } else { self.progression().titles };
        titles.split(',').take(level.max(1).into()).last().unwrap_or_default()
    }

    /// The level of its last title, at which a stronghold brings its benefits.
    pub fn name_level(self) -> u8 {
        self.progression().titles.split(',').count() as u8
    }

    /// The experience that a level needs.
    pub fn experience_for(self, level: u8) -> u32 {
        let rows = self.progression().hundreds;
        let (row, last) = (usize::from(level.max(1)) - 1, rows.len() - 1);
        let beyond = row.saturating_sub(last) as u32 * u32::from(rows[last] - rows[last - 1]);
        (u32::from(rows[row.min(last)]) + beyond) * 100
    }

    /// The level that so much experience reaches.
    pub fn level_for(self, experience: u32) -> u8 {
        (1..=MOST_LEVEL).take_while(|&level| self.experience_for(level) <= experience).count() as u8
    }

    /// All the hit dice of a level together. Level 0 has none.
    pub fn hit_dice(self, level: u8, options: Options) -> Roll {
        let Progression { booklets, die: (sides, last), .. } = *self.progression();
        let past = |last: u8| {
            let levels = i16::from(level.saturating_sub(last));
            [levels * 2, levels, levels / 2, levels / 2][self as usize]
        };
        if options.has(Ruling::SixSidedClasses) && !booklets.is_empty() && level > 0 {
            let (dice, plus) = booklets[usize::from(level).min(booklets.len()) - 1];
            return Roll::of(dice.into(), 6).plus(i16::from(plus) + past(booklets.len() as u8));
        }
        Roll::of(level.min(last).into(), sides).plus(past(last))
    }

    /// Spells a day at a level, from first-level spells up.
    pub fn spells_a_day(self, level: u8) -> impl Iterator<Item = u8> {
        let rows = self.progression().spells;
        rows[usize::from(level.max(1)).min(rows.len()) - 1].bytes().map(|digit| digit - b'0')
    }

    /// What the class offers, in a sentence.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Fighter => "Any armour and weapon, the most hit points, and the full use of strength and dexterity.",
            Self::MagicUser => {
                "A dagger, no armour and few hit points, but spells from the start and the most power later."
            }
            Self::Cleric => "Any armour and blunt weapons. Turns undead, and has spells from second level.",
            Self::Thief => "Leather armour and no shield. Picks locks, hides, climbs and strikes from behind.",
        }
    }
}
