//! Potions, scrolls and rings.

use ironspike::rules::character::Class::*;
use ironspike::rules::character::{Fate, Stat};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::Save;
use ironspike::rules::effects::Element;

use crate::Case;
use crate::script::Step::{self, *};
use crate::script::{ALDRA, BROM};

const AC: Stat = Stat::ArmourClass;
const ORC: Step = Meet("orc", 1);
/// A potion that lasts nine turns.
const DRINK: Step = Go(&[("1d6+6", 9)]);
const PEOPLE: &[Step] = &[Meet("orc", 9), Go(&[("1d12", 7)]), Saves(Save::Spells, 16), Foes(Charmed, 7)];
const DJINN: &[Step] = &[ORC, Go(&[]), Servants(1, "djinn", 7)];
const CURE: Step = Given(ALDRA, |aldra| {
    aldra.careers[0].class = Cleric;
    aldra.items[0].spells = vec![(Cleric, 1, "Cure Light Wounds".into())];
});

#[rustfmt::skip]
pub static CASES: &[Case] = &[
    ("Potion of healing", &[Go(&[("1d6+1", 4)]), Wounds(ALDRA, 6), Left(0)]),
    ("Potion of extra-healing", &[Go(&[("3d6+3", 8)]), Wounds(ALDRA, 2)]),
    // A hill giant hits armour class 6 on 7.
    ("Potion of giant strength", &[DRINK, Lasts(9, 9), ORC, Attack(7, 7, &[("2d8", 11)]), Lost(&[11])]),
    ("Potion of invisibility", &[DRINK, Is(ALDRA, Invisible), Lasts(9, 9)]),
    ("Potion of speed", &[DRINK, Shows(ALDRA, Stat::Move, 24), Wait(9), Shows(ALDRA, Stat::Move, 12)]),
    ("Potion of flying", &[Holding("plate", 2), Shows(ALDRA, Stat::Move, 6), DRINK, Shows(ALDRA, Stat::Move, 12)]),
    ("Potion of climbing", &[DRINK, Shows(ALDRA, Stat::Climb, 87)]),
    ("Potion of animal control", &[Meet("wolf", 6), Go(&[("2d4", 5), ("1d6+6", 9)]), Foes(Charmed, 5), For(9, 9)]),
    ("Potion of undead control", &[Meet("wight", 6), Go(&[("2d4", 5)]), Saves(Save::Spells, 16), Foes(Charmed, 5)]),
    ("Potion of plant control", &[ORC, Meet("yellow-mold", 3), Go(&[("1d6", 2)]), Foes(Charmed, 2)]),
    ("Potion of human control", PEOPLE),
    ("Potion of giant control", &[Meet("hill-giant", 4), Go(&[("1d4", 3)]), Saves(Save::Spells, 12), Foes(Charmed, 3)]),
    ("Potion of dragon control", &[Meet("white-dragon", 3), Go(&[("1d3", 2)]), Saves(Save::Spells, 14), Foes(Charmed, 2)]),
    ("Potion of poison", &[Go(&[]), Saves(Save::Death, 12), Fated(ALDRA, Fate::Dead)]),
    ("Potion of invulnerability", &[DRINK, Shows(ALDRA, AC, 7), Shows(ALDRA, Stat::SaveSpells, 14)]),
    ("Potion of fire resistance", &[DRINK, Suffer(2, Element::Fire), Saves(Save::Breath, 13)]),
    // A hero hits armour class 6 on 11, and a superhero on 8.
    ("Potion of heroism", &[DRINK, ORC, Attack(11, 1, &[])]),
    ("Potion of super-heroism", &[DRINK, ORC, Attack(8, 1, &[])]),

    ("Spell scroll", &[CURE, Go(&[("1d6+1", 4)]), Wounds(BROM, 6), Left(0)]),
    ("Scroll of protection from lycanthropes", &[ORC, Meet("werewolf", 6), Go(&[("2d6", 5)]), Foes(Daunted, 5), For(6, 6), Left(0)]),
    ("Scroll of protection from undead", &[Meet("ghoul", 12), Go(&[("4d6", 10)]), Foes(Daunted, 10), For(6, 6)]),
    ("Scroll of protection from undead", &[Meet("spectre", 4), Go(&[("1d6", 3)]), Foes(Daunted, 3)]),
    ("Scroll of protection from undead", &[Go(&[]), That(|game| game.told.contains("6 turns"))]),
    ("Scroll of protection from elementals", &[Meet("fire-elemental", 2), Go(&[]), Foes(Daunted, 1), For(4, 4)]),
    ("Scroll of protection from magic", &[Go(&[]), Lasts(8, 8), Rival(MagicUser, 3), Darted, Wounds(ALDRA, 10)]),

    ("Ring of invisibility", &[Go(&[]), Shows(ALDRA, AC, 5), ORC, Attack(13, 1, &[]), Shows(ALDRA, AC, 9), Go(&[]), Is(ALDRA, Invisible)]),
    ("Ring of mammal control", &[Meet("wolf", 9), Go(&[("3d6", 8)]), Foes(Charmed, 8)]),
    ("Ring of human control", PEOPLE),
    ("Ring of weakness", &[Holding("sword", 1), Don, ORC, Attack(13, 13, &[("1d8", 8)]), Lost(&[4])]),
    ("Ring of protection", &[Shows(ALDRA, AC, 9), Don, Shows(ALDRA, AC, 8), Shows(ALDRA, Stat::SaveSpells, 15)]),
    ("Ring of protection, 5 ft radius", &[Don, Shows(ALDRA, AC, 7), Shows(ALDRA, Stat::SaveSpells, 14)]),
    ("Ring of fire resistance", &[Don, Suffer(2, Element::Fire), Saves(Save::Breath, 13)]),
    ("Ring of regeneration", &[Don, Wait(3), Wounds(ALDRA, 7)]),
    ("Ring of djinn summoning", DJINN),
    ("Ring of djinni summoning", DJINN),
    ("Ring of shooting stars", &[ORC, Go(&[]), Lost(&[24])]),
    ("Ring of spell storing", &[CURE, Go(&[("1d6+1", 4)]), Wounds(BROM, 6)]),
];
