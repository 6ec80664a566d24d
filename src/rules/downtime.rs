//! Between adventures: wages, upkeep, research, making items and strongholds.

use crate::dice::{Dice, Roll, d};
use crate::purpose;
use crate::rules::character::{Affliction, Character, Class};
use crate::rules::equipment::{Coin, Item, Place};
use crate::rules::magic::SpellName;

/// The tax on an inheritance, in percent.
pub const INHERITANCE_TAX: u64 = 10;
/// The cost in gold of a week's notices for a retainer.
pub const NOTICES: Roll = d("1d6x100");
/// The least in gold that tempts a retainer.
pub const LEAST_OFFER: u32 = 100;

/// The people of a barony on average: five villages of 250.
pub const USUAL_BARONY: u32 = 1250;

/// A line of a price list: a stable id, a name and a price in copper.
pub type Priced = (&'static str, &'static str, u64);

const fn gold(pieces: u64) -> u64 {
    pieces * Coin::Gold.copper()
}

/// Men-at-arms and specialists, by the month. Spies and assassins are paid by the mission.
pub static HIRELINGS: &[Priced] = &[
    ("servant", "Non-fighter", gold(1)),
    ("light-foot", "Light foot", gold(2)),
    ("heavy-foot", "Heavy foot", gold(3)),
    ("archer", "Archer", gold(5)),
    ("crossbowman", "Crossbowman", gold(4)),
    ("longbowman", "Longbowman", gold(10)),
    ("light-horse", "Light horseman", gold(10)),
    ("medium-horse", "Medium horseman", gold(15)),
    ("heavy-horse", "Heavy horseman", gold(20)),
    ("dwarf-foot", "Dwarf heavy foot", gold(4)),
    ("dwarf-crossbowman", "Dwarf crossbowman", gold(5)),
    ("elf-foot", "Elf heavy foot", gold(5)),
    ("elf-archer", "Elf archer", gold(10)),
    ("orc-light-foot", "Orc light foot", gold(1)),
    ("orc-heavy-foot", "Orc heavy foot", gold(3) / 2),
    ("orc-archer", "Orc archer", gold(3)),
    ("alchemist", "Alchemist", gold(1000)),
    ("animal-trainer", "Animal trainer (one kind, about six beasts)", gold(500)),
    ("armourer", "Armourer (one for 50 fighters)", gold(100)),
    ("assassin", "Assassin (by the mission)", gold(2000)),
    ("engineer", "Engineer (needed to build)", gold(750)),
    ("sage", "Sage (serves fighters only)", gold(2000)),
    ("seaman", "Seaman", gold(10)),
    ("captain", "Ship captain", gold(250)),
    ("smith", "Smith (one for 50 horses)", gold(25)),
    ("spy", "Spy (by the mission)", gold(500)),
    ("faithful-horse", "Faithful heavy horseman", 0),
    ("faithful-crossbowman", "Faithful mounted crossbowman", 0),
    ("faithful-foot", "Faithful heavy foot", 0),
];

/// The hirelings who are paid once, with the next month's wages, and then leave.
const BY_THE_MISSION: [&str; 2] = ["assassin", "spy"];

/// The parts that make a stronghold of a building, one of which a barony needs.
const SEATS: [&str; 6] = ["small-tower", "square-tower", "round-tower", "large-tower", "inner-keep", "outer-keep"];

/// The days between one tax and the next.
const YEAR: u16 = 365;

/// The faithful who come unpaid to a patriarch's stronghold.
pub const FAITHFUL: [(&str, Roll); 3] =
    [("faithful-horse", d("1d6x10")), ("faithful-crossbowman", d("1d6x10")), ("faithful-foot", d("3d6x10"))];

/// The parts of a stronghold.
pub static CONSTRUCTION: &[Priced] = &[
    ("curtain-wall", "Curtain wall, 90 feet", gold(3500)),
    ("small-tower", "Small tower", gold(4500)),
    ("square-tower", "Square tower", gold(4000)),
    ("round-tower", "Round tower", gold(5000)),
    ("large-tower", "Large round tower", gold(10_000)),
    ("bastion", "Bastion", gold(3000)),
    ("barbette", "Barbette", gold(1000)),
    ("gate", "Gate", gold(3000)),
    ("portcullis", "Portcullis and drawbridge", gold(2000)),
    ("gate-house", "Gate house", gold(4500)),
    ("great-gate-house", "Gate house with portcullis and drawbridge", gold(9000)),
    ("small-barbican", "Small barbican", gold(14_000)),
    ("large-barbican", "Large barbican", gold(20_000)),
    ("inner-keep", "Great keep, inner tower", gold(30_000)),
    ("outer-keep", "Great keep, outer tower", gold(42_000)),
    ("stone-building", "Stone building", gold(2500)),
    ("wooden-building", "Wooden building", gold(500)),
    ("moat", "Moat", gold(2000)),
    ("earthworks", "Earthworks", gold(1000)),
    ("palisade", "Palisade", gold(1500)),
    ("wooden-door", "Wooden door", gold(10)),
    ("wooden-doors", "Wooden double door", gold(15)),
    ("reinforced-door", "Reinforced door", gold(20)),
    ("reinforced-doors", "Reinforced double door", gold(30)),
    ("iron-door", "Iron door", gold(50)),
    ("iron-doors", "Iron double door", gold(75)),
    ("wooden-stairs", "Wooden stairs, 10 feet", gold(30)),
    ("stone-stairs", "Stone stairs, 10 feet", gold(90)),
    ("wide-stairs", "Double stone stairs, 10 feet", gold(140)),
    ("light-catapult", "Light catapult", gold(250)),
    ("heavy-catapult", "Heavy catapult", gold(400)),
    ("cauldron", "Cauldron and oil", gold(50)),
    ("ram", "Ram", gold(1000)),
    ("siege-tower", "Siege tower", gold(2000)),
];

