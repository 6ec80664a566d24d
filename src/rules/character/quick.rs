//! Making characters: the rolls of creation, and a whole legal character in one step.

use super::{Career, Character, Class, Race, Score, Scores, name};
use crate::Named;
use crate::dice::{Dice, Quiet, Roll, RollId, d};
use crate::purpose;
use crate::rules::equipment::{Coin, Item, Kit};
use crate::rules::{Alignment, Options, Ruling};

/// The gold that a character starts with.
pub const STARTING_GOLD: Roll = d("3d6x10");

/// Where the dice choose the race, one character in so many follows several classes.
const SPLIT_ONE_IN: usize = 10;

/// What a quick character must be. Whatever is left open, the dice decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Wanted {
    /// Their class, or one of their classes.
    pub class: Option<Class>,
    /// Their level in it. Zero is first level.
    pub level: u8,
    /// Their race.
    pub race: Option<Race>,
    /// Their side.
    pub alignment: Option<Alignment>,
    /// Whether they must follow one class (`Some(false)`) or several. Left open, it goes by the race if one is wanted.
    pub split: Option<bool>,
}

/// Who makes up a party: a fighter, a cleric, a magic-user, a thief and a second fighter, each of one class, and then
/// another caster, who alone may have several. A larger party goes round again.
pub fn party(size: u8, level: u8, options: Options, dice: &mut dyn Dice) -> Vec<Wanted> {
    let fourth = if options.has(Ruling::BookletsOnly) { Class::Fighter } else { Class::Thief };
    let classes = [Class::Fighter, Class::Cleric, Class::MagicUser, fourth, Class::Fighter, Class::MagicUser];
    let member = |place: usize| {
        // All six members' chances fall on the last.
        let split = place % classes.len() == classes.len() - 1 && dice.index(SPLIT_ONE_IN) < classes.len();
        Wanted { class: Some(classes[place % classes.len()]), level, split: Some(split), ..Wanted::default() }
    };
    (0..size.into()).map(member).collect()
}

/// How each score is rolled, in words.
pub fn score_dice(options: Options) -> &'static str {
    if options.has(Ruling::FourDice) { "4d6, dropping the lowest," } else { "3d6" }
}

/// Six scores, rolled in order.
pub fn roll_scores(options: Options, dice: &mut dyn Dice) -> Scores {
    Scores([0; 6].map(|_| {
        let kept = [0; 3].map(|_| dice.die(6));
        let lowest = kept[0].min(kept[1]).min(kept[2]);
        let better = if options.has(Ruling::FourDice) { dice.die(6).saturating_sub(lowest) } else { 0 };
        (kept.iter().sum::<u32>() + better) as u8
    }))
}

/// A named, equipped character with spells prepared. It is legal unless what was wanted is not.
pub fn quick(wanted: Wanted, options: Options, dice: &mut dyn Dice) -> Character {
    let dice = &mut Quiet(dice);
    dice.enter(const { RollId::new("quick-character") });
    let level = wanted.level.max(1);
    let (mut character, class) = candidate(wanted, options, dice);
    character.name = name(character.race, dice);
    character.paladin = character.may_be_paladin(options) && wanted.alignment.is_none_or(|side| side == Alignment::Law);
    let sides = character.alignments();
    // Chaos makes poor company, so the dice choose it only when they must.
    let companionable = sides.iter().filter(|side| **side != Alignment::Chaos).count();
    character.alignment = wanted.alignment.or(sides.get(dice.index(companionable)).copied()).unwrap_or_default();
    for index in 0..character.careers.len() {
        let other = character.careers[index].class;
        let experience = class.experience_for(level);
        let limit = character.race.level_limit(other, character.scores, options).unwrap_or(u8::MAX);
        character.careers[index].experience = experience;
        character.careers[index].set_level(
            if other == class { level } else { other.level_for(experience).min(limit) },
            options,
            dice,
        );
    }
    character.begin(options, dice);
    let gold = STARTING_GOLD.throw(dice) as u32 + if level > 1 { 100 } else { 0 };
    character.add(Item::coins(Coin::Gold, gold));
    for (ware, _) in Kit::Adventurer.for_character(&character, options) {
        // The kit was chosen to fit the purse.
        let _ = character.buy(&ware, 1, options);
    }
    character.prepare_usual(options, dice);
    dice.leave();
    character
}

/// Rolls scores and a race until they suit what is wanted.
fn candidate(wanted: Wanted, options: Options, dice: &mut dyn Dice) -> (Character, Class) {
    const RACES: [Race; 10] = [
        Race::Man,
        Race::Man,
        Race::Man,
        Race::Man,
        Race::Man,
        Race::Elf,
        Race::Elf,
        Race::Dwarf,
        Race::Hobbit,
        Race::HalfElf,
    ];
    const BOOKLET_CLASSES: &[Class] = &[Class::Fighter, Class::MagicUser, Class::Cleric];
    let classes = if options.has(Ruling::BookletsOnly) { BOOKLET_CLASSES } else { Class::ALL };
    let any_race = wanted.race.is_none();
    let mut split = wanted.split.or_else(|| any_race.then(|| dice.index(SPLIT_ONE_IN) == 0));
    let mut tries = 0;
    loop {
        tries += 1;
        // Some classes and levels are open to no race of several classes.
        if any_race && tries > 200 {
            split = Some(false);
        }
        let scores = roll_scores(options, dice);
        let best = scores.best_of(classes);
        let class = wanted.class.unwrap_or(best);
        let race = wanted.race.unwrap_or_else(|| RACES[dice.index(RACES.len())]);
        let suits =
            |calling: &&&[Class]| calling.contains(&class) && split.is_none_or(|split| split == (calling.len() > 1));
        let callings: Vec<_> = race.callings().iter().filter(suits).collect();
        if any_race && callings.is_empty() && tries <= 400 {
            continue;
        }
        let alone = [class];
        // The lower of two picks favours the usual calling, which each race lists first.
        let calling = callings
            .get(dice.index(callings.len()).min(dice.index(callings.len())))
            .map_or(&alone[..], |calling| calling);
        let character = Character {
            race,
            scores,
            careers: calling.iter().copied().map(Career::new).collect(),
            ..Character::default()
        };
        let legal = character.calling_objection(options).is_none()
            && character.level_objection(class, wanted.level, options).is_none()
            && wanted.alignment.is_none_or(|side| character.alignments().contains(&side));
        let suited = scores[class.prime_requisite()] >= 9 && (class == best || tries > 40);
        if legal && suited || tries > 400 {
            return (character, class);
        }
    }
}

impl Character {
    /// Rolls what a new character is still owed: first hit dice, exceptional strength and a spell book.
    pub fn begin(&mut self, options: Options, dice: &mut dyn Dice) {
        for career in &mut self.careers {
            career.set_level(career.level, options, dice);
        }
        if self.may_be_exceptional(options) && self.exceptional == 0 && self.scores[Score::Strength] == 18 {
            self.exceptional =
                dice.roll(Roll::of(1, 100), purpose!("exceptional-strength", "Exceptional strength")) as u8;
        }
        dice.within(const { RollId::new("spell-book") }, |dice| self.study(options, &mut Quiet(dice)));
    }
}
