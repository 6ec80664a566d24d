//! The lettered hoards of Monsters & Treasure, and the unguarded ones of The Underworld & Wilderness Adventures.

use super::Category::{Any, Arms, Magic, Map, NoWeapon, Potion, Scroll};
use super::TreasureType;
use super::magic::{Lots, roll_lots, word_lots};
use super::valuables::{Valuable, mean};
use crate::dice::{Dice, Roll, RollId, d};
use crate::purpose;
use crate::rules::Options;
use crate::rules::equipment::Item;
use crate::words::capital;

/// The percent chance of something, and how much of it.
type Share = (u8, Roll);

/// Copper, silver, gold, gems and jewelry; then the percent chance of magic, and which.
struct Line([Share; 5], u8, Lots);

const NONE: Share = (0, Roll::ZERO);

/// Coins are in thousands.
#[rustfmt::skip]
const fn line(kind: TreasureType) -> &'static Line {
    use TreasureType::*;
    match kind {
        ALand   => const { &Line([(25, d("1d6")),  (30, d("1d6")),   (35, d("2d6")),    (50, d("6d6")),    (50, d("6d6"))],    40, &[(3, Any)]) },
        ADesert => const { &Line([(20, d("1d4")),  (25, d("1d4")),   (30, d("1d6")),    (50, d("1d4x10")), (50, d("1d4x10"))], 60, &[(3, Magic)]) },
        AWater  => const { &Line([NONE,            NONE,             (60, d("5d6")),    (60, d("1d6x10")), (60, d("1d6x10"))], 50, &[(1, Map)]) },
        B       => const { &Line([(50, d("1d8")),  (25, d("1d6")),   (25, d("1d3")),    (25, d("1d6")),    (25, d("1d6"))],    10, &[(1, Arms)]) },
        C       => const { &Line([(20, d("1d12")), (30, d("1d4")),   NONE,              (25, d("1d4")),    (25, d("1d4"))],    10, &[(2, Any)]) },
        D       => const { &Line([(10, d("1d8")),  (15, d("1d12")),  (60, d("1d6")),    (30, d("1d8")),    (30, d("1d8"))],    20, &[(2, Any), (1, Potion)]) },
        E       => const { &Line([(5, d("1d10")),  (30, d("1d12")),  (25, d("1d8")),    (10, d("1d10")),   (10, d("1d10"))],   30, &[(3, Any), (1, Scroll)]) },
        F       => const { &Line([NONE,            (10, d("2d10")),  (45, d("1d12")),   (20, d("2d12")),   (20, d("2d12"))],   35, &[(3, NoWeapon), (1, Potion), (1, Scroll)]) },
        G       => const { &Line([NONE,            NONE,             (75, d("1d4x10")), (25, d("3d6")),    (25, d("1d10"))],   40, &[(4, Any), (1, Scroll)]) },
        H       => const { &Line([(25, d("3d8")),  (50, d("1d100")), (75, d("1d6x10")), (50, d("1d100")),  (50, d("1d4x10"))], 20, &[(4, Any), (1, Potion), (1, Scroll)]) },
        I       => const { &Line([NONE,            NONE,             NONE,              (50, d("2d8")),    (50, d("2d8"))],    20, &[(1, Any)]) },
    }
}

const fn level(silver: &str, gold: &str, percent: u8, pieces: &str, magic: u8) -> Line {
    Line([NONE, (100, d(silver)), (50, d(gold)), (percent, d(pieces)), (percent, d(pieces))], magic, &[(1, Any)])
}

/// Each line follows the deepest level that it serves.
#[rustfmt::skip]
static LEVELS: [(u8, Line); 7] = [
    (1,       level("1d6x100",   "1d6x10",    5, "1d6",   5)),
    (3,       level("1d12x100",  "1d6x100",  10, "1d6",   5)),
    (5,       level("1d6x1000",  "1d6x200",  20, "1d6",  10)),
    (7,       level("1d6x2000",  "1d6x500",  30, "1d6",  15)),
    (9,       level("1d6x5000",  "1d6x1000", 40, "1d12", 20)),
    (12,      level("1d6x5000",  "1d6x2000", 50, "1d12", 25)),
    (u8::MAX, level("1d6x10000", "1d6x5000", 50, "1d12", 30)),
];

impl Line {
    fn shares(&self) -> impl Iterator<Item = (Valuable, Share)> {
        Valuable::ALL.into_iter().zip(self.0).filter(|(_, share)| share.0 > 0)
    }

    fn roll(&self, in_thousands: bool, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
        let mut found = Vec::new();
        for (valuable, (percent, amount)) in self.shares() {
            let name = valuable.name();
            if dice.chance(percent.into(), purpose!("holds", "Chance of {name}").of(valuable.id())) {
                let (unit, measure) = match valuable {
                    Valuable::Coins(_) if in_thousands => (1000, "Thousands"),
                    Valuable::Gems => (1, "Number"),
                    _ => (1, "Pieces"),
                };
                found.append(&mut valuable.roll(amount, unit, purpose!("amount", "{measure} of {name}"), dice));
            }
        }
        if dice.chance(self.1.into(), purpose!("holds-magic", "Chance of magic or maps")) {
            found.append(&mut roll_lots(self.2, options, dice));
        }
        found
    }
}

/// Rolls a lair's hoard: coins, then gems, jewelry, and magic or maps. It may be empty.
pub fn hoard(kind: TreasureType, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    dice.within(const { RollId::new("hoard") }, |dice| line(kind).roll(true, options, dice))
}

/// Rolls a treasure that no monster guards. There is always silver. Level 0 counts as the first.
pub fn unguarded(dungeon_level: u8, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    let row = LEVELS.iter().take_while(|row| row.0 < dungeon_level).count();
    dice.within(const { RollId::new("unguarded-treasure") }, |dice| LEVELS[row].1.roll(false, options, dice))
}

/// The exact mean worth in gold of a hoard's coins, gems and jewelry. What its maps lead to is not counted.
pub fn expected_value(kind: TreasureType) -> f64 {
    let worth = |(valuable, (percent, amount)): (Valuable, Share)| {
        let unit = if matches!(valuable, Valuable::Coins(_)) { 1000.0 } else { 1.0 };
        f64::from(percent) / 100.0 * mean(amount) * unit * valuable.mean_worth()
    };
    line(kind).shares().map(worth).sum()
}

/// The type's line for reading, such as ("Gold", "35%: 2d6 thousand"). What it never holds is left out.
pub fn describe(kind: TreasureType) -> Vec<(String, String)> {
    let line = line(kind);
    let cell = |(valuable, (percent, amount)): (Valuable, Share)| {
        let unit = if matches!(valuable, Valuable::Coins(_)) { " thousand" } else { "" };
        (capital(valuable.name()), format!("{percent}%: {amount}{unit}"))
    };
    let mut cells: Vec<_> = line.shares().map(cell).collect();
    cells.push(("Magic or maps".into(), format!("{}%: {}", line.1, word_lots(line.2))));
    cells
}
