//! Who holds a dungeon. The tables say what lives on a level; this only says where, so that kin are neighbours.

use serde::{Deserialize, Serialize};

use super::layout::shuffle;
use crate::dice::Dice;
use crate::order_by;
use crate::rules::bestiary::{Kind, Mind};
use crate::rules::encounter::{Encounter, Room};

/// The most factions in a dungeon.
pub(super) const MOST_FACTIONS: usize = 3;

/// A band that holds part of each level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Faction {
    /// "the Red Hand".
    pub name: String,
    /// Who leads it: "Old Gristle".
    pub leader: String,
    /// Who founded it: "goblins".
    pub folk: String,
    /// What it is after, to follow "They want".
    pub want: String,
}

/// What a room's monsters are called, if they have the wit and the hands to hold ground.
pub fn folk(contents: &Encounter) -> Option<&str> {
    let monster = &contents.groups.first()?.monster;
    let has_hands = matches!(monster.kind, Kind::Men | Kind::Humanoid | Kind::Giant | Kind::Lycanthrope);
    (monster.mind == Mind::Intelligent && has_hands).then_some(&monster.plural)
}

/// Each kind of folk among some contents, the most numerous first.
pub(super) fn folks<'a>(contents: impl Iterator<Item = &'a Encounter>) -> Vec<String> {
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for (kind, heads) in contents.filter_map(|met| Some((folk(met)?, met.fighters()))) {
        match kinds.iter_mut().find(|known| known.0 == kind) {
            Some(known) => known.1 += heads,
            None => kinds.push((kind, heads)),
        }
    }
    order_by(&mut kinds, |kind| -(kind.1 as i64));
    kinds.into_iter().map(|kind| kind.0.into()).collect()
}

/// The rooms that can be reached from some, the nearest first.
pub(super) fn outward(starts: &[usize], neighbours: &[Vec<usize>]) -> Vec<usize> {
    let beyond = |room: &Option<usize>| room.map_or(starts, |room| &neighbours[room]).iter().copied().map(Some);
    pathfinding::directed::bfs::bfs_reach(None, beyond).flatten().collect()
}

/// Gives each of some folks a territory far from the way in and from the others, and every band a vacant room.
pub(super) fn settle(
    rooms: &mut [Room],
    mut contents: Vec<Encounter>,
    holders: &[String],
    (entrance, neighbours): (usize, &[Vec<usize>]),
    mut vacant: Vec<usize>,
    dice: &mut dyn Dice,
) {
    // The way in is filled last, so that a party is not set upon before it has seen anything.
    shuffle(&mut vacant, dice);
    order_by(&mut vacant, |&room| i64::from(room == entrance));
    let (mut seats, share) = (vec![entrance], (rooms.len() / (holders.len() + 2)).max(1));
    for (faction, kind) in holders.iter().enumerate() {
        let is_free = |room: &usize| *room != entrance && rooms[*room].setting.faction.is_none();
        let Some(seat) = outward(&seats, neighbours).into_iter().rfind(|room| is_free(room) && vacant.contains(room))
        else {
            break;
        };
        seats.push(seat);
        let territory: Vec<usize> = outward(&[seat], neighbours).into_iter().take(share).filter(is_free).collect();
        for room in territory {
            rooms[room].setting.faction = Some(faction);
            let band = contents.iter().position(|each| folk(each) == Some(kind));
            if let Some((band, place)) = band.zip(vacant.iter().position(|&each| each == room)) {
                rooms[vacant.remove(place)].contents = Some(contents.remove(band));
            }
        }
    }
    // Everything else keeps off the factions' ground, if there is room.
    order_by(&mut vacant, |&room| 2 * i64::from(room == entrance) + i64::from(rooms[room].setting.faction.is_some()));
    vacant.into_iter().zip(contents).for_each(|(room, contents)| rooms[room].contents = Some(contents));
}
