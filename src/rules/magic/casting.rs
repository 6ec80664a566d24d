//! Learning spells, and reading them from scrolls.

use super::{Spell, SpellName};
use crate::dice::Dice;
use crate::purpose;
use crate::rules::character::{Character, Class};
use crate::rules::equipment::Item;
use crate::rules::{Options, Ruling};

/// The classes that cast spells.
pub const CASTERS: [Class; 2] = [Class::MagicUser, Class::Cleric];
/// The level at which a scroll's spell is cast, unless it needs a higher one.
pub const SCROLL_LEVEL: u8 = 6;

/// The level at which a spell is cast from a scroll.
pub fn scroll_level(&(class, grade, _): &SpellName) -> u8 {
    (SCROLL_LEVEL..30).find(|&level| class.spells_a_day(level).count() >= grade.into()).unwrap_or(SCROLL_LEVEL)
}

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
        // The others of a stack keep all their spells.
        let others = Item { uid: 0, count: scroll.count.saturating_sub(1), ..scroll.clone() };
        let spell = scroll.spells.remove(place);
        scroll.count = 1;
        let is_blank = scroll.spells.is_empty();
        self.add(others);
        if is_blank {
            self.take(uid, 1);
        }
        Some(spell)
    }

    /// A scroll's spell as it comes out when they read it, and the level that it is cast at.
    pub fn read_aloud(&self, spell: Spell, dice: &mut dyn Dice) -> (Spell, u8) {
        let name = spell.named();
        let level = scroll_level(&name);
        if !dice.chance(self.scroll_mishap(&name), purpose!("scroll-mishap", "The spell comes out backwards")) {
            return (spell, level);
        }
        let summary = "It does the opposite of what was meant.".into();
        (Spell { name: format!("{}, backwards", name.2).into(), summary, ..Spell::blank(&name) }, level)
    }
}
