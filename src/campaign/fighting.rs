//! Stepping the combat engine, a command at a time.

use serde::{Deserialize, Serialize};

use super::aftermath::{end, member, sell, write_back};
use super::{ChangeEvent, Command, Ending, FigureId, ItemId, MonsterId, Person, Play, Refusal, Tracker};
use crate::dice::Dice;
use crate::rules::bestiary::Element;
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Fight, Figure, Log, MOST_FIGURES, Melee, Order, Profile, Save, Side};
use crate::rules::encounter::{Encounter, Request, Role, Source, Stake};
use crate::rules::expedition::Expedition;
use crate::rules::magic::Spell;
use crate::words::{capital, thousands};

/// Something done in a fight. With no `targets`, figures choose their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Battle {
    /// Start a fight with the present encounter, or have it join the one going on.
    Start,
    /// Add so many of a monster to a side, starting a fight if need be.
    Add { monster: MonsterId, number: u32, side: Side },
    /// Give a figure an order.
    Order { actor: FigureId, order: Order, targets: Vec<FigureId> },
    /// Have a figure read the spell at a place on a scroll.
    Read { reader: FigureId, scroll: ItemId, place: usize, targets: Vec<FigureId> },
    /// Have a side, or one of its troops, act.
    Side { side: Side, troop: Option<u16>, targets: Vec<FigureId> },
    /// Play out whatever is left of the round.
    FinishRound,
    /// Go on to the next round.
    NextRound,
    /// Deal plain damage, which is a blow's if it is dealt by a figure. Negative damage heals.
    Damage { by: Option<FigureId>, targets: Vec<FigureId>, damage: i32, element: Element },
    /// Roll saving throws.
    Save { targets: Vec<FigureId>, save: Save },
    /// Lay a condition on figures, or lift it.
    Set { targets: Vec<FigureId>, condition: Condition, on: bool },
    /// Check a side's morale.
    Morale(Side),
    /// Sell a subdued figure.
    Sell(FigureId),
    /// End the fight, and count its spoils if the party holds the field.
    End,
}

/// A change to the terms on which a fight goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for the fact that it sets")]
pub enum Terms {
    Subduing { on: bool },
    Daylight { on: bool },
    Distance { inches: u8 },
    Front { abreast: u16 },
}

/// How a fight came out for the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the words say it")]
pub enum Victory {
    Won,
    BrokenOff,
    Lost,
}

/// What happens around a fight's blows, which are the combat engine's own events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum FightEvent {
    Joined {
        title: String,
        begins: bool,
    },
    Fumbled {
        who: Person,
        weapon: String,
    },
    Read {
        who: Person,
        spell: String,
    },
    /// What one command cost a side: its hit points, and the names of those whom it put out of the fight.
    Toll {
        side: Side,
        points: i32,
        out: Vec<String>,
    },
    FateMet {
        who: Person,
        fate: Fate,
    },
    BeastSold {
        gold: u32,
    },
    Ended {
        title: String,
        victory: Victory,
        rounds: u16,
        experience: u32,
    },
    LeftSwallowed {
        who: Person,
    },
    /// It is among the spoils.
    BeastLedOff {
        name: String,
    },
    /// The encounter is kept, with the hoard that was not won.
    HoardLeft,
}

const NO_FIGHT: &str = "There is no fight going on.";

impl Command for Terms {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut tracker: Tracker = play.copy("").or(Err(NO_FIGHT))?;
        let state = &mut tracker.fight.state;
        match *self {
            Self::Subduing { on } => state.subduing = on,
            Self::Daylight { on } => state.daylight = on,
            Self::Distance { inches } => state.distance = inches,
            Self::Front { abreast } => state.front = abreast,
        }
        play.put("", tracker);
        play.report(ChangeEvent::TermsChanged(*self));
        Ok(())
    }
}

