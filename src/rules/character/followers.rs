//! Retainers: offers of service and loyalty.

use serde::{Deserialize, Serialize};

use super::{Character, Stat};
use crate::by_name::saved_by_name;
use crate::dice::{Dice, Roll, RollId, Table, d};
use crate::named::named;
use crate::purpose;
use crate::rules::combat::{MORALE_DICE, morale_holds};
use crate::rules::{Options, Sum};
use crate::words::{several, signed};

named! {
    /// How an offer of service is taken.
    Response {
        Attacks = "attacks", "Tries to attack";
        Hostile = "hostile", "Refuses angrily";
        Uncertain = "uncertain", "Is unsure, and may be made a better offer";
        Accepts = "accepts", "Accepts";
        Eager = "eager", "Accepts eagerly, with loyalty +3";
    }
}

/// Reactions to an offer. The loyalty base of whoever makes it is added.
pub static OFFERS: Table<Response> = Table::new(
    "Reaction to an offer",
    "Men & Magic",
    d("2d6"),
    &[
        (2, 2, Response::Attacks),
        (3, 5, Response::Hostile),
        (6, 8, Response::Uncertain),
        (9, 11, Response::Accepts),
        (12, 12, Response::Eager),
    ],
);

/// The terms on which a retainer serves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Service {
    /// The id of their master.
    pub master: String,
    /// Their loyalty, which is the referee's secret. A player's copy has none.
    pub loyalty: Option<Loyalty>,
    /// Their pay in gold a month.
    pub wage: u32,
}

saved_by_name!(Service);

/// A loyalty score: 3d6, adjusted for charisma and pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Loyalty(pub i8);

impl Loyalty {
    /// What it adds to the morale dice, or `None` if it is never checked.
    pub fn morale(self) -> Option<i32> {
        match self.0 {
            // Those who will desert at the first chance take a fight as that chance.
            ..=3 => Some(-12),
            4..=6 => Some(-2),
            7..=8 => Some(-1),
            9..=12 => Some(0),
            13..=14 => Some(1),
            15..=18 => Some(2),
            19.. => None,
        }
    }

    /// What it means, in words.
    pub fn meaning(self) -> String {
        match self.morale() {
            Some(..-2) => "will desert at the first chance".into(),
            Some(0) => "average morale".into(),
            Some(bonus) => format!("morale {}", signed(bonus)),
            None => "never checks morale".into(),
        }
    }
}

impl Character {
    /// The most retainers that their charisma allows.
    pub fn most_retainers(&self) -> Sum {
        self.overridden(Stat::Retainers, Sum::from("charisma", self.scores.leadership().0))
    }

    /// Why they may not take on a retainer beside so many, if they may not.
    pub fn retainer_objection(&self, serving: usize) -> Option<String> {
        let most = self.most_retainers().total();
        (serving as i32 >= most).then(|| format!("{}'s charisma allows {}.", self.name, several(most, "retainer")))
    }

    /// Makes an offer of service, with the referee's bonus for generous terms. Gives the loyalty of one who accepts.
    pub fn offer(&self, terms: i32, dice: &mut dyn Dice) -> (Response, Option<Loyalty>) {
        let bonus = self.scores.leadership().1 + terms;
        let response = *OFFERS.at(dice.roll(OFFERS.die, purpose!("offer", "{}", OFFERS.name)) + bonus);
        dice.tell(&|| format!("{response}, at {}", signed(bonus)));
        let eagerness = if response == Response::Eager { 3 } else { 0 };
        let accepts = matches!(response, Response::Accepts | Response::Eager);
        (response, accepts.then(|| self.loyalty_won(terms + eagerness, dice)))
    }

    /// Rolls the loyalty of a new retainer of theirs. It is unrecorded, so that the roll log does not give it away.
    pub fn loyalty_won(&self, bonus: i32, dice: &mut dyn Dice) -> Loyalty {
        let rolled = dice.within(const { RollId::new("loyalty") }, |dice| Roll::of(3, 6).throw(dice));
        Loyalty((rolled + self.scores.leadership().1 + bonus).clamp(-99, 99) as i8)
    }
}

impl Service {
    /// Rolls whether a retainer's morale holds.
    pub fn stands_firm(&self, options: Options, dice: &mut dyn Dice) -> bool {
        let Some(modifier) = self.loyalty.map_or(Some(0), Loyalty::morale) else { return true };
        let roll = dice.roll(MORALE_DICE, purpose!("morale", "Morale").hidden());
        dice.tell(&|| format!("At {}", signed(modifier)));
        morale_holds(roll, modifier, options)
    }
}
