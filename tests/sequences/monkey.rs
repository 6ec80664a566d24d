//! Random commands of every type, sensible and not.

use std::fmt::Debug;

use crate::support::*;
use ironspike::campaign::*;
use ironspike::dice::{Dice, Roll, Seeded, Table};
use ironspike::exchange::{Bundle, Import};
use ironspike::narration::Narrated;
use ironspike::rules::bestiary::{self, Monster};
use ironspike::rules::character::{Character, Class, Fate, Wanted};
use ironspike::rules::combat::Order;
use ironspike::rules::effects::{Effect, Effects, Trigger};
use ironspike::rules::encounter::{Key, OwnTable, Site, Source, tables};
use ironspike::rules::equipment::{Item, Place, stock};
use ironspike::rules::magic::{self, Spell, SpellName};
use ironspike::rules::treasure::{self, Category};

/// A command, and how to describe it if it goes wrong.
pub struct Move {
    pub command: Box<dyn Narrated>,
    pub description: String,
    /// The id of the character whose own act it is.
    pub actor: Option<String>,
}

pub fn boxed(command: impl Narrated + Debug + 'static) -> Move {
    Move { description: format!("{command:?}"), command: Box::new(command), actor: None }
}

fn by<D: Deed + Debug + 'static>(id: &str, deed: D) -> Move
where
    On<D>: Narrated,
{
    let (description, actor) = (format!("{deed:?}"), deed.is_their_act().then(|| id.into()));
    Move { command: Box::new(On::new(id, deed)), description, actor }
}

pub struct Monkey {
    pub dice: Seeded,
    pub tab: Tab,
    wares: Vec<Item>,
}

impl Monkey {
    /// One with a party of four, under random rulings.
    pub fn new(seed: u64) -> Self {
        let (mut dice, mut tab) = (Seeded::new(seed), Tab::new());
        tab.rule(dice.rulings());
        let party = Create::Party { size: 4, level: dice.die(14) as u8 };
        tab.vault.apply(&party, &Attempt { now: 1, seed, ..Attempt::default() }).unwrap();
        Self { dice, tab, wares: stock().collect() }
    }

    /// Usually a number below `usual`, and now and then an absurd one.
    pub fn number(&mut self, usual: usize) -> u32 {
        if self.dice.one_in(15) {
            self.dice.pick(&[0, 61, 127, 128, 255, 65_535, i32::MAX as u32, u32::MAX])
        } else {
            self.dice.below(usual) as u32
        }
    }

    pub fn place(&mut self, usual: usize) -> usize {
        self.number(usual) as usize
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.dice.one_in(2).then(|| make(self))
    }

    pub fn id(&mut self, kind: &str) -> String {
        let ids: Vec<String> = self.tab.of_kind(kind).map(|(id, _)| id.into()).collect();
        if ids.is_empty() || self.dice.one_in(30) { "nobody".into() } else { self.dice.pick(&ids) }
    }

