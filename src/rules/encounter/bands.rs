//! What comes with a monster: kings and guards, leaders, families, nests and wagons.

use super::Reaction;
use super::Role;
use super::roller::Roller;
use crate::Named;
use crate::dice::{Quiet, Roll, RollId, d};
use crate::purpose;
use crate::rules::Ruling;
use crate::rules::bestiary::{Band, HitDice, Moment, Monster, Power, Reminder};
use crate::rules::character::{Class, Race};
use crate::rules::equipment::{Coin, Item};
use crate::rules::treasure::{self, Category};
use crate::words::{counted, lower, several};

/// Orc tribes, of our own naming. The books leave their number to the referee.
const TRIBES: [&str; 6] = ["Split Shield", "Ash Tooth", "Black Ladle", "Long Knife", "Grey Moon", "Crooked Spear"];

impl Roller<'_> {
    /// Adds a monster's main body and whatever its kind of band brings.
    pub fn band(&mut self, monster: &Monster, number: usize, in_lair: bool) {
        let at_home = in_lair && self.is_whole_band();
        match monster.band {
            Band::Bandits
            | Band::Brigands
            | Band::Berserkers
            | Band::Dervishes
            | Band::Nomads
            | Band::Buccaneers
            | Band::Pirates
            | Band::Mermen => {
                return self.men(monster, number, in_lair);
            }
            Band::Lycanthropes if number > 4 && self.is_whole_band() => return self.lycanthropes(monster, number),
            Band::Centaurs => return self.centaurs(monster, number, at_home),
            Band::Elves => return self.elves(monster, number),
            Band::Orcs => return self.orcs(monster, number, in_lair),
            _ => self.add(monster.clone(), number, Role::Body),
        }
        match monster.band {
            Band::Goblins if at_home => self.court(monster, "hobgoblin", const { d("5d6") }),
            Band::Hobgoblins if at_home => self.court(monster, "ogre", const { d("1d4") }),
            Band::Gnolls if at_home => self.court(monster, "troll", const { d("1d4") }),
            Band::Dwarves => self.dwarves(monster, number, at_home),
            Band::CastleGiants if at_home => self.giants_castle(),
            Band::Rocs if at_home => self.nest(),
            Band::Nixies if self.is_whole_band() => {
                self.add_rolled("pike", const { d("1d10x10") }, Role::Fish);
                if number >= 10 {
                    let charms = several((number / 10) as i64, "charm");
                    self.note(format!("They can cast {charms} on anyone within 30 feet of the lair."));
                }
            }
            _ => {}
        }
        if let Some((class, _)) = monster.titled {
            self.followers(monster, class, number);
        }
    }

    /// A king and guards who fight as another monster, but have none of its powers.
    fn court(&mut self, monster: &Monster, fights_as: &str, guards: Roll) {
        let Monster { hit_dice, armour_class, attacks, attacks_1974, .. } = self.printed(fights_as);
        let guards = self.number(guards, purpose!("kings-guards", "The king's guards"));
        for (title, number, role) in [("king", 1, Role::Leader), ("guard", guards, Role::Guards)] {
            let (name, plural) = (format!("{} {title}", monster.name), format!("{} {title}s", monster.name));
            let (attacks, attacks_1974) = (attacks.clone(), attacks_1974.clone());
            self.add(
                Monster {
                    name,
                    plural,
                    hit_dice,
                    armour_class,
                    attacks,
                    attacks_1974,
                    reminders: Vec::new(),
                    ..monster.clone()
                },
                number,
                role,
            );
        }
    }

    fn orcs(&mut self, orc: &Monster, number: usize, in_lair: bool) {
        let mut orc = orc.clone();
        orc.abilities.extend(in_lair.then_some(const { Power::Steadfast.of("3") }));
        self.add(orc.clone(), number, Role::Body);
        let local = !self.request.tribe.is_empty()
            && self.dice.chance(85, purpose!("local-tribe", "The tribe that is known here"));
        let tribe = if local {
            &self.request.tribe
        } else {
            TRIBES[self.dice.roll(const { d("1d6") }, purpose!("tribe", "Tribe")) as usize - 1]
        };
        self.dice.tell(&|| format!("The {tribe} tribe"));
        self.encounter.tribe = tribe.into();
        self.note(format!("They are of the {tribe} tribe."));
        if self.is_whole_band() && in_lair {
            self.orc_lair(number as i32);
        } else if self.is_whole_band() && self.dice.chance(50, purpose!("wagon-train", "They escort a wagon train")) {
            let wagons = self.number(const { d("1d8") }, purpose!("wagons", "Wagons"));
            let gold = self.dice.within(const { RollId::new("wagon-gold") }, |dice| {
                (0..wagons).map(|_| i64::from(const { d("2d6x100") }.throw(dice))).sum()
            });
            self.coins(Coin::Gold, gold);
            self.note(format!("They escort {} of gold.", several(wagons as i64, "wagon")));
            self.add(orc, wagons * 10, Role::WagonGuards);
            let leader =
                self.dice.roll(const { d("1d12") }, purpose!("train-leader", "The train's leader")) as usize - 1;
            let (class, least) = if leader < 6 { (Class::Fighter, 7) } else { (Class::MagicUser, 9) };
            let level = least + [0, 1, 1, 1, 2, 2][leader % 6];
            self.dice.tell(&|| format!("A {class} of level {level}"));
            self.person(class, level, Role::Leader);
        }
    }

    fn orc_lair(&mut self, orcs: i32) {
        let caves = self.dice.roll(const { d("1d6") }, purpose!("orc-lair", "Kind of lair")) <= 4;
        self.dice.tell(&|| if caves { "Caves" } else { "A village" }.into());
        let (hundreds, fifties) = (orcs / 100, orcs / 50);
        if caves {
            self.note("Their lair is a complex of caves, with sentries posted.".into());
            if !self.options.has(Ruling::NoBalrogs)
                && self.dice.chance(25 * hundreds, purpose!("has-balrog", "A balrog lives with them"))
            {
                self.add_rolled("balrog", const { d("1") }, Role::Master);
            }
            if self.dice.chance(10 * hundreds, purpose!("has-dragon", "A dragon lives with them")) {
                let colours = ["white-dragon", "black-dragon", "green-dragon", "blue-dragon", "red-dragon"];
                let colour =
                    colours[self.dice.within(const { RollId::new("colour") }, |dice| dice.index(colours.len()))];
                self.add_rolled(colour, const { d("1") }, Role::Protector);
            }
            if self.dice.chance(10 * hundreds, purpose!("has-trolls", "Trolls live with them")) {
                self.add_rolled("troll", const { d("1d4") }, Role::Protectors);
            }
        } else {
            self.note(format!(
                "Their lair is a village with a ditch, a palisade, a tower and {}.",
                several(fifties, "light catapult")
            ));
            if self.dice.chance(25 * hundreds, purpose!("has-fighter", "A fighter rules them")) {
                let level =
                    self.dice.roll(const { d("1d3+6") }, purpose!("fighter-level", "The fighter's level")) as u8;
                self.person(Class::Fighter, level, Role::Leader);
            }
            if self.dice.chance(10 * hundreds, purpose!("has-wizard", "A wizard rules them")) {
                self.person(Class::MagicUser, 11, Role::Leader);
            }
        }
        if self.dice.chance(if caves { 10 } else { 15 } * fifties, purpose!("has-ogres", "Ogres live with them")) {
            self.add_rolled("ogre", const { d("1d6") }, Role::Protectors);
        }
    }

    fn dwarves(&mut self, folk: &Monster, number: usize, at_home: bool) {
        for _ in 0..number / 40 {
            self.within(const { RollId::new("leader") }, |roller| roller.dwarf_leader(folk, at_home));
        }
        if at_home {
            self.note("They may keep tame bears or wolves among their defences.".into());
        }
    }

    fn dwarf_leader(&mut self, folk: &Monster, at_home: bool) {
        let roll = self.dice.roll(const { d("1d6") }, purpose!("level", "A leader's level")) as usize;
        let level = if at_home { [3, 3, 4, 4, 5, 6][roll - 1] } else { roll as u8 };
        self.dice.tell(&|| format!("A fighter of level {level}"));
        let mut leader = self.make(Class::Fighter, level, Some(Race::Dwarf));
        let weapon = if self.dice.die(6) <= 4 { "sword" } else { "hammer" };
        for kind in ["shield", "plate", weapon] {
            if self.dice.die(10) > level.into() {
                continue;
            }
            let items = match kind {
                "sword" => treasure::magic_item(Category::Sword, self.options, &mut Quiet(self.dice)),
                _ => vec![Item { magic: true, plus: 1, ..Item::new(kind, 1) }],
            };
            self.equip(&mut leader, items);
        }
        self.enlist_as(&folk.name, leader, Role::Leaders);
    }

    /// Splits a monster into troops by their weapons. The first takes whatever is left over.
    fn by_weapon(&mut self, monster: &Monster, number: usize, troops: &[(usize, Role, bool)]) {
        let mut counts: Vec<usize> = troops.iter().map(|troop| number * troop.0 / 100).collect();
        counts[0] += number - counts.iter().sum::<usize>();
        for (&(_, role, shoots), count) in troops.iter().zip(counts) {
            let mut troop = monster.clone();
            troop.abilities.retain(|ability| shoots || ability.power != Power::Shoots);
            self.add(troop, count, role);
        }
    }

    fn elves(&mut self, elf: &Monster, number: usize) {
        self.by_weapon(elf, number, &[(50, Role::SpearsAndSwords, false), (50, Role::BowsAndSwords, true)]);
        for _ in 0..number / 50 {
            self.within(const { RollId::new("leader") }, |roller| {
                let [fighter, magic_user] = [(4, Class::Fighter), (6, Class::MagicUser)].map(|(sides, class)| {
                    let purpose = purpose!("level", "A leader's level as a {class}");
                    roller.dice.roll(Roll::of(1, sides), purpose.of(class.id())).clamp(2, 5) as u8
                });
                roller.elf_leader(fighter, magic_user);
            });
        }
        for _ in 0..number / 100 {
            self.within(const { RollId::new("great-leader") }, |roller| roller.elf_leader(4, 8));
        }
    }

    fn centaurs(&mut self, centaur: &Monster, number: usize, at_home: bool) {
        let males = number
            + if at_home {
                self.number(const { d("1d6") }, purpose!("more-males", "More males in the glen"))
            } else {
                0
            };
        self.by_weapon(centaur, males, &[(50, Role::Clubs, false), (25, Role::Lances, false), (25, Role::Bows, true)]);
        if at_home {
            for (count, role) in [(2 * males, Role::Females), (males, Role::Foals)] {
                self.add(centaur.clone(), count, role);
                self.encounter.groups.last_mut().into_iter().for_each(|group| group.harmless = true);
            }
        }
    }

    fn giants_castle(&mut self) {
        self.note("Their lair is a castle.".into());
        if self.dice.chance(50, purpose!("castle-guarded", "The castle has guards")) {
            match self
                .dice
                .roll(const { d("1d6") }, purpose!("kind-of-guards", "Kind of guards: 1–4 a hydra, 5 wolves, 6 bears"))
            {
                ..=4 => {
                    let heads = self.dice.roll(const { d("1d6+4") }, purpose!("heads", "Heads")) as u8;
                    self.add(Monster { hit_dice: HitDice::whole(heads), ..self.printed("hydra") }, 1, Role::Guard);
                }
                5 => self.add_rolled("wolf", const { d("6d6") }, Role::Guards),
                _ => self.add_rolled("bear", const { d("3d6") }, Role::Guards),
            }
        }
    }

    fn nest(&mut self) {
        if self.dice.chance(50, purpose!("has-young", "There are young in the nest")) {
            let young = self.dice.roll(const { d("1d6") }, purpose!("young-in-nest", "Young"));
            self.note(format!(
                "The nest holds {}, which can be tamed.",
                counted(young, "egg or chick", "eggs, chicks or fledglings")
            ));
            self.encounter.reaction = Some(Reaction::Attacks);
        } else {
            let lawful = if self.dice.chance(20, purpose!("befriend", "They befriend the Lawful")) {
                "befriend"
            } else {
                "ignore"
            };
            self.note(format!("They are hostile to all but the Lawful, whom they {lawful}."));
        }
    }

    /// Five to eight are a family. More are packs of up to four two times in three, and otherwise families.
    fn lycanthropes(&mut self, monster: &Monster, number: usize) {
        let packs =
            number > 8 && self.dice.roll(const { d("1d6") }, purpose!("packs", "Packs on 1–4, else families")) <= 4;
        if packs {
            self.note(format!("They run in {} packs.", number.div_ceil(4)));
            return self.add(monster.clone(), number, Role::Body);
        }
        let families = number.div_ceil(8);
        let text = "If the young are attacked, set their mother to triple damage for 4 rounds and half after. \
            If she is attacked, set her mate to double. Young under nine-tenths grown submit once the adults are dead.";
        let mut adult = monster.clone();
        adult.reminders.push(Reminder {
            moment: Moment::Meeting,
            name: "Family".into(),
            text: text.into(),
            ..Reminder::default()
        });
        self.add(adult, 2 * families, Role::Adults);
        self.add(
            Monster {
                name: format!("Young {}", lower(&monster.name)),
                plural: format!("Young {}", lower(&monster.plural)),
                reminders: Vec::new(),
                ..monster.clone()
            },
            number - 2 * families,
            Role::HalfGrown,
        );
        let young = self.encounter.groups.last_mut().into_iter().flat_map(|group| &mut group.hit_points);
        self.dice.within(const { RollId::new("growth") }, |dice| {
            for hit_points in young {
                *hit_points = (i32::from(*hit_points) * (4 + dice.die(5) as i32) / 10).max(1) as i16;
            }
        });
        self.note(if families == 1 { "They are a family.".into() } else { format!("They are {families} families.") });
    }
}
