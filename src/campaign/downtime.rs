//! What is done between adventures.

use super::{Command, Deed, Play, Refusal};
use crate::dice::Dice;
use crate::rules::character::{Character, Class, Fate};
use crate::rules::downtime::{self, FAITHFUL};
use crate::rules::equipment::{Coin, Item, Place, money};
use crate::rules::expedition::Expedition;
use crate::rules::magic::SpellName;
use crate::words::{lower, several, thousands};

/// Everyone rests in safety for so many days: wounds heal, spells return and a new adventure begins.
#[derive(Clone, Copy, Debug)]
pub struct Rest(pub u16);

impl Command for Rest {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let mut expedition: Expedition = play.copy_the();
        expedition.news = vec![format!("The party rests for {}.", several(self.0, "day"))];
        for mut character in play.living() {
            let healed = character.heal(character.healing_in(self.0, play.options));
            expedition.news.extend((healed > 0).then(|| format!("{} regains {healed}.", character.name)));
            play.keep(character);
        }
        play.pass_days(&mut expedition, self.0);
        (expedition.unrested, expedition.began) = (0, Vec::new());
        let text = expedition.news.join(" ");
        play.put("", expedition);
        play.journal(&text);
        Ok(text)
    }
}

impl Play<'_> {
    pub(super) fn living(&self) -> Vec<Character> {
        self.all::<Character>()
            .iter()
            .filter(|character| character.fate == Fate::Alive)
            .map(|character| Character::clone(character))
            .collect()
    }

    /// Moves the calendar on: flames are put out, other timers end, spells return and afflictions run their course.
    pub(super) fn pass_days(&mut self, expedition: &mut Expedition, days: u16) {
        (expedition.day, expedition.turn) = (expedition.day.saturating_add(days.into()), 0);
        expedition.put_out_lights();
        expedition.timers.clear();
        for mut character in self.living() {
            character.weakened = 0;
            character.regain_spells();
            expedition.news.extend(character.pass_days(days));
            self.keep(character);
        }
    }
}

/// One character's business between adventures.
#[derive(Clone, Debug)]
pub enum Downtime {
    /// Pay a month's upkeep and wages.
    PayMonth,
    /// Research a spell, with so many stakes of 20% each.
    Research(SpellName, u8),
    /// Make the item at this place in [`downtime::makeable`].
    Make(usize),
    /// Write a spell on a scroll.
    Scribe(SpellName),
    /// Pay for the planned stronghold and clear its barony.
    Build,
    /// Collect a year's tax.
    Collect,
}

impl Deed for Downtime {
    fn done_by(&self, character: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let (name, options) = (character.name.clone(), play.options);
        let gold = |pieces: u64| pieces * Coin::Gold.copper();
        let no_wizard = (character.level_in(Class::MagicUser) < Class::MagicUser.name_level())
            .then(|| "Only a wizard, of level 11 or more, makes magic items.".into());
        let text = match self {
            Self::PayMonth => {
                let retainers = play.retainers(&character.id);
                let cost = character.monthly_bill(retainers.iter().map(|retainer| &**retainer));
                for retainer in retainers {
                    let mut retainer = Character::clone(&retainer);
                    retainer.receive(retainer.wage(), Place::Carried);
                    play.keep(retainer);
                }
                character.pay(cost)?;
                format!("{name} pays {} for a month's upkeep and wages.", money(cost))
            }
            Self::Research(spell, stakes) => {
                (!spell.2.trim().is_empty()).then_some(()).ok_or("Name the spell first.")?;
                if character.book.contains(spell) {
                    return Err(format!("{name} has already mastered {}.", spell.2).into());
                }
                play.object(
                    (character.slots(spell.0, options).len() < spell.1.into())
                        .then(|| format!("{name} cannot yet cast level {} spells.", spell.1)),
                )?;
                let cost = gold(downtime::research_stake(spell.1) * u64::from(*stakes));
                character.pay(cost)?;
                let found = play.dice.chance(20 * i32::from(*stakes), "The research succeeds");
                character.book.extend(found.then(|| spell.clone()));
                format!(
                    "After {} and {}, {name} {} {}.",
                    several(spell.1, "week"),
                    money(cost),
                    if found { "masters" } else { "has not found" },
                    spell.2
                )
            }
            Self::Make(place) => {
                let (item, cost, weeks) =
                    downtime::makeable().into_iter().nth(*place).ok_or("There is no such recipe.")?;
                play.object(no_wizard)?;
                character.pay(gold(cost))?;
                let text = format!(
                    "{name} makes {} in {}, for {}.",
                    lower(&item.label()),
                    several(weeks, "week"),
                    money(gold(cost))
                );
                character.add(item);
                text
            }
            Self::Scribe(spell) => {
                let (cost, weeks) = downtime::scribing(spell.1);
                let known = character.known(spell.0, spell.1, options).contains(&&*spell.2) && character.is(spell.0);
                play.object(no_wizard.or((!known).then(|| format!("{name} does not know {}.", spell.2))))?;
                character.pay(gold(cost))?;
                character.add(Item {
                    magic: true,
                    name: format!("Scroll of {}", spell.2),
                    spells: vec![spell.clone()],
                    ..Item::new("scroll", 1)
                });
                format!(
                    "{name} writes a scroll of {} in {}, for {}.",
                    spell.2,
                    several(weeks, "week"),
                    money(gold(cost))
                )
            }
            Self::Build => build(character, play)?,
            Self::Collect => {
                let tax = character.tax() * u64::from(character.barony);
                character.receive(tax, Place::Bank);
                format!("{name} banks a year's tax of {}.", money(tax))
            }
        };
        play.journal(&text);
        Ok(text)
    }
}

fn build(lord: &mut Character, play: &mut Play) -> Result<String, Refusal> {
    let cost = lord.building_cost();
    (cost > 0 && lord.barony == 0)
        .then_some(())
        .ok_or("Plan a stronghold first; one that stands is not built twice.")?;
    let named = lord.careers.iter().any(|career| career.level >= career.class.name_level());
    play.object((!named).then(|| {
        format!("{} may build, but a barony and its taxes come only at the top title of a class.", lord.name)
    }))?;
    lord.pay(cost)?;
    let (villages, people) = downtime::settle(&mut play.dice);
    lord.barony = people;
    let mut text = format!(
        "{} builds a stronghold for {}, over {villages} villages of {} people.",
        lord.name,
        money(cost),
        thousands(people)
    );
    if lord.is_patriarch() {
        let faithful =
            FAITHFUL.map(|(id, number)| (id.to_string(), play.dice.roll(number, "The faithful who come") as u32));
        text +=
            &format!(" {} of the faithful come to serve unpaid.", faithful.iter().map(|(_, count)| count).sum::<u32>());
        lord.hirelings.extend(faithful);
    }
    Ok(text)
}
