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
    let mut places = Vec::new();
    for &tables in Tables::ALL {
        let levels = tables.levels(options);
        let found: Vec<bool> =
            levels.iter().map(|table| on_table(table, &ids, 1) + on_table(table, &ids, u8::MAX) > 0.0).collect();
        let mut top = 1;
        for (deepest, matrix) in tables.matrix() {
            let rows = matrix.rows.iter().zip(matrix.chances()).map(|(row, chance)| (usize::from(row.2) - 1, chance));
            let chance = rows
                .filter(|(level, _)| found[*level])
                .map(|(level, chance)| chance * on_table(levels[level], &ids, top))
                .sum();
            let band = match *deepest {
                u8::MAX => format!("level {top} and below"),
                deepest if deepest == top => format!("level {top}"),
                deepest => format!("levels {top}–{deepest}"),
            };
            places.push((format!("{tables}, {band}"), chance));
            top = deepest.saturating_add(1);
        }
    }
    places.extend(
        Terrain::ALL
            .iter()
            .map(|&terrain| (format!("Wilderness, {}", terrain.id()), on_table(wilderness::of(terrain), &ids, 0))),
    );
    places.retain(|(_, chance)| *chance > 0.0);
    if places.is_empty() {
        places.extend(
            tables::all()
                .map(|table| (table.name.to_string(), on_table(table, &ids, 1)))
                .filter(|(_, chance)| *chance > 0.0),
        );
    }
    places
}

fn on_table(table: &Table<Entry>, ids: &[&str], depth: u8) -> f64 {
    let rows = table.rows.iter().zip(table.chances()).filter(|(row, _)| !matches!(row.2, Entry::Reroll));
    let (found, all) = rows
        .fold((0.0, 0.0), |(found, all), (row, chance)| (found + chance * in_entry(&row.2, ids, depth), all + chance));
    found / all
}

fn in_entry(entry: &Entry, ids: &[&str], depth: u8) -> f64 {
    match *entry {
        Entry::Monster(id) | Entry::Number(id, _) | Entry::Patch(id) | Entry::Hydra(id, _) | Entry::Former(id, ..) => {
            ids.contains(&id).into()
        }
        Entry::Dragons(dragons) => dragons.iter().any(|(id, _)| ids.contains(id)).into(),
        Entry::DownTo(level, shallow, deep) => in_entry(if depth <= level { shallow } else { deep }, ids, depth),
        Entry::Either(entries) => {
            entries.iter().map(|entry| in_entry(entry, ids, depth)).sum::<f64>() / entries.len() as f64
        }
        Entry::Table(table) => on_table(table, ids, depth),
        Entry::Adventurers | Entry::Reroll | Entry::Nothing => 0.0,
    }
}
