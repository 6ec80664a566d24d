//! The shapes of rooms. Each is in one piece, and touches all four sides of its rectangle.

use super::{Cell, Lattice, Patch};
use crate::dice::Dice;
use crate::rules::dungeon::{Ground, Map, Square, Theme};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Plain,
    Round,
    Cross,
    /// With so many of its corners cut out, as an L or a T.
    Notched(usize),
    Cave,
}

pub(super) fn dig_room(
    map: &mut Map,
    lattice: &Lattice,
    cells: &mut [Cell],
    cell: usize,
    theme: &Theme,
    dice: &mut dyn Dice,
) {
    let Cell { twin, landing, room, .. } = cells[cell];
    let parts = [cell.min(twin.unwrap_or(cell)), cell.max(twin.unwrap_or(cell))];
    let space = Patch { low: lattice.inside(parts[0]).low, high: lattice.inside(parts[1]).high };
    let is_cave = landing.is_none() && dice.die(100) <= theme.caves;
    // A hall keeps at least two squares in each of its cells.
    let slack = if twin.is_some() || is_cave { 2 } else { 5 };
    let mut side = |most: i16| (most - dice.index(slack) as i16).max(if is_cave { 4 } else { 2 });
    let (mut width, mut height) = (side(space.size().0), side(space.size().1));
    let shape = match dice.die(10) {
        _ if is_cave => Shape::Cave,
        _ if landing.is_some() || twin.is_some() || width.min(height) < 4 => Shape::Plain,
        1..=3 => Shape::Round,
        4 if width.min(height) >= 5 => Shape::Cross,
        5 | 6 => Shape::Notched(dice.die(2) as usize),
        _ => Shape::Plain,
    };
    if shape == Shape::Round && dice.die(3) > 1 {
        (width, height) = (width.min(height), width.min(height));
    }
    let patch = space.part(width, height, landing, dice);
    let (cuts, ground) = cuts(shape, width, height, twin.is_some(), dice);
    for at in patch.squares() {
        let (west, east, north, south) =
            (at.x - patch.low.x, patch.high.x - at.x, at.y - patch.low.y, patch.high.y - at.y);
        let mut corners = [(west, north), (east, north), (east, south), (west, south)].into_iter().zip(cuts);
        let is_cut = corners.any(|((x, y), (wide, deep))| match shape {
            Shape::Round | Shape::Cave => x * deep + y * wide < wide * deep,
            _ => x < wide && y < deep,
        });
        if !is_cut {
            map.dig(at, ground, room);
        }
    }
    parts.into_iter().for_each(|part| cells[part].dug = Some(patch.within(lattice.inside(part))));
    if landing.is_none() {
        dress(map, patch, shape, theme, dice);
    }
}

/// How wide and deep a piece is cut from each corner, clockwise from the north-west, and the ground that is left.
fn cuts(shape: Shape, width: i16, height: i16, is_a_hall: bool, dice: &mut dyn Dice) -> ([(i16, i16); 4], Ground) {
    match shape {
        Shape::Plain => ([(0, 0); 4], Ground::Floor),
        Shape::Round => {
            ([(1 + i16::from(width.min(height) > 6), 1 + i16::from(width.min(height) > 6)); 4], Ground::Round)
        }
        Shape::Cross => ([((width - 2) / 2, (height - 2) / 2); 4], Ground::Floor),
        Shape::Notched(count) => {
            let (first, share) = (dice.index(4), 1 + count as i16);
            let cut =
                |corner: usize| if (corner + 4 - first) % 4 < count { (width / share, height / share) } else { (0, 0) };
            (std::array::from_fn(cut), Ground::Floor)
        }
        Shape::Cave => {
            let mut bite = |side: i16| if is_a_hall { 1 } else { dice.die((side as u32 - 1) / 2) as i16 };
            (std::array::from_fn(|_| (bite(width), bite(height))), Ground::Cave)
        }
    }
}

/// Gives a room a pool or pillars, clear of its walls.
fn dress(map: &mut Map, patch: Patch, shape: Shape, theme: &Theme, dice: &mut dyn Dice) {
    let inner = Patch { low: patch.low.plus(1, 1), high: patch.high.plus(-1, -1) };
    let (width, height) = inner.size();
    let (ground, squares): (_, Vec<Square>) = if width.min(height) >= 2 && dice.die(100) <= 2 * theme.water {
        let mut side = |most: i16| 1 + dice.die(most.min(5) as u32 - 1) as i16;
        (Ground::Water, inner.part(side(width), side(height), None, dice).squares().collect())
    } else if shape == Shape::Plain && width.min(height) >= 3 && dice.die(3) > 1 {
        // Counted in from both ends, so that the rows are even.
        let is_spaced = |place: i16, low: i16, high: i16| {
            (place - low).min(high - place) % 2 == 0 && (2 * place - low - high).abs() != 1
        };
        let stands = |at: &Square| match width >= height {
            true => (at.y == inner.low.y || at.y == inner.high.y) && is_spaced(at.x, inner.low.x, inner.high.x),
            false => (at.x == inner.low.x || at.x == inner.high.x) && is_spaced(at.y, inner.low.y, inner.high.y),
        };
        (Ground::Pillar, inner.squares().filter(stands).collect())
    } else {
        return;
    };
    for at in squares {
        if at.sides().iter().all(|&side| !map.is_rock(side)) {
            map.dig(at, ground, map.room_at(at));
        }
    }
}
