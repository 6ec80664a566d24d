//! What the listed magic items give just by being worn, held or carried. A sheet's sums need these and no others, so
//! they stand apart from the rest, in `items.rs`.

use super::Power::*;
use super::{Ability, Element, Power, Trigger};
use crate::dice::Roll;
use crate::rules::equipment::Item;

type Row = (&'static str, &'static [Ability]);

/// An ability with no amount takes the item's plus.
const PROTECTION: &[Ability] = &[ArmourBonus.plain(), SaveBonus.plain()];
const STAFF: &[Ability] = &[Blow.of("1d6")];
const STRIKING: &[Ability] = &[Blow.of("2d6")];
const SILENT: Ability = Silent.of("100");
/// Five times in six.
const HIDDEN: Ability = Hides.of("83");

#[rustfmt::skip]
static WORN: &[Row] = &[
    ("Ring of protection", PROTECTION),
    ("Ring of protection, 5 ft radius", PROTECTION),
    ("Cloak of protection", PROTECTION),
    ("Displacer cloak", &[Displaced.plain()]),
    ("Cloak of displacement", &[Displaced.plain()]),
    ("Bracers of defence", &[Bracers.plain()]),
    ("Bracers of defence, AC 6", &[Bracers.plain()]),
    ("Bracers of defence, AC 4", &[Bracers.plain()]),
    ("Bracers of defence, AC 2", &[Bracers.plain()]),
    ("Gauntlets of ogre power", &[OgrePower.plain()]),
    ("Girdle of giant strength", &[GiantStrength.plain()]),
    ("Helm of reading magic and languages", &[Frail.plain()]),
    ("Dwarven war hammer", &[Dwarven.plain()]),
    ("Holy sword", &[Holy.plain()]),
    ("Flaming sword", &[Shines.plain()]),
    ("Sword of cold", &[Wards.by(Element::Fire)]),
    ("Crossbow of speed", &[Rapid.of("2")]),
    ("Crossbow of distance", &[Range.of("27")]),
    ("Ring of fire resistance", &[Wards.by(Element::Fire)]),
    ("Ring of regeneration", &[Mends.of("1")]),
    ("Snake staff", STAFF),
    ("Staff of the serpent", STAFF),
    ("Staff of withering", STAFF),
    ("Staff of striking", STRIKING),
    ("Staff of power", STRIKING),
    ("Staff of wizardry", STRIKING),
    ("Elven boots", &[SILENT]),
    ("Elven cloak", &[HIDDEN]),
    ("Elven cloak and boots", &[SILENT, HIDDEN]),
    ("Boots of speed", &[Moves.of("24")]),
    ("Broom of flying", &[Flies.of("24")]),
    ("Flying carpet", &[Flies.of("30")]),
    ("Gauntlets of swimming and climbing", &[Climbs.of("95")]),
    ("Gauntlets of dexterity", &[Dexterity.of("4")]),
    ("Gem of brightness", &[Shines.plain()]),
    ("Gem of seeing", &[SeesInvisible.plain()]),
    ("Robe of eyes", &[SeesInvisible.plain()]),
    ("Robe of powerlessness", &[Strength.of("-15")]),
];

#[rustfmt::skip]
static CARRIED: &[Row] = &[
    ("Bag of holding", &[Holding.plain()]),
    ("Luckstone", &[SaveBonus.of("1")]),
    ("Loadstone", &[Pace.of("50")]),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    WORN.iter().chain(CARRIED).map(|row| row.0)
}

impl Item {
    /// The name under which the tables of magic list it, which is its id there.
    pub fn listed_as(&self) -> &str {
        if self.renamed_from.is_empty() { &self.name } else { &self.renamed_from }
    }

    /// The abilities that it has for one trigger: its own if it has effects, and otherwise those of its listing.
    pub(super) fn abilities_when(&self, trigger: Trigger) -> Vec<Ability> {
        let mut abilities = Vec::new();
        for effect in self.effects.iter().filter(|effect| effect.trigger == trigger) {
            abilities.extend(effect.ability());
        }
        if self.magic && self.effects.is_empty() {
            let rows = if trigger == Trigger::Worn { WORN } else { CARRIED };
            let row = rows.iter().find(|(name, _)| name.eq_ignore_ascii_case(self.listed_as()));
            abilities.extend_from_slice(row.map_or(&[], |row| row.1));
        }
        abilities
    }

    /// The abilities that it gives whoever carries it, and may also wear or hold it.
    pub fn abilities(&self, is_worn: bool) -> Vec<Ability> {
        let mut abilities = self.abilities_when(Trigger::Carried);
        if is_worn {
            abilities.append(&mut self.abilities_when(Trigger::Worn));
        }
        for ability in abilities.iter_mut().filter(|ability| ability.amount == Roll::ZERO) {
            ability.amount = Roll::flat(self.plus.into());
        }
        abilities
    }

    /// The amount of a power that it has to give, if it has.
    pub(crate) fn amount_of(&self, power: Power) -> Option<i32> {
        self.abilities(true).into_iter().find(|ability| ability.power == power).map(Ability::number)
    }

    /// Whether it has a power to give.
    pub fn gives(&self, power: Power) -> bool {
        self.abilities(true).iter().any(|ability| ability.power == power)
    }
}
