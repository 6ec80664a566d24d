//! The undead.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Element, Kind, Mind::*, Moment, Power};
use crate::rules::treasure::TreasureType;

pub(super) static LISTINGS: &[Listing] = &[
    monster("ghoul", "Ghoul", Booklets, Kind::Undead, Cunning)
        .figures("2", 6, 9)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d4")])
        .abilities(&[
            Power::ParalyseExceptElves.plain(),
            Power::Turned.of("3"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Kill, "Spawn", "A person it kills will rise as a ghoul.")])
        .alignments(&[Chaos])
        .appearing("2d12", 20)
        .treasure(TreasureType::B)
        .bonuses(1)
        .about("Corpse-eaters that hunt in packs. Three chances a round to paralyse make them far deadlier than their dice suggest, so put the elves in front."),
];