impl Command for Battle {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut tracker = match (play.copy::<Tracker>(""), self) {
            (Ok(tracker), _) => tracker,
            (_, Self::Start | Self::Add { .. }) => Tracker { fight: play.line_up(), ..Tracker::default() },
            _ => return Err(NO_FIGHT.into()),
        };
        self.bring_in(&mut tracker, play)?;
        let scroll = self.read_scroll(&tracker.fight, play)?;
        let profiles = play.muster(&mut tracker.fight);
        let before = tracker.fight.state.clone();
        self.check(&before.figures, before.round, &profiles, play)?;
        if *self == Self::End {
            end(&tracker, &profiles, play);
            return Ok(());
        }
        let mut melee = Melee::new(&before, &profiles, play.options, play.dice(), Some(Log::default()));
        self.step(&mut melee, scroll)?;
        let Melee { state, log, .. } = melee;
        let Log { events, reminders, marks } = log.unwrap_or_default();
        events.into_iter().for_each(|event| play.report_unless_secret(event.is_secret(), event));
        if let &Self::Sell(FigureId(place)) = self {
            let beast = &state.figures[usize::from(place)];
            sell(beast, &profiles[usize::from(beast.troop)], play);
        }
        if state.round != before.round {
            tracker.reminders.clear();
        }
        tracker.reminders.retain(|reminder| !reminders.contains(reminder));
        tracker.reminders.extend(reminders);
        tracker.fight.state = state;
        tracker.log(&play.events);
        write_back(&tracker.fight, &before.figures, &profiles, &marks, play);
        for side in [Side::Party, Side::Foes] {
            report_toll(side, &tracker.fight, &before.figures, &profiles, play);
        }
        play.put("", tracker);
        Ok(())
    }
}

impl Battle {
    /// Adds whoever the command brings.
    fn bring_in(&self, tracker: &mut Tracker, play: &mut Play) -> Result<(), Refusal> {
        let (fight, mut is_surprised) = (&mut tracker.fight, false);
        let (begins, present) = (fight.state.round == 0, fight.state.figures.len());
        let (title, number) = match *self {
            Self::Start => {
                let encounter = play.identified_encounter()?;
                let number =
                    Some(encounter.fighters()).filter(|&number| number > 0).ok_or("There is nobody there to fight.")?;
                fight.meet(&encounter, Side::Foes);
                is_surprised = begins && encounter.surprised == [true, false];
                // The same encounter brought in twice has only the one hoard.
                tracker.stakes.retain(|stake| stake.encounter != encounter.id);
                tracker.stakes.push(Stake { encounter: encounter.id, hoard: encounter.hoard });
                (play.retire_encounter(Ending::Fought).unwrap_or_default(), number)
            }
            Self::Add { ref monster, number, side } => (add(monster, number, side, fight, play)?, number as usize),
            _ => return Ok(()),
        };
        if present + number > MOST_FIGURES {
            return Err(format!("A fight holds at most {} figures.", thousands(MOST_FIGURES as i64)).into());
        }
        if tracker.title.is_empty() {
            tracker.title.clone_from(&title);
        }
        play.report(FightEvent::Joined { title, begins });
        for character in play.marching().iter().filter(|_| is_surprised) {
            if let Some(weapon) = character.fumble(&mut play.dice) {
                play.confide(FightEvent::Fumbled { who: Person::of(character), weapon: weapon.title() });
            }
        }
        Ok(())
    }

    /// Takes the spell that is read off its scroll, and gives it with the level that it is cast at.
    fn read_scroll(&self, fight: &Fight, play: &mut Play) -> Result<Option<(Spell, u8)>, Refusal> {
        let Self::Read { reader, scroll, place, .. } = *self else { return Ok(None) };
        let id = member(fight, reader.0.into()).ok_or("Only a member of the party can read a scroll.")?;
        let mut reader: Character = play.copy(id)?;
        let (spell, level) = super::magic::read_scroll(&mut reader, scroll, place, play)?;
        play.report(FightEvent::Read { who: Person::of(&reader), spell: spell.name.to_string() });
        play.keep(reader);
        Ok(Some((spell, level)))
    }

    fn targets(&self) -> &[FigureId] {
        match self {
            Self::Order { targets, .. }
            | Self::Read { targets, .. }
            | Self::Side { targets, .. }
            | Self::Damage { targets, .. }
            | Self::Save { targets, .. }
            | Self::Set { targets, .. } => targets,
            Self::Sell(sold) => std::slice::from_ref(sold),
            _ => &[],
        }
    }

    fn check(&self, figures: &[Figure], round: u16, profiles: &[Profile], play: &Play) -> Result<(), Refusal> {
        let find = |id: &FigureId| figures.get(usize::from(id.0)).ok_or("That figure is no longer in the fight.");
        self.targets().iter().try_for_each(|target| find(target).map(drop))?;
        let (figure, order) = match self {
            Self::Order { actor, order, .. } => (find(actor)?, Some(*order)),
            Self::Read { reader, .. } => (find(reader)?, None),
            Self::Damage { by: Some(by), .. } => return Ok(find(by).map(drop)?),
            _ => return Ok(()),
        };
        let objection = profiles[usize::from(figure.troop)].objection(figure, order, round);
        play.forbid(objection.map(|objection| objection.to_string()))
    }

