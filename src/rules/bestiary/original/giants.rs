//! Giants and the lesser brutes of their class.

use super::{CHARM_PERSON, ONE_SOURCE, SLEEP};
use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{
    Band,
    Edition::{self, *},
    Element, Kind,
    Mind::*,
    Moment, Power,
};
use crate::rules::combat::Save;
use crate::rules::effects::Target;
use crate::rules::effects::written::damage;
use crate::rules::treasure::TreasureType;

const fn giant(id: &'static str, name: &'static str, edition: Edition) -> Listing {
    monster(id, name, edition, Kind::Giant, Intelligent)
        .large()
        .alignments(&[Neutrality, Chaos])
        .appearing("1d8", 30)
        .treasure(TreasureType::E)
        .bonuses(1)
}

pub(super) static LISTINGS: &[Listing] = &[
    monster("bugbear", "Bugbear", Greyhawk, Kind::Giant, Intelligent)
        .figures("3+1", 5, 9)
        .large()
        .attacks(&[blow(1, "weapon", "2d4")])
        .abilities(&[Power::Stealthy.of("3")])
        .alignments(&[Neutrality, Chaos])
        .appearing("5d4", 30)
        .treasure(TreasureType::B)
        .about("Huge shaggy goblins that look clumsy and walk without a sound. They like to strike from ambush."),
    monster("ogre", "Ogre", Booklets, Kind::Giant, Intelligent)
        .figures("4+1", 5, 9)
        .large()
        .attacks(&[blow(1, "club", "1d10")])
        .attacks_1974(&[blow(1, "club", "1d6+2")])
        .abilities(&[Power::Clumsy.plain(), Power::CarriesGold.of("1d6x100"), Power::LairGold.of("1000")])
        .alignments(&[Neutrality, Chaos])
        .appearing("3d6", 30)
        .treasure(TreasureType::C)
        .about("Greedy brutes 7 to 10 feet tall. Each carries a sack of gold, and they hire out to orcs and wicked lords."),
    monster("ogre-mage", "Ogre mage", Greyhawk, Kind::Giant, Intelligent)
        .plural("Ogre magi")
        .aliases("Japanese ogre, oni")
        .figures("5+2", 4, 9)
        .flies(15)
        .large()
        .attacks(&[blow(1, "sword", "1d12")])
        .attacks_1974(&[blow(1, "sword", "1d6+2")])
        .abilities(&[Power::Regenerate.of("1"), Power::Clumsy.plain()])
        .reminders(&[
            note(Moment::Meeting, "Guises", "At will it turns invisible, takes human shape or darkens a 10-foot radius."),
            note(Moment::Meeting, "Cold", "Once a day it looses a blast like a wand of cold; a save halves it.")
                .rolling("8d6")
                .working(&[damage("8d6", Element::Cold).to(Target::Area).save(Save::Wands)])
                .times(1),
            note(Moment::Meeting, "Sleep", "Once a day it can cast sleep.").working(SLEEP).times(1),
            note(Moment::Meeting, "Charm", "Once a day it can cast charm person.").working(CHARM_PERSON).times(1),
        ])
        .alignments(&[Chaos])
        .appearing("1d6", 40)
        .treasure(TreasureType::E)
        .bonuses(2)
        .about("A sorcerous ogre of the East. It uses disguise and trickery to take people for loot, labour or the pot.")
        .doubt(ONE_SOURCE),
    monster("troll", "Troll", Booklets, Kind::Giant, Cunning)
        .figures("6+3", 4, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d8")])
        .abilities(&[Power::Reknit.of("3"), Power::Clumsy.plain()])
        .reminders(&[
            note(Moment::Death, "Burn it", "Unless it is burnt or put in acid, it rejoins the fight on regaining 6 hit points."),
        ])
        .alignments(&[Chaos])
        .appearing("2d6", 50)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("Gaunt, rubbery and always hungry. Its wounds close as you watch, and even its severed pieces crawl back together."),
    giant("hill-giant", "Hill giant", Booklets)
        .figures("8", 4, 12)
        .attacks(&[blow(1, "club", "2d8")])
        .attacks_1974(&[blow(1, "club", "2d6")])
        .abilities(&[
            Power::Rocks.of("2d6"),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .about("The commonest giant, 12 feet tall and a cave-dweller. It throws rocks as far as a catapult and keeps its gold in a shoulder bag."),
    giant("stone-giant", "Stone giant", Booklets)
        .figures("9", 4, 12)
        .attacks(&[blow(1, "club", "3d6")])
        .attacks_1974(&[blow(1, "club", "2d6")])
        .abilities(&[
            Power::Rocks.of("3d6"),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .about("A grey cave giant 15 feet tall, whose rocks land like shot from a heavy catapult."),
    giant("frost-giant", "Frost giant", Booklets)
        .figures("10+1", 4, 12)
        .attacks(&[blow(1, "axe", "4d6")])
        .attacks_1974(&[blow(1, "axe", "2d6+1")])
        .abilities(&[
            Power::Rocks.of("2d6"),
            Power::Immune.by(Element::Cold),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .band(Band::CastleGiants)
        .about("An 18-foot giant of the frozen lands. Its castle may be guarded by a hydra, wolves or bears."),
    giant("fire-giant", "Fire giant", Booklets)
        .figures("11+3", 4, 12)
        .attacks(&[blow(1, "sword", "5d6")])
        .attacks_1974(&[blow(1, "sword", "2d6+2")])
        .abilities(&[
            Power::Rocks.of("2d6"),
            Power::Immune.by(Element::Fire),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .band(Band::CastleGiants)
        .about("A squat, massive giant 12 feet tall. It lives in a castle and often keeps hell hounds."),
    giant("cloud-giant", "Cloud giant", Booklets)
        .figures("12+2", 4, 12)
        .attacks(&[blow(1, "club", "6d6")])
        .attacks_1974(&[blow(1, "club", "3d6")])
        .abilities(&[
            Power::Rocks.of("2d6"),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .reminders(&[note(Moment::Meeting, "Keen nose", "It can smell out those who hide or go invisible.")])
        .band(Band::CastleGiants)
        .about("A castle-dwelling giant 20 feet tall, hard to creep up on from any direction but downwind."),
    giant("storm-giant", "Storm giant", Greyhawk)
        .figures("15", 4, 12)
        .attacks(&[blow(1, "sword", "7d6")])
        .attacks_1974(&[blow(1, "sword", "3d6+3")])
        .abilities(&[
            Power::Rocks.of("2d6"),
            Power::Clumsy.plain(),
            Power::CarriesGold.of("1d6x1000"),
            Power::LairGold.of("5000"),
        ])
        .reminders(&[note(Moment::Meeting, "Storm", "In anger or battle it raises a storm, as by control weather.")])
        .alignments(&[Law, Neutrality, Chaos])
        .band(Band::CastleGiants)
        .about("The greatest and wisest giant, 24 feet tall. Its castle stands far from men: on a peak, on a cloud or under the sea.")
        .doubt(ONE_SOURCE),
    monster("titan", "Titan", Greyhawk, Kind::Giant, Intelligent)
        .figures("20", 0, 15)
        .hit_points("1d26+74")
        .large()
        .attacks(&[blow(1, "sword", "7d6")])
        .attacks_1974(&[blow(1, "sword", "3d6+3")])
        .abilities(&[Power::Rocks.of("2d6"), Power::Clumsy.plain()])
        .reminders(&[
            note(Moment::Meeting, "Spells", "In place of blows it casts as both cleric and magic-user, with two spells of each level up to the 7th."),
            note(Moment::Meeting, "Armour", "Its armour class is 3 less this roll, from 2 to −3.").rolling("1d6"),
            note(Moment::Meeting, "Speed", "On a 1 it moves 21.").rolling("1d10"),
        ])
        .appearing("1", 5)
        .treasure(TreasureType::ALand)
        .bonuses(2)
        .about("A handsome, giant-sized being, wiser than mortals. Only ten exist, and they are nearly always met alone.")
        .doubt("It attacks and saves as 20 hit dice on one secondary source. Its treasure type is our reading of a garbled entry."),
];
