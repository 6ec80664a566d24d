//! One blow: the roll to hit and the damage.

use std::fmt;

use super::profile::Name;
use super::to_hit::{D20, UNARMOURED, damage_of_hit, hits};
use super::{Condition, Conditions, Event, Incident, Mark, Melee, Profile, Ray, Side, Strike};
use super::{character_needs, least_die_to_hit, monster_needs};
use crate::dice::{Dice, Roll, RollId};
use crate::rules::Ruling;
use crate::rules::bestiary::{Ability, HitDice, Kind, Moment, Power};
use crate::rules::effects::{Effect, Effects, Scale, Trigger, Usable};
use crate::words::lower;
use crate::{Named, purpose};

/// How many can strike to subdue one creature in a round.
const MOST_SUBDUERS: u8 = 8;

/// The part of a creature that a blow falls on.
#[derive(Clone, Copy)]
enum Part {
    Body,
    SmallEye,
    GreatEye,
}

/// How a blow differs from the plain matrix.
struct Aim {
    /// What is added to the roll needed.
    penalty: i32,
    part: Part,
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Strikes one blow, with a bonus to hit and a multiplier of damage, and says whether it hit.
    #[inline(always)]
    pub(super) fn blow(
        &mut self,
        by: usize,
        attacker: &Profile,
        at: usize,
        strike: &Strike,
        bonus: i32,
        times: i32,
    ) -> bool {
        // A part for each blow, so that a miss does not pass its damage dice on to the next.
        let part = const { RollId::new("blow") }.numbered(by as u64).numbered(at as u64).numbered(strike.place as u64);
        self.dice.enter(part);
        let hit = self.roll_blow(by, attacker, at, strike, bonus, times);
        self.dice.leave();
        hit
    }

    #[inline(always)]
    fn roll_blow(&mut self, by: usize, attacker: &Profile, at: usize, strike: &Strike, bonus: i32, times: i32) -> bool {
        let defender = self.profile(at);
        let (striking, struck) = (&self.state.figures[by], &self.state.figures[at]);
        let is_special = striking.conditions.any_of(Conditions::ALTERING_ACTION)
            || striking.drained > 0
            || !struck.conditions.is_empty()
            || attacker.special_attack | defender.special_defence;
        let names = [Name { profile: attacker, number: striking.number }, self.name(at)];
        let caption = fmt::from_fn(move |to| write!(to, "{} at {}, {}", names[0], names[1], lower(&strike.name)));
        let aim = if is_special { self.aim(by, at, strike) } else { Some(Aim { penalty: 0, part: Part::Body }) };
        let Some(Aim { penalty, part }) = aim else { return false };
        let needed = attacker.needs - defender.armour_class - strike.bonus - bonus + penalty;
        let least = least_die_to_hit(needed, self.options);
        let roll = self.dice.roll(D20, purpose!("to-hit", "{caption}: needs {least}"));
        if !hits(roll, needed, self.options) {
            self.record(move |melee| melee.blow_event(by, at, strike, [roll, least], None));
            return false;
        }
        if is_special && self.strikes_an_image(at) {
            return false;
        }
        let dice = strike.damage[usize::from(defender.monster.large)];
        let rolled = damage_of_hit(dice, self.dice.roll(dice, purpose!("damage", "{caption}: damage")), times);
        let damage = if is_special { self.modified_damage(by, at, strike, rolled) } else { rolled };
        self.record(move |melee| melee.blow_event(by, at, strike, [roll, least], Some(damage)));
        if is_special {
            self.apply_damage(by, at, strike, damage, part);
        } else {
            self.wound(by, at, damage, strike.element);
        }
        self.remind(by, Moment::Hit);
        if strike.has_effects || is_special {
            self.follow_through(by, at, strike, [roll, needed], damage);
        }
        true
    }

