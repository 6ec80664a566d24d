//! Rolling an encounter again from its seed and pins, or from the captions of rolls that format 1 saved.

use crate::Named;
use crate::dice::{Dice, Pin, Purpose, Recorder, Roll, RollId, Rolled};
use crate::rules::Ruling;
use crate::rules::encounter::roller::Roller;
use crate::rules::encounter::{Encounter, World};

/// An encounter as its dice alone make it.
pub(super) struct Replay {
    pub encounter: Encounter,
    /// See [`Roller::creatures`].
    pub creatures: Vec<Vec<RollId>>,
    /// Each roll of format 1 that came up again, and the id that it now has.
    adopted: Vec<(Rolled, RollId)>,
}

impl Replay {
    /// Rolls an encounter as it was rolled, and gives the world that did so.
    /// If a ruling has changed since and other tables would come up, that ruling is put back.
    pub fn of(standing: &Encounter, world: &World) -> Result<(Self, World), String> {
        let captioned: Vec<&Rolled> = standing.rolls.iter().filter(|rolled| !rolled.has_id()).collect();
        let pins: Vec<Pin> = standing.pins.iter().filter(|pin| pin.has_id()).cloned().collect();
        let under = |options| {
            let world = World { options, ..world.clone() };
            Self::new(standing, &world, pins.clone(), &captioned).map(|replay| (replay, world))
        };
        let fits = |(replay, _): &(Self, World)| standing.rolls.iter().all(|rolled| replay.roll(rolled).is_some());
        let present = under(world.options)?;
        if fits(&present) {
            return Ok(present);
        }
        let others = Ruling::ALL.iter().map(|&ruling| world.options.with(ruling, !world.options.has(ruling)));
        Ok(others.flat_map(under).find(fits).unwrap_or(present))
    }

    /// Rolls an encounter's request with its seed and these pins, and takes from it whatever has been taken.
    pub fn new(standing: &Encounter, world: &World, mut pins: Vec<Pin>, captioned: &[&Rolled]) -> Result<Self, String> {
        standing.request.check()?;
        let recorder = Recorder::new(standing.seed.into(), &pins);
        let mut dice = Adopting { recorder, waiting: captioned.to_vec(), adopted: Vec::new() };
        let mut roller = Roller::new(&standing.request, world, &mut dice);
        roller.roll()?;
        let Roller { mut encounter, creatures, .. } = roller;
        let (rolls, adopted) = (dice.recorder.rolls, dice.adopted);
        // The seed no longer gives these totals, so they are pinned.
        pins.extend(adopted.iter().map(|(old, id)| Pin { id: *id, nth: 0, meaning: String::new(), ..old.clone() }));
        encounter.succeed(standing);
        Ok(Self { encounter: Encounter { seed: standing.seed, pins, rolls, ..encounter }, creatures, adopted })
    }

    /// The roll here that stands for one of the saved encounter's.
    pub fn roll(&self, saved: &Rolled) -> Option<&Rolled> {
        let id = self.adopted.iter().find(|(old, _)| old.is(saved)).map_or(saved.id, |(_, id)| *id);
        self.encounter.rolls.iter().find(|rolled| rolled.id == id && rolled.dice == saved.dice)
    }
}

/// Recording dice on which a roll takes the total of the first waiting one that has its caption and dice.
struct Adopting<'a> {
    recorder: Recorder<'a>,
    waiting: Vec<&'a Rolled>,
    adopted: Vec<(Rolled, RollId)>,
}

impl Dice for Adopting<'_> {
    fn die(&mut self, sides: u32) -> u32 {
        self.recorder.die(sides)
    }

    fn roll(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        let recorded = self.recorder.rolls.len();
        let total = self.recorder.roll(roll, purpose);
        let Some(rolled) = self.recorder.rolls.get_mut(recorded) else { return total };
        let fits = |old: &&Rolled| old.purpose == rolled.purpose && old.dice == roll && roll.allows(old.total);
        let Some(place) = self.waiting.iter().position(fits) else { return total };
        let old = self.waiting.remove(place);
        rolled.total = old.total;
        self.adopted.push((old.clone(), rolled.id));
        old.total
    }

    fn enter(&mut self, part: RollId) {
        self.recorder.enter(part);
    }

    fn leave(&mut self) {
        self.recorder.leave();
    }

    fn part(&self) -> RollId {
        self.recorder.part()
    }

    fn tell(&mut self, meaning: &dyn Fn() -> String) {
        self.recorder.tell(meaning);
    }
}
