//! A troop's statistics, worked out once from its monster or character so that each blow is cheap.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::figure::MOST_WEAPONS;
use super::strike::{numbered, routine, wielded};
use super::{Figure, Ready, Save, Strike, Who, character_needs, monster_needs};
use crate::Named;
use crate::dice::{Roll, d};
use crate::rules::bestiary::{Ability, Element, HitDice, Kind, Mind, Monster, Power};
use crate::rules::character::{Character, Class, Race, Score, Wielded};
use crate::rules::effects::{Trigger, Usable};
use crate::rules::equipment::Use;
use crate::rules::magic::Spell;
use crate::rules::{Options, Ruling};

const WORDS: usize = Power::ALL.len().div_ceil(64);

/// The triggers of a fight, besides a hit and being used.
const EVENTS: [Trigger; 4] = [Trigger::Struck, Trigger::Meeting, Trigger::Round, Trigger::Death];

/// A set of powers. It is sent as a list of ids, for no JavaScript number could hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Power>", into = "Vec<Power>")]
struct Powers([u64; WORDS]);

impl Powers {
    fn has(self, power: Power) -> bool {
        self.0[power as usize / 64] & 1 << (power as usize % 64) != 0
    }

    fn with(mut self, powers: impl IntoIterator<Item = Power>) -> Self {
        powers.into_iter().for_each(|power| self.0[power as usize / 64] |= 1 << (power as usize % 64));
        self
    }
}

impl From<Vec<Power>> for Powers {
    fn from(list: Vec<Power>) -> Self {
        Self::default().with(list)
    }
}

impl From<Powers> for Vec<Power> {
    fn from(powers: Powers) -> Self {
        Power::ALL.iter().copied().filter(|&power| powers.has(power)).collect()
    }
}

/// Finds a campaign's character by id.
pub type Sheets<'a> = &'a dyn Fn(&str) -> Option<Rc<Character>>;

/// A figure's name, in pieces.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub profile: &'a Profile,
    pub number: u16,
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.profile.monster.name)?;
        if self.number == 0 { Ok(()) } else { write!(to, " {}", self.number) }
    }
}

/// What a combatant has at one level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Level {
    /// The roll needed to hit armour class 0.
    pub needs: i32,
    pub saves: [i32; 5],
    pub hit_points: i32,
}

/// A troop's statistics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Its figures as a monster. A character's are filled in from their sheet.
    #[serde(with = "super::arena::fighting_figures")]
    pub monster: Monster,
    /// Its armour class.
    pub armour_class: i32,
    /// A monster's routine, or a character's weapons, of which one is used in a round.
    pub strikes: Vec<Strike>,
    /// The spells, items and powers that it can use.
    pub ready: Vec<Ready>,
    /// What it has that goes off by itself.
    pub(super) triggered: Vec<Usable>,
    /// The level at which it turns undead, or zero.
    pub turning: u8,
    /// A thief's multiplier for a blow from behind.
    pub backstab: Option<i32>,
    /// Whether it is a character.
    pub is_character: bool,
    /// Whether it is a player's own character, for whom the app does not decide unasked.
    pub is_player: bool,
    /// Its present level first, then each that it can be drained to.
    pub(super) levels: Vec<Level>,
    /// How many drains it takes to kill it.
    pub(super) lives: u8,
    pub(super) needs: i32,
    pub(super) fights_as: Option<(Class, u8)>,
    pub(super) worn: i8,
    pub(super) iron_armour: i32,
    pub(super) pluses: [i8; 2],
    pub(super) helmet: bool,
    pub(super) elf: bool,
    pub(super) strength: u8,
    pub(super) morale: Option<i32>,
    pub(super) hit_point_dice: Roll,
    powers: Powers,
    /// Each blow of a monster's round, in order.
    pub(super) blows: Vec<Strike>,
    /// Whether it has anything that strikes from behind the front.
    pub(super) strikes_from_behind: bool,
    /// Whether its blows may differ from one round to the next.
    pub(super) varies_routine: bool,
    /// Whether it has spells or abilities to choose from.
    pub(super) tactical: bool,
    /// Whether anything but the matrix and its weapon bears on its blows.
    pub(super) special_attack: bool,
    /// Whether anything but its armour class bears on blows against it.
    pub(super) special_defence: bool,
}

