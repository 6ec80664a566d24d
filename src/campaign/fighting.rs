//! The fight tracker: it steps the combat engine a command at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::aftermath::{end, member, sell, write_back};
use super::{Campaign, Command, Play, Refusal, Stored};
use crate::dice::Dice;
use crate::named::is_default;
use crate::narration::combat::sentence;
use crate::order_by;
use crate::rules::bestiary::Element;
use crate::rules::character::Character;
use crate::rules::combat::{
    Condition, Cue, Expiry, Fight, Figure, Log, MOST_FIGURES, Melee, Order, Profile, Question, Save, Side, Troop, Who,
};
use crate::rules::encounter::{Encounter, Request, Source, Stake};
use crate::rules::equipment::{Item, Use};
use crate::rules::expedition::Expedition;
use crate::words::{capital, listed, lower, several, thousands};

/// How many lines a command tells in full.
const TOLD: usize = 4;
/// How many lines of the fight's log are kept.
const LINES: usize = 80;

/// The fight in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tracker {
    /// What it is against.
    pub title: String,
    /// The fight.
    pub fight: Fight,
    /// What the foes own, in a fight that was saved before `stakes`.
    pub hoard: Vec<Item>,
    /// Each encounter that is in the fight, with its hoard.
    #[serde(skip_serializing_if = "is_default")]
    pub stakes: Vec<Stake>,
    /// What has happened lately, oldest first.
    pub lines: Vec<String>,
    /// The reminders that have come up this round: a troop, and a place among its reminders.
    pub reminders: Vec<Cue>,
}

impl Stored for Tracker {
    const KIND: &'static str = "fight";

    fn is_sound(&self) -> bool {
        let Fight { troops, state } = &self.fight;
        state.figures.len() <= MOST_FIGURES
            && state.figures.iter().all(|figure| usize::from(figure.troop) < troops.len())
            && state.timers.iter().all(|timer| usize::from(timer.figure) < state.figures.len())
    }
}

impl Campaign {
    /// A fight's statistics, with its members' figures brought into line with their sheets.
    pub fn muster(&self, fight: &mut Fight) -> Vec<Profile> {
        fight.muster(&|id| self.get(id), &self.own_spells(), self.options())
    }

    /// The party as it would enter a fight now, with whatever spells and harms are still on it.
    pub fn line_up(&self) -> Fight {
        let party = self.marching();
        let mut fight = Fight::of_party(party.iter().map(Rc::as_ref));
        let expedition = self.the::<Expedition>();
        fight.state.daylight = expedition.site.depth() == 0;
        let mut timers: Vec<_> = expedition.timers.iter().collect();
        // Of two like spells on one character, the longer counts.
        order_by(&mut timers, |timer| -i64::from(timer.turns));
        for (index, character) in (0..).zip(&party) {
            for timer in timers.iter().filter(|timer| timer.is_on(&character.id)) {
                let conditions = &mut fight.state.figures[usize::from(index)].conditions;
                if let Some(condition) = timer.condition.filter(|&condition| !conditions.has(condition)) {
                    conditions.set(condition, true);
                    fight.state.timers.push(Expiry {
                        figure: index,
                        condition,
                        last_round: timer.turns.saturating_mul(10).min(9990) as u16,
                    });
                }
            }
        }
        fight
    }

    /// What a forecast of this fight needs.
    pub fn question(&self, fight: Fight) -> Question {
        let member = |troop: &Troop| {
            if let Who::Member(id) = &troop.who { self.get(id).map(Rc::unwrap_or_clone) } else { None }
        };
        Question {
            sheets: fight.troops.iter().filter_map(member).collect(),
            fight,
            spells: self.own_spells(),
            options: self.options(),
            fresh: false,
        }
    }
}

/// Something done in a fight. Figures are named by their place in it.
#[derive(Clone, Debug)]
pub enum Battle {
    /// Start a fight with the present encounter, or have it join the one going on.
    Start,
    /// Add so many of the monster with this id to a side, starting a fight if need be.
    Add(String, u32, Side),
    /// Give a figure an order, with targets or without.
    Order(u16, Order, Vec<u16>),
    /// Have a figure read the spell at this place on the scroll of this uid.
    Read(u16, u32, usize, Vec<u16>),
    /// Have a side, or one of its troops, act.
    Side(Side, Option<u16>, Vec<u16>),
    /// Play out whatever is left of the round.
    FinishRound,
    /// Go on to the next round.
    NextRound,
    /// Deal plain damage, which is a blow's if the attacker is given. Negative damage heals.
    Damage(Option<u16>, Vec<u16>, i32, Element),
    /// Roll saving throws.
    Save(Vec<u16>, Save),
    /// Lay a condition on figures, or lift it.
    Set(Vec<u16>, Condition, bool),
    /// Check a side's morale.
    Morale(Side),
    /// Sell a subdued figure.
    Sell(u16),
    /// End the fight, and count its spoils if the party holds the field.
    End,
}

