//! The referee's own monsters, wares, spells and tables.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Campaign, ChangeEvent, Command, Play, Refusal, Stored, migration};
use crate::rules::bestiary::{Edition, Monster};
use crate::rules::encounter::{MOST_NESTING, OwnTable, World};
use crate::rules::equipment::Item;
use crate::rules::magic::Spell;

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

    fn migrated(_: u64, text: &str) -> Option<Self> {
        let mut ware: Self = serde_json::from_str(text).ok()?;
        migration::mark_silver([&mut ware.item]);
        Some(ware)
    }
}

impl Stored for OwnSpell {
    const KIND: &'static str = "spell";

    fn migrated(format: u64, text: &str) -> Option<Self> {
        migration::through(&[(1, migration::spell_1)], format, text)
    }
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Content {
    /// Save monsters. New ones that are already there, to the letter, are passed over.
    Monsters(Vec<Monster>),
    /// Save tables, likewise.
    Tables(Vec<OwnTable>),
    /// Save a ware.
    Ware(Box<OwnWare>),
    /// Save a spell.
    Spell(Box<OwnSpell>),
    /// Delete a record. Whatever used it keeps its own copy or its name.
    Delete { kind: String, id: String },
}

impl Content {
    /// The command that deletes the value with this id.
    pub fn deleting<T: Stored>(id: &str) -> Self {
        Self::Delete { kind: T::KIND.into(), id: id.into() }
    }
}

impl Command for Content {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let event = match self {
            Self::Monsters(monsters) => ChangeEvent::Saved { noun: "monster", count: save_monsters(monsters, play)? },
            Self::Tables(tables) => {
                let count = tables.iter().map(|own| save_table(own, play).map(usize::from)).sum::<Result<_, _>>()?;
                play.check_tables()?;
                ChangeEvent::Saved { noun: "table", count }
            }
            Self::Ware(own) => {
                check_name(&own.item.name)?;
                let id = id_for(&own.id, play);
                play.put(&id, OwnWare { id: id.clone(), item: own.item.clone() });
                ChangeEvent::WareSaved { title: own.item.title() }
            }
            Self::Spell(own) => {
                check_name(&own.spell.name)?;
                play.follow_renamed_spell(own);
                let id = id_for(&own.id, play);
                play.put(&id, OwnSpell { id: id.clone(), spell: own.spell.clone() });
                ChangeEvent::SpellSaved { name: own.spell.name.to_string() }
            }
            Self::Delete { kind, id } => {
                play.replace(super::records::key(kind, id), None);
                ChangeEvent::Deleted
            }
        };
        play.confide(event);
        Ok(())
    }
}

fn check_name(name: &str) -> Result<(), Refusal> {
    if name.trim().is_empty() { Err("Give it a name first.".into()) } else { Ok(()) }
}

fn id_for(id: &str, play: &mut Play) -> String {
    if id.is_empty() { play.new_id() } else { id.into() }
}

/// Gives how many were saved.
fn save_monsters(monsters: &[Monster], play: &mut Play) -> Result<usize, Refusal> {
    let mut by_name = HashMap::<String, Vec<_>>::new();
    for monster in play.all::<Monster>() {
        by_name.entry(monster.name.clone()).or_default().push(monster);
    }
    let mut saved = 0;
    for monster in monsters {
        check_name(&monster.name)?;
        if let Some(objection) = monster.attacks_objection() {
            return Err(objection.into());
        }
        let monster = Monster { edition: Edition::Own, same_as: String::new(), ..monster.clone() };
        let mut namesakes = by_name.get(&monster.name).into_iter().flatten();
        if monster.id.is_empty() && namesakes.any(|twin| **twin == Monster { id: twin.id.clone(), ..monster.clone() }) {
            continue;
        }
        play.follow_renamed_monster(&monster)?;
        let id = id_for(&monster.id, play);
        play.put(&id, Monster { id: id.clone(), ..monster });
        saved += 1;
    }
    Ok(saved)
}

/// Says whether it was saved.
fn save_table(own: &OwnTable, play: &mut Play) -> Result<bool, Refusal> {
    check_name(&own.table.name)?;
    if !own.is_sound() {
        return Err("A table needs at least one row, and dice with at most 10,000 results.".into());
    }
    let mut others = play.all::<OwnTable>();
    others.retain(|other| other.id != own.id);
    match others.iter().find(|other| other.table.name.eq_ignore_ascii_case(&own.table.name)) {
        Some(twin) if twin.table == own.table && own.id.is_empty() => return Ok(false),
        Some(twin) => return Err(format!("There is already a table called “{}”.", twin.table.name).into()),
        None => {}
    }
    for displaced in others.iter().filter(|other| own.stands_in.is_some() && other.stands_in == own.stands_in) {
        play.put(&displaced.id, OwnTable { stands_in: None, ..OwnTable::clone(displaced) });
    }
    play.follow_renamed_table(own)?;
    let id = id_for(&own.id, play);
    play.put(&id, OwnTable { id: id.clone(), ..own.clone() });
    Ok(true)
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
