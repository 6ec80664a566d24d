//! The 1974 item tables. Greyhawk repeats nearly every item, so these rows borrow its entries.

use std::borrow::Cow;

use super::arms::{BOW, CURSED_SWORD, plain};
use super::miscellaneous::thing;
use super::{Finds, GREYHAWK, booklet};
use crate::rules::treasure::find::Detail::{Nothing, Shield};
use crate::rules::treasure::find::{Find, M, UNMARKED};

/// Greyhawk's first entry of this name. A name that it lacks fails the build.
const fn same(name: &str) -> Find {
    let mut table = 0;
    loop {
        let Cow::Borrowed(rows) = &GREYHAWK[table].table.rows else { unreachable!() };
        let mut row = 0;
        while row < rows.len() {
            if rows[row].2.name.eq_ignore_ascii_case(name) {
                return rows[row].2;
            }
            row += 1;
        }
        table += 1;
    }
}

#[rustfmt::skip]
pub static SWORDS: Finds = booklet("1974-swords", "1974 swords", &[
    (1, 35, plain("sword", 1)),
    (36, 40, same("Werebane sword")),
    (41, 45, same("Spellbane sword")),
    (46, 50, same("Sword of locating")),
    (51, 60, same("Trollbane sword")),
    (61, 65, same("Flaming sword")),
    (66, 70, same("Sword of wishes")),
    (71, 75, same("Dragonbane sword")),
    (76, 78, plain("sword", 2)),
    (79, 80, same("Sword of charming")),
    (81, 82, plain("sword", 3)),
    (83, 83, same("Sword of draining")),
    (84, 100, CURSED_SWORD),
]);

#[rustfmt::skip]
pub static ARMOUR: Finds = booklet("1974-armour", "1974 armour", &[
    (1, 30, plain("shield", 1)),
    (31, 60, plain("plate", 1)),
    (61, 75, plain("plate", 1).with(Shield)),
    (76, 83, plain("shield", 2)),
    (84, 90, plain("plate", 2)),
    (91, 97, plain("plate", 2).with(Shield)),
    (98, 100, plain("shield", 3)),
]);

#[rustfmt::skip]
pub static WEAPONS: Finds = booklet("1974-weapons", "1974 weapons", &[
    (1, 25, plain("arrows", 1).count("10")),
    (26, 40, plain("arrows", 1).count("3d10")),
    (41, 55, same("Goblinbane dagger")),
    (56, 60, same("Orcbane dagger")),
    (61, 65, BOW),
    (66, 70, plain("hand-axe", 1)),
    (71, 80, plain("mace", 2)),
    (81, 85, plain("hammer", 1)),
    (86, 89, plain("hammer", 2)),
    (90, 90, same("Dwarven war hammer")),
    (91, 96, plain("spear", 1)),
    (97, 99, plain("spear", 2)),
    (100, 100, plain("spear", 3)),
]);

#[rustfmt::skip]
pub static POTIONS: Finds = booklet("1974-potions", "1974 potions", &[
    (1, 4, same("Potion of growth")),
    (5, 8, same("Potion of diminution")),
    (9, 12, same("Potion of giant strength").by(UNMARKED)),
    (13, 16, same("Potion of invisibility")),
    (17, 20, same("Potion of gaseous form")),
    (21, 24, same("Potion of polymorph self")),
    (25, 28, same("Potion of speed").by(UNMARKED)),
    (29, 32, same("Potion of levitation")),
    (33, 36, same("Potion of flying")),
    (37, 38, same("Potion of ESP")),
    (39, 40, same("Potion of delusion")),
    (41, 44, same("Potion of healing")),
    (45, 48, same("Potion of longevity")),
    (49, 52, same("Potion of clairvoyance")),
    (53, 55, same("Potion of clairaudience")),
    (56, 60, same("Potion of animal control")),
    (61, 64, same("Potion of undead control")),
    (65, 68, same("Potion of plant control")),
    (69, 72, same("Potion of human control")),
    (73, 76, same("Potion of giant control")),
    (77, 80, same("Potion of dragon control")),
    (81, 84, same("Potion of poison")),
    (85, 88, same("Potion of invulnerability").by(UNMARKED)),
    (89, 92, same("Potion of fire resistance").by(UNMARKED)),
    (93, 96, same("Potion of treasure finding")),
    (97, 100, same("Potion of heroism").by(UNMARKED)),
]);

