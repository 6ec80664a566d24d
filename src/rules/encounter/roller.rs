//! The steps that every encounter shares: following a table, meeting a monster and adding its groups.

use super::own::OwnRolls;
use super::tables::wilderness;
use super::{Encounter, Entry, Group, MOST_MET, Request, Role, Site, Source, Tables, World};
use crate::dice::{Dice, Printed, Purpose, Roll, RollId, d};
use crate::rules::bestiary::{self, Band, HitDice, Monster, Power};
use crate::rules::character::Class;
use crate::rules::{Alignment, Options, Ruling, treasure};
use crate::words::{capital, thousands};
use crate::{Named, purpose};

/// The title of a roll that brings nothing.
const NOTHING: &str = "No encounter";

/// An encounter being rolled.
pub(super) struct Roller<'a> {
    pub request: &'a Request,
    pub world: &'a World,
    pub options: Options,
    pub dice: &'a mut dyn Dice,
    pub encounter: Encounter,
    /// Whether it is a lair, where the referee or a room key has said.
    pub lair: Option<bool>,
    /// Whether they wait in a room of a key, and so come from no direction.
    pub in_room: bool,
    /// How far it has gone through the referee's tables.
    pub own: OwnRolls<'a>,
    /// For each group, the id of each creature in it, which stays the same when other dice change.
    pub creatures: Vec<Vec<RollId>>,
}

impl<'a> Roller<'a> {
    pub fn new(request: &'a Request, world: &'a World, dice: &'a mut dyn Dice) -> Self {
        let encounter = Encounter { site: request.site, request: request.clone(), ..Encounter::default() };
        let (own, creatures) = (OwnRolls::default(), Vec::new());
        Self { request, world, options: world.options, dice, encounter, lair: None, in_room: false, own, creatures }
    }

    /// Rolls one part of the encounter. See [`Dice::enter`].
    pub fn within<T>(&mut self, part: RollId, roll: impl FnOnce(&mut Self) -> T) -> T {
        self.dice.enter(part);
        let result = roll(self);
        self.dice.leave();
        result
    }

