//! Leaving an estate to an heir.

use super::{Affliction, Character, Service};
use crate::dice::Dice;
use crate::order_by;
use crate::rules::downtime::{INHERITANCE_TAX, add_counts};
use crate::rules::equipment::{Item, Place};

/// What the tax took from an estate, in copper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duty {
    /// The tax.
    pub tax: u64,
    /// The worth of the gems and jewelry that were sold to meet it.
    pub sold: u64,
}

impl Character {
    /// The tax on their estate, in copper: a tenth of their coins, gems, jewelry and other treasure.
    pub fn inheritance_tax(&self) -> u64 {
        let is_taxed = |item: &&Item| item.coin().is_some() || item.is_shared_out();
        self.items.iter().filter(is_taxed).map(Item::worth).sum::<u64>() * INHERITANCE_TAX / 100
    }

    /// Pays the tax, and leaves an heir the rest: goods, hirelings, stronghold and barony.
    pub fn bequeath(&mut self, heir: &mut Self) -> Result<Duty, String> {
        let tax = self.inheritance_tax();
        let sold = self.sell_to_raise(tax);
        self.pay(tax)?;
        while let Some(item) = self.items.iter().find(|item| !matches!(item.place, Place::In(_))).or(self.items.first())
        {
            let place = if item.place == Place::Bank { Place::Bank } else { Place::Carried };
            self.give(item.uid, u32::MAX, heir, place);
        }
        add_counts(&mut heir.hirelings, std::mem::take(&mut self.hirelings));
        add_counts(&mut heir.stronghold, std::mem::take(&mut self.stronghold));
        add_counts(&mut heir.built, std::mem::take(&mut self.built));
        heir.barony = heir.barony.saturating_add(std::mem::take(&mut self.barony));
        // The barony has paid for the year, whoever holds it.
        for (taxed, days) in self.afflictions.extract_if(.., |(affliction, _)| *affliction == Affliction::Taxed) {
            heir.afflict(taxed, days);
        }
        Ok(Duty { tax, sold })
    }

    /// Sells treasure at its worth, the cheapest first, until their coin comes to a sum. Gives what it fetched.
    fn sell_to_raise(&mut self, copper: u64) -> u64 {
        let is_for_sale = |item: &&Item| item.coin().is_none() && item.is_shared_out();
        let mut stacks: Vec<Item> = self.items.iter().filter(is_for_sale).cloned().collect();
        order_by(&mut stacks, |stack| stack.value.into());
        let (short, mut sold) = (copper.saturating_sub(self.wealth()), 0);
        for stack in stacks {
            let count = short.saturating_sub(sold).div_ceil(Item { count: 1, ..stack.clone() }.worth());
            sold += self.take(stack.uid, count.min(u32::MAX.into()) as u32).map_or(0, |taken| taken.worth());
        }
        self.receive(sold, Place::Carried);
        sold
    }

    /// Enters a master's service, at the wage that they had and with a loyalty that the new master must win.
    pub fn enter_service_of(&mut self, master: &Self, dice: &mut dyn Dice) {
        let wage = self.service.as_ref().map_or(0, |old| old.wage);
        self.service = Some(Service { master: master.id.clone(), loyalty: Some(master.loyalty_won(0, dice)), wage });
    }
}