    /// Lands a blow whose damage was rolled by hand, and whose die is not known.
    pub(super) fn land_by_hand(&mut self, by: usize, at: usize, strike: &Strike, rolled: i32) {
        self.state.figures[by].conditions.set(Condition::Invisible, false);
        if self.strikes_an_image(at) {
            return;
        }
        let damage = self.felt_damage(by, at, strike, rolled);
        self.note_between(by, at, || Incident::Deals(damage));
        self.apply_damage(by, at, strike, damage, Part::Body);
        self.remind(by, Moment::Hit);
        self.follow_through(by, at, strike, [0; 2], damage);
    }

    /// What a hit that came on `roll`, when `needed` would do, sets off.
    fn follow_through(&mut self, by: usize, at: usize, strike: &Strike, [roll, needed]: [i32; 2], damage: i32) {
        for &ability in &strike.effects {
            if !self.state.figures[at].is_lost() {
                self.apply_effect(by, at, ability, roll, needed, damage);
            }
        }
        for usable in &strike.on_hit {
            let has_charge = strike.charges.is_none_or(|charges| u16::from(self.state.figures[by].charges) < charges);
            let is_due = |effect: &&Effect| effect.follows_a_hit(roll, needed) && (has_charge || !effect.consumes);
            let settled = |effect: &Effect| effect.settled(Scale::Blow, damage.clamp(0, 999) as u16);
            let effects: Effects = usable.effects.iter().filter(is_due).map(settled).collect();
            if effects.iter().any(|effect| effect.consumes && self.is_subject(effect, at)) {
                self.spend_on_a_hit(by, strike);
            }
            if !effects.is_empty() {
                self.work(by, &Usable { effects, ..usable.clone() }, Trigger::Hit, &[at as u16]);
            }
        }
        if strike.range == 0 {
            self.set_off(at, Trigger::Struck, Some(by));
        }
    }

    /// Spends a charge of a weapon, or the weapon. A missile is spent already.
    fn spend_on_a_hit(&mut self, by: usize, strike: &Strike) {
        if strike.ammunition.is_none() {
            let figure = &mut self.state.figures[by];
            figure.charges = figure.charges.saturating_add(strike.charges.is_some().into());
            self.mark(by, Mark::Used(strike.weapon));
        }
    }

    /// Whether a blow that would have hit a figure falls on one of its doubles instead.
    fn strikes_an_image(&mut self, at: usize) -> bool {
        let left =
            self.ability(at, Power::Images).map_or(0, Ability::number) - i32::from(self.state.figures[at].images_lost);
        let is_double = left > 0 && self.dice.index(left as usize + 1) > 0;
        if is_double {
            self.state.figures[at].images_lost += 1;
            self.note(at, || Incident::LosesImage);
        }
        is_double
    }

    fn blow_event(
        &self,
        by: usize,
        at: usize,
        strike: &Strike,
        [roll, needed]: [i32; 2],
        damage: Option<i32>,
    ) -> Event {
        let (by, at) = (self.combatant(by), self.combatant(at));
        Event::Blow { by, at, weapon: strike.name.clone(), roll, needed, damage }
    }

