//! Learning, preparing and casting spells outside a fight.

use super::{Deed, Play, Refusal};
use crate::dice::Dice;
use crate::rules::Ruling;
use crate::rules::character::{Character, Class};
use crate::rules::combat::Condition;
use crate::rules::expedition::{Expedition, LightSource, Timer};
use crate::rules::magic::{self, Prepared, Spell, SpellName, Working};
use crate::words::several;

/// Something that a caster does. Where a spell needs a friend, they are named by id.
#[derive(Clone, Debug)]
pub enum Magic {
    /// Prepare a spell, reversed or not.
    Prepare(SpellName, bool),
    /// Give up the prepared spell at this place.
    Unprepare(usize),
    /// Fill every free slot.
    PrepareUsual,
    /// Regain the day's spells.
    Regain,
    /// Cast the prepared spell at this place.
    Cast(usize, String),
    /// Read the spell at this place on the scroll of this uid.
    Read(u32, usize, String),
    /// Write a spell into the book, rolling the chance to know it or not.
    Learn(SpellName, bool),
    /// Strike a spell from the book.
    Forget(SpellName),
}

impl Deed for Magic {
    fn done_by(&self, caster: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let (name, options) = (caster.name.clone(), play.options);
        Ok(match self {
            Self::Prepare(spell, reversed) => {
                let (class, level, _) = *spell;
                play.object(
                    (!caster.known(class, level, options).contains(&&*spell.2))
                        .then(|| format!("{name} does not know {}.", spell.2)),
                )?;
                play.object(
                    (caster.free_slots(class, level, options) < 1)
                        .then(|| format!("{name} has no room for another level {level} spell.")),
                )?;
                let reversed = if *reversed { play.spell(spell).reverse.to_string() } else { String::new() };
                let prepared = Prepared { spell: spell.clone(), reversed, cast: false };
                let text = format!("{name} prepares {}.", prepared.name());
                let place = caster.prepared.partition_point(|other| (other.spell.0, other.spell.1) <= (class, level));
                caster.prepared.insert(place, prepared);
                text
            }
            &Self::Unprepare(place) => {
                let prepared = caster.prepared.get(place).ok_or("That spell is no longer prepared.")?;
                play.object(
                    prepared.cast.then(|| "That spell is spent, and its slot is not free until after a rest.".into()),
                )?;
                format!("{name} gives up {}.", caster.prepared.remove(place).name())
            }
            Self::PrepareUsual => {
                caster.prepare_usual(options, &mut play.dice);
                format!("{name} prepares the day's spells.")
            }
            Self::Regain => {
                caster.regain_spells();
                format!("{name} rests and regains every spell.")
            }
            Self::Cast(place, friend) => {
                let prepared = caster.prepared.get(*place).cloned().ok_or("That spell is no longer prepared.")?;
                play.object(prepared.cast.then(|| format!("{} is spent until {name} rests.", prepared.name())))?;
                play.object(caster.casting_objection(prepared.spell.0, options))?;
                caster.prepared[*place].cast = true;
                let spell = play.spell(&prepared.spell);
                let spell = if prepared.reversed.is_empty() { spell } else { spell.reversed().unwrap_or(spell) };
                format!("{name} casts {}", take_effect(caster, &spell, caster.level_in(spell.class), friend, play)?)
            }
            Self::Read(uid, place, friend) => {
                let (spell, level) = read_scroll(caster, *uid, *place, play)?;
                format!("{name} reads {}", take_effect(caster, &spell, level, friend, play)?)
            }
            Self::Learn(spell, rolled) => {
                let (chance, _, most) =
                    if options.has(Ruling::BookletsOnly) { (100, 0, usize::MAX) } else { caster.scores.learning() };
                let known = caster.known(spell.0, spell.1, options);
                (!known.contains(&&*spell.2)).then_some(()).ok_or("That spell is already in the book.")?;
                let limited = spell.0 == Class::MagicUser;
                play.object(
                    (limited && known.len() >= most)
                        .then(|| format!("{name}'s intelligence allows {most} spells of each level.")),
                )?;
                if limited && *rolled && !play.dice.chance(chance, "Chance to know the spell") {
                    return Ok(format!("{} is beyond {name}.", spell.2));
                }
                caster.book.push(spell.clone());
                format!("{name} learns {}.", spell.2)
            }
            Self::Forget(spell) => {
                caster.book.retain(|known| known != spell);
                format!("{} is struck from {name}'s book.", spell.2)
            }
        })
    }
}

