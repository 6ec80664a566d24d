//! Random commands that build, edit and explore dungeons.

use ironspike::campaign::{Alter, Build, Delve, Edit, Place};
use ironspike::rules::dungeon::{Brush, Map, Plan, Square};
use ironspike::rules::encounter::Source;

use crate::monkey::{Monkey, Move, boxed};
use crate::support::Choose;

impl Monkey {
    pub fn in_a_dungeon(&mut self) -> Move {
        let (level, dungeon) = (self.id("map"), self.id("dungeon"));
        let Some(visit) = self.tab.visit().filter(|_| !self.dice.one_in(25)) else {
            return match self.dice.below(12) {
                _ if dungeon == "nobody" => {
                    boxed(Build::Generate { plan: Plan { levels: 2, rooms: 6, ..Plan::default() }, seed: 0 })
                }
                0 => boxed(Build::Blank),
                1 => boxed(Build::Deepen { dungeon }),
                2 => boxed(Build::Restock { dungeon }),
                3 => boxed(Build::Delete { dungeon }),
                4 => boxed(Build::Map { key: self.id("key").into() }),
                5 => boxed(Delve::Leave),
                6 => boxed(Build::Fill { dungeon }),
                _ => boxed(Delve::Enter { level: level.into() }),
            };
        };
        let (who, at) = (self.maybe(|monkey| monkey.who().into()), self.square(&visit.map));
        let ways = visit.map.ways_out(visit.place.at);
        let way = ways.get(self.dice.below(ways.len() + 1)).map_or(at, |way| way.to);
        boxed(match self.dice.below(12) {
            0..3 => Delve::Walk { to: self.dice.pick(&[at, way]) },
            3..6 => Delve::Door {
                at: visit.map.doors().get(self.place(8)).map_or(at, |door| door.at),
                deed: self.dice.any(),
                who,
            },
            6 => Delve::Stair { at: visit.map.stairs.get(self.place(2)).map_or(at, |stair| stair.at) },
            7 => Delve::Search { who },
            8 => Delve::Chest { deed: self.dice.any(), who },
            9 => Delve::Approach,
            _ => return boxed(Edit { level: level.into(), alter: self.alter(at) }),
        })
    }

    /// Usually some floor, often beside the party, and now and then off the map.
    fn square(&mut self, map: &Map) -> Square {
        let others = [self.tab.the::<Place>().at, Square { x: -1, y: 0 }, Square { x: 300, y: 300 }];
        let floor: Vec<Square> = map.squares().filter(|&at| !map.is_rock(at)).chain(others).collect();
        if self.dice.one_in(4) { self.dice.pick(&others) } else { self.dice.pick(&floor) }
    }

    fn alter(&mut self, at: Square) -> Alter {
        let (room, squares) = (self.place(7), at.around(self.dice.below(2) as i16).collect());
        let brushes = [
            Brush::Ground(self.dice.any()),
            Brush::NewRoom,
            Brush::Room(room),
            Brush::Passage,
            Brush::Door(self.dice.any()),
            Brush::Stair { down: self.dice.one_in(2) },
            Brush::Trap(self.dice.any()),
        ];
        match self.dice.below(14) {
            0 => Alter::Reveal { squares, is_seen: self.dice.one_in(2) },
            1 | 2 => Alter::MoveParty { to: at },
            10 => Alter::Find { at, is_found: self.dice.one_in(2) },
            3 => Alter::Note { at, text: "Straw.".into() },
            4 => Alter::Stock,
            5 => Alter::Renumber { room, to: self.place(7) },
            6 => Alter::Reroll { room },
            7 => Alter::Roll { room, source: self.dice.pick(&[Source::Hoard(None), Source::Wandering]) },
            8 => Alter::PutIn { room, kept: self.id("kept").into() },
            9 => Alter::Remove { room },
            _ => Alter::Paint { squares, brush: self.dice.pick(&brushes) },
        }
    }
}
