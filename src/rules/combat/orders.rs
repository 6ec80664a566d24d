//! What a figure can be told to do, and why it may be unable to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Condition, Figure, Profile};

/// What a figure is told to do with its round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Whatever the plain tactics say.
    #[default]
    Act,
    /// Strike with its routine, or with the weapon at this place among its strikes.
    Strike(Option<usize>),
    /// Strike from behind.
    Backstab,
    /// Cast the spell at this place among its spells.
    Cast(usize),
    /// Turn undead.
    Turn,
    /// Use the ability at this place among its abilities.
    Use(usize),
}

/// Why a figure cannot act, or cannot obey an order.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// A condition keeps it from acting.
    Hindered {
        /// The figure's name.
        name: String,
        /// The condition.
        condition: Condition,
    },
    /// It has had its round.
    HasActed {
        /// The figure's name.
        name: String,
    },
    /// The weapon has no ammunition.
    NothingToShoot,
    /// It has had all of the day's uses of the ability.
    UsedUp,
    /// It has cast the spell already.
    SpellSpent,
}

impl fmt::Display for Objection {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hindered { name, condition } => write!(to, "{name} is {condition}."),
            Self::HasActed { name } => write!(to, "{name} has already acted this round."),
            Self::NothingToShoot => to.write_str("There is nothing left to shoot."),
            Self::UsedUp => to.write_str("It has used that up for today."),
            Self::SpellSpent => to.write_str("That spell is spent."),
        }
    }
}

impl Profile {
    /// Why a figure of this troop cannot act in this round or, given an order, cannot obey it.
    pub fn objection(&self, figure: &Figure, order: Option<Order>, round: u16) -> Option<Objection> {
        if !figure.may_act(round) {
            let name = self.name(figure);
            return Some(match figure.conditions.iter().find(|condition| condition.stops_action()) {
                Some(condition) => Objection::Hindered { name, condition },
                None => Objection::HasActed { name },
            });
        }
        match order? {
            Order::Strike(Some(place)) if !self.strikes.get(place)?.is_loaded(figure) => {
                Some(Objection::NothingToShoot)
            }
            Order::Use(place) if !figure.can_use(self.monster.abilities.get(place)?.power) => Some(Objection::UsedUp),
            Order::Cast(place) if figure.has_cast(place) => Some(Objection::SpellSpent),
            _ => None,
        }
    }

    /// The orders to offer a figure of this troop, besides its usual blows. Like spells are offered once.
    pub fn orders(&self, figure: &Figure) -> Vec<Order> {
        let mut orders = Vec::new();
        for (place, strike) in self.strikes.iter().enumerate() {
            if self.strikes.len() > 1 && (self.is_character || strike.instead) {
                orders.push(Order::Strike(Some(place)));
            }
        }
        orders.extend(self.backstab.map(|_| Order::Backstab));
        orders.extend((self.turning > 0).then_some(Order::Turn));
        let mut offered = Vec::new();
        for (place, ready) in self.spells.iter().enumerate() {
            if !figure.has_cast(place) && !offered.contains(&&ready.spell.name) {
                offered.push(&ready.spell.name);
                orders.push(Order::Cast(place));
            }
        }
        for (place, ability) in self.monster.abilities.iter().enumerate() {
            if ability.power.is_ordered() {
                orders.push(Order::Use(place));
            }
        }
        orders
    }
}
