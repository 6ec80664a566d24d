//! A troop's statistics, worked out once from its monster or character so that each blow is cheap.

use std::rc::Rc;

use super::{Figure, Save, Who, character_needs, monster_needs};
use crate::Named;
use crate::dice::{Roll, d};
use crate::rules::bestiary::{Ability, Element, HitDice, Kind, MOST_ATTACKS, Mind, Monster, Power};
use crate::rules::character::{Character, Class, Race, Score, Wielded};
use crate::rules::equipment::{Boon, Use};
use crate::rules::magic::{self, Spell, SpellName};
use crate::rules::{Options, Ruling};

/// Finds a campaign's character by id.
pub type Sheets<'a> = &'a dyn Fn(&str) -> Option<Rc<Character>>;

/// One way to strike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strike {
    /// What it is made with.
    pub name: String,
    /// How many such blows fall in a round.
    pub count: u8,
    /// Damage against a foe of a man's size or less, and against a larger one.
    pub damage: [Roll; 2],
    /// Its range in inches, or zero in melee.
    pub range: u8,
    /// The uid of the weapon.
    pub weapon: u32,
    /// The uid and number of the missiles that it uses, if they are counted.
    pub ammunition: Option<(u32, u32)>,
    /// Whether it is used only when chosen.
    pub instead: bool,
    pub(super) bonus: i32,
    pub(super) element: Element,
    pub(super) effects: Vec<Ability>,
    pub(super) magic: Option<i8>,
    pub(super) silver: bool,
    pub(super) iron: bool,
    pub(super) against: [i8; 8],
    pub(super) versus: Vec<(String, i8)>,
    /// The part of its plus that is added to damage only against those foes.
    pub(super) withheld: i8,
}

/// What a combatant has at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rung {
    /// The roll needed to hit armour class 0.
    pub needs: i32,
    pub saves: [i32; 5],
    pub hit_points: i32,
}

/// A troop's statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Its figures as a monster. A character's are filled in from their sheet.
    pub monster: Monster,
    /// Its armour class.
    pub armour_class: i32,
    /// A monster's routine, or a character's weapons, of which one is used in a round.
    pub strikes: Vec<Strike>,
    /// The spells that it has, each with its place among a character's prepared spells and its caster's level.
    pub spells: Vec<(Spell, usize, u8)>,
    /// The level at which it turns undead, or zero.
    pub turning: u8,
    /// A thief's multiplier for a blow from behind.
    pub backstab: Option<i32>,
    /// Whether it is a character.
    pub is_character: bool,
    /// Its present level first, then each that it can be drained to.
    pub(super) rungs: Vec<Rung>,
    /// How many drains it takes to kill it.
    pub(super) lives: u8,
    pub(super) needs: i32,
    pub(super) fights_as: Option<(Class, u8)>,
    pub(super) worn: i8,
    pub(super) iron_armour: i32,
    pub(super) pluses: [i8; 2],
    pub(super) helmet: bool,
    pub(super) frail_helm: bool,
    pub(super) elf: bool,
    pub(super) strength: u8,
    pub(super) morale: Option<i32>,
    pub(super) hit_point_dice: Roll,
    powers: u128,
    /// Each blow of a monster's round, in order.
    pub(super) blows: Vec<Strike>,
    /// Whether its blows may differ from one round to the next.
    pub(super) odd_routine: bool,
    /// Whether it ever does anything but strike in melee.
    pub(super) tactical: bool,
    /// Whether anything but the matrix and its weapon bears on its blows.
    pub(super) odd_attack: bool,
    /// Whether anything but its armour class bears on blows against it.
    pub(super) odd_defence: bool,
}

impl Profile {
    /// The statistics of a troop.
    pub fn of(who: &Who, sheets: Sheets, own_spells: &[Spell], options: Options) -> Self {
        match who {
            Who::Monsters(monster) => Self::of_monster(monster, own_spells, options),
            Who::Stranger(character) => Self::of_character(character, own_spells, options),
            Who::Member(id) => match sheets(id) {
                Some(character) => Self::of_character(&character, own_spells, options),
                None => Self::of_monster(&Monster::new("Someone absent"), own_spells, options),
            },
        }
    }

