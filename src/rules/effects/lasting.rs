//! What lies on a character for a time, and all the abilities that they have because of it and of what they wear.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Ability, Power};
use crate::Named;
use crate::by_name::saved_by_name;
use crate::named::saved_as_text;
use crate::rules::character::Character;
use crate::rules::combat::Condition;
use crate::rules::equipment::Place;
use crate::rules::{GameTime, Sum};
use crate::words::lower;

/// What a lasting effect does to its subject. It is saved as `is asleep` or `has armour-bonus 2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Influence {
    /// It lays a condition.
    Is(Condition),
    /// It gives an ability.
    Has(Ability),
}

impl Influence {
    /// Reads the form that it displays as.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(' ')? {
            ("is", condition) => Condition::from_id(condition).map(Self::Is),
            (_, ability) => Ability::parse(ability).map(Self::Has),
        }
    }
}

impl fmt::Display for Influence {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Is(condition) => write!(to, "is {}", condition.id()),
            Self::Has(ability) => write!(to, "has {ability}"),
        }
    }
}

saved_as_text!(Influence);

/// An effect that is on a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Lasting {
    /// The spell or item that it comes of.
    pub source: String,
    /// What it does.
    pub influence: Influence,
    /// When it began.
    pub from: GameTime,
    /// When it ends, if it does by itself.
    pub until: Option<GameTime>,
}

saved_by_name!(Lasting);

impl Lasting {
    /// Whether it is over. A sheet may come from a campaign whose clock is ahead, and its time does not come with it.
    pub fn has_ended(&self, now: GameTime) -> bool {
        self.until.is_some_and(|until| until <= now || now < self.from)
    }

    /// The condition that it lays, if it does.
    pub fn condition(&self) -> Option<Condition> {
        if let Influence::Is(condition) = self.influence { Some(condition) } else { None }
    }
}

impl Character {
    /// Lays an effect on them, in place of any like it.
    pub fn lay(&mut self, lasting: Lasting) {
        self.lasting.retain(|old| match (old.influence, lasting.influence) {
            (Influence::Has(one), Influence::Has(other)) => {
                old.source != lasting.source || (one.power, one.element) != (other.power, other.element)
            }
            (one, other) => one != other,
        });
        self.lasting.push(lasting);
    }

    /// The conditions that they are under.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        self.lasting.iter().filter_map(Lasting::condition)
    }

    /// The abilities that items and spells give them, each with the name of its source.
    pub fn gifts(&self) -> Vec<(String, Ability)> {
        let mut gifts = Vec::new();
        for item in self.items.iter().filter(|item| item.magic || !item.effects.is_empty()) {
            if self.is_on_person(item) {
                for ability in item.abilities(item.place == Place::Ready) {
                    gifts.push((lower(&item.title()), ability));
                }
            }
        }
        for lasting in &self.lasting {
            if let Influence::Has(ability) = lasting.influence {
                gifts.push((lasting.source.clone(), ability));
            }
        }
        gifts
    }

    /// The abilities that their conditions come to, likewise.
    pub fn condition_gifts(&self) -> Vec<(String, Ability)> {
        let mut gifts = Vec::new();
        for lasting in &self.lasting {
            for &ability in lasting.condition().map_or(&[][..], Condition::abilities) {
                gifts.push((lasting.source.clone(), ability));
            }
        }
        gifts
    }

    /// Each source that gives them a power, and its amount.
    pub fn given(&self, power: Power) -> Vec<(String, i32)> {
        let mut amounts = Vec::new();
        for (source, ability) in self.gifts().into_iter().chain(self.condition_gifts()) {
            if ability.power == power {
                amounts.push((source, ability.number()));
            }
        }
        amounts
    }

    /// Whether anything gives them a power.
    pub fn has(&self, power: Power) -> bool {
        !self.given(power).is_empty()
    }

    /// Adds to a sum what each source gives of a power, times a sign.
    pub(crate) fn add_given(&self, power: Power, sign: i32, sum: &mut Sum) {
        for (source, amount) in self.given(power) {
            sum.add(&source, sign * amount);
        }
    }

    /// The hit points that regeneration gives them between two moments.
    pub fn mending(&self, from: GameTime, to: GameTime) -> i32 {
        let beats = |time: GameTime, every: i32| GameTime::default().turns_until(time) / every.max(1) as u32;
        let each = self.given(Power::Mends).into_iter().map(|(_, every)| beats(to, every) - beats(from, every));
        each.max().unwrap_or(0).min(9999) as i32
    }

    /// All that they are given of a power.
    pub fn amount_of(&self, power: Power) -> i32 {
        self.given(power).iter().map(|(_, amount)| amount).sum()
    }
}