    pub fn who(&mut self) -> String {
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
                effects: self.effects(),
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

    pub fn monster(&mut self) -> String {
        if self.dice.one_in(10) {
            self.id("monster")
        } else {
            bestiary::all()[self.dice.below(bestiary::all().len())].id.clone()
        }
    }

    fn site(&mut self) -> Site {
        if self.dice.one_in(3) { Site::Wilderness(self.dice.any()) } else { Site::Dungeon(self.number(12) as u8) }
    }

    pub fn next(&mut self) -> Move {
        if self.dice.one_in(if self.tab.is_on_a_map() { 2 } else { 40 }) {
            return self.in_a_dungeon();
        }
        let id = self.who();
        let sheet = self.tab.get::<Character>(&id).unwrap_or_default();
        let class =
            sheet.careers.first().filter(|_| !self.dice.one_in(4)).map_or(self.dice.any(), |career| career.class);
        match self.dice.below(43) {
            0 => self.create(),
            1..3 => by(&id, self.attempt(&sheet)),
            3..9 => by(&id, self.goods(&sheet)),
            9..13 => by(&id, self.advance(class)),
            13..16 => by(&id, self.magic(&sheet)),
            16 => by(&id, self.follow()),
            17 => by(&id, self.downtime()),
            18 if self.dice.one_in(4) => {
                boxed(Discover { sample: self.dice.pick(&treasure::items(greyhawk())).into() })
            }
            18 => self.content(),
            19 | 20 => self.sundry(&id),
            21..24 => boxed(self.explore()),
            24..28 => boxed(self.meet()),
            28 | 29 => boxed(self.divide()),
            30 | 31 => by(&id, self.amend(&sheet, class)),
            32 => boxed(self.stock()),
            _ => boxed(self.battle(&sheet)),
        }
    }

    fn create(&mut self) -> Move {
        boxed(match self.dice.below(4) {
            0 => Create::Party { size: self.dice.below(3) as u8, level: self.number(12) as u8 },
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
            0 => Try::Hurt { damage: (self.number(12) as i32).wrapping_sub(6) },
            1 => Try::Save(self.dice.any()),
            2 => Try::Attack {
                weapon: ItemId(self.dice.pick(&sheet.weapons(self.tab.options())).item.uid),
                from_behind: self.dice.one_in(2),
            },
            3 => Try::Skill { skill: self.dice.any(), victim_level: self.number(12) as u8 },
            _ => Try::Turn { row: self.number(10) as u8 },
        }
    }

    fn goods(&mut self, sheet: &Character) -> Goods {
        let (uid, count, holder) = (self.uid(sheet), self.number(5), Place::In(self.uid(sheet)));
        match self.dice.below(15) {
            0 => Goods::Buy { bundle: self.item(), bundles: self.dice.pick(&[0, 1, 1, 3, 1001]) },
            1 => Goods::BuyKit(self.dice.any()),
            2 => Goods::Return(self.item()),
            3..6 => Goods::Gain(self.item()),
            6..9 => Goods::Put {
                item: ItemId(uid),
                count,
                place: self.dice.pick(&[Place::Ready, Place::Ready, Place::Carried, Place::Bank, holder]),
            },
            9 => Goods::Give { item: ItemId(uid), count, to: self.who()[..].into(), gold: self.number(3) },
            10 => Goods::Sell { item: ItemId(uid), count, gold: self.number(50_000) },
            11 => Goods::Spend { gold: self.number(20) },
            12 => Goods::Use(ItemId(uid)),
            13 => Goods::Scorch(ItemId(uid)),
            _ => Goods::Contest(ItemId(uid)),
        }
    }

    fn advance(&mut self, class: Class) -> Advance {
        match self.dice.below(13) {
            0 => Advance::Award { points: self.number(50_000) },
            1 => Advance::LevelUp(class),
            2 => Advance::SetLevel { class, level: self.number(22) as u8 },
            3 => Advance::Drain,
            4 => Advance::Restore,
            5 => Advance::ChangeClass(self.dice.any()),
            6 => Advance::Trade { class, place: self.place(2) },
            7 => Advance::LayHands { patient: self.who()[..].into() },
            8 => Advance::Meet(self.dice.any()),
            9 => Advance::Raise,
            10 if self.dice.one_in(3) => Advance::Bequeath(self.heir()),
            _ => Advance::Meet(Fate::Alive),
        }
    }

    fn heir(&mut self) -> Heir {
        match self.dice.below(3) {
            0 => Heir::Quick,
            1 => Heir::Made(plain(self.dice.any(), &[(self.dice.any(), 1)]).into()),
            _ => Heir::Existing(self.who().into()),
        }
    }

    fn magic(&mut self, sheet: &Character) -> Magic {
        match self.dice.below(9) {
            0 => Magic::Prepare { spell: self.spell(), reversed: self.dice.one_in(2) },
            1 => Magic::Unprepare { place: self.place(4) },
            2 => Magic::PrepareUsual,
            3 => Magic::Regain,
            4 | 5 => Magic::Cast { place: self.place(sheet.prepared.len()), friend: self.who()[..].into() },
            6 => Magic::Read { scroll: ItemId(scroll(sheet)), place: self.place(2), friend: self.who()[..].into() },
            7 => Magic::Learn { spell: self.spell(), by_chance: self.dice.one_in(2) },
            _ => Magic::Forget(sheet.book.first().cloned().unwrap_or_else(|| self.spell())),
        }
    }

    fn follow(&mut self) -> Follow {
        match self.dice.below(4) {
            0 => Follow::Advertise,
            1 => Follow::Offer(Offer {
                class: self.maybe(|monkey| monkey.dice.any()),
                gold: self.number(200),
                wage: self.number(50),
                bonus: self.number(4) as i8,
            }),
            2 => Follow::Serve { master: self.maybe(Self::who).map(Into::into) },
            _ => Follow::Morale,
        }
    }

    fn downtime(&mut self) -> Downtime {
        match self.dice.below(6) {
            0 => Downtime::PayMonth,
            1 => Downtime::Research { spell: self.spell(), stakes: self.number(6) as u8 },
            2 => Downtime::Make { recipe: self.place(7) },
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
                let spell = Spell { effects: self.effects(), ..Spell::blank(&self.spell()) };
                Content::Spell(OwnSpell { id: String::new(), spell }.into())
            }
            _ => {
                let kind = self.dice.pick(&["monster", "table", "ware", "spell", "kept", "key", "character"]);
                Content::Delete { kind: kind.into(), id: self.id(kind) }
            }
        })
    }

