//! What a fight leaves behind: its marks on the sheets, its spoils, and the time that it took.

use super::{FightEvent, Person, Play, Tracker, Victory};
use crate::rules::ROUNDS_A_TURN;
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Expiry, Fight, Figure, Mark, Marked, Profile, Side, Who};
use crate::rules::encounter::Stake;
use crate::rules::equipment::{Boon, Coin, Item, Place};
use crate::rules::expedition::{Expedition, Timer, beaten, is_left_swallowed, offer_for};
use crate::words::{lower, several};

/// The id of the campaign's character whom a figure stands for.
pub(super) fn member(fight: &Fight, index: usize) -> Option<&str> {
    match &fight.troops.get(usize::from(fight.state.figures.get(index)?.troop))?.who {
        Who::Member(id) => Some(id),
        _ => None,
    }
}

/// Puts wounds, drains, spent spells, shot arrows, rust, disease and death on the members' sheets.
pub(super) fn write_back(fight: &Fight, before: &[Figure], profiles: &[Profile], marks: &[Marked], play: &mut Play) {
    for (index, (figure, was)) in fight.state.figures.iter().zip(before).enumerate() {
        let Some(id) = member(fight, index) else { continue };
        let marks: Vec<Mark> = marks.iter().filter(|marked| marked.figure == index).map(|marked| marked.mark).collect();
        let changed = figure != was || !marks.is_empty();
        let Some(mut sheet) = play.copy::<Character>(id).ok().filter(|_| changed) else { continue };
        use_up(&mut sheet, figure, &profiles[usize::from(figure.troop)], &marks);
        sheet.wounds = i32::from(figure.full) - i32::from(figure.hit_points);
        (0..figure.drained).for_each(|_| sheet.drain(play.options));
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
}

/// Strikes off what a figure cast, shot or had ruined, and notes what it caught.
fn use_up(sheet: &mut Character, figure: &Figure, profile: &Profile, marks: &[Mark]) {
    for (place, ready) in profile.spells.iter().enumerate() {
        sheet.prepared[ready.prepared].cast |= figure.has_cast(place);
    }
    let rusted = profile.strikes.iter().enumerate().filter(|(place, _)| figure.ruined & 1 << place != 0);
    let armour = sheet.armour().filter(|_| figure.conditions.has(Condition::Unarmoured)).map(|armour| armour.uid);
    rusted.map(|(_, strike)| strike.weapon).chain(armour).for_each(|uid| drop(sheet.take(uid, 1)));
    for mark in marks {
        match *mark {
            Mark::Afflicted { affliction, days } => sheet.afflict(affliction, days),
            Mark::HelmSmashed => {
                sheet.items.retain(|item| item.boon != Some(Boon::Reading) || item.place != Place::Ready)
            }
            Mark::Shot(uid) => drop(sheet.take(uid, 1)),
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

/// Ends the fight.
pub(super) fn end(tracker: &Tracker, profiles: &[Profile], play: &mut Play) {
    let (fight, title) = (&tracker.fight, tracker.title.clone());
    let stands = |side| fight.state.figures.iter().any(|figure| figure.is_standing() && figure.fights_for() == side);
    let victory = match (stands(Side::Party), stands(Side::Foes)) {
        (true, false) => Victory::Won,
        (true, true) => Victory::BrokenOff,
        (false, _) => Victory::Lost,
    };
    let (won, mut expedition) = (victory == Victory::Won, play.copy_the());
    let experience = count_the_beaten(fight, profiles, won, &mut expedition, play) / 2;
    play.report(FightEvent::Ended { title, victory, rounds: fight.state.round, experience });
    lose_the_swallowed(fight, play);
    play.journal();
    lead_off_the_subdued(fight, profiles, &mut expedition, play);
    let stakes = play.stakes_of(tracker);
    if won {
        take_treasure(fight, stakes, &mut expedition, play);
    } else if stakes.into_iter().filter(|stake| play.leave_stake(stake, &tracker.title)).count() > 0 {
        play.confide(FightEvent::HoardLeft);
    }
    pass_time(fight, &mut expedition, play);
    play.keep_with_news(expedition, 1);
    play.remove::<Tracker>("");
}

/// Earns the experience for the beaten, and gives it in half points.
fn count_the_beaten(fight: &Fight, profiles: &[Profile], won: bool, expedition: &mut Expedition, play: &Play) -> u32 {
    let (depth, spoils) = (expedition.site.depth(), &mut expedition.spoils);
    let mut earned = 0;
    for figure in beaten(fight, won) {
        let monster = &profiles[usize::from(figure.troop)].monster;
        let (danger, half_points) = (depth.max(monster.hit_dice.level()), monster.half_points(play.options));
        spoils.earn(danger, half_points.into());
        earned += half_points;
        if won {
            spoils.risk(danger);
        }
    }
    earned
}

/// Moves the hoards, and what beaten characters had on them, from their encounters to the spoils.
fn take_treasure(fight: &Fight, stakes: Vec<Stake>, expedition: &mut Expedition, play: &mut Play) {
    let (mut strangers, mut loot) = (Vec::<&Character>::new(), Vec::new());
    for figure in beaten(fight, true) {
        if let Who::Stranger(stranger) = &fight.troops[usize::from(figure.troop)].who
            && !strangers.contains(&&**stranger)
        {
            loot.extend(stranger.items.iter().filter(|item| item.is_loot()).cloned());
            strangers.push(stranger);
        }
    }
    for stake in stakes {
        play.change_copies(&stake.encounter, &|encounter| {
            encounter.lose_hoard();
            encounter.lose_gear(&|person| strangers.contains(&person));
        });
        loot.extend(stake.hoard);
    }
    expedition.spoils.risk(expedition.site.depth());
    play.add_to_spoils(loot, expedition);
}

/// Sells a subdued beast. The gold goes straight to the spoils, however the fight ends.
pub(super) fn sell(beast: &Figure, profile: &Profile, play: &mut Play) {
    let (gold, mut expedition) = (offer_for(beast, &mut play.dice), play.copy_the());
    win(Item::coins(Coin::Gold, gold), profile, &mut expedition);
    play.put("", expedition);
    play.report(FightEvent::BeastSold { gold });
}

/// Puts each subdued beast that was not sold among the spoils, worth what is offered for it.
fn lead_off_the_subdued(fight: &Fight, profiles: &[Profile], expedition: &mut Expedition, play: &mut Play) {
    for beast in beaten(fight, false).filter(|figure| !figure.is_lost()) {
        let is_sold = beast.conditions.has(Condition::Surrendered);
        if is_sold || !matches!(fight.troops[usize::from(beast.troop)].who, Who::Monsters(_)) {
            continue;
        }
        let profile = &profiles[usize::from(beast.troop)];
        let item = Item {
            name: format!("Subdued {}", lower(&profile.monster.name)),
            value: offer_for(beast, &mut play.dice),
            note: format!("It has {}.", several(beast.full, "hit point")),
            ..Item::new("beast", 1)
        };
        play.report(FightEvent::BeastLedOff { name: item.name.clone() });
        win(item, profile, expedition);
    }
}

/// Adds to the spoils something that was won from this creature.
fn win(item: Item, from: &Profile, expedition: &mut Expedition) {
    expedition.spoils.risk(expedition.site.depth().max(from.monster.hit_dice.level()));
    expedition.spoils.add(item);
}

fn lose_the_swallowed(fight: &Fight, play: &mut Play) {
    for (index, _) in fight.state.figures.iter().enumerate().filter(|(_, figure)| is_left_swallowed(fight, figure)) {
        if let Some(sheet) = member(fight, index).and_then(|id| play.copy::<Character>(id).ok()) {
            play.report(FightEvent::LeftSwallowed { who: Person::of(&sheet) });
            play.keep(Character { fate: Fate::Dead, ..sheet });
        }
    }
}

/// Runs the clock on by the turns that the fight took, and puts on it whatever the fight left on the party.
fn pass_time(fight: &Fight, expedition: &mut Expedition, play: &mut Play) {
    let (figures, turns) = (&fight.state.figures, |rounds: u16| u32::from(rounds).div_ceil(ROUNDS_A_TURN));
    let was_broken = |timer: &Timer| {
        let bearer = (0..figures.len()).find(|&index| member(fight, index) == Some(&timer.who));
        bearer.zip(timer.condition).is_some_and(|(index, condition)| !figures[index].conditions.has(condition))
    };
    expedition.timers.retain(|timer| !was_broken(timer));
    for &Expiry { figure: index, condition, last_round } in &fight.state.timers {
        let (figure, until) = (&figures[usize::from(index)], expedition.now.after(turns(last_round)));
        let Some(sheet) = member(fight, index.into()).and_then(|id| play.get::<Character>(id)) else { continue };
        let covers =
            |timer: &Timer| timer.condition == Some(condition) && timer.is_on(&sheet.id) && timer.until >= until;
        let lingers = figure.conditions.has(condition) && !figure.is_lost() && condition != Condition::Swallowed;
        if lingers && !expedition.timers.iter().any(covers) {
            expedition.timers.push(Timer::lingering(&sheet, condition, until));
        }
    }
    play.spend_turns(expedition, turns(fight.state.round));
}
