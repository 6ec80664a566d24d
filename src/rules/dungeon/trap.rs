//! Traps. The books give the chance of springing one and the damage of a fall; the rest is our own.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Square;
use crate::Named;
use crate::dice::Dice;
use crate::named::{is_default, named};
use crate::rules::character::Character;
use crate::rules::combat::{IN_A_PASSAGE, Save};
use crate::rules::effects::written::{brings, damage};
use crate::rules::effects::{Effect, Effects, Element, Scale, Target, Usable};
use crate::rules::expedition::trap_victim;
use crate::words::capital;

named! {
    /// A kind of trap.
    TrapKind {
        Pit = "pit", "covered pit";
        Spikes = "spikes", "spiked pit";
        Darts = "darts", "volley of darts";
        Blade = "blade", "scything blade";
        Block = "block", "falling block";
        Gas = "gas", "sleeping gas";
        Alarm = "alarm", "alarm bell";
        Chute = "chute", "chute";
        Needle = "needle", "poisoned needle";
        Flame = "flame", "jet of flame";
    }
}

named! {
    /// Who suffers by a trap.
    Caught {
        Springer = "springer", "whoever springs it";
        Rank = "rank", "the rank that springs it";
        Everyone = "everyone", "everyone";
    }
}

/// A trap in a floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    /// Where.
    pub at: Square,
    /// Its kind.
    pub kind: TrapKind,
    /// Whether the party knows of it, and so steps round it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: bool,
}

impl Trap {
    /// The place in the marching order of whoever springs it, if anybody does.
    pub fn springer(party: &[Rc<Character>], dice: &mut dyn Dice) -> Option<usize> {
        let victim = trap_victim(party, dice)?;
        party.iter().position(|each| each.id == victim.id)
    }
}

impl TrapKind {
    /// Those that stocking puts in floors, the commoner more than once. A chute needs a level below.
    pub(super) const IN_FLOORS: &[Self] =
        &[Self::Pit, Self::Pit, Self::Pit, Self::Spikes, Self::Darts, Self::Blade, Self::Block, Self::Gas, Self::Alarm];
    /// Those that it puts on chests.
    pub(super) const ON_CHESTS: &[Self] = &[Self::Needle, Self::Blade, Self::Gas, Self::Flame, Self::Alarm];

    /// Who suffers by it.
    pub fn catches(self) -> Caught {
        match self {
            Self::Pit | Self::Spikes | Self::Blade | Self::Block | Self::Needle => Caught::Springer,
            Self::Darts | Self::Flame | Self::Gas => Caught::Rank,
            Self::Alarm | Self::Chute => Caught::Everyone,
        }
    }

    /// The places in a marching order of those who do.
    pub fn victims(self, springer: usize, party: usize) -> std::ops::Range<usize> {
        let abreast = usize::from(IN_A_PASSAGE);
        let first = springer - springer % abreast;
        match self.catches() {
            Caught::Springer => springer..springer + 1,
            Caught::Rank => first..party.min(first + abreast),
            Caught::Everyone => 0..party,
        }
    }

    /// Whether it is built into the stone, so that a dwarf may notice it.
    pub fn is_stonework(self) -> bool {
        matches!(self, Self::Pit | Self::Spikes | Self::Block | Self::Chute)
    }

    /// What it does to each victim on a dungeon level. Its dice grow with every third level.
    pub fn on_level(self, depth: u8) -> Usable {
        let harm = |dice, element| damage(dice, element).scaled(Scale::Level);
        let effect = match self {
            Self::Pit => Some(harm("1d6", Element::Force)),
            Self::Spikes => Some(harm("1d6+2", Element::Force)),
            Self::Darts => Some(harm("1d4", Element::Force).save(Save::Wands)),
            Self::Blade => Some(harm("1d8", Element::Force).save(Save::Wands)),
            Self::Block => Some(harm("2d6", Element::Force).save(Save::Stone)),
            Self::Flame => Some(harm("1d6", Element::Fire).save(Save::Breath)),
            Self::Gas => Some(brings(Element::Sleep).save(Save::Death).turns("1d4")),
            Self::Needle => Some(brings(Element::Poison).save(Save::Death)),
            Self::Alarm | Self::Chute => None,
        };
        let effects: Effects = effect.map(|effect: Effect| effect.to(Target::User)).into_iter().collect();
        Usable { name: capital(self.name()).into(), effects, level: depth.max(1).div_ceil(3), ..Usable::default() }
    }
}
