//! The six abilities and their tables.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Character, Class};
use crate::named::named;
use crate::rules::effects::Power;
use crate::rules::{Options, Ruling};
use crate::words::{signed, span};

named! {
    /// An ability, in the order in which they are rolled.
    Score {
        Strength = "strength", "Strength";
        Intelligence = "intelligence", "Intelligence";
        Wisdom = "wisdom", "Wisdom";
        Constitution = "constitution", "Constitution";
        Dexterity = "dexterity", "Dexterity";
        Charisma = "charisma", "Charisma";
    }
}

/// The six scores, in the order of [`Score`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(pub [u8; 6]);

impl Index<Score> for Scores {
    type Output = u8;
    fn index(&self, score: Score) -> &u8 {
        &self.0[score as usize]
    }
}

impl IndexMut<Score> for Scores {
    fn index_mut(&mut self, score: Score) -> &mut u8 {
        &mut self.0[score as usize]
    }
}

/// A row of Greyhawk's strength table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// Added to the roll to hit in melee.
    pub hit: i8,
    /// Added to melee damage.
    pub damage: i8,
    /// Added to every limit of load.
    pub load: i16,
    /// A door opens on this or less on d6.
    pub doors: u8,
    /// A magically held door opens on this or less on d6.
    pub held_doors: u8,
}

impl Strength {
    /// The row for a score and, at 18, a d100 roll (zero for none).
    pub fn of(score: u8, exceptional: u8) -> Self {
        let (hit, damage, load, doors, held_doors) = match (score, exceptional) {
            (..=4, _) => (-2, -1, -100, 1, 0),
            (5..=6, _) => (-1, 0, -50, 1, 0),
            (7..=9, _) => (0, 0, 0, 2, 0),
            (10..=12, _) => (0, 0, 50, 2, 0),
            (13..=15, _) => (1, 0, 100, 2, 0),
            (16, _) => (1, 1, 150, 3, 0),
            (17, _) => (2, 2, 300, 4, 0),
            (_, ..=50) => (2, 3, 500, 5, 0),
            (_, 51..=75) => (3, 3, 600, 5, 0),
            (_, 76..=90) => (3, 4, 700, 6, 1),
            (_, 91..=99) => (3, 5, 900, 6, 2),
            (_, 100..) => (4, 6, 1200, 6, 3),
        };
        Self { hit, damage, load, doors, held_doors }
    }
}

impl Scores {
    /// The percent chance to know a spell, and the fewest and most known of each level.
    pub fn learning(&self) -> (i32, usize, usize) {
        match self[Score::Intelligence] {
            ..=4 => (20, 2, 3),
            5..=7 => (30, 2, 4),
            8..=9 => (40, 3, 5),
            10..=12 => (50, 4, 6),
            13..=14 => (65, 5, 8),
            15..=16 => (75, 6, 10),
            17 => (85, 7, usize::MAX),
            18.. => (95, 8, usize::MAX),
        }
    }

    /// The highest level of magic-user spell that this intelligence can use.
    pub fn top_spell_level(&self) -> u8 {
        (self[Score::Intelligence] / 2).clamp(5, 9)
    }

    /// How many languages can be learned beyond those of birth.
    pub fn extra_languages(&self) -> u8 {
        self[Score::Intelligence].saturating_sub(10)
    }

    /// Added to each hit die.
    pub fn hit_die_bonus(&self, options: Options) -> i32 {
        match self[Score::Constitution] {
            ..=6 => -1,
            7..=14 => 0,
            score @ 17.. if options.has(Ruling::HardyConstitution) => i32::from(score.min(18)) - 15,
            _ => 1,
        }
    }

    /// The percent chance to survive being raised or turned back from stone.
    pub fn survival(&self) -> i32 {
        ((i32::from(self[Score::Constitution]) - 3) * 10).clamp(0, 100)
    }

    /// Added to the roll to hit with a missile.
    pub fn missile_bonus(&self) -> i32 {
        i32::from(self[Score::Dexterity] >= 13) - i32::from(self[Score::Dexterity] <= 8)
    }

    /// The most retainers, and the loyalty base.
    pub fn leadership(&self) -> (i32, i32) {
        match self[Score::Charisma] {
            ..=4 => (1, -2),
            5..=6 => (2, -1),
            7..=9 => (3, 0),
            10..=12 => (4, 0),
            13..=15 => (5, 1),
            16..=17 => (6, 2),
            18.. => (12, 4),
        }
    }

    /// The ways in which a class can buy one point of its prime requisite, each a list of points given up.
    pub fn trades(class: Class) -> &'static [&'static [(Score, u8)]] {
        use Score::{Intelligence, Strength, Wisdom};
        match class {
            Class::Fighter => &[&[(Intelligence, 2)], &[(Wisdom, 3)]],
            Class::MagicUser => &[&[(Wisdom, 2)]],
            Class::Cleric => &[&[(Strength, 3)], &[(Intelligence, 2)]],
            Class::Thief => &[&[(Intelligence, 2), (Wisdom, 1)]],
        }
    }

    /// How often a trade can be made without taking a score below 9.
    pub fn affords(&self, trade: &[(Score, u8)]) -> u8 {
        trade.iter().map(|&(score, points)| self[score].saturating_sub(9) / points).min().unwrap_or(0)
    }

    /// The prime requisite as it counts toward experience. Unless trades are real, spare points count by themselves.
    pub fn requisite(&self, class: Class, options: Options) -> u8 {
        let trades = if options.has(Ruling::TradeScores) { &[] } else { Self::trades(class) };
        trades.iter().fold(self[class.prime_requisite()], |score, trade| score.saturating_add(self.affords(trade)))
    }

    /// The percentage added to a class's experience.
    pub fn experience_bonus(&self, class: Class, options: Options) -> i32 {
        let mild = options.has(Ruling::MildPenalties);
        match self.requisite(class, options) {
            ..=6 if !mild => -20,
            7..=8 if mild => -5,
            ..=8 => -10,
            9..=12 => 0,
            13..=14 => 5,
            15.. => 10,
        }
    }

    /// Of these classes, the first with the highest prime requisite.
    pub fn best_of(&self, classes: &[Class]) -> Class {
        classes.iter().rev().copied().max_by_key(|class| self[class.prime_requisite()]).unwrap_or(Class::Fighter)
    }
}

