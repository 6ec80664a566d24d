//! Load and the speed that it allows.

use super::{Department, Item};
use crate::rules::character::{Character, Stat};
use crate::rules::effects::Power;
use crate::rules::{Options, Ruling, Sum};

/// The greatest load for each move in inches, before strength.
pub const BANDS: [(i32, i32); 4] = [(750, 12), (1000, 9), (1500, 6), (3000, 3)];
/// What all a character's sundries weigh together.
pub const SUNDRIES: i32 = 80;

/// What a character carries and what it costs them.
#[derive(Clone, Debug, PartialEq)]
pub struct Load {
    /// The weight in coins.
    pub weight: Sum,
    /// What is added to each limit.
    pub allowance: Sum,
    /// The most that they can carry without slowing further.
    pub limit: i32,
    /// Their move in inches.
    pub moves: Sum,
}

impl Item {
    /// Whether it is one of the sundries that weigh a flat 80 together.
    pub fn is_sundry(&self) -> bool {
        self.ware().department == Department::Gear && self.load() == 0
    }
}

impl Character {
    /// The weight in a pack or on a mount.
    pub fn held(&self, uid: u32) -> u64 {
        let within = |item: &&Item| item.uid != uid && self.weighs_on(item).any(|holder| holder.uid == uid);
        self.items.iter().filter(within).map(Item::load).sum()
    }

    /// The holders that feel an item's weight: a bag of holding passes none of it on.
    fn weighs_on<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        let mut felt = true;
        self.holders(item).skip(1).take_while(move |holder| std::mem::replace(&mut felt, !holder.gives(Power::Holding)))
    }

    /// Their load and move.
    pub fn load(&self, options: Options) -> Load {
        let mut weight = Sum::default();
        let mut sundries = false;
        for item in self.items.iter().filter(|item| self.is_on_person(item)) {
            sundries |= item.is_sundry();
            if item.gives(Power::Holding) {
                weight.add(&item.label(), 300);
            } else if self.holders(item).all(|holder| !holder.gives(Power::Holding)) {
                weight.add(&item.label(), item.load().min(i32::MAX as u64) as i32);
            }
        }
        weight.add("Sundries, at a flat weight", if sundries { SUNDRIES } else { 0 });
        let mut allowance = Sum::from("strength", self.strength(options).load.into());
        if self.has(Power::GiantStrength) && !options.has(Ruling::LiteralStrengthItems) {
            allowance = Sum::from("a giant's strength", 3000);
        }
        let allowance = self.overridden(Stat::Allowance, allowance);
        let limits = BANDS.map(|(limit, moves)| (limit.saturating_add(allowance.total()), moves));
        let (limit, moves) = limits.into_iter().find(|band| weight.total() <= band.0).unwrap_or((limits[3].0, 0));
        Load { weight, allowance, limit, moves: self.overridden(Stat::Move, self.moves_with(moves)) }
    }

    /// Their move, given what their load allows. No magic stirs one who is too laden to move at all.
    fn moves_with(&self, laden: i32) -> Sum {
        let mut moves = Sum::from("load", laden);
        for power in [Power::Moves, Power::Flies, Power::Pace].into_iter().filter(|_| laden > 0) {
            for (source, amount) in self.given(power) {
                let now = moves.total();
                moves.add(&source, if power == Power::Pace { now * amount / 100 } else { now.max(amount) } - now);
            }
        }
        moves
    }
}
