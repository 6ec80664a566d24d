//! Greyhawk's swords, armour and other weapons.

use super::{Finds, greyhawk};
use crate::rules::treasure::find::Detail::{Colour, Draining, IfChaotic, Lawful, Penalty, Shield};
use crate::rules::treasure::find::{Find, find};

/// A ware with a plus and nothing more.
pub const fn plain(kind: &'static str, plus: i8) -> Find {
    let note = match kind.as_bytes() {
        b"sword" => "Adds its plus to rolls to hit.",
        b"plate" | b"shield" => "Its plus makes its user that much harder to hit.",
        _ => "Adds its plus to rolls to hit and to damage.",
    };
    find(kind, "", plus, note)
}

const fn sword(name: &'static str, plus: i8, note: &'static str) -> Find {
    find("sword", name, plus, note)
}

pub const CURSED_SWORD: Find =
    sword("Cursed sword", -2, "−2 to hit, and it cannot be put aside until the curse is lifted.").cursed();

pub const BOW: Find = find("long-bow", "", 1, "+1 to hit, on top of any plus of its arrows.");

const FIERY: &[(&str, i8)] = &[
    ("fire-elemental", 5),
    ("fire-giant", 5),
    ("red-dragon", 5),
    ("efreet", 5),
    ("salamander", 5),
    ("hell-hound", 5),
    ("balrog", 5),
];

static PRIESTBANE: Find = sword("Priestbane sword", 1, "+3 against clerics.").versus(&[("cleric", 3)]);

#[rustfmt::skip]
static CHAOTIC_FLAME: Find =
    sword("Flaming sword", 1, "+2 against pegasi, hippogriffs and rocs, +3 against ents. Its flame gives light and kindles things.")
        .versus(&[("pegasus", 2), ("hippogriff", 2), ("roc", 2), ("large-roc", 2), ("giant-roc", 2), ("ent", 3)]);

#[rustfmt::skip]
pub static SWORDS: Finds = greyhawk("greyhawk-swords", "Greyhawk swords", &[
    (1, 30, plain("sword", 1)),
    (31, 35, sword("Werebane sword", 1, "+2 against lycanthropes.").versus(&[("lycanthrope", 2)])),
    (36, 40, sword("Spellbane sword", 1, "+2 against magic-users and enchanted monsters.").versus(&[("magic-user", 2), ("construct", 2), ("elemental", 2)])),
    (41, 45, sword("Sword of locating", 1, "Points the way to a known object, as the spell Locate Object does.")),
    (46, 50, sword("Trollbane sword", 1, "+3 against trolls.").versus(&[("troll", 3), ("reknit", 3)]).with(IfChaotic(&PRIESTBANE))),
    (51, 55, sword("Flaming sword", 1, "+2 against trolls, +3 against undead. Its flame gives light and kindles things.").versus(&[("troll", 2), ("reknit", 2), ("undead", 3)]).with(IfChaotic(&CHAOTIC_FLAME))),
    (56, 60, sword("Sword of wishes", 1, "Grants a wish for each charge.").charges("2d4")),
    (61, 65, sword("Dragonbane sword", 1, "+3 against dragons.").versus(&[("dragon", 3)])),
    (66, 68, plain("sword", 2)),
    (69, 70, sword("Sword of charming", 2, "Its wielder can charm a person, as the spell does.")),
    (71, 72, plain("sword", 3)),
    (73, 73, sword("Sword of draining", 0, "A hit drains one life level.").with(Draining)),
    (74, 74, sword("Sword of nine steps", 2, "A natural 20 spends a charge and drains life levels: one the first time, two the next, and so on to nine.").charges("9")),
    (75, 75, plain("sword", 4)),
    (76, 76, sword("Holy sword", 5, "In a paladin's hand it stops spells within 10 feet; for anyone else it is only +2.").with(Lawful)),
    (77, 78, sword("Sword of cold", 3, "+5 against creatures of fire. A natural 20 does triple damage. It puts out a wall of fire, and its wielder has +2 on saves against fire and takes 1 less on each die.").versus(FIERY)),
    (79, 82, sword("Dragon-slaying sword", 2, "Does 4d10 to dragons of one colour.").with(Colour)),
    (83, 83, sword("Cursed sword", 1, "Drives its owner into every fight, and cannot be put aside until the curse is lifted.").cursed()),
    (84, 97, CURSED_SWORD),
    (98, 98, sword("Dancing sword", 1, "After 3 rounds in hand it fights alone for 3, within 3 inches and with its owner's skill.")),
    (99, 99, sword("Sword of sharpness", 1, "Severs a limb or neck on a 19 or 20, or 4 over the roll needed.").with(Lawful)),
    (100, 100, sword("Vorpal blade", 2, "Beheads on an 18 or better, or 2 over the roll needed.").with(Lawful)),
]);

