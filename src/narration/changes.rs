//! Changes that are made around the game: to sheets, settings, keys and the referee's own content.

use crate::campaign::{Amend, Arrange, ChangeEvent, Configure, Person, Terms};
use crate::words::{listed, several};

pub(super) fn sentence(event: &ChangeEvent) -> String {
    use ChangeEvent::*;
    match event {
        Amended { who, change } => amendment(who, change),
        Configured(change) => setting(change),
        Arranged(change) => arrangement(change).into(),
        TermsChanged(Terms::Subduing { .. }) => "The party's aim changes.".into(),
        TermsChanged(Terms::Daylight { .. }) => "The light changes.".into(),
        TermsChanged(Terms::Distance { .. }) => "The distance changes.".into(),
        TermsChanged(Terms::Front { .. }) => "The front changes.".into(),
        LastingEnded { name } => format!("{name} is ended."),
        TimerEnding { name } => format!("{name} is ending."),
        Saved { noun, count } => format!("Saved {}.", several(*count as i64, noun)),
        WareSaved { title } => format!("{title} is in the shop."),
        SpellSaved { name } => format!("{name} can now be learned."),
        Deleted => "Deleted. Undo brings it back.".into(),
        Noted => "Noted in the journal.".into(),
        EntryStruck => "Struck from the journal.".into(),
        LevelStocked { rooms } => format!("Stocked {}.", several(*rooms as i64, "room")),
        KeyRenamed => "The key is renamed.".into(),
        RoomRestocked { room, keeps_description } => {
            format!(
                "Room {} is stocked afresh{}.",
                room + 1,
                if *keeps_description { ", and keeps its description" } else { "" }
            )
        }
        RoomDescribed { room } => format!("Room {} is described.", room + 1),
        RoomEmptied { .. } => "The room is emptied.".into(),
        RoomFilled { .. } => "The room is restocked.".into(),
        Imported { added, changed, kept } => {
            import([("added", *added), ("changed", *changed), ("kept your own copy of", *kept)])
        }
        Restored { characters } => {
            format!("The campaign is restored, with {}.", several(*characters as i64, "character"))
        }
        Mended { records } => format!("Mended {}. The damaged text is set aside.", several(*records as i64, "record")),
        Emptied => "The campaign is emptied. Undo brings it back.".into(),
    }
}

fn import(counts: [(&str, usize); 3]) -> String {
    let done = counts.iter().filter(|(_, count)| *count > 0);
    let done: Vec<String> = done.map(|&(verb, count)| format!("{verb} {}", several(count as i64, "record"))).collect();
    if done.is_empty() { "There was nothing new.".into() } else { format!("The import {}.", listed(&done)) }
}

fn amendment(who: &Person, change: &Amend) -> String {
    let text = match change {
        Amend::Name { .. } => "The name is changed.",
        Amend::Race(_) => "The race is changed.",
        Amend::Alignment(_) => "The alignment is changed.",
        Amend::Languages { .. } => "The languages are changed.",
        Amend::Notes { .. } => "The notes are changed.",
        Amend::Paladin { .. } => "A paladin's standing changes.",
        Amend::Away { .. } => "The party changes.",
        Amend::Afflict(_) => "An affliction is added.",
        Amend::Cure(_) => "An affliction is cured.",
        Amend::Score { score, .. } => return format!("{score} is changed."),
        Amend::ExceptionalStrength { .. } => "Exceptional strength is changed.",
        Amend::Override { stat, .. } => return format!("{stat} is changed by the referee."),
        Amend::Experience { .. } => "Experience is corrected.",
        Amend::Acting(class) => return format!("{who} will adventure as a {class}."),
        Amend::Item(_) => "An item is changed.",
        Amend::Hirelings { .. } => "The hirelings change.",
        Amend::Stronghold { .. } => "The plan changes.",
        Amend::Barony { .. } => "The barony changes.",
        Amend::Wage { .. } => "The wage is changed.",
        Amend::Loyalty(_) => "Loyalty is changed.",
    };
    text.into()
}

fn setting(change: &Configure) -> String {
    match change {
        Configure::Name { name } => format!("The campaign is named “{name}”."),
        Configure::Preset(_) => "The preset changes.".into(),
        Configure::Ruling { ruling, on } => format!("{ruling}: {}.", if *on { "on" } else { "off" }),
        Configure::DropOwnRulings => "Every ruling is as the preset has it.".into(),
        Configure::Prices { .. } => "Prices change.".into(),
    }
}

fn arrangement(change: &Arrange) -> &'static str {
    match change {
        Arrange::Tables(_) => "The tables change.",
        Arrange::PartySize { .. } => "The size of party changes.",
        Arrange::Travel(_) => "The party changes how it travels.",
        Arrange::Track { .. } => "The party changes its way.",
        Arrange::Troops { march: true } => "The men-at-arms march.",
        Arrange::Troops { march: false } => "The men-at-arms stay at home.",
        Arrange::EndLasting { .. } => "It is ended.",
        Arrange::StartTimer { .. } => "A timer starts.",
        Arrange::EndTimer { .. } => "A timer is ending.",
        Arrange::ForgetTribe(_) => "The tribe is forgotten.",
    }
}
