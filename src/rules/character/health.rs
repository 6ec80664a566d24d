//! Wounds, rest, disease, death and raising.

use super::{Character, Race, Score};
use crate::dice::Dice;
use crate::named::named;
use crate::purpose;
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
        Taxed = "taxed", "Has collected this year's tax";
    }
}

impl Affliction {
    fn is_disease(self) -> bool {
        match self {
            Self::Rot | Self::TreatedRot | Self::Disease | Self::Lycanthropy | Self::Lycanthrope => true,
            Self::Recovering | Self::HandsLaid | Self::Taxed => false,
        }
    }

    /// Whether only the referee knows of it.
    pub fn is_secret(self) -> bool {
        self == Self::Lycanthropy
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

    /// Eases their wounds so that a correction to the sheet or the rules, before which they had so many hit points,
    /// neither kills them nor knocks them out. Says whether it had to.
    pub fn survive_correction(&mut self, before: i32, options: Options) -> bool {
        let least = before.clamp(options.death() + 1, 1);
        self.tend(least.saturating_sub(self.hit_points(options))) > 0
    }

    /// Why they can do nothing, if they cannot.
    pub fn acting_objection(&self, options: Options) -> Option<String> {
        let state = match self.fate {
            Fate::Dead => "dead",
            Fate::Stone => "stone",
            _ if self.hit_points(options) <= 0 => "unconscious",
            _ => crate::Named::name(self.conditions().find(|condition| condition.stops_action())?),
        };
        Some(format!("{} is {state}, and can do nothing.", self.name))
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
        let immune = self.paladin && affliction.is_disease();
        if !self.suffers(affliction) && !immune {
            self.afflictions.push((affliction, days));
        }
    }

    /// Ends every disease that a cure can, and says whether they had one that they knew of.
    pub fn cure_diseases(&mut self) -> bool {
        let is_curable = |affliction: Affliction| affliction.is_disease() && affliction != Affliction::Lycanthrope;
        let cured: Vec<_> = self.afflictions.extract_if(.., |(affliction, _)| is_curable(*affliction)).collect();
        cured.iter().any(|(affliction, _)| !affliction.is_secret())
    }

    /// Lets days go by, and gives the afflictions that ran their course. These count days and not the clock, because a
    /// sheet travels between campaigns, each with a clock of its own.
    pub fn pass_days(&mut self, days: u16) -> Vec<Affliction> {
        let mut ended = Vec::new();
        for (affliction, left) in std::mem::take(&mut self.afflictions) {
            if left == 0 || left > days {
                self.afflictions.push((affliction, left.saturating_sub(days)));
                continue;
            }
            match affliction {
                Affliction::Disease => self.fate = Fate::Dead,
                Affliction::Lycanthropy => self.afflictions.push((Affliction::Lycanthrope, 0)),
                _ => {}
            }
            ended.push(affliction);
        }
        ended
    }

    /// The hit points that a paladin's hands heal.
    pub fn healing_touch(&self) -> i32 {
        2 * i32::from(self.level())
    }

    /// Heals them only if they are alive, and returns the points that were needed.
    pub fn tend(&mut self, points: i32) -> i32 {
        if self.fate == Fate::Alive { self.heal(points) } else { 0 }
    }

    /// Rolls whether they survive being raised or turned back from stone. One who does not is dead, and one who
    /// is raised has a single hit point, however they died.
    pub fn raise(&mut self, options: Options, dice: &mut dyn Dice) -> bool {
        if !dice.chance(self.scores.survival(), purpose!("shock", "They survive the shock").of(&self.id)) {
            self.past_raising = self.fate == Fate::Dead;
            self.fate = Fate::Dead;
            return false;
        }
        if self.fate == Fate::Dead {
            self.raised = self.raised.saturating_add(1);
            self.afflict(Affliction::Recovering, 14);
            self.wounds = self.full_hit_points(options).total().max(1) - 1;
        }
        self.revive(options);
        true
    }

    /// The hit points that so many days of unbroken rest heal them.
    pub fn healing_in(&self, days: u16, options: Options) -> i32 {
        let rot = if self.suffers(Affliction::Rot) { 10 } else { 1 + i32::from(self.suffers(Affliction::TreatedRot)) };
        natural_healing(days, options) / rot
    }

    /// Why they cannot be raised, if they cannot.
    pub fn raising_objection(&self, options: Options) -> Option<String> {
        if matches!(self.race, Race::Hobbit | Race::HalfElf) && options.has(Ruling::HobbitsStayDead) {
            Some("Raise Dead names only men, elves and dwarves.".into())
        } else if self.past_raising {
            Some(format!("{} did not survive being raised, and there is no second try.", self.name))
        } else {
            let limit = self.scores[Score::Constitution];
            (self.raised >= limit).then(|| format!("Constitution {limit} allows no more than {limit} raisings."))
        }
    }

    /// Comes back to play, with at least one hit point.
    pub fn revive(&mut self, options: Options) {
        self.fate = Fate::Alive;
        self.weakened = 0;
        self.lasting.clear();
        self.past_raising = false;
        self.heir.clear();
        self.heal(1i32.saturating_sub(self.hit_points(options)));
    }
}

/// The hit points that so many days of unbroken rest heal. The first day heals none.
pub fn natural_healing(days: u16, options: Options) -> i32 {
    let after_the_first = i32::from(days.saturating_sub(1));
    if options.has(Ruling::DailyHealing) { after_the_first } else { (after_the_first + 1) / 2 }
}
