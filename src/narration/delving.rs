//! What happens on a map, and what is built.

use std::fmt;

use crate::campaign::{Alter, BuildEvent, ChestDeed, DelveEvent, Person, RoomName};
use crate::rules::dungeon::{Brush, Clue, DoorDeed, DoorKind, Ground, Hint, TrapKind, Way, key_name};
use crate::rules::equipment::money;
use crate::words::{capital, listed, lower, several, thousands};

impl fmt::Display for RoomName {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self.name.as_str() {
            "" => write!(to, "room {}", self.number),
            name => write!(to, "the {} (room {})", lower(name), self.number),
        }
    }
}

pub(super) fn sentence(event: &DelveEvent) -> String {
    use DelveEvent::*;
    let finder = |who: &Option<Person>| who.as_ref().map_or("Magic shows".into(), |who| format!("{who} finds"));
    let toward = |way: &Option<Way>| way.map_or(String::new(), |way| format!(", to the {way}"));
    match event {
        Arrived { dungeon, depth } => format!("The party comes to {dungeon}, level {depth}."),
        CameOut => "The party comes out into the open.".into(),
        MapPutAway => "The map is put away.".into(),
        Walked { feet: 0 } => "The party stays where it is.".into(),
        Walked { feet } => format!("The party walks {} feet.", thousands(*feet)),
        Entered(room) => format!("It enters {room}."),
        StoppedAt { is_held: true, .. } => "The door is held fast.".into(),
        StoppedAt { door: DoorKind::OneWay, .. } => "The door does not open from this side.".into(),
        StoppedAt { door, .. } => format!("A {door} is in the way."),
        Noted(text) => text.clone(),
        DoorTried { who, deed, door, succeeds } => door_tried(who.as_ref(), *deed, *door, *succeeds),
        Listened { who, hears } if hears.is_empty() => format!("{who} listens, and hears nothing."),
        Listened { who, hears } => format!("{who} hears {hears} beyond the door."),
        NoiseCarried { to } => {
            format!("The noise is heard in {}.", listed(&to.iter().map(RoomName::to_string).collect::<Vec<_>>()))
        }
        SpikeWillSlip => "The spike will slip.".into(),
        FoundDoor { who, way } => format!("{} a secret door, to the {way}.", finder(who)),
        FoundTrap { who, kind, way } => format!("{} a trap{}: {kind}.", finder(who), toward(way)),
        FoundChest => "A chest was hidden here.".into(),
        FoundKey(number) => format!("The {} turns up.", key_name(*number)),
        FoundClue { clue: found, room, way, creatures } => clue(found, room, *way, creatures),
        Searched { finds_anything: true } => "The party searches for a turn.".into(),
        Searched { finds_anything: false } => "The party searches for a turn, and finds nothing.".into(),
        TrapMissed(kind) => format!("Nobody springs the {kind}."),
        TrapSprung { who, kind: TrapKind::Chute } => {
            format!("The floor tips under {who}, and a chute takes the party down.")
        }
        TrapSprung { who, kind: kind @ (TrapKind::Pit | TrapKind::Spikes) } => format!("{who} falls into a {kind}."),
        TrapSprung { who, kind } => format!("{who} sets off a trap: {kind}."),
        ChestTried { who, deed, succeeds } => match (deed, succeeds) {
            (ChestDeed::Disarm, true) => format!("{who} finds a trap on the chest, and removes it."),
            (ChestDeed::Disarm, false) => format!("{who} finds no trap on the chest."),
            (ChestDeed::Pick, true) => format!("{who} picks the lock."),
            (ChestDeed::Pick | ChestDeed::Break, false) => format!("The chest holds out against {who}."),
            (ChestDeed::Break, true) => format!("{who} breaks the chest open."),
            (ChestDeed::Open, _) => format!("{who} opens the chest."),
        },
        ChestOpened { worth: 0 } => "What it holds is among the spoils.".into(),
        ChestOpened { worth } => format!("Treasure worth {} is among the spoils.", money(*worth)),
        CameFrom { way, is_behind } => {
            format!("They come from the {way}{}.", if *is_behind { ", behind the party" } else { "" })
        }
        RanBack { feet: 0 } => "The party runs.".into(),
        RanBack { feet } => format!("The party runs back {feet} feet."),
        Sensed { room, way, what } => format!("Magic shows {what} in {room}{}.", toward(way)),
        SensedNothing { source } => format!("{source} finds nothing within reach."),
        SpellOnDoor { source, door: None, .. } => format!("{source} unlocks the chest."),
        SpellOnDoor { source, door: Some(door), opens: true } => format!("{source} opens the {door}."),
        SpellOnDoor { source, door: Some(door), .. } => format!("{source} holds the {door} shut."),
        Unmapped { source } => format!("With no map, the referee says what {source} does."),
    }
}

