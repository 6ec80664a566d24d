//! A short way to write effects as constant data: `damage("6d6", Fire).to(Area).save(Wands)`.

use super::{Ability, Effect, Element, Lasts, Limit, Outcome, Power, Scale, Servant, Subjects, Target, Trigger};
use crate::dice::{Roll, d};
use crate::rules::character::Score;
use crate::rules::combat::{Condition, Save};

/// What Charm Person and its like do.
pub const CHARM: Effect = brings(Element::Charm).save(Save::Spells);
/// What Hold Person and its like do. It is a kind of charm, so what is proof against the one is against the other.
pub const HOLD: Effect = impose(Condition::Held).by(Element::Charm).to(Target::Few).save(Save::Spells);
/// A wall of fire, where it is met: it bars the weak and burns the rest, the undead twice over.
pub const WALL_OF_FIRE: &[Effect] = &[CROSSING, CROSSING.only(Subjects::Undead), BARRED];
/// The same for ice, which is worst for creatures of fire.
pub const WALL_OF_ICE: &[Effect] =
    &[CROSSING.by(Element::Cold), CROSSING.by(Element::Cold).only(Subjects::Fiery), BARRED];
const CROSSING: Effect = damage("1d6", Element::Fire).to(Target::Area).within(Limit::HitDice, 4, 255);
const BARRED: Effect = impose(Condition::Daunted).to(Target::Area).within(Limit::HitDice, 0, 3);
/// Something for the referee to judge, if one foe fails to save against spells.
pub const JUDGED_UNLESS_SAVED: Effect = Effect::JUDGED.to(Target::Foe).save(Save::Spells);

/// An outcome that needs no figures, on the user.
pub const fn does(outcome: Outcome) -> Effect {
    Effect { outcome, ..Effect::JUDGED }
}

/// Something for the referee to judge, with the dice that it calls for.
pub const fn judged(dice: &str) -> Effect {
    Effect::JUDGED.of(dice)
}

/// Damage to one foe.
pub const fn damage(dice: &str, element: Element) -> Effect {
    does(Outcome::Damage).of(dice).by(element).to(Target::Foe)
}

/// Healing for one friend.
pub const fn heal(dice: &str) -> Effect {
    does(Outcome::Heal).of(dice).to(Target::Friend)
}

/// A condition, on the user.
pub const fn impose(condition: Condition) -> Effect {
    Effect { condition, ..does(Outcome::Impose) }
}

/// Whatever an element brings on one foe: its condition, or else damage.
pub const fn brings(element: Element) -> Effect {
    let effect = match element.condition() {
        Some(condition) => impose(condition),
        None => does(Outcome::Damage),
    };
    effect.by(element).to(Target::Foe)
}

/// The end of one friend's condition.
pub const fn lift(condition: Condition) -> Effect {
    Effect { condition, ..does(Outcome::Lift) }.to(Target::Friend)
}

/// An ability, for the user.
pub const fn grant(Ability { power, amount, element }: Ability) -> Effect {
    Effect { power, amount, element, ..does(Outcome::Grant) }
}

/// So many creatures, who serve the user.
pub const fn summon(number: &str, servant: Servant) -> Effect {
    Effect { servant, ..does(Outcome::Summon) }.of(number)
}

/// A lasting change to one of the user's scores.
pub const fn improve(score: Score, points: &str) -> Effect {
    Effect { score, ..does(Outcome::Improve) }.of(points)
}

/// Each sets the field that it is named for.
#[expect(missing_docs, reason = "the fields of `Effect` are described")]
impl Effect {
    pub const fn on(self, trigger: Trigger) -> Self {
        Self { trigger, ..self }
    }

    pub const fn on_a_die_of(self, least_die: u8) -> Self {
        Self { least_die, ..self.on(Trigger::Hit) }
    }

    pub const fn or_over_by(self, margin: u8) -> Self {
        Self { margin, ..self }
    }

    pub const fn to(self, target: Target) -> Self {
        Self { target, ..self }
    }

    pub const fn taking(self, count: &str) -> Self {
        Self { count: d(count), ..self.to(Target::Area) }
    }

    pub const fn only(self, only: Subjects) -> Self {
        Self { only, ..self }
    }

    pub const fn within(self, limit: Limit, least: u8, most: u8) -> Self {
        Self { limit, bounds: [least, most], ..self }
    }

    pub const fn chance(self, chance: u8) -> Self {
        Self { chance, ..self }
    }

    pub const fn consuming(self) -> Self {
        Self { consumes: true, ..self }
    }

    pub const fn thrown(self) -> Self {
        Self { is_thrown: true, ..self }
    }

    pub const fn save(self, save: Save) -> Self {
        self.save_at(save, 0)
    }

    pub const fn save_at(self, save: Save, modifier: i8) -> Self {
        Self { save: Some(save), modifier, ..self }
    }

    pub const fn of(self, amount: &str) -> Self {
        Self { amount: d(amount), ..self }
    }

    pub const fn scaled(self, scale: Scale) -> Self {
        Self { scale, ..self }
    }

    pub const fn by(self, element: Element) -> Self {
        Self { element, ..self }
    }

    pub const fn of_hit_dice(self, servant_dice: u8) -> Self {
        Self { servant_dice, ..self }
    }

    pub const fn rounds(self, length: &str) -> Self {
        Self { lasts: Lasts::Rounds, length: d(length), ..self }
    }

    pub const fn turns(self, length: &str) -> Self {
        Self { lasts: Lasts::Turns, length: d(length), ..self }
    }

    pub const fn unended(self) -> Self {
        Self { lasts: Lasts::Unended, ..self }
    }
}

impl Ability {
    /// The effect that it is short for, if it is one of the common ways in which a monster attacks.
    pub fn effect(self) -> Option<Effect> {
        let Self { power, amount, element } = self;
        let (modifier, usual) = (self.number().clamp(-20, 20) as i8, Save::against_element(element));
        let (harm, paralysis) = (Effect { amount, ..brings(element) }, brings(Element::Paralysis));
        Some(match power {
            Power::Drain => Effect { amount, ..does(Outcome::Drain).to(Target::Foe) },
            Power::Paralyse => paralysis.save(Save::Wands),
            Power::ParalyseExceptElves => paralysis.save(Save::Wands).only(Subjects::NotElves),
            Power::ParalyseOutright => paralysis,
            Power::Poison => brings(Element::Poison).save_at(Save::Death, modifier),
            Power::Touch => brings(element).save(usual),
            Power::Extra => harm,
            Power::Hug => Effect { amount, ..brings(Element::Blunt) }.on_a_die_of(18),
            Power::Breath | Power::BreathDice | Power::BreathPerHead => harm.to(Target::Area).save(Save::Breath),
            Power::BreathPerDie => Effect { amount: Roll::of(1, 6), ..harm }.scaled(Scale::Level).save(Save::Breath),
            Power::Gaze => brings(element).save_at(usual, modifier),
            Power::Aura => brings(element).to(Target::Area).save_at(usual, modifier),
            Power::Dread => {
                let below = self.number().clamp(1, 255) as u8;
                brings(Element::Fear).to(Target::Foes).within(Limit::HitDice, 0, below - 1)
            }
            _ => return None,
        })
    }
}
