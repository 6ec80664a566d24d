//! Editing a map by touch: what is in the hand, and what a stroke then does.

use ironspike::Named;
use ironspike::campaign::{Alter, Edit};
use ironspike::rules::dungeon::{Brush, DoorKind, Ground, Map, Square, TrapKind};
use ironspike::words::capital;

use super::level::{Records, of_level};
use super::room_form;
use crate::app::kit::*;
use crate::app::state::{act, open_view, run, setting};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Choose,
    Paint(Brush),
    /// Adds to the chosen room.
    Extend,
    /// Reveals or hides squares, or whole rooms.
    Reveal {
        is_seen: bool,
        by_room: bool,
    },
    /// Has the party find a secret door or trap, or forget it.
    Find {
        is_found: bool,
    },
    Note,
    Party,
}

#[derive(Clone, Copy)]
pub struct Hand {
    level: State<String>,
    tool: State<Tool>,
}

impl Hand {
    pub fn new(level: &str) -> Self {
        Self { level: State::new(level.into()), tool: State::new(Tool::Choose) }
    }

    pub fn has_a_brush(self) -> bool {
        self.tool.peek().is_some_and(|tool| *tool != Tool::Choose)
    }

    pub fn stroke(self, low: Square, high: Square, chosen: State<Option<usize>>) {
        let (Some(level), Some(tool)) = (self.level.peek(), self.tool.peek()) else { return };
        let Some(Records { key, map, .. }) = Records::of(&level) else { return };
        let squares: Vec<Square> = low.up_to(high).collect();
        let alter = match (*tool, chosen.peek().and_then(|chosen| *chosen)) {
            (Tool::Choose, _) => return,
            (Tool::Note, _) => return open_view(move || of_level(&level, move |records| note(records, high)))(),
            (Tool::Find { is_found }, _) => Alter::Find { at: low, is_found },
            (Tool::Party, _) => Alter::MoveParty { to: high },
            (Tool::Reveal { is_seen, by_room }, _) => {
                Alter::Reveal { squares: if by_room { with_their_rooms(&map, &squares) } else { squares }, is_seen }
            }
            (Tool::Extend, Some(room)) => Alter::Paint { squares, brush: Brush::Room(room) },
            (Tool::Extend | Tool::Paint(Brush::NewRoom), _) => {
                chosen.set(Some(key.rooms.len()));
                Alter::Paint { squares, brush: Brush::NewRoom }
            }
            // A door, a stair or a trap is one thing, however far the finger slips.
            (Tool::Paint(brush @ (Brush::Door(_) | Brush::Stair { .. } | Brush::Trap(_))), _) => {
                Alter::Paint { squares: vec![low], brush }
            }
            (Tool::Paint(brush), _) => Alter::Paint { squares, brush },
        };
        act(edit(&level, alter));
    }

    pub fn brushes(self, Records { key, .. }: &Records, chosen: Option<usize>) -> View {
        let held = *self.tool.get();
        let tool = |(label, tool): (&str, Tool)| {
            Button::new(label, tap(move || self.tool.set(tool))).class("chip").pressed(tool == held).view()
        };
        let group = |title: &str, tools: View| section(title, div!["chips"; tools]);
        let ground = |label, ground| (label, Tool::Paint(Brush::Ground(ground)));
        let reveal = |label, is_seen, by_room| (label, Tool::Reveal { is_seen, by_room });
        let extend = chosen.map(|room| tool((&format!("Add to room {}", room + 1), Tool::Extend)));
        let digging = [
            ("New room", Tool::Paint(Brush::NewRoom)),
            ("Passage", Tool::Paint(Brush::Passage)),
            ground("Erase", Ground::Rock),
            ground("Floor", Ground::Floor),
            ground("Cave", Ground::Cave),
            ground("Water", Ground::Water),
            ground("Pillar", Ground::Pillar),
        ];
        let stairs = [("Stair up", false), ("Stair down", true)]
            .map(|(label, down)| (label, Tool::Paint(Brush::Stair { down })));
        let doors = each(DoorKind::ALL, |&kind| tool((&capital(kind.name()), Tool::Paint(Brush::Door(kind)))));
        let traps = each(TrapKind::ALL, |&kind| tool((&capital(kind.name()), Tool::Paint(Brush::Trap(kind)))));
        let showing = [
            reveal("Reveal rooms", true, true),
            reveal("Hide rooms", false, true),
            reveal("Reveal squares", true, false),
            reveal("Hide squares", false, false),
            ("Find a secret", Tool::Find { is_found: true }),
            ("Forget a secret", Tool::Find { is_found: false }),
        ];
        views![
            div!["chips"; tool(("Choose and pan", Tool::Choose)), button("Stock the level", run(edit(&key.id, Alter::Stock))), chosen.map(|room| room_form::opener(&key.id, room))],
            hint("Tap a square, or drag out a rectangle. Two fingers pan."),
            group("Dig", views![each(digging, tool), extend]),
            group("Doors and stairs", views![doors, each(stairs, tool)]),
            group("The party and what it has seen", views![tool(("Move the party", Tool::Party)), each(showing, tool)]),
            group("Traps and notes", views![traps, tool(("Note", Tool::Note))]),
        ]
    }
}

pub fn edit(level: &str, alter: Alter) -> Edit {
    Edit { level: level.into(), alter }
}

/// The whole of each room that some squares touch, with its doors.
fn with_their_rooms(map: &Map, squares: &[Square]) -> Vec<Square> {
    let mut rooms: Vec<usize> = squares.iter().filter_map(|&at| map.room_at(at)).collect();
    rooms.dedup();
    let is_inside = |at: Square| map.room_at(at).is_some_and(|room| rooms.contains(&room));
    map.squares()
        .filter(|&at| is_inside(at) || map.ground(at) == Ground::Doorway && at.sides().into_iter().any(is_inside))
        .collect()
}

fn note(Records { key, map, .. }: &Records, at: Square) -> View {
    let (text, id) = (map.notes.iter().find(|note| note.at == at).map_or("", |note| &note.text), key.id.clone());
    let write = setting(move |text| edit(&id, Alter::Note { at, text }));
    titled("A note on the map", div!["fields"; notes_field("Referee only", text, write)])
}
