//! The abilities that a figure has for the moment: what its conditions come to, and what spells have given it.

use super::{Condition, Melee};
use crate::dice::Dice;
use crate::rules::effects::{Ability, Element, Power};

impl<D: Dice + ?Sized> Melee<'_, D> {
    fn laid(&self, index: usize) -> impl Iterator<Item = Ability> {
        let conditions = self.state.figures[index].conditions;
        let enchantments = if conditions.has(Condition::Enchanted) { &self.state.enchantments[..] } else { &[] };
        let own = enchantments.iter().filter(move |enchantment| usize::from(enchantment.figure) == index);
        conditions.iter().flat_map(Condition::abilities).copied().chain(own.map(|enchantment| enchantment.ability))
    }

    /// All that has been laid on a figure of a bonus. What it has always is already in its profile's figures.
    pub(super) fn laid_amount(&self, index: usize, power: Power) -> i32 {
        self.laid(index).filter(|ability| ability.power == power).map(Ability::number).sum()
    }

    /// A figure's ability with this power, laid on it or its own.
    pub(super) fn ability(&self, index: usize, power: Power) -> Option<Ability> {
        self.laid(index).find(|ability| ability.power == power).or_else(|| self.profile(index).ability(power))
    }

    /// The same, for a power with an element.
    pub(super) fn against(&self, index: usize, power: Power, element: Element) -> Option<Ability> {
        let own = self.profile(index).against(power, element);
        if own.is_some() || !self.state.figures[index].conditions.has(Condition::Enchanted) {
            return own;
        }
        self.laid(index).find(|ability| (ability.power, ability.element) == (power, element))
    }

    /// A figure's armour class now, against blows in melee.
    pub fn armour_class(&self, index: usize) -> i32 {
        self.armour_class_against(index, false)
    }

    pub(super) fn armour_class_against(&self, index: usize, is_missile: bool) -> i32 {
        let (profile, conditions) = (self.profile(index), self.state.figures[index].conditions);
        let mut class = profile.armour_class + i32::from(conditions.has(Condition::Unarmoured)) * profile.iron_armour;
        let mut bonus = 0;
        for ability in self.laid(index).chain(profile.ability(Power::MissileArmour)) {
            match ability.power {
                Power::Armour => class = class.min(ability.number()),
                Power::MissileArmour if is_missile => class = class.min(ability.number()),
                Power::ArmourBonus => bonus += ability.number(),
                Power::Invisible if !conditions.has(Condition::Invisible) => bonus += 4,
                _ => {}
            }
        }
        class - bonus
    }

    /// The d20 roll that a weapon needs against a foe, before range and whatever is particular to the two of them.
    pub fn needs_to_hit(&self, by: usize, at: usize, strike: &super::Strike) -> i32 {
        let needs = self.profile(by).present_level(&self.state.figures[by]).needs;
        needs - self.armour_class_against(at, strike.range > 0) - strike.bonus - self.laid_amount(by, Power::HitBonus)
    }

    /// The d20 roll that a figure needs to save now.
    pub fn needs_to_save(&self, index: usize, save: super::Save) -> i32 {
        self.profile(index).save(&self.state.figures[index], save) - self.laid_amount(index, Power::SaveBonus)
    }

    /// Takes a step with a plus or minus on a figure's rolls to hit.
    pub fn with_modifier<T>(&mut self, index: usize, modifier: i8, step: impl FnOnce(&mut Self) -> T) -> T {
        if modifier == 0 {
            return step(self);
        }
        let ability = Ability { amount: crate::dice::Roll::flat(modifier.into()), ..Power::HitBonus.plain() };
        let enchantment = super::Enchantment { figure: index as u16, ability, last_round: 0 };
        self.state.enchantments.push(enchantment);
        self.state.figures[index].conditions.set(Condition::Enchanted, true);
        let result = step(self);
        self.state.enchantments.retain(|other| *other != enchantment);
        result
    }
}
