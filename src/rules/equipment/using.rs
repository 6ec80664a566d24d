//! Drinking, wielding and otherwise using things, and what can befall them.

use serde::{Deserialize, Serialize};

use super::{Boon, Item, Use};
use crate::dice::{Dice, Roll, d};
use crate::purpose;
use crate::rules::character::{Character, Score};
use crate::rules::{Options, treasure};

/// What came of using something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Benefit {
    /// Nothing that has a figure.
    Judged,
    /// So many hit points came back.
    Healed(i32),
    /// It lasts so many turns.
    Lasts(u32),
}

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
        self.charges.is_none() && (self.is_potion() || !self.magic || self.kind == "scroll")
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
    /// Spends a charge of an item or one of its stack, and has the good of it. Gives `None` if it has no charge left.
    pub fn use_item(&mut self, item: &Item, dice: &mut dyn Dice) -> Option<Benefit> {
        if let Some(charges) = self.item_mut(item.uid).and_then(|item| item.charges.as_mut()) {
            *charges = charges.checked_sub(1)?;
        } else if item.is_used_up() {
            self.take(item.uid, 1);
        }
        Some(if item.boon == Some(Boon::Healing) {
            let doses = item.plus.clamp(1, 20);
            let points = dice.roll(Roll::of(doses as u16, 6).plus(doses.into()), purpose!("healing", "Points healed"));
            Benefit::Healed(self.heal(points))
        } else if item.is_potion() {
            Benefit::Lasts(dice.roll(const { d("1d6+6") }, purpose!("duration", "Turns that it lasts")) as u32)
        } else {
            Benefit::Judged
        })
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
