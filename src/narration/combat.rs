//! What happens in a fight, blow by blow.

use std::cmp::Ordering;

use crate::Named;
use crate::campaign::{self, Happening};
use crate::rules::character::Affliction;
use crate::rules::combat::{Condition, Event, Incident, Ray, Side, Swayed};
use crate::words::{capital, listed, lower, several, signed, thousands};

/// An event in a sentence.
pub fn sentence(event: &Event) -> String {
    match event {
        Event::Round { round, party, foes } => {
            let order = match party.cmp(foes) {
                Ordering::Greater => "the party wins the initiative",
                Ordering::Less => "the foes win the initiative",
                Ordering::Equal => "both sides act at once",
            };
            format!("Round {round}: {order}.")
        }
        Event::Over { victor: Some(Side::Party) } => "The party holds the field.".into(),
        Event::Over { victor: Some(Side::Foes) } => "The foes hold the field.".into(),
        Event::Over { victor: None } => "Nobody is left standing.".into(),
        Event::Blow { by, at, damage: None, .. } => format!("{} misses {}.", by.name, at.name),
        Event::Blow { by, at, damage: Some(..=0), .. } => format!("{} hits {}.", by.name, at.name),
        Event::Blow { by, at, damage: Some(damage), .. } => format!("{} hits {} for {damage}.", by.name, at.name),
        Event::Save { who, save, roll, made, .. } => {
            let result = if *made { "saves" } else { "fails to save" };
            format!("{} {result} against {}: {roll}.", who.name, save.against())
        }
        Event::Morale { side, roll, needed, swayed } => {
            let adjusted: String = swayed.iter().map(|swayed| adjusted_morale(*roll, swayed)).collect();
            format!("Morale of {}: {roll}, where {needed} holds.{adjusted}", lower(side.name()))
        }
        Event::Subdual { who, points, full, percent } => {
            format!("{} has {points} subdual points of {full}: {percent}% to yield.", who.name)
        }
        Event::Incident { who, what, other } => incident(&who.name, what, other.as_ref().map(|other| &*other.name)),
    }
}

/// The latest deed of a fight, to be shown large.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    /// Its roll to hit, if it had one.
    pub die: Option<i32>,
    /// What came of it.
    pub sentence: String,
    /// The figures behind that.
    pub detail: String,
}

/// The last blow, spell or other deed among these events.
pub fn headline(events: &[campaign::Event]) -> Option<Headline> {
    fn fought(event: &campaign::Event) -> Option<&Event> {
        if let Happening::Combat(event) = &event.what { Some(event) } else { None }
    }
    let events: Vec<&Event> = events.iter().filter_map(fought).collect();
    let is_deed = |event: &&Event| {
        use Incident::*;
        matches!(
            event,
            Event::Blow { .. }
                | Event::Incident { what: Casts(_) | Uses(_) | Breathes(_) | Deals(_) | Turns | FailsToTurn, .. }
        )
    };
    let (deed, after) = events[events.iter().rposition(is_deed)?..].split_first()?;
    let after = after
        .iter()
        .take_while(|event| matches!(event, Event::Incident { .. } | Event::Save { .. } | Event::Over { .. }));
    let dead = after.filter_map(|event| match event {
        Event::Incident { who, what: Incident::Becomes(Condition::Dead), .. } => Some(who),
        _ => None,
    });
    let dead: Vec<_> = dead.collect();
    let Event::Blow { by, at, weapon, roll, needed, damage } = deed else {
        let detail = match dead[..] {
            [] => String::new(),
            [one] => format!("{} dies.", one.name),
            _ => format!("{} die.", dead.len()),
        };
        return Some(Headline { die: None, sentence: sentence(deed), detail });
    };
    let verb = if dead.contains(&at) {
        "kills"
    } else if damage.is_some() {
        "hits"
    } else {
        "misses"
    };
    let damage = damage.filter(|&damage| damage > 0).map_or(String::new(), |damage| format!(" · {damage} damage"));
    let detail = format!("{}, needing {needed}{damage}", capital(weapon));
    Some(Headline { die: Some(*roll), sentence: format!("{} {verb} {}.", by.name, at.name), detail })
}

fn adjusted_morale(roll: i32, Swayed { who, by }: &Swayed) -> String {
    let total = by.iter().fold(roll, |total, (_, amount)| total.saturating_add(*amount));
    let parts: Vec<String> = by.iter().map(|(sway, amount)| format!("{} for {sway}", signed(*amount))).collect();
    format!(" It is {} for {}: {}.", thousands(total), listed(who), parts.join(", "))
}

fn incident(who: &str, what: &Incident, other: Option<&str>) -> String {
    let whom = other.unwrap_or("someone");
    let predicate: &str = match what {
        Incident::NeedsJudging { summary, roll } => {
            let dice = roll.map_or(String::new(), |roll| format!(" The dice give {roll}."));
            return format!("For the referee: {}", format!("{summary}{dice}").trim_start());
        }
        Incident::Gains(ability) => return format!("{who}: {}", lower(&ability.sentence())),
        Incident::Dispelled => return format!("The spells on {who} are ended."),
        Incident::LosesImage => return format!("The blow falls on a double of {who}, which vanishes."),
        Incident::Uses(name) => &format!("uses {}", lower(name)),
        Incident::Advances => "steps to the front",
        Incident::Withdraws => "falls back",
        Incident::Passes => "waits",
        Incident::Regains(0) => "has no wounds to heal",
        Incident::Unaffected => return format!("It has no hold on {who}."),
        Incident::Rusts(weapon) => return format!("{who}'s {} falls to rust.", lower(weapon)),
        Incident::HelmSmashed => return format!("{who}'s helm is smashed."),
        Incident::Becomes(Condition::Dead) => "dies",
        Incident::Becomes(Condition::Fled) => "flees",
        Incident::Becomes(Condition::Surrendered) => "surrenders",
        Incident::Becomes(condition) => &format!("is {condition}"),
        Incident::Recovers(condition) => &format!("is no longer {condition}"),
        Incident::Takes(damage) if other.is_some() => &format!("takes {damage} from {whom}"),
        Incident::Takes(damage) => &format!("takes {damage} damage"),
        Incident::Deals(damage) => &format!("hits {whom} for {damage}"),
        Incident::Regains(points) => &format!("regains {}", several(*points, "hit point")),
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
