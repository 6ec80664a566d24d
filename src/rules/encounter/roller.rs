//! The steps that every encounter shares: following a table, the lair and its hoard, surprise, distance and reaction.

use super::own::OwnRolls;
use super::tables::wilderness;
use super::{Encounter, Entry, Group, MOST_MET, REACTIONS, Reaction, Request, Site, Source, Tables, World};
use crate::dice::{Dice, Roll, Table, d};
use crate::rules::bestiary::{self, Band, Edition, HitDice, Kind, Mind, Monster, Power};
use crate::rules::equipment::{Coin, Item};
use crate::rules::{Alignment, Options, Ruling, treasure};
use crate::words::{capital, span, thousands};

/// The title of a roll that brings nothing.
pub(super) const NOTHING: &str = "No encounter";

/// An encounter being rolled.
pub(super) struct Roller<'a> {
    pub request: &'a Request,
    pub world: &'a World,
    pub options: Options,
    pub dice: &'a mut dyn Dice,
    pub encounter: Encounter,
    /// Whether it is a lair, where the referee or a room key has said.
    pub lair: Option<bool>,
    /// How far it has gone through the referee's tables.
    pub own: OwnRolls<'a>,
}

impl<'a> Roller<'a> {
    pub fn new(request: &'a Request, world: &'a World, dice: &'a mut dyn Dice) -> Self {
        let encounter = Encounter { site: request.site, request: request.clone(), ..Encounter::default() };
        Self { request, world, options: world.options, dice, encounter, lair: None, own: OwnRolls::default() }
    }

    pub fn roll(mut self) -> Result<Encounter, String> {
        match &self.request.source {
            Source::Wandering => self.wander()?,
            Source::Castle => self.castle(),
            Source::Monster(id, number, lair) => {
                let monster = self.world.monster(id).ok_or("That monster is no longer in the bestiary.")?;
                self.lair = *lair;
                self.meet(monster.ruled(self.options), number.map(|number| number as usize));
            }
            Source::Table(name) => self.named_table(name)?,
            Source::Hoard(kind) => {
                let depth = self.request.site.depth().max(1);
                (self.encounter.title, self.encounter.hoard) = match *kind {
                    Some(kind) => (format!("Treasure type {kind}"), treasure::hoard(kind, self.options, self.dice)),
                    None => (
                        format!("Unguarded treasure, level {depth}"),
                        treasure::unguarded(depth, self.options, self.dice),
                    ),
                };
            }
        }
        if let Some(first) = self.encounter.groups.first().map(|group| group.monster.clone()) {
            self.first_sight(&first);
        } else if self.encounter.title.is_empty() {
            self.encounter.title = NOTHING.into();
        }
        Ok(self.encounter)
    }

    /// Whatever wanders the site. A table that the referee made for it comes first.
    pub fn wander(&mut self) -> Result<(), String> {
        match (self.world.tables.iter().find(|own| own.stands_in == Some(self.request.site)), self.request.site) {
            (Some(own), _) => self.own_table(own)?,
            (None, Site::Dungeon(level)) => self.dungeon(level),
            (None, Site::Wilderness(terrain)) => self.follow(wilderness::of(terrain)),
        }
        Ok(())
    }

    /// Whether bands come whole, with their troops, courts and wagons, as they do outdoors.
    pub fn is_whole_band(&self) -> bool {
        matches!(self.request.site, Site::Wilderness(_)) || matches!(self.request.source, Source::Monster(..))
    }

    /// Rolls on a table, and on down through whatever it leads to.
    pub fn follow(&mut self, table: &Table<Entry>) {
        let entry = self.settle(table);
        self.enter(entry);
    }

    /// The entry that a table comes down to, with no table or choice left in it.
    pub fn settle(&mut self, table: &Table<Entry>) -> Entry {
        let mut entry = *table.roll(self.dice);
        loop {
            entry = match entry {
                Entry::Table(table) => return self.settle(table),
                Entry::Reroll => *table.roll(self.dice),
                _ if entry.is_balrog() && self.bars_balrogs() => Entry::Reroll,
                Entry::DownTo(level, shallow, deep) => *if self.request.site.depth() <= level { shallow } else { deep },
                Entry::Either(entries) => {
                    let entry =
                        entries[self.dice.roll(Roll::of(1, entries.len() as u16), "Which of them") as usize - 1];
                    self.dice.tell(&|| entry.to_string());
                    entry
                }
                _ => return entry,
            }
        }
    }

    fn bars_balrogs(&self) -> bool {
        self.options.has(Ruling::NoBalrogs)
            && (self.request.tables == Tables::Booklets || self.request.site.depth() == 0)
    }

