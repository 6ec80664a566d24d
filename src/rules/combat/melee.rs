//! The engine's frame: rounds, initiative, and who is still standing.

use super::{Condition, Figure, Profile, Side, State};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::rules::bestiary::{Moment, Power};
use crate::rules::character::Affliction;
use crate::rules::{Options, Ruling};

/// A lasting mark on a character, which belongs on their sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// An affliction, and the days that it takes.
    Afflicted(Affliction, u16),
    /// Their helm of reading is smashed.
    HelmSmashed,
    /// They shot a missile from the stack with this uid.
    Shot(u32),
}

/// What happened, for people to read and sheets to follow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// Each event, in a sentence.
    pub lines: Vec<String>,
    /// Each reminder that came up: the troop, and its place among that monster's reminders.
    pub reminders: Vec<(u16, u16)>,
    /// Marks on figures.
    pub marks: Vec<(usize, Mark)>,
}

/// What a figure is told to do with its round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    /// Whatever the plain tactics say.
    #[default]
    Act,
    /// Strike with its routine, or with the weapon at this place among its strikes.
    Strike(Option<usize>),
    /// Strike from behind.
    Backstab,
    /// Cast the spell at this place among its spells.
    Cast(usize),
    /// Turn undead.
    Turn,
    /// Use the ability at this place among its abilities.
    Use(usize),
}

/// A fight in motion.
pub struct Melee<'a, D: Dice + ?Sized> {
    /// How the fight stands.
    pub state: State,
    /// What happened. With `None`, nothing is put into words.
    pub log: Option<Log>,
    pub(super) profiles: &'a [Profile],
    pub(super) options: Options,
    pub(super) dice: &'a mut D,
    /// The figures of each side that are still in the fight, in order.
    pub(super) standing: [Vec<u16>; 2],
    /// The figures of each side that could act when the round began, if both sides act at once.
    mustered: [Vec<u16>; 2],
    /// The place in `standing` of the last foe picked, who is the likeliest to fall.
    pub(super) aimed: usize,
    /// Whether any troop has something to do at the start or end of a round.
    restless: bool,
    closing: u8,
}

/// A state with its ranks already drawn up.
pub(super) struct Checkpoint {
    state: State,
    standing: [Vec<u16>; 2],
    mustered: [Vec<u16>; 2],
}

impl<'a, D: Dice + ?Sized> Melee<'a, D> {
    /// Takes up a fight where it stands. `profiles` come from [`super::Fight::muster`].
    pub fn new(state: &State, profiles: &'a [Profile], options: Options, dice: &'a mut D, log: Option<Log>) -> Self {
        let speed = |figure: &Figure| profiles[usize::from(figure.troop)].monster.speed();
        let grips = |profile: &Profile| {
            let mut effects = profile.strikes.iter().flat_map(|strike| &strike.effects);
            effects.any(|effect| matches!(effect.power, Power::BloodDrain | Power::Constrict))
        };
        let restless = |profile: &Profile| {
            [Power::Regenerate, Power::Reknit, Power::Blinks, Power::Subduable].iter().any(|&power| profile.has(power))
                || grips(profile)
        };
        let unready = |figure: &Figure| {
            state.round > 1 && (figure.conditions.has(Condition::Surprised) || figure.conditions.has(Condition::Dozing))
        };
        let rank = |side: Side, belongs: &dyn Fn(&Figure) -> bool| {
            let figures =
                (0..).zip(&state.figures).filter(|(_, figure)| figure.fights_for() == side && belongs(figure));
            figures.map(|(index, _)| index).collect()
        };
        let ranks = |belongs: &dyn Fn(&Figure) -> bool| [Side::Party, Side::Foes].map(|side| rank(side, belongs));
        Self {
            state: state.clone(),
            restless: log.is_some() || profiles.iter().any(restless) || state.figures.iter().any(unready),
            log,
            profiles,
            options,
            dice,
            standing: ranks(&Figure::is_standing),
            mustered: ranks(&|figure| state.round > 0 && figure.may_act(state.round)),
            aimed: 0,
            closing: state.figures.iter().filter(|figure| figure.side == Side::Foes).map(speed).fold(6, u8::max),
        }
    }