    /// The statistics of a monster.
    pub fn of_monster(monster: &Monster, own_spells: &[Spell], options: Options) -> Self {
        use Power::*;
        let level = |power| monster.number(power).map(|level| level.clamp(1, 99) as u8);
        let heads = monster.ability(Heads).map(|_| monster.hit_dice.level());
        let fights_as = level(FightsAsFighter).or(heads).map(|level| (Class::Fighter, level));
        let needs =
            fights_as.map_or(monster_needs(monster.hit_dice, 0), |(class, level)| character_needs(class, level, 0));
        let (class, save_level) = match level(SavesAsMagicUser) {
            Some(level) => (Class::MagicUser, level),
            None => (Class::Fighter, level(SavesAsFighter).unwrap_or(monster.hit_dice.level())),
        };
        let displaced = 2 * i32::from(monster.ability(Displaced).is_some());
        let saves = std::array::from_fn(|column| Save::ALL[column].needed(class, save_level) - displaced);
        let unseen = 4 * i32::from(monster.ability(Invisible).is_some());
        let powers = monster.abilities.iter().fold(0, |bits, ability| bits | 1 << ability.power as u32);
        let any = |first: Power, last: Power| powers & ((2 << last as u32) - (1u128 << first as u32)) != 0;
        let mut spells = monster.spells.clone();
        for (power, class) in [(MagicUser, Class::MagicUser), (Cleric, Class::Cleric)] {
            spells.extend(level(power).map_or(Vec::new(), |level| magic::usual(class, level, options)));
        }
        let caster_level = level(MagicUser).or(level(Cleric)).unwrap_or(monster.hit_dice.level());
        let spells: Vec<_> = spells.iter().take(64).map(|name| (page(name, own_spells), 0, caster_level)).collect();
        let strikes = routine(monster, options);
        let usual = strikes.iter().filter(|strike| !strike.instead);
        Self {
            armour_class: i32::from(monster.armour_class) - displaced - unseen,
            blows: usual.flat_map(|strike| std::iter::repeat_n(strike, strike.count.into())).cloned().collect(),
            odd_routine: any(Heads, StingOrBite)
                || options.has(Ruling::AttackPerDie)
                || options.has(Ruling::AttackPerDieAlways),
            strikes,
            turning: 0,
            backstab: None,
            is_character: false,
            rungs: vec![Rung { needs, saves, hit_points: 0 }],
            lives: monster.hit_dice.level(),
            needs,
            fights_as,
            worn: monster.armour_class.clamp(2, 9),
            iron_armour: 0,
            pluses: [0; 2],
            helmet: true,
            frail_helm: false,
            elf: false,
            strength: 10,
            morale: monster.ability(Fearless).is_none().then(|| monster.number(Morale).unwrap_or(0)),
            hit_point_dice: monster.hit_point_dice(options),
            powers,
            tactical: any(Immolate, StingOrBite) || !spells.is_empty(),
            odd_attack: any(Berserk, HatesDaylight)
                || options.has(Ruling::WeaponAgainstArmour)
                || options.has(Ruling::HeadHits),
            odd_defence: any(NeedsSilver, SlowedBy)
                || any(Blinks, Phases)
                || [Small, Subduable, Eyes, Rust].iter().any(|&power| any(power, power)),
            spells,
            monster: monster.clone(),
        }
    }

