//! Bands of men: their troops, leaders and prisoners.

use super::Role;
use super::roller::Roller;
use super::{Site, Tables, Terrain};
use crate::Named;
use crate::dice::{Quiet, RollId, d};
use crate::order_by;
use crate::purpose;
use crate::rules::bestiary::{Band, Monster, Power};
use crate::rules::character::{Character, Class};
use crate::rules::equipment::{Item, Use};
use crate::rules::treasure::{self, Category, TreasureType};
use crate::words::several;

/// A troop type: its share in percent, its role, armour class, move, and whether it shoots.
pub(super) type Troops = &'static [(usize, Role, i8, u8, bool)];

const BANDITS: Troops = &[
    (40, Role::LightFoot, 6, 12, false),
    (25, Role::Bowmen, 7, 12, true),
    (25, Role::LightHorse, 6, 24, false),
    (10, Role::MediumHorse, 4, 18, false),
];
const DESERT: Troops = &[
    (50, Role::LightLancers, 6, 24, false),
    (20, Role::LightHorseArchers, 7, 24, true),
    (30, Role::MediumLancers, 4, 18, false),
];
const STEPPE: Troops = &[
    (50, Role::LightHorseArchers, 7, 24, true),
    (20, Role::LightLancers, 6, 24, false),
    (10, Role::MediumLancers, 4, 18, false),
    (20, Role::MediumHorseArchers, 5, 18, true),
];
const SEAFARERS: Troops = &[
    (60, Role::LightFoot, 6, 12, false),
    (30, Role::LightCrossbows, 7, 12, true),
    (10, Role::HeavyCrossbows, 5, 9, true),
];
const MERMEN: Troops = &[(50, Role::Tridents, 7, 12, false), (50, Role::Darts, 7, 12, true)];

impl Roller<'_> {
    pub fn men(&mut self, men: &Monster, number: usize, in_lair: bool) {
        let riders = matches!(men.band, Band::Dervishes | Band::Nomads);
        let desert = riders
            && match self.request.site {
                Site::Wilderness(terrain) => terrain == Terrain::Desert,
                Site::Dungeon(_) => {
                    self.dice.chance(50, purpose!("desert-riders", "They are of the desert, not the steppes"))
                }
            };
        match men.band {
            _ if !self.is_whole_band() => self.add(men.clone(), number, Role::Body),
            Band::Bandits | Band::Brigands => self.troops(men, number, BANDITS),
            Band::Dervishes | Band::Nomads => self.troops(men, number, if desert { DESERT } else { STEPPE }),
            Band::Buccaneers | Band::Pirates => self.troops(men, number, SEAFARERS),
            Band::Mermen => self.troops(men, number, MERMEN),
            _ => self.add(men.clone(), number, Role::Body),
        }
        if desert && in_lair {
            let guards = self.number(const { d("1d3+1x10") }, purpose!("camp-guards", "Camp guards"));
            self.troops(men, guards, &[(100, Role::CampGuards, 5, 9, true)]);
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
    /// A figure that the referee has changed holds for every troop.
    pub fn troops(&mut self, men: &Monster, number: usize, troops: Troops) {
        let mut counts: Vec<usize> = troops.iter().map(|troop| number * troop.0 / 100).collect();
        counts[0] += number - counts.iter().sum::<usize>();
        let model = men.band_model().unwrap_or(men);
        let mut missile = men.ability(Power::Shoots);
        if missile == model.ability(Power::Shoots) {
            missile = Some(const { Power::Shoots.of("1d6") });
        }
        for (&(_, role, armour_class, moves, shoots), count) in troops.iter().zip(counts) {
            let mut troop = men.clone();
            if men.armour_class == model.armour_class {
                troop.armour_class = armour_class;
            }
            if men.moves == model.moves {
                troop.moves = moves;
            }
            troop.abilities.retain(|ability| ability.power != Power::Shoots);
            troop.abilities.extend(missile.filter(|_| shoots));
            self.add(troop, count, role);
        }
    }

    /// Rolls each leader's rank, class and level. Their dice go by rank, so one more of another rank changes nobody.
    fn leader_levels(&mut self, band: Band, number: usize) -> Vec<(RollId, Class, u8)> {
        let mut leaders = Vec::new();
        for (each, levels) in [(30, const { d("4") }), (50, const { d("1d2+4") }), (100, const { d("1d2+7") })] {
            for nth in 0..number / each {
                let purpose = purpose!("leader-level", "Level of the leader of each {each}");
                let level = self.dice.roll(levels, purpose.numbered(each).numbered(nth)) as u8;
                leaders.push((
                    const { RollId::new("leader") }.numbered(each as u64).numbered(nth as u64),
                    Class::Fighter,
                    level,
                ));
            }
        }
        if number > 200 && !matches!(band, Band::Berserkers | Band::Mermen) {
            let (magic_user, cleric) = if number >= 300 { (100, 50) } else { (50, 25) };
            if self.dice.chance(magic_user, purpose!("has-magic-user", "A magic-user is with them")) {
                let purpose = purpose!("magic-user-level", "The magic-user is 11th level on 5–6, else 10th");
                let level = if self.dice.roll(const { d("1d6") }, purpose) >= 5 { 11 } else { 10 };
                leaders.push((const { RollId::new("magic-user") }, Class::MagicUser, level));
            }
            if self.dice.chance(cleric, purpose!("has-cleric", "A cleric is with them")) {
                leaders.push((const { RollId::new("cleric") }, Class::Cleric, 8));
            }
        }
        if band == Band::Dervishes {
            let level = self.dice.roll(const { d("1d3+7") }, purpose!("cleric-level", "Level of their cleric"));
            leaders.push((const { RollId::new("dervish-cleric") }, Class::Cleric, level as u8));
        }
        leaders
    }

    fn leaders(&mut self, band: Band, number: usize) {
        let mut leaders = self.leader_levels(band, number);
        let halved = self.request.tables == Tables::Advanced && !self.is_whole_band() && number < 60;
        order_by(&mut leaders, |leader| -i64::from(leader.2));
        if !leaders.is_empty()
            && self.is_whole_band()
            && matches!(band, Band::Bandits | Band::Brigands | Band::Dervishes | Band::Nomads)
        {
            self.note("The leaders ride heavy horses in barding.".into());
        }
        for (part, class, level) in leaders {
            let level = if halved { level.div_ceil(2) } else { level };
            self.within(part, |roller| roller.person(class, level, Role::Leaders));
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
            let part = const { RollId::new("owns-magic") }.of(category.id());
            if self.dice.within(part, |dice| dice.die(100)) > 5 * u32::from(level) {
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
