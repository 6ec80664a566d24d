//! The ten monster tables and the sub-table of men.

use super::BOOK;
use super::dragons::*;
use crate::dice::{Printed, d};
use crate::rules::character::Class;
use crate::rules::encounter::Entry::{self, Adventurers, DownTo, Either, Former, Hydra, Nothing, Number, Patch};

/// Monsters of level I.
#[rustfmt::skip]
pub static LEVEL_I: Printed<Entry> = Printed::new("adnd-level-i", "AD&D monster level I", BOOK, d("1d100"), &[
    (1, 2, Number("adnd-giant-ant", d("1d4"))),
    (3, 4, DownTo(2, &Number("adnd-badger", d("1d4")), &Number("adnd-hobgoblin", d("2d4")))),
    (5, 14, Number("adnd-fire-beetle", d("1d4"))),
    (15, 15, Number("adnd-manes", d("1d4"))),
    (16, 17, Number("adnd-dwarf", d("2d6+2"))),
    (18, 18, Number("adnd-ear-seeker", d("1"))),
    (19, 19, Number("adnd-elf", d("1d6+1d4+1"))),
    (20, 21, Number("adnd-gnome", d("2d6+3"))),
    (22, 26, Number("adnd-goblin", d("1d10+5"))),
    (27, 28, DownTo(4, &Number("adnd-hobbit", d("1d8+8")), &Number("adnd-giant-rat", d("5d4")))),
    (29, 33, Number("adnd-hobgoblin", d("2d4"))),
    (34, 48, Entry::Table(&HUMANS)),
    (49, 54, Number("adnd-kobold", d("4d4+2"))),
    (55, 66, Number("adnd-orc", d("1d6+6"))),
    (67, 70, Number("adnd-piercer", d("1d3"))),
    (71, 83, Number("adnd-giant-rat", d("5d4"))),
    (84, 85, Number("adnd-rot-grub", d("1d3"))),
    (86, 96, Number("adnd-shrieker", d("1d2"))),
    (97, 98, Number("adnd-skeleton", d("1d4"))),
    (99, 100, Number("adnd-zombie", d("1d3"))),
]);

/// The men of level I.
#[rustfmt::skip]
pub static HUMANS: Printed<Entry> = Printed::new("adnd-humans", "AD&D humans", BOOK, d("1d100"), &[
    (1, 25, Number("adnd-bandit", d("2d6+3"))),
    (26, 30, Number("adnd-berserker", d("2d4+1"))),
    (31, 45, Number("adnd-brigand", d("2d6+3"))),
    (46, 100, Adventurers),
]);

/// Monsters of level II.
#[rustfmt::skip]
pub static LEVEL_II: Printed<Entry> = Printed::new("adnd-level-ii", "AD&D monster level II", BOOK, d("1d100"), &[
    (1, 1, DownTo(3, &Number("adnd-giant-badger", d("1d4")), &Number("adnd-gnoll", d("2d4+2")))),
    (2, 16, Number("adnd-giant-centipede", d("2d6+1"))),
    (17, 27, Adventurers),
    (28, 29, Number("adnd-lemure", d("1d4+1"))),
    (30, 31, Number("adnd-gas-spore", d("1d2"))),
    (32, 38, Number("adnd-gnoll", d("2d4+2"))),
    (39, 46, Number("adnd-piercer", d("1d4"))),
    (47, 58, Number("adnd-giant-rat", d("6d4"))),
    (59, 60, Number("adnd-rot-grub", d("1d4"))),
    (61, 72, Number("adnd-shrieker", d("1d3"))),
    (73, 77, Number("adnd-stirge", d("2d6+3"))),
    (78, 87, Number("adnd-giant-toad", d("1d4"))),
    (88, 100, Number("adnd-troglodyte", d("2d4"))),
]);

/// Monsters of level III.
#[rustfmt::skip]
pub static LEVEL_III: Printed<Entry> = Printed::new("adnd-level-iii", "AD&D monster level III", BOOK, d("1d100"), &[
    (1, 10, Number("adnd-boring-beetle", d("1d3"))),
    (11, 20, Number("adnd-bugbear", d("1d6+1"))),
    (21, 30, Adventurers),
    (31, 32, Entry::Table(&DRAGONS_III)),
    (33, 34, Number("adnd-violet-fungus", d("1d3"))),
    (35, 40, Number("adnd-gelatinous-cube", d("1"))),
    (41, 45, Number("adnd-ghoul", d("1d4"))),
    (46, 50, Number("adnd-giant-lizard", d("1d3"))),
    (51, 54, Number("adnd-wererat", d("1d4+1"))),
    (55, 60, Number("adnd-ochre-jelly", d("1"))),
    (61, 72, Number("adnd-ogre", d("1d3"))),
    (73, 74, Number("adnd-piercer", d("1d4+1"))),
    (75, 75, Number("adnd-rot-grub", d("1d4"))),
    (76, 77, Number("adnd-shrieker", d("1d4+1"))),
    (78, 84, Number("adnd-huge-spider", d("1d3"))),
    (85, 93, Number("adnd-large-spider", d("1d4+1"))),
    (94, 95, Number("adnd-giant-tick", d("1d3"))),
    (96, 100, Number("adnd-giant-weasel", d("1d4"))),
]);

