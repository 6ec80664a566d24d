//! The undead, and the shadow that passes for one.

use super::ONE_SOURCE;
use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Element, Kind, Mind::*, Moment, Power};
use crate::rules::treasure::TreasureType;

const ORDERS: Note =
    note(Moment::Meeting, "Orders", "It does only what its master, a magic-user or Chaotic cleric, has told it to do.");
const THRALL: Note = note(Moment::Kill, "Spawn", "A person it kills rises as one of its kind and must obey it.");
const PRINTINGS: &str = "The printings disagree: later ones give skeletons 1 hit die and zombies 2.";

pub(super) static LISTINGS: &[Listing] = &[
    monster("skeleton", "Skeleton", Booklets, Kind::Undead, Mindless)
        .figures("1/2", 7, 6)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[
            Power::Turned.of("1"),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[ORDERS])
        .alignments(&[Chaos])
        .appearing("3d10", 0)
        .about("Bones set walking by magic. They keep to graveyards, ruins and dungeons unless posted to guard something, and fight until the last one falls.")
        .doubt(PRINTINGS),
    monster("zombie", "Zombie", Booklets, Kind::Undead, Mindless)
        .figures("1", 8, 6)
        .attacks(&[blow(1, "blow", "1d8")])
        .abilities(&[
            Power::Turned.of("2"),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[ORDERS])
        .alignments(&[Chaos])
        .appearing("3d10", 0)
        .about("Slow corpses raised to serve. They keep to graveyards, ruins and dungeons unless posted to guard something, and never give ground.")
        .doubt(PRINTINGS),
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
    monster("wight", "Wight", Booklets, Kind::Undead, Intelligent)
        .aliases("barrow wight")
        .figures("3", 5, 9)
        .attacks(&[blow(1, "touch", "0")])
        .attacks_1974(&[blow(1, "touch", "0")])
        .abilities(&[
            Power::Drain.of("1"),
            Power::WightProof.plain(),
            Power::Turned.of("4"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Wounded, "Magic weapons", "A magic weapon adds its bonus to the damage."),
            note(Moment::Kill, "Spawn", "A person it slays or drains of every level rises as a wight."),
        ])
        .alignments(&[Chaos])
        .appearing("2d12", 60)
        .treasure(TreasureType::B)
        .bonuses(1)
        .about("The hungry dead of barrows and tombs. Their touch leaves no wound but takes a level, and ordinary arrows are wasted on them."),
    monster("wraith", "Wraith", Booklets, Kind::Undead, Intelligent)
        .figures("4", 3, 12)
        .flies(24)
        .attacks(&[blow(1, "touch", "1d6")])
        .abilities(&[
            Power::Drain.of("1"),
            Power::WraithProof.plain(),
            Power::Turned.of("5"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Kill, "Spawn", "A person it slays or drains of every level rises as a wraith.")])
        .alignments(&[Chaos])
        .appearing("2d8", 20)
        .treasure(TreasureType::E)
        .bonuses(1)
        .about("A greater and swifter wight, little more than a cold shape. It drains levels and is hard to outrun or shoot down."),
    monster("mummy", "Mummy", Booklets, Kind::Undead, Cunning)
        .figures("5+1", 3, 6)
        .attacks(&[blow(1, "blow", "1d12")])
        .abilities(&[
            Power::Rot.plain(),
            Power::NeedsMagic.of("1"),
            Power::Resists.by(Element::Weapons),
            Power::Vulnerable.by(Element::Fire).of("0"),
            Power::Turned.of("6"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Hit, "Rot", "Cure disease within the hour leaves healing twice as slow instead of ten times."),
            note(Moment::Wounded, "Fire", "Any flame harms it, even a torch."),
        ])
        .alignments(&[Chaos])
        .appearing("1d12", 30)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A wrapped and withered tomb guardian. Even magic blades bite poorly and its touch festers, so wise parties bring oil."),
    monster("spectre", "Spectre", Booklets, Kind::Undead, Intelligent)
        .figures("6", 2, 15)
        .flies(30)
        .attacks(&[blow(1, "touch", "1d8")])
        .abilities(&[
            Power::Drain.of("2"),
            Power::NeedsMagic.of("1"),
            Power::Turned.of("7"),
            // It has no body for a web to hold.
            Power::Immune.by(Element::Paralysis),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[THRALL])
        .alignments(&[Chaos])
        .appearing("1d8", 25)
        .treasure(TreasureType::E)
        .bonuses(1)
        .about("A bodiless horror that silver cannot touch. It flies faster than a horse gallops and takes two levels with each hit."),
    monster("vampire", "Vampire", Booklets, Kind::Undead, Intelligent)
        .figures("7-9", 2, 12)
        .flies(18)
        .attacks(&[blow(1, "touch", "1d10")])
        .abilities(&[
            Power::Drain.of("2"),
            Power::Gaze.by(Element::Charm).of("-2"),
            Power::NeedsMagic.of("1"),
            Power::Regenerate.of("3"),
            Power::MistAtZero.plain(),
            Power::Turned.of("8"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Rats and bats", "It can call up a swarm of rats or bats.").rolling("1d10x10"),
            note(Moment::Meeting, "Wolves", "It can call wolves instead.").rolling("3d6"),
            note(Moment::Meeting, "Shapes", "It becomes a great bat or a mist whenever it likes."),
            note(Moment::Meeting, "Wards", "Garlic, a mirror or a cross, boldly shown, holds it off. It does not flee, but looks for a way round."),
            note(Moment::Meeting, "Eastern kind", "A vampire of the East is invisible and has no charming gaze."),
            THRALL,
            note(Moment::Death, "True death", "Only sunlight, running water or a stake in the heart ends it. By day it must lie in a coffin on its native earth."),
        ])
        .alignments(&[Chaos])
        .appearing("1d6", 20)
        .treasure(TreasureType::F)
        .bonuses(2)
        .about("The lord of the undead: clever, charming and very hard to kill. Beating it in a fight only sends it back to its coffin."),
    monster("lich", "Lich", Greyhawk, Kind::Undead, Intelligent)
        .figures("10", 3, 6)
        .attacks(&[blow(1, "touch", "1d10")])
        .abilities(&[
            Power::ParalyseOutright.plain(),
            Power::Dread.of("5"),
            Power::MagicUser.of("18"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Level", "Most are of 18th level and none is below 12th. Some were clerics too, and keep those spells."),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("1d4", 100)
        .treasure(TreasureType::ALand)
        .bonuses(2)
        .about("A great wizard who has outlasted death by sorcery and will. It is found only in its lair, and no row of the cleric’s table turns it.")
        .doubt("Its hit dice, 10 or more, rest on one secondary source."),
    monster("shadow", "Shadow", Greyhawk, Kind::Fabulous, Intelligent)
        .figures("2+2", 7, 9)
        .attacks(&[blow(1, "touch", "1d4")])
        .abilities(&[
            Power::Weaken.plain(),
            Power::NeedsMagic.of("1"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Kill, "Spawn", "Whoever loses all their strength to it becomes a shadow.")])
        .alignments(&[Chaos])
        .appearing("2d10", 50)
        .treasure(TreasureType::F)
        .bonuses(1)
        .about("A bodiless chill that feeds on strength. It is not undead, so clerics cannot turn it and wards against the dead do nothing.")
        .doubt(ONE_SOURCE),
];
