//! Turns below ground and days above.

use super::names;
use crate::Named;
use crate::campaign::ExploringEvent;
use crate::rules::character::Affliction;
use crate::rules::encounter::Terrain;
use crate::rules::expedition::MILES_A_HEX;
use crate::words::{counted, several};

pub(super) fn sentence(event: &ExploringEvent) -> String {
    use ExploringEvent::*;
    match event {
        TimePassed { now } => format!("{now}."),
        Went(site) => format!("{site}."),
        Tried { skill, successes } if successes.is_empty() => format!("{skill}: nobody succeeds."),
        Tried { skill, successes } => format!("{skill}: success for {}.", names(successes)),
        TrapCrossed { victim: None } => "Everyone passes the trap.".into(),
        TrapCrossed { victim: Some(victim) } => format!("{victim} springs the trap."),
        Spiked { holds } => format!("The door is spiked, and the spike will {}.", if *holds { "hold" } else { "slip" }),
        AlliesLeft { title } => format!("The party takes leave of {title}."),
        OrderChanged => "The marching order changes.".into(),
        Lit { who, source } => format!("{who} lights a {source}."),
        Relit { name, turns } => format!("{name} shines again, with {} left.", several(*turns, "turn")),
        AlreadyLit => "A light is already burning.".into(),
        LightsPutOut => "The party puts out its lights.".into(),
        InTheDark => "The party is in the dark.".into(),
        TimerEnded { name, was_light } => format!("{name} {}.", if *was_light { "goes out" } else { "wears off" }),
        TimerEnding { name } => format!("{name} has one turn left."),
        AfflictionRanItsCourse { who, affliction: Affliction::Disease } => format!("{who} dies of the disease."),
        AfflictionRanItsCourse { who, affliction: Affliction::Lycanthropy } => {
            format!("{who} has become a lycanthrope.")
        }
        AfflictionRanItsCourse { .. } | Ate { .. } => String::new(),
        Rested { for_a_day: false } => "The party rests.".into(),
        Rested { for_a_day: true } => "The party rests for the day.".into(),
        MustRest { for_a_day: false } => "The party must rest next turn.".into(),
        MustRest { for_a_day: true } => "It must rest tomorrow.".into(),
        OverdueForRest => "The party is overdue for a rest.".into(),
        Marched { hexes, terrain } => {
            let country = if *terrain == Terrain::Clear { "open country" } else { terrain.id() };
            format!(
                "The party covers {} ({} miles) of {country}.",
                counted(*hexes, "hex", "hexes"),
                hexes.saturating_mul(MILES_A_HEX)
            )
        }
        Strayed(way) => format!("It is lost, and strays {way}, with one change of direction allowed."),
        Hungry(people) => format!("There is no food for {}.", names(people)),
        FoodShort { rations } => format!("Food is short: {} left.", several(*rations, "ration")),
    }
}
