//! Forecasts that take many fights: one fight, a monster by number, or a whole dungeon level or terrain.
//! A survey draws up the trials one at a time, and an [`Arena`], which may be on another thread, fights them.

use std::rc::Rc;

use super::bestiary::{Band, Monster};
use super::combat::{Arena, Fight, Forecast, Lineup, Profile, Question, Side, Tally, Trial, left_out};
use super::encounter::{Encounter, OwnTable, Request, Source, World};
use crate::dice::Seeded;
use crate::order_by;

/// The numbers met that a monster's chart covers.
pub const NUMBERS: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50];
/// The fights in a finished forecast, which puts its margin of error under half a point.
pub const FIGHTS: u32 = 40_000;
/// The most figures that get so many. Each fight of a horde is long, so it gets fewer, and a wider margin.
const FIGURES_IN_FULL: u32 = 30;
const FEWEST_FIGHTS: u32 = 1000;
/// The fights behind each column of a monster's chart.
const FIGHTS_A_NUMBER: u32 = 2000;
/// The fights against each encounter that a survey rolls. More would be quicker, but would widen the margin.
const FIGHTS_EACH: u32 = 5;
/// The fights against each room, which puts its margin of error under five points.
const FIGHTS_A_ROOM: u32 = 400;
/// Fixed, so that the same question always has the same answer, and unlike the arena's.
const SEED: u64 = 1975;

/// What is to be forecast.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The question's own fight, so many times.
    Fight(u32),
    /// The question's party against each of [`NUMBERS`] of a monster.
    Numbers(Box<Monster>),
    /// The question's party, fresh each time, against the monsters of each room with its place in the key.
    Rooms(Vec<(usize, Encounter)>),
    /// The question's party against whatever a request rolls.
    Site {
        /// The request.
        request: Request,
        /// The referee's own monsters.
        monsters: Vec<Monster>,
        /// The referee's own tables.
        tables: Vec<OwnTable>,
    },
}

/// What one part of a survey is against.
#[derive(Clone, Debug, PartialEq)]
pub enum Against {
    /// So many of the monster.
    Number(u32),
    /// The kind of monster with this name.
    Kind(String),
    /// The monsters of the room at this place in a key.
    Room(usize),
}

/// The fights against one number, or one kind of monster.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What they were against.
    pub against: Against,
    /// What came of them.
    pub forecast: Forecast,
}

/// A survey's figures so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// How much is done, in percent.
    pub progress: u32,
    /// All the fights together.
    pub overall: Forecast,
    /// The same fights, by what they were against.
    pub parts: Vec<Part>,
}

/// A survey in progress, which yields its trials.
pub struct Survey {
    question: Question,
    subject: Subject,
    world: World,
    dice: Seeded,
    /// The fights in the trials drawn up so far.
    drawn: u32,
    parts: Vec<Against>,
    left_out: Vec<String>,
}

impl Survey {
    /// Begins a survey, and gives what its arena must begin with.
    pub fn new(mut question: Question, mut subject: Subject) -> (Self, Lineup) {
        let mut world = World::printed(question.options);
        match &mut subject {
            Subject::Site { monsters, tables, .. } => {
                world.monsters = monsters.drain(..).map(Rc::new).collect();
                world.tables = tables.drain(..).map(Rc::new).collect();
            }
            // Leaders and families would hide the count that the chart is about, but a dragon needs its age.
            Subject::Numbers(monster) => {
                let band = if monster.band.is_dragons() { monster.band } else { Band::Plain };
                world.monsters.push(Rc::new(Monster { id: String::new(), band, ..*monster.clone() }));
            }
            Subject::Fight(_) | Subject::Rooms(_) => {}
        }
        let lineup = question.muster();
        let left_out = left_out(&lineup.profiles);
        (Self { question, subject, world, dice: Seeded::new(SEED), drawn: 0, parts: Vec::new(), left_out }, lineup)
    }

    /// Does a whole survey on this thread.
    pub fn run(question: Question, subject: Subject) -> Findings {
        let (mut survey, lineup) = Self::new(question, subject);
        let mut arena = Arena::new(lineup);
        for trial in &mut survey {
            arena.waiting.push_back(trial);
            while arena.step() {}
        }
        survey.findings(arena.tally)
    }

    /// What an arena's tally of this survey's trials comes to.
    pub fn findings(&self, tally: Tally) -> Findings {
        let overall = match self.subject {
            Subject::Fight(_) => Forecast { left_out: self.left_out.clone(), ..tally.latest },
            _ => tally.overall,
        };
        let percent = (u64::from(overall.fights) * 100).checked_div(self.goal().into());
        let parts = self.parts.iter().cloned().zip(tally.parts).map(|(against, forecast)| Part { against, forecast });
        Findings { progress: percent.map_or(100, |percent| percent as u32), overall, parts: parts.collect() }
    }

