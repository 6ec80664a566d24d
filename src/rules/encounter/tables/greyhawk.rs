//! Greyhawk's wandering monsters. The level to roll on comes from [`super::booklets::MATRIX`].

use crate::dice::{Printed, d};
use crate::rules::encounter::Entry::{self, Either, Hydra, Monster};

const BOOK: &str = "Greyhawk";

/// The six monster levels, weakest first.
pub static LEVELS: [&Printed<Entry>; 6] = [&LEVEL_1, &LEVEL_2, &LEVEL_3, &LEVEL_4, &LEVEL_5, &LEVEL_6];

/// Monster level 1.
#[rustfmt::skip]
pub static LEVEL_1: Printed<Entry> = Printed::new("greyhawk-level-1", "Greyhawk monster level 1", BOOK, d("1d12"), &[
    (1, 1, Monster("kobold")),
    (2, 2, Monster("goblin")),
    (3, 3, Monster("orc")),
    (4, 4, Monster("skeleton")),
    (5, 5, Monster("giant-rat")),
    (6, 6, Monster("giant-centipede")),
    (7, 7, Either(&[Monster("bandit"), Monster("berserker")])),
    (8, 8, Monster("large-spider")),
    (9, 9, Monster("stirge")),
    (10, 10, Monster("footpad")),
    (11, 11, Either(&[Monster("dwarf"), Monster("elf")])),
    (12, 12, Monster("gelatinous-cube")),
]);

/// Monster level 2.
#[rustfmt::skip]
pub static LEVEL_2: Printed<Entry> = Printed::new("greyhawk-level-2", "Greyhawk monster level 2", BOOK, d("1d12"), &[
    (1, 1, Monster("hobgoblin")),
    (2, 2, Monster("gnoll")),
    (3, 3, Monster("zombie")),
    (4, 4, Monster("ghoul")),
    (5, 5, Monster("warrior")),
    (6, 6, Monster("conjurer")),
    (7, 7, Monster("robber")),
    (8, 8, Monster("theurgist")),
    (9, 9, Monster("burglar")),
    (10, 10, Either(&[Monster("giant-toad"), Monster("giant-ant")])),
    (11, 11, Monster("bugbear")),
    (12, 12, Monster("carrion-crawler")),
]);

/// Monster level 3.
#[rustfmt::skip]
pub static LEVEL_3: Printed<Entry> = Printed::new("greyhawk-level-3", "Greyhawk monster level 3", BOOK, d("1d12"), &[
    (1, 1, Monster("wight")),
    (2, 2, Monster("hero")),
    (3, 3, Monster("swashbuckler")),
    (4, 4, Monster("thaumaturgist")),
    (5, 5, Monster("magician")),
    (6, 6, Monster("cutpurse")),
    (7, 7, Monster("sharper")),
    (8, 8, Monster("harpy")),
    (9, 9, Monster("wererat")),
    (10, 10, Either(&[Monster("giant-snake"), Monster("giant-spider")])),
    (11, 11, Either(&[Monster("giant-weasel"), Monster("giant-hog")])),
    (12, 12, Monster("ochre-jelly")),
]);

/// Monster level 4.
#[rustfmt::skip]
pub static LEVEL_4: Printed<Entry> = Printed::new("greyhawk-level-4", "Greyhawk monster level 4", BOOK, d("1d20"), &[
    (1, 1, Monster("doppleganger")),
    (2, 2, Monster("wraith")),
    (3, 3, Monster("gargoyle")),
    (4, 4, Monster("ogre")),
    (5, 5, Monster("evil-priest")),
    (6, 6, Monster("myrmidon")),
    (7, 7, Monster("enchanter")),
    (8, 8, Monster("pilferer")),
    (9, 9, Monster("shadow")),
    (10, 10, Monster("giant-beetle")),
    (11, 11, Monster("giant-scorpion")),
    (12, 12, Entry::Table(&LYCANTHROPES)),
    (13, 13, Monster("carnivorous-ape")),
    (14, 14, Monster("owl-bear")),
    (15, 15, Monster("displacer-beast")),
    (16, 16, Monster("blink-dog")),
    (17, 17, Monster("phase-spider")),
    (18, 18, Monster("giant-tick")),
    (19, 19, Monster("will-o-wisp")),
    (20, 20, Monster("rust-monster")),
]);

