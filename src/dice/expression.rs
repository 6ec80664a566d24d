//! Dice as people type them: `2D6+1`, `3d6x10`, `d%`, `4d6kh3` and the old `2-12`.

use std::fmt;

use super::{Dice, Roll};
use crate::words::thousands;

/// The most dice in one expression.
pub const MOST_DICE: u32 = 1000;
/// The most sides on a die.
pub const MOST_SIDES: u32 = 1000;
const MOST_NUMBER: u32 = 1_000_000;
const MOST_LETTERS: usize = 200;

/// A sum of terms. Multiplying binds tighter than adding, and brackets may be multiplied: `(1d3+1)x10`.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub(super) terms: Vec<Term>,
    pub(super) plus: i64,
}

/// Dice of one kind, of which the highest or lowest may be kept, times a number that may be negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Term {
    pub count: u32,
    pub sides: u32,
    pub keep: u32,
    pub highest: bool,
    pub times: i64,
}

/// An expression as it fell.
#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    /// The result.
    pub total: i64,
    /// Every face, dropped ones included.
    pub faces: Vec<u32>,
}

impl Expression {
    /// Reads an expression, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MOST_LETTERS {
            return Err(format!("Dice can be written in at most {MOST_LETTERS} letters."));
        }
        let mut letters = Vec::new();
        for letter in text.chars() {
            letters.push(match letter.to_ascii_lowercase() {
                '–' | '—' | '−' => b'-',
                '×' | '*' => b'x',
                '\u{a0}' | '\t' => b' ',
                letter => u8::try_from(letter).unwrap_or(b'?'),
            });
        }
        let mut reader = Reader { letters: &letters, at: 0 };
        let unread = || format!("“{}” is not dice. Try 2d6+1, 3d6x10, d% or 2-12.", text.trim());
        let expression = match reader.range() {
            Some((low, high)) => Self::range(low, high),
            None => Reader { letters: &letters, at: 0 }.whole().ok_or_else(unread)?,
        };
        expression.within_limits()
    }

    /// The dice behind a range in the booklets' notation: `2-12` is 2d6, `2-7` is 1d6+1, `30-300` is 3d10x10.
    fn range(low: u32, high: u32) -> Self {
        let dice = |count, sides, plus: u32, times| Self {
            terms: vec![Term { count, sides, keep: count, highest: true, times }],
            plus: plus.into(),
        };
        let real = |sides: u32| [2, 3, 4, 6, 8, 10, 12, 20, 100].contains(&sides);
        if low > 0 && high.is_multiple_of(low) && high / low > 2 && real(high / low) {
            let mut times = 1;
            while low.is_multiple_of(times * 10) && (times > 1 || low > 10 || high > 40) {
                times *= 10;
            }
            return dice(low / times, high / low, 0, times.into());
        }
        let spread = high - low;
        let fits = |count: &u32| spread.is_multiple_of(*count) && real(spread / count + 1) && *count <= low;
        match (1..=6).find(fits) {
            Some(count) => dice(count, spread / count + 1, low - count, 1),
            None => Self { plus: i64::from(low) - 1, ..dice(1, spread + 1, 0, 1) },
        }
    }

    fn within_limits(self) -> Result<Self, String> {
        if self.terms.iter().map(|term| u64::from(term.count)).sum::<u64>() > MOST_DICE.into() {
            Err(format!("That is too many dice: the limit is {}.", thousands(MOST_DICE)))
        } else if self.terms.iter().any(|term| !(1..=MOST_SIDES).contains(&term.sides)) {
            Err(format!("A die has from 1 to {} sides.", thousands(MOST_SIDES)))
        } else if self.terms.iter().any(|term| !(1..=term.count).contains(&term.keep)) {
            Err("Roll and keep at least one die, and keep no more than you roll.".into())
        } else if self
            .terms
            .iter()
            .map(|term| term.times)
            .chain([self.plus])
            .any(|n| n.unsigned_abs() > MOST_NUMBER.into())
        {
            Err(format!("Numbers in dice go up to {}.", thousands(MOST_NUMBER)))
        } else {
            Ok(self)
        }
    }

    /// Throws the dice.
    pub fn throw(&self, dice: &mut dyn Dice) -> Thrown {
        let mut thrown = Thrown { total: self.plus, faces: Vec::new() };
        for term in &self.terms {
            let mut kept: Vec<u32> = (0..term.count).map(|_| dice.die(term.sides)).collect();
            thrown.faces.extend(&kept);
            for _ in term.keep..term.count {
                let worst = if term.highest { kept.iter().min() } else { kept.iter().max() };
                kept.swap_remove(kept.iter().position(|face| Some(face) == worst).unwrap_or(0));
            }
            thrown.total += i64::from(kept.iter().sum::<u32>()) * term.times;
        }
        thrown
    }

    /// The same dice in the form that rules and saves use, if they are plain enough.
    pub fn as_roll(&self) -> Option<Roll> {
        let times = self.terms.first().map_or(1, |term| term.times);
        if times < 1 || self.plus % times != 0 || self.terms.iter().any(|term| term.times != times) {
            return None;
        }
        let terms = self.terms.iter().map(|term| Term { times: 1, ..*term }).collect();
        let roll = Roll::parse(&format!("{}x{times}", Self { terms, plus: self.plus / times }))?;
        (self.terms.len() <= 2).then_some(roll)
    }

    /// Reads dice for a rule, such as a monster's damage.
    pub fn parse_roll(text: &str) -> Result<Roll, String> {
        Self::parse(text)?.as_roll().ok_or_else(|| "Use dice of one kind here, such as 2d6+1 or 3d10x10.".into())
    }
}

