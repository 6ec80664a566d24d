//! What a character's arms and armour come to.

use super::{Character, Class, Race, Stat};
use crate::dice::{Roll, d};
use crate::rules::bestiary::HitDice;
use crate::rules::combat::{Condition, character_needs, monster_needs};
use crate::rules::effects::Power;
use crate::rules::equipment::{Ammunition, Arms, Item, Place, Use};
use crate::rules::{Options, Ruling, Sum};
use crate::words::lower;

/// How well a character is protected.
#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// Armour class.
    pub class: Sum,
    /// The class of the plain armour and shield, from 2 to 9, which is what weapons are matched against.
    pub worn: i8,
    /// The armour's plus, where the rulings keep it out of the armour class.
    pub armour_plus: i8,
    /// The shield's plus, likewise.
    pub shield_plus: i8,
    /// Whether the head is covered.
    pub helmet: bool,
}

/// A weapon as this character uses it.
#[derive(Clone, Debug, PartialEq)]
pub struct Wielded {
    /// The weapon. Bare hands are an oddment with no uid.
    pub item: Item,
    /// The bonus to the roll to hit.
    pub to_hit: Sum,
    /// The bonus to damage, which is already in `damage`.
    pub to_damage: Sum,
    /// Damage against a foe of a man's size or less, and against a larger one.
    pub damage: [Roll; 2],
    /// Its range in inches, or zero in melee.
    pub range: u8,
    /// The ammunition that it will shoot next.
    pub shot: Option<Item>,
    /// Whether it needs ammunition and has none.
    pub empty: bool,
    /// Whether it is a stowed weapon for both hands, and one of them holds a shield.
    pub needs_the_shield_hand: bool,
}

