//! Hit dice, and the hit points and experience that follow from them.

use std::fmt;

use crate::dice::{Dice, Roll};
use crate::named::saved_as_text;
use crate::purpose;

/// Hit dice as the books write them: `1/2`, `1-1`, `6+3`, or a range such as `7-9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitDice {
    /// Whole dice, or the fewest in a range. 0 is half a die.
    pub dice: u8,
    /// The most in a range; otherwise the same as `dice`.
    pub most: u8,
    /// Points added once.
    pub plus: i8,
}

/// Greyhawk's base value and bonus for special abilities, from half a die to 8+1.
/// They are in half points, because 1-1 dice are worth 7½.
const HALF_POINTS: [(u32, u32); 18] = [
    (10, 2),
    (15, 4),
    (20, 6),
    (30, 8),
    (40, 10),
    (50, 20),
    (70, 30),
    (100, 50),
    (150, 100),
    (250, 150),
    (350, 250),
    (450, 350),
    (550, 450),
    (700, 600),
    (900, 800),
    (1050, 950),
    (1300, 1100),
    (1500, 1250),
];

impl HitDice {
    /// So many dice and no more.
    pub const fn whole(dice: u8) -> Self {
        Self { dice, most: dice, plus: 0 }
    }

    /// Reads the form that it displays as. `1-1` is a die less one; `7-9` is a range.
    pub const fn parse(text: &str) -> Option<Self> {
        let text = text.as_bytes();
        if matches!(text, b"1/2") {
            return Some(Self::whole(0));
        }
        let (mut numbers, mut sign, mut at) = ([0u32; 2], 0, 0);
        while at < text.len() {
            let number = &mut numbers[(sign != 0) as usize];
            match text[at] {
                digit @ b'0'..=b'9' if *number <= 100 => *number = *number * 10 + (digit - b'0') as u32,
                mark @ (b'+' | b'-') if sign == 0 => sign = mark,
                _ => return None,
            }
            at += 1;
        }
        let [dice, other] = numbers;
        if dice == 0 || dice > 100 || other > 100 || (sign != 0 && other == 0) {
            return None;
        }
        let whole = Self::whole(dice as u8);
        Some(match sign {
            b'-' if other > dice => Self { most: other as u8, ..whole },
            b'-' => Self { plus: -(other as i8), ..whole },
            _ => Self { plus: other as i8, ..whole },
        })
    }

    /// The dice for one creature's hit points, on dice of so many sides.
    pub fn roll(self, sides: u16) -> Roll {
        let dice = if self.dice == 0 { Roll::of(1, sides / 2) } else { Roll::of(self.dice.into(), sides) };
        dice.plus(self.plus.into())
    }

    /// Picks one size from a range, at even odds.
    pub fn settled(self, dice: &mut dyn Dice) -> Self {
        if self.most <= self.dice {
            return self;
        }
        let range = Roll::of(1, u16::from(self.most - self.dice) + 1).plus(i16::from(self.dice) - 1);
        Self::whole(dice.roll(range, purpose!("hit-dice", "Hit dice")) as u8)
    }

    /// The level that these dice count as, at least 1.
    pub fn level(self) -> u8 {
        self.dice.max(1)
    }

    /// Greyhawk's experience in half points, with the bonus for special abilities counted `bonuses` times.
    pub fn half_points(self, bonuses: u8) -> u32 {
        let (dice, plus) = if self.plus >= 2 { (self.dice + 1, 0) } else { (self.dice, self.plus) };
        let (base, bonus) = match dice {
            0 => HALF_POINTS[0],
            1..=8 => HALF_POINTS[(2 * i32::from(dice) + i32::from(plus.signum())) as usize],
            9..=10 => (1800, 1400),
            11..=12 => (2200, 1600),
            13..=14 => (2700, 1900),
            15..=16 => (3300, 2300),
            17..=20 => (4000, 3000),
            _ => (5000, 4000),
        };
        base + bonus * u32::from(bonuses)
    }
}

impl Default for HitDice {
    fn default() -> Self {
        Self::whole(1)
    }
}

impl fmt::Display for HitDice {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { dice: 0, .. } => to.write_str("1/2"),
            Self { dice, most, .. } if most > dice => write!(to, "{dice}-{most}"),
            Self { dice, plus: 0, .. } => write!(to, "{dice}"),
            Self { dice, plus, .. } => write!(to, "{dice}{plus:+}"),
        }
    }
}

saved_as_text!(HitDice);
