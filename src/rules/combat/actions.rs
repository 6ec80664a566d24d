//! What a figure does with its round: the plain tactics, and monsters' breaths, gazes and eyes.

use super::{Condition, Conditions, GROUP, Incident, Melee, Order, Rank, Save, Side, Strike};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::bestiary::{Ability, Element, Power};
use crate::rules::character::Turning;
use crate::rules::effects::written::{brings, damage};
use crate::rules::effects::{Effect, Target};

named! {
    /// One of a beholder's ten small eyes. Saves know a lost eye by its place here.
    Ray {
        CharmPerson = "charm-person", "charm person";
        CharmMonster = "charm-monster", "charm monster";
        Sleep = "sleep", "sleep";
        Telekinesis = "telekinesis", "telekinesis";
        Stone = "stone", "flesh to stone";
        Disintegration = "disintegration", "disintegration";
        Fear = "fear", "fear";
        Slow = "slow", "slow";
        Wounds = "wounds", "serious wounds";
        Death = "death", "death";
    }
}

impl Ray {
    /// What it does, or `None` if that is for the referee to judge.
    pub(super) fn effect(self) -> Option<Effect> {
        let element = match self {
            Self::CharmPerson | Self::CharmMonster => Element::Charm,
            Self::Sleep => Element::Sleep,
            Self::Telekinesis => return None,
            Self::Stone => Element::Stone,
            Self::Disintegration => Element::Disintegration,
            Self::Fear => Element::Fear,
            Self::Slow => Element::Slow,
            Self::Wounds => return Some(const { damage("2d6+2", Element::Force) }),
            Self::Death => Element::Death,
        };
        Some(brings(element).save(Save::against_element(element)))
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Has a figure carry out an order against these targets, or against whomever the plain tactics pick.
    /// Says whether it found anything to do.
    pub fn obey(&mut self, index: usize, order: Order, targets: &[u16]) -> bool {
        let is_blow = matches!(order, Order::Strike(_));
        let is_twice = is_blow && self.state.figures[index].strikes_twice(self.state.round);
        self.as_action_of(index, |melee| {
            if is_twice {
                melee.carry_out(index, order, targets);
            }
            melee.carry_out(index, order, targets)
        })
    }

    /// Uses up a figure's action, which ends its parrying.
    pub fn begin_action(&mut self, index: usize) {
        let figure = &mut self.state.figures[index];
        figure.acted = self.state.round;
        figure.conditions.set(Condition::Parrying, false);
    }

    fn carry_out(&mut self, index: usize, order: Order, targets: &[u16]) -> bool {
        let (profile, side) = (self.profile(index), self.state.figures[index].fights_for());
        if order != Order::Act {
            self.begin_action(index);
        }
        match order {
            Order::Act => self.deliberate(index, side, targets),
            Order::Strike(None) => {
                // A blow that nothing would carry to its target is struck only because the referee has allowed it.
                let from = self.striking_rank(index, targets);
                let is_forced = !targets.is_empty() && self.best_strike(index, from, None).is_none();
                self.attack(index, profile, side, if is_forced { Rank::Front } else { from }, targets);
            }
            Order::Parry => self.impose(index, Condition::Parrying, Some(1)),
            Order::Advance | Order::Withdraw => self.step(index, order == Order::Advance),
            Order::Pass => self.note(index, || Incident::Passes),
            Order::Strike(Some(place)) if place < profile.strikes.len() => self.volley(index, place, targets, false),
            Order::Backstab if profile.backstab.is_some() => {
                let blade =
                    profile.strikes.iter().position(|strike| strike.range == 0 && !strike.needs_the_shield_hand);
                self.volley(index, blade.unwrap_or(0), targets, true);
            }
            Order::Cast(place) if place < profile.ready.len() => self.cast(index, place, targets),
            Order::Turn => return self.turn_undead(index, targets),
            Order::Use(place) if place < profile.monster.abilities.len() => {
                return self.use_ability(index, profile.monster.abilities[place], targets);
            }
            _ => return false,
        }
        true
    }

    /// One figure's round under the plain tactics.
    pub(super) fn act(&mut self, index: usize, side: Side, targets: &[u16]) {
        let (profile, figure) = (self.profile(index), &mut self.state.figures[index]);
        if figure.conditions.any_of(Conditions::ALTERING_ACTION) || figure.bound.is_some() || profile.tactical {
            self.deliberate(index, side, targets);
        } else {
            figure.acted = self.state.round;
            self.attack(index, profile, side, self.striking_rank(index, targets), targets);
        }
    }

    /// The round of a figure that may be hindered or hasted, or have something better to do than strike.
    fn deliberate(&mut self, index: usize, side: Side, targets: &[u16]) {
        let (profile, figure) = (self.profile(index), &self.state.figures[index]);
        let (hasted, only_strikes) =
            (figure.strikes_twice(self.state.round), figure.has_one_blow_left(self.state.round));
        self.begin_action(index);
        if self.is_hindered(index) || profile.tactical && !only_strikes && self.does_something_else(index, targets) {
            return;
        }
        for _ in 0..1 + u8::from(hasted) {
            self.attack(index, profile, side, self.striking_rank(index, targets), targets);
        }
    }

    /// Whether slowness, confusion or a victim in its grip takes up its round.
    fn is_hindered(&mut self, index: usize) -> bool {
        let figure = self.state.figures[index];
        if self.is_too_slow(index) {
            self.note(index, || Incident::TooSlow);
            return true;
        }
        if figure.conditions.has(Condition::Daunted) {
            self.note(index, || Incident::Becomes(Condition::Daunted));
            return true;
        }
        if figure.conditions.has(Condition::Confused) {
            return self.is_too_confused(index);
        }
        self.grip(index).is_some_and(|(_, grip)| grip.power == Power::BloodDrain)
    }

    /// Whether confusion has it stand idle, or turn on a friend, in place of fighting its foes.
    fn is_too_confused(&mut self, index: usize) -> bool {
        let (name, side) = (self.name(index), self.state.figures[index].fights_for());
        match self.dice.roll(Roll::of(2, 6), purpose!("confusion", "{name} is confused")) {
            ..=5 => return false,
            6..=8 => self.note(index, || Incident::Bewildered),
            9.. => {
                let friends = &self.standing[side as usize];
                let friend = friends.get(self.dice.index(friends.len())).copied();
                if let Some(friend) = friend.filter(|&friend| usize::from(friend) != index) {
                    self.attack(index, self.profile(index), side, Rank::Front, &[friend]);
                }
            }
        }
        true
    }

    /// Uses what it has besides blows, and says whether that took its round.
    fn does_something_else(&mut self, index: usize, targets: &[u16]) -> bool {
        let profile = self.profile(index);
        if profile.turning > 0 && !self.state.figures[index].has_turned && self.turn_undead(index, targets) {
            return true;
        }
        let (near, engaged) = (self.state.distance <= 9, self.striking_rank(index, targets) == Rank::Front);
        for &ability in &profile.monster.abilities {
            let figure = &self.state.figures[index];
            let (now, takes_round) = match ability.power {
                power if !figure.can_use(power) => continue,
                Power::Gaze | Power::Eyes => (near, false),
                Power::Aura | Power::Dread => (self.state.round == 1, false),
                Power::Immolate => (engaged, false),
                Power::Volley => (self.state.distance <= 18 && (!engaged || figure.uses == 0), true),
                Power::Spit => (!engaged || self.state.round % 2 == 1, true),
                _ => continue,
            };
            if now && self.use_ability(index, ability, targets) && takes_round {
                return true;
            }
        }
        if near && let Some(breath) = self.choose_breath(index) {
            return self.use_ability(index, breath, targets);
        }
        self.cast_best(index, targets)
    }

    /// The breath that it uses this round, if it has one left and the dice say so.
    fn choose_breath(&mut self, index: usize) -> Option<Ability> {
        let (name, figure) = (self.name(index), &self.state.figures[index]);
        let abilities = self.profile(index).monster.abilities.iter();
        let mut breaths = abilities.filter(|ability| ability.power.is_breath() && figure.can_use(ability.power));
        let count = breaths.clone().count();
        if count == 0 {
            return None;
        }
        let roll = self.dice.roll(Roll::of(2, 6), purpose!("breathes", "{name} breathes, on 7 or more").hidden());
        breaths.nth(self.dice.index(count)).copied().filter(|_| roll >= 7)
    }

    fn use_ability(&mut self, index: usize, ability: Ability, targets: &[u16]) -> bool {
        let (profile, figure) = (self.profile(index), self.state.figures[index]);
        let Ability { power, amount, .. } = ability;
        let Some(target) = self.target(index, targets) else { return false };
        if power.is_breath() || matches!(power, Power::Volley | Power::Spit) {
            self.state.figures[index].uses = figure.uses.saturating_add(1);
        }
        match power {
            _ if power.is_breath() || matches!(power, Power::Gaze | Power::Aura | Power::Dread) => {
                self.unleash(index, ability, target, targets);
            }
            Power::Immolate => {
                let name = self.name(index);
                let purpose = purpose!("immolates", "{name} immolates, on 7 or more");
                if self.dice.roll(Roll::of(2, 6), purpose.hidden()) >= 7 {
                    let whip = Strike {
                        name: "whip".into(),
                        place: profile.strikes.len(),
                        damage: [amount; 2],
                        element: Element::Fire,
                        ..Strike::default()
                    };
                    self.blow(index, profile, target, &whip, 0, 1);
                }
            }
            Power::Volley | Power::Rocks | Power::Shoots => {
                let missile = profile.strikes.iter().position(|strike| strike.range > 0 && strike.damage[0] == amount);
                self.volley(index, missile.unwrap_or(0), targets, false);
            }
            Power::Spit => {
                let chance = if figure.uses == 0 { 10 } else { 110 - 10 * i32::from(self.state.distance.max(1)) };
                self.note_between(index, target, || Incident::Spits(chance));
                if self.dice.chance(chance, purpose!("spit", "The spit hits").numbered(target)) {
                    let damage = self.dice.roll(amount, purpose!("spit-damage", "Damage of the acid").numbered(target));
                    self.harm(index, target, Element::Acid, damage, None);
                }
            }
            Power::Eyes => self.eye_rays(index, targets),
            _ => return false,
        }
        true
    }

    /// Breathes, gazes or strikes dread.
    fn unleash(&mut self, index: usize, ability: Ability, target: usize, targets: &[u16]) {
        let Some(mut effect) = ability.effect() else { return };
        let (profile, figure) = (self.profile(index), self.state.figures[index]);
        if ability.power.is_breath() {
            self.note(index, || Incident::Breathes(ability.element));
            effect.modifier = profile.ability(Power::BreathPenalty).map_or(0, Ability::number).clamp(-20, 20) as i8;
        }
        let most = match effect.target {
            _ if ability.power == Power::BreathPerHead => figure.heads(),
            Target::Area if targets.is_empty() => GROUP,
            Target::Foe => 1,
            _ => usize::MAX,
        };
        let victims = match ability.power {
            Power::Gaze => {
                self.note_between(index, target, || Incident::Gazes);
                vec![target]
            }
            _ => self.group(index, targets, most, |melee, foe| melee.is_subject(&effect, foe)),
        };
        if ability.power == Power::Breath {
            effect.amount = Roll::flat(figure.full);
        }
        self.visit(index, &effect, &victims);
    }

    fn eye_rays(&mut self, index: usize, targets: &[u16]) {
        let mut used = self.state.figures[index].ruined;
        for _ in 0..self.dice.roll(Roll::of(1, 4), purpose!("eyes", "Eyes that can bear")) {
            let free = (0..Ray::ALL.len()).filter(|eye| used & 1 << eye == 0);
            let eye = free.clone().nth(self.dice.index(free.count()));
            let (Some(eye), Some(target)) = (eye, self.target(index, targets)) else { return };
            used |= 1 << eye;
            self.note_between(index, target, || Incident::Eye(Ray::ALL[eye]));
            if let Some(effect) = Ray::ALL[eye].effect() {
                self.visit(index, &effect, &[target]);
            }
        }
    }

    fn turn_undead(&mut self, index: usize, targets: &[u16]) -> bool {
        let level = self.profile(index).turning;
        let row = |melee: &Self, foe: usize| melee.profile(foe).ability(Power::Turned).map(Ability::number);
        let turnable = |melee: &Self, foe| {
            row(melee, foe).is_some_and(|row| level > 0 && Turning::of(level, row) != Turning::NoEffect)
        };
        let foes = &self.standing[self.state.figures[index].fights_for().other() as usize];
        let weakest = if targets.is_empty() { foes } else { targets }
            .iter()
            .map(|&foe| foe.into())
            .filter(|&foe| turnable(self, foe));
        let Some(weakest) = weakest.filter_map(|foe| row(self, foe)).min() else { return false };
        self.state.figures[index].has_turned = true;
        let cell = Turning::of(level, weakest);
        let affected = cell.attempt(self.dice);
        self.note(index, || if affected > 0 { Incident::Turns } else { Incident::FailsToTurn });
        for undead in self.group(index, targets, affected as usize, |melee, foe| row(melee, foe) == Some(weakest)) {
            self.impose(undead, if cell == Turning::Dispelled { Condition::Dead } else { Condition::Fled }, None);
        }
        true
    }
}
