//! Greyhawk's rings.

use super::{Finds, greyhawk};
use crate::dice::d;
use crate::rules::treasure::find::Detail::Spells;
use crate::rules::treasure::find::{Find, find};

const fn ring(name: &'static str, note: &'static str) -> Find {
    find("ring", name, 0, note)
}

#[rustfmt::skip]
pub static RINGS: Finds = greyhawk("greyhawk-rings", "Greyhawk rings", &[
    (1, 5, ring("Ring of invisibility", "The wearer is unseen until they attack, as often as they like.")),
    (6, 10, ring("Ring of mammal control", "Commands 3d6 mammals of up to 4 hit dice, or 1d8 larger ones, within 6 inches while the wearer concentrates.")),
    (11, 15, ring("Ring of human control", "Charms 1d12 people of up to 3 hit dice, 2d4 of 4 to 6, or 1d4 greater ones; they may save.")),
    (16, 30, ring("Ring of weakness", "Halves the wearer's attack, defence and load, and stays on until the curse is lifted.").cursed()),
    (31, 35, ring("Ring of protection", "Improves armour class and saves by its plus.").plus(1)),
    (36, 36, ring("Ring of protection", "Improves armour class and saves by its plus.").plus(3)),
    (37, 40, ring("Ring of three wishes", "Grants a wish for each charge; a greedy wish goes awry.").charges("3")),
    (41, 60, ring("Ring of delusion", "Does nothing, but the wearer is sure that it is the ring hoped for.").cursed()),
    (61, 65, ring("Ring of water walking", "The wearer treads on water as on firm ground.")),
    (66, 70, ring("Ring of fire resistance", "Plain fire does no harm; +2 on saves against fire balls and breath, and −1 on each die of fiery damage.")),
    (71, 72, ring("Ring of protection, 5 ft radius", "Improves armour class and saves by its plus, for everyone within 5 feet.").plus(2)),
    (73, 74, ring("Ring of regeneration", "Restores a hit point a turn, even after death, unless fire or acid destroys the body.")),
    (75, 76, ring("Ring of djinn summoning", "Calls one djinn, which serves the wearer until it is slain.")),
    (77, 78, ring("Ring of shooting stars", "In the dark, looses 1d4 balls of lightning to 12 inches once a night, and three stars a week for 24 damage each.")),
    (79, 80, ring("Ring of X-ray vision", "The wearer sees through 10 feet of rock or 6 inches of iron, but not lead or gold; range 3 inches.")),
    (81, 82, ring("Ring of telekinesis", "Moves up to 2,000 coins' weight by thought.")),
    (83, 95, ring("Ring of contrariness", "The wearer does the opposite of whatever is asked, and fights any attempt to take it off.").cursed()),
    (96, 97, ring("Ring of spell turning", "Throws d100% of each spell aimed at the wearer back at its caster.")),
    (98, 99, ring("Ring of spell storing", "Anyone can cast each of its spells once; a caster can put the same spell back.").with(Spells(d("1d6")))),
    (100, 100, ring("Ring of many wishes", "Grants a wish for each charge; a greedy wish goes awry.").charges("4d6")),
]);
