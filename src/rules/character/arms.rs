//! What a character's arms and armour come to.

use super::{Character, Class, Race, Stat};
use crate::dice::{Roll, d};
use crate::rules::bestiary::HitDice;
use crate::rules::combat::{character_needs, monster_needs};
use crate::rules::equipment::{Ammunition, Arms, Boon, Item, Place, Use};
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
    /// The ammunition that it will shoot next. A sling's stones are not counted.
    pub shot: Option<Item>,
    /// Whether it needs ammunition and has none.
    pub empty: bool,
}

impl Character {
    /// What they wear or hold.
    pub fn ready(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.place == Place::Ready)
    }

    /// Whether they wear something with this boon.
    pub fn has_boon(&self, boon: Boon) -> bool {
        self.ready().any(|item| item.boon == Some(boon))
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
        for item in self.ready() {
            match item.boon {
                Some(Boon::Protection) => class.add(&lower(&item.title()), -i32::from(item.plus)),
                Some(Boon::Bracers) if armour.is_none() => class.add(&lower(&item.title()), -i32::from(item.plus)),
                Some(Boon::Displacement) => class.add(&lower(&item.title()), -2),
                _ => {}
            }
        }
        class.add("dodging", -self.dodge(options));
        let helmet = self.ready().any(|item| item.ware().used == Use::Helmet);
        Guard { class: self.overridden(Stat::ArmourClass, class), worn, armour_plus, shield_plus, helmet }
    }

    /// The d20 roll that they need to hit an armour class, before bonuses: the best of their classes.
    pub fn needs(&self, armour_class: i32, options: Options) -> i32 {
        let as_monster = |dice, plus| monster_needs(HitDice { plus, ..HitDice::whole(dice) }, armour_class);
        let giant = self.has_boon(Boon::GiantStrength).then(|| as_monster(8, 0));
        let ogre =
            (self.has_boon(Boon::OgrePower) && options.has(Ruling::LiteralStrengthItems)).then(|| as_monster(4, 1));
        let own = self.careers.iter().map(|career| character_needs(career.class, career.level, armour_class));
        own.chain(giant).chain(ogre).min().unwrap_or(20)
    }

    /// The weapons on their person, the one in hand first; or their bare hands.
    pub fn weapons(&self, options: Options) -> Vec<Wielded> {
        let is_weapon = |item: &&Item| matches!(item.ware().used, Use::Weapon(_));
        let spare = self.items.iter().filter(|item| item.place != Place::Ready && self.is_on_person(item));
        let usable = spare.filter(|item| self.item_objection(item, options).is_none());
        let mut weapons: Vec<_> =
            self.ready().chain(usable).filter(is_weapon).map(|item| self.wield(item, options)).collect();
        if weapons.iter().all(|weapon| weapon.range > 0) {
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
        let plus = match item.boon {
            Some(Boon::Dwarven) if self.race != Race::Dwarf => item.plus.min(2),
            _ => item.plus,
        };
        let (mut to_hit, mut to_damage) = (Sum::from("weapon", plus.into()), Sum::from("weapon", 0));
        let (mut range, mut shot, mut empty) = (0, None, false);
        if let Arms::Shoots(ammunition, inches) = arms {
            let fits = |item: &&Item| {
                matches!(item.ware().used, Use::Shot(kind, _) if kind == ammunition) && self.is_on_person(item)
            };
            // The stack in hand comes first, and then plain shot before precious.
            let precious = |item: &&Item| (item.place != Place::Ready, item.magic, item.is_silver());
            shot = self.items.iter().filter(fits).min_by_key(precious).cloned();
            (range, empty) = (inches, shot.is_none() && ammunition != Ammunition::Stone);
            let magic = shot.as_ref().map_or(0, |shot| shot.plus.into());
            to_hit.add("dexterity", self.scores.missile_bonus());
            to_hit.add("hobbit", if self.race == Race::Hobbit && ammunition == Ammunition::Stone { 3 } else { 0 });
            to_hit.add("magic shot", magic);
            to_damage.add("magic shot", magic);
        } else {
            let strength = self.strength(options);
            to_damage = Sum::from("weapon", if item.only_hits(options) { 0 } else { plus.into() });
            to_hit.add("strength", strength.hit.into());
            if self.has_boon(Boon::GiantStrength) && !options.has(Ruling::LiteralStrengthItems) {
                damage = [if six_sided { const { d("2d6") } } else { const { d("2d8") } }; 2];
            } else if self.has_boon(Boon::OgrePower) {
                damage = [if six_sided { const { d("1d6+2") } } else { const { d("1d10") } }; 2];
            } else {
                to_damage.add("strength", strength.damage.into());
            }
        }
        let elven = i16::from(self.race == Race::Elf && item.magic && options.has(Ruling::HiddenTraits));
        to_damage.add("an elf with a magic weapon, each die", elven.into());
        let (to_hit, to_damage) = (self.overridden(Stat::ToHit, to_hit), self.overridden(Stat::Damage, to_damage));
        let damage = damage.map(|roll| roll.plus(to_damage.total() as i16).plus(elven * (roll.count as i16 - 1)));
        Wielded { item: item.clone(), to_hit, to_damage, damage, range, shot, empty }
    }

    /// What a blow from behind multiplies damage by, for a thief. It is also +4 to hit.
    pub fn backstab(&self) -> Option<i32> {
        self.career(Class::Thief).map(|career| 2 + (i32::from(career.level) - 1) / 4)
    }
}
