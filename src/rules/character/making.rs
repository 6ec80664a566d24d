//! A character in the making, step by step or from paper.

use serde::{Deserialize, Serialize};

use super::{Career, Character, Class, Race, STARTING_GOLD, Stat, name, roll_scores};
use crate::dice::Dice;
use crate::rules::Options;
use crate::rules::equipment::{Coin, Item};

/// What has been rolled, chosen and typed so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Making {
    /// The character, without their gold or typed hit points.
    pub character: Character,
    /// Their gold.
    pub gold: u32,
    /// The total that was typed, which stands whatever else is changed afterwards.
    pub hit_points: Option<i32>,
}

impl Making {
    /// A human, of the class that their scores suit.
    pub fn new(options: Options, dice: &mut dyn Dice) -> Self {
        let character =
            Character { name: name(Race::Man, dice), scores: roll_scores(options, dice), ..Character::default() };
        let class = character.scores.best_of(&[Class::Fighter, Class::MagicUser, Class::Cleric]);
        let mut making = Self { character, gold: STARTING_GOLD.throw(dice) as u32, hit_points: None };
        making.follow(&[class], options, dice);
        making
    }

    /// Takes up a calling. A class that they had keeps its dice, a new one their level, and the alignment stays if it can.
    pub fn follow(&mut self, calling: &[Class], options: Options, dice: &mut dyn Dice) {
        let character = &mut self.character;
        let mut begin = |class: Class| {
            let mut career = Career::new(class);
            career.set_level(character.level(), options, dice);
            career
        };
        let career = |&class: &Class| character.career(class).cloned().unwrap_or_else(|| begin(class));
        character.careers = calling.iter().map(career).collect();
        character.paladin &= character.may_be_paladin(options);
        if !character.alignments().contains(&character.alignment) {
            character.alignment = character.alignments().first().copied().unwrap_or_default();
        }
    }

    /// Changes race, keeping as much of the calling as the new one allows.
    pub fn be_born(&mut self, race: Race, options: Options, dice: &mut dyn Dice) {
        self.character.race = race;
        let classes: Vec<Class> = self.character.careers.iter().map(|career| career.class).collect();
        let same = race.callings().iter().find(|calling| **calling == classes);
        let like = race.callings().iter().find(|calling| classes.first().is_some_and(|first| calling.contains(first)));
        self.follow(same.or(like).unwrap_or(&race.callings()[0]), options, dice);
    }

    /// The character as they would join.
    pub fn finished(&self, options: Options) -> Character {
        let mut character = self.character.clone();
        if let Some(total) = self.hit_points {
            character.explain_hit_points(total, options);
        }
        character.add(Item::coins(Coin::Gold, self.gold));
        character
    }
}

impl Character {
    /// Makes the hit points come to a total: by the dice where a face can explain it, and otherwise as an override.
    fn explain_hit_points(&mut self, total: i32, options: Options) {
        let short = |character: &Self| total - character.full_hit_points(options).total();
        for career in 0..self.careers.len() {
            let sides = self.careers[career].class.hit_dice(1, options).sides as i32;
            for level in 0..self.careers[career].gains.len() {
                let (short, face) = (short(self), &mut self.careers[career].gains[level].0);
                *face = if *face == 0 { 0 } else { (i32::from(*face) + short).clamp(1, sides) as u8 };
            }
        }
        self.set_override(Stat::HitPoints, short(self));
    }
}
