//! What the listed items do when they are used, put on or struck with.

mod arms;
mod gear;
mod miscellaneous;
mod potions;
mod wands;

use super::written::grant;
use super::{Effect, Effects, Scale, Trigger, Usable};
use crate::dice::{Roll, d};
use crate::rules::equipment::Item;

/// One use of a listed item.
struct Row {
    /// The item's name in the tables, or a ware's id.
    item: &'static str,
    /// What tells this use from the item's others, if it has any.
    label: &'static str,
    /// Its range in inches, or zero.
    range: u8,
    effects: &'static [Effect],
    /// The fewest and the most charges that the item has left while it has this use.
    charges: [u16; 2],
}

const fn row(item: &'static str, range: u8, effects: &'static [Effect]) -> Row {
    one_of(item, "", range, effects)
}

/// One of an item's several uses.
const fn one_of(item: &'static str, label: &'static str, range: u8, effects: &'static [Effect]) -> Row {
    Row { item, label, range, effects, charges: [0, u16::MAX] }
}

impl Row {
    const fn with_charges(self, fewest: u16, most: u16) -> Self {
        Self { charges: [fewest, most], ..self }
    }
}

static MAGIC: [&[Row]; 4] = [arms::ROWS, potions::ROWS, wands::ROWS, miscellaneous::ROWS];

/// The name of each magic item that has a listing, here or among the things that are worn.
pub fn listed_items() -> impl Iterator<Item = &'static str> {
    MAGIC.iter().copied().flatten().map(|row| row.item).chain(super::worn::names())
}

/// The id of each plain ware that has one.
pub fn listed_gear() -> impl Iterator<Item = &'static str> {
    gear::ROWS.iter().map(|row| row.item)
}

const POTION_TURNS: Roll = d("1d6+6");
const WAND_LEVEL: u8 = 6;
const STAFF_LEVEL: u8 = 8;
/// A tactician would spend a charge before a spell of the third level, and after one of the fourth.
const GRADE: u8 = 3;

impl Item {
    /// All that is listed under its name.
    fn listing(&self) -> impl Iterator<Item = &'static Row> {
        let plain = std::slice::from_ref(&gear::ROWS);
        let (tables, key) = if self.magic { (&MAGIC[..], self.listed_as()) } else { (plain, self.kind.as_str()) };
        tables.iter().copied().flatten().filter(move |row| row.item.eq_ignore_ascii_case(key))
    }

    /// The part of its listing that holds now.
    fn rows(&self) -> impl Iterator<Item = &'static Row> {
        let left = self.charges.unwrap_or(0);
        self.listing().filter(move |row| self.effects.is_empty() && (row.charges[0]..=row.charges[1]).contains(&left))
    }

    /// Whether it has several listed uses, which one list of effects could not keep apart.
    pub fn has_several_uses(&self) -> bool {
        self.effects.is_empty() && self.listing().count() > 1
    }

    /// How many charges it has before they run out or begin to do something else, if they are counted.
    pub(crate) fn like_charges(&self) -> Option<u16> {
        let others = self.rows().next().map_or(0, |row| row.charges[0].saturating_sub(1));
        self.charges.map(|left| left - others)
    }

    /// Everything that it does: its own effects if it has any, and otherwise those of its listing.
    pub fn all_effects(&self) -> Effects {
        if !self.effects.is_empty() {
            return self.effects.clone();
        }
        let given = |trigger| self.abilities_when(trigger).into_iter().map(move |ability| grant(ability).on(trigger));
        let listed = self.rows().flat_map(|row| row.effects).copied();
        given(Trigger::Worn).chain(given(Trigger::Carried)).chain(listed).collect()
    }

    /// The same, with any dice that go by its charges worked out.
    pub(crate) fn present_effects(&self) -> Effects {
        let step = 10 - self.charges.unwrap_or(9).min(9);
        self.all_effects().iter().map(|effect| effect.settled(Scale::Steps, step)).collect()
    }

    /// The item as the source of these effects.
    pub fn as_usable(&self, effects: Effects) -> Usable {
        Usable {
            name: self.title().into(),
            effects,
            level: if self.kind == "staff" { STAFF_LEVEL } else { WAND_LEVEL },
            plus: self.plus,
            grade: GRADE,
            range: 0,
            turns: if self.is_potion() { POTION_TURNS } else { Roll::ZERO },
            is_magic: self.magic,
            summary: self.note.clone().into(),
        }
    }

    /// Each way to use it. Magic that has none listed can still be used, for the referee to judge.
    pub fn uses(&self) -> Vec<Usable> {
        let listed = |row: &Row| {
            let usable = Usable { range: row.range, ..self.as_usable(Effects(row.effects.into())) };
            match row.label {
                label if label.is_empty() || self.unidentified => usable,
                label => Usable { name: format!("{}: {label}", usable.name).into(), ..usable },
            }
        };
        // An effect has no range of its own, so edited ones keep that of the listing.
        let range = self.listing().map(|row| row.range).max().unwrap_or(0);
        let own = Usable { range, ..self.as_usable(self.effects.clone()) };
        let mut uses: Vec<Usable> = self.rows().map(listed).chain([own]).collect();
        uses.retain(|usable| usable.when_used().next().is_some());
        let effects = self.all_effects();
        let has_charges_to_use = self.charges.is_some() && effects.iter().all(|effect| !effect.consumes);
        let is_passive = !effects.is_empty() && !has_charges_to_use && !self.is_potion();
        if uses.is_empty() && self.magic && self.can_be_used() && !is_passive {
            uses.push(self.judged_use());
        }
        uses
    }

    /// A use of it that is all for the referee to judge.
    pub(crate) fn judged_use(&self) -> Usable {
        self.as_usable(Effects([Effect::JUDGED].as_slice().into()))
    }

    /// Notes the name that it is listed under, before it is given another.
    pub(crate) fn keep_listing(&mut self) {
        let is_listed = self.listing().next().is_some() || self.effects.is_empty() && !self.all_effects().is_empty();
        if self.magic && is_listed {
            self.renamed_from = self.listed_as().into();
        }
    }
}
