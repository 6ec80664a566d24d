//! How a fight begins and ends, and the gist of a long exchange.

use super::{Narrated, lines};
use crate::Named;
use crate::campaign::{Battle, Event, FightEvent, Happening, Victory};
use crate::rules::combat::{Order, Side};
use crate::words::{listed, lower, several, thousands};

/// How many lines a command tells in full.
const TOLD: usize = 4;

pub(super) fn sentence(event: &FightEvent) -> String {
    use FightEvent::*;
    match event {
        Joined { title, begins } => {
            format!("{title}: {}.", if *begins { "the fight begins" } else { "they join the fight" })
        }
        Fumbled { who, weapon } => {
            format!("For the referee: {who} drops their {}, and must stoop for it or draw another.", lower(weapon))
        }
        Drew { who, weapon } => format!("{who} takes up the {}.", lower(weapon)),
        Reformed(side) => {
            format!("{side} {} ranks.", if *side == Side::Party { "changes its" } else { "change their" })
        }
        Burnt { by: Some(who) } => format!("{who} kindles a fire, and burns the fallen."),
        Burnt { by: None } => "The fallen are burnt.".into(),
        MountLost { who, mount } => format!("{who} loses a {}.", lower(mount)),
        Read { who, spell } => format!("{who} reads {spell}."),
        Toll { side, points, out } => toll(*side, *points, out),
        FateMet { who, fate } => format!("{who} is {}.", lower(fate.name())),
        BeastSold { gold } => format!("The subdued beast fetches {} gold.", thousands(*gold)),
        Ended { title, victory, rounds, experience } => {
            let result = match victory {
                Victory::Won => "won",
                Victory::BrokenOff => "broken off",
                Victory::Lost => "lost",
            };
            let (rounds, points) = (several(*rounds, "round"), thousands(*experience));
            format!("{title}: the fight is {result} after {rounds}, for {points} experience.")
        }
        LeftSwallowed { who } => format!("{who} is left swallowed, and dies."),
        BeastLedOff { name } => format!("The {} is among the spoils.", lower(name)),
        HoardLeft => "The encounter is kept, to come back to.".into(),
        Unlogged => String::new(),
    }
}

fn toll(side: Side, points: i32, out: &[String]) -> String {
    let loses = if side == Side::Party { "loses" } else { "lose" };
    let lost = (points > 0).then(|| format!("{side} {loses} {}.", several(points, "hit point")));
    let fallen = match out.len() {
        0 => None,
        1 => Some(format!("{} is out of the fight.", out[0])),
        2..=3 => Some(format!("{} are out of the fight.", listed(out))),
        many => Some(format!("{many} of {} are out of the fight.", lower(side.name()))),
    };
    lost.into_iter().chain(fallen).collect::<Vec<_>>().join(" ")
}

/// Every line if there are few or there is no log, and otherwise the gist. The fight's log has the rest.
impl Narrated for Battle {
    fn narrate(&self, events: &[Event]) -> String {
        // These come last, and sum up what the blows have already told.
        let is_toll = |event: &Event| matches!(event.what, Happening::Fight(FightEvent::Toll { .. }));
        let is_fate =
            |event: &Event| matches!(event.what, Happening::Fight(FightEvent::FateMet { .. }) | Happening::Career(_));
        let blows = events.iter().take_while(|event| !is_toll(event) && !is_fate(event)).count();
        let tolls = events.iter().position(is_toll).unwrap_or(events.len());
        let (lines, tolls) = (lines(&events[..blows]), lines(&events[tolls..]));
        let is_unlogged = events.iter().any(|event| matches!(event.what, Happening::Fight(FightEvent::Unlogged)));
        let sentences = match self {
            _ if lines.is_empty() => vec!["Nothing happens.".into()],
            Self::Start | Self::Add { .. } | Self::End | Self::Flee => lines,
            Self::Surrender => lines.into_iter().chain(tolls).collect(),
            _ if lines.len() <= TOLD || is_unlogged => lines,
            Self::Order { order: Order::Cast(_) | Order::Turn, .. } | Self::Read { .. } | Self::Morale(_) => {
                // An unknown scroll is revealed before it is read.
                let is_reading = |event: &Event| matches!(event.what, Happening::Fight(FightEvent::Read { .. }));
                [&lines[..=events.iter().position(is_reading).unwrap_or(0)], &tolls].concat()
            }
            Self::Damage { .. } | Self::Save { .. } | Self::Set { .. } if tolls.is_empty() => {
                [&lines[..TOLD], &[format!("The log has {} more.", lines.len() - TOLD)]].concat()
            }
            _ if tolls.is_empty() => vec!["No harm is done.".into()],
            _ => tolls,
        };
        sentences.join(" ")
    }
}
