//! Experience, new levels and energy drain.

use serde::{Deserialize, Serialize};

use super::{Character, Class, Fate, MOST_LEVEL, Race, Stat};
use crate::by_name::saved_by_name;
use crate::dice::{Dice, Roll};
use crate::named::is_default;
use crate::rules::expedition::Points;
use crate::rules::{Options, Ruling, Sum};
use crate::{Named, purpose};

/// The most experience that is kept in one class.
pub const MOST_EXPERIENCE: u32 = 99_999_999;

/// What a level gave in hit points: the face of its die (zero if it has none) and the table's plus.
pub type Gain = (u8, i8);

/// A character's progress in one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Career {
    /// The class.
    pub class: Class,
    /// The level.
    pub level: u8,
    /// Experience points in this class.
    pub experience: u32,
    /// What each level gave. Drained levels keep theirs, to give again.
    pub gains: Vec<Gain>,
    /// Whether they have left it for another class, so that it gains no more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
    /// Each level lost to a drain and not yet regained, with the experience that went with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drained: Vec<(u8, u32)>,
    /// If a level has been typed in, the experience that they had earned before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed_over: Option<u32>,
}

saved_by_name!(Career);

impl Career {
    /// A career not yet begun: it has no level until [`Career::advance`].
    pub fn new(class: Class) -> Self {
        Self { class, level: 0, experience: 0, gains: Vec::new(), left: false, drained: Vec::new(), typed_over: None }
    }

    /// The die and plus that the next level brings.
    pub fn next_gain(&self, options: Options) -> Roll {
        let [before, after] = [self.level, self.level + 1].map(|level| self.class.hit_dice(level, options));
        Roll::of(after.count - before.count, after.sides).plus(after.plus - before.plus)
    }

    /// Gains a level, rolling its die unless the level was held before.
    pub fn advance(&mut self, options: Options, dice: &mut dyn Dice) {
        if self.gains.len() <= self.level.into() {
            let gain = self.next_gain(options);
            let die = Roll { plus: 0, ..gain };
            let full = self.level == 0 && options.has(Ruling::FullHitPoints);
            let purpose = purpose!("hit-die", "Hit die as a {}", self.class);
            let face =
                if full { die.high() } else { dice.roll(die, purpose.of(self.class.id()).numbered(self.level.into())) };
            self.gains.push((face as u8, gain.plus as i8));
        }
        self.level += 1;
        self.experience = self.experience.max(self.class.experience_for(self.level));
        self.drained.retain(|&(level, _)| level > self.level);
    }

    /// Regains a drained level, with its hit points and the experience that the drain took.
    pub fn restore(&mut self, options: Options, dice: &mut dyn Dice) {
        self.experience = self.experience.saturating_add(self.next_drained().unwrap_or(0)).min(MOST_EXPERIENCE);
        self.advance(options, dice);
    }

    /// The experience that went with the next level, if a drain took it.
    fn next_drained(&self) -> Option<u32> {
        let next = self.level.saturating_add(1);
        self.drained.iter().find(|(level, _)| *level == next).map(|&(_, experience)| experience)
    }

    fn drain(&mut self) {
        let kept = self.class.experience_for(self.level - 1);
        self.drained.push((self.level, self.experience.saturating_sub(kept)));
        self.level -= 1;
        self.experience = kept;
        // Typing a level must not bring back what the drain took a second time.
        self.typed_over = self.typed_over.map(|_| 0);
    }

    /// Moves to a level that somebody typed, which may be a slip. Hit dice and earned experience are therefore kept,
    /// and experience is made up to what the level needs.
    pub fn type_level(&mut self, level: u8, options: Options, dice: &mut dyn Dice) {
        let level = level.clamp(1, MOST_LEVEL);
        if level == self.level {
            return;
        }
        let is_made_up = self.experience == self.class.experience_for(self.level);
        let mut earned = if is_made_up { self.typed_over.unwrap_or(0).min(self.experience) } else { self.experience };
        self.set_level(self.level.min(level), options, dice);
        while self.level < level {
            if self.next_drained().is_some() {
                self.restore(options, dice);
                earned = self.experience;
            } else {
                self.advance(options, dice);
            }
        }
        self.experience = earned.max(self.class.experience_for(level));
        self.typed_over = Some(earned);
    }

    /// Moves a character who is being made straight to a level, up or down.
    pub fn set_level(&mut self, level: u8, options: Options, dice: &mut dyn Dice) {
        let level = level.clamp(1, MOST_LEVEL);
        if level < self.level {
            self.level = level;
            self.experience = self.class.experience_for(level);
        }
        // A level typed in from paper has no dice behind it yet.
        self.level = self.gains.len().min(self.level.into()) as u8;
        while self.level < level {
            self.advance(options, dice);
        }
    }

    /// The hit points of the levels held. A die gives at least 1, and no level takes points away.
    pub fn hit_points(&self, each_die: i32) -> i32 {
        let gain =
            |&(face, plus): &Gain| if face == 0 { 0 } else { (i32::from(face) + each_die).max(1) } + i32::from(plus);
        self.gains.iter().take(self.level.into()).map(|level| gain(level).max(0)).sum()
    }

