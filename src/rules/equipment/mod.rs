//! Equipment: the price lists, the things that characters own, and what they weigh.

mod belongings;
mod catalogue;
mod encumbrance;
mod item;
mod kits;
mod purse;
mod using;

pub use catalogue::{Ammunition, Arms, CATALOGUE, Department, Use, Ware, Weapon, ware};
pub use encumbrance::{BANDS, Load, SUNDRIES};
pub use item::{Boon, Coin, Item, Place, SwordMind};
pub use kits::Kit;
pub use purse::{money, price, stock};
pub use using::Benefit;