/// Monsters of level IV.
#[rustfmt::skip]
pub static LEVEL_IV: Printed<Entry> = Printed::new("adnd-level-iv", "AD&D monster level IV", BOOK, d("1d100"), &[
    (1, 8, Number("adnd-carnivorous-ape", d("1d3"))),
    (9, 14, Number("adnd-blink-dog", d("1d4+1"))),
    (15, 22, Adventurers),
    (23, 24, Entry::Table(&DRAGONS_IV)),
    (25, 30, Number("adnd-gargoyle", d("1d2"))),
    (31, 36, Number("adnd-ghast", d("1d4"))),
    (37, 40, Number("adnd-gray-ooze", d("1"))),
    (41, 44, Number("adnd-hell-hound", d("1d2"))),
    (45, 47, Hydra("adnd-hydra", d("1d2+4"))),
    (48, 48, Hydra("adnd-pyro-hydra", d("5"))),
    (49, 62, Number("adnd-werewolf", d("1d2"))),
    (63, 75, Patch("adnd-yellow-mold")),
    (76, 78, Number("adnd-owlbear", d("1d2"))),
    (79, 79, Number("adnd-rust-monster", d("1"))),
    (80, 82, Number("adnd-shadow", d("1d3"))),
    (83, 90, Number("adnd-giant-constrictor-snake", d("1"))),
    (91, 94, Number("adnd-su-monster", d("1d2"))),
    (95, 96, Number("adnd-ice-toad", d("1"))),
    (97, 100, Number("adnd-poisonous-toad", d("1d3"))),
]);

/// Monsters of level V.
#[rustfmt::skip]
pub static LEVEL_V: Printed<Entry> = Printed::new("adnd-level-v", "AD&D monster level V", BOOK, d("1d100"), &[
    (1, 8, Adventurers),
    (9, 15, Number("adnd-cockatrice", d("1d2"))),
    (16, 18, Number("adnd-displacer-beast", d("1d2"))),
    (19, 22, Number("adnd-doppleganger", d("1d3"))),
    (23, 24, Entry::Table(&DRAGONS_V)),
    (25, 26, Hydra("adnd-hydra", d("7"))),
    (27, 27, Hydra("adnd-pyro-hydra", d("6"))),
    (28, 28, Number("adnd-imp", d("1d2"))),
    (29, 31, Number("adnd-leucrotta", d("1d2"))),
    (32, 50, Number("adnd-subterranean-lizard", d("1d3"))),
    (51, 52, Number("adnd-wereboar", d("1d3"))),
    (53, 60, Number("adnd-minotaur", d("1d3"))),
    (61, 64, Patch("adnd-yellow-mold")),
    (65, 65, Number("adnd-quasit", d("1"))),
    (66, 67, Number("adnd-rust-monster", d("1"))),
    (68, 70, Number("adnd-shrieker", d("1d4+1"))),
    (71, 72, Number("adnd-slithering-tracker", d("1"))),
    (73, 74, Number("adnd-amphisbaena", d("1"))),
    (75, 82, Number("adnd-giant-poisonous-snake", d("1"))),
    (83, 86, Number("adnd-giant-spitting-snake", d("1"))),
    (87, 100, Number("adnd-giant-spider", d("1d2"))),
]);

