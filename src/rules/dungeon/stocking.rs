//! Filling a mapped level: monsters and treasure by the book, and then chests, traps, keys and clues of our own.

use super::factions::{self, MOST_FACTIONS, folk, folks, outward};
use super::furnishing::{Author, Situation};
use super::themes::common;
use super::{Chest, Clue, DoorKind, Dungeon, Faction, Ground, Hint, Level, Map, Square, THEMES, Theme, Trap, TrapKind};
use crate::dice::Dice;
use crate::rules::bestiary::Mind;
use crate::rules::encounter::{Encounter, Group, Key, Room, World};
use crate::rules::equipment::Item;
use crate::rules::treasure;
use crate::words::lower;

/// The fewest who found a faction.
const A_BAND: usize = 3;

/// Stocks the levels of one dungeon.
pub struct Stocker<'a> {
    dungeon: &'a mut Dungeon,
    author: Author,
    world: &'a World,
    dice: &'a mut dyn Dice,
}

/// The squares of a level's rooms, and how they lie to each other.
struct Survey {
    squares: Vec<Vec<Square>>,
    neighbours: Vec<Vec<usize>>,
    /// The rooms, the nearest to the way in first.
    order: Vec<usize>,
}

impl Survey {
    fn of(Level { key, map }: &Level) -> Self {
        let mut squares = map.rooms();
        squares.resize(key.rooms.len(), Vec::new());
        let beyond = |(room, squares): (usize, &Vec<Square>)| {
            let reached = map.flood(squares, &|at, _| map.room_at(at).is_none()).reached;
            let mut rooms: Vec<usize> = reached.iter().filter_map(|reached| map.room_at(reached.0)).collect();
            rooms.retain(|&other| other != room && other < key.rooms.len());
            rooms
        };
        let neighbours: Vec<_> = squares.iter().enumerate().map(beyond).collect();
        let entrance = map.entrance().and_then(|at| map.in_earshot(at, None, u32::MAX).first().copied());
        let mut order = outward(entrance.filter(|&room| room < squares.len()).as_slice(), &neighbours);
        order.extend((0..squares.len()).filter(|room| !order.contains(room)).collect::<Vec<_>>());
        Self { squares, neighbours, order }
    }
}

impl<'a> Stocker<'a> {
    /// A stocker that repeats no description in these keys.
    pub fn new(dungeon: &'a mut Dungeon, keys: &[&Key], world: &'a World, dice: &'a mut dyn Dice) -> Self {
        let mut author = Author::new(Theme::chosen(&dungeon.theme, dice).unwrap_or(&THEMES[0]));
        dungeon.theme = author.theme.id.into();
        author.told.extend(keys.iter().flat_map(|key| &key.rooms).map(|room| room.setting.aloud.clone()));
        Self { dungeon, author, world, dice }
    }

    /// Stocks the first of some levels, leaving whatever it has already. Its chutes and maps lead to the others.
    pub fn stock(&mut self, levels: &mut [Level]) -> Result<(), String> {
        let Some((level, below)) = levels.split_first_mut().filter(|(level, _)| !level.key.rooms.is_empty()) else {
            return Err("Mark out a room first.".into());
        };
        let survey = Survey::of(level);
        let is_bare = |room: &Room| room.contents.is_none() && room.setting.chest.is_none() && !room.setting.visited;
        let is_drawn = |room: &usize| !survey.squares[*room].is_empty();
        let is_vacant = |&room: &usize| level.key.rooms[room].setting.blank && is_bare(&level.key.rooms[room]);
        let vacant: Vec<usize> = (0..level.key.rooms.len()).filter(is_drawn).filter(is_vacant).collect();
        self.people(&mut level.key, &vacant, &survey)?;
        for room in survey.order.iter().copied().filter(is_drawn) {
            level.key.rooms[room].setting.blank = false;
            self.describe(level, room, &survey);
        }
        self.bury_mapped_treasure(&mut level.key, &vacant);
        vacant.iter().for_each(|&room| self.move_in(&mut level.key.rooms[room]));
        for note in level.map.notes.iter_mut().filter(|note| note.text.is_empty()) {
            note.text = self.author.write(common::DEAD_ENDS, self.dice);
        }
        if level.map.traps.is_empty() && !vacant.is_empty() {
            self.set_traps(&mut level.map, below.first().map(|below| &below.map), survey.order[0]);
        }
        self.hide_keys(level);
        self.leave_clues(level, &vacant, &survey);
        Ok(())
    }

