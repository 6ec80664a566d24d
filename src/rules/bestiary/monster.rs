//! A monster's figures. A referee's own monster is the same type as a built-in one.

use serde::{Deserialize, Serialize};

use super::{Ability, HitDice, Power, Reminder};
use crate::dice::{Dice, Roll, d};
use crate::named::{is_default, named};
use crate::rules::character::Class;
use crate::rules::magic::SpellName;
use crate::rules::treasure::TreasureType;
use crate::rules::{Alignment, Options, Ruling};
use crate::words::{lower, plural, thousands};

/// The most lines in a monster's attack routine, and the most blows in one line.
pub const MOST_ATTACKS: u8 = 20;

named! {
    /// The family that a monster belongs to. Men and humanoids are the "persons" of charm and hold spells.
    #[derive(Default)]
    Kind {
        Men = "men", "men";
        Humanoid = "humanoid", "humanoid";
        Giant = "giant", "giant";
        Undead = "undead", "undead";
        Dragon = "dragon", "dragon";
        Lycanthrope = "lycanthrope", "lycanthrope";
        Animal = "animal", "animal";
        Vermin = "vermin", "vermin";
        Slime = "slime", "slime";
        Elemental = "elemental", "elemental";
        Construct = "construct", "construct";
        Fiend = "fiend", "fiend";
        #[default]
        Fabulous = "fabulous", "fabulous";
    }
}

named! {
    /// How clever a monster is, which decides what distracts it from a chase.
    #[derive(Default)]
    Mind {
        Mindless = "mindless", "unintelligent";
        #[default]
        Cunning = "cunning", "semi-intelligent";
        Intelligent = "intelligent", "intelligent";
    }
}

named! {
    /// Where a monster's figures come from.
    #[derive(Default)]
    Edition {
        Booklets = "1974", "1974 booklets";
        Greyhawk = "greyhawk", "Greyhawk";
        StandIn = "stand-in", "Stand-in figures";
        Advanced = "adnd", "AD&D";
        #[default]
        Own = "own", "Your own";
    }
}

named! {
    /// Which rules make up a band of this monster: its troops, leaders, families and guards.
    #[derive(Default)]
    Band {
        #[default]
        Plain = "plain", "No leaders";
        Bandits = "bandits", "Bandits";
        Brigands = "brigands", "Brigands";
        Berserkers = "berserkers", "Berserkers";
        Dervishes = "dervishes", "Dervishes";
        Nomads = "nomads", "Nomads";
        Buccaneers = "buccaneers", "Buccaneers";
        Pirates = "pirates", "Pirates";
        Mermen = "mermen", "Mermen";
        Goblins = "goblins", "A king and guards who fight as hobgoblins";
        Hobgoblins = "hobgoblins", "A king and guards who fight as ogres";
        Gnolls = "gnolls", "A king and guards who fight as trolls";
        Orcs = "orcs", "Orc caves, villages and wagon trains";
        Dwarves = "dwarves", "Dwarf leaders";
        Elves = "elves", "Elf leaders";
        Centaurs = "centaurs", "A centaur glen";
        CastleGiants = "castle-giants", "A giant's castle and guards";
        Lycanthropes = "lycanthropes", "Packs and families";
        Rocs = "rocs", "A roc's nest";
        Nixies = "nixies", "Nixies and their fish";
        Dragons = "dragons", "Dragon ages and families";
        DragonQueen = "dragon-queen", "Five chaotic dragons as guards";
        DragonKing = "dragon-king", "Seven golden dragons as guards";
        Retinue = "retinue", "Apprentices and bodyguards";
    }
}

impl Band {
    /// Whether its members are dragons, whose hit points go by age.
    pub fn is_dragons(self) -> bool {
        matches!(self, Self::Dragons | Self::DragonQueen | Self::DragonKing)
    }
}

/// One line of an attack routine, such as two claws of 1d3.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    /// How many such blows it strikes in a round.
    pub count: u8,
    /// What it strikes with, in the singular.
    pub name: String,
    /// The damage of each blow.
    pub damage: Roll,
    /// What a hit with this attack does besides. The monster's own on-hit abilities go with every attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Option<Ability>,
    /// Whether it is a choice in place of the attack before it, as in "sword or spear".
    #[serde(default, skip_serializing_if = "is_default")]
    pub instead: bool,
}

impl Attack {
    /// An attack with no special effect.
    pub fn new(count: u8, name: &str, damage: Roll) -> Self {
        Self { count, name: name.into(), damage, effect: None, instead: false }
    }

    /// "bite" or "2 claws".
    pub fn label(&self) -> String {
        match self.count {
            1 => self.name.clone(),
            count if self.name == "hoof" => format!("{count} hooves"),
            count => format!("{count} {}", plural(&self.name)),
        }
    }
}

