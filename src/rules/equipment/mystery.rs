//! Learning what magic is. Until then it goes by its look, and works all the same.

use super::{Item, Use};
use crate::dice::Dice;
use crate::rules::character::Character;
use crate::rules::effects::Usable;
use crate::words::{capital, lower};

/// The gold that a sage asks for naming one thing. This is our own.
pub const SAGE_FEE: u32 = 100;

const DRAUGHTS: &[&str] = &[
    "green",
    "smoky",
    "amber",
    "milky",
    "fizzing",
    "blood-red",
    "oily black",
    "violet",
    "glittering",
    "muddy",
    "sky-blue",
    "syrupy",
];
const SCROLLS: &[&str] = &["wax-sealed", "scorched", "ribbon-tied", "water-stained", "gilt-edged", "brittle", "inky"];
const RINGS: &[&str] = &["jade", "twisted iron", "opal", "bone", "serpent", "heavy gold", "garnet", "glass"];
const STICKS: &[&str] = &["ebony", "ivory", "knotted oak", "copper-shod", "crystal-tipped", "charred", "willow"];
const ARMS: &[&str] = &["rune-cut", "blackened", "gleaming", "ancient", "wire-bound", "blue-sheened", "weightless"];
const THINGS: &[&str] = &["curious", "finely made", "faintly warm", "dusty", "patterned", "old", "humming"];

/// What a listed oddment is to the eye, by a word of its name.
#[rustfmt::skip]
const SHAPES: &[&str] = &[
    "amulet", "arrow", "bag", "ball", "beaker", "book", "boots", "bottle", "bowl", "bracers", "brazier", "brooch",
    "broom", "carpet", "censer", "chime", "cloak", "cube", "decanter", "deck", "drums", "dust", "figurine", "figurines",
    "flask", "gauntlets", "gem", "girdle", "horn", "horseshoes", "jewel", "jug", "lyre", "mattock", "medallion",
    "mirror", "necklace", "pipes", "robe", "rope", "rug", "saw", "scarab", "spade", "sphere", "stone", "talisman",
    "wings",
];

impl Item {
    /// Hides what a magic item is behind a look that owes nothing to it.
    pub fn veil(&mut self, dice: &mut dyn Dice) {
        if !self.magic || !self.look.is_empty() || self.exposed || self.kind == "map" {
            return;
        }
        let looks = match self.kind.as_str() {
            "potion" => DRAUGHTS,
            "scroll" => SCROLLS,
            "ring" => RINGS,
            "wand" | "staff" => STICKS,
            _ if self.is_arms() || matches!(self.ware().used, Use::Shot(..)) => ARMS,
            _ => THINGS,
        };
        self.look = capital(&format!("{} {}", looks[dice.index(looks.len())], self.shape()));
        self.unidentified = true;
    }

    fn shape(&self) -> String {
        let name = self.listed_as().to_lowercase();
        let word = |word: &str| match word {
            "manual" | "tome" | "libram" => Some("book"),
            "luckstone" | "loadstone" => Some("stone"),
            "rug" => Some("carpet"),
            "eyes" => Some("lenses"),
            _ => SHAPES.iter().copied().find(|shape| *shape == word),
        };
        let shape = name.split([' ', ',']).find_map(word).filter(|_| self.kind == "other");
        shape.map_or_else(|| lower(self.ware().name), String::from)
    }

    /// Makes it known, and says whether that is news. A cursed thing passes for a good one until it bites.
    pub fn identify(&mut self) -> bool {
        if !std::mem::take(&mut self.unidentified) {
            return false;
        }
        self.look = if self.is_secret() { self.disguise().true_title() } else { String::new() };
        true
    }

    /// The good thing that a cursed one passes for.
    fn disguise(&self) -> Self {
        let (name, plus) = match self.kind.as_str() {
            "potion" => ("Potion of healing".into(), 0),
            "ring" => ("Ring of protection".into(), 1),
            _ if self.is_arms() => (String::new(), 1),
            _ => (capital(&format!("{} of good fortune", self.shape())), 0),
        };
        Self { name, plus, magic: true, charges: self.charges, ..Self::new(&self.kind, self.count) }
    }

    /// What using it seems to do, if it is cursed and passes for something else.
    pub fn pretended_use(&self) -> Option<Usable> {
        let disguise = (self.is_veiled() && !self.unidentified).then(|| self.disguise())?;
        Some(disguise.uses().into_iter().next().unwrap_or_else(|| disguise.judged_use()))
    }

    /// Whether it goes by a look that hides its true title.
    pub(super) fn is_veiled(&self) -> bool {
        !self.look.is_empty() && self.is_secret()
    }

    /// Shows it for what it is, curse and all, and says whether that is news.
    pub fn expose(&mut self) -> bool {
        let was_secret = self.is_secret();
        (self.exposed, self.unidentified, self.look) = (self.cursed, false, String::new());
        was_secret
    }
}

impl Character {
    /// Them with only the pluses that they believe in, so that a sheet's sums give no secret away. Dice go by the truth.
    pub fn seeming(&self) -> Self {
        let mut seeming = self.clone();
        for item in seeming.items.iter_mut().filter(|item| item.is_veiled()) {
            item.plus = i8::from(!item.unidentified && (item.is_arms() || item.kind == "ring"));
        }
        seeming
    }
}