    /// Rolls one room again. Words that the referee typed stay, and so does a chest that a map leads to.
    pub fn reroll(&mut self, level: &mut Level, room: usize) -> Result<(), String> {
        let contents = level.key.request.contents(self.world, self.dice)?;
        let old = &mut level.key.rooms[room];
        (old.contents, old.setting.searched, old.setting.blank) = (contents, false, false);
        // A treasure map tells of its chest and of the room's look.
        old.setting.chest.take_if(|chest| !chest.mapped);
        if !old.typed && old.setting.chest.is_none() {
            (old.text, old.setting.name, old.setting.aloud) = Default::default();
            self.describe(level, room, &Survey::of(level));
        }
        self.bury_mapped_treasure(&mut level.key, &[room]);
        self.move_in(&mut level.key.rooms[room]);
        Ok(())
    }

    /// Rolls for newcomers in each room that the party has left empty, and gives how many came.
    /// The wounded heal, and doors swing shut.
    pub fn restock(&mut self, Level { key, map }: &mut Level, party: Option<usize>) -> Result<usize, String> {
        let mut newcomers = Vec::new();
        for (place, room) in key.rooms.iter_mut().enumerate().filter(|(place, _)| Some(*place) != party) {
            room.setting.alerted = false;
            room.contents.iter_mut().flat_map(|met| &mut met.groups).for_each(Group::recover);
            if room.setting.visited && room.contents.as_ref().is_none_or(Encounter::is_bare) {
                room.contents = key.request.contents(self.world, self.dice)?.filter(|met| !met.groups.is_empty());
                newcomers.extend(room.contents.as_ref().map(|_| place));
            }
        }
        self.bury_mapped_treasure(key, &newcomers);
        newcomers.iter().for_each(|&room| self.move_in(&mut key.rooms[room]));
        map.doors_mut().iter_mut().for_each(|door| door.settle());
        Ok(newcomers.len())
    }

    fn people(&mut self, key: &mut Key, vacant: &[usize], survey: &Survey) -> Result<(), String> {
        let mut contents = Vec::new();
        for _ in vacant {
            contents.extend(key.request.contents(self.world, self.dice)?);
        }
        // A dungeon needs two factions, so where the dice give fewer bands, others are rolled in place of a beast.
        let bands = |contents: &[Encounter]| folks(contents.iter().filter(|met| met.fighters() >= A_BAND));
        for _ in 0..600 {
            let known = bands(&contents);
            if !self.dungeon.factions.is_empty() || vacant.len() < 3 || known.len() >= 2 {
                break;
            }
            let is_new = |met: &Encounter| bands(std::slice::from_ref(met)).iter().any(|kind| !known.contains(kind));
            if let Some(met) = key.request.contents(self.world, self.dice)?.filter(is_new) {
                let spare = contents.iter().position(|each| bands(std::slice::from_ref(each)).is_empty());
                spare.or((contents.len() == vacant.len()).then_some(0)).map(|place| contents.remove(place));
                contents.push(met);
            }
        }
        let mut holders = folks(contents.iter());
        if self.dungeon.factions.is_empty() {
            let most = if vacant.len() < 15 { 2 } else { bands(&contents).len().clamp(2, MOST_FACTIONS) };
            for folk in holders.iter().take(most) {
                let [name, leader, want] = [common::FACTIONS, common::LEADERS, self.author.theme.wants]
                    .map(|all| self.author.write(all, self.dice));
                self.dungeon.factions.push(Faction { name, leader, folk: lower(folk), want });
            }
        }
        // A faction's own folk hold its ground wherever they are found, and others hold it for them elsewhere.
        for (place, faction) in self.dungeon.factions.iter().enumerate().take(holders.len()) {
            let kin = holders.iter().position(|kind| lower(kind) == faction.folk);
            kin.into_iter().for_each(|kin| holders.swap(place, kin));
        }
        holders.truncate(if key.rooms.iter().any(|room| room.setting.faction.is_some()) {
            0
        } else {
            self.dungeon.factions.len()
        });
        let lie = (survey.order[0], &survey.neighbours[..]);
        factions::settle(&mut key.rooms, contents, &holders, lie, vacant.to_vec(), self.dice);
        Ok(())
    }