    fn step(&self, melee: &mut Melee<dyn Dice + '_>, scroll: Option<(Spell, u8)>) -> Result<(), Refusal> {
        let targets: Vec<u16> = self.targets().iter().map(|target| target.0).collect();
        let each = targets.iter().map(|&place| usize::from(place));
        match *self {
            Self::Start | Self::Add { .. } if melee.is_between_rounds() => melee.next_round(),
            Self::Start | Self::Add { .. } | Self::End => {}
            Self::Order { actor, order, .. } => {
                melee
                    .obey(actor.0.into(), order, &targets)
                    .then_some(())
                    .ok_or("There is nothing for that to affect.")?;
            }
            Self::Read { reader, .. } => {
                melee.state.figures[usize::from(reader.0)].acted = melee.state.round;
                if let Some((spell, level)) = scroll {
                    melee.resolve(reader.0.into(), &spell, level, &targets);
                }
            }
            Self::Side { side, troop, .. } => melee.side_acts(side, troop, &targets),
            Self::FinishRound => melee.finish_round(),
            Self::NextRound => melee.next_round(),
            Self::Damage { by, damage, element, .. } => {
                each.for_each(|at| melee.deal(by.map(|by| by.0.into()), at, damage, element));
            }
            Self::Save { save, .. } => each.for_each(|place| _ = melee.saves(place, save, 0)),
            Self::Set { condition, on: true, .. } => each.for_each(|place| melee.decree(place, condition)),
            Self::Set { condition, on: false, .. } => each.for_each(|place| melee.recover(place, condition)),
            Self::Morale(side) => melee.check_morale(side).then_some(()).ok_or("Nobody on that side checks morale.")?,
            Self::Sell(FigureId(place)) => {
                let sold = &mut melee.state.figures[usize::from(place)].conditions;
                if !sold.has(Condition::Subdued) || sold.has(Condition::Surrendered) {
                    return Err("Only a subdued beast can be sold, and only once.".into());
                }
                sold.set(Condition::Surrendered, true);
            }
        }
        Ok(())
    }
}

/// Adds so many of a monster without its leaders and wagons, and says what was added.
fn add(id: &str, number: u32, side: Side, fight: &mut Fight, play: &mut Play) -> Result<String, Refusal> {
    let world = play.world();
    let monster = world.monster(id).ok_or("That monster is no longer in the bestiary.")?;
    if !(1..=MOST_FIGURES as u32).contains(&number) {
        return Err(format!("The number must be from 1 to {}.", thousands(MOST_FIGURES as i64)).into());
    }
    // Dragons need their ages and titled characters their sheets.
    if monster.titled.is_some() || monster.band.is_dragons() {
        let source = Source::Monster(id.into(), Some(number), Some(false));
        let request = Request { source, party: 1, site: play.the::<Expedition>().site, ..Request::default() };
        let mut met = Encounter { distance: 0, surprised: [false; 2], ..request.roll(&world, &mut play.dice)? };
        met.groups.retain(|group| group.monster.id == id && !group.has_role(Role::Followers));
        met.groups.iter_mut().for_each(|group| group.asleep = false);
        fight.meet(&met, side);
    } else {
        fight.add_monsters(monster, number as usize, side, play.options, &mut play.dice);
    }
    Ok(capital(&monster.counted(number as usize)))
}

fn report_toll(side: Side, fight: &Fight, before: &[Figure], profiles: &[Profile], play: &mut Play) {
    let figures = fight.state.figures.iter().zip(before).filter(|(figure, _)| figure.side == side);
    let points: i32 = figures.clone().map(|(now, was)| i32::from(was.hit_points.max(0) - now.hit_points.max(0))).sum();
    let out = figures.filter(|(now, was)| was.is_standing() && !now.is_standing());
    let out: Vec<String> = out.map(|(figure, _)| profiles[usize::from(figure.troop)].name(figure)).collect();
    if points > 0 || !out.is_empty() {
        play.report(FightEvent::Toll { side, points, out });
    }
}
