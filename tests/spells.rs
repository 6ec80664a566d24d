//! The spells' pages, against the lists and the books.

use ironspike::dice::d;
use ironspike::rules::Options;
use ironspike::rules::character::Class::{self, Cleric, MagicUser};
use ironspike::rules::effects::{Element, Outcome};
use ironspike::rules::magic::{self, Spell};

fn page(class: Class, name: &str) -> &'static Spell {
    magic::all().find(|spell| spell.class == class && spell.name == name).expect(name)
}

#[test]
fn the_lists_and_the_pages_agree() {
    let mut listed = Vec::new();
    for class in [MagicUser, Cleric] {
        for level in 1..=9 {
            listed.extend(magic::list(class, level, Options::default()).map(|name| (class, level, name)));
        }
    }
    let pages: Vec<_> = magic::all().map(|spell| (spell.class, spell.level, &*spell.name)).collect();
    assert_eq!(pages, listed);
}

#[test]
fn each_class_has_as_many_spells_as_the_books_give() {
    let count = |class| magic::all().filter(|spell| spell.class == class).count();
    assert_eq!((count(MagicUser), count(Cleric)), (120, 47));
}

#[test]
fn every_page_is_complete_and_short() {
    for spell in magic::all() {
        let name = &*spell.name;
        assert!(!spell.range.is_empty() && !spell.duration.is_empty() && spell.summary.ends_with('.'), "{name}");
        let has_table = ["Contact Higher Plane", "Prismatic Wall"].contains(&name);
        assert!(has_table || spell.summary.chars().count() < 200, "{name}");
        for effect in spell.effects.iter().filter(|effect| matches!(effect.outcome, Outcome::Damage | Outcome::Heal)) {
            assert!(effect.amount.high() > 0, "{name}");
        }
        assert_eq!(spell.plus_level, spell.duration.contains("+ level"), "{name}");
    }
}

#[test]
fn attack_spells_carry_their_figures() {
    for (name, range, outcome, dice, element) in [
        ("Magic Missile", "15\"", Outcome::Damage, "1d6+1", Element::Force),
        ("Fire Ball", "24\"", Outcome::Damage, "1d6", Element::Fire),
        ("Ice Storm", "12\"", Outcome::Damage, "3d10", Element::Cold),
        ("Disintegrate", "6\"", Outcome::Impose, "0", Element::Disintegration),
    ] {
        let (spell, effect) = (page(MagicUser, name), page(MagicUser, name).effects[0]);
        assert_eq!((&*spell.range, effect.outcome, effect.amount, effect.element), (range, outcome, d(dice), element));
    }
}

#[test]
fn durations_are_counted_in_turns() {
    for (class, name, turns, plus_level) in [
        (MagicUser, "Hold Person", "6", true),
        (Cleric, "Hold Person", "9", false),
        (MagicUser, "Fly", "1d6", true),
        (MagicUser, "Web", "48", false),
        (MagicUser, "Wall of Iron", "12", false),
        (MagicUser, "Wall of Stone", "0", false),
    ] {
        let spell = page(class, name);
        assert_eq!((spell.turns, spell.plus_level), (d(turns), plus_level), "{name}");
    }
}

#[test]
fn a_reverse_is_a_spell_of_its_own() {
    for (class, name, reverse, gist) in [
        (Cleric, "Cure Light Wounds", "Cause Light Wounds", "1d6+1 damage"),
        (Cleric, "Bless", "Bane", "under a bane"),
        (Cleric, "Light", "Darkness", "the referee judges it"),
        (Cleric, "Protection from Evil", "Protection from Good", "protected from evil"),
        (Cleric, "Raise Dead", "Finger of Death", "dead"),
        (Cleric, "Raise Dead Fully", "Slay Living", "dead"),
        (MagicUser, "Stone to Flesh", "Flesh to Stone", "turned to stone"),
    ] {
        let original = page(class, name);
        let spell = original.reversed().expect(name);
        assert_eq!((&*spell.name, &*spell.usable(9).gist()), (reverse, gist));
        assert_eq!((spell.level, spell.turns), (original.level, original.turns));
        assert_eq!(spell.reversed(), None);
    }
    assert_eq!(page(MagicUser, "Light").reversed(), None);
}

#[test]
fn every_page_survives_a_save() {
    for spell in magic::all() {
        let saved = serde_json::to_string(spell).unwrap();
        assert_eq!(&serde_json::from_str::<Spell>(&saved).unwrap(), spell);
    }
}
