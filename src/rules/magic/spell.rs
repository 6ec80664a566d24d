//! What a spell does. A referee's own spell is the same type as a built-in one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::SpellName;
use crate::dice::Roll;
use crate::named::named;
use crate::rules::bestiary::Element;
use crate::rules::character::Class;
use crate::words::capital;

named! {
    /// How a fight resolves a spell. "Its dice" and "its element" are the spell's own.
    #[derive(Default)]
    Working {
        #[default]
        Judged = "judged", "The referee judges it";
        Missiles = "missiles", "A dart for its dice, and two more every five levels";
        Wound = "wound", "Its dice of damage to one foe";
        BlastPerLevel = "blast-per-level", "Its dice for each caster level to a group; a save halves it";
        Blast = "blast", "Its dice to a group; a save halves it";
        Storm = "storm", "Its dice to a group, with no save";
        Heal = "heal", "Heals one friend by its dice";
        Sleep = "sleep", "Weak foes fall asleep";
        HoldPerson = "hold-person", "Holds 1d4 persons";
        HoldMonster = "hold-monster", "Holds 1d4 creatures";
        CharmPerson = "charm-person", "Charms one person";
        CharmMonster = "charm-monster", "Charms one creature, or 3d6 weak ones";
        Afflict = "afflict", "Its element befalls one foe who fails to save";
        AfflictGroup = "afflict-group", "Its element befalls each of a group who fails to save";
        DeathSpell = "death-spell", "Kills 2d8 creatures of under 7 hit dice";
        Cloudkill = "cloudkill", "Kills a group of under 5 hit dice";
        WordKill = "word-kill", "Kills one foe of up to 50 hit points";
        WordStun = "word-stun", "Stuns one foe of up to 70 hit points";
        Bless = "bless", "Friends attack and check morale at +1";
        Bane = "bane", "Foes attack and check morale at −1";
        Protection = "protection", "The caster is −1 to be hit and saves at +1";
        Circle = "circle", "Every friend is −1 to be hit and saves at +1";
        Shield = "shield", "The caster has armour class 4, or 2 against missiles";
        Invisibility = "invisibility", "One friend is unseen until they attack";
        Haste = "haste", "Friends attack twice a round";
        Slow = "slow", "Foes attack every other round";
        Light = "light", "Gives light to explore by";
    }
}

/// A spell's page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    /// Its name, which with its class is also its stable id.
    pub name: Cow<'static, str>,
    /// Whose spell it is.
    pub class: Class,
    /// Its level.
    pub level: u8,
    /// Its range in words: `12"`, "touch", "caster".
    pub range: Cow<'static, str>,
    /// Its duration in words.
    pub duration: Cow<'static, str>,
    /// The turns that it lasts, where the clock can run it down; otherwise zero.
    pub turns: Roll,
    /// Whether it lasts a turn more for each caster level.
    pub plus_level: bool,
    /// The name of its reverse, if it has one.
    pub reverse: Cow<'static, str>,
    /// What its reverse brings on one foe who fails to save, where the reverse is such an attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reverse_affliction: Option<Element>,
    /// How a fight resolves it.
    pub working: Working,
    /// The dice that its working uses.
    pub dice: Roll,
    /// The element that its working uses.
    pub element: Element,
    /// What it does, enough to play it from.
    pub summary: Cow<'static, str>,
}

impl Spell {
    /// Its range and duration, where it has them, and then its summary.
    pub fn description(&self) -> String {
        let figures = [("range", &self.range), ("duration", &self.duration)];
        let known = figures.iter().filter(|(_, figure)| !["", "—"].contains(&figure.trim()));
        let known: Vec<String> = known.map(|(name, figure)| format!("{name} {figure}")).collect();
        if known.is_empty() {
            self.summary.to_string()
        } else {
            format!("{}. {}", capital(&known.join(", ")), self.summary)
        }
    }

    /// A spell with nothing but its name, for the referee to judge or fill in.
    pub fn blank((class, level, name): &SpellName) -> Self {
        Self {
            name: name.clone().into(),
            class: *class,
            level: *level,
            range: "".into(),
            duration: "".into(),
            turns: Roll::ZERO,
            plus_level: false,
            reverse: "".into(),
            reverse_affliction: None,
            working: Working::Judged,
            dice: Roll::ZERO,
            element: Element::Force,
            summary: "".into(),
        }
    }

    /// The spell as a sheet or scroll names it.
    pub fn named(&self) -> SpellName {
        (self.class, self.level, self.name.to_string())
    }

    /// Its reverse as a spell of its own, if it has one. The reverse has no reverse in turn.
    pub fn reversed(&self) -> Option<Spell> {
        if self.reverse.is_empty() {
            return None;
        }
        let working = match self.working {
            _ if self.reverse_affliction.is_some() => Working::Afflict,
            Working::Heal => Working::Wound,
            Working::Wound => Working::Heal,
            Working::Bless => Working::Bane,
            Working::Bane => Working::Bless,
            Working::Haste => Working::Slow,
            Working::Slow => Working::Haste,
            // A ward against good shelters its caster just as one against evil does.
            ward @ (Working::Protection | Working::Circle) => ward,
            _ => Working::Judged,
        };
        Some(Spell {
            name: self.reverse.clone(),
            reverse: Cow::Borrowed(""),
            reverse_affliction: None,
            working,
            element: self.reverse_affliction.unwrap_or(self.element),
            summary: format!("The opposite of {}.", self.name).into(),
            ..self.clone()
        })
    }
}
