//! Coins, gems and jewelry: rolling them, and what they are worth on average.

use crate::dice::{Dice, Purpose, Roll, Table, d};
use crate::rules::equipment::{Coin, Item};
use crate::words::{counted, thousands};

const BOOK: &str = "Monsters & Treasure";

/// The values that a gem can have, in gold.
const STEPS: [u32; 11] = [10, 50, 100, 500, 1000, 5000, 10_000, 25_000, 50_000, 100_000, 500_000];

#[rustfmt::skip]
pub(super) static GEMS: Table<u32> = Table::new("Gem value in gold", BOOK, d("1d100"), &[
    (1, 10, 10),
    (11, 25, 50),
    (26, 75, 100),
    (76, 90, 500),
    (91, 100, 1000),
]);

#[rustfmt::skip]
pub(super) static FINE_GEMS: Table<&str> = Table::new("Gem of higher value", BOOK, d("1d6"), &[
    (1, 1, "Go up a step and roll again: 10, 50, 100, 500, 1,000, 5,000, 10,000, 25,000, 50,000, 100,000, 500,000"),
    (2, 6, "No change"),
]);

#[rustfmt::skip]
pub(super) static JEWELRY: Table<Roll> = Table::new("Jewelry value in gold", BOOK, d("1d100"), &[
    (1, 20, d("3d6x100")),
    (21, 80, d("1d6x1000")),
    (81, 100, d("1d10x1000")),
]);

/// A column of the treasure tables.
#[derive(Clone, Copy)]
pub(super) enum Valuable {
    Coins(Coin),
    Gems,
    Jewelry,
}

impl Valuable {
    /// The columns, in the order of the book.
    pub const ALL: [Self; 5] =
        [Self::Coins(Coin::Copper), Self::Coins(Coin::Silver), Self::Coins(Coin::Gold), Self::Gems, Self::Jewelry];

    /// What the ids of its rolls are made of.
    pub fn id(self) -> &'static str {
        match self {
            Self::Coins(coin) => crate::Named::id(coin),
            Self::Gems => "gem",
            Self::Jewelry => "jewelry",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Coins(coin) => crate::Named::name(coin),
            Self::Gems => "gems",
            Self::Jewelry => "jewelry",
        }
    }

    /// "3,000 gold pieces" or "1 gem".
    pub fn counted(self, count: u32) -> String {
        match self {
            Self::Coins(coin) => Item::coins(coin, count).label(),
            Self::Gems => counted(count, "gem", "gems"),
            Self::Jewelry => counted(count, "piece", "pieces") + " of jewelry",
        }
    }

    /// Rolls how many there are, in lots of `unit`, and makes them. The dearest come first.
    pub fn roll(self, amount: Roll, unit: u32, purpose: Purpose, dice: &mut dyn Dice) -> Vec<Item> {
        let purpose = purpose.of(self.id());
        let count = dice.roll(amount, purpose) as u32 * unit;
        dice.tell(&|| self.counted(count));
        if let Self::Coins(coin) = self {
            return vec![Item::coins(coin, count)];
        }
        dice.within(purpose.id.of("values"), |dice| self.appraise(count, dice))
    }

    fn appraise(self, count: u32, dice: &mut dyn Dice) -> Vec<Item> {
        let mut stacks: Vec<Item> = Vec::new();
        for _ in 0..count {
            let (kind, value) = match self {
                Self::Gems => ("gem", gem(dice)),
                _ => ("jewelry", JEWELRY.throw(dice).throw(dice) as u32),
            };
            let place = stacks.iter().take_while(|stack| stack.value > value).count();
            match stacks.get_mut(place) {
                Some(stack) if stack.value == value => stack.count += 1,
                _ => stacks.insert(place, Item { value, ..Item::new(kind, 1) }),
            }
        }
        stacks
    }

    /// "2,000 silver pieces" or "12 gems worth 3,400 gp".
    pub fn summary(self, stacks: &[Item]) -> String {
        let text = self.counted(stacks.iter().map(|stack| stack.count).sum());
        match stacks.iter().map(|stack| stack.count * stack.value).sum::<u32>() {
            0 => text,
            worth => format!("{text} worth {} gp", thousands(worth)),
        }
    }

    /// The mean worth of one, in gold.
    pub fn mean_worth(self) -> f64 {
        let share = |low: i32, high: i32| f64::from(high - low + 1) / 100.0;
        match self {
            Self::Coins(coin) => coin.copper() as f64 / Coin::Gold.copper() as f64,
            Self::Gems => GEMS.rows.iter().map(|&(low, high, base)| share(low, high) * mean_gem(base)).sum(),
            Self::Jewelry => JEWELRY.rows.iter().map(|&(low, high, value)| share(low, high) * mean(value)).sum(),
        }
    }
}

/// Sums of dice are symmetrical, so the mean is the middle.
pub(super) fn mean(roll: Roll) -> f64 {
    f64::from(roll.low() + roll.high()) / 2.0
}

// The rise repeats: the book's steps above 5,000 could not be reached otherwise.
fn gem(dice: &mut dyn Dice) -> u32 {
    let base = *GEMS.throw(dice);
    STEPS.iter().copied().filter(|&step| step > base).take_while(|_| dice.die(6) == 1).last().unwrap_or(base)
}

fn mean_gem(base: u32) -> f64 {
    let steps = STEPS.iter().rev().filter(|&&step| step >= base).map(|&step| f64::from(step));
    steps.reduce(|risen, step| (5.0 * step + risen) / 6.0).unwrap_or(0.0)
}