impl Character {
    /// What they wear or hold.
    pub fn ready(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.place == Place::Ready)
    }

    /// The armour that they wear.
    pub fn armour(&self) -> Option<&Item> {
        self.ready().find(|item| matches!(item.ware().used, Use::Armour(_)))
    }

    /// Their armour class and what it is made of.
    pub fn guard(&self, options: Options) -> Guard {
        let armour = self.armour();
        let shield = self.ready().find(|item| item.ware().used == Use::Shield);
        let base = if let Some(Use::Armour(class)) = armour.map(|item| item.ware().used) { class } else { 9 };
        let mut class = Sum::from(&armour.map_or("no armour".into(), |item| lower(item.ware().name)), base.into());
        class.add("shield", -i32::from(shield.is_some()));
        let worn = class.total() as i8;
        let [mut armour_plus, mut shield_plus] = [armour, shield].map(|item| item.map_or(0, |item| item.plus));
        if !options.has(Ruling::ArmourLowersDice) {
            class.add("magic armour", -i32::from(armour_plus));
            if !options.has(Ruling::ShieldOneInThree) {
                class.add("magic shield", -i32::from(std::mem::take(&mut shield_plus)));
            }
        }
        if options.has(Ruling::ShieldOneInThree) && (0..=armour_plus).contains(&shield_plus) {
            shield_plus = 0;
        }
        if !options.has(Ruling::ArmourLowersDice) {
            armour_plus = 0;
        }
        class.add("dodging", -self.dodge(options));
        self.add_magic_to(&mut class);
        let helmet = self.ready().any(|item| item.ware().used == Use::Helmet);
        Guard { class: self.overridden(Stat::ArmourClass, class), worn, armour_plus, shield_plus, helmet }
    }

    /// A magic shield stands in for everything that they wear, and blessings count on top of it.
    fn add_magic_to(&self, class: &mut Sum) {
        for (source, ability) in self.gifts() {
            match ability.power {
                Power::ArmourBonus => class.add(&source, -ability.number()),
                Power::Bracers if self.armour().is_none() => class.add(&source, -ability.number()),
                Power::Displaced => class.add(&source, -2),
                Power::Invisible if !self.conditions().any(|each| each == Condition::Invisible) => {
                    class.add(&source, -4)
                }
                _ => {}
            }
        }
        for (source, at_worst) in self.given(Power::Armour) {
            class.add(&source, (at_worst - class.total()).min(0));
        }
        for (source, ability) in self.condition_gifts() {
            class.add(&source, if ability.power == Power::ArmourBonus { -ability.number() } else { 0 });
        }
    }

    /// The level of fighter that heroism has them fight as, if it is on them.
    fn heroic_level(&self) -> Option<u8> {
        let (least, own) = (self.given(Power::Heroism).first()?.1.clamp(1, 20) as u8, self.level_in(Class::Fighter));
        let (gains_two, gains_one) = if least <= 4 { (7, 10) } else { (10, 12) };
        Some(if own < least { least } else { own + u8::from(own <= gains_two) + u8::from(own <= gains_one) })
    }

    /// The d20 roll that they need to hit an armour class, before bonuses: the best of their classes.
    pub fn needs(&self, armour_class: i32, options: Options) -> i32 {
        let as_monster = |dice, plus| monster_needs(HitDice { plus, ..HitDice::whole(dice) }, armour_class);
        let giant = self.has(Power::GiantStrength).then(|| as_monster(8, 0));
        let ogre = (self.has(Power::OgrePower) && options.has(Ruling::LiteralStrengthItems)).then(|| as_monster(4, 1));
        let own = self.careers.iter().map(|career| character_needs(career.class, career.level, armour_class));
        let hero = self.heroic_level().map(|level| character_needs(Class::Fighter, level, armour_class));
        own.chain(giant).chain(ogre).chain(hero).min().unwrap_or(20)
    }

    /// The weapons on their person, the one in hand first; or their bare hands.
    pub fn weapons(&self, options: Options) -> Vec<Wielded> {
        let is_weapon = |item: &&Item| matches!(item.ware().used, Use::Weapon(_)) || item.gives(Power::Blow);
        let spare = self.items.iter().filter(|item| item.place != Place::Ready && self.is_on_person(item));
        // A sword of another side has to be grasped first, and its shock taken.
        let is_friendly = |item: &&Item| item.mind.is_none_or(|mind| mind.alignment == self.alignment);
        let usable = spare.filter(is_friendly).filter(|item| self.item_objection(item, options).is_none());
        let mut weapons: Vec<_> =
            self.ready().chain(usable).filter(is_weapon).map(|item| self.wield(item, options)).collect();
        if weapons.iter().all(|weapon| weapon.range > 0 || weapon.needs_the_shield_hand) {
            weapons.push(self.wield(&Item { name: "Bare hands".into(), ..Item::new("other", 1) }, options));
        }
        weapons
    }

    fn wield(&self, item: &Item, options: Options) -> Wielded {
        let six_sided = options.has(Ruling::SixSidedDamage);
        let (mut damage, arms) = match item.ware().used {
            Use::Weapon(weapon) => (weapon.damage_under(options), weapon.arms),
            _ => ([const { d("1d2") }; 2], Arms::OneHand),
        };
        let is_anothers =
            self.race != Race::Dwarf && item.gives(Power::Dwarven) || !self.paladin && item.gives(Power::Holy);
        let plus = if is_anothers { item.plus.min(2) } else { item.plus };
        for ability in item.abilities(true).iter().filter(|ability| ability.power == Power::Blow) {
            damage = [ability.amount; 2];
        }
        let (mut to_hit, mut to_damage) = (Sum::from("weapon", plus.into()), Sum::from("weapon", 0));
        let (mut range, mut shot, mut empty) = (0, None, false);
        if let Arms::Shoots(ammunition, inches) = arms {
            let fits = |item: &&Item| {
                matches!(item.ware().used, Use::Shot(kind, _) if kind == ammunition) && self.is_on_person(item)
            };
            // The stack in hand comes first, and then plain shot before precious.
            let precious = |item: &&Item| (item.place != Place::Ready, item.magic, item.is_silver());
            shot = self.items.iter().filter(fits).min_by_key(precious).cloned();
            let inches = item.amount_of(Power::Range).map_or(inches, |inches| inches.clamp(1, 255) as u8);
            (range, empty) = (inches, shot.is_none());
            let magic = shot.as_ref().map_or(0, |shot| shot.plus.into());
            to_hit.add("dexterity", self.present_scores().missile_bonus());
            to_hit.add("hobbit", if self.race == Race::Hobbit && ammunition == Ammunition::Stone { 3 } else { 0 });
            to_hit.add("magic shot", magic);
            to_damage.add("magic shot", magic);
        } else {
            let strength = self.strength(options);
            to_damage = Sum::from("weapon", if item.only_hits(options) { 0 } else { plus.into() });
            to_hit.add("strength", strength.hit.into());
            if self.has(Power::GiantStrength) && !options.has(Ruling::LiteralStrengthItems) {
                damage = [if six_sided { const { d("2d6") } } else { const { d("2d8") } }; 2];
            } else if self.has(Power::OgrePower) {
                damage = [if six_sided { const { d("1d6+2") } } else { const { d("1d10") } }; 2];
            } else {
                to_damage.add("strength", strength.damage.into());
            }
        }
        let elven = i16::from(self.race == Race::Elf && item.magic && options.has(Ruling::HiddenTraits));
        to_damage.add("an elf with a magic weapon, each die", elven.into());
        self.add_given(Power::HitBonus, 1, &mut to_hit);
        self.add_given(Power::DamageBonus, 1, &mut to_damage);
        let (to_hit, to_damage) = (self.overridden(Stat::ToHit, to_hit), self.overridden(Stat::Damage, to_damage));
        let damage = damage.map(|roll| roll.plus(to_damage.total() as i16).plus(elven * (roll.count as i16 - 1)));
        let has_shield = self.ready().any(|item| item.ware().used == Use::Shield);
        let needs_the_shield_hand = arms == Arms::TwoHands && item.place != Place::Ready && has_shield;
        Wielded { item: item.clone(), to_hit, to_damage, damage, range, shot, empty, needs_the_shield_hand }
    }

    /// What a blow from behind multiplies damage by, for a thief. It is also +4 to hit.
    pub fn backstab(&self) -> Option<i32> {
        self.career(Class::Thief).map(|career| 2 + (i32::from(career.level) - 1) / 4)
    }
}
