//! Equipment: the price lists, the things that characters own, and what they weigh.

mod catalogue;
mod item;

pub use catalogue::{ARMOUR, Ammunition, Arms, CATALOGUE, Department, Use, Ware, Weapon, ware};
pub use item::{Boon, Coin, Item, Place, SwordMind};
