//! A mapped room, as its key and the screen tell it to the referee.

use crate::campaign::RoomName;
use crate::rules::dungeon::{
    Chest, Door, DoorKind, Dungeon, End, Faction, Ground, Map, Square, Trace, TrapKind, WayOut, folk, key_name,
};
use crate::rules::encounter::{Key, Reaction, Room};
use crate::words::{capital, listed, lower};

/// How many of the rooms that a passage leads to are named.
const ROOMS_BEYOND: usize = 3;

/// A level, with its rooms' squares worked out once.
pub struct Guide<'a> {
    dungeon: &'a Dungeon,
    key: &'a Key,
    map: &'a Map,
    squares: Vec<Vec<Square>>,
}

/// "6. Flooded chapel", for the room at a place in its key.
pub fn title(place: usize, room: &Room) -> String {
    match room.setting.name.as_str() {
        "" => format!("Room {}", place + 1),
        name => format!("{}. {name}", place + 1),
    }
}

/// Who a faction are and what they want.
pub fn faction(Faction { name, leader, folk, want }: &Faction) -> String {
    format!("{} are {folk}, and want {want}. Their leader is {leader}.", capital(name))
}

/// Whose ground a room is, and what its monsters are to them.
fn ground(faction: &Faction, room: &Room) -> String {
    let tenants = room.contents.as_ref().filter(|met| !met.groups.is_empty());
    let standing = match tenants.map(folk) {
        None => "",
        Some(Some(folk)) if folk.eq_ignore_ascii_case(&faction.folk) => "",
        Some(Some(_)) => ", held for them by those who are here",
        Some(None) => ", who keep clear of what is here",
    };
    format!("This is the ground of {}{standing}.", faction.name)
}

/// What a room remembers.
pub fn past(room: &Room) -> String {
    let trace = |trace: &Trace| match trace {
        Trace::Slain(who) => format!("{} died here.", capital(who)),
        Trace::GaveChase(who) => format!("{} gave chase from here, and died.", capital(who)),
        Trace::Overcome(who) => format!("The party overcame {who} here."),
        Trace::Fled(who) => format!("{} fled from here.", capital(who)),
        Trace::Recruited(who) => format!("{} joined the party here.", capital(who)),
        Trace::Looted => "Treasure was taken from here.".into(),
    };
    let is_friendly =
        room.setting.visited && room.contents.as_ref().is_some_and(|met| met.reaction == Some(Reaction::Friendly));
    let friends = is_friendly.then(|| "Those here are friends of the party.".into());
    room.setting.past.iter().map(trace).chain(friends).collect::<Vec<_>>().join(" ")
}

/// What a trap does on a dungeon level.
pub fn trap(kind: TrapKind, depth: u8) -> String {
    let usable = kind.on_level(depth);
    let does = match (kind, usable.effects.first()) {
        (_, Some(effect)) => {
            let save = effect.save.map_or(String::new(), |save| format!(", save against {}", save.against()));
            format!("catches {}: {}{save}", kind.catches(), effect.gist(effect.dice(usable.level, 0)))
        }
        (TrapKind::Chute, _) => "drops everyone to the next level".into(),
        _ => "brings wandering monsters".into(),
    };
    format!("{kind} ({does})")
}

/// "Locked chest, hidden, with a trap: …".
pub fn chest(Chest { hidden, locked, trap: kind, .. }: &Chest, depth: u8) -> String {
    let kind = kind.map_or(String::new(), |kind| format!(", trapped: {}", trap(kind, depth)));
    format!("{}{}{kind}", if *locked { "Locked chest" } else { "Chest" }, if *hidden { ", hidden" } else { "" })
}

/// A door as it stands, seen from beside it.
pub fn door(door: &Door, from: Square) -> String {
    let state = match door.kind {
        _ if door.open => ", open".into(),
        DoorKind::Barred | DoorKind::OneWay => {
            format!(", opening from {} side", if door.faces(from) { "this" } else { "the far" })
        }
        DoorKind::Locked if door.key > 0 => format!(" ({})", key_name(door.key)),
        DoorKind::Secret if !door.found => ", not found".into(),
        _ => String::new(),
    };
    format!("{}{state}{}", door.kind, if door.spiked { ", spiked" } else { "" })
}

/// What a way out comes to, and how far along.
pub fn way_out(way: &WayOut, map: &Map) -> String {
    let end = match way.end {
        End::Door(shut) => {
            let rooms = map.in_earshot(shut.at, Some(way.from), u32::MAX);
            let numbers: Vec<String> = rooms.iter().take(ROOMS_BEYOND).map(|room| (room + 1).to_string()).collect();
            let beyond = match (map.room_at(way.from.across(shut.at)), numbers.len()) {
                (Some(room), _) => format!(", to room {}", room + 1),
                (_, 0) => String::new(),
                (_, count) => format!(", toward room{} {}", if count > 1 { "s" } else { "" }, listed(&numbers)),
            };
            door(&shut, way.from) + &beyond
        }
        End::Room(room, Some(open)) => format!("{}, to room {}", door(&open, way.from), room + 1),
        End::Room(room, None) => format!("open, to room {}", room + 1),
        End::DeadEnd => "dead end".into(),
    };
    if way.feet > 10 { format!("{end}, {} feet along", way.feet) } else { end }
}