#[rustfmt::skip]
pub static RINGS: Finds = booklet("1974-rings", "1974 rings", &[
    (1, 9, same("Ring of invisibility")),
    (10, 15, same("Ring of mammal control")),
    (16, 21, same("Ring of human control")),
    (22, 30, same("Ring of weakness")),
    (31, 39, same("Ring of protection")),
    (40, 49, same("Ring of three wishes")),
    (50, 60, same("Ring of delusion")),
    (61, 70, same("Ring of water walking")),
    (71, 80, same("Ring of fire resistance")),
    (81, 85, same("Ring of protection, 5 ft radius").plus(1)),
    (86, 90, same("Ring of regeneration")),
    (91, 92, same("Ring of djinn summoning")),
    (93, 94, same("Ring of telekinesis")),
    (95, 96, same("Ring of X-ray vision")),
    (97, 98, same("Ring of spell turning")),
    (99, 99, same("Ring of spell storing")),
    (100, 100, same("Ring of many wishes")),
]);

#[rustfmt::skip]
pub static WANDS: Finds = booklet("1974-wands", "1974 wands and staves", &[
    (1, 15, same("Wand of metal detection")),
    (16, 20, same("Wand of enemy detection")),
    (21, 25, same("Wand of magic detection")),
    (26, 30, same("Wand of secret door and trap detection")),
    (31, 35, same("Wand of illusion")),
    (36, 40, same("Wand of fear")),
    (41, 45, same("Wand of cold")),
    (46, 50, same("Wand of paralysation")),
    (51, 55, same("Wand of fire balls")),
    (56, 60, same("Wand of lightning bolts")),
    (61, 65, same("Wand of polymorph")),
    (66, 70, same("Wand of negation")),
    (71, 80, same("Staff of healing")),
    (81, 85, same("Staff of commanding")),
    (86, 90, same("Snake staff")),
    (91, 95, same("Staff of striking").with(Nothing)),
    (96, 97, same("Staff of withering")),
    (98, 99, same("Staff of power")),
    (100, 100, same("Staff of wizardry")),
]);

#[rustfmt::skip]
pub static MISCELLANEOUS: Finds = booklet("1974-miscellaneous", "1974 miscellaneous magic", &[
    (1, 4, same("Crystal ball")),
    (5, 6, same("Crystal ball with clairaudience")),
    (7, 7, same("Crystal ball with ESP")),
    (8, 12, same("Medallion of ESP, 3-inch range")),
    (13, 15, same("Medallion of ESP, 9-inch range")),
    (16, 18, same("Amulet against crystal balls and ESP")),
    (19, 24, same("Scarab of protection from evil high priests")),
    (25, 29, same("Bag of holding")),
    (30, 30, same("Censer controlling air elementals")),
    (31, 31, same("Stone controlling earth elementals").by(M)),
    (32, 32, same("Brazier commanding fire elementals")),
    (33, 33, same("Bowl commanding water elementals")),
    (34, 35, same("Efreet bottle")),
    (36, 38, same("Displacer cloak")),
    (39, 47, thing("Elven cloak and boots", "The wearer moves without a sound, and is seen only on a 6 of d6.")),
    (48, 52, same("Boots of speed")),
    (53, 57, same("Boots of levitation")),
    (58, 62, same("Boots of travelling and leaping")),
    (63, 67, same("Broom of flying").by(M)),
    (68, 72, same("Helm of reading magic and languages")),
    (73, 75, same("Helm of telepathy")),
    (76, 76, same("Helm of teleportation")),
    (77, 87, same("Helm of Chaos (or Law)")),
    (88, 88, same("Flying carpet")),
    (89, 89, same("Drums of panic")),
    (90, 90, same("Horn of blasting")),
    (91, 97, same("Gauntlets of ogre power").by(UNMARKED)),
    (98, 99, same("Girdle of giant strength")),
    (100, 100, same("Mirror of life trapping")),
]);
