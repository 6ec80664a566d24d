//! What a dungeon was built for, and the sentences that its rooms are described in.
//!
//! In a sentence `{oak|elm}` is one of its choices and `{2d6}` is rolled. Saves hold the finished text, so all of
//! this can be reworded freely.

mod academy;
mod barrow;
mod caverns;
mod cistern;
pub(super) mod common;
mod crypt;
mod forge;
mod fortress;
mod menagerie;
mod mine;
mod palace;
mod prison;
mod temple;

use crate::dice::Dice;

/// A kind of dungeon.
pub struct Theme {
    /// What saves call it.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// The percent of its rooms that are caves.
    pub(super) caves: u32,
    /// The percent that have water in them.
    pub(super) water: u32,
    /// Names for a whole dungeon.
    pub(super) titles: &'static [&'static str],
    /// Who made it and why.
    pub(super) origins: &'static [&'static str],
    /// What became of them. Any of these can follow any origin.
    pub(super) falls: &'static [&'static str],
    /// What a faction here is after, to follow "They want".
    pub(super) wants: &'static [&'static str],
    pub(super) purposes: &'static [Purpose],
    /// Second sentences to read aloud, which suit any of its rooms.
    pub(super) details: &'static [&'static str],
}

/// What a room was for.
pub(super) struct Purpose {
    pub name: &'static str,
    pub size: Size,
    pub ward: Ward,
    /// The name of the purpose that it belongs next to, or nothing.
    pub beside: &'static str,
    /// First sentences to read aloud.
    pub looks: &'static [&'static str],
    /// What only the referee knows. Any of these can follow any look.
    pub secrets: &'static [&'static str],
}

/// The kind of space that a purpose needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    /// Up to 30 by 40 feet.
    Small,
    /// Up to about 50 by 60 feet.
    Middling,
    Large,
    /// Natural, and of any size.
    Cave,
}

/// How far from the way in a purpose belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ward {
    /// Where visitors came: gates, guards and waiting.
    Outer,
    /// Where people worked and lived.
    Middle,
    /// What the place was built to hold.
    Inner,
}

/// Every theme.
pub static THEMES: &[Theme] = &[
    crypt::THEME,
    mine::THEME,
    temple::THEME,
    prison::THEME,
    fortress::THEME,
    academy::THEME,
    caverns::THEME,
    cistern::THEME,
    palace::THEME,
    forge::THEME,
    barrow::THEME,
    menagerie::THEME,
];

/// Words in a dungeon's name that tell its theme.
#[rustfmt::skip]
const TELLING: &[(&str, &[&str])] = &[
    ("crypt", &["crypt", "tomb", "catacomb", "sepulch", "mausoleum", "grave"]),
    ("temple", &["temple", "shrine", "chapel", "abbey", "monastery", "sanctum", "basilica", "cathedral"]),
    ("prison", &["prison", "gaol", "jail", "dungeon", "asylum"]),
    ("fortress", &["fort", "castle", "citadel", "keep", "hold", "stronghold"]),
    ("academy", &["library", "archive", "academy", "observatory", "laborator"]),
    ("palace", &["palace", "mansion", "manor", "house", "hall", "chambers"]),
    ("caverns", &["cave", "grotto", "lair", "den"]),
    ("barrow", &["barrow", "mound"]), ("mine", &["mine"]), ("forge", &["forge"]), ("cistern", &["cistern", "sewer"]),
];

impl Theme {
    /// The id of the theme that a dungeon's name suggests, or nothing.
    pub fn suggested_by(name: &str) -> &'static str {
        let name = name.to_lowercase();
        let tells = |word: &str| TELLING.iter().find(|(_, signs)| signs.iter().any(|sign| word.starts_with(sign)));
        name.split(' ').find_map(tells).map_or("", |told| told.0)
    }

    /// The theme with this id or, with no id, any.
    pub fn chosen(id: &str, dice: &mut dyn Dice) -> Result<&'static Self, String> {
        // Rolled in any case, so that naming the theme that a seed gives changes nothing.
        let any = &THEMES[dice.index(THEMES.len())];
        let named = THEMES.iter().find(|theme| theme.id.eq_ignore_ascii_case(id));
        named.or(id.is_empty().then_some(any)).ok_or_else(|| {
            format!("The theme must be one of: {}.", THEMES.iter().map(|theme| theme.id).collect::<Vec<_>>().join(", "))
        })
    }
}

const fn room(
    name: &'static str,
    size: Size,
    ward: Ward,
    looks: &'static [&'static str],
    secrets: &'static [&'static str],
) -> Purpose {
    Purpose { name, size, ward, beside: "", looks, secrets }
}

impl Purpose {
    const fn beside(self, beside: &'static str) -> Self {
        Self { beside, ..self }
    }
}
