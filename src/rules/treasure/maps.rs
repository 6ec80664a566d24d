//! Maps, and what they lead to.

use crate::purpose;
use std::fmt;

use super::Category::{Magic, NoSword, Potion, Scroll};
use super::magic::{Lots, roll_lots, word_lots};
use super::valuables::Valuable;
use crate::dice::{Dice, Printed, Roll, d};
use crate::rules::Options;
use crate::rules::equipment::{Coin, Item};
use crate::words::listed;

type Riches = &'static [(Valuable, Roll)];

/// What lies at the end of a map; `true` if the magic lies with the map instead.
#[derive(Clone, Copy)]
pub(super) struct Lead(Riches, Lots, bool);

/// A row that sends the reader to another table.
#[derive(Clone, Copy)]
pub(super) struct Onward<T: Clone + 'static>(pub &'static Printed<T>);

const BOOK: &str = "Monsters & Treasure";

const SILVER: (Valuable, Roll) = (Valuable::Coins(Coin::Silver), d("1d4x10000"));
const GOLD: (Valuable, Roll) = (Valuable::Coins(Coin::Gold), d("5d6x1000"));
const GEMS: (Valuable, Roll) = (Valuable::Gems, d("1d6x10"));
const JEWELRY: (Valuable, Roll) = (Valuable::Jewelry, d("2d10"));
const GOLD_AND_GEMS: Riches = &[GOLD, (Valuable::Gems, d("5d6"))];
const COINS_AND_GEMS: Riches = &[SILVER, GOLD, (Valuable::Gems, d("1d100"))];
const WITH_POTION: Lots = &[(3, Magic), (1, Potion)];
const WITH_SCROLL: Lots = &[(3, Magic), (1, Scroll), (1, Potion)];

#[rustfmt::skip]
pub(super) static KINDS: Printed<Onward<Lead>> = Printed::new("map-kinds", "Kind of map", BOOK, d("1d100"), &[
    (1, 60, Onward(&TO_TREASURE)),
    (61, 90, Onward(&TO_MAGIC)),
    (91, 100, Onward(&TO_BOTH)),
]);

#[rustfmt::skip]
static TO_TREASURE: Printed<Lead> = Printed::new("map-to-treasure", "Maps to treasure", BOOK, d("1d8"), &[
    (1, 1, Lead(&[SILVER], &[], false)),
    (2, 2, Lead(&[GOLD], &[], false)),
    (3, 3, Lead(&[SILVER, GOLD], &[], false)),
    (4, 4, Lead(&[SILVER, (Valuable::Gems, d("2d10"))], &[], false)),
    (5, 5, Lead(GOLD_AND_GEMS, &[], false)),
    (6, 6, Lead(COINS_AND_GEMS, &[], false)),
    (7, 7, Lead(&[GEMS, JEWELRY], &[], false)),
    (8, 8, Lead(&[SILVER, GOLD, GEMS, JEWELRY], &[], false)),
]);

#[rustfmt::skip]
static TO_MAGIC: Printed<Lead> = Printed::new("map-to-magic", "Maps to magic", BOOK, d("1d8"), &[
    (1, 3, Lead(&[], &[(1, Magic)], false)),
    (4, 5, Lead(&[], &[(2, Magic)], false)),
    (6, 6, Lead(&[], &[(3, NoSword)], false)),
    (7, 7, Lead(&[], WITH_POTION, false)),
    (8, 8, Lead(&[], WITH_SCROLL, false)),
]);

#[rustfmt::skip]
static TO_BOTH: Printed<Lead> = Printed::new("map-to-both", "Maps to magic and treasure", BOOK, d("1d8"), &[
    (1, 1, Lead(&[SILVER], &[(1, Magic)], false)),
    (2, 2, Lead(&[GOLD], &[(1, Magic)], false)),
    (3, 3, Lead(&[SILVER, GOLD], &[(2, Magic)], false)),
    (4, 4, Lead(&[GEMS, JEWELRY], &[(3, NoSword)], true)),
    (5, 5, Lead(GOLD_AND_GEMS, &[(2, Magic)], false)),
    (6, 6, Lead(&[SILVER], &[(1, Magic)], true)),
    (7, 7, Lead(COINS_AND_GEMS, WITH_SCROLL, false)),
    (8, 8, Lead(&[SILVER, GOLD, GEMS, JEWELRY], WITH_POTION, false)),
]);

/// A map, followed by any magic that is found with it.
pub(super) fn map(options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    let Lead(riches, lots, at_hand) = *KINDS.roll(dice).0.roll(dice);
    let mut parts = Vec::new();
    for &(valuable, amount) in riches {
        let stacks = valuable.roll(amount, 1, purpose!("mapped", "Mapped {}", valuable.name()), dice);
        parts.push(valuable.summary(&stacks));
    }
    let mut found = roll_lots(lots, options, dice);
    if !at_hand {
        parts.extend(found.drain(..).map(|item| item.label()));
    }
    // Semicolons, because some items' names hold commas.
    found.insert(0, Item { note: format!("Leads to: {}.", parts.join("; ")), ..Item::new("map", 1) });
    found
}

/// What lies at the end of a map, for a map that is to lead somewhere real.
pub fn mapped(options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    let Lead(riches, lots, _) = *KINDS.roll(dice).0.roll(dice);
    let mut hoard = roll_lots(lots, options, dice);
    for &(valuable, amount) in riches {
        hoard.extend(valuable.roll(amount, 1, purpose!("mapped", "Mapped {}", valuable.name()), dice));
    }
    hoard
}

impl fmt::Display for Lead {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let riches: Vec<_> = self.0.iter().map(|(valuable, amount)| format!("{amount} {}", valuable.name())).collect();
        let between = if self.0.is_empty() || self.1.is_empty() { "" } else { "; " };
        let place = if self.2 { ", found with the map" } else { "" };
        write!(to, "{}{between}{}{place}", listed(&riches), word_lots(self.1))
    }
}

impl<T: Clone> fmt::Display for Onward<T> {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.0.name)
    }
}
