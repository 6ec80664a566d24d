//! The campaigns and fights that are timed, here and in the browser. Every seed is fixed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::campaign::{Attempt, Command, Content, Create, Explore, Goods, Note, On, Shelf, Trouble, Vault};
use ironspike::dice::Seeded;
use ironspike::exchange::read_tables;
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::combat::{Fight, Question, Side};
use ironspike::rules::encounter::{OwnTable, Site};
use ironspike::rules::equipment::{Coin, Item};

/// A store in memory.
#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Trouble> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

/// A campaign that is saved as it is played, by a clock that ticks once a command.
pub struct Game {
    pub vault: Vault,
    memory: Rc<Memory>,
    now: u64,
}

impl Game {
    /// So many quick characters of a level, and nothing else.
    pub fn of_party(size: u8, level: u8) -> Self {
        let memory = Rc::new(Memory::default());
        let mut game = Self { vault: Vault::open(memory.clone(), "main"), memory, now: 1_700_000_000_000 };
        game.play(&Create::Party { size, level });
        game
    }

    /// A campaign on the second dungeon level. The usual one has six characters, ten monsters, two tables and a
    /// hundred journal entries.
    pub fn under_way(characters: u8, monsters: usize, tables: usize, entries: usize) -> Self {
        let mut game = Self::of_party(characters, 3);
        for (place, character) in game.vault.campaign.present().iter().enumerate() {
            let mule = (place % 6 == 0).then(|| Item::new("mule", 1));
            for item in mule.into_iter().chain([Item::coins(Coin::Gold, 120), Item::coins(Coin::Silver, 45)]) {
                game.play(&On::new(&character.id, Goods::Gain(item.into())));
            }
        }
        game.play(&Content::Monsters(own_monsters(monsters)));
        game.play(&Content::Tables((1..=tables).map(own_table).collect()));
        game.play(&Explore::Go(Site::Dungeon(2)));
        for room in 1..=entries {
            game.play(&Note::Write {
                text: format!("Room {room}: a stuck door, old bones, and a draught from the north."),
            });
        }
        game
    }

    pub fn usual(times: u8) -> Self {
        let scaled = |count: usize| count * usize::from(times);
        Self::under_way(6 * times, scaled(10), scaled(2), scaled(100))
    }

    /// How many characters the store holds.
    pub fn stored(&self) -> usize {
        self.memory.0.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn play(&mut self, command: &dyn Command) {
        self.now += 1000;
        let attempt = Attempt { now: self.now, seed: self.now, ..Attempt::default() };
        self.vault.apply(command, &attempt).expect("the command is allowed");
    }
}

/// Copies of the built-in monsters, each with a name of its own.
pub fn own_monsters(count: usize) -> Vec<Monster> {
    let copy = |(number, monster): (usize, &Monster)| {
        let tribe: String = [100, 10, 1].map(|place| SYLLABLES[number / place % 10]).concat();
        let named = |name: &str| format!("{name} of Z{tribe}");
        Monster { id: String::new(), name: named(&monster.name), plural: named(&monster.plural), ..monster.clone() }
    };
    bestiary::all().iter().cycle().take(count).enumerate().map(copy).collect()
}

const SYLLABLES: [&str; 10] = ["ar", "ed", "il", "om", "un", "ath", "ek", "ir", "os", "ug"];

fn own_table(number: usize) -> OwnTable {
    let text = format!("Barrow {number}\n1-2 2d6 orcs\n3 1d4 ghouls\n4 1 ogre\n5 3d4 skeletons\n6 A cold wind");
    let table = read_tables(&text).expect("a table").found.remove(0).table;
    OwnTable { id: String::new(), table, stands_in: None }
}

fn page(id: &str) -> &'static Monster {
    bestiary::by_id(id).expect("a built-in monster")
}

/// Two lots of monsters with nothing but their blows, and new hit points for each fight.
pub fn bare(sides: [(&str, usize); 2]) -> Question {
    let (fight, options) = Fight::bare(sides.map(|(id, count)| (page(id), count)));
    Question { fight, sheets: Vec::new(), spells: Vec::new(), options, fresh: true }
}

/// Six fourth-level characters against these monsters, under every rule.
pub fn full(foes: &[(&str, usize)]) -> Question {
    let campaign = Game::of_party(6, 4).vault.campaign;
    let (mut fight, mut dice) = (campaign.line_up(), Seeded::new(1974));
    for &(id, count) in foes {
        fight.add_monsters(page(id), count, Side::Foes, campaign.options(), &mut dice);
    }
    campaign.question(fight)
}

/// Each fight that has a target: its name, its question, and how many times it is fought.
pub fn fights() -> [(&'static str, Question, u32); 4] {
    [
        ("4 orcs v 1 ogre", bare([("orc", 4), ("ogre", 1)]), 1_000_000),
        ("20 orcs v 20 hobgoblins", bare([("orc", 20), ("hobgoblin", 20)]), 100_000),
        ("6 characters v 8 ghouls and 4 wights", full(&[("ghoul", 8), ("wight", 4)]), 10_000),
        ("6 characters v 300 orcs", full(&[("orc", 300)]), 10_000),
    ]
}
