//! Stocking a dungeon level.

mod saved;

use serde::{Deserialize, Serialize};

use super::roller::Roller;
use super::tables::tricks;
use super::{Encounter, Request, Site, Source, World};
use crate::dice::{Dice, RollId};
use crate::named::is_default;
use crate::rules::bestiary::Edition;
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
}

const TRAP: &str = "Trap: ";
const TRICK: &str = "Trick: ";
const TWIST: &str = "A twist, if it suits: ";

impl Room {
    /// Whether its description is the referee's own: marked so, or not one that stocking could have written.
    pub fn is_described(&self) -> bool {
        let sources =
            [(TRAP, &tricks::TRAPS), (TRICK, &tricks::TRICKS), (TWIST, &tricks::ODD_MONSTERS), ("", &tricks::DRESSING)];
        let is_generated = sources.iter().any(|(opening, table)| {
            self.text.strip_prefix(opening).is_some_and(|rest| table.rows.iter().any(|row| row.2 == rest))
        });
        !self.text.trim().is_empty() && (self.typed || !is_generated)
    }
}

/// The key to a dungeon level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "saved::SavedKey", into = "saved::SavedKey")]
pub struct Key {
    /// Its stable id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// The level, tables and party that it was stocked for.
    pub request: Request,
    /// Its rooms, from number 1.
    pub rooms: Vec<Room>,
}

impl Request {
    /// Stocks so many rooms, or names what is out of range.
    pub fn stock(&self, rooms: usize, world: &World, dice: &mut dyn Dice) -> Result<Key, String> {
        if !(1..=MOST_ROOMS).contains(&rooms) {
            return Err(format!("The number of rooms must be from 1 to {MOST_ROOMS}."));
        }
        let request = Self {
            source: Source::Wandering,
            site: Site::Dungeon(self.site.depth().max(1)),
            lit: false,
            ..self.clone()
        };
        let rooms = (0..rooms).map(|_| request.room(world, dice)).collect::<Result<_, _>>()?;
        Ok(Key { id: String::new(), name: request.site.to_string(), request, rooms })
    }

    /// One room. A third hold monsters, half of those with treasure; one empty room in six has treasure too.
    pub fn room(&self, world: &World, dice: &mut dyn Dice) -> Result<Room, String> {
        self.check()?;
        dice.within(const { RollId::new("room") }, |dice| self.roll_room(world, dice))
    }

    fn roll_room(&self, world: &World, dice: &mut dyn Dice) -> Result<Room, String> {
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
        // The booklets leave tricks and traps to the referee; one room in six of each is our own rate.
        let text = match dice.die(6) {
            1 => format!("{TRAP}{}", tricks::TRAPS.throw(dice)),
            2 if occupied => format!("{TWIST}{}", tricks::ODD_MONSTERS.throw(dice)),
            2 => format!("{TRICK}{}", tricks::TRICKS.throw(dice)),
            _ => tricks::DRESSING.throw(dice).to_string(),
        };
        Ok(Room { text, contents: (occupied || rich).then_some(contents), typed: false })
    }
}
