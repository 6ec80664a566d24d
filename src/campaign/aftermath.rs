//! What a fight leaves behind: its spoils, and the time that it took.

use super::{FightEvent, Person, Play, Tracker, Victory};
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Fight, Figure, Profile, Side, Who};
use crate::rules::effects::{Influence, Power};
use crate::rules::encounter::Stake;
use crate::rules::equipment::{Coin, Item};
use crate::rules::expedition::{Expedition, Timer, beaten, is_left_swallowed, offer_for};
use crate::rules::{Options, ROUNDS_A_TURN};
use crate::words::{lower, several};

/// The id of the campaign's character whom a figure stands for.
pub(super) fn member(fight: &Fight, index: usize) -> Option<&str> {
    match &fight.troops.get(usize::from(fight.state.figures.get(index)?.troop))?.who {
        Who::Member(id) => Some(id),
        _ => None,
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
    lose_doubles(fight, play);
    play.journal();
    lead_off_the_subdued(fight, profiles, &mut expedition, play);
    let stakes = play.stakes_of(tracker);
    if won {
        take_treasure(fight, stakes.clone(), &mut expedition, play);
    } else if stakes.iter().filter(|stake| play.leave_stake(stake, &tracker.title)).count() > 0 {
        play.confide(FightEvent::HoardLeft);
    }
    stakes.iter().for_each(|stake| play.remember_the_fight(fight, stake, won));
    expedition.allies.retain(|allies| !allies.hit_points.is_empty());
    pass_time(tracker, &mut expedition, play);
    play.keep_with_news(expedition, 1);
    play.remove::<Tracker>("");
}

/// Earns the experience for the beaten, and gives it in half points.
fn count_the_beaten(fight: &Fight, profiles: &[Profile], won: bool, expedition: &mut Expedition, play: &Play) -> u32 {
    expedition.set_out();
    let (depth, spoils) = (expedition.site.depth(), &mut expedition.spoils);
    let (mut earned, mut greatest) = (0, depth);
    for figure in beaten(fight, won) {
        let monster = &profiles[usize::from(figure.troop)].monster;
        let (danger, half_points) = (depth.max(monster.award_level(play.options)), monster.half_points(play.options));
        spoils.earn(danger, half_points.into());
        earned += half_points;
        greatest = greatest.max(danger);
    }
    if won {
        spoils.overcome(greatest);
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
    play.add_to_spoils(loot, expedition);
}

/// Sells a subdued beast. The gold goes straight to the spoils, however the fight ends.
pub(super) fn sell(beast: &Figure, profile: &Profile, play: &mut Play) {
    let (gold, mut expedition) = (offer_for(beast, &mut play.dice), play.copy_the());
    win(Item::coins(Coin::Gold, gold), profile, &mut expedition, play.options);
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
        win(item, profile, expedition, play.options);
    }
}

/// Adds to the spoils something that was won from this creature.
fn win(item: Item, from: &Profile, expedition: &mut Expedition, options: Options) {
    expedition.spoils.risk(expedition.site.depth().max(from.monster.award_level(options)));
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

/// Takes the doubles that were struck off the sheets, so that they are not back for the next fight.
fn lose_doubles(fight: &Fight, play: &mut Play) {
    for (index, figure) in fight.state.figures.iter().enumerate().filter(|(_, figure)| figure.images_lost > 0) {
        let Some(mut sheet) = member(fight, index).and_then(|id| play.copy::<Character>(id).ok()) else { continue };
        sheet.lasting.retain_mut(|lasting| match &mut lasting.influence {
            Influence::Has(doubles) if doubles.power == Power::Images => {
                doubles.amount = doubles.amount.plus(-i16::from(figure.images_lost));
                doubles.number() > 0
            }
            _ => true,
        });
        play.keep(sheet);
    }
}

/// Runs the clock on to the end of the fight's last turn. Servants who fought in it are gone.
fn pass_time(Tracker { fight, turns_spent, .. }: &Tracker, expedition: &mut Expedition, play: &mut Play) {
    let figures = &fight.state.figures;
    let was_broken = |timer: &Timer| {
        let bearer = (0..figures.len()).find(|&index| member(fight, index) == Some(&timer.who));
        bearer.zip(timer.condition).is_some_and(|(index, condition)| !figures[index].conditions.has(condition))
    };
    expedition.timers.retain(|timer| !was_broken(timer) && timer.servants.is_none());
    play.spend_turns(expedition, u32::from(fight.state.round).div_ceil(ROUNDS_A_TURN).saturating_sub(*turns_spent));
}
