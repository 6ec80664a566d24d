//! The experience that spoils are worth. It is kept exact, by the level that it was won at, until it is awarded.

use super::{Expedition, Spoils};
use crate::rules::character::Character;
use crate::rules::equipment::{Coin, Item};
use crate::rules::{GameTime, Options, Ruling};

/// Sums, each with the level of danger that it was won at.
pub type ByLevel = Vec<(u8, u64)>;

/// Treasure gives a point for each gold piece, so experience is reckoned in copper.
const COPPER_A_POINT: u64 = Coin::Gold.copper();

/// Experience that has yet to be rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    /// How many parts there are.
    pub parts: u64,
    /// How many parts make a point.
    pub parts_a_point: u64,
}

impl Points {
    /// The whole points in it.
    pub fn whole(self) -> u64 {
        self.parts / self.parts_a_point
    }
}

pub(super) fn add(sums: &mut ByLevel, level: u8, amount: u64) {
    match sums.iter_mut().find(|(known, _)| *known == level) {
        Some((_, sum)) => *sum = sum.saturating_add(amount),
        None if amount > 0 => sums.push((level, amount)),
        None => {}
    }
}

pub(super) fn total(sums: &[(u8, u64)]) -> u64 {
    sums.iter().map(|(_, sum)| sum).sum()
}

impl Item {
    /// The worth, in copper, for which it gives experience. Magic gives none.
    pub fn earning_worth(&self) -> u64 {
        if self.magic { 0 } else { self.worth() }
    }
}

impl Spoils {
    /// Notes a level of danger at which treasure is being won. The highest counts.
    pub fn risk(&mut self, danger: u8) {
        self.danger = self.danger.max(danger);
    }

    /// Notes that guards have been overcome. Treasure counts at their level until other guards are, or the party leaves.
    pub fn overcome(&mut self, danger: u8) {
        if self.was_guarded {
            self.move_on();
        }
        self.was_guarded = true;
        self.risk(danger);
    }

    /// Fixes the level of the treasure so far, whatever is met afterwards.
    pub fn settle(&mut self) {
        self.earlier = self.waiting();
    }

    /// The same, and lets what is found next have a level of its own.
    pub fn move_on(&mut self) {
        self.settle();
        (self.danger, self.was_guarded) = (0, false);
    }

    /// The worth of the treasure that nobody has taken.
    fn waiting(&self) -> ByLevel {
        let (mut sums, worth) = (self.earlier.clone(), self.items.iter().map(Item::earning_worth).sum::<u64>());
        add(&mut sums, self.danger, worth.saturating_sub(total(&self.earlier)));
        sums
    }

    /// Each level that treasure yet to be awarded counts at, lowest first.
    pub fn treasure_levels(&self) -> Vec<u8> {
        let sums = [self.waiting(), self.taken.clone(), self.on_the_way.clone()].concat();
        (1..=u8::MAX).filter(|&level| sums.iter().any(|sum| sum.0.max(1) == level)).collect()
    }

    /// Has all the treasure yet to be awarded count at one level.
    pub fn count_treasure_at(&mut self, level: u8) {
        for sums in [&mut self.taken, &mut self.on_the_way] {
            let worth = total(&std::mem::take(sums));
            add(sums, level, worth);
        }
        (self.earlier, self.danger) = (Vec::new(), level);
    }

    /// Counts monsters' experience toward the next award.
    pub fn earn(&mut self, danger: u8, half_points: u64) {
        add(&mut self.earned, danger, half_points);
    }

    /// Puts `left` in the place of the treasure, and gives the worth that has gone, drawn evenly from each level.
    pub fn reduce_to(&mut self, left: Vec<Item>) -> ByLevel {
        let waiting = self.waiting();
        self.items = left;
        let (mut whole, mut kept) = (total(&waiting), self.items.iter().map(Item::earning_worth).sum::<u64>());
        let mut gone = Vec::new();
        let earlier = std::mem::take(&mut self.earlier);
        for (level, worth) in waiting {
            let part = |worth: u64| (u128::from(worth) * u128::from(kept.min(whole)) / u128::from(whole)) as u64;
            let settled = earlier.iter().find(|sum| sum.0 == level).map_or(0, |sum| sum.1);
            let stays = part(worth);
            add(&mut self.earlier, level, part(settled));
            add(&mut gone, level, worth - stays);
            (whole, kept) = (whole - worth, kept - stays);
        }
        gone
    }

