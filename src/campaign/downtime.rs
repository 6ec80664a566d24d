//! What is done between adventures.

use serde::{Deserialize, Serialize};

use super::{Command, Deed, Person, Play, Refusal};
use crate::rules::character::Character;
use crate::rules::downtime;
use crate::rules::equipment::{Coin, Item, Place};
use crate::rules::expedition::Expedition;
use crate::rules::magic::SpellName;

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
    /// Pay for the planned stronghold and clear its barony.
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
    /// Of the cost, `wages` went to retainers.
    MonthPaid {
        who: Person,
        cost: u64,
        wages: u64,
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
        let mut expedition: Expedition = play.copy_the();
        play.report(DowntimeEvent::Rested { days: self.days });
        for mut character in play.living() {
            let points = character.heal(character.healing_in(self.days, play.options));
            if points > 0 {
                play.report(DowntimeEvent::Recovered { who: Person::of(&character), points });
            }
            play.keep(character);
        }
        play.sleep(&mut expedition, self.days);
        (expedition.unrested, expedition.began) = (0, Vec::new());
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
                let tax = character.yearly_tax(character.barony);
                character.receive(tax, Place::Bank);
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
    Ok(DowntimeEvent::MonthPaid { who: Person::of(master), cost, wages })
}

fn research(caster: &mut Character, spell: &SpellName, stakes: u8, play: &mut Play) -> Result<DowntimeEvent, Refusal> {
    let (who, (class, level, name)) = (Person::of(caster), spell);
    if name.trim().is_empty() {
        return Err("Name the spell first.".into());
    } else if caster.book.contains(spell) {
        return Err(format!("{} has already mastered {name}.", who.name).into());
    }
    let is_beyond = caster.slots(*class, play.options).len() < (*level).into();
    play.forbid(is_beyond.then(|| format!("{} cannot yet cast level {level} spells.", who.name)))?;
    let cost = downtime::research_cost(*level, stakes) * Coin::Gold.copper();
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

fn build(lord: &mut Character, play: &mut Play) -> Result<DowntimeEvent, Refusal> {
    let cost = lord.building_cost();
    if cost == 0 || lord.barony > 0 {
        return Err("Plan a stronghold first; one that stands is not built twice.".into());
    }
    play.forbid(lord.barony_objection())?;
    lord.pay(cost)?;
    let villages = lord.settle(&mut play.dice);
    let faithful = lord.gather_the_faithful(&mut play.dice);
    Ok(DowntimeEvent::Built { who: Person::of(lord), cost, villages, people: lord.barony, faithful })
}
