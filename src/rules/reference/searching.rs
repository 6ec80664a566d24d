//! What a search knows of spells, items and rulings, whichever box it is typed in.

use super::explain;
use crate::Named;
use crate::rules::Ruling;
use crate::rules::equipment::Item;
use crate::rules::magic::Spell;
use crate::search::Searchable;

/// What else people call a ware, by its id.
const WARE_NAMES: &[(&str, &str)] = &[
    ("sword", "longsword, short sword, broadsword"),
    ("two-handed-sword", "greatsword"),
    ("dagger", "knife"),
    ("chain", "chainmail"),
    ("plate", "platemail, plate armour"),
    ("quarrels", "crossbow bolts"),
    ("case", "crossbow bolts"),
    ("oil", "lamp oil, flaming oil"),
    ("rations", "food"),
    ("iron-rations", "food"),
    ("skin", "waterskin, wineskin, canteen"),
    ("wooden-cross", "holy symbol"),
    ("silver-cross", "holy symbol"),
    ("backpack", "rucksack"),
    ("lantern", "lamp"),
];

impl Item {
    /// Its names and what it does, for searching. Plain goods answer to their shelf as well.
    pub fn searchable(&self) -> Searchable {
        let named = Searchable::new(&self.title()).about(&self.note);
        if self.magic {
            return named;
        }
        let others = WARE_NAMES.iter().find(|(id, _)| *id == self.kind).map_or("", |(_, names)| names);
        named.also(others).also(self.ware().department.name())
    }
}

impl Spell {
    /// Its names, its list ("cleric 3") and what it does, for searching.
    pub fn searchable(&self) -> Searchable {
        let list = format!("{} {}", self.class, self.level);
        Searchable::new(&self.name).also(&self.reverse).also(&list).about(&self.summary)
    }
}

impl Ruling {
    /// Its name and what it changes, for searching.
    pub fn searchable(self) -> Searchable {
        Searchable::new(self.name()).about(explain(self).1)
    }
}
