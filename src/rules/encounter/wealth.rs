//! What those met carry and hoard.

use super::roller::Roller;
use crate::Named;
use crate::dice::RollId;
use crate::rules::bestiary::{Edition, Kind, Monster, Power};
use crate::rules::equipment::{Coin, Item};
use crate::rules::treasure;
use crate::words::thousands;

impl Roller<'_> {
    pub fn coins(&mut self, coin: Coin, count: i64) {
        let count = count.clamp(0, 1_000_000_000) as u32;
        match self.encounter.hoard.iter_mut().find(|item| item.coin() == Some(coin)) {
            Some(heap) => heap.count = heap.count.saturating_add(count),
            None if count > 0 => self.encounter.hoard.insert(0, Item::coins(coin, count)),
            None => {}
        }
    }

    fn heap(&mut self, items: Vec<Item>) {
        for item in items {
            match item.coin() {
                Some(coin) => self.coins(coin, item.count.into()),
                None => self.encounter.hoard.push(item),
            }
        }
    }

    /// What they carry and, in the lair, so many halves of their treasure type.
    pub fn wealth(&mut self, monster: &Monster, number: usize, in_lair: bool, half_hoards: u8) {
        if let Some(kind) = monster.treasure.filter(|_| in_lair) {
            for whole in (0..half_hoards.div_ceil(2)).map(|hoard| half_hoards >= 2 * hoard + 2) {
                let mut items = treasure::hoard(kind, self.options, self.dice);
                if !whole {
                    halve(&mut items);
                }
                self.heap(items);
            }
        } else if in_lair && monster.edition == Edition::Advanced {
            let depth = self.request.site.depth().max(1);
            self.note(format!(
                "{} have no treasure type in the original game, so this is treasure for dungeon level {depth}.",
                monster.plural
            ));
            let items = treasure::unguarded(depth, self.options, self.dice);
            self.heap(items);
        }
        for ability in &monster.abilities {
            let (coin, shares) = match ability.power {
                Power::LairGold if in_lair => (Coin::Gold, 1),
                Power::LairGoldEach if in_lair => (Coin::Gold, number),
                Power::CarriesGold if !in_lair || monster.kind == Kind::Men => (Coin::Gold, number),
                Power::CarriesSilver => (Coin::Silver, number),
                _ => continue,
            };
            let heap = const { RollId::new("coins") }.of(ability.power.id());
            let total: i64 =
                self.dice.within(heap, |dice| (0..shares).map(|_| i64::from(ability.amount.throw(dice))).sum());
            self.coins(coin, total);
            if matches!(ability.power, Power::CarriesGold | Power::CarriesSilver) {
                let sum = format!("{} {coin}", thousands(total));
                self.note(if number == 1 {
                    format!("It carries {sum}.")
                } else {
                    format!("They carry {sum} between them.")
                });
            }
        }
    }
}

/// Halves a hoard. Odd ones are dropped and kept by turns, counted apart for gems, jewelry and magic so that more of
/// one does not change the others.
fn halve(items: &mut Vec<Item>) {
    let same_column =
        |one: &Item, next: &Item| one.kind == next.kind || one.value == 0 && next.value == 0 && one.coin().is_none();
    for column in items.chunk_by_mut(same_column) {
        for (turn, item) in (0..).zip(column) {
            item.count = (item.count + turn % 2) / 2;
        }
    }
    items.retain(|item| item.count > 0);
}
