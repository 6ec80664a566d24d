//! Bands of men: their troops, leaders and prisoners.

use super::bands::armed;
use super::roller::Roller;
use super::{Site, Tables, Terrain};
use crate::dice::{Quiet, d};
use crate::order_by;
use crate::rules::bestiary::{Band, Monster, Power};
use crate::rules::character::{Character, Class, Race};
use crate::rules::equipment::{Item, Use};
use crate::rules::treasure::{self, Category, TreasureType};
use crate::words::several;

/// A troop type: its share in percent, its name, armour class, move, and whether it shoots.
pub(super) type Troops = &'static [(usize, &'static str, i8, u8, bool)];

const BANDITS: Troops = &[
    (40, "light foot", 6, 12, false),
    (25, "bowmen", 7, 12, true),
    (25, "light horse", 6, 24, false),
    (10, "medium horse", 4, 18, false),
];
const DESERT: Troops = &[
    (50, "light lancers", 6, 24, false),
    (20, "light horse archers", 7, 24, true),
    (30, "medium lancers", 4, 18, false),
];
const STEPPE: Troops = &[
    (50, "light horse archers", 7, 24, true),
    (20, "light lancers", 6, 24, false),
    (10, "medium lancers", 4, 18, false),
    (20, "medium horse archers", 5, 18, true),
];
const SEAFARERS: Troops =
    &[(60, "light foot", 6, 12, false), (30, "light crossbows", 7, 12, true), (10, "heavy crossbows", 5, 9, true)];
const MERMEN: Troops = &[(50, "tridents", 7, 12, false), (50, "darts", 7, 12, true)];

impl Roller<'_> {
    pub fn men(&mut self, men: &Monster, number: usize, in_lair: bool) {
        let riders = matches!(men.band, Band::Dervishes | Band::Nomads);
        let desert = riders
            && match self.request.site {
                Site::Wilderness(terrain) => terrain == Terrain::Desert,
                Site::Dungeon(_) => self.dice.chance(50, "They are of the desert, not the steppes"),
            };
        match men.band {
            _ if !self.is_whole_band() => self.add(men.clone(), number, ""),
            Band::Bandits | Band::Brigands => self.troops(men, number, BANDITS),
            Band::Dervishes | Band::Nomads => self.troops(men, number, if desert { DESERT } else { STEPPE }),
            Band::Buccaneers | Band::Pirates => self.troops(men, number, SEAFARERS),
            Band::Mermen => self.troops(men, number, MERMEN),
            _ => self.add(men.clone(), number, ""),
        }
        if desert && in_lair {
            let guards = self.number(const { d("1d3+1x10") }, "Camp guards");
            self.troops(men, guards, &[(100, "camp guards with composite bows", 5, 9, true)]);
        }
        self.leaders(men.band, number);
        let (each, kind) = match men.band {
            Band::Bandits | Band::Pirates => (10, "prisoner"),
            Band::Brigands => (20, "notable prisoner"),
            Band::Nomads => (25, "prisoner"),
            _ => (usize::MAX, ""),
        };
        if number >= each && self.is_whole_band() {
            self.note(format!("They hold {}.", several((number / each) as i64, kind)));
        }
        if in_lair && men.treasure == Some(TreasureType::AWater) && men.band == Band::Mermen {
            self.note("Their treasure lies under water.".into());
        }
    }

    /// Divides a force. Shares round down, and the first and largest troop takes what is left.
    pub fn troops(&mut self, men: &Monster, number: usize, troops: Troops) {
        let mut counts: Vec<usize> = troops.iter().map(|troop| number * troop.0 / 100).collect();
        counts[0] += number - counts.iter().sum::<usize>();
        for (&(_, role, armour_class, moves, shoots), count) in troops.iter().zip(counts) {
            let lancers = role.ends_with("lancers");
            let mut troop = Monster {
                armour_class,
                moves,
                ..if lancers { armed(men, "lance", const { d("1d8") }) } else { men.clone() }
            };
            troop.abilities.retain(|ability| ability.power != Power::Shoots);
            troop.abilities.extend(shoots.then_some(const { Power::Shoots.of("1d6") }));
            self.add(troop, count, role);
        }
    }

    fn leaders(&mut self, band: Band, number: usize) {
        let mut leaders = vec![(Class::Fighter, 4); number / 30];
        for (each, levels) in [(50, const { d("1d2+4") }), (100, const { d("1d2+7") })] {
            for _ in 0..number / each {
                leaders.push((
                    Class::Fighter,
                    self.dice.roll(levels, &format!("Level of the leader of each {each}")) as u8,
                ));
            }
        }
        if number > 200 && !matches!(band, Band::Berserkers | Band::Mermen) {
            let greatest = number >= 300;
            if self.dice.chance(if greatest { 100 } else { 50 }, "A magic-user is with them") {
                let eleventh =
                    self.dice.roll(const { d("1d6") }, "The magic-user is 11th level on 5–6, else 10th") >= 5;
                leaders.push((Class::MagicUser, 10 + u8::from(eleventh)));
            }
            if self.dice.chance(if greatest { 50 } else { 25 }, "A cleric is with them") {
                leaders.push((Class::Cleric, 8));
            }
        }
        if band == Band::Dervishes {
            leaders.push((Class::Cleric, self.dice.roll(const { d("1d3+7") }, "Level of their cleric") as u8));
        }
        let halved = self.request.tables == Tables::Advanced && !self.is_whole_band() && number < 60;
        order_by(&mut leaders, |leader| -i64::from(leader.1));
        if !leaders.is_empty()
            && self.is_whole_band()
            && matches!(band, Band::Bandits | Band::Brigands | Band::Dervishes | Band::Nomads)
        {
            self.note("The leaders ride heavy horses in barding.".into());
        }
        for (class, level) in leaders {
            let mut leader = self.make(class, if halved { level.div_ceil(2) } else { level }, Some(Race::Man));
            self.enrich(&mut leader);
            self.enlist(leader, "leaders");
        }
    }

    /// Gives a leader 5% a level of a magic item in each of their class's three kinds.
    pub fn enrich(&mut self, leader: &mut Character) {
        let (class, level) = (leader.careers[0].class, leader.level());
        let categories = match class {
            Class::Fighter => [Category::Armour, Category::Shield, Category::Sword],
            Class::MagicUser => [Category::Wand, Category::Ring, Category::Miscellaneous],
            Class::Cleric => [Category::Armour, Category::Shield, Category::Weapon],
            Class::Thief => [Category::Sword, Category::Ring, Category::Potion],
        };
        for category in categories {
            if self.dice.die(100) > 5 * u32::from(level) {
                continue;
            }
            let barred = |items: &[Item]| items.iter().any(|item| leader.item_objection(item, self.options).is_some());
            let mut items = treasure::magic_item(category, self.options, &mut Quiet(self.dice));
            if class == Class::Cleric
                && barred(&items)
                && items.iter().any(|item| matches!(item.ware().used, Use::Weapon(_) | Use::Shot(..)))
            {
                items = treasure::magic_item(Category::Wand, self.options, &mut Quiet(self.dice));
                items.retain(|item| leader.item_objection(item, self.options).is_none());
            }
            self.equip(leader, items);
        }
    }
}
