//! What effects do outside the blows of a fight.

use crate::Named;
use crate::campaign::EffectEvent;
use crate::words::{capital, lower, several};

pub(super) fn sentence(event: &EffectEvent) -> String {
    use EffectEvent::*;
    match event {
        Lasts { source, turns } => format!("{source} lasts {}.", several(*turns, "turn")),
        Summoned { title } => format!("{} will serve.", capital(title)),
        Raised { who, survives: true } => format!("{who} lives again."),
        Raised { who, survives: false } => format!("{who} does not survive the shock."),
        Restored { who } => format!("{who} regains a level."),
        Cured { who } => format!("{who} is cured."),
        Uncursed { who, item } => format!("{who} is free of the {}.", lower(item)),
        Identified { who, item, is_cursed: true, .. } => format!("{who}'s {} shows its curse.", lower(item)),
        Identified { who, look, item, .. } => format!("{who}'s {} proves to be: {item}.", lower(look)),
        Fed { who, days } => format!("{who} has {} of food for one.", several(*days, "more day")),
        Improved { who, score, value } => format!("{who}'s {} is now {value}.", lower(score.name())),
        Advanced { who } => format!("A new level awaits {who}."),
        NothingToDo { source } => format!("{source} finds nothing to work on."),
    }
}
