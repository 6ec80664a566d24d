//! Learning and researching spells. Intelligence 9 learns on 40 or less, and knows at most 5 of a level.

use ironspike::dice::Scripted;

use super::*;

fn medium(spells: &[&str]) -> (Tab, String) {
    let book = spells.iter().map(|name| spell(MagicUser, 1, name)).collect();
    seated(rich(Character { book, ..human(MagicUser, 1) }, 30_000))
}

fn learn(name: &str, by_chance: bool) -> Magic {
    Magic::Learn { spell: spell(MagicUser, 1, name), by_chance }
}

fn research(class: Class, level: u8, name: &str) -> Downtime {
    Downtime::Research { spell: spell(class, level, name), stakes: 5 }
}

#[test]
fn a_failed_roll_to_learn_waits_for_a_new_level() {
    let (mut tab, id) = medium(&["Light"]);
    tab.rolls(&on(&id, learn("Sleep", true)), &[41]);
    tab.does(&Rest { days: 30 });
    assert!([true, false].iter().all(|&by_chance| tab.reopened().forbids(&on(&id, learn("Sleep", by_chance)))));
    assert!(!tab.forbids(&on(&id, learn("Shield", true))));
    tab.allows(&on(&id, Advance::LevelUp(MagicUser)));
    tab.rolls(&on(&id, learn("Sleep", true)), &[40]);
    assert_eq!(tab.sheet(&id).known(MagicUser, 1, greyhawk()), ["Light", "Sleep"]);
}

#[test]
fn the_rolls_for_a_first_book_count_as_tries() {
    let mut medium = human(MagicUser, 1);
    medium.study(greyhawk(), &mut Scripted::new(&[41, 40, 40, 99, 40, 40, 40]));
    // The list begins Detect Magic, Hold Portal, Read Magic, Read Languages, and the book is full after seven rolls.
    assert_eq!(medium.missed, ["Detect Magic", "Read Languages"]);
}

#[test]
fn a_mastered_spell_is_not_researched_again_under_another_spelling_or_level() {
    let (mut tab, id) = medium(&["Sleep"]);
    tab.does(&on(&id, research(MagicUser, 1, "Glow")));
    for (level, name) in [(1, "Glow"), (1, " glow "), (2, "Glow"), (1, "SLEEP")] {
        assert!(refusal(&mut tab, &on(&id, research(MagicUser, level, name))).contains("already mastered"));
    }
    assert_eq!(gold(&tab, &id), 30_000 - 5 * 2000);
}

#[test]
fn a_cleric_does_not_research_what_every_cleric_knows() {
    let (mut tab, id) = seated(rich(human(Cleric, 2), 30_000));
    let told = refusal(&mut tab, &on(&id, research(Cleric, 1, "cure light wounds")));
    assert_eq!(told, "Aldra has already mastered Cure Light Wounds.");
}

#[test]
fn research_gets_round_neither_a_spells_level_nor_a_full_book() {
    let (mut tab, id) = medium(&["Light", "Sleep", "Shield", "Read Magic"]);
    assert_eq!(refusal(&mut tab, &on(&id, research(MagicUser, 1, "wish"))), "Wish is a level 9 spell.");
    tab.does(&on(&id, research(MagicUser, 1, "magic missile")));
    assert!(tab.sheet(&id).book.contains(&spell(MagicUser, 1, "Magic Missile")));
    assert!(tab.forbids(&on(&id, research(MagicUser, 1, "Glow"))));
}
