//! Greyhawk's potions.

use super::{Finds, greyhawk};
use crate::rules::treasure::find::Detail::{Nothing, Timed};
use crate::rules::treasure::find::{F, Find, find};

const fn potion(name: &'static str, note: &'static str) -> Find {
    find("potion", name, 0, note).with(Timed)
}

#[rustfmt::skip]
pub static POTIONS: Finds = greyhawk("greyhawk-potions", "Greyhawk potions", &[
    (1, 3, potion("Potion of growth", "The drinker grows to as much as 30 feet tall; a part dose does less.")),
    (4, 6, potion("Potion of diminution", "The drinker shrinks to as little as 6 inches; a part dose does less.")),
    (7, 10, potion("Potion of giant strength", "The drinker has a hill giant's damage, chance to hit and load, and throws rocks 20 inches.").by(F)),
    (11, 13, potion("Potion of invisibility", "The drinker is unseen until they attack.")),
    (14, 16, potion("Potion of gaseous form", "The drinker, without gear, becomes a vapour that can seep through any crack.")),
    (17, 19, potion("Potion of polymorph self", "The drinker takes any shape, with its movement but not its attacks.")),
    (20, 23, potion("Potion of speed", "The drinker moves twice as fast.").by(F)),
    (24, 26, potion("Potion of levitation", "The drinker rises or sinks at up to 6 inches a turn.")),
    (27, 29, potion("Potion of flying", "The drinker flies at 12 inches.")),
    (30, 32, potion("Potion of ESP", "The drinker hears thoughts within 6 inches; lead or 2 feet of rock blocks them.")),
    (33, 35, potion("Potion of delusion", "Does nothing, but the drinker is sure that it is the potion hoped for.").cursed()),
    (36, 39, potion("Potion of healing", "Heals 1d6+1 hit points.").with(Nothing)),
    (40, 42, potion("Potion of longevity", "Makes the drinker ten years younger.").with(Nothing)),
    (43, 45, potion("Potion of extra-healing", "Heals 3d6+3 hit points.").with(Nothing)),
    (46, 49, potion("Oil of slipperiness", "No grip, web or rope holds the wearer; on a floor, walkers fall 95% of the time.")),
    (50, 52, potion("Potion of clairvoyance", "The drinker sees any spot within 6 inches; lead or 2 feet of rock blocks the view.")),
    (53, 55, potion("Potion of clairaudience", "The drinker hears any spot within 6 inches; lead or 2 feet of rock blocks the sound.")),
    (56, 58, potion("Potion of animal control", "Commands 3d6 animals of up to 1 hit die, 2d4 of 2 to 4, or 1d6 larger ones.")),
    (59, 63, potion("Potion of undead control", "Commands 2d4 undead of under 4 hit dice, or 1d6 greater ones; they may save.")),
    (64, 66, potion("Potion of plant control", "Commands 1d6 large plants or fungi, or all the growth in a 1-inch square, within 6 inches.")),
    (67, 69, potion("Potion of human control", "Charms 1d12 people of up to 3 hit dice, 2d4 of 4 to 6, or 1d4 greater ones; they may save.")),
    (70, 72, potion("Potion of giant control", "Charms 1d4 giants of one kind; they may save.")),
    (73, 75, potion("Potion of dragon control", "Charms 1d3 dragons of one colour; they may save.")),
    (76, 79, potion("Potion of poison", "Passes for a useful potion; a sip kills unless the drinker saves.").with(Nothing).cursed()),
    (80, 83, potion("Potion of invulnerability", "Armour class and saves improve by 2.").by(F)),
    (84, 87, potion("Potion of fire resistance", "Plain fire does no harm; +2 on saves against fire balls and breath, and −1 on each die of fiery damage.").by(F)),
    (88, 90, potion("Potion of treasure finding", "The drinker senses the way to any hoard of 5,000 coins or 50 gems within 36 inches.")),
    (91, 94, potion("Potion of heroism", "A normal man fights as a hero; a fighter of level 5 to 7 gains two levels, and one of 8 to 10 gains one.").by(F)),
    (95, 97, potion("Potion of super-heroism", "A fighter below 8th level fights as a superhero; one of 8 to 10 gains two levels, and one of 11 or 12 gains one.").by(F)),
    (98, 100, potion("Oil of etherealness", "The wearer passes through solid things, and can neither touch nor be touched.")),
]);
