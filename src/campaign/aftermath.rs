//! What a fight leaves behind: its marks on the sheets, its spoils, and the time that it took.

use super::{Play, Tracker};
use crate::dice::{Dice, d};
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Expiry, Fight, Figure, Mark, Marked, Profile, Side, Who};
use crate::rules::encounter::Stake;
use crate::rules::equipment::{Boon, Coin, Item, Place};
use crate::rules::expedition::{Expedition, Timer};
use crate::words::{lower, several, thousands};

/// The turns until strength lost to a shadow comes back.
const CHILL_TURNS: u32 = 8;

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
            chill(&mut sheet, figure.weakened, play);
        }
        if fate(figure) != fate(was) {
            meet_fate(&mut sheet, fate(figure), play);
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

fn chill(sheet: &mut Character, strength: u8, play: &mut Play) {
    sheet.weakened = sheet.weakened.saturating_add(strength);
    let mut expedition: Expedition = play.copy_the();
    let is_fresh = |timer: &&mut Timer| timer.who == sheet.id && timer.strength > 0 && timer.turns == CHILL_TURNS;
    match expedition.timers.iter_mut().find(is_fresh) {
        Some(timer) => timer.strength = timer.strength.saturating_add(strength),
        None => {
            let (name, who) = (format!("{}'s chill", sheet.name), sheet.id.clone());
            expedition.timers.push(Timer { name, turns: CHILL_TURNS, who, strength, ..Timer::default() });
        }
    }
    play.put("", expedition);
}

fn fate(figure: &Figure) -> Fate {
    match (figure.conditions.has(Condition::Dead), figure.conditions.has(Condition::Stone)) {
        (true, _) => Fate::Dead,
        (_, true) => Fate::Stone,
        _ => Fate::Alive,
    }
}

fn meet_fate(sheet: &mut Character, fate: Fate, play: &mut Play) {
    sheet.fate = fate;
    play.journal(&format!("{} is {}.", sheet.name, lower(&fate.to_string())));
}

/// Ends the fight, and says how it came out.
pub(super) fn end(tracker: &Tracker, profiles: &[Profile], play: &mut Play) -> String {
    let (fight, state) = (&tracker.fight, &tracker.fight.state);
    let stands = |side| state.figures.iter().any(|figure| figure.is_standing() && figure.fights_for() == side);
    let (won, result) = match (stands(Side::Party), stands(Side::Foes)) {
        (true, false) => (true, "won"),
        (true, true) => (false, "broken off"),
        (false, _) => (false, "lost"),
    };
    let mut expedition: Expedition = play.copy_the();
    let half_points = count_the_beaten(fight, profiles, won, &mut expedition, play);
    expedition.news = lose_the_swallowed(fight, play);
    lead_off_the_subdued(fight, profiles, &mut expedition, play);
    let stakes = play.stakes_of(tracker);
    if won {
        take_treasure(fight, stakes, &mut expedition, play);
    } else {
        let mut kept = false;
        for stake in stakes {
            kept |= play.leave_stake(stake, &tracker.title);
        }
        expedition.news.extend(kept.then(|| "The encounter is kept, to come back to.".into()));
    }
    pass_time(fight, profiles, &mut expedition, play);
    let (rounds, points) = (several(state.round, "round"), thousands(half_points / 2));
    let text = format!("{}: the fight is {result} after {rounds}, for {points} experience.", tracker.title);
    play.journal(&text);
    let text = [vec![text], expedition.news.clone()].concat().join(" ");
    play.put("", expedition);
    play.remove::<Tracker>("");
    text
}

/// The foes who were slain or subdued and, if the party won, those at its mercy.
fn beaten(fight: &Fight, won: bool) -> impl Iterator<Item = &Figure> {
    let foes = fight.state.figures.iter().filter(|figure| figure.side == Side::Foes && !figure.offshoot);
    foes.filter(move |figure| {
        let is_held = won || figure.conditions.has(Condition::Subdued);
        figure.is_lost() || is_held && !figure.conditions.has(Condition::Fled)
    })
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
            spoils.danger = spoils.danger.max(danger);
        }
    }
    earned
}

