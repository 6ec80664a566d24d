//! The half of a forecast that only fights, which is all that the worker carries. Whatever needs the bestiary,
//! the tables or a sheet has been worked out before it comes here.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Forecast, Forecaster, Profile, State};
use crate::dice::Seeded;
use crate::rules::Options;

/// A step fights about this many figures in all, so that large fights take no longer to report than small.
const FIGURES_A_STEP: u32 = 2000;

/// What all the trials of one forecast share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// The statistics of the troops that are in every trial.
    pub profiles: Vec<Profile>,
    /// The rulings.
    pub options: Options,
    /// Whether the monsters' hit points are rolled anew for each fight.
    pub fresh: bool,
}

/// One fight, to be fought so many times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// How it begins.
    pub state: State,
    /// The statistics of the troops that come after the lineup's.
    pub newcomers: Vec<Profile>,
    /// How many times it is fought.
    pub fights: u32,
    /// The place in [`Tally::parts`] that it counts toward.
    pub part: Option<usize>,
}

/// What has come of the trials so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The finished trials together.
    pub overall: Forecast,
    /// The finished trials of each part.
    pub parts: Vec<Forecast>,
    /// The latest trial, finished or not.
    pub latest: Forecast,
}

struct Underway {
    forecaster: Forecaster,
    fights: u32,
    fights_a_step: u32,
    part: Option<usize>,
}

/// Fights trials in the order given. Its seed is fixed, so the tally does not depend on how the work is sliced.
pub struct Arena {
    /// The figures so far.
    pub tally: Tally,
    /// The trials that are yet to begin.
    pub waiting: VecDeque<Trial>,
    lineup: Lineup,
    /// How many profiles the lineup has. They are lent to each trial, to save copying them.
    regulars: usize,
    underway: Option<Underway>,
    dice: Seeded,
}

impl Arena {
    /// An arena with no trials yet.
    pub fn new(lineup: Lineup) -> Self {
        let (tally, waiting, regulars) = (Tally::default(), VecDeque::new(), lineup.profiles.len());
        Self { tally, waiting, lineup, regulars, underway: None, dice: Seeded::new(1974) }
    }

    /// Fights a little more, and says whether there was anything to fight.
    pub fn step(&mut self) -> bool {
        let Some(mut trial) = self.underway.take().or_else(|| self.begin_trial()) else { return false };
        let left = trial.fights - trial.forecaster.forecast.fights;
        self.tally.latest.clone_from(trial.forecaster.run(trial.fights_a_step.min(left), &mut self.dice));
        if left > trial.fights_a_step {
            self.underway = Some(trial);
        } else {
            self.finish_trial(trial);
        }
        true
    }

    fn begin_trial(&mut self) -> Option<Underway> {
        let Trial { state, newcomers, fights, part } = self.waiting.pop_front()?;
        let mut profiles = std::mem::take(&mut self.lineup.profiles);
        profiles.extend(newcomers);
        let fights_a_step = (FIGURES_A_STEP / state.figures.len().max(1) as u32).max(1);
        let forecaster = Forecaster::of_mustered(state, Lineup { profiles, ..self.lineup });
        Some(Underway { forecaster, fights, fights_a_step, part })
    }

    fn finish_trial(&mut self, trial: Underway) {
        let Tally { overall, parts, latest } = &mut self.tally;
        overall.absorb(latest);
        if let Some(part) = trial.part {
            parts.resize_with(parts.len().max(part + 1), Forecast::default);
            parts[part].absorb(latest);
        }
        self.lineup.profiles = trial.forecaster.into_profiles();
        self.lineup.profiles.truncate(self.regulars);
    }
}

/// How a profile's monster is sent to an arena: only what the engine reads, and none of its prose.
pub(super) mod fighting_figures {
    use std::borrow::Cow;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::Alignment;
    use crate::rules::bestiary::{Ability, HitDice, Kind, Mind, Monster};

    #[derive(Serialize, Deserialize)]
    struct Figures<'a> {
        id: Cow<'a, str>,
        same_as: Cow<'a, str>,
        name: Cow<'a, str>,
        hit_dice: HitDice,
        abilities: Cow<'a, [Ability]>,
        alignments: Cow<'a, [Alignment]>,
        kind: Kind,
        mind: Mind,
        large: bool,
        speed: u8,
    }

    pub fn serialize<S: Serializer>(monster: &Monster, to: S) -> Result<S::Ok, S::Error> {
        let figures = Figures {
            id: Cow::Borrowed(&monster.id),
            same_as: Cow::Borrowed(&monster.same_as),
            name: Cow::Borrowed(&monster.name),
            hit_dice: monster.hit_dice,
            abilities: Cow::Borrowed(&monster.abilities),
            alignments: Cow::Borrowed(&monster.alignments),
            kind: monster.kind,
            mind: monster.mind,
            large: monster.large,
            speed: monster.speed(),
        };
        figures.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Monster, D::Error> {
        let Figures { id, same_as, name, hit_dice, abilities, alignments, kind, mind, large, speed } =
            Figures::deserialize(from)?;
        let (id, same_as, name, abilities) = (id.into(), same_as.into(), name.into(), abilities.into());
        Ok(Monster {
            id,
            same_as,
            name,
            hit_dice,
            abilities,
            alignments: alignments.into(),
            kind,
            mind,
            large,
            moves: speed,
            ..Monster::default()
        })
    }
}
