//! Seeing an effect through where the combat engine cannot: on a sheet, on the clock and among the party's goods.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::aftermath::member;
use super::{Campaign, ExploringEvent, Person, Play, Refusal, Tracker};
use crate::rules::bestiary::{HitDice, Monster};
use crate::rules::character::{Affliction, Character, Score};
use crate::rules::combat::{Condition, Expiry, Side, Wrought};
use crate::rules::effects::{Effect, Influence, Lasting, Outcome, Servant, Target, Trigger, Usable};
use crate::rules::equipment::Item;
use crate::rules::expedition::{Expedition, LightSource, Servants, Timer};
use crate::rules::{GameTime, ROUNDS_A_TURN, TURNS_A_DAY, encounter};
use crate::{Named, order_by};

/// What an effect has done outside the blows of a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum EffectEvent {
    Lasts { source: String, turns: u32 },
    Summoned { title: String },
    Raised { who: Person, survives: bool },
    Restored { who: Person },
    Cured { who: Person },
    Uncursed { who: Person, item: String },
    Identified { who: Person, look: String, item: String, is_cursed: bool },
    Fed { who: Person, days: u32 },
    Improved { who: Person, score: Score, value: u8 },
    Advanced { who: Person },
    NothingToDo { source: String },
}

/// One spell or potion that is on some of the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Running {
    /// Its name.
    pub source: String,
    /// When it ends, if it does by itself.
    pub until: Option<GameTime>,
    /// Whom it is on.
    pub on: Vec<Person>,
}

impl Campaign {
    /// Everything that is on the party, each once however many it covers, the soonest to end first.
    pub fn running(&self) -> Vec<Running> {
        let mut running: Vec<Running> = Vec::new();
        for character in self.present() {
            let who = Person::of(&character);
            for Lasting { source, until, .. } in &character.lasting {
                match running.iter_mut().find(|each| (&each.source, &each.until) == (source, until)) {
                    Some(each) if each.on.contains(&who) => {}
                    Some(each) => each.on.push(who.clone()),
                    None => running.push(Running { source: source.clone(), until: *until, on: vec![who.clone()] }),
                }
            }
        }
        order_by(&mut running, |each| {
            each.until.map_or(i64::MAX, |until| GameTime::default().turns_until(until).into())
        });
        running
    }
}

impl Tracker {
    /// The moment when something ends that lasts so many more rounds. A turn that has begun counts whole.
    pub(super) fn moment_after(&self, rounds: u32, now: GameTime) -> GameTime {
        let turns = (u32::from(self.fight.state.round) + rounds).div_ceil(ROUNDS_A_TURN);
        now.after(turns.saturating_sub(self.turns_spent))
    }
}

