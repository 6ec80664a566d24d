//! The dungeon encounter tables of the AD&D Dungeon Masters Guide.

mod characters;
mod dragons;
mod levels;

pub use characters::{CLASSES, Calling, Folk, RACES, party_magic};

use crate::dice::{Printed, d};
use crate::rules::encounter::Entry;
use dragons::*;
use levels::*;

const BOOK: &str = "Dungeon Masters Guide";

/// For each band of dungeon levels, its deepest level and the roll that picks a monster table from 1 to 10.
#[rustfmt::skip]
pub static MATRIX: [(u8, Printed<u8>); 12] = [
    (1, Printed::new("adnd-depth-1", "AD&D monster table for dungeon level 1", BOOK, d("1d20"),
        &[(1, 16, 1), (17, 19, 2), (20, 20, 3)])),
    (3, Printed::new("adnd-depth-3", "AD&D monster table for dungeon levels 2–3", BOOK, d("1d20"),
        &[(1, 12, 1), (13, 16, 2), (17, 18, 3), (19, 19, 4), (20, 20, 5)])),
    (4, Printed::new("adnd-depth-4", "AD&D monster table for dungeon level 4", BOOK, d("1d20"),
        &[(1, 5, 1), (6, 10, 2), (11, 16, 3), (17, 18, 4), (19, 19, 5), (20, 20, 6)])),
    (5, Printed::new("adnd-depth-5", "AD&D monster table for dungeon level 5", BOOK, d("1d20"),
        &[(1, 3, 1), (4, 6, 2), (7, 12, 3), (13, 16, 4), (17, 18, 5), (19, 19, 6), (20, 20, 7)])),
    (6, Printed::new("adnd-depth-6", "AD&D monster table for dungeon level 6", BOOK, d("1d20"),
        &[(1, 2, 1), (3, 4, 2), (5, 6, 3), (7, 12, 4), (13, 16, 5), (17, 18, 6), (19, 19, 7), (20, 20, 8)])),
    (7, Printed::new("adnd-depth-7", "AD&D monster table for dungeon level 7", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 3, 2), (4, 5, 3), (6, 10, 4), (11, 14, 5), (15, 16, 6), (17, 18, 7), (19, 19, 8), (20, 20, 9)])),
    (8, Printed::new("adnd-depth-8", "AD&D monster table for dungeon level 8", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 4, 3), (5, 7, 4), (8, 10, 5), (11, 14, 6), (15, 16, 7), (17, 18, 8), (19, 19, 9), (20, 20, 10)])),
    (9, Printed::new("adnd-depth-9", "AD&D monster table for dungeon level 9", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 5, 4), (6, 8, 5), (9, 12, 6), (13, 15, 7), (16, 17, 8), (18, 19, 9), (20, 20, 10)])),
    (11, Printed::new("adnd-depth-11", "AD&D monster table for dungeon levels 10–11", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 6, 5), (7, 9, 6), (10, 12, 7), (13, 16, 8), (17, 19, 9), (20, 20, 10)])),
    (13, Printed::new("adnd-depth-13", "AD&D monster table for dungeon levels 12–13", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 5, 5), (6, 7, 6), (8, 9, 7), (10, 12, 8), (13, 18, 9), (19, 20, 10)])),
    (15, Printed::new("adnd-depth-15", "AD&D monster table for dungeon levels 14–15", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 5, 5), (6, 6, 6), (7, 8, 7), (9, 11, 8), (12, 17, 9), (18, 20, 10)])),
    (255, Printed::new("adnd-depth-255", "AD&D monster table for dungeon levels 16 and below", BOOK, d("1d20"),
        &[(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 5, 5), (6, 6, 6), (7, 7, 7), (8, 10, 8), (11, 16, 9), (17, 20, 10)])),
];

/// The monster tables I to X.
pub static LEVELS: [&Printed<Entry>; 10] =
    [&LEVEL_I, &LEVEL_II, &LEVEL_III, &LEVEL_IV, &LEVEL_V, &LEVEL_VI, &LEVEL_VII, &LEVEL_VIII, &LEVEL_IX, &LEVEL_X];

