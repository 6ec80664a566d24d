//! A caster's spell book and the spells prepared for the day.

use serde::{Deserialize, Serialize};

use super::{Spell, list, top_level};
use crate::by_name::saved_by_name;
use crate::dice::Dice;
use crate::named::is_default;
use crate::purpose;
use crate::rules::character::{Character, Class, Race};
use crate::rules::equipment::Item;
use crate::rules::{Options, Ruling};

/// A spell as a sheet or scroll names it: whose it is, its level and its name.
pub type SpellName = (Class, u8, String);

/// One of the day's spells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Prepared {
    /// The spell.
    pub spell: SpellName,
    /// The name of its reverse, if that is what was prepared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reversed: String,
    /// Whether it has been cast since the last rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cast: bool,
}

saved_by_name!(Prepared);

impl Prepared {
    /// What it is called, reversed or not.
    pub fn name(&self) -> &str {
        if self.reversed.is_empty() { &self.spell.2 } else { &self.reversed }
    }
}

/// The spells that a caster who expects a fight takes first.
const USUAL: [&str; 16] = [
    "Sleep",
    "Magic Missile",
    "Charm Person",
    "Web",
    "Fire Ball",
    "Lightning Bolt",
    "Hold Person",
    "Confusion",
    "Ice Storm",
    "Hold Monster",
    "Cloudkill",
    "Death Spell",
    "Disintegrate",
    "Cure Light Wounds",
    "Bless",
    "Cure Serious Wounds",
];

/// The fighting and healing spells that a monster has when it casts as a class and level.
pub fn usual(class: Class, level: u8, options: Options) -> Vec<SpellName> {
    let of_level = |(level, slots): (u8, u8)| {
        let names = USUAL.iter().filter(move |name| list(class, level, options).any(|listed| listed == **name));
        names.cycle().take(slots.into()).map(move |name| (class, level, name.to_string()))
    };
    (1..).zip(class.spells_a_day(level)).flat_map(of_level).collect()
}

/// The spell of a class's lists, or of the referee's own, that a typed name stands for.
pub fn already_written(class: Class, name: &str, own: &[Spell], options: Options) -> Option<SpellName> {
    let listed = (1..=9).flat_map(|level| list(class, level, options).map(move |name| (class, level, name.into())));
    let is_it = |spell: &SpellName| spell.0 == class && spell.2.eq_ignore_ascii_case(name.trim());
    own.iter().map(Spell::named).chain(listed).find(is_it)
}

/// Gives a spell its new name if it is the old one. A page is found by class and name, whatever its level.
fn rename(spell: &mut SpellName, old: &SpellName, new: &Spell) -> bool {
    let is_old = (spell.0, &spell.2) == (old.0, &old.2);
    if is_old {
        *spell = new.named();
    }
    is_old
}

impl Item {
    /// Follows a spell to its new name, class or level, and says whether it holds that spell.
    pub fn follow_renamed_spell(&mut self, old: &SpellName, new: &Spell) -> bool {
        let mut followed = false;
        for spell in &mut self.spells {
            followed |= rename(spell, old, new);
        }
        if followed && self.name.strip_prefix("Scroll of ") == Some(&old.2) {
            self.name = format!("Scroll of {}", new.name);
        }
        followed
    }
}

impl Character {
    /// Follows a spell to its new name, class or level in their book, their day's spells and their scrolls.
    /// Says whether they have that spell.
    pub fn follow_renamed_spell(&mut self, old: &SpellName, new: &Spell) -> bool {
        let mut followed = false;
        for mut spell in std::mem::take(&mut self.book) {
            followed |= rename(&mut spell, old, new);
            if !self.book.contains(&spell) {
                self.book.push(spell);
            }
        }
        for missed in self.missed.iter_mut().filter(|missed| old.0 == Class::MagicUser && **missed == old.2) {
            *missed = new.name.to_string();
            followed = true;
        }
        for prepared in &mut self.prepared {
            if rename(&mut prepared.spell, old, new) {
                followed = true;
                if !prepared.reversed.is_empty() {
                    prepared.reversed = new.reverse.to_string();
                }
            }
        }
        for item in &mut self.items {
            followed |= item.follow_renamed_spell(old, new);
        }
        followed
    }

    /// Their spells a day in a class, from first-level spells up. Slots that intelligence forbids lie idle.
    pub fn slots(&self, class: Class, options: Options) -> Vec<u8> {
        let by_wits = class == Class::MagicUser && !options.has(Ruling::BookletsOnly);
        let top = top_level(class, options).min(if by_wits { self.scores.top_spell_level() } else { 9 });
        self.career(class).map_or(Vec::new(), |career| class.spells_a_day(career.level).take(top.into()).collect())
    }

