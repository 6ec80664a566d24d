//! Men, humanoids, giants and lycanthropes.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::original::{CHARM_PERSON, SLEEP};
use crate::rules::bestiary::{Band, Edition::Advanced, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Save;
use crate::rules::effects::Target;
use crate::rules::effects::written::damage;

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-bandit", "Bandit", Advanced, Kind::Men, Intelligent)
        .same_as("bandit")
        .figures("1-1", 7, 12)
        .hit_points("1d6")
        .attacks(&[blow(1, "weapon", "1d8")])
        .appearing("2d6+3", 20)
        .advanced_treasure("M each; A")
        .band(Band::Bandits)
        .about("Robbers who would sooner take a toll than a wound."),
    monster("adnd-berserker", "Berserker", Advanced, Kind::Men, Intelligent)
        .same_as("berserker")
        .figures("1", 7, 12)
        .hit_points("1d6+1")
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::HitBonus.of("2"), Power::Fearless.plain()])
        .reminders(&[note(Moment::Meeting, "Frenzy", "It may strike twice a round instead of taking its +2.")])
        .appearing("2d4+1", 10)
        .advanced_treasure("K each; B")
        .bonuses(1)
        .band(Band::Berserkers)
        .about("Battle-mad warriors who never give ground."),
    monster("adnd-brigand", "Brigand", Advanced, Kind::Men, Intelligent)
        .same_as("brigand")
        .figures("1-1", 7, 12)
        .hit_points("1d6")
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::Morale.of("1")])
        .alignments(&[Chaos])
        .appearing("2d6+3", 20)
        .advanced_treasure("M each; A")
        .band(Band::Brigands)
        .about("Outlaws, bolder and crueller than bandits."),
    monster("adnd-bugbear", "Bugbear", Advanced, Kind::Humanoid, Intelligent)
        .same_as("bugbear")
        .figures("3+1", 5, 9)
        .large()
        .attacks(&[blow(1, "weapon", "2d4")])
        .abilities(&[Power::Stealthy.of("3")])
        .alignments(&[Chaos])
        .appearing("1d6+1", 25)
        .advanced_treasure("J K L M each; B")
        .bonuses(1)
        .about("Big, hairy goblins with a very soft tread."),
    monster("adnd-dwarf", "Dwarf", Advanced, Kind::Humanoid, Intelligent)
        .plural("Dwarves")
        .same_as("dwarf")
        .figures("1", 4, 6)
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::SavesAsFighter.of("5")])
        .reminders(&[note(Moment::Meeting, "Small", "Giants attack it at −4.")])
        .alignments(&[Law])
        .appearing("2d6+2", 50)
        .advanced_treasure("Mx5 each; G Qx20 R")
        .about("Sturdy miners, slow to trust."),
    monster("adnd-elf", "Elf", Advanced, Kind::Humanoid, Intelligent)
        .plural("Elves")
        .same_as("elf")
        .figures("1+1", 5, 12)
        .attacks(&[blow(1, "sword", "1d8")])
        .abilities(&[Power::HitBonus.of("1"), Power::Stealthy.of("4")])
        .reminders(&[note(
            Moment::Meeting,
            "Strong will",
            "Sleep and charm fail against it nine times in ten. Its +1 is with sword or bow.",
        )])
        .alignments(&[Law])
        .appearing("1d6+1d4+1", 10)
        .advanced_treasure("N each; G S T")
        .bonuses(1)
        .about("Quiet woodland folk, skilled with sword and bow."),
    monster("adnd-ettin", "Ettin", Advanced, Kind::Giant, Cunning)
        .aliases("two-headed giant")
        .figures("10", 3, 12)
        .large()
        .attacks(&[blow(1, "left club", "2d8"), blow(1, "right club", "3d6")])
        .abilities(&[Power::Alert.of("1")])
        .alignments(&[Chaos])
        .appearing("1d2", 20)
        .advanced_treasure("O each; C Y")
        .about("A filthy two-headed giant with a club in each hand. One head or the other is always watching."),
    monster("adnd-cloud-giant", "Cloud giant", Advanced, Kind::Giant, Intelligent)
        .same_as("cloud-giant")
        .figures("12+4", 2, 15)
        .hit_points("12d8+1d6+1")
        .large()
        .attacks(&[blow(1, "club", "6d6")])
        .abilities(&[Power::Rocks.of("2d12"), Power::Alert.of("1")])
        .alignments(&[Law, Chaos])
        .appearing("1d2", 40)
        .advanced_treasure("E Qx5")
        .bonuses(1)
        .about("A lordly giant with a keen nose."),
    monster("adnd-fire-giant", "Fire giant", Advanced, Kind::Giant, Intelligent)
        .same_as("fire-giant")
        .figures("11+3", 3, 12)
        .hit_points("11d8+1d4+1")
        .large()
        .attacks(&[blow(1, "sword", "5d6")])
        .abilities(&[Power::Rocks.of("2d10"), Power::Immune.by(Element::Fire)])
        .alignments(&[Chaos])
        .appearing("1d2", 35)
        .advanced_treasure("E")
        .bonuses(1)
        .about("A squat, soot-black giant of volcanic halls."),
    monster("adnd-frost-giant", "Frost giant", Advanced, Kind::Giant, Intelligent)
        .same_as("frost-giant")
        .figures("10+2", 4, 12)
        .hit_points("10d8+1d4")
        .large()
        .attacks(&[blow(1, "axe", "4d6")])
        .abilities(&[Power::Rocks.of("2d10"), Power::Immune.by(Element::Cold)])
        .alignments(&[Chaos])
        .appearing("1d2", 30)
        .advanced_treasure("E")
        .bonuses(1)
        .about("A pale raider from the ice."),
    monster("adnd-hill-giant", "Hill giant", Advanced, Kind::Giant, Intelligent)
        .same_as("hill-giant")
        .figures("8+1", 4, 12)
        .hit_points("8d8+1d2")
        .large()
        .attacks(&[blow(1, "club", "2d8")])
        .abilities(&[Power::Rocks.of("2d8")])
        .alignments(&[Chaos])
        .appearing("1d3", 25)
        .advanced_treasure("D")
        .bonuses(1)
        .about("The smallest and dullest of giants."),
    monster("adnd-stone-giant", "Stone giant", Advanced, Kind::Giant, Intelligent)
        .same_as("stone-giant")
        .figures("9+2", 0, 12)
        .hit_points("9d8+1d4")
        .large()
        .attacks(&[blow(1, "club", "3d6")])
        .abilities(&[Power::Rocks.of("3d10")])
        .appearing("1d3", 30)
        .advanced_treasure("D")
        .bonuses(1)
        .about("A shy, grey giant with a deadly throw."),
    monster("adnd-storm-giant", "Storm giant", Advanced, Kind::Giant, Intelligent)
        .same_as("storm-giant")
        .figures("15+4", 1, 15)
        .hit_points("15d8+1d6+1")
        .large()
        .attacks(&[blow(1, "sword", "7d6")])
        .abilities(&[Power::Immune.by(Element::Lightning)])
        .reminders(&[
            note(Moment::Meeting, "Lightning", "Once a day it can hurl a bolt; a save halves the damage.")
                .rolling("8d6")
                .working(&[damage("8d6", Element::Lightning).to(Target::Area).save(Save::Spells)])
                .times(1),
            note(Moment::Meeting, "Weather", "It commands the weather."),
        ])
        .alignments(&[Law])
        .appearing("1d2", 55)
        .advanced_treasure("E Qx10 S")
        .bonuses(1)
        .about("The mightiest of giants, and a recluse."),
    monster("adnd-gnoll", "Gnoll", Advanced, Kind::Humanoid, Intelligent)
        .same_as("gnoll")
        .figures("2", 5, 9)
        .large()
        .attacks(&[blow(1, "weapon", "2d4")])
        .alignments(&[Chaos])
        .appearing("2d4+2", 20)
        .advanced_treasure("L M each; D Qx5 S")
        .about("Lanky, hyena-headed raiders."),
    monster("adnd-gnome", "Gnome", Advanced, Kind::Humanoid, Intelligent)
        .same_as("gnome")
        .figures("1", 5, 6)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::SavesAsFighter.of("5")])
        .alignments(&[Law])
        .appearing("2d6+3", 50)
        .advanced_treasure("Mx3 each; C Qx20")
        .about("Small, burrowing cousins of the dwarves."),
    monster("adnd-goblin", "Goblin", Advanced, Kind::Humanoid, Intelligent)
        .same_as("goblin")
        .figures("1-1", 6, 6)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::HatesDaylight.plain()])
        .alignments(&[Chaos])
        .appearing("1d10+5", 40)
        .advanced_treasure("K each; C")
        .about("Small, spiteful tunnel folk."),
    monster("adnd-hobbit", "Hobbit", Advanced, Kind::Humanoid, Intelligent)
        .aliases("halfling")
        .same_as("hobbit")
        .figures("1-1", 7, 9)
        .hit_points("1d6")
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::SavesAsFighter.of("5")])
        .reminders(&[note(Moment::Meeting, "Good shot", "It has +3 to hit with a bow or sling.")])
        .alignments(&[Law])
        .appearing("1d8+8", 70)
        .advanced_treasure("K each; B")
        .about("Small, homely folk with a sure aim."),
    monster("adnd-hobgoblin", "Hobgoblin", Advanced, Kind::Humanoid, Intelligent)
        .same_as("hobgoblin")
        .figures("1+1", 5, 9)
        .attacks(&[blow(1, "weapon", "1d8")])
        .alignments(&[Chaos])
        .appearing("2d4", 25)
        .advanced_treasure("J M each; D Qx5")
        .about("Big, well-drilled goblins."),
    monster("adnd-kobold", "Kobold", Advanced, Kind::Humanoid, Intelligent)
        .same_as("kobold")
        .figures("1/2", 7, 6)
        .attacks(&[blow(1, "weapon", "1d4")])
        .abilities(&[Power::HatesDaylight.plain()])
        .alignments(&[Chaos])
        .appearing("4d4+2", 40)
        .advanced_treasure("J each; O Q")
        .about("Puny, yapping ambushers."),
    monster("adnd-werebear", "Werebear", Advanced, Kind::Lycanthrope, Intelligent)
        .same_as("werebear")
        .figures("7+3", 2, 9)
        .large()
        .attacks(&[blow(2, "claw", "1d3").with(Power::Hug.of("2d8")), blow(1, "bite", "2d4")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain()])
        .alignments(&[Law])
        .appearing("1", 10)
        .advanced_treasure("R T X")
        .bonuses(1)
        .about("A solitary, good-hearted shape-changer."),
    monster("adnd-wereboar", "Wereboar", Advanced, Kind::Lycanthrope, Intelligent)
        .same_as("wereboar")
        .figures("5+2", 4, 12)
        .large()
        .attacks(&[blow(1, "bite", "2d6")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain()])
        .appearing("1d3", 20)
        .advanced_treasure("B S")
        .bonuses(1)
        .about("A surly shape-changer, quick to charge."),
    monster("adnd-wererat", "Wererat", Advanced, Kind::Lycanthrope, Intelligent)
        .aliases("rat man")
        .same_as("wererat")
        .figures("3+1", 6, 12)
        .attacks(&[blow(1, "sword", "1d8")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain(), Power::Stealthy.of("4")])
        .reminders(&[note(Moment::Meeting, "Rats", "It can call giant rats to help it.")])
        .alignments(&[Chaos])
        .appearing("1d4+1", 30)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A sly shape-changer of the sewers."),
    monster("adnd-weretiger", "Weretiger", Advanced, Kind::Lycanthrope, Intelligent)
        .same_as("weretiger")
        .figures("6+2", 3, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d12")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain()])
        .reminders(&[note(Moment::Hit, "Rake", "If both claws hit, it rakes twice more for 1d4+1 each.")])
        .appearing("1d2", 15)
        .advanced_treasure("D Qx5")
        .bonuses(1)
        .about("An aloof, prowling shape-changer."),
    monster("adnd-werewolf", "Werewolf", Advanced, Kind::Lycanthrope, Intelligent)
        .plural("Werewolves")
        .same_as("werewolf")
        .figures("4+3", 5, 15)
        .attacks(&[blow(1, "bite", "2d4")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain(), Power::Stealthy.of("3")])
        .alignments(&[Chaos])
        .appearing("1d2", 25)
        .advanced_treasure("B")
        .bonuses(1)
        .about("A savage shape-changer that hunts by night."),
    monster("adnd-ogre", "Ogre", Advanced, Kind::Giant, Intelligent)
        .same_as("ogre")
        .figures("4+1", 5, 9)
        .large()
        .attacks(&[blow(1, "club", "1d10")])
        .alignments(&[Chaos])
        .appearing("1d3", 20)
        .advanced_treasure("M each; B Qx10 S")
        .about("A greedy brute half as tall again as a man."),
    monster("adnd-ogre-mage", "Ogre mage", Advanced, Kind::Giant, Intelligent)
        .plural("Ogre magi")
        .aliases("oni, Japanese ogre")
        .same_as("ogre-mage")
        .figures("5+2", 4, 9)
        .flies(15)
        .large()
        .attacks(&[blow(1, "sword", "1d12")])
        .abilities(&[Power::Regenerate.of("1")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can turn invisible, make darkness or change shape."),
            note(Moment::Meeting, "Cold", "Once a day it can loose a blast of cold; a save halves the damage.")
                .rolling("8d8")
                .working(&[damage("8d8", Element::Cold).to(Target::Area).save(Save::Spells)])
                .times(1),
            note(Moment::Meeting, "Sleep", "Once a day it can cast sleep.").working(SLEEP).times(1),
            note(Moment::Meeting, "Charm", "Once a day it can cast charm person.").working(CHARM_PERSON).times(1),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 25)
        .advanced_treasure("G R S")
        .bonuses(2)
        .about("A cunning ogre with a store of magic.")
        .doubt("Its treasure letters are unconfirmed."),
    monster("adnd-orc", "Orc", Advanced, Kind::Humanoid, Intelligent)
        .same_as("orc")
        .figures("1", 6, 9)
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::HatesDaylight.plain()])
        .alignments(&[Chaos])
        .appearing("1d6+6", 35)
        .advanced_treasure("L each; C O Qx10 S")
        .about("Quarrelsome tribal soldiers."),
    monster("adnd-elder-titan", "Elder titan", Advanced, Kind::Giant, Intelligent)
        .same_as("titan")
        .figures("21-22", -2, 15)
        .large()
        .attacks(&[blow(1, "blow", "8d6")])
        .abilities(&[Power::MagicResistance.of("60")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Spells",
                "It has both cleric and magic-user spells up to this level, and can turn invisible.",
            )
            .rolling("1d4+3"),
            note(Moment::Meeting, "Armour", "One of 22 hit dice is armour class −3."),
        ])
        .alignments(&[Law])
        .appearing("1", 10)
        .advanced_treasure("E Qx10 R")
        .bonuses(2)
        .about("The greatest of a godlike race.")
        .doubt("The division of titans into three grades is unconfirmed."),
    monster("adnd-lesser-titan", "Lesser titan", Advanced, Kind::Giant, Intelligent)
        .same_as("titan")
        .figures("17-18", 2, 21)
        .large()
        .attacks(&[blow(1, "blow", "7d6")])
        .abilities(&[Power::MagicResistance.of("60")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Spells",
                "It has both cleric and magic-user spells up to this level, and can turn invisible.",
            )
            .rolling("1d4+3"),
            note(Moment::Meeting, "Armour", "One of 18 hit dice is armour class 1."),
        ])
        .alignments(&[Law])
        .appearing("1", 10)
        .advanced_treasure("E Qx10 R")
        .bonuses(2)
        .about("The least and swiftest of a godlike race.")
        .doubt("The division of titans into three grades is unconfirmed."),
    monster("adnd-minor-titan", "Minor titan", Advanced, Kind::Giant, Intelligent)
        .same_as("titan")
        .figures("19-20", 0, 15)
        .large()
        .attacks(&[blow(1, "blow", "7d6")])
        .abilities(&[Power::MagicResistance.of("60")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Spells",
                "It has both cleric and magic-user spells up to this level, and can turn invisible.",
            )
            .rolling("1d4+3"),
            note(Moment::Meeting, "Armour", "One of 20 hit dice is armour class −1."),
        ])
        .alignments(&[Law])
        .appearing("1", 10)
        .advanced_treasure("E Qx10 R")
        .bonuses(2)
        .about("One of the middle rank of a godlike race.")
        .doubt("The division of titans into three grades is unconfirmed."),
    monster("adnd-troglodyte", "Troglodyte", Advanced, Kind::Humanoid, Intelligent)
        .figures("2", 5, 12)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Stealthy.of("4")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Stench",
                "Those near it save against poison or lose a point of strength a round for this many rounds.",
            )
            .rolling("1d6"),
            note(Moment::Meeting, "Weapons", "Some use a weapon in place of claws and bite."),
        ])
        .alignments(&[Chaos])
        .appearing("2d4", 15)
        .advanced_treasure("A")
        .bonuses(1)
        .about("Reptile folk who change colour to lie in ambush. Their stink in battle weakens their foes."),
    monster("adnd-troll", "Troll", Advanced, Kind::Giant, Cunning)
        .same_as("troll")
        .figures("6+6", 4, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d4+4"), blow(1, "bite", "2d6")])
        .abilities(&[Power::Reknit.of("3")])
        .reminders(&[note(Moment::Wounded, "Burning", "Wounds from fire or acid do not close.")])
        .alignments(&[Chaos])
        .appearing("1d3", 40)
        .advanced_treasure("D")
        .bonuses(1)
        .about("A rubbery brute that will not stay dead."),
];