impl From<Roll> for Expression {
    fn from(roll: Roll) -> Self {
        let times = roll.times.into();
        let term = |count: u16, sides: u16| {
            let count = count.into();
            (count > 0 && sides > 0).then_some(Term { count, sides: sides.into(), keep: count, highest: true, times })
        };
        let terms = term(roll.count, roll.sides).into_iter().chain(term(1, roll.odd_die)).collect();
        Self { terms, plus: i64::from(roll.plus) * times }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.terms.iter().enumerate() {
            let sign = if term.times < 0 { "-" } else { &"+"[..index.min(1)] };
            write!(to, "{sign}{}d{}", term.count, term.sides)?;
            if term.keep < term.count {
                write!(to, "k{}{}", if term.highest { 'h' } else { 'l' }, term.keep)?;
            }
            if term.times.abs() != 1 {
                write!(to, "x{}", term.times.abs())?;
            }
        }
        match (self.terms.is_empty(), self.plus) {
            (true, plus) => write!(to, "{plus}"),
            (false, 0) => Ok(()),
            (false, plus) => write!(to, "{plus:+}"),
        }
    }
}

struct Reader<'a> {
    letters: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn takes(&mut self, letter: u8) -> bool {
        while self.letters.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        let found = self.letters.get(self.at) == Some(&letter);
        self.at += usize::from(found);
        found
    }

    fn is_done(&mut self) -> bool {
        self.takes(b' ');
        self.at == self.letters.len()
    }

    /// Digits, with commas between thousands. A huge number stays huge, so that the limits can name it.
    fn number(&mut self) -> Option<u32> {
        self.takes(b' ');
        let mut number = None;
        loop {
            match self.letters[self.at..] {
                [digit @ b'0'..=b'9', ..] => {
                    number = Some(number.unwrap_or(0u32).saturating_mul(10).saturating_add(u32::from(digit - b'0')));
                }
                [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] if number.is_some() => {}
                _ => return number,
            }
            self.at += 1;
        }
    }

    fn range(&mut self) -> Option<(u32, u32)> {
        let low = self.number()?;
        let high = self.takes(b'-').then(|| self.number())??;
        (self.is_done() && low < high && high <= MOST_NUMBER).then_some((low, high))
    }

    fn whole(&mut self) -> Option<Expression> {
        self.sum().filter(|_| self.is_done())
    }

    fn sum(&mut self) -> Option<Expression> {
        let mut sum = Expression { terms: Vec::new(), plus: 0 };
        let mut negative = !self.takes(b'+') && self.takes(b'-');
        loop {
            let mut part = self.factor()?;
            let mut times: i64 = if negative { -1 } else { 1 };
            while self.takes(b'x') {
                let mut other = self.factor()?;
                if part.terms.is_empty() {
                    std::mem::swap(&mut part, &mut other);
                }
                times = times.saturating_mul(other.terms.is_empty().then_some(other.plus).filter(|by| *by != 0)?);
            }
            sum.plus = sum.plus.saturating_add(part.plus.saturating_mul(times));
            sum.terms.extend(part.terms.iter().map(|term| Term { times: term.times.saturating_mul(times), ..*term }));
            negative = self.takes(b'-');
            if !negative && !self.takes(b'+') {
                return Some(sum);
            }
        }
    }

    fn factor(&mut self) -> Option<Expression> {
        if self.takes(b'(') {
            return self.sum().filter(|_| self.takes(b')'));
        }
        let number = self.number();
        if !self.takes(b'd') {
            return Some(Expression { terms: Vec::new(), plus: number?.into() });
        }
        let count = number.unwrap_or(1);
        let sides = if self.takes(b'%') { 100 } else { self.number()? };
        let mut term = Term { count, sides, keep: count, highest: true, times: 1 };
        let keeps = self.takes(b'k');
        if keeps || self.takes(b'd') {
            let (high, low) = (self.takes(b'h'), self.takes(b'l'));
            let number = self.number().unwrap_or(1);
            (term.keep, term.highest) = if keeps { (number, !low) } else { (count.saturating_sub(number), !high) };
            term.highest |= term.keep == count;
        }
        Some(Expression { terms: vec![term], plus: 0 })
    }
}
