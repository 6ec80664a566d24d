//! The spells, items and powers that a troop has ready to use.

use serde::{Deserialize, Serialize};

use super::Figure;
use super::figure::{COUNTED_POWERS, MOST_SPELLS};
use crate::rules::Options;
use crate::rules::bestiary::{Monster, Reminder};
use crate::rules::character::{Character, Class};
use crate::rules::effects::{Effects, Power, Trigger, Usable};
use crate::rules::magic::{self, Spell, SpellName};

/// The most uses of items that a character brings to a fight.
const MOST_ITEMS: usize = 64;

/// Something that a troop can use as its action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ready {
    /// What it does.
    pub usable: Usable,
    /// Where it comes from.
    pub source: Source,
}

/// Where something usable comes from. No `uses` means no limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line speaks for its fields")]
pub enum Source {
    /// A spell, with its place among a character's prepared ones.
    Spell { prepared: usize },
    /// An item, and whether it is magic that its owner knows for what it is, and has no curse.
    Item { uid: u32, uses: Option<u32>, is_trusted: bool },
    /// A monster's own power, with the place of its count among a figure's.
    Power { uses: Option<u32>, counter: usize },
}

impl Source {
    /// The uid of its item, if it is one.
    pub fn item(self) -> Option<u32> {
        if let Self::Item { uid, .. } = self { Some(uid) } else { None }
    }
}

impl Ready {
    fn uses(&self) -> Option<u32> {
        match self.source {
            Source::Spell { .. } => Some(1),
            Source::Item { uses, .. } | Source::Power { uses, .. } => uses,
        }
    }

    /// Whether a figure, among whose things it has this place, has yet to use it up. Items of many uses share one
    /// count, which is exact for a sheet, since that is read afresh for each command.
    pub fn is_left(&self, place: usize, figure: &Figure) -> bool {
        match self.uses() {
            Some(1) if place < MOST_SPELLS => !figure.has_cast(place),
            uses => uses.is_none_or(|uses| u32::from(self.uses_made(figure)) < uses),
        }
    }

    fn uses_made(&self, figure: &Figure) -> u8 {
        if let Source::Power { counter, .. } = self.source { figure.power_uses[counter] } else { figure.charges }
    }

    pub(super) fn spend(&self, place: usize, figure: &mut Figure) {
        match self.uses() {
            Some(1) if place < MOST_SPELLS => figure.spent |= 1 << place,
            Some(_) => {
                let made = self.uses_made(figure).saturating_add(1);
                match self.source {
                    Source::Power { counter, .. } => figure.power_uses[counter] = made,
                    Source::Spell { .. } | Source::Item { .. } => figure.charges = made,
                }
            }
            None => {}
        }
    }

    /// Whether the plain tactics would think of it.
    pub(super) fn is_tactical(&self) -> bool {
        self.usable.is_fought() && !matches!(self.source, Source::Item { is_trusted: false, .. })
    }
}

fn page(name: &SpellName, own_spells: &[Spell]) -> Spell {
    magic::find(name, own_spells).cloned().unwrap_or_else(|| Spell::blank(name))
}

impl Monster {
    fn caster_level(&self, power: Power) -> Option<u8> {
        self.number(power).map(|level| level.clamp(1, 99) as u8)
    }

    /// The pages of its spells: those named for it, and the usual ones of a caster of its level.
    pub fn spell_pages(&self, own_spells: &[Spell], options: Options) -> Vec<Spell> {
        let mut names = self.spells.clone();
        for (power, class) in [(Power::MagicUser, Class::MagicUser), (Power::Cleric, Class::Cleric)] {
            names.extend(self.caster_level(power).map_or(Vec::new(), |level| magic::usual(class, level, options)));
        }
        names.iter().take(MOST_SPELLS).map(|name| page(name, own_spells)).collect()
    }

    pub(super) fn ready(&self, own_spells: &[Spell], options: Options) -> Vec<Ready> {
        let level = self.caster_level(Power::MagicUser).or(self.caster_level(Power::Cleric));
        let level = level.unwrap_or(self.hit_dice.level());
        let spell = |page: Spell| Ready { usable: page.usable(level), source: Source::Spell { prepared: 0 } };
        let mut counted = 0;
        let power = |(reminder, usable): (&Reminder, Usable)| {
            let uses = (reminder.uses > 0).then_some(reminder.uses.into());
            let source = Source::Power { uses, counter: counted.min(COUNTED_POWERS - 1) };
            counted += usize::from(reminder.uses > 1);
            usable.aims_or_acts().then_some(Ready { usable, source })
        };
        self.spell_pages(own_spells, options).into_iter().map(spell).chain(self.powers().filter_map(power)).collect()
    }

    /// Those of its special rules that have effects.
    pub(super) fn powers(&self) -> impl Iterator<Item = (&Reminder, Usable)> {
        self.reminders.iter().filter(|reminder| !reminder.effects.is_empty()).map(|reminder| {
            let usable = Usable {
                name: reminder.name.clone().into(),
                effects: reminder.effects.clone(),
                summary: reminder.text.clone().into(),
                ..Usable::innate(self.hit_dice.level())
            };
            (reminder, usable)
        })
    }
}

impl Usable {
    fn aims_or_acts(&self) -> bool {
        self.when_used().next().is_some()
    }

    /// The same thing with only its effects for these triggers, if it has any.
    pub(super) fn narrowed_to(&self, triggers: &[Trigger]) -> Option<Self> {
        let effects: Effects =
            self.effects.iter().copied().filter(|effect| triggers.contains(&effect.trigger)).collect();
        (!effects.is_empty()).then(|| Self { effects, ..self.clone() })
    }
}

impl Character {
    pub(super) fn ready_spells(&self, own_spells: &[Spell], options: Options) -> Vec<Ready> {
        let uncast = self.prepared.iter().enumerate().filter(|(_, prepared)| !prepared.cast).take(MOST_SPELLS);
        uncast
            .filter(|(_, prepared)| self.casting_objection(prepared.spell.0, options).is_none())
            .map(|(index, prepared)| {
                let page = page(&prepared.spell, own_spells);
                let page = if prepared.reversed.is_empty() { page } else { page.reversed().unwrap_or(page) };
                Ready {
                    usable: page.usable(self.level_in(prepared.spell.0)),
                    source: Source::Spell { prepared: index },
                }
            })
            .collect()
    }

    pub(super) fn ready_items(&self, options: Options) -> Vec<Ready> {
        let mut ready = Vec::new();
        for item in self.items.iter().filter(|item| item.charges != Some(0) && self.is_on_person(item)) {
            let uses = item.uses();
            if uses.is_empty() || self.item_objection(item, options).is_some() {
                continue;
            }
            let left = item.like_charges().map(u32::from).or(item.is_used_up().then_some(item.count));
            let source =
                Source::Item { uid: item.uid, uses: left, is_trusted: item.magic && !item.cursed && !item.is_secret() };
            ready.extend(uses.into_iter().map(|usable| Ready { usable, source }));
        }
        ready.truncate(MOST_ITEMS);
        ready
    }
}
