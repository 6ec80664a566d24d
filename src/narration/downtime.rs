//! What is done between adventures.

use crate::campaign::DowntimeEvent;
use crate::rules::equipment::money;
use crate::words::{lower, several, thousands};

pub(super) fn sentence(event: &DowntimeEvent) -> String {
    use DowntimeEvent::*;
    match event {
        Rested { days } => format!("The party rests for {}.", several(*days, "day")),
        Recovered { who, points } => format!("{who} regains {points}."),
        MonthPaid { who, cost, missions: missions @ 1.., .. } => {
            let (cost, missions) = (money(*cost), money(*missions));
            format!("{who} pays {cost} for a month's upkeep and wages, with {missions} for missions that are now over.")
        }
        MonthPaid { who, cost, .. } => format!("{who} pays {} for a month's upkeep and wages.", money(*cost)),
        Researched { who, spell: (_, level, name), cost, succeeds } => {
            let result = if *succeeds { "masters" } else { "has not found" };
            format!("After {} and {}, {who} {result} {name}.", several(*level, "week"), money(*cost))
        }
        Made { who, item, cost, weeks } => {
            let made = match &item.spells[..] {
                [(_, _, spell)] => format!("writes a scroll of {spell}"),
                _ => format!("makes {}", lower(&item.label())),
            };
            format!("{who} {made} in {}, for {}.", several(*weeks, "week"), money(*cost))
        }
        Built { who, cost, villages: 0, .. } => format!("{who} builds for {}.", money(*cost)),
        Built { who, cost, villages, people, faithful } => {
            let deed = match cost {
                0 => "clears a barony".into(),
                _ => format!("builds a stronghold for {}", money(*cost)),
            };
            let people = thousands(*people);
            let faithful = if *faithful > 0 {
                format!(" {faithful} of the faithful come to serve unpaid.")
            } else {
                String::new()
            };
            format!("{who} {deed}, over {villages} villages of {people} people.{faithful}")
        }
        TaxCollected { who, tax } => format!("{who} banks a year's tax of {}.", money(*tax)),
    }
}
