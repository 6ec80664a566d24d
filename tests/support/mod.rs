//! What the character and campaign tests share: a store in memory, a table to play at, and plain characters.
#![allow(dead_code, reason = "each test file uses a part")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{
    Attempt, Campaign, Command, Create, Deed, On, Outcome, Play, Refusal, Settings, Shelf, Stored, Trouble, Vault,
};
use ironspike::dice::{Dice, Seeded};
use ironspike::narration;
use ironspike::rules::character::{Career, Character, Class, Race, Score, Scores, Skill};
use ironspike::rules::combat::Save;
use ironspike::rules::{Options, Preset, Ruling};

/// A store with a quota, that can be blocked and can crash.
#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, String>>,
    pub quota: Cell<Option<usize>>,
    /// Whether it can be neither read nor written.
    pub blocked: Cell<bool>,
    /// How many more changes reach it before the page dies, and the rest are silently lost.
    pub crash_after: Cell<Option<usize>>,
    /// How many more writes it takes before it refuses them all.
    pub refuse_after: Cell<Option<usize>>,
    /// The bytes written so far.
    pub written: Cell<usize>,
}

fn runs_out(left: &Cell<Option<usize>>) -> bool {
    left.replace(left.get().map(|left| left.saturating_sub(1))) == Some(0)
}

impl Memory {
    pub fn used(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn plant(&self, key: &str, value: &str) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }
}

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned().filter(|_| !self.blocked.get())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Trouble> {
        let freed = || self.get(key).map_or(0, |old| key.len() + old.len());
        if self.blocked.get() || runs_out(&self.refuse_after) {
            return Err(Trouble::Blocked);
        } else if self.quota.get().is_some_and(|quota| self.used() - freed() + key.len() + value.len() > quota) {
            return Err(Trouble::Full);
        } else if !runs_out(&self.crash_after) {
            self.written.set(self.written.get() + value.len());
            self.plant(key, value);
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if !self.blocked.get() && !runs_out(&self.crash_after) {
            self.values.borrow_mut().remove(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.values.borrow().keys().filter(|key| key.starts_with(prefix) && !self.blocked.get()).cloned().collect()
    }
}

thread_local!(static CLOCK: Cell<u64> = const { Cell::new(1_800_000_000_000) });

/// An attempt one second after the last.
pub fn attempt() -> Attempt {
    CLOCK.set(CLOCK.get() + 1000);
    Attempt { now: CLOCK.get(), seed: CLOCK.get(), ..Attempt::default() }
}

/// One browser tab with a campaign open.
pub struct Tab {
    pub store: Rc<Memory>,
    pub vault: Vault,
}

impl std::ops::Deref for Tab {
    type Target = Campaign;
    fn deref(&self) -> &Campaign {
        &self.vault.campaign
    }
}

impl Tab {
    pub fn new() -> Self {
        Self::on(Rc::default())
    }

    fn on(store: Rc<Memory>) -> Self {
        Self { vault: Vault::open(store.clone(), "main"), store }
    }

    /// Another tab on the same store, or this one after a reload.
    pub fn reopened(&self) -> Self {
        Self::on(self.store.clone())
    }

    pub fn tries(&mut self, command: &dyn Command) -> Result<Outcome, Refusal> {
        let outcome = self.vault.apply(command, &attempt())?;
        if outcome.changed {
            self.vault.campaign.name_last_action(&outcome.text());
        }
        Ok(outcome)
    }

    #[track_caller]
    pub fn does(&mut self, command: &dyn Command) -> Outcome {
        self.tries(command).unwrap()
    }

    #[track_caller]
    pub fn allows(&mut self, command: &dyn Command) -> Outcome {
        self.vault.apply(command, &Attempt { allowed: true, ..attempt() }).unwrap()
    }

    /// Whether a rule refuses the command. Nothing changes either way.
    pub fn forbids(&mut self, command: &dyn Command) -> bool {
        matches!(self.vault.campaign.preview(command, &attempt()), Err(Refusal::Rule(_)))
    }

    /// Applies a command with its first rolls typed in.
    #[track_caller]
    pub fn rolls(&mut self, command: &dyn Command, totals: &[i32]) -> Outcome {
        let mut attempt = attempt();
        for (place, &total) in totals.iter().enumerate() {
            let rolled = self.vault.campaign.preview(command, &attempt).unwrap().rolls.swap_remove(place);
            assert!(rolled.dice.allows(total), "{} cannot come to {total}", rolled.dice);
            rolled.pin(total, &mut attempt.pins);
        }
        self.vault.apply(command, &attempt).unwrap()
    }

    pub fn admit(&mut self, character: Character) -> String {
        self.allows(&Create::Made(character.into())).made.unwrap()
    }

    #[track_caller]
    pub fn sheet(&self, id: &str) -> Character {
        Character::clone(&self.get(id).unwrap())
    }

    pub fn edit(&mut self, id: &str, change: impl Fn(&mut Character) + 'static) {
        self.does(&Edit::new(id, change));
    }

    pub fn rule(&mut self, options: Options) {
        self.does(&Edit::new("", move |settings: &mut Settings| settings.options = options));
    }

    /// The text of every record.
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.records().iter().map(|(key, record)| (key.clone(), record.text.clone())).collect()
    }
}

/// Sets a scene by changing a record directly, which no command of the app does.
pub struct Edit<T>(String, Box<dyn Fn(&mut T)>);

impl<T> Edit<T> {
    pub fn new(id: &str, change: impl Fn(&mut T) + 'static) -> Self {
        Self(id.into(), Box::new(change))
    }
}

impl<T: Stored + Default> Command for Edit<T> {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut value = if self.0.is_empty() { play.copy_the() } else { play.copy(&self.0)? };
        self.1(&mut value);
        play.put(&self.0, value);
        Ok(())
    }
}