    fn describe(&mut self, Level { key, map }: &mut Level, room: usize, survey: &Survey) {
        let situation = Situation {
            map,
            squares: &survey.squares[room],
            depth: 100 * survey.order.iter().position(|&each| each == room).unwrap_or(0) / survey.order.len(),
            neighbours: survey.neighbours[room].iter().map(|&other| key.rooms[other].setting.name.clone()).collect(),
        };
        self.author.describe(&mut key.rooms[room], &situation, self.dice);
    }

    /// Says what a room's monsters are doing, and puts treasure that nobody has about them in a chest.
    fn move_in(&mut self, Room { contents, setting, .. }: &mut Room) {
        let Some(met) = contents else { return };
        let (is_guarded, has_wit) = (!met.groups.is_empty(), folk(met).is_some());
        if let Some(group) = met.groups.iter().find(|group| !group.asleep) {
            let doings = match group.monster.mind {
                _ if has_wit => common::DOINGS,
                Mind::Intelligent => common::STRANGE_DOINGS,
                _ => common::BEAST_DOINGS,
            };
            let doing = self.author.write(doings, self.dice);
            met.notes.insert(0, format!("Found {doing}."));
        }
        if !met.hoard.is_empty() && setting.chest.is_none() && (!is_guarded || has_wit && self.dice.die(2) == 1) {
            setting.chest = Some(self.chest(std::mem::take(&mut met.hoard), !is_guarded));
        }
        contents.take_if(|met| met.is_bare());
    }

    fn chest(&mut self, hoard: Vec<Item>, is_unguarded: bool) -> Chest {
        let trap = TrapKind::ON_CHESTS[self.dice.index(TrapKind::ON_CHESTS.len())];
        let [hidden, locked, is_trapped] =
            [if is_unguarded { 4 } else { 0 }, 3, 2].map(|odds| self.dice.die(6) <= odds);
        Chest { hoard, hidden, locked, mapped: false, trap: is_trapped.then_some(trap) }
    }

    /// Sets a trap for every six rooms, in passages and just inside doors, and a chute where it has somewhere to land.
    fn set_traps(&mut self, map: &mut Map, below: Option<&Map>, entrance: usize) {
        let is_on_the_way = |&at: &Square| {
            let is_inside_a_door = at.sides().iter().any(|&side| map.ground(side) == Ground::Doorway);
            let is_free = matches!(map.ground(at), Ground::Floor | Ground::Round) && map.stair(at).is_none();
            is_free && map.room_at(at).is_none_or(|room| is_inside_a_door && room != entrance)
        };
        let mut places: Vec<Square> = map.squares().filter(is_on_the_way).collect();
        super::layout::shuffle(&mut places, self.dice);
        let mut chutes = map.room_count().div_ceil(40);
        for at in places.into_iter().take(map.room_count().div_ceil(6)) {
            let lands = chutes > 0 && below.is_some_and(|below| below.is_a_landing(at));
            chutes -= usize::from(lands);
            let kind =
                if lands { TrapKind::Chute } else { TrapKind::IN_FLOORS[self.dice.index(TrapKind::IN_FLOORS.len())] };
            map.traps.push(Trap { at, kind, known: false });
        }
    }

    /// Makes each treasure map among these rooms' contents lead to a chest that is hidden in another.
    fn bury_mapped_treasure(&mut self, key: &mut Key, rooms: &[usize]) {
        for &room in rooms {
            let mut contents = key.rooms[room].contents.take();
            contents.iter_mut().for_each(|met| self.lead_maps(&mut met.hoard, key, room));
            key.rooms[room].contents = contents;
        }
    }

