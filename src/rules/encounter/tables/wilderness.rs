//! Encounters out of doors: a type by terrain, then a creature of that type.

use super::booklets;
use super::greyhawk::LYCANTHROPES;
use crate::dice::{Printed, d};
use crate::rules::encounter::Entry::{self, Either, Hydra, Monster};
use crate::rules::encounter::Terrain;

const BOOK: &str = "The Underworld & Wilderness Adventures";
const OPTION: &str = "The Underworld & Wilderness Adventures (optional)";

/// The table that gives the type of encounter in this terrain.
pub fn of(terrain: Terrain) -> &'static Printed<Entry> {
    match terrain {
        Terrain::Clear => &CLEAR,
        Terrain::Woods => &WOODS,
        Terrain::River => &RIVER,
        Terrain::Swamp => &SWAMP,
        Terrain::Mountains => &MOUNTAINS,
        Terrain::Desert => &DESERT,
        Terrain::City => &CITY,
    }
}

/// The Martian and prehistoric tables, which no terrain leads to unless the referee chooses.
pub static OPTIONAL: &[&Printed<Entry>] = &[&MARTIAN_MEN, &MARTIAN_ANIMALS, &SWAMP_ANIMALS, &MOUNTAIN_ANIMALS];

/// The type of encounter in clear country.
#[rustfmt::skip]
pub static CLEAR: Printed<Entry> = Printed::new("wilderness-clear", "Encounter in clear country", BOOK, d("1d8"), &[
    (1, 1, Entry::Table(&MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&LYCANTHROPES)),
    (5, 5, Entry::Table(&ANIMALS)),
    (6, 6, Entry::Table(&MEN)),
    (7, 7, Entry::Table(&ANIMALS)),
    (8, 8, Entry::Table(&DRAGONS)),
]);

/// The type of encounter in woods.
#[rustfmt::skip]
pub static WOODS: Printed<Entry> = Printed::new("wilderness-woods", "Encounter in woods", "The Underworld & Wilderness Adventures; the even odds of its optional woodland creatures are our own", d("1d8"), &[
    (1, 1, Entry::Table(&MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&LYCANTHROPES)),
    (5, 5, Entry::Table(&LYCANTHROPES)),
    (6, 6, Entry::Table(&MEN)),
    (7, 7, Either(&[Entry::Table(&ANIMALS), Entry::Table(&WOODS_ANIMALS)])),
    (8, 8, Entry::Table(&DRAGONS)),
]);

/// The type of encounter on a river.
#[rustfmt::skip]
pub static RIVER: Printed<Entry> = Printed::new("wilderness-river", "Encounter on a river", BOOK, d("1d8"), &[
    (1, 1, Entry::Table(&WATER_MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&LYCANTHROPES)),
    (5, 5, Entry::Table(&SWIMMERS)),
    (6, 6, Entry::Table(&SWIMMERS)),
    (7, 7, Entry::Table(&ANIMALS)),
    (8, 8, Entry::Table(&DRAGONS)),
]);

/// The type of encounter in a swamp.
#[rustfmt::skip]
pub static SWAMP: Printed<Entry> = Printed::new("wilderness-swamp", "Encounter in a swamp", BOOK, d("1d8"), &[
    (1, 1, Entry::Table(&MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&LYCANTHROPES)),
    (5, 5, Entry::Table(&SWIMMERS)),
    (6, 6, Entry::Table(&UNDEAD)),
    (7, 7, Entry::Table(&UNDEAD)),
    (8, 8, Entry::Table(&DRAGONS)),
]);

/// The type of encounter in mountains.
#[rustfmt::skip]
pub static MOUNTAINS: Printed<Entry> = Printed::new("wilderness-mountains", "Encounter in mountains", BOOK, d("1d8"), &[
    (1, 1, Entry::Table(&MOUNTAIN_MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&LYCANTHROPES)),
    (5, 5, Entry::Table(&ANIMALS)),
    (6, 6, Entry::Table(&GIANTS)),
    (7, 7, Entry::Table(&DRAGONS)),
    (8, 8, Entry::Table(&DRAGONS)),
]);

