//! Where a monster is met, and how likely it is there.

use super::tables::{self, wilderness};
use super::{Entry, Tables, Terrain};
use crate::Named;
use crate::dice::Table;
use crate::rules::bestiary;
use crate::rules::{Options, Ruling};

/// Each place whose encounters can be this monster, with the exact chance that one of them is.
pub fn where_met(id: &str, options: Options) -> Vec<(String, f64)> {
    let advanced = bestiary::all().iter().filter(|page| page.same_as == id && !options.has(Ruling::AdvancedFigures));
    let ids: Vec<&str> = advanced.map(|page| &*page.id).chain([id]).collect();
    let mut places: Vec<_> = Tables::ALL.iter().flat_map(|&tables| underground(tables, &ids, options)).collect();
    let outdoors = Sought { ids: &ids, depth: 0, no_balrogs: options.has(Ruling::NoBalrogs) };
    for &terrain in Terrain::ALL {
        places.push((format!("Wilderness, {}", terrain.id()), outdoors.on_table(wilderness::of(terrain))));
    }
    places.retain(|(_, chance)| *chance > 0.0);
    if places.is_empty() {
        let chances = tables::all().map(|table| (table.name.to_string(), outdoors.on_table(table)));
        places.extend(chances.filter(|(_, chance)| *chance > 0.0));
    }
    places
}

/// The chance in each band of levels. A band is split where a row changes with depth.
fn underground(tables: Tables, ids: &[&str], options: Options) -> Vec<(String, f64)> {
    let (mut places, mut top) = (Vec::new(), 1);
    for &(deepest, ref matrix) in tables.matrix() {
        let odds = matrix.chances();
        let chance_at = |depth| {
            let sought = Sought { ids, depth, no_balrogs: false };
            let levels = matrix.rows.iter().map(|row| sought.on_table(tables.level(row.2, options)));
            (depth, levels.zip(&odds).map(|(chance, odds)| chance * odds).sum())
        };
        let bottom = if deepest == u8::MAX { top } else { deepest };
        let chances: Vec<(u8, f64)> = (top..=bottom).map(chance_at).collect();
        for run in chances.chunk_by(|one, other| one.1 == other.1) {
            let levels = match (run[0].0, run[run.len() - 1].0) {
                (first, _) if deepest == u8::MAX => format!("level {first} and below"),
                (first, last) if first == last => format!("level {first}"),
                (first, last) => format!("levels {first}–{last}"),
            };
            places.push((format!("{tables}, {levels}"), run[0].1));
        }
        top = deepest.saturating_add(1);
    }
    places
}

/// A monster, by all its ids, as it is looked for at one depth.
struct Sought<'a> {
    ids: &'a [&'a str],
    depth: u8,
    no_balrogs: bool,
}

impl Sought<'_> {
    fn on_table(&self, table: &Table<Entry>) -> f64 {
        let stands = |entry: &Entry| !(matches!(entry, Entry::Reroll) || self.no_balrogs && entry.is_balrog());
        let found: Vec<f64> =
            table.rows.iter().map(|row| if stands(&row.2) { self.in_entry(&row.2) } else { 0.0 }).collect();
        if found.iter().all(|&chance| chance == 0.0) {
            return 0.0;
        }
        let odds = table.chances();
        let settled: f64 = table.rows.iter().zip(&odds).filter(|(row, _)| stands(&row.2)).map(|(_, odds)| odds).sum();
        found.iter().zip(&odds).map(|(chance, odds)| chance * odds).sum::<f64>() / settled
    }

    fn in_entry(&self, entry: &Entry) -> f64 {
        match *entry {
            Entry::Monster(id)
            | Entry::Number(id, _)
            | Entry::Patch(id)
            | Entry::Hydra(id, _)
            | Entry::Former(id, ..) => self.ids.contains(&id).into(),
            Entry::Dragons(dragons) => dragons.iter().any(|(id, _)| self.ids.contains(id)).into(),
            Entry::DownTo(level, shallow, deep) => self.in_entry(if self.depth <= level { shallow } else { deep }),
            Entry::Either(entries) => {
                entries.iter().map(|entry| self.in_entry(entry)).sum::<f64>() / entries.len() as f64
            }
            Entry::Table(table) => self.on_table(table),
            Entry::Adventurers | Entry::Reroll | Entry::Nothing => 0.0,
        }
    }
}
