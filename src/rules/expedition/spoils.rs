//! What has been won, and dividing it.

use serde::{Deserialize, Serialize};

use super::experience::ByLevel;
use crate::named::is_default;
use crate::order_by;
use crate::rules::equipment::Item;

/// What has been won and not yet shared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spoils {
    /// Treasure that nobody has taken yet.
    pub items: Vec<Item>,
    /// Monsters' experience not yet awarded, in half points. Their level of danger is the greater of the dungeon
    /// level and their hit dice.
    pub earned: ByLevel,
    /// The level of danger at which treasure is now being won.
    pub danger: u8,
    /// Whether that is the level of guards who were overcome.
    #[serde(skip_serializing_if = "is_default")]
    pub was_guarded: bool,
    /// The part of the worth of `items`, in copper, whose level is already fixed.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: ByLevel,
    /// The worth of what has been carried off, and is yet to be awarded.
    #[serde(skip_serializing_if = "is_default")]
    pub taken: ByLevel,
    /// The worth of what has been carried off, and by a ruling counts only once it is home.
    #[serde(skip_serializing_if = "is_default")]
    pub on_the_way: ByLevel,
}

/// One character's part of a division.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Share {
    /// The coins, gems and jewelry that fall to them.
    pub items: Vec<Item>,
}

impl Share {
    /// Its worth in copper.
    pub fn worth(&self) -> u64 {
        self.items.iter().map(Item::worth).sum()
    }

    fn take(&mut self, from: &mut Item, count: u32) {
        from.count -= count;
        match self.items.iter_mut().find(|own| **own == Item { count: own.count, ..from.clone() }) {
            Some(own) => own.count += count,
            None if count > 0 => self.items.push(Item { count, ..from.clone() }),
            None => {}
        }
    }
}

impl Spoils {
    /// Whether there is nothing to share.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && !self.has_experience() && self.on_the_way.is_empty()
    }

    /// Adds a find, heaping like coins together.
    pub fn add(&mut self, item: Item) {
        let heap = self.items.iter_mut().find(|heap| heap.coin().is_some() && heap.is_like(&item));
        match heap.and_then(|heap| Some((heap.count.checked_add(item.count)?, heap))) {
            Some((count, heap)) => heap.count = count,
            None if item.count > 0 => self.items.push(Item { uid: 0, place: Default::default(), paid: 0, ..item }),
            None => {}
        }
    }

    /// Divides whatever has a worth by these weights, and gives what is left. Jewelry and gems go first, dearest
    /// first, each to whoever is furthest behind; coins then even the shares up. No coin is made or lost.
    pub fn divide(&self, weights: &[u32]) -> (Vec<Share>, Vec<Item>) {
        let mut shares = vec![Share::default(); weights.len()];
        let (mut wealth, rest): (Vec<Item>, Vec<Item>) = self.items.iter().cloned().partition(Item::is_shared_out);
        let (total, parts): (u64, u64) =
            (wealth.iter().map(Item::worth).sum(), weights.iter().copied().map(u64::from).sum());
        if parts == 0 {
            return (shares, self.items.clone());
        }
        let mut owed: Vec<i64> =
            weights.iter().map(|&weight| (u128::from(total) * u128::from(weight) / u128::from(parts)) as i64).collect();
        order_by(&mut wealth, |item| {
            (i64::from(item.coin().is_some()) << 48) - (item.worth() / u64::from(item.count)) as i64
        });
        for item in &mut wealth {
            let (each, count) = ((item.worth() / u64::from(item.count)) as i64, item.count);
            // Like things are dealt in proportion to what each is owed, so that nobody gets all the copper.
            let all_owed: i128 = owed.iter().map(|&owed| i128::from(owed.max(0))).sum::<i128>().max(1);
            for (index, share) in shares.iter_mut().enumerate() {
                let part = (i128::from(count) * i128::from(owed[index].max(0)) / all_owed) as u32;
                share.take(item, part);
                owed[index] -= i64::from(part) * each;
            }
            while item.count > 0 {
                let neediest = (0..weights.len())
                    .rev()
                    .filter(|&index| weights[index] > 0)
                    .max_by_key(|&index| owed[index])
                    .unwrap_or(0);
                shares[neediest].take(item, 1);
                owed[neediest] -= each;
            }
        }
        (shares, rest)
    }
}
