//! The wandering monsters of the 1974 dungeon.

use super::greyhawk::LYCANTHROPES;
use crate::dice::{Printed, d};
use crate::rules::encounter::Entry::{self, Hydra, Monster, Reroll};

const BOOK: &str = "The Underworld & Wilderness Adventures";
const SHORT: &str = "The Underworld & Wilderness Adventures, without its animals and balrogs";

/// For each band of dungeon levels, its deepest level and the table that gives a monster level from 1 to 6.
#[rustfmt::skip]
pub static MATRIX: [(u8, Printed<u8>); 8] = [
    (1, Printed::new("1974-depth-1", "Monster level for dungeon level 1", BOOK, d("1d6"), &[
        (1, 2, 1),
        (3, 4, 2),
        (5, 5, 3),
        (6, 6, 4),
    ])),
    (2, Printed::new("1974-depth-2", "Monster level for dungeon level 2", BOOK, d("1d6"), &[
        (1, 1, 1),
        (2, 2, 2),
        (3, 4, 3),
        (5, 5, 4),
        (6, 6, 5),
    ])),
    (3, Printed::new("1974-depth-3", "Monster level for dungeon level 3", BOOK, d("1d6"), &[
        (1, 1, 2),
        (2, 2, 3),
        (3, 4, 4),
        (5, 5, 5),
        (6, 6, 6),
    ])),
    (5, Printed::new("1974-depth-5", "Monster level for dungeon levels 4–5", BOOK, d("1d6"), &[
        (1, 1, 3),
        (2, 3, 4),
        (4, 5, 5),
        (6, 6, 6),
    ])),
    (7, Printed::new("1974-depth-7", "Monster level for dungeon levels 6–7", BOOK, d("1d6"), &[
        (1, 1, 4),
        (2, 4, 5),
        (5, 6, 6),
    ])),
    (9, Printed::new("1974-depth-9", "Monster level for dungeon levels 8–9", BOOK, d("1d6"), &[
        (1, 2, 5),
        (3, 6, 6),
    ])),
    (12, Printed::new("1974-depth-12", "Monster level for dungeon levels 10–12", BOOK, d("1d6"), &[
        (1, 1, 5),
        (2, 6, 6),
    ])),
    (255, Printed::new("1974-depth-255", "Monster level for dungeon levels 13 and deeper", BOOK, d("1d6"), &[
        (1, 6, 6),
    ])),
];

/// The six monster levels as first printed, weakest first.
pub static LEVELS: [&Printed<Entry>; 6] = [&LEVEL_1, &LEVEL_2, &LEVEL_3, &LEVEL_4, &LEVEL_5, &LEVEL_6];

/// The six levels without animals or balrogs. The fifth has neither, so both sets share it.
pub static SHORT_LEVELS: [&Printed<Entry>; 6] = [&SHORT_1, &SHORT_2, &SHORT_3, &SHORT_4, &LEVEL_5, &SHORT_6];

/// Monster level 1.
#[rustfmt::skip]
pub static LEVEL_1: Printed<Entry> = Printed::new("1974-level-1", "1974 monster level 1", BOOK, d("1d8"), &[
    (1, 1, Monster("kobold")),
    (2, 2, Monster("goblin")),
    (3, 3, Monster("skeleton")),
    (4, 4, Monster("orc")),
    (5, 5, Monster("giant-rat")),
    (6, 6, Monster("giant-centipede")),
    (7, 7, Monster("bandit")),
    (8, 8, Monster("large-spider")),
]);

/// Monster level 2.
#[rustfmt::skip]
pub static LEVEL_2: Printed<Entry> = Printed::new("1974-level-2", "1974 monster level 2", BOOK, d("1d10"), &[
    (1, 1, Monster("hobgoblin")),
    (2, 2, Monster("zombie")),
    (3, 3, Monster("giant-lizard")),
    (4, 4, Monster("warrior")),
    (5, 5, Monster("conjurer")),
    (6, 6, Monster("gnoll")),
    (7, 7, Monster("ghoul")),
    (8, 8, Monster("giant-toad")),
    (9, 9, Monster("berserker")),
    (10, 10, Monster("theurgist")),
]);

