//! Sharing out what has been won.

use std::rc::Rc;

use super::{Campaign, Command, Play, Refusal};
use crate::rules::character::{Character, MOST_LEVEL};
use crate::rules::equipment::{Item, Place, money};
use crate::rules::expedition::Expedition;
use crate::words::{listed, lower, thousands};

/// Something done with the spoils.
#[derive(Clone, Debug)]
pub enum Divide {
    /// Divide coins, gems and jewelry among these characters, by id, each with a weight.
    Treasure(Vec<(String, u32)>),
    /// Give the item at this place to the character with this id, or with `None` leave it behind.
    Item(usize, Option<String>),
    /// Add something that was found.
    Find(Box<Item>),
    /// Award the experience waiting, in equal parts, to everyone present.
    Experience,
    /// Have everyone present leave their coins, gems and jewelry in town.
    Bank,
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
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let mut expedition: Expedition = play.copy_the();
        let spoils = &mut expedition.spoils;
        let text = match self {
            Self::Treasure(sharers) => {
                let (shares, rest) = spoils.divide(&sharers.iter().map(|(_, weight)| *weight).collect::<Vec<_>>());
                let total: u64 = shares.iter().map(|share| share.worth()).sum();
                (total > 0).then_some(()).ok_or("There is no treasure to divide, or nobody has a share.")?;
                for ((id, _), share) in sharers.iter().zip(shares) {
                    let mut sharer: Character = play.copy(id)?;
                    share.items.into_iter().for_each(|item| sharer.stow(item));
                    play.keep(sharer);
                }
                spoils.items = rest;
                spoils.earn_treasure(total);
                format!("Treasure worth {} is divided.", money(total))
            }
            Self::Item(place, taker) => {
                let item = (*place < spoils.items.len())
                    .then(|| spoils.items.remove(*place))
                    .ok_or("That is no longer among the spoils.")?;
                let label = lower(&item.label());
                match taker {
                    None => format!("The party leaves {label}."),
                    Some(id) => {
                        let mut taker: Character = play.copy(id)?;
                        spoils.earn_treasure(if item.magic { 0 } else { item.worth() });
                        taker.add(Item { place: Place::Carried, ..item });
                        let text = format!("{} takes {label}.", taker.name);
                        play.keep(taker);
                        text
                    }
                }
            }
            Self::Find(item) if item.count == 0 => return Err("Say how many there are first.".into()),
            Self::Find(item) => {
                spoils.danger = spoils.danger.max(expedition.site.depth());
                let item = item.as_entered();
                spoils.add(item.clone());
                format!("The party finds {}.", lower(&item.label()))
            }
            Self::Bank => {
                for mut character in play.present().into_iter().map(Rc::unwrap_or_clone) {
                    character.bank_wealth();
                    play.keep(character);
                }
                "The party leaves its coins, gems and jewelry in town.".into()
            }
            Self::Experience => {
                let (mut parts, mut due) = (Vec::new(), Vec::new());
                for Award { character, earnings, .. } in play.awards() {
                    let mut character = Character::clone(&character);
                    if expedition.began.iter().all(|(id, _)| *id != character.id) {
                        expedition.began.push((
                            character.id.clone(),
                            character.careers.iter().map(|career| career.level).collect(),
                        ));
                    }
                    character
                        .careers
                        .iter_mut()
                        .zip(&earnings)
                        .for_each(|(career, earned)| career.experience += earned);
                    parts.push(format!("{} {}", character.name, thousands(earnings.iter().sum::<u32>())));
                    due.extend(
                        character
                            .careers
                            .iter()
                            .any(|career| character.is_due(career, play.options))
                            .then(|| character.name.clone()),
                    );
                    play.keep(character);
                }
                (!parts.is_empty() && !spoils.earned.is_empty())
                    .then_some(())
                    .ok_or("There is no experience to award, or nobody to award it to.")?;
                spoils.earned.clear();
                let due = if due.is_empty() { String::new() } else { format!(" A new level awaits {}.", listed(&due)) };
                format!("Experience: {}.{due}", parts.join(", "))
            }
        };
        if spoils.items.is_empty() {
            spoils.danger = 0;
        }
        play.put("", expedition);
        play.journal(&text);
        Ok(text)
    }
}
