//! Working effects: whom they fall on, and what comes of them. Spells, items and monsters all come through here.

use std::fmt;

use super::to_hit::{D20, hits};
use super::{Condition, Enchantment, Event, Incident, Mark, Melee, Wrought, least_die_to_hit};
use crate::dice::{Dice, Roll, RollId};
use crate::purpose;
use crate::rules::ROUNDS_A_TURN;
use crate::rules::effects::{Effect, Element, Lasts, Limit, Outcome, Power, Target, Trigger, Usable};

/// The whole strength of a spell whose bands share it. Every number that their dice can give divides it.
const WHOLE_STRENGTH: i32 = 720_720;
/// What is added to the save of one who has a spell for a few all to themselves.
const ALONE: i32 = -2;

/// One effect, with its dice rolled.
#[derive(Clone, Copy)]
struct Working<'w> {
    by: usize,
    usable: &'w Usable,
    effect: &'w Effect,
    amount: i32,
    /// What is added to the save, besides the effect's own modifier.
    modifier: i32,
    /// The turns that its source's effects last, or zero.
    turns: i32,
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Has a figure use something from anywhere, such as a scroll, as its action.
    pub fn resolve(&mut self, index: usize, usable: &Usable, targets: &[u16]) {
        self.begin_action(index);
        self.as_action_of(index, |melee| melee.work(index, usable, Trigger::Used, targets));
    }

    /// Works those of something's effects that have this trigger. With no targets, it finds its own.
    pub fn work(&mut self, by: usize, usable: &Usable, trigger: Trigger, targets: &[u16]) {
        self.work_where(by, usable, targets, |effect| effect.trigger == trigger);
    }

    pub(super) fn work_where(&mut self, by: usize, usable: &Usable, targets: &[u16], is_due: impl Fn(&Effect) -> bool) {
        let effects = || usable.effects.iter().enumerate().filter(|(_, effect)| is_due(effect));
        if effects().next().is_none() {
            return;
        }
        let lasts = effects().any(|(_, effect)| effect.lasts == Lasts::Usual && effect.outcome.can_last());
        let turns = self
            .dice
            .roll(if lasts { usable.turns } else { Roll::ZERO }, purpose!("duration", "Turns that it lasts").hidden());
        // All the parts of one spell fall on the same place, or the same figure.
        let (start, mut strength) = (self.random_place(by, targets), WHOLE_STRENGTH);
        let mut one: Option<(Target, u16)> = None;
        // Asked first, for whoever it kills or cures is no longer a subject afterwards.
        self.note_the_unaffected(by, usable, targets, &is_due);
        for (place, effect) in effects() {
            self.within(const { RollId::new("effect") }.numbered(place as u64), |melee| {
                let same = one.filter(|one| one.0 == effect.target).map(|one| one.1);
                let targets = if same.is_some() { same.as_slice() } else { targets };
                let mut subjects = melee.candidates(by, usable, effect, targets, start);
                if let (Target::Friend | Target::Foe, Some(&at)) = (effect.target, subjects.first()) {
                    one = Some((effect.target, at as u16));
                }
                let is_alone = melee.thin_out(&mut subjects, usable, effect, targets, &mut strength);
                let modifier = if is_alone { ALONE } else { 0 };
                melee.fall_on(Working { by, usable, effect, amount: 0, modifier, turns }, &subjects);
            });
        }
        if self.log.is_some() && effects().any(|(_, effect)| effect.is_ward()) {
            self.raise_ward(by, usable);
        }
        if effects().any(|(_, effect)| !effect.target.is_friendly()) {
            self.state.figures[by].conditions.set(Condition::Invisible, false);
        }
    }

    fn note_the_unaffected(&mut self, by: usize, usable: &Usable, targets: &[u16], is_due: impl Fn(&Effect) -> bool) {
        let aimed = || usable.when_used().filter(|effect| is_due(effect) && effect.target.is_chosen());
        if self.log.is_none() || aimed().next().is_none() {
            return;
        }
        for target in targets.iter().map(|&target| usize::from(target)) {
            if target < self.state.figures.len() && !aimed().any(|effect| self.may_take(by, effect, target)) {
                self.note(target, || Incident::Unaffected);
            }
        }
    }

    /// Leaves as many subjects as the effect takes, and says whether one of them has it all to themselves.
    fn thin_out(
        &mut self,
        subjects: &mut Vec<usize>,
        usable: &Usable,
        effect: &Effect,
        targets: &[u16],
        strength: &mut i32,
    ) -> bool {
        let count = match effect.target {
            Target::Few if targets.len() != 1 => Roll::of(1, 4),
            _ => effect.takes(usable.level),
        };
        if count != Roll::ZERO && !subjects.is_empty() {
            let purpose = purpose!("spell-victims", "{}: how many it takes", usable.name);
            let mut most = if *strength > 0 { self.dice.roll(count, purpose).max(1) } else { 0 };
            if effect.limit == Limit::Band && most > 0 {
                let each = (WHOLE_STRENGTH / most).max(1);
                most = (*strength / each).min(subjects.len() as i32);
                *strength -= most * each;
            }
            if effect.limit == Limit::Total {
                subjects.retain(|&at| {
                    let dice = i32::from(self.profile(at).monster.hit_dice.level());
                    let fits = dice <= most;
                    most -= if fits { dice } else { 0 };
                    fits
                });
            } else {
                subjects.truncate(most as usize);
            }
        }
        effect.target == Target::Few && subjects.len() == 1
    }

    /// Visits one of a monster's abilities on some figures.
    pub(super) fn visit(&mut self, by: usize, effect: &Effect, subjects: &[usize]) {
        let usable = Usable::innate(self.profile(by).monster.hit_dice.level());
        self.fall_on(Working { by, usable: &usable, effect, amount: 0, modifier: 0, turns: 0 }, subjects);
    }

    /// Rolls an effect's dice once, and visits it on each subject.
    fn fall_on(&mut self, working: Working, subjects: &[usize]) {
        let Working { by, usable, effect, .. } = working;
        if subjects.is_empty() || effect.is_thrown && !self.throws_true(by, subjects[0], usable) {
            return;
        }
        let purpose = match effect.outcome {
            Outcome::Heal => "points healed",
            Outcome::Damage => "damage",
            Outcome::Summon => "how many come",
            _ => "its dice",
        };
        let (dice, name) = (effect.dice(usable.level, usable.plus), self.name(by));
        let source =
            fmt::from_fn(|to| if usable.name.is_empty() { write!(to, "{name}") } else { to.write_str(&usable.name) });
        let amount = self.dice.roll(dice, purpose!("amount", "{source}: {purpose}"));
        let mut effect = *effect;
        if effect.target == Target::Friends && effect.length.count > 0 {
            // It ends for them all at once, and so is one timer.
            effect.length = Roll::flat(self.roll_duration(effect.length, by).min(9999) as i16);
        }
        for &at in subjects {
            self.affect(Working { amount, effect: &effect, ..working }, at);
        }
    }

    fn throws_true(&mut self, by: usize, at: usize, usable: &Usable) -> bool {
        let needed = self.profile(by).needs - self.armour_class(at) - self.laid_amount(by, Power::HitBonus);
        let (least, names) = (least_die_to_hit(needed, self.options), [self.name(by), self.name(at)]);
        let roll = self.dice.roll(D20, purpose!("to-hit", "{} at {}: needs {least}", names[0], names[1]));
        let is_hit = hits(roll, needed, self.options);
        self.record(|melee| Event::Blow {
            by: melee.combatant(by),
            at: melee.combatant(at),
            weapon: usable.name.to_string(),
            roll,
            needed: least,
            damage: is_hit.then_some(0),
        });
        is_hit
    }

    fn affect(&mut self, working: Working, at: usize) {
        let Working { by, usable, effect, amount, modifier, .. } = working;
        if usable.is_magic && !effect.target.is_friendly() && self.resists(working, at) {
            return;
        }
        let takes = purpose!("takes-hold", "It takes hold");
        if effect.chance < 100 && !self.dice.chance(effect.chance.into(), takes.numbered(at).hidden()) {
            return self.note(at, || Incident::Unaffected);
        }
        let save = effect.save.map(|save| (save, modifier + i32::from(effect.modifier)));
        match effect.outcome {
            Outcome::Damage => {
                let dice = effect.dice(usable.level, usable.plus).count;
                let warded = if self.against(at, Power::Wards, effect.element).is_some() { dice.into() } else { 0 };
                self.harm(by, at, effect.element, (amount - warded).max(amount.min(1)), save);
            }
            Outcome::Impose if self.wards_off(at, effect.element, Some(effect.condition), save) => {}
            _ if effect.outcome != Outcome::Impose && self.wards_off(at, effect.element, None, save) => {}
            _ => self.take_effect(working, at),
        }
    }

    fn take_effect(&mut self, working: Working, at: usize) {
        let Working { by, usable, effect, amount, .. } = working;
        let rounds = self.roll_rounds(working, at);
        match effect.outcome {
            Outcome::Impose => self.afflict(by, at, effect.element, effect.condition, rounds),
            Outcome::Heal if self.state.figures[at].hit_points >= self.state.figures[at].full => {
                self.note(at, || Incident::Regains(0));
            }
            Outcome::Heal => self.heal(at, amount),
            Outcome::Drain => (0..amount.min(20)).for_each(|_| self.drain(by, at)),
            Outcome::Lift => self.recover(at, effect.condition),
            Outcome::Dispel => self.dispel(at),
            Outcome::Grant => self.grant(working, at, rounds),
            Outcome::Judged if usable.summary.trim().is_empty() && effect.amount == Roll::ZERO => {}
            Outcome::Judged => self.note(by, || Incident::NeedsJudging {
                summary: usable.summary.to_string(),
                roll: (effect.amount != Roll::ZERO).then_some(amount),
            }),
            // The rest are a sheet's or the campaign's to see through.
            _ => {}
        }
        if self.log.is_some() {
            let wrought = Wrought { by, source: usable.name.to_string(), effect: *effect, amount, rounds };
            self.mark(at, Mark::Wrought(wrought.into()));
        }
    }

    /// The rounds that an effect lasts on a figure, or `None` if it does not end by itself.
    fn roll_rounds(&mut self, Working { effect, turns, .. }: Working, at: usize) -> Option<i32> {
        let is_for_good = effect.outcome == Outcome::Impose && !effect.condition.wears_off();
        let turns = match effect.lasts {
            _ if is_for_good || !effect.outcome.can_last() => return None,
            Lasts::Unended => return None,
            Lasts::Rounds => return Some(self.roll_duration(effect.length, at)),
            Lasts::Turns => self.roll_duration(effect.length, at),
            Lasts::Usual if turns > 0 => turns,
            Lasts::Usual if effect.outcome == Outcome::Impose => self.roll_duration(effect.condition.usual_turns(), at),
            Lasts::Usual => 0,
        };
        (turns > 0).then_some(turns * ROUNDS_A_TURN as i32)
    }

    fn resists(&mut self, Working { usable, effect, amount, .. }: Working, at: usize) -> bool {
        let base = self.profile(at).ability(Power::MagicResistance);
        let resistance = base.map_or(0, |base| base.number() - 5 * (i32::from(usable.level) - 11));
        if self.dice.chance(resistance, purpose!("magic-resistance", "Magic resistance").numbered(at).hidden()) {
            self.note(at, || Incident::ResistsMagic);
            return true;
        }
        if self.against(at, Power::Immune, Element::Spells).is_none() {
            return false;
        }
        // A golem that no spell touches may still be healed or slowed by one.
        if effect.outcome != Outcome::Damage || !self.shrugs_off(at, effect.element, amount) {
            self.note(at, || Incident::Unaffected);
        }
        true
    }

    fn grant(&mut self, Working { effect, amount, .. }: Working, at: usize, rounds: Option<i32>) {
        let Some(mut ability) = effect.ability() else { return };
        ability.amount = Roll::flat(amount.clamp(-9999, 9999) as i16);
        let last_round = rounds.map_or(u16::MAX, |rounds| self.last_round_of(rounds));
        self.state.enchantments.retain(|old| (usize::from(old.figure), old.ability) != (at, ability));
        self.state.enchantments.push(Enchantment { figure: at as u16, ability, last_round });
        let figure = &mut self.state.figures[at];
        figure.conditions.set(Condition::Enchanted, true);
        figure.images_lost = if ability.power == Power::Images { 0 } else { figure.images_lost };
        self.note(at, || Incident::Gains(ability));
    }

    fn dispel(&mut self, at: usize) {
        self.note(at, || Incident::Dispelled);
        self.state.enchantments.retain(|old| usize::from(old.figure) != at);
        for condition in self.state.figures[at].conditions.iter().filter(|condition| condition.is_a_spell()) {
            self.lift(at, condition);
        }
    }

    /// Works whatever a figure has that this sets off. After a blow, `other` is the other party to it.
    pub(super) fn set_off(&mut self, index: usize, trigger: Trigger, other: Option<usize>) {
        let other = other.map(|other| other as u16);
        for usable in &self.profile(index).triggered {
            if usable.effects.iter().any(|effect| effect.trigger == trigger) {
                self.as_action_of(index, |melee| melee.work(index, usable, trigger, other.as_slice()));
            }
        }
    }
}