    /// The statistics of a character.
    pub fn of_character(character: &Character, own_spells: &[Spell], options: Options) -> Self {
        let guard = character.guard(options);
        let small = character.race == Race::Dwarf && options.has(Ruling::HiddenTraits);
        let monster = Monster {
            abilities: small.then_some(Power::Small.plain()).into_iter().collect(),
            ..character.as_monster(options)
        };
        let mut lower = character.clone();
        let mut rungs = Vec::new();
        // A fight seldom drains more than a few levels, and each rung costs a whole sheet's sums.
        while rungs.len() < 8 {
            let saves = std::array::from_fn(|column| lower.save(Save::ALL[column], options).total());
            rungs.push(Rung {
                needs: lower.needs(0, options),
                saves,
                hit_points: lower.full_hit_points(options).total(),
            });
            if lower.level() <= 1 {
                break;
            }
            lower.drain(options);
        }
        let mut strikes: Vec<_> = character.weapons(options).iter().map(|weapon| wielded(weapon, options)).collect();
        if character.supply(|item| item.kind == "torch") > 0 {
            let damage = [const { d("1d4") }; 2];
            strikes.push(Strike {
                name: "Torch".into(),
                count: 1,
                damage,
                element: Element::Fire,
                ..Strike::default()
            });
        }
        strikes.truncate(16);
        let ready = character.prepared.iter().enumerate().filter(|(_, prepared)| !prepared.cast).take(64);
        let spells: Vec<_> = ready
            .filter(|(_, prepared)| character.casting_objection(prepared.spell.0, options).is_none())
            .map(|(index, prepared)| {
                let page = page(&prepared.spell, own_spells);
                let page = if prepared.reversed.is_empty() { page } else { page.reversed().unwrap_or(page) };
                (page, index, character.level_in(prepared.spell.0))
            })
            .collect();
        let iron = |item: &&crate::rules::equipment::Item| matches!(item.ware().used, Use::Armour(..7));
        let best = character.careers.iter().min_by_key(|career| character_needs(career.class, career.level, 0));
        let plain = Self::of_monster(&monster, &[], options);
        let calling = |class, power: Power| u128::from(character.is(class)) << power as u32;
        Self {
            powers: plain.powers | calling(Class::MagicUser, Power::MagicUser) | calling(Class::Cleric, Power::Cleric),
            armour_class: guard.class.total(),
            turning: character.turning_level(),
            backstab: character.backstab(),
            is_character: true,
            blows: Vec::new(),
            odd_routine: true,
            needs: rungs[0].needs,
            rungs,
            lives: character
                .careers
                .iter()
                .fold(1, |lives, career| lives.saturating_add(career.level.saturating_sub(1))),
            fights_as: best.map(|career| (career.class, career.level)),
            worn: guard.worn,
            iron_armour: character.armour().filter(iron).map_or(0, |armour| {
                9 + i32::from(armour.plus)
                    - match armour.ware().used {
                        Use::Armour(class) => i32::from(class),
                        _ => 9,
                    }
            }),
            pluses: [guard.armour_plus, guard.shield_plus],
            helmet: guard.helmet,
            frail_helm: character.has_boon(Boon::Reading),
            elf: character.race == Race::Elf,
            strength: character.scores[Score::Strength].saturating_sub(character.weakened),
            morale: match &character.service {
                Some(service) => service.loyalty.map_or(Some(0), |loyalty| loyalty.morale()),
                None => character.id.is_empty().then_some(0),
            },
            tactical: character.turning_level() > 0 || !spells.is_empty(),
            odd_attack: plain.odd_attack || strikes.iter().any(|strike| !strike.versus.is_empty()),
            odd_defence: plain.odd_defence
                || [guard.armour_plus, guard.shield_plus] != [0; 2]
                || character.has_boon(Boon::Reading),
            strikes,
            spells,
            ..plain
        }
    }

    /// Whether it has a power.
    #[inline]
    pub fn has(&self, power: Power) -> bool {
        self.powers & 1 << power as u32 != 0
    }

    /// Its ability with this power.
    #[inline]
    pub(super) fn ability(&self, power: Power) -> Option<Ability> {
        if self.has(power) { self.monster.ability(power) } else { None }
    }

    /// Its ability with this power and element. What holds against weapons holds against blunt ones.
    #[inline]
    pub(super) fn against(&self, power: Power, element: Element) -> Option<Ability> {
        let covers = |ability: &Ability| {
            ability.element == element || (ability.element, element) == (Element::Weapons, Element::Blunt)
        };
        self.has(power)
            .then(|| self.monster.abilities.iter().copied().find(|ability| ability.power == power && covers(ability)))?
    }