impl super::Campaign {
    /// A spell's page. One that has been deleted keeps its name and is left to the referee.
    pub fn spell(&self, name: &SpellName) -> Spell {
        magic::find(name, &self.own_spells()).cloned().unwrap_or_else(|| Spell::blank(name))
    }
}

/// Takes a spell off a scroll, and gives it with the level that it is cast at: 6, or the least that it needs.
pub(super) fn read_scroll(
    reader: &mut Character,
    uid: u32,
    place: usize,
    play: &mut Play,
) -> Result<(Spell, u8), Refusal> {
    let name = reader
        .item(uid)
        .and_then(|scroll| scroll.spells.get(place))
        .cloned()
        .ok_or("That spell is no longer on the scroll.")?;
    play.object(reader.scroll_objection(name.0, play.options))?;
    let emptied = reader.item_mut(uid).is_some_and(|scroll| {
        scroll.spells.remove(place);
        scroll.spells.is_empty()
    });
    reader.take(uid, emptied.into());
    let mut spell = play.spell(&name);
    if play.dice.chance(reader.scroll_mishap(&name), "The spell comes out backwards") {
        spell = Spell {
            name: format!("{}, backwards", name.2).into(),
            summary: "It does the opposite of what was meant.".into(),
            ..Spell::blank(&name)
        };
    }
    Ok((spell, (6..30).find(|&level| name.0.spells_a_day(level).count() >= name.1.into()).unwrap_or(6)))
}

/// Heals, or starts the spell's clock, and gives the rest of the sentence.
fn take_effect(
    caster: &mut Character,
    spell: &Spell,
    level: u8,
    friend: &str,
    play: &mut Play,
) -> Result<String, Refusal> {
    if spell.working == Working::Heal {
        let points = play.dice.roll(spell.dice, "Points healed");
        let (patient, healed) = play.with_patient(caster, friend, |patient| {
            if patient.fate == Default::default() { patient.heal(points) } else { 0 }
        })?;
        return Ok(format!("{}, and {patient} regains {}.", spell.name, several(healed, "hit point")));
    }
    let rolled = play.dice.roll(spell.turns, "Turns that it lasts").max(0) as u32
        + if spell.plus_level { level.into() } else { 0 };
    let light = spell.working == Working::Light;
    // A light or a vanishing with no end is kept for a day, which is longer than any delve.
    let turns = if rolled == 0 && (light || spell.working == Working::Invisibility) { 144 } else { rolled };
    if turns == 0 {
        return Ok(format!("{}. {}", spell.name, spell.summary));
    }
    let (condition, who) = match spell.working {
        Working::Bless => (Some(Condition::Blessed), ""),
        Working::Haste => (Some(Condition::Hasted), ""),
        Working::Circle => (Some(Condition::Protected), ""),
        Working::Protection => (Some(Condition::Protected), &*caster.id),
        Working::Shield => (Some(Condition::Shielded), &*caster.id),
        Working::Invisibility => (Some(Condition::Invisible), friend),
        _ => (None, ""),
    };
    let mut expedition: Expedition = play.copy_the();
    expedition.timers.push(Timer {
        name: format!("{}'s {}", caster.name, spell.name),
        turns,
        who: who.into(),
        condition,
        light,
        source: light.then_some(LightSource::Spell),
        strength: 0,
    });
    play.put("", expedition);
    Ok(if rolled > 0 {
        format!("{}, which lasts {}.", spell.name, several(turns, "turn"))
    } else {
        format!("{}.", spell.name)
    })
}
