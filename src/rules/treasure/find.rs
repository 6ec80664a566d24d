//! A row of a magic item table, and how it becomes items.

use crate::purpose;
use std::fmt;

use super::swords;
use super::tables::CURSES;
use crate::Named;
use crate::dice::{Dice, Roll, d};
use crate::rules::character::Class;
use crate::rules::equipment::Item;
use crate::rules::magic::{list, top_level};
use crate::rules::{Alignment, Options};

// Who can use an item, one bit for each class.
pub(super) const F: u8 = bit(Class::Fighter);
pub(super) const M: u8 = bit(Class::MagicUser);
pub(super) const C: u8 = bit(Class::Cleric);
pub(super) const T: u8 = bit(Class::Thief);
/// For wares that not every class could use otherwise.
pub(super) const ALL: u8 = F | M | C | T;
/// Leaves it to the ware.
pub(super) const UNMARKED: u8 = 0;

const fn bit(class: Class) -> u8 {
    match class {
        Class::Fighter => 1,
        Class::MagicUser => 2,
        Class::Cleric => 4,
        Class::Thief => 8,
    }
}

/// A magic item as the tables give it.
#[derive(Clone, Copy)]
pub(super) struct Find {
    pub kind: &'static str,
    pub name: &'static str,
    pub plus: i8,
    note: &'static str,
    versus: &'static [(&'static str, i8)],
    users: u8,
    cursed: bool,
    detail: Detail,
}

/// The special foes that a note tells of, if it is that of a weapon in the tables.
pub fn foes_noted(note: &str) -> &'static [(&'static str, i8)] {
    let listed = [false, true].into_iter().flat_map(super::tables::in_force).flat_map(|table| table.rows.iter());
    let mut finds = listed.flat_map(|(_, _, find)| match find.detail {
        Detail::IfChaotic(other) => [find, other],
        _ => [find, find],
    });
    finds.find(|find| find.note == note).map_or(&[], |find| find.versus)
}

/// What more there is to settle when the item is found.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    Nothing,
    Count(Roll),
    Charges(Roll),
    Spells(Roll),
    /// A potion that wears off.
    Timed,
    /// A scroll that needs a curse.
    Curse,
    /// Armour that comes with a shield of the same plus.
    Shield,
    /// Armour whose penalty is 1 to 4.
    Penalty,
    /// A sword that is always lawful.
    Lawful,
    /// A sword whose chances of Law and Chaos change places.
    Draining,
    /// A sword that is this other one if it is chaotic.
    IfChaotic(&'static Find),
    /// A sword made to slay one colour of dragon.
    Colour,
}

pub(super) const fn find(kind: &'static str, name: &'static str, plus: i8, note: &'static str) -> Find {
    Find { kind, name, plus, note, versus: &[], users: UNMARKED, cursed: false, detail: Detail::Nothing }
}