    /// Rolls the encounter, and says whether the dice brought anything.
    pub fn roll(&mut self) -> Result<bool, String> {
        match &self.request.source {
            Source::Wandering => self.wander()?,
            Source::Castle => self.castle(),
            Source::Monster(id, number, lair) => {
                let monster = self.world.monster(id).ok_or("That monster is no longer in the bestiary.")?;
                self.lair = *lair;
                self.meet(monster.figures(self.options), number.map(|number| number as usize));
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
        if !self.encounter.groups.is_empty() {
            self.first_sight();
        } else if self.encounter.title.is_empty() {
            self.encounter.title = NOTHING.into();
            return Ok(false);
        }
        Ok(true)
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
    pub fn follow(&mut self, table: &Printed<Entry>) {
        let entry = self.settle(table);
        self.enter(entry);
    }

    /// The entry that a table comes down to, with no table or choice left in it.
    pub fn settle(&mut self, table: &Printed<Entry>) -> Entry {
        let mut entry = *table.roll(self.dice);
        loop {
            entry = match entry {
                Entry::Table(table) => return self.settle(table),
                Entry::Reroll => *table.roll(self.dice),
                _ if entry.is_balrog() && self.bars_balrogs() => Entry::Reroll,
                Entry::DownTo(level, shallow, deep) => *if self.request.site.depth() <= level { shallow } else { deep },
                Entry::Either(entries) => {
                    let entry =
                        entries[self.dice.roll(Roll::of(1, entries.len() as u16), purpose!("either", "Which of them"))
                            as usize
                            - 1];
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
                let number = self.by_depth(roll, id);
                self.meet(self.printed(id), Some(number));
                self.attend(id);
            }
            Entry::Patch(id) => _ = self.meet(self.printed(id), Some(1)),
            Entry::Hydra(id, heads) => {
                let heads = (self.dice.roll(heads, purpose!("heads", "Heads")) - self.levels_above()).max(5);
                let number = (self.request.tables == Tables::Advanced && self.encounter.table > 0)
                    .then(|| self.by_depth(const { d("1") }, id));
                self.meet(Monster { hit_dice: HitDice::whole(heads as u8), ..self.printed(id) }, number);
                self.attend(id);
            }
            Entry::Dragons(dragons) => self.advanced_dragons(dragons),
            Entry::Former(id, class, level) => {
                let level = self.dice.roll(level, purpose!("level-in-life", "Level in life"));
                let mut monster = self.printed(id);
                let power = if class == Class::Cleric { Power::Cleric } else { Power::MagicUser };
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
        original.unwrap_or(page).figures(self.options)
    }

    /// Meets so many of a monster, or as many as the site's rule gives, with all that comes with them.
    /// Gives their number.
    pub fn meet(&mut self, monster: Monster, number: Option<usize>) -> usize {
        self.within(const { RollId::new("monster") }.of(&monster.id), |roller| roller.roll_band(monster, number))
    }

    fn roll_band(&mut self, monster: Monster, number: Option<usize>) -> usize {
        let number = number.unwrap_or_else(|| match self.is_whole_band() {
            true => self.number(monster.appearing, purpose!("number-appearing", "Number appearing")),
            false => self.number_underground(&monster),
        });
        let rolls_lair = self.is_whole_band() && self.encounter.groups.is_empty();
        let in_lair = self
            .lair
            .unwrap_or_else(|| rolls_lair && self.dice.chance(monster.lair.into(), purpose!("in-lair", "In the lair")));
        self.encounter.in_lair |= in_lair;
        let monster = Monster { alignments: vec![self.alignment(&monster)], ..monster };
        let before = self.encounter.groups.len();
        let half_hoards = if monster.band.is_dragons() {
            self.dragons(&monster, number, Role::Body, in_lair)
        } else {
            self.band(&monster, number, in_lair);
            2
        };
        if self.encounter.title.is_empty() {
            let alone = self.encounter.groups.get(before).filter(|_| number == 1);
            self.encounter.title = capital(&alone.map_or_else(|| monster.counted(number), Group::counted));
            // Such as the orcs who guard a wagon train, or the rest of a centaur glen.
            let more = self.encounter.number_of(&monster.name).saturating_sub(number);
            if more > 0 && monster.titled.is_none() {
                self.encounter.title += &format!(" and {} more", thousands(more as i64));
            }
        }
        self.wealth(&monster, number, in_lair, half_hoards);
        number
    }

    fn alignment(&mut self, monster: &Monster) -> Alignment {
        let sides = &monster.alignments;
        if sides.len() < 2 {
            return sides.first().copied().unwrap_or_default();
        }
        let side =
            sides[self.dice.roll(Roll::of(1, sides.len() as u16), purpose!("alignment", "Alignment")) as usize - 1];
        self.dice.tell(&|| side.to_string());
        side
    }

    /// Rolls a number of creatures, at least one.
    pub fn number(&mut self, roll: Roll, purpose: Purpose) -> usize {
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
    pub fn add(&mut self, monster: Monster, number: usize, role: Role) {
        if number == 0 {
            return;
        }
        let part = const { RollId::new("group") }.of(&monster.id).of(role.id());
        self.within(part, |roller| match monster.rolled_as() {
            Some((class, level)) => roller.titled(&monster, class, level, number, role),
            None => roller.add_monsters(Monster { titled: None, ..monster }, number, role),
        });
    }

    fn add_monsters(&mut self, mut monster: Monster, number: usize, role: Role) {
        monster.hit_dice = monster.hit_dice.settled(self.dice);
        if monster.ability(Power::Heads).is_some() {
            for name in [&mut monster.name, &mut monster.plural] {
                *name = format!("{name} of {} heads", monster.hit_dice.dice);
            }
        }
        let hit_points = (0..number).map(|_| monster.roll_hit_points(self.options, self.dice)).collect();
        self.encounter.groups.push(Group { monster, hit_points, role: role.name().into(), ..Group::default() });
        let part = self.dice.part();
        self.creatures.push((0..number as u64).map(|place| part.numbered(place)).collect());
    }

    /// Adds a rolled number of a built-in monster.
    pub fn add_rolled(&mut self, id: &str, number: Roll, role: Role) {
        let monster = self.printed(id);
        let number = self.number(number, purpose!("companions", "{}", monster.plural).of(id));
        if monster.band == Band::Dragons {
            self.dragons(&monster, number, role, false);
        } else {
            self.add(monster, number, role);
        }
    }

    pub fn note(&mut self, note: String) {
        self.encounter.notes.push(note);
    }
}
