//! Reading a saved struct by its fields' names only.
//!
//! Serde's derive also reads a struct from a list, which nothing writes and which is half of its code.

use serde::Deserializer;
use serde::de::Visitor;

/// A deserializer that offers a struct nothing but a map.
pub(crate) struct ByName<D>(pub D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ByName<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Saves structs that derive both traits with `#[serde(remote = "Self")]`.
macro_rules! saved_by_name {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Self::deserialize($crate::by_name::ByName(from))
            }
        }
    )+};
}
pub(crate) use saved_by_name;
