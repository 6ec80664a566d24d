//! Spells learned, prepared and cast outside a fight.

use crate::campaign::MagicEvent;

pub(super) fn sentence(event: &MagicEvent) -> String {
    use MagicEvent::*;
    match event {
        Prepared { who, spell } => format!("{who} prepares {spell}."),
        GivenUp { who, spell } => format!("{who} gives up {spell}."),
        PreparedUsual { who } => format!("{who} prepares the day's spells."),
        Regained { who } => format!("{who} rests and regains every spell."),
        Cast { who, spell, from_scroll } => format!("{who} {} {spell}.", if *from_scroll { "reads" } else { "casts" }),
        Studied { who, spell, learns: true } => format!("{who} learns {spell}."),
        Studied { who, spell, learns: false } => format!("{spell} is beyond {who}."),
        Forgotten { who, spell } => format!("{spell} is struck from {who}'s book."),
    }
}