impl<'a> Guide<'a> {
    /// A guide to a level of a dungeon.
    pub fn new(dungeon: &'a Dungeon, key: &'a Key, map: &'a Map) -> Self {
        let mut squares = map.rooms();
        squares.resize(key.rooms.len(), Vec::new());
        Self { dungeon, key, map, squares }
    }

    /// "90 by 70 feet, with water".
    pub fn size(&self, room: usize) -> String {
        let has = |ground| self.squares[room].iter().any(|&at| self.map.ground(at) == ground);
        let features = match (has(Ground::Water), has(Ground::Pillar)) {
            (true, true) => ", with water and pillars",
            (true, false) => ", with water",
            (false, true) => ", with pillars",
            (false, false) => "",
        };
        Map::corners(&self.squares[room]).map_or("not on the map".into(), |(low, high)| {
            format!("{} by {} feet{features}", 10 * (high.x - low.x + 1), 10 * (high.y - low.y + 1))
        })
    }

    /// A room's ways out and stairs, in a line.
    pub fn ways_out(&self, room: usize) -> String {
        let ways = self.squares[room].first().map_or(Vec::new(), |&at| self.map.ways_out(at));
        let stairs = self.map.stairs.iter().filter(|stair| self.map.room_at(stair.at) == Some(room));
        let stairs = stairs.map(|stair| format!("Stair {}.", if stair.down { "down" } else { "up" }));
        let ways = ways.iter().map(|way| format!("{}: {}.", capital(&way.way.to_string()), way_out(way, self.map)));
        ways.chain(stairs).collect::<Vec<_>>().join(" ")
    }

    /// All that only the referee knows of a room, but for its monsters and chest.
    pub fn secrets(&self, place: usize) -> String {
        let Room { text, setting, .. } = &self.key.rooms[place];
        let middle =
            |room: usize| self.squares.get(room).and_then(|squares| self.map.middle(squares)).unwrap_or_default();
        let mut lines: Vec<String> = vec![text.clone()];
        let holders = setting.faction.and_then(|faction| self.dungeon.factions.get(faction));
        lines.extend(holders.map(|faction| ground(faction, &self.key.rooms[place])));
        for each in self.map.traps.iter().filter(|trap| self.map.room_at(trap.at) == Some(place)) {
            let (way, found) = (middle(place).way_to(each.at), if each.known { ", known" } else { "" });
            lines.push(format!("Trap on the {way} side{found}: {}.", trap(each.kind, self.key.request.site.depth())));
        }
        if !setting.keys.is_empty() {
            let keys: Vec<String> = setting.keys.iter().map(|&key| format!("the {}", key_name(key))).collect();
            lines.push(format!("A search turns up {}.", listed(&keys)));
        }
        if let Some((clue, there)) = setting.clue.as_ref().and_then(|clue| Some((clue, self.key.rooms.get(clue.room)?)))
        {
            let room = RoomName { number: clue.room + 1, name: there.setting.name.clone() };
            let creatures =
                there.contents.iter().flat_map(|met| &met.groups).next().map_or("", |group| &group.monster.plural);
            let said = super::delving::clue(clue, &room, middle(place).way_to(middle(clue.room)), creatures);
            let is_true = clue.hint.is_true_of(there, &self.squares[clue.room], self.map);
            lines.push(format!("On a search: {}{}", lower(&said), if is_true { "" } else { " That is no longer so." }));
        }
        lines.retain(|line| !line.trim().is_empty());
        lines.join(" ")
    }

    /// Each note and trap outside the rooms, after what marks it on the map.
    pub fn passages(&self) -> Vec<(String, String)> {
        let traps = self.map.traps.iter().filter(|each| self.map.room_at(each.at).is_none()).map(|each| {
            let near = self
                .map
                .in_earshot(each.at, None, u32::MAX)
                .first()
                .map_or(String::new(), |room| format!(", near room {}", room + 1));
            (format!("T{near}"), format!("{}.", capital(&trap(each.kind, self.key.request.site.depth()))))
        });
        self.map.notes.iter().enumerate().map(|(place, note)| (letter(place), note.text.clone())).chain(traps).collect()
    }
}

/// What marks the entry at this place among a level's passages: "a" to "z", then "aa".
pub fn letter(place: usize) -> String {
    char::from(b'a' + (place % 26) as u8).to_string().repeat(1 + place / 26)
}
