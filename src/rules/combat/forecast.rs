//! The forecast: one fight played out many times.

use serde::{Deserialize, Serialize};

use super::{Fight, Lineup, Melee, Profile, Side, State};
use crate::dice::{Dice, Roll};
use crate::rules::Options;
use crate::rules::bestiary::{Moment, Power};
use crate::rules::character::Character;
use crate::rules::magic::Spell;

/// A fight that lasts this many rounds is a stand-off, and nobody's win.
pub const MOST_ROUNDS: u16 = 200;

/// How everyone fights in a forecast, and when a whole side acts in one tap.
pub const TACTICS: &str = "Each blow goes at a random foe in the front rank, with the first weapon that can harm it. \
    Spears reach from the second rank, missiles fly from anywhere, and gaps fill between rounds. Clerics try turning \
    once. Casters use their highest useful spell, bless or haste in the first round, and heal a friend at half hit \
    points. Wands, staves and healing potions are used freely once identified; scrolls, oil and other potions are \
    kept. A spell that is already on the party lasts. An area catches up to 8. Monsters use their abilities by the \
    book. Foes and followers check morale on losing a third and two thirds; the party never flees. Foes who are all \
    asleep, held or webbed are beaten. Fallen trolls are burnt afterwards, and anyone helpless when the party falls \
    is counted dead.";

/// Everything that a forecast needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The fight, begun or not.
    pub fight: Fight,
    /// The sheets of its members.
    pub sheets: Vec<Character>,
    /// The referee's own spells.
    pub spells: Vec<Spell>,
    /// The rulings.
    pub options: Options,
    /// Whether the monsters' hit points are rolled anew for each fight.
    pub fresh: bool,
}

impl Question {
    /// Musters its fight from its own sheets.
    pub(crate) fn muster(&mut self) -> Lineup {
        let sheets = |id: &str| self.sheets.iter().find(|sheet| sheet.id == id).cloned().map(Into::into);
        let profiles = self.fight.muster(&sheets, &self.spells, self.options);
        Lineup { profiles, options: self.options, fresh: self.fresh }
    }
}

/// The deaths in one of the party's troops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deaths {
    /// The troop's name.
    pub name: String,
    /// How many of its figures died, in all the fights.
    pub count: u32,
}

/// What came of many fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// How many were fought.
    pub fights: u32,
    /// How many the party won with nobody dead.
    pub clean: u32,
    /// How many it won with losses.
    pub costly: u32,
    /// How many ended with both sides standing.
    pub stand_offs: u32,
    /// The rounds of all of them.
    pub rounds: u64,
    /// The hit points that the party lost in all of them.
    pub lost: u64,
    /// The deaths in each of the party's troops.
    pub deaths: Vec<Deaths>,
    /// The abilities and spells that need a referee, and so were left out.
    pub left_out: Vec<String>,
}

impl Forecast {
    /// The share of fights that a count is, from 0 to 1.
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.fights.max(1))
    }

    /// How many fights the party lost.
    pub fn defeats(&self) -> u32 {
        self.fights - self.clean - self.costly - self.stand_offs
    }

    /// The chance that somebody in the party dies.
    pub fn risk(&self) -> f64 {
        self.share(self.costly + self.defeats())
    }

    /// The most that any share is likely to be out by, 19 times in 20.
    pub fn margin(&self) -> f64 {
        0.98 / f64::from(self.fights.max(1)).sqrt()
    }

    /// Counts another forecast's fights in with these. Its deaths and what it left out are not carried over.
    pub fn absorb(&mut self, other: &Self) {
        self.fights += other.fights;
        self.clean += other.clean;
        self.costly += other.costly;
        self.stand_offs += other.stand_offs;
        self.rounds += other.rounds;
        self.lost += other.lost;
    }

    /// The average length of a fight.
    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / f64::from(self.fights.max(1))
    }
}

/// A forecast that can be refined a batch at a time.
pub struct Forecaster {
    /// The figures so far.
    pub forecast: Forecast,
    start: State,
    profiles: Vec<Profile>,
    options: Options,
    /// The figures whose hit points are rolled anew, and their dice.
    rolled: Vec<(usize, Roll)>,
    /// Each of the party's figures that is alive at the start, and its line in `deaths`.
    party: Vec<(usize, usize)>,
}

