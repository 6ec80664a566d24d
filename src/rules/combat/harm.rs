//! Wounds, saves, drain and the elements, and what goes on from round to round.

use std::hint::select_unpredictable;

use super::to_hit::D20;
use super::{Condition, Event, Expiry, Figure, Incident, MOST_FIGURES, Melee, Save, Side};
use crate::dice::{Dice, Roll, RollId};
use crate::rules::bestiary::{Ability, Element, Moment, Power};
use crate::rules::effects::Trigger;
use crate::{Named, purpose};

impl Save {
    /// The column that a touch, gaze or ray of this element is saved on.
    pub const fn against_element(element: Element) -> Self {
        match element {
            Element::Poison | Element::Death | Element::Disintegration => Self::Death,
            Element::Paralysis => Self::Wands,
            Element::Stone => Self::Stone,
            _ => Self::Spells,
        }
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Rolls a saving throw that a figure is asked for, with a modifier. The party's characters roll in the open.
    pub fn saves(&mut self, index: usize, save: Save, modifier: i32) -> bool {
        self.roll_save(index, save, modifier, !self.is_party_character(index))
    }

    /// Rolls a saving throw against another's deed, which is not for the doer to roll.
    pub(super) fn saves_as_target(&mut self, index: usize, save: Save, modifier: i32) -> bool {
        self.roll_save(index, save, modifier, true)
    }

    fn roll_save(&mut self, index: usize, save: Save, modifier: i32, hidden: bool) -> bool {
        let (name, against) = (self.name(index), save.against());
        let needed = self.needs_to_save(index, save) - modifier;
        let purpose = purpose!("save", "{name} saves against {against}: needs {needed}");
        let purpose = purpose.numbered(index).of(save.id());
        let roll = self.dice.roll(D20, if hidden { purpose.hidden() } else { purpose });
        let made = roll >= needed;
        self.record(|melee| {
            let secret = !melee.is_party_character(index);
            Event::Save { who: melee.combatant(index), save, roll, made, secret }
        });
        made
    }

    fn is_party_character(&self, index: usize) -> bool {
        self.profile(index).is_character && self.state.figures[index].side == Side::Party
    }

    /// The turns that something lasts on a figure.
    pub(super) fn roll_duration(&mut self, turns: Roll, index: usize) -> i32 {
        self.throw_unseen(turns, const { RollId::new("duration") }, index)
    }

    /// Does a figure damage by an element. A save, with its modifier, halves it.
    pub fn harm(&mut self, by: usize, at: usize, element: Element, damage: i32, save: Option<(Save, i32)>) {
        if self.shrugs_off(at, element, damage) {
            return;
        }
        let saved = self.saves_against(at, element, save);
        if damage > 0 {
            let halvings = u32::from(saved) + u32::from(self.against(at, Power::Resists, element).is_some());
            let more = self.against(at, Power::Vulnerable, element).map_or(0, Ability::number);
            let damage = ((damage + more) >> halvings).max(1);
            self.note(at, || Incident::Takes(damage));
            self.wound(by, at, damage, element);
        }
    }

    fn saves_against(&mut self, at: usize, element: Element, save: Option<(Save, i32)>) -> bool {
        let Some((save, modifier)) = save else { return false };
        let warded = 2 * i32::from(self.against(at, Power::Wards, element).is_some());
        self.saves_as_target(at, save, modifier + warded)
    }

    /// Whether an effect that does no damage comes to nothing: the figure is proof, saves, or cannot be worse off.
    pub(super) fn wards_off(
        &mut self,
        at: usize,
        element: Element,
        condition: Option<Condition>,
        save: Option<(Save, i32)>,
    ) -> bool {
        let is_old =
            |condition: Condition| condition.ends_the_fight() && self.state.figures[at].conditions.has(condition);
        condition.is_some_and(is_old) || self.shrugs_off(at, element, 0) || self.saves_against(at, element, save)
    }

    /// Lays a condition that an element has brought.
    pub(super) fn afflict(
        &mut self,
        by: usize,
        at: usize,
        element: Element,
        condition: Condition,
        rounds: Option<i32>,
    ) {
        let opposite = match condition {
            Condition::Hasted => Some(Condition::Slowed),
            Condition::Slowed => Some(Condition::Hasted),
            _ => None,
        };
        if let Some(opposite) = opposite.filter(|&opposite| self.state.figures[at].conditions.has(opposite)) {
            return self.lift(at, opposite);
        }
        // Read to the letter, a charm or a hold takes a figure over to the other side.
        let enthrals = element == Element::Charm && self.options.has(crate::rules::Ruling::HoldCharms);
        match condition {
            Condition::Dead => self.slay(by, at),
            Condition::Charmed | Condition::Held if enthrals => self.impose(at, Condition::Enthralled, rounds),
            _ => self.impose(at, condition, rounds),
        }
    }

    /// Whether a figure is proof against an element, or is healed, slowed or split by it instead.
    pub(super) fn shrugs_off(&mut self, at: usize, element: Element, damage: i32) -> bool {
        let has = |power| self.against(at, power, element).is_some();
        if has(Power::HealedBy) {
            self.heal(at, damage);
        } else if has(Power::SlowedBy) {
            self.impose(at, Condition::Slowed, Some(30));
        } else if has(Power::Splits) {
            self.split(at);
        } else if has(Power::Immune) {
            self.note(at, || Incident::ProofAgainst(element));
        } else {
            return false;
        }
        true
    }

    fn split(&mut self, at: usize) {
        let figure = self.state.figures[at];
        if figure.hit_points < 2 || !figure.is_standing() || self.state.figures.len() >= MOST_FIGURES {
            return;
        }
        let name = &self.profile(at).monster.name;
        let kin =
            (0..self.state.figures.len()).filter(|&other| self.profile(other).monster.name == *name).count() as u16;
        let (half, rest) = (figure.hit_points / 2, figure.hit_points - figure.hit_points / 2);
        self.note(at, || Incident::Splits);
        self.state.figures[at] = Figure { hit_points: rest, full: rest, number: figure.number.max(1), ..figure };
        self.join(Figure { hit_points: half, full: half, number: kin + 1, offshoot: true, ..figure });
    }

    /// Damage by the referee's word, which nothing lessens. Negative damage heals.
    pub fn deal(&mut self, at: usize, damage: i32, element: Element) {
        if damage < 0 {
            return self.heal(at, damage.saturating_neg());
        }
        self.note(at, || Incident::Takes(damage));
        self.wound(at, at, damage, element);
    }

    /// Lays a condition by the referee's word, which takes effect at once even when both sides act together.
    pub fn decree(&mut self, index: usize, condition: Condition) {
        self.impose(index, condition, None);
        if condition.ends_the_fight() {
            self.state.figures[index].conditions.set(Condition::LastBlow, false);
        }
    }

    /// Lifts a condition by the referee's word. Whoever comes back from a fall has at least one hit point.
    pub fn recover(&mut self, index: usize, condition: Condition) {
        let figure = &mut self.state.figures[index];
        figure.hit_points = if condition.is_fall() { figure.hit_points.max(1) } else { figure.hit_points };
        self.lift(index, condition);
        let figure = &mut self.state.figures[index];
        if figure.is_standing() && figure.conditions.has(Condition::LastBlow) {
            figure.conditions.set(Condition::LastBlow, false);
        }
    }

    /// Damage from a blow, which counts toward subdual if that is the aim.
    pub(super) fn injure(&mut self, by: usize, at: usize, damage: i32, element: Element) {
        if self.subdues(by, at) {
            let figure = &mut self.state.figures[at];
            figure.subdual = figure.subdual.saturating_add(damage.min(9999) as i16);
        } else {
            self.wound(by, at, damage, element);
        }
    }

    /// Takes hit points from a figure, which falls if it has none left.
    #[inline(always)]
    pub fn wound(&mut self, by: usize, at: usize, damage: i32, element: Element) {
        let figure = &mut self.state.figures[at];
        figure.hit_points = i32::from(figure.hit_points).saturating_sub(damage).max(-9999) as i16;
        figure.hurt_in = select_unpredictable(figure.hurt_in == 0, self.state.round, figure.hurt_in);
        if figure.hit_points <= 0 {
            self.fall(by, at, element);
        } else if self.log.is_some() && damage > 0 {
            self.remind(at, Moment::Wounded);
        }
    }

    fn fall(&mut self, by: usize, at: usize, element: Element) {
        let (profile, figure) = (self.profile(at), &mut self.state.figures[at]);
        let knits = profile.has(Power::Reknit) && !matches!(element, Element::Fire | Element::Acid);
        if knits || profile.is_character && i32::from(figure.hit_points) > self.options.death() {
            figure.hit_points = if knits { 0 } else { figure.hit_points };
            if !figure.conditions.has(Condition::Down) {
                self.impose(at, Condition::Down, None);
            }
        } else if profile.has(Power::MistAtZero) {
            self.impose(at, Condition::Misted, None);
            self.remind(at, Moment::Death);
        } else {
            self.slay(by, at);
        }
    }

    #[inline]
    pub(super) fn slay(&mut self, by: usize, at: usize) {
        if !self.state.figures[at].conditions.has(Condition::Dead) {
            self.impose(at, Condition::Dead, None);
            if by != at {
                self.remind(by, Moment::Kill);
            }
            if !self.profile(at).triggered.is_empty() {
                self.set_off(at, Trigger::Death, None);
            }
        }
    }

    /// Gives back hit points, up to a figure's full number.
    pub fn heal(&mut self, at: usize, points: i32) {
        let figure = &mut self.state.figures[at];
        let healed = points.min(i32::from(figure.full) - i32::from(figure.hit_points));
        if healed <= 0 || figure.is_lost() {
            return;
        }
        figure.hit_points += healed as i16;
        let (hit_points, down) = (figure.hit_points, figure.conditions.has(Condition::Down));
        self.note(at, || Incident::Regains(healed));
        if down
            && hit_points >= if self.profile(at).has(Power::Reknit) { 6.min(self.state.figures[at].full) } else { 1 }
        {
            self.lift(at, Condition::Down);
        }
    }

    /// Takes a life level. A character loses what that level gave; a monster loses a die's share.
    pub(super) fn drain(&mut self, by: usize, at: usize) {
        let (profile, figure) = (self.profile(at), self.state.figures[at]);
        if figure.is_lost() {
            return;
        }
        let left = profile.lives.saturating_sub(figure.drained);
        self.note(at, || Incident::Drained);
        if left <= 1 {
            return self.slay(by, at);
        }
        let lower = Figure { drained: figure.drained + 1, ..figure };
        let lost = match usize::from(lower.drained) < profile.levels.len() {
            true => profile.present_level(&figure).hit_points - profile.present_level(&lower).hit_points,
            false => i32::from(figure.full) / i32::from(left),
        };
        self.state.figures[at] = Figure { full: figure.full - lost as i16, ..lower };
        self.wound(by, at, lost, Element::Death);
    }

    /// The victim that a figure is fastened on, and what it does to them.
    pub(super) fn grip(&self, index: usize) -> Option<(usize, Ability)> {
        let victim = usize::from(self.state.figures[index].bound?);
        let mut effects = self.profile(index).strikes.iter().flat_map(|strike| &strike.effects);
        let grip = effects.find(|effect| matches!(effect.power, Power::BloodDrain | Power::Constrict))?;
        self.state.figures.get(victim).filter(|victim| !victim.is_lost()).map(|_| (victim, *grip))
    }

    /// Frees whoever a fallen figure had swallowed.
    pub(super) fn release_swallowed(&mut self, fallen: usize) {
        let inside = |melee: &Self, timer: &Expiry| {
            let victim = melee.state.figures.get(usize::from(timer.figure));
            timer.condition == Condition::Swallowed && victim.is_some_and(|victim| victim.bound == Some(fallen as u16))
        };
        while let Some(victim) =
            self.state.timers.iter().find(|timer| inside(self, timer)).map(|timer| usize::from(timer.figure))
        {
            self.state.figures[victim].bound = None;
            self.lift(victim, Condition::Swallowed);
        }
    }

    /// What goes on at the end of a round: blood drain, regeneration and subdual.
    pub(super) fn end_of_round(&mut self, index: usize) {
        let (profile, figure) = (self.profile(index), self.state.figures[index]);
        if figure.is_lost() {
            return;
        }
        if let Some((victim, grip)) = self.grip(index).filter(|_| figure.is_standing()) {
            let name = self.name(index);
            let damage = self.dice.roll(grip.amount, purpose!("hold-damage", "{name} keeps its hold").numbered(index));
            self.note_between(victim, index, || Incident::Takes(damage));
            self.wound(index, victim, damage, Element::Weapons);
        }
        let knitting = profile
            .ability(Power::Reknit)
            .filter(|_| figure.hurt_in > 0 && self.state.round >= figure.hurt_in.saturating_add(3));
        if let Some(regeneration) = knitting.or(profile.ability(Power::Regenerate).filter(|_| figure.hit_points > 0)) {
            let points = self.throw_unseen(regeneration.amount, const { RollId::new("regeneration") }, index);
            self.heal(index, points);
        }
        self.state.figures[index].mobbed = 0;
        if figure.subdual > 0 && figure.is_standing() {
            let (points, full) = (figure.subdual, figure.full.max(1));
            let percent = (i32::from(points) * 200 + i32::from(full)) / (2 * i32::from(full));
            self.record(|melee| Event::Subdual { who: melee.combatant(index), points, full, percent });
            if self.dice.chance(percent, purpose!("subdual", "Subdual").numbered(index).hidden()) {
                self.impose(index, Condition::Subdued, None);
            }
        }
    }
}
