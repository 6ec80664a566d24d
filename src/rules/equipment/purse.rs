//! Money: paying, making change, buying and returning. Sums are in copper, so that nothing is rounded away.

use super::{CATALOGUE, Coin, Department, Item, Place};
use crate::Named;
use crate::rules::Options;
use crate::rules::character::Character;
use crate::words::thousands;

/// A sum of copper in the fewest coins: "12 gp 4 sp".
pub fn money(copper: u64) -> String {
    let parts = change(copper).into_iter().zip(["gp", "sp", "cp"]).filter(|(count, _)| *count > 0);
    let parts: Vec<_> = parts.map(|(count, coin)| format!("{} {coin}", thousands(count as i64))).collect();
    if parts.is_empty() { "0 gp".into() } else { parts.join(" ") }
}

fn change(copper: u64) -> [u64; 3] {
    let (gold, silver) = (Coin::Gold.copper(), Coin::Silver.copper());
    [copper / gold, copper % gold / silver, copper % silver]
}

/// One bundle of everything on the book's price lists.
pub fn stock() -> impl Iterator<Item = Item> {
    CATALOGUE
        .iter()
        .filter(|ware| ware.department != Department::Found)
        .map(|ware| Item::new(ware.id, ware.bundle.into()))
}

/// What a bundle costs at this table's prices, in copper. A referee's own ware costs its value.
pub fn price(bundle: &Item, options: Options) -> u64 {
    let gold =
        if bundle.name.is_empty() && bundle.value == 0 { bundle.ware().price.into() } else { u64::from(bundle.value) };
    (gold * Coin::Gold.copper() * u64::from(options.prices)).div_ceil(100)
}

impl Item {
    /// The [`price`] of this bundle, or why no shop would sell it.
    pub(crate) fn for_sale(&self, options: Options) -> Result<u32, &'static str> {
        (self.count > 0).then_some(()).ok_or("There is nothing in that bundle.")?;
        u32::try_from(price(self, options)).map_err(|_| "No shop deals in anything so dear.")
    }
}

impl Character {
    /// All their coin, wherever it is, in copper.
    pub fn wealth(&self) -> u64 {
        self.items.iter().filter(|item| item.coin().is_some()).map(Item::worth).sum()
    }

    /// Takes in a sum of copper, in the fewest coins.
    pub fn receive(&mut self, copper: u64, place: Place) {
        for (&coin, mut count) in Coin::ALL.iter().zip(change(copper)) {
            while count > 0 {
                let stack = count.min(u32::MAX.into());
                self.add(Item { place, ..Item::coins(coin, stack as u32) });
                count -= stack;
            }
        }
    }

    /// Pays a sum of copper, from their person first, then their mounts, then the bank; or says how far short they are.
    pub fn pay(&mut self, copper: u64) -> Result<(), String> {
        if copper > self.wealth() {
            let [cost, has, short] = [copper, self.wealth(), copper - self.wealth()].map(money);
            return Err(format!("That costs {cost} and {} has {has}, which is {short} short.", self.name));
        }
        let mut owed = copper;
        for reach in [Self::is_on_person, Self::is_at_hand, |_: &Self, _: &Item| true] {
            if owed == 0 {
                break;
            }
            let stacks: Vec<(u32, u64)> = (Coin::ALL.iter())
                .flat_map(|&coin| {
                    self.items.iter().filter(move |item| item.coin() == Some(coin)).map(move |item| (item, coin))
                })
                .filter(|(item, _)| reach(self, item))
                .map(|(item, coin)| (item.uid, coin.copper()))
                .collect();
            for &(uid, each) in &stacks {
                owed -= self.take(uid, (owed / each).min(u32::MAX.into()) as u32).map_or(0, |paid| paid.worth());
            }
            // Any coin still here is worth more than is owed, so the smallest is broken for change.
            let smallest = stacks.iter().rev().find_map(|&(uid, each)| Some((uid, each, self.item(uid)?.place)));
            if let Some((uid, each, place)) = smallest.filter(|_| owed > 0) {
                self.take(uid, 1);
                self.receive(each - std::mem::take(&mut owed), place);
            }
        }
        Ok(())
    }

    /// Buys so many bundles, and wears or wields one if there is room and they may.
    pub fn buy(&mut self, bundle: &Item, bundles: u32, options: Options) -> Result<(), String> {
        self.buy_at(bundle.for_sale(options)?, bundle, bundles, options)
    }

    /// The same for all the coin that they have, which is short of the price and is all that returning gives back.
    pub fn buy_for_less(&mut self, bundle: &Item, bundles: u32, options: Options) -> Result<(), String> {
        let (wealth, price) = (self.wealth(), u64::from(bundle.for_sale(options)?));
        let each = (wealth / u64::from(bundles.max(1))).min(price);
        // So many bundles cost a copper more, which leaves nothing over.
        let dearer = if each < price { (wealth % u64::from(bundles.max(1))) as u32 } else { 0 };
        for (paid, bundles) in [(each, bundles - dearer), (each + 1, dearer)] {
            if bundles > 0 {
                self.buy_at(paid as u32, bundle, bundles, options)?;
            }
        }
        Ok(())
    }

    fn buy_at(&mut self, paid: u32, bundle: &Item, bundles: u32, options: Options) -> Result<(), String> {
        self.pay(u64::from(paid) * u64::from(bundles))?;
        let mut bought = Item { paid, ..bundle.clone() };
        // Each pack, mount or wand is an item of its own, to hold its own load or charges.
        let stacks = if bundle.stacks() { 1 } else { bundles };
        bought.count = bundle.count.saturating_mul(bundles / stacks.max(1));
        for _ in 0..stacks {
            let place = self.natural_place(&bought);
            let uid =
                self.add(Item { place: if place == Place::Ready { Place::Carried } else { place }, ..bought.clone() });
            if place == Place::Ready && self.item_objection(&bought, options).is_none() {
                self.put(uid, 1, place);
            }
        }
        Ok(())
    }

    /// The stack from which a bundle like this could go back to the shop: whole, bought there, and just as it was sold.
    pub fn returnable(&self, bundle: &Item) -> Option<&Item> {
        let whole = if bundle.name.is_empty() { bundle.ware().bundle.into() } else { 1 };
        let same = |item: &&Item| bundle.count >= whole && item.is_like(bundle);
        let stacks = self.items.iter().rev().filter(same).filter(|item| item.paid > 0 && item.count >= bundle.count);
        stacks.min_by_key(|item| item.place == Place::Ready)
    }

    /// Returns one bundle for what it cost, and gives that sum.
    pub fn give_back(&mut self, bundle: &Item) -> Option<u64> {
        let refund = self.take(self.returnable(bundle)?.uid, bundle.count)?.paid.into();
        self.receive(refund, Place::Carried);
        Some(refund)
    }
}
