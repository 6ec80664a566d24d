//! What is done straight from a character's sheet.

use super::{Command, Play, Refusal};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::rules::Ruling;
use crate::rules::character::{Character, Fate, Skill, TURNING_ROWS, Turning};
use crate::rules::combat::Save;
use crate::words::{lower, several, signed};

/// Something that one character does, or that is done to them.
pub trait Deed {
    /// Does it. The character is stored afterwards.
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<String, Refusal>;
}

/// A deed, and the id of the character whom it is on.
#[derive(Clone, Debug)]
pub struct On<D>(pub String, pub D);

impl<D: Deed> Command for On<D> {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        on(&self.0, &self.1, play)
    }
}

fn on(id: &str, deed: &dyn Deed, play: &mut Play) -> Result<String, Refusal> {
    let mut character = play.copy(id)?;
    let text = deed.done_by(&mut character, play)?;
    play.put(id, character);
    Ok(text)
}

/// The rolls and changes of a sheet's first screen.
#[derive(Clone, Copy, Debug)]
pub enum Try {
    /// Lose hit points, or with a negative number regain them.
    Hurt(i32),
    /// A saving throw.
    Save(Save),
    /// An attack with the weapon of this uid, and whether it is from behind.
    Attack(u32, bool),
    /// A skill. Picking pockets also needs the victim's level.
    Skill(Skill, u8),
    /// Turn the undead of this row, counted from 1.
    Turn(u8),
}

impl Deed for Try {
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let (name, options) = (character.name.clone(), play.options);
        Ok(match *self {
            Self::Hurt(damage @ 0..) => {
                character.hurt(damage, options);
                let fate = if character.fate == Fate::Dead { " and dies" } else { "" };
                format!("{name} loses {}{fate}.", several(damage, "hit point"))
            }
            Self::Hurt(healing) => {
                play.object(
                    (character.fate == Fate::Dead).then(|| format!("{name} is dead, and only raising would help.")),
                )?;
                let healed = character.heal(healing.saturating_neg());
                if character.fate == Fate::Dead {
                    character.revive(options);
                }
                format!("{name} regains {}.", several(healed, "hit point"))
            }
            Self::Save(save) => {
                let needed = character.save(save, options).total();
                let roll = play.dice.roll(Roll::of(1, 20), &format!("Saving throw, needing {needed}"));
                format!(
                    "{name} saves against {}: {roll}, {}.",
                    save.against(),
                    if roll >= needed { "made it" } else { "failed" }
                )
            }
            Self::Attack(uid, from_behind) => attack(character, uid, from_behind, play)?,
            Self::Skill(skill, victim) => {
                play.object(character.thieving_objection().filter(|_| skill < Skill::ReadLanguages))?;
                let chance = character.skill(skill, options).ok_or("That is not a skill of theirs.")?.total();
                let (roll, success) = skill.attempt(chance, skill.name(), &mut play.dice);
                let noticed =
                    skill == Skill::PickPockets && play.dice.chance(Skill::noticed(victim), "The victim notices");
                let result = match (success, skill) {
                    (true, _) => "success",
                    (false, Skill::Climb) => "a fall",
                    (false, _) if skill.sides() == 100 => "failure, and no second try",
                    (false, _) => "failure",
                };
                format!(
                    "{name} tries to {}: {roll}, {result}.{}",
                    lower(skill.name()),
                    if noticed { " The victim notices." } else { "" }
                )
            }
            Self::Turn(row) => {
                let undead =
                    lower(TURNING_ROWS.get(usize::from(row).wrapping_sub(1)).ok_or("The table has no such row.")?);
                let cell = if character.turning_level() > 0 {
                    Turning::of(character.turning_level(), row.into())
                } else {
                    Turning::NoEffect
                };
                match cell.attempt(&mut play.dice) {
                    0 => format!("{name} fails to turn the {undead}."),
                    count => format!(
                        "{name} {} up to {count} {undead}.",
                        if cell == Turning::Dispelled { "destroys" } else { "turns" }
                    ),
                }
            }
        })
    }
}

fn attack(character: &mut Character, uid: u32, from_behind: bool, play: &mut Play) -> Result<String, Refusal> {
    let options = play.options;
    let weapon = character
        .weapons(options)
        .into_iter()
        .find(|weapon| weapon.item.uid == uid)
        .ok_or("They no longer have that weapon.")?;
    play.object(weapon.empty.then(|| format!("{} has nothing to shoot.", character.name)))?;
    let times = character.backstab().filter(|_| from_behind);
    play.object(times.and_then(|_| character.thieving_objection()))?;
    weapon.shot.iter().for_each(|shot| drop(character.take(shot.uid, 1)));
    let bonus = weapon.to_hit.total() + if times.is_some() { 4 } else { 0 };
    let roll = play.dice.roll(Roll::of(1, 20), "Roll to hit");
    let best = character.needs(0, options) - roll - bonus;
    let shown = format!(
        "{} attacks, {}: {roll}{}",
        character.name,
        lower(&weapon.item.title()),
        if bonus == 0 { String::new() } else { signed(bonus) }
    );
    let hits = match best {
        _ if roll == 20 && !options.has(Ruling::TwentyCanMiss) => "anything".into(),
        10.. => return Ok(format!("{shown} misses any armour.")),
        best => format!("armour class {}", options.armour_class(best)),
    };
    let mut damage = |roll: Roll, purpose| play.dice.roll(roll, purpose).max(1) * times.unwrap_or(1);
    let usual = damage(weapon.damage[0], "Damage");
    let large = if weapon.damage[0] == weapon.damage[1] {
        String::new()
    } else {
        format!(" ({} if large)", damage(weapon.damage[1], "Damage to a large foe"))
    };
    Ok(format!("{shown} hits {hits} for {usual}{large}."))
}
