//! Wounds, rest, disease, death and raising.

use super::{Character, Race, Score};
use crate::named::named;
use crate::rules::{Options, Ruling};

named! {
    /// Whether a character is in play. All but the living are in the graveyard.
    #[derive(Default)]
    Fate {
        #[default]
        Alive = "alive", "Alive";
        Dead = "dead", "Dead";
        Stone = "stone", "Turned to stone";
        Retired = "retired", "Retired";
    }
}

named! {
    /// Something that lasts from one adventure to the next.
    Affliction {
        Rot = "rot", "Mummy rot: heals ten times slower";
        TreatedRot = "treated-rot", "Treated mummy rot: heals at half speed";
        Disease = "disease", "A fatal disease";
        Lycanthropy = "lycanthropy", "Lycanthropy, not yet showing";
        Lycanthrope = "lycanthrope", "A lycanthrope";
        Recovering = "recovering", "Weak from being raised";
        HandsLaid = "hands-laid", "Has laid on hands today";
    }
}

impl Options {
    /// The hit points at which a character dies.
    pub fn death(self) -> i32 {
        if self.has(Ruling::DeathBelowZero) { -10 } else { 0 }
    }
}

impl Character {
    /// Takes damage, and dies if it is enough.
    pub fn hurt(&mut self, damage: i32, options: Options) {
        self.wounds = self.wounds.saturating_add(damage);
        if self.fate == Fate::Alive && self.hit_points(options) <= options.death() {
            self.fate = Fate::Dead;
        }
    }

    /// Heals up to `points`, and returns how many were needed.
    pub fn heal(&mut self, points: i32) -> i32 {
        let healed = points.min(self.wounds).max(0);
        self.wounds -= healed;
        healed
    }

    /// Whether they have an affliction.
    pub fn suffers(&self, affliction: Affliction) -> bool {
        self.afflictions.iter().any(|(suffered, _)| *suffered == affliction)
    }

    /// Gives them an affliction that they do not yet have. A paladin catches no disease.
    pub fn afflict(&mut self, affliction: Affliction, days: u16) {
        let immune = self.paladin && affliction < Affliction::Recovering;
        if !self.suffers(affliction) && !immune {
            self.afflictions.push((affliction, days));
        }
    }

    /// Lets days go by, and says what came of any affliction that ran its course.
    pub fn pass_days(&mut self, days: u16) -> Vec<String> {
        let mut news = Vec::new();
        for (affliction, left) in std::mem::take(&mut self.afflictions) {
            if left == 0 || left > days {
                self.afflictions.push((affliction, left.saturating_sub(days)));
            } else if affliction == Affliction::Disease {
                self.fate = Fate::Dead;
                news.push(format!("{} dies of the disease.", self.name));
            } else if affliction == Affliction::Lycanthropy {
                self.afflictions.push((Affliction::Lycanthrope, 0));
                news.push(format!("{} has become a lycanthrope.", self.name));
            }
        }
        news
    }

    /// The hit points that so many days of unbroken rest heal. The first day heals none.
    pub fn healing_in(&self, days: u16, options: Options) -> i32 {
        let rot = if self.suffers(Affliction::Rot) { 10 } else { 1 + i32::from(self.suffers(Affliction::TreatedRot)) };
        let after_the_first = i32::from(days.saturating_sub(1));
        (if options.has(Ruling::DailyHealing) { after_the_first } else { (after_the_first + 1) / 2 }) / rot
    }

    /// Why they cannot be raised, if they cannot.
    pub fn raising_objection(&self, options: Options) -> Option<String> {
        if matches!(self.race, Race::Hobbit | Race::HalfElf) && options.has(Ruling::HobbitsStayDead) {
            Some("Raise Dead names only men, elves and dwarves.".into())
        } else {
            let limit = self.scores[Score::Constitution];
            (self.raised >= limit).then(|| format!("Constitution {limit} allows no more than {limit} raisings."))
        }
    }

    /// Comes back to play, with at least one hit point.
    pub fn revive(&mut self, options: Options) {
        self.fate = Fate::Alive;
        self.weakened = 0;
        self.heir.clear();
        self.heal(1i32.saturating_sub(self.hit_points(options)));
    }
}
