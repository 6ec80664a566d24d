//! Levels won and lost, death, raising and heirs.

use super::{Deed, Play, Refusal};
use crate::dice::Dice;
use crate::rules::Ruling;
use crate::rules::character::{
    Affliction, Career, Character, Class, Fate, MOST_EXPERIENCE, MOST_LEVEL, Scores, Wanted,
};
use crate::rules::downtime::INHERITANCE_TAX;
use crate::rules::equipment::{Place, money};
use crate::words::{lower, several, thousands};

/// A turn in a character's career.
#[derive(Clone, Debug)]
pub enum Advance {
    /// Earn the experience of one adventure.
    Award(u32),
    /// Gain a level in a class.
    LevelUp(Class),
    /// Go straight to a level, as a paper character must.
    SetLevel(Class, u8),
    /// Lose a level to energy drain.
    Drain,
    /// Regain a drained level, with the hit points and experience that it had.
    Restore,
    /// Leave their classes for a new one.
    ChangeClass(Class),
    /// Buy a point of a class's prime requisite by the trade at this place in its list.
    Trade(Class, usize),
    /// A paladin heals the character with this id.
    LayHands(String),
    /// Die, turn to stone, retire to the graveyard, or simply come back.
    Meet(Fate),
    /// Be raised from the dead or turned back from stone, if they survive it.
    Raise,
    /// Leave everything to a new first-level heir, less the tax.
    Bequeath,
}