    fn amend(&mut self, sheet: &Character, class: Class) -> Amend {
        let (number, on) = (self.number(5), self.dice.one_in(4));
        match self.dice.below(15) {
            0 => Amend::Override {
                stat: self.dice.any(),
                total: self.maybe(|monkey| (number as i32).wrapping_mul(monkey.dice.pick(&[1, -1]))),
            },
            1 => Amend::Score { score: self.dice.any(), value: number as u8 },
            2 => Amend::Away { is_away: on },
            3 => Amend::Stronghold { part: self.dice.pick(&["moat", "small-tower"]).into(), count: number },
            4 => Amend::Hirelings { kind: self.dice.pick(&["archer", "spy"]).into(), count: number },
            5 => Amend::Race(self.dice.any()),
            6 => Amend::Alignment(self.dice.any()),
            7 => Amend::Paladin { is_paladin: on },
            8 => Amend::Afflict(self.dice.any()),
            9 => Amend::Cure(self.dice.any()),
            10 => Amend::Experience { class, points: self.number(50_000) },
            11 => Amend::Acting(self.dice.any()),
            12 => Amend::Item(Item { uid: self.uid(sheet), ..*self.item() }.into()),
            13 => Amend::Barony { people: self.number(2000) },
            _ => Amend::Wage { gold: number },
        }
    }

    fn stock(&mut self) -> Stock {
        let (key, room) = (self.id(Key::KIND).into(), self.place(3));
        match self.dice.below(6) {
            0 => Stock::Describe { key, room, text: "Straw.".into() },
            1 => Stock::Afresh { key, room },
            2 => Stock::Empty { key, room },
            3 => Stock::Fill { key, room },
            _ => Stock::Level { rooms: self.dice.pick(&[0, 1, 3, 100_000]) },
        }
    }

    fn sundry(&mut self, id: &str) -> Move {
        let (number, on) = (self.number(5), self.dice.one_in(2));
        match self.dice.below(14) {
            0 => boxed(Rest { days: number as u16 }),
            1 => boxed(Note::Write { text: self.dice.pick(&["", "Ünder the stair"]).into() }),
            2 => boxed(Note::Strike(self.id("journal").into())),
            3 => boxed(Configure::Ruling { ruling: self.dice.any(), on }),
            4 => boxed(Configure::Prices { percent: (number as u16).wrapping_mul(33) }),
            5 => boxed(Configure::Preset(self.dice.any())),
            6 => boxed(Arrange::Travel(self.dice.any())),
            7 => boxed(Arrange::Tables(self.dice.any())),
            8 => boxed(Arrange::Track { is_followed: on }),
            9 => boxed(Arrange::StartTimer { name: "It".into(), turns: number }),
            10 => boxed(Arrange::EndTimer { place: number as usize }),
            11 => boxed(self.dice.pick(&[
                Terms::Subduing { on },
                Terms::Daylight { on },
                Terms::Distance { inches: number as u8 },
                Terms::Front { abreast: number as u16 },
            ])),
            _ => {
                let bundle = Bundle::for_player(&self.tab, id);
                let taken = bundle.preview(&self.tab).iter().flat_map(|arrival| arrival.choices()).collect();
                let imports = [
                    Import::Merge(bundle.clone(), taken),
                    Import::Mend(bundle),
                    Import::Restore(Bundle::of(&self.tab)),
                ];
                Move { command: Box::new(self.dice.pick(&imports)), description: "Import".into(), actor: None }
            }
        }
    }

    fn explore(&mut self) -> Explore {
        match self.dice.below(9) {
            0 => Explore::Go(self.site()),
            1 => Explore::Try(self.dice.any()),
            2 => Explore::Trap,
            3 => Explore::Spike,
            4 => Explore::ChangePlaces { one: self.who().into(), other: self.who().into() },
            5 => self.dice.pick(&[Explore::Light, Explore::PutOutLights]),
            6 if self.dice.one_in(2) => Explore::SwitchSite,
            _ => Explore::Next { resting: self.dice.one_in(4) },
        }
    }

    fn meet(&mut self) -> Meet {
        let rolls = self.tab.encounter().map_or(Vec::new(), |met| met.rolls.clone());
        let kept = self.id("kept");
        match self.dice.below(17) {
            0 if !rolls.is_empty() => {
                Meet::Change { roll: self.dice.pick(&rolls), total: self.maybe(|monkey| monkey.number(12) as i32) }
            }
            1 => Meet::HitPoints {
                group: self.place(2),
                place: self.place(2),
                points: self.maybe(|monkey| monkey.number(30) as i16),
            },
            2 => Meet::Keep,
            3 => Meet::Recall(kept.into()),
            9 => Meet::Enter { key: self.id(Key::KIND).into(), room: self.place(3) },
            4 => Meet::Parley { speaker: self.who()[..].into(), modifier: self.number(3) as i8 },
            5 | 6 => Meet::Flee { ruse: self.maybe(|monkey| monkey.dice.any()) },
            7 => Meet::Loot,
            8 => Meet::Dismiss,
            10 => Meet::Recruit,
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
            0 => Divide::Treasure(
                (0..self.dice.below(4)).map(|_| Portion { who: self.who().into(), weight: self.number(3) }).collect(),
            ),
            1 => Divide::Item { place: self.place(3), taker: self.maybe(Self::who).map(Into::into) },
            2 if self.dice.one_in(4) => Divide::Bank,
            2 if self.dice.one_in(4) => Divide::CountAt { level: self.number(12) as u8 },
            2 if self.dice.one_in(4) => Divide::Carry { moves: self.dice.pick(&[12, 6, 0]) },
            2 if self.dice.one_in(4) => Divide::Recover { place: self.place(2) },
            2 => Divide::Find(self.item()),
            _ => Divide::Experience,
        }
    }

