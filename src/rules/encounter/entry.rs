//! What a row of an encounter table can hold.

use std::fmt;

use crate::dice::{Printed, Roll};
use crate::named::named;
use crate::rules::bestiary;
use crate::rules::character::Class;
use crate::words::{lower, span};

named! {
    /// A kind of country.
    #[derive(Default)]
    Terrain {
        #[default]
        Clear = "clear", "Clear";
        Woods = "woods", "Woods";
        River = "river", "River";
        Swamp = "swamp", "Swamp";
        Mountains = "mountains", "Mountains";
        Desert = "desert", "Desert";
        City = "city", "City";
    }
}

/// The result on one row. Monsters are named by their bestiary ids.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// A monster, numbered by the rule of the tables in use.
    Monster(&'static str),
    /// A monster with the dice for its number.
    Number(&'static str, Roll),
    /// One patch of mold or slime, however deep the level.
    Patch(&'static str),
    /// One hydra, with the dice for its heads.
    Hydra(&'static str, Roll),
    /// One dragon for each element: its id and the hit points a die that it may have, at even odds.
    Dragons(&'static [(&'static str, &'static [u8])]),
    /// One monster that keeps the class and level that it had in life.
    Former(&'static str, Class, Roll),
    /// The first entry down to this dungeon level, and the second below it.
    DownTo(u8, &'static Entry, &'static Entry),
    /// One of these, at even odds.
    Either(&'static [Entry]),
    /// A roll on another table.
    Table(&'static Printed<Entry>),
    /// A party of adventurers.
    Adventurers,
    /// Roll again.
    Reroll,
    /// No encounter.
    Nothing,
}

impl Entry {
    /// Whether it is a balrog, which a ruling strikes from the booklets' tables.
    pub(super) fn is_balrog(self) -> bool {
        matches!(self, Self::Monster("balrog") | Self::Number("balrog", _))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let one = |id: &'static str| bestiary::by_id(id).map_or(id, |monster| &monster.name);
        let many = |id: &'static str| bestiary::by_id(id).map_or(id, |monster| &monster.plural);
        let range = |roll: Roll| span(roll.low(), roll.high());
        match *self {
            Self::Monster(id) => to.write_str(many(id)),
            Self::Number(id, roll) if roll.high() == 1 => to.write_str(one(id)),
            Self::Number(id, roll) => write!(to, "{} ({})", many(id), range(roll)),
            Self::Patch(id) => to.write_str(one(id)),
            Self::Hydra(id, heads) => write!(to, "{} ({} heads)", one(id), range(heads)),
            Self::Dragons(dragons) => {
                let points = |ages: &[u8]| ages.iter().map(u8::to_string).collect::<Vec<_>>().join(" or ");
                let each = dragons.iter().map(|(id, ages)| format!("{} ({} a die)", one(id), points(ages)));
                to.write_str(&each.collect::<Vec<_>>().join(" and "))
            }
            Self::Former(id, class, level) => write!(to, "{} (once a {class} of level {})", one(id), range(level)),
            Self::DownTo(level, shallow, deep) => {
                write!(to, "{shallow}; below level {level}, {}", lower(&deep.to_string()))
            }
            Self::Either(entries) => entries.iter().enumerate().try_for_each(|(index, entry)| match index {
                0 => write!(to, "{entry}"),
                _ => write!(to, " or {}", lower(&entry.to_string())),
            }),
            Self::Table(table) => to.write_str(&table.name),
            Self::Adventurers => to.write_str("A party of adventurers"),
            Self::Reroll => to.write_str("Roll again"),
            Self::Nothing => to.write_str("No encounter"),
        }
    }
}
