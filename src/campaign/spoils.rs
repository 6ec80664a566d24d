//! Sharing out what has been won.

use super::{Campaign, Command, Play, Refusal};
use crate::rules::character::Character;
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
}

impl Campaign {
    /// For each character present, their part of the waiting experience and what they would earn of it.
    pub fn awards(&self) -> Vec<(std::rc::Rc<Character>, u64, Vec<u32>)> {
        let (party, expedition, options) = (self.marching(), self.the::<Expedition>(), self.options());
        let award = |character: &std::rc::Rc<Character>| {
            let points = expedition.spoils.points_for(character, party.len(), options);
            let began =
                expedition.began.iter().find(|(id, _)| *id == character.id).map_or(&[][..], |(_, levels)| levels);
            (character.clone(), points, character.earnings(points, began, options))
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
            Self::Find(item) => {
                spoils.danger = spoils.danger.max(expedition.site.depth());
                spoils.add(Item::clone(item));
                format!("The party finds {}.", lower(&item.label()))
            }
            Self::Experience => {
                let (mut parts, mut due) = (Vec::new(), Vec::new());
                for (character, _, earnings) in play.awards() {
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