impl Command for Battle {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let mut tracker = match (play.copy::<Tracker>(""), self) {
            (Ok(tracker), _) => tracker,
            (_, Self::Start | Self::Add(..)) => Tracker { fight: play.line_up(), ..Tracker::default() },
            _ => return Err("There is no fight going on.".into()),
        };
        let mut opening = self.bring_in(&mut tracker, play)?;
        let scroll = match self {
            Self::Read(reader, uid, place, _) => {
                let mut reader: Character = play.copy(
                    member(&tracker.fight, (*reader).into()).ok_or("Only a member of the party can read a scroll.")?,
                )?;
                let read = super::magic::read_scroll(&mut reader, *uid, *place, play)?;
                opening.push(format!("{} reads {}.", reader.name, read.0.name));
                play.keep(reader);
                Some(read)
            }
            _ => None,
        };
        let profiles = play.muster(&mut tracker.fight);
        let before = tracker.fight.state.clone();
        self.check(&before.figures, before.round, &profiles, play)?;
        if matches!(self, Self::End) {
            return Ok(end(&tracker, &profiles, play));
        }
        let mut melee =
            Melee::new(&before, &profiles, play.options, &mut play.dice as &mut dyn Dice, Some(Log::default()));
        if let (Self::Read(reader, .., targets), Some((spell, level))) = (self, &scroll) {
            melee.state.figures[usize::from(*reader)].acted = before.round;
            melee.resolve((*reader).into(), spell, *level, targets);
        }
        self.step(&mut melee)?;
        let Melee { state, log, .. } = melee;
        let Log { events, reminders, marks } = log.unwrap_or_default();
        let mut lines = opening;
        lines.extend(events.iter().map(sentence));
        if let &Self::Sell(index) = self {
            let beast = &state.figures[usize::from(index)];
            let price = sell(beast, &profiles[usize::from(beast.troop)], play);
            lines = vec![format!("The subdued beast fetches {} gold.", thousands(price))];
        }
        if state.round != before.round {
            tracker.reminders.clear();
        }
        tracker.reminders.retain(|reminder| !reminders.contains(reminder));
        tracker.reminders.extend(reminders);
        tracker.fight.state = state;
        write_back(&tracker.fight, &before.figures, &profiles, &marks, play);
        let text = self.tell(&lines, summary(&tracker.fight, &before.figures, &profiles));
        tracker.lines.extend(lines.drain(lines.len().saturating_sub(LINES)..));
        tracker.lines.drain(..tracker.lines.len().saturating_sub(LINES));
        play.put("", tracker);
        Ok(text)
    }
}

impl Battle {
    /// Adds whoever the command brings, and gives the lines that announce them.
    fn bring_in(&self, tracker: &mut Tracker, play: &mut Play) -> Result<Vec<String>, Refusal> {
        let (fight, mut lines) = (&mut tracker.fight, Vec::new());
        let (title, number) = match self {
            Self::Start => {
                let encounter = play.identified_encounter()?;
                (encounter.fighters() > 0).then_some(()).ok_or("There is nobody there to fight.")?;
                let number = fight.state.figures.len() + encounter.fighters();
                fight.meet(&encounter, Side::Foes);
                if fight.state.round == 0 && encounter.surprised == [true, false] {
                    lines.extend(fumbles(play));
                }
                // The same encounter brought in twice has only the one hoard.
                tracker.stakes.retain(|stake| stake.encounter != encounter.id);
                tracker.stakes.push(Stake { encounter: encounter.id, hoard: encounter.hoard });
                (play.retire_encounter("fought").unwrap_or_default(), number)
            }
            Self::Add(id, number, side) => {
                let total = fight.state.figures.len() + *number as usize;
                (add(id, *number, *side, fight, play)?, total)
            }
            _ => return Ok(lines),
        };
        (number <= MOST_FIGURES)
            .then_some(())
            .ok_or(format!("A fight holds at most {} figures.", thousands(MOST_FIGURES as i64)))?;
        lines.insert(
            0,
            format!("{title}: {}.", if fight.state.round == 0 { "the fight begins" } else { "they join the fight" }),
        );
        if tracker.title.is_empty() {
            tracker.title = title;
        }
        Ok(lines)
    }

    /// What to say of it: every line if there are few, and otherwise the gist. The log has the rest.
    fn tell(&self, lines: &[String], summary: Vec<String>) -> String {
        let sentences = match self {
            _ if lines.is_empty() => vec!["Nothing happens.".into()],
            Self::Start | Self::Add(..) => lines.to_vec(),
            _ if lines.len() <= TOLD => lines.to_vec(),
            Self::Order(_, Order::Cast(_) | Order::Turn, _) | Self::Read(..) => [&lines[..1], &summary].concat(),
            Self::Save(..) | Self::Set(..) if summary.is_empty() => {
                [&lines[..TOLD], &[format!("The log has {} more.", lines.len() - TOLD)]].concat()
            }
            _ if summary.is_empty() => vec!["No harm is done.".into()],
            _ => summary,
        };
        sentences.join(" ")
    }