    /// Whether a drained level waits to be restored.
    pub fn is_drained(&self) -> bool {
        // Older saves show a drain only by the dice that it left over.
        self.next_drained().is_some() || self.typed_over.is_none() && self.gains.len() > self.level.into()
    }
}

impl Character {
    /// How many classes they still follow.
    fn followed(&self) -> usize {
        self.careers.iter().filter(|career| !career.left).count()
    }

    /// The percentage added to experience in a class.
    pub fn experience_bonus(&self, class: Class, options: Options) -> Sum {
        let bonus = self.scores.experience_bonus(class, options);
        let split_dwarf = self.race == Race::Dwarf && self.followed() > 1;
        self.overridden(
            Stat::ExperienceBonus,
            Sum::from("prime requisite", if split_dwarf { bonus.min(0) } else { bonus }),
        )
    }

    /// Whether they are an elf who earns experience in one class at a time.
    pub fn switches(&self, options: Options) -> bool {
        options.has(Ruling::ElvesSwitch) && self.race == Race::Elf && self.careers.len() == 2 && self.followed() == 2
    }

    /// Whether a career takes a share of new experience. A capped class still does.
    pub fn earns_in(&self, career: &Career, options: Options) -> bool {
        let acting = || self.acting.filter(|&class| self.is(class)).unwrap_or(self.careers[0].class);
        !career.left && (!self.switches(options) || career.class == acting())
    }

    /// What each career gains from `points`: divided among classes, adjusted for the prime requisite, halved for a
    /// retainer, rounded down, and stopped one short of a second new level. `began` is each career's level when the
    /// adventure started; leave it empty if that is the level now.
    pub fn earnings(&self, points: u64, began: &[u8], options: Options) -> Vec<u32> {
        self.exact_earnings(Points { parts: points, parts_a_point: 1 }, began, options)
    }

    /// The same for a share that is not a whole number. Only the result is rounded.
    pub fn exact_earnings(&self, points: Points, began: &[u8], options: Options) -> Vec<u32> {
        let classes = self.careers.iter().filter(|career| self.earns_in(career, options)).count().max(1) as u64;
        let halved = if self.service.is_some() { 2 } else { 1 };
        let earned = |(index, career): (usize, &Career)| {
            if !self.earns_in(career, options) {
                return 0;
            }
            let rate = (100 + self.experience_bonus(career.class, options).total()).max(0) as u64;
            let began = began.get(index).copied().unwrap_or(career.level);
            let capped = self.level_objection(career.class, began.saturating_add(2), options).is_some();
            let ceiling =
                if capped { MOST_EXPERIENCE } else { career.class.experience_for(began.saturating_add(2)) - 1 };
            (points.parts.saturating_mul(rate) / (100 * classes * halved * points.parts_a_point))
                .min(ceiling.saturating_sub(career.experience).into()) as u32
        };
        self.careers.iter().enumerate().map(earned).collect()
    }

    /// Adds the [`Character::earnings`] of `points` and returns their total.
    pub fn earn(&mut self, points: u64, began: &[u8], options: Options) -> u32 {
        let earnings = self.earnings(points, began, options);
        for (career, earned) in self.careers.iter_mut().zip(&earnings) {
            career.experience += earned;
        }
        earnings.iter().sum()
    }

    /// Whether a career has the experience for a level that the race allows.
    pub fn is_due(&self, career: &Career, options: Options) -> bool {
        let next = career.level.saturating_add(1);
        career.level < career.class.level_for(career.experience)
            && self.level_objection(career.class, next, options).is_none()
    }

    /// Whether any of their careers is due a level.
    pub fn has_a_level_due(&self, options: Options) -> bool {
        self.careers.iter().any(|career| self.is_due(career, options))
    }

    /// Regains one drained level, and says whether there was one.
    pub fn restore_a_level(&mut self, options: Options, dice: &mut dyn Dice) -> bool {
        self.careers.iter_mut().find(|career| career.is_drained()).map(|career| career.restore(options, dice)).is_some()
    }

    /// Gains the experience for a new level in the first class that can have one, and says whether any can.
    pub fn earn_a_level(&mut self, options: Options) -> bool {
        let can_rise =
            |career: &Career| !career.left && self.level_objection(career.class, career.level + 1, options).is_none();
        let Some(place) = self.careers.iter().position(can_rise) else { return false };
        let career = &mut self.careers[place];
        career.experience = career.experience.max(career.class.experience_for(career.level + 1));
        true
    }

    /// Gains a level in a class, with its die and any new spells. A magic-user may try again for those that they missed.
    pub fn gain_level(&mut self, class: Class, options: Options, dice: &mut dyn Dice) {
        if let Some(career) = self.careers.iter_mut().find(|career| career.class == class) {
            career.advance(options, dice);
        }
        if class == Class::MagicUser {
            self.missed.clear();
        }
        self.begin(options, dice);
    }

    /// Loses a level from their highest class, or dies if there is none to lose.
    pub fn drain(&mut self, options: Options) {
        match self.careers.iter_mut().max_by_key(|career| career.level).filter(|career| career.level > 1) {
            Some(career) => career.drain(),
            None => self.fate = Fate::Dead,
        }
        self.shed_spells(options);
        self.hurt(0, options);
    }
}