    fn enter(&mut self, entry: Entry) {
        match entry {
            Entry::Monster(id) => _ = self.meet(self.printed(id), None),
            Entry::Number(id, roll) => {
                let number = self.by_depth(roll);
                self.meet(self.printed(id), Some(number));
                self.attend(id);
            }
            Entry::Patch(id) => _ = self.meet(self.printed(id), Some(1)),
            Entry::Hydra(id, heads) => {
                let heads = (self.dice.roll(heads, "Heads") - self.levels_above()).max(5);
                let number = (self.request.tables == Tables::Advanced && self.encounter.table > 0)
                    .then(|| self.by_depth(d("1")));
                self.meet(Monster { hit_dice: HitDice::whole(heads as u8), ..self.printed(id) }, number);
                self.attend(id);
            }
            Entry::Dragons(dragons) => self.advanced_dragons(dragons),
            Entry::Former(id, class, level) => {
                let level = self.dice.roll(level, "Level in life");
                let mut monster = self.printed(id);
                let power =
                    if class == crate::rules::character::Class::Cleric { Power::Cleric } else { Power::MagicUser };
                monster.abilities.push(bestiary::Ability { amount: Roll::flat(level as i16), ..power.plain() });
                self.meet(monster, Some(1));
                self.note(format!("It was a {class} of level {level}, and keeps those spells."));
                self.attend(id);
            }
            Entry::Adventurers => self.adventurers(),
            _ => {}
        }
    }

    /// A table's monster under the rulings. The original game's figures stand in for AD&D's where it has them.
    pub fn printed(&self, id: &str) -> Monster {
        let page = bestiary::by_id(id).expect("tables name only monsters in the bestiary");
        let original = bestiary::by_id(&page.same_as).filter(|_| !self.options.has(Ruling::AdvancedFigures));
        original.unwrap_or(page).ruled(self.options)
    }

    /// Meets so many of a monster, or as many as the site's rule gives, with all that comes with them.
    /// Gives their number.
    pub fn meet(&mut self, monster: Monster, number: Option<usize>) -> usize {
        let number = number.unwrap_or_else(|| match self.is_whole_band() {
            true => self.number(monster.appearing, "Number appearing"),
            false => self.number_underground(&monster),
        });
        let rolls_lair = self.is_whole_band() && self.encounter.groups.is_empty();
        let in_lair = self.lair.unwrap_or_else(|| rolls_lair && self.dice.chance(monster.lair.into(), "In the lair"));
        self.encounter.in_lair |= in_lair;
        let monster = Monster { alignments: vec![self.alignment(&monster)], ..monster };
        let before = self.encounter.groups.len();
        let half_hoards = if monster.band.is_dragons() {
            self.dragons(&monster, number, "", in_lair)
        } else {
            self.band(&monster, number, in_lair);
            2
        };
        if self.encounter.title.is_empty() {
            let alone = self.encounter.groups.get(before).filter(|_| number == 1);
            self.encounter.title = capital(&alone.map_or_else(|| monster.counted(number), Group::counted));
        }
        self.wealth(&monster, number, in_lair, half_hoards);
        number
    }

    fn alignment(&mut self, monster: &Monster) -> Alignment {
        let sides = &monster.alignments;
        if sides.len() < 2 {
            return sides.first().copied().unwrap_or_default();
        }
        let side = sides[self.dice.roll(Roll::of(1, sides.len() as u16), "Alignment") as usize - 1];
        self.dice.tell(&|| side.to_string());
        side
    }

    /// Rolls a number of creatures, at least one.
    pub fn number(&mut self, roll: Roll, purpose: &str) -> usize {
        let rolled = self.dice.roll(roll, purpose);
        self.within_most_met(rolled.into())
    }

    /// A number of creatures, at least one. If it has to be cut to the limit, a note says so.
    pub fn within_most_met(&mut self, number: i64) -> usize {
        if number > MOST_MET.into() {
            let (number, most) = (thousands(number), thousands(MOST_MET));
            self.note(format!("The dice gave {number}, which is cut to the limit of {most} met at once."));
        }
        number.clamp(1, MOST_MET.into()) as usize
    }

    /// Adds a group, with hit points rolled.
    pub fn add(&mut self, monster: Monster, number: usize, role: &str) {
        if number == 0 {
            return;
        }
        if let Some((class, level)) = monster.titled {
            return self.titled(&monster, class, level, number, role);
        }
        let mut monster = Monster { hit_dice: monster.hit_dice.settled(self.dice), about: String::new(), ..monster };
        if monster.ability(Power::Heads).is_some() {
            for name in [&mut monster.name, &mut monster.plural] {
                *name = format!("{name} of {} heads", monster.hit_dice.dice);
            }
        }
        let hit_points = (0..number).map(|_| monster.roll_hit_points(self.options, self.dice)).collect();
        self.encounter.groups.push(Group { monster, hit_points, role: role.into(), ..Group::default() });
    }

    /// Adds a rolled number of a built-in monster.
    pub fn add_rolled(&mut self, id: &str, number: Roll, role: &str) {
        let monster = self.printed(id);
        let number = self.number(number, &monster.plural);
        if monster.band == Band::Dragons {
            self.dragons(&monster, number, role, false);
        } else {
            self.add(monster, number, role);
        }
    }

    pub fn note(&mut self, note: String) {
        self.encounter.notes.push(note);
    }

    pub fn coins(&mut self, coin: Coin, count: i64) {
        let count = count.clamp(0, 1_000_000_000) as u32;
        match self.encounter.hoard.iter_mut().find(|item| item.coin() == Some(coin)) {
            Some(heap) => heap.count = heap.count.saturating_add(count),
            None if count > 0 => self.encounter.hoard.insert(0, Item::coins(coin, count)),
            None => {}
        }
    }

