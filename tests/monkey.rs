//! Random commands of every type, sensible and not, never panic or leave a campaign that cannot be read back.

mod support;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ironspike::campaign::*;
use ironspike::dice::{Dice, Roll, Seeded, Table};
use ironspike::exchange::{Bundle, Import, damaged};
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::character::{Character, Class, Fate, Wanted};
use ironspike::rules::combat::Order;
use ironspike::rules::encounter::{Key, OwnTable, Site, Source, tables};
use ironspike::rules::equipment::{Item, Place, stock};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::magic::{self, Spell, SpellName};
use ironspike::rules::treasure::{self, Category};
use support::*;

/// A command, and how to describe it if it goes wrong.
type Move = (Box<dyn Command>, String);

fn boxed(command: impl Command + Debug + 'static) -> Move {
    let text = format!("{command:?}");
    (Box::new(command), text)
}

fn edit<T: Stored + Default>(id: &str, change: impl Fn(&mut T) + 'static) -> Move {
    (Box::new(Edit::new(id, "Edited.", change)), "Edit".into())
}

struct Monkey {
    dice: Seeded,
    tab: Tab,
    wares: Vec<Item>,
}

impl Monkey {
    /// Usually a number below `usual`, and now and then an absurd one.
    fn number(&mut self, usual: usize) -> u32 {
        if self.dice.one_in(15) {
            self.dice.pick(&[0, 61, 127, 128, 255, 65_535, i32::MAX as u32, u32::MAX])
        } else {
            self.dice.below(usual) as u32
        }
    }

    fn place(&mut self, usual: usize) -> usize {
        self.number(usual) as usize
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.dice.one_in(2).then(|| make(self))
    }

    fn id(&mut self, kind: &str) -> String {
        let ids: Vec<String> = self.tab.of_kind(kind).map(|(id, _)| id.into()).collect();
        if ids.is_empty() || self.dice.one_in(30) { "nobody".into() } else { self.dice.pick(&ids) }
    }

    fn who(&mut self) -> String {
        self.id("character")
    }

    fn uid(&mut self, sheet: &Character) -> u32 {
        let wants_magic = self.dice.one_in(3);
        let uids = sheet.items.iter().filter(|item| item.magic || !wants_magic).map(|item| item.uid);
        self.dice.pick(&uids.chain([0]).collect::<Vec<_>>())
    }

    fn item(&mut self) -> Box<Item> {
        Box::new(match self.dice.below(6) {
            0 | 1 => treasure::magic_item(self.dice.any::<Category>(), self.tab.options(), &mut self.dice)
                .pop()
                .unwrap_or_default(),
            2 => Item::coins(self.dice.any(), self.number(100_000)),
            3 => Item {
                value: self.number(500),
                weight: self.maybe(|monkey| monkey.number(50)),
                plus: self.number(4) as i8,
                boon: self.maybe(|monkey| monkey.dice.any()),
                count: self.number(4),
                ..self.dice.pick(&self.wares)
            },
            _ => self.dice.pick(&self.wares),
        })
    }

    fn spell(&mut self) -> SpellName {
        let listed = magic::all().nth(self.dice.below(220)).map(Spell::named);
        listed.unwrap_or_else(|| (self.dice.any(), self.number(10) as u8, self.dice.pick(&["", "Glow"]).into()))
    }

    fn monster(&mut self) -> String {
        if self.dice.one_in(10) {
            self.id("monster")
        } else {
            bestiary::all()[self.dice.below(bestiary::all().len())].id.clone()
        }
    }

    fn site(&mut self) -> Site {
        if self.dice.one_in(3) { Site::Wilderness(self.dice.any()) } else { Site::Dungeon(self.number(12) as u8) }
    }

