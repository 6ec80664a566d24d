//! A character's plain facts, and the turns of fate.

use ironspike::Named;
use ironspike::campaign::{Advance, Amend, Heir, On};
use ironspike::rules::character::{Affliction, Character, Class, Fate};
use ironspike::rules::equipment::money;

use crate::app::kit::*;
use crate::app::route::href;
use crate::app::screens::picker::picker;
use crate::app::state::{amending, campaign, deed, options, setting};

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
            (!living).then(|| views![fate(character), heir(character), heading("Particulars")]),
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

fn heir(forebear: &Character) -> View {
    let heir = campaign().get::<Character>(&forebear.heir);
    let heir = heir.map(|heir| link_row(&heir.name, "has inherited", "Sheet", &href("party", &heir.id)));
    let mut living = campaign().all::<Character>();
    living.retain(|other| other.fate == Fate::Alive);
    let names = living.iter().map(|other| format!("{}, {}", other.name, other.calling())).collect();
    let (id, has_others) = (forebear.id.clone(), !living.is_empty());
    let choose =
        setting(move |place: usize| On::new(&id, Advance::Bequeath(Heir::Existing((&living[place].id).into()))));
    let quick = button("Quick heir", deed(&forebear.id, Advance::Bequeath(Heir::Quick)));
    let tax = money(forebear.inheritance_tax());
    section(
        "Heir",
        views![
            hint(&format!("An heir takes the goods, followers and stronghold, less a tax of 10%: {tax}.")),
            div!["actions"; quick, link("Roll an heir step by step", &href("new", &forebear.id))],
            has_others.then(|| div!["fields"; picker("An heir from the party", "Choose…", names, "Bequeath", choose)]),
            heir,
        ],
    )
}

fn fate(character: &Character) -> View {
    let id = &character.id;
    let meet = |label, fate| button(label, deed(id, Advance::Meet(fate)));
    let raise = |label: &str| {
        primary(&format!("{label} ({}% to survive)", character.scores.survival()), deed(id, Advance::Raise))
    };
    section(
        "Fate",
        match character.fate {
            Fate::Alive => views![
                div!["actions"; meet("Dies", Fate::Dead), meet("Turns to stone", Fate::Stone), meet("Retire to the graveyard", Fate::Retired)],
                hint("Nobody is ever deleted. They wait in the graveyard, under the party."),
            ],
            Fate::Dead => div!["actions"; raise("Raise"), meet("Simply return to play", Fate::Alive)],
            Fate::Stone => {
                div!["actions"; raise("Turn back to flesh"), meet("Simply return to play", Fate::Alive)]
            }
            Fate::Retired => div!["actions"; meet("Return to play", Fate::Alive)],
        },
    )
}
