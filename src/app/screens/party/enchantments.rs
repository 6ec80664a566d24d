//! The fields of an item's form that only some things have: a sword's will, special foes and a scroll's spells.

use std::rc::Rc;

use ironspike::rules::equipment::{Item, SwordMind};
use ironspike::rules::magic::{self, CASTERS, Spell, SpellName};

use crate::app::kit::*;
use crate::app::panel::{ItemChange, Panel};
use crate::app::screens::picker::picker;
use crate::app::state::{campaign, options, panel_view};

pub fn fields(item: &Item, edit: Setter<ItemChange>) -> View {
    let special_foes = || panel_view(Panel::SpecialFoes(item.clone().into(), Some(edit.clone())));
    views![
        (item.is_sword() || item.mind.is_some()).then(|| will(item, &edit)),
        (item.strikes() && item.magic || !item.versus.is_empty()).then(special_foes),
        (item.can_hold_spells() || !item.spells.is_empty()).then(|| spells(item, &edit)),
    ]
}

fn will(sword: &Item, edit: &Setter<ItemChange>) -> View {
    let number = |label, value: u8, range, field: fn(&mut SwordMind) -> &mut u8| {
        let edit = edit.clone();
        let set = move |value: i64| {
            edit(Box::new(move |sword| sword.mind.iter_mut().for_each(|mind| *field(mind) = value as u8)));
        };
        number_field(label, value.into(), range, Rc::new(set))
    };
    let numbers = sword.mind.map(|mind| {
        views![
            number("Its intelligence", mind.intelligence, (1, 12), |mind| &mut mind.intelligence),
            number("Its ego", mind.ego, (0, 12), |mind| &mut mind.ego),
            number("Extraordinary abilities", mind.extraordinary, (0, 12), |mind| &mut mind.extraordinary),
        ]
    });
    let edit = edit.clone();
    let align = Rc::new(move |side| edit(Box::new(move |sword| sword.align(side))));
    div!["fields"; maybe("Its alignment", "None", sword.mind.map(|mind| mind.alignment), align), numbers]
}

fn spells(scroll: &Item, edit: &Setter<ItemChange>) -> View {
    let line = |(place, (class, level, name)): (usize, &SpellName)| {
        let edit = edit.clone();
        let strike = move |scroll: &mut Item| {
            if place < scroll.spells.len() {
                scroll.spells.remove(place);
            }
        };
        row(name, &format!("{class} {level}"), quiet("Remove", name, tap(move || edit(Box::new(strike)))))
    };
    let mut all: Vec<SpellName> = campaign().own_spells().iter().map(Spell::named).collect();
    for (class, level) in CASTERS.into_iter().flat_map(|class| (1..=9).map(move |level| (class, level))) {
        all.extend(magic::list(class, level, options()).map(|name| (class, level, name.into())));
    }
    let names = all.iter().map(|(class, level, name)| format!("{name}, {class} {level}")).collect();
    let write = edit.clone();
    let add = Rc::new(move |place: usize| {
        let spell = all[place].clone();
        write(Box::new(move |scroll| scroll.inscribe(spell)));
    });
    views![
        each(scroll.spells.iter().enumerate(), line),
        div!["fields"; picker("A spell that it holds", "Choose…", names, "Add", add)],
    ]
}