    fn next(&mut self) -> Move {
        let id = self.who();
        let sheet = self.tab.get::<Character>(&id).unwrap_or_default();
        let class =
            sheet.careers.first().filter(|_| !self.dice.one_in(4)).map_or(self.dice.any(), |career| career.class);
        match self.dice.below(40) {
            0 => self.create(),
            1..3 => boxed(On(id, self.attempt(&sheet))),
            3..9 => boxed(On(id, self.goods(&sheet))),
            9..13 => boxed(On(id, self.advance(class))),
            13..16 => boxed(On(id, self.magic(&sheet))),
            16 => boxed(On(id, self.follow())),
            17 => boxed(On(id, self.downtime())),
            18 => self.content(),
            19 | 20 => self.sundry(&id),
            21..24 => boxed(self.explore()),
            24..28 => boxed(self.meet()),
            28 | 29 => boxed(self.divide()),
            _ => boxed(self.battle(&sheet)),
        }
    }

    fn create(&mut self) -> Move {
        boxed(match self.dice.below(4) {
            0 => Create::Party(self.dice.below(3) as u8, self.number(12) as u8),
            1 => {
                let met = self
                    .tab
                    .encounter()
                    .and_then(|met| met.groups.iter().flat_map(|group| group.people.clone()).next());
                Create::Made(
                    met.unwrap_or_else(|| plain(self.dice.any(), &[(self.dice.any(), self.dice.pick(&[0, 1, 9, 60]))]))
                        .into(),
                )
            }
            _ => Create::Quick(Wanted {
                class: self.maybe(|monkey| monkey.dice.any()),
                level: self.number(20) as u8,
                race: self.maybe(|monkey| monkey.dice.any()),
                alignment: self.maybe(|monkey| monkey.dice.any()),
                split: self.maybe(|monkey| monkey.dice.one_in(2)),
            }),
        })
    }

    fn attempt(&mut self, sheet: &Character) -> Try {
        match self.dice.below(5) {
            0 => Try::Hurt((self.number(12) as i32).wrapping_sub(6)),
            1 => Try::Save(self.dice.any()),
            2 => Try::Attack(self.dice.pick(&sheet.weapons(self.tab.options())).item.uid, self.dice.one_in(2)),
            3 => Try::Skill(self.dice.any(), self.number(12) as u8),
            _ => Try::Turn(self.number(10) as u8),
        }
    }

    fn goods(&mut self, sheet: &Character) -> Goods {
        let (uid, count, holder) = (self.uid(sheet), self.number(5), Place::In(self.uid(sheet)));
        match self.dice.below(15) {
            0 => Goods::Buy(self.item(), self.dice.pick(&[0, 1, 1, 3, 1001])),
            1 => Goods::BuyKit(self.dice.any()),
            2 => Goods::Return(self.item()),
            3..6 => Goods::Gain(self.item()),
            6..9 => Goods::Put(
                uid,
                count,
                self.dice.pick(&[Place::Ready, Place::Ready, Place::Carried, Place::Bank, holder]),
            ),
            9 => Goods::Give(uid, count, self.who(), self.number(3)),
            10 => Goods::Sell(uid, count, self.number(50_000)),
            11 => Goods::Spend(self.number(20)),
            12 => Goods::Use(uid),
            13 => Goods::Scorch(uid),
            _ => Goods::Contest(uid),
        }
    }

    fn advance(&mut self, class: Class) -> Advance {
        match self.dice.below(13) {
            0 => Advance::Award(self.number(50_000)),
            1 => Advance::LevelUp(class),
            2 => Advance::SetLevel(class, self.number(22) as u8),
            3 => Advance::Drain,
            4 => Advance::Restore,
            5 => Advance::ChangeClass(self.dice.any()),
            6 => Advance::Trade(class, self.place(2)),
            7 => Advance::LayHands(self.who()),
            8 => Advance::Meet(self.dice.any()),
            9 => Advance::Raise,
            10 if self.dice.one_in(3) => Advance::Bequeath,
            _ => Advance::Meet(Fate::Alive),
        }
    }

    fn magic(&mut self, sheet: &Character) -> Magic {
        match self.dice.below(9) {
            0 => Magic::Prepare(self.spell(), self.dice.one_in(2)),
            1 => Magic::Unprepare(self.place(4)),
            2 => Magic::PrepareUsual,
            3 => Magic::Regain,
            4 | 5 => Magic::Cast(self.place(sheet.prepared.len()), self.who()),
            6 => Magic::Read(scroll(sheet), self.place(2), self.who()),
            7 => Magic::Learn(self.spell(), self.dice.one_in(2)),
            _ => Magic::Forget(sheet.book.first().cloned().unwrap_or_else(|| self.spell())),
        }
    }

