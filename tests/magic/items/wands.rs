//! Wands, staves and rods.

use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::Save;

use crate::Case;
use crate::script::BROM;
use crate::script::Step::{self, *};
use crate::spells::{BROM_DEAD, BROM_FIT, MYSTERIES, RING_KNOWN};

const ORC: Step = Meet("orc", 1);
const OGRES: Step = Meet("ogre", 2);
const SIX_DICE: &[Step] = &[OGRES, Go(&[("6d6", 21)]), Saves(Save::Wands, 11), Lost(&[21, 21]), Left(99)];
const EIGHT_DICE: &[Step] = &[
    Use(3, &[]),
    Lit(144),
    OGRES,
    Use(0, &[("8d6", 10)]),
    Saves(Save::Spells, 14),
    Use(1, &[("8d6", 20)]),
    Saves(Save::Spells, 14),
    Use(2, &[("8d6", 30)]),
    Saves(Save::Spells, 14),
    Lost(&[60, 60]),
    Left(196),
];
const STRIKING: &[Step] = &[Don, ORC, Attack(13, 13, &[("2d6", 9)]), Lost(&[9])];

#[rustfmt::skip]
pub static CASES: &[Case] = &[
    ("Wand of magic detection", &[MYSTERIES, Go(&[]), RING_KNOWN]),
    ("Wand of fear", &[OGRES, Go(&[]), Saves(Save::Wands, 11), Foes(Fled, 2)]),
    ("Wand of cold", SIX_DICE),
    ("Wand of paralysation", &[OGRES, Go(&[]), Saves(Save::Wands, 11), Foes(Paralysed, 2)]),
    ("Wand of fire balls", SIX_DICE),
    ("Wand of lightning bolts", SIX_DICE),
    ("Wand of fire", &[OGRES, Go(&[("6d6", 21)]), Saves(Save::Wands, 11), Use(1, &[("1d6", 4)]), Lost(&[25, 25])]),

    ("Staff of healing", &[Go(&[("1d6+1", 4)]), Wounds(BROM, 6)]),
    ("Staff of commanding", &[Meet("wolf", 3), Meet("yellow-mold", 3), Meet("orc", 3), Use(0, &[("2d4", 2)]), Use(1, &[("1d6", 1)]),
        Use(2, &[("1d12", 3)]), Saves(Save::Spells, 16), Foes(Charmed, 6), Left(197)]),
    ("Snake staff", &[Don, ORC, Attack(12, 12, &[("1d6+1", 4)]), Lost(&[4]), Foes(Held, 1), For(1, 4)]),
    ("Snake staff", &[Don, OGRES, Attack(13, 13, &[]), Foes(Held, 0)]),
    ("Staff of the serpent", &[Don, ORC, Attack(13, 13, &[]), Foes(Held, 1)]),
    ("Staff of striking", STRIKING),
    ("Staff of withering", &[Don, ORC, Attack(13, 13, &[("1d6", 4)]), Lost(&[4]), Left(199)]),
    ("Staff of power", EIGHT_DICE),
    ("Staff of power", STRIKING),
    ("Staff of wizardry", EIGHT_DICE),
    ("Staff of wizardry", &[OGRES, Use(5, &[]), Saves(Save::Spells, 14), Foes(Paralysed, 2)]),
    ("Staff of wizardry", &[ORC, Use(10, &[]), Servants(1, "fire-elemental", 8)]),

    ("Rod of beguiling", &[OGRES, Go(&[]), Foes(Charmed, 2), For(4, 4), Left(24)]),
    ("Rod of lordly might", &[OGRES, Use(2, &[("2d4", 5)]), Lost(&[5, 0]), Use(0, &[]), Saves(Save::Wands, 11), Foes(Paralysed, 1),
        Use(1, &[]), Saves(Save::Wands, 11), Left(22)]),
    ("Rod of rulership", &[Meet("ogre", 51), Go(&[("1d301+199", 200)]), Foes(Charmed, 50), For(1, 1)]),
    ("Rod of resurrection", &[BROM_DEAD, Go(&[("1d100", 1)]), BROM_FIT, Left(24)]),
];