/// Monsters of level VI.
#[rustfmt::skip]
pub static LEVEL_VI: Printed<Entry> = Printed::new("adnd-level-vi", "AD&D monster level VI", BOOK, d("1d100"), &[
    (1, 3, Number("adnd-basilisk", d("1"))),
    (4, 10, Number("adnd-carrion-crawler", d("1d2"))),
    (11, 16, Adventurers),
    (17, 17, Number("adnd-erinyes", d("1d2"))),
    (18, 19, Number("adnd-djinni", d("1"))),
    (20, 21, Entry::Table(&DRAGONS_VI)),
    (22, 25, Patch("adnd-green-slime")),
    (26, 28, Hydra("adnd-hydra", d("1d2+7"))),
    (29, 32, Number("adnd-jackalwere", d("1d2"))),
    (33, 36, Number("adnd-lammasu", d("1d3"))),
    (37, 38, Number("adnd-werebear", d("1"))),
    (39, 41, Number("adnd-weretiger", d("1d2"))),
    (42, 50, Number("adnd-manticore", d("1d2"))),
    (51, 55, Number("adnd-medusa", d("1"))),
    (56, 56, Patch("adnd-brown-mold")),
    (57, 58, Patch("adnd-yellow-mold")),
    (59, 60, Number("adnd-ogre-mage", d("1d2"))),
    (61, 68, Number("adnd-otyugh", d("1"))),
    (69, 70, Number("adnd-rakshasa", d("1"))),
    (71, 73, Number("adnd-salamander", d("1d2"))),
    (74, 77, Number("adnd-phase-spider", d("1d3"))),
    (78, 88, Number("adnd-troll", d("1d3"))),
    (89, 93, Number("adnd-wight", d("1d4"))),
    (94, 95, Number("adnd-wind-walker", d("1d2"))),
    (96, 98, Number("adnd-wraith", d("1d2"))),
    (99, 100, Number("adnd-wyvern", d("1"))),
]);

/// Monsters of level VII.
#[rustfmt::skip]
pub static LEVEL_VII: Printed<Entry> = Printed::new("adnd-level-vii", "AD&D monster level VII", BOOK, d("1d100"), &[
    (1, 5, Number("adnd-black-pudding", d("1"))),
    (6, 10, Adventurers),
    (11, 14, Number("adnd-chimera", d("1d2"))),
    (15, 15, Number("adnd-succubus", d("1"))),
    (16, 16, Number("adnd-type-i-demon", d("1"))),
    (17, 17, Number("adnd-type-ii-demon", d("1"))),
    (18, 18, Number("adnd-type-iii-demon", d("1"))),
    (19, 19, Number("adnd-barbed-devil", d("1"))),
    (20, 20, Number("adnd-bone-devil", d("1"))),
    (21, 21, Number("adnd-horned-devil", d("1"))),
    (22, 23, Entry::Table(&DRAGONS_VII)),
    (24, 24, Number("adnd-efreeti", d("1"))),
    (25, 26, Either(&[
        Number("adnd-air-elemental", d("1")),
        Number("adnd-earth-elemental", d("1")),
        Number("adnd-fire-elemental", d("1")),
        Number("adnd-water-elemental", d("1")),
    ])),
    (27, 30, Number("adnd-ettin", d("1d2"))),
    (31, 35, Either(&[Number("adnd-hill-giant", d("1d3")), Number("adnd-stone-giant", d("1d3"))])),
    (36, 38, Either(&[Number("adnd-fire-giant", d("1d2")), Number("adnd-frost-giant", d("1d2"))])),
    (39, 39, Number("adnd-flesh-golem", d("1"))),
    (40, 41, Number("adnd-gorgon", d("1"))),
    (42, 43, Number("adnd-groaning-spirit", d("1"))),
    (44, 46, Hydra("adnd-hydra", d("1d3+9"))),
    (47, 47, Hydra("adnd-pyro-hydra", d("1d3+6"))),
    (48, 49, Number("adnd-intellect-devourer", d("1"))),
    (50, 50, Number("adnd-invisible-stalker", d("1"))),
    (51, 52, Number("adnd-lamia", d("1d2"))),
    (53, 56, Number("adnd-fire-lizard", d("1d3"))),
    (57, 59, Number("adnd-lurker-above", d("1"))),
    (60, 60, Number("adnd-mezzodaemon", d("1"))),
    (61, 63, Number("adnd-mimic", d("1"))),
    (64, 65, Number("adnd-mind-flayer", d("1d2"))),
    (66, 69, Number("adnd-mummy", d("1d2"))),
    (70, 70, Number("adnd-spirit-naga", d("1d2"))),
    (71, 73, Number("adnd-neo-otyugh", d("1"))),
    (74, 74, Number("adnd-night-hag", d("1d2"))),
    (75, 78, Number("adnd-roper", d("1d2"))),
    (79, 82, Number("adnd-shambling-mound", d("1d2"))),
    (83, 86, Number("adnd-shedu", d("1d2"))),
    (87, 87, Number("adnd-giant-slug", d("1"))),
    (88, 91, Number("adnd-spectre", d("1"))),
    (92, 93, Number("adnd-trapper", d("1"))),
    (94, 95, Number("adnd-umber-hulk", d("1"))),
    (96, 97, Number("adnd-will-o-wisp", d("1d3"))),
    (98, 100, Number("adnd-xorn", d("1d3"))),
]);

