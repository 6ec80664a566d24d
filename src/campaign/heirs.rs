//! Naming an heir, who takes the estate and the followers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{CareerEvent, CharacterId, Person, Play, Refusal};
use crate::rules::character::{Character, Duty, Fate, Wanted};

/// Who inherits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heir {
    /// A new first-level character, who has nothing but the estate.
    Quick,
    /// A new character who was made step by step or typed in.
    Made(Box<Character>),
    /// Somebody who is already in the campaign.
    Existing(CharacterId),
}

pub(super) fn bequeath(forebear: &mut Character, heir: &Heir, play: &mut Play) -> Result<CareerEvent, Refusal> {
    if let Some(heir) = play.get::<Character>(&forebear.heir) {
        return Err(format!("{} is already {}'s heir.", heir.name, forebear.name).into());
    }
    let id = match heir {
        Heir::Quick => {
            let newcomer = Character { items: Vec::new(), ..play.newcomer(Wanted::default()) };
            play.admit(newcomer).id
        }
        Heir::Made(character) => play.enrol(character)?.id,
        Heir::Existing(id) => id.clone(),
    };
    let mut heir: Character = play.copy(&id)?;
    if heir.id == forebear.id || heir.fate != Fate::Alive {
        return Err("An heir must be somebody else, who is alive and in play.".into());
    }
    let Duty { tax, sold } = forebear.bequeath(&mut heir)?;
    forebear.heir.clone_from(&heir.id);
    let (retained, freed) = hand_on_retainers(forebear, &mut heir, play);
    let event =
        CareerEvent::Inherited { who: Person::of(forebear), heir: Person::of(&heir), tax, sold, retained, freed };
    play.keep(heir);
    Ok(event)
}

/// Gives those who now serve the heir, and those for whom the heir's charisma has no room.
fn hand_on_retainers(forebear: &Character, heir: &mut Character, play: &mut Play) -> (Vec<Person>, Vec<Person>) {
    heir.service.take_if(|service| service.master == forebear.id);
    let (mut retained, mut freed) = (Vec::new(), Vec::new());
    let others = play.retainers(&forebear.id).into_iter().filter(|retainer| retainer.id != heir.id);
    for mut retainer in others.map(Rc::unwrap_or_clone) {
        if heir.retainer_objection(play.retainers(&heir.id).len()).is_none() {
            retainer.enter_service_of(heir, &mut play.dice);
            retained.push(Person::of(&retainer));
        } else {
            retainer.service = None;
            freed.push(Person::of(&retainer));
        }
        play.keep(retainer);
    }
    (retained, freed)
}
