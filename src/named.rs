//! Enums whose variants have a stable id for saves and a name for people.

use serde::de::{Deserialize, Deserializer, Error};

/// A closed set of choices that can be listed, shown and saved.
pub trait Named: Copy + PartialEq + 'static {
    /// Every variant, in the order of the book.
    const ALL: &'static [Self];
    /// The ids that saves use, in the same order. They never change.
    const IDS: &'static [&'static str];
    /// The names that people read, in the same order.
    const NAMES: &'static [&'static str];

    /// This variant's place in [`Self::ALL`].
    fn index(self) -> usize;

    /// The id that saves use.
    fn id(self) -> &'static str {
        Self::IDS[self.index()]
    }

    /// The name that people read.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The variant with this id, whatever its case.
    fn from_id(id: &str) -> Option<Self> {
        position(Self::IDS, id).map(|index| Self::ALL[index])
    }
}

fn position(ids: &[&str], id: &str) -> Option<usize> {
    ids.iter().position(|known| known.eq_ignore_ascii_case(id))
}

/// Reads a saved string through `parse`. One copy of this serves every such type, which keeps the app small.
pub(crate) fn from_text<'de, D: Deserializer<'de>, T>(from: D, parse: fn(&str) -> Option<T>) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    parse(&text).ok_or_else(|| D::Error::custom(format!("“{text}” is not understood")))
}

/// Declares a [`Named`] enum: `Variant = "id", "Name";` for each variant.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $id:literal, $name:literal;)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $(#[doc = $name] $(#[$variant_meta])* $variant),+ }

        impl $crate::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const IDS: &'static [&'static str] = &[$($id),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
                to.write_str($crate::Named::name(*self))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::Named::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::named::from_text(from, <Self as $crate::Named>::from_id)
            }
        }
    };
}
pub(crate) use named;

/// Saves a type as the text that it displays as and that its `parse` reads back.
macro_rules! saved_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::named::from_text(from, Self::parse)
            }
        }
    };
}
pub(crate) use saved_as_text;

/// Lets a save leave out a field that holds its default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