fn door_tried(who: Option<&Person>, deed: DoorDeed, door: DoorKind, succeeds: bool) -> String {
    let who = who.map_or("The party".into(), Person::to_string);
    let does = match deed {
        _ if !succeeds => return format!("The {door} holds against {who}."),
        DoorDeed::Listen => "listens at",
        DoorDeed::Force => "forces",
        DoorDeed::Lift => "lifts",
        DoorDeed::Pick => "picks",
        DoorDeed::Unlock => "has the key to",
        DoorDeed::Break => "breaks down",
        DoorDeed::Shut => "shuts",
        DoorDeed::Spike => "spikes",
        DoorDeed::Unspike => "draws the spike from",
    };
    format!("{who} {does} the {door}.")
}

/// What a clue says of a room that lies this way, and has these creatures in it.
pub(super) fn clue(Clue { medium, hint, .. }: &Clue, room: &RoomName, way: Way, creatures: &str) -> String {
    let what = match hint {
        Hint::Monsters if creatures.is_empty() => "something laired".into(),
        Hint::Monsters => format!("there have been {}", lower(creatures)),
        hint => format!("there is {hint}"),
    };
    format!("{medium} {what} in {room}, to the {way}.")
}

pub(super) fn building(event: &BuildEvent) -> String {
    match event {
        BuildEvent::Made { name, levels, rooms } => {
            format!("{name}: {}, {}.", several(*levels as i64, "level"), several(*rooms as i64, "room"))
        }
        BuildEvent::Deepened { depth } => {
            format!("Level {depth} is ready to draw. A stair up there joins it to the level above.")
        }
        BuildEvent::Filled { depth } => format!("Level {depth} is deleted."),
        BuildEvent::Rewritten => "The dungeon is rewritten.".into(),
        BuildEvent::Restocked { rooms: 0 } => "Nothing has moved in.".into(),
        BuildEvent::Restocked { rooms } => format!("Monsters have moved into {}.", several(*rooms as i64, "room")),
        BuildEvent::Deleted { name } => format!("{name} is deleted."),
        BuildEvent::Altered(alter) => altered(alter),
    }
}

fn altered(alter: &Alter) -> String {
    let room = |room: &usize, is: &str| format!("Room {} {is}.", room + 1);
    match alter {
        Alter::Paint { squares, brush } => {
            let squares = several(squares.len() as i64, "square");
            match brush {
                Brush::Ground(Ground::Rock) => format!("{squares} filled in."),
                Brush::Ground(ground) => format!("{squares} of {ground}."),
                Brush::Passage => format!("{squares} of passage."),
                Brush::NewRoom => format!("A new room, of {squares}."),
                Brush::Room(place) => room(place, &format!("takes in {squares}")),
                Brush::Door(kind) => format!("A {kind} is hung."),
                Brush::Stair { down } => format!("A stair goes {}.", if *down { "down" } else { "up" }),
                Brush::Trap(kind) => format!("{}: set.", capital(&kind.to_string())),
            }
        }
        Alter::Reveal { is_seen, .. } => format!("{} the players.", if *is_seen { "Shown to" } else { "Hidden from" }),
        Alter::Find { is_found, .. } => {
            format!("The party {} of it.", if *is_found { "knows" } else { "does not know" })
        }
        Alter::MoveParty { .. } => "The party is moved.".into(),
        Alter::Note { .. } => "The note is changed.".into(),
        Alter::Stock => "The level is stocked.".into(),
        Alter::Rewrite { room: place, .. } => room(place, "is rewritten"),
        Alter::Renumber { room, to } => format!("Rooms {} and {} change numbers.", room + 1, to + 1),
        Alter::Reroll { room: place } => room(place, "is rolled again"),
        Alter::Roll { room: place, .. } | Alter::PutIn { room: place, .. } => room(place, "is filled"),
        Alter::Chest { room: place, .. } => room(place, "has its chest changed"),
        Alter::Remove { room: place } => room(place, "is taken out of the key"),
    }
}