    fn follow(&mut self) -> Follow {
        match self.dice.below(4) {
            0 => Follow::Advertise,
            1 => Follow::Offer(
                self.maybe(|monkey| monkey.dice.any()),
                self.number(200),
                self.number(50),
                self.number(4) as i8,
            ),
            2 => Follow::Serve(self.maybe(Self::who)),
            _ => Follow::Morale,
        }
    }

    fn downtime(&mut self) -> Downtime {
        match self.dice.below(6) {
            0 => Downtime::PayMonth,
            1 => Downtime::Research(self.spell(), self.number(6) as u8),
            2 => Downtime::Make(self.place(7)),
            3 => Downtime::Scribe(self.spell()),
            4 => Downtime::Build,
            _ => Downtime::Collect,
        }
    }

    fn content(&mut self) -> Move {
        let name = self.dice.pick(&["Crypt", "Tomb", "Grue", "龍", " "]).to_string();
        boxed(match self.dice.below(5) {
            0 => {
                let like = bestiary::by_id(&self.monster()).cloned().unwrap_or_else(|| Monster::new(&name));
                Content::Monsters(vec![Monster { id: String::new(), name, ..like }])
            }
            1 => {
                let texts = ["[Crypt]", "Roll on Tomb", "1d4 grues and 2d6 orcs", "3d6x10 bats' bones", "", "0 trolls"];
                let rows = (0..self.dice.below(4) as i32)
                    .map(|row| (row * 2, row * 2 + 2, self.dice.pick(&texts).into()))
                    .collect();
                let table = Table { name: name.into(), book: "".into(), die: Roll::of(1, 6), rows };
                Content::Tables(vec![OwnTable { id: String::new(), table, stands_in: self.maybe(Self::site) }])
            }
            2 => Content::Ware(OwnWare { id: String::new(), item: Item { name, ..*self.item() } }.into()),
            3 => {
                let spell = Spell {
                    working: self.dice.any(),
                    element: self.dice.any(),
                    dice: Roll::of(self.dice.pick(&[1, 1000]), 6),
                    ..Spell::blank(&self.spell())
                };
                Content::Spell(OwnSpell { id: String::new(), spell }.into())
            }
            _ => {
                let kind = self.dice.pick(&["monster", "table", "ware", "spell", "kept", "key", "character"]);
                Content::Delete(kind, self.id(kind))
            }
        })
    }

    fn sundry(&mut self, id: &str) -> Move {
        let (options, number) = (self.dice.rulings(), self.number(5));
        match self.dice.below(10) {
            0 => boxed(Rest(number as u16)),
            1 => boxed(Note::Write(self.dice.pick(&["", "Ünder the stair"]).into())),
            2 => boxed(Note::Strike(self.id("journal"))),
            3 => edit("", move |settings: &mut Settings| settings.options = options),
            4 => edit("", move |settings: &mut Settings| settings.options.prices = (number as u16).wrapping_mul(33)),
            5 => {
                let (stat, sign) = (self.dice.any(), self.dice.pick(&[1, -1]));
                edit(id, move |character: &mut Character| {
                    character.set_override(stat, (number as i32).wrapping_mul(sign))
                })
            }
            6 => {
                let (score, away) = (self.dice.any(), self.dice.one_in(4));
                edit(id, move |character: &mut Character| {
                    (character.scores[score], character.away) = (number as u8, away)
                })
            }
            7 => edit(id, move |character: &mut Character| {
                (character.stronghold, character.hirelings) =
                    (vec![("moat".into(), number)], vec![("archer".into(), number)]);
            }),
            8 => {
                let (travel, tables, track) =
                    (self.dice.any(), self.maybe(|monkey| monkey.dice.any()), self.dice.one_in(2));
                edit("", move |expedition: &mut Expedition| {
                    (expedition.travel, expedition.tables, expedition.track) = (travel, tables, track)
                })
            }
            _ => {
                let bundle = Bundle::for_player(&self.tab, id);
                let taken = bundle.preview(&self.tab).iter().flat_map(|arrival| arrival.choices()).collect();
                let imports = [
                    Import::Merge(bundle.clone(), taken),
                    Import::Mend(bundle),
                    Import::Restore(Bundle::of(&self.tab)),
                ];
                (Box::new(self.dice.pick(&imports)), "Import".into())
            }
        }
    }

