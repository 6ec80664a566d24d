//! Making and unmaking whole dungeons. None of it moves the party or the clock.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Place;
use crate::campaign::{Command, KeyId, Play, Refusal};
use crate::dice::{Dice, RollId, Seeded};
use crate::rules::dungeon::{
    Dungeon, FEWEST_ROOMS, Fog, Level, MOST_LEVELS, Map, Plan, Stair, Stocker, THEMES, lay_out,
};
use crate::rules::encounter::{Key, Request, Room, Site, Source};

/// The width and height of a level that is drawn from nothing.
const BLANK: (i16, i16) = (60, 45);

/// Something done to a whole dungeon, which is named by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Build {
    /// Generate one. With a seed of zero, any seed will do.
    Generate { plan: Plan, seed: u32 },
    /// Begin one with a level of solid rock.
    Blank,
    /// Take in one that was read from a file.
    Adopt { dungeon: Dungeon, key: Box<Key>, map: Box<Map>, is_stocked: bool },
    /// Draw a map for a key that has none.
    Map { key: KeyId },
    /// Add a level of rock under the last, with the foot of each stair that comes down to it.
    Deepen { dungeon: String },
    /// Delete its lowest level, with the stairs that lead down to it.
    Fill { dungeon: String },
    /// Change its name, theme, history and factions to those of this one.
    Rewrite(Dungeon),
    /// Let monsters move into the rooms that the party has cleared.
    Restock { dungeon: String },
    /// Delete it, with all its levels.
    Delete { dungeon: String },
}

/// What has been built or altered.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum BuildEvent {
    Made { name: String, levels: usize, rooms: usize },
    Deepened { depth: usize },
    Filled { depth: usize },
    Rewritten,
    Restocked { rooms: usize },
    Deleted { name: String },
    Altered(super::Alter),
}

impl Command for Build {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let request = Request { site: Site::Dungeon(1), tribe: String::new(), ..play.request(Source::Wandering) };
        let event = match self {
            Self::Generate { plan, seed } => {
                let seed = if *seed == 0 { play.fresh_seed() } else { *seed };
                let (dungeon, levels) = plan.generate(&request, &play.world(), &mut Seeded::new(seed.into()))?;
                play.found(Dungeon { seed, ..dungeon }, levels)
            }
            Self::Blank => {
                let dungeon = Dungeon { name: "A new dungeon".into(), ..Dungeon::default() };
                play.found(dungeon, vec![Level::unstocked(Map::new(BLANK.0, BLANK.1), &request)])
            }
            Self::Adopt { dungeon, key, map, is_stocked } => {
                let key = Key { request: request.for_a_key(), ..*key.clone() };
                let (mut dungeon, mut levels) = (dungeon.clone(), vec![Level { key, map: *map.clone() }]);
                if *is_stocked {
                    let mut dice = Seeded::new(play.fresh_seed().into());
                    Stocker::new(&mut dungeon, &[], &play.world(), &mut dice).stock(&mut levels)?;
                }
                play.found(dungeon, levels)
            }
            Self::Map { key } => draw_a_map(play.copy(key)?, play)?,
            Self::Deepen { dungeon } => deepen(play.copy(dungeon)?, play)?,
            Self::Fill { dungeon } => fill(play.copy(dungeon)?, play)?,
            Self::Rewrite(dungeon) => {
                let Dungeon { levels, seed, .. } = play.copy(&dungeon.id)?;
                play.put(&dungeon.id, Dungeon { levels, seed, ..dungeon.clone() });
                BuildEvent::Rewritten
            }
            Self::Restock { dungeon } => restock(play.copy(dungeon)?, play)?,
            Self::Delete { dungeon } => {
                let Dungeon { name, levels, .. } = play.copy(dungeon)?;
                levels.iter().try_for_each(|level| play.remove_level(level))?;
                play.remove::<Dungeon>(dungeon);
                BuildEvent::Deleted { name }
            }
        };
        play.confide(event);
        Ok(())
    }
}