/// A creature's page in the bestiary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Monster {
    /// The stable id that tables and saves use.
    pub id: String,
    /// "Ghoul".
    pub name: String,
    /// "Ghouls".
    pub plural: String,
    /// Other names that a search should find it by, with commas between.
    #[serde(skip_serializing_if = "is_default")]
    pub aliases: String,
    /// Where the figures come from.
    pub edition: Edition,
    /// For an AD&D creature, the id of the same creature in the original game.
    #[serde(skip_serializing_if = "is_default")]
    pub same_as: String,
    /// Its hit dice. A creature with fixed hit points attacks and saves as these.
    pub hit_dice: HitDice,
    /// Hit points where the book gives them instead of hit dice; otherwise zero.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_points: Roll,
    /// Descending armour class.
    pub armour_class: i8,
    /// Its move in inches.
    pub moves: u8,
    /// Its move in the air.
    #[serde(skip_serializing_if = "is_default")]
    pub flies: u8,
    /// Its move in water.
    #[serde(skip_serializing_if = "is_default")]
    pub swims: u8,
    /// Greyhawk's attack routine.
    pub attacks: Vec<Attack>,
    /// Its attacks with 1974 damage, where they are not one blow of 1d6.
    #[serde(skip_serializing_if = "is_default")]
    pub attacks_1974: Vec<Attack>,
    /// What the rules apply by themselves.
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: Vec<Ability>,
    /// Particular spells that it has, as a dragon may.
    #[serde(skip_serializing_if = "is_default")]
    pub spells: Vec<SpellName>,
    /// What the referee must judge.
    #[serde(skip_serializing_if = "is_default")]
    pub reminders: Vec<Reminder>,
    /// The alignments that it may have.
    pub alignments: Vec<Alignment>,
    /// Its family.
    pub kind: Kind,
    /// Its wits.
    pub mind: Mind,
    /// Whether it is larger than a man, which changes weapon damage.
    #[serde(skip_serializing_if = "is_default")]
    pub large: bool,
    /// The number appearing outdoors. Zero means one.
    #[serde(skip_serializing_if = "is_default")]
    pub appearing: Roll,
    /// The percent chance that it is met in its lair.
    #[serde(skip_serializing_if = "is_default")]
    pub lair: u8,
    /// The hoard in its lair.
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Option<TreasureType>,
    /// Treasure letters of AD&D, which are shown and never rolled.
    #[serde(skip_serializing_if = "is_default")]
    pub advanced_treasure: String,
    /// How many times the experience bonus for special abilities counts: 0, 1 or 2.
    #[serde(skip_serializing_if = "is_default")]
    pub bonuses: u8,
    /// The rules for a band of them.
    #[serde(skip_serializing_if = "is_default")]
    pub band: Band,
    /// For a titled character, the class and level that it is made from.
    #[serde(skip_serializing_if = "is_default")]
    pub titled: Option<(Class, u8)>,
    /// What it is and how it behaves.
    #[serde(skip_serializing_if = "is_default")]
    pub about: String,
    /// Which of its figures are unconfirmed or our own.
    #[serde(skip_serializing_if = "is_default")]
    pub doubt: String,
}

impl Monster {
    /// A plain one-die creature to build on.
    pub fn new(name: &str) -> Self {
        let (name, plural) = (name.into(), plural(name));
        Self { name, plural, armour_class: 9, moves: 12, alignments: vec![Alignment::Neutrality], ..Self::default() }
    }

    /// Its first ability with this power.
    pub fn ability(&self, power: Power) -> Option<Ability> {
        self.abilities.iter().copied().find(|ability| ability.power == power)
    }

    /// The plain number of its ability with this power.
    pub fn number(&self, power: Power) -> Option<i32> {
        self.ability(power).map(Ability::number)
    }

    /// "1 ghoul" or "4 ghouls".
    pub fn counted(&self, count: usize) -> String {
        let name = if count == 1 { &self.name } else { &self.plural };
        // A referee's "Bog Hound" keeps its capitals.
        let proper = name.chars().skip(1).any(|letter| letter.is_ascii_uppercase());
        if proper && count == 1 && self.name == self.plural {
            // There is only one Orcus.
            return name.clone();
        }
        format!("{} {}", thousands(count as i64), if proper { name.clone() } else { lower(name) })
    }

    /// The monster as these rulings have it. Fights, encounters and pages all start from this.
    pub fn ruled(&self, options: Options) -> Self {
        Self { about: self.about.clone(), ..self.figures(options) }
    }

    /// The same without its description, which stays on its page.
    pub fn figures(&self, options: Options) -> Self {
        let mut ruled = self.without_description();
        if options.has(Ruling::ToughSkeletons) && self.edition == Edition::Booklets {
            // The two lowest rows of the turning table are the two creatures that the printings disagree on.
            if let Some(row @ 1..=2) = self.number(Power::Turned) {
                ruled.hit_dice = HitDice::whole(row as u8);
            }
        }
        if options.has(Ruling::NoImmunities) {
            let waived = |power| power == Power::Stony || power == Power::NeedsSilver && self.kind == Kind::Lycanthrope;
            ruled.abilities.retain(|ability| !waived(ability.power));
        }
        if options.has(Ruling::ManyDice) && self.appearing.times == 10 && self.appearing.count <= 100 {
            ruled.appearing =
                Roll::of(self.appearing.count * 10, self.appearing.sides).plus(self.appearing.plus.saturating_mul(10));
        }
        ruled
    }

