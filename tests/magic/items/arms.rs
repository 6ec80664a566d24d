//! Swords, other weapons and armour.

use ironspike::rules::character::Class::*;
use ironspike::rules::character::{Race, Stat};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::Save;
use ironspike::rules::effects::Element;

use crate::Case;
use crate::script::ALDRA;
use crate::script::Step::{self, *};

const AC: Stat = Stat::ArmourClass;
const ORC: Step = Meet("orc", 1);
const TROLL: Step = Meet("troll", 1);
const QUARRELS: Step = Holding("quarrels", 5);
const SWORD: &[Step] = &[Don, ORC, Attack(12, 12, &[("1d8+1", 5)]), Lost(&[5])];
const SMALL_ARM: &[Step] = &[Don, ORC, Attack(12, 12, &[("1d6+1", 5)]), Lost(&[5])];

// A missile has +2 for short range. A bane adds the rest of its greater plus to the damage that is rolled.
#[rustfmt::skip]
pub static CASES: &[Case] = &[
    ("Sword", SWORD),
    ("Sword of locating", SWORD),
    ("Sword of wishes", SWORD),
    ("Cursed sword", SWORD),
    ("Dancing sword", SWORD),
    ("Sword of wounding", SWORD),
    ("Defending sword", &[Don, ORC, Attack(9, 9, &[("1d8+4", 5)]), Lost(&[5])]),
    ("Werebane sword", &[Don, Meet("werewolf", 1), Attack(12, 12, &[("1d8+1", 5)]), Lost(&[6])]),
    ("Spellbane sword", &[Don, Rival(MagicUser, 3), Attack(8, 8, &[("1d8+1", 5)]), Lost(&[6])]),
    ("Priestbane sword", &[Don, Rival(Cleric, 3), Attack(7, 7, &[("1d8+1", 5)]), Lost(&[7])]),
    ("Trollbane sword", &[Don, TROLL, Attack(12, 12, &[("1d12+1", 5)]), Lost(&[7])]),
    ("Dragonbane sword", &[Don, Meet("white-dragon", 1), Attack(14, 14, &[("1d12+1", 5)]), Lost(&[7])]),
    ("Flaming sword", &[Don, That(|game| game.campaign.has_magic_light()), TROLL, Attack(13, 13, &[("1d12+1", 5)]), Lost(&[6])]),
    ("Sword of charming", &[Don, ORC, Go(&[]), Saves(Save::Spells, 16), Foes(Charmed, 1)]),
    ("Sword of draining", &[Don, ORC, Attack(13, 13, &[]), Foes(Dead, 1)]),
    // The ogre has four levels: it loses one, then two, and the third step kills it.
    ("Sword of nine steps", &[Don, Meet("ogre", 1), Attack(12, 19, &[]), Left(9), Attack(12, 20, &[]), Attack(12, 20, &[]),
        Left(7), Foes(Dead, 0), Attack(12, 20, &[]), Foes(Dead, 1)]),
    ("Sword of nine steps", &[Given(ALDRA, |aldra| aldra.items[0].charges = Some(0)), Don, ORC, Attack(11, 20, &[]), Foes(Dead, 0)]),
    ("Holy sword", &[Don, Shows(ALDRA, Stat::ToHit, 2), Given(ALDRA, |aldra| aldra.paladin = true), ORC, Attack(8, 8, &[("1d8+5", 6)])]),
    ("Sword of cold", &[Don, ORC, Attack(10, 19, &[("1d8+3", 5)]), Lost(&[5]), Attack(10, 20, &[("1d8+3", 5)]), Lost(&[20]),
        Suffer(2, Element::Fire), Saves(Save::Breath, 13)]),
    ("Dragon-slaying sword", &[Don, Meet("white-dragon", 1), Attack(15, 15, &[("4d10", 33)]), That(|game| game.told.contains("33"))]),
    ("Sword of sharpness", &[Don, ORC, Attack(12, 15, &[]), That(|game| !game.told.contains("Severs")), Attack(12, 16, &[]),
        That(|game| game.told.contains("Severs"))]),
    ("Vorpal blade", &[Don, ORC, Attack(11, 12, &[]), Foes(Dead, 0), Attack(11, 13, &[]), Foes(Dead, 1)]),

    ("Shield", &[Don, Shows(ALDRA, AC, 7)]),
    ("Leather armour", &[Don, Shows(ALDRA, AC, 6)]),
    ("Chain mail", &[Don, Shows(ALDRA, AC, 4)]),
    ("Splint mail", &[Don, Shows(ALDRA, AC, 1)]),
    ("Plate armour", &[Don, ORC, Attacked(ALDRA, 17, &[])]),
    ("Armour of vulnerability", &[Don, Shows(ALDRA, AC, 5)]),
    ("Armour of etherealness", &[Don, Shows(ALDRA, AC, 0)]),

    ("Arrows", &[Holding("long-bow", 1), ORC, Attack(10, 10, &[("1d6+1", 5)]), Lost(&[5]), Left(9)]),
    ("Arrow of slaying", &[Holding("long-bow", 1), ORC, Attack(8, 8, &[("1d6+3", 5)]), That(|game| game.told.contains("outright"))]),
    ("Quarrels", &[Holding("light-crossbow", 1), ORC, Attack(9, 9, &[("1d6+2", 5)]), Lost(&[5])]),
    ("Long bow", &[Don, Holding("arrows", 5), ORC, Attack(10, 10, &[("1d6", 5)]), Lost(&[5])]),
    ("Crossbow of accuracy", &[Don, QUARRELS, ORC, Attack(8, 8, &[("1d6", 5)]), Lost(&[5])]),
    ("Crossbow of speed", &[Don, QUARRELS, ORC, Attack(11, 11, &[("1d6", 5)]), Lost(&[10])]),
    ("Crossbow of distance", &[Don, That(|game| game.sheet(ALDRA).weapons(Default::default())[0].range == 27)]),
    ("Dagger", &[Don, ORC, Attack(12, 12, &[("1d4+1", 5)]), Lost(&[5])]),
    ("Goblinbane dagger", &[Don, Meet("goblin", 1), Attack(11, 11, &[("1d4+1", 5)]), Lost(&[6])]),
    ("Orcbane dagger", &[Don, ORC, Attack(10, 10, &[("1d4+2", 5)]), Lost(&[6])]),
    ("Hand axe", SMALL_ARM),
    ("War hammer", SMALL_ARM),
    ("Spear", SMALL_ARM),
    ("Mace", &[Don, ORC, Attack(11, 11, &[("1d6+2", 5)]), Lost(&[5])]),
    ("Javelin", &[Don, ORC, Attack(11, 11, &[("1d6+2", 5)]), Lost(&[5])]),
    ("Rod of smiting", &[Don, ORC, Attack(10, 10, &[("1d6+3", 5)]), Lost(&[5])]),
    ("Dwarven war hammer", &[Don, Shows(ALDRA, Stat::ToHit, 2), Given(ALDRA, |aldra| aldra.race = Race::Dwarf), Shows(ALDRA, Stat::ToHit, 3)]),
    ("Mace of disruption", &[Don, Meet("wight", 1), Attack(13, 13, &[]), Saves(Save::Spells, 16), Foes(Dead, 1)]),
    ("Mace of disruption", &[Don, Meet("vampire", 1), Attack(16, 16, &[]), Saves(Save::Spells, 8), Foes(Dead, 1)]),
    ("Spear of backbiting", &[Don, ORC, Attack(13, 13, &[("1d6", 3)]), Wounds(ALDRA, 13)]),
    ("Trident of submission", &[Don, ORC, Attack(13, 13, &[]), Saves(Save::Spells, 16), Foes(Surrendered, 1), Left(19)]),
    ("Javelin of lightning", &[ORC, Go(&[("1d20", 13), ("1d6+20", 24)]), Lost(&[24]), Left(2)]),
];
