//! Characters. A [`Character`] holds facts only; every other number on a sheet is derived when asked for.

mod advancement;
mod arms;
mod class;
mod derived;
mod followers;
mod health;
mod inheritance;
mod languages;
mod legality;
mod making;
mod names;
mod quick;
mod race;
mod scores;
mod skills;
mod turning;

use serde::{Deserialize, Serialize};

pub use advancement::{Career, Gain, MOST_EXPERIENCE};
pub use arms::{Guard, Wielded};
pub use class::{Class, MOST_LEVEL};
pub use derived::{REFEREE, Stat};
pub use followers::{Loyalty, OFFERS, Response, Service};
pub use health::natural_healing;
pub use health::{Affliction, Fate};
pub use inheritance::Duty;
pub use languages::Language;
pub use making::Making;
pub use names::name;
pub use quick::{STARTING_GOLD, Wanted, party, quick, roll_scores, score_dice};
pub use race::Race;
pub use scores::{Score, Scores, Strength};
pub use skills::Skill;
pub use turning::{TURNING_ROWS, Turning};

use super::Alignment;
use super::effects::Lasting;
use super::equipment::Item;
use super::magic::{Prepared, SpellName};
use crate::by_name::saved_by_name;
use crate::named::is_default;

/// A player's character, a retainer or a titled stranger.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Character {
    /// The stable id that other records refer to.
    #[serde(default)]
    pub id: String,
    /// What they are called.
    pub name: String,
    /// Their race.
    pub race: Race,
    /// Their side.
    pub alignment: Alignment,
    /// The six abilities.
    pub scores: Scores,
    /// The d100 roll of a fighter with strength 18; otherwise zero.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exceptional: u8,
    /// Each class that they have followed.
    pub careers: Vec<Career>,
    /// Whether they are a paladin.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paladin: bool,
    /// The class that a switching elf earns experience in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acting: Option<Class>,
    /// Hit points lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: i32,
    /// Points of strength lost to shadows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weakened: u8,
    /// Whether they are alive and in play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Fate,
    /// How often they have been raised from the dead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raised: u8,
    /// Whether they failed to survive a raising, which is not tried twice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub past_raising: bool,
    /// The id of whoever has inherited from them, until they come back to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heir: String,
    /// Each lasting affliction, and the days until it has run its course (zero for never).
    #[serde(default, skip_serializing_if = "is_default")]
    pub afflictions: Vec<(Affliction, u16)>,
    /// The spells, potions and harms that are on them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasting: Vec<Lasting>,
    /// Everything they own, coins included.
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Item>,
    /// The spells that they have learned. A cleric also knows every listed spell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub book: Vec<SpellName>,
    /// How many spell levels of their book were copied from paper, and so are never rolled for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub written_levels: u8,
    /// The spells that they have failed to learn since they last gained a level, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missed: Vec<String>,
    /// Today's spells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prepared: Vec<Prepared>,
    /// The extra languages that they have chosen, with commas between.
    #[serde(default, skip_serializing_if = "is_default")]
    pub languages: String,
    /// Whom they serve, if they are a retainer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub service: Option<Service>,
    /// Men-at-arms and specialists in their pay, by id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hirelings: Vec<(String, u32)>,
    /// The parts of their stronghold, planned or built, by id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stronghold: Vec<(String, u32)>,
    /// Those parts that have been paid for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub built: Vec<(String, u32)>,
    /// The people of their barony, once the stronghold is built.
    #[serde(default, skip_serializing_if = "is_default")]
    pub barony: u32,
    /// The referee's changes to derived numbers. They are differences, so they hold as the numbers grow.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overrides: Vec<(Stat, i32)>,
    /// Whether they are left out of the present expedition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    /// Anything else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
}

saved_by_name!(Character);

impl Character {
    /// Their career in a class, followed still or not.
    pub fn career(&self, class: Class) -> Option<&Career> {
        self.careers.iter().find(|career| career.class == class)
    }

    /// Their level in a class, or zero.
    pub fn level_in(&self, class: Class) -> u8 {
        self.career(class).map_or(0, |career| career.level)
    }

    /// Whether they have a class.
    pub fn is(&self, class: Class) -> bool {
        self.career(class).is_some()
    }

    /// Their highest level.
    pub fn level(&self) -> u8 {
        self.careers.iter().map(|career| career.level).max().unwrap_or(1)
    }

    /// Whether they march with the party.
    pub fn is_present(&self) -> bool {
        self.fate == Fate::Alive && !self.away
    }

    /// The character as their player knows them, without the referee's secrets: loyalty, curses, what unidentified
    /// things are, and lycanthropy that has yet to show.
    pub fn as_known(&self) -> Self {
        let mut known = Self { items: self.items.iter().map(Item::as_known).collect(), ..self.clone() };
        known.afflictions.retain(|(affliction, _)| *affliction != Affliction::Lycanthropy);
        known.service.iter_mut().for_each(|service| service.loyalty = None);
        known
    }

    /// Puts back, from the referee's copy, the secrets that [`Character::as_known`] took out.
    pub fn with_secrets_of(mut self, referees: &Self) -> Self {
        for item in self.items.iter_mut().filter(|item| **item == item.as_known() && item.unidentified) {
            let secret = |whole: &&Item| whole.kind == item.kind && whole.as_known().unidentified;
            // Part of a stack has a new uid once it is moved.
            let split_from = || referees.items.iter().filter(secret).find(|whole| whole.count > item.count);
            if let Some(whole) = referees.item(item.uid).filter(secret).or_else(split_from) {
                *item = Item { uid: item.uid, count: item.count, place: item.place, ..whole.clone() };
            }
        }
        let hidden = referees.afflictions.iter().position(|(affliction, _)| *affliction == Affliction::Lycanthropy);
        if let Some(place) = hidden.filter(|_| !self.suffers(Affliction::Lycanthropy)) {
            self.afflictions.insert(place.min(self.afflictions.len()), referees.afflictions[place]);
        }
        if let (Some(service), Some(referees)) = (&mut self.service, &referees.service) {
            service.loyalty = service.loyalty.or(referees.loyalty);
        }
        self
    }

    /// "Swordsman", or "Hero / Warlock".
    pub fn title(&self) -> String {
        let title = |career: &Career| career.class.title(career.level, self.alignment);
        self.careers.iter().map(title).collect::<Vec<_>>().join(" / ")
    }

    /// "human fighter 3".
    pub fn calling(&self) -> String {
        let class = |career: &Career| match career.class {
            Class::Fighter if self.paladin => format!("paladin {}", career.level),
            class => format!("{class} {}", career.level),
        };
        format!("{} {}", self.race, self.careers.iter().map(class).collect::<Vec<_>>().join(" / "))
    }
}