impl Character {
    /// A score as it is now, with what shadows have taken and magic has given.
    pub fn score(&self, score: Score) -> u8 {
        let (own, change) = match score {
            Score::Strength => (self.scores[score].saturating_sub(self.weakened), self.amount_of(Power::Strength)),
            Score::Dexterity if self.scores[score] >= 13 => (self.scores[score], self.amount_of(Power::Dexterity) / 2),
            Score::Dexterity => (self.scores[score], self.amount_of(Power::Dexterity)),
            _ => (self.scores[score], 0),
        };
        if change == 0 { own } else { (i32::from(own) + change).clamp(3, own.max(18).into()) as u8 }
    }

    /// All six, likewise.
    pub fn present_scores(&self) -> Scores {
        Scores(std::array::from_fn(|place| self.score(<Score as crate::Named>::ALL[place])))
    }

    /// Changes a score for good, within 3 to 18, and gives what it comes to.
    pub fn improve(&mut self, score: Score, points: i32) -> u8 {
        let own = self.scores[score];
        self.scores[score] = (i32::from(own) + points).clamp(3, own.max(18).into()) as u8;
        self.scores[score]
    }

    /// What their strength gives them. Only fighters gain to hit and damage; anyone can lose.
    pub fn strength(&self, options: Options) -> Strength {
        if options.has(Ruling::NoStrength) {
            return Strength::of(9, 0);
        }
        let score = self.score(Score::Strength);
        if self.is(Class::Fighter) {
            return Strength::of(score, self.exceptional);
        }
        let row = Strength::of(score, 0);
        Strength { hit: row.hit.min(0), damage: row.damage.min(0), ..row }
    }

    /// Whether they are owed the d100 roll for exceptional strength.
    pub fn may_be_exceptional(&self, options: Options) -> bool {
        self.is(Class::Fighter) && self.scores[Score::Strength] >= 18 && !options.has(Ruling::NoStrength)
    }

    /// How much harder a nimble fighter is to hit.
    pub fn dodge(&self, options: Options) -> i32 {
        let dodges = self.is(Class::Fighter) && !options.has(Ruling::NoStrength);
        if dodges { self.score(Score::Dexterity).saturating_sub(14).into() } else { 0 }
    }

    /// A score as it is written: "16", or "18/76".
    pub fn score_text(&self, score: Score) -> String {
        match self.score(score) {
            18 if score == Score::Strength && self.exceptional > 0 => format!("18/{:02}", self.exceptional % 100),
            value => value.to_string(),
        }
    }

    /// What a score gives this character, as pairs of a heading and a figure.
    pub fn score_effects(&self, score: Score, options: Options) -> Vec<(String, String)> {
        let (scores, strength) = (&self.scores, self.strength(options));
        let on_d6 = |high: u8| if high == 0 { "never".into() } else { format!("{} on d6", span(1, high.into())) };
        let (chance, fewest, most) = scores.learning();
        let mut effects = match score {
            Score::Strength => vec![
                ("To hit in melee", signed(strength.hit.into())),
                ("Melee damage", signed(strength.damage.into())),
                ("Load", signed(strength.load.into())),
                ("Opens doors", on_d6(strength.doors)),
                ("Opens magically held doors", on_d6(strength.held_doors)),
            ],
            Score::Intelligence if self.is(Class::MagicUser) && !options.has(Ruling::BookletsOnly) => vec![
                ("Extra languages", scores.extra_languages().to_string()),
                ("Chance to know a spell", format!("{chance}%")),
                (
                    "Spells known of each level",
                    if most > 99 { format!("{fewest} or more") } else { format!("{fewest}–{most}") },
                ),
                ("Highest spell level", scores.top_spell_level().to_string()),
            ],
            Score::Intelligence => vec![("Extra languages", scores.extra_languages().to_string())],
            Score::Wisdom => vec![("Cleric spells known", "all, whatever the score".into())],
            Score::Constitution => vec![
                ("Each hit die", signed(scores.hit_die_bonus(options))),
                ("Survives raising or stone", format!("{}%", scores.survival())),
                ("Raisings left", scores[score].saturating_sub(self.raised).to_string()),
            ],
            Score::Dexterity => vec![
                ("To hit with missiles", signed(scores.missile_bonus())),
                ("Armour class, by dodging", signed(-self.dodge(options))),
                ("Shoots or casts first", "against a lower score".into()),
            ],
            Score::Charisma => {
                vec![
                    ("Most retainers", scores.leadership().0.to_string()),
                    ("Loyalty and reactions", signed(scores.leadership().1)),
                ]
            }
        };
        for class in self.careers.iter().map(|career| career.class).filter(|class| class.prime_requisite() == score) {
            let counted = scores.requisite(class, options);
            effects.extend((counted != scores[score]).then(|| ("With spare points, counts as", counted.to_string())));
            effects.push(("Experience", format!("{}%", signed(self.experience_bonus(class, options).total()))));
        }
        effects.into_iter().map(|(heading, figure)| (heading.into(), figure)).collect()
    }
}