/// Monster level 5.
#[rustfmt::skip]
pub static LEVEL_5: Printed<Entry> = Printed::new("greyhawk-level-5", "Greyhawk monster level 5", BOOK, d("1d20"), &[
    (1, 1, Monster("troll")),
    (2, 2, Monster("ogre-mage")),
    (3, 3, Monster("superhero")),
    (4, 4, Monster("wyvern")),
    (5, 5, Monster("spectre")),
    (6, 6, Monster("mummy")),
    (7, 7, Monster("druid")),
    (8, 8, Monster("hell-hound")),
    (9, 9, Monster("invisible-stalker")),
    (10, 10, Monster("minotaur")),
    (11, 11, Monster("manticora")),
    (12, 12, Monster("lammasu")),
    (13, 13, Monster("cockatrice")),
    (14, 14, Either(&[Monster("sorcerer"), Monster("necromancer")])),
    (15, 15, Monster("thief")),
    (16, 16, Monster("salamander")),
    (17, 17, Hydra("hydra", d("1d3+5"))),
    (18, 18, Monster("umber-hulk")),
    (19, 19, Monster("rust-monster")),
    (20, 20, Monster("giant-slug")),
]);

/// Monster level 6.
#[rustfmt::skip]
pub static LEVEL_6: Printed<Entry> = Printed::new("greyhawk-level-6", "Greyhawk monster level 6", BOOK, d("1d20"), &[
    (1, 1, Entry::Table(&GIANTS)),
    (2, 2, Monster("titan")),
    (3, 3, Hydra("hydra", d("1d4+8"))),
    (4, 4, Entry::Table(&DRAGONS)),
    (5, 5, Entry::Table(&GOLEMS)),
    (6, 6, Monster("basilisk")),
    (7, 7, Monster("gorgon")),
    (8, 8, Hydra("fire-hydra", d("1d8+4"))),
    (9, 9, Monster("chimera")),
    (10, 10, Monster("vampire")),
    (11, 11, Monster("hell-hound")),
    (12, 12, Either(&[Monster("lord"), Monster("paladin")])),
    (13, 13, Monster("balrog")),
    (14, 14, Monster("beholder")),
    (15, 15, Monster("evil-high-priest")),
    (16, 16, Monster("wizard")),
    (17, 17, Monster("master-thief")),
    (18, 18, Monster("lich")),
    (19, 19, Monster("purple-worm")),
    (20, 20, Monster("rust-monster")),
]);

/// The kind of giant, storm giants included.
#[rustfmt::skip]
pub static GIANTS: Printed<Entry> = Printed::new("greyhawk-giants", "Kind of giant", BOOK, d("1d10"), &[
    (1, 5, Monster("hill-giant")),
    (6, 6, Monster("stone-giant")),
    (7, 7, Monster("frost-giant")),
    (8, 8, Monster("fire-giant")),
    (9, 9, Monster("cloud-giant")),
    (10, 10, Monster("storm-giant")),
]);

/// The colour of a dragon. The king and queen never wander.
#[rustfmt::skip]
pub static DRAGONS: Printed<Entry> = Printed::new("greyhawk-dragons", "Colour of dragon", "Greyhawk’s ten colours; the even odds are our own", d("1d10"), &[
    (1, 1, Monster("white-dragon")),
    (2, 2, Monster("black-dragon")),
    (3, 3, Monster("green-dragon")),
    (4, 4, Monster("blue-dragon")),
    (5, 5, Monster("red-dragon")),
    (6, 6, Monster("golden-dragon")),
    (7, 7, Monster("brass-dragon")),
    (8, 8, Monster("copper-dragon")),
    (9, 9, Monster("bronze-dragon")),
    (10, 10, Monster("silver-dragon")),
]);

/// The kind of golem.
#[rustfmt::skip]
pub static GOLEMS: Printed<Entry> = Printed::new("greyhawk-golems", "Kind of golem", "Greyhawk’s three kinds; the even odds are our own", d("1d3"), &[
    (1, 1, Monster("flesh-golem")),
    (2, 2, Monster("stone-golem")),
    (3, 3, Monster("iron-golem")),
]);

/// The kind of lycanthrope, for every set of tables. Wererats have their own row on level 3.
#[rustfmt::skip]
pub static LYCANTHROPES: Printed<Entry> = Printed::new("greyhawk-lycanthropes", "Kind of lycanthrope", "The Underworld & Wilderness Adventures", d("1d4"), &[
    (1, 1, Monster("werewolf")),
    (2, 2, Monster("wereboar")),
    (3, 3, Monster("weretiger")),
    (4, 4, Monster("werebear")),
]);

/// Every encounter table in this module.
pub static TABLES: &[&Printed<Entry>] =
    &[&LEVEL_1, &LEVEL_2, &LEVEL_3, &LEVEL_4, &LEVEL_5, &LEVEL_6, &GIANTS, &DRAGONS, &GOLEMS, &LYCANTHROPES];
