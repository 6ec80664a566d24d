//! The constant form in which the built-in monsters are written down.

use std::borrow::Cow;

use super::{Ability, Attack, Band, Edition, HitDice, Kind, Mind, Moment, Monster, Reminder};
use crate::dice::{Roll, d};
use crate::rules::Alignment;
use crate::rules::character::Class;
use crate::rules::effects::{Effect, Effects};
use crate::rules::treasure::TreasureType;

/// A built-in monster. Each method sets the [`Monster`] field of the same name.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub id: &'static str,
    name: &'static str,
    plural: &'static str,
    aliases: &'static str,
    edition: Edition,
    same_as: &'static str,
    hit_dice: HitDice,
    hit_points: Roll,
    armour_class: i8,
    moves: u8,
    flies: u8,
    swims: u8,
    attacks: &'static [Blow],
    attacks_1974: &'static [Blow],
    abilities: &'static [Ability],
    reminders: &'static [Note],
    alignments: &'static [Alignment],
    kind: Kind,
    mind: Mind,
    large: bool,
    appearing: Roll,
    lair: u8,
    treasure: Option<TreasureType>,
    advanced_treasure: &'static str,
    bonuses: u8,
    band: Band,
    titled: Option<(Class, u8)>,
    about: &'static str,
    doubt: &'static str,
}

/// A line of a built-in attack routine.
#[derive(Clone, Copy)]
pub(super) struct Blow(u8, &'static str, Roll, Option<Ability>);

/// A built-in reminder.
#[derive(Clone, Copy)]
pub(super) struct Note(Moment, &'static str, &'static str, Roll, &'static [Effect], u8);

/// Starts a listing. The plural is regular unless [`Listing::plural`] gives it.
pub(super) const fn monster(id: &'static str, name: &'static str, edition: Edition, kind: Kind, mind: Mind) -> Listing {
    Listing {
        id,
        name,
        plural: "",
        aliases: "",
        edition,
        same_as: "",
        hit_dice: HitDice::whole(1),
        hit_points: Roll::ZERO,
        armour_class: 9,
        moves: 0,
        flies: 0,
        swims: 0,
        attacks: &[],
        attacks_1974: &[],
        abilities: &[],
        reminders: &[],
        alignments: &[Alignment::Neutrality],
        kind,
        mind,
        large: false,
        appearing: Roll::ZERO,
        lair: 0,
        treasure: None,
        advanced_treasure: "",
        bonuses: 0,
        band: Band::Plain,
        titled: None,
        about: "",
        doubt: "",
    }
}

pub(super) const fn blow(count: u8, name: &'static str, damage: &str) -> Blow {
    Blow(count, name, d(damage), None)
}

pub(super) const fn note(moment: Moment, name: &'static str, text: &'static str) -> Note {
    Note(moment, name, text, Roll::ZERO, &[], 0)
}

impl Blow {
    pub const fn with(self, effect: Ability) -> Self {
        Self(self.0, self.1, self.2, Some(effect))
    }
}

impl Note {
    pub const fn rolling(self, dice: &str) -> Self {
        Self(self.0, self.1, self.2, d(dice), self.4, self.5)
    }

    /// What it does, in figures.
    pub const fn working(self, effects: &'static [Effect]) -> Self {
        Self(self.0, self.1, self.2, self.3, effects, self.5)
    }

    /// How many times it can be used in a fight.
    pub const fn times(self, uses: u8) -> Self {
        Self(self.0, self.1, self.2, self.3, self.4, uses)
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty),+) => {
        $(pub const fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        })+
    };
}

impl Listing {
    setters!(
        plural: &'static str, aliases: &'static str, same_as: &'static str, flies: u8, swims: u8,
        attacks: &'static [Blow], attacks_1974: &'static [Blow], abilities: &'static [Ability],
        reminders: &'static [Note], alignments: &'static [Alignment], advanced_treasure: &'static str,
        bonuses: u8, band: Band, about: &'static str, doubt: &'static str
    );

    /// Hit dice, armour class and move in inches.
    pub const fn figures(self, hit_dice: &str, armour_class: i8, moves: u8) -> Self {
        Self { hit_dice: HitDice::parse(hit_dice).expect("hit dice such as 6+3"), armour_class, moves, ..self }
    }

    pub const fn hit_points(self, dice: &str) -> Self {
        Self { hit_points: d(dice), ..self }
    }

    pub const fn large(self) -> Self {
        Self { large: true, ..self }
    }

    /// The number appearing outdoors and the percent chance of the lair.
    pub const fn appearing(self, dice: &str, lair: u8) -> Self {
        Self { appearing: d(dice), lair, ..self }
    }

    pub const fn treasure(self, treasure: TreasureType) -> Self {
        Self { treasure: Some(treasure), ..self }
    }

    pub const fn titled(self, class: Class, level: u8) -> Self {
        Self { titled: Some((class, level)), ..self }
    }
}

impl From<&Listing> for Monster {
    fn from(listing: &Listing) -> Self {
        let routine = |blows: &[Blow]| {
            blows
                .iter()
                .map(|&Blow(count, name, damage, effect)| Attack { effect, ..Attack::new(count, name, damage) })
                .collect()
        };
        let reminder = |&Note(moment, name, text, dice, effects, uses)| Reminder {
            moment,
            name: name.into(),
            text: text.into(),
            dice,
            effects: Effects(Cow::Borrowed(effects)),
            uses,
        };
        Self {
            id: listing.id.into(),
            name: listing.name.into(),
            plural: if listing.plural.is_empty() { crate::words::plural(listing.name) } else { listing.plural.into() },
            aliases: listing.aliases.into(),
            edition: listing.edition,
            same_as: listing.same_as.into(),
            hit_dice: listing.hit_dice,
            hit_points: listing.hit_points,
            armour_class: listing.armour_class,
            moves: listing.moves,
            flies: listing.flies,
            swims: listing.swims,
            attacks: routine(listing.attacks),
            attacks_1974: routine(listing.attacks_1974),
            abilities: listing.abilities.into(),
            spells: Vec::new(),
            reminders: listing.reminders.iter().map(reminder).collect(),
            alignments: listing.alignments.into(),
            kind: listing.kind,
            mind: listing.mind,
            large: listing.large,
            appearing: listing.appearing,
            lair: listing.lair,
            treasure: listing.treasure,
            advanced_treasure: listing.advanced_treasure.into(),
            bonuses: listing.bonuses,
            band: listing.band,
            titled: listing.titled,
            about: listing.about.into(),
            doubt: listing.doubt.into(),
        }
    }
}
