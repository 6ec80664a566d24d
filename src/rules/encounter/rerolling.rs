//! Changing one die of an encounter that has been rolled.
//!
//! The encounter is rolled again twice, without the change and with it. Whatever differs between the two hangs on that
//! die. Everything else stays as it stands, so what was typed, talked over or taken needs no record of its own.

mod replay;

use std::collections::HashMap;

use replay::Replay;

use super::{Encounter, Group, World};
use crate::dice::{Dice, RollId, Rolled};
use crate::rules::Options;
use crate::rules::equipment::Item;

impl Encounter {
    /// The encounter with one of its rolls at another total. Only what hangs on that roll changes.
    pub fn with_roll(&self, rolled: &Rolled, total: i32, world: &World) -> Result<Self, String> {
        if !rolled.dice.allows(total) {
            return Err(format!("{} cannot come to {total}.", rolled.dice));
        }
        let (before, world) = Replay::of(self, world)?;
        let rolled = before.roll(rolled).ok_or("That roll is no longer part of the encounter.")?;
        let mut pins = before.encounter.pins.clone();
        rolled.pin(total, &mut pins);
        let mut after = Replay::new(self, &world, pins, &[])?;

        keep_creatures(&self.groups, &before, &mut after);
        let (before, mut after) = (before.encounter, after.encounter);
        keep_notes(&self.notes, &before.notes, &mut after.notes);
        after.hoard = keep_hoard(&self.hoard, &before.hoard, after.hoard);
        keep(&self.title, &before.title, &mut after.title);
        keep(&self.reaction, &before.reaction, &mut after.reaction);
        keep(&self.distance, &before.distance, &mut after.distance);
        (after.abreast, after.behind) = (self.abreast, self.behind);
        keep(&self.surprised, &before.surprised, &mut after.surprised);
        keep(&self.speaks_common, &before.speaks_common, &mut after.speaks_common);
        Ok(after)
    }

    /// Sets one creature's hit points, or with `None` rolls them again. Gives them, if there is such a creature.
    pub fn set_hit_points(
        &mut self,
        group: usize,
        place: usize,
        points: Option<i16>,
        options: Options,
        dice: &mut dyn Dice,
    ) -> Option<i16> {
        let Group { monster, hit_points, .. } = self.groups.get_mut(group)?;
        let current = hit_points.get_mut(place)?;
        let own_dice = match monster.titled {
            Some((class, level)) => class.hit_dice(level, options),
            None => monster.hit_point_dice(options),
        };
        let roll = || dice.within(const { RollId::new("hit-points") }, |dice| own_dice.throw(dice).min(9999) as i16);
        *current = points.unwrap_or_else(roll).max(1);
        Some(*current)
    }
}

/// Puts back what stands if the change left it alone.
fn keep<T: Clone + PartialEq>(standing: &T, before: &T, after: &mut T) {
    if before == after {
        after.clone_from(standing);
    }
}

fn keep_notes(standing: &[String], before: &[String], after: &mut Vec<String>) {
    if before == after {
        *after = standing.to_vec();
    } else if standing.len() == before.len() {
        for note in after {
            if let Some(place) = before.iter().position(|earlier| earlier == note) {
                note.clone_from(&standing[place]);
            }
        }
    }
}

/// Whether two items came of the same row, whatever their unrecorded dice made of them.
fn is_same_find(one: &Item, other: &Item) -> bool {
    (&one.kind, &one.name) == (&other.kind, &other.name)
}

/// Puts back each lot of like things, such as all the gems, that the change left alone.
fn keep_hoard(standing: &[Item], before: &[Item], after: Vec<Item>) -> Vec<Item> {
    if before == after {
        return standing.to_vec();
    }
    let mut kept = Vec::new();
    for (place, thing) in after.iter().enumerate() {
        let [standing, before, lot] =
            [standing, before, &after].map(|all| all.iter().filter(|other| is_same_find(thing, other)));
        if standing.clone().next().is_none() || !before.eq(lot.clone()) {
            kept.push(thing.clone());
            continue;
        }
        // Each stands where its counterpart does, and any more follow the last.
        let nth = after[..place].iter().filter(|other| is_same_find(thing, other)).count();
        let count = if nth + 1 == lot.count() { usize::MAX } else { 1 };
        kept.extend(standing.skip(nth).take(count).cloned());
    }
    kept
}

/// Puts back the hit points, sheet and figures of each creature that the change left alone, wherever it now stands.
fn keep_creatures(standing: &[Group], before: &Replay, after: &mut Replay) {
    if before.encounter.groups == after.encounter.groups {
        after.encounter.groups = standing.to_vec();
        return;
    }
    let mut unmatched: Vec<&Group> = standing.iter().collect();
    let mut known = HashMap::new();
    for (group, ids) in before.encounter.groups.iter().zip(&before.creatures) {
        let Some(found) = unmatched.iter().position(|other| is_same_troop(group, other)) else { continue };
        let standing = unmatched.remove(found);
        known.extend(ids.iter().zip(0..standing.hit_points.len()).map(|(id, place)| (id, (standing, group, place))));
    }
    for (group, ids) in after.encounter.groups.iter_mut().zip(&after.creatures) {
        let hit_dice = group.monster.hit_dice;
        for (place, id) in ids.iter().enumerate() {
            let Some(&(standing, before, was_at)) = known.get(id) else { continue };
            if before.monster.hit_dice == hit_dice {
                keep(&standing.hit_points[was_at], &before.hit_points[was_at], &mut group.hit_points[place]);
            }
            if let (Some(standing), Some(before), Some(after)) =
                (standing.people.get(was_at), before.people.get(was_at), group.people.get_mut(place))
            {
                keep(standing, before, after);
            }
            // A group's figures are those of its first.
            if (place, was_at) == (0, 0) {
                keep(&standing.monster, &before.monster, &mut group.monster);
            }
        }
    }
}

fn is_same_troop(one: &Group, other: &Group) -> bool {
    let (ours, theirs) = (&one.monster, &other.monster);
    let same_figures = (ours.hit_dice, ours.titled) == (theirs.hit_dice, theirs.titled);
    same_figures && one.role == other.role && (ours.titled.is_some() || ours.id == theirs.id)
}
