//! Below ground: doors, traps, and what wanders in.

use std::rc::Rc;

use super::Expedition;
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::Options;
use crate::rules::character::{Character, Skill};
use crate::rules::equipment::Item;

const D6: Roll = Roll::of(1, 6);
/// The turns that the party can go before one of rest.
pub const TURNS_BEFORE_REST: u32 = 5;
/// How many can put a shoulder to one door.
const AT_A_DOOR: usize = 3;

/// The feet covered in a turn, which is two moves.
pub fn feet_a_turn(inches: i32) -> i32 {
    2 * 10 * inches
}

/// Whether an item is an iron spike.
pub fn is_spike(item: &Item) -> bool {
    item.kind == "spikes"
}

/// Rolls whether a spike will hold its door.
pub fn spike_holds(dice: &mut dyn Dice) -> bool {
    dice.roll(D6, purpose!("spike", "The spike slips, on 5–6").hidden()) < 5
}

/// The first in marching order to spring a trap that they walk over, if any does.
pub fn trap_victim<'a>(party: &'a [Rc<Character>], dice: &mut dyn Dice) -> Option<&'a Rc<Character>> {
    party.iter().find(|each| dice.roll(D6, purpose!("trap", "{} springs it, on 1–2", each.name).of(&each.id)) <= 2)
}

/// Those who succeed when everyone who can tries a skill, or `None` if nobody can.
pub fn try_together<'a>(
    skill: Skill,
    party: &'a [Rc<Character>],
    options: Options,
    dice: &mut dyn Dice,
) -> Option<Vec<&'a Rc<Character>>> {
    let able = party
        .iter()
        .filter(|character| character.skill(skill, options).is_some() && character.acting_objection(options).is_none());
    let mut able: Vec<_> = able.take(if skill == Skill::ForceDoor { AT_A_DOOR } else { usize::MAX }).collect();
    able.first()?;
    able.retain(|character| character.try_skill(skill, options, dice).is_some_and(|(_, succeeds)| succeeds));
    Some(able)
}

impl Expedition {
    /// Rolls for wandering monsters, if this is one of the turns, so many apart, on which they are checked for.
    pub fn is_wandered_upon(&self, interval: u32, dice: &mut dyn Dice) -> bool {
        self.now.turn().is_multiple_of(interval)
            && dice.roll(D6, purpose!("wandering", "Wandering monsters, on 6").hidden()) == 6
    }
}