/// What so many of each line of a price list come to, in copper.
pub fn total(prices: &[Priced], counts: &[(String, u32)]) -> u64 {
    let cost = |(id, count): &(String, u32)| {
        prices.iter().find(|line| line.0 == id).map_or(0, |line| line.2 * u64::from(*count))
    };
    counts.iter().map(cost).sum()
}

fn count_of(counts: &[(String, u32)], id: &str) -> u32 {
    counts.iter().find(|(other, _)| other == id).map_or(0, |(_, count)| *count)
}

/// Adds so many of each line of a price list to those that there are.
pub(super) fn add_counts(counts: &mut Vec<(String, u32)>, more: Vec<(String, u32)>) {
    for (id, count) in more {
        match counts.iter_mut().find(|(other, _)| *other == id) {
            Some(line) => line.1 = line.1.saturating_add(count),
            None => counts.push((id, count)),
        }
    }
}

/// The gold that buys a 20% chance of researching a spell. It takes a week for each spell level.
pub fn research_stake(spell_level: u8) -> u64 {
    1000 << spell_level.clamp(1, 9)
}

/// The gold for so many stakes.
pub fn research_cost(spell_level: u8, stakes: u8) -> u64 {
    research_stake(spell_level) * u64::from(stakes)
}

/// The percent chance that so many stakes buy.
pub fn research_chance(stakes: u8) -> i32 {
    20 * i32::from(stakes)
}

/// Rolls it.
pub fn research_succeeds(stakes: u8, dice: &mut dyn Dice) -> bool {
    dice.chance(research_chance(stakes), purpose!("research", "The research succeeds"))
}

/// Rolls the gold that a week of notices costs.
pub fn notices(dice: &mut dyn Dice) -> u32 {
    dice.roll(NOTICES, purpose!("notices", "A week of notices, in gold")) as u32
}

/// An item that a wizard can make, with its cost in gold and the weeks that it takes.
pub fn makeable() -> [(Item, u64, u16); 6] {
    let magic =
        |kind, name: &str, note: &str| Item { magic: true, name: name.into(), note: note.into(), ..Item::new(kind, 1) };
    [
        (magic("potion", "Potion of healing", "Heals 1d6+1."), 250, 1),
        (magic("potion", "Potion of giant strength", "A giant's blows for 1d6+6 turns."), 1000, 4),
        (Item { plus: 1, count: 20, ..magic("arrows", "", "") }, 1000, 4),
        (Item { plus: 1, ..magic("plate", "", "") }, 2000, 8),
        (
            Item { charges: Some(100), ..magic("wand", "Wand of cold", "A cone of cold for 6d6; a save halves it.") },
            10_000,
            26,
        ),
        (magic("ring", "Ring of x-ray vision", "Sees through stone and iron, but not lead or gold."), 50_000, 52),
    ]
}

/// The cost in gold and the weeks to write one spell on a scroll.
pub fn scribing(spell_level: u8) -> (u64, u16) {
    (100 * u64::from(spell_level), spell_level.into())
}

/// A scroll of one spell.
pub fn scroll_of(spell: &SpellName) -> Item {
    Item { magic: true, name: format!("Scroll of {}", spell.2), spells: vec![spell.clone()], ..Item::new("scroll", 1) }
}

impl Character {
    /// A month's living, in copper: 1% of their experience in gold. A stronghold ends it.
    pub fn upkeep(&self) -> u64 {
        let experience: u64 = self.careers.iter().map(|career| u64::from(career.experience)).sum();
        if self.barony > 0 { 0 } else { gold(experience) / 100 }
    }

