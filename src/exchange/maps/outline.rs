//! Tracing the edge of some squares.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::UNIT;
use crate::rules::dungeon::{Ground, Map, Square};

/// A point, in tenths of a square.
pub(super) type Point = (i32, i32);

/// One side of a square, going clockwise round it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    square: Square,
    /// Its place in [`Square::sides`].
    side: usize,
}

impl Edge {
    pub fn beyond(self) -> Square {
        self.square.sides()[self.side]
    }

    fn corner(self, step: usize) -> Point {
        let (x, y) = [(0, 0), (1, 0), (1, 1), (0, 1)][(self.side + step) % 4];
        (UNIT * (i32::from(self.square.x) + x), UNIT * (i32::from(self.square.y) + y))
    }

    pub fn middle(self) -> Point {
        let (start, end) = (self.corner(0), self.corner(1));
        ((start.0 + end.0) / 2, (start.1 + end.1) / 2)
    }

    /// A built wall goes from corner to corner. A round one cuts them off, and a cave's wanders too.
    fn points(self, map: &Map) -> [Point; 2] {
        let (x, y) = self.middle();
        match map.ground(self.square) {
            Ground::Round => [(x, y); 2],
            Ground::Cave => [(x + (x * 7 + y * 13) / 5 % 5 - 2, y + (x * 11 + y * 3) / 5 % 5 - 2); 2],
            _ => [self.corner(0), self.corner(1)],
        }
    }
}

/// Each closed loop of edges round the squares that are `inside`.
pub(super) fn loops(map: &Map, inside: &dyn Fn(Square) -> bool) -> Vec<Vec<Edge>> {
    let mut edges = BTreeMap::new();
    for square in map.squares().filter(|&square| inside(square)) {
        let outer = (0..4).map(|side| Edge { square, side }).filter(|edge| !inside(edge.beyond()));
        outer.for_each(|edge| _ = edges.insert((edge.corner(0), edge.side), edge));
    }
    let mut loops = Vec::new();
    while let Some((_, first)) = edges.pop_first() {
        // Turning right first keeps apart two squares that only touch at a corner.
        let next = |edge: &Edge| {
            [1, 0, 3].into_iter().find_map(|turn| edges.remove(&(edge.corner(1), (edge.side + turn) % 4)))
        };
        loops.push(std::iter::successors(Some(first), next).collect());
    }
    loops
}

/// The lines along those edges of some loops that are `wanted`. A loop that is wanted whole ends where it began.
pub(super) fn lines(map: &Map, loops: &[Vec<Edge>], wanted: &dyn Fn(Edge) -> bool) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    for edges in loops {
        let gap = edges.iter().position(|&edge| !wanted(edge));
        let edges = [&edges[gap.unwrap_or(0)..], &edges[..gap.unwrap_or(0)]].concat();
        for run in edges.split(|&edge| !wanted(edge)).filter(|run| !run.is_empty()) {
            let ends = gap.map(|_| (run[0].corner(0), run[run.len() - 1].corner(1)));
            let last = ends.map_or(run[0].points(map)[0], |ends| ends.1);
            let points =
                ends.map(|ends| ends.0).into_iter().chain(run.iter().flat_map(|edge| edge.points(map))).chain([last]);
            lines.push(points.fold(Vec::new(), extended));
        }
    }
    lines
}

/// A line with one more point, which takes the place of the last if it goes straight on.
fn extended(mut line: Vec<Point>, point: Point) -> Vec<Point> {
    if let [.., before, last] = line[..]
        && (last.0 - before.0) * (point.1 - last.1) == (last.1 - before.1) * (point.0 - last.0)
    {
        line.pop();
    }
    line.extend((line.last() != Some(&point)).then_some(point));
    line
}

/// Lines as the data of an SVG path.
pub(super) fn path(lines: &[Vec<Point>]) -> String {
    let mut data = String::new();
    for line in lines {
        for (place, (x, y)) in line.iter().enumerate() {
            let _ = write!(data, "{}{x} {y}", if place == 0 { 'M' } else { ' ' });
        }
    }
    data
}

/// Loops as an SVG path with every corner rounded, as a pool's are.
pub(super) fn rounded(loops: &[Vec<Edge>]) -> String {
    let mut data = String::new();
    for edges in loops {
        let (x, y) = edges[edges.len() - 1].middle();
        let _ = write!(data, "M{x} {y}");
        for edge in edges {
            let (corner, middle) = (edge.corner(0), edge.middle());
            let _ = write!(data, "Q{} {} {} {}", corner.0, corner.1, middle.0, middle.1);
        }
    }
    data
}
