//! Ranks: who stands in front, who can reach whom, and moving between them. The books give only the number abreast,
//! so the rest is our own.

use serde::{Deserialize, Serialize};

use super::{Incident, Melee, Side};
use crate::dice::Dice;

/// How many stand abreast in a passage, at three to ten feet.
pub const IN_A_PASSAGE: u16 = 3;
/// How many do in a room, taken as twenty feet across.
pub const IN_A_ROOM: u16 = 6;
/// How many do on open ground.
pub const IN_THE_OPEN: u16 = 12;

/// Where a figure stands. It matters only when a fight has a number abreast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    /// Hand to hand with the foe.
    Front,
    /// A spear's length away.
    Second,
    /// Further back.
    #[default]
    Rear,
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Fills the gaps in each side's front. Those who hang back are drawn in only to face twice their number.
    pub(super) fn form_ranks(&mut self) {
        let abreast = usize::from(self.state.front);
        if abreast == 0 {
            return;
        }
        let willing = self.standing.each_ref().map(|standing| {
            let first = &standing[..abreast.min(standing.len())];
            first
                .iter()
                .rposition(|&index| !self.state.figures[usize::from(index)].hangs_back)
                .map_or(0, |last| last + 1)
        });
        for (side, standing) in self.standing.iter().enumerate() {
            let width = willing[side].max(willing[1 - side].div_ceil(2)).max(1);
            for (place, &index) in standing.iter().enumerate() {
                let rank = &mut self.state.figures[usize::from(index)].rank;
                if place >= 2 * abreast && *rank == Rank::Rear {
                    break;
                }
                *rank = [Rank::Front, Rank::Second, Rank::Rear][(place / width).min(2)];
            }
        }
    }

    /// Where a figure stands, which on open ground with no ranks is always the front.
    #[inline]
    pub fn rank(&self, index: usize) -> Rank {
        if self.state.front == 0 { Rank::Front } else { self.state.figures[index].rank }
    }

    /// The rank that a figure strikes at another from: the rear, unless that other is in front and in contact.
    pub(super) fn reach(&self, index: usize, target: usize) -> Rank {
        let is_exposed = self.rank(target) == Rank::Front || !self.state.figures[target].is_standing();
        if is_exposed && self.state.distance == 0 { self.rank(index) } else { Rank::Rear }
    }

    /// A side's figures in the order of its formation, the fallen included.
    pub fn formation(&self, side: Side) -> Vec<u16> {
        let figures = &self.state.figures;
        let mut line: Vec<u16> =
            (0..).zip(figures).filter(|(_, each)| each.fights_for() == side).map(|(at, _)| at).collect();
        crate::order_by(&mut line, |&index| figures[usize::from(index)].post.into());
        line
    }

    /// Puts a side's figures in this order, and draws the ranks up afresh.
    fn arrange(&mut self, side: Side, line: &[u16]) {
        for (post, &index) in (0..).zip(line) {
            let figure = &mut self.state.figures[usize::from(index)];
            (figure.post, figure.rank) = (post, Rank::Rear);
        }
        let is_standing = |index: &&u16| self.state.figures[usize::from(**index)].is_standing();
        self.standing[side as usize] = line.iter().filter(is_standing).copied().collect();
        self.form_ranks();
    }

    /// Draws both sides up afresh, as when the number abreast has changed.
    pub fn redraw_ranks(&mut self) {
        for side in [Side::Party, Side::Foes] {
            self.arrange(side, &self.formation(side));
        }
    }

    /// Has two figures of a side change places.
    pub fn change_places(&mut self, one: usize, other: usize) {
        let side = self.state.figures[one].fights_for();
        let mut line = self.formation(side);
        let place = |index: usize| line.iter().position(|&at| usize::from(at) == index);
        let (Some(first), Some(second)) = (place(one), place(other)) else { return };
        line.swap(first, second);
        let figures = &mut self.state.figures;
        (figures[one].hangs_back, figures[other].hangs_back) = (figures[other].hangs_back, figures[one].hangs_back);
        self.arrange(side, &line);
    }

    /// Has a side face about, as when it is attacked from behind.
    pub fn face_about(&mut self, side: Side) {
        let mut line = self.formation(side);
        line.reverse();
        line.iter().for_each(|&index| self.state.figures[usize::from(index)].hangs_back = false);
        self.arrange(side, &line);
    }

    /// Has a figure step to the front, or fall back to the rear.
    pub(super) fn step(&mut self, index: usize, is_forward: bool) {
        let side = self.state.figures[index].fights_for();
        let mut line = self.formation(side);
        line.retain(|&other| usize::from(other) != index);
        line.insert(if is_forward { 0 } else { line.len() }, index as u16);
        self.state.figures[index].hangs_back = !is_forward;
        self.arrange(side, &line);
        self.note(index, || if is_forward { Incident::Advances } else { Incident::Withdraws });
    }
}
