//! The were-creatures.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{
    Band,
    Edition::{self, *},
    Kind,
    Mind::*,
    Moment, Power,
};
use crate::rules::treasure::TreasureType;

const SILVER: &str = "The need for silver or magic weapons rests on one secondary source.";

const fn lycanthrope(id: &'static str, name: &'static str, edition: Edition) -> Listing {
    monster(id, name, edition, Kind::Lycanthrope, Intelligent)
        .aliases("lycanthrope")
        .abilities(const { &[Power::Lycanthropy.plain(), Power::NeedsSilver.plain()] })
        .appearing("2d10", 15)
        .treasure(TreasureType::C)
        .bonuses(1)
        .band(Band::Lycanthropes)
        .doubt(SILVER)
}

pub(super) static LISTINGS: &[Listing] = &[
    lycanthrope("wererat", "Wererat", Greyhawk)
        .aliases("lycanthrope, rat man")
        .figures("3", 7, 12)
        .attacks(&[blow(1, "bite", "1d3"), blow(1, "weapon", "1d8")])
        .abilities(&[Power::Lycanthropy.plain(), Power::NeedsSilver.plain(), Power::Stealthy.of("3")])
        .reminders(&[
            note(Moment::Meeting, "Guile", "It can pass as a man, moves silently as a 7th-level thief, and takes hostages for ransom."),
            note(Moment::Meeting, "Rats", "It can call up a swarm of rats.").rolling("1d10x10"),
        ])
        .alignments(&[Chaos])
        .about("A sly, man-sized rat that uses any weapon. It would rather trick and kidnap than kill."),
    lycanthrope("werewolf", "Werewolf", Booklets)
        .plural("Werewolves")
        .figures("4", 5, 15)
        .attacks(&[blow(1, "bite", "2d4")])
        .alignments(&[Neutrality, Chaos])
        .about("The swiftest of the were-creatures, hunting in small packs or families. Those it mauls and leaves alive will join it."),
    lycanthrope("wereboar", "Wereboar", Booklets)
        .figures("4+1", 4, 12)
        .large()
        .attacks(&[blow(1, "bite", "2d6")])
        .alignments(&[Neutrality, Chaos])
        .about("A thick-skinned, foul-tempered shape-changer that rips with its tusks and is quick to take offence."),
    lycanthrope("weretiger", "Weretiger", Booklets)
        .figures("5", 3, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d10")])
        .alignments(&[Neutrality, Chaos])
        .about("A patient stalker that changes into a great cat. A mother with cubs is at her most dangerous."),
    lycanthrope("werebear", "Werebear", Booklets)
        .figures("6", 2, 9)
        .large()
        .attacks(&[blow(2, "claw", "1d3").with(Power::Hug.of("2d8")), blow(1, "bite", "2d4")])
        .alignments(&[Law, Neutrality])
        .about("The strongest were-creature, and the only one that may side with Law. It is a good friend to those who leave its family alone."),
];
