//! A character in the making, step by step or from paper.

use serde::{Deserialize, Serialize};

use super::{Career, Character, Class, Race, STARTING_GOLD, Stat, name, roll_scores};
use crate::dice::Dice;
use crate::rules::Options;
use crate::rules::equipment::{Coin, Item};
use crate::rules::magic::SpellName;

/// What has been rolled, chosen and typed so far. A typed figure stands whatever else is changed afterwards.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Making {
    /// The character, without what is typed below.
    pub character: Character,
    /// Their gold.
    pub gold: u32,
    /// Their hit points in all, constitution included.
    pub hit_points: Option<i32>,
    /// What a class's hit dice came to, before constitution.
    #[serde(default)]
    hit_dice: Vec<(Class, i32)>,
    #[serde(default)]
    experience: Vec<(Class, u32)>,
    /// The spell book that they bring, or `None` to have one rolled.
    #[serde(default)]
    pub book: Option<Vec<SpellName>>,
}

impl Making {
    /// A human, of the class that their scores suit.
    pub fn new(options: Options, dice: &mut dyn Dice) -> Self {
        let character =
            Character { name: name(Race::Man, dice), scores: roll_scores(options, dice), ..Character::default() };
        let class = character.scores.best_of(&[Class::Fighter, Class::MagicUser, Class::Cleric]);
        let gold = STARTING_GOLD.throw(dice) as u32;
        let mut making =
            Self { character, gold, hit_points: None, hit_dice: Vec::new(), experience: Vec::new(), book: None };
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

    /// Takes the level in a class.
    pub fn type_level(&mut self, class: Class, level: u8, options: Options, dice: &mut dyn Dice) {
        if let Some(career) = self.character.careers.iter_mut().find(|career| career.class == class) {
            career.set_level(level, options, dice);
        }
    }

    /// Takes what a class's hit dice came to, in place of any total. Constitution is added to it.
    pub fn type_hit_dice(&mut self, class: Class, rolled: i32) {
        self.hit_dice.retain(|(other, _)| *other != class);
        self.hit_dice.push((class, rolled));
        self.hit_points = None;
    }

    /// Takes the hit points in all, in place of any dice.
    pub fn type_hit_points(&mut self, total: i32) {
        self.hit_dice.clear();
        self.hit_points = Some(total);
    }

    /// Takes the experience in a class.
    pub fn type_experience(&mut self, class: Class, points: u32) {
        self.experience.retain(|(other, _)| *other != class);
        self.experience.push((class, points));
    }

    /// Writes a spell in the book that they bring, or strikes it out if it is there.
    pub fn mark_spell(&mut self, spell: SpellName) {
        let book = self.book.get_or_insert_default();
        match book.iter().position(|known| *known == spell) {
            Some(place) => drop(book.remove(place)),
            None => book.push(spell),
        }
    }

    /// What the hit dice of one of the finished character's careers come to, before constitution.
    pub fn rolled(&self, career: &Career) -> i32 {
        typed(&self.hit_dice, career.class).unwrap_or_else(|| career.hit_points(0))
    }

    /// The character as they would join.
    pub fn finished(&self, options: Options) -> Character {
        let mut character = self.character.clone();
        for career in &mut character.careers {
            // Dice that are left over from a higher level would pass for a drain.
            career.gains.truncate(career.level.into());
            career.experience = typed(&self.experience, career.class).unwrap_or(career.experience);
        }
        character.paladin &= character.may_be_paladin(options);
        if !character.may_be_exceptional(options) {
            character.exceptional = 0;
        }
        self.settle_hit_points(&mut character, options);
        if let Some(book) = &self.book {
            let levels = character.slots(Class::MagicUser, options).len() as u8;
            character.book = book.iter().filter(|spell| spell.1 <= levels).cloned().collect();
            character.written_levels = levels;
        }
        character.add(Item::coins(Coin::Gold, self.gold));
        character
    }

    /// Makes the hit points what was typed: by the dice as far as faces can explain it, and the rest as an override.
    fn settle_hit_points(&self, character: &mut Character, options: Options) {
        let mut unexplained = 0;
        for place in 0..character.careers.len() {
            if let Some(rolled) = typed(&self.hit_dice, character.careers[place].class) {
                let short = |character: &Character| rolled - character.careers[place].hit_points(0);
                unexplained += character.turn_hit_dice(&[place], &short, options);
            }
        }
        unexplained /= character.careers.len().max(1) as i32;
        if let Some(total) = self.hit_points {
            let every: Vec<usize> = (0..character.careers.len()).collect();
            let short = |character: &Character| total - character.full_hit_points(options).total();
            unexplained = character.turn_hit_dice(&every, &short, options);
        }
        character.set_override(Stat::HitPoints, unexplained);
    }
}

fn typed<T: Copy>(figures: &[(Class, T)], class: Class) -> Option<T> {
    figures.iter().find(|(other, _)| *other == class).map(|&(_, figure)| figure)
}

impl Character {
    /// Turns the hit dice of some careers a pip at a time until nothing is `short`. Gives what no faces can make up.
    fn turn_hit_dice(&mut self, careers: &[usize], short: &dyn Fn(&Self) -> i32, options: Options) -> i32 {
        loop {
            let mut has_turned = false;
            for &career in careers {
                let sides = i32::from(self.careers[career].class.hit_dice(1, options).sides);
                for level in 0..self.careers[career].gains.len() {
                    let (step, face) = (short(self).signum(), &mut self.careers[career].gains[level].0);
                    let turned = i32::from(*face) + step;
                    if step != 0 && *face != 0 && (1..=sides).contains(&turned) {
                        (*face, has_turned) = (turned as u8, true);
                    }
                }
            }
            if !has_turned {
                return short(self);
            }
        }
    }
}
