//! What a roll is for: an id that decides its dice, and a caption that does not.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A roll's stable id, made of what it is for. Saved encounters hold these, so the way that they are made and the
/// names that go into them never change. It has 48 bits, so that any JSON reader keeps it whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RollId(u64);

impl RollId {
    /// The id for a name such as "distance".
    pub const fn new(name: &str) -> Self {
        Self(0).of(name)
    }

    /// The same, for one of several things that have ids of their own, such as a monster or a character.
    pub const fn of(mut self, id: &str) -> Self {
        let (bytes, mut place) = (id.as_bytes(), 0);
        while place < bytes.len() {
            self = self.numbered(bytes[place] as u64);
            place += 1;
        }
        self
    }

    /// The same, for one of several things that are known by number, such as a figure in a fight.
    pub const fn numbered(self, number: u64) -> Self {
        // The standard hasher may change between releases, so this mixes by a fixed odd multiplier.
        let mixed = (self.0.rotate_left(16) ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed >> 16)
    }

    pub(super) const fn number(self) -> u64 {
        self.0
    }
}

/// What a roll is for. Make one with [`purpose!`](crate::purpose).
#[derive(Clone, Copy)]
pub struct Purpose<'a> {
    /// What decides its dice.
    pub id: RollId,
    /// What people read beside it. The words are put together only if the roll is recorded.
    pub caption: fmt::Arguments<'a>,
    /// Whether it is made behind the referee's screen.
    pub hidden: bool,
}

impl Purpose<'_> {
    /// See [`RollId::of`].
    pub fn of(self, id: &str) -> Self {
        Self { id: self.id.of(id), ..self }
    }

    /// See [`RollId::numbered`].
    pub fn numbered(self, number: usize) -> Self {
        Self { id: self.id.numbered(number as u64), ..self }
    }

    /// The same roll, made behind the referee's screen.
    pub fn hidden(self) -> Self {
        Self { hidden: true, ..self }
    }
}

/// A [`Purpose`], from the name that its id is made of and a caption in the manner of `format!`.
#[macro_export]
macro_rules! purpose {
    ($name:literal, $($caption:tt)+) => {
        $crate::dice::Purpose {
            id: const { $crate::dice::RollId::new($name) },
            caption: format_args!($($caption)+),
            hidden: false,
        }
    };
}