    /// How this blow differs from the matrix, or `None` if it cannot be struck.
    fn aim(&mut self, by: usize, at: usize, strike: &Strike) -> Option<Aim> {
        let (attacker, defender) = (self.profile(by), self.profile(at));
        let (striking, struck) = (self.state.figures[by], self.state.figures[at]);
        let phased = defender.has(Power::Phases) && self.state.first == Some(striking.fights_for());
        let crowded = self.subdues(by, at) && struck.mobbed >= MOST_SUBDUERS;
        if struck.is_standing() && (phased || crowded || struck.conditions.has(Condition::Blinked)) {
            self.note_between(by, at, || Incident::CannotReach);
            return None;
        }
        self.state.figures[at].mobbed += u8::from(self.subdues(by, at) && struck.mobbed < MOST_SUBDUERS);
        self.state.figures[by].conditions.set(Condition::Invisible, false);
        if struck.is_helpless() {
            return Some(Aim { penalty: -40, part: Part::Body });
        }
        let mut armour_class = self.armour_class_against(at, strike.range > 0);
        let is_unseen = struck.conditions.has(Condition::Invisible) || self.ability(at, Power::Invisible).is_some();
        if is_unseen && self.ability(by, Power::SeesInvisible).is_some() {
            armour_class += 4;
        }
        let [mut armour_plus, mut shield_plus] = defender.pluses.map(i32::from);
        let one_in_three = self.options.has(Ruling::ShieldOneInThree) && shield_plus != 0;
        if self.options.has(Ruling::HeadHits) && (!defender.helmet || one_in_three) {
            let place =
                self.dice.roll(Roll::of(1, 10), purpose!("head-hit", "Where the blow falls: 1 head, 2–4 shield"));
            if place == 1 && !defender.helmet {
                (armour_class, armour_plus, shield_plus) = (UNARMOURED, 0, 0);
            } else if one_in_three && !(2..=4).contains(&place) {
                shield_plus = 0;
            }
        } else if one_in_three
            && self.dice.roll(Roll::of(1, 3), purpose!("shield", "The shield catches the blow, on 1")) > 1
        {
            shield_plus = 0;
        }
        let mut part = Part::Body;
        if defender.has(Power::Eyes) {
            // The body three times in four; else the great eye, a stalk or a small eye.
            let purpose = purpose!("eye-hit", "Where the blow falls: 1–75 body");
            (armour_class, part) = match self.dice.roll(Roll::of(1, 100), purpose) {
                ..=75 => (armour_class, Part::Body),
                76..=85 => (7, Part::GreatEye),
                86..=95 => (2, Part::SmallEye),
                _ => (7, Part::SmallEye),
            };
        }
        let lowered = match (armour_plus + shield_plus, attacker.fights_as) {
            (by, _) if by == 0 || !self.options.has(Ruling::ArmourLowersDice) => by,
            (by, Some((class, level))) => {
                character_needs(class, (i32::from(level) - by).max(1) as u8, 0) - character_needs(class, level, 0)
            }
            (by, None) => {
                let hit_dice = attacker.monster.hit_dice;
                monster_needs(HitDice { dice: (i32::from(hit_dice.dice) - by).clamp(0, 200) as u8, ..hit_dice }, 0)
                    - attacker.needs
            }
        };
        let easier = self.laid_amount(by, Power::HitBonus)
            + 2 * i32::from(attacker.has(Power::Berserk) && defender.is_normal_man())
            - i32::from(attacker.has(Power::HatesDaylight) && self.state.daylight)
            + i32::from(strike.against[(defender.worn.clamp(2, 9) - 2) as usize])
            + defender.against(Power::Vulnerable, strike.element).map_or(0, Ability::number)
            + strike.bane(defender);
        let drained = attacker.present_level(&striking).needs - attacker.needs;
        Some(Aim { penalty: drained + lowered + defender.armour_class - armour_class - easier, part })
    }

    /// Whether a weapon can do a creature any harm.
    pub(super) fn can_harm(&self, strike: &Strike, at: usize) -> bool {
        let foe = self.profile(at);
        if strike.range > 0 && strike.magic.is_none() && self.ability(at, Power::MissileProof).is_some() {
            return false;
        }
        let (plus, element) = (strike.magic.map_or(0, i32::from), strike.element);
        let least = if foe.has(Power::Elemental) { 2 - i32::from(self.options.has(Ruling::SixSidedDamage)) } else { 0 };
        let least = foe.ability(Power::NeedsMagic).map_or(least, Ability::number).max(foe.has(Power::Stony).into());
        let wards_off_plain = foe.has(Power::NeedsSilver)
            || strike.range > 0 && (foe.has(Power::WightProof) || foe.has(Power::WraithProof));
        let proof = [Power::Immune, Power::Splits, Power::HealedBy, Power::SlowedBy]
            .iter()
            .any(|&power| self.against(at, power, element).is_some());
        !proof
            && (foe.against(Power::Vulnerable, element).is_some()
                || plus >= least && (!wards_off_plain || plus > 0 || strike.silver))
    }

