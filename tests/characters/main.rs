//! Characters, against the figures of Men & Magic and Greyhawk.

mod experience;
mod fates;
mod followers;
mod levels;
mod matrices;
mod quick;
mod races;
mod scores;
mod skills;
mod soundness;
mod spells;
#[path = "../support/mod.rs"]
mod support;

use ironspike::Named;
use ironspike::campaign::{Advance, Create, Downtime, Follow, Heir, ItemId, Magic, Offer, Rest, Try};
use ironspike::dice::{Scripted, Seeded};
use ironspike::rules::character::Class::{Cleric, Fighter, MagicUser, Thief};
use ironspike::rules::character::Race::{Dwarf, Elf, HalfElf, Hobbit, Man};
use ironspike::rules::character::Score::{Charisma, Constitution, Dexterity, Intelligence, Strength, Wisdom};
use ironspike::rules::character::{
    Affliction, Career, Character, Class, Fate, Loyalty, Race, Response, Scores, Service, Skill, Stat, Turning, Wanted,
    quick, roll_scores,
};
use ironspike::rules::combat::Save;
use ironspike::rules::downtime::{CONSTRUCTION, HIRELINGS, makeable, research_stake};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::magic::SpellName;
use ironspike::rules::{Alignment, Options, Preset, Ruling};
use support::*;

