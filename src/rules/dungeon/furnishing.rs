//! Giving a dungeon its name and each room its purpose and words.

use std::collections::{BTreeMap, BTreeSet};

use super::themes::{Purpose, Size, Ward, common};
use super::{Dungeon, Ground, Map, Square, Theme};
use crate::dice::{Dice, filled};
use crate::rules::encounter::Room;

/// One room in this many has a trick as its secret.
const TRICKS: u32 = 8;

/// A dungeon with a name and a history, and as yet no levels.
pub(super) fn found(theme: &'static Theme, dice: &mut dyn Dice) -> Dungeon {
    let mut author = Author::new(theme);
    let [name, origin, fall] = [theme.titles, theme.origins, theme.falls].map(|patterns| author.write(patterns, dice));
    Dungeon { name, theme: theme.id.into(), history: format!("{origin} {fall}"), ..Dungeon::default() }
}

/// Writes for one dungeon, and remembers what it has used.
pub(super) struct Author {
    pub theme: &'static Theme,
    /// How often each pattern or purpose has come up, by its address.
    uses: BTreeMap<usize, u32>,
    /// Every description so far.
    pub told: BTreeSet<String>,
}

/// What a room's purpose depends on.
pub(super) struct Situation<'a> {
    pub map: &'a Map,
    pub squares: &'a [Square],
    /// How far it is from the way in, from 0 to 99.
    pub depth: usize,
    /// The names of the rooms that it opens on.
    pub neighbours: Vec<String>,
}

impl Author {
    pub fn new(theme: &'static Theme) -> Self {
        Self { theme, uses: BTreeMap::new(), told: BTreeSet::new() }
    }

    fn uses(&self, pattern: &'static str) -> u32 {
        self.uses.get(&pattern.as_ptr().addr()).copied().unwrap_or(0)
    }

    fn note(&mut self, pattern: &'static str) {
        *self.uses.entry(pattern.as_ptr().addr()).or_default() += 1;
    }

    /// Fills in one of the patterns that have been used least.
    pub fn write(&mut self, patterns: &[&'static str], dice: &mut dyn Dice) -> String {
        let from_any = patterns.iter().cycle().skip(dice.index(patterns.len())).take(patterns.len());
        let pattern = from_any.min_by_key(|pattern| self.uses(pattern)).copied().unwrap_or_default();
        self.note(pattern);
        filled(pattern, dice)
    }

    /// Gives a room a name, two sentences to read aloud and a secret, leaving any that it has.
    pub fn describe(&mut self, room: &mut Room, situation: &Situation, dice: &mut dyn Dice) {
        let purpose = self.purpose(situation, dice);
        // A room that somebody has written about is given no purpose that might gainsay them.
        let is_theirs = room.typed && room.setting.aloud.is_empty();
        if room.setting.name.is_empty() && !is_theirs {
            room.setting.name = purpose.name.into();
        }
        if room.text.is_empty() && !is_theirs {
            let is_spent = purpose.secrets.iter().all(|secret| self.uses(secret) > 0);
            room.text =
                self.write(if is_spent || dice.die(TRICKS) == 1 { common::TRICKS } else { purpose.secrets }, dice);
        }
        // Past some hundreds of rooms the sentences come round again, but never in the same pair.
        for _ in 0..1000 {
            if !room.setting.aloud.is_empty() {
                return;
            }
            let has_its_own = self.theme.details.iter().any(|detail| self.uses(detail) == 0) && dice.die(3) > 1;
            let details = if has_its_own { self.theme.details } else { common::DETAILS };
            let aloud = format!(
                "{} {}",
                self.write(if is_theirs { common::DETAILS } else { purpose.looks }, dice),
                self.write(details, dice)
            );
            if self.told.insert(aloud.clone()) {
                room.setting.aloud = aloud;
            }
        }
    }

    fn purpose(
        &mut self,
        Situation { map, squares, depth, neighbours }: &Situation,
        dice: &mut dyn Dice,
    ) -> &'static Purpose {
        let size = match squares.len() {
            _ if squares.iter().any(|&at| map.ground(at) == Ground::Cave) => Size::Cave,
            ..=12 => Size::Small,
            13..=30 => Size::Middling,
            _ => Size::Large,
        };
        let ward = match depth {
            ..25 => Ward::Outer,
            25..70 => Ward::Middle,
            _ => Ward::Inner,
        };
        let own = self.theme.purposes;
        let is_near = |name: &str| neighbours.iter().any(|neighbour| neighbour == name);
        let mut fitness = |purpose: &Purpose, is_own: bool| {
            let is_wanted =
                is_near(purpose.beside) || own.iter().any(|other| other.beside == purpose.name && is_near(other.name));
            let merits = [(is_wanted, 6), (purpose.ward == ward, 4), (is_own, 4), (is_near(purpose.name), -20)];
            let merit: i32 = merits.iter().filter(|merit| merit.0).map(|merit| merit.1).sum();
            merit - 9 * self.uses(purpose.name) as i32 + dice.die(3) as i32
        };
        let all =
            own.iter().map(|purpose| (purpose, true)).chain(common::PURPOSES.iter().map(|purpose| (purpose, false)));
        let fittest =
            all.filter(|(purpose, _)| purpose.size == size).max_by_key(|&(purpose, is_own)| fitness(purpose, is_own));
        let purpose = fittest.map_or(&own[0], |fittest| fittest.0);
        self.note(purpose.name);
        purpose
    }
}