#[rustfmt::skip]
pub static ARMOUR: Finds = greyhawk("greyhawk-armour", "Greyhawk armour", &[
    (1, 20, plain("shield", 1)),
    (21, 40, plain("plate", 1)),
    (41, 50, plain("plate", 1).with(Shield)),
    (51, 57, plain("shield", 2)),
    (58, 64, plain("plate", 2)),
    (65, 70, plain("plate", 2).with(Shield)),
    (71, 73, plain("shield", 3)),
    (74, 76, plain("plate", 3)),
    (77, 78, plain("plate", 3).with(Shield)),
    (79, 80, plain("shield", 4)),
    (81, 82, plain("plate", 4)),
    (83, 83, plain("plate", 4).with(Shield)),
    (84, 85, plain("shield", 5)),
    (86, 86, plain("plate", 5)),
    (87, 87, plain("plate", 5).with(Shield)),
    (88, 93, find("shield", "Shield of missile attraction", 0, "Seems a +1 shield, but draws every missile shot at anyone near its bearer.").cursed()),
    (94, 99, find("plate", "Armour of vulnerability", -2, "Seems to be +1 until a real fight, when its penalty worsens armour class.").cursed().with(Penalty)),
    (100, 100, find("plate", "Armour of etherealness", 3, "A charge makes the wearer ethereal: able to pass through walls, but not to strike or be struck.").charges("49")),
]);

#[rustfmt::skip]
pub static WEAPONS: Finds = greyhawk("greyhawk-weapons", "Greyhawk weapons", &[
    (1, 15, plain("arrows", 1).count("10")),
    (16, 25, plain("arrows", 1).count("3d10")),
    (26, 29, plain("arrows", 2).count("2d6")),
    (30, 30, plain("arrows", 3).count("1d8")),
    (31, 31, find("arrows", "Arrow of slaying", 3, "A hit kills one kind of creature, chosen by the referee, outright.")),
    (32, 34, plain("quarrels", 2).count("2d8")),
    (35, 45, find("dagger", "Goblinbane dagger", 1, "+2 against goblins and kobolds.").versus(&[("goblin", 2), ("kobold", 2)])),
    (46, 50, find("dagger", "Orcbane dagger", 2, "+3 against orcs, goblins and kobolds.").versus(&[("orc", 3), ("goblin", 3), ("kobold", 3)])),
    (51, 55, BOW),
    (56, 57, find("light-crossbow", "Crossbow of accuracy", 3, "+3 to hit, and every range counts as short.")),
    (58, 59, find("light-crossbow", "Crossbow of speed", 0, "Cocks itself, so it shoots first and twice as often.")),
    (60, 61, find("light-crossbow", "Crossbow of distance", 0, "Shoots to 27 inches.")),
    (62, 66, plain("hand-axe", 1)),
    (67, 67, plain("hand-axe", 2)),
    (68, 68, plain("hand-axe", 3)),
    (69, 80, plain("mace", 2)),
    (81, 81, find("mace", "Mace of disruption", 1, "Undead that it hits are destroyed unless they save; vampires and others of 7 or more hit dice save at +4.")),
    (82, 86, plain("hammer", 1)),
    (87, 89, plain("hammer", 2)),
    (90, 90, find("hammer", "Dwarven war hammer", 3, "A dwarf can throw it 6 inches, and it flies back; only dwarves get its full plus.")),
    (91, 95, plain("spear", 1)),
    (96, 96, plain("spear", 2)),
    (97, 97, plain("spear", 3)),
    (98, 100, find("spear", "Spear of backbiting", 0, "Seems to be +1, but in a real fight each hit curls round to strike its wielder for 1d6.").cursed()),
]);
