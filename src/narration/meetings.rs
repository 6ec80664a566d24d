//! Encounters short of a fight, and the spoils.

use super::names;
use crate::campaign::{MeetingEvent, SpoilsEvent};
use crate::rules::encounter::Reaction;
use crate::rules::equipment::money;
use crate::rules::expedition::Flight;
use crate::words::{lower, several, thousands};

pub(super) fn sentence(event: &MeetingEvent) -> String {
    use MeetingEvent::*;
    match event {
        Met { title, site, distance: Some(distance), .. } => format!("{title}, {} away.", site.distance(*distance)),
        Met { title, .. } | Recalled { title } => format!("{title}."),
        RollChanged { title, purpose, total } => format!("{purpose}: {total}. {title}."),
        HitPointsSet { monster, place, points } => {
            format!("{monster} {} has {}.", place.saturating_add(1), several(*points, "hit point"))
        }
        Kept { title } => format!("{title}: kept for later."),
        Parleyed { who, charisma, reaction, might_serve } => {
            let next = match reaction {
                Reaction::Friendly if *might_serve => "being of the same side might take service",
                Reaction::Friendly => "let the party pass",
                Reaction::Uncertain => "may hear a better offer",
                _ => "talk is at an end",
            };
            format!("{who} (charisma {charisma}) parleys. {reaction}, and {next}.")
        }
        Fled(Flight::Chased) => "They keep up the chase.".into(),
        Fled(Flight::Followed) => "They are as fast as the party, or faster, and follow.".into(),
        Fled(Flight::Ran(way)) => {
            format!("The chase runs a hex to the {way}, for which half a day's rest is owed. Try again.")
        }
        Fled(Flight::Caught) => "They catch the party.".into(),
        Fled(Flight::Escaped) | RusePaid { .. } | Looted { .. } => String::new(),
        Ended { title, how } => format!("{title}: {how}."),
    }
}

pub(super) fn spoils(event: &SpoilsEvent) -> String {
    use SpoilsEvent::*;
    match event {
        Divided { worth } => format!("Treasure worth {} is divided.", money(*worth)),
        Taken { item, taker: None } => format!("The party leaves {}.", lower(&item.label())),
        Taken { item, taker: Some(taker) } => format!("{taker} takes {}.", lower(&item.label())),
        Found(item) => format!("The party finds {}.", lower(&item.label())),
        Carried { worth, left: 0 } => format!("The party carries off treasure worth {}.", money(*worth)),
        Carried { worth, left } => format!("The party carries off {}, and leaves {}.", money(*worth), money(*left)),
        Recovered { worth } => format!("The party comes back for treasure worth {}.", money(*worth)),
        Abandoned { worth } => format!("Treasure worth {} is given up.", money(*worth)),
        CountsAt { level } => format!("The treasure counts as won at level {level}."),
        Banked => "The party leaves its coins, gems and jewelry in town.".into(),
        Awarded { earnings, due } => {
            let parts: Vec<String> =
                earnings.iter().map(|(who, points)| format!("{who} {}", thousands(*points))).collect();
            let due = if due.is_empty() { String::new() } else { format!(" A new level awaits {}.", names(due)) };
            format!("Experience: {}.{due}", parts.join(", "))
        }
    }
}
