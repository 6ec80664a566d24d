//! Characters who are met: titled strangers, their followers, and parties of adventurers.

use super::Group;
use super::roller::Roller;
use super::tables::advanced;
use crate::Named;
use crate::dice::{Quiet, d};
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

    pub fn elf_leader(&mut self, fighter: u8, magic_user: u8) -> Character {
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
        Character { alignment: self.side().filter(|side| *side != Alignment::Chaos).unwrap_or(elf.alignment), ..elf }
    }

    /// Adds one stranger, with a leader's chance of magic items.
    pub fn person(&mut self, class: Class, level: u8, race: Option<Race>, role: &str) {
        let mut person = self.make(class, level, race);
        self.enrich(&mut person);
        self.enlist(person, role);
    }

    /// Gives a stranger items, which they wear or wield if they may and it is wise to.
    pub fn equip(&mut self, person: &mut Character, items: Vec<Item>) {
        for item in items {
            let worn = item.boon.is_some() && item.kind != "potion"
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
    pub fn enlist(&mut self, person: Character, role: &str) {
        let folk = if person.race == Race::Man { "" } else { person.race.name() };
        self.enlist_as(folk, person, role);
    }

    /// The same, with the name of their folk before the title.
    pub fn enlist_as(&mut self, folk: &str, person: Character, role: &str) {
        let name = capital(format!("{folk} {}", person.title().replace(" / ", "-")).to_ascii_lowercase().trim());
        let page = bestiary::all().iter().find(|page| page.titled.is_some() && page.name == name);
        let monster = Monster {
            id: page.map_or(String::new(), |page| page.id.clone()),
            plural: plural_title(&name),
            titled: Some((person.careers[0].class, person.level())),
            name,
            ..person.as_monster(self.options)
        };
        self.join(monster, person, role);
    }

    fn join(&mut self, monster: Monster, person: Character, role: &str) {
        let hit_points = person.hit_points(self.options).clamp(1, 9999) as i16;
        let sheets: usize = self.encounter.groups.iter().map(|group| group.people.len()).sum();
        let sheetless = sheets >= MOST_SHEETS;
        let same = |group: &Group| {
            (&group.monster.name, group.monster.titled, &*group.role, group.people.is_empty())
                == (&monster.name, monster.titled, role, sheetless)
        };
        let groups = &mut self.encounter.groups;
        let place = groups.iter().position(same).unwrap_or_else(|| {
            groups.push(Group { monster, role: role.into(), ..Group::default() });
            groups.len() - 1
        });
        groups[place].hit_points.push(hit_points);
        groups[place].people.extend((!sheetless).then_some(person));
    }

    /// Adds so many of a titled character from the tables.
    pub fn titled(&mut self, page: &Monster, class: Class, level: u8, number: usize, role: &str) {
        let side =
            page.alignments.first().copied().filter(|_| page.alignments.len() == 1).or(self.side()).unwrap_or_default();
        // A druid is made as a cleric, though no cleric is neutral, and a thief is met whatever players may be.
        let made_as = if class == Class::Cleric && side == Alignment::Neutrality { Alignment::Law } else { side };
        let wanted =
            Wanted { class: Some(class), level, race: Some(Race::Man), alignment: Some(made_as), split: Some(false) };
        let options = self.options.with(Ruling::ClassByBestScore, false);
        let options = options.with(Ruling::BookletsOnly, options.has(Ruling::BookletsOnly) && class != Class::Thief);
        for _ in 0..number {
            let mut person = Character { alignment: side, ..quick(wanted, options, self.dice) };
            person.paladin = class == Class::Fighter && page.ability(Power::Paladin).is_some();
            self.enrich(&mut person);
            let Monster { id, name, plural, titled, reminders, .. } = page.clone();
            self.join(Monster { id, name, plural, titled, reminders, ..person.as_monster(self.options) }, person, role);
        }
    }

    /// A titled character's company: a retinue for the greatest casters, and followers outdoors.
    pub fn followers(&mut self, master: &Monster, class: Class, number: usize) {
        if master.band == Band::Retinue {
            for _ in 0..number.min(10) {
                for _ in 0..self.number(const { d("1d4") }, "Apprentices") {
                    self.person(class, if class == Class::Cleric { 4 } else { 7 }, None, "apprentices");
                }
                for _ in 0..self.number(const { d("1d6") }, "Bodyguards") {
                    let level = 3 + self.dice.die(3) as u8;
                    self.person(Class::Fighter, level, None, "bodyguards");
                }
            }
        } else if self.request.site.depth() == 0 {
            for _ in 0..self.number(const { d("2d6") }, "Followers") {
                let level = self.dice.die(4) as u8;
                self.person(class, level, None, "followers");
            }
        }
    }

    /// AD&D's party of characters, made up to nine with followers.
    pub fn adventurers(&mut self) {
        let (depth, table) = (self.request.site.depth().max(1), self.encounter.table);
        let level = if depth <= 4 {
            depth.max(table)
        } else {
            let rolled = self.dice.roll(const { d("1d6+6") }, "Their level");
            (rolled + (i32::from(depth) - rolled).signum()).min(if depth < 16 { 12 } else { 13 }) as u8
        };
        let number = self.number(const { d("1d4+1") }, "Characters");
        let mut callings: Vec<&str> = Vec::new();
        while callings.len() < if depth <= 3 { number } else { 9 } {
            let is_master = callings.len() < number;
            let calling =
                if is_master { advanced::CLASSES.roll(self.dice) } else { advanced::CLASSES.throw(self.dice) };
            let at_odds = |other: &&str| {
                [*other, calling.name]
                    .map(str::to_ascii_lowercase)
                    .iter()
                    .filter(|name| ["paladin", "assassin"].contains(&name.as_str()))
                    .count()
                    == 2
                    && *other != calling.name
            };
            if callings.iter().filter(|name| **name == calling.name).count() >= calling.most.into()
                || callings.iter().any(at_odds)
            {
                continue;
            }
            callings.push(calling.name);
            let level =
                if is_master { level } else { ((level + 1) / 3 + if level > 8 { level / 3 } else { 0 }).max(1) };
            let mut person = self.adventurer(calling.class, level);
            let items = advanced::party_magic(level, &mut Quiet(self.dice));
            self.equip(&mut person, items);
            self.enlist(person, if is_master { "" } else { "henchmen" });
        }
        if depth <= 3 {
            let soldier = Monster {
                name: "Man-at-arms".into(),
                plural: "Men-at-arms".into(),
                armour_class: 4,
                moves: 9,
                abilities: Vec::new(),
                reminders: Vec::new(),
                ..self.printed("bandit")
            };
            self.add(Monster { alignments: self.side().into_iter().collect(), ..soldier }, 9 - number, "followers");
        }
        self.encounter.title = format!("A party of {number} adventurers");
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

/// The plural of a level title.
fn plural_title(title: &str) -> String {
    const ENDINGS: [(&str, &str); 4] = [("ero", "eroes"), ("ief", "ieves"), ("sman", "smen"), ("arch", "archs")];
    let irregular = ENDINGS.iter().find_map(|(one, many)| Some(format!("{}{many}", title.strip_suffix(one)?)));
    irregular.unwrap_or_else(|| plural(title))
}

fn both_armour(one: &Item, other: &Item) -> bool {
    [one, other].iter().all(|item| matches!(item.ware().used, Use::Armour(_)))
}
