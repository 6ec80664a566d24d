//! x
pub(super) static SPELLS: &[super::Spell] = &[];
