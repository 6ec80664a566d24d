//! What commands and events name things by.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::rules::character::Character;

macro_rules! record_ids {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl Deref for $name {
            type Target = str;
            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.into())
            }
        }

        impl From<&String> for $name {
            fn from(id: &String) -> Self {
                Self(id.clone())
            }
        }

        impl From<String> for $name {
            fn from(id: String) -> Self {
                Self(id)
            }
        }
    )+};
}

record_ids! {
    /// A character of the campaign.
    CharacterId;
    /// A monster's page, built in or the referee's own.
    MonsterId;
    /// The key to a dungeon level.
    KeyId;
    /// A kept or earlier encounter.
    KeptId;
    /// An entry of the journal.
    EntryId;
}

/// A stack among a character's goods, by its uid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ItemId(pub u32);

/// A figure, by its place in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FigureId(pub u16);

/// A character as an event names them. The name is kept, because they may be renamed or gone when it is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Who they are.
    pub id: CharacterId,
    /// What they were called.
    pub name: String,
}

impl Person {
    /// A character, as they are now called.
    pub fn of(character: &Character) -> Self {
        Self { id: (&character.id).into(), name: character.name.clone() }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.name)
    }
}
