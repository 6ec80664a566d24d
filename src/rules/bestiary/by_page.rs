//! Saves a monster as the id of its built-in page and only what differs from that page.
//!
//! Use it as `#[serde(with = "bestiary::by_page")]`. A monster with no such page is written in full, and the full form
//! is always read. The page is taken without its description, as [`Monster::figures`] gives it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Ability, Attack, Band, Edition, HitDice, Kind, Mind, Monster, Reminder, by_id};
use crate::dice::Roll;
use crate::rules::Alignment;
use crate::rules::character::Class;
use crate::rules::magic::SpellName;
use crate::rules::treasure::TreasureType;

/// Writes a monster.
pub fn serialize<S: Serializer>(monster: &Monster, to: S) -> Result<S::Ok, S::Error> {
    match by_id(&monster.id) {
        Some(page) => Changes::between(&page.without_description(), monster).serialize(to),
        None => monster.serialize(to),
    }
}

/// Reads a monster in either form.
pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Monster, D::Error> {
    let changes = Changes::deserialize(from)?;
    let Some(id) = &changes.page else { return Ok(changes.made_to(Monster::default())) };
    let page = by_id(id).ok_or_else(|| D::Error::custom(format!("“{id}” is not in the bestiary")))?;
    Ok(changes.made_to(page.without_description()))
}

/// Reads a field that is there, so that `null` can take a page's treasure away.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// Declares `Changes`. It fails to build unless it is given every field of [`Monster`].
macro_rules! changes {
    ($($field:ident: $type:ty,)+) => {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default)]
        struct Changes {
            page: Option<String>,
            $(
                #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "present")]
                $field: Option<$type>,
            )+
        }

        impl Changes {
            fn between(page: &Monster, monster: &Monster) -> Self {
                Self {
                    page: Some(page.id.clone()),
                    $($field: (monster.$field != page.$field).then(|| monster.$field.clone()),)+
                }
            }

            fn made_to(self, page: Monster) -> Monster {
                Monster { $($field: self.$field.unwrap_or(page.$field),)+ }
            }
        }
    };
}

changes! {
    id: String,
    name: String,
    plural: String,
    aliases: String,
    edition: Edition,
    same_as: String,
    hit_dice: HitDice,
    hit_points: Roll,
    armour_class: i8,
    moves: u8,
    flies: u8,
    swims: u8,
    attacks: Vec<Attack>,
    attacks_1974: Vec<Attack>,
    abilities: Vec<Ability>,
    spells: Vec<SpellName>,
    reminders: Vec<Reminder>,
    alignments: Vec<Alignment>,
    kind: Kind,
    mind: Mind,
    large: bool,
    appearing: Roll,
    lair: u8,
    treasure: Option<TreasureType>,
    advanced_treasure: String,
    bonuses: u8,
    band: Band,
    titled: Option<(Class, u8)>,
    about: String,
    doubt: String,
}
