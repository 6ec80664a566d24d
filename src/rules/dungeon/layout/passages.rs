//! Digging a passage, and hanging its doors.

use super::{Cell, Lattice, Link};
use crate::dice::Dice;
use crate::rules::dungeon::{Door, DoorKind, Ground, Map, Square};

pub(super) fn dig(map: &mut Map, lattice: &Lattice, cells: &[Cell], link: &Link, first: usize, dice: &mut dyn Dice) {
    let ends = link.cells.map(|cell| cells[cell]);
    let [Some(near), Some(far)] = ends.map(|cell| cell.dug) else { return };
    // A passage to the south is dug as one to the east, with the axes swapped.
    let is_south = link.cells[1] != link.cells[0] + 1;
    let turned = |at: Square| if is_south { Square { x: at.y, y: at.x } } else { at };
    let at = |x, y| turned(Square { x, y });
    let (start, line, stop) = (turned(near.high).x, lattice.line_after(link.cells[0], is_south), turned(far.low).x);
    let [from, to] = [(near, start), (far, stop)].map(|(dug, wall)| {
        (turned(dug.low).y..=turned(dug.high).y).filter(|&y| !map.is_rock(at(wall, y))).collect::<Vec<i16>>()
    });
    let shared: Vec<i16> = from.iter().copied().filter(|y| to.contains(y)).collect();
    let mut pick = |rows: &[i16]| rows[dice.index(rows.len())];
    let rows = if shared.is_empty() { [pick(&from), pick(&to)] } else { [pick(&shared); 2] };
    let walls = [at(start, rows[0]), at(stop, rows[1])];
    let is_cave = walls.map(|wall| map.ground(wall) == Ground::Cave);
    let is_wide = rows[0] == rows[1] && shared.contains(&(rows[0] + 1)) && dice.die(4) == 1;

    let ground = if is_cave == [true; 2] { Ground::Cave } else { Ground::Floor };
    let extra = i16::from(is_wide);
    let stretches = [
        (at(start + 1, rows[0]), at(line, rows[0] + extra)),
        (at(line, rows[0].min(rows[1])), at(line, rows[0].max(rows[1]))),
        (at(line, rows[1]), at(stop - 1, rows[1] + extra)),
    ];
    stretches.into_iter().flat_map(|(low, high)| low.up_to(high)).for_each(|square| map.dig(square, ground, None));
    if is_wide {
        return;
    }
    let mut has_a_door = false;
    for (end, doorway) in [at(start + 1, rows[0]), at(stop - 1, rows[1])].into_iter().enumerate() {
        let Cell { is_room, ways, twin, landing, has_a_way_down, .. } = ends[end];
        if !is_room || is_cave[end] || has_a_door && (stop - start < 8 || dice.die(2) == 1) {
            continue;
        }
        let is_a_closet =
            ways == 1 && twin.is_none() && landing.is_none() && !has_a_way_down && link.cells[end] != first;
        let kind = match dice.die(12) {
            roll if link.is_spare && !has_a_door => [
                DoorKind::Secret,
                DoorKind::Locked,
                DoorKind::Secret,
                DoorKind::Barred,
                DoorKind::OneWay,
                DoorKind::Secret,
            ][roll as usize % 6],
            1..=3 if is_a_closet => DoorKind::Secret,
            4..=7 if is_a_closet => DoorKind::Locked,
            1..=3 => continue,
            4..=7 => DoorKind::Plain,
            8..=11 => DoorKind::Stuck,
            _ => DoorKind::Portcullis,
        };
        let reversed = matches!(kind, DoorKind::Barred | DoorKind::OneWay) && dice.die(2) == 1;
        map.hang(Door { reversed, ..Door::new(doorway, kind) });
        has_a_door = true;
    }
}