/// Class, level, title, experience, Greyhawk's hit dice, the booklets' where printed, and spells a day.
const LEVELS: &[(Class, u8, &str, u32, &str, &str, &str)] = &[
    (Fighter, 1, "Veteran", 0, "1d8", "1d6+1", ""),
    (Fighter, 2, "Warrior", 2_000, "2d8", "2d6", ""),
    (Fighter, 3, "Swordsman", 4_000, "3d8", "3d6", ""),
    (Fighter, 4, "Hero", 8_000, "4d8", "4d6", ""),
    (Fighter, 5, "Swashbuckler", 16_000, "5d8", "5d6+1", ""),
    (Fighter, 6, "Myrmidon", 32_000, "6d8", "6d6", ""),
    (Fighter, 7, "Champion", 64_000, "7d8", "7d6+1", ""),
    (Fighter, 8, "Superhero", 120_000, "8d8", "8d6+2", ""),
    (Fighter, 9, "Lord", 240_000, "9d8", "9d6+3", ""),
    (Fighter, 10, "Lord", 480_000, "9d8+2", "10d6+1", ""),
    (Fighter, 11, "Lord", 960_000, "9d8+4", "10d6+3", ""),
    (MagicUser, 1, "Medium", 0, "1d4", "1d6", "1"),
    (MagicUser, 2, "Seer", 2_500, "2d4", "1d6+1", "2"),
    (MagicUser, 3, "Conjurer", 5_000, "3d4", "2d6", "3 1"),
    (MagicUser, 4, "Theurgist", 10_000, "4d4", "2d6+1", "4 2"),
    (MagicUser, 5, "Thaumaturgist", 20_000, "5d4", "3d6", "4 2 1"),
    (MagicUser, 6, "Magician", 35_000, "6d4", "3d6+1", "4 2 2"),
    (MagicUser, 7, "Enchanter", 50_000, "7d4", "4d6", "4 3 2 1"),
    (MagicUser, 8, "Warlock", 75_000, "8d4", "5d6", "4 3 3 2"),
    (MagicUser, 9, "Sorcerer", 100_000, "9d4", "6d6+1", "4 3 3 2 1"),
    (MagicUser, 10, "Necromancer", 200_000, "10d4", "7d6", "4 4 3 3 2"),
    (MagicUser, 11, "Wizard", 300_000, "11d4", "8d6+1", "4 4 4 3 3"),
    (MagicUser, 12, "Wizard", 400_000, "11d4+1", "8d6+2", "4 4 4 4 4 1"),
    (MagicUser, 13, "Wizard", 500_000, "11d4+2", "8d6+3", "5 5 5 4 4 2"),
    (MagicUser, 14, "Wizard", 600_000, "11d4+3", "8d6+4", "5 5 5 4 4 3 1"),
    (MagicUser, 15, "Wizard", 700_000, "11d4+4", "9d6+1", "5 5 5 4 4 4 2"),
    (MagicUser, 16, "Wizard", 800_000, "11d4+5", "9d6+2", "5 5 5 5 5 5 2 1"),
    (MagicUser, 17, "Wizard", 900_000, "11d4+6", "9d6+3", "6 6 6 5 5 5 2 2"),
    (MagicUser, 18, "Wizard", 1_000_000, "11d4+7", "10d6+1", "6 6 6 6 6 6 2 2 1"),
    (MagicUser, 19, "Wizard", 1_100_000, "11d4+8", "", "7 7 7 6 6 6 3 2 2"),
    (MagicUser, 20, "Wizard", 1_200_000, "11d4+9", "", "7 7 7 7 7 7 3 3 2"),
    (MagicUser, 21, "Wizard", 1_300_000, "11d4+10", "", "8 8 8 7 7 7 3 3 3"),
    (MagicUser, 22, "Wizard", 1_400_000, "11d4+11", "", "8 8 8 8 8 8 4 3 3"),
    (Cleric, 1, "Acolyte", 0, "1d6", "1d6", ""),
    (Cleric, 2, "Adept", 1_500, "2d6", "2d6", "1"),
    (Cleric, 3, "Village Priest", 3_000, "3d6", "3d6", "2"),
    (Cleric, 4, "Vicar", 6_000, "4d6", "4d6", "2 1"),
    (Cleric, 5, "Curate", 12_000, "5d6", "4d6+1", "2 2"),
    (Cleric, 6, "Bishop", 25_000, "6d6", "5d6", "2 2 1 1"),
    (Cleric, 7, "Lama", 50_000, "7d6", "6d6", "2 2 2 1 1"),
    (Cleric, 8, "Patriarch", 100_000, "8d6", "7d6", "2 2 2 2 2"),
    (Cleric, 9, "Patriarch", 150_000, "8d6", "7d6+1", "3 3 3 2 2"),
    (Cleric, 10, "Patriarch", 200_000, "8d6+1", "7d6+2", "3 3 3 3 3"),
    (Cleric, 11, "Patriarch", 250_000, "8d6+1", "7d6+3", "4 4 4 3 3"),
    (Cleric, 12, "Patriarch", 300_000, "8d6+2", "8d6+1", "4 4 4 4 4 1"),
    (Cleric, 13, "Patriarch", 350_000, "8d6+2", "8d6+2", "5 5 5 4 4 1"),
    (Cleric, 14, "Patriarch", 400_000, "8d6+3", "", "5 5 5 5 5 2"),
    (Cleric, 15, "Patriarch", 450_000, "8d6+3", "", "6 6 6 5 5 2"),
    (Cleric, 16, "Patriarch", 500_000, "8d6+4", "", "6 6 6 6 6 3"),
    (Cleric, 17, "Patriarch", 550_000, "8d6+4", "", "7 7 7 6 6 3 1"),
    (Cleric, 18, "Patriarch", 600_000, "8d6+5", "", "7 7 7 7 7 4 1"),
    (Cleric, 19, "Patriarch", 650_000, "8d6+5", "", "8 8 8 7 7 4 2"),
    (Cleric, 20, "Patriarch", 700_000, "8d6+6", "", "8 8 8 8 8 5 2"),
    (Thief, 1, "Apprentice", 0, "1d4", "", ""),
    (Thief, 2, "Footpad", 1_200, "2d4", "", ""),
    (Thief, 3, "Robber", 2_400, "3d4", "", ""),
    (Thief, 4, "Burglar", 4_800, "4d4", "", ""),
    (Thief, 5, "Cutpurse", 9_600, "5d4", "", ""),
    (Thief, 6, "Sharper", 20_000, "6d4", "", ""),
    (Thief, 7, "Pilferer", 40_000, "7d4", "", ""),
    (Thief, 8, "Master Pilferer", 60_000, "8d4", "", ""),
    (Thief, 9, "Thief", 90_000, "9d4", "", ""),
    (Thief, 10, "Master Thief", 125_000, "10d4", "", ""),
    (Thief, 11, "Master Thief", 250_000, "10d4", "", ""),
    (Thief, 12, "Master Thief", 375_000, "10d4+1", "", ""),
    (Thief, 13, "Master Thief", 500_000, "10d4+1", "", ""),
    (Thief, 14, "Master Thief", 625_000, "10d4+2", "", ""),
];

fn rich(mut character: Character, gold: u32) -> Character {
    character.add(Item::coins(Coin::Gold, gold));
    character
}

fn wearing(mut character: Character, item: Item) -> Character {
    character.add(Item { place: Place::Ready, ..item });
    character
}

fn spell(class: Class, level: u8, name: &str) -> SpellName {
    (class, level, name.into())
}

fn gold(tab: &Tab, id: &str) -> u64 {
    tab.sheet(id).wealth() / 50
}

fn seated(character: Character) -> (Tab, String) {
    let mut tab = Tab::new();
    let id = tab.admit(character);
    (tab, id)
}

fn saves(character: &Character, options: Options) -> Vec<i32> {
    Save::ALL.iter().map(|&save| character.save(save, options).total()).collect()
}
