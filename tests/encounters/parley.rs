//! Languages and parleys.

use ironspike::rules::character::{Language, Score};
use support::{human, plain, scored};

use super::*;

/// Monsters of the other side who have no Common.
fn strangers(id: &str) -> Encounter {
    let mut met = roll(band(id, 1, false), &[("They speak", 100)]);
    met.groups[0].monster.alignments = vec![Alignment::Chaos];
    met
}

fn knowing(languages: &str) -> Character {
    Character { languages: languages.into(), alignment: Alignment::Law, ..human(Class::Fighter, 1) }
}

#[test]
fn elves_and_dwarves_are_born_to_the_tongues_of_their_neighbours() {
    for (race, known) in
        [(Race::Elf, ["elf", "orc", "hobgoblin", "gnoll"]), (Race::Dwarf, ["dwarf", "gnome", "kobold", "goblin"])]
    {
        let speaker = Character { alignment: Alignment::Law, ..plain(race, &[(Class::Fighter, 1)]) };
        for id in ["elf", "orc", "hobgoblin", "gnoll", "dwarf", "gnome", "kobold", "goblin", "hobbit", "ogre"] {
            assert_eq!(strangers(id).shares_a_tongue(&speaker), known.contains(&id), "{race} and {id}");
        }
        assert!(speaker.tongues().split(", ").all(|listed| speaker.speaks(&Language::named(listed))));
    }
}

#[test]
fn a_typed_language_is_understood_in_its_usual_spellings() {
    for (typed, id) in [
        ("orcish", "adnd-orc"),
        ("Gnoll,Elven", "elf"),
        (" Dwarves ", "dwarf"),
        ("Ogre", "ogre-mage"),
        ("Giant", "frost-giant"),
        ("Medusan", "medusa"),
        ("Harpies", "harpy"),
        ("Titans", "titan"),
        ("Chaotic", "goblin"),
    ] {
        assert!(strangers(id).shares_a_tongue(&knowing(typed)), "{typed}");
        assert!(!strangers(id).shares_a_tongue(&knowing("")), "{id}");
    }
}

#[test]
fn a_language_that_only_begins_alike_is_another() {
    for (typed, id) in [
        ("Gnomish", "gnoll"),
        ("Hobbit", "hobgoblin"),
        ("Salamander", "adnd-slithering-tracker"),
        ("Wererat", "werebear"),
        ("Orc", "adnd-orcus"),
    ] {
        assert!(!strangers(id).shares_a_tongue(&knowing(typed)), "{typed}");
    }
    assert_eq!(bestiary::by_id("wolf").unwrap().language(), None);
}

#[test]
fn a_parley_adds_charisma_and_the_referees_modifier() {
    // Charisma 18 gives +4.
    let (mut ogre, speaker) = (strangers("ogre"), scored(knowing(""), Score::Charisma, 18));
    let reactions = [(-1, 2), (0, 2), (0, 4), (1, 4)]
        .map(|(modifier, total)| ogre.parley(&speaker, modifier, &mut Scripted::new(&[total])));
    assert_eq!(reactions, [Reaction::Hostile, Reaction::Uncertain, Reaction::Uncertain, Reaction::Friendly]);
    assert_eq!(ogre.reaction, Some(Reaction::Friendly));
    assert!(!ogre.might_serve(&speaker) && ogre.might_serve(&Character { alignment: Alignment::Chaos, ..speaker }));
}