impl Play<'_> {
    /// Has a character work something from their sheet, in the fight if one is going on. The character is read back.
    pub(super) fn work_for(
        &mut self,
        user: &mut Character,
        usable: &Usable,
        trigger: Trigger,
        friend: Option<&str>,
    ) -> Result<(), Refusal> {
        self.keep(user.clone());
        let ids: Vec<&str> = [user.id.as_str()].into_iter().chain(friend).collect();
        let mut tracker = self.fight_with(&ids);
        let place =
            |id: &str| (0..tracker.fight.state.figures.len()).find(|&at| member(&tracker.fight, at) == Some(id));
        let by = place(&user.id).ok_or("They are no longer here.")?;
        let friend = friend.filter(|_| usable.needs_a_friend()).and_then(place).map(|at| at as u16);
        let usable = if tracker.fight.state.stands(Side::Foes) { usable.clone() } else { with_no_foe_in_view(usable) };
        self.step_fight(&mut tracker, &mut |melee| {
            if trigger == Trigger::Used {
                melee.resolve(by, &usable, friend.as_slice());
            } else {
                melee.work(by, &usable, trigger, &[]);
            }
            Ok(())
        })?;
        self.keep_fight(tracker);
        *user = self.copy(&user.id)?;
        Ok(())
    }

    /// Ends, on everyone, each lasting effect that this picks, and gives their sources.
    pub(super) fn end_lasting(&mut self, is_over: &dyn Fn(&Lasting) -> bool) -> Vec<String> {
        let (mut sources, mut tracker) = (Vec::new(), None::<Tracker>);
        for character in self.all::<Character>().into_iter().filter(|each| each.lasting.iter().any(is_over)) {
            let mut character = Rc::unwrap_or_clone(character);
            tracker = tracker.or_else(|| self.copy("").ok());
            for ended in character.lasting.extract_if(.., |lasting| is_over(lasting)) {
                if let (Some(tracker), Some(condition)) = (&mut tracker, ended.condition()) {
                    tracker.lift_from(&character.id, condition);
                }
                if !sources.contains(&ended.source) {
                    sources.push(ended.source);
                }
            }
            self.keep(character);
        }
        tracker.into_iter().for_each(|tracker| self.put("", tracker));
        sources
    }

    /// Ends what has run its time, and lets regeneration do its work over so many turns.
    pub(super) fn run_effects_down(&mut self, before: GameTime) {
        let now = self.time;
        for name in self.end_lasting(&|lasting| lasting.has_ended(now)) {
            self.report(ExploringEvent::TimerEnded { name, was_light: false });
        }
        for character in self.all::<Character>().into_iter().filter(|each| each.wounds > 0) {
            let points = character.mending(before, now);
            if points > 0 {
                let mut character = Rc::unwrap_or_clone(character);
                character.tend(points);
                self.keep(character);
            }
        }
    }

    /// Sees through an effect that has taken hold on the figure at a place.
    pub(super) fn see_through(&mut self, wrought: &Wrought, at: usize, tracker: &mut Tracker) {
        let is_friend = tracker.fight.state.figures[at].fights_for() == Side::Party;
        let until = wrought.rounds.map(|rounds| tracker.moment_after(rounds as u32, self.time));
        match wrought.effect.outcome {
            Outcome::Summon => self.summon(wrought, until, tracker),
            Outcome::Light | Outcome::Judged if is_friend => self.start_timer(wrought, until, tracker),
            Outcome::RevealItems | Outcome::RevealScrolls if is_friend => self.reveal(wrought),
            outcome if outcome.needs_a_map() && is_friend => {
                self.start_timer(wrought, until, tracker);
                self.work_on_the_map(wrought, until);
            }
            _ => {
                let Some(mut sheet) = member(&tracker.fight, at).and_then(|id| self.copy::<Character>(id).ok()) else {
                    return;
                };
                if wrought.effect.outcome == Outcome::Grant {
                    // From here on the sheet's own sums count it.
                    tracker.fight.state.enchantments.retain(|enchantment| usize::from(enchantment.figure) != at);
                }
                self.change_sheet(wrought, until, &mut sheet);
                self.keep(sheet);
            }
        }
    }

    fn change_sheet(
        &mut self,
        Wrought { source, effect, amount, .. }: &Wrought,
        until: Option<GameTime>,
        sheet: &mut Character,
    ) {
        let (who, options) = (Person::of(sheet), self.options);
        let event = match effect.outcome {
            Outcome::Grant => {
                let Some(mut ability) = effect.ability() else { return };
                ability.amount = crate::dice::Roll::flat((*amount).clamp(-9999, 9999) as i16);
                return sheet.lay(Lasting {
                    source: source.clone(),
                    influence: Influence::Has(ability),
                    from: self.time,
                    until,
                });
            }
            Outcome::Dispel => return sheet.lasting.retain(|lasting| lasting.condition().is_some()),
            Outcome::Raise | Outcome::RaiseFully => sheet.raising_objection(options).is_none().then(|| {
                let survives = sheet.raise(options, &mut self.dice);
                if effect.outcome == Outcome::RaiseFully {
                    sheet.afflictions.retain(|(affliction, _)| *affliction != Affliction::Recovering);
                }
                EffectEvent::Raised { who, survives }
            }),
            Outcome::Lift if effect.condition == Condition::Stone => {
                if sheet.raise(options, &mut self.dice) {
                    return;
                }
                Some(EffectEvent::Raised { who, survives: false })
            }
            Outcome::Restore => sheet.restore_a_level(options, &mut self.dice).then_some(EffectEvent::Restored { who }),
            Outcome::CureDisease => sheet.cure_diseases().then_some(EffectEvent::Cured { who }),
            Outcome::RemoveCurse => sheet.lift_a_curse().map(|item| EffectEvent::Uncursed { who, item }),
            Outcome::Feed => {
                let days = (*amount).max(1) as u32;
                sheet.add(Item::new("rations", days));
                Some(EffectEvent::Fed { who, days })
            }
            Outcome::Improve => {
                let value = sheet.improve(effect.score, *amount);
                Some(EffectEvent::Improved { who, score: effect.score, value })
            }
            Outcome::Advance => sheet.earn_a_level(options).then_some(EffectEvent::Advanced { who }),
            _ => return,
        };
        self.report(event.unwrap_or(EffectEvent::NothingToDo { source: source.clone() }));
    }

    fn start_timer(
        &mut self,
        Wrought { by, source, effect, amount, .. }: &Wrought,
        until: Option<GameTime>,
        tracker: &Tracker,
    ) {
        let light = effect.outcome == Outcome::Light;
        // A light with no end is kept for a day, which is longer than any delve.
        let Some(until) = until.or(light.then(|| self.time.after(TURNS_A_DAY))) else { return };
        let owner = member(&tracker.fight, *by).and_then(|id| self.get::<Character>(id));
        let timer = Timer::owned(owner.as_ref().map_or("A friend", |owner| &owner.name), source, until);
        let mut expedition: Expedition = self.copy_the();
        let sense = effect.outcome.is_a_sense().then_some((effect.outcome, (*amount).clamp(1, 99) as u8));
        expedition.timers.push(Timer { light, sense, source: light.then_some(LightSource::Spell), ..timer });
        self.put("", expedition);
    }

    fn reveal(&mut self, Wrought { source, effect, .. }: &Wrought) {
        let (scrolls, told) = (effect.outcome == Outcome::RevealScrolls, self.events.len());
        for mut owner in self.present().into_iter().map(Rc::unwrap_or_clone) {
            let uids = owner.items.iter().filter(|item| item.unidentified && (item.kind == "scroll") == scrolls);
            for uid in uids.map(|item| item.uid).collect::<Vec<_>>() {
                self.learn_of(&mut owner, uid, Item::identify);
            }
            self.keep(owner);
        }
        if !scrolls {
            self.sense_magic();
        }
        if self.events.len() == told {
            self.report(EffectEvent::NothingToDo { source: source.clone() });
        }
    }

    /// Lets an owner learn something of an item, and reports it if `learn` says that it is news.
    pub(super) fn learn_of(&mut self, owner: &mut Character, uid: u32, learn: fn(&mut Item) -> bool) {
        let who = Person::of(owner);
        let Some(item) = owner.item_mut(uid) else { return };
        let look = item.title();
        if learn(item) {
            self.report(EffectEvent::Identified { who, look, item: item.title(), is_cursed: item.exposed });
        }
    }

    /// Brings servants into the fight or, with none going on, keeps them at hand for the next.
    fn summon(&mut self, wrought: &Wrought, until: Option<GameTime>, tracker: &mut Tracker) {
        let Some(monster) = self.servant(&wrought.effect) else { return };
        let (count, fight) = (wrought.amount.clamp(1, 500) as usize, &mut tracker.fight);
        self.report(EffectEvent::Summoned { title: monster.counted(count) });
        if fight.state.round == 0 {
            let mut expedition: Expedition = self.copy_the();
            let timer = Timer {
                name: wrought.source.clone(),
                until: until.unwrap_or(self.time.after(TURNS_A_DAY)),
                ..Timer::default()
            };
            let servants = Servants { monster: monster.id, hit_dice: monster.hit_dice, count: count as u32 };
            expedition.timers.push(Timer { servants: Some(servants), ..timer });
            return self.put("", expedition);
        }
        let (first, side) = (fight.state.figures.len(), fight.state.figures[wrought.by].fights_for());
        fight.add_monsters(&monster, count, side, self.options, &mut self.dice);
        for (figure, index) in fight.state.figures[first..].iter_mut().zip(first as u16..) {
            // They have no hoard and are nobody's kin, so beating them earns nothing.
            (figure.offshoot, figure.acted, figure.post) = (true, fight.state.round, 0);
            let last_round = wrought.rounds.map(|rounds| fight.state.round.saturating_add(rounds.min(9999) as u16));
            let expiry = |last_round| Expiry { figure: index, condition: Condition::Dismissed, last_round };
            fight.state.timers.extend(last_round.map(expiry));
        }
    }

    fn servant(&mut self, effect: &Effect) -> Option<Monster> {
        let (id, tables) = (Servant::id(effect.servant), self.request(encounter::Source::Wandering).tables);
        let monster = match id.parse() {
            Ok(level) => tables.any_monster(level, self.options, &mut self.dice)?,
            Err(_) => crate::rules::bestiary::by_id(id)?,
        };
        let hit_dice = if effect.servant_dice > 0 {
            HitDice::whole(effect.servant_dice)
        } else {
            monster.hit_dice.settled(&mut self.dice)
        };
        Some(Monster { hit_dice, ..monster.clone() })
    }
}

/// What is aimed at foes when the app knows of none: its dice are rolled, and the referee does the rest.
fn with_no_foe_in_view(usable: &Usable) -> Usable {
    let needs_a_foe = |effect: &&Effect| !effect.target.is_friendly() && !effect.is_ward();
    let Some(hostile) = usable.when_used().find(needs_a_foe) else { return usable.clone() };
    let amount = if hostile.outcome == Outcome::Damage {
        hostile.dice(usable.level, usable.plus)
    } else {
        hostile.takes(usable.level)
    };
    let prompt =
        Effect { amount, lasts: hostile.lasts, length: hostile.length, target: Target::User, ..Effect::JUDGED };
    let others = usable.effects.iter().filter(|effect| !needs_a_foe(effect)).copied();
    Usable { effects: others.chain([prompt]).collect(), summary: usable.sentences().into(), ..usable.clone() }
}
