//! Forecasts that take many fights: one fight, a monster by number, or a whole dungeon level or terrain.
//! Each is worked out a slice at a time, so that whoever asked can show progress and stop.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::bestiary::{Band, Monster};
use super::combat::{Forecast, Forecaster, Profile, Question, Side};
use super::encounter::{Encounter, OwnTable, Request, Source, World};
use crate::dice::Seeded;
use crate::order_by;

/// The numbers met that a monster's chart covers.
pub const NUMBERS: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50];
/// The fights in a finished forecast, which puts its margin of error under half a point.
pub const FIGHTS: u32 = 40_000;
/// The fights behind each column of a monster's chart.
const FIGHTS_A_NUMBER: u32 = 2000;
/// The fights against each encounter that a survey rolls. More would be quicker, but would widen the margin.
const FIGHTS_EACH: u32 = 5;
/// A step fights about this many figures in all, so that large fights take no longer to report than small.
const FIGURES_A_STEP: u32 = 2000;

/// What is to be forecast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// The question's own fight, so many times.
    Fight(u32),
    /// The question's party against each of [`NUMBERS`] of a monster.
    Numbers(Box<Monster>),
    /// The question's party against whatever this request rolls, with the referee's own monsters and tables.
    Site(Request, Vec<Monster>, Vec<OwnTable>),
}

/// A survey's figures so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How much is done, in percent.
    pub progress: u32,
    /// All the fights together.
    pub overall: Forecast,
    /// The fights against each number, or each kind of monster.
    pub parts: Vec<(String, Forecast)>,
}

/// A survey in progress.
pub struct Survey {
    question: Question,
    subject: Subject,
    world: World,
    forecaster: Option<Forecaster>,
    /// The statistics of the question's troops, which cost far more to work out than an encounter does to fight.
    profiles: Vec<Profile>,
    dice: Seeded,
    findings: Findings,
}

impl Survey {
    /// Begins a survey. The seed is fixed, so the same question always has the same answer.
    pub fn new(mut question: Question, mut subject: Subject) -> Self {
        let mut world = World::printed(question.options);
        match &mut subject {
            Subject::Site(_, monsters, tables) => {
                (world.monsters, world.tables) =
                    (monsters.drain(..).map(Rc::new).collect(), tables.drain(..).map(Rc::new).collect());
            }
            // Leaders and families would hide the count that the chart is about, but a dragon needs its age.
            Subject::Numbers(monster) => {
                let band = if monster.band.is_dragons() { monster.band } else { Band::Plain };
                world.monsters.push(Rc::new(Monster { id: String::new(), band, ..*monster.clone() }));
            }
            Subject::Fight(_) => {}
        }
        let (forecaster, profiles) = match subject {
            Subject::Fight(_) => (Some(Forecaster::new(question.clone())), Vec::new()),
            _ => (None, question.muster()),
        };
        Self { question, subject, world, forecaster, profiles, dice: Seeded::new(1974), findings: Findings::default() }
    }

    /// Does a little more, and says whether that was the last of it.
    pub fn step(&mut self) -> bool {
        let done = self.findings.overall.fights;
        let goal = match &self.subject {
            Subject::Fight(fights) => {
                let figures = self.question.fight.state.figures.len().max(1) as u32;
                let batch = (FIGURES_A_STEP / figures).max(1).min(fights.saturating_sub(done));
                self.findings.overall.fights =
                    self.forecaster.as_mut().map_or(*fights, |forecaster| forecaster.run(batch, &mut self.dice).fights);
                *fights
            }
            Subject::Numbers(_) => {
                let number = NUMBERS[(done / FIGHTS_EACH) as usize % NUMBERS.len()];
                let source = Source::Monster(String::new(), Some(number), Some(false));
                self.sample(&Request { source, party: 1, ..Request::default() }, Some(number.to_string()));
                NUMBERS.len() as u32 * FIGHTS_A_NUMBER
            }
            Subject::Site(request, ..) => {
                self.sample(&request.clone(), None);
                FIGHTS
            }
        };
        let percent = (u64::from(self.findings.overall.fights) * 100).checked_div(goal.into());
        self.findings.progress = percent.map_or(100, |percent| percent.min(100) as u32);
        self.findings.overall.fights >= goal
    }

    /// Rolls one encounter and fights it a few times.
    fn sample(&mut self, request: &Request, part: Option<String>) {
        let encounter = request.roll(&self.world, &mut self.dice).unwrap_or_default();
        let forecast = self.fight(&encounter);
        self.findings.overall.absorb(&forecast);
        let kind = |monster: &Monster| {
            self.world.monster(&monster.id).map_or("Adventurers".into(), |page| page.plural.clone())
        };
        let Some(part) = part.or(encounter.groups.first().map(|group| kind(&group.monster))) else { return };
        let parts = &mut self.findings.parts;
        let place = parts.iter().position(|(name, _)| *name == part).unwrap_or_else(|| {
            parts.push((part, Forecast::default()));
            parts.len() - 1
        });
        parts[place].1.absorb(&forecast);
    }

    fn fight(&mut self, encounter: &Encounter) -> Forecast {
        let Question { fight, spells, options, fresh, .. } = &self.question;
        let (mut fight, mut profiles, own) = (fight.clone(), std::mem::take(&mut self.profiles), fight.troops.len());
        fight.meet(encounter, Side::Foes);
        profiles.extend(fight.troops[own..].iter().map(|troop| Profile::of(&troop.who, &|_| None, spells, *options)));
        let mut forecaster = Forecaster::of_mustered(fight, profiles, *options, *fresh);
        let forecast = forecaster.run(FIGHTS_EACH, &mut self.dice).clone();
        self.profiles = forecaster.into_profiles();
        self.profiles.truncate(own);
        forecast
    }

    /// The figures so far.
    pub fn findings(&self) -> Findings {
        let overall = self.forecaster.as_ref().map_or(&self.findings.overall, |forecaster| &forecaster.forecast);
        Findings { overall: overall.clone(), ..self.findings.clone() }
    }
}

impl Findings {
    /// The margin of error. Fights against one rolled encounter are not independent, so in a survey of many
    /// encounters it is that of the encounters behind the smallest figure shown.
    pub fn margin(&self) -> f64 {
        let by_number = self.parts.first().filter(|(name, _)| name.parse::<u32>().is_ok());
        let fights = by_number.map_or(self.overall.fights, |(_, part)| part.fights);
        Forecast { fights: fights / if self.parts.is_empty() { 1 } else { FIGHTS_EACH }, ..Forecast::default() }
            .margin()
    }

    /// The five parts that most often defeat the party, and failing that kill somebody.
    pub fn deadliest(&self) -> Vec<&(String, Forecast)> {
        let mut parts: Vec<_> = self.parts.iter().collect();
        order_by(&mut parts, |(_, forecast)| ((forecast.share(forecast.defeats()) + forecast.risk()) * -1e6) as i64);
        parts.truncate(5);
        parts
    }
}