    /// A month's upkeep with the wages of their hirelings and these retainers, in copper.
    pub fn monthly_bill<'a>(&self, retainers: impl Iterator<Item = &'a Self>) -> u64 {
        self.upkeep() + total(HIRELINGS, &self.hirelings) + retainers.map(Self::wage).sum::<u64>()
    }

    /// The part of the next bill that is for spies and assassins, and will not come again, in copper.
    pub fn mission_fees(&self) -> u64 {
        total(HIRELINGS, &BY_THE_MISSION.map(|id| (id.into(), count_of(&self.hirelings, id))))
    }

    /// What their other hirelings cost each month, in copper.
    pub fn hirelings_wages(&self) -> u64 {
        total(HIRELINGS, &self.hirelings) - self.mission_fees()
    }

    /// Lets go the spies and assassins, who have been paid, and gives what they cost in copper.
    pub fn end_missions(&mut self) -> u64 {
        let fees = self.mission_fees();
        self.hirelings.retain(|(id, _)| !BY_THE_MISSION.contains(&id.as_str()));
        fees
    }

    /// What they are paid each month, in copper.
    pub fn wage(&self) -> u64 {
        gold(self.service.as_ref().map_or(0, |service| service.wage.into()))
    }

    /// Whether they are a patriarch, whose stronghold has help from above.
    pub fn is_patriarch(&self) -> bool {
        self.level_in(Class::Cleric) >= Class::Cleric.name_level()
    }

    /// The parts of their plan that have yet to be paid for.
    fn unbuilt(&self) -> Vec<(String, u32)> {
        let left = |(id, count): &(String, u32)| (id.clone(), count.saturating_sub(count_of(&self.built, id)));
        self.stronghold.iter().map(left).filter(|(_, count)| *count > 0).collect()
    }

    /// What is still to pay of their planned stronghold, in copper. A patriarch pays half.
    pub fn building_cost(&self) -> u64 {
        total(CONSTRUCTION, &self.unbuilt()) / if self.is_patriarch() { 2 } else { 1 }
    }

    /// Pays for whatever is planned and not yet built, and gives the cost in copper.
    pub fn build(&mut self) -> Result<u64, String> {
        let (cost, parts) = (self.building_cost(), self.unbuilt());
        self.pay(cost)?;
        add_counts(&mut self.built, parts);
        Ok(cost)
    }

    /// Why they cannot collect their barony's tax now, if they cannot.
    pub fn taxing_objection(&self) -> Option<String> {
        self.suffers(Affliction::Taxed).then(|| format!("{} has already collected this year's tax.", self.name))
    }

    /// Banks a year's tax, and gives it in copper.
    pub fn collect_tax(&mut self) -> u64 {
        let tax = self.yearly_tax(self.barony);
        self.receive(tax, Place::Bank);
        self.afflict(Affliction::Taxed, YEAR);
        tax
    }

    /// A year's tax from so many people, in copper. A patriarch's tithe is twice a baron's tax.
    pub fn yearly_tax(&self, people: u32) -> u64 {
        gold(if self.is_patriarch() { 20 } else { 10 }) * u64::from(people)
    }

    /// Why they cannot make magic items, if they cannot.
    pub fn making_objection(&self) -> Option<String> {
        let is_wizard = self.level_in(Class::MagicUser) >= Class::MagicUser.name_level();
        (!is_wizard).then(|| "Only a wizard, of level 11 or more, makes magic items.".into())
    }

    /// Why they cannot hold a barony, if they cannot.
    pub fn barony_objection(&self) -> Option<String> {
        let has_top_title = self.careers.iter().any(|career| career.level >= career.class.name_level());
        let stands = |id: &&str| count_of(&self.built, id).min(count_of(&self.stronghold, id)) > 0;
        if !has_top_title {
            return Some(format!(
                "{} may build, but a barony and its taxes come only at the top title of a class.",
                self.name
            ));
        }
        (!SEATS.iter().any(stands)).then(|| "A barony is held from a stronghold with a tower or a keep.".into())
    }

    /// Rolls the people of their new barony, in 2–8 villages of 100–400 each, and gives the number of villages.
    pub fn settle(&mut self, dice: &mut dyn Dice) -> i32 {
        let villages = dice.roll(const { d("2d4") }, purpose!("villages", "Villages"));
        let village = |_| dice.roll(const { d("1d4x100") }, purpose!("village", "People in a village")) as u32;
        self.barony = (0..villages).map(village).sum();
        villages
    }

    /// Rolls those who come to serve a patriarch's new stronghold, and gives their number.
    pub fn gather_the_faithful(&mut self, dice: &mut dyn Dice) -> u32 {
        let have_come = FAITHFUL.iter().any(|(id, _)| count_of(&self.hirelings, id) > 0);
        if !self.is_patriarch() || have_come {
            return 0;
        }
        let come = |(id, number): (&str, Roll)| {
            (id.to_string(), dice.roll(number, purpose!("faithful", "The faithful who come").of(id)) as u32)
        };
        let faithful = FAITHFUL.map(come);
        let number = faithful.iter().map(|(_, count)| count).sum();
        self.hirelings.extend(faithful);
        number
    }
}
