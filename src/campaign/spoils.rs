//! Sharing out what has been won.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Command, Person, Play, Refusal};
use crate::rules::character::{Character, MOST_LEVEL};
use crate::rules::equipment::{Item, Place};
use crate::rules::expedition::{Cache, Expedition};

/// Something done with the spoils.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Divide {
    /// Divide coins, gems and jewelry.
    Treasure(Vec<Portion>),
    /// Give the item at this place to somebody, or with `None` leave it behind.
    Item { place: usize, taker: Option<CharacterId> },
    /// Take what the party can carry at so many inches, the most valuable first, and leave the rest where it lies.
    Carry { moves: i32 },
    /// Put the cache at this place back among the spoils.
    Recover { place: usize },
    /// Give up the cache at this place for good.
    Abandon { place: usize },
    /// Add something that was found.
    Find(Box<Item>),
    /// Have the treasure that is yet to be awarded count as won at this level.
    CountAt { level: u8 },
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
    CountsAt {
        level: u8,
    },
    /// The worth, in copper, of what was taken and of what was left.
    Carried {
        worth: u64,
        left: u64,
    },
    Recovered {
        worth: u64,
    },
    Abandoned {
        worth: u64,
    },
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
            let began = expedition.levels_at_start(&character.id);
            let points = expedition.spoils.points_for(character, began, party.len(), options);
            let earnings = character.exact_earnings(points, began, options);
            // The ceiling is reckoned from the starting level, and lifts altogether past the last one.
            let is_capped = earnings != character.exact_earnings(points, &vec![MOST_LEVEL; earnings.len()], options);
            Award { character: character.clone(), points: points.whole(), earnings, is_capped }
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
                let mut item = item.as_entered();
                item.veil(&mut play.dice);
                expedition.spoils.risk(expedition.site.depth());
                expedition.spoils.add(item.clone());
                SpoilsEvent::Found(item.into())
            }
            &Self::Carry { moves } => carry(moves, &mut expedition, play)?,
            &Self::Recover { place } => {
                let cache = take_cache(place, &mut expedition)?;
                play.forbid(
                    (!play.is_at(&cache)).then(|| format!("That lies elsewhere: {}.", play.whereabouts(&cache))),
                )?;
                let worth = worth_of(&cache.items);
                expedition.recover(cache);
                SpoilsEvent::Recovered { worth }
            }
            &Self::Abandon { place } => {
                SpoilsEvent::Abandoned { worth: worth_of(&take_cache(place, &mut expedition)?.items) }
            }
            &Self::CountAt { level } => {
                expedition.spoils.count_treasure_at(level.max(1));
                SpoilsEvent::CountsAt { level: level.max(1) }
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
        if !matches!(self, Self::Find(_) | Self::CountAt { .. }) {
            expedition.close_the_books();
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
    let (shares, rest) = expedition.spoils.divide(&portions.iter().map(|portion| portion.weight).collect::<Vec<_>>());
    let worth: u64 = shares.iter().map(|share| share.worth()).sum();
    if worth == 0 {
        return Err("There is no treasure to divide, or nobody has a share.".into());
    }
    for (portion, share) in portions.iter().zip(shares) {
        let mut sharer: Character = play.copy(&portion.who)?;
        share.items.into_iter().for_each(|item| sharer.stow(item));
        play.keep(sharer);
    }
    expedition.carry_off(rest, play.options);
    Ok(SpoilsEvent::Divided { worth })
}

/// A character, and what they would carry off.
type Burden = (Rc<Character>, Vec<Item>);

fn worth_of(items: &[Item]) -> u64 {
    items.iter().map(Item::worth).sum()
}

fn take_cache(place: usize, expedition: &mut Expedition) -> Result<Cache, Refusal> {
    if place >= expedition.caches.len() {
        return Err("That is no longer there.".into());
    }
    Ok(expedition.caches.remove(place))
}

impl Campaign {
    /// Those who are able to carry, each with what they would take at so many inches, and what would be left.
    pub fn loads_at(&self, moves: i32) -> (Vec<Burden>, Vec<Item>) {
        let (mut party, options) = (self.marching(), self.options());
        party.retain(|character| character.acting_objection(options).is_none());
        let rooms: Vec<u64> = party.iter().map(|character| character.room_at(moves, options)).collect();
        let (loads, left) = self.the::<Expedition>().spoils.deal_to_fit(&rooms);
        (party.into_iter().zip(loads).collect(), left)
    }
}

fn carry(moves: i32, expedition: &mut Expedition, play: &mut Play) -> Result<SpoilsEvent, Refusal> {
    let (loads, left) = play.loads_at(moves);
    if loads.iter().all(|(_, items)| items.is_empty()) {
        return Err("Nobody can carry any of it at that speed.".into());
    }
    let event = SpoilsEvent::Carried { worth: loads.iter().map(|load| worth_of(&load.1)).sum(), left: worth_of(&left) };
    for (character, items) in loads {
        let mut character = Rc::unwrap_or_clone(character);
        items.into_iter().for_each(|item| character.take_on(item));
        play.keep(character);
    }
    expedition.carry_off(left.clone(), play.options);
    let won = expedition.spoils.reduce_to(Vec::new());
    expedition.leave_behind(left, won, play.spot());
    Ok(event)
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
    let mut left = expedition.spoils.items.clone();
    let item = left.remove(place);
    let Some(id) = taker else {
        let won = expedition.spoils.reduce_to(left);
        expedition.leave_behind(vec![item.clone()], won, play.spot());
        return Ok(SpoilsEvent::Taken { item: item.into(), taker: None });
    };
    let mut character: Character = play.copy(id)?;
    expedition.carry_off(left, play.options);
    character.add(Item { place: Place::Carried, ..item.clone() });
    let taker = Some(Person::of(&character));
    play.keep(character);
    Ok(SpoilsEvent::Taken { item: item.into(), taker })
}

fn award(expedition: &mut Expedition, play: &mut Play) -> Result<SpoilsEvent, Refusal> {
    let (awards, mut earnings, mut due) = (play.awards(), Vec::new(), Vec::new());
    if awards.is_empty() || !expedition.spoils.has_experience() {
        return Err("There is no experience to award, or nobody to award it to.".into());
    }
    for award in awards {
        let mut character = Rc::unwrap_or_clone(award.character);
        expedition.note_levels(&character);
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
    expedition.spoils.taken.clear();
    Ok(SpoilsEvent::Awarded { earnings, due })
}
