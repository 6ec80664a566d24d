//! Greyhawk's wands, staves and rods.

use super::{Finds, greyhawk};
use crate::rules::treasure::find::Detail::Nothing;
use crate::rules::treasure::find::{ALL, C, F, Find, M, T, find};

const fn wand(name: &'static str, note: &'static str) -> Find {
    find("wand", name, 0, note).by(M).charges("100")
}

const fn staff(name: &'static str, note: &'static str) -> Find {
    find("staff", name, 0, note).charges("200")
}

const fn rod(name: &'static str, note: &'static str) -> Find {
    find("wand", name, 0, note).charges("25")
}

#[rustfmt::skip]
pub static WANDS: Finds = greyhawk("greyhawk-wands", "Greyhawk wands, staves and rods", &[
    (1, 10, wand("Wand of metal detection", "Points to a mass of metal of 1,000 coins' weight or more within 2 inches, and tells its kind.").with(Nothing)),
    (11, 15, wand("Wand of enemy detection", "Reveals anything hostile within 6 inches, even if hidden or invisible.").with(Nothing)),
    (16, 20, wand("Wand of magic detection", "Reveals magic at work within 2 inches.")),
    (21, 25, wand("Wand of secret door and trap detection", "Points to secret doors and traps within 2 inches.").with(Nothing)),
    (26, 30, wand("Wand of illusion", "Makes an illusion as Phantasmal Forces does, and the user may move while it lasts.")),
    (31, 35, wand("Wand of fear", "All in a cone 6 inches long and 3 wide flee unless they save against wands.")),
    (36, 39, wand("Wand of cold", "Does 6d6 in a cone 6 inches long and 3 wide; half on a save against wands.")),
    (40, 43, wand("Wand of paralysation", "Paralyses all in a cone 6 inches long and 3 wide unless they save against wands.")),
    (44, 47, wand("Wand of fire balls", "Throws a 6d6 fire ball of 2 inches' radius to 24 inches; half on a save against wands.")),
    (48, 51, wand("Wand of lightning bolts", "Throws a 6d6 bolt 6 inches long to 24 inches; half on a save against wands.")),
    (52, 55, wand("Wand of polymorph", "Casts Polymorph Self, or Polymorph Others to 6 inches with a save against wands.")),
    (56, 59, wand("Wand of negation", "Cancels one use of another wand, or halves the effect of a staff.")),
    (60, 63, staff("Staff of healing", "Its touch heals 1d6+1, once a day for each person.").by(C).with(Nothing)),
    (64, 67, staff("Staff of commanding", "Commands animals, plants or people, as the potions of control do.").by(C | M)),
    (68, 71, staff("Snake staff", "+1 to hit and damage; on a hit it can coil round a man-sized foe, who is helpless for 1d4 turns.").plus(1).by(C).with(Nothing)),
    (72, 75, staff("Staff of striking", "A blow does 2d6.").by(C | M)),
    (76, 77, staff("Staff of withering", "A hit ages the victim ten years, which means little to elves and nothing to undead.").by(C)),
    (78, 78, staff("Staff of power", "Casts 8d6 fire balls, lightning and cold, Continual Light and Telekinesis (2,500 coins); strikes for 2d6.").by(M)),
    (79, 79, staff("Staff of wizardry", "A staff of power that also conjures elementals, stalkers, whirlwinds and walls of fire, passes walls and paralyses; broken, it does 8 a charge within 3 inches.").by(M)),
    (80, 89, rod("Rod of cancellation", "Its touch, on a roll to hit, takes the magic from one item for ever.").by(ALL).charges("1")),
    (90, 91, rod("Rod of beguiling", "A charge makes all within 2 inches treat the holder as a trusted friend for 4 turns.").by(M | T)),
    (92, 93, rod("Rod of absorption", "Soaks up spells aimed at the holder, a charge for each spell level, and lends those levels to the holder's own casting.").by(M)),
    (94, 98, rod("Rod of lordly might", "Becomes a flaming sword +1, axe +2, spear +3 or 50-foot ladder; a charge paralyses, terrifies or drains 2d4 hit points.").by(F)),
    (99, 99, rod("Rod of rulership", "A charge makes 200 to 500 hit dice of creatures within 12 inches obey for a turn; those of 12 or more may save.").by(ALL).charges("10")),
    (100, 100, rod("Rod of resurrection", "Raises the dead as Raise Dead Fully does, once a day.").by(C)),
]);