/// Moves the hoards, and what beaten characters had on them, from their encounters to the spoils.
fn take_treasure(fight: &Fight, stakes: Vec<Stake>, expedition: &mut Expedition, play: &mut Play) {
    let spoils = &mut expedition.spoils;
    spoils.danger = spoils.danger.max(expedition.site.depth());
    let mut strangers: Vec<&Character> = Vec::new();
    for figure in beaten(fight, true) {
        if let Who::Stranger(stranger) = &fight.troops[usize::from(figure.troop)].who
            && !strangers.contains(&&**stranger)
        {
            stranger.items.iter().filter(|item| item.is_loot()).for_each(|item| spoils.add(item.clone()));
            strangers.push(stranger);
        }
    }
    for stake in stakes {
        play.change_copies(&stake.encounter, &|encounter| {
            encounter.lose_hoard();
            encounter.lose_gear(&|person| strangers.contains(&person));
        });
        stake.hoard.into_iter().for_each(|item| spoils.add(item));
    }
}

/// Sells a subdued beast, and gives its price. The gold goes straight to the spoils, however the fight ends.
pub(super) fn sell(beast: &Figure, profile: &Profile, play: &mut Play) -> u32 {
    let (price, mut expedition) = (offer_for(beast, play), play.copy_the());
    win(Item::coins(Coin::Gold, price), profile, &mut expedition);
    play.put("", expedition);
    price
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
            value: offer_for(beast, play),
            note: format!("It has {}.", several(beast.full, "hit point")),
            ..Item::new("beast", 1)
        };
        expedition.news.push(format!("The {} is among the spoils.", lower(&item.name)));
        win(item, profile, expedition);
    }
}

fn offer_for(beast: &Figure, play: &mut Play) -> u32 {
    (play.dice.roll(const { d("1d6+4x100") }, "The offer for each hit point") * i32::from(beast.full)).max(0) as u32
}

/// Adds to the spoils something that was won from this creature.
fn win(item: Item, from: &Profile, expedition: &mut Expedition) {
    let danger = expedition.site.depth().max(from.monster.hit_dice.level());
    expedition.spoils.danger = expedition.spoils.danger.max(danger);
    expedition.spoils.add(item);
}

/// Whoever is still inside a creature that got away is dead. The rest are cut free.
fn lose_the_swallowed(fight: &Fight, play: &mut Play) -> Vec<String> {
    let figures = &fight.state.figures;
    let mut news = Vec::new();
    for (index, figure) in figures.iter().enumerate().filter(|(_, figure)| !figure.is_lost()) {
        let swallower = figure.bound.filter(|_| figure.conditions.has(Condition::Swallowed));
        let at_large = |swallower: &Figure| swallower.is_standing() || swallower.conditions.has(Condition::Fled);
        let gone = swallower.and_then(|swallower| figures.get(usize::from(swallower))).is_some_and(at_large);
        if let Some(mut sheet) = member(fight, index).filter(|_| gone).and_then(|id| play.copy::<Character>(id).ok()) {
            news.push(format!("{} is left swallowed, and dies.", sheet.name));
            meet_fate(&mut sheet, Fate::Dead, play);
            play.keep(sheet);
        }
    }
    news
}

/// Runs the clock on by the turns that the fight took, and puts on it whatever the fight left on the party.
fn pass_time(fight: &Fight, profiles: &[Profile], expedition: &mut Expedition, play: &mut Play) {
    let figures = &fight.state.figures;
    let turns = u32::from(fight.state.round).div_ceil(10);
    let was_broken = |timer: &Timer| {
        let bearer = (0..figures.len()).find(|&index| member(fight, index) == Some(&timer.who));
        bearer.zip(timer.condition).is_some_and(|(index, condition)| !figures[index].conditions.has(condition))
    };
    expedition.timers.retain(|timer| !was_broken(timer));
    for &Expiry { figure: index, condition, last_round: until } in &fight.state.timers {
        let (figure, lasts) = (&figures[usize::from(index)], u32::from(until).div_ceil(10));
        let Some(id) = member(fight, index.into()) else { continue };
        let covers = |timer: &Timer| timer.condition == Some(condition) && timer.is_on(id) && timer.turns >= lasts;
        let lingers = figure.conditions.has(condition) && !figure.is_lost() && condition != Condition::Swallowed;
        if lingers && !expedition.timers.iter().any(covers) {
            let name = format!("The effect on {} ({condition})", profiles[usize::from(figure.troop)].monster.name);
            expedition.timers.push(Timer {
                name,
                turns: lasts,
                who: id.into(),
                condition: Some(condition),
                ..Timer::default()
            });
        }
    }
    play.pass_turns(expedition, turns);
}
