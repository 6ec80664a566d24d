//! Equipment: the price lists, the things that characters own, and what they weigh.

mod belongings;
mod catalogue;
mod encumbrance;
mod item;
mod kits;
mod mystery;
mod purse;
mod using;

pub use catalogue::{Ammunition, Arms, CATALOGUE, Department, Use, Ware, Weapon, ware};
pub use encumbrance::{BANDS, Load, SUNDRIES};
pub use item::{Coin, Item, Place, SwordMind};
pub use kits::Kit;
pub use mystery::SAGE_FEE;
pub use purse::{money, price, stock};
