//! Slimes, molds and fungi.

use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::original::SPORES;
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Save;
use crate::rules::effects::Trigger;
use crate::rules::effects::written::damage;

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-black-pudding", "Black pudding", Advanced, Kind::Slime, Mindless)
        .same_as("black-pudding")
        .figures("10", 6, 6)
        .attacks(&[blow(1, "touch", "3d8")])
        .abilities(&[
            Power::Corrode.plain(),
            Power::Splits.by(Element::Weapons),
            Power::Splits.by(Element::Lightning),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Hit, "Dissolve", "It eats wood as readily as metal.")])
        .appearing("1", 0)
        .bonuses(2)
        .about("A creeping black mass that is best fought with fire."),
    monster("adnd-violet-fungus", "Violet fungus", Advanced, Kind::Slime, Mindless)
        .plural("Violet fungi")
        .figures("3", 7, 1)
        .attacks(&[blow(1, "branch", "0")])
        .abilities(&[Power::Immune.by(Element::Sleep), Power::Immune.by(Element::Charm)])
        .reminders(&[
            note(Moment::Meeting, "Branches", "Each has this many branches, and strikes with them all.").rolling("1d4"),
            note(
                Moment::Hit,
                "Rot",
                "The victim saves against poison, or their flesh rots away unless cure disease is cast at once.",
            ),
        ])
        .appearing("1d3", 0)
        .bonuses(1)
        .about("A man-sized fungus that looks like a shrieker and grows among them. Keep beyond the reach of its branches."),
    monster("adnd-gas-spore", "Gas spore", Advanced, Kind::Slime, Mindless)
        .figures("1/2", 9, 0)
        .hit_points("1")
        .flies(3)
        .large()
        .attacks(&[blow(1, "touch", "0").with(Power::Disease.of("1"))])
        .abilities(&[Power::Immune.by(Element::Sleep), Power::Immune.by(Element::Charm)])
        .reminders(&[
            note(Moment::Meeting, "Likeness", "Nine times in ten it is mistaken for a beholder."),
            note(Moment::Death, "Burst", "Whoever hits it in melee takes 6d6 as it bursts; a save halves the damage.")
                .working(&[damage("6d6", Element::Force).save(Save::Wands).on(Trigger::Struck)]),
            note(Moment::Death, "Blast", "However it dies, it harms everyone else within 20 feet; a save halves the damage.")
                .rolling("6d6"),
        ])
        .appearing("1d2", 0)
        .bonuses(1)
        .about("A drifting fungus that looks like a beholder. It explodes if struck and infests whoever it touches, so leave it be."),
    monster("adnd-gelatinous-cube", "Gelatinous cube", Advanced, Kind::Slime, Mindless)
        .same_as("gelatinous-cube")
        .figures("4", 8, 6)
        .large()
        .attacks(&[blow(1, "touch", "2d4")])
        .abilities(&[
            Power::Paralyse.plain(),
            Power::Stealthy.of("3"),
            Power::Immune.by(Element::Lightning),
            Power::Immune.by(Element::Fear),
            Power::Immune.by(Element::Paralysis),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Unchanging", "Polymorph has no effect on it."),
            note(Moment::Death, "Contents", "Coins and oddments that it swept up may be left inside."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A clear jelly that fills the corridor."),
    monster("adnd-gray-ooze", "Gray ooze", Advanced, Kind::Slime, Mindless)
        .aliases("grey ooze")
        .same_as("gray-ooze")
        .figures("3+3", 8, 1)
        .attacks(&[blow(1, "touch", "2d8")])
        .abilities(&[
            Power::Corrode.plain(),
            Power::Immune.by(Element::Fire),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A seeping thing that looks like wet stone."),
    monster("adnd-green-slime", "Green slime", Advanced, Kind::Slime, Mindless)
        .same_as("green-slime")
        .figures("2", 10, 0)
        .attacks(&[blow(1, "touch", "0")])
        .abilities(&[
            Power::Immune.by(Element::Weapons),
            Power::Immune.by(Element::Lightning),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(
                Moment::Hit,
                "Slime",
                "It eats through wood and metal and turns flesh into more slime. Fire, cold or cure disease kills it.",
            ),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A growth that drops on those who pass below."),
    monster("adnd-brown-mold", "Brown mold", Advanced, Kind::Slime, Mindless)
        .aliases("brown mould")
        .figures("1", 10, 0)
        .abilities(&[
            Power::Immune.by(Element::Weapons),
            Power::HealedBy.by(Element::Fire),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Round, "Chill", "It draws the heat from everyone within 5 feet.").rolling("4d8"),
            note(Moment::Meeting, "Growth", "Flame makes it spread at once. Only cold kills it."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A brown growth that feeds on warmth, so the air near it is bitterly cold. Burning it is the worst thing to try.")
        .doubt("It has no hit dice; one die stands in for a patch."),
    monster("adnd-yellow-mold", "Yellow mold", Advanced, Kind::Slime, Mindless)
        .aliases("yellow mould")
        .same_as("yellow-mold")
        .figures("1", 10, 0)
        .abilities(&[
            Power::Immune.by(Element::Weapons),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Lightning),
            Power::Immune.by(Element::Acid),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Spores",
                "Handling it puffs spores on 50 or less. All who are near a puff save against poison or die. Only fire harms it.",
            )
            .rolling("1d100"),
            note(Moment::Wounded, "Puff", "A hit on it in melee raises spores half the time, and the striker saves against poison or dies.")
                .working(SPORES),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A dusty growth with deadly spores.")
        .doubt("It has no hit dice; one die stands in for a patch."),
    monster("adnd-ochre-jelly", "Ochre jelly", Advanced, Kind::Slime, Mindless)
        .same_as("ochre-jelly")
        .figures("6", 8, 3)
        .attacks(&[blow(1, "touch", "3d4")])
        .abilities(&[
            Power::Splits.by(Element::Lightning),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Meeting, "Climber", "It flows over walls and ceilings.")])
        .appearing("1", 0)
        .bonuses(1)
        .about("A giant amoeba that dissolves flesh."),
    monster("adnd-shrieker", "Shrieker", Advanced, Kind::Slime, Mindless)
        .figures("3", 7, 1)
        .abilities(&[Power::Immune.by(Element::Sleep), Power::Immune.by(Element::Charm)])
        .reminders(&[
            note(Moment::Meeting, "Shriek", "Light or movement sets it screaming for this many rounds.").rolling("1d3"),
            note(Moment::Round, "Alarm", "Each round of noise draws a wandering monster on 50 or less.")
                .rolling("1d100"),
        ])
        .appearing("1d2", 0)
        .about("A tall, harmless fungus that screams when disturbed. The danger is whatever comes to see why."),
    monster("adnd-slithering-tracker", "Slithering tracker", Advanced, Kind::Slime, Intelligent)
        .figures("5", 5, 12)
        .attacks(&[blow(1, "touch", "0")])
        .abilities(&[
            Power::Paralyse.plain(),
            Power::Stealthy.of("5"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Unseen",
                "It goes unnoticed 95% of the time, and likes to wait until its prey sleeps.",
            ),
            note(Moment::Hit, "Feed", "Left alone with a paralysed victim, it drains them to death."),
        ])
        .appearing("1", 10)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A small, clear ribbon of jelly that follows a party to its camp. Keep a watch."),
];
