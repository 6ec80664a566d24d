//! Spells learned, prepared and cast outside a fight.

use crate::campaign::{Casting, MagicEvent};
use crate::words::several;

pub(super) fn sentence(event: &MagicEvent) -> String {
    use MagicEvent::*;
    match event {
        Prepared { who, spell } => format!("{who} prepares {spell}."),
        GivenUp { who, spell } => format!("{who} gives up {spell}."),
        PreparedUsual { who } => format!("{who} prepares the day's spells."),
        Regained { who } => format!("{who} rests and regains every spell."),
        Cast { who, spell, from_scroll, result } => {
            let result = match result {
                Casting::Healed { patient, points } => {
                    format!(", and {patient} regains {}.", several(*points, "hit point"))
                }
                Casting::Lasting { turns: 0 } => ".".into(),
                Casting::Lasting { turns } => format!(", which lasts {}.", several(*turns, "turn")),
                Casting::Judged { summary } => format!(". {summary}"),
            };
            format!("{who} {} {spell}{result}", if *from_scroll { "reads" } else { "casts" })
        }
        Studied { who, spell, learns: true } => format!("{who} learns {spell}."),
        Studied { who, spell, learns: false } => format!("{spell} is beyond {who}."),
        Forgotten { who, spell } => format!("{spell} is struck from {who}'s book."),
    }
}
