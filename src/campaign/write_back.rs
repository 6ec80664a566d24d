//! Putting on the sheets what a step of a fight has done.

use super::aftermath::member;
use super::{CareerEvent, EffectEvent, FightEvent, Person, Play, Tracker};
use crate::Named;
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Fight, Figure, Following, Mark, Marked, Profile, Source, Troop};
use crate::rules::effects::{Influence, Lasting, Outcome, Power};
use crate::rules::equipment::{Item, Place};
use crate::rules::expedition::Expedition;
use crate::rules::{GameTime, ROUNDS_A_TURN};
use crate::words::capital;

/// Puts on the members' sheets all that a step of the fight has done to them and their followers.
pub(super) fn write_back(
    tracker: &mut Tracker,
    before: &[Figure],
    profiles: &[Profile],
    marks: &[Marked],
    play: &mut Play,
) {
    for (index, (figure, was)) in tracker.fight.state.figures.iter().zip(before).enumerate() {
        if figure.is_lost() && !was.is_lost() {
            lose_follower(&tracker.fight.troops[usize::from(figure.troop)], play);
        }
        let Some(id) = member(&tracker.fight, index) else { continue };
        let marks: Vec<&Mark> =
            marks.iter().filter(|marked| marked.figure == index).map(|marked| &marked.mark).collect();
        let changed = figure != was || !marks.is_empty();
        let Some(mut sheet) = play.copy::<Character>(id).ok().filter(|_| changed) else { continue };
        use_up(&mut sheet, figure, &profiles[usize::from(figure.troop)], &marks, play);
        carry_conditions(&mut sheet, tracker, index, was, &marks, play.time);
        sheet.wounds = i32::from(figure.full) - i32::from(figure.hit_points);
        (0..figure.drained).for_each(|_| sheet.drain(play.options));
        if figure.drained > 0 {
            let (who, calling) = (Person::of(&sheet), sheet.calling());
            play.report_and_journal(CareerEvent::Drained { who, calling, dies: false });
        }
        if figure.weakened > 0 {
            let mut expedition: Expedition = play.copy_the();
            expedition.chill(&mut sheet, figure.weakened);
            play.put("", expedition);
        }
        if fate(figure) != fate(was) {
            sheet.fate = fate(figure);
            play.report(FightEvent::FateMet { who: Person::of(&sheet), fate: sheet.fate });
            play.journal_from(play.events.len() - 1);
        }
        play.keep(sheet);
    }
    count_allies(&tracker.fight, play);
    let mut told: Vec<&str> = Vec::new();
    for marked in marks {
        if let Mark::Warded(ward) = &marked.mark {
            play.keep_ward(ward, marked.figure, tracker);
        }
        let Mark::Wrought(wrought) = &marked.mark else { continue };
        play.see_through(wrought, marked.figure, tracker);
        let turns = wrought.rounds.map_or(0, |rounds| rounds as u32 / ROUNDS_A_TURN);
        if turns > 0 && wrought.effect.target.is_friendly() && !told.contains(&&*wrought.source) {
            told.push(&wrought.source);
            play.report(EffectEvent::Lasts { source: wrought.source.clone(), turns });
        }
    }
}

fn lose_follower(troop: &Troop, play: &mut Play) {
    match &troop.following {
        Some(Following::Mounts { master, uid }) => {
            let Ok(mut master) = play.copy::<Character>(master) else { return };
            if let Some(mount) = master.take(*uid, 1) {
                play.report(FightEvent::MountLost { who: Person::of(&master), mount: mount.title() });
            }
            play.keep(master);
        }
        Some(Following::Hired { master, id }) => {
            let Ok(mut master) = play.copy::<Character>(master) else { return };
            let hired = master.hirelings.iter_mut().filter(|(hired, _)| hired == id);
            hired.for_each(|(_, count)| *count = count.saturating_sub(1));
            master.hirelings.retain(|(_, count)| *count > 0);
            play.keep(master);
        }
        Some(Following::Allies { .. }) | None => {}
    }
}

