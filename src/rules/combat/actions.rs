//! What a figure does with its round: the plain tactics, and monsters' breaths, gazes and eyes.

use super::spells::area;
use super::{Condition, Melee, Order, Save, Side, Strike};
use crate::dice::{Dice, Roll};
use crate::rules::bestiary::{Ability, Element, Power};
use crate::rules::character::Turning;

/// A beholder's ten small eyes. Telekinesis is the referee's to judge, so it has no element.
const RAYS: [(&str, Option<Element>); 10] = [
    ("charm person", Some(Element::Charm)),
    ("charm monster", Some(Element::Charm)),
    ("sleep", Some(Element::Sleep)),
    ("telekinesis, which the referee judges,", None),
    ("flesh to stone", Some(Element::Stone)),
    ("disintegration", Some(Element::Disintegration)),
    ("fear", Some(Element::Fear)),
    ("slow", Some(Element::Slow)),
    ("serious wounds", Some(Element::Force)),
    ("death", Some(Element::Death)),
];

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Has a figure carry out an order against these targets, or against whomever the plain tactics pick.
    /// Says whether it found anything to do.
    pub fn obey(&mut self, index: usize, order: Order, targets: &[u16]) -> bool {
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
    #[inline(always)]
    pub(super) fn act(&mut self, index: usize, side: Side, in_front: bool, targets: &[u16]) {
        let (profile, figure) = (self.profile(index), &mut self.state.figures[index]);
        figure.acted = self.state.round;
        if figure.conditions.any_but_falling() || figure.bound.is_some() || profile.tactical {
            self.deliberate(index, side, in_front, targets);
        } else {
            self.attack(index, profile, side, in_front, targets);
        }
    }

    /// The round of a figure that may be hindered or hasted, or have something better to do than strike.
    #[inline(never)]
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
            self.say(|melee| format!("{} is too slow to act this round.", melee.name(index)));
            return true;
        }
        if figure.conditions.has(Condition::Confused) {
            let whim = self.roll(Roll::of(2, 6), |melee| format!("{} is confused", melee.name(index)));
            if whim >= 9 {
                let friends = &self.standing[figure.fights_for() as usize];
                let friend =
                    friends.get(self.dice.index(friends.len())).copied().filter(|&friend| usize::from(friend) != index);
                friend
                    .into_iter()
                    .for_each(|friend| self.attack(index, self.profile(index), figure.fights_for(), true, &[friend]));
            } else if whim >= 6 {
                self.say(|melee| format!("{} stands bewildered.", melee.name(index)));
            }
            return whim >= 6;
        }
        self.grip(index).is_some_and(|(_, grip)| grip.power == Power::BloodDrain)
    }

    /// Uses what it has besides blows, and says whether that took its round.
    fn does_something_else(&mut self, index: usize, targets: &[u16]) -> bool {
        let profile = self.profile(index);
        if profile.turning > 0 && !self.state.figures[index].has_turned && self.turn_undead(index, targets) {
            return true;
        }
        let (near, engaged) = (self.state.distance <= 9, self.state.distance == 0);
        let mut breaths = 0;
        for &ability in &profile.monster.abilities {
            let uses = self.state.figures[index].uses;
            let (now, takes_round) = match ability.power {
                Power::Breath | Power::BreathDice | Power::BreathPerDie | Power::BreathPerHead => {
                    breaths += 1;
                    continue;
                }
                Power::Gaze | Power::Eyes => (near, false),
                Power::Aura | Power::Dread => (self.state.round == 1, false),
                Power::Immolate => (engaged, false),
                Power::Volley => (uses < 4 && self.state.distance <= 18 && (!engaged || uses == 0), true),
                Power::Spit => (!engaged || self.state.round % 2 == 1, true),
                _ => continue,
            };
            if now && self.use_ability(index, ability, targets) && takes_round {
                return true;
            }
        }
        if breaths > 0 && near && (self.state.figures[index].uses < 3 || profile.has(Power::BreathPerDie)) {
            let breathes =
                self.roll(Roll::of(2, 6), |melee| format!("{} breathes, on 7 or more", melee.name(index))) >= 7;
            let is_breath = |ability: &&Ability| (Power::Breath..=Power::BreathPerHead).contains(&ability.power);
            let breath = profile.monster.abilities.iter().filter(is_breath).nth(self.dice.index(breaths));
            if let Some(&breath) = breath.filter(|_| breathes) {
                return self.use_ability(index, breath, targets);
            }
        }
        self.cast_best(index, targets)
    }

    fn use_ability(&mut self, index: usize, ability: Ability, targets: &[u16]) -> bool {
        let (profile, figure) = (self.profile(index), self.state.figures[index]);
        let Ability { power, amount, element } = ability;
        let Some(target) = self.target(index, targets) else { return false };
        if (Power::Breath..=Power::BreathPerHead).contains(&power) || matches!(power, Power::Volley | Power::Spit) {
            self.state.figures[index].uses = figure.uses.saturating_add(1);
        }
        match power {
            Power::Breath | Power::BreathDice | Power::BreathPerDie | Power::BreathPerHead => {
                self.say(|melee| format!("{} breathes {element}.", melee.name(index)));
                let (damage, caught) = match power {
                    Power::Breath => (Roll::flat(figure.full), area(targets)),
                    Power::BreathDice => (amount, area(targets)),
                    Power::BreathPerDie => (Roll::of(profile.monster.hit_dice.level().into(), 6), 1),
                    _ => (amount, figure.heads()),
                };
                let damage = self.roll(damage, |_| "Damage of the breath".into());
                let save = (Save::Breath, profile.ability(Power::BreathPenalty).map_or(0, Ability::number));
                for victim in self.group(index, targets, caught, |_, _| true) {
                    self.suffer(index, victim, element, damage, Some(save));
                }
            }
            Power::Gaze => {
                self.say(|melee| format!("{} turns its gaze on {}.", melee.name(index), melee.name(target)));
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
                if self.roll(Roll::of(2, 6), |melee| format!("{} immolates, on 7 or more", melee.name(index))) >= 7 {
                    let whip = Strike {
                        name: "whip".into(),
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
                self.say(|melee| {
                    format!("{} spits at {}, with {chance}% to hit.", melee.name(index), melee.name(target))
                });
                if self.dice.chance(chance, "The spit hits") {
                    let damage = self.roll(amount, |_| "Damage of the acid".into());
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
        for _ in 0..self.roll(Roll::of(1, 4), |_| "Eyes that can bear".into()) {
            let free = (0..RAYS.len()).filter(|eye| used & 1 << eye == 0);
            let eye = free.clone().nth(self.dice.index(free.count()));
            let (Some(eye), Some(target)) = (eye, self.target(index, targets)) else { return };
            used |= 1 << eye;
            self.say(|melee| {
                format!("{} turns its eye of {} on {}.", melee.name(index), RAYS[eye].0, melee.name(target))
            });
            match RAYS[eye].1 {
                Some(Element::Force) => {
                    let damage = self.roll(Roll::of(2, 6).plus(2), |_| "Damage of the ray".into());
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
        self.say(|melee| {
            format!("{} {} the undead.", melee.name(index), if affected > 0 { "turns" } else { "fails to turn" })
        });
        for undead in self.group(index, &[], affected as usize, |melee, foe| row(melee, foe) == Some(weakest)) {
            self.impose(undead, if cell == Turning::Dispelled { Condition::Dead } else { Condition::Fled }, None);
        }
        true
    }
}
