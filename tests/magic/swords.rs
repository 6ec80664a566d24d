//! The powers that a sword has from its mind.

use std::sync::LazyLock;

use ironspike::dice::Seeded;
use ironspike::rules::character::Class::*;
use ironspike::rules::character::{Score, Stat};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::equipment::Item;
use ironspike::rules::treasure::{Category, magic_item};

use crate::items::try_out;
use crate::script::ALDRA;
use crate::script::Step::{self, *};
use crate::support::greyhawk;

/// Enough swords for every power and purpose to turn up.
pub fn awakened() -> Vec<Item> {
    static SWORDS: LazyLock<Vec<Item>> = LazyLock::new(|| {
        (0..20_000).flat_map(|seed| magic_item(Category::Sword, greyhawk(), &mut Seeded::new(seed))).collect()
    });
    SWORDS.clone()
}

/// Plays the steps with a sword of this name and plus whose note has the phrase. Its mind is taken out, so that it
/// gives no shock.
fn wield(name: &str, plus: i8, phrase: &str, steps: &[Step]) {
    let is_it = |sword: &Item| sword.name == name && sword.plus == plus && sword.note.contains(phrase);
    let sword = awakened().into_iter().find(is_it).unwrap_or_else(|| panic!("no sword {phrase}"));
    try_out(Item { mind: None, ..sword }, &[&[Don], steps].concat());
}

#[test]
fn powers_with_figures_apply() {
    wield("", 1, "sees invisible", &[Meet("invisible-stalker", 1), Attack(15, 1, &[])]);
    wield("", 1, "flies", &[Holding("plate", 2), Shows(ALDRA, Stat::Move, 12)]);
    wield("", 1, "heals a point", &[Wait(12), Wounds(ALDRA, 8)]);
    wield("", 1, "multiplies strength", &[Go(&[("1d100", 75)]), Scored(ALDRA, Score::Strength, 18), Lasts(1, 10)]);
}

#[test]
fn a_purpose_tells_only_in_its_cause() {
    let paralyses = "slay clerics, and in that cause it paralyses";
    wield("", 1, paralyses, &[Rival(Cleric, 3), Attack(9, 9, &[]), Foes(Paralysed, 1)]);
    wield("", 1, paralyses, &[Rival(Fighter, 3), Attack(9, 9, &[]), Foes(Paralysed, 0)]);
    let disintegrates = "defeat Law, and in that cause it disintegrates";
    wield("", 1, disintegrates, &[Rival(Fighter, 3), Attack(9, 9, &[]), Foes(Dead, 1)]);
    wield("", 1, disintegrates, &[Meet("orc", 1), Attack(12, 12, &[]), Foes(Dead, 0)]);
    wield("", 1, "+1 on saves", &[Shows(ALDRA, Stat::SaveSpells, 15)]);
}

#[test]
fn a_mind_leaves_a_sword_what_it_had() {
    wield("Flaming sword", 1, "sees invisible", &[That(|game| game.campaign.has_magic_light())]);
    wield(
        "Sword of wishes",
        1,
        "slay monsters, and in that cause it paralyses",
        &[
            Given(ALDRA, |aldra| aldra.items[0].charges = Some(3)),
            Meet("orc", 1),
            Attack(12, 12, &[]),
            Foes(Paralysed, 1),
            Left(3),
        ],
    );
}