/// Every table of monsters, each sub-table after the table that calls for it.
pub static TABLES: &[&Printed<Entry>] = &[
    &LEVEL_I,
    &HUMANS,
    &LEVEL_II,
    &LEVEL_III,
    &DRAGONS_III,
    &LEVEL_IV,
    &DRAGONS_IV,
    &LEVEL_V,
    &DRAGONS_V,
    &LEVEL_VI,
    &DRAGONS_VI,
    &LEVEL_VII,
    &DRAGONS_VII,
    &LEVEL_VIII,
    &DRAGONS_VIII,
    &LEVEL_IX,
    &DRAGONS_IX,
    &LEVEL_X,
    &DRAGONS_X,
];

/// Masters and their attendants. The book gives only the demon prince's, so the rest are our own choice.
static ATTENDANTS: &[(&str, &str)] = &[
    ("adnd-demogorgon", "adnd-type-i-demon"),
    ("adnd-juiblex", "adnd-type-i-demon"),
    ("adnd-orcus", "adnd-type-i-demon"),
    ("adnd-yeenoghu", "adnd-type-i-demon"),
    ("adnd-asmodeus", "adnd-horned-devil"),
    ("adnd-baalzebul", "adnd-horned-devil"),
    ("adnd-dispater", "adnd-barbed-devil"),
    ("adnd-geryon", "adnd-bone-devil"),
    ("adnd-pit-fiend", "adnd-barbed-devil"),
    ("adnd-nycadaemon", "adnd-mezzodaemon"),
    ("adnd-beholder", "adnd-gargoyle"),
    ("adnd-lich", "adnd-spectre"),
    ("adnd-vampire", "adnd-wight"),
    ("adnd-iron-golem", "adnd-flesh-golem"),
    ("adnd-stone-golem", "adnd-gargoyle"),
    ("adnd-storm-giant", "adnd-cloud-giant"),
    ("adnd-lesser-titan", "adnd-stone-giant"),
    ("adnd-minor-titan", "adnd-cloud-giant"),
    ("adnd-elder-titan", "adnd-storm-giant"),
    ("adnd-hydra", "adnd-subterranean-lizard"),
    ("adnd-pyro-hydra", "adnd-fire-lizard"),
    ("adnd-brown-mold", "adnd-violet-fungus"),
    ("adnd-yellow-mold", "adnd-violet-fungus"),
    ("adnd-purple-worm", "adnd-carrion-crawler"),
    ("adnd-rust-monster", "adnd-rust-monster"),
    ("adnd-umber-hulk", "adnd-umber-hulk"),
    ("adnd-will-o-wisp", "adnd-will-o-wisp"),
    ("adnd-xorn", "adnd-earth-elemental"),
    ("adnd-black-dragon", "adnd-subterranean-lizard"),
    ("adnd-blue-dragon", "adnd-wyvern"),
    ("adnd-green-dragon", "adnd-wyvern"),
    ("adnd-red-dragon", "adnd-fire-lizard"),
    ("adnd-white-dragon", "adnd-ice-toad"),
    ("adnd-chromatic-dragon", "adnd-barbed-devil"),
    ("adnd-brass-dragon", "adnd-blink-dog"),
    ("adnd-bronze-dragon", "adnd-blink-dog"),
    ("adnd-copper-dragon", "adnd-blink-dog"),
    ("adnd-silver-dragon", "adnd-lammasu"),
    ("adnd-gold-dragon", "adnd-lammasu"),
    ("adnd-platinum-dragon", "adnd-shedu"),
];

/// The id of the creature that attends a monster of table IX or X on deeper levels. Trolls will serve anyone.
pub fn attendant(monster_id: &str) -> &'static str {
    ATTENDANTS.iter().find(|(master, _)| *master == monster_id).map_or("adnd-troll", |(_, attendant)| attendant)
}
