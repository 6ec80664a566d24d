//! Bands of ordinary men.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Band, Edition::*, Kind, Mind::*, Moment, Power};
use crate::rules::treasure::TreasureType;

const fn men(id: &'static str, name: &'static str) -> Listing {
    monster(id, name, Booklets, Kind::Men, Intelligent).appearing("3d10x10", 15)
}

pub(super) static LISTINGS: &[Listing] = &[
    men("bandit", "Bandit")
        .aliases("Men, outlaw")
        .figures("1", 6, 12)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Shoots.of("1d6"), Power::CarriesSilver.of("2d10")])
        .alignments(&[Neutrality, Chaos])
        .treasure(TreasureType::ALand)
        .band(Band::Bandits)
        .about("Outlaws on foot and horse, a quarter of them with bows. They want loot and ransoms more than a fair fight, and their camp holds prisoners."),
    men("brigand", "Brigand")
        .aliases("Men")
        .figures("1", 6, 12)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Shoots.of("1d6"), Power::Morale.of("1"), Power::CarriesSilver.of("2d10")])
        .alignments(&[Chaos])
        .treasure(TreasureType::ALand)
        .band(Band::Brigands)
        .about("Bandits of a harder and crueller sort, armed the same way. Their few prisoners are people of note."),
    men("berserker", "Berserker")
        .aliases("Men")
        .figures("1+1", 7, 12)
        .attacks(&[blow(1, "weapon", "1d8")])
        .abilities(&[Power::Berserk.plain(), Power::Fearless.plain()])
        .treasure(TreasureType::ALand)
        .band(Band::Berserkers)
        .about("Battle-mad warriors in leather, led only by fighters. Once they start, they do not stop."),
    men("dervish", "Dervish")
        .aliases("Men")
        .figures("1+1", 6, 24)
        .attacks(&[blow(1, "lance", "1d8")])
        .abilities(&[Power::Shoots.of("1d6"), Power::Berserk.plain(), Power::Fearless.plain()])
        .alignments(&[Law])
        .treasure(TreasureType::ADesert)
        .band(Band::Dervishes)
        .about("Mounted zealots of desert and steppe, always under a high cleric. They ride as nomads and fight as berserkers."),
    men("nomad", "Nomad")
        .aliases("Men, raider")
        .figures("1", 6, 24)
        .attacks(&[blow(1, "lance", "1d8")])
        .abilities(&[Power::Shoots.of("1d6"), Power::CarriesSilver.of("5d6")])
        .alignments(&[Neutrality, Chaos])
        .treasure(TreasureType::ADesert)
        .band(Band::Nomads)
        .about("Mounted raiders. The desert tribes favour the lance and those of the steppe the bow; neither is easy to outrun."),
    men("buccaneer", "Buccaneer")
        .aliases("Men")
        .figures("1", 6, 12)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Shoots.of("1d6"), Power::CarriesGold.of("2d6")])
        .alignments(&[Neutrality, Chaos])
        .treasure(TreasureType::AWater)
        .band(Band::Buccaneers)
        .about("Bandits of river and sea. Two in five carry crossbows, and the rest wait to board."),
    men("pirate", "Pirate")
        .aliases("Men")
        .figures("1", 6, 12)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[Power::Shoots.of("1d6"), Power::CarriesGold.of("2d6")])
        .alignments(&[Chaos])
        .treasure(TreasureType::AWater)
        .band(Band::Pirates)
        .about("Buccaneers sworn to Chaos. They take prisoners and keep them at their haven."),
    men("caveman", "Caveman")
        .plural("Cavemen")
        .aliases("Men")
        .figures("2", 9, 12)
        .attacks(&[blow(1, "club", "1d8")])
        .abilities(&[Power::FightsAsFighter.of("2"), Power::Morale.of("-1")])
        .about("Burly folk of the high caves, with clubs as good as morning stars. They have no armour, leaders or treasure, and are easily frightened."),
    men("merman", "Merman")
        .plural("Mermen")
        .aliases("Men, merfolk, mermaid")
        .figures("1+1", 7, 12)
        .swims(12)
        .attacks(&[blow(1, "trident", "1d6")])
        .abilities(&[Power::Berserk.plain(), Power::Fearless.plain()])
        .reminders(&[note(Moment::Meeting, "Ashore", "On land they attack at −1.")])
        .treasure(TreasureType::AWater)
        .band(Band::Mermen)
        .about("Sea folk who fight as fiercely as berserkers. Their treasure lies under water.")
        .doubt("The books give no move or alignment, so these are the berserkers’."),
];
