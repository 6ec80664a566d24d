//! The three sets of dungeon tables, each with its own rule for numbers.

use super::roller::Roller;
use super::tables::{advanced, booklets, greyhawk};
use super::{Entry, Role, Tables};
use crate::dice::{Dice, Printed, Roll, d};
use crate::purpose;
use crate::rules::bestiary::{self, Monster};
use crate::rules::{Options, Ruling};
use crate::words::capital;

impl Tables {
    /// For each band of dungeon levels, its deepest level and the table that picks a monster level there.
    pub fn matrix(self) -> &'static [(u8, Printed<u8>)] {
        if self == Self::Advanced { &advanced::MATRIX } else { &booklets::MATRIX }
    }

    /// The table of each monster level, from the first.
    pub fn levels(self, options: Options) -> &'static [&'static Printed<Entry>] {
        match self {
            Self::Greyhawk => &greyhawk::LEVELS,
            Self::Booklets if options.has(Ruling::ShortTables) => &booklets::SHORT_LEVELS,
            Self::Booklets => &booklets::LEVELS,
            Self::Advanced => &advanced::LEVELS,
        }
    }

    /// The table of one monster level.
    pub(super) fn level(self, level: u8, options: Options) -> &'static Printed<Entry> {
        // Later printings have spectres where the balrogs were, and so does the short table.
        let later = (self, level) == (Self::Booklets, 6) && options.has(Ruling::NoBalrogs);
        if later { &booklets::SHORT_6 } else { self.levels(options)[usize::from(level) - 1] }
    }

    /// A plain monster from the table of one monster level, as a summoning brings.
    pub fn any_monster(self, level: u8, options: Options, dice: &mut dyn Dice) -> Option<&'static Monster> {
        let rows = self.levels(options).get(usize::from(level).checked_sub(1)?)?.rows.iter();
        let pages = rows.filter_map(|row| match row.2 {
            Entry::Monster(id) | Entry::Number(id, _) => bestiary::by_id(id),
            _ => None,
        });
        let plain: Vec<_> = pages.filter(|page| page.titled.is_none() && !page.band.is_dragons()).collect();
        plain.get(dice.index(plain.len())).copied()
    }

    /// How many turns go by between checks for wandering monsters.
    pub fn turns_between_checks(self, options: Options) -> u32 {
        if self == Self::Advanced || options.has(Ruling::CheckEveryThirdTurn) { 3 } else { 1 }
    }
}

impl Roller<'_> {
    pub fn dungeon(&mut self, depth: u8) {
        let tables = self.request.tables;
        let (_, matrix) =
            tables.matrix().iter().find(|(deepest, _)| depth <= *deepest).expect("the last band has no floor");
        let level = *matrix.roll(self.dice);
        self.dice.tell(&|| format!("Monster level {level}"));
        self.encounter.table = level;
        self.follow(tables.level(level, self.options));
    }

    /// One creature, or a group of a weak kind, multiplied for the size of the party.
    pub fn number_underground(&mut self, monster: &Monster) -> usize {
        let party = usize::from(self.request.party);
        let doubles = self.request.tables == Tables::Booklets || self.options.has(Ruling::NumbersDouble);
        let lots = if doubles { 1 + usize::from(party > 3) } else { party.div_ceil(3) };
        if monster.hit_dice.dice >= 2 || self.options.has(Ruling::LoneMonsters) {
            return lots;
        }
        // The booklets give no size for such groups, so AD&D's is borrowed where it has the creature.
        let advanced = bestiary::all().iter().find(|page| page.same_as == monster.id && page.appearing.count > 0);
        let each = self.number(
            advanced.map_or(const { d("1d6") }, |page| page.appearing),
            purpose!("number-appearing", "Number appearing"),
        );
        let number = self.within_most_met((each * lots) as i64);
        self.dice.tell(&|| {
            if lots > 1 {
                format!("{each}, times {lots} for a party of {party}: {number}")
            } else {
                monster.counted(each)
            }
        });
        number
    }

    /// How many levels the party is above the AD&D table rolled on; negative if it is below.
    fn gap(&self) -> i32 {
        let applies = self.request.tables == Tables::Advanced && self.encounter.table > 0;
        if applies { i32::from(self.encounter.table) - i32::from(self.request.site.depth()) } else { 0 }
    }

    pub fn levels_above(&self) -> i32 {
        self.gap().max(0)
    }

    /// A row's number. AD&D adds as many again for each level deeper, and takes one away for each level shallower.
    pub fn by_depth(&mut self, roll: Roll, id: &str) -> usize {
        let lots = if self.encounter.table >= 9 { 1 } else { 1 + (-self.gap()).max(0) };
        let rolled: i32 =
            (0..lots).map(|_| self.dice.roll(roll, purpose!("number-appearing", "Number appearing").of(id))).sum();
        self.within_most_met((rolled - self.levels_above()).into())
    }

    /// The greatest monsters gain an attendant, not a companion, for each level deeper.
    pub fn attend(&mut self, id: &str) {
        if self.encounter.table < 9 || self.gap() >= 0 {
            return;
        }
        let (attendant, number) = (advanced::attendant(id), -self.gap());
        self.add_rolled(attendant, Roll::flat(number as i16), Role::Attendants);
        let attendant = self.printed(attendant);
        if self.encounter.groups.iter().all(|group| group.monster.id == attendant.id) {
            self.encounter.title = capital(&attendant.counted(self.encounter.fighters()));
        } else {
            self.encounter.title += &format!(" with {}", attendant.counted(number as usize));
        }
    }
}
