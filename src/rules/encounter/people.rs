//! Characters who are met: titled strangers, their followers, and parties of adventurers.

use super::roller::Roller;
use super::tables::advanced::{self, Calling};
use super::{Group, Role};
use crate::Named;
use crate::dice::{Quiet, RollId, d};
use crate::purpose;
use crate::rules::bestiary::{self, Band, Monster, Power};
use crate::rules::character::{Character, Class, Race, Wanted, quick};
use crate::rules::equipment::{Item, Place, Use};
use crate::rules::{Alignment, Ruling};
use crate::words::{capital, plural};

/// Past this many, strangers share one set of figures instead of each having a sheet.
const MOST_SHEETS: usize = 40;

impl Roller<'_> {
    /// The side of those already met, which newcomers share if they can.
    fn side(&self) -> Option<Alignment> {
        self.encounter.groups.first().and_then(|group| group.monster.alignments.first().copied())
    }

    /// A stranger of a class and level.
    pub fn make(&mut self, class: Class, level: u8, race: Option<Race>) -> Character {
        let side = self.side();
        let fits = |side: &Alignment| match class {
            Class::Cleric => *side != Alignment::Neutrality,
            Class::Thief => *side != Alignment::Law,
            _ => race.is_none_or(|race| race == Race::Man) || *side != Alignment::Chaos,
        };
        let either = || (class == Class::Cleric).then(|| [Alignment::Law, Alignment::Chaos][self.dice.index(2)]);
        let alignment = side.filter(fits).or_else(either);
        let wanted =
            Wanted { class: Some(class), level, race: race.or(Some(Race::Man)), alignment, split: Some(false) };
        Character { paladin: false, ..quick(wanted, self.options, self.dice) }
    }

    /// Adds an elf of these levels.
    pub fn elf_leader(&mut self, fighter: u8, magic_user: u8) {
        let wanted = Wanted {
            class: Some(Class::MagicUser),
            level: magic_user,
            race: Some(Race::Elf),
            alignment: Some(Alignment::Law),
            split: Some(true),
        };
        let mut elf = quick(wanted, self.options, self.dice);
        for career in elf.careers.iter_mut().filter(|career| career.class == Class::Fighter) {
            career.set_level(fighter, self.options, &mut Quiet(self.dice));
        }
        elf.alignment = self.side().filter(|side| *side != Alignment::Chaos).unwrap_or(elf.alignment);
        self.enlist(elf, Role::Leaders);
    }

    /// Adds one stranger, with a leader's chance of magic items.
    pub fn person(&mut self, class: Class, level: u8, role: Role) {
        self.within(const { RollId::new("person") }.of(class.id()).of(role.id()), |roller| {
            let mut person = roller.make(class, level, None);
            roller.enrich(&mut person);
            roller.enlist(person, role);
        });
    }

    /// Gives a stranger items, which they wear or wield if they may and it is wise to.
    pub fn equip(&mut self, person: &mut Character, items: Vec<Item>) {
        for item in items {
            let worn = !item.abilities(true).is_empty()
                || matches!(item.ware().used, Use::Weapon(_) | Use::Armour(_) | Use::Shield);
            let used = worn && !item.cursed && person.item_objection(&item, self.options).is_none();
            // What the magic replaces is left behind, or two suits of armour would weigh them down.
            person.items.retain(|plain| {
                !used
                    || plain.magic
                    || plain.ware().used != item.ware().used && !both_armour(plain, &item)
                    || plain.place != Place::Ready
            });
            let uid = person.add(item);
            if used {
                person.put(uid, 1, Place::Ready);
            }
        }
    }

    /// Adds a stranger to the group of their title and role.
    pub fn enlist(&mut self, person: Character, role: Role) {
        let folk = if person.race == Race::Man { "" } else { person.race.name() };
        self.enlist_as(folk, person, role);
    }

    /// The same, with the name of their folk before the title.
    pub fn enlist_as(&mut self, folk: &str, person: Character, role: Role) {
        let name = capital(format!("{folk} {}", person.title().replace(" / ", "-")).to_ascii_lowercase().trim());

        let titled = Some((person.careers[0].class, person.level()));
        let id = page_of(&person).map_or(String::new(), |page| page.id.clone());
        let heading = Monster { id, plural: plural_title(&name), titled, name, ..Monster::default() };
        self.join(&heading, person, role);
    }

    /// Adds a person under a heading, which gives a new group its id, names and reminders.
    /// Each is rolled in a part of their own, which is how they are known again.
    fn join(&mut self, heading: &Monster, person: Character, role: Role) {
        let hit_points = person.hit_points(self.options).clamp(1, 9999) as i16;
        let sheets: usize = self.encounter.groups.iter().map(|group| group.people.len()).sum();
        let sheetless = sheets >= MOST_SHEETS;
        let same = |group: &Group| {
            // One heading must suit them all, so those of another folk or title stand apart.
            let suits = (&group.monster.name, group.monster.titled) == (&heading.name, heading.titled);
            suits && group.has_role(role) && group.people.is_empty() == sheetless
        };
        let groups = &mut self.encounter.groups;
        let place = groups.iter().position(same).unwrap_or_else(|| {
            let Monster { id, name, plural, titled, reminders, .. } = heading.clone();
            let monster = Monster { id, name, plural, titled, reminders, ..person.as_monster(self.options) };
            groups.push(Group { monster, role: role.name().into(), ..Group::default() });
            self.creatures.push(Vec::new());
            groups.len() - 1
        });
        groups[place].hit_points.push(hit_points);
        self.creatures[place].push(self.dice.part());
        if !sheetless {
            groups[place].people.push(person);
        }
    }

    /// Adds so many of a titled character from the tables.
    pub fn titled(&mut self, page: &Monster, class: Class, level: u8, number: usize, role: Role) {
        let side =
            page.alignments.first().copied().filter(|_| page.alignments.len() == 1).or(self.side()).unwrap_or_default();
        // A druid is made as a cleric, though no cleric is neutral, and a thief is met whatever players may be.
        let made_as = if class == Class::Cleric && side == Alignment::Neutrality { Alignment::Law } else { side };
        let wanted =
            Wanted { class: Some(class), level, race: Some(Race::Man), alignment: Some(made_as), split: Some(false) };
        let options = self.options.with(Ruling::ClassByBestScore, false);
        let options = options.with(Ruling::BookletsOnly, options.has(Ruling::BookletsOnly) && class != Class::Thief);
        for _ in 0..number {
            self.within(const { RollId::new("person") }, |roller| {
                let mut person = Character { alignment: side, ..quick(wanted, options, roller.dice) };
                person.paladin = class == Class::Fighter && page.ability(Power::Paladin).is_some();
                roller.enrich(&mut person);
                roller.join(page, person, role);
            });
        }
    }

    /// A titled character's company: a retinue for the greatest casters, and followers outdoors.
    pub fn followers(&mut self, master: &Monster, class: Class, number: usize) {
        if master.band == Band::Retinue {
            for _ in 0..number.min(10) {
                self.within(const { RollId::new("retinue") }, |roller| roller.retinue(class));
            }
        } else if self.request.site.depth() == 0 {
            for _ in 0..self.number(const { d("2d6") }, purpose!("followers", "Followers")) {
                let level = self.dice.within(const { RollId::new("follower-level") }, |dice| dice.die(4)) as u8;
                self.person(class, level, Role::Followers);
            }
        }
    }

    fn retinue(&mut self, class: Class) {
        for _ in 0..self.number(const { d("1d4") }, purpose!("apprentices", "Apprentices")) {
            self.person(class, if class == Class::Cleric { 4 } else { 7 }, Role::Apprentices);
        }
        for _ in 0..self.number(const { d("1d6") }, purpose!("bodyguards", "Bodyguards")) {
            let level = 3 + self.dice.within(const { RollId::new("bodyguard-level") }, |dice| dice.die(3)) as u8;
            self.person(Class::Fighter, level, Role::Bodyguards);
        }
    }

    /// AD&D's party of characters, made up to nine with followers.
    pub fn adventurers(&mut self) {
        let (depth, table) = (self.request.site.depth().max(1), self.encounter.table);
        let level = if depth <= 4 {
            depth.max(table)
        } else {
            let rolled = self.dice.roll(const { d("1d6+6") }, purpose!("adventurers-level", "Their level"));
            (rolled + (i32::from(depth) - rolled).signum()).min(if depth < 16 { 12 } else { 13 }) as u8
        };
        let number = self.number(const { d("1d4+1") }, purpose!("adventurers", "Characters"));
        let mut callings = Vec::new();
        for _ in 0..number {
            self.add_adventurer(level, Role::Body, &mut callings);
        }
        if depth > 3 {
            let level = ((level + 1) / 3 + if level > 8 { level / 3 } else { 0 }).max(1);
            for _ in number..9 {
                self.add_adventurer(level, Role::Henchmen, &mut callings);
            }
        } else {
            let soldier = Monster {
                name: "Man-at-arms".into(),
                plural: "Men-at-arms".into(),
                armour_class: 4,
                moves: 9,
                abilities: Vec::new(),
                reminders: Vec::new(),
                ..self.printed("bandit")
            };
            self.add(Monster { alignments: self.side().into_iter().collect(), ..soldier }, 9 - number, Role::Followers);
        }
        self.encounter.title = format!("A party of {number} adventurers");
    }

    /// Adds one of a calling that the party has room for and will travel with.
    fn add_adventurer(&mut self, level: u8, role: Role, callings: &mut Vec<Calling>) {
        self.within(const { RollId::new("adventurer") }.of(role.id()), |roller| {
            let calling = loop {
                let calling = match role {
                    Role::Henchmen => {
                        *roller.dice.within(const { RollId::new("calling") }, |dice| advanced::CLASSES.throw(dice))
                    }
                    _ => *advanced::CLASSES.roll(roller.dice),
                };
                let alike = callings.iter().filter(|other| **other == calling).count();
                if alike < calling.most.into() && !callings.iter().any(|other| other.shuns(&calling)) {
                    break calling;
                }
            };
            callings.push(calling);
            let mut person = roller.adventurer(calling.class, level);
            let items = advanced::party_magic(level, &mut Quiet(roller.dice));
            roller.equip(&mut person, items);
            roller.enlist(person, role);
        });
    }

    /// One in five is not human, if their race can follow the class so far.
    fn adventurer(&mut self, class: Class, level: u8) -> Character {
        let folk = (self.dice.die(5) == 1).then(|| advanced::RACES.throw(self.dice));
        let split = folk.is_some_and(|folk| self.dice.die(100) <= folk.multi_classed.into());
        let open = |race: &Race| {
            race.callings().iter().any(|calling| calling.contains(&class) && (calling.len() > 1) == split)
        };
        let reaches =
            |race: &Race| race.level_limit(class, Default::default(), self.options).is_none_or(|limit| level <= limit);
        match folk.and_then(|folk| Race::from_id(folk.race)).filter(open).filter(reaches) {
            Some(race) => quick(
                Wanted { class: Some(class), level, race: Some(race), alignment: None, split: Some(split) },
                self.options,
                self.dice,
            ),
            None => self.make(class, level, None),
        }
    }
}

/// The bestiary's page for a man of this class, level and side, if it has one.
fn page_of(person: &Character) -> Option<&'static Monster> {
    let [career] = &person.careers[..] else { return None };
    if person.race != Race::Man {
        return None;
    }
    let titled = Some((career.class, career.level.min(career.class.name_level())));
    let mut pages = bestiary::all().iter().filter(|page| page.titled == titled);
    pages.find(|page| page.alignments.contains(&person.alignment) && page.ability(Power::Paladin).is_none())
}

/// The plural of a level title.
fn plural_title(title: &str) -> String {
    const ENDINGS: [(&str, &str); 4] = [("ero", "eroes"), ("ief", "ieves"), ("sman", "smen"), ("arch", "archs")];
    let irregular = ENDINGS.iter().find_map(|(one, many)| Some(format!("{}{many}", title.strip_suffix(one)?)));
    irregular.unwrap_or_else(|| plural(title))
}

fn both_armour(one: &Item, other: &Item) -> bool {
    [one, other].iter().all(|item| matches!(item.ware().used, Use::Armour(_)))
}
