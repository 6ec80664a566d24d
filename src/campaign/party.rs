//! The campaign's settings and its characters.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Command, Person, Play, Refusal, SheetEvent, Stored, migration};
use crate::by_name::saved_by_name;
use crate::dice::RollId;
use crate::rules::Options;
use crate::rules::character::{Career, Character, Fate, MOST_LEVEL, Wanted, name, party, quick};
use crate::rules::equipment::Item;

/// The most separate things that one character owns.
const MOST_STACKS: usize = 5000;
/// The most that the referee changes a derived number by.
const MOST_OVERRIDE: u32 = 1_000_000;

/// What a campaign is called and how it is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Settings {
    /// Its name, if it has been given one.
    pub name: String,
    /// Its rulings.
    pub options: Options,
}

saved_by_name!(Settings);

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

    fn migrated(_: u64, text: &str) -> Option<Self> {
        let mut character: Self = serde_json::from_str(text).ok()?;
        migration::mark_silver(&mut character.items);
        // Format 1 knew only that a stronghold with a barony had been paid for.
        if character.barony > 0 {
            character.built.clone_from(&character.stronghold);
        }
        Some(character)
    }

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
        self.records().keys().all(|key| key.starts_with(Settings::KIND))
    }

    /// The living characters who are not away, oldest first.
    pub fn present(&self) -> Vec<Rc<Character>> {
        self.all::<Character>().into_iter().filter(|character| character.is_present()).collect()
    }

    /// The living retainers of a character.
    pub fn retainers(&self, master: &str) -> Vec<Rc<Character>> {
        let serves =
            |character: &Rc<Character>| character.service.as_ref().is_some_and(|service| service.master == master);
        self.all::<Character>().into_iter().filter(|character| character.fate == Fate::Alive).filter(serves).collect()
    }
}

impl Play<'_> {
    /// Stores a character under their own id. Whatever they have newly come by gets a uid that no other device has.
    pub fn keep(&mut self, mut character: Character) {
        if let Some(earlier) = self.get::<Character>(&character.id) {
            character.identify_items_since(&earlier, &mut || self.item_id());
        }
        self.put(&character.id.clone(), character);
    }

    /// Takes in a new character.
    pub fn admit(&mut self, character: Character) -> Person {
        let character = Character { id: self.new_id(), ..character };
        let person = Person::of(&character);
        self.keep(character);
        person
    }

    /// Takes in a character who was made by hand, and rolls what they are still owed.
    pub(super) fn enrol(&mut self, character: &Character) -> Result<Person, Refusal> {
        let mut character = character.clone();
        character.begin(self.options, &mut self.dice);
        self.join(character)
    }

    fn join(&mut self, character: Character) -> Result<Person, Refusal> {
        if character.careers.is_empty() {
            return Err("A character needs a class.".into());
        }
        self.forbid(character.irregularities(self.options).into_iter().next())?;
        let (calling, who) = (character.calling(), self.admit(character));
        self.report(SheetEvent::Joined { who: who.clone(), calling });
        Ok(who)
    }

    /// A copy of each living character.
    pub(super) fn living(&self) -> Vec<Character> {
        self.all::<Character>().into_iter().filter(|each| each.fate == Fate::Alive).map(Rc::unwrap_or_clone).collect()
    }

    /// A quick character whose name nobody else has, if a few tries can find one.
    pub(super) fn newcomer(&mut self, wanted: Wanted) -> Character {
        let options = self.options;
        let mut character = self.dice().within(const { RollId::new("newcomer") }, |dice| quick(wanted, options, dice));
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Create {
    /// One quick character.
    Quick(Wanted),
    /// So many quick characters of a level, with a spread of classes.
    Party { size: u8, level: u8 },
    /// A character made step by step, typed in from paper or met on the way.
    Made(Box<Character>),
}

impl Command for Create {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let character = match *self {
            Self::Quick(Wanted { level, .. }) | Self::Party { level, .. } if level > MOST_LEVEL => {
                return Err(format!("The level must be from 1 to {MOST_LEVEL}.").into());
            }
            Self::Party { size: 0, .. } => return Err("A party needs at least one member.".into()),
            Self::Party { size, level } => {
                let options = play.options;
                for wanted in
                    play.dice().within(const { RollId::new("party") }, |dice| party(size, level, options, dice))
                {
                    let character = play.newcomer(wanted);
                    play.admit(character);
                }
                play.report(SheetEvent::PartyJoined { size });
                return Ok(());
            }
            Self::Quick(wanted) => play.newcomer(wanted),
            Self::Made(ref character) => return play.enrol(character).map(drop),
        };
        play.join(character).map(drop)
    }
}
