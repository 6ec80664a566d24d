//! Who holds a castle in the wilderness, and what guards it.

use crate::dice::{Printed, d};
use crate::named::named;
use crate::rules::encounter::Entry::{self, Monster, Number};

const BOOK: &str = "The Underworld & Wilderness Adventures";

/// The guards of the occupant with this bestiary id. Every row ends in an [`Entry::Number`].
pub fn guards(occupant_id: &str) -> Option<&'static Printed<Entry>> {
    match occupant_id {
        "lord" => Some(&LORD_GUARDS),
        "superhero" => Some(&SUPERHERO_GUARDS),
        "wizard" => Some(&WIZARD_GUARDS),
        "necromancer" => Some(&NECROMANCER_GUARDS),
        "patriarch" => Some(&PATRIARCH_GUARDS),
        "evil-high-priest" => Some(&EVIL_HIGH_PRIEST_GUARDS),
        _ => None,
    }
}

/// The guards that are steeds, each with a hero on its back.
pub const RIDDEN_BY_HEROES: [&str; 3] = ["griffon", "roc", "hippogriff"];

/// The master of the castle.
#[rustfmt::skip]
pub static OCCUPANTS: Printed<Entry> = Printed::new("castle-occupants", "Castle occupant", BOOK, d("1d6"), &[
    (1, 1, Monster("lord")),
    (2, 2, Monster("superhero")),
    (3, 3, Monster("wizard")),
    (4, 4, Monster("necromancer")),
    (5, 5, Monster("patriarch")),
    (6, 6, Monster("evil-high-priest")),
]);

named! {
    /// How the master of a castle treats strangers.
    Attitude {
        Hostile = "hostile", "Hostile";
        Neutral = "neutral", "Neutral";
    }
}

/// How a fighter or magic-user treats strangers. The clerics go by their alignment instead.
#[rustfmt::skip]
pub static ATTITUDE: Printed<Attitude> = Printed::new("castle-attitude", "Castle occupant’s attitude", BOOK, d("1d6"), &[
    (1, 3, Attitude::Hostile),
    (4, 6, Attitude::Neutral),
]);

/// The guards of a lord.
#[rustfmt::skip]
pub static LORD_GUARDS: Printed<Entry> = Printed::new("castle-lord-guards", "Castle guards of a lord", BOOK, d("1d4"), &[
    (1, 1, Number("champion", d("1d8"))),
    (2, 2, Number("griffon", d("1d6"))),
    (3, 3, Number("myrmidon", d("1d10"))),
    (4, 4, Entry::Table(&GIANTS)),
]);

/// The guards of a superhero.
#[rustfmt::skip]
pub static SUPERHERO_GUARDS: Printed<Entry> = Printed::new("castle-superhero-guards", "Castle guards of a superhero", BOOK, d("1d4"), &[
    (1, 1, Number("myrmidon", d("1d8"))),
    (2, 2, Number("roc", d("1d4"))),
    (3, 3, Number("ogre", d("1d4"))),
    (4, 4, Number("swashbuckler", d("1d10"))),
]);

/// The guards of a wizard.
#[rustfmt::skip]
pub static WIZARD_GUARDS: Printed<Entry> = Printed::new("castle-wizard-guards", "Castle guards of a wizard", BOOK, d("1d4"), &[
    (1, 1, Entry::Table(&DRAGONS)),
    (2, 2, Number("balrog", d("1d4"))),
    (3, 3, Number("wyvern", d("1d4"))),
    (4, 4, Number("basilisk", d("1d4"))),
]);

/// The guards of a necromancer.
#[rustfmt::skip]
pub static NECROMANCER_GUARDS: Printed<Entry> = Printed::new("castle-necromancer-guards", "Castle guards of a necromancer", BOOK, d("1d4"), &[
    (1, 1, Number("chimera", d("1d4"))),
    (2, 2, Number("manticora", d("1d6"))),
    (3, 3, Entry::Table(&LYCANTHROPES)),
    (4, 4, Number("gargoyle", d("1d12"))),
]);

/// The guards of a patriarch.
#[rustfmt::skip]
pub static PATRIARCH_GUARDS: Printed<Entry> = Printed::new("castle-patriarch-guards", "Castle guards of a patriarch", BOOK, d("1d4"), &[
    (1, 1, Number("hero", d("1d20"))),
    (2, 2, Number("superhero", d("1d6"))),
    (3, 3, Number("ent", d("1d10"))),
    (4, 4, Number("hippogriff", d("1d8"))),
]);

/// The guards of an evil high priest.
#[rustfmt::skip]
pub static EVIL_HIGH_PRIEST_GUARDS: Printed<Entry> = Printed::new("castle-evil-high-priest-guards", "Castle guards of an evil high priest", BOOK, d("1d4"), &[
    (1, 1, Number("troll", d("1d10"))),
    (2, 2, Number("vampire", d("1d6"))),
    (3, 3, Number("white-ape", d("1d20"))),
    (4, 4, Number("spectre", d("1d10"))),
]);

/// The kind and number of giants on guard.
#[rustfmt::skip]
pub static GIANTS: Printed<Entry> = Printed::new("castle-giants", "Giants on guard", BOOK, d("1d10"), &[
    (1, 6, Number("hill-giant", d("1d4"))),
    (7, 7, Number("stone-giant", d("1d4"))),
    (8, 8, Number("frost-giant", d("1d4"))),
    (9, 9, Number("fire-giant", d("1d4"))),
    (10, 10, Number("cloud-giant", d("1d4"))),
]);

/// The colour and number of dragons on guard.
#[rustfmt::skip]
pub static DRAGONS: Printed<Entry> = Printed::new("castle-dragons", "Dragons on guard", "The Underworld & Wilderness Adventures; the even odds of colour are our own", d("1d6"), &[
    (1, 1, Number("white-dragon", d("1d4"))),
    (2, 2, Number("black-dragon", d("1d4"))),
    (3, 3, Number("green-dragon", d("1d4"))),
    (4, 4, Number("blue-dragon", d("1d4"))),
    (5, 5, Number("red-dragon", d("1d4"))),
    (6, 6, Number("golden-dragon", d("1d4"))),
]);

/// The kind and number of lycanthropes on guard.
#[rustfmt::skip]
pub static LYCANTHROPES: Printed<Entry> = Printed::new("castle-lycanthropes", "Lycanthropes on guard", BOOK, d("1d4"), &[
    (1, 1, Number("werewolf", d("1d12"))),
    (2, 2, Number("wereboar", d("1d12"))),
    (3, 3, Number("weretiger", d("1d12"))),
    (4, 4, Number("werebear", d("1d12"))),
]);

/// Every encounter table in this module.
pub static TABLES: &[&Printed<Entry>] = &[
    &OCCUPANTS,
    &LORD_GUARDS,
    &SUPERHERO_GUARDS,
    &WIZARD_GUARDS,
    &NECROMANCER_GUARDS,
    &PATRIARCH_GUARDS,
    &EVIL_HIGH_PRIEST_GUARDS,
    &GIANTS,
    &DRAGONS,
    &LYCANTHROPES,
];
