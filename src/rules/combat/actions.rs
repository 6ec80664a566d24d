//! What a figure does with its round: the plain tactics, and monsters' breaths, gazes and eyes.

use super::spells::area;
use super::{Condition, Conditions, Incident, Melee, Order, Save, Side, Strike};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::bestiary::{Ability, Element, Power};
use crate::rules::character::Turning;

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
    /// What it brings, or `None` if that is for the referee to judge.
    pub(super) fn element(self) -> Option<Element> {
        Some(match self {
            Self::CharmPerson | Self::CharmMonster => Element::Charm,
            Self::Sleep => Element::Sleep,
            Self::Telekinesis => return None,
            Self::Stone => Element::Stone,
            Self::Disintegration => Element::Disintegration,
            Self::Fear => Element::Fear,
            Self::Slow => Element::Slow,
            Self::Wounds => Element::Force,
            Self::Death => Element::Death,
        })
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Has a figure carry out an order against these targets, or against whomever the plain tactics pick.
    /// Says whether it found anything to do.
    pub fn obey(&mut self, index: usize, order: Order, targets: &[u16]) -> bool {
        self.as_action_of(index, |melee| melee.carry_out(index, order, targets))
    }

    fn carry_out(&mut self, index: usize, order: Order, targets: &[u16]) -> bool {
        let (profile, side) = (self.profile(index), self.state.figures[index].fights_for());
        self.state.figures[index].acted = self.state.round;
        match order {
            Order::Act => self.deliberate(index, side, true, targets),
            Order::Strike(None) => self.attack(index, profile, side, true, targets),
            Order::Strike(Some(place)) if place < profile.strikes.len() => self.volley(index, place, targets, false),
            Order::Backstab if profile.backstab.is_some() => {
                let blade = profile.strikes.iter().position(|strike| strike.range == 0);
                self.volley(index, blade.unwrap_or(0), targets, true);
            }
            Order::Cast(place) if place < profile.spells.len() => self.cast(index, place, targets),
            Order::Turn => return self.turn_undead(index, targets),
            Order::Use(place) if place < profile.monster.abilities.len() => {
                return self.use_ability(index, profile.monster.abilities[place], targets);
            }
            _ => return false,
        }
        true
    }

    /// One figure's round under the plain tactics.
    pub(super) fn act(&mut self, index: usize, side: Side, in_front: bool, targets: &[u16]) {
        let (profile, figure) = (self.profile(index), &mut self.state.figures[index]);
        figure.acted = self.state.round;
        if figure.conditions.any_of(Conditions::ALTERING_ACTION) || figure.bound.is_some() || profile.tactical {
            self.deliberate(index, side, in_front, targets);
        } else {
            self.attack(index, profile, side, in_front, targets);
        }
    }

    /// The round of a figure that may be hindered or hasted, or have something better to do than strike.
    fn deliberate(&mut self, index: usize, side: Side, in_front: bool, targets: &[u16]) {
        let (profile, hasted) = (self.profile(index), self.state.figures[index].conditions.has(Condition::Hasted));
        if self.is_hindered(index) || profile.tactical && self.does_something_else(index, targets) {
            return;
        }
        for _ in 0..1 + u8::from(hasted) {
            self.attack(index, profile, side, in_front, targets);
        }
    }

    /// Whether slowness, confusion or a victim in its grip takes up its round.
    fn is_hindered(&mut self, index: usize) -> bool {
        let figure = self.state.figures[index];
        if figure.conditions.has(Condition::Slowed) && self.state.round % 2 == 1 {
            self.note(index, || Incident::TooSlow);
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
                    self.attack(index, self.profile(index), side, true, &[friend]);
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
        let (near, engaged) = (self.state.distance <= 9, self.state.distance == 0);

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
        let Ability { power, amount, element } = ability;
        let Some(target) = self.target(index, targets) else { return false };
        if power.is_breath() || matches!(power, Power::Volley | Power::Spit) {
            self.state.figures[index].uses = figure.uses.saturating_add(1);
        }
        match power {
            _ if power.is_breath() => {
                self.note(index, || Incident::Breathes(element));
                let (damage, caught) = match power {
                    Power::Breath => (Roll::flat(figure.full), area(targets)),
                    Power::BreathDice => (amount, area(targets)),
                    Power::BreathPerDie => (Roll::of(profile.monster.hit_dice.level().into(), 6), 1),
                    _ => (amount, figure.heads()),
                };
                let damage = self.dice.roll(damage, purpose!("breath-damage", "Damage of the breath"));
                let save = (Save::Breath, profile.ability(Power::BreathPenalty).map_or(0, Ability::number));
                for victim in self.group(index, targets, caught, |_, _| true) {
                    self.suffer(index, victim, element, damage, Some(save));
                }
            }
            Power::Gaze => {
                self.note_between(index, target, || Incident::Gazes);
                self.suffer(index, target, element, 0, Some((Save::against_element(element), ability.number())));
            }
            Power::Aura => {
                for victim in self.group(index, targets, area(targets), |_, _| true) {
                    self.suffer(index, victim, element, 0, Some((Save::against_element(element), ability.number())));
                }
            }
            Power::Dread => {
                let weak = |melee: &Self, foe| i32::from(melee.profile(foe).monster.hit_dice.dice) < ability.number();
                for victim in self.group(index, targets, usize::MAX, weak) {
                    self.suffer(index, victim, Element::Fear, 0, None);
                }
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
                    self.suffer(index, target, Element::Acid, damage, None);
                }
            }
            Power::Eyes => self.eye_rays(index, targets),
            _ => return false,
        }
        true
    }

    fn eye_rays(&mut self, index: usize, targets: &[u16]) {
        let mut used = self.state.figures[index].ruined;
        for _ in 0..self.dice.roll(Roll::of(1, 4), purpose!("eyes", "Eyes that can bear")) {
            let free = (0..Ray::ALL.len()).filter(|eye| used & 1 << eye == 0);
            let eye = free.clone().nth(self.dice.index(free.count()));
            let (Some(eye), Some(target)) = (eye, self.target(index, targets)) else { return };
            used |= 1 << eye;
            self.note_between(index, target, || Incident::Eye(Ray::ALL[eye]));
            match Ray::ALL[eye].element() {
                Some(Element::Force) => {
                    let damage = self.dice.roll(Roll::of(2, 6).plus(2), purpose!("ray-damage", "Damage of the ray"));
                    self.suffer(index, target, Element::Force, damage, None);
                }
                Some(element) => self.suffer(index, target, element, 0, Some((Save::against_element(element), 0))),
                None => {}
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
        for undead in self.group(index, &[], affected as usize, |melee, foe| row(melee, foe) == Some(weakest)) {
            self.impose(undead, if cell == Turning::Dispelled { Condition::Dead } else { Condition::Fled }, None);
        }
        true
    }
}