    pub fn heap(&mut self, items: Vec<Item>) {
        for item in items {
            match item.coin() {
                Some(coin) => self.coins(coin, item.count.into()),
                None => self.encounter.hoard.push(item),
            }
        }
    }

    /// What they carry and, in the lair, so many halves of their treasure type.
    fn wealth(&mut self, monster: &Monster, number: usize, in_lair: bool, half_hoards: u8) {
        if let Some(kind) = monster.treasure.filter(|_| in_lair) {
            for whole in (0..half_hoards.div_ceil(2)).map(|hoard| half_hoards >= 2 * hoard + 2) {
                let mut items = treasure::hoard(kind, self.options, self.dice);
                if !whole {
                    // Odd items are kept and dropped by turns, so that half of them remain.
                    (0..).zip(&mut items).for_each(|(index, item)| item.count = (item.count + index % 2) / 2);
                    items.retain(|item| item.count > 0);
                }
                self.heap(items);
            }
        } else if in_lair && monster.edition == Edition::Advanced {
            let depth = self.request.site.depth().max(1);
            self.note(format!(
                "{} have no treasure type in the original game, so this is treasure for dungeon level {depth}.",
                monster.plural
            ));
            let items = treasure::unguarded(depth, self.options, self.dice);
            self.heap(items);
        }
        for ability in &monster.abilities {
            let (coin, shares) = match ability.power {
                Power::LairGold if in_lair => (Coin::Gold, 1),
                Power::LairGoldEach if in_lair => (Coin::Gold, number),
                Power::CarriesGold if !in_lair || monster.kind == Kind::Men => (Coin::Gold, number),
                Power::CarriesSilver => (Coin::Silver, number),
                _ => continue,
            };
            let total: i64 = (0..shares).map(|_| i64::from(ability.amount.throw(self.dice))).sum();
            self.coins(coin, total);
            if ability.power >= Power::CarriesGold {
                let sum = format!("{} {coin}", thousands(total));
                self.note(if number == 1 {
                    format!("It carries {sum}.")
                } else {
                    format!("They carry {sum} between them.")
                });
            }
        }
    }

    /// Rolls surprise for the party and then for them. Castles and sleepers steal up on nobody.
    fn surprise(&mut self, monster: &Monster) {
        let castle = self.request.source == Source::Castle;
        let asleep = self.encounter.groups.iter().all(|group| group.asleep);
        let given_away = self.request.site.depth() > 0 && self.request.lit;
        let sides = [
            ("the party", "The party is", Power::Stealthy, castle || asleep),
            ("them", "They are", Power::Alert, castle || given_away),
        ];
        for (side, (whom, who_is, power, safe)) in sides.into_iter().enumerate() {
            let chance = if safe { 0 } else { monster.number(power).unwrap_or(2) };
            if chance > 0 {
                let purpose = format!("Surprise for {whom}, on {}", span(1, chance));
                let surprised = self.dice.roll(const { d("1d6") }, &purpose) <= chance;
                self.dice.tell(&|| format!("{who_is} {}surprised", if surprised { "" } else { "not " }));
                self.encounter.surprised[side] = surprised;
            }
        }
    }

    fn first_sight(&mut self, monster: &Monster) {
        let underground = self.request.site.depth() > 0;
        self.surprise(monster);
        let close = self.encounter.surprised.contains(&true);
        let (roll, purpose) = match (close, underground) {
            (true, _) => (const { d("1d3") }, "Distance when surprised, in tens"),
            (false, true) => (const { d("2d4") }, "Distance, in tens of feet"),
            (false, false) => (const { d("4d6") }, "Distance, in tens of yards"),
        };
        let distance = self.dice.roll(roll, purpose) as u8;
        self.dice.tell(&|| self.request.site.distance(distance));
        self.encounter.distance = distance;
        if self.encounter.reaction.is_none() {
            let attacks = self.dice.chance(monster.number(Power::Hostile).unwrap_or(0), "They attack on sight");
            self.encounter.reaction = Some(if attacks { Reaction::Attacks } else { *REACTIONS.roll(self.dice) });
        }
        if monster.kind == Kind::Men || monster.titled.is_some() {
            self.encounter.speaks_common = true;
        } else if monster.mind == Mind::Intelligent && !monster.band.is_dragons() {
            let common = self.dice.chance(20, "They speak the common tongue");
            self.encounter.speaks_common = common;
            self.note(format!(
                "They speak their own tongue{}.",
                if common { ", and Common" } else { " but not Common" }
            ));
        }
        if underground && !self.encounter.in_lair && self.request.source == Source::Wandering {
            let way = ["from ahead", "from behind", "from the left", "from the right"][self.dice.index(4)];
            self.note(format!("They come {way}, or by the nearest way in to that."));
        } else if !underground && self.encounter.surprised == [true, false] && self.encounter.fighters() >= 3 {
            self.note("They have the party surrounded.".into());
        }
    }
}
