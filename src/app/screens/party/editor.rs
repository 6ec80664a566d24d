//! A character's plain facts, and the turns of fate.

use ironspike::Named;
use ironspike::campaign::{Advance, Amend};
use ironspike::rules::character::{Affliction, Character, Class, Fate};

use crate::app::kit::*;
use crate::app::screens::picker::picker;
use crate::app::state::{amending, deed, options};

pub fn editor(character: &Character) -> View {
    let id = &character.id;
    let paladin = (character.paladin || character.may_be_paladin(options())).then(|| {
        let set = amending(id, |is_paladin| Amend::Paladin { is_paladin });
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
        row(
            affliction.name(),
            &if days > 0 { format!("{days} days left") } else { String::new() },
            quiet("Cure", affliction.name(), deed(id, Amend::Cure(affliction))),
        )
    };
    let afflict = amending(id, |index: usize| Amend::Afflict(Affliction::ALL[index]));
    let afflictions = Affliction::NAMES.iter().map(|name| name.to_string()).collect();
    let living = character.fate == Fate::Alive;
    titled(
        &format!("Edit {}", character.name),
        views![
            (!living).then(|| fate(character)),
            div!["fields";
                name_field("Name", &character.name, amending(id, |name| Amend::Name { name })),
                choice("Race", character.race, amending(id, Amend::Race)),
                choice("Alignment", character.alignment, amending(id, Amend::Alignment)),
                text_field("Languages learned, with commas between", &character.languages, amending(id, |text| Amend::Languages { text })),
                notes_field("Notes", &character.notes, amending(id, |text| Amend::Notes { text })),
            ],
            paladin,
            toggle(
                "Away",
                "Left out of encounters, fights and shares.",
                character.away,
                amending(id, |is_away| Amend::Away { is_away })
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
