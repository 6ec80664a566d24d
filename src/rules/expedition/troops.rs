//! Who goes into a fight with the party, and in what order. The books price men-at-arms and leave their figures to
//! another game, so those are our own.

use serde::{Deserialize, Serialize};

use super::Expedition;
use crate::dice::d;
use crate::rules::bestiary::{self, Attack, HitDice, Kind, Mind, Monster, Power, by_page};
use crate::rules::character::{Character, Class};
use crate::rules::combat::{Fight, Following, Side, Who};
use crate::rules::encounter::Encounter;
use crate::rules::equipment::Item;
use crate::rules::{Options, downtime};
use crate::words::plural;

#[derive(Clone, Copy, PartialEq)]
enum Arm {
    Spear,
    Bow,
}

/// Each kind of man-at-arms, by the id that they are hired under: their armour class and their weapon.
#[rustfmt::skip]
const MEN_AT_ARMS: &[(&str, i8, Arm)] = &[
    ("light-foot", 6, Arm::Spear), ("heavy-foot", 4, Arm::Spear),
    ("archer", 7, Arm::Bow), ("crossbowman", 7, Arm::Bow), ("longbowman", 7, Arm::Bow),
    ("light-horse", 6, Arm::Spear), ("medium-horse", 4, Arm::Spear), ("heavy-horse", 2, Arm::Spear),
    ("dwarf-foot", 4, Arm::Spear), ("dwarf-crossbowman", 5, Arm::Bow),
    ("elf-foot", 4, Arm::Spear), ("elf-archer", 5, Arm::Bow),
    ("orc-light-foot", 6, Arm::Spear), ("orc-heavy-foot", 4, Arm::Spear), ("orc-archer", 7, Arm::Bow),
    ("faithful-horse", 2, Arm::Spear), ("faithful-crossbowman", 7, Arm::Bow), ("faithful-foot", 4, Arm::Spear),
];

/// The mounts that are trained to fight. Each id is a ware's and a monster's.
const WARHORSES: [&str; 2] = ["medium-horse", "heavy-horse"];

/// So many monsters who have joined the party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allies {
    /// What they are.
    #[serde(with = "by_page")]
    pub monster: Monster,
    /// The hit points of each, now and when whole.
    pub hit_points: Vec<(i16, i16)>,
}

impl Allies {
    /// "3 orcs".
    pub fn counted(&self) -> String {
        self.monster.counted(self.hit_points.len())
    }

    /// Gives each back so many hit points.
    pub fn heal(&mut self, points: i32) {
        for (now, full) in &mut self.hit_points {
            *now = (i32::from(*now) + points).min(i32::from(*full)) as i16;
        }
    }
}

impl Expedition {
    /// Takes an encounter's fighters as allies.
    pub fn recruit(&mut self, met: &Encounter, options: Options) {
        for group in met.groups.iter().filter(|group| !group.harmless) {
            let mut all = group.hit_points.iter().copied().zip(group.full_hit_points());
            // Those with sheets each have figures of their own.
            let alike = if group.people.is_empty() { group.hit_points.len() } else { 1 };
            for monster in group.figures(options) {
                self.allies.push(Allies { monster, hit_points: all.by_ref().take(alike).collect() });
            }
        }
    }
}

/// The figures of a hireling, if it is one who fights.
pub fn man_at_arms(id: &str) -> Option<Monster> {
    let &(_, armour_class, arm) = MEN_AT_ARMS.iter().find(|row| row.0 == id)?;
    let name = downtime::HIRELINGS.iter().find(|row| row.0 == id)?.1;
    let (weapon, ability) = match arm {
        Arm::Spear => ("spear", Power::Reach.plain()),
        Arm::Bow => ("short sword", Power::Shoots.of("1d6")),
    };
    Some(Monster {
        plural: if name.ends_with("foot") { name.into() } else { plural(name) },
        hit_dice: HitDice::whole(1),
        armour_class,
        moves: 9,
        attacks: vec![Attack::new(1, weapon, d("1d6"))],
        abilities: vec![ability],
        kind: Kind::Men,
        mind: Mind::Intelligent,
        ..Monster::new(name)
    })
}

impl Character {
    /// Whether they leave the front to others: they are no warrior, and wear no iron.
    pub fn hangs_back(&self, options: Options) -> bool {
        !self.is(Class::Fighter) && !self.is(Class::Cleric) && self.guard(options).worn > 5
    }

    /// How many men-at-arms they have.
    pub fn men_at_arms(&self) -> u32 {
        let fight = self.hirelings.iter().filter(|(id, _)| MEN_AT_ARMS.iter().any(|row| row.0 == id));
        fight.map(|(_, count)| *count).fold(0, u32::saturating_add)
    }
}

impl Fight {
    /// Adds so many allies of the party, each with middling hit points.
    pub fn add_allies(&mut self, monster: Monster, count: u32, following: Option<Following>, options: Options) {
        let dice = monster.hit_point_dice(options);
        let points = ((dice.low() + dice.high() + 1) / 2).clamp(1, 9999) as i16;
        let count = (count as usize).min(crate::rules::combat::MOST_FIGURES / 2);
        self.add(Who::Monsters(monster.into()), Side::Party, &vec![points; count]);
        self.troops.last_mut().into_iter().for_each(|troop| troop.following.clone_from(&following));
    }

    /// Adds the monsters at a place among the party's allies, as hurt as they are.
    pub fn add_recruits(&mut self, place: usize, Allies { monster, hit_points }: &Allies) {
        let (first, whole): (_, Vec<i16>) = (self.state.figures.len(), hit_points.iter().map(|each| each.1).collect());
        self.add(Who::Monsters(monster.clone().into()), Side::Party, &whole);
        self.state.figures[first..].iter_mut().zip(hit_points).for_each(|(figure, each)| figure.hit_points = each.0);
        self.troops.last_mut().into_iter().for_each(|troop| troop.following = Some(Following::Allies { place }));
    }

    /// Adds a character's men-at-arms.
    pub fn add_men_at_arms(&mut self, master: &Character, options: Options) {
        for (id, count) in &master.hirelings {
            if let Some(monster) = man_at_arms(id) {
                let following = Following::Hired { master: master.id.clone(), id: id.clone() };
                self.add_allies(monster, *count, Some(following), options);
            }
        }
    }

    /// Adds a character's warhorses.
    pub fn add_mounts(&mut self, master: &Character, options: Options) {
        let fights = |item: &&Item| WARHORSES.contains(&item.kind.as_str()) && master.is_at_hand(item);
        for mount in master.items.iter().filter(fights) {
            if let Some(monster) = bestiary::by_id(&mount.kind) {
                let following = Following::Mounts { master: master.id.clone(), uid: mount.uid };
                self.add_allies(monster.ruled(options), mount.count, Some(following), options);
            }
        }
    }

    /// Draws the party up: its members in their order, with spearmen and mounts ahead of those at the back who hang
    /// back, and bowmen last. `party` are its first figures.
    pub fn draw_up(&mut self, party: &[&Character], options: Options) {
        let back = party.iter().rposition(|member| !member.hangs_back(options)).map_or(0, |last| last + 1);
        for (index, figure) in self.state.figures.iter_mut().enumerate() {
            let shoots = matches!(&self.troops[usize::from(figure.troop)].who, Who::Monsters(monster) if monster.ability(Power::Shoots).is_some());
            (figure.post, figure.hangs_back) = match index {
                _ if index < back => (0, false),
                _ if index < party.len() => (2, true),
                _ if shoots => (3, true),
                _ => (1, false),
            };
        }
    }
}
