//! The roll to hit and the least damage. A sheet uses these without the engine, so nothing here may call on it.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::character::{Character, Wielded};
use crate::rules::{Options, Ruling};

/// What a thief adds to the roll for a blow from behind.
pub const BACKSTAB_BONUS: i32 = 4;
/// The armour class of bare skin.
pub(super) const UNARMOURED: i32 = 9;
pub(super) const D20: Roll = Roll::of(1, 20);

/// The least d20 that hits when the matrix asks for `needed`. A natural 20 hits anything, unless ruled otherwise.
pub fn least_die_to_hit(needed: i32, options: Options) -> i32 {
    let most = if options.has(Ruling::TwentyCanMiss) { i32::MAX } else { 20 };
    needed.clamp(1, most)
}

/// Whether a d20 hits when the matrix asks for `needed`.
pub(super) fn hits(die: i32, needed: i32, options: Options) -> bool {
    die >= least_die_to_hit(needed, options)
}

/// The damage of a hit whose dice came to `rolled`: at least one if it has dice at all, and then multiplied.
pub(super) fn damage_of_hit(dice: Roll, rolled: i32, times: i32) -> i32 {
    rolled.max((dice.count > 0).into()) * times
}

/// The best armour that a roll hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// It misses even the unarmoured.
    Nothing,
    /// It hits this armour class, and any worse.
    ArmourClass(i32),
    /// It is a natural 20.
    Anything,
}

/// An attack on nobody in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoneAttack {
    /// The d20.
    pub roll: i32,
    /// What is added to it.
    pub bonus: i32,
    /// What it hits.
    pub reach: Reach,
    /// Its damage, which is zero if it reaches nothing.
    pub damage: i32,
    /// Its damage to a large foe, if it can hit and the weapon has other dice for one.
    pub damage_to_large: Option<i32>,
}

/// Rolls a character's attack with no foe in view. Only a thief gains by striking from behind.
pub fn lone_attack(
    character: &Character,
    weapon: &Wielded,
    from_behind: bool,
    options: Options,
    dice: &mut dyn Dice,
) -> LoneAttack {
    let backstab = character.backstab().filter(|_| from_behind);
    let bonus = weapon.to_hit.total() + backstab.map_or(0, |_| BACKSTAB_BONUS);
    let roll = dice.roll(D20, purpose!("lone-to-hit", "Roll to hit").of(&character.id));
    let best = character.needs(0, options) - roll - bonus;
    let reach = if hits(roll, i32::MAX, options) {
        Reach::Anything
    } else if best <= UNARMOURED {
        Reach::ArmourClass(best)
    } else {
        return LoneAttack { roll, bonus, reach: Reach::Nothing, damage: 0, damage_to_large: None };
    };
    let [usual, large] = weapon.damage;
    let mut damage = |roll, purpose| damage_of_hit(roll, dice.roll(roll, purpose), backstab.unwrap_or(1));
    LoneAttack {
        roll,
        bonus,
        reach,
        damage: damage(usual, purpose!("lone-damage", "Damage")),
        damage_to_large: (large != usual)
            .then(|| damage(large, purpose!("lone-damage-large", "Damage to a large foe"))),
    }
}