impl Forecaster {
    /// Prepares to answer a question.
    pub fn new(mut question: Question) -> Self {
        let lineup = question.muster();
        let left_out = left_out(&lineup.profiles);
        let mut forecaster = Self::of_mustered(question.fight.state, lineup);
        forecaster.forecast.left_out = left_out;
        forecaster
    }

    /// Prepares to forecast a fight whose troops' statistics are already worked out.
    pub(super) fn of_mustered(start: State, Lineup { profiles, options, fresh }: Lineup) -> Self {
        let mut forecast = Forecast::default();
        let (mut rolled, mut party, mut last_troop) = (Vec::new(), Vec::new(), None);
        for (index, figure) in start.figures.iter().enumerate() {
            let troop = usize::from(figure.troop);
            if fresh && !profiles[troop].is_character {
                rolled.push((index, profiles[troop].hit_point_dice));
            }
            if figure.side == Side::Party && !figure.is_lost() {
                if last_troop.replace(troop) != Some(troop) {
                    forecast.deaths.push(Deaths { name: profiles[troop].monster.name.clone(), count: 0 });
                }
                party.push((index, forecast.deaths.len() - 1));
            }
        }
        Self { forecast, start, profiles, options, rolled, party }
    }

    /// Gives back the troops' statistics.
    pub(super) fn into_profiles(self) -> Vec<Profile> {
        self.profiles
    }

    /// Fights so many more times.
    pub fn run<D: Dice + ?Sized>(&mut self, fights: u32, dice: &mut D) -> &Forecast {
        let Self { forecast, start, profiles, options, rolled, party } = self;
        let mut melee = Melee::new(start, profiles, *options, dice, None);
        let opening = melee.checkpoint();
        for _ in 0..fights {
            melee.reset(&opening);
            for &(index, hit_point_dice) in rolled.iter() {
                let figure = &mut melee.state.figures[index];
                let points = hit_point_dice.throw(melee.dice).min(9999);
                figure.full = points.max(1) as i16;
                figure.hit_points = figure.full;
            }
            melee.fight_on();
            let (stands, foes_stand) = (melee.stands(Side::Party), melee.stands(Side::Foes));
            let mut losses = false;
            for &(index, line) in party.iter() {
                let (figure, before) = (&melee.state.figures[index], &start.figures[index]);
                let dies = figure.is_lost() | !stands & (figure.is_helpless() | (figure.fights_for() != figure.side));
                forecast.deaths[line].count += u32::from(dies);
                losses |= dies;
                let began =
                    if rolled.is_empty() { before.hit_points } else { before.hit_points - before.full + figure.full };
                let left = if dies { 0 } else { figure.hit_points.max(0) };
                forecast.lost += (began - left).max(0) as u64;
            }
            forecast.fights += 1;
            forecast.clean += u32::from(stands & !foes_stand & !losses);
            forecast.costly += u32::from(stands & !foes_stand & losses);
            forecast.stand_offs += u32::from(stands & foes_stand);
            forecast.rounds += u64::from(melee.state.round - start.round.saturating_sub(1));
        }
        forecast
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Plays to the end under the plain tactics.
    #[inline]
    pub fn fight_on(&mut self) {
        for _ in 0..MOST_ROUNDS {
            self.finish_round();
            if self.is_over() {
                break;
            }
        }
    }
}

/// What these troops have that needs a referee, a line for each.
pub(crate) fn left_out(profiles: &[Profile]) -> Vec<String> {
    let mut names = Vec::new();
    for profile in profiles {
        let monster = &profile.monster;
        let judged = monster
            .reminders
            .iter()
            .filter(|reminder| reminder.moment != Moment::Kill && reminder.effects.is_empty())
            .map(|reminder| reminder.name.as_str());
        let spells = profile.ready.iter().filter(|ready| !ready.usable.is_fought()).map(|ready| &*ready.usable.name);
        let mut each: Vec<&str> = Vec::new();
        for name in judged.chain(spells).chain(profile.has(Power::Eyes).then_some("Telekinesis")) {
            if !each.contains(&name) {
                each.push(name);
            }
        }
        let line = format!("{}: {}", monster.name, each.join(", "));
        if !each.is_empty() && !names.contains(&line) {
            names.push(line);
        }
    }
    names
}
