//! Levels, deaths and heirs, and retainers.

use super::names;
use crate::Named;
use crate::campaign::{CareerEvent, FollowerEvent};
use crate::rules::character::Fate;
use crate::rules::equipment::money;
use crate::words::{lower, several, thousands};

pub(super) fn sentence(event: &CareerEvent) -> String {
    use CareerEvent::*;
    match event {
        Earned { who, points } => format!("{who} earns {} experience.", thousands(*points)),
        LevelGained { who, class, level, alignment, hit_points } => {
            let (title, gain) = (class.title(*level, *alignment), several(*hit_points, "hit point"));
            format!("{who} reaches level {level} as a {class}, {title}, and gains {gain}.")
        }
        LevelSet { who, calling, spared: true } => {
            format!("{who} is now a {calling}. Their wounds are eased, since a correction kills nobody.")
        }
        LevelSet { who, calling, .. } => format!("{who} is now a {calling}."),
        Drained { who, dies: true, .. } => format!("{who} is drained of life."),
        Drained { who, calling, .. } => format!("{who} is drained to {calling}."),
        Restored { who, calling } => format!("{who} is restored to {calling}."),
        ClassChanged { who, class } => format!("{who} becomes a {class}."),
        Traded { who, score } => format!("{who} trades for a point of {}.", lower(score.name())),
        HandsLaid { who, patient, points } => {
            format!("{who} lays on hands, and {patient} regains {}.", several(*points, "hit point"))
        }
        FateMet { who, fate: Fate::Alive } => format!("{who} returns to play."),
        FateMet { who, fate } => format!("{who} is {}, and goes to the graveyard.", lower(fate.name())),
        Departed { who, to } => format!(
            "{who} is retired, and goes to the graveyard. Their copy in {to} stays in play, even if this is undone."
        ),
        Raised { who, survives: false, .. } => format!("{who} does not survive the shock."),
        Raised { who, was_dead: true, .. } => format!("{who} lives again, and needs two weeks to recover."),
        Raised { who, .. } => format!("{who} lives again."),
        Inherited { who, heir, tax, sold, retained, freed } => {
            let mut text = format!("{heir} inherits from {who}, less {} in tax.", money(*tax));
            if *sold > 0 {
                text += &format!(" Treasure worth {} is sold to pay it.", money(*sold));
            }
            if !retained.is_empty() {
                text += &format!(" {heir} takes on {}.", names(retained));
            }
            if !freed.is_empty() {
                text += &format!(" {heir}'s charisma cannot hold {}.", names(freed));
            }
            text
        }
    }
}

pub(super) fn service(event: &FollowerEvent) -> String {
    use FollowerEvent::*;
    match event {
        Advertised { who, gold } => format!("{who} spends a week and {} on notices.", several(*gold, "gold piece")),
        Answered { name, calling, response } => format!("{name}, {calling}, {}.", lower(response.name())),
        Hired { who, .. } => format!("{who} takes on a retainer."),
        Served { who, master: None, .. } => format!("{who} is their own master."),
        Served { who, master: Some(master), already } => {
            format!("{who} {} serves {master}.", if *already { "already" } else { "now" })
        }
        MoraleChecked { who, holds } => format!("{who} {}.", if *holds { "stands firm" } else { "loses heart" }),
    }
}