    fn check(&self, figures: &[Figure], round: u16, profiles: &[Profile], play: &Play) -> Result<(), Refusal> {
        let (actor, targets): (Option<u16>, &[u16]) = match self {
            Self::Order(actor, _, targets) | Self::Read(actor, _, _, targets) => (Some(*actor), targets),
            Self::Damage(actor, targets, ..) => (*actor, targets),
            Self::Side(_, _, targets) | Self::Save(targets, _) | Self::Set(targets, ..) => (None, targets),
            Self::Sell(sold) => (None, std::slice::from_ref(sold)),
            _ => (None, &[]),
        };
        actor
            .iter()
            .chain(targets)
            .all(|&index| usize::from(index) < figures.len())
            .then_some(())
            .ok_or("That figure is no longer in the fight.")?;
        let Some(figure) = actor.map(|actor| figures[usize::from(actor)]).filter(|_| !matches!(self, Self::Damage(..)))
        else {
            return Ok(());
        };
        let profile = &profiles[usize::from(figure.troop)];
        let order = if let Self::Order(_, order, _) = self { Some(*order) } else { None };
        play.object(profile.objection(&figure, order, round).map(|objection| objection.to_string()))
    }

    fn step(&self, melee: &mut Melee<dyn Dice + '_>) -> Result<(), Refusal> {
        let each = |targets: &[u16]| targets.iter().map(|&index| usize::from(index)).collect::<Vec<_>>();
        match self {
            Self::Start | Self::Add(..) if melee.is_between_rounds() => melee.next_round(),
            Self::Order(actor, order, targets) => melee
                .obey((*actor).into(), *order, targets)
                .then_some(())
                .ok_or("There is nothing for that to affect.")?,
            Self::Side(side, troop, targets) => melee.side_acts(*side, *troop, targets),
            Self::FinishRound => melee.finish_round(),
            Self::NextRound => melee.next_round(),
            &Self::Damage(by, ref targets, damage, element) => {
                each(targets).into_iter().for_each(|at| melee.deal(by.map(usize::from), at, damage, element))
            }
            Self::Save(targets, save) => each(targets).into_iter().for_each(|index| _ = melee.saves(index, *save, 0)),
            Self::Set(targets, condition, true) => {
                each(targets).into_iter().for_each(|index| melee.decree(index, *condition))
            }
            Self::Set(targets, condition, false) => {
                each(targets).into_iter().for_each(|index| melee.recover(index, *condition))
            }
            Self::Morale(side) => {
                melee.check_morale(*side).then_some(()).ok_or("Nobody on that side checks morale.")?
            }
            &Self::Sell(index) => {
                let sold = &mut melee.state.figures[usize::from(index)].conditions;
                (sold.has(Condition::Subdued) && !sold.has(Condition::Surrendered))
                    .then_some(())
                    .ok_or("Only a subdued beast can be sold, and only once.")?;
                sold.set(Condition::Surrendered, true);
            }
            _ => {}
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
        met.groups.retain(|group| group.monster.id == id && group.role != "followers");
        met.groups.iter_mut().for_each(|group| group.asleep = false);
        fight.meet(&met, side);
    } else {
        fight.add_monsters(monster, number as usize, side, play.options, &mut play.dice);
    }
    Ok(capital(&monster.counted(number as usize)))
}

/// Each surprised character drops what they hold one time in four. What that costs them is the referee's to judge.
fn fumbles(play: &mut Play) -> Vec<String> {
    let mut lines = Vec::new();
    for character in play.marching() {
        let Some(held) = character.ready().find(|item| matches!(item.ware().used, Use::Weapon(_))) else { continue };
        let (name, weapon) = (&character.name, lower(&held.title()));
        if play.dice.chance(25, &format!("{name} drops something")) {
            lines.push(format!("For the referee: {name} drops their {weapon}, and must stoop for it or draw another."));
        }
    }
    lines
}

/// A long exchange in a sentence or two.
fn summary(fight: &Fight, before: &[Figure], profiles: &[Profile]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (side, loses) in [(Side::Party, "loses"), (Side::Foes, "lose")] {
        let figures = fight.state.figures.iter().zip(before).filter(|(figure, _)| figure.side == side);
        let lost = |(figure, was): (&Figure, &Figure)| i32::from(was.hit_points.max(0) - figure.hit_points.max(0));
        let lost: i32 = figures.clone().map(lost).sum();
        sentences.extend((lost > 0).then(|| format!("{side} {loses} {}.", several(lost, "hit point"))));
        let out: Vec<String> = figures
            .filter(|(figure, was)| was.is_standing() && !figure.is_standing())
            .map(|(figure, _)| profiles[usize::from(figure.troop)].name(figure))
            .collect();
        sentences.extend(match out.len() {
            0 => None,
            1 => Some(format!("{} is out of the fight.", out[0])),
            2..=3 => Some(format!("{} are out of the fight.", listed(&out))),
            many => Some(format!("{many} of {} are out of the fight.", lower(&side.to_string()))),
        });
    }
    sentences
}