    pub(super) fn without_description(&self) -> Self {
        Self {
            id: self.id.clone(),
            name: self.name.clone(),
            plural: self.plural.clone(),
            aliases: self.aliases.clone(),
            same_as: self.same_as.clone(),
            attacks: self.attacks.clone(),
            attacks_1974: self.attacks_1974.clone(),
            abilities: self.abilities.clone(),
            spells: self.spells.clone(),
            reminders: self.reminders.clone(),
            alignments: self.alignments.clone(),
            advanced_treasure: self.advanced_treasure.clone(),
            doubt: self.doubt.clone(),
            about: String::new(),
            ..*self
        }
    }

    /// Its attacks under these rulings. Pages, cards, keys, exports and fights all get them here.
    pub fn routine(&self, options: Options) -> Vec<Attack> {
        let mut routine = self.listed_attacks(options);
        if self.ability(Power::Heads).is_some() {
            routine.iter_mut().for_each(|attack| self.fit_to_heads(attack, options));
        }
        routine
    }

    /// A referee's own monster strikes as written unless it has 1974 attacks.
    fn listed_attacks(&self, options: Options) -> Vec<Attack> {
        let as_written = self.edition == Edition::Own && self.attacks_1974.is_empty();
        if !options.has(Ruling::SixSidedDamage) || as_written || self.attacks.is_empty() {
            return self.attacks.clone();
        }
        if !self.attacks_1974.is_empty() {
            return self.attacks_1974.clone();
        }
        let special = self.attacks.iter().find(|attack| attack.effect.is_some());
        let main = special.unwrap_or(&self.attacks[self.attacks.len() - 1]);
        vec![Attack { effect: main.effect, ..Attack::new(1, &main.name, d("1d6")) }]
    }

    /// Why it cannot be saved with the attacks that it has, if it cannot.
    pub fn attacks_objection(&self) -> Option<String> {
        let name = &self.name;
        for routine in [&self.attacks, &self.attacks_1974] {
            if routine.len() > MOST_ATTACKS.into() {
                let lines = thousands(routine.len() as i64);
                return Some(format!("{name} has {lines} lines of attacks, and the limit is {MOST_ATTACKS}."));
            }
            if let Some(attack) = routine.iter().find(|attack| attack.count > MOST_ATTACKS) {
                return Some(format!("{name} has {}, and the limit is {MOST_ATTACKS} of one attack.", attack.label()));
            }
        }
        None
    }

    /// The dice for one creature's hit points.
    pub fn hit_point_dice(&self, options: Options) -> Roll {
        if self.ability(Power::Heads).is_some() {
            return Roll::flat(6 * i16::from(self.hit_dice.dice));
        }
        if let Some(by_age) = self.hit_points_of_any_age() {
            return by_age;
        }
        let eight = options.has(Ruling::EightSidedMonsters) || self.edition == Edition::Advanced;
        if self.hit_points == Roll::ZERO { self.hit_dice.roll(if eight { 8 } else { 6 }) } else { self.hit_points }
    }

    /// One creature's hit points, at least 1.
    pub fn roll_hit_points(&self, options: Options, dice: &mut dyn Dice) -> i16 {
        self.hit_point_dice(options).throw(dice).clamp(1, 9999) as i16
    }

    /// The level that it counts as when experience is awarded. The 1974 award counts a plus as one more level:
    /// Men & Magic's troll of 6+3 dice is of the 7th.
    pub fn award_level(&self, options: Options) -> u8 {
        let plus_counts = options.has(Ruling::FlatExperience) && self.hit_dice.plus > 0;
        self.hit_dice.level().saturating_add(plus_counts.into())
    }

    /// The experience for one, in half points.
    pub fn half_points(&self, options: Options) -> u32 {
        if options.has(Ruling::FlatExperience) {
            if self.hit_dice.dice == 0 { 100 } else { 200 * u32::from(self.award_level(options)) }
        } else {
            self.hit_dice.half_points(self.bonuses)
        }
    }

    /// The experience for one, in words: "25" or "7½".
    pub fn experience(&self, options: Options) -> String {
        let halves = self.half_points(options);
        thousands(halves / 2) + if halves % 2 == 1 { "½" } else { "" }
    }

    /// Its best move in inches, on land or in the air.
    pub fn speed(&self) -> u8 {
        if self.moves == 0 && self.flies == 0 { self.swims } else { self.moves.max(self.flies) }
    }
}