    /// How the fight stands now, to come back to.
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { state: self.state.clone(), standing: self.standing.clone(), mustered: self.mustered.clone() }
    }

    /// Goes back to a checkpoint, reusing this one's memory.
    pub(super) fn reset(&mut self, Checkpoint { state, standing, mustered }: &Checkpoint) {
        let State { mut figures, mut timers, .. } = std::mem::take(&mut self.state);
        figures.clone_from(&state.figures);
        timers.clone_from(&state.timers);
        self.state = State { figures, timers, ..*state };
        self.standing.clone_from(standing);
        if !self.is_between_rounds() {
            self.mustered.clone_from(mustered);
        }
    }

    /// Whether a side has nobody left standing.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.standing[0].is_empty() || self.standing[1].is_empty()
    }

    /// Whether a side still has anyone standing.
    pub fn stands(&self, side: Side) -> bool {
        !self.standing[side as usize].is_empty()
    }

    /// Whether no round is under way.
    #[inline]
    pub fn is_between_rounds(&self) -> bool {
        self.state.round == 0 || self.state.paused
    }

    /// Plays out whatever is left of this round, or the whole of the next if none is under way.
    /// Unless that ends the fight, it then begins another.
    #[inline]
    pub fn finish_round(&mut self) {
        if self.is_between_rounds() {
            self.next_round();
        }
        let foes_first = self.state.first == Some(Side::Foes);
        if foes_first {
            self.all_act::<false>();
        }
        self.all_act::<true>();
        if !foes_first {
            self.all_act::<false>();
        }
        self.next_round();
    }

    /// Each side has its own copy of the loop, so that the processor learns its habits apart from the other's.
    #[inline(never)]
    fn all_act<const PARTY: bool>(&mut self) {
        self.side_acts(if PARTY { Side::Party } else { Side::Foes }, None, &[]);
    }

    /// Ends this round and, unless the fight is over, rolls initiative for the next. Asked again, it goes on even
    /// so, for there may be a troll to burn or to see rise.
    pub fn next_round(&mut self) {
        if !self.is_between_rounds() {
            self.end_round();
            if self.is_over() {
                self.state.paused = true;
                return self.say(|melee| match (melee.stands(Side::Party), melee.stands(Side::Foes)) {
                    (true, _) => "The party holds the field.".into(),
                    (_, true) => "The foes hold the field.".into(),
                    _ => "Nobody is left standing.".into(),
                });
            }
        }
        self.state.paused = false;
        self.state.round = self.state.round.saturating_add(1);
        self.state.distance = self.state.distance.saturating_sub(self.closing);
        let party = self.roll(const { Roll::of(1, 6) }, |_| "Initiative for the party".into());
        let foes = self.roll(const { Roll::of(1, 6) }, |_| "Initiative for the foes".into());
        self.state.first = (party != foes).then_some(if party > foes { Side::Party } else { Side::Foes });
        self.say(move |melee| {
            let order = melee
                .state
                .first
                .map_or("both sides act at once".into(), |side| crate::words::lower(side.name()) + " first");
            format!("Round {}: {order}, {party} to {foes}.", melee.state.round)
        });
        if self.state.first.is_none() {
            self.mustered.clone_from(&self.standing);
        }
        if self.restless {
            self.stir();
        }
    }

    /// What happens by itself at the start of a round.
    #[inline(never)]
    fn stir(&mut self) {
        for index in 0..self.state.figures.len() {
            if !self.state.figures[index].is_standing() {
                continue;
            }
            if self.state.round == 1 {
                self.remind(index, Moment::Meeting);
            }
            self.remind(index, Moment::Round);
            if self.profile(index).has(Power::Blinks) {
                let blinks = self.roll(Roll::of(1, 8), |melee| format!("{} blinks, on 1–5", melee.name(index))) <= 5;
                self.state.figures[index].conditions.set(Condition::Blinked, blinks);
            }
        }
    }

    /// Has everyone on a side, or in one of its troops, who has yet to act do so.
    #[inline(always)]
    pub fn side_acts(&mut self, side: Side, troop: Option<u16>, targets: &[u16]) {
        let (mut place, at_once) = (0, self.state.first.is_none());
        while let Some(&actor) = self.actors(side, at_once).get(place) {
            if !self.stands(side.other()) && targets.is_empty() {
                break;
            }
            let index = usize::from(actor);
            let figure = &self.state.figures[index];
            if figure.may_act(self.state.round) && troop.is_none_or(|troop| troop == figure.troop) {
                self.act(index, side, self.state.front == 0 || self.is_in_front(index, side), targets);
                // Its round may have felled or freed a friend, and so moved everyone's place.
                if self.actors(side, at_once).get(place) != Some(&actor) {
                    std::hint::cold_path();
                    place = 0;
                    continue;
                }
            }
            place += 1;
        }
    }

    /// Those of a side who have a turn in this round. When both sides act at once, the fallen keep theirs.
    #[inline]
    fn actors(&self, side: Side, at_once: bool) -> &[u16] {
        if at_once { &self.mustered[side as usize] } else { &self.standing[side as usize] }
    }

    /// Whether there is room for a figure in the front rank, after those ahead of it.
    #[inline(never)]
    fn is_in_front(&self, index: usize, side: Side) -> bool {
        let ahead =
            self.state.figures[..index].iter().filter(|other| other.holds_a_place() && other.fights_for() == side);
        ahead.take(self.state.front.into()).count() < self.state.front.into()
    }

    fn end_round(&mut self) {
        if self.restless {
            for index in 0..self.state.figures.len() {
                self.linger(index);
            }
        }
        let round = self.state.round;
        while let Some(place) = self.state.timers.iter().position(|timer| timer.2 <= round) {
            let (index, condition, _) = self.state.timers.remove(place);
            let index = usize::from(index);
            match self.state.figures.get(index).filter(|figure| figure.conditions.has(condition)) {
                Some(_) if condition == Condition::Swallowed => {
                    self.slay(index, index);
                    self.change(index, condition, false);
                }
                Some(figure) if figure.is_lost() => self.change(index, condition, false),
                Some(_) => self.lift(index, condition),
                None => {}
            }
        }
        if round == 1 || self.state.first.is_none() || self.restless {
            for figure in &mut self.state.figures {
                for passing in [Condition::LastBlow, Condition::Surprised, Condition::Dozing] {
                    figure.conditions.set(passing, false);
                }
            }
        }
        if !self.options.has(Ruling::NoMorale) && !self.is_over() {
            self.test_nerve();
        }
    }

    /// Lays a condition on a figure, for so many rounds or for good.
    pub fn impose(&mut self, index: usize, condition: Condition, rounds: Option<i32>) {
        let (round, at_once) = (self.state.round, self.state.first.is_none() && !self.state.paused);
        let figure = &self.state.figures[index];
        let strikes_back = at_once && condition <= Condition::Misted && figure.may_act(round);
        self.change(index, condition, true);
        if strikes_back {
            self.state.figures[index].conditions.set(Condition::LastBlow, true);
        }
        if let Some(rounds) = rounds {
            self.state.timers.retain(|timer| (usize::from(timer.0), timer.1) != (index, condition));
            self.state.timers.push((index as u16, condition, round.saturating_add(rounds.clamp(1, 9999) as u16)));
        }
        self.say(move |melee| match condition {
            Condition::Dead => format!("{} is slain.", melee.name(index)),
            Condition::Fled => format!("{} flees.", melee.name(index)),
            Condition::Surrendered => format!("{} surrenders.", melee.name(index)),
            _ => format!("{} is {condition}.", melee.name(index)),
        });
        if condition <= Condition::Down && (self.log.is_some() || !self.state.timers.is_empty()) {
            self.release_swallowed(index);
            self.remind(index, Moment::Death);
        }
    }

    /// Takes a condition away.
    pub fn lift(&mut self, index: usize, condition: Condition) {
        self.change(index, condition, false);
        self.state.timers.retain(|timer| (usize::from(timer.0), timer.1) != (index, condition));
        self.say(|melee| format!("{} is no longer {condition}.", melee.name(index)));
    }

    #[inline(always)]
    fn change(&mut self, index: usize, condition: Condition, holds: bool) {
        let figure = &mut self.state.figures[index];
        let before = figure.is_standing().then(|| figure.fights_for());
        figure.conditions.set(condition, holds);
        let after = figure.is_standing().then(|| figure.fights_for());
        if before == after {
            return;
        }
        if let Some(side) = before {
            let standing = &mut self.standing[side as usize];
            let was_aimed_at = standing.get(self.aimed) == Some(&(index as u16));
            standing.remove(if was_aimed_at { self.aimed } else { place_in(standing, index) });
        }
        if let Some(side) = after {
            // Whoever comes back into the fight waits for the next round.
            figure.acted = self.state.round;
            let standing = &mut self.standing[side as usize];
            standing.insert(place_in(standing, index), index as u16);
        }
    }

    /// Adds a figure to a fight under way.
    pub(super) fn enter(&mut self, figure: Figure) {
        self.standing[figure.fights_for() as usize].push(self.state.figures.len() as u16);
        self.state.figures.push(Figure { acted: self.state.round, ..figure });
    }

    /// A figure's statistics.
    #[inline]
    pub fn profile(&self, index: usize) -> &'a Profile {
        &self.profiles[usize::from(self.state.figures[index].troop)]
    }

    /// A figure's name.
    pub fn name(&self, index: usize) -> String {
        self.profile(index).name(&self.state.figures[index])
    }

    #[inline]
    pub(super) fn say(&mut self, line: impl FnOnce(&Self) -> String) {
        if self.log.is_some() {
            self.write(line);
        }
    }

    #[cold]
    #[inline(never)]
    fn write(&mut self, line: impl FnOnce(&Self) -> String) {
        let line = line(self);
        self.log.iter_mut().for_each(|log| log.lines.push(line.clone()));
    }

    /// Rolls, naming the roll only if there is a log.
    #[inline(always)]
    pub(super) fn roll(&mut self, roll: Roll, purpose: impl FnOnce(&Self) -> String) -> i32 {
        if self.log.is_none() { self.dice.roll(roll, "") } else { self.roll_aloud(roll, purpose) }
    }

    #[cold]
    #[inline(never)]
    fn roll_aloud(&mut self, roll: Roll, purpose: impl FnOnce(&Self) -> String) -> i32 {
        let purpose = purpose(self);
        self.dice.roll(roll, &purpose)
    }

    /// Brings up a figure's reminders for this moment.
    #[inline]
    pub(super) fn remind(&mut self, index: usize, moment: Moment) {
        if self.log.is_some() {
            self.note_reminders(index, moment);
        }
    }

    #[cold]
    fn note_reminders(&mut self, index: usize, moment: Moment) {
        let Some(log) = &mut self.log else { return };
        let troop = self.state.figures[index].troop;
        for (place, reminder) in (0..).zip(&self.profiles[usize::from(troop)].monster.reminders) {
            if reminder.moment == moment && !log.reminders.contains(&(troop, place)) {
                log.reminders.push((troop, place));
            }
        }
    }

    pub(super) fn mark(&mut self, index: usize, mark: Mark) {
        self.log.iter_mut().for_each(|log| log.marks.push((index, mark)));
    }
}

/// Where a figure is, or belongs, in a rank.
#[inline(never)]
fn place_in(rank: &[u16], index: usize) -> usize {
    rank.partition_point(|&other| usize::from(other) < index)
}