    /// How many more spells of a level they may prepare. It is negative if the referee allowed extra.
    pub fn free_slots(&self, class: Class, level: u8, options: Options) -> i32 {
        let slots = self.slots(class, options).get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0);
        i32::from(slots)
            - self.prepared.iter().filter(|each| (each.spell.0, each.spell.1) == (class, level)).count() as i32
    }

    /// The spells of one level that they can prepare.
    pub fn known(&self, class: Class, level: u8, options: Options) -> Vec<&str> {
        let mut known: Vec<&str> =
            if class == Class::Cleric { list(class, level, options).collect() } else { Vec::new() };
        known.extend(
            self.book.iter().filter(|spell| (spell.0, spell.1) == (class, level)).map(|spell| spell.2.as_str()),
        );
        known
    }

    /// Fills a magic-user's book for each spell level newly in reach. Each spell is tried once until the most are
    /// known, and failures are tried again until the fewest are.
    pub fn study(&mut self, options: Options, dice: &mut dyn Dice) {
        let class = Class::MagicUser;
        let (chance, fewest, most) =
            if options.has(Ruling::BookletsOnly) { (100, 0, usize::MAX) } else { self.scores.learning() };
        let top = self.slots(class, options).len() as u8;
        for level in 1..=top {
            if level <= self.written_levels || !self.known(class, level, options).is_empty() {
                continue;
            }
            let mut untried: Vec<&str> = list(class, level, options).collect();
            let (mut known, mut wanted) = (0, most);
            while !untried.is_empty() && known < wanted {
                untried.retain(|name| {
                    if known >= wanted {
                        return true;
                    }
                    let learns = dice.chance(chance, purpose!("learn-spell", "{name}").of(name));
                    // Those of lower levels were missed earlier in their career, and may be tried again.
                    if level == top {
                        self.note_try(name, learns);
                    }
                    if learns {
                        known += 1;
                        self.book.push((class, level, name.to_string()));
                    }
                    !learns
                });
                wanted = fewest;
            }
        }
    }

    /// Remembers a try at learning a spell, so that one which fails is not made again at this level.
    pub fn note_try(&mut self, name: &str, learns: bool) {
        self.missed.retain(|missed| missed != name);
        self.missed.extend((!learns).then(|| name.into()));
    }

    /// Whether they know a spell of this name, at whatever level and however it is capitalised.
    pub fn has_mastered(&self, (class, _, name): &SpellName, options: Options) -> bool {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        (1..=9).any(|level| self.known(*class, level, options).iter().any(is_it))
    }

    /// Why their book has no room for a spell, if it has none.
    pub fn room_objection(&self, &(class, level, _): &SpellName, options: Options) -> Option<String> {
        let most = self.most_known(class, options).filter(|&most| self.known(class, level, options).len() >= most)?;
        Some(format!("{}'s intelligence allows {most} spells of each level.", self.name))
    }

    /// Why they may not try to learn a spell, if they may not.
    pub fn learning_objection(&self, spell: &SpellName, options: Options) -> Option<String> {
        if self.most_known(spell.0, options).is_some() && self.missed.contains(&spell.2) {
            return Some(format!("{} has failed to learn {}, and may try again at a new level.", self.name, spell.2));
        }
        self.room_objection(spell, options)
    }

    /// Fills every free slot, with fighting and healing spells first.
    pub fn prepare_usual(&mut self, options: Options, dice: &mut dyn Dice) {
        for class in [Class::MagicUser, Class::Cleric] {
            for level in 1..=self.slots(class, options).len() as u8 {
                let known: Vec<String> = self.known(class, level, options).into_iter().map(String::from).collect();
                let mut usual = USUAL.iter().filter_map(|name| known.iter().find(|known| known == name));
                for _ in 0..self.free_slots(class, level, options) {
                    let Some(name) = usual.next().or_else(|| known.get(dice.index(known.len()))) else { break };
                    self.prepared.push(Prepared {
                        spell: (class, level, name.clone()),
                        reversed: String::new(),
                        cast: false,
                    });
                }
            }
        }
    }

    /// Loses the prepared spells that a lower level has no room for, spent ones first.
    pub(crate) fn shed_spells(&mut self, options: Options) {
        for spent in [true, false] {
            for index in (0..self.prepared.len()).rev() {
                let Prepared { spell: (class, level, _), cast, .. } = self.prepared[index];
                if cast == spent && self.free_slots(class, level, options) < 0 {
                    self.prepared.remove(index);
                }
            }
        }
    }

    /// Regains every spell, as after a night's rest.
    pub fn regain_spells(&mut self) {
        self.prepared.iter_mut().for_each(|prepared| prepared.cast = false);
    }

    /// Why they cannot cast a class's spell as they are dressed, if they cannot. Elves may cast in magic armour.
    pub fn casting_objection(&self, class: Class, options: Options) -> Option<String> {
        let hinders = |armour: &Item| {
            if armour.magic { self.race == Race::Man } else { !options.has(Ruling::ArmouredMagicUsers) }
        };
        let fights_too = self.race.is_elven() && self.is(Class::Fighter) && !options.has(Ruling::ElvesSwitch);
        (class == Class::MagicUser && !fights_too && self.armour().is_some_and(hinders))
            .then(|| format!("{} cannot cast in that armour.", self.name))
    }

    /// Why they cannot read a spell from a scroll, if they cannot.
    pub fn scroll_objection(&self, class: Class, options: Options) -> Option<String> {
        let from = if options.has(Ruling::ScrollsAtNinth) { 9 } else { 10 };
        let able = self.is(class) || class == Class::MagicUser && self.level_in(Class::Thief) >= from;
        let or_thief = if class == Class::MagicUser { format!(", or a thief of level {from},") } else { String::new() };
        (!able).then(|| format!("Only a {class}{or_thief} can read that spell."))
    }

    /// The percent chance that a scroll's spell comes out backwards in their hands.
    pub fn scroll_mishap(&self, spell: &SpellName) -> i32 {
        if !self.is(spell.0) && spell.1 >= 7 { 10 } else { 0 }
    }
}
