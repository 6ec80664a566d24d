//! The campaign's settings and its characters.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Command, Play, Refusal, Stored};
use crate::rules::character::{Career, Character, Class, MOST_LEVEL, Wanted, name, quick};
use crate::rules::equipment::Item;
use crate::rules::{Options, Ruling};

/// The most separate things that one character owns.
const MOST_STACKS: usize = 5000;
/// The most that the referee changes a derived number by.
const MOST_OVERRIDE: u32 = 1_000_000;

/// What a campaign is called and how it is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Its name, if it has been given one.
    pub name: String,
    /// Its rulings.
    pub options: Options,
}

impl Settings {
    /// Its name, or what to call it without one.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Our campaign" } else { &self.name }
    }
}

impl Stored for Settings {
    const KIND: &'static str = "settings";
}

impl Stored for Character {
    const KIND: &'static str = "character";

    fn is_sound(&self) -> bool {
        let Self { careers, items, .. } = self;
        let career_is_sound = |(index, career): (usize, &Career)| {
            (1..=MOST_LEVEL).contains(&career.level)
                && career.gains.len() <= MOST_LEVEL.into()
                && careers[..index].iter().all(|other| other.class != career.class)
        };
        let item_is_sound = |(index, item): (usize, &Item)| {
            item.count > 0 && item.uid < u32::MAX / 2 && items[..index].iter().all(|other| other.uid != item.uid)
        };
        !careers.is_empty()
            && careers.iter().enumerate().all(career_is_sound)
            && items.len() <= MOST_STACKS
            && items.iter().enumerate().all(item_is_sound)
            && self.overrides.iter().all(|(_, change)| change.unsigned_abs() <= MOST_OVERRIDE)
    }
}

impl Campaign {
    /// The rulings in force.
    pub fn options(&self) -> Options {
        self.the::<Settings>().options
    }

    /// Whether it has nothing but a name and house rules.
    pub fn is_blank(&self) -> bool {
        self.records.keys().all(|key| key.starts_with(Settings::KIND))
    }

    /// The living characters who are not away, oldest first.
    pub fn present(&self) -> Vec<Rc<Character>> {
        self.all::<Character>().into_iter().filter(|character| character.is_present()).collect()
    }

    /// The living retainers of a character.
    pub fn retainers(&self, master: &str) -> Vec<Rc<Character>> {
        let serves =
            |character: &Rc<Character>| character.service.as_ref().is_some_and(|service| service.master == master);
        self.all::<Character>()
            .into_iter()
            .filter(|character| character.fate == Default::default())
            .filter(serves)
            .collect()
    }
}

impl Play<'_> {
    /// Stores a character under their own id.
    pub fn keep(&mut self, character: Character) {
        self.put(&character.id.clone(), character);
    }

    /// Takes in a new character and gives their id.
    pub fn admit(&mut self, character: Character) -> String {
        let id = self.new_id();
        self.keep(Character { id: id.clone(), ..character });
        id
    }

    /// A quick character whose name nobody else has, if a few tries can find one.
    pub(super) fn newcomer(&mut self, wanted: Wanted) -> Character {
        let mut character = quick(wanted, self.options, &mut self.dice);
        let others = self.all::<Character>();
        for _ in 0..10 {
            if others.iter().any(|other| other.name == character.name) {
                character.name = name(character.race, &mut self.dice);
            }
        }
        character
    }
}

/// Ways to add characters.
#[derive(Clone, Debug)]
pub enum Create {
    /// One quick character.
    Quick(Wanted),
    /// So many quick characters of a level, with a spread of classes.
    Party(u8, u8),
    /// A character made step by step, typed in from paper or met on the way.
    Made(Box<Character>),
}

impl Command for Create {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let character = match self {
            Self::Quick(Wanted { level, .. }) | Self::Party(_, level) if *level > MOST_LEVEL => {
                return Err(format!("The level must be from 1 to {MOST_LEVEL}.").into());
            }
            Self::Party(0, _) => return Err("A party needs at least one member.".into()),
            Self::Quick(wanted) => play.newcomer(*wanted),
            Self::Made(character) => {
                let mut character = Character::clone(character);
                character.begin(play.options, &mut play.dice);
                character
            }
            Self::Party(size, level) => {
                let fourth = if play.options.has(Ruling::BookletsOnly) { Class::Fighter } else { Class::Thief };
                let classes =
                    [Class::Fighter, Class::Cleric, Class::MagicUser, fourth, Class::Fighter, Class::MagicUser];
                for &class in classes.iter().cycle().take((*size).into()) {
                    let character = play.newcomer(Wanted { class: Some(class), level: *level, ..Wanted::default() });
                    play.admit(character);
                }
                return Ok(format!("A party of {size} sets out."));
            }
        };
        if character.careers.is_empty() {
            return Err("A character needs a class.".into());
        }
        play.object(character.irregularities(play.options).into_iter().next())?;
        let text = format!("{}, {}, joins the party.", character.name, character.calling());
        play.admit(character);
        Ok(text)
    }
}
