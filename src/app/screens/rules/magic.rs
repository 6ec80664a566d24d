//! The spells and magic items, and the form for a spell of the referee's own.

use std::rc::Rc;

use ironspike::campaign::{Discover, OwnSpell, Stored};
use ironspike::rules::character::Class;
use ironspike::rules::effects::Trigger;
use ironspike::rules::equipment::Item;
use ironspike::rules::magic::{self, Spell};
use ironspike::rules::treasure;

use super::{filtered, page_header};
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::screens::editing::Editor;
use crate::app::screens::effects_form::effects_form;
use crate::app::screens::{shop, stat_block};
use crate::app::state::{campaign, open, options, run};

pub fn spells(query: &str) -> View {
    let new = button("New spell", editor(String::new(), Spell::blank(&(Class::MagicUser, 1, String::new()))));
    views![
        page_header("Spells", "Greyhawk's ranges and durations are stand-ins", new),
        filtered("Search by name, or try “cleric 3”", query, 15, |search, pages| {
            let own = campaign().all::<OwnSpell>();
            let all = own.iter().map(|own| (&*own.id, &own.spell)).chain(magic::all().map(|spell| ("", spell)));
            let found = search.among(all, |(_, spell)| spell.searchable());
            let line = |&(id, spell): &(&str, &Spell)| {
                let reverse = if spell.reverse.is_empty() {
                    String::new()
                } else {
                    format!(" Reversed, it is {}.", spell.reverse)
                };
                let note = spell.description() + &reverse;
                div!["row stacked"; what(&format!("{} · {} {}", spell.name, spell.class, spell.level), &note), quiet(if id.is_empty() { "Copy" } else { "Edit" }, &spell.name, editor(id.into(), spell.clone()))]
            };
            views![each(found.iter().take(pages.shown()), line), pages.more(found.len())]
        }),
    ]
}

fn editor(id: String, spell: Spell) -> Tap {
    Editor {
        title: "Your own spell",
        copied: spell.name.to_string(),
        original: OwnSpell { id, spell },
        form: |draft| live(move || form(draft)),
        after: |_, _| (),
    }
    .open()
}

fn form(draft: State<OwnSpell>) -> View {
    let OwnSpell { id, spell } = &*draft.get();
    let share = Panel::Share(spell.name.to_string(), Shared::Record(OwnSpell::KIND, id.clone()));
    let casters = [Class::MagicUser, Class::Cleric];
    views![
        div!["fields";
            name_field("Name", &spell.name, draft.part(|own, name: String| own.spell.name = name.into())),
            segments(&["Magic-user", "Cleric"], usize::from(spell.class == Class::Cleric), draft.part(move |own, index: usize| own.spell.class = casters[index])),
            number_field("Level", spell.level.into(), (1, 9), draft.part(|own, level| own.spell.level = level as u8)),
            text_field("Range", &spell.range, draft.part(|own, range: String| own.spell.range = range.into())),
            text_field("Duration", &spell.duration, draft.part(|own, duration: String| own.spell.duration = duration.into())),
            dice_field("Turns on the clock", spell.turns, draft.part(|own, turns| own.spell.turns = turns)),
            text_field("Its reverse is called", &spell.reverse, draft.part(|own, name: String| own.spell.reverse = name.into())),
            notes_field("What it does", &spell.summary, draft.part(|own, summary: String| own.spell.summary = summary.into())),
        ],
        toggle(
            "Lasts a turn more for each caster level",
            "",
            spell.plus_level,
            draft.part(|own, on| own.spell.plus_level = on)
        ),
        effects_form(
            "its effects",
            &spell.effects,
            &[Trigger::Used],
            draft.part(|own, effects| own.spell.effects = effects)
        ),
        (!spell.reverse.is_empty()).then(|| {
            let set = draft.part(|own, effects| own.spell.reverse_effects = effects);
            effects_form("its reverse", &spell.reverse_effects, &[Trigger::Used], set)
        }),
        (!id.is_empty()).then(|| quiet("Share", "", open(share))),
    ]
}

pub fn items(query: &str) -> View {
    let items = Rc::new(treasure::items(options()));
    views![
        page_header(
            "Magic items",
            "Many effects are unconfirmed. “Find” rolls an item's details and adds it to the spoils, on the Play tab.",
            nothing()
        ),
        filtered("Search the magic items", query, 15, move |search, pages| {
            let found = search.among(items.iter(), |item| item.searchable());
            let line = |item: &&Item| {
                let title = item.title();
                let copy = quiet("Copy", &title, shop::copy_to_shop(item));
                let find = quiet("Find", &title, run(Discover { sample: Item::clone(item).into() }));
                div!["row stacked"; what(&title, &stat_block::item_note(item)), copy, find]
            };
            views![each(found.iter().take(pages.shown()), line), pages.more(found.len())]
        }),
    ]
}