/// The type of encounter in the desert. Only six rows are printed.
#[rustfmt::skip]
pub static DESERT: Printed<Entry> = Printed::new("wilderness-desert", "Encounter in the desert", BOOK, d("1d6"), &[
    (1, 1, Entry::Table(&DESERT_MEN)),
    (2, 2, Entry::Table(&FLYERS)),
    (3, 3, Entry::Table(&GIANTS)),
    (4, 4, Entry::Table(&DESERT_MEN)),
    (5, 5, Entry::Table(&ANIMALS)),
    (6, 6, Entry::Table(&DRAGONS)),
]);

/// The type of encounter in a city. Only four rows are printed.
#[rustfmt::skip]
pub static CITY: Printed<Entry> = Printed::new("wilderness-city", "Encounter in a city", BOOK, d("1d4"), &[
    (1, 1, Entry::Table(&MEN)),
    (2, 2, Entry::Table(&UNDEAD)),
    (3, 3, Entry::Table(&UNDEAD)),
    (4, 4, Entry::Table(&MEN)),
]);

/// Men in most kinds of country.
#[rustfmt::skip]
pub static MEN: Printed<Entry> = Printed::new("wilderness-men", "Men", BOOK, d("1d12"), &[
    (1, 1, Monster("bandit")),
    (2, 2, Monster("brigand")),
    (3, 3, Monster("necromancer")),
    (4, 4, Monster("wizard")),
    (5, 5, Monster("bandit")),
    (6, 6, Monster("berserker")),
    (7, 7, Monster("lord")),
    (8, 8, Monster("superhero")),
    (9, 9, Monster("brigand")),
    (10, 10, Monster("bandit")),
    (11, 11, Monster("evil-high-priest")),
    (12, 12, Monster("patriarch")),
]);

/// Men in the mountains.
#[rustfmt::skip]
pub static MOUNTAIN_MEN: Printed<Entry> = Printed::new("wilderness-mountain-men", "Men of the mountains", BOOK, d("1d12"), &[
    (1, 1, Monster("bandit")),
    (2, 2, Monster("berserker")),
    (3, 3, Monster("brigand")),
    (4, 4, Monster("lord")),
    (5, 5, Monster("wizard")),
    (6, 6, Monster("superhero")),
    (7, 7, Monster("caveman")),
    (8, 8, Monster("necromancer")),
    (9, 9, Monster("evil-high-priest")),
    (10, 10, Monster("caveman")),
    (11, 11, Monster("patriarch")),
    (12, 12, Monster("berserker")),
]);

/// Men in the desert: the rows that are not Martian.
#[rustfmt::skip]
pub static DESERT_MEN: Printed<Entry> = Printed::new("wilderness-desert-men", "Men of the desert", BOOK, d("1d6"), &[
    (1, 1, Monster("nomad")),
    (2, 2, Monster("dervish")),
    (3, 3, Monster("nomad")),
    (4, 4, Monster("lord")),
    (5, 5, Monster("wizard")),
    (6, 6, Monster("nomad")),
]);

/// Men on the water.
#[rustfmt::skip]
pub static WATER_MEN: Printed<Entry> = Printed::new("wilderness-water-men", "Men on the water", BOOK, d("1d6"), &[
    (1, 1, Monster("buccaneer")),
    (2, 2, Monster("pirate")),
    (3, 3, Monster("buccaneer")),
    (4, 4, Monster("pirate")),
    (5, 5, Monster("buccaneer")),
    (6, 6, Monster("merman")),
]);

/// Flying creatures.
#[rustfmt::skip]
pub static FLYERS: Printed<Entry> = Printed::new("wilderness-flyers", "Flyers", BOOK, d("1d12"), &[
    (1, 1, Monster("pegasus")),
    (2, 2, Monster("roc")),
    (3, 3, Monster("chimera")),
    (4, 4, Monster("hippogriff")),
    (5, 5, Monster("griffon")),
    (6, 6, Monster("manticora")),
    (7, 7, Monster("roc")),
    (8, 8, Monster("wyvern")),
    (9, 9, Entry::Table(&booklets::DRAGONS)),
    (10, 10, Monster("pegasus")),
    (11, 11, Monster("hippogriff")),
    (12, 12, Monster("balrog")),
]);

