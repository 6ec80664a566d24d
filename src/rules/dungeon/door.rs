//! Doors, and what can be tried at each kind. The books give the odds; the kinds and the times are our own.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Square;
use crate::named::{is_default, named};
use crate::order_by;
use crate::rules::character::{Character, Skill};
use crate::rules::{GameTime, Options};

named! {
    /// A kind of door.
    #[derive(Default)]
    DoorKind {
        #[default]
        Plain = "plain", "door";
        Stuck = "stuck", "stuck door";
        Locked = "locked", "locked door";
        Barred = "barred", "barred door";
        OneWay = "one-way", "one-way door";
        Secret = "secret", "secret door";
        Portcullis = "portcullis", "portcullis";
    }
}

named! {
    /// Something to do at a door.
    DoorDeed {
        Listen = "listen", "Listen";
        Force = "force", "Force";
        Lift = "lift", "Lift";
        Pick = "pick", "Pick";
        Unlock = "unlock", "Unlock";
        Break = "break", "Break down";
        Shut = "shut", "Shut";
        Spike = "spike", "Spike";
        Unspike = "unspike", "Draw the spike";
    }
}

/// A door, which has a square to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Door {
    /// Where.
    pub at: Square,
    /// Its kind.
    pub kind: DoorKind,
    /// Whether a barred or one-way door opens from the south or east, and not from the north or west.
    #[serde(skip_serializing_if = "is_default")]
    pub reversed: bool,
    /// The number of a locked door's key, or zero if it has none.
    #[serde(skip_serializing_if = "is_default")]
    pub key: u8,
    /// Whether the party holds that key.
    #[serde(skip_serializing_if = "is_default")]
    pub has_key: bool,
    /// Whether a secret door has been found.
    #[serde(skip_serializing_if = "is_default")]
    pub found: bool,
    /// Whether it stands open.
    #[serde(skip_serializing_if = "is_default")]
    pub open: bool,
    /// Whether a spike keeps it as it is.
    #[serde(skip_serializing_if = "is_default")]
    pub spiked: bool,
    /// Whether that spike will slip once the party has gone.
    #[serde(skip_serializing_if = "is_default")]
    pub slips: bool,
    /// When the spell that holds it shut ends.
    #[serde(skip_serializing_if = "is_default")]
    pub held_until: GameTime,
}

/// What the key with this number is called: "brass key".
pub fn key_name(number: u8) -> String {
    const METALS: [&str; 8] = ["iron", "brass", "bronze", "copper", "bone", "black", "green", "tin"];
    const MARKS: [&str; 8] = ["", "long ", "bent ", "heavy ", "three-toothed ", "tasselled ", "ringed ", "twisted "];
    let place = usize::from(number.saturating_sub(1));
    format!("{}{} key", MARKS[place / METALS.len() % MARKS.len()], METALS[place % METALS.len()])
}

impl Door {
    /// A shut door.
    pub fn new(at: Square, kind: DoorKind) -> Self {
        Self { at, kind, ..Self::default() }
    }

    /// Whether the party takes it for a wall.
    pub fn is_hidden(&self) -> bool {
        self.kind == DoorKind::Secret && !self.found
    }

    /// Whether light passes it.
    pub fn is_clear(&self) -> bool {
        self.open || self.kind == DoorKind::Portcullis
    }

    /// Whether a square beside it is on the side that it opens from.
    pub fn faces(&self, side: Square) -> bool {
        (side.x > self.at.x || side.y > self.at.y) == self.reversed
    }

    /// Whether a spell holds it shut.
    pub fn is_held(&self, now: GameTime) -> bool {
        !self.open && now < self.held_until
    }

    /// Whether somebody beside it can simply go through.
    pub fn yields(&self, from: Square, now: GameTime) -> bool {
        let is_free = match self.kind {
            DoorKind::Plain => true,
            DoorKind::Secret => self.found,
            DoorKind::Barred | DoorKind::OneWay => self.faces(from),
            DoorKind::Stuck | DoorKind::Locked | DoorKind::Portcullis => false,
        };
        self.open || is_free && !self.spiked && !self.is_held(now)
    }

    /// Opens it. A lock or a bar stays undone.
    pub fn swing(&mut self) {
        (self.open, self.spiked, self.slips) = (true, false, false);
        self.found = self.kind == DoorKind::Secret;
        if matches!(self.kind, DoorKind::Locked | DoorKind::Barred) {
            self.kind = DoorKind::Plain;
        }
    }

    /// Lets it swing shut, as dungeon doors do, unless a sound spike holds it.
    pub fn settle(&mut self) {
        self.spiked &= !std::mem::take(&mut self.slips);
        self.open &= self.spiked;
    }

    /// What can be done to it from a square beside it, the likeliest first.
    pub fn deeds(&self, from: Square, now: GameTime) -> Vec<DoorDeed> {
        use DoorDeed::*;
        let opening: &[DoorDeed] = match self.kind {
            _ if self.is_hidden() => return Vec::new(),
            _ if self.spiked => &[Unspike],
            _ if self.open => &[Shut, Spike],
            _ if self.is_held(now) => &[],
            _ if self.yields(from, now) => &[Spike],
            DoorKind::Stuck => &[Force, Spike],
            DoorKind::Locked if self.has_key => &[Unlock],
            DoorKind::Locked => &[Pick, Break],
            DoorKind::Barred => &[Break],
            DoorKind::Portcullis => &[Lift],
            DoorKind::Plain | DoorKind::Secret | DoorKind::OneWay => &[],
        };
        (!self.is_clear()).then_some(Listen).into_iter().chain(opening.iter().copied()).collect()
    }
}

impl DoorDeed {
    /// The skill that it calls for, if it can fail.
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Listen => Some(Skill::Listen),
            Self::Force | Self::Lift | Self::Break => Some(Skill::ForceDoor),
            Self::Pick => Some(Skill::OpenLocks),
            Self::Unlock | Self::Shut | Self::Spike | Self::Unspike => None,
        }
    }

    /// The rounds that it takes.
    pub fn rounds(self) -> u32 {
        match self {
            Self::Pick | Self::Break => 10,
            Self::Listen | Self::Lift => 2,
            Self::Force | Self::Spike | Self::Unspike => 1,
            Self::Unlock | Self::Shut => 0,
        }
    }

    /// Whether it is heard all round, once it is known how it went.
    pub fn is_noisy(self, succeeds: bool) -> bool {
        self == Self::Break || matches!(self, Self::Force | Self::Lift) && !succeeds
    }
}

impl Skill {
    /// Those of a party who can try it, each with their chance, the best first.
    pub fn best_at(self, party: &[Rc<Character>], options: Options) -> Vec<(Rc<Character>, i32)> {
        let able = party.iter().filter(|each| each.acting_objection(options).is_none());
        let mut able = able.filter_map(|each| Some((each.clone(), each.skill(self, options)?.total()))).collect();
        order_by(&mut able, |(_, chance): &(Rc<Character>, i32)| (-chance).into());
        able
    }
}
