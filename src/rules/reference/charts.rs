//! The tables that are looked up and not rolled on. Every figure is asked of the rules, so the two cannot disagree.

use crate::Named;
use crate::rules::bestiary::{HitDice, Monster};
use crate::rules::character::{
    Career, Character, Class, Loyalty, MOST_LEVEL, Race, Scores, Skill, Strength, TURNING_ROWS, Turning,
};
use crate::rules::combat::{Save, character_needs, monster_needs};
use crate::rules::downtime::{CONSTRUCTION, HIRELINGS, Priced};
use crate::rules::encounter::Terrain;
use crate::rules::equipment::{BANDS, CATALOGUE, Item, Place, Use, money};
use crate::rules::expedition::{Ground, Travel};
use crate::rules::magic::top_level;
use crate::rules::treasure::{TreasureType, describe, expected_value};
use crate::rules::{Alignment, Options, Ruling};
use crate::words::{capital, signed, span, thousands};

const MEN: &str = "Men & Magic";
const MONSTERS: &str = "Monsters & Treasure";
const UNDERWORLD: &str = "The Underworld & Wilderness Adventures";
const GREYHAWK: &str = "Greyhawk";

/// A table to look things up in.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What it is called. No two share a title.
    pub title: String,
    /// The book that it comes from.
    pub book: &'static str,
    /// The header and then the rows, all of one length.
    pub rows: Vec<Vec<String>>,
}

/// Every chart as these rulings have it. Those for thieves and strength are left out where they are not in play.
pub fn charts(options: Options) -> Vec<Chart> {
    let greyhawk = !options.has(Ruling::BookletsOnly);
    let classes = if greyhawk { Class::ALL } else { &Class::ALL[..Class::Thief.index()] };
    let mut charts = Charts { made: Vec::new(), options, classes };
    for &class in classes {
        charts.progression(class);
    }
    if greyhawk {
        charts.thief_skills();
    }
    charts.matrices();
    charts.scores();
    charts.race_limits();
    charts.monster_experience();
    charts.burdens();
    charts.travel();
    charts.prices("Hirelings", "Hireling|Pay a month", HIRELINGS);
    charts.prices("Construction", "Part|Cost", CONSTRUCTION);
    charts.treasure();
    charts.made
}

/// The charts being made. A row is written as one string with a bar between cells, which keeps the code small.
struct Charts {
    made: Vec<Chart>,
    options: Options,
    classes: &'static [Class],
}

impl Charts {
    fn begin(&mut self, title: &str, book: &'static str, header: &str) {
        self.made.push(Chart { title: title.into(), book, rows: Vec::new() });
        self.row(header);
    }

    fn row(&mut self, row: &str) {
        if let Some(chart) = self.made.last_mut() {
            chart.rows.push(row.split('|').map(String::from).collect());
        }
    }

    /// A row for each run of steps with the same cells. `label` is given the run's first and last step.
    fn runs(&mut self, low: u8, high: u8, label: &dyn Fn(u8, u8) -> String, cells: &dyn Fn(u8) -> String) {
        let mut first = low;
        for step in low..=high {
            let row = cells(step);
            if step == high || cells(step + 1) != row {
                self.row(&(label(first, step) + &row));
                first = step + 1;
            }
        }
    }

    fn by_score(&mut self, cells: &dyn Fn(Scores) -> String) {
        self.runs(3, 18, &|low, high| span(low.into(), high.into()), &|score| cells(Scores([score; 6])));
    }

    fn by_level(&mut self, before: &str, cells: &dyn Fn(u8) -> String) {
        self.runs(1, MOST_LEVEL, &|low, high| format!("{before}{}", open_span(low, high, MOST_LEVEL)), cells);
    }

