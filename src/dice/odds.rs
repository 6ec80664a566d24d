//! Exact distributions of dice.

use super::expression::Term;
use super::{Expression, Roll};
use crate::words::thousands;

/// The most different totals that an expression may span.
pub const MOST_TOTALS: u64 = 100_000;
/// The most that dice kept × sides may come to, where only some dice are kept.
pub const MOST_KEEP_WORK: u64 = 2000;
/// The most multiplications spent on combining kept dice with other terms.
const MOST_COMBINING: u64 = 100_000_000;

/// The chance of every total.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    lowest: i64,
    step: i64,
    chances: Vec<f64>,
}

impl Distribution {
    /// The exact distribution of an expression, or the limit that it passes.
    pub fn of(expression: &Expression) -> Result<Self, String> {
        let step = step(expression);
        let width = |term: &Term| u64::from(term.keep) * u64::from(term.sides - 1);
        let totals =
            1 + expression.terms.iter().map(|term| width(term) * (term.times / step).unsigned_abs()).sum::<u64>();
        let kept = || expression.terms.iter().filter(|term| term.keep < term.count);
        if totals > MOST_TOTALS {
            return Err(format!("Exact odds go up to {} different totals.", thousands(MOST_TOTALS as i64)));
        }
        if kept().map(|term| u64::from(term.keep) * u64::from(term.sides)).sum::<u64>() > MOST_KEEP_WORK
            || kept().map(width).sum::<u64>() * totals > MOST_COMBINING
        {
            let limit = thousands(MOST_KEEP_WORK as i64);
            return Err(format!("For exact odds, dice kept times their sides can be at most {limit}."));
        }
        Ok(Self::unchecked(expression))
    }

    /// The exact distribution of a rule's dice.
    pub fn of_roll(roll: Roll) -> Self {
        Self::unchecked(&roll.into())
    }

    fn unchecked(expression: &Expression) -> Self {
        let step = step(expression);
        let mut sum = Self { lowest: expression.plus, step, chances: vec![1.0] };
        let mut spare = Vec::new();
        for term in &expression.terms {
            let stride = (term.times / step).unsigned_abs() as usize;
            let ends = [term.keep, term.keep * term.sides].map(|end| i64::from(end) * term.times);
            sum.lowest += ends[0].min(ends[1]);
            if term.keep == term.count {
                for _ in 0..term.count {
                    add_die(&sum.chances, term.sides as usize, stride, &mut spare);
                    std::mem::swap(&mut sum.chances, &mut spare);
                }
            } else {
                let mut kept = keep_highest(term.count as usize, term.sides as usize, term.keep as usize);
                if term.highest == (term.times < 0) {
                    kept.reverse();
                }
                sum.chances = combine(&sum.chances, &kept, stride);
            }
        }
        sum
    }

    /// Each total that can come up and its chance, lowest first.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> + '_ {
        let totals = (0..).map(|index| self.lowest + index * self.step);
        totals.zip(self.chances.iter().copied()).filter(|(_, chance)| *chance > 0.0)
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.chances().map(|(total, chance)| total as f64 * chance).sum()
    }

    /// The chance of `total` or more.
    pub fn at_least(&self, total: i64) -> f64 {
        let first = (total.saturating_sub(self.lowest).max(0) as u64).div_ceil(self.step as u64);
        self.chances.iter().skip(first.min(u32::MAX.into()) as usize).fold(0.0, |sum, chance| sum + chance).min(1.0)
    }
}

/// The distance between neighbouring totals: the greatest common divisor of the multipliers.
fn step(expression: &Expression) -> i64 {
    let divisor = |mut a: i64, mut b: i64| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    expression.terms.iter().fold(0, |step, term| divisor(step, term.times.abs())).max(1)
}

/// Adds one die with a sliding window, so the cost does not grow with its sides.
fn add_die(chances: &[f64], sides: usize, stride: usize, sum: &mut Vec<f64>) {
    let length = chances.len() + (sides - 1) * stride;
    let share = 1.0 / sides as f64;
    sum.clear();
    sum.resize(length, 0.0);
    let at = |index: usize| chances.get(index).copied().unwrap_or(0.0);
    // The window runs in from each end to the middle: run right through, its rounding would swamp the far tail.
    let middle = length.div_ceil(2);
    for start in 0..stride.min(length) {
        let mut window = 0.0;
        for index in (start..middle).step_by(stride) {
            window += at(index) - at(index.wrapping_sub(sides * stride));
            sum[index] = window.max(0.0) * share;
        }
        let mut window = 0.0;
        for index in (middle..length - start).rev().step_by(stride) {
            window += at(index.wrapping_sub((sides - 1) * stride)) - at(index + stride);
            sum[index] = window.max(0.0) * share;
        }
    }
}

fn combine(chances: &[f64], others: &[f64], stride: usize) -> Vec<f64> {
    let mut sum = vec![0.0; chances.len() + (others.len() - 1) * stride];
    for (index, other) in others.iter().enumerate() {
        add_scaled(&mut sum[index * stride..], chances, *other);
    }
    sum
}

fn add_scaled(sum: &mut [f64], chances: &[f64], by: f64) {
    for (total, chance) in sum.iter_mut().zip(chances) {
        *total += chance * by;
    }
}

/// The sum of the highest `keep` of `count` dice, split by the lowest face kept and how many dice beat it.
fn keep_highest(count: usize, sides: usize, keep: usize) -> Vec<f64> {
    let mut logs = vec![0.0; count + 1];
    for n in 1..=count {
        logs[n] = logs[n - 1] + (n as f64).ln();
    }
    // The chance of exactly `k` in `n` tries, each `hits` in `of`. Logarithms keep 1,000 dice from overflowing.
    let binomial = |n: usize, k: usize, hits: usize, of: usize| {
        let power =
            |faces: usize, times: usize| if times == 0 { 0.0 } else { (faces as f64 / of as f64).ln() * times as f64 };
        (logs[n] - logs[k] - logs[n - k] + power(hits, k) + power(of - hits, n - k)).exp()
    };
    let mut sum = vec![0.0; keep * (sides - 1) + 1];
    let (mut excess, mut spare) = (Vec::new(), Vec::new());
    for face in 1..=sides {
        excess.clear();
        excess.push(1.0);
        for above in 0..if face < sides { keep } else { 1 } {
            if above > 0 {
                add_die(&excess, sides - face, 1, &mut spare);
                std::mem::swap(&mut excess, &mut spare);
            }
            let rest = count - above;
            let enough: f64 = (keep - above..=rest).map(|equal| binomial(rest, equal, 1, face)).sum();
            let chance = binomial(count, above, sides - face, sides) * enough;
            add_scaled(&mut sum[keep * (face - 1) + above..], &excess, chance);
        }
    }
    sum
}
