//! The cells that a dungeon's levels are laid out in.

use crate::dice::Dice;
use crate::rules::dungeon::Square;

/// The rock between a cell's edge, where a passage may run, and its inside.
const MARGIN: i16 = 2;

/// The lines between the cells, by axis: the columns that part them, and then the rows.
pub(super) struct Lattice([Vec<i16>; 2]);

/// A rectangle of squares, by its corners.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub low: Square,
    pub high: Square,
}

impl Lattice {
    /// A lattice with a third more cells than rooms, and wider than it is tall, as screens are.
    pub fn new(rooms: usize, dice: &mut dyn Dice) -> Self {
        let cells = (rooms * 4 / 3).max(9);
        let rows = (cells * 5 / 6).isqrt().max(3);
        Self([cells.div_ceil(rows), rows].map(|count| {
            let mut lines = vec![0];
            (0..count).for_each(|place| lines.push(lines[place] + 2 * MARGIN + 2 + dice.die(5) as i16));
            lines
        }))
    }

    fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    pub fn cells(&self) -> usize {
        self.columns() * (self.0[1].len() - 1)
    }

    pub fn size(&self) -> (i16, i16) {
        let [width, height] = self.0.each_ref().map(|lines| lines[lines.len() - 1] + 1);
        (width, height)
    }

    pub fn cell_of(&self, at: Square) -> usize {
        let before = |axis: usize, place: i16| self.0[axis].partition_point(|&line| line < place) - 1;
        before(1, at.y) * self.columns() + before(0, at.x)
    }

    /// A cell along the south side.
    pub fn on_the_edge(&self, dice: &mut dyn Dice) -> usize {
        self.cells() - 1 - dice.index(self.columns())
    }

    /// The cells to the east and to the south of one.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let east = Some(cell + 1).filter(|east| east % self.columns() > 0);
        east.into_iter().chain(Some(cell + self.columns()).filter(|&south| south < self.cells()))
    }

    /// The column or row that parts a cell from the next to the east or south.
    pub fn line_after(&self, cell: usize, is_south: bool) -> i16 {
        if is_south { self.0[1][cell / self.columns() + 1] } else { self.0[0][cell % self.columns() + 1] }
    }

    /// The squares of a cell that a room may have.
    pub fn inside(&self, cell: usize) -> Patch {
        let corner = |step: usize| Square {
            x: self.0[0][cell % self.columns() + step],
            y: self.0[1][cell / self.columns() + step],
        };
        Patch { low: corner(0).plus(MARGIN, MARGIN), high: corner(1).plus(-MARGIN, -MARGIN) }
    }
}

impl Patch {
    pub fn size(self) -> (i16, i16) {
        (self.high.x - self.low.x + 1, self.high.y - self.low.y + 1)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.low.up_to(self.high)
    }

    /// A rectangle of this size somewhere within it, and over a square if one is given.
    pub fn part(self, width: i16, height: i16, over: Option<Square>, dice: &mut dyn Dice) -> Self {
        let spare = self.size();
        let mut low = self.low.plus(
            dice.index((spare.0 - width + 1) as usize) as i16,
            dice.index((spare.1 - height + 1) as usize) as i16,
        );
        if let Some(over) = over {
            low = Square { x: low.x.clamp(over.x - width + 1, over.x), y: low.y.clamp(over.y - height + 1, over.y) };
        }
        Self { low, high: low.plus(width - 1, height - 1) }
    }

    /// What it shares with another.
    pub fn within(self, other: Self) -> Self {
        let low = Square { x: self.low.x.max(other.low.x), y: self.low.y.max(other.low.y) };
        Self { low, high: Square { x: self.high.x.min(other.high.x), y: self.high.y.min(other.high.y) } }
    }
}
