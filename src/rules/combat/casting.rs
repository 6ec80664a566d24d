//! Using a figure's spells, items and powers, and choosing among them under the plain tactics.

use super::{Condition, GROUP, Incident, Mark, Melee, Ready, Source};
use crate::dice::Dice;
use crate::rules::effects::{Effect, Outcome, Power, Target, Trigger, Usable};

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Uses the strongest thing that would do some good, and says whether there was one.
    pub(super) fn cast_best(&mut self, index: usize, targets: &[u16]) -> bool {
        let (profile, figure) = (self.profile(index), &self.state.figures[index]);
        let mut best: Option<(usize, u8)> = None;
        for (place, ready) in profile.ready.iter().enumerate().rev() {
            let is_better = best.is_none_or(|(_, grade)| ready.usable.grade >= grade);
            if is_better
                && ready.is_tactical()
                && ready.is_left(place, figure)
                && self.would_help(index, ready, targets)
            {
                best = Some((place, ready.usable.grade));
            }
        }
        best.map(|(place, _)| self.cast(index, place, targets)).is_some()
    }

    fn would_help(&self, index: usize, Ready { usable, source }: &Ready, targets: &[u16]) -> bool {
        let (figure, is_spell) = (&self.state.figures[index], matches!(source, Source::Spell { .. }));
        if is_spell && figure.conditions.iter().any(Condition::stops_spells) || self.is_out_of_range(usable) {
            return false;
        }
        let foes = if targets.is_empty() { &self.standing[figure.fights_for().other() as usize] } else { targets };
        let helps = |effect: &Effect| match effect.outcome {
            Outcome::Heal => self.is_anyone_half_dead(index, effect.target),
            Outcome::Impose if effect.target.is_friendly() => {
                self.state.round == 1 && effect.condition.aids_a_fight() && !figure.conditions.has(effect.condition)
            }
            Outcome::Grant if effect.target.is_friendly() => {
                self.state.round == 1 && is_spell && effect.power == Power::Images
            }
            Outcome::Damage | Outcome::Impose | Outcome::Grant | Outcome::Drain if !effect.target.is_friendly() => {
                let foes = foes.iter().take(GROUP).map(|&foe| usize::from(foe));
                foes.filter(|&foe| foe < self.state.figures.len()).any(|foe| self.would_tell(usable, effect, foe))
            }
            _ => false,
        };
        usable.when_used().any(helps)
    }

    pub(super) fn is_out_of_range(&self, usable: &Usable) -> bool {
        let is_hostile = usable.when_used().any(|effect| !effect.target.is_friendly());
        is_hostile && usable.range > 0 && self.state.distance > usable.range
    }

    /// Whether a cure would find a patient at half their hit points or less.
    fn is_anyone_half_dead(&self, index: usize, target: Target) -> bool {
        let is_hurt = |at: usize| self.state.figures[at].hit_points <= self.state.figures[at].full / 2;
        let friends = &self.standing[self.state.figures[index].fights_for() as usize];
        if target == Target::User { is_hurt(index) } else { friends.iter().any(|&friend| is_hurt(friend.into())) }
    }

    /// Uses the spell, item or power at this place among a figure's.
    pub(super) fn cast(&mut self, index: usize, place: usize, targets: &[u16]) {
        let ready @ Ready { usable, source } = &self.profile(index).ready[place];
        ready.spend(place, &mut self.state.figures[index]);
        self.note(index, || match source {
            Source::Spell { .. } => Incident::Casts(usable.name.to_string()),
            Source::Item { .. } | Source::Power { .. } => Incident::Uses(usable.name.to_string()),
        });
        if let Source::Item { uid, .. } = *source {
            self.mark(index, Mark::Used(uid));
        }
        self.work(index, usable, Trigger::Used, targets);
    }
}

impl Usable {
    /// A monster's own power, at its level.
    pub(super) fn innate(level: u8) -> Self {
        Self { level, ..Self::default() }
    }
}
