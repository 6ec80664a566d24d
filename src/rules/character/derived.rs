//! Hit points and saving throws, and the referee's overrides of any derived number.

use super::{Career, Character, Class, Skill};
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::rules::combat::Save;
use crate::rules::effects::Power;
use crate::rules::{Options, Ruling, Sum};
use crate::{Named, purpose};

/// The reason that an override is given in a [`Sum`].
pub const REFEREE: &str = "the referee";

named! {
    /// A derived number that the referee can override.
    Stat {
        SaveDeath = "save-death", "Save against death ray or poison";
        SaveWands = "save-wands", "Save against wands";
        SaveStone = "save-stone", "Save against stone";
        SaveBreath = "save-breath", "Save against dragon breath";
        SaveSpells = "save-spells", "Save against staves and spells";
        OpenLocks = "open-locks", "Open locks";
        RemoveTraps = "remove-traps", "Remove traps";
        PickPockets = "pick-pockets", "Pick pockets";
        MoveSilently = "move-silently", "Move silently";
        Hide = "hide", "Hide in shadows";
        Climb = "climb", "Climb";
        ReadLanguages = "read-languages", "Read languages";
        Listen = "listen", "Listen";
        ForceDoor = "force-door", "Force a door";
        FindSecretDoor = "find-secret-door", "Find a secret door";
        Stonework = "stonework", "Notice odd stonework";
        HitPoints = "hit-points", "Full hit points";
        ArmourClass = "armour-class", "Armour class";
        ToHit = "to-hit", "Bonus to hit";
        Damage = "damage", "Bonus to damage";
        Allowance = "allowance", "Extra load allowed";
        Move = "move", "Move in inches";
        ExperienceBonus = "experience-bonus", "Experience bonus";
        Retainers = "retainers", "Most retainers";
    }
}

impl From<Save> for Stat {
    fn from(save: Save) -> Self {
        match save {
            Save::Death => Self::SaveDeath,
            Save::Wands => Self::SaveWands,
            Save::Stone => Self::SaveStone,
            Save::Breath => Self::SaveBreath,
            Save::Spells => Self::SaveSpells,
        }
    }
}

impl Stat {
    /// The saving throw that it is, if any.
    pub fn save(self) -> Option<Save> {
        Save::ALL.iter().copied().find(|&save| Self::from(save) == self)
    }

    /// The skill that it is, if any.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.iter().copied().find(|&skill| Self::from(skill) == self)
    }
}

impl Character {
    /// The referee's change to a number, or zero.
    pub fn override_of(&self, stat: Stat) -> i32 {
        self.overrides.iter().find(|(overridden, _)| *overridden == stat).map_or(0, |(_, change)| *change)
    }

    /// Sets the referee's change to a number. Zero goes back to the rule.
    pub fn set_override(&mut self, stat: Stat, change: i32) {
        self.overrides.retain(|(overridden, _)| *overridden != stat);
        self.overrides.extend((change != 0).then_some((stat, change)));
    }

    /// Makes a number come to a total, or with `None` to whatever the rule gives. The total is the one on the
    /// sheet, which leaves out secret pluses.
    pub fn override_to(&mut self, stat: Stat, total: Option<i32>, options: Options) {
        self.set_override(stat, 0);
        let by_the_rule = self.seeming().derived(stat, options).total();
        self.set_override(stat, total.map_or(0, |total| total.saturating_sub(by_the_rule)));
    }

    /// Any derived number. Those of a weapon are for the one in hand.
    pub fn derived(&self, stat: Stat, options: Options) -> Sum {
        if let Some(save) = stat.save() {
            return self.save(save, options);
        }
        match stat {
            Stat::HitPoints => self.full_hit_points(options),
            Stat::ArmourClass => self.guard(options).class,
            Stat::ToHit => self.weapons(options).swap_remove(0).to_hit,
            Stat::Damage => self.weapons(options).swap_remove(0).to_damage,
            Stat::Allowance => self.load(options).allowance,
            Stat::Move => self.load(options).moves,
            Stat::Retainers => self.most_retainers(),
            Stat::ExperienceBonus => self.experience_bonus(self.careers[0].class, options),
            _ => stat.skill().and_then(|skill| self.skill(skill, options)).unwrap_or_default(),
        }
    }

    pub(crate) fn overridden(&self, stat: Stat, mut sum: Sum) -> Sum {
        sum.add(REFEREE, self.override_of(stat));
        sum
    }

    /// Their hit points when whole. Classes followed together are averaged; after a change of class the best counts.
    pub fn full_hit_points(&self, options: Options) -> Sum {
        let best = options.has(Ruling::BestHitPoints) || self.careers.iter().any(|career| career.left);
        let together = |each_die: i32| {
            let totals = self.careers.iter().map(|career| career.hit_points(each_die));
            let classes = self.careers.len().max(1) as i32;
            if best { totals.max().unwrap_or(1) } else { (totals.sum::<i32>() + classes / 2) / classes }.max(1)
        };
        let reason = match self.careers.len() {
            ..=1 => "hit dice",
            _ if best => "the best class's hit dice",
            _ => "the average of each class's hit dice",
        };
        let mut sum = Sum::from(reason, together(0));
        sum.add("constitution", together(self.scores.hit_die_bonus(options)) - together(0));
        self.overridden(Stat::HitPoints, sum)
    }

    /// Their hit points now.
    pub fn hit_points(&self, options: Options) -> i32 {
        self.full_hit_points(options).total().saturating_sub(self.wounds)
    }

    /// Rolls a saving throw, and gives the die and whether it succeeds.
    pub fn roll_save(&self, save: Save, options: Options, dice: &mut dyn Dice) -> (i32, bool) {
        let needed = self.save(save, options).total();
        let roll = dice.roll(Roll::of(1, 20), purpose!("save", "Saving throw, needing {needed}").of(&self.id));
        (roll, roll >= needed)
    }

    /// The d20 roll that they need to save.
    pub fn save(&self, save: Save, options: Options) -> Sum {
        let best = |higher: u8| {
            let needed =
                |career: &Career| (save.needed(career.class, career.level.saturating_add(higher)), career.class);
            self.careers.iter().map(needed).min().unwrap_or((20, Class::Fighter))
        };
        let (needed, class) = best(0);
        let mut sum = Sum::from(&format!("{class} of level {}", self.level_in(class)), needed);
        if self.race.is_hardy() {
            sum.add(&format!("a {}, as four levels higher", self.race), best(4).0 - needed);
        }
        sum.add("paladin", if self.paladin && !options.has(Ruling::BookletsOnly) { -2 } else { 0 });
        self.add_given(Power::SaveBonus, -1, &mut sum);
        for (source, _) in self.given(Power::Displaced) {
            sum.add(&source, -2);
        }
        self.overridden(save.into(), sum)
    }
}
