//! A sheet's rolls, new characters, and the dice tray.

use crate::Named;
use crate::campaign::{DiceEvent, SheetEvent};
use crate::rules::Options;
use crate::rules::character::Skill;
use crate::rules::combat::{LoneAttack, Reach};
use crate::words::{lower, several, signed, thousands};

/// The most dice whose faces are listed.
const MOST_FACES: usize = 30;

pub(super) fn sentence(event: &SheetEvent) -> String {
    use SheetEvent::*;
    match event {
        Joined { who, calling } => format!("{who}, {calling}, joins the party."),
        PartyJoined { size } => format!("A party of {size} sets out."),
        Hurt { who, damage, dies } => {
            format!("{who} loses {}{}.", several(*damage, "hit point"), if *dies { " and dies" } else { "" })
        }
        Healed { who, points } => format!("{who} regains {}.", several(*points, "hit point")),
        Saved { who, save, roll, succeeds } => {
            format!("{who} saves against {}: {roll}, {}.", save.against(), if *succeeds { "made it" } else { "failed" })
        }
        Attacked { who, weapon, attack, options } => {
            format!("{who} attacks, {}: {}.", lower(weapon), blow(attack, *options))
        }
        Tried { who, skill, roll, succeeds, is_noticed } => {
            let result = match (succeeds, skill) {
                (true, _) => "success",
                (false, Skill::Climb) => "a fall",
                (false, _) if skill.sides() == 100 => "failure, and no second try",
                (false, _) => "failure",
            };
            let noticed = if *is_noticed { " The victim notices." } else { "" };
            format!("{who} tries to {}: {roll}, {result}.{noticed}", lower(skill.name()))
        }
        Turned { who, undead, count: 0, .. } => format!("{who} fails to turn the {}.", lower(undead)),
        Turned { who, undead, count, destroys } => {
            format!("{who} {} up to {count} {}.", if *destroys { "destroys" } else { "turns" }, lower(undead))
        }
    }
}

fn blow(&LoneAttack { roll, bonus, reach, damage, damage_to_large }: &LoneAttack, options: Options) -> String {
    let bonus = if bonus == 0 { String::new() } else { signed(bonus) };
    let hits = match reach {
        Reach::Nothing => return format!("{roll}{bonus} misses any armour"),
        Reach::ArmourClass(best) => format!("armour class {}", options.armour_class(best)),
        Reach::Anything => "anything".into(),
    };
    let large = damage_to_large.map_or(String::new(), |damage| format!(" ({damage} if large)"));
    format!("{roll}{bonus} hits {hits} for {damage}{large}")
}

pub(super) fn throw(event: &DiceEvent) -> String {
    match event {
        DiceEvent::Thrown { purpose, dice, total, faces } => {
            let mut text =
                format!("{purpose}{}{dice}: {}", if purpose.is_empty() { "" } else { ", " }, thousands(*total));
            if (2..=MOST_FACES).contains(&faces.len()) {
                text += &format!(" ({})", faces.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
            }
            text
        }
        DiceEvent::Consulted { table, total, row } => {
            format!("{table}, {total}: {}", row.as_deref().unwrap_or("no row covers that"))
        }
    }
}
