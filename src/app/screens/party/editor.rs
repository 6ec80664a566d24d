//! A character's plain facts, and the turns of fate.

use ironspike::Named;
use ironspike::campaign::Advance;
use ironspike::rules::character::{Affliction, Character, Class, Fate};

use crate::app::kit::*;
use crate::app::screens::picker::picker;
use crate::app::state::{deed, edit, options};

pub fn editor(character: &Character) -> View {
    let id = &character.id;
    let paladin = (character.paladin || character.may_be_paladin(options())).then(|| {
        let set =
            edit(id, "A paladin's standing changes.", |character: &mut Character, paladin| character.paladin = paladin);
        toggle(
            "Paladin",
            "Saves at +2, never falls ill and lays on hands. One chaotic act ends it for good.",
            character.paladin,
            set,
        )
    });
    let change = |&class: &Class| {
        (!character.is(class))
            .then(|| button(&format!("Become a {class}"), deed(id, Advance::ChangeClass(class))))
            .view()
    };
    let cure = |&(affliction, days): &(Affliction, u16)| {
        let set = edit(id, "An affliction is cured.", move |character: &mut Character, ()| {
            character.afflictions.retain(|(other, _)| *other != affliction)
        });
        row(
            affliction.name(),
            &if days > 0 { format!("{days} days left") } else { String::new() },
            quiet("Cure", affliction.name(), tap(move || set(()))),
        )
    };
    let afflict = edit(id, "An affliction is added.", |character: &mut Character, index: usize| {
        character.afflict(Affliction::ALL[index], 0);
    });
    let afflictions = Affliction::NAMES.iter().map(|name| name.to_string()).collect();
    let living = character.fate == Fate::Alive;
    titled(
        &format!("Edit {}", character.name),
        views![
            (!living).then(|| fate(character)),
            div!["fields";
                name_field("Name", &character.name, edit(id, "The name is changed.", |character: &mut Character, name| character.name = name)),
                choice("Race", character.race, edit(id, "The race is changed.", |character: &mut Character, race| character.race = race)),
                choice("Alignment", character.alignment, edit(id, "The alignment is changed.", |character: &mut Character, side| character.alignment = side)),
                text_field("Languages learned, with commas between", &character.languages, edit(id, "The languages are changed.", |character: &mut Character, text| character.languages = text)),
                notes_field("Notes", &character.notes, edit(id, "The notes are changed.", |character: &mut Character, text| character.notes = text)),
            ],
            paladin,
            toggle(
                "Away",
                "Left out of encounters, fights and shares.",
                character.away,
                edit(id, "The party changes.", |character: &mut Character, away| character.away = away)
            ),
            section(
                "Afflictions",
                views![
                    each(&character.afflictions, cure),
                    div!["fields"; picker("Add an affliction", "Choose…", afflictions, "Add", afflict)]
                ]
            ),
            section("Change class", div!["actions"; each(Class::ALL, change)]),
            living.then(|| fate(character)),
        ],
    )
}

fn fate(character: &Character) -> View {
    let id = &character.id;
    let meet = |label, fate| button(label, deed(id, Advance::Meet(fate)));
    let raise = |label: &str| {
        primary(&format!("{label} ({}% to survive)", character.scores.survival()), deed(id, Advance::Raise))
    };
    let heir = button("Name an heir, less 10% tax", deed(id, Advance::Bequeath));
    section(
        "Fate",
        match character.fate {
            Fate::Alive => views![
                div!["actions"; meet("Dies", Fate::Dead), meet("Turns to stone", Fate::Stone), meet("Retire to the graveyard", Fate::Retired)],
                hint("Nobody is ever deleted. They wait in the graveyard, under the party."),
            ],
            Fate::Dead => div!["actions"; raise("Raise"), heir, meet("Simply return to play", Fate::Alive)],
            Fate::Stone => {
                div!["actions"; raise("Turn back to flesh"), heir, meet("Simply return to play", Fate::Alive)]
            }
            Fate::Retired => div!["actions"; meet("Return to play", Fate::Alive), heir],
        },
    )
}
