//! One way to strike, worked out from a monster's attack or a character's weapon.

use serde::{Deserialize, Serialize};

use super::{Figure, Profile};
use crate::Named;
use crate::dice::Roll;
use crate::named::is_default;
use crate::rules::bestiary::{Ability, Element, MOST_ATTACKS, Monster, Power};
use crate::rules::character::Wielded;
use crate::rules::effects::{Trigger, Usable};
use crate::rules::equipment::Use;
use crate::rules::{Options, Ruling};

/// One way to strike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Strike {
    /// What it is made with.
    pub name: String,
    /// How many such blows fall in a round.
    pub count: u8,
    /// Damage against a foe of a man's size or less, and against a larger one.
    pub damage: [Roll; 2],
    /// Its range in inches, or zero in melee.
    #[serde(skip_serializing_if = "is_default")]
    pub range: u8,
    /// The uid of the weapon.
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: u32,
    /// The missiles that it uses, if they are counted.
    #[serde(skip_serializing_if = "is_default")]
    pub ammunition: Option<Missiles>,
    /// Whether it is used only when chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub instead: bool,
    /// Its place among its troop's strikes.
    #[serde(skip_serializing_if = "is_default")]
    pub place: usize,
    /// Whether it reaches from the second rank.
    #[serde(skip_serializing_if = "is_default")]
    pub is_long: bool,
    /// Whether it takes both hands, and one holds a shield.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) needs_the_shield_hand: bool,
    /// Whether it is a cursed weapon.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_cursed: bool,
    /// What is added to its roll to hit.
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: i32,
    /// The effects that a hit sets off, besides those of `effects`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) on_hit: Vec<Usable>,
    /// The charges that the weapon has for those, if they are counted.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) charges: Option<u16>,
    /// Whether it has any of either.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) has_effects: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) element: Element,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) effects: Vec<Ability>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) magic: Option<i8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) silver: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) iron: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) against: [i8; 8],
    #[serde(skip_serializing_if = "is_default")]
    pub(super) versus: Vec<(String, i8)>,
    /// The part of its plus that is added to damage only against those foes.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) withheld: i8,
}

/// The stack of missiles that a weapon shoots from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Missiles {
    /// The uid of the stack.
    pub uid: u32,
    /// How many are in it.
    pub count: u32,
}

impl Strike {
    /// Whether it needs no missiles, or a figure has yet to shoot them all.
    pub(super) fn is_loaded(&self, figure: &Figure) -> bool {
        self.ammunition.is_none_or(|missiles| u32::from(figure.shots) < missiles.count)
    }

    pub(super) fn is_for_the_rear(&self) -> bool {
        self.range > 0 || self.is_long
    }

    pub(super) fn has(&self, power: Power) -> bool {
        self.effects.iter().any(|effect| effect.power == power)
    }

    /// What a special weapon adds against this foe.
    pub(super) fn bane(&self, foe: &Profile) -> i32 {
        let monster = &foe.monster;
        let names = |key: &str| {
            [&monster.id, &monster.same_as, monster.kind.id()].contains(&key)
                || Power::from_id(key).is_some_and(|power| foe.has(power))
        };
        self.versus.iter().filter(|(key, _)| names(key)).map(|(_, more)| i32::from(*more)).max().unwrap_or(0)
    }
}

pub(super) fn routine(monster: &Monster, options: Options) -> Vec<Strike> {
    let bonus = monster.number(Power::HitBonus).unwrap_or(0);
    let on_hit = || monster.abilities.iter().copied().filter(|ability| ability.power.is_on_hit());
    // Creatures of four dice or more can harm what needs a magic weapon.
    let plain = Strike { bonus, magic: (monster.hit_dice.dice >= 4).then_some(2), ..Strike::default() };
    let powers: Vec<_> = monster.powers().filter_map(|(_, usable)| usable.narrowed_to(&[Trigger::Hit])).collect();
    let more = monster.number(Power::DamageBonus).unwrap_or(0) as i16;
    // A monster that was stored over the limit fights at the limit.
    let mut strikes: Vec<Strike> = (monster.routine(options).into_iter().take(MOST_ATTACKS.into()))
        .map(|attack| Strike {
            count: attack.count.min(MOST_ATTACKS),
            damage: [attack.damage.plus(more); 2],
            is_long: monster.ability(Power::Reach).is_some(),
            on_hit: powers.clone(),
            instead: attack.instead,
            effects: attack.effect.into_iter().chain(on_hit()).collect(),
            name: attack.name,
            ..plain.clone()
        })
        .collect();
    for (power, name, count, range) in
        [(Power::Volley, "spike", 6, 18), (Power::Rocks, "rock", 1, 20), (Power::Shoots, "missile", 1, 15)]
    {
        let missile = |ability: Ability| Strike {
            name: name.into(),
            count,
            range,
            damage: [ability.amount; 2],
            instead: true,
            ..plain.clone()
        };
        strikes.extend(monster.ability(power).map(missile));
    }
    numbered(strikes)
}

/// Strikes that each know their place, and whether a hit has more to it than damage.
pub(super) fn numbered(mut strikes: Vec<Strike>) -> Vec<Strike> {
    for (place, strike) in strikes.iter_mut().enumerate() {
        (strike.place, strike.has_effects) = (place, !strike.effects.is_empty() || !strike.on_hit.is_empty());
    }
    strikes
}

pub(super) fn wielded(weapon: &Wielded, options: Options) -> Strike {
    let figures = if let Use::Weapon(figures) = weapon.item.ware().used { Some(figures) } else { None };
    // It is the arrow, not the bow, that has to be magic or silver.
    let point = weapon.shot.as_ref().unwrap_or(&weapon.item);
    let against =
        figures.filter(|_| options.has(Ruling::WeaponAgainstArmour)).map_or([0; 8], |figures| figures.against);
    let missiles = weapon.shot.as_ref().map(|shot| Missiles { uid: shot.uid, count: shot.count });
    let greater = |(foe, plus): &(String, i8)| (foe.clone(), plus.saturating_sub(point.plus));
    Strike {
        name: weapon.item.title(),
        count: weapon.item.amount_of(Power::Rapid).map_or(1, |shots| shots.clamp(1, MOST_ATTACKS.into()) as u8),
        damage: weapon.damage,
        range: weapon.range,
        weapon: weapon.item.uid,
        ammunition: missiles.or(weapon.empty.then(Missiles::default)),
        place: 0,
        is_long: weapon.item.is_long(),
        needs_the_shield_hand: weapon.needs_the_shield_hand,
        is_cursed: weapon.item.cursed,
        on_hit: point.as_usable(point.present_effects()).narrowed_to(&[Trigger::Hit]).into_iter().collect(),
        charges: point.charges,
        has_effects: false,
        instead: false,
        bonus: weapon.to_hit.total(),
        element: if figures.is_none_or(|figures| figures.blunt) { Element::Blunt } else { Element::Weapons },
        effects: Vec::new(),
        magic: (point.magic || point.plus != 0).then_some(point.plus.max(1)),
        silver: matches!(point.ware().used, Use::Shot(_, true)) || point.is_silver(),
        iron: figures.is_some() && weapon.range == 0,
        against,
        versus: point.versus.iter().map(greater).collect(),
        withheld: if point.only_hits(options) { point.plus } else { 0 },
    }
}
