//! The character sub-table: the classes, races and magic of a party met in the dungeon.

use crate::purpose;
use crate::rules::Alignment;
use std::fmt;

use super::BOOK;
use crate::dice::{Dice, Printed, RollId, Table, d};
use crate::rules::character::Class::{self, Cleric, Fighter, MagicUser, Thief};
use crate::rules::equipment::Item;

/// An AD&D class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calling {
    /// Its AD&D name.
    pub name: &'static str,
    /// The nearest class of the original game.
    pub class: Class,
    /// The most that one party may have.
    pub most: u8,
    /// The side that it is sworn to, if it will not travel with those sworn to another.
    pub sworn: Option<Alignment>,
}

/// An AD&D race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Folk {
    /// Its AD&D name.
    pub name: &'static str,
    /// The id of the nearest race of the original game.
    pub race: &'static str,
    /// The percent chance of having more than one class.
    pub multi_classed: u8,
}

impl Calling {
    /// Whether the two will not be in one party, as a paladin and an assassin will not.
    pub fn shuns(&self, other: &Self) -> bool {
        self.sworn.zip(other.sworn).is_some_and(|(ours, theirs)| ours != theirs)
    }
}

impl fmt::Display for Calling {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(self.name)
    }
}

impl fmt::Display for Folk {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(self.name)
    }
}

/// The class of each character. Roll again for one that the party has its fill of.
#[rustfmt::skip]
pub static CLASSES: Printed<Calling> = Printed::new("adnd-classes", "AD&D character class", BOOK, d("1d100"), &[
    (1, 17, Calling { name: "Cleric", class: Cleric, most: 3, sworn: None }),
    (18, 20, Calling { name: "Druid", class: Cleric, most: 2, sworn: None }),
    (21, 60, Calling { name: "Fighter", class: Fighter, most: 5, sworn: None }),
    (61, 62, Calling { name: "Paladin", class: Fighter, most: 2, sworn: Some(Alignment::Law) }),
    (63, 65, Calling { name: "Ranger", class: Fighter, most: 2, sworn: None }),
    (66, 86, Calling { name: "Magic-user", class: MagicUser, most: 3, sworn: None }),
    (87, 88, Calling { name: "Illusionist", class: MagicUser, most: 1, sworn: None }),
    (89, 98, Calling { name: "Thief", class: Thief, most: 4, sworn: None }),
    (99, 99, Calling { name: "Assassin", class: Thief, most: 2, sworn: Some(Alignment::Chaos) }),
    (100, 100, Calling { name: "Monk or bard", class: Thief, most: 1, sworn: None }),
]);

/// The race of the one character in five who is not human.
#[rustfmt::skip]
pub static RACES: Table<Folk> = Table::new("AD&D character race", BOOK, d("1d100"), &[
    (1, 25, Folk { name: "Dwarf", race: "dwarf", multi_classed: 15 }),
    (26, 50, Folk { name: "Elf", race: "elf", multi_classed: 85 }),
    (51, 60, Folk { name: "Gnome", race: "dwarf", multi_classed: 25 }),
    (61, 85, Folk { name: "Half-elf", race: "half-elf", multi_classed: 85 }),
    (86, 95, Folk { name: "Halfling", race: "hobbit", multi_classed: 10 }),
    (96, 100, Folk { name: "Half-orc", race: "man", multi_classed: 50 }),
]);

/// The magic items of one character of this level. Each possible item has its own chance.
pub fn party_magic(level: u8, dice: &mut dyn Dice) -> Vec<Item> {
    let Some(row) = usize::from(level).min(CHANCES.len()).checked_sub(1) else { return Vec::new() };
    let mut items = Vec::new();
    for (grade, (table, (percent, tries))) in MAGIC.iter().zip(CHANCES[row]).enumerate() {
        for _ in 0..tries {
            dice.enter(const { RollId::new("party-magic") }.numbered(grade as u64));
            if dice.chance(percent.into(), purpose!("has-item", "{}", table.name)) {
                items.extend(table.throw(dice).iter().map(Prize::item));
            }
            dice.leave();
        }
    }
    items
}

/// For levels 1 to 13 and over, the percent chance and the number of tries on each table of [`MAGIC`].
#[rustfmt::skip]
static CHANCES: [[(u8, u8); 4]; 13] = [
    [(10, 1), (0, 0), (0, 0), (0, 0)],
    [(20, 2), (0, 0), (0, 0), (0, 0)],
    [(30, 2), (10, 1), (0, 0), (0, 0)],
    [(40, 2), (20, 1), (0, 0), (0, 0)],
    [(50, 2), (30, 1), (0, 0), (0, 0)],
    [(60, 3), (40, 2), (0, 0), (0, 0)],
    [(70, 3), (50, 2), (10, 1), (0, 0)],
    [(80, 3), (60, 2), (20, 1), (0, 0)],
    [(90, 3), (70, 2), (30, 1), (0, 0)],
    [(100, 3), (80, 2), (40, 1), (0, 0)],
    [(100, 3), (90, 2), (50, 1), (10, 1)],
    [(100, 3), (100, 2), (60, 1), (20, 1)],
    [(100, 3), (100, 2), (100, 1), (60, 1)],
];

