//! Laying out a dungeon's levels, with nothing in them yet.
//!
//! All the levels share one uneven lattice of cells. A cell holds a room or a bend, and a passage keeps to the two
//! cells that it joins. So nothing can collide, and a stair can always come down into a room.

mod lattice;
mod links;
mod passages;
mod shapes;

use lattice::{Lattice, Patch};
use links::Link;

use super::{Ground, Map, Note, Square, Stair, Theme};
use crate::dice::Dice;

/// What one cell holds on one level.
#[derive(Clone, Copy, Default)]
struct Cell {
    is_room: bool,
    /// The other cell of a hall.
    twin: Option<usize>,
    /// Where a stair comes down into it.
    landing: Option<Square>,
    has_a_way_down: bool,
    /// Its room's place in the key.
    room: Option<usize>,
    /// What has been dug in it.
    dug: Option<Patch>,
    /// How many passages leave it.
    ways: u8,
}

/// The maps of a dungeon with so many levels, and so many rooms on each.
pub fn lay_out(levels: usize, rooms: usize, theme: &Theme, dice: &mut dyn Dice) -> Vec<Map> {
    let (lattice, mut landings) = (Lattice::new(rooms, dice), Vec::new());
    let level = |depth| {
        let ways_down = if depth < levels { 1 + usize::from(rooms >= 10) + rooms / 40 } else { 0 };
        let map = level(&lattice, &landings, rooms, ways_down, theme, dice);
        landings = map.stairs.iter().filter(|stair| stair.down).map(|stair| stair.at).collect();
        map
    };
    (1..=levels).map(level).collect()
}

fn level(
    lattice: &Lattice,
    landings: &[Square],
    rooms: usize,
    ways_down: usize,
    theme: &Theme,
    dice: &mut dyn Dice,
) -> Map {
    let (mut cells, first) = place_rooms(lattice, landings, rooms, dice);
    let links = links::join(lattice, &mut cells, rooms, dice);
    let order = number_rooms(&mut cells, &links, first);
    // The farthest room has a way down, and so do others in the farther half.
    let mut far: Vec<usize> =
        order.iter().rev().copied().filter(|&cell| cell != first && cells[cell].landing.is_none()).collect();
    far.truncate(rooms / 2);
    shuffle(far.get_mut(1..).unwrap_or_default(), dice);
    far.iter().take(ways_down).for_each(|&cell| cells[cell].has_a_way_down = true);

    let (width, height) = lattice.size();
    let mut map = Map::new(width, height);
    for &cell in &order {
        shapes::dig_room(&mut map, lattice, &mut cells, cell, theme, dice);
        let Cell { landing, has_a_way_down, dug, .. } = cells[cell];
        if cell == first || landing.is_some() || has_a_way_down {
            let floor: Vec<Square> = dug.iter().flat_map(|dug| dug.squares()).filter(|&at| is_bare(&map, at)).collect();
            let at = landing.unwrap_or_else(|| floor[dice.index(floor.len())]);
            map.stairs.push(Stair { at, down: has_a_way_down });
        }
    }
    for (place, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| !cell.is_room && cell.ways > 0) {
        let bend = lattice.inside(place).part(1, 1, None, dice);
        map.dig(bend.low, Ground::Floor, None);
        map.notes.extend((cell.ways == 1).then(|| Note { at: bend.low, text: String::new() }));
        cell.dug = Some(bend);
    }
    links.iter().for_each(|link| passages::dig(&mut map, lattice, &cells, link, first, dice));
    map
}

fn is_bare(map: &Map, at: Square) -> bool {
    matches!(map.ground(at), Ground::Floor | Ground::Cave | Ground::Round)
}

/// Chooses the cells that hold rooms, and gives the one that is entered first.
fn place_rooms(lattice: &Lattice, landings: &[Square], rooms: usize, dice: &mut dyn Dice) -> (Vec<Cell>, usize) {
    let mut cells = vec![Cell::default(); lattice.cells()];
    for &at in landings {
        cells[lattice.cell_of(at)] = Cell { is_room: true, landing: Some(at), ..Cell::default() };
    }
    let first = landings.first().map_or_else(|| lattice.on_the_edge(dice), |&at| lattice.cell_of(at));
    cells[first].is_room = true;
    let mut free: Vec<usize> = (0..cells.len()).filter(|&cell| !cells[cell].is_room).collect();
    shuffle(&mut free, dice);
    free.truncate(rooms - landings.len().max(1));
    free.iter().for_each(|&cell| cells[cell].is_room = true);
    // About one room in ten spreads into an empty cell beside it.
    for &cell in &free {
        let empty = lattice.beside(cell).find(|&other| !cells[other].is_room);
        if let Some(other) = empty.filter(|_| dice.die(6) == 1) {
            cells[other] = Cell { is_room: true, twin: Some(cell), ..Cell::default() };
            cells[cell].twin = Some(other);
        }
    }
    (cells, first)
}

/// Numbers the rooms outward from the first, and gives a cell of each in that order.
fn number_rooms(cells: &mut [Cell], links: &[Link], first: usize) -> Vec<usize> {
    let mut next_to: Vec<Vec<usize>> = cells.iter().map(|cell| cell.twin.into_iter().collect()).collect();
    for &Link { cells: [one, other], .. } in links {
        next_to[one].push(other);
        next_to[other].push(one);
    }
    let mut order = Vec::new();
    for cell in pathfinding::directed::bfs::bfs_reach(first, |&cell| next_to[cell].iter().copied()) {
        if cells[cell].is_room && cells[cell].room.is_none() {
            [cell].into_iter().chain(cells[cell].twin).for_each(|part| cells[part].room = Some(order.len()));
            order.push(cell);
        }
    }
    order
}

pub(super) fn shuffle<T>(items: &mut [T], dice: &mut dyn Dice) {
    (1..items.len()).rev().for_each(|last| items.swap(last, dice.index(last + 1)));
}