impl Profile {
    /// The statistics of a troop.
    pub fn of(who: &Who, sheets: Sheets, own_spells: &[Spell], options: Options) -> Self {
        match who {
            Who::Monsters(monster) => Self::of_monster(monster, own_spells, options),
            Who::Stranger(character) => Self::of_character(character, own_spells, options),
            Who::Member(id) => match sheets(id) {
                Some(character) => Self {
                    is_player: character.service.is_none(),
                    ..Self::of_character(&character, own_spells, options)
                },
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
        let bonus = |power| monster.number(power).unwrap_or(0);
        let displaced = 2 * i32::from(monster.ability(Displaced).is_some());
        let saves =
            std::array::from_fn(|column| Save::ALL[column].needed(class, save_level) - displaced - bonus(SaveBonus));
        let unseen = 4 * i32::from(monster.ability(Invisible).is_some());
        let powers = Powers::default().with(monster.abilities.iter().map(|ability| ability.power));
        let any = |holds: fn(Power) -> bool| monster.abilities.iter().any(|ability| holds(ability.power));
        let ready = monster.ready(own_spells, options);
        let triggered: Vec<_> = monster.powers().filter_map(|(_, usable)| usable.narrowed_to(&EVENTS)).collect();
        let armour_class = i32::from(monster.armour_class).min(monster.number(Armour).unwrap_or(i32::MAX));
        let strikes = routine(monster, options);
        let usual = strikes.iter().filter(|strike| !strike.instead);
        Self {
            armour_class: armour_class - displaced - unseen - bonus(ArmourBonus),
            strikes_from_behind: strikes.iter().any(Strike::is_for_the_rear),
            blows: usual.flat_map(|strike| std::iter::repeat_n(strike, strike.count.into())).cloned().collect(),
            varies_routine: any(Power::varies_routine)
                || options.has(Ruling::AttackPerDie)
                || options.has(Ruling::AttackPerDieAlways),
            strikes,
            turning: 0,
            backstab: None,
            is_character: false,
            is_player: false,
            levels: vec![Level { needs, saves, hit_points: 0 }],
            lives: monster.hit_dice.level(),
            needs,
            fights_as,
            worn: monster.armour_class.clamp(2, 9),
            iron_armour: 0,
            pluses: [0; 2],
            helmet: true,
            elf: false,
            strength: 10,
            morale: monster.ability(Fearless).is_none().then(|| monster.number(Morale).unwrap_or(0)),
            hit_point_dice: monster.hit_point_dice(options),
            powers,
            tactical: any(Power::is_ordered) || ready.iter().any(Ready::is_tactical),
            special_attack: any(Power::alters_aim)
                || options.has(Ruling::WeaponAgainstArmour)
                || options.has(Ruling::HeadHits),
            special_defence: any(Power::alters_defence) || unseen > 0 || !triggered.is_empty(),
            ready,
            triggered,
            monster: monster.clone(),
        }
    }

    /// The statistics of a character.
    pub fn of_character(character: &Character, own_spells: &[Spell], options: Options) -> Self {
        // Conditions are a figure's, so that they can come and go within a fight.
        let mut character = character.clone();
        character.lasting.retain(|lasting| lasting.condition().is_none());
        let (character, gifts) = (&character, character.gifts());
        let guard = character.guard(options);
        let small = character.race == Race::Dwarf && options.has(Ruling::HiddenTraits);
        let monster = Monster {
            abilities: gifts.iter().map(|gift| gift.1).chain(small.then_some(Power::Small.plain())).collect(),
            ..character.as_monster(options)
        };
        let mut lower = character.clone();
        let mut levels = Vec::new();
        // A fight seldom drains more than a few levels, and each costs a whole sheet's sums.
        while levels.len() < 8 {
            let saves = std::array::from_fn(|column| lower.save(Save::ALL[column], options).total());
            levels.push(Level {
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
        strikes.truncate(MOST_WEAPONS);
        let strikes = numbered(strikes);
        let ready = [character.ready_spells(own_spells, options), character.ready_items(options)].concat();
        let triggered: Vec<_> = (character.ready().filter(|item| item.magic || !item.effects.is_empty()))
            .filter_map(|item| item.as_usable(item.all_effects()).narrowed_to(&EVENTS))
            .collect();
        let iron = |item: &&crate::rules::equipment::Item| matches!(item.ware().used, Use::Armour(..7));
        let best = character.careers.iter().min_by_key(|career| character_needs(career.class, career.level, 0));
        let plain = Self::of_monster(&monster, &[], options);
        let calling = |class, power: Power| character.is(class).then_some(power);
        Self {
            powers: plain
                .powers
                .with(calling(Class::Fighter, Power::FightsAsFighter))
                .with(calling(Class::MagicUser, Power::MagicUser))
                .with(calling(Class::Cleric, Power::Cleric)),
            armour_class: guard.class.total(),
            turning: character.turning_level(),
            backstab: character.backstab(),
            is_character: true,
            blows: Vec::new(),
            varies_routine: true,
            needs: levels[0].needs,
            levels,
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
            elf: character.race == Race::Elf,
            strength: character.score(Score::Strength),
            morale: match &character.service {
                Some(service) => service.loyalty.map_or(Some(0), |loyalty| loyalty.morale()),
                None => character.id.is_empty().then_some(0),
            },
            tactical: character.turning_level() > 0 || ready.iter().any(Ready::is_tactical),
            strikes_from_behind: strikes.iter().any(Strike::is_for_the_rear),
            special_attack: plain.special_attack || strikes.iter().any(|strike| !strike.versus.is_empty()),
            special_defence: plain.special_defence
                || [guard.armour_plus, guard.shield_plus] != [0; 2]
                || !triggered.is_empty(),
            strikes,
            ready,
            triggered,
            ..plain
        }
    }

    /// Whether it has a power.
    #[inline]
    pub fn has(&self, power: Power) -> bool {
        self.powers.has(power)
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

    pub(super) fn present_level(&self, figure: &Figure) -> &Level {
        &self.levels[usize::from(figure.drained).min(self.levels.len() - 1)]
    }

    /// The d20 roll that a figure of this troop needs to save.
    pub fn save(&self, figure: &Figure, save: Save) -> i32 {
        self.present_level(figure).saves[save as usize]
    }

    /// The d20 roll that its first attack needs against an armour class.
    pub fn needs(&self, armour_class: i32) -> i32 {
        self.needs - armour_class - self.strikes.first().map_or(0, |strike| strike.bonus)
    }

    /// "Ogre", or "Orc 3".
    pub fn name(&self, figure: &Figure) -> String {
        Name { profile: self, number: figure.number }.to_string()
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