/// Monsters of level VIII.
#[rustfmt::skip]
pub static LEVEL_VIII: Printed<Entry> = Printed::new("adnd-level-viii", "AD&D monster level VIII", BOOK, d("1d100"), &[
    (1, 1, Number("adnd-aerial-servant", d("1"))),
    (2, 6, Adventurers),
    (7, 7, Number("adnd-type-iv-demon", d("1"))),
    (8, 8, Number("adnd-type-v-demon", d("1"))),
    (9, 9, Number("adnd-type-vi-demon", d("1"))),
    (10, 10, Number("adnd-ice-devil", d("1"))),
    (11, 12, Entry::Table(&DRAGONS_VIII)),
    (13, 17, Number("adnd-ghost", d("1"))),
    (18, 21, Number("adnd-cloud-giant", d("1d2"))),
    (22, 23, Number("adnd-clay-golem", d("1"))),
    (24, 26, Hydra("adnd-hydra", d("1d4+12"))),
    (27, 27, Hydra("adnd-pyro-hydra", d("12"))),
    (28, 29, Number("adnd-intellect-devourer", d("1d2"))),
    (30, 35, Number("adnd-lurker-above", d("1"))),
    (36, 41, Patch("adnd-brown-mold")),
    (42, 43, Patch("adnd-yellow-mold")),
    (44, 47, Number("adnd-mind-flayer", d("1d4"))),
    (48, 50, Number("adnd-guardian-naga", d("1d2"))),
    (51, 56, Number("adnd-neo-otyugh", d("1"))),
    (57, 64, Number("adnd-purple-worm", d("1"))),
    (65, 69, Number("adnd-rust-monster", d("1"))),
    (70, 73, Number("adnd-giant-slug", d("1"))),
    (74, 78, Number("adnd-trapper", d("1"))),
    (79, 86, Number("adnd-vampire", d("1"))),
    (87, 92, Number("adnd-will-o-wisp", d("1d4+1"))),
    (93, 100, Number("adnd-xorn", d("1d4+1"))),
]);

/// Monsters of level IX.
#[rustfmt::skip]
pub static LEVEL_IX: Printed<Entry> = Printed::new("adnd-level-ix", "AD&D monster level IX", BOOK, d("1d100"), &[
    (1, 9, Adventurers),
    (10, 12, Number("adnd-pit-fiend", d("1"))),
    (13, 15, Entry::Table(&DRAGONS_IX)),
    (16, 21, Number("adnd-storm-giant", d("1d2"))),
    (22, 23, Number("adnd-stone-golem", d("1"))),
    (24, 30, Hydra("adnd-hydra", d("1d4+16"))),
    (31, 33, Hydra("adnd-pyro-hydra", d("12"))),
    (34, 40, Patch("adnd-brown-mold")),
    (41, 50, Patch("adnd-yellow-mold")),
    (51, 52, Number("adnd-nycadaemon", d("1"))),
    (53, 64, Number("adnd-purple-worm", d("1"))),
    (65, 67, Number("adnd-rust-monster", d("1"))),
    (68, 69, Number("adnd-lesser-titan", d("1"))),
    (70, 73, Number("adnd-minor-titan", d("1"))),
    (74, 80, Number("adnd-umber-hulk", d("1d4"))),
    (81, 83, Former("adnd-vampire", Class::Cleric, d("1d4+6"))),
    (84, 93, Number("adnd-will-o-wisp", d("1d4+1"))),
    (94, 100, Number("adnd-xorn", d("1d8+1"))),
]);

/// Monsters of level X.
#[rustfmt::skip]
pub static LEVEL_X: Printed<Entry> = Printed::new("adnd-level-x", "AD&D monster level X", BOOK, d("1d100"), &[
    (1, 12, Number("adnd-beholder", d("1"))),
    (13, 20, Adventurers),
    (21, 28, Either(&[
        Number("adnd-demogorgon", d("1")),
        Number("adnd-juiblex", d("1")),
        Number("adnd-orcus", d("1")),
        Number("adnd-yeenoghu", d("1")),
    ])),
    (29, 30, Either(&[
        Number("adnd-asmodeus", d("1")),
        Number("adnd-baalzebul", d("1")),
        Number("adnd-dispater", d("1")),
        Number("adnd-geryon", d("1")),
    ])),
    (31, 40, Entry::Table(&DRAGONS_X)),
    (41, 50, Number("adnd-iron-golem", d("1"))),
    (51, 60, Number("adnd-lich", d("1"))),
    (61, 70, Number("adnd-elder-titan", d("1"))),
    (71, 80, Former("adnd-vampire", Class::MagicUser, d("1d4+8"))),
    (81, 100, Nothing),
]);
