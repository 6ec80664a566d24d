//! Learning spells, and casting them outside a fight.

use super::{Spell, SpellName, Working};
use crate::dice::Dice;
use crate::purpose;
use crate::rules::character::{Character, Class};
use crate::rules::combat::Condition;
use crate::rules::expedition::{LightSource, Timer};
use crate::rules::{GameTime, Options, Ruling, TURNS_A_DAY};

/// The classes that cast spells.
pub const CASTERS: [Class; 2] = [Class::MagicUser, Class::Cleric];
/// The level at which a scroll's spell is cast, unless it needs a higher one.
const SCROLL_LEVEL: u8 = 6;

impl Character {
    /// The most spells of one level that their book holds, if it has a limit.
    pub fn most_known(&self, class: Class, options: Options) -> Option<usize> {
        (class == Class::MagicUser && !options.has(Ruling::BookletsOnly)).then(|| self.scores.learning().2)
    }

    /// Rolls whether they can know a spell, where the rules ask it.
    pub fn grasps(&self, spell: &SpellName, options: Options, dice: &mut dyn Dice) -> bool {
        let purpose = purpose!("learning", "Chance to know the spell");
        self.most_known(spell.0, options).is_none() || dice.chance(self.scores.learning().0, purpose.of(&spell.2))
    }

    /// Takes the spell at a place off a scroll, which goes with its last one.
    pub fn strike_from_scroll(&mut self, uid: u32, place: usize) -> Option<SpellName> {
        let scroll = self.item_mut(uid).filter(|scroll| place < scroll.spells.len())?;
        let spell = scroll.spells.remove(place);
        if scroll.spells.is_empty() {
            self.take(uid, 1);
        }
        Some(spell)
    }

    /// A scroll's spell as it comes out when they read it, and the level that it is cast at.
    pub fn read_aloud(&self, spell: Spell, dice: &mut dyn Dice) -> (Spell, u8) {
        let name = spell.named();
        let is_enough = |&level: &u8| name.0.spells_a_day(level).count() >= name.1.into();
        let level = (SCROLL_LEVEL..30).find(is_enough).unwrap_or(SCROLL_LEVEL);
        if !dice.chance(self.scroll_mishap(&name), purpose!("scroll-mishap", "The spell comes out backwards")) {
            return (spell, level);
        }
        let summary = "It does the opposite of what was meant.".into();
        (Spell { name: format!("{}, backwards", name.2).into(), summary, ..Spell::blank(&name) }, level)
    }
}

impl Spell {
    /// Whether a friend must be named for it.
    pub fn needs_a_friend(&self) -> bool {
        matches!(self.working, Working::Heal | Working::Invisibility)
    }

    /// Rolls the hit points that it heals, if it is a cure.
    pub fn roll_healing(&self, dice: &mut dyn Dice) -> Option<i32> {
        (self.working == Working::Heal).then(|| dice.roll(self.dice, purpose!("healing", "Points healed")))
    }

    /// Rolls the turns that it lasts, which are none if it has no set end.
    pub fn roll_turns(&self, level: u8, dice: &mut dyn Dice) -> u32 {
        let rolled = dice.roll(self.turns, purpose!("duration", "Turns that it lasts")).max(0) as u32;
        rolled + if self.plus_level { level.into() } else { 0 }
    }

    /// What it leaves on the clock when it is cast now, on a friend with this id, to last so many turns.
    pub fn timer(&self, caster: &Character, friend: &str, now: GameTime, turns: u32) -> Option<Timer> {
        let light = self.working == Working::Light;
        // A light or a vanishing with no end is kept for a day, which is longer than any delve.
        let turns = if turns == 0 && (light || self.working == Working::Invisibility) { TURNS_A_DAY } else { turns };
        let (condition, who) = match self.working {
            Working::Bless => (Some(Condition::Blessed), ""),
            Working::Haste => (Some(Condition::Hasted), ""),
            Working::Circle => (Some(Condition::Protected), ""),
            Working::Protection => (Some(Condition::Protected), &*caster.id),
            Working::Shield => (Some(Condition::Shielded), &*caster.id),
            Working::Invisibility => (Some(Condition::Invisible), friend),
            _ => (None, ""),
        };
        let (timer, source) =
            (Timer::owned(&caster.name, &self.name, now.after(turns)), light.then_some(LightSource::Spell));
        (turns > 0).then(|| Timer { who: who.into(), condition, light, source, ..timer })
    }
}
