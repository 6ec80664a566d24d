//! Which cells are joined: a tree that reaches every room, and some loops.

use super::{Cell, Lattice, shuffle};
use crate::dice::Dice;

/// The loops that are never behind a secret, a lock or a bar.
const OPEN_LOOPS: usize = 3;

/// A passage between a cell and the next to the east or south.
pub(super) struct Link {
    pub cells: [usize; 2],
    /// Whether every room can be reached without it.
    pub is_spare: bool,
}

pub(super) fn join(lattice: &Lattice, cells: &mut [Cell], rooms: usize, dice: &mut dyn Dice) -> Vec<Link> {
    let mut pairs: Vec<[usize; 2]> =
        (0..cells.len()).flat_map(|cell| lattice.beside(cell).map(move |other| [cell, other])).collect();
    pairs.retain(|&[one, other]| cells[one].twin != Some(other));
    shuffle(&mut pairs, dice);
    // Each cell points toward the one that stands for all that it is joined to so far.
    let mut toward: Vec<usize> =
        (0..cells.len()).map(|cell| cells[cell].twin.map_or(cell, |twin| twin.min(cell))).collect();
    let (mut links, mut loops) = (Vec::new(), 0);
    for pair in pairs {
        let [one, other] = pair.map(|mut cell| {
            while toward[cell] != cell {
                (toward[cell], cell) = (toward[toward[cell]], toward[cell]);
            }
            cell
        });
        toward[one] = other;
        loops += usize::from(one == other);
        if one != other || loops <= OPEN_LOOPS + rooms / 7 {
            pair.iter().for_each(|&cell| cells[cell].ways += 1);
            links.push(Link { cells: pair, is_spare: one == other && loops > OPEN_LOOPS });
        }
    }
    prune(&mut links, cells, 1 + rooms / 15);
    links
}

/// Takes away the passages that lead nowhere, but for so many dead ends.
fn prune(links: &mut Vec<Link>, cells: &mut [Cell], dead_ends: usize) {
    let mut kept = Vec::new();
    loop {
        let before = links.len();
        links.retain(|link| {
            let Some(&end) = link.cells.iter().find(|&&cell| !cells[cell].is_room && cells[cell].ways == 1) else {
                return true;
            };
            if kept.len() < dead_ends && !kept.contains(&end) {
                kept.push(end);
            }
            kept.contains(&end) || {
                link.cells.iter().for_each(|&cell| cells[cell].ways -= 1);
                false
            }
        });
        if links.len() == before {
            return;
        }
    }
}