/// The giant class, which takes in every people from kobolds to ents.
#[rustfmt::skip]
pub static GIANTS: Printed<Entry> = Printed::new("wilderness-giants", "Giant types", BOOK, d("1d12"), &[
    (1, 1, Monster("kobold")),
    (2, 2, Monster("goblin")),
    (3, 3, Monster("orc")),
    (4, 4, Monster("hobgoblin")),
    (5, 5, Monster("gnoll")),
    (6, 6, Monster("ogre")),
    (7, 7, Monster("troll")),
    (8, 8, Entry::Table(&booklets::GIANTS)),
    (9, 9, Monster("gnome")),
    (10, 10, Monster("dwarf")),
    (11, 11, Monster("elf")),
    (12, 12, Monster("ent")),
]);

/// Creatures of the water.
#[rustfmt::skip]
pub static SWIMMERS: Printed<Entry> = Printed::new("wilderness-swimmers", "Swimmers", BOOK, d("1d12"), &[
    (1, 1, Monster("giant-crab")),
    (2, 2, Monster("nixie")),
    (3, 3, Monster("giant-octopus")),
    (4, 4, Monster("giant-squid")),
    (5, 5, Monster("sea-monster")),
    (6, 6, Monster("giant-sea-snake")),
    (7, 7, Monster("crocodile")),
    (8, 8, Monster("giant-leech")),
    (9, 9, Monster("merman")),
    (10, 10, Monster("nixie")),
    (11, 11, Monster("giant-fish")),
    (12, 12, Monster("dragon-turtle")),
]);

/// The undead.
#[rustfmt::skip]
pub static UNDEAD: Printed<Entry> = Printed::new("wilderness-undead", "Undead types", BOOK, d("1d8"), &[
    (1, 1, Monster("skeleton")),
    (2, 2, Monster("zombie")),
    (3, 3, Monster("ghoul")),
    (4, 4, Monster("wight")),
    (5, 5, Monster("wraith")),
    (6, 6, Monster("mummy")),
    (7, 7, Monster("spectre")),
    (8, 8, Monster("vampire")),
]);

/// The dragon class, which takes in other great monsters too.
#[rustfmt::skip]
pub static DRAGONS: Printed<Entry> = Printed::new("wilderness-dragons", "Dragon types", BOOK, d("1d12"), &[
    (1, 1, Monster("black-dragon")),
    (2, 2, Monster("white-dragon")),
    (3, 3, Monster("green-dragon")),
    (4, 4, Monster("blue-dragon")),
    (5, 5, Monster("red-dragon")),
    (6, 6, Monster("golden-dragon")),
    (7, 7, Monster("cockatrice")),
    (8, 8, Monster("basilisk")),
    (9, 9, Monster("wyvern")),
    (10, 10, Monster("balrog")),
    (11, 11, Monster("chimera")),
    (12, 12, Hydra("hydra", d("1d6+6"))),
]);

/// Animals in any country.
#[rustfmt::skip]
pub static ANIMALS: Printed<Entry> = Printed::new("wilderness-animals", "Animals", BOOK, d("1d12"), &[
    (1, 1, Either(&[Monster("large-spider"), Monster("huge-spider"), Monster("giant-spider")])),
    (2, 2, Monster("giant-centipede")),
    (3, 3, Monster("giant-lizard")),
    (4, 4, Monster("giant-toad")),
    (5, 5, Monster("giant-ant")),
    (6, 6, Monster("giant-weasel")),
    (7, 7, Monster("ape")),
    (8, 8, Monster("giant-beetle")),
    (9, 9, Monster("giant-scorpion")),
    (10, 10, Monster("lion")),
    (11, 11, Monster("boar")),
    (12, 12, Either(&[Monster("giant-snake"), Monster("giant-constrictor")])),
]);