    fn explore(&mut self) -> Explore {
        match self.dice.below(9) {
            0 => Explore::Go(self.site()),
            1 => Explore::Try(self.dice.any()),
            2 => Explore::Trap,
            3 => Explore::Spike,
            4 => Explore::Forward(self.who()),
            5 => Explore::Light(self.dice.one_in(2)),
            6 if self.dice.one_in(2) => Explore::SwitchSite,
            _ => Explore::Next(self.dice.one_in(4)),
        }
    }

    fn meet(&mut self) -> Meet {
        let rolls = self.tab.encounter().map_or(Vec::new(), |met| met.rolls.clone());
        let kept = self.id("kept");
        match self.dice.below(19) {
            0 if !rolls.is_empty() => {
                Meet::Change(self.dice.pick(&rolls), self.maybe(|monkey| monkey.number(12) as i32))
            }
            1 => Meet::HitPoints(self.place(2), self.place(2), self.maybe(|monkey| monkey.number(30) as i16)),
            2 => Meet::Keep,
            3 => Meet::Recall { kept },
            17 => Meet::Enter { key: self.id(Key::KIND), room: self.place(3) },
            18 => Meet::Describe { key: self.id(Key::KIND), room: self.place(3), text: "Straw.".into() },
            4 => Meet::Parley(self.who(), self.number(3) as i8),
            5 | 6 => Meet::Flee(self.maybe(|monkey| monkey.dice.any())),
            7 => Meet::Loot,
            8 => Meet::Dismiss,
            9 => Meet::Stock(self.dice.pick(&[0, 1, 3, 100_000])),
            10 => Meet::Restock(self.id(Key::KIND), self.place(2)),
            11 => Meet::Roll(self.dice.pick(&[Source::Castle, Source::Table("Crypt".into()), Source::Hoard(None)])),
            12 => Meet::Roll(Source::Hoard(Some(self.dice.any()))),
            13 => Meet::Roll(Source::Table(
                tables::all().nth(self.dice.below(70)).map_or(String::new(), |table| table.name.to_string()),
            )),
            14 => Meet::Roll(Source::Monster(
                self.monster(),
                Some(self.number(6)),
                self.maybe(|monkey| monkey.dice.one_in(2)),
            )),
            _ => Meet::Roll(Source::Wandering),
        }
    }

    fn divide(&mut self) -> Divide {
        match self.dice.below(4) {
            0 => Divide::Treasure((0..self.dice.below(4)).map(|_| (self.who(), self.number(3))).collect()),
            1 => Divide::Item(self.place(3), self.maybe(Self::who)),
            2 if self.dice.one_in(4) => Divide::Bank,
            2 => Divide::Find(self.item()),
            _ => Divide::Experience,
        }
    }

