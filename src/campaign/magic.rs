//! Learning, preparing and casting spells from a sheet.

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Deed, ItemId, Person, Play, Refusal};
use crate::rules::character::Character;
use crate::rules::effects::{Trigger, Usable};
use crate::rules::equipment::Item;
use crate::rules::magic::{self, Prepared, Spell, SpellName};

/// Something that a caster does. A `place` is among their prepared spells, or on the scroll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Magic {
    /// Prepare a spell.
    Prepare { spell: SpellName, reversed: bool },
    /// Give up a prepared spell.
    Unprepare { place: usize },
    /// Fill every free slot.
    PrepareUsual,
    /// Regain the day's spells.
    Regain,
    /// Cast a prepared spell, on a friend if it needs one.
    Cast { place: usize, friend: CharacterId },
    /// Read a spell from a scroll, likewise.
    Read { scroll: ItemId, place: usize, friend: CharacterId },
    /// Write a spell into the book, rolling the chance to know it or not.
    Learn { spell: SpellName, by_chance: bool },
    /// Strike a spell from the book.
    Forget(SpellName),
}

/// What a caster has done. Spells are given by name.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum MagicEvent {
    Prepared { who: Person, spell: String },
    GivenUp { who: Person, spell: String },
    PreparedUsual { who: Person },
    Regained { who: Person },
    Cast { who: Person, spell: String, from_scroll: bool },
    Studied { who: Person, spell: String, learns: bool },
    Forgotten { who: Person, spell: String },
}

impl Deed for Magic {
    fn is_their_act(&self) -> bool {
        !matches!(self, Self::Unprepare { .. } | Self::Forget(_))
    }

    fn done_by(&self, caster: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (who, options) = (Person::of(caster), play.options);
        let event = match self {
            Self::Prepare { spell, reversed } => prepare(caster, spell, *reversed, play)?,
            &Self::Unprepare { place } => {
                let is_spent = caster.prepared.get(place).ok_or(NOT_PREPARED)?.cast;
                play.forbid(
                    is_spent.then(|| "That spell is spent, and its slot is not free until after a rest.".into()),
                )?;
                MagicEvent::GivenUp { who, spell: caster.prepared.remove(place).name().into() }
            }
            Self::PrepareUsual => {
                caster.prepare_usual(options, &mut play.dice);
                MagicEvent::PreparedUsual { who }
            }
            Self::Regain => {
                caster.regain_spells();
                MagicEvent::Regained { who }
            }
            Self::Cast { place, friend } => {
                let prepared = caster.prepared.get(*place).cloned().ok_or(NOT_PREPARED)?;
                play.forbid(prepared.cast.then(|| format!("{} is spent until {} rests.", prepared.name(), who.name)))?;
                play.forbid(caster.casting_objection(prepared.spell.0, options))?;
                caster.prepared[*place].cast = true;
                let spell = play.as_prepared(&prepared);
                return cast(caster, &spell.usable(caster.level_in(spell.class)), false, friend, play);
            }
            Self::Read { scroll, place, friend } => {
                let (spell, level) = read_scroll(caster, *scroll, *place, play)?;
                return cast(caster, &spell.usable(level), true, friend, play);
            }
            Self::Learn { spell, by_chance } => learn(caster, spell, *by_chance, play)?,
            Self::Forget(spell) => {
                caster.book.retain(|known| known != spell);
                MagicEvent::Forgotten { who, spell: spell.2.clone() }
            }
        };
        play.report(event);
        Ok(())
    }
}

const NOT_PREPARED: &str = "That spell is no longer prepared.";

impl Campaign {
    /// A spell's page. One that has been deleted keeps its name and is left to the referee.
    pub fn spell(&self, name: &SpellName) -> Spell {
        magic::find(name, &self.own_spells()).cloned().unwrap_or_else(|| Spell::blank(name))
    }

    /// A prepared spell's page, reversed if it was prepared so.
    pub fn as_prepared(&self, prepared: &Prepared) -> Spell {
        let spell = self.spell(&prepared.spell);
        if prepared.reversed.is_empty() { spell } else { spell.reversed().unwrap_or(spell) }
    }
}

fn prepare(caster: &mut Character, spell: &SpellName, reversed: bool, play: &Play) -> Result<MagicEvent, Refusal> {
    let (who, &(class, level, ref name)) = (Person::of(caster), spell);
    let is_known = caster.known(class, level, play.options).contains(&&**name);
    play.forbid((!is_known).then(|| format!("{} does not know {name}.", who.name)))?;
    let is_full = caster.free_slots(class, level, play.options) < 1;
    play.forbid(is_full.then(|| format!("{} has no room for another level {level} spell.", who.name)))?;
    let reversed = if reversed { play.spell(spell).reverse.to_string() } else { String::new() };
    let prepared = Prepared { spell: spell.clone(), reversed, cast: false };
    let event = MagicEvent::Prepared { who, spell: prepared.name().into() };
    let place = caster.prepared.partition_point(|other| (other.spell.0, other.spell.1) <= (class, level));
    caster.prepared.insert(place, prepared);
    Ok(event)
}

fn learn(caster: &mut Character, spell: &SpellName, by_chance: bool, play: &mut Play) -> Result<MagicEvent, Refusal> {
    let (who, known) = (Person::of(caster), caster.known(spell.0, spell.1, play.options));
    if known.contains(&&*spell.2) {
        return Err("That spell is already in the book.".into());
    }
    play.forbid(caster.learning_objection(spell, play.options))?;
    let learns = !by_chance || caster.grasps(spell, play.options, &mut play.dice);
    caster.note_try(&spell.2, learns);
    caster.book.extend(learns.then(|| spell.clone()));
    Ok(MagicEvent::Studied { who, spell: spell.2.clone(), learns })
}

/// Takes a spell off a scroll, which reveals the rest, and gives it with the level that it is cast at.
pub(super) fn read_scroll(
    reader: &mut Character,
    scroll: ItemId,
    place: usize,
    play: &mut Play,
) -> Result<(Spell, u8), Refusal> {
    play.learn_of(reader, scroll.0, Item::expose);
    let name = reader.strike_from_scroll(scroll.0, place).ok_or("That spell is no longer on the scroll.")?;
    play.forbid(reader.scroll_objection(name.0, play.options))?;
    let spell = Spell { level: name.1, ..play.spell(&name) };
    Ok(reader.read_aloud(spell, &mut play.dice))
}

fn cast(
    caster: &mut Character,
    spell: &Usable,
    from_scroll: bool,
    friend: &str,
    play: &mut Play,
) -> Result<(), Refusal> {
    let hindrance = caster.conditions().find(|condition| condition.stops_spells());
    play.forbid(hindrance.map(|condition| format!("{} is {condition}.", caster.name)))?;
    play.declare(caster, spell, true)?;
    play.report(MagicEvent::Cast { who: Person::of(caster), spell: spell.name.to_string(), from_scroll });
    play.work_for(caster, spell, Trigger::Used, Some(friend))
}
