//! The dice that rules and tables name: `3d6`, `1d6+2`, `3d10x10`.

use std::fmt;

use super::Dice;
use crate::named::saved_as_text;

/// Some dice of one kind, plus a number, times a number. A plain number is a roll of no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// How many dice.
    pub count: u16,
    /// The sides of each.
    pub sides: u16,
    /// The sides of one more die of another kind, or 0. The range 3–11 needs it.
    pub odd_die: u16,
    /// Added to the dice.
    pub plus: i16,
    /// Multiplies the sum.
    pub times: u16,
}

/// A roll written in a table. In a constant, bad notation fails the build.
pub const fn d(text: &str) -> Roll {
    Roll::parse(text).expect("dice notation such as 2d6+1")
}

impl Roll {
    /// No dice and nothing added.
    pub const ZERO: Self = Self::flat(0);

    /// A plain number.
    pub const fn flat(number: i16) -> Self {
        Self { count: 0, sides: 0, odd_die: 0, plus: number, times: 1 }
    }

    /// `count` dice of `sides` sides.
    pub const fn of(count: u16, sides: u16) -> Self {
        Self { count, sides, ..Self::ZERO }
    }

    /// The same dice with more added.
    pub const fn plus(self, more: i16) -> Self {
        Self { plus: self.plus.saturating_add(more), ..self }
    }

    /// Reads the one form that this type displays as. [`super::Expression`] reads what people type.
    pub const fn parse(text: &str) -> Option<Self> {
        let text = text.as_bytes();
        let mut roll = Self::ZERO;
        let (mut at, mut added) = (0, false);
        while at < text.len() && text[at] != b'x' {
            let negative = text[at] == b'-';
            if negative || text[at] == b'+' {
                at += 1;
            }
            let count = digits(text, &mut at);
            if at < text.len() && text[at] == b'd' {
                at += 1;
                match (count, digits(text, &mut at)) {
                    (None | Some(1), Some(sides @ 1..=1000)) if !negative && roll.count > 0 => roll.odd_die = sides,
                    (None, Some(sides @ 1..=1000)) if !negative => (roll.count, roll.sides) = (1, sides),
                    (Some(count @ 1..=1000), Some(sides @ 1..=1000)) if !negative && roll.count == 0 => {
                        (roll.count, roll.sides) = (count, sides);
                    }
                    _ => return None,
                }
            } else {
                // A second number would replace the first, and make the range "2-12" mean minus twelve.
                let (Some(number), false) = (count, added) else { return None };
                added = true;
                roll.plus = if negative { -(number as i16) } else { number as i16 };
            }
        }
        if at > 0 && at < text.len() {
            at += 1;
            let Some(times @ 1..) = digits(text, &mut at) else { return None };
            roll.times = times;
        }
        let most = roll.count as i64 * roll.sides as i64 + roll.odd_die as i64 + roll.plus as i64;
        if at == text.len() && at > 0 && most * (roll.times as i64) <= i32::MAX as i64 { Some(roll) } else { None }
    }

    /// The lowest total.
    pub const fn low(self) -> i32 {
        (self.count as i32 + (self.odd_die > 0) as i32 + self.plus as i32) * self.times as i32
    }

    /// The highest total.
    pub const fn high(self) -> i32 {
        (self.count as i32 * self.sides as i32 + self.odd_die as i32 + self.plus as i32) * self.times as i32
    }

    /// Whether these dice can come to `total`.
    pub fn allows(self, total: i32) -> bool {
        (self.low()..=self.high()).contains(&total) && total % i32::from(self.times) == 0
    }

    /// Throws the dice without recording them.
    #[inline]
    pub fn throw<D: Dice + ?Sized>(self, dice: &mut D) -> i32 {
        // Most rolls are of one die, and setting up the loop costs more than throwing it.
        // This and the two hints save a bare fight about a twentieth of its instructions.
        if self.count == 1 && self.odd_die == 0 {
            (dice.die(self.sides.into()) as i32 + i32::from(self.plus)) * i32::from(self.times)
        } else {
            self.throw_each(dice)
        }
    }

    #[inline(never)]
    fn throw_each<D: Dice + ?Sized>(self, dice: &mut D) -> i32 {
        let mut total = i32::from(self.plus);
        for _ in 0..self.count {
            total += dice.die(self.sides.into()) as i32;
        }
        if self.odd_die > 0 {
            total += dice.die(self.odd_die.into()) as i32;
        }
        total * i32::from(self.times)
    }
}

const fn digits(text: &[u8], at: &mut usize) -> Option<u16> {
    let start = *at;
    let mut number = 0u32;
    while *at < text.len() && text[*at].is_ascii_digit() && number <= i16::MAX as u32 {
        number = number * 10 + (text[*at] - b'0') as u32;
        *at += 1;
    }
    if *at > start && number <= i16::MAX as u32 { Some(number as u16) } else { None }
}

impl Default for Roll {
    fn default() -> Self {
        Self::ZERO
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        if self.count == 0 {
            write!(to, "{}", self.plus)?;
        } else {
            write!(to, "{}d{}", self.count, self.sides)?;
            if self.odd_die > 0 {
                write!(to, "+1d{}", self.odd_die)?;
            }
            if self.plus != 0 {
                write!(to, "{:+}", self.plus)?;
            }
        }
        if self.times != 1 {
            write!(to, "x{}", self.times)?;
        }
        Ok(())
    }
}

saved_as_text!(Roll);
