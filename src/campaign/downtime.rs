//! What is done between adventures.

use serde::{Deserialize, Serialize};

use super::{Command, Deed, Person, Play, Refusal};
use crate::rules::character::Character;
use crate::rules::character::natural_healing;
use crate::rules::downtime;
use crate::rules::equipment::{Coin, Item, Place};
use crate::rules::expedition::Expedition;
use crate::rules::magic::{self, SpellName};

/// Everyone rests in safety: wounds heal, spells return and a new adventure begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rest {
    /// For how long.
    pub days: u16,
}

/// One character's business between adventures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Downtime {
    /// Pay a month's upkeep and wages.
    PayMonth,
    /// Research a spell, with so many stakes.
    Research { spell: SpellName, stakes: u8 },
    /// Make the item at this place in [`downtime::makeable`].
    Make { recipe: usize },
    /// Write a spell on a scroll.
    Scribe(SpellName),
    /// Pay for what is planned and not yet built, and clear a barony if one is due.
    Build,
    /// Collect a year's tax.
    Collect,
}

/// What was done between adventures. Money is in copper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum DowntimeEvent {
    Rested {
        days: u16,
    },
    Recovered {
        who: Person,
        points: i32,
    },
    /// Of the cost, `wages` went to retainers and `missions` to spies and assassins.
    MonthPaid {
        who: Person,
        cost: u64,
        wages: u64,
        #[serde(default)]
        missions: u64,
    },
    Researched {
        who: Person,
        spell: SpellName,
        cost: u64,
        succeeds: bool,
    },
    Made {
        who: Person,
        item: Box<Item>,
        cost: u64,
        weeks: u16,
    },
    /// There are no villages unless a barony was cleared.
    Built {
        who: Person,
        cost: u64,
        villages: i32,
        people: u32,
        faithful: u32,
    },
    TaxCollected {
        who: Person,
        tax: u64,
    },
}

impl Command for Rest {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        play.forbid_during_a_fight()?;
        let mut expedition: Expedition = play.copy_the();
        play.leave_the_map();
        play.retire_encounter(super::Ending::LeftBehind);
        play.report(DowntimeEvent::Rested { days: self.days });
        for mut character in play.living() {
            let points = character.heal(character.healing_in(self.days, play.options));
            if points > 0 {
                play.report(DowntimeEvent::Recovered { who: Person::of(&character), points });
            }
            play.keep(character);
        }
        expedition.allies.iter_mut().for_each(|allies| allies.heal(natural_healing(self.days, play.options)));
        play.sleep(&mut expedition, self.days);
        expedition.come_home();
        play.keep_with_news(expedition, 0);
        play.journal();
        Ok(())
    }
}

impl Deed for Downtime {
    fn is_their_act(&self) -> bool {
        true
    }

    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let event = match self {
            Self::PayMonth => pay_month(character, play)?,
            Self::Research { spell, stakes } => research(character, spell, *stakes, play)?,
            Self::Make { recipe } => {
                let recipe = downtime::makeable().into_iter().nth(*recipe).ok_or("There is no such recipe.")?;
                make(character, recipe, play)?
            }
            Self::Scribe(spell) => {
                play.forbid(character.making_objection())?;
                let is_known =
                    character.is(spell.0) && character.known(spell.0, spell.1, play.options).contains(&&*spell.2);
                play.forbid((!is_known).then(|| format!("{} does not know {}.", character.name, spell.2)))?;
                let (gold, weeks) = downtime::scribing(spell.1);
                make(character, (downtime::scroll_of(spell), gold, weeks), play)?
            }
            Self::Build => build(character, play)?,
            Self::Collect => {
                if character.barony == 0 {
                    return Err("They have no barony to tax.".into());
                }
                play.forbid(character.taxing_objection())?;
                let tax = character.collect_tax();
                DowntimeEvent::TaxCollected { who: Person::of(character), tax }
            }
        };
        play.report(event);
        play.journal();
        Ok(())
    }
}

fn pay_month(master: &mut Character, play: &mut Play) -> Result<DowntimeEvent, Refusal> {
    let retainers = play.retainers(&master.id);
    let (cost, mut wages) = (master.monthly_bill(retainers.iter().map(|retainer| &**retainer)), 0);
    for retainer in retainers {
        let mut retainer = Character::clone(&retainer);
        wages += retainer.wage();
        retainer.receive(retainer.wage(), Place::Carried);
        play.keep(retainer);
    }
    master.pay(cost)?;
    Ok(DowntimeEvent::MonthPaid { who: Person::of(master), cost, wages, missions: master.end_missions() })
}

fn research(caster: &mut Character, spell: &SpellName, stakes: u8, play: &mut Play) -> Result<DowntimeEvent, Refusal> {
    let (who, &(class, level, ref name)) = (Person::of(caster), spell);
    let written = magic::already_written(class, name, &play.own_spells(), play.options);
    let name = written.as_ref().map_or(name.trim(), |written| &written.2);
    let spell = &(class, level, name.to_string());
    if name.is_empty() {
        return Err("Name the spell first.".into());
    } else if caster.book.contains(spell) || caster.has_mastered(spell, play.options) {
        return Err(format!("{} has already mastered {name}.", who.name).into());
    }
    let other_level = written.as_ref().map(|written| written.1).filter(|&written| written != level);
    play.forbid(other_level.map(|level| format!("{name} is a level {level} spell.")))?;
    play.forbid(caster.room_objection(spell, play.options))?;
    let is_beyond = caster.slots(class, play.options).len() < level.into();
    play.forbid(is_beyond.then(|| format!("{} cannot yet cast level {level} spells.", who.name)))?;
    let cost = downtime::research_cost(level, stakes) * Coin::Gold.copper();
    caster.pay(cost)?;
    let succeeds = downtime::research_succeeds(stakes, &mut play.dice);
    caster.book.extend(succeeds.then(|| spell.clone()));
    Ok(DowntimeEvent::Researched { who, spell: spell.clone(), cost, succeeds })
}

fn make(wizard: &mut Character, (item, gold, weeks): (Item, u64, u16), play: &Play) -> Result<DowntimeEvent, Refusal> {
    play.forbid(wizard.making_objection())?;
    let cost = gold * Coin::Gold.copper();
    wizard.pay(cost)?;
    wizard.add(item.clone());
    Ok(DowntimeEvent::Made { who: Person::of(wizard), item: item.into(), cost, weeks })
}

/// The barony comes with the building if it can. Otherwise it is claimed once nothing is left to build.
fn build(lord: &mut Character, play: &mut Play) -> Result<DowntimeEvent, Refusal> {
    let cost = lord.build()?;
    if cost == 0 {
        if lord.barony > 0 || lord.stronghold.is_empty() {
            return Err("Add something to the plan first; what stands is not built twice.".into());
        }
        play.forbid(lord.barony_objection())?;
    }
    let (mut villages, mut faithful) = (0, 0);
    if lord.barony == 0 && (cost == 0 || lord.barony_objection().is_none()) {
        villages = lord.settle(&mut play.dice);
        faithful = lord.gather_the_faithful(&mut play.dice);
    }
    Ok(DowntimeEvent::Built { who: Person::of(lord), cost, villages, people: lord.barony, faithful })
}
