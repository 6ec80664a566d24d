//! Taking on retainers and testing them.

use serde::{Deserialize, Serialize};

use super::{CharacterId, Deed, Person, Play, Refusal};
use crate::rules::character::{Character, Class, Response, Service, Wanted};
use crate::rules::downtime::{self, LEAST_OFFER};
use crate::rules::equipment::{Coin, Place};

/// Something that a master or a retainer does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Follow {
    /// Pay for a week of notices.
    Advertise,
    /// Offer service to a first-level stranger.
    Offer(Offer),
    /// Enter a character's service, or with `None` leave service.
    Serve { master: Option<CharacterId> },
    /// A retainer checks morale.
    Morale,
}

/// The terms of an offer of service.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// The class that is sought, if it matters.
    pub class: Option<Class>,
    /// The gold that is paid at once.
    pub gold: u32,
    /// The gold that is paid each month.
    pub wage: u32,
    /// The referee's bonus for the terms.
    pub bonus: i8,
}

/// What has passed between masters and retainers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum FollowerEvent {
    Advertised {
        who: Person,
        gold: u32,
    },
    Answered {
        name: String,
        calling: String,
        response: Response,
    },
    /// The retainer joins the campaign, with whatever they own.
    Hired {
        who: Person,
        retainer: Person,
    },
    Served {
        who: Person,
        master: Option<Person>,
        already: bool,
    },
    MoraleChecked {
        who: Person,
        holds: bool,
    },
}

impl Deed for Follow {
    fn is_their_act(&self) -> bool {
        *self != Self::Serve { master: None }
    }

    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let who = Person::of(character);
        let event = match self {
            Self::Advertise => {
                let gold = downtime::notices(&mut play.dice);
                character.pay(u64::from(gold) * Coin::Gold.copper())?;
                FollowerEvent::Advertised { who, gold }
            }
            Self::Offer(terms) => return offer(character, *terms, play),
            Self::Serve { master: None } => {
                character.service = None;
                FollowerEvent::Served { who, master: None, already: false }
            }
            Self::Serve { master: Some(master) } => serve(character, master, play)?,
            Self::Morale => {
                let service = character.service.as_ref().ok_or("Only a retainer checks morale.")?;
                FollowerEvent::MoraleChecked { who, holds: service.stands_firm(play.options, &mut play.dice) }
            }
        };
        play.report(event);
        Ok(())
    }
}

fn offer(master: &mut Character, Offer { class, gold, wage, bonus }: Offer, play: &mut Play) -> Result<(), Refusal> {
    has_room(master, play)?;
    play.forbid((gold < LEAST_OFFER).then(|| format!("It takes at least {LEAST_OFFER} gold to tempt a retainer.")))?;
    let (copper, mut poorer) = (u64::from(gold) * Coin::Gold.copper(), master.clone());
    poorer.pay(copper)?;
    let (response, loyalty) = master.offer(bonus.into(), &mut play.dice);
    let mut retainer = play.newcomer(Wanted { class, ..Wanted::default() });
    play.report(FollowerEvent::Answered { name: retainer.name.clone(), calling: retainer.calling(), response });
    if loyalty.is_none() {
        return Ok(());
    }
    *master = poorer;
    retainer.receive(copper, Place::Carried);
    retainer.service = Some(Service { master: master.id.clone(), loyalty, wage });
    let retainer = play.admit(retainer);
    play.report(FollowerEvent::Hired { who: Person::of(master), retainer });
    play.journal();
    Ok(())
}

fn serve(retainer: &mut Character, id: &str, play: &mut Play) -> Result<FollowerEvent, Refusal> {
    let master = play.get::<Character>(id).filter(|_| id != retainer.id).ok_or("There is nobody to serve.")?;
    let already = retainer.service.as_ref().is_some_and(|service| service.master == id);
    if !already {
        play.forbid(master.acting_objection(play.options))?;
        has_room(&master, play)?;
        retainer.enter_service_of(&master, &mut play.dice);
    }
    Ok(FollowerEvent::Served { who: Person::of(retainer), master: Some(Person::of(&master)), already })
}

fn has_room(master: &Character, play: &Play) -> Result<(), Refusal> {
    play.forbid(master.retainer_objection(play.retainers(&master.id).len()))
}