    fn goal(&self) -> u32 {
        match self.subject {
            Subject::Fight(fights) => fights,
            Subject::Numbers(_) => NUMBERS.len() as u32 * FIGHTS_A_NUMBER,
            Subject::Rooms(ref rooms) => rooms.len() as u32 * FIGHTS_A_ROOM,
            Subject::Site { .. } => FIGHTS,
        }
    }

    fn trial(&mut self, encounter: &Encounter, against: Option<Against>) -> Trial {
        let Question { fight, spells, options, .. } = &self.question;
        let (mut fight, regulars) = (fight.clone(), fight.troops.len());
        fight.meet(encounter, Side::Foes);
        let newcomers =
            fight.troops[regulars..].iter().map(|troop| Profile::of(&troop.who, &|_| None, spells, *options));
        let newcomers = newcomers.collect();
        let part = against.map(|against| {
            self.parts.iter().position(|known| *known == against).unwrap_or_else(|| {
                self.parts.push(against);
                self.parts.len() - 1
            })
        });
        Trial { state: fight.state, newcomers, fights: FIGHTS_EACH, part }
    }

    fn kind_of(&self, encounter: &Encounter) -> Option<Against> {
        let page = self.world.monster(&encounter.groups.first()?.monster.id);
        Some(Against::Kind(page.map_or("Adventurers".into(), |page| page.plural.clone())))
    }
}

impl Iterator for Survey {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        if self.drawn >= self.goal() {
            return None;
        }
        let trial = match &self.subject {
            &Subject::Fight(fights) => {
                Trial { state: self.question.fight.state.clone(), newcomers: Vec::new(), fights, part: None }
            }
            Subject::Numbers(_) => {
                let number = NUMBERS[(self.drawn / FIGHTS_EACH) as usize % NUMBERS.len()];
                let source = Source::Monster(String::new(), Some(number), Some(false));
                let request = Request { source, party: 1, ..Request::default() };
                let encounter = request.roll(&self.world, &mut self.dice).unwrap_or_default();
                self.trial(&encounter, Some(Against::Number(number)))
            }
            Subject::Rooms(rooms) => {
                let (room, encounter) = rooms[(self.drawn / FIGHTS_A_ROOM) as usize].clone();
                Trial { fights: FIGHTS_A_ROOM, ..self.trial(&encounter, Some(Against::Room(room))) }
            }
            Subject::Site { request, .. } => {
                let encounter = request.roll(&self.world, &mut self.dice).unwrap_or_default();
                self.trial(&encounter, self.kind_of(&encounter))
            }
        };
        self.drawn += trial.fights;
        Some(trial)
    }
}

impl Findings {
    /// The margin of error. Fights against one rolled encounter are not independent, so in a survey of many
    /// encounters it is that of the encounters behind the smallest figure shown.
    pub fn margin(&self) -> f64 {
        let samples = match self.parts.first() {
            None => self.overall.fights,
            Some(Part { against: Against::Number(_), forecast }) => forecast.fights / FIGHTS_EACH,
            Some(Part { against: Against::Room(_), forecast }) => forecast.fights,
            Some(Part { against: Against::Kind(_), .. }) => self.overall.fights / FIGHTS_EACH,
        };
        Forecast { fights: samples, ..Forecast::default() }.margin()
    }

    /// Each number met, with what came of it.
    pub fn by_number(&self) -> impl Iterator<Item = (u32, &Forecast)> {
        self.parts.iter().filter_map(|part| match part.against {
            Against::Number(number) => Some((number, &part.forecast)),
            _ => None,
        })
    }

    /// The place of each room, with what came of fighting its monsters.
    pub fn by_room(&self) -> impl Iterator<Item = (usize, &Forecast)> {
        self.parts.iter().filter_map(|part| match part.against {
            Against::Room(room) if part.forecast.fights > 0 => Some((room, &part.forecast)),
            _ => None,
        })
    }

    /// The five kinds of monster that most often defeat the party, and failing that kill somebody.
    pub fn deadliest(&self) -> Vec<(&str, &Forecast)> {
        let kinds = self.parts.iter().filter_map(|part| match &part.against {
            Against::Kind(name) => Some((name.as_str(), &part.forecast)),
            _ => None,
        });
        let mut kinds: Vec<_> = kinds.collect();
        order_by(&mut kinds, |(_, forecast)| ((forecast.share(forecast.defeats()) + forecast.risk()) * -1e6) as i64);
        kinds.truncate(5);
        kinds
    }
}

impl Subject {
    /// One fight, fought as often as its size allows.
    pub fn of_fight(fight: &Fight) -> Self {
        let figures = (fight.state.figures.len() as u32).max(FIGURES_IN_FULL);
        Self::Fight((FIGHTS * FIGURES_IN_FULL / figures).max(FEWEST_FIGHTS))
    }
}
