//! Elemental beings and golems.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-aerial-servant", "Aerial servant", Advanced, Kind::Elemental, Intelligent)
        .figures("16", 3, 0)
        .flies(24)
        .large()
        .attacks(&[blow(1, "grip", "8d4")])
        .abilities(&[Power::Invisible.plain(), Power::Stealthy.of("4"), Power::NeedsMagic.of("1")])
        .reminders(&[
            note(
                Moment::Hit,
                "Strangle",
                "It keeps hold of whoever it hits and throttles them; only enormous strength breaks free.",
            ),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("An unseen spirit of the air that clerics summon to fetch a thing or a person. It is very fast and seldom lets go."),
    monster("adnd-djinni", "Djinni", Advanced, Kind::Elemental, Intelligent)
        .plural("Djinn")
        .aliases("genie")
        .same_as("djinn")
        .figures("7+3", 4, 9)
        .flies(24)
        .large()
        .attacks(&[blow(1, "fist", "2d8")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "It can conjure goods, make illusions, turn invisible or become gas."),
            note(Moment::Wounded, "Whirlwind", "It may become a whirlwind that sweeps weak foes away."),
        ])
        .alignments(&[Law])
        .appearing("1", 0)
        .bonuses(1)
        .about("A free-spirited genie of the air."),
    monster("adnd-efreeti", "Efreeti", Advanced, Kind::Elemental, Intelligent)
        .plural("Efreet")
        .aliases("efrit, ifrit")
        .same_as("efreet")
        .figures("10", 2, 9)
        .flies(24)
        .large()
        .attacks(&[blow(1, "fist", "3d8")])
        .abilities(&[Power::Immune.by(Element::Fire)])
        .reminders(&[
            note(
                Moment::Meeting,
                "Powers",
                "It can raise a wall of fire, turn invisible or become gas, and may buy its freedom with wishes.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1", 0)
        .bonuses(1)
        .about("A proud, spiteful genie of fire."),
    monster("adnd-air-elemental", "Air elemental", Advanced, Kind::Elemental, Cunning)
        .same_as("air-elemental")
        .figures("12", 2, 0)
        .flies(36)
        .large()
        .attacks(&[blow(1, "buffet", "2d10")])
        .abilities(&[Power::Elemental.plain()])
        .reminders(&[
            note(Moment::Meeting, "Size", "It may have 8, 12 or 16 hit dice; these figures are for 12."),
            note(Moment::Meeting, "Whirlwind", "It may become a whirlwind that sweeps weak foes away."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A living gale."),
    monster("adnd-earth-elemental", "Earth elemental", Advanced, Kind::Elemental, Cunning)
        .same_as("earth-elemental")
        .figures("12", 2, 6)
        .large()
        .attacks(&[blow(1, "fist", "4d8")])
        .abilities(&[Power::Elemental.plain()])
        .reminders(&[
            note(Moment::Meeting, "Size", "It may have 8, 12 or 16 hit dice; these figures are for 12."),
            note(Moment::Hit, "Grounded", "It does less harm to a foe in the air or in water."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A walking mass of rock and soil."),
    monster("adnd-fire-elemental", "Fire elemental", Advanced, Kind::Elemental, Cunning)
        .same_as("fire-elemental")
        .figures("12", 2, 12)
        .large()
        .attacks(&[blow(1, "flame", "3d8")])
        .abilities(&[Power::Elemental.plain()])
        .reminders(&[
            note(Moment::Meeting, "Size", "It may have 8, 12 or 16 hit dice; these figures are for 12."),
            note(Moment::Hit, "Ignite", "It sets light to anything that will burn."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A living pillar of flame."),
    monster("adnd-water-elemental", "Water elemental", Advanced, Kind::Elemental, Cunning)
        .same_as("water-elemental")
        .figures("12", 2, 6)
        .swims(18)
        .large()
        .attacks(&[blow(1, "wave", "5d6")])
        .abilities(&[Power::Elemental.plain()])
        .reminders(&[
            note(Moment::Meeting, "Size", "It may have 8, 12 or 16 hit dice; these figures are for 12."),
            note(Moment::Hit, "Ashore", "It does less harm out of water."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A wave with a will of its own."),
    monster("adnd-clay-golem", "Clay golem", Advanced, Kind::Construct, Mindless)
        .figures("11", 7, 7)
        .hit_points("50")
        .large()
        .attacks(&[blow(1, "fist", "3d10")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::Immune.by(Element::Spells),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Fearless.plain(),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Clay",
                "Edged weapons do nothing, even magic ones. Only a few spells that move or destroy earth affect it.",
            ),
            note(Moment::Wounded, "Haste", "Once a day it can strike twice a round for a short while."),
            note(Moment::Hit, "Lasting wounds", "Only a very great cleric can heal the harm that it does."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A clay figure brought to life by a cleric. Nothing but a magic mace or hammer will crack it."),
    monster("adnd-flesh-golem", "Flesh golem", Advanced, Kind::Construct, Mindless)
        .same_as("flesh-golem")
        .figures("9", 9, 8)
        .hit_points("40")
        .large()
        .attacks(&[blow(2, "fist", "2d8")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::SlowedBy.by(Element::Fire),
            Power::SlowedBy.by(Element::Cold),
            Power::HealedBy.by(Element::Lightning),
            Power::Immune.by(Element::Spells),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Fearless.plain(),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A servant stitched together from corpses."),
    monster("adnd-iron-golem", "Iron golem", Advanced, Kind::Construct, Mindless)
        .same_as("iron-golem")
        .figures("18", 3, 6)
        .hit_points("80")
        .large()
        .attacks(&[blow(1, "fist", "4d10")])
        .abilities(&[
            Power::NeedsMagic.of("3"),
            Power::Breath.by(Element::Poison),
            Power::SlowedBy.by(Element::Lightning),
            Power::HealedBy.by(Element::Fire),
            Power::Immune.by(Element::Spells),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Fearless.plain(),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("An iron guardian that breathes poison."),
    monster("adnd-stone-golem", "Stone golem", Advanced, Kind::Construct, Mindless)
        .same_as("stone-golem")
        .figures("13", 5, 6)
        .hit_points("60")
        .large()
        .attacks(&[blow(1, "fist", "3d8")])
        .abilities(&[
            Power::NeedsMagic.of("2"),
            Power::Immune.by(Element::Spells),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Fearless.plain(),
        ])
        .reminders(&[note(Moment::Round, "Slow", "Every other round it can slow the foes just in front of it.")])
        .appearing("1", 0)
        .bonuses(2)
        .about("A walking statue that shrugs off most spells."),
    monster("adnd-invisible-stalker", "Invisible stalker", Advanced, Kind::Elemental, Intelligent)
        .same_as("invisible-stalker")
        .figures("8", 3, 12)
        .large()
        .attacks(&[blow(1, "blow", "2d8")])
        .abilities(&[Power::Stealthy.of("5"), Power::MagicResistance.of("30")])
        .reminders(&[note(Moment::Meeting, "Unseen", "Those who cannot see it attack at −2. It never loses a trail.")])
        .appearing("1", 0)
        .bonuses(1)
        .about("An unseen hunter bound to a wizard's errand."),
    monster("adnd-salamander", "Salamander", Advanced, Kind::Elemental, Intelligent)
        .same_as("salamander")
        .figures("7+7", 5, 9)
        .attacks(&[blow(1, "spear", "1d6"), blow(1, "tail", "2d6").with(Power::Constrict.of("2d6"))])
        .abilities(&[
            Power::Extra.by(Element::Fire).of("1d6"),
            Power::NeedsMagic.of("1"),
            Power::Immune.by(Element::Fire),
            Power::Vulnerable.by(Element::Cold).of("1"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Armour", "Its upper body is armour class 5 and its tail 3."),
            note(Moment::Wounded, "Cold", "Cold does 1 more for each die of damage."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 75)
        .advanced_treasure("F")
        .bonuses(2)
        .about("A serpent-tailed being of fire."),
    monster("adnd-wind-walker", "Wind walker", Advanced, Kind::Elemental, Intelligent)
        .figures("6+3", 7, 15)
        .flies(30)
        .large()
        .attacks(&[blow(1, "blast", "3d6")])
        .abilities(&[Power::Immune.by(Element::Spells)])
        .reminders(&[
            note(
                Moment::Meeting,
                "Ethereal",
                "Only ethereal foes can fight it, and few spells affect it. It senses thoughts from afar.",
            ),
            note(Moment::Hit, "Gale", "Its blast strikes everyone within 10 feet."),
        ])
        .appearing("1d2", 20)
        .advanced_treasure("C R")
        .bonuses(2)
        .about("A roaring spirit of the high air, sometimes kept by giants as a guard. It is better avoided than fought."),
    monster("adnd-xorn", "Xorn", Advanced, Kind::Elemental, Intelligent)
        .plural("Xorn")
        .figures("7+7", -2, 9)
        .attacks(&[blow(3, "claw", "1d3"), blow(1, "bite", "6d4")])
        .abilities(&[Power::Stealthy.of("5"), Power::Immune.by(Element::Fire), Power::Immune.by(Element::Cold)])
        .reminders(&[
            note(
                Moment::Meeting,
                "Through stone",
                "It moves through rock as if it were air, and may sink away to strike from elsewhere.",
            ),
        ])
        .appearing("1d3", 40)
        .advanced_treasure("O P Qx5 X Y")
        .bonuses(2)
        .about("A three-armed barrel of living stone that eats precious metal. It may leave in peace if it is fed."),
];
