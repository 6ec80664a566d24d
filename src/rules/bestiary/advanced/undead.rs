//! The undead.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Save;
use crate::rules::effects::written::grant;
use crate::rules::effects::{Effect, Subjects, Target, Trigger};

const NAUSEA: Effect = grant(Power::HitBonus.of("-2")).to(Target::Area).only(Subjects::Living).turns("1");

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-ghast", "Ghast", Advanced, Kind::Undead, Intelligent)
        .figures("4", 4, 15)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d8")])
        .abilities(&[
            Power::Paralyse.plain(),
            Power::Turned.of("5"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Stench", "Those close to it save against poison or attack at −2.")
                .working(&[NAUSEA.save(Save::Death).on(Trigger::Meeting)]),
            note(Moment::Wounded, "Cold iron", "Weapons of cold iron do double damage."),
        ])
        .alignments(&[Chaos])
        .appearing("1d4", 10)
        .advanced_treasure("B Q R S T")
        .bonuses(2)
        .about("A stronger ghoul, known by its reek. Its touch paralyses even elves.")
        .doubt("The original turning table has no row for it, so it is turned as a wraith."),
    monster("adnd-ghost", "Ghost", Advanced, Kind::Undead, Intelligent)
        .figures("10+4", 0, 9)
        .attacks(&[blow(1, "touch", "0")])
        .abilities(&[
            Power::NeedsSilver.plain(),
            Power::Aura.by(Element::Fear).of("0"),
            Power::Turned.of("8"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Dreadful sight", "Whoever fails to save on seeing it also ages ten years."),
            note(
                Moment::Meeting,
                "Possession",
                "It may try to take over a body, as by magic jar. To ethereal foes it is armour class 8.",
            ),
            note(Moment::Hit, "Ageing", "The victim grows older by this many years.").rolling("1d4x10"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 25)
        .advanced_treasure("E S")
        .bonuses(2)
        .about("A hateful spirit that steals years instead of blood. The sight of it alone can rout a party.")
        .doubt("The original turning table has no row for it, so it is turned as a vampire."),
    monster("adnd-ghoul", "Ghoul", Advanced, Kind::Undead, Cunning)
        .same_as("ghoul")
        .figures("2", 6, 9)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d6")])
        .abilities(&[
            Power::ParalyseExceptElves.plain(),
            Power::Turned.of("3"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .alignments(&[Chaos])
        .appearing("1d4", 20)
        .advanced_treasure("B T")
        .bonuses(1)
        .about("Corpse-eaters with a paralysing touch."),
    monster("adnd-groaning-spirit", "Groaning spirit", Advanced, Kind::Undead, Intelligent)
        .aliases("banshee")
        .figures("7", 0, 15)
        .attacks(&[blow(1, "touch", "1d8")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::Aura.by(Element::Fear).of("0"),
            Power::MagicResistance.of("50"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Wail",
                "Once a day, in darkness, she wails: all within 30 feet save against magic or die.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1", 10)
        .bonuses(2)
        .about("The spirit of an evil elf woman, haunting lonely places. One cry can kill a whole party."),
    monster("adnd-lich", "Lich", Advanced, Kind::Undead, Intelligent)
        .same_as("lich")
        .figures("12", 0, 6)
        .attacks(&[blow(1, "touch", "2d6")])
        .abilities(&[
            Power::Paralyse.plain(),
            Power::Dread.of("5"),
            Power::MagicUser.of("18"),
            Power::NeedsMagic.of("1"),
            Power::Turned.of("8"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .alignments(&[Chaos])
        .appearing("1", 95)
        .advanced_treasure("A")
        .bonuses(2)
        .about("A great wizard who has outlasted death.")
        .doubt("Its dice and level are the least that it may have. It is turned as a vampire, for want of a row of its own."),
    monster("adnd-mummy", "Mummy", Advanced, Kind::Undead, Cunning)
        .same_as("mummy")
        .figures("6+3", 3, 6)
        .attacks(&[blow(1, "blow", "1d12")])
        .abilities(&[
            Power::Rot.plain(),
            Power::Aura.by(Element::Fear).of("0"),
            Power::NeedsMagic.of("1"),
            Power::Resists.by(Element::Weapons),
            Power::Vulnerable.by(Element::Fire).of("0"),
            Power::Turned.of("6"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Wounded, "Fire", "Fire harms it in full, even a torch or burning oil.")])
        .alignments(&[Chaos])
        .appearing("1d2", 80)
        .advanced_treasure("D")
        .bonuses(2)
        .about("A bandaged tomb guardian with a rotting touch."),
    monster("adnd-shadow", "Shadow", Advanced, Kind::Undead, Cunning)
        .same_as("shadow")
        .figures("3+1", 7, 12)
        .attacks(&[blow(1, "touch", "1d6")])
        .abilities(&[
            Power::Weaken.plain(),
            Power::NeedsMagic.of("1"),
            Power::Turned.of("4"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .alignments(&[Chaos])
        .appearing("1d3", 40)
        .advanced_treasure("F")
        .bonuses(1)
        .about("A patch of darkness that saps strength.")
        .doubt("The original turning table has no row for it, so it is turned as a wight."),
    monster("adnd-skeleton", "Skeleton", Advanced, Kind::Undead, Mindless)
        .same_as("skeleton")
        .figures("1", 7, 12)
        .attacks(&[blow(1, "weapon", "1d6")])
        .abilities(&[
            Power::Immune.by(Element::Cold),
            Power::Turned.of("1"),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Wounded, "Bare bones", "Edged and pointed weapons do half damage.")])
        .appearing("1d4", 0)
        .about("Bones that obey their maker's last order."),
    monster("adnd-spectre", "Spectre", Advanced, Kind::Undead, Intelligent)
        .aliases("specter")
        .same_as("spectre")
        .figures("7+3", 2, 15)
        .flies(30)
        .attacks(&[blow(1, "touch", "1d8")])
        .abilities(&[
            Power::Drain.of("2"),
            Power::NeedsMagic.of("1"),
            Power::Turned.of("7"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .alignments(&[Chaos])
        .appearing("1", 20)
        .advanced_treasure("Qx3 X Y")
        .bonuses(2)
        .about("A bodiless horror that drains two levels at a touch."),
    monster("adnd-vampire", "Vampire", Advanced, Kind::Undead, Intelligent)
        .same_as("vampire")
        .figures("8+3", 1, 12)
        .flies(18)
        .attacks(&[blow(1, "blow", "1d6+4")])
        .abilities(&[
            Power::Drain.of("2"),
            Power::NeedsMagic.of("1"),
            Power::Regenerate.of("3"),
            Power::Gaze.by(Element::Charm).of("-2"),
            Power::MistAtZero.plain(),
            Power::Turned.of("8"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Mist",
                "It can turn to mist at will. One that was a cleric or a magic-user keeps its spells.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1", 25)
        .advanced_treasure("F")
        .bonuses(2)
        .about("A lord of the undead who charms and drains."),
    monster("adnd-wight", "Wight", Advanced, Kind::Undead, Intelligent)
        .same_as("wight")
        .figures("4+3", 5, 12)
        .attacks(&[blow(1, "touch", "1d4")])
        .abilities(&[
            Power::Drain.of("1"),
            Power::NeedsSilver.plain(),
            Power::Turned.of("4"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .alignments(&[Chaos])
        .appearing("1d4", 70)
        .advanced_treasure("B")
        .bonuses(2)
        .about("A barrow corpse whose touch drains life."),
    monster("adnd-wraith", "Wraith", Advanced, Kind::Undead, Intelligent)
        .same_as("wraith")
        .figures("5+3", 4, 12)
        .flies(24)
        .attacks(&[blow(1, "touch", "1d6")])
        .abilities(&[
            Power::Drain.of("1"),
            Power::NeedsSilver.plain(),
            Power::Turned.of("5"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Wounded, "Silver", "Silver weapons do only half damage.")])
        .alignments(&[Chaos])
        .appearing("1d2", 25)
        .advanced_treasure("E")
        .bonuses(2)
        .about("A flying shade that drains life."),
    monster("adnd-zombie", "Zombie", Advanced, Kind::Undead, Mindless)
        .same_as("zombie")
        .figures("2", 8, 6)
        .attacks(&[blow(1, "blow", "1d8")])
        .abilities(&[
            Power::Turned.of("2"),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Meeting, "Slow", "It always strikes last in a round.")])
        .appearing("1d3", 0)
        .about("A shuffling corpse that obeys its maker."),
];
