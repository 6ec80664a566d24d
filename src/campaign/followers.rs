//! Taking on retainers and testing them.

use super::{Deed, Play, Refusal};
use crate::dice::{Dice, Roll};
use crate::rules::Ruling;
use crate::rules::character::{Character, Class, Service, Wanted};
use crate::rules::downtime::{LEAST_OFFER, NOTICES};
use crate::rules::equipment::{Coin, Place};
use crate::words::{lower, several, signed};

/// Something that a master or a retainer does.
#[derive(Clone, Debug)]
pub enum Follow {
    /// Pay for a week of notices.
    Advertise,
    /// Offer service to a first-level stranger of a class: the gold offered, the monthly wage, and the referee's
    /// bonus for the terms.
    Offer(Option<Class>, u32, u32, i8),
    /// Enter the service of the character with this id, or with `None` leave service.
    Serve(Option<String>),
    /// A retainer checks morale.
    Morale,
}

impl Deed for Follow {
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let name = character.name.clone();
        Ok(match self {
            Self::Advertise => {
                let cost = play.dice.roll(NOTICES, "A week of notices, in gold");
                character.pay(cost as u64 * Coin::Gold.copper())?;
                format!("{name} spends a week and {} on notices.", several(cost, "gold piece"))
            }
            &Self::Offer(class, gold, wage, terms) => {
                has_room(character, play)?;
                play.object(
                    (gold < LEAST_OFFER).then(|| format!("It takes at least {LEAST_OFFER} gold to tempt a retainer.")),
                )?;
                let offer = u64::from(gold) * Coin::Gold.copper();
                character.clone().pay(offer)?;
                let (response, loyalty) = character.offer(terms.into(), &mut play.dice);
                let mut retainer = play.newcomer(Wanted { class, ..Wanted::default() });
                let text = format!("{}, {}, {}.", retainer.name, retainer.calling(), lower(&response.to_string()));
                if loyalty.is_some() {
                    character.pay(offer)?;
                    retainer.receive(offer, Place::Carried);
                    retainer.service = Some(Service { master: character.id.clone(), loyalty, wage });
                    play.admit(retainer);
                    play.journal(&format!("{name} takes on a retainer. {text}"));
                }
                text
            }
            Self::Serve(None) => {
                character.service = None;
                format!("{name} is their own master.")
            }
            Self::Serve(Some(id)) => {
                let master: Character =
                    play.copy(id).ok().filter(|_| *id != character.id).ok_or("There is nobody to serve.")?;
                if character.service.as_ref().is_some_and(|service| service.master == *id) {
                    return Ok(format!("{name} already serves {}.", master.name));
                }
                has_room(&master, play)?;
                let loyalty = Roll::of(3, 6).throw(&mut play.dice) + master.scores.leadership().1;
                character.service = Some(Service {
                    master: id.clone(),
                    loyalty: Some(crate::rules::character::Loyalty(loyalty as i8)),
                    wage: character.service.as_ref().map_or(0, |service| service.wage),
                });
                format!("{name} now serves {}.", master.name)
            }
            Self::Morale => {
                let loyalty = character.service.as_ref().ok_or("Only a retainer checks morale.")?.loyalty;
                let Some(modifier) = loyalty.map_or(Some(0), |loyalty| loyalty.morale()) else {
                    return Ok(format!("{name} stands firm."));
                };
                let roll = play.dice.roll(Roll::of(2, 6), "Morale");
                play.dice.tell(&|| format!("At {}", signed(modifier)));
                format!(
                    "{name} {}.",
                    if roll + modifier >= 6 + i32::from(play.options.has(Ruling::ShakyMorale)) {
                        "stands firm"
                    } else {
                        "loses heart"
                    }
                )
            }
        })
    }
}

fn has_room(master: &Character, play: &Play) -> Result<(), Refusal> {
    let most = master.most_retainers().total();
    play.object(
        (play.retainers(&master.id).len() as i32 >= most)
            .then(|| format!("{}'s charisma allows {}.", master.name, several(most, "retainer"))),
    )
}
