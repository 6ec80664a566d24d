//! The picture that stands for each thing. `web/pictures.json` says which drawing an id is.

use ironspike::Named;
use ironspike::rules::bestiary::{self, Monster, Power};
use ironspike::rules::character::{Character, Class, Race};
use ironspike::rules::effects::{Outcome, Usable};
use ironspike::rules::equipment::Item;

use crate::app::browser;
use crate::app::kit::*;

/// A picture from the sprite, as decoration. Its id is ours, never a user's text.
pub fn picture(id: &str) -> View {
    drawing("picture", "", "0 0 1 1", &format!("<use href='{}'/>", address(id)))
}

pub fn address(id: &str) -> String {
    thread_local! {
        static BUILD: String = browser::find("html").and_then(|page| page.get_attribute("data-build")).unwrap_or_default();
    }
    BUILD.with(|build| format!("{build}pictures.svg#{id}"))
}

pub fn of_monster(monster: &Monster) -> String {
    match bestiary::by_id(&monster.id).or_else(|| bestiary::by_id(&monster.same_as)) {
        Some(page) => format!("monster-{}", page.id),
        None if monster.ability(Power::Reach).is_some() => "troop-foot".into(),
        None if monster.ability(Power::Shoots).is_some() => "troop-archer".into(),
        None => format!("kind-{}", monster.kind.id()),
    }
}

pub fn of_character(character: &Character) -> String {
    match character.careers.first().map_or(Class::Fighter, |career| career.class) {
        Class::Fighter if character.paladin => "class-paladin".into(),
        Class::Fighter if character.race != Race::Man => format!("race-{}", character.race.id()),
        class => format!("class-{}", class.id()),
    }
}

pub fn of_item(item: &Item) -> String {
    format!("ware-{}", item.ware().id)
}

pub fn of_usable(usable: &Usable) -> String {
    let Some(effect) = usable.when_used().next() else { return "deed-spell".into() };
    match effect.outcome {
        Outcome::Damage => format!("element-{}", effect.element.id()),
        Outcome::Impose => format!("condition-{}", effect.condition.id()),
        Outcome::Heal | Outcome::Lift | Outcome::CureDisease | Outcome::Restore => "deed-heal".into(),
        Outcome::Summon => "deed-summon".into(),
        Outcome::Light => "deed-light".into(),
        Outcome::RevealItems | Outcome::RevealScrolls => "deed-reveal".into(),
        Outcome::Open | Outcome::Hold => "deed-door".into(),
        outcome if outcome.is_a_sense() => "deed-reveal".into(),
        Outcome::Dispel | Outcome::RemoveCurse => "deed-dispel".into(),
        Outcome::Judged => "deed-judge".into(),
        _ => "deed-spell".into(),
    }
}
