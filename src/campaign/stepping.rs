//! Running the combat engine for a command: a step at a time, or to the end.

use super::aftermath::member;
use super::write_back::write_back;
use super::{Audience, Event, FightEvent, Happening, Play, Refusal, Tracker};
use crate::dice::{Dice, RollId, Seeded};
use crate::rules::ROUNDS_A_TURN;
use crate::rules::character::Character;
use crate::rules::combat::{
    self, Combatant, Fight, Figure, Incident, Log, MOST_ROUNDS, Melee, Objection, Profile, Rank, Side,
};
use crate::rules::effects::Usable;
use crate::rules::expedition::Expedition;

/// Something that the combat engine is to do.
type Step<'s> = &'s mut dyn FnMut(&mut Melee<dyn Dice + '_>) -> Result<(), Refusal>;
/// A question for the combat engine, of why something may not be done.
type Asking<'a> = &'a dyn Fn(&Melee<dyn Dice + '_>) -> Option<Objection>;

impl Play<'_> {
    /// Takes one step of the combat engine, reports what happens and puts it on the sheets.
    pub(super) fn step_fight(&mut self, tracker: &mut Tracker, step: Step) -> Result<(), Refusal> {
        let profiles = self.muster(&mut tracker.fight);
        let before = tracker.fight.state.clone();
        let mut melee = Melee::new(&before, &profiles, self.options, self.dice(), Some(Log::default()));
        step(&mut melee)?;
        let Melee { mut state, log, .. } = melee;
        let Log { events, reminders, marks } = log.unwrap_or_default();
        events.into_iter().for_each(|event| self.report_unless_secret(event.is_secret(), event));
        if state.round != before.round {
            tracker.reminders.clear();
            // The fallen have kept their places, and so their tiles, to the end of the round.
            state.figures.iter_mut().filter(|figure| !figure.is_standing()).for_each(|figure| figure.rank = Rank::Rear);
        }
        tracker.reminders.retain(|reminder| !reminders.contains(reminder));
        tracker.reminders.extend(reminders);
        tracker.fight.state = state;
        write_back(tracker, &before.figures, &profiles, &marks, self);
        for side in [Side::Party, Side::Foes].into_iter().filter(|_| before.round > 0) {
            report_toll(side, &tracker.fight, &before.figures, &profiles, self);
        }
        Ok(())
    }

    /// Refuses, unless it is allowed, whatever the engine objects to.
    pub(super) fn heed(&self, fight: &mut Fight, objection: Asking) -> Result<(), Refusal> {
        let (profiles, mut dice) = (self.muster(fight), Seeded::new(0));
        let melee = Melee::new(&fight.state, &profiles, self.options, &mut dice as &mut dyn Dice, None);
        self.forbid(objection(&melee).map(|objection| objection.to_string()))
    }

    /// Holds a spell or item that is used from a sheet to the rules of the user's fight, and names them in its log.
    pub(super) fn declare(&mut self, user: &Character, usable: &Usable, is_spell: bool) -> Result<(), Refusal> {
        let Ok(mut tracker) = self.copy::<Tracker>("") else { return Ok(()) };
        let fight = &mut tracker.fight;
        let Some(by) = (0..fight.state.figures.len()).find(|&at| member(fight, at) == Some(&user.id)) else {
            return Ok(());
        };
        // With the foes beaten, nobody need wait for another round to tend the wounded.
        if fight.state.stands(Side::Foes) {
            self.heed(fight, &|melee| melee.objection_to_using(by, usable, is_spell))?;
        }
        let who = Combatant { place: by as u16, name: user.name.clone() };
        let deed = if is_spell { Incident::Casts } else { Incident::Uses };
        let what = combat::Event::Incident { who, what: deed(usable.name.to_string()), other: None }.into();
        // The sheet's command tells of it in its own words, so this is for the log alone.
        tracker.log(&[Event { time: self.time, audience: Audience::Everyone, what }]);
        self.put("", tracker);
        Ok(())
    }

    /// Stores a fight that has begun, with what has been reported, and moves the clock on by each turn that it fills.
    pub(super) fn keep_fight(&mut self, mut tracker: Tracker) {
        let Some(rounds_gone) = tracker.fight.state.round.checked_sub(1) else { return };
        let turns = (u32::from(rounds_gone) / ROUNDS_A_TURN).saturating_sub(tracker.turns_spent);
        tracker.turns_spent += turns;
        tracker.log(&self.events[std::mem::replace(&mut self.logged, self.events.len())..]);
        self.put("", tracker);
        if turns > 0 {
            let mut expedition: Expedition = self.copy_the();
            self.spend_turns(&mut expedition, turns);
            self.put("", expedition);
        }
    }
}

/// Plays a fight to its end. Each round is a step, so that the sheets and the clock keep up.
pub(super) fn play_out(mut tracker: Tracker, play: &mut Play) -> Result<(), Refusal> {
    let (began, before) = (tracker.fight.state.round, tracker.fight.state.figures.clone());
    while !tracker.fight.state.is_over() && tracker.fight.state.round - began < MOST_ROUNDS.min(u16::MAX - began) {
        let round = const { RollId::new("round") }.numbered(tracker.fight.state.round.into());
        play.dice().enter(round);
        play.step_fight(&mut tracker, &mut |melee| {
            melee.finish_round();
            Ok(())
        })?;
        play.dice().leave();
        play.keep_fight(tracker);
        tracker = play.copy("")?;
    }
    // Each round's toll gives way to that of the whole.
    play.events.retain(|event| !matches!(event.what, Happening::Fight(FightEvent::Toll { .. })));
    let profiles = play.muster(&mut tracker.fight);
    [Side::Party, Side::Foes].into_iter().for_each(|side| report_toll(side, &tracker.fight, &before, &profiles, play));
    Ok(())
}

fn report_toll(side: Side, fight: &Fight, before: &[Figure], profiles: &[Profile], play: &mut Play) {
    let figures = fight.state.figures.iter().zip(before).filter(|(figure, _)| figure.side == side);
    let points: i32 = figures.clone().map(|(now, was)| i32::from(was.hit_points.max(0) - now.hit_points.max(0))).sum();
    let out = figures.filter(|(now, was)| was.is_standing() && !now.is_standing());
    let out: Vec<String> = out.map(|(figure, _)| profiles[usize::from(figure.troop)].name(figure)).collect();
    if points > 0 || !out.is_empty() {
        play.report(FightEvent::Toll { side, points, out });
    }
}