/// The fabulous creatures of the woods.
#[rustfmt::skip]
pub static WOODS_ANIMALS: Printed<Entry> = Printed::new("wilderness-woods-animals", "Woodland creatures", OPTION, d("1d8"), &[
    (1, 1, Monster("centaur")),
    (2, 2, Monster("unicorn")),
    (3, 3, Monster("minotaur")),
    (4, 4, Monster("gorgon")),
    (5, 5, Monster("pixie")),
    (6, 6, Monster("manticora")),
    (7, 7, Monster("dryad")),
    (8, 8, Monster("medusa")),
]);

/// Dinosaurs, for a lost swamp.
#[rustfmt::skip]
pub static SWAMP_ANIMALS: Printed<Entry> = Printed::new("wilderness-swamp-animals", "Prehistoric swamp animals", OPTION, d("1d8"), &[
    (1, 1, Monster("tyrannosaurus")),
    (2, 2, Monster("pterodactyl")),
    (3, 3, Monster("triceratops")),
    (4, 4, Monster("brontosaurus")),
    (5, 5, Monster("stegosaurus")),
    (6, 6, Monster("tyrannosaurus")),
    (7, 7, Monster("pterodactyl")),
    (8, 8, Monster("triceratops")),
]);

/// Beasts of the ice age, for high country.
#[rustfmt::skip]
pub static MOUNTAIN_ANIMALS: Printed<Entry> = Printed::new("wilderness-mountain-animals", "Prehistoric mountain animals", OPTION, d("1d12"), &[
    (1, 1, Monster("cave-bear")),
    (2, 2, Monster("dire-wolf")),
    (3, 3, Monster("sabre-tooth-tiger")),
    (4, 4, Monster("mastodon")),
    (5, 5, Monster("spotted-lion")),
    (6, 6, Monster("woolly-rhino")),
    (7, 7, Monster("titanothere")),
    (8, 8, Monster("cave-bear")),
    (9, 9, Monster("mammoth")),
    (10, 10, Monster("sabre-tooth-tiger")),
    (11, 11, Monster("dire-wolf")),
    (12, 12, Monster("spotted-lion")),
]);

/// Beasts of the arid plains of Mars.
#[rustfmt::skip]
pub static MARTIAN_ANIMALS: Printed<Entry> = Printed::new("wilderness-martian-animals", "Martian animals", OPTION, d("1d12"), &[
    (1, 1, Monster("apt")),
    (2, 2, Monster("banth")),
    (3, 3, Monster("thoat")),
    (4, 4, Monster("calot")),
    (5, 5, Monster("white-ape")),
    (6, 6, Monster("thoat")),
    (7, 7, Monster("orluk")),
    (8, 8, Monster("sith")),
    (9, 9, Monster("thark")),
    (10, 10, Monster("darseen")),
    (11, 11, Monster("banth")),
    (12, 12, Monster("thark")),
]);

/// Men in the desert, with the Martian rows.
#[rustfmt::skip]
pub static MARTIAN_MEN: Printed<Entry> = Printed::new("wilderness-martian-men", "Men of the Martian desert", OPTION, d("1d12"), &[
    (1, 1, Monster("nomad")),
    (2, 2, Monster("dervish")),
    (3, 3, Monster("nomad")),
    (4, 4, Monster("lord")),
    (5, 5, Monster("wizard")),
    (6, 6, Monster("nomad")),
    (7, 7, Monster("red-martian")),
    (8, 8, Monster("thark")),
    (9, 9, Monster("black-martian")),
    (10, 10, Monster("yellow-martian")),
    (11, 11, Monster("thark")),
    (12, 12, Monster("white-martian")),
]);

/// Every encounter table in this module.
pub static TABLES: &[&Printed<Entry>] = &[
    &CLEAR,
    &WOODS,
    &RIVER,
    &SWAMP,
    &MOUNTAINS,
    &DESERT,
    &CITY,
    &MEN,
    &MOUNTAIN_MEN,
    &DESERT_MEN,
    &WATER_MEN,
    &FLYERS,
    &GIANTS,
    &SWIMMERS,
    &UNDEAD,
    &DRAGONS,
    &ANIMALS,
    &WOODS_ANIMALS,
    &SWAMP_ANIMALS,
    &MOUNTAIN_ANIMALS,
    &MARTIAN_ANIMALS,
    &MARTIAN_MEN,
];
