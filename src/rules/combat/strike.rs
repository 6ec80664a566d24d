//! One way to strike, worked out from a monster's attack or a character's weapon.

use serde::{Deserialize, Serialize};

use super::{Figure, Profile};
use crate::Named;
use crate::dice::Roll;
use crate::named::is_default;
use crate::rules::bestiary::{Ability, Element, MOST_ATTACKS, Monster, Power};
use crate::rules::character::Wielded;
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
    pub(super) place: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) bonus: i32,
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
    let sized_bite = monster.ability(Power::Heads).is_some() && !options.has(Ruling::SixSidedDamage);
    let bite =
        Roll::of(1, [6, 8, 10][usize::from(monster.hit_dice.dice > 6) + usize::from(monster.hit_dice.dice > 10)]);
    // Creatures of four dice or more can harm what needs a magic weapon.
    let plain = Strike { bonus, magic: (monster.hit_dice.dice >= 4).then_some(2), ..Strike::default() };
    // A monster that was stored over the limit fights at the limit.
    let mut strikes: Vec<Strike> = (monster.routine(options).into_iter().take(MOST_ATTACKS.into()))
        .map(|attack| Strike {
            count: attack.count.min(MOST_ATTACKS),
            damage: [if sized_bite { bite } else { attack.damage }; 2],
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
    strikes.iter_mut().enumerate().for_each(|(place, strike)| strike.place = place);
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
        count: 1,
        damage: weapon.damage,
        range: weapon.range,
        weapon: weapon.item.uid,
        ammunition: missiles.or(weapon.empty.then(Missiles::default)),
        place: 0,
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