/// Keeps the wounds and the losses of the monsters who have joined the party.
fn count_allies(fight: &Fight, play: &mut Play) {
    for (troop, each) in (0..).zip(&fight.troops) {
        let Some(Following::Allies { place }) = each.following else { continue };
        let left = fight.state.figures.iter().filter(|figure| figure.troop == troop && !figure.is_lost());
        let hit_points: Vec<_> = left.map(|figure| (figure.hit_points.max(1), figure.full)).collect();
        let mut expedition: Expedition = play.copy_the();
        if let Some(allies) = expedition.allies.get_mut(place).filter(|allies| allies.hit_points != hit_points) {
            allies.hit_points = hit_points;
            play.put("", expedition);
        }
    }
}

/// Strikes off what a figure cast, used, shot or had ruined, and notes what it caught.
fn use_up(sheet: &mut Character, figure: &Figure, profile: &Profile, marks: &[&Mark], play: &mut Play) {
    for (place, ready) in profile.ready.iter().enumerate() {
        if let Source::Spell { prepared } = ready.source {
            sheet.prepared[prepared].cast |= figure.has_cast(place);
        }
    }
    let rusted = profile.strikes.iter().filter(|strike| figure.has_lost(strike.place));
    let armour = sheet.armour().filter(|_| figure.conditions.has(Condition::Unarmoured)).map(|armour| armour.uid);
    rusted.map(|strike| strike.weapon).chain(armour).for_each(|uid| drop(sheet.take(uid, 1)));
    for mark in marks {
        match **mark {
            Mark::Afflicted { affliction, days } => sheet.afflict(affliction, days),
            Mark::HelmSmashed => sheet.items.retain(|item| !item.gives(Power::Frail) || item.place != Place::Ready),
            Mark::Shot(uid) => {
                play.expose_curses(sheet, &|item| item.uid == uid);
                sheet.take(uid, 1);
            }
            Mark::Cursed(uid) => play.expose_curses(sheet, &|item| item.uid == uid),
            Mark::Used(uid) => {
                play.learn_of(sheet, uid, Item::expose);
                sheet.spend(uid);
            }
            Mark::Warded(_) | Mark::Wrought(_) => {}
        }
    }
}

/// Keeps a sheet's lasting conditions in step with those of the figure at a place.
fn carry_conditions(
    sheet: &mut Character,
    tracker: &Tracker,
    index: usize,
    was: &Figure,
    marks: &[&Mark],
    now: GameTime,
) {
    let state = &tracker.fight.state;
    let figure = &state.figures[index];
    sheet.lasting.retain(|lasting| {
        !figure.is_lost() && lasting.condition().is_none_or(|condition| figure.conditions.has(condition))
    });
    for condition in figure.conditions.iter().filter(|condition| condition.outlasts_a_fight() && !figure.is_lost()) {
        let source = marks.iter().rev().find_map(|mark| match mark {
            Mark::Wrought(wrought)
                if (wrought.effect.outcome, wrought.effect.condition) == (Outcome::Impose, condition) =>
            {
                Some(wrought.source.clone())
            }
            _ => None,
        });
        if source.is_some() || !was.conditions.has(condition) {
            let expiry =
                state.timers.iter().find(|timer| (usize::from(timer.figure), timer.condition) == (index, condition));
            let until =
                expiry.map(|expiry| tracker.moment_after(expiry.last_round.saturating_sub(state.round).into(), now));
            let source = source.filter(|source| !source.is_empty()).unwrap_or_else(|| capital(condition.name()));
            sheet.lay(Lasting { source, influence: Influence::Is(condition), from: now, until });
        }
    }
}

fn fate(figure: &Figure) -> Fate {
    match (figure.conditions.has(Condition::Dead), figure.conditions.has(Condition::Stone)) {
        (true, _) => Fate::Dead,
        (_, true) => Fate::Stone,
        _ => Fate::Alive,
    }
}
