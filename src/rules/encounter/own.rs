//! The referee's own tables, whose rows are plain text that may name dice, monsters and other tables.

mod renaming;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::roller::Roller;
use super::{MOST_MET, Site, World, tables};
use crate::dice::{Expression, Roll, RollId, Table};
use crate::purpose;
use crate::rules::bestiary::{self, Edition, Monster};
use crate::words::{Folded, capital, thousands};

/// How deep tables may call on tables.
pub const MOST_NESTING: usize = 20;
/// The most rolls on the referee's tables that go into one encounter.
pub const MOST_TABLE_ROLLS: u32 = 2000;

/// A table that the referee made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnTable {
    /// Its stable id.
    pub id: String,
    /// Its name, die and rows.
    pub table: Table<String>,
    /// The dungeon level or terrain whose table it replaces.
    pub stands_in: Option<Site>,
}

/// A piece of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Mention {
    /// Words that stay as they are.
    Words(String),
    /// Dice, which are rolled.
    Dice(Roll),
    /// A monster's id, with the dice for its number if the row gives them.
    Monsters(String, Option<Roll>),
    /// The name of another table.
    Table(String),
}

/// Words that may stand before or after a monster's name without making it something else, as "tracks" would.
const JOINS: [&str; 14] =
    ["a", "an", "and", "with", "or", "plus", "in", "on", "at", "led", "by", "from", "who", "that"];

/// Folded names and plurals, each with its monster's id. The original game's pages are put in last, and so win.
fn index<'a>(monsters: impl Iterator<Item = &'a Monster>) -> HashMap<String, String> {
    let mut index = HashMap::new();
    for monster in monsters {
        for name in [&monster.name, &monster.plural] {
            index.insert(Folded::new(name).key().into(), monster.id.clone());
        }
    }
    index
}

static PRINTED: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let of =
        |advanced| bestiary::all().iter().filter(move |monster| (monster.edition == Edition::Advanced) == advanced);
    index(of(true).chain(of(false)))
});

impl World {
    /// The referee's table of this name.
    pub fn own_table(&self, name: &str) -> Option<&OwnTable> {
        self.tables.iter().map(|own| &**own).find(|own| own.table.name.trim().eq_ignore_ascii_case(name.trim()))
    }

    /// The tables that a row calls on: `[Crypt]` anywhere in it, or the whole row as "Crypt" or "Roll on Crypt".
    fn split_tables<'a>(&self, row: &'a str) -> Vec<(&'a str, bool)> {
        let whole = row.trim().trim_end_matches('.');
        let called =
            whole.get(..8).filter(|start| start.eq_ignore_ascii_case("roll on ")).map_or(whole, |_| &whole[8..]);
        if self.own_table(called).is_some() && (called != whole || !PRINTED.contains_key(Folded::new(whole).key())) {
            return vec![(called, true)];
        }
        let mut pieces = Vec::new();
        let (mut rest, mut from) = (row, 0);
        while let Some((open, length)) =
            rest[from..].find('[').and_then(|open| Some((from + open, rest[from + open..].find(']')?)))
        {
            let name = &rest[open + 1..open + length];
            from = open + length;
            if self.own_table(name).is_some() || tables::named(name).is_some() {
                pieces.extend([(&rest[..open], false), (name, true)]);
                (rest, from) = (&rest[from + 1..], 0);
            }
        }
        pieces.push((rest, false));
        pieces
    }

    /// What each row holds.
    pub fn read(&self, rows: &[&str]) -> Vec<Vec<Mention>> {
        let own = self.own_index();
        rows.iter().map(|row| self.read_row(row, &own)).collect()
    }

    fn own_index(&self) -> HashMap<String, String> {
        index(self.monsters.iter().map(|monster| &**monster))
    }

    fn read_row(&self, row: &str, own: &HashMap<String, String>) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for (piece, is_table) in self.split_tables(row) {
            if is_table {
                mentions.push(Mention::Table(piece.trim().into()));
            } else {
                mentions.extend(read_words(piece, own).into_iter().map(|(mention, _)| mention));
            }
        }
        mentions
    }

    /// The names around a loop of tables that call on each other, or down a chain that is too long.
    pub fn cycle(&self) -> Option<Vec<String>> {
        let place =
            |name: &str| self.tables.iter().position(|own| own.table.name.trim().eq_ignore_ascii_case(name.trim()));
        let calls = |own: &std::rc::Rc<OwnTable>| -> Vec<usize> {
            own.table
                .rows
                .iter()
                .flat_map(|row| self.split_tables(&row.2))
                .filter(|piece| piece.1)
                .filter_map(|piece| place(piece.0))
                .collect()
        };
        let calls: Vec<Vec<usize>> = self.tables.iter().map(calls).collect();
        let (mut depths, mut path) = (vec![None; calls.len()], Vec::new());
        (0..calls.len()).find(|&table| depth(table, &calls, &mut depths, &mut path).is_none())?;
        let start = path
            .iter()
            .position(|table| Some(table) == path.last())
            .filter(|&start| start + 1 < path.len())
            .unwrap_or(0);
        Some(path[start..].iter().map(|&table| self.tables[table].table.name.to_string()).collect())
    }
}