impl Find {
    /// The note's first sentence must give these figures, because tables show it.
    pub const fn versus(self, versus: &'static [(&'static str, i8)]) -> Self {
        Self { versus, ..self }
    }

    pub const fn plus(self, plus: i8) -> Self {
        Self { plus, ..self }
    }

    pub const fn by(self, users: u8) -> Self {
        Self { users, ..self }
    }

    pub const fn cursed(self) -> Self {
        Self { cursed: true, ..self }
    }

    pub const fn with(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub const fn count(self, count: &str) -> Self {
        self.with(Detail::Count(d(count)))
    }

    pub const fn charges(self, charges: &str) -> Self {
        self.with(Detail::Charges(d(charges)))
    }

    /// The item with middling figures wherever dice would decide.
    pub fn sample(&self) -> Item {
        let middle = |roll: Roll| (roll.low() + roll.high()) / 2;
        let mut item = Item {
            name: self.name.into(),
            magic: true,
            plus: self.plus,
            versus: self.versus.iter().map(|&(foe, plus)| (foe.into(), plus)).collect(),
            users: Class::ALL.iter().copied().filter(|&class| self.users & bit(class) != 0).collect(),
            note: self.note.into(),
            cursed: self.cursed,
            ..Item::new(self.kind, 1)
        };
        match self.detail {
            Detail::Count(count) => item.count = middle(count) as u32,
            Detail::Charges(charges) => item.charges = Some(middle(charges) as u16),
            Detail::Timed => item.note += " Lasts 1d6+6 turns.",
            _ => {}
        }
        item
    }

    /// The item with every detail rolled, and its shield if it has one.
    pub fn make(&self, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
        let mut item = if self.kind == "sword" { self.sword(dice) } else { self.sample() };
        match self.detail {
            Detail::Count(count) => item.count = dice.roll(count, purpose!("number-found", "Number found")) as u32,
            Detail::Charges(charges) => {
                item.charges = Some(dice.roll(charges, purpose!("charges", "Uses left")) as u16)
            }
            Detail::Spells(count) => write_spells(&mut item, count, options, dice),
            Detail::Curse => item.note = format!("Strikes all within 3 inches when read. {}.", CURSES.roll(dice)),
            Detail::Penalty => item.plus = -(dice.die(4) as i8),
            Detail::Shield => return vec![item.clone(), Item { kind: "shield".into(), ..item }],
            _ => {}
        }
        vec![item]
    }

    /// The same for one that the referee has chosen, which neither brings a shield nor turns out to be another.
    pub fn make_as_chosen(&self, options: Options, dice: &mut dyn Dice) -> Option<Item> {
        let is_changeable = matches!(self.detail, Detail::Shield | Detail::IfChaotic(_));
        (if is_changeable { self.with(Detail::Nothing) } else { *self }).make(options, dice).pop()
    }

    fn sword(&self, dice: &mut dyn Dice) -> Item {
        let alignment = match (self.detail, *swords::ALIGNMENTS.throw(dice)) {
            (Detail::Lawful, _) | (Detail::Draining, Alignment::Chaos) => Alignment::Law,
            (Detail::Draining, Alignment::Law) => Alignment::Chaos,
            (_, rolled) => rolled,
        };
        let mut sword = match self.detail {
            Detail::IfChaotic(other) if alignment == Alignment::Chaos => other.sample(),
            _ => self.sample(),
        };
        if let Detail::Colour = self.detail {
            let colour = ["white", "black", "green", "blue", "red", "golden"][dice.index(6)];
            sword.note += &format!(" This one slays {colour} dragons.");
        }
        swords::awaken(&mut sword, alignment, dice);
        sword
    }
}

fn write_spells(item: &mut Item, count: Roll, options: Options, dice: &mut dyn Dice) {
    let count = dice.roll(count, purpose!("scroll-spells", "Number of spells"));
    let class = if dice.die(4) == 1 { Class::Cleric } else { Class::MagicUser };
    for _ in 0..count {
        // The booklets' clerics have no sixth level.
        let level = dice.die(top_level(class, options).min(6).into()) as u8;
        let names: Vec<_> = list(class, level, options).collect();
        item.spells.push((class, level, names[dice.index(names.len())].into()));
    }
    if item.kind == "scroll" {
        item.users = vec![class];
    }
}

impl fmt::Display for Find {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let title = self.sample().title();
        match self.detail {
            Detail::Count(count) => write!(to, "{title} ({count})"),
            Detail::Spells(count) => {
                write!(to, "{title} ({count} {})", if count.high() == 1 { "spell" } else { "spells" })
            }
            Detail::Shield => write!(to, "{title} and shield +{}", self.plus),
            Detail::Penalty => write!(to, "{} −1 to −4", self.name),
            _ if self.versus.is_empty() => to.write_str(&title),
            _ => write!(to, "{title} ({})", self.note.split('.').next().unwrap_or_default()),
        }
    }
}
