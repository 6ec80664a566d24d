//! The referee's own monsters, wares, spells and tables.

use serde::{Deserialize, Serialize};

use super::{Campaign, Command, Play, Refusal, Stored};
use crate::rules::bestiary::{Edition, Monster};
use crate::rules::encounter::{MOST_NESTING, OwnTable, World};
use crate::rules::equipment::Item;
use crate::rules::magic::Spell;
use crate::words::several;

/// An item that the shop sells for its `value`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnWare {
    /// Its stable id.
    pub id: String,
    /// One bundle of it.
    pub item: Item,
}

/// A spell that casters can learn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnSpell {
    /// Its stable id.
    pub id: String,
    /// Its page.
    pub spell: Spell,
}

impl Stored for Monster {
    const KIND: &'static str = "monster";
}

impl Stored for OwnWare {
    const KIND: &'static str = "ware";
}

impl Stored for OwnSpell {
    const KIND: &'static str = "spell";
}

impl Stored for OwnTable {
    const KIND: &'static str = "table";

    fn is_sound(&self) -> bool {
        !self.table.rows.is_empty() && self.table.die.high().abs_diff(self.table.die.low()) < 10_000
    }
}

impl Campaign {
    /// The rulings, with the referee's own monsters and tables.
    pub fn world(&self) -> World {
        World { options: self.options(), monsters: self.all(), tables: self.all() }
    }

    /// The referee's own spells.
    pub fn own_spells(&self) -> Vec<Spell> {
        self.all::<OwnSpell>().iter().map(|own| own.spell.clone()).collect()
    }
}

/// A change to the referee's own content. Whatever has an empty id is new.
#[derive(Clone, Debug)]
pub enum Content {
    /// Save monsters. New ones that are already there, to the letter, are passed over.
    Monsters(Vec<Monster>),
    /// Save tables, likewise.
    Tables(Vec<OwnTable>),
    /// Save a ware.
    Ware(Box<OwnWare>),
    /// Save a spell.
    Spell(Box<OwnSpell>),
    /// Delete the record of this kind and id. Whatever used it keeps its own copy or its name.
    Delete(&'static str, String),
}

impl Command for Content {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let named = |name: &str| (!name.trim().is_empty()).then_some(()).ok_or("Give it a name first.");
        let id = |id: &str, play: &mut Play| if id.is_empty() { play.new_id() } else { id.into() };
        match self {
            Self::Monsters(monsters) => {
                let mut known = std::collections::HashMap::<String, Vec<_>>::new();
                play.all::<Monster>()
                    .into_iter()
                    .for_each(|monster| known.entry(monster.name.clone()).or_default().push(monster));
                let mut saved = 0;
                for monster in monsters {
                    named(&monster.name)?;
                    monster.attacks_objection().map_or(Ok(()), Err)?;
                    let monster = Monster { edition: Edition::Own, same_as: String::new(), ..monster.clone() };
                    let twins = known.get(&monster.name).into_iter().flatten();
                    if monster.id.is_empty()
                        && twins.into_iter().any(|twin| **twin == Monster { id: twin.id.clone(), ..monster.clone() })
                    {
                        continue;
                    }
                    play.follow_renamed_monster(&monster)?;
                    let id = id(&monster.id, play);
                    play.put(&id, Monster { id: id.clone(), ..monster });
                    saved += 1;
                }
                Ok(format!("Saved {}.", several(saved, "monster")))
            }
            Self::Tables(tables) => {
                let mut saved = 0;
                for own in tables {
                    named(&own.table.name)?;
                    own.is_sound()
                        .then_some(())
                        .ok_or("A table needs at least one row, and dice with at most 10,000 results.")?;
                    let others = play.all::<OwnTable>();
                    match others
                        .iter()
                        .find(|other| other.id != own.id && other.table.name.eq_ignore_ascii_case(&own.table.name))
                    {
                        Some(twin) if twin.table == own.table && own.id.is_empty() => continue,
                        Some(twin) => {
                            return Err(format!("There is already a table called “{}”.", twin.table.name).into());
                        }
                        None => saved += 1,
                    }
                    for displaced in
                        others.iter().filter(|other| own.stands_in.is_some() && other.stands_in == own.stands_in)
                    {
                        play.put(&displaced.id, OwnTable { stands_in: None, ..OwnTable::clone(displaced) });
                    }
                    play.follow_renamed_table(own)?;
                    let id = id(&own.id, play);
                    play.put(&id, OwnTable { id: id.clone(), ..own.clone() });
                }
                play.check_tables()?;
                Ok(format!("Saved {}.", several(saved, "table")))
            }
            Self::Ware(own) => {
                named(&own.item.name)?;
                let id = id(&own.id, play);
                play.put(&id, OwnWare { id: id.clone(), item: own.item.clone() });
                Ok(format!("{} is in the shop.", own.item.title()))
            }
            Self::Spell(own) => {
                named(&own.spell.name)?;
                play.follow_renamed_spell(own);
                let id = id(&own.id, play);
                play.put(&id, OwnSpell { id: id.clone(), spell: own.spell.clone() });
                Ok(format!("{} can now be learned.", own.spell.name))
            }
            Self::Delete(kind, id) => {
                play.replace(super::records::key(kind, id), None);
                Ok("Deleted. Undo brings it back.".into())
            }
        }
    }
}

impl Play<'_> {
    /// Refuses tables that call on each other in a loop, or too deeply, and names them.
    pub fn check_tables(&self) -> Result<(), Refusal> {
        let Some(names) = World { tables: self.all(), ..World::default() }.cycle() else { return Ok(()) };
        let fault =
            if names.first() == names.last() { "in a loop".into() } else { format!("more than {MOST_NESTING} deep") };
        Err(format!("These tables would call on each other {fault}: {}.", names.join(" → ")).into())
    }
}
