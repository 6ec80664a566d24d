//! Drinking, wielding and otherwise using things, and what can befall them.

use super::{Item, Place, Use};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::character::{Character, Score};
use crate::rules::{Options, treasure};

impl Item {
    /// Whether it is a potion.
    pub fn is_potion(&self) -> bool {
        self.kind == "potion"
    }

    /// Whether it is something to use, rather than to wear, wield, read or spend.
    pub fn can_be_used(&self) -> bool {
        let is_supply = matches!(self.ware().used, Use::Other | Use::Ration | Use::Shot(..));
        self.charges.is_some() || is_supply && self.worth() == 0 && self.spells.is_empty()
    }

    /// Whether using one is the end of it.
    pub fn is_used_up(&self) -> bool {
        let is_shown = ["cross", "mirror"].iter().any(|thing| self.kind.ends_with(thing));
        let is_spent_by_use =
            self.is_potion() || self.kind == "scroll" || self.all_effects().iter().any(|effect| effect.consumes);
        self.charges.is_none() && (is_spent_by_use || !self.magic && !is_shown)
    }

    /// Whether it is a weapon, armour, a shield or a helmet.
    pub fn is_arms(&self) -> bool {
        matches!(self.ware().used, Use::Weapon(_) | Use::Armour(_) | Use::Shield | Use::Helmet)
    }

    /// Rolls whether a magic item survives fire or lightning.
    pub fn survives_scorching(&self, dice: &mut dyn Dice) -> bool {
        let needed = treasure::item_save(self);
        dice.roll(Roll::of(1, 20), purpose!("item-save", "The item's save, needing {needed}")) >= needed
    }
}

impl Character {
    /// Spends a charge of an item or one of its stack, and says whether there was one to spend.
    pub fn spend(&mut self, uid: u32) -> bool {
        let Some(item) = self.item_mut(uid).filter(|item| item.charges != Some(0)) else { return false };
        if let Some(charges) = &mut item.charges {
            *charges -= 1;
        } else if item.is_used_up() {
            self.take(uid, 1);
        }
        true
    }

    /// Lifts the curse of one thing that they have, worn things first, and gives its title.
    pub fn lift_a_curse(&mut self) -> Option<String> {
        let item = self.items.iter_mut().filter(|item| item.cursed).min_by_key(|item| item.place != Place::Ready)?;
        item.expose();
        (item.cursed, item.exposed) = (false, false);
        item.place = if item.place == Place::Ready { Place::Carried } else { item.place };
        Some(item.title())
    }

    /// Takes the shock of grasping a sword of another side, and gives the damage.
    pub fn grasp(&mut self, item: &Item, options: Options, dice: &mut dyn Dice) -> i32 {
        let shock = item.mind.and_then(|mind| treasure::sword_shock(mind, self.alignment));
        let damage = shock.map_or(0, |roll| dice.roll(roll, purpose!("sword-shock", "The sword's shock")));
        self.hurt(damage, options);
        damage
    }

    /// Rolls a contest of wills, and says whether the sword has its way. Gives `None` if it has no will.
    pub fn yields_to(&self, sword: &Item, options: Options, dice: &mut dyn Dice) -> Option<bool> {
        let hurt = (self.wounds.saturating_mul(100) / self.full_hit_points(options).total().max(1)).clamp(0, 100) as u8;
        let (intelligence, strength) = (self.scores[Score::Intelligence], self.scores[Score::Strength]);
        Some(treasure::sword_prevails(sword.mind?, intelligence, strength, hurt, dice))
    }
}
