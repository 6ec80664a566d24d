//! The engine's frame: rounds, initiative, and who is still standing.

use super::profile::Name;
use super::{Condition, Conditions, Event, Expiry, Figure, Incident, Log, Profile, Rank, Side, State};
use crate::dice::{Dice, Roll, RollId};
use crate::purpose;
use crate::rules::bestiary::{Moment, Power};
use crate::rules::effects::Trigger;
use crate::rules::{Options, Ruling};

/// The inches within which the sides are as good as in contact.
const MELEE_RANGE: u8 = 3;

/// A fight in motion. Ids and captions cost nothing with dice that ignore them, for the compiler drops both.
pub struct Melee<'a, D: Dice + ?Sized> {
    /// How the fight stands.
    pub state: State,
    /// What happened. With `None`, no event is made.
    pub log: Option<Log>,
    /// Whether the players' own characters are left out when a side acts.
    spares_players: bool,
    pub(super) profiles: &'a [Profile],
    pub(super) options: Options,
    pub(super) dice: &'a mut D,
    /// The figures of each side that are still in the fight, in the order of its formation.
    pub(super) standing: [Vec<u16>; 2],
    /// The figures of each side that could act when the round began, if both sides act at once.
    mustered: [Vec<u16>; 2],
    /// The place in `standing` of the last foe picked, who is the likeliest to fall.
    pub(super) aimed: usize,
    /// Whether any troop has something to do at the start or end of a round.
    has_upkeep: bool,
    /// The inches by which the sides close in a round.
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
        let has_upkeep = |profile: &Profile| {
            [Power::Regenerate, Power::Reknit, Power::Blinks, Power::Subduable, Power::Heads]
                .iter()
                .any(|&power| profile.has(power))
                || grips(profile)
                || !profile.triggered.is_empty()
        };
        let unready = |figure: &Figure| {
            state.round > 1 && (figure.conditions.has(Condition::Surprised) || figure.conditions.has(Condition::Dozing))
        };
        let rank = |side: Side, belongs: &dyn Fn(&Figure) -> bool| {
            let figures =
                (0..).zip(&state.figures).filter(|(_, figure)| figure.fights_for() == side && belongs(figure));
            let mut line: Vec<u16> = figures.map(|(index, _)| index).collect();
            crate::order_by(&mut line, |&index| state.figures[usize::from(index)].post.into());
            line
        };
        let ranks = |belongs: &dyn Fn(&Figure) -> bool| [Side::Party, Side::Foes].map(|side| rank(side, belongs));
        let mut melee = Self {
            spares_players: false,
            state: state.clone(),
            has_upkeep: log.is_some() || profiles.iter().any(has_upkeep) || state.figures.iter().any(unready),
            log,
            profiles,
            options,
            dice,
            standing: ranks(&Figure::is_standing),
            mustered: ranks(&|figure| state.round > 0 && figure.may_act(state.round)),
            aimed: 0,
            closing: state.figures.iter().filter(|figure| figure.side == Side::Foes).map(speed).fold(6, u8::max),
        };
        if state.figures.iter().all(|figure| figure.rank == Rank::Rear) {
            melee.form_ranks();
        }
        melee
    }

    /// How the fight stands now, to come back to.
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { state: self.state.clone(), standing: self.standing.clone(), mustered: self.mustered.clone() }
    }

    /// Goes back to a checkpoint, reusing this one's memory.
    pub(super) fn reset(&mut self, Checkpoint { state, standing, mustered }: &Checkpoint) {
        let State { mut figures, mut timers, mut enchantments, .. } = std::mem::take(&mut self.state);
        figures.clone_from(&state.figures);
        timers.clone_from(&state.timers);
        enchantments.clone_from(&state.enchantments);
        self.state = State { figures, timers, enchantments, ..*state };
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
        let first = self.state.first.unwrap_or(Side::Party);
        self.side_acts(first, None, &[]);
        self.side_acts(first.other(), None, &[]);
        self.next_round();
    }

    /// Has everyone act who has yet to, except the players' own characters.
    pub fn others_act(&mut self) {
        let first = self.state.first.unwrap_or(Side::Party);
        self.spares_players = true;
        self.side_acts(first, None, &[]);
        self.side_acts(first.other(), None, &[]);
        self.spares_players = false;
    }

    /// Ends this round and, unless the fight is over, rolls initiative for the next. Asked again, it goes on even
    /// so, for there may be a troll to burn or to see rise.
    pub fn next_round(&mut self) {
        if !self.is_between_rounds() {
            self.end_round();
            if self.is_over() {
                self.state.paused = true;
                return self.record(|melee| Event::Over {
                    victor: [Side::Party, Side::Foes].into_iter().find(|&side| melee.stands(side)),
                });
            }
        }
        self.state.paused = false;
        self.state.round = self.state.round.saturating_add(1);
        if self.state.distance > 0 {
            self.close_in();
        }
        self.form_ranks();
        let party = self.dice.roll(Roll::of(1, 6), purpose!("party-initiative", "Initiative for the party"));
        let foes = self.dice.roll(Roll::of(1, 6), purpose!("foes-initiative", "Initiative for the foes"));
        self.state.first = (party != foes).then_some(if party > foes { Side::Party } else { Side::Foes });
        self.record(move |melee| Event::Round { round: melee.state.round, party, foes });
        if self.state.first.is_none() {
            self.mustered.clone_from(&self.standing);
        }
        if self.has_upkeep {
            self.start_of_round();
        }
    }

    /// Brings the sides nearer. With ranks they begin where they met, unless one is caught unready or is very near.
    fn close_in(&mut self) {
        let is_unready = |figure: &Figure| figure.conditions.any_of(Conditions::UNREADY);
        let State { round, front, distance, ref figures, .. } = self.state;
        if round > 1 || front == 0 || distance <= MELEE_RANGE || figures.iter().any(is_unready) {
            self.state.distance = distance.saturating_sub(self.closing);
        }
    }

    /// What happens by itself at the start of a round.
    fn start_of_round(&mut self) {
        for index in 0..self.state.figures.len() {
            if !self.state.figures[index].is_standing() {
                continue;
            }
            if self.state.round == 1 {
                self.remind(index, Moment::Meeting);
                self.set_off(index, Trigger::Meeting, None);
            }
            self.set_off(index, Trigger::Round, None);
            if self.profile(index).has(Power::Heads) {
                self.state.figures[index].bites = self.state.figures[index].heads().min(255) as u8;
            }
            self.remind(index, Moment::Round);
            if self.profile(index).has(Power::Blinks) {
                let name = self.name(index);
                let blinks =
                    self.dice.roll(Roll::of(1, 8), purpose!("blink", "{name} blinks, on 1–5").numbered(index).hidden())
                        <= 5;
                self.state.figures[index].conditions.set(Condition::Blinked, blinks);
            }
        }
    }

    /// Has everyone on a side, or in one of its troops, who has yet to act do so.
    pub fn side_acts(&mut self, side: Side, troop: Option<u16>, targets: &[u16]) {
        let (mut place, at_once) = (0, self.state.first.is_none());
        while let Some(&actor) = self.actors(side, at_once).get(place) {
            if !self.stands(side.other()) && targets.is_empty() {
                break;
            }
            let index = usize::from(actor);
            let figure = &self.state.figures[index];
            let is_spared = self.spares_players && self.profile(index).is_player;
            if figure.may_act(self.state.round) && troop.is_none_or(|troop| troop == figure.troop) && !is_spared {
                self.as_action_of(index, |melee| melee.act(index, side, targets));
                // Its round may have felled or freed a friend, and so moved everyone's place.
                if self.actors(side, at_once).get(place) != Some(&actor) {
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

    fn end_round(&mut self) {
        if self.has_upkeep {
            for index in 0..self.state.figures.len() {
                self.end_of_round(index);
            }
        }
        let round = self.state.round;
        while let Some(place) = self.state.timers.iter().position(|timer| timer.last_round <= round) {
            let Expiry { figure, condition, .. } = self.state.timers.remove(place);
            let index = usize::from(figure);
            if condition == Condition::Dismissed
                && self.state.figures.get(index).is_some_and(|figure| !figure.is_lost())
            {
                // A servant's time is the one that brings a condition on, where the rest take one off.
                self.impose(index, condition, None);
                continue;
            }
            match self.state.figures.get(index).filter(|figure| figure.conditions.has(condition)) {
                Some(_) if condition == Condition::Swallowed => {
                    self.slay(index, index);
                    self.set_condition(index, condition, false);
                }
                Some(figure) if figure.is_lost() => self.set_condition(index, condition, false),
                Some(_) => self.lift(index, condition),
                None => {}
            }
        }
        self.state.enchantments.retain(|enchantment| enchantment.last_round > round);
        if round == 1 || self.state.first.is_none() || self.has_upkeep {
            for figure in &mut self.state.figures {
                for passing in [Condition::LastBlow, Condition::Surprised, Condition::Dozing] {
                    figure.conditions.set(passing, false);
                }
            }
        }
        if !self.options.has(Ruling::NoMorale) && !self.is_over() {
            self.check_morale_after_losses();
        }
    }

    /// Lays a condition on a figure, for so many rounds or for good.
    pub fn impose(&mut self, index: usize, condition: Condition, rounds: Option<i32>) {
        let (round, at_once) = (self.state.round, self.state.first.is_none() && !self.state.paused);
        let figure = &self.state.figures[index];
        let strikes_back = at_once && condition.ends_the_fight() && figure.may_act(round);
        self.set_condition(index, condition, true);
        if strikes_back {
            self.state.figures[index].conditions.set(Condition::LastBlow, true);
        }
        if let Some(rounds) = rounds {
            self.cancel_timer(index, condition);
            let last_round = self.last_round_of(rounds);
            self.state.timers.push(Expiry { figure: index as u16, condition, last_round });
        }
        self.note(index, move || Incident::Becomes(condition));
        if condition.is_fall() && (self.log.is_some() || !self.state.timers.is_empty()) {
            self.release_swallowed(index);
            self.remind(index, Moment::Death);
        }
    }

    /// The last round of something that begins now and lasts so many.
    pub(super) fn last_round_of(&self, rounds: i32) -> u16 {
        self.state.round.saturating_add(rounds.clamp(1, u16::MAX.into()) as u16)
    }

    /// Takes a condition away.
    pub fn lift(&mut self, index: usize, condition: Condition) {
        self.set_condition(index, condition, false);
        self.cancel_timer(index, condition);
        self.note(index, move || Incident::Recovers(condition));
    }

    fn cancel_timer(&mut self, index: usize, condition: Condition) {
        self.state.timers.retain(|timer| (usize::from(timer.figure), timer.condition) != (index, condition));
    }

    /// Sets a condition, and keeps the ranks in step.
    fn set_condition(&mut self, index: usize, condition: Condition, holds: bool) {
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
            standing.remove(if was_aimed_at { self.aimed } else { place_in(standing, &self.state.figures, index) });
        }
        if let Some(side) = after {
            // Whoever comes back into the fight waits for the next round.
            let figure = &mut self.state.figures[index];
            (figure.acted, figure.rank) = (self.state.round, Rank::Rear);
            self.take_place(side, index);
        }
    }

    /// Adds a figure to a fight under way.
    pub(super) fn join(&mut self, figure: Figure) {
        self.state.figures.push(Figure { acted: self.state.round, rank: Rank::Rear, ..figure });
        self.take_place(figure.fights_for(), self.state.figures.len() - 1);
    }

    fn take_place(&mut self, side: Side, index: usize) {
        let standing = &mut self.standing[side as usize];
        standing.insert(place_in(standing, &self.state.figures, index), index as u16);
    }

    /// A figure's statistics.
    #[inline]
    pub fn profile(&self, index: usize) -> &'a Profile {
        &self.profiles[usize::from(self.state.figures[index].troop)]
    }

    /// A figure's name, which is put together only if it is shown.
    pub(super) fn name(&self, index: usize) -> Name<'a> {
        Name { profile: self.profile(index), number: self.state.figures[index].number }
    }

    /// Does something as one part of a procedure, whose dice owe nothing to the other parts'.
    pub(super) fn within<T>(&mut self, part: RollId, step: impl FnOnce(&mut Self) -> T) -> T {
        self.dice.enter(part);
        let result = step(self);
        self.dice.leave();
        result
    }

    /// Does something as a figure's action, so that whom it picks does not hang on what others rolled.
    pub(super) fn as_action_of<T>(&mut self, index: usize, step: impl FnOnce(&mut Self) -> T) -> T {
        self.within(const { RollId::new("action") }.numbered(index as u64), step)
    }

    /// Throws dice that nobody is shown, for what befalls one figure.
    pub(super) fn throw_unseen(&mut self, roll: Roll, id: RollId, index: usize) -> i32 {
        self.within(id.numbered(index as u64), |melee| roll.throw(melee.dice))
    }
}

/// Where a figure is, or belongs, in its side's line.
fn place_in(line: &[u16], figures: &[Figure], index: usize) -> usize {
    let order = |index: usize| (figures[index].post, index);
    line.partition_point(|&other| order(other.into()) < order(index))
}