    /// The damage of a blow, with whatever has been laid on its striker.
    fn modified_damage(&mut self, by: usize, at: usize, strike: &Strike, rolled: i32) -> i32 {
        let rolled = (rolled + self.laid_amount(by, Power::DamageBonus)).max(rolled.min(1));
        self.felt_damage(by, at, strike, rolled)
    }

    /// The damage that the defender feels of what was rolled.
    fn felt_damage(&mut self, by: usize, at: usize, strike: &Strike, rolled: i32) -> i32 {
        let (attacker, defender) = (self.profile(by), self.profile(at));
        if !self.can_harm(strike, at) {
            return 0;
        }
        let conditions = self.state.figures[by].conditions;
        let bane = strike.bane(defender);
        let mut damage = rolled
            + if bane > 0 { bane + i32::from(strike.withheld) } else { 0 }
            + defender.against(Power::Vulnerable, strike.element).map_or(0, Ability::number);
        if strike.range > 0 && defender.has(Power::WraithProof) {
            let dice = Roll::of(1, if strike.magic.is_some() { 6 } else { 3 });
            damage = self.dice.roll(dice, purpose!("wraith-damage", "Damage to a wraith"));
        }
        damage *= 1 + i32::from(strike.range > 0 && strike.magic.is_some() && defender.has(Power::WightProof));
        damage *=
            if conditions.has(Condition::Tripled) { 3 } else { 1 + i32::from(conditions.has(Condition::Doubled)) };
        let clumsy =
            attacker.has(Power::Clumsy) || attacker.monster.kind == Kind::Giant && attacker.monster.hit_dice.dice >= 4;
        let halvings = u32::from(conditions.has(Condition::Halved))
            + u32::from(self.against(at, Power::Resists, strike.element).is_some())
            + u32::from(clumsy && defender.has(Power::Small));
        (damage >> halvings).max(rolled.min(1))
    }

    pub(super) fn subdues(&self, by: usize, at: usize) -> bool {
        self.state.subduing
            && self.profile(at).has(Power::Subduable)
            && self.state.figures[by].fights_for() == Side::Party
    }

    /// Puts a blow's damage where it belongs: on an eye, toward subdual, or on the body.
    fn apply_damage(&mut self, by: usize, at: usize, strike: &Strike, damage: i32, part: Part) {
        let defender = self.profile(at);
        if defender.has(Power::Frail) && self.dice.chance(10, purpose!("helm", "The blow smashes the helm").hidden()) {
            self.note(at, || Incident::HelmSmashed);
            self.mark(at, Mark::HelmSmashed);
        }
        if !self.can_harm(strike, at) {
            if !self.shrugs_off(at, strike.element, damage) {
                self.note(at, || Incident::Unharmed);
            }
            return;
        }
        let [stalk, great_eye] = &mut self.state.figures[at].eye_wounds;
        let points = damage.min(999) as i16;
        match part {
            Part::Body => self.injure(by, at, damage, strike.element),
            Part::SmallEye => {
                *stalk = stalk.saturating_add(points);
                if *stalk >= 10 {
                    *stalk = 0;
                    self.state.figures[at].ruined |= 1 << self.dice.index(Ray::ALL.len());
                    self.note(at, || Incident::LosesSmallEye);
                }
            }
            Part::GreatEye => {
                let before = std::mem::replace(great_eye, great_eye.saturating_add(points));
                if before < 20 && *great_eye >= 20 {
                    self.note(at, || Incident::LosesGreatEye);
                }
            }
        }
    }
}