/// A magic item in constant form.
#[derive(Clone, Copy)]
struct Prize {
    kind: &'static str,
    name: &'static str,
    note: &'static str,
    count: u32,
    plus: i8,
}

const fn prize(kind: &'static str, name: &'static str, note: &'static str) -> Prize {
    Prize { kind, name, note, count: 1, plus: 0 }
}

const fn weapon(kind: &'static str, name: &'static str, plus: i8) -> Prize {
    prize(kind, name, "An enchanted weapon, surer than a plain one.").plus(plus)
}

const fn armour(kind: &'static str, name: &'static str, plus: i8) -> Prize {
    prize(kind, name, "Its plus makes the bearer harder to hit.").plus(plus)
}

impl Prize {
    const fn plus(self, plus: i8) -> Self {
        Self { plus, ..self }
    }

    const fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    fn item(&self) -> Item {
        let Self { kind, name, note, count, plus } = *self;
        Item { name: name.into(), note: note.into(), magic: true, plus, ..Item::new(kind, count) }
    }
}

/// The book numbers these I to IV; letters keep them apart from the monster tables.
/// Only the arms and armour are confirmed by a second source.
#[rustfmt::skip]
static MAGIC: [Table<&[Prize]>; 4] = [
    Table::new("AD&D party magic A", BOOK, d("1d20"), &[
        (1, 1, &[
            prize("potion", "Potion of climbing", "The drinker scales walls like a thief."),
            prize("potion", "Potion of flying", "The drinker flies for a time."),
        ]),
        (2, 2, &[
            prize("potion", "Potion of extra-healing", "Heals three times as much as the common kind."),
            prize("potion", "Potion of polymorph", "The drinker takes any creature's shape for a time."),
        ]),
        (3, 3, &[
            prize("potion", "Potion of fire resistance", "Wards off plain fire and softens the magical kind."),
            prize("potion", "Potion of speed", "The drinker moves twice as fast."),
        ]),
        (4, 4, &[
            prize("potion", "Potion of healing", "Closes light wounds."),
            prize("potion", "Potion of giant strength", "Lends a giant's might for a time."),
        ]),
        (5, 5, &[
            prize("potion", "Potion of heroism", "A fighter gains a few levels for a time."),
            prize("potion", "Potion of invulnerability", "A fighter's armour class and saves improve by 2."),
        ]),
        (6, 6, &[
            prize("potion", "Potion of human control", "Charms people nearby who fail to save."),
            prize("potion", "Potion of levitation", "The drinker rises and sinks at will."),
        ]),
        (7, 7, &[
            prize("potion", "Potion of super-heroism", "A fighter gains several levels for a short time."),
            prize("potion", "Potion of animal control", "Beasts nearby obey the drinker."),
        ]),
        (8, 8, &[prize("scroll", "Scroll of one spell", "The referee picks a spell of level 1–6.")]),
        (9, 9, &[prize("scroll", "Scroll of two spells", "The referee picks two spells of level 1–4.")]),
        (10, 10, &[prize("scroll", "Scroll of protection from magic", "No spell passes in or out around the reader.")]),
        (11, 11, &[prize("ring", "Ring of mammal control", "Warm-blooded beasts obey the wearer.")]),
        (12, 12, &[prize("ring", "Ring of protection", "Turns blows and aids saves.").plus(1)]),
        (13, 13, &[armour("leather", "Leather armour", 1)]),
        (14, 14, &[armour("shield", "Shield", 1)]),
        (15, 15, &[weapon("sword", "Sword", 1)]),
        (16, 16, &[weapon("arrows", "Arrows", 1).count(10)]),
        (17, 17, &[weapon("quarrels", "Quarrels", 2).count(4)]),
        (18, 18, &[prize("dagger", "Dagger", "An enchanted blade, which the referee may make +2.").plus(1)]),
        (19, 19, &[weapon("spear", "Javelin", 2)]),
        (20, 20, &[weapon("mace", "Mace", 1)]),
    ]),
    Table::new("AD&D party magic B", BOOK, d("1d16"), &[
        (1, 1, &[prize("scroll", "Scroll of three spells", "The referee picks the three spells.")]),
        (2, 2, &[
            prize("ring", "Ring of fire resistance", "Wards off plain fire and softens the magical kind."),
            prize("ring", "Ring of invisibility", "Hides the wearer until they attack."),
        ]),
        (3, 3, &[prize("ring", "Ring of protection", "Turns blows and aids saves.").plus(3)]),
        (4, 4, &[prize("staff", "Staff of striking", "A blow does 2d6.")]),
        (5, 5, &[prize("wand", "Wand of illusion", "Makes a moving image while its user concentrates.")]),
        (6, 6, &[prize("wand", "Wand of negation", "Stops another wand or device for a round.")]),
        (7, 7, &[prize("other", "Bracers of defence", "Armour class 4 without armour.").plus(5)]),
        (8, 8, &[prize("other", "Brooch of shielding", "Soaks up magic missiles until it melts.")]),
        (9, 9, &[prize("other", "Elven cloak", "With the hood up, the wearer is very hard to see.")]),
        (10, 10, &[prize("other", "Dust of appearance", "A pinch in the air shows up anything invisible.")]),
        (11, 11, &[prize("other", "Serpentine owl figurine", "Becomes a living owl that scouts for its owner.")]),
        (12, 12, &[prize("spear", "Javelin of lightning", "Thrown once, as a bolt of lightning.").count(3)]),
        (13, 13, &[armour("chain", "Chain mail", 1), armour("shield", "Shield", 2)]),
        (14, 14, &[prize("chain", "Splint mail", "Counted as chain; AD&D rates it one class better.").plus(4)]),
        (15, 15, &[weapon("sword", "Sword", 3)]),
        (16, 16, &[
            prize("light-crossbow", "Crossbow of speed", "Cocks itself, and so shoots twice as often."),
            weapon("hammer", "War hammer", 2),
        ]),
    ]),
    Table::new("AD&D party magic C", BOOK, d("1d16"), &[
        (1, 1, &[prize("ring", "Ring of spell storing", "Holds a few spells for anyone to cast.")]),
        (2, 2, &[prize("wand", "Rod of cancellation", "Once only, its touch drains an item of all magic.")]),
        (3, 3, &[prize("staff", "Staff of the serpent", "On a hit it coils round a man-sized foe, who is helpless for 1d4 turns.")]),
        (4, 4, &[prize("other", "Bag of tricks", "A ball of fur drawn from it grows into a helpful beast.")]),
        (5, 5, &[prize("other", "Boots of speed", "The wearer runs like a horse, but must rest after.")]),
        (6, 6, &[prize("other", "Boots of striding", "The wearer never tires of walking and leaps far.")]),
        (7, 7, &[prize("other", "Cloak of displacement", "Shifts the wearer's image aside.")]),
        (8, 8, &[prize("other", "Gauntlets of ogre power", "Lend an ogre's grip and blow.")]),
        (9, 9, &[prize("other", "Pipes of the sewers", "Rats come, and obey while the tune lasts.")]),
        (10, 10, &[prize("other", "Robe of blending", "The wearer passes for part of the scenery.")]),
        (11, 11, &[
            prize("rope", "Rope of climbing", "Snakes upward and ties itself on command."),
            prize("rope", "Rope of entanglement", "Binds several foes on command."),
        ]),
        (12, 12, &[armour("plate", "Plate armour", 3), armour("shield", "Shield", 2)]),
        (13, 13, &[armour("shield", "Shield", 5)]),
        (14, 14, &[prize("sword", "Defending sword", "Any of its plus may go to armour class each round.").plus(4)]),
        (15, 15, &[weapon("mace", "Mace", 3)]),
        (16, 16, &[weapon("spear", "Spear", 3)]),
    ]),
    Table::new("AD&D party magic D", BOOK, d("1d12"), &[
        (1, 1, &[prize("ring", "Ring of djinni summoning", "Calls a djinni who serves the wearer.")]),
        (2, 2, &[prize("ring", "Ring of spell turning", "Throws part of a spell back at its caster.")]),
        (3, 3, &[prize("mace", "Rod of smiting", "A heavy rod that can shatter golems.").plus(3)]),
        (4, 4, &[prize("wand", "Wand of fire", "Throws fireballs and raises walls of flame.")]),
        (5, 5, &[prize("other", "Cube of force", "Walls its holder in against a chosen kind of attack.")]),
        (6, 6, &[prize("other", "Eyes of charming", "Lenses that charm a person who meets their gaze.")]),
        (7, 7, &[prize("other", "Horn of Valhalla", "A blast calls berserkers to fight for the blower.")]),
        (8, 8, &[prize("other", "Robe of scintillating colours", "Its shifting hues dazzle and entrance foes.")]),
        (9, 9, &[prize("other", "Talisman of pure good or ultimate evil", "The earth swallows an opposed cleric.")]),
        (10, 10, &[armour("plate", "Plate armour", 4), armour("shield", "Shield", 3)]),
        (11, 11, &[prize("sword", "Sword of wounding", "Its cuts go on bleeding and resist magic healing.").plus(1)]),
        (12, 12, &[prize("arrows", "Arrow of slaying", "Kills one kind of creature outright with a hit.").plus(3)]),
    ]),
];

#[cfg(test)]
mod tests {
    use super::MAGIC;

    #[test]
    fn the_magic_tables_cover_their_dice() {
        for table in &MAGIC {
            assert_eq!(table.faults(), [], "{}", table.name);
        }
    }
}