/// How many tables deep this one goes. On a loop or too long a chain it gives `None` and leaves the way there in `path`.
fn depth(table: usize, calls: &[Vec<usize>], depths: &mut [Option<usize>], path: &mut Vec<usize>) -> Option<usize> {
    let looped = path.contains(&table);
    path.push(table);
    if looped || path.len() + depths[table].unwrap_or(1) - 1 > MOST_NESTING {
        return None;
    }
    if depths[table].is_none() {
        let deepest = calls[table]
            .iter()
            .try_fold(0, |deepest, &called| Some(deepest.max(depth(called, calls, depths, path)?)))?;
        depths[table] = Some(deepest + 1);
    }
    path.pop();
    depths[table]
}

/// What a text mentions, each with the places of the words that name it.
fn read_words(text: &str, own: &HashMap<String, String>) -> Vec<(Mention, Range<usize>)> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let bare = |word: &str| {
        word.trim_matches(|letter: char| letter.is_ascii_punctuation() && letter != '%').to_ascii_lowercase()
    };
    let ends_clause = |word: &str| word.ends_with([',', '.', ';', ':', ')']);
    let dice = |word: &str| {
        Expression::parse_roll(&bare(word))
            .ok()
            .filter(|_| word.contains(|letter: char| letter.is_ascii_digit() || letter == '%'))
    };
    let monster_at = |start: usize| {
        (1..=5).rev().filter(|length| start + length <= words.len()).find_map(|length| {
            let key = Folded::new(&words[start..start + length].join(" "));
            let next = words.get(start + length).map(|next| (bare(next), next.starts_with('(')));
            let ends = ends_clause(words[start + length - 1])
                || next.is_none_or(|(next, aside)| aside || JOINS.contains(&&*next) || next.ends_with("ing"));
            own.get(key.key())
                .or(PRINTED.get(key.key()))
                .filter(|_| ends && !key.key().is_empty())
                .map(|id| (id.clone(), length))
        })
    };
    let (mut mentions, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let number = dice(words[at]);
        let opens = at == 0 || ends_clause(words[at - 1]) || JOINS.contains(&&*bare(words[at - 1]));
        let start = at + usize::from(number.is_some());
        if let Some((id, length)) = monster_at(start).filter(|_| opens || number.is_some()) {
            at = start + length;
            let aside = words
                .get(at)
                .filter(|word| word.starts_with('(') && word.contains(')') && number.is_none())
                .and_then(|word| dice(word));
            at += usize::from(aside.is_some());
            let one = (start > 0 && is_article(&bare(words[start - 1]))).then_some(Roll::flat(1));
            mentions.push((Mention::Monsters(id, number.or(aside).or(one)), start..start + length));
            continue;
        }
        let mention = number.filter(|roll| roll.count > 0).map_or(Mention::Words(words[at].into()), Mention::Dice);
        mentions.push((mention, at..at + 1));
        at += 1;
    }
    mentions
}

/// How far an encounter has gone through the referee's tables.
#[derive(Default)]
pub(super) struct OwnRolls<'a> {
    rolls: u32,
    /// The names of the tables being rolled on, outermost first.
    path: Vec<&'a str>,
    /// The referee's monsters by name, and the rows read so far, since one row may come up a thousand times.
    monsters: Option<HashMap<String, String>>,
    rows: HashMap<&'a str, Vec<Mention>>,
}

