//! What is done straight from a character's sheet.

use serde::{Deserialize, Serialize};

use super::{Audience, CharacterId, Command, ItemId, Person, Play, Refusal};
use crate::rules::Options;
use crate::rules::character::{Character, Fate, Skill, TURNING_ROWS, Turning};
use crate::rules::combat::{LoneAttack, Objection, Save, lone_attack};
use crate::rules::effects::Power;
use crate::rules::equipment::Place;

/// Something that one character does, or that is done to them.
pub trait Deed {
    /// Does it. The character is stored afterwards.
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal>;

    /// Whether it is their own doing, which the dead and helpless cannot, and not something done to them.
    fn is_their_act(&self) -> bool;
}

/// A deed, and whom it is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct On<D> {
    /// The character.
    pub who: CharacterId,
    /// The deed.
    pub deed: D,
}

impl<D> On<D> {
    /// A deed on the character with this id.
    pub fn new(id: &str, deed: D) -> Self {
        Self { who: id.into(), deed }
    }
}

impl<D: Deed> Command for On<D> {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        on(&self.who, &self.deed, play)
    }
}

fn on(id: &str, deed: &dyn Deed, play: &mut Play) -> Result<(), Refusal> {
    let mut character: Character = play.copy(id)?;
    if deed.is_their_act() {
        play.forbid(character.acting_objection(play.options))?;
    }
    deed.done_by(&mut character, play)?;
    play.keep(character);
    Ok(())
}

/// The rolls and changes of a sheet's first screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Try {
    /// Lose hit points, or with a negative number regain them.
    Hurt { damage: i32 },
    /// A saving throw.
    Save(Save),
    /// An attack on nobody in particular.
    Attack { weapon: ItemId, from_behind: bool },
    /// A skill. Only picking pockets has a victim.
    Skill { skill: Skill, victim_level: u8 },
    /// Turn the undead of a row of the table, counted from 1.
    Turn { row: u8 },
}

/// What comes of the first screen: of a sheet's rolls, and of making characters.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum SheetEvent {
    Joined {
        who: Person,
        calling: String,
    },
    PartyJoined {
        size: u8,
    },
    Hurt {
        who: Person,
        damage: i32,
        dies: bool,
    },
    Healed {
        who: Person,
        points: i32,
    },
    Saved {
        who: Person,
        save: Save,
        roll: i32,
        succeeds: bool,
    },
    /// The rulings say how the table writes an armour class.
    Attacked {
        who: Person,
        weapon: String,
        attack: LoneAttack,
        options: Options,
    },
    Tried {
        who: Person,
        skill: Skill,
        roll: i32,
        succeeds: bool,
        is_noticed: bool,
    },
    Turned {
        who: Person,
        undead: &'static str,
        count: i32,
        destroys: bool,
    },
}

impl Deed for Try {
    fn is_their_act(&self) -> bool {
        !matches!(self, Self::Hurt { .. } | Self::Save(_))
    }

    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (who, options, mut audience) = (Person::of(character), play.options, Audience::Everyone);
        let event = match *self {
            Self::Hurt { damage: damage @ 0.. } => {
                character.hurt(damage, options);
                SheetEvent::Hurt { who, damage, dies: character.fate == Fate::Dead }
            }
            Self::Hurt { damage } => {
                let is_dead = character.fate == Fate::Dead;
                play.forbid(is_dead.then(|| format!("{} is dead, and only raising would help.", who.name)))?;
                let points = character.heal(damage.saturating_neg());
                if is_dead {
                    character.revive(options);
                }
                SheetEvent::Healed { who, points }
            }
            Self::Save(save) => {
                play.expose_curses(character, &|item| item.place == Place::Ready && item.gives(Power::SaveBonus));
                let (roll, succeeds) = character.roll_save(save, options, &mut play.dice);
                SheetEvent::Saved { who, save, roll, succeeds }
            }
            Self::Attack { weapon, from_behind } => attack(character, weapon, from_behind, play)?,
            Self::Skill { skill, victim_level } => {
                play.forbid(character.thieving_objection().filter(|_| skill.needs_a_light_step()))?;
                let (roll, succeeds) =
                    character.try_skill(skill, options, &mut play.dice).ok_or("That is not a skill of theirs.")?;
                let is_theft = skill == Skill::PickPockets;
                if is_theft {
                    audience = Audience::Character(who.id.clone());
                }
                let is_noticed = is_theft && Skill::is_noticed(victim_level, &mut play.dice);
                SheetEvent::Tried { who, skill, roll, succeeds, is_noticed }
            }
            Self::Turn { .. } if play.is_fighting(&character.id) => {
                return Err(format!("{who} is in a fight. Tap them on Table, and choose Turn undead.").into());
            }
            Self::Turn { row } => {
                let undead = TURNING_ROWS.get(usize::from(row).wrapping_sub(1)).ok_or("The table has no such row.")?;
                let level = character.turning_level();
                let cell = if level > 0 { Turning::of(level, row.into()) } else { Turning::NoEffect };
                SheetEvent::Turned {
                    who,
                    undead,
                    count: cell.attempt(&mut play.dice),
                    destroys: cell == Turning::Dispelled,
                }
            }
        };
        play.report_to(audience, event.into());
        Ok(())
    }
}

fn attack(character: &mut Character, uid: ItemId, from_behind: bool, play: &mut Play) -> Result<SheetEvent, Refusal> {
    let weapon = character.weapons(play.options).into_iter().find(|weapon| weapon.item.uid == uid.0);
    let weapon = weapon.ok_or("They no longer have that weapon.")?;
    play.forbid(weapon.empty.then(|| format!("{} has nothing to shoot.", character.name)))?;
    play.forbid(weapon.needs_the_shield_hand.then(|| Objection::ShieldInHand.to_string()))?;
    if from_behind && character.backstab().is_some() {
        play.forbid(character.thieving_objection())?;
    }
    play.expose_curses(character, &|item| {
        item.uid == uid.0 || weapon.shot.as_ref().is_some_and(|shot| shot.uid == item.uid)
    });
    if let Some(shot) = &weapon.shot {
        character.take(shot.uid, 1);
    }
    let attack = lone_attack(character, &weapon, from_behind, play.options, &mut play.dice);
    Ok(SheetEvent::Attacked { who: Person::of(character), weapon: weapon.item.title(), attack, options: play.options })
}
