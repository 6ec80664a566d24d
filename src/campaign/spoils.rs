//! Sharing out what has been won.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Command, Person, Play, Refusal};
use crate::rules::character::{Character, MOST_LEVEL};
use crate::rules::equipment::{Item, Place};
use crate::rules::expedition::Expedition;

/// Something done with the spoils.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Divide {
    /// Divide coins, gems and jewelry.
    Treasure(Vec<Portion>),
    /// Give the item at this place to somebody, or with `None` leave it behind.
    Item { place: usize, taker: Option<CharacterId> },
    /// Add something that was found.
    Find(Box<Item>),
    /// Award the experience waiting, in equal parts, to everyone present.
    Experience,
    /// Have everyone present leave their coins, gems and jewelry in town.
    Bank,
}

/// One character's claim in a division.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portion {
    /// Whose it is.
    pub who: CharacterId,
    /// How large it is beside the others.
    pub weight: u32,
}

/// What has been done with the spoils.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum SpoilsEvent {
    /// The worth is in copper.
    Divided {
        worth: u64,
    },
    /// With no taker, it is left behind.
    Taken {
        item: Box<Item>,
        taker: Option<Person>,
    },
    Found(Box<Item>),
    Banked,
    /// Each with the points that they earned, and those for whom a level is due.
    Awarded {
        earnings: Vec<(Person, u32)>,
        due: Vec<Person>,
    },
}

/// One character's part of the waiting experience.
pub struct Award {
    /// Whose it is.
    pub character: Rc<Character>,
    /// Their part, scaled for their level.
    pub points: u64,
    /// What each of their careers would earn of it.
    pub earnings: Vec<u32>,
    /// Whether some is lost to the limit of one level an adventure.
    pub is_capped: bool,
}

impl Campaign {
    /// For each character present, their part of the waiting experience and what they would earn of it.
    pub fn awards(&self) -> Vec<Award> {
        let (party, expedition, options) = (self.marching(), self.the::<Expedition>(), self.options());
        let award = |character: &Rc<Character>| {
            let points = expedition.spoils.points_for(character, party.len(), options);
            let began =
                expedition.began.iter().find(|(id, _)| *id == character.id).map_or(&[][..], |(_, levels)| levels);
            let earnings = character.earnings(points, began, options);
            // The ceiling is reckoned from the starting level, and lifts altogether past the last one.
            let is_capped = earnings != character.earnings(points, &vec![MOST_LEVEL; earnings.len()], options);
            Award { character: character.clone(), points, earnings, is_capped }
        };
        party.iter().map(award).collect()
    }
}

impl Command for Divide {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut expedition: Expedition = play.copy_the();
        let event = match self {
            Self::Treasure(portions) => divide(portions, &mut expedition, play)?,
            Self::Item { place, taker } => hand_out(*place, taker.as_ref(), &mut expedition, play)?,
            Self::Find(item) if item.count == 0 => return Err("Say how many there are first.".into()),
            Self::Find(item) => {
                let item = item.as_entered();
                expedition.spoils.risk(expedition.site.depth());
                expedition.spoils.add(item.clone());
                SpoilsEvent::Found(item.into())
            }
            Self::Bank => {
                for mut character in play.present().into_iter().map(Rc::unwrap_or_clone) {
                    character.bank_wealth();
                    play.keep(character);
                }
                SpoilsEvent::Banked
            }
            Self::Experience => award(&mut expedition, play)?,
        };
        if expedition.spoils.items.is_empty() {
            expedition.spoils.danger = 0;
        }
        play.put("", expedition);
        let is_secret =
            matches!(&event, SpoilsEvent::Taken { item, .. } | SpoilsEvent::Found(item) if item.is_secret());
        play.report_unless_secret(is_secret, event);
        play.journal();
        Ok(())
    }
}

fn divide(portions: &[Portion], expedition: &mut Expedition, play: &mut Play) -> Result<SpoilsEvent, Refusal> {
    let spoils = &mut expedition.spoils;
    let (shares, rest) = spoils.divide(&portions.iter().map(|portion| portion.weight).collect::<Vec<_>>());
    let worth: u64 = shares.iter().map(|share| share.worth()).sum();
    if worth == 0 {
        return Err("There is no treasure to divide, or nobody has a share.".into());
    }
    for (portion, share) in portions.iter().zip(shares) {
        let mut sharer: Character = play.copy(&portion.who)?;
        share.items.into_iter().for_each(|item| sharer.stow(item));
        play.keep(sharer);
    }
    spoils.items = rest;
    spoils.earn_treasure(worth);
    Ok(SpoilsEvent::Divided { worth })
}

fn hand_out(
    place: usize,
    taker: Option<&CharacterId>,
    expedition: &mut Expedition,
    play: &mut Play,
) -> Result<SpoilsEvent, Refusal> {
    if place >= expedition.spoils.items.len() {
        return Err("That is no longer among the spoils.".into());
    }
    let item = expedition.spoils.items.remove(place);
    let Some(id) = taker else { return Ok(SpoilsEvent::Taken { item: item.into(), taker: None }) };
    let mut character: Character = play.copy(id)?;
    expedition.spoils.earn_treasure(if item.magic { 0 } else { item.worth() });
    character.add(Item { place: Place::Carried, ..item.clone() });
    let taker = Some(Person::of(&character));
    play.keep(character);
    Ok(SpoilsEvent::Taken { item: item.into(), taker })
}

fn award(expedition: &mut Expedition, play: &mut Play) -> Result<SpoilsEvent, Refusal> {
    let (awards, mut earnings, mut due) = (play.awards(), Vec::new(), Vec::new());
    if awards.is_empty() || expedition.spoils.earned.is_empty() {
        return Err("There is no experience to award, or nobody to award it to.".into());
    }
    for award in awards {
        let mut character = Rc::unwrap_or_clone(award.character);
        if expedition.began.iter().all(|(id, _)| *id != character.id) {
            expedition
                .began
                .push((character.id.clone(), character.careers.iter().map(|career| career.level).collect()));
        }
        for (career, earned) in character.careers.iter_mut().zip(&award.earnings) {
            career.experience += earned;
        }
        earnings.push((Person::of(&character), award.earnings.iter().sum()));
        if character.has_a_level_due(play.options) {
            due.push(Person::of(&character));
        }
        play.keep(character);
    }
    expedition.spoils.earned.clear();
    Ok(SpoilsEvent::Awarded { earnings, due })
}
