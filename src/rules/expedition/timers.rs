//! What lasts until a moment on the clock: lights, spells, potions and harms.

use serde::{Deserialize, Serialize};

use super::Expedition;
use crate::named::{is_default, named};
use crate::rules::GameTime;
use crate::rules::bestiary::HitDice;
use crate::rules::character::Character;
use crate::rules::combat::Condition;
use crate::rules::effects::{Effects, Outcome};
use crate::rules::equipment::Item;

/// The turns that a torch burns. The booklets give no figure, so this and the next are from later editions.
pub const TORCH_TURNS: u32 = 6;
/// The turns that a flask of oil burns in a lantern.
pub const LANTERN_TURNS: u32 = 24;
/// The turns until strength lost to a shadow comes back.
const CHILL_TURNS: u32 = 8;

named! {
    /// What a light comes from.
    LightSource {
        Torch = "torch", "torch";
        Lantern = "lantern", "lantern";
        Spell = "spell", "spell";
    }
}

/// Something that ends at a moment on the clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timer {
    /// What it is: "Aldra's torch".
    pub name: String,
    /// When it ends.
    pub until: GameTime,
    /// The id of the character whom it is on, if any.
    #[serde(skip_serializing_if = "is_default")]
    pub who: String,
    /// The condition that it gives them in a fight. Only format 1 kept one here, and not on the sheet.
    #[serde(skip_serializing_if = "is_default")]
    pub condition: Option<Condition>,
    /// The points of strength that come back when it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub strength: u8,
    /// Whether it gives light.
    #[serde(skip_serializing_if = "is_default")]
    pub light: bool,
    /// What its light comes from. A light that does not say is taken for a flame.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<LightSource>,
    /// What it lets the party sense on a map, and within how many squares.
    #[serde(skip_serializing_if = "is_default")]
    pub sense: Option<(Outcome, u8)>,
    /// The summoned creatures that wait for the next fight until then.
    #[serde(skip_serializing_if = "is_default")]
    pub servants: Option<Servants>,
    /// Whom it holds at bay, of the foes who are met until then.
    #[serde(skip_serializing_if = "is_default")]
    pub ward: Effects,
}

/// So many summoned creatures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Servants {
    /// The id of their page.
    pub monster: String,
    /// Their hit dice.
    pub hit_dice: HitDice,
    /// How many they are.
    pub count: u32,
}

/// A torch or lantern that was put out part burnt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doused {
    /// Whose it is and what.
    pub name: String,
    /// The id of its bearer, where that is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: String,
    /// The turns left in it.
    pub turns: u32,
    /// What it is.
    #[serde(default)]
    pub source: Option<LightSource>,
}

impl Timer {
    /// Something of somebody's, such as their torch or their spell.
    pub fn owned(owner: &str, what: &str, until: GameTime) -> Self {
        Self { name: format!("{owner}'s {what}"), until, ..Self::default() }
    }

    fn is_flame(&self) -> bool {
        self.light && self.source != Some(LightSource::Spell)
    }

    /// Whether it is on the character with this id, alone or with the whole party.
    pub fn is_on(&self, id: &str) -> bool {
        self.who.is_empty() || self.who == id
    }
}

impl Expedition {
    /// The turns that a timer has left.
    pub fn turns_left(&self, timer: &Timer) -> u32 {
        self.now.turns_until(timer.until)
    }

    /// The turns left of the longest light, if any is burning.
    pub fn light_left(&self) -> Option<u32> {
        self.timers.iter().filter(|timer| timer.light).map(|timer| self.turns_left(timer)).max()
    }

    /// Whether any light is burning.
    pub fn is_lit(&self) -> bool {
        self.light_left().is_some()
    }

    /// Whether a torch or lantern is burning.
    pub fn has_a_flame(&self) -> bool {
        self.timers.iter().any(Timer::is_flame)
    }

    /// Lights a fresh torch, or a lantern with a fresh flask.
    pub fn light(&mut self, bearer: &str, id: &str, source: LightSource) {
        let turns = if source == LightSource::Lantern { LANTERN_TURNS } else { TORCH_TURNS };
        let timer = Timer::owned(bearer, &source.to_string(), self.now.after(turns));
        self.timers.push(Timer { who: id.into(), light: true, source: Some(source), ..timer });
    }

    /// Puts out every flame, keeping what is left of it. A spell's light is only covered, and goes on running down.
    pub fn put_out_lights(&mut self) {
        let now = self.now;
        let douse =
            |Timer { name, who, until, source, .. }| Doused { name, who, turns: now.turns_until(until), source };
        self.doused.extend(self.timers.extract_if(.., |timer| timer.is_flame()).map(douse));
        for timer in &mut self.timers {
            timer.light = false;
        }
    }

    /// Loses each flame, lit or not, whose bearer is no longer with the party, and gives the names of the lit ones.
    pub fn drop_flames(&mut self, is_present: impl Fn(&str) -> bool) -> Vec<String> {
        let is_dropped = |who: &str| !who.is_empty() && !is_present(who);
        self.doused.retain(|light| !is_dropped(&light.who));
        self.timers.extract_if(.., |timer| timer.is_flame() && is_dropped(&timer.who)).map(|timer| timer.name).collect()
    }

    /// Uncovers a spell's light, or else lights again what was put out, and gives that light.
    pub fn relight(&mut self, has_lantern: bool) -> Option<Timer> {
        let is_covered = |timer: &&mut Timer| timer.source == Some(LightSource::Spell) && !timer.light;
        if let Some(covered) = self.timers.iter_mut().find(is_covered) {
            covered.light = true;
            return Some(covered.clone());
        }
        let place = self.doused.iter().position(|light| has_lantern || light.source != Some(LightSource::Lantern))?;
        let Doused { name, who, turns, source } = self.doused.remove(place);
        self.timers.push(Timer { name, who, until: self.now.after(turns), light: true, source, ..Timer::default() });
        self.timers.last().cloned()
    }

    /// The turns of light that a party has yet to burn: its torches and oil, and what was put out.
    pub fn spare_light<'a>(&self, party: impl Iterator<Item = &'a Character>) -> u32 {
        party.map(turns_of_light).chain(self.doused.iter().map(|light| light.turns)).fold(0, u32::saturating_add)
    }

    /// Takes strength from a character, until a shadow's chill has passed.
    pub fn chill(&mut self, victim: &mut Character, strength: u8) {
        victim.weakened = victim.weakened.saturating_add(strength);
        let until = self.now.after(CHILL_TURNS);
        match self.timers.iter_mut().find(|timer| timer.who == victim.id && timer.strength > 0 && timer.until == until)
        {
            Some(timer) => timer.strength = timer.strength.saturating_add(strength),
            None => self.timers.push(Timer {
                who: victim.id.clone(),
                strength,
                ..Timer::owned(&victim.name, "chill", until)
            }),
        }
    }
}

/// The turns of light that a character's torches and oil would give.
pub fn turns_of_light(character: &Character) -> u32 {
    let oil = if character.supply(is_lantern) > 0 { character.supply(is_oil) } else { 0 };
    character.supply(is_torch).saturating_mul(TORCH_TURNS).saturating_add(oil.saturating_mul(LANTERN_TURNS))
}

/// Whether an item is a torch.
pub fn is_torch(item: &Item) -> bool {
    item.kind == "torch"
}

/// Whether an item is a lantern.
pub fn is_lantern(item: &Item) -> bool {
    item.kind == "lantern"
}

/// Whether an item is a flask of oil.
pub fn is_oil(item: &Item) -> bool {
    item.kind == "oil"
}
