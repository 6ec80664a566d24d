//! Stocking a dungeon level.

mod saved;

use serde::{Deserialize, Serialize};

use super::roller::Roller;
use super::tables::tricks;
use super::{Encounter, Request, Site, Source, World};
use crate::dice::{Dice, RollId, with_dice_rolled};
use crate::named::is_default;
use crate::rules::bestiary::Edition;
use crate::rules::dungeon::Setting;
use crate::rules::treasure;

/// The most rooms in one key.
pub const MOST_ROOMS: usize = 200;

/// A room of a key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// The referee's description, which starts as a trick, a trap or a detail.
    pub text: String,
    /// Its monsters and treasure, if it has either.
    pub contents: Option<Encounter>,
    /// Whether the referee typed the description. Older keys do not say, so ask [`Room::is_described`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: bool,
    /// Its part in a mapped dungeon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub setting: Setting,
}

const TRAP: &str = "Trap: ";
const TRICK: &str = "Trick: ";
const TWIST: &str = "A twist, if it suits: ";

impl Room {
    /// Whether its description is the referee's own: marked so, or not one that stocking could have written.
    pub fn is_described(&self) -> bool {
        let sources =
            [(TRAP, &tricks::TRAPS), (TRICK, &tricks::TRICKS), (TWIST, &tricks::ODD_MONSTERS), ("", &tricks::DRESSING)];
        // Its dice may have been rolled, so words with figures in them do not count.
        let words = |text: &str| text.split(' ').filter(|word| !word.contains(char::is_numeric)).collect::<String>();
        let is_generated = sources.iter().any(|(opening, table)| {
            self.text.strip_prefix(opening).is_some_and(|rest| table.rows.iter().any(|row| words(row.2) == words(rest)))
        });
        !self.text.trim().is_empty() && (self.typed || !is_generated)
    }
}

/// The key to a dungeon level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "saved::SavedKey", into = "saved::SavedKey")]
pub struct Key {
    /// Its stable id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// The level, tables and party that it was stocked for.
    pub request: Request,
    /// Its rooms, from number 1.
    pub rooms: Vec<Room>,
    /// The id of the dungeon that it is a level of, if it has a map.
    pub dungeon: String,
}

impl Request {
    /// Stocks so many rooms, or names what is out of range.
    pub fn stock(&self, rooms: usize, world: &World, dice: &mut dyn Dice) -> Result<Key, String> {
        if !(1..=MOST_ROOMS).contains(&rooms) {
            return Err(format!("The number of rooms must be from 1 to {MOST_ROOMS}."));
        }
        let request = self.for_a_key();
        let rooms = (0..rooms).map(|_| request.room(world, dice)).collect::<Result<_, _>>()?;
        Ok(Key { id: String::new(), name: request.site.to_string(), request, rooms, dungeon: String::new() })
    }

    /// The request as a key holds it, which is for a dungeon level and owes nothing to the party's light.
    pub fn for_a_key(&self) -> Self {
        Self {
            source: Source::Wandering,
            site: Site::Dungeon(self.site.depth().max(1)),
            lit: false,
            mapped: false,
            ..self.clone()
        }
    }

    /// One room of a key with no map.
    pub fn room(&self, world: &World, dice: &mut dyn Dice) -> Result<Room, String> {
        dice.within(const { RollId::new("room") }, |dice| {
            let contents = self.contents(world, dice)?;
            let occupied = contents.as_ref().is_some_and(|contents| !contents.groups.is_empty());
            // The booklets leave tricks and traps to the referee; one room in six of each is our own rate.
            let (opening, table) = match dice.die(6) {
                1 => (TRAP, &tricks::TRAPS),
                2 if occupied => (TWIST, &tricks::ODD_MONSTERS),
                2 => (TRICK, &tricks::TRICKS),
                _ => ("", &tricks::DRESSING),
            };
            let text = with_dice_rolled(table.throw(dice), dice);
            Ok(Room { text: format!("{opening}{text}"), contents, ..Room::default() })
        })
    }

    /// What is in one room. A third hold monsters, half of those with treasure; one empty room in six has treasure too.
    pub fn contents(&self, world: &World, dice: &mut dyn Dice) -> Result<Option<Encounter>, String> {
        self.check()?;
        let occupied = dice.die(6) <= 2;
        let rich = dice.die(6) <= if occupied { 3 } else { 1 };
        let mut contents = Encounter {
            site: self.site,
            title: "Hidden treasure".into(),
            request: self.clone(),
            ..Encounter::default()
        };
        if occupied {
            let request = Self { source: Source::Wandering, ..self.clone() };
            // The deepest AD&D table often brings nothing, which will not do for a room that has a tenant.
            for _ in 0..10 {
                let mut roller = Roller { in_room: true, ..Roller::new(&request, world, dice) };
                let brought_something = roller.within(const { RollId::new("tenant") }, Roller::roll)?;
                contents = roller.encounter;
                if brought_something {
                    break;
                }
            }
        }
        if rich {
            let untyped = contents.groups.first().filter(|group| group.monster.edition == Edition::Advanced);
            let note = untyped.map(|group| {
                format!("{} have no treasure type in the original game; this is the level's.", group.monster.plural)
            });
            contents.notes.extend(note);
            contents.hoard.extend(treasure::unguarded(self.site.depth(), world.options, dice));
        }
        Ok((occupied || rich).then_some(contents))
    }
}