    /// Whether it is a "person", whom charm and hold spells can take.
    pub fn is_person(&self) -> bool {
        matches!(self.monster.kind, Kind::Men | Kind::Humanoid)
    }

    /// Whether it is a "normal man": a person of one hit die or less.
    pub(super) fn is_normal_man(&self) -> bool {
        self.is_person() && self.monster.hit_dice.dice <= 1
    }

    pub(super) fn rung(&self, figure: &Figure) -> &Rung {
        &self.rungs[usize::from(figure.drained).min(self.rungs.len() - 1)]
    }

    /// The d20 roll that a figure of this troop needs to save.
    pub fn save(&self, figure: &Figure, save: Save) -> i32 {
        self.rung(figure).saves[save as usize]
    }

    /// The d20 roll that its first attack needs against an armour class.
    pub fn needs(&self, armour_class: i32) -> i32 {
        self.needs - armour_class - self.strikes.first().map_or(0, |strike| strike.bonus)
    }

    /// "Ogre", or "Orc 3".
    pub fn name(&self, figure: &Figure) -> String {
        if figure.number == 0 { self.monster.name.clone() } else { format!("{} {}", self.monster.name, figure.number) }
    }
}

fn page(name: &SpellName, own_spells: &[Spell]) -> Spell {
    magic::find(name, own_spells).cloned().unwrap_or_else(|| Spell::blank(name))
}

fn routine(monster: &Monster, options: Options) -> Vec<Strike> {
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
    strikes
}

fn wielded(weapon: &Wielded, options: Options) -> Strike {
    let figures = if let Use::Weapon(figures) = weapon.item.ware().used { Some(figures) } else { None };
    // It is the arrow, not the bow, that has to be magic or silver.
    let point = weapon.shot.as_ref().unwrap_or(&weapon.item);
    let against =
        figures.filter(|_| options.has(Ruling::WeaponAgainstArmour)).map_or([0; 8], |figures| figures.against);
    let greater = |(foe, plus): &(String, i8)| (foe.clone(), plus.saturating_sub(point.plus));
    Strike {
        name: weapon.item.title(),
        count: 1,
        damage: weapon.damage,
        range: weapon.range,
        weapon: weapon.item.uid,
        ammunition: weapon.shot.as_ref().map(|shot| (shot.uid, shot.count)).or(weapon.empty.then_some((0, 0))),
        instead: false,
        bonus: weapon.to_hit.total(),
        element: if figures.is_none_or(|figures| figures.blunt) { Element::Blunt } else { Element::Weapons },
        effects: Vec::new(),
        magic: (point.magic || point.plus != 0).then_some(point.plus.max(1)),
        silver: point.kind == "silver-arrow" || point.name.to_ascii_lowercase().contains("silver"),
        iron: figures.is_some() && weapon.range == 0,
        against,
        versus: point.versus.iter().map(greater).collect(),
        withheld: if point.only_hits(options) { point.plus } else { 0 },
    }
}

impl Character {
    /// Their figures in the form of a monster's, for an encounter card or a fight.
    pub fn as_monster(&self, options: Options) -> Monster {
        let attack = |weapon: &Wielded| {
            crate::rules::bestiary::Attack::new(1, &crate::words::lower(&weapon.item.title()), weapon.damage[0])
        };
        Monster {
            plural: self.name.clone(),
            hit_dice: HitDice::whole(self.level()),
            armour_class: self.guard(options).class.total().clamp(-20, 20) as i8,
            moves: self.load(options).moves.total().clamp(0, 99) as u8,
            attacks: self.weapons(options).first().map(attack).into_iter().collect(),
            alignments: vec![self.alignment],
            kind: if self.race == Race::Man { Kind::Men } else { Kind::Humanoid },
            mind: Mind::Intelligent,
            bonuses: u8::from(!self.prepared.is_empty()),
            ..Monster::new(&self.name)
        }
    }
}