    /// Whether there is experience to award now.
    pub fn has_experience(&self) -> bool {
        !self.earned.is_empty() || !self.taken.is_empty()
    }

    /// Whether there is experience to award or treasure to divide.
    fn is_owing(&self) -> bool {
        self.has_experience() || self.items.iter().any(Item::is_shared_out)
    }

    fn in_copper(&self) -> impl Iterator<Item = (u8, u64)> {
        let monsters = self.earned.iter().map(|&(level, halves)| (level, halves.saturating_mul(COPPER_A_POINT / 2)));
        monsters.chain(self.taken.iter().copied())
    }

    /// The experience waiting, in whole points.
    pub fn points(&self) -> u64 {
        self.in_copper().map(|(_, copper)| copper).sum::<u64>() / COPPER_A_POINT
    }

    /// The experience that treasure will give once it is home, in whole points.
    pub fn points_on_the_way(&self) -> u64 {
        total(&self.on_the_way) / COPPER_A_POINT
    }

    /// One character's points, of so many sharing, before their own bonus and limit. Whatever was won at a level
    /// of danger below their own level is scaled down. That is the highest of the levels that they `began` the
    /// adventure with; leave those empty if they are the levels now.
    pub fn points_for(&self, character: &Character, began: &[u8], sharing: usize, options: Options) -> Points {
        let level = u64::from(began.iter().copied().max().unwrap_or(character.level()).max(1));
        let counted =
            |danger: u8| if options.has(Ruling::FullExperience) { level } else { u64::from(danger.max(1)).min(level) };
        let parts = self.in_copper().map(|(danger, copper)| copper.saturating_mul(counted(danger)));
        Points {
            parts: parts.fold(0, u64::saturating_add),
            parts_a_point: COPPER_A_POINT * level * sharing.max(1) as u64,
        }
    }
}

impl Expedition {
    /// A character's levels when the adventure began, or nothing if it has yet to award them anything.
    pub fn levels_at_start(&self, id: &str) -> &[u8] {
        self.began.iter().find(|(known, _)| known == id).map_or(&[], |(_, levels)| levels)
    }

    /// Notes a character's levels at their first award of the adventure.
    pub fn note_levels(&mut self, character: &Character) {
        if self.levels_at_start(&character.id).is_empty() {
            self.began.push((character.id.clone(), character.careers.iter().map(|career| career.level).collect()));
        }
    }

    /// Whether the party has spent time away from home, or has experience or shares still to come.
    pub fn is_under_way(&self) -> bool {
        !self.is_home && self.now != GameTime::default() || self.spoils.is_owing()
    }

    /// Counts toward experience whatever treasure is not in `left`, which stays among the spoils.
    pub fn carry_off(&mut self, left: Vec<Item>, options: Options) {
        let (waits, spoils) = (options.has(Ruling::TreasureAtHome) && !self.is_home, &mut self.spoils);
        for (level, worth) in spoils.reduce_to(left) {
            add(if waits { &mut spoils.on_the_way } else { &mut spoils.taken }, level, worth);
        }
    }

    /// Ends the adventure. Spoils that are shared at home still belong to it.
    pub fn come_home(&mut self) {
        (self.is_home, self.unrested) = (true, 0);
        for (level, worth) in std::mem::take(&mut self.spoils.on_the_way) {
            add(&mut self.spoils.taken, level, worth);
        }
        self.close_the_books();
    }

    /// Once the party is home and has had all its experience, whatever it wins is the next adventure's.
    pub fn close_the_books(&mut self) {
        if self.is_home && !self.spoils.is_owing() {
            self.began.clear();
            self.spoils.move_on();
        }
    }

    /// Begins a new adventure, if the party was home.
    pub fn set_out(&mut self) {
        if std::mem::take(&mut self.is_home) {
            self.began.clear();
            self.spoils.move_on();
        }
    }
}
