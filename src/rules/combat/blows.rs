//! One blow: the roll to hit, the damage, and what the hit brings with it.

use super::{Condition, Mark, Melee, Profile, Save, Side, Strike, character_needs, monster_needs};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::rules::Ruling;
use crate::rules::bestiary::{Ability, Element, HitDice, Kind, Moment, Power};
use crate::rules::character::Affliction;
use crate::words::lower;

impl Strike {
    pub(super) fn has(&self, power: Power) -> bool {
        self.effects.iter().any(|effect| effect.power == power)
    }

    /// What a special weapon adds against this foe.
    fn bane(&self, foe: &Profile) -> i32 {
        let monster = &foe.monster;
        let names = |key: &str| {
            [&monster.id, &monster.same_as, monster.kind.id()].contains(&key)
                || Power::from_id(key).is_some_and(|power| foe.has(power))
        };
        self.versus.iter().filter(|(key, _)| names(key)).map(|(_, more)| i32::from(*more)).max().unwrap_or(0)
    }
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
        let defender = self.profile(at);
        let (striking, struck) = (&self.state.figures[by], &self.state.figures[at]);
        let odd = striking.conditions.any_but_falling()
            || striking.drained > 0
            || !struck.conditions.is_empty()
            || attacker.odd_attack | defender.odd_defence;
        let mut needed = attacker.needs - defender.armour_class - strike.bonus - bonus;
        let mut part = None;
        if odd {
            let Some((harder, struck)) = self.harder(by, at, strike) else { return false };
            (needed, part) = (needed + harder, struck);
        }
        let blow = move |melee: &Self| format!("{} at {}, {}", melee.name(by), melee.name(at), lower(&strike.name));
        let roll =
            self.roll(const { Roll::of(1, 20) }, move |melee| format!("{}: needs {}", blow(melee), needed.max(1)));
        if roll < needed && (roll < 20 || self.options.has(Ruling::TwentyCanMiss)) {
            self.say(move |melee| format!("{}: {roll} misses.", blow(melee)));
            return false;
        }
        let dice = strike.damage[usize::from(defender.monster.large)];
        let rolled =
            self.roll(dice, move |melee| format!("{}: damage", blow(melee))).max((dice.count > 0).into()) * times;
        let damage = if odd { self.felt(by, at, strike, rolled) } else { rolled };
        self.say(move |melee| {
            format!(
                "{}: {roll} hits{}.",
                blow(melee),
                if damage > 0 { format!(" for {damage}") } else { String::new() }
            )
        });
        if odd {
            self.land(by, at, strike, damage, part);
        } else {
            self.wound(by, at, damage, strike.element);
        }
        self.remind(by, Moment::Hit);
        for &effect in &strike.effects {
            if !self.state.figures[at].is_lost() {
                self.bring(by, at, effect, roll, needed, damage);
            }
        }
        true
    }

    /// How much harder than the matrix this blow is, and which eye it falls on if any, or `None` if it cannot be struck.
    #[cold]
    fn harder(&mut self, by: usize, at: usize, strike: &Strike) -> Option<(i32, Option<usize>)> {
        let (attacker, defender) = (self.profile(by), self.profile(at));
        let (striking, struck) = (self.state.figures[by], self.state.figures[at]);
        let phased = defender.has(Power::Phases) && self.state.first == Some(striking.fights_for());
        let crowded = self.subdues(by, at) && struck.mobbed >= 8;
        if struck.is_standing() && (phased || crowded || struck.conditions.has(Condition::Blinked)) {
            self.say(|melee| format!("{} cannot get at {}.", melee.name(by), melee.name(at)));
            return None;
        }
        self.state.figures[at].mobbed += u8::from(self.subdues(by, at) && struck.mobbed < 8);
        self.state.figures[by].conditions.set(Condition::Invisible, false);
        if struck.is_helpless() {
            return Some((-40, None));
        }
        let (own, theirs) = (
            |condition| i32::from(striking.conditions.has(condition)),
            |condition| i32::from(struck.conditions.has(condition)),
        );
        let mut armour_class = defender.armour_class + theirs(Condition::Unarmoured) * defender.iron_armour;
        if struck.conditions.has(Condition::Shielded) {
            armour_class = armour_class.min(if strike.range > 0 { 2 } else { 4 });
        }
        let [mut armour_plus, mut shield_plus] = defender.pluses.map(i32::from);
        let one_in_three = self.options.has(Ruling::ShieldOneInThree) && shield_plus != 0;
        if self.options.has(Ruling::HeadHits) && (!defender.helmet || one_in_three) {
            let place = self.roll(Roll::of(1, 10), |_| "Where the blow falls: 1 head, 2–4 shield".into());
            if place == 1 && !defender.helmet {
                (armour_class, armour_plus, shield_plus) = (9, 0, 0);
            } else if one_in_three && !(2..=4).contains(&place) {
                shield_plus = 0;
            }
        } else if one_in_three && self.roll(Roll::of(1, 3), |_| "The shield catches the blow, on 1".into()) > 1 {
            shield_plus = 0;
        }
        let mut part = None;
        if defender.has(Power::Eyes) {
            // The body three times in four; else the great eye, a stalk or a small eye.
            (armour_class, part) = match self.roll(Roll::of(1, 100), |_| "Where the blow falls: 1–75 body".into()) {
                ..=75 => (armour_class, None),
                76..=85 => (7, Some(1)),
                86..=95 => (2, Some(0)),
                _ => (7, Some(0)),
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
        let easier = own(Condition::Blessed) - own(Condition::Baned) + 2 * theirs(Condition::Dozing)
            - theirs(Condition::Protected)
            - 4 * theirs(Condition::Invisible)
            + 2 * i32::from(attacker.has(Power::Berserk) && defender.is_normal_man())
            - i32::from(attacker.has(Power::HatesDaylight) && self.state.daylight)
            + i32::from(strike.against[(defender.worn.clamp(2, 9) - 2) as usize])
            + defender.against(Power::Vulnerable, strike.element).map_or(0, Ability::number)
            + strike.bane(defender);
        let drained = attacker.rung(&striking).needs - attacker.needs;
        Some((drained + lowered + defender.armour_class - armour_class - easier, part))
    }

    /// Whether a weapon can do a creature any harm.
    pub(super) fn can_harm(&self, strike: &Strike, foe: &Profile) -> bool {
        let (plus, element) = (strike.magic.map_or(0, i32::from), strike.element);
        let least = if foe.has(Power::Elemental) { 2 - i32::from(self.options.has(Ruling::SixSidedDamage)) } else { 0 };
        let least = foe.ability(Power::NeedsMagic).map_or(least, Ability::number).max(foe.has(Power::Stony).into());
        let wards_off_plain = foe.has(Power::NeedsSilver)
            || strike.range > 0 && (foe.has(Power::WightProof) || foe.has(Power::WraithProof));
        let proof = [Power::Immune, Power::Splits, Power::HealedBy, Power::SlowedBy]
            .iter()
            .any(|&power| foe.against(power, element).is_some());
        !proof
            && (foe.against(Power::Vulnerable, element).is_some()
                || plus >= least && (!wards_off_plain || plus > 0 || strike.silver))
    }

    /// The damage that the defender feels of what was rolled.
    #[cold]
    fn felt(&mut self, by: usize, at: usize, strike: &Strike, rolled: i32) -> i32 {
        let (attacker, defender) = (self.profile(by), self.profile(at));
        if !self.can_harm(strike, defender) {
            return 0;
        }
        let conditions = self.state.figures[by].conditions;
        let bane = strike.bane(defender);
        let mut damage = rolled
            + if bane > 0 { bane + i32::from(strike.withheld) } else { 0 }
            + defender.against(Power::Vulnerable, strike.element).map_or(0, Ability::number);
        if strike.range > 0 && defender.has(Power::WraithProof) {
            damage =
                self.roll(Roll::of(1, if strike.magic.is_some() { 6 } else { 3 }), |_| "Damage to a wraith".into());
        }
        damage *= 1 + i32::from(strike.range > 0 && strike.magic.is_some() && defender.has(Power::WightProof));
        damage *=
            if conditions.has(Condition::Tripled) { 3 } else { 1 + i32::from(conditions.has(Condition::Doubled)) };
        let clumsy =
            attacker.has(Power::Clumsy) || attacker.monster.kind == Kind::Giant && attacker.monster.hit_dice.dice >= 4;
        let halvings = u32::from(conditions.has(Condition::Halved))
            + u32::from(defender.against(Power::Resists, strike.element).is_some())
            + u32::from(clumsy && defender.has(Power::Small));
        (damage >> halvings).max(rolled.min(1))
    }

    pub(super) fn subdues(&self, by: usize, at: usize) -> bool {
        self.state.subduing
            && self.profile(at).has(Power::Subduable)
            && self.state.figures[by].fights_for() == Side::Party
    }

    /// Puts a blow's damage where it belongs: on an eye, toward subdual, or on the body.
    #[cold]
    fn land(&mut self, by: usize, at: usize, strike: &Strike, damage: i32, part: Option<usize>) {
        let defender = self.profile(at);
        if defender.frail_helm && self.dice.chance(10, "The blow smashes the helm") {
            self.say(|melee| format!("{}'s helm is smashed.", melee.name(at)));
            self.mark(at, Mark::HelmSmashed);
        }
        if !self.can_harm(strike, defender) {
            if !self.shrugs_off(at, strike.element, damage) {
                self.say(|melee| format!("{} is unharmed by such a weapon.", melee.name(at)));
            }
        } else if let Some(part) = part {
            let figure = &mut self.state.figures[at];
            let before = figure.eye_wounds[part];
            figure.eye_wounds[part] = before.saturating_add(damage.min(999) as i16);
            if part == 0 && figure.eye_wounds[0] >= 10 {
                figure.eye_wounds[0] = 0;
                figure.ruined |= 1 << self.dice.index(10);
                self.say(|melee| format!("{} loses a small eye.", melee.name(at)));
            } else if part == 1 && before < 20 && figure.eye_wounds[1] >= 20 {
                self.say(|melee| format!("{} loses its great eye, and its anti-magic ray.", melee.name(at)));
            }
        } else {
            self.injure(by, at, damage, strike.element);
        }
    }

    /// One effect of a hit that came on `roll` when `needed` would do.
    #[cold]
    fn bring(&mut self, by: usize, at: usize, effect: Ability, roll: i32, needed: i32, damage: i32) {
        let victim = self.profile(at);
        let paralyse = |melee: &mut Self, save| melee.suffer(by, at, Element::Paralysis, 0, save);
        match effect.power {
            Power::Drain => (0..effect.number().min(20)).for_each(|_| self.drain(by, at)),
            Power::ParalyseExceptElves if victim.elf => {}
            Power::Paralyse | Power::ParalyseExceptElves => paralyse(self, Some((Save::Wands, 0))),
            Power::ParalyseOutright => paralyse(self, None),
            Power::Poison => self.suffer(by, at, Element::Poison, 0, Some((Save::Death, effect.number()))),
            Power::Touch => self.suffer(by, at, effect.element, 0, Some((Save::against_element(effect.element), 0))),
            Power::Hug if roll < 18 => {}
            Power::Extra | Power::Hug => {
                let more = self.roll(effect.amount, |melee| format!("{}: more damage", melee.name(by)));
                self.suffer(
                    by,
                    at,
                    if effect.power == Power::Hug { Element::Blunt } else { effect.element },
                    more,
                    None,
                );
            }
            Power::Swallow
                if (roll == 20 || roll >= needed + 4)
                    && (!victim.monster.large || victim.monster.hit_dice.dice <= 4) =>
            {
                self.state.figures[at].bound = Some(by as u16);
                self.impose(at, Condition::Swallowed, Some(6));
            }
            Power::BloodDrain | Power::Constrict => {
                self.state.figures[by].bound = Some(at as u16);
                self.say(|melee| format!("{} fastens on {}.", melee.name(by), melee.name(at)));
            }
            Power::Rust | Power::Corrode
                if victim.iron_armour > 0 && !self.state.figures[at].conditions.has(Condition::Unarmoured) =>
            {
                self.impose(at, Condition::Unarmoured, None);
            }
            Power::Weaken => {
                let figure = &mut self.state.figures[at];
                figure.weakened = figure.weakened.saturating_add(1);
                let spent = figure.weakened >= victim.strength;
                self.say(|melee| format!("{} loses a point of strength.", melee.name(at)));
                if spent {
                    self.slay(by, at);
                }
            }
            Power::Rot => self.infect(at, Affliction::Rot, Roll::ZERO),
            Power::Disease => self.infect(at, Affliction::Disease, effect.amount),
            Power::Lycanthropy => {
                let figure = &mut self.state.figures[at];
                let before = i32::from(figure.bitten);
                figure.bitten = figure.bitten.saturating_add(damage.min(999) as i16);
                if (before * 2 + 1..=i32::from(figure.bitten) * 2).contains(&figure.full.into()) {
                    self.infect(at, Affliction::Lycanthropy, Roll::of(2, 12));
                }
            }
            _ => {}
        }
    }

    fn infect(&mut self, at: usize, affliction: Affliction, days: Roll) {
        if !self.profile(at).is_character {
            return;
        }
        // Lycanthropy is the referee's secret, so neither its roll nor its name is logged.
        let (days, what) = match affliction {
            Affliction::Lycanthropy => (days.throw(self.dice), "is badly mauled"),
            Affliction::Rot => (0, "is touched by rot"),
            _ => (self.roll(days, |_| "Days until the disease kills".into()), "catches a deadly disease"),
        };
        self.say(|melee| format!("{} {what}.", melee.name(at)));
        self.mark(at, Mark::Afflicted(affliction, days.clamp(0, 999) as u16));
    }
}
