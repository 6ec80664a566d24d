//! The attack and saving throw matrices of Men & Magic.

use crate::named::named;
use crate::rules::bestiary::HitDice;
use crate::rules::character::Class;

/// The d20 roll that a character needs to hit. Each class of armour below 2 is one point harder.
pub fn character_needs(class: Class, level: u8, armour_class: i32) -> i32 {
    const AGAINST_TWO: [i32; 6] = [17, 15, 12, 10, 8, 5];
    let levels_a_column = match class {
        Class::Fighter => 3,
        Class::Cleric | Class::Thief => 4,
        Class::MagicUser => 5,
    };
    AGAINST_TWO[usize::from(level.saturating_sub(1) / levels_a_column).min(5)] + 2 - armour_class
}

/// The d20 roll that a monster needs to hit. The printed columns overlap, so a plus counts as the next die.
pub fn monster_needs(hit_dice: HitDice, armour_class: i32) -> i32 {
    let against_two = match hit_dice.dice + u8::from(hit_dice.plus > 0) {
        2 if hit_dice.dice == 1 && hit_dice.plus == 1 => 16,
        ..=1 => 17,
        2..=3 => 15,
        4 => 13,
        5..=6 => 12,
        7..=8 => 11,
        9..=10 => 9,
        11.. => 7,
    };
    against_two + 2 - armour_class
}

/// The percent chance of this or more on d20.
pub fn chance_on_d20(needed: i32) -> i32 {
    (21 - needed.clamp(1, 21)) * 5
}

named! {
    /// A column of the saving throw matrix.
    Save {
        Death = "death", "Death ray, poison";
        Wands = "wands", "Wands, paralysis";
        Stone = "stone", "Stone";
        Breath = "breath", "Dragon breath";
        Spells = "spells", "Staves, spells";
    }
}

impl Save {
    /// The d20 roll that a class and level needs. Thieves save as magic-users.
    pub fn needed(self, class: Class, level: u8) -> i32 {
        let (levels_a_row, rows): (u8, &[[u8; 5]]) = match class {
            Class::Fighter => (
                3,
                &[[12, 13, 14, 15, 16], [10, 11, 12, 13, 14], [8, 9, 10, 10, 12], [6, 7, 8, 8, 10], [4, 5, 5, 5, 8]],
            ),
            Class::Cleric => (4, &[[11, 12, 14, 16, 15], [9, 10, 12, 14, 12], [6, 7, 9, 11, 9], [3, 5, 7, 8, 7]]),
            Class::MagicUser | Class::Thief => {
                (5, &[[13, 14, 13, 16, 15], [11, 12, 11, 14, 12], [8, 9, 8, 11, 8], [5, 6, 5, 8, 3]])
            }
        };
        rows[usize::from(level.saturating_sub(1) / levels_a_row).min(rows.len() - 1)][self as usize].into()
    }

    /// What is saved against, for the middle of a sentence.
    pub fn against(self) -> &'static str {
        match self {
            Self::Death => "poison or death",
            Self::Wands => "wands or paralysis",
            Self::Stone => "stone",
            Self::Breath => "breath",
            Self::Spells => "spells",
        }
    }
}