    /// Steps through 1/2, 1-1, and then each number of dice with no plus, +1 and +2.
    fn by_hit_dice(&mut self, cells: &dyn Fn(HitDice) -> String) {
        const LAST: u8 = 70;
        let dice = |step: u8| match step {
            0 => HitDice::whole(0),
            1 => HitDice { plus: -1, ..HitDice::whole(1) },
            _ => HitDice { plus: ((step + 1) % 3) as i8, ..HitDice::whole((step + 1) / 3) },
        };
        let label = |low, high| match high {
            LAST => format!("{} or more", dice(low)),
            _ if low == high => dice(low).to_string(),
            _ => format!("{} to {}", dice(low), dice(high)),
        };
        self.runs(0, LAST, &label, &|step| cells(dice(step)));
    }

    fn book_unless(&self, ruling: Ruling) -> &'static str {
        if self.options.has(ruling) { MEN } else { GREYHAWK }
    }

    fn progression(&mut self, class: Class) {
        let (options, evil) = (self.options, class == Class::Cleric);
        let top = usize::from(top_level(class, options));
        let book = if class == Class::Thief { GREYHAWK } else { self.book_unless(Ruling::SixSidedClasses) };
        let (titles, spells) = (if evil { "|Evil title" } else { "" }, if top > 0 { "|Spells a day" } else { "" });
        let header = format!("Level|Title{titles}|Experience|Hit dice{spells}");
        self.begin(&format!("{} levels", capital(class.name())), book, &header);
        for level in 1..=if class == Class::MagicUser { 22 } else { 20 } {
            let mut row = format!("{level}|{}", class.title(level, Alignment::Law));
            if evil {
                row += &format!("|{}", class.title(level, Alignment::Chaos));
            }
            row += &format!("|{}|{}", thousands(class.experience_for(level)), class.hit_dice(level, options));
            if top > 0 {
                let spells: Vec<_> = class.spells_a_day(level).take(top).map(thousands).collect();
                row += &format!("|{}", if spells.is_empty() { "–".into() } else { spells.join(" / ") });
            }
            self.row(&row);
        }
    }

    fn thief_skills(&mut self) {
        let (options, count) = (self.options, Skill::Listen.index() + 1);
        self.begin("Thief skills", GREYHAWK, &format!("Level|{}|From behind", Skill::NAMES[..count].join("|")));
        for level in 1..=14 {
            let thief = Character { careers: vec![Career { level, ..Career::new(Class::Thief) }], ..plain() };
            let chance = |index: usize| {
                let skill = Skill::ALL[index];
                thief.skill(skill, options).map_or("–".into(), |chance| skill.odds(chance.total()))
            };
            self.row(&format!("{level}{}|× {}", cells(count, &chance), thief.backstab().unwrap_or(1)));
        }
    }

    fn matrices(&mut self) {
        self.begin("Turning undead", MEN, &format!("Cleric's level|{}", TURNING_ROWS.join("|")));
        self.by_level("", &|level| cells(TURNING_ROWS.len(), &|row| Turning::of(level, row as i32 + 1).to_string()));
        let armour = self.armour_classes();
        self.begin("Characters attacking", MEN, &format!("Class|Level{armour}"));
        for &class in self.classes {
            // The printed matrix stops at 1.
            let row = |level| by_armour(&|armour| thousands(character_needs(class, level, armour).max(1)));
            self.by_level(&format!("{}|", capital(class.name())), &row);
        }
        self.begin("Monsters attacking", MEN, &format!("Hit dice{armour}"));
        self.by_hit_dice(&|dice| by_armour(&|armour| thousands(monster_needs(dice, armour))));
        self.begin("Saving throws", MEN, &format!("Class|Level|{}", Save::NAMES.join("|")));
        for &class in self.classes {
            let row = |level| cells(Save::ALL.len(), &|save| thousands(Save::ALL[save].needed(class, level)));
            self.by_level(&format!("{}|", capital(class.name())), &row);
        }
    }

    fn armour_classes(&self) -> String {
        by_armour(&|armour| format!("AC {}", self.options.armour_class(armour)))
    }

    fn scores(&mut self) {
        let options = self.options;
        if !options.has(Ruling::NoStrength) {
            let row = |Strength { hit, damage, load, doors, held_doors }| {
                let [hit, damage, load] = [hit.into(), damage.into(), load.into()].map(signed);
                format!("|{hit}|{damage}|{load}|{}|{}", on_d6(1, doors.into()), on_d6(1, held_doors.into()))
            };
            self.begin("Strength", GREYHAWK, "Score|To hit|Damage|Load|Opens doors|Opens magically held doors");
            self.by_score(&|scores| row(Strength::of(scores.0[0], 0)));
            let label = |low: u8, high: u8| {
                if low == high { format!("18/{:02}", low % 100) } else { format!("18/{low:02}–{:02}", high % 100) }
            };
            self.runs(1, 100, &label, &|exceptional| row(Strength::of(18, exceptional)));
        }
        if options.has(Ruling::BookletsOnly) {
            self.begin("Intelligence", MEN, "Score|Extra languages");
            self.by_score(&|scores| format!("|{}", scores.extra_languages()));
        } else {
            let header = "Score|Extra languages|Chance to know a spell|Fewest of a level|Most|Highest spell level";
            self.begin("Intelligence", GREYHAWK, header);
            self.by_score(&|scores| {
                let (chance, fewest, most) = scores.learning();
                let most = if most == usize::MAX { "all".into() } else { most.to_string() };
                format!("|{}|{chance}%|{fewest}|{most}|{}", scores.extra_languages(), scores.top_spell_level())
            });
        }
        let book = if options.has(Ruling::HardyConstitution) { GREYHAWK } else { MEN };
        self.begin("Constitution", book, "Score|Each hit die|Survives raising or stone");
        self.by_score(&|scores| format!("|{}|{}%", signed(scores.hit_die_bonus(options)), scores.survival()));
        self.begin("Charisma", MEN, "Score|Most retainers|Loyalty base");
        self.by_score(&|scores| format!("|{}|{}", scores.leadership().0, signed(scores.leadership().1)));
        self.begin("Experience bonus", MEN, "Prime requisite|Experience");
        // With trades made real, the other scores do not count toward the requisite.
        let untraded = options.with(Ruling::TradeScores, true);
        self.by_score(&|scores| format!("|{}%", signed(scores.experience_bonus(Class::Fighter, untraded))));
        self.begin("Loyalty", MEN, "Score|Effect");
        let label = |low, high: u8| if low == 0 { format!("{high} or less") } else { open_span(low, high, 30) };
        self.runs(0, 30, &label, &|score| format!("|{}", capital(&Loyalty(score as i8).meaning())));
    }

    fn race_limits(&mut self) {
        let (options, classes) = (self.options, self.classes);
        let booklets = options.has(Ruling::BookletsOnly);
        let header = if booklets { "Race|Class|Highest level" } else { "Race|Class|Prime requisite to 16|17|18" };
        self.begin("Level limits", self.book_unless(Ruling::BookletsOnly), header);
        for &race in Race::ALL.iter().filter(|&&race| race != Race::Man && !(booklets && race == Race::HalfElf)) {
            for &class in classes.iter().filter(|class| race.callings().iter().any(|it| it.contains(class))) {
                let limit = |gift: usize| {
                    race.level_limit(class, Scores([16 + gift as u8; 6]), options).map_or("no limit".into(), thousands)
                };
                let limits = cells(if booklets { 1 } else { 3 }, &limit);
                self.row(&format!("{}|{}{limits}", capital(race.name()), capital(class.name())));
            }
        }
    }

    fn monster_experience(&mut self) {
        let options = self.options;
        let worth = |hit_dice, bonuses| Monster { hit_dice, bonuses, ..Monster::default() }.experience(options);
        if options.has(Ruling::FlatExperience) {
            self.begin("Experience for monsters", MEN, "Hit dice, a plus counting as one more|Experience");
            for dice in (0..=12).map(HitDice::whole) {
                self.row(&format!("{dice}|{}", worth(dice, 0)));
            }
        } else {
            self.begin("Experience for monsters", GREYHAWK, "Hit dice|Plain|With special abilities|With double");
            self.by_hit_dice(&|dice| cells(3, &|bonuses| worth(dice, bonuses as u8)));
        }
    }

    fn burdens(&mut self) {
        self.begin("Load and move", MEN, "Load in coins, before strength|Move");
        let mut least = 0;
        for (most, inches) in BANDS {
            self.row(&format!("{}|{inches}\"", span(least, most)));
            least = most + 1;
        }
        self.begin("Weapon damage", self.book_unless(Ruling::SixSidedDamage), "Weapon|Man-sized foe|Larger foe|Range");
        for ware in CATALOGUE.iter().filter(|ware| matches!(ware.used, Use::Weapon(_))) {
            let bearer = Character { items: vec![Item { place: Place::Ready, ..Item::new(ware.id, 1) }], ..plain() };
            if let Some(weapon) = bearer.weapons(self.options).first() {
                let range = if weapon.range > 0 { format!("{}\"", weapon.range) } else { "–".into() };
                self.row(&format!("{}|{}|{}|{range}", ware.name, weapon.damage[0], weapon.damage[1]));
            }
        }
        self.begin("Weapon against armour", GREYHAWK, &format!("Weapon{}", self.armour_classes()));
        for ware in CATALOGUE {
            if let Use::Weapon(weapon) = ware.used
                && weapon.against != [0; 8]
            {
                self.row(&format!("{}{}", ware.name, cells(8, &|column| signed(weapon.against[column].into()))));
            }
        }
    }

    fn travel(&mut self) {
        let count = Terrain::ALL.len();
        self.begin("Hexes a day", UNDERWORLD, &format!("Travel|{}", Terrain::NAMES.join("|")));
        for travel in Travel::ALL {
            let hexes = |terrain: usize| {
                let (movement, cost) = travel.pace(Terrain::ALL[terrain], false, 1);
                // No hex costs more than three, so sixths are enough.
                let part = ["", "⅙", "⅓", "½", "⅔", "⅚"][(movement % cost * 6 / cost) as usize];
                format!("{}{part}", movement / cost)
            };
            self.row(&format!("{travel}{}", cells(count, &hexes)));
        }
        self.begin("Terrain", UNDERWORLD, "Terrain|Cost of a hex|On a track|Lost|Encounter");
        for &terrain in Terrain::ALL {
            let Ground { cost, on_track, lost, encounter } = terrain.into();
            self.row(&format!("{terrain}|{cost}|{on_track}|{}|{}", on_d6(1, lost), on_d6(encounter, 6)));
        }
    }

    fn prices(&mut self, title: &str, header: &str, prices: &[Priced]) {
        self.begin(title, UNDERWORLD, header);
        for (_, name, copper) in prices.iter().filter(|line| line.2 > 0) {
            self.row(&format!("{name}|{}", money(*copper)));
        }
    }

    fn treasure(&mut self) {
        // Type A has something in every column.
        let columns = describe(TreasureType::ALand);
        let header = cells(columns.len(), &|column| columns[column].0.clone());
        self.begin("Treasure types", MONSTERS, &format!("Type{header}|Average worth"));
        for &kind in TreasureType::ALL {
            let line = describe(kind);
            let cell = |column: usize| {
                line.iter().find(|cell| cell.0 == columns[column].0).map_or("–".into(), |cell| cell.1.clone())
            };
            let worth = thousands((expected_value(kind) + 0.5) as i64);
            self.row(&format!("{kind}{}|{worth} gp", cells(columns.len(), &cell)));
        }
    }
}

/// Somebody whose race and scores change nothing.
fn plain() -> Character {
    Character { scores: Scores([9; 6]), ..Character::default() }
}

/// So many cells, each after its bar.
fn cells(count: usize, cell: &dyn Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |row, column| row + "|" + &cell(column))
}

fn by_armour(cell: &dyn Fn(i32) -> String) -> String {
    cells(8, &|column| cell(column as i32 + 2))
}

fn open_span(low: u8, high: u8, last: u8) -> String {
    if high == last { format!("{low} or more") } else { span(low.into(), high.into()) }
}

fn on_d6(low: i32, high: i32) -> String {
    if high < low { "never".into() } else { format!("{} on d6", span(low, high)) }
}