    fn battle(&mut self, sheet: &Character) -> Battle {
        let figures = self.tab.get::<Tracker>("").map_or(0, |tracker| tracker.fight.state.figures.len());
        let (actor, place) = (self.number(figures) as u16, self.place(4));
        let targets: Vec<u16> = (0..self.dice.below(3)).map(|_| self.number(figures) as u16).collect();
        match self.dice.below(if figures == 0 { 2 } else { 22 }) {
            _ if figures > 60 && self.dice.one_in(2) => Battle::End,
            0 => Battle::Start,
            1 => Battle::Add(self.monster(), self.number(5), self.dice.any()),
            2..6 => {
                let orders = [
                    Order::Act,
                    Order::Strike(None),
                    Order::Strike(Some(place)),
                    Order::Backstab,
                    Order::Cast(place),
                    Order::Turn,
                    Order::Use(place),
                ];
                Battle::Order(actor, self.dice.pick(&orders), targets)
            }
            6 => Battle::Read(actor, scroll(sheet), self.place(2), targets),
            7 => Battle::Side(self.dice.any(), self.maybe(|monkey| monkey.number(6) as u16), targets),
            8..11 => Battle::FinishRound,
            11..15 => Battle::NextRound,
            15 => Battle::Damage(
                self.maybe(|_| actor),
                targets,
                (self.number(20) as i32).wrapping_sub(5),
                self.dice.any(),
            ),
            16 => Battle::Save(targets, self.dice.any()),
            17 | 18 => Battle::Set(targets, self.dice.any(), !self.dice.one_in(3)),
            19 => Battle::Morale(self.dice.any()),
            20 => Battle::Sell(actor),
            _ => Battle::End,
        }
    }

    fn check(&self) {
        let reopened = self.tab.reopened();
        assert!(reopened.texts() == self.tab.texts(), "the store differs from the campaign");
        for (key, record) in reopened.records() {
            assert!(!damaged(key, record), "{key} cannot be read back: {}", record.text);
        }
        reopened.all::<Character>().iter().for_each(|character| derive_all(character, reopened.options()));
        let _ = (reopened.awards(), reopened.party_move(), reopened.muster(&mut reopened.line_up()));
    }

    /// Plays a campaign, noting each command before it is tried and each kind that has worked.
    fn play(&mut self, last: &mut String, worked: &mut BTreeMap<String, u32>) {
        self.tab.rule(self.dice.rulings());
        self.tab.does(&Create::Party(4, self.dice.die(14) as u8));
        for step in 1..=250 {
            if self.dice.one_in(25) {
                let _ = self.tab.vault.rewind(!self.dice.one_in(3));
            }
            let command;
            (command, *last) = self.next();
            let (now, seed) = (attempt().now, self.dice.die(u32::MAX).into());
            let before = self.tab.records().clone();
            match self
                .tab
                .vault
                .apply(&*command, &Attempt { now, seed, allowed: self.dice.one_in(3), pins: Vec::new() })
            {
                Ok(outcome) => {
                    assert!(!outcome.text.is_empty());
                    let deed = last
                        .strip_prefix("On(")
                        .and_then(|rest| rest.split_once(", "))
                        .map_or(&**last, |parts| parts.1);
                    *worked.entry(deed.split(['(', ')']).next().unwrap().into()).or_default() += 1;
                }
                Err(refusal) => {
                    let same = |(old, new): (&std::rc::Rc<Record>, _)| std::rc::Rc::ptr_eq(old, new);
                    assert!(
                        before.len() == self.tab.records().len()
                            && before.values().zip(self.tab.records().values()).all(same)
                    );
                    assert!(last == "Edit" || !refusal.to_string().contains("cannot be saved"), "{refusal}");
                }
            }
            if step % 50 == 0 {
                *last = "the check".into();
                self.check();
            }
        }
    }
}

fn scroll(sheet: &Character) -> u32 {
    sheet.items.iter().find(|item| !item.spells.is_empty()).map_or(0, |item| item.uid)
}

#[test]
fn a_hundred_thousand_random_commands_leave_the_campaign_whole() {
    let (mut failures, mut worked) = (Vec::new(), BTreeMap::new());
    for seed in 0..400 {
        let (mut monkey, mut last) =
            (Monkey { dice: Seeded::new(seed), tab: Tab::new(), wares: stock().collect() }, String::new());
        if catch_unwind(AssertUnwindSafe(|| monkey.play(&mut last, &mut worked))).is_err() {
            failures.push(format!("seed {seed}: {last:.200}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(worked.len() >= 85, "too few kinds of command ever worked: {worked:?}");
}

#[test]
fn the_greatest_damage_can_be_dealt_twice_over() {
    let mut tab = Tab::new();
    tab.does(&Battle::Add("orc".into(), 1, Default::default()));
    tab.does(&Battle::Damage(None, vec![0, 0], i32::MAX, bestiary::Element::Force));
}
