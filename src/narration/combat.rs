//! What happens in a fight, blow by blow.

use std::cmp::Ordering;

use crate::Named;
use crate::rules::character::Affliction;
use crate::rules::combat::{Condition, Event, Incident, Ray, Side};
use crate::words::lower;

/// An event in a sentence.
pub fn sentence(event: &Event) -> String {
    match event {
        Event::Round { round, party, foes } => {
            let order = match party.cmp(foes) {
                Ordering::Greater => "the party first",
                Ordering::Less => "the foes first",
                Ordering::Equal => "both sides act at once",
            };
            format!("Round {round}: {order}, {party} to {foes}.")
        }
        Event::Over { victor: Some(Side::Party) } => "The party holds the field.".into(),
        Event::Over { victor: Some(Side::Foes) } => "The foes hold the field.".into(),
        Event::Over { victor: None } => "Nobody is left standing.".into(),
        Event::Blow { by, at, weapon, roll, damage } => {
            let result = match damage {
                None => "misses".into(),
                Some(..=0) => "hits".into(),
                Some(damage) => format!("hits for {damage}"),
            };
            format!("{} at {}, {}: {roll} {result}.", by.name, at.name, lower(weapon))
        }
        Event::Save { who, save, roll, made, .. } => {
            let result = if *made { "saves" } else { "fails to save" };
            format!("{} {result} against {}: {roll}.", who.name, save.against())
        }
        Event::Morale { side, roll, needed } => {
            format!("Morale of {}: {roll}, where {needed} holds.", lower(side.name()))
        }
        Event::Subdual { who, points, full, percent } => {
            format!("{} has {points} subdual points of {full}: {percent}% to yield.", who.name)
        }
        Event::Incident { who, what, other } => incident(&who.name, what, other.as_ref().map(|other| &*other.name)),
    }
}

fn incident(who: &str, what: &Incident, other: Option<&str>) -> String {
    let whom = other.unwrap_or("someone");
    let predicate: &str = match what {
        Incident::NeedsJudging(summary) => return format!("For the referee: {summary}"),
        Incident::Unaffected => return format!("It has no hold on {who}."),
        Incident::Rusts(weapon) => return format!("{who}'s {} falls to rust.", lower(weapon)),
        Incident::HelmSmashed => return format!("{who}'s helm is smashed."),
        Incident::Becomes(Condition::Dead) => "is slain",
        Incident::Becomes(Condition::Fled) => "flees",
        Incident::Becomes(Condition::Surrendered) => "surrenders",
        Incident::Becomes(condition) => &format!("is {condition}"),
        Incident::Recovers(condition) => &format!("is no longer {condition}"),
        Incident::Takes(damage) if other.is_some() => &format!("takes {damage} from {whom}"),
        Incident::Takes(damage) => &format!("takes {damage}"),
        Incident::Deals(damage) => &format!("hits {whom} for {damage}"),
        Incident::Regains(points) => &format!("regains {points}"),
        Incident::TooSlow => "is too slow to act this round",
        Incident::Bewildered => "stands bewildered",
        Incident::CannotReach => &format!("cannot get at {whom}"),
        Incident::CannotHarm => &format!("has nothing that can harm {whom}"),
        Incident::Breathes(element) => &format!("breathes {element}"),
        Incident::Gazes => &format!("turns its gaze on {whom}"),
        Incident::Spits(chance) => &format!("spits at {whom}, with {chance}% to hit"),
        Incident::Eye(ray @ Ray::Telekinesis) => {
            &format!("turns its eye of {ray}, which the referee judges, on {whom}")
        }
        Incident::Eye(ray) => &format!("turns its eye of {ray} on {whom}"),
        Incident::Fastens => &format!("fastens on {whom}"),
        Incident::Turns => "turns the undead",
        Incident::FailsToTurn => "fails to turn the undead",
        Incident::Casts(spell) => &format!("casts {spell}"),
        Incident::ResistsMagic => "resists the magic",
        Incident::ProofAgainst(element) => &format!("is proof against {element}"),
        Incident::Unharmed => "is unharmed by such a weapon",
        Incident::Splits => "splits in two",
        Incident::Drained => "is drained of a level",
        Incident::Weakened => "loses a point of strength",
        // Players may be looking at the referee's screen.
        Incident::Catches(Affliction::Lycanthropy) => "is badly mauled",
        Incident::Catches(Affliction::Rot) => "is touched by rot",
        Incident::Catches(_) => "catches a deadly disease",
        Incident::LosesSmallEye => "loses a small eye",
        Incident::LosesGreatEye => "loses its great eye, and its anti-magic ray",
    };
    format!("{who} {predicate}.")
}