impl<'a> OwnRolls<'a> {
    fn read(&mut self, row: &'a str, world: &World) -> Vec<Mention> {
        let monsters = self.monsters.get_or_insert_with(|| world.own_index());
        self.rows.entry(row).or_insert_with(|| world.read_row(row, monsters)).clone()
    }

    /// Blames the table that the encounter began with for passing a limit.
    fn refusal(&self, fault: &str) -> String {
        format!("“{}” {fault}, which is the limit for one encounter.", self.path.first().unwrap_or(&""))
    }
}

impl<'a> Roller<'a> {
    /// Rolls on the table of this name.
    pub fn named_table(&mut self, name: &str) -> Result<(), String> {
        if let Some(own) = self.world.own_table(name) {
            return self.own_table(own);
        }
        self.follow(tables::named(name).ok_or_else(|| format!("There is no table called “{name}”."))?);
        self.check_room_for(0)
    }

    pub fn own_table(&mut self, own: &'a OwnTable) -> Result<(), String> {
        self.own.path.push(&own.table.name);
        self.own.rolls += 1;
        // Loops are refused when a table is saved, but two imports can still make one between them.
        if self.own.path.len() > MOST_NESTING {
            return Err(self.own.refusal(&format!("calls on tables more than {MOST_NESTING} deep")));
        }
        if self.own.rolls > MOST_TABLE_ROLLS {
            return Err(self.own.refusal(&format!("takes more than {} rolls on tables", thousands(MOST_TABLE_ROLLS))));
        }
        let total = self.dice.roll(own.table.die, purpose!("own-table", "{}", own.table.name).of(&own.id));
        match own.table.rows.iter().find(|row| (row.0..=row.1).contains(&total)) {
            Some((.., row)) => {
                self.within(const { RollId::new("own-row") }.of(&own.id), |roller| roller.own_row(row))?
            }
            None => self.note(format!("“{}” has no row for {total}.", own.table.name)),
        }
        self.own.path.pop();
        Ok(())
    }

    fn own_row(&mut self, row: &'a str) -> Result<(), String> {
        self.dice.tell(&|| row.into());
        let untitled = self.encounter.title.is_empty();
        let (mut said, mut has_words, mut kinds) = (Vec::<String>::new(), false, 0);
        for mention in self.own.read(row, self.world) {
            match mention {
                Mention::Words(word) => {
                    has_words |= !JOINS.contains(&&*word.to_ascii_lowercase());
                    said.push(word);
                }
                Mention::Dice(roll) => {
                    has_words = true;
                    said.push(thousands(self.dice.roll(roll, purpose!("row-dice", "Dice in the row"))));
                }
                Mention::Table(name) => self.named_table(&name)?,
                Mention::Monsters(id, number) => {
                    // The count takes the place of "an" in "an ogre".
                    said.pop_if(|word| is_article(word));
                    said.extend(self.mentioned(&id, number)?);
                    kinds += 1;
                }
            }
        }
        let said = capital(&said.join(" "));
        if has_words && self.encounter.title.is_empty() || untitled && kinds > 1 && !has_words {
            self.encounter.title = said;
        } else if has_words {
            self.note(said);
        }
        Ok(())
    }

    /// Meets a monster that a row names, and says how many there are.
    fn mentioned(&mut self, id: &str, number: Option<Roll>) -> Result<Option<String>, String> {
        let Some(monster) = self.world.monster(id) else { return Ok(None) };
        let number = number
            .map(|roll| self.dice.roll(roll, purpose!("number-appearing", "Number appearing").of(id)).max(1) as usize);
        self.check_room_for(number.unwrap_or(1))?;
        Ok(Some(monster.counted(self.meet(monster.figures(self.options), number))))
    }

    /// Refuses a table of the referee's if so many more creatures would take it past the most met.
    fn check_room_for(&self, more: usize) -> Result<(), String> {
        if !self.own.path.is_empty() && self.encounter.fighters() + more > MOST_MET as usize {
            return Err(self.own.refusal(&format!("brings more than {} creatures", thousands(MOST_MET))));
        }
        Ok(())
    }
}

fn is_article(word: &str) -> bool {
    word.eq_ignore_ascii_case("a") || word.eq_ignore_ascii_case("an")
}