    /// Does so for the maps in one hoard, which is in the room at a place.
    pub fn lead_maps(&mut self, hoard: &mut [Item], key: &mut Key, room: usize) {
        for map in hoard.iter_mut().filter(|item| item.kind == "map") {
            let is_spare = |&other: &usize| {
                let Room { contents, setting, .. } = &key.rooms[other];
                let has_treasure =
                    setting.chest.is_some() || contents.as_ref().is_some_and(|met| !met.hoard.is_empty());
                other != room && !has_treasure && !setting.searched
            };
            let spare: Vec<usize> = (0..key.rooms.len()).filter(is_spare).collect();
            let Some(&place) = spare.get(self.dice.index(spare.len())) else { return };
            let (there, hoard) = (&mut key.rooms[place].setting, treasure::mapped(self.world.options, self.dice));
            there.chest = Some(Chest { hidden: true, mapped: true, ..self.chest(hoard, true) });
            let (name, depth) =
                (if there.name.is_empty() { "room".into() } else { lower(&there.name) }, key.request.site.depth());
            let first = there.aloud.split_inclusive(". ").next().unwrap_or_default().trim();
            map.note = format!("Leads to a chest hidden in the {name} on level {depth}. It shows the place: {first}");
        }
    }

    /// Gives each lock a key, in a room that can be reached past no lock, bar or secret.
    fn hide_keys(&mut self, Level { key, map }: &mut Level) {
        use DoorKind::*;
        let is_passable = |at, _| map.door(at).is_none_or(|door| matches!(door.kind, Plain | Stuck | Portcullis));
        let mut rooms = vec![false; key.rooms.len()];
        for (at, ..) in map.flood(map.entrance().as_slice(), &is_passable).reached {
            map.room_at(at).and_then(|room| rooms.get_mut(room)).into_iter().for_each(|is_reached| *is_reached = true);
        }
        let rooms: Vec<usize> = (0..rooms.len()).filter(|&room| rooms[room]).collect();
        let first = map.doors().iter().map(|door| door.key).max().unwrap_or(0).saturating_add(1);
        let locks = map.doors_mut().iter_mut().filter(|door| door.kind == Locked && door.key == 0 && !rooms.is_empty());
        for (door, number) in locks.zip(first..=u8::MAX) {
            door.key = number;
            key.rooms[rooms[self.dice.index(rooms.len())]].setting.keys.push(number);
        }
    }

    /// Leaves a clue in one of every five rooms, to something that is farther in.
    fn leave_clues(&mut self, Level { key, map }: &mut Level, rooms: &[usize], survey: &Survey) {
        let mut subjects = Vec::new();
        for (rank, &room) in survey.order.iter().enumerate().skip(1) {
            let is_true = |hint: &Hint| hint.is_true_of(&key.rooms[room], &survey.squares[room], map);
            let hint = [Hint::Treasure, Hint::SecretDoor, Hint::Stair, Hint::Monsters].into_iter().find(is_true);
            subjects.extend(hint.map(|hint| (rank, hint)));
        }
        super::layout::shuffle(&mut subjects, self.dice);
        for (rank, hint) in subjects.into_iter().take(rooms.len().div_ceil(5)) {
            let is_free = |room: &usize| rooms.contains(room) && key.rooms[*room].setting.clue.is_none();
            let free: Vec<usize> = survey.order[..rank].iter().copied().filter(is_free).collect();
            if let Some(&room) = free.get(self.dice.index(free.len())) {
                let medium = self.author.write(common::CLUES, self.dice);
                key.rooms[room].setting.clue = Some(Clue { medium, hint, room: survey.order[rank] });
            }
        }
    }
}

impl Map {
    /// Whether somebody can be dropped on a square from above.
    pub fn is_a_landing(&self, at: Square) -> bool {
        !matches!(self.ground(at), Ground::Rock | Ground::Doorway)
    }
}