/// Monster level 3.
#[rustfmt::skip]
pub static LEVEL_3: Printed<Entry> = Printed::new("1974-level-3", "1974 monster level 3", BOOK, d("1d10"), &[
    (1, 1, Monster("wight")),
    (2, 2, Monster("hero")),
    (3, 3, Monster("giant-hog")),
    (4, 4, Monster("giant-ant")),
    (5, 5, Monster("ochre-jelly")),
    (6, 6, Monster("thaumaturgist")),
    (7, 7, Monster("swashbuckler")),
    (8, 8, Monster("magician")),
    (9, 9, Monster("giant-snake")),
    (10, 10, Monster("giant-weasel")),
]);

/// Monster level 4.
#[rustfmt::skip]
pub static LEVEL_4: Printed<Entry> = Printed::new("1974-level-4", "1974 monster level 4", BOOK, d("1d10"), &[
    (1, 1, Monster("wraith")),
    (2, 2, Monster("ogre")),
    (3, 3, Monster("evil-priest")),
    (4, 4, Monster("myrmidon")),
    (5, 5, Monster("giant-beetle")),
    (6, 6, Monster("giant-scorpion")),
    (7, 7, Entry::Table(&LYCANTHROPES)),
    (8, 8, Monster("gargoyle")),
    (9, 9, Monster("white-ape")),
    (10, 10, Monster("enchanter")),
]);

/// Monster level 5. Wyverns are printed twice.
#[rustfmt::skip]
pub static LEVEL_5: Printed<Entry> = Printed::new("1974-level-5", "1974 monster level 5", BOOK, d("1d12"), &[
    (1, 1, Monster("troll")),
    (2, 2, Monster("superhero")),
    (3, 3, Monster("wyvern")),
    (4, 4, Monster("spectre")),
    (5, 5, Monster("mummy")),
    (6, 6, Monster("minotaur")),
    (7, 7, Monster("manticora")),
    (8, 8, Monster("cockatrice")),
    (9, 9, Monster("sorcerer")),
    (10, 10, Monster("wyvern")),
    (11, 11, Hydra("hydra", d("1d3+5"))),
    (12, 12, Monster("medusa")),
]);

/// Monster level 6.
#[rustfmt::skip]
pub static LEVEL_6: Printed<Entry> = Printed::new("1974-level-6", "1974 monster level 6", BOOK, d("1d12"), &[
    (1, 1, Entry::Table(&GIANTS)),
    (2, 2, Hydra("hydra", d("1d4+8"))),
    (3, 3, Entry::Table(&DRAGONS)),
    (4, 4, Monster("basilisk")),
    (5, 5, Monster("gorgon")),
    (6, 6, Monster("chimera")),
    (7, 7, Monster("vampire")),
    (8, 8, Monster("lord")),
    (9, 9, Monster("balrog")),
    (10, 10, Monster("wizard")),
    (11, 11, Monster("evil-high-priest")),
    (12, 12, Monster("purple-worm")),
]);

/// Monster level 1, without its animals.
#[rustfmt::skip]
pub static SHORT_1: Printed<Entry> = Printed::new("1974-short-1", "Short 1974 monster level 1", SHORT, d("1d8"), &[
    (1, 1, Monster("kobold")),
    (2, 2, Monster("goblin")),
    (3, 3, Monster("skeleton")),
    (4, 4, Monster("orc")),
    (5, 5, Monster("bandit")),
    (6, 8, Reroll),
]);