impl Play<'_> {
    /// A seed short enough to read out, for rolls too many to record.
    pub(super) fn fresh_seed(&mut self) -> u32 {
        self.dice().within(const { RollId::new("dungeon") }, |dice| dice.die(999_999))
    }

    fn found(&mut self, mut dungeon: Dungeon, levels: Vec<Level>) -> BuildEvent {
        dungeon.id = self.new_id();
        let rooms = levels.iter().map(|level| level.key.rooms.len()).sum();
        let event = BuildEvent::Made { name: dungeon.name.clone(), levels: levels.len(), rooms };
        levels.into_iter().for_each(|level| self.add_level(&mut dungeon, level));
        self.put(&dungeon.id.clone(), dungeon);
        event
    }

    fn add_level(&mut self, dungeon: &mut Dungeon, Level { mut key, map }: Level) {
        if key.id.is_empty() {
            (key.id, key.name) = (self.id(), format!("Level {}", key.request.site.depth()));
        }
        key.dungeon.clone_from(&dungeon.id);
        dungeon.levels.push(key.id.clone());
        self.put_level(Level { key, map });
    }

    fn remove_level(&mut self, id: &str) -> Result<(), Refusal> {
        if self.the::<Place>().level == id {
            self.forbid(Some("The party is in it.".into()))?;
            self.remove::<Place>("");
        }
        self.remove::<Key>(id);
        self.remove::<Map>(id);
        self.remove::<Fog>(id);
        Ok(())
    }

    /// Has each dungeon list any of its levels that has come by an import.
    pub(crate) fn gather_levels(&mut self) {
        for key in self.unmapped_keys().iter().filter(|key| !key.dungeon.is_empty()) {
            if let Some(mut dungeon) =
                self.copy::<Dungeon>(&key.dungeon).ok().filter(|_| self.get::<Map>(&key.id).is_some())
            {
                dungeon.levels.push(key.id.clone());
                self.put(&key.dungeon, dungeon);
            }
        }
    }

    pub(super) fn copy_level(&self, id: &str) -> Result<Level, Refusal> {
        Ok(Level { key: self.copy(id)?, map: self.copy(id)? })
    }

    /// Stores whichever of a level's key and map has changed.
    pub(super) fn put_level(&mut self, Level { key, map }: Level) {
        let id = key.id.clone();
        if self.get::<Map>(&id).is_none_or(|old| *old != map) {
            self.put(&id, map);
        }
        if self.get::<Key>(&id).is_none_or(|old| *old != key) {
            self.put(&id, key);
        }
    }

    /// Has a stocker work on a dungeon, and stores any factions that it founds.
    pub(super) fn stocking<T>(
        &mut self,
        mut dungeon: Dungeon,
        work: impl FnOnce(&mut Stocker) -> Result<T, String>,
    ) -> Result<T, Refusal> {
        let keys: Vec<Rc<Key>> = dungeon.levels.iter().filter_map(|level| self.get(level)).collect();
        let (world, mut dice) = (self.world(), Seeded::new(self.fresh_seed().into()));
        let result =
            work(&mut Stocker::new(&mut dungeon, &keys.iter().map(Rc::as_ref).collect::<Vec<_>>(), &world, &mut dice))?;
        self.put(&dungeon.id.clone(), dungeon);
        Ok(result)
    }
}

fn draw_a_map(mut key: Key, play: &mut Play) -> Result<BuildEvent, Refusal> {
    if play.unmapped_keys().iter().all(|unmapped| unmapped.id != key.id) {
        return Err("That key has a map already.".into());
    }
    key.rooms.resize(key.rooms.len().max(FEWEST_ROOMS), Room::blank());
    let mut dice = Seeded::new(play.fresh_seed().into());
    let mut map = lay_out(1, key.rooms.len(), &THEMES[dice.index(THEMES.len())], &mut dice).remove(0);
    map.notes.clear();
    Ok(play.found(Dungeon { name: key.name.clone(), ..Dungeon::default() }, vec![Level { key, map }]))
}

fn deepen(mut dungeon: Dungeon, play: &mut Play) -> Result<BuildEvent, Refusal> {
    if dungeon.levels.len() >= MOST_LEVELS {
        return Err(format!("A dungeon has at most {MOST_LEVELS} levels.").into());
    }
    let above = play.copy_level(dungeon.levels.last().map_or("", String::as_str))?;
    let site = Site::Dungeon(above.key.request.site.depth().saturating_add(1));
    site.check()?;
    let (width, height) = above.map.size();
    let mut map = Map::new(width, height);
    above
        .map
        .stairs
        .iter()
        .filter(|stair| stair.down)
        .for_each(|&stair| map.build_stair(Stair { down: false, ..stair }));
    play.add_level(&mut dungeon, Level::unstocked(map, &Request { site, ..above.key.request }));
    let depth = dungeon.levels.len();
    play.put(&dungeon.id.clone(), dungeon);
    Ok(BuildEvent::Deepened { depth })
}

fn fill(mut dungeon: Dungeon, play: &mut Play) -> Result<BuildEvent, Refusal> {
    let [.., above, lowest] = &dungeon.levels[..] else { return Err("That is its only level.".into()) };
    play.remove_level(lowest)?;
    let mut map: Map = play.copy(above)?;
    map.stairs.retain(|stair| !stair.down);
    play.put(above, map);
    let depth = dungeon.levels.len();
    dungeon.levels.pop();
    play.put(&dungeon.id.clone(), dungeon);
    Ok(BuildEvent::Filled { depth })
}

fn restock(dungeon: Dungeon, play: &mut Play) -> Result<BuildEvent, Refusal> {
    let place = play.the::<Place>();
    play.forbid(dungeon.levels.contains(&place.level).then(|| "The party is still in it.".into()))?;
    let mut levels = dungeon.levels.iter().map(|level| play.copy_level(level)).collect::<Result<Vec<_>, _>>()?;
    let rooms = play.stocking(dungeon, |stocker| {
        let restock = |level: &mut Level| {
            let party = level.map.room_at(place.at).filter(|_| level.key.id == place.level);
            stocker.restock(level, party)
        };
        levels.iter_mut().map(restock).sum()
    })?;
    levels.into_iter().for_each(|level| play.put_level(level));
    Ok(BuildEvent::Restocked { rooms })
}
