//! The steps that a case is written in, and the campaign that they are played on.
//!
//! Aldra has the spell or item, and Brom is a fighter of the fourth level. Both are lawful, have scores of 10 and
//! 5 hit points a level, wear nothing, and begin 10 hit points down. Foes have 100 hit points. Every save fails unless
//! a step says otherwise.

use ironspike::campaign::*;
use ironspike::dice::{Rolled, d};
use ironspike::rules::character::{Career, Character, Class, Fate, Score, Scores, Stat};
use ironspike::rules::combat::{self, Condition, Figure, Incident, Order, Save, Side, Source, Who};
use ironspike::rules::effects::{Element, Target};
use ironspike::rules::equipment::{Item, Place};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::{Alignment, bestiary};

use crate::support::{Edit, Told, greyhawk};

pub const ALDRA: usize = 0;
pub const BROM: usize = 1;

/// Dice that must be rolled, and what each roll of them comes to.
type Rolls = &'static [(&'static str, i32)];

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Changes a sheet.
    Given(usize, fn(&mut Character)),
    /// Aldra has so many of a plain ware ready.
    Holding(&'static str, u32),
    /// So many of a monster join the fight, which begins if it has not.
    Meet(&'static str, usize),
    /// A lawful character of this class and level does, with a sling.
    Rival(Class, u8),
    /// The foes who came last have this many hit points.
    Frail(i16),

    /// Aldra casts the spell or uses the item: at every foe, or on Brom.
    Go(Rolls),
    /// The same, for the use at this place among the item's.
    Use(usize, Rolls),
    /// The same as `Go`, with nobody picked.
    Unaimed(Rolls),
    /// Aldra puts the item on, or takes it in hand.
    Don,
    /// Aldra attacks the first foe, needs the first number and rolls the second.
    Attack(i32, i32, Rolls),
    /// The first foe strikes somebody, needs this, and rolls it.
    Attacked(usize, i32, Rolls),
    /// The first foe casts Magic Missile at Aldra.
    Darted,
    /// Aldra suffers so much of an element, with a save against breath.
    Suffer(i32, Element),
    /// The fight is broken off.
    End,
    /// So many turns go by.
    Wait(u32),
    /// From here on, every save comes to 20.
    Lucky,

    /// The last action asked for this save at this number. An action with no such step after it must ask for none.
    Saves(Save, i32),
    /// So many foes are under a condition.
    Foes(Condition, usize),
    /// The hit points that each foe has lost.
    Lost(&'static [i16]),
    /// Each condition or service in the fight ends after between so many turns.
    For(u16, u16),
    /// The party has so many servants, with this page and these hit dice.
    Servants(usize, &'static str, u8),
    /// It has so many from this level of the tables, for six rounds.
    Summoned(usize, u8),
    Is(usize, Condition),
    Fated(usize, Fate),
    Wounds(usize, i32),
    Shows(usize, Stat, i32),
    Scored(usize, Score, u8),
    /// What is on the party ends after between so many turns.
    Lasts(u32, u32),
    /// The party has light for so many turns.
    Lit(u32),
    /// The charges of the item or, if it has none, how many there are.
    Left(u32),
    That(fn(&Game) -> bool),
}

pub fn character(class: Class, level: u8) -> Character {
    let gains = vec![(5, 0); level.into()];
    let career = Career { level, experience: class.experience_for(level), gains, ..Career::new(class) };
    Character { scores: Scores([10; 6]), alignment: Alignment::Law, careers: vec![career], ..Character::default() }
}

#[derive(Default)]
pub struct Game {
    pub campaign: Campaign,
    /// What the last action came to in words.
    pub told: String,
    ids: Vec<String>,
    now: u64,
    is_lucky: bool,
    rolls: Vec<Rolled>,
    events: Vec<Event>,
}

/// Plays the steps. Aldra's first item is the one on trial or, if she has a spell prepared, that is.
pub fn play(aldra: Character, steps: &[Step]) {
    let mut game = Game::default();
    for (name, character) in [("Aldra", aldra), ("Brom", character(Class::Fighter, 4))] {
        let made = Create::Made(Character { name: name.into(), wounds: 10, ..character }.into());
        let id = game.apply(&made, &[], true).made;
        game.ids.extend(id);
    }
    for (place, &step) in steps.iter().enumerate() {
        let before = game.now;
        game.take(step);
        let is_action = matches!(step, Step::Go(_) | Step::Use(..) | Step::Unaimed(_) | Step::Attack(..) | Step::Don);
        if is_action && !matches!(steps.get(place + 1), Some(Step::Saves(..))) {
            assert!(!game.asked("saves against"), "{step:?} allows a save: {}", game.told);
        }
        assert!(game.now > before || game.holds(step), "{step:?} does not hold after: {}", game.told);
    }
}

impl Game {
    pub fn sheet(&self, who: usize) -> Character {
        Character::clone(&self.campaign.get(&self.ids[who]).unwrap())
    }

    /// Those of the first foe.
    pub fn hit_points(&self) -> i16 {
        self.figures(Side::Foes)[0].1.hit_points
    }

    /// How many figures the last action said that it had no hold on.
    pub fn unaffected(&self) -> usize {
        let is_it = |event: &&Event| {
            matches!(event.what, Happening::Combat(combat::Event::Incident { what: Incident::Unaffected, .. }))
        };
        self.events.iter().filter(is_it).count()
    }

    fn asked(&self, phrase: &str) -> bool {
        self.rolls.iter().any(|rolled| rolled.purpose.contains(phrase))
    }

    fn needed(&self, phrase: &str, number: i32) -> bool {
        let ending = format!("needs {number}");
        self.rolls.iter().any(|rolled| rolled.purpose.contains(phrase) && rolled.purpose.ends_with(&ending))
    }

    fn item(&self) -> Option<Item> {
        self.sheet(ALDRA).items.into_iter().find(|item| item.magic && !item.unidentified)
    }

    fn figures(&self, side: Side) -> Vec<(u16, Figure)> {
        let figures = self.campaign.the::<Tracker>().fight.state.figures.clone();
        (0..).zip(figures).filter(|(place, figure)| figure.side == side && *place >= 2).collect()
    }

    fn foes(&self) -> Vec<FigureId> {
        self.figures(Side::Foes).into_iter().map(|(place, _)| FigureId(place)).collect()
    }

    fn figure_of(&self, who: usize) -> FigureId {
        let fight = self.campaign.fight_with(&[]).fight;
        let is_it = |figure: &Figure| fight.troops[usize::from(figure.troop)].who == Who::Member(self.ids[who].clone());
        FigureId(fight.state.figures.iter().position(is_it).unwrap() as u16)
    }

    /// Applies a command with its rolls typed in.
    fn apply(&mut self, command: &dyn Command, rolls: &[(&str, i32)], allowed: bool) -> Outcome {
        self.now += 1;
        let mut attempt = Attempt { now: self.now, seed: self.now, allowed, ..Attempt::default() };
        let save = if self.is_lucky { 20 } else { 1 };
        let usual = [("saves against", save), ("for the party", 6), ("for the foes", 1), ("Wandering monsters", 1)];
        let wanted = |rolled: &Rolled| {
            let by_purpose = usual.iter().find(|(phrase, _)| rolled.purpose.contains(phrase));
            let (_, total) = by_purpose.or(rolls.iter().find(|(dice, _)| d(dice) == rolled.dice))?;
            (*total != rolled.total).then(|| (rolled.clone(), *total))
        };
        while let Some((rolled, total)) =
            self.campaign.preview(command, &attempt).unwrap().rolls.iter().find_map(wanted)
        {
            assert!(rolled.dice.allows(total), "{} cannot come to {total}", rolled.dice);
            rolled.pin(total, &mut attempt.pins);
        }
        let outcome = self.campaign.apply(command, &attempt).unwrap();
        (self.told, self.rolls, self.events) = (outcome.text(), outcome.rolls.clone(), outcome.events.clone());
        for (dice, _) in rolls {
            assert!(self.rolls.iter().any(|rolled| rolled.dice == d(dice)), "no {dice} was rolled: {}", self.told);
        }
        outcome
    }

    fn edit<T: Stored + Default>(&mut self, id: &str, change: impl Fn(&mut T) + 'static) {
        self.apply(&Edit::new(id, change), &[], true);
    }

    fn bring(&mut self, who: Who, count: usize) {
        if self.campaign.get::<Tracker>("").is_none() {
            self.apply(&Battle::Add { monster: "kobold"[..].into(), number: 1, side: Side::Foes }, &[], true);
            self.edit("", |tracker: &mut Tracker| tracker.fight.state.figures.truncate(2));
        }
        self.edit("", move |tracker: &mut Tracker| tracker.fight.add(who.clone(), Side::Foes, &vec![100; count]));
    }

    /// Gives an order, as if nobody had acted yet.
    fn order(&mut self, actor: FigureId, order: Order, targets: Vec<FigureId>, rolls: &[(&str, i32)]) {
        self.edit("", |tracker: &mut Tracker| tracker.fight.state.figures.iter_mut().for_each(|each| each.acted = 0));
        let ignores_ranks = matches!(order, Order::Strike(_));
        self.apply(&Battle::Order { actor, order, targets, modifier: 0 }, rolls, ignores_ranks);
    }

    fn work(&mut self, place: usize, is_aimed: bool, rolls: Rolls) {
        let (aldra, is_spell) = (self.ids[ALDRA].clone(), !self.sheet(ALDRA).prepared.is_empty());
        let friend = if is_aimed { self.ids[BROM][..].into() } else { ""[..].into() };
        let Some(tracker) = self.campaign.get::<Tracker>("") else {
            match self.item().map(|item| (ItemId(item.uid), item.spells.is_empty())).filter(|_| !is_spell) {
                None => self.apply(&On::new(&aldra, Magic::Cast { place, friend }), rolls, false),
                Some((item, true)) => self.apply(&On::new(&aldra, Goods::UseOn { item, place, friend }), rolls, false),
                Some((scroll, _)) => self.apply(&On::new(&aldra, Magic::Read { scroll, place, friend }), rolls, false),
            };
            return;
        };
        let (mut fight, actor) = (tracker.fight.clone(), self.figure_of(ALDRA));
        let profiles = self.campaign.muster(&mut fight);
        let ready = &profiles[usize::from(fight.state.figures[usize::from(actor.0)].troop)].ready[place];
        assert_eq!(matches!(ready.source, Source::Spell { .. }), is_spell);
        let targets = match ready.usable.aimed().filter(|_| is_aimed).map(|effect| effect.target) {
            None => Vec::new(),
            Some(Target::Friend) => vec![self.figure_of(BROM)],
            Some(_) => self.foes(),
        };
        self.order(actor, Order::Cast(place), targets, rolls);
    }

    fn attack(&mut self, by: FigureId, at: FigureId, order: Order, [needs, die]: [i32; 2], rolls: Rolls) {
        self.order(by, order, vec![at], &[rolls, &[("1d20", die)]].concat());
        assert!(self.needed(" at ", needs), "the blow should need {needs}: {}", self.told);
    }

    fn take(&mut self, step: Step) {
        let aldra = self.ids[ALDRA].clone();
        match step {
            Step::Given(who, change) => self.edit(&self.ids[who].clone(), change),
            Step::Holding(kind, count) => self.edit(&aldra, move |sheet: &mut Character| {
                sheet.add(Item { place: Place::Ready, ..Item::new(kind, count) });
            }),
            Step::Meet(id, count) => self.bring(Who::Monsters(bestiary::by_id(id).unwrap().clone().into()), count),
            Step::Rival(class, level) => {
                let missile = crate::spells::prepared("Magic Missile");
                let prepared = missile.into_iter().filter(|_| class == Class::MagicUser).collect();
                let mut rival = Character { name: "Rival".into(), prepared, ..character(class, level) };
                rival.add(Item { place: Place::Ready, ..Item::new("sling", 1) });
                self.bring(Who::Stranger(rival.into()), 1);
            }
            Step::Frail(points) => self.edit("", move |tracker: &mut Tracker| {
                let last = tracker.fight.troops.len() as u16 - 1;
                let foes = tracker.fight.state.figures.iter_mut().filter(|foe| foe.troop == last);
                foes.for_each(|foe| (foe.hit_points, foe.full) = (points, points));
            }),
            Step::Go(rolls) => self.work(0, true, rolls),
            Step::Use(place, rolls) => self.work(place, true, rolls),
            Step::Unaimed(rolls) => self.work(0, false, rolls),
            Step::Don => {
                let Item { uid, count, .. } = self.item().unwrap();
                self.apply(&On::new(&aldra, Goods::Put { item: ItemId(uid), count, place: Place::Ready }), &[], false);
            }
            Step::Attack(needs, die, rolls) => {
                self.attack(self.figure_of(ALDRA), self.foes()[0], Order::Strike(Some(0)), [needs, die], rolls);
            }
            Step::Attacked(who, needs, rolls) => {
                self.attack(self.foes()[0], self.figure_of(who), Order::Strike(Some(0)), [needs; 2], rolls);
            }
            Step::Darted => self.order(self.foes()[0], Order::Cast(0), vec![self.figure_of(ALDRA)], &[]),
            Step::Suffer(damage, element) => {
                let targets = vec![self.figure_of(ALDRA)];
                self.apply(&Battle::Damage { targets, damage, element, save: Some(Save::Breath) }, &[], false);
            }
            Step::Wait(turns) => (0..turns).for_each(|_| _ = self.apply(&Explore::Next { resting: false }, &[], true)),
            Step::End => drop(self.apply(&Battle::End, &[], true)),
            Step::Lucky => self.is_lucky = true,
            _ => {}
        }
    }

    fn holds(&self, step: Step) -> bool {
        let (fight, expedition) = (self.campaign.fight_with(&[]).fight, self.campaign.the::<Expedition>());
        let foes = self.figures(Side::Foes).into_iter().map(|(_, figure)| figure);
        let page = |(_, figure): &(u16, Figure)| match &fight.troops[usize::from(figure.troop)].who {
            Who::Monsters(monster) => (monster.id.clone(), monster.hit_dice.dice),
            _ => Default::default(),
        };
        let servants: Vec<(String, u8)> = self.figures(Side::Party).iter().map(page).collect();
        let rounds: Vec<u16> = fight.state.timers.iter().map(|timer| timer.last_round - fight.state.round).collect();
        match step {
            Step::Saves(save, needs) => self.needed(&format!("saves against {}", save.against()), needs),
            Step::Foes(condition, count) => foes.filter(|foe| foe.conditions.has(condition)).count() == count,
            Step::Lost(points) => foes.map(|foe| foe.full - foe.hit_points).eq(points.iter().copied()),
            Step::For(least, most) => {
                !rounds.is_empty() && rounds.iter().all(|rounds| (least * 10..=most * 10).contains(rounds))
            }
            Step::Servants(count, id, dice) => servants == vec![(id.to_string(), dice); count],
            Step::Summoned(count, level) => {
                let (tables, dice) = (Default::default(), &mut ironspike::dice::Seeded::new(1));
                let mut any = || ironspike::rules::encounter::Tables::any_monster(tables, level, greyhawk(), dice);
                rounds == vec![6; count] && (0..500).any(|_| any().unwrap().id == servants[0].0)
            }
            Step::Is(who, condition) => self.sheet(who).conditions().any(|each| each == condition),
            Step::Fated(who, fate) => self.sheet(who).fate == fate,
            Step::Wounds(who, wounds) => self.sheet(who).wounds == wounds,
            Step::Shows(who, stat, total) => self.sheet(who).derived(stat, greyhawk()).total() == total,
            Step::Scored(who, score, value) => self.sheet(who).score(score) == value,
            Step::Lasts(least, most) => match self.campaign.running()[..] {
                [Running { until: Some(until), .. }] => (least..=most).contains(&expedition.now.turns_until(until)),
                _ => false,
            },
            Step::Lit(turns) => expedition.light_left() == Some(turns),
            Step::Left(left) => self.item().map_or(0, |item| item.charges.map_or(item.count, u32::from)) == left,
            Step::That(holds) => holds(self),
            _ => true,
        }
    }
}