impl Deed for Advance {
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let (name, options) = (character.name.clone(), play.options);
        let place = |character: &Character, class| {
            character.careers.iter().position(|career| career.class == class).ok_or("They do not have that class.")
        };
        let text = match self {
            Self::Award(points) => {
                let earned = character.earn((*points).min(MOST_EXPERIENCE).into(), &[], options);
                return Ok(format!("{name} earns {} experience.", thousands(earned)));
            }
            &Self::LevelUp(class) => {
                let index = place(character, class)?;
                let (level, experience) = (character.careers[index].level + 1, character.careers[index].experience);
                (level <= MOST_LEVEL).then_some(()).ok_or(format!("Levels are kept up to {MOST_LEVEL}."))?;
                let short = class.experience_for(level).saturating_sub(experience);
                let short = (short > 0)
                    .then(|| format!("{name} needs {} more experience for level {level}.", thousands(short)));
                play.object(character.level_objection(class, level, options).or(short))?;
                let before = character.full_hit_points(options).total();
                character.careers[index].advance(options, &mut play.dice);
                character.begin(options, &mut play.dice);
                let gained = character.full_hit_points(options).total() - before;
                format!(
                    "{name} reaches level {level} as a {class}, {}, and gains {}.",
                    class.title(level, character.alignment),
                    several(gained, "hit point")
                )
            }
            &Self::SetLevel(class, level) => {
                play.object(character.level_objection(class, level, options))?;
                let index = place(character, class)?;
                character.careers[index].type_level(level, options, &mut play.dice);
                character.begin(options, &mut play.dice);
                character.shed_spells(options);
                return Ok(format!("{name} is now a {}.", character.calling()));
            }
            Self::Drain => {
                character.drain(options);
                if character.fate == Fate::Dead {
                    format!("{name} is drained of life.")
                } else {
                    format!("{name} is drained to {}.", character.calling())
                }
            }
            Self::Restore => {
                character
                    .careers
                    .iter_mut()
                    .find(|career| career.is_drained())
                    .ok_or("No level has been drained.")?
                    .restore(options, &mut play.dice);
                format!("{name} is restored to {}.", character.calling())
            }
            &Self::ChangeClass(class) => {
                place(character, class).err().ok_or("They have that class already.")?;
                play.object(character.change_objection(class))?;
                character.careers.iter_mut().for_each(|career| career.left = true);
                character.careers.push(Career::new(class));
                character.begin(options, &mut play.dice);
                format!("{name} becomes a {class}.")
            }
            &Self::Trade(class, index) => {
                let trade = Scores::trades(class).get(index).ok_or("There is no such trade.")?;
                let scores = &mut character.scores;
                play.object(
                    (!options.has(Ruling::TradeScores))
                        .then(|| "At this table spare points count toward experience without being traded.".into()),
                )?;
                play.object(
                    (scores.affords(trade) == 0 || scores[class.prime_requisite()] >= 18)
                        .then(|| "No trade takes a score below 9 or above 18.".into()),
                )?;
                trade.iter().for_each(|&(score, points)| scores[score] = scores[score].saturating_sub(points).max(1));
                scores[class.prime_requisite()] = scores[class.prime_requisite()].saturating_add(1);
                return Ok(format!("{name} trades for a point of {}.", lower(&class.prime_requisite().to_string())));
            }
            Self::LayHands(id) => {
                play.object((!character.paladin).then(|| "Only a paladin lays on hands.".into()))?;
                play.object(
                    character.suffers(Affliction::HandsLaid).then(|| "A paladin lays on hands once a day.".into()),
                )?;
                character.afflict(Affliction::HandsLaid, 1);
                let points = 2 * i32::from(character.level());
                let (patient, healed) = play.with_patient(character, id, |patient| {
                    if patient.fate == Fate::Alive { patient.heal(points) } else { 0 }
                })?;
                return Ok(format!("{name} lays on hands, and {patient} regains {}.", several(healed, "hit point")));
            }
            Self::Meet(Fate::Alive) => {
                character.revive(options);
                format!("{name} returns to play.")
            }
            &Self::Meet(fate) => {
                character.fate = fate;
                format!("{name} is {}, and goes to the graveyard.", lower(&fate.to_string()))
            }
            Self::Raise => raise(character, play)?,
            Self::Bequeath => {
                if let Some(heir) = play.get::<Character>(&character.heir) {
                    return Err(format!("{} is already {name}'s heir.", heir.name).into());
                }
                let mut heir = play.newcomer(Wanted::default());
                heir.items.clear();
                let tax = character.wealth() * INHERITANCE_TAX / 100;
                character.pay(tax)?;
                while let Some(item) =
                    character.items.iter().find(|item| !matches!(item.place, Place::In(_))).or(character.items.first())
                {
                    let place = if item.place == Place::Bank { Place::Bank } else { Place::Carried };
                    character.give(item.uid, u32::MAX, &mut heir, place);
                }
                (heir.stronghold, heir.barony) =
                    (std::mem::take(&mut character.stronghold), std::mem::take(&mut character.barony));
                let text = format!("{} inherits from {name}, less {} in tax.", heir.name, money(tax));
                character.heir = play.admit(heir);
                text
            }
        };
        play.journal(&text);
        Ok(text)
    }
}

fn raise(character: &mut Character, play: &mut Play) -> Result<String, Refusal> {
    let (name, dead) = (character.name.clone(), character.fate == Fate::Dead);
    (dead || character.fate == Fate::Stone).then_some(()).ok_or("They are neither dead nor stone.")?;
    play.object(character.raising_objection(play.options).filter(|_| dead))?;
    if !play.dice.chance(character.scores.survival(), "They survive the shock") {
        character.fate = Fate::Dead;
        return Ok(format!("{name} does not survive the shock."));
    }
    character.revive(play.options);
    if dead {
        character.raised = character.raised.saturating_add(1);
        character.afflict(Affliction::Recovering, 14);
    }
    Ok(format!("{name} lives again{}.", if dead { ", and needs two weeks to recover" } else { "" }))
}

impl Play<'_> {
    /// Treats the character with this id, who may be the one whose deed it is. Gives their name and the result.
    pub(super) fn with_patient<T>(
        &mut self,
        healer: &mut Character,
        id: &str,
        treat: impl FnOnce(&mut Character) -> T,
    ) -> Result<(String, T), Refusal> {
        if id == healer.id {
            return Ok((healer.name.clone(), treat(healer)));
        }
        let mut patient: Character = self.copy(id)?;
        let result = (patient.name.clone(), treat(&mut patient));
        self.keep(patient);
        Ok(result)
    }
}
