//! What a figure can be told to do, and why it may be unable to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Condition, Figure, Melee, Profile, Rank, Source};
use crate::dice::Dice;
use crate::rules::effects::Usable;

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
    /// Use the spell, item or power at this place among those that it has ready.
    Cast(usize),
    /// Turn undead.
    Turn,
    /// Use the ability at this place among its abilities.
    Use(usize),
    /// Only defend, and be harder to hit until its next action.
    Parry,
    /// Step to the front.
    Advance,
    /// Fall back to the rear.
    Withdraw,
    /// Do nothing.
    Pass,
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
    /// The weapon takes both hands, and one holds a shield.
    ShieldInHand,
    /// It has had all of the day's uses of the ability.
    UsedUp,
    /// It has cast the spell already.
    SpellSpent,
    /// It is slowed, and this is a round that it misses.
    TooSlow,
    /// The sides are too far apart for it.
    OutOfRange,
    /// It is behind the front, with nothing that gets past.
    InTheRear,
    /// Its target is behind the front.
    TargetInTheRear,
}

impl fmt::Display for Objection {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hindered { name, condition } => write!(to, "{name} is {condition}."),
            Self::HasActed { name } => write!(to, "{name} has already acted this round."),
            Self::NothingToShoot => to.write_str("There is nothing left to shoot."),
            Self::ShieldInHand => {
                to.write_str("That takes both hands, and one holds a shield. Take the weapon up first.")
            }
            Self::UsedUp => to.write_str("It has used that up for today."),
            Self::SpellSpent => to.write_str("That spell is spent."),
            Self::TooSlow => to.write_str("The slowed act only in even rounds."),
            Self::OutOfRange => to.write_str("The sides are too far apart for that. They close between rounds."),
            Self::InTheRear => to.write_str("Only the front fights hand to hand, and spears from just behind it."),
            Self::TargetInTheRear => to.write_str("Only missiles and spells reach past the front rank."),
        }
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Why a figure cannot act in this round or, given an order, cannot obey it against these targets.
    pub fn objection(&self, index: usize, order: Option<Order>, targets: &[u16]) -> Option<Objection> {
        let (profile, figure) = (self.profile(index), &self.state.figures[index]);
        if !figure.may_act(self.state.round) {
            return self
                .hindrance(index, Condition::stops_action)
                .or(Some(Objection::HasActed { name: profile.name(figure) }));
        }
        let is_blow_or_pass = matches!(order, Some(Order::Act | Order::Pass | Order::Strike(_)));
        if figure.has_one_blow_left(self.state.round) && !is_blow_or_pass {
            return Some(Objection::HasActed { name: profile.name(figure) });
        }
        match order? {
            Order::Act | Order::Pass => None,
            _ if self.is_too_slow(index) => Some(Objection::TooSlow),
            Order::Strike(Some(place)) if !profile.strikes.get(place)?.is_loaded(figure) => {
                Some(Objection::NothingToShoot)
            }
            Order::Strike(Some(place)) if profile.strikes[place].needs_the_shield_hand => Some(Objection::ShieldInHand),
            Order::Strike(place) => self.reach_objection(index, place, targets),
            Order::Use(place) if !figure.can_use(profile.monster.abilities.get(place)?.power) => {
                Some(Objection::UsedUp)
            }
            Order::Cast(place) => {
                let ready = profile.ready.get(place)?;
                let is_spell = matches!(ready.source, Source::Spell { .. });
                if !ready.is_left(place, figure) {
                    return Some(if is_spell { Objection::SpellSpent } else { Objection::UsedUp });
                }
                self.objection_to_using(index, &ready.usable, is_spell)
            }
            _ => None,
        }
    }

    /// Why a figure cannot use a spell or an item as its action, wherever that comes from.
    pub fn objection_to_using(&self, index: usize, usable: &Usable, is_spell: bool) -> Option<Objection> {
        self.objection(index, None, &[])
            .or(self.is_too_slow(index).then_some(Objection::TooSlow))
            .or(self.hindrance(index, Condition::stops_spells).filter(|_| is_spell))
            .or(self.is_out_of_range(usable).then_some(Objection::OutOfRange))
    }

    fn hindrance(&self, index: usize, stops: fn(Condition) -> bool) -> Option<Objection> {
        let condition = self.state.figures[index].conditions.iter().find(|&condition| stops(condition))?;
        Some(Objection::Hindered { name: self.name(index).to_string(), condition })
    }

    pub(super) fn is_too_slow(&self, index: usize) -> bool {
        self.state.figures[index].conditions.has(Condition::Slowed) && self.state.round % 2 == 1
    }

    fn reach_objection(&self, index: usize, weapon: Option<usize>, targets: &[u16]) -> Option<Objection> {
        let (strikes, from) = (&self.profile(index).strikes, self.striking_rank(index, targets));
        let carries = match weapon {
            Some(place) => self.carries(strikes.get(place)?, from),
            None => from == Rank::Front || self.best_strike(index, from, None).is_some(),
        };
        match self.rank(index) {
            _ if carries => None,
            _ if self.state.distance > 0 => Some(Objection::OutOfRange),
            rank if rank == from => Some(Objection::InTheRear),
            _ => Some(Objection::TargetInTheRear),
        }
    }
}

impl Profile {
    /// The orders to offer a figure of this troop, besides its usual blows. Like spells are offered once, and each
    /// item for itself. A power that is used up is still offered, for the referee to allow.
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
        for (place, ready) in self.ready.iter().enumerate() {
            let likeness = (&ready.usable.name, ready.source.item());
            if matches!(ready.source, Source::Power { .. }) {
                orders.push(Order::Cast(place));
            } else if ready.is_left(place, figure) && !offered.contains(&likeness) {
                offered.push(likeness);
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
