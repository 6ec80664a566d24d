//! Routines, weapons and targets: which blows a figure strikes, and at whom.

use super::{BACKSTAB_BONUS, Incident, Mark, Melee, Profile, Rank, Side, Strike};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::Ruling;
use crate::rules::bestiary::Power;

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Strikes with its routine or its best weapon, from a rank.
    #[inline(always)]
    pub(super) fn attack(&mut self, index: usize, profile: &Profile, side: Side, from: Rank, targets: &[u16]) {
        if profile.varies_routine || from != Rank::Front {
            return self.choose_blows(index, from, targets);
        }
        for strike in &profile.blows {
            let Some(target) = self.target_for(side, targets) else { return };
            self.blow(index, profile, target, strike, 0, 1);
        }
    }

    /// The rank that a figure strikes from, at these targets or at whoever is in front.
    #[inline]
    pub(super) fn striking_rank(&self, index: usize, targets: &[u16]) -> Rank {
        match targets.first().map(|&target| usize::from(target)) {
            Some(target) if target < self.state.figures.len() => self.reach(index, target),
            _ if self.state.distance > 0 => Rank::Rear,
            _ => self.rank(index),
        }
    }

    /// Blows that go by weapon, range, hit dice or living heads, or by a roll between sting and bite.
    fn choose_blows(&mut self, index: usize, from: Rank, targets: &[u16]) {
        let profile = self.profile(index);
        if profile.is_character || from != Rank::Front {
            return self.attack_with_one(index, from, targets);
        }
        if self.options.has(Ruling::AttackPerDie) || self.options.has(Ruling::AttackPerDieAlways) {
            let Some(target) = self.target_in_front(index, targets) else { return };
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

    /// Whether a weapon gets as far as the foe from a rank.
    pub(super) fn carries(&self, strike: &Strike, from: Rank) -> bool {
        match from {
            _ if strike.range > 0 => strike.range >= self.state.distance,
            Rank::Front => true,
            Rank::Second => strike.is_long,
            Rank::Rear => false,
        }
    }

    /// The place of the first weapon that is whole, loaded, free to swing, gets there and, if that is asked, can harm the target.
    pub(super) fn best_strike(&self, index: usize, from: Rank, to_harm: Option<usize>) -> Option<usize> {
        let (figure, profile) = (&self.state.figures[index], self.profile(index));
        let mut serving = profile.strikes.iter().filter(|strike| {
            self.carries(strike, from)
                && !figure.has_lost(strike.place)
                && strike.is_loaded(figure)
                && !strike.needs_the_shield_hand
                && to_harm.is_none_or(|target| !self.profile(target).special_defence || self.can_harm(strike, target))
        });
        let first = serving.next()?;
        // A bow gives way to a blade once the sides close, but not to a fist or a torch.
        let gives_way = first.range > 0 && from == Rank::Front;
        let blade = serving.find(|strike| gives_way && strike.range == 0 && strike.weapon != 0);
        Some(blade.unwrap_or(first).place)
    }

    fn attack_with_one(&mut self, index: usize, from: Rank, targets: &[u16]) {
        let profile = self.profile(index);
        if from != Rank::Front && !profile.strikes_from_behind {
            return;
        }
        let Some(target) = self.target(index, targets) else { return };
        // The whole front may have fallen, and then only a missile finds anyone.
        let from = if targets.is_empty() && self.rank(target) != Rank::Front { Rank::Rear } else { from };
        match self.best_strike(index, from, Some(target)) {
            Some(place) if profile.strikes[place].count == 1 => self.strike_once(index, place, target, false),
            Some(place) if !profile.has(Power::Volley) => self.volley(index, place, targets, false),
            _ if from == Rank::Front => self.note_between(index, target, || Incident::CannotHarm),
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
            let foe = if self.state.figures[target].is_standing() {
                Some(target)
            } else {
                self.target_in_front(index, targets)
            };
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
        let figure = &self.state.figures[index];
        let owed = if self.state.first.is_none() { figure.bites.into() } else { 0 };
        let blows = if profile.has(Power::Heads) { figure.heads().max(owed) } else { strike.count.into() };
        for _ in 0..blows {
            let target =
                if strike.range > 0 { self.target(index, targets) } else { self.target_in_front(index, targets) };
            let Some(target) = target else { return };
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
        }
        self.loose(index, strike);
        let times = profile.backstab.filter(|_| from_behind).unwrap_or(1);
        if self.blow(index, profile, target, strike, bonus, times) {
            self.rust(index, target, strike);
        }
    }

    /// A blow that has hit for so much, by dice that were rolled by hand. All else goes by the rules, as for any blow.
    /// The first of a hasted figure's two leaves it the other.
    pub fn hit_for(&mut self, index: usize, weapon: Option<usize>, target: usize, damage: i32) {
        let usual = || self.usual_strike(index, target).unwrap_or(0);
        let Some(strike) = self.profile(index).strikes.get(weapon.unwrap_or_else(usual)) else { return };
        let (before, round) = (self.state.figures[index], self.state.round);
        self.begin_action(index);
        if before.strikes_twice(round) {
            let figure = &mut self.state.figures[index];
            (figure.acted, figure.half_acted) = (before.acted, round);
        }
        self.loose(index, strike);
        self.land_by_hand(index, target, strike, damage);
        self.rust(index, target, strike);
    }

    /// The place of the weapon that a figure would use on a target, if any gets there.
    pub fn usual_strike(&self, index: usize, target: usize) -> Option<usize> {
        let from = self.reach(index, target);
        self.best_strike(index, from, Some(target)).or_else(|| self.best_strike(index, from, None))
    }

    /// Spends a missile, if the weapon shoots one, and lets a curse bite.
    fn loose(&mut self, index: usize, strike: &Strike) {
        let figure = &mut self.state.figures[index];
        figure.shots = figure.shots.saturating_add((strike.range > 0).into());
        if let Some(shot) = strike.ammunition {
            self.mark(index, Mark::Shot(shot.uid));
        }
        if strike.is_cursed {
            self.mark(index, Mark::Cursed(strike.weapon));
        }
    }

    fn rust(&mut self, index: usize, target: usize, strike: &Strike) {
        if strike.iron && self.profile(target).strikes.iter().any(|touch| touch.has(Power::Rust)) {
            self.state.figures[index].ruined |= 1 << strike.place;
            self.note(index, || Incident::Rusts(strike.name.clone()));
        }
    }

    /// A target for what needs no contact: one in front or, if they have all fallen, the next.
    pub(super) fn target(&mut self, index: usize, targets: &[u16]) -> Option<usize> {
        let foes = self.state.figures[index].fights_for().other();
        let next =
            |melee: &Self| melee.standing[foes as usize].first().filter(|_| targets.is_empty()).map(|&foe| foe.into());
        self.target_in_front(index, targets).or_else(|| next(self))
    }

    /// One of the given targets that is not yet lost or, given none, a foe at random from the front rank.
    #[inline]
    fn target_in_front(&mut self, index: usize, targets: &[u16]) -> Option<usize> {
        self.target_for(self.state.figures[index].fights_for(), targets)
    }

    #[inline(always)]
    fn target_for(&mut self, side: Side, targets: &[u16]) -> Option<usize> {
        if !targets.is_empty() {
            return self.one_of(targets);
        }
        if self.state.front > 0 {
            return self.one_in_front(side.other());
        }
        let foes = &self.standing[side.other() as usize];
        self.aimed = self.dice.index(foes.len());
        foes.get(self.aimed).map(|&foe| foe.into())
    }

    fn one_in_front(&mut self, side: Side) -> Option<usize> {
        let nearest = self.standing[side as usize].iter().take(2 * usize::from(self.state.front));
        let mut front = nearest.map(|&foe| usize::from(foe)).filter(|&foe| self.state.figures[foe].rank == Rank::Front);
        let count = front.clone().count();
        front.nth(self.dice.index(count))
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