/// What an outcome's events come to in words.
pub trait Told {
    fn text(&self) -> String;
}

impl Told for Outcome {
    fn text(&self) -> String {
        narration::tell(&self.events)
    }
}

pub fn on<D: Deed>(id: &str, deed: D) -> On<D> {
    On::new(id, deed)
}

pub fn greyhawk() -> Options {
    Options::new(Preset::Greyhawk)
}

pub fn with(ruling: Ruling) -> Options {
    greyhawk().with(ruling, true)
}

/// A character with 9 in every score, who rolled 3 on every hit die and owns nothing.
pub fn plain(race: Race, classes: &[(Class, u8)]) -> Character {
    let career = |&(class, level): &(Class, u8)| Career {
        level,
        experience: class.experience_for(level),
        gains: vec![(3, 0); level.into()],
        ..Career::new(class)
    };
    let careers = classes.iter().map(career).collect();
    let mut character = Character { name: "Aldra".into(), race, scores: Scores([9; 6]), careers, ..Default::default() };
    character.alignment = character.alignments().first().copied().unwrap_or_default();
    character
}

pub fn human(class: Class, level: u8) -> Character {
    plain(Race::Man, &[(class, level)])
}

pub fn scored(mut character: Character, score: Score, value: u8) -> Character {
    character.scores[score] = value;
    character
}

/// Random choices.
pub trait Choose: Dice {
    fn below(&mut self, count: usize) -> usize {
        self.index(count)
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.die(count) == 1
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())].clone()
    }

    fn any<T: Named>(&mut self) -> T {
        self.pick(T::ALL)
    }

    fn rulings(&mut self) -> Options {
        let preset = Options::new(self.any());
        Ruling::ALL.iter().fold(preset, |options, &ruling| options.with(ruling, options.has(ruling) != self.one_in(5)))
    }
}

impl Choose for Seeded {}

/// Works out everything that a sheet shows.
pub fn derive_all(character: &Character, options: Options) {
    let _ = (character.title(), character.calling(), character.tongues(), character.irregularities(options));
    let _ = (character.hit_points(options), character.guard(options), character.weapons(options));
    let _ = (character.load(options).weight.working(), character.overload(), character.needs(0, options));
    let _ = (character.wealth(), character.upkeep(), character.building_cost(), character.most_retainers());
    let _ = (character.backstab(), character.as_known(), character.earnings(1_000_000, &[], options));
    Save::ALL.iter().for_each(|&save| drop(character.save(save, options)));
    Skill::ALL.iter().for_each(|&skill| drop(character.skill(skill, options).map(|sum| skill.odds(sum.total()))));
    for &score in Score::ALL {
        let _ = (character.score_text(score), character.score_effects(score, options));
    }
    for career in &character.careers {
        let _ = (character.is_due(career, options), career.next_gain(options), character.slots(career.class, options));
    }
    for item in &character.items {
        let _ = (item.label(), item.worth(), character.held(item.uid));
    }
}

/// So many cases of a property, the same ones on every run.
pub fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1974);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
