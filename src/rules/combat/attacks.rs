//! Routines, weapons and targets: which blows a figure strikes, and at whom.

use super::{BACKSTAB_BONUS, Incident, Mark, Melee, Profile, Side, Strike};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::Ruling;
use crate::rules::bestiary::Power;

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Strikes with its routine or its best weapon.
    #[inline(always)]
    pub(super) fn attack(&mut self, index: usize, profile: &Profile, side: Side, in_front: bool, targets: &[u16]) {
        let reaches = in_front && self.state.distance == 0 || !targets.is_empty();
        if profile.varies_routine || !reaches {
            return self.choose_blows(index, reaches, targets);
        }
        for strike in &profile.blows {
            let Some(target) = self.target_for(side, targets) else { return };
            self.blow(index, profile, target, strike, 0, 1);
        }
    }

    /// Blows that go by weapon, range, hit dice or living heads, or by a roll between sting and bite.
    fn choose_blows(&mut self, index: usize, reaches: bool, targets: &[u16]) {
        let profile = self.profile(index);
        if profile.is_character || !reaches {
            return self.attack_with_one(index, reaches, targets);
        }
        if self.options.has(Ruling::AttackPerDie) || self.options.has(Ruling::AttackPerDieAlways) {
            let Some(target) = self.target(index, targets) else { return };
            if self.attack_per_die(index, target, targets) {
                return;
            }
        }
        let mut routine = 0..profile.strikes.len();
        if let Some(sting) = profile.ability(Power::StingOrBite).filter(|_| self.options.has(Ruling::SixSidedDamage)) {
            let name = self.name(index);
            let purpose = purpose!("sting-or-bite", "{name} stings or bites");
            let stings = self.dice.roll(Roll::of(1, 6), purpose.hidden()) <= sting.number();
            routine = if stings { routine.end.saturating_sub(1)..routine.end } else { 0..routine.end.min(1) };
        }
        for place in routine {
            if !profile.strikes[place].instead {
                self.volley(index, place, targets, false);
            }
        }
    }

    /// The first weapon that is whole, loaded, in range and able to harm the target.
    fn attack_with_one(&mut self, index: usize, reaches: bool, targets: &[u16]) {
        let Some(target) = self.target(index, targets) else { return };
        let (figure, foe) = (&self.state.figures[index], self.profile(target));
        let serves = |(place, strike): &(usize, &Strike)| {
            (if strike.range == 0 { reaches } else { strike.range >= self.state.distance })
                && !figure.has_lost(*place)
                && strike.is_loaded(figure)
                && (!foe.special_defence || self.can_harm(strike, foe))
        };
        let profile = self.profile(index);
        let mut serving = profile.strikes.iter().enumerate().filter(serves);
        let mut chosen = serving.next();
        if chosen.is_some_and(|(_, strike)| strike.range > 0) && reaches && self.state.distance == 0 {
            // A bow gives way to a blade once the sides close, but not to a fist or a torch.
            chosen = serving.find(|(_, strike)| strike.range == 0 && strike.weapon != 0).or(chosen);
        }
        match chosen {
            Some((place, strike)) if strike.count == 1 => self.strike_once(index, place, target, false),
            Some((place, _)) if !profile.has(Power::Volley) => self.volley(index, place, targets, false),
            _ if reaches => self.note_between(index, target, || Incident::CannotHarm),
            _ => {}
        }
    }

    /// The booklets' literal rule: a blow for each hit die, with the plus on one of them.
    fn attack_per_die(&mut self, index: usize, target: usize, targets: &[u16]) -> bool {
        let profile = self.profile(index);
        let applies = self.options.has(Ruling::AttackPerDieAlways) || self.profile(target).is_normal_man();
        let Some(strike) =
            profile.strikes.iter().rfind(|strike| !strike.instead).filter(|_| applies && !profile.has(Power::Heads))
        else {
            return false;
        };
        let hit_dice = profile.monster.hit_dice;
        for blow in 0..hit_dice.level() {
            let foe = if self.state.figures[target].is_standing() { Some(target) } else { self.target(index, targets) };
            let open = |&foe: &usize| self.options.has(Ruling::AttackPerDieAlways) || self.profile(foe).is_normal_man();
            let Some(foe) = foe.filter(open) else { break };
            self.blow(index, profile, foe, strike, if blow == 0 { hit_dice.plus.into() } else { 0 }, 1);
        }
        true
    }

    /// All the blows of one line of a routine.
    pub(super) fn volley(&mut self, index: usize, place: usize, targets: &[u16], from_behind: bool) {
        let profile = self.profile(index);
        let Some(strike) = profile.strikes.get(place) else { return };
        let heads = profile.has(Power::Heads).then(|| self.state.figures[index].heads());
        for _ in 0..heads.unwrap_or(strike.count.into()) {
            let Some(target) = self.target(index, targets) else { return };
            self.strike_once(index, place, target, from_behind);
        }
    }

    fn strike_once(&mut self, index: usize, place: usize, target: usize, from_behind: bool) {
        let profile = self.profile(index);
        let strike = &profile.strikes[place];
        let mut bonus = if from_behind { BACKSTAB_BONUS } else { 0 };
        if strike.range > 0 {
            // Ranges fall in thirds: +2 at short and +1 at medium.
            bonus += 2 - (i32::from(self.state.distance.saturating_sub(1)) * 3 / i32::from(strike.range)).min(2);
            let figure = &mut self.state.figures[index];
            figure.shots = figure.shots.saturating_add(1);
            if let Some(shot) = strike.ammunition {
                self.mark(index, Mark::Shot(shot.uid));
            }
        }
        let hit =
            self.blow(index, profile, target, strike, bonus, profile.backstab.filter(|_| from_behind).unwrap_or(1));
        if strike.iron && hit && self.profile(target).strikes.iter().any(|touch| touch.has(Power::Rust)) {
            self.state.figures[index].ruined |= 1 << place;
            self.note(index, || Incident::Rusts(strike.name.clone()));
        }
    }

    /// One of the given targets that is not yet lost or, given none, a foe at random from the front rank.
    #[inline]
    pub(super) fn target(&mut self, index: usize, targets: &[u16]) -> Option<usize> {
        self.target_for(self.state.figures[index].fights_for(), targets)
    }

    #[inline(always)]
    fn target_for(&mut self, side: Side, targets: &[u16]) -> Option<usize> {
        if !targets.is_empty() {
            return self.one_of(targets);
        }
        let foes = &self.standing[side.other() as usize];
        let reached = if self.state.front == 0 { foes.len() } else { foes.len().min(self.state.front.into()) };
        self.aimed = self.dice.index(reached);
        foes.get(self.aimed).map(|&foe| foe.into())
    }

    fn one_of(&mut self, targets: &[u16]) -> Option<usize> {
        let left = targets.iter().map(|&target| usize::from(target));
        let mut left = left.filter(|&target| self.state.figures.get(target).is_some_and(|figure| !figure.is_lost()));
        let count = left.clone().count();
        left.nth(self.dice.index(count))
    }

    /// Up to `most` of the given targets or, given none, of the standing foes from a random place in their ranks.
    pub(super) fn group(
        &mut self,
        index: usize,
        targets: &[u16],
        most: usize,
        fits: impl Fn(&Self, usize) -> bool,
    ) -> Vec<usize> {
        let foes = &self.standing[self.state.figures[index].fights_for().other() as usize];
        let (pool, start) = if targets.is_empty() { (&foes[..], self.dice.index(foes.len())) } else { (targets, 0) };
        let ranks = pool[start..].iter().chain(&pool[..start]).map(|&foe| usize::from(foe));
        ranks
            .filter(|&foe| self.state.figures.get(foe).is_some_and(|figure| !figure.is_lost()) && fits(self, foe))
            .take(most)
            .collect()
    }
}