/// Monster level 2, without its animals.
#[rustfmt::skip]
pub static SHORT_2: Printed<Entry> = Printed::new("1974-short-2", "Short 1974 monster level 2", SHORT, d("1d8"), &[
    (1, 1, Monster("hobgoblin")),
    (2, 2, Monster("zombie")),
    (3, 3, Monster("warrior")),
    (4, 4, Monster("conjurer")),
    (5, 5, Monster("gnoll")),
    (6, 6, Monster("ghoul")),
    (7, 7, Monster("berserker")),
    (8, 8, Monster("theurgist")),
]);

/// Monster level 3, without its animals.
#[rustfmt::skip]
pub static SHORT_3: Printed<Entry> = Printed::new("1974-short-3", "Short 1974 monster level 3", SHORT, d("1d8"), &[
    (1, 1, Monster("wight")),
    (2, 2, Monster("hero")),
    (3, 3, Monster("ochre-jelly")),
    (4, 4, Monster("thaumaturgist")),
    (5, 5, Monster("swashbuckler")),
    (6, 6, Monster("magician")),
    (7, 8, Reroll),
]);

/// Monster level 4, without its animals.
#[rustfmt::skip]
pub static SHORT_4: Printed<Entry> = Printed::new("1974-short-4", "Short 1974 monster level 4", SHORT, d("1d10"), &[
    (1, 1, Monster("wraith")),
    (2, 2, Monster("ogre")),
    (3, 3, Monster("evil-priest")),
    (4, 4, Monster("myrmidon")),
    (5, 5, Entry::Table(&LYCANTHROPES)),
    (6, 6, Monster("gargoyle")),
    (7, 7, Reroll),
    (8, 8, Monster("enchanter")),
    (9, 10, Reroll),
]);

/// Monster level 6, with spectres for balrogs.
#[rustfmt::skip]
pub static SHORT_6: Printed<Entry> = Printed::new("1974-short-6", "Short 1974 monster level 6", SHORT, d("1d12"), &[
    (1, 1, Entry::Table(&GIANTS)),
    (2, 2, Hydra("hydra", d("1d4+8"))),
    (3, 3, Entry::Table(&DRAGONS)),
    (4, 4, Monster("basilisk")),
    (5, 5, Monster("gorgon")),
    (6, 6, Monster("chimera")),
    (7, 7, Monster("vampire")),
    (8, 8, Monster("lord")),
    (9, 9, Monster("spectre")),
    (10, 10, Monster("wizard")),
    (11, 11, Monster("evil-high-priest")),
    (12, 12, Monster("purple-worm")),
]);

/// The kind of giant, before there were storm giants.
#[rustfmt::skip]
pub static GIANTS: Printed<Entry> = Printed::new("1974-giants", "Kind of giant (1974)", "Monsters & Treasure", d("1d10"), &[
    (1, 6, Monster("hill-giant")),
    (7, 7, Monster("stone-giant")),
    (8, 8, Monster("frost-giant")),
    (9, 9, Monster("fire-giant")),
    (10, 10, Monster("cloud-giant")),
]);

/// The colour of a dragon.
#[rustfmt::skip]
pub static DRAGONS: Printed<Entry> = Printed::new("1974-dragons", "Colour of dragon (1974)", "The six colours of Monsters & Treasure; the even odds are our own", d("1d6"), &[
    (1, 1, Monster("white-dragon")),
    (2, 2, Monster("black-dragon")),
    (3, 3, Monster("green-dragon")),
    (4, 4, Monster("blue-dragon")),
    (5, 5, Monster("red-dragon")),
    (6, 6, Monster("golden-dragon")),
]);

/// Every encounter table in this module.
pub static TABLES: &[&Printed<Entry>] = &[
    &LEVEL_1, &LEVEL_2, &LEVEL_3, &LEVEL_4, &LEVEL_5, &LEVEL_6, &SHORT_1, &SHORT_2, &SHORT_3, &SHORT_4, &SHORT_6,
    &GIANTS, &DRAGONS,
];
