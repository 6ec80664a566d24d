//! What the party can do where it stands, and choosing who does it.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{CharacterId, ChestDeed, Delve, Visit};
use ironspike::rules::character::{Character, Skill};
use ironspike::rules::equipment::Item;

use super::super::fight;
use crate::app::kit::*;
use crate::app::panel::{Detail, Panel};
use crate::app::state::{act, campaign, open, open_view, options, run, submit};

/// The most who are offered for one try.
const OFFERED: usize = 12;

pub fn deeds(visit: &Visit) -> View {
    let room = visit.here().map(|room| &visit.key.rooms[room]);
    let unmet = room
        .and_then(|room| room.contents.as_ref())
        .filter(|met| campaign().encounter().is_none_or(|present| present.id != met.id));
    let approach = unmet.map(|met| {
        button(if met.groups.is_empty() { "Look at the treasure" } else { "Face them" }, run(Delve::Approach))
    });
    let chest = room.and_then(|room| room.setting.chest.as_ref()).filter(|chest| !chest.hidden).map(|chest| {
        let deed = |&deed: &ChestDeed| {
            button(deed.name(), tried(deed.name(), Some(deed.skill()), move |who| Delve::Chest { deed, who }))
        };
        section("The chest", div!["actions"; each(ChestDeed::at(chest), deed)])
    });
    views![
        div!["actions";
            approach,
            button("Search", tried("Search", Some(Skill::FindSecretDoor), |who| Delve::Search { who })),
            button("Cast or use", open_view(magic)),
            button("Saves", open_view(fight::several_at_once)),
        ],
        chest,
    ]
}

/// A tap that asks who is to try something, the best first, unless there is no choice.
pub fn tried(
    verb: &'static str,
    skill: Option<Skill>,
    command: impl Fn(Option<CharacterId>) -> Delve + Copy + 'static,
) -> Tap {
    tap(move || {
        let able = skill.map_or(Vec::new(), |skill| skill.best_at(&campaign().marching(), options()));
        let Some(skill) = skill.filter(|_| able.len() > 1) else { return act(command(None)) };
        let line = move |(character, chance): &(Rc<Character>, i32)| {
            let id = CharacterId::from(&character.id);
            tap_row(
                &character.name,
                &character.calling(),
                &skill.odds(*chance),
                tap(move || submit(command(Some(id.clone())))),
            )
        };
        open_view(move || titled(&format!("{verb}: who tries?"), each(able.iter().take(OFFERED), line)))();
    })
}

fn magic() -> View {
    let has = |character: &Rc<Character>| {
        let id = &character.id;
        let spells = character.prepared.iter().enumerate().filter(|(_, spell)| !spell.cast);
        let spells =
            spells.map(|(place, spell)| button(spell.name(), open(Panel::Sheet(id.clone(), Detail::Cast(place)))));
        let is_usable =
            |item: &&Item| item.magic && character.is_at_hand(item) && (item.can_be_used() || !item.spells.is_empty());
        let items = character
            .items
            .iter()
            .filter(is_usable)
            .map(|item| button(&item.title(), open(Panel::Sheet(id.clone(), Detail::Item(item.uid)))));
        let all: Vec<View> = spells.chain(items).collect();
        (!all.is_empty()).then(|| section(&character.name, div!["actions"; all]))
    };
    let all: Vec<View> = campaign().marching().iter().filter_map(has).collect();
    titled("Cast or use", if all.is_empty() { hint("Nobody has a spell ready, or magic to use.") } else { all.view() })
}
