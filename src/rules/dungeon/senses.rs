//! What ears and kindred notice without a search.

use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::bestiary::Kind;
use crate::rules::character::{Character, Race};
use crate::rules::encounter::Encounter;

/// Whether any of them makes a sound. The undead never do, and nor do slimes or sleepers.
pub fn can_be_heard(encounter: &Encounter) -> bool {
    encounter.groups.iter().any(|group| !matches!(group.monster.kind, Kind::Undead | Kind::Slime) && !group.asleep)
}

/// Whether a character notices something on passing it: an elf a secret door, or a dwarf a trap in the stone.
pub fn is_noticed_in_passing(character: &Character, is_a_door: bool, dice: &mut dyn Dice) -> bool {
    let (has_the_gift, what) =
        if is_a_door { (character.race.is_elven(), "secret door") } else { (character.race == Race::Dwarf, "trap") };
    let purpose = purpose!("in-passing", "{} senses the {what}, on 1–2", character.name);
    has_the_gift && dice.roll(Roll::of(1, 6), purpose.of(&character.id).hidden()) <= 2
}