    fn battle(&mut self, sheet: &Character) -> Battle {
        let figures = self.tab.get::<Tracker>("").map_or(0, |tracker| tracker.fight.state.figures.len());
        let (actor, place) = (self.number(figures) as u16, self.place(4));
        let targets: Vec<_> = (0..self.dice.below(3)).map(|_| FigureId(self.number(figures) as u16)).collect();
        match self.dice.below(if figures == 0 { 2 } else { 22 }) {
            _ if figures > 60 && self.dice.one_in(2) => Battle::End,
            0 => Battle::Start,
            1 => Battle::Add { monster: self.monster()[..].into(), number: self.number(5), side: self.dice.any() },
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
                Battle::Order {
                    modifier: self.dice.pick(&[0, 0, 2, -128]),
                    actor: FigureId(actor),
                    order: self.dice.pick(&orders),
                    targets,
                }
            }
            6 => Battle::Read { reader: FigureId(actor), scroll: ItemId(scroll(sheet)), place: self.place(2), targets },
            7 => Battle::Side { side: self.dice.any(), troop: self.maybe(|monkey| monkey.number(6) as u16), targets },
            8 => self.manoeuvre(FigureId(actor), figures as u16),
            9 => Battle::OthersAct,
            10 => Battle::FinishRound,
            11..15 => Battle::NextRound,
            15 => Battle::Damage {
                save: self.maybe(|monkey| monkey.dice.any()),
                targets,
                damage: (self.number(20) as i32).wrapping_sub(5),
                element: self.dice.any(),
            },
            16 => Battle::Save { targets, save: self.dice.any() },
            17 | 18 => Battle::Set { targets, condition: self.dice.any(), on: !self.dice.one_in(3) },
            19 => Battle::Morale(self.dice.any()),
            20 => Battle::Sell(FigureId(actor)),
            _ => Battle::End,
        }
    }
}

impl Monkey {
    fn effects(&mut self) -> Effects {
        let effect = |monkey: &mut Self| Effect {
            trigger: if monkey.dice.one_in(2) { Trigger::Used } else { monkey.dice.any() },
            target: monkey.dice.any(),
            outcome: monkey.dice.any(),
            amount: Roll::of(monkey.dice.pick(&[0, 1, 1000]), 6),
            count: Roll::of(monkey.dice.pick(&[0, 0, 2]), 6),
            scale: monkey.dice.any(),
            element: monkey.dice.any(),
            condition: monkey.dice.any(),
            power: monkey.dice.any(),
            servant: monkey.dice.any(),
            lasts: monkey.dice.any(),
            length: Roll::of(1, monkey.dice.pick(&[4, 1000])),
            ..Effect::JUDGED
        };
        (0..self.dice.pick(&[0, 0, 1, 2])).map(|_| effect(self)).collect()
    }

    fn manoeuvre(&mut self, actor: FigureId, figures: u16) -> Battle {
        let other = FigureId(self.place(figures.into()) as u16);
        let order = self.dice.pick(&[Order::Parry, Order::Advance, Order::Withdraw, Order::Pass]);
        match self.dice.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
            0 => Battle::Hit { actor, weapon: self.maybe(|monkey| monkey.place(3)), target: other, damage: 5 },
            1 => Battle::ChangePlaces { one: actor, other },
            2 => Battle::FaceAbout(self.dice.any()),
            3 => Battle::Burn,
            4 => Battle::Parley { speaker: actor },
            5 => Battle::Flee,
            6 if self.dice.one_in(3) => Battle::Surrender,
            6 => Battle::Draw { actor, weapon: ItemId(self.number(4)) },
            7 if figures < 20 => Battle::PlayOut,
            _ => Battle::Order { actor, order, targets: Vec::new(), modifier: 0 },
        }
    }
}

fn scroll(sheet: &Character) -> u32 {
    sheet.items.iter().find(|item| !item.spells.is_empty()).map_or(0, |item| item.uid)
}
