//! Goblins and their kin, the Lawful little peoples, and the sprites.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{Band, Edition::*, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Save;
use crate::rules::effects::Subjects;
use crate::rules::effects::written::CHARM;
use crate::rules::treasure::TreasureType;

const HATES_DWARVES: Note = note(Moment::Meeting, "Old enemies", "They go for any dwarf at once.");

pub(super) static LISTINGS: &[Listing] = &[
    monster("kobold", "Kobold", Booklets, Kind::Humanoid, Intelligent)
        .figures("1/2", 7, 6)
        .attacks(&[blow(1, "weapon", "1d4")])
        .abilities(&[Power::HatesDaylight.plain(), Power::LairGoldEach.of("1d6")])
        .reminders(&[HATES_DWARVES])
        .alignments(&[Chaos])
        .appearing("4d10x10", 50)
        .band(Band::Goblins)
        .about("The least of the goblin kind, dangerous only in numbers. They see well in the dark and shrink from the sun."),
    monster("goblin", "Goblin", Booklets, Kind::Humanoid, Intelligent)
        .figures("1-1", 6, 6)
        .attacks(&[blow(1, "weapon", "1d4")])
        .abilities(&[Power::HatesDaylight.plain(), Power::LairGoldEach.of("1d6")])
        .reminders(&[HATES_DWARVES])
        .alignments(&[Chaos])
        .appearing("4d10x10", 50)
        .band(Band::Goblins)
        .about("Small, spiteful tunnel-dwellers with good night eyes. Their king never leaves the lair or his bodyguard."),
    monster("orc", "Orc", Booklets, Kind::Humanoid, Intelligent)
        .figures("1", 6, 9)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::HatesDaylight.plain()])
        .reminders(&[
            note(Moment::Meeting, "Rivals", "They fall on orcs of any other tribe, unless a stronger master holds them back with 4–6.").rolling("1d6"),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("3d10x10", 50)
        .treasure(TreasureType::D)
        .band(Band::Orcs)
        .about("Quarrelsome tribal soldiers who live in caves or stockaded villages. They often serve something stronger, and may be met escorting wagons of gold."),
    monster("hobgoblin", "Hobgoblin", Booklets, Kind::Humanoid, Intelligent)
        .figures("1+1", 5, 9)
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::Morale.of("1")])
        .alignments(&[Chaos])
        .appearing("2d10x10", 30)
        .treasure(TreasureType::D)
        .band(Band::Hobgoblins)
        .about("Big, bold goblins who hold their ranks. Their king and his guards are a match for ogres."),
    monster("gnoll", "Gnoll", Booklets, Kind::Humanoid, Intelligent)
        .figures("2", 5, 9)
        .large()
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::Morale.of("2")])
        .alignments(&[Chaos])
        .appearing("2d10x10", 30)
        .treasure(TreasureType::D)
        .band(Band::Gnolls)
        .about("Rangy marauders with something of the troll in them, and very hard to rout. Their king and his guards fight as trolls but do not heal."),
    monster("lizard-man", "Lizard man", Greyhawk, Kind::Humanoid, Cunning)
        .plural("Lizard men")
        .aliases("lizardfolk")
        .figures("2+1", 5, 6)
        .swims(12)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d8")])
        .reminders(&[
            note(Moment::Meeting, "Captives", "They take people alive when they can, to eat at home."),
            note(Moment::Meeting, "Lair", "It lies wholly under water on 65 or less, and otherwise in a marsh or wet cave.").rolling("1d100"),
        ])
        .appearing("10d4", 40)
        .treasure(TreasureType::D)
        .about("Scaled man-eaters of swamp and lake, just clever enough to use spears and clubs."),
    monster("dwarf", "Dwarf", Booklets, Kind::Humanoid, Intelligent)
        .plural("Dwarves")
        .figures("1", 4, 6)
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::Small.plain(), Power::SavesAsFighter.of("5")])
        .alignments(&[Law, Neutrality])
        .appearing("4d10x10", 50)
        .treasure(TreasureType::G)
        .band(Band::Dwarves)
        .about("Stout miners of the mountains, who see 60 feet in the dark, resist magic and notice tricks in stonework."),
    monster("gnome", "Gnome", Booklets, Kind::Humanoid, Intelligent)
        .figures("1", 5, 6)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Small.plain(), Power::SavesAsFighter.of("5")])
        .alignments(&[Law, Neutrality])
        .appearing("4d10x10", 60)
        .treasure(TreasureType::C)
        .band(Band::Dwarves)
        .about("Smaller, shyer cousins of the dwarves, who burrow in hills and lowlands.")
        .doubt("Giving them the dwarves’ leaders, saves and half damage from giants is our reading."),
    monster("elf", "Elf", Booklets, Kind::Humanoid, Intelligent)
        .plural("Elves")
        .figures("1+1", 5, 12)
        .attacks(&[blow(1, "weapon", "1d10")])
        .abilities(&[Power::Shoots.of("1d6"), Power::Stealthy.of("4")])
        .reminders(&[
            note(Moment::Meeting, "Ghouls", "A ghoul’s touch does not paralyse them."),
            note(Moment::Hit, "Magic weapons", "With a magic weapon an elf does 1 more on each die of damage."),
        ])
        .alignments(&[Law, Neutrality])
        .appearing("3d10x10", 25)
        .treasure(TreasureType::E)
        .band(Band::Elves)
        .about("Folk of the woods and far meadows, silent and all but unseen in their cloaks. Half have bows and half spears, and all wear swords.")
        .doubt("The books give no figure for their stealth; surprise on 1–4 is our own."),
    monster("hobbit", "Hobbit", StandIn, Kind::Humanoid, Intelligent)
        .aliases("halfling")
        .figures("1", 7, 9)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Shoots.of("1d6"), Power::SavesAsFighter.of("5")])
        .reminders(&[note(Moment::Meeting, "Good shots", "They are uncommonly accurate with slings and bows.")])
        .alignments(&[Law])
        .appearing("3d10x10", 70)
        .about("Small, home-loving folk who resist magic as dwarves do. They would sooner hide and throw stones than close.")
        .doubt("The books describe hobbits only as characters, so these figures are our own."),
    monster("nixie", "Nixie", Booklets, Kind::Humanoid, Intelligent)
        .aliases("water sprite")
        .figures("1", 7, 12)
        .swims(12)
        .attacks(&[blow(1, "dagger", "1d4")])
        .reminders(&[
            note(Moment::Meeting, "Charm", "Every ten cast one charm person at someone within 30 feet. The victim walks into the water to serve for a year."),
            note(Moment::Meeting, "Rescue", "Dispel magic frees a victim who is not yet under water, on 75 or less.").rolling("1d100"),
            note(Moment::Meeting, "Javelins", "They throw javelins up to 60 feet."),
            note(Moment::Meeting, "Flame", "Flame keeps their fish away, but not the nixies."),
        ])
        .appearing("1d10x10", 100)
        .treasure(TreasureType::B)
        .band(Band::Nixies)
        .bonuses(1)
        .about("Water sprites who want human servants. They stay by their pool and rely on charms and fierce fish."),
    monster("pixie", "Pixie", Booklets, Kind::Humanoid, Intelligent)
        .aliases("air sprite")
        .figures("1", 6, 9)
        .flies(18)
        .attacks(&[blow(1, "weapon", "1d4")])
        .abilities(&[Power::Invisible.plain()])
        .reminders(&[
            note(Moment::Meeting, "Unseen", "Attacking does not reveal them, though a spell can. Dragons and high-level fighters sense where they are."),
        ])
        .appearing("1d10x10", 25)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("Air sprites, seen only when they choose to be. Mischief is more likely than murder unless they are provoked."),
    monster("dryad", "Dryad", Booklets, Kind::Humanoid, Intelligent)
        .aliases("tree sprite")
        .figures("2", 5, 12)
        .attacks(&[blow(1, "dagger", "1d4")])
        .reminders(&[
            note(Moment::Meeting, "Charm", "On 90 or less she charms anyone who nears or follows her. They save at −2 or are lost to the forest for good.")
                .rolling("1d100")
                .working(&[CHARM.only(Subjects::Persons).chance(90).save_at(Save::Spells, -2)]),
        ])
        .appearing("1d6", 20)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A shy tree spirit who never strays more than 240 feet from her tree. She shuns violence and knows every path of her wood."),
];
