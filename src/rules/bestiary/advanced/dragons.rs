//! Dragons.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Band, Edition::Advanced, Element, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-black-dragon", "Black dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("black-dragon")
        .figures("6-8", 3, 12)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d6")])
        .abilities(&[
            Power::Breath.by(Element::Acid),
            Power::Subduable.plain(),
            Power::Talks.of("30"),
            Power::Sleeps.of("50"),
            Power::Casts.of("10"),
            Power::SpellLevel.of("1"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 30)
        .advanced_treasure("H")
        .bonuses(1)
        .band(Band::Dragons)
        .about("A marsh dragon that spits a line of acid."),
    monster("adnd-blue-dragon", "Blue dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("blue-dragon")
        .figures("8-10", 2, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "3d8")])
        .abilities(&[
            Power::Breath.by(Element::Lightning),
            Power::Subduable.plain(),
            Power::Talks.of("60"),
            Power::Sleeps.of("30"),
            Power::Casts.of("30"),
            Power::SpellLevel.of("3"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 50)
        .advanced_treasure("H S")
        .bonuses(1)
        .band(Band::Dragons)
        .about("A desert dragon that breathes a line of lightning."),
    monster("adnd-brass-dragon", "Brass dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("brass-dragon")
        .figures("6-8", 3, 12)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "4d4")])
        .abilities(&[
            Power::Breath.by(Element::Sleep),
            Power::Breath.by(Element::Fear),
            Power::Subduable.plain(),
            Power::Talks.of("30"),
            Power::Sleeps.of("50"),
            Power::Casts.of("30"),
            Power::SpellLevel.of("2"),
        ])
        .alignments(&[Law])
        .appearing("1", 25)
        .advanced_treasure("H")
        .bonuses(2)
        .band(Band::Dragons)
        .about("A nosy dragon with a cone of sleep and a cloud of fear."),
    monster("adnd-bronze-dragon", "Bronze dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("bronze-dragon")
        .figures("8-10", 2, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "4d6")])
        .abilities(&[
            Power::Breath.by(Element::Lightning),
            Power::Breath.by(Element::Repulsion),
            Power::Subduable.plain(),
            Power::Talks.of("60"),
            Power::Sleeps.of("25"),
            Power::Casts.of("60"),
            Power::SpellLevel.of("4"),
        ])
        .alignments(&[Law])
        .appearing("1", 45)
        .advanced_treasure("H S T")
        .bonuses(2)
        .band(Band::Dragons)
        .about("A coastal dragon with a line of lightning and a repelling cloud."),
    monster("adnd-chromatic-dragon", "Chromatic dragon", Advanced, Kind::Dragon, Intelligent)
        .aliases("Tiamat, dragon queen")
        .same_as("chromatic-dragon")
        .figures("16", 0, 6)
        .hit_points("128")
        .flies(18)
        .large()
        .attacks(&[
            blow(1, "white bite", "2d8"),
            blow(1, "black bite", "3d6"),
            blow(1, "green bite", "2d10"),
            blow(1, "blue bite", "3d8"),
            blow(1, "red bite", "3d10"),
            blow(1, "sting", "1d6").with(Power::Poison.of("0")),
        ])
        .abilities(&[
            Power::BreathDice.by(Element::Cold).of("56"),
            Power::BreathDice.by(Element::Acid).of("64"),
            Power::BreathDice.by(Element::Gas).of("72"),
            Power::BreathDice.by(Element::Lightning).of("80"),
            Power::BreathDice.by(Element::Fire).of("88"),
            Power::Talks.of("100"),
        ])
        .reminders(&[note(
            Moment::Meeting,
            "Spells",
            "Each head has two spells, from 1st level for the white to 5th for the red.",
        )])
        .alignments(&[Chaos])
        .appearing("1", 90)
        .advanced_treasure("H S T U")
        .bonuses(2)
        .band(Band::DragonQueen)
        .about("The five-headed queen of evil dragons."),
    monster("adnd-copper-dragon", "Copper dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("copper-dragon")
        .figures("7-9", 1, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d6+2")])
        .abilities(&[
            Power::Breath.by(Element::Acid),
            Power::Breath.by(Element::Slow),
            Power::Subduable.plain(),
            Power::Talks.of("45"),
            Power::Sleeps.of("40"),
            Power::Casts.of("40"),
            Power::SpellLevel.of("3"),
        ])
        .alignments(&[Law])
        .appearing("1", 35)
        .advanced_treasure("H S")
        .bonuses(2)
        .band(Band::Dragons)
        .about("A hill dragon with a line of acid and a slowing cloud."),
    monster("adnd-gold-dragon", "Gold dragon", Advanced, Kind::Dragon, Intelligent)
        .aliases("golden dragon")
        .same_as("golden-dragon")
        .figures("10-12", -2, 12)
        .flies(30)
        .large()
        .attacks(&[blow(2, "claw", "1d8"), blow(1, "bite", "6d6")])
        .abilities(&[
            Power::Breath.by(Element::Fire),
            Power::Breath.by(Element::Gas),
            Power::Subduable.plain(),
            Power::Talks.of("90"),
            Power::Sleeps.of("10"),
            Power::Casts.of("100"),
            Power::SpellLevel.of("6"),
        ])
        .alignments(&[Law])
        .appearing("1", 65)
        .advanced_treasure("H R S T")
        .bonuses(2)
        .band(Band::Dragons)
        .about("The wisest of dragons, with a cone of fire and a cloud of chlorine."),
    monster("adnd-green-dragon", "Green dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("green-dragon")
        .figures("7-9", 2, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "2d10")])
        .abilities(&[
            Power::Breath.by(Element::Gas),
            Power::Subduable.plain(),
            Power::Talks.of("45"),
            Power::Sleeps.of("40"),
            Power::Casts.of("20"),
            Power::SpellLevel.of("2"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 40)
        .advanced_treasure("H")
        .bonuses(1)
        .band(Band::Dragons)
        .about("A forest dragon that breathes a cloud of chlorine."),
    monster("adnd-platinum-dragon", "Platinum dragon", Advanced, Kind::Dragon, Intelligent)
        .aliases("Bahamut, dragon king")
        .same_as("platinum-dragon")
        .figures("21", -3, 9)
        .hit_points("168")
        .flies(30)
        .large()
        .attacks(&[blow(2, "claw", "2d6"), blow(1, "bite", "6d8")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Breath.by(Element::Mist),
            Power::Breath.by(Element::Disintegration),
            Power::Talks.of("100"),
            Power::Casts.of("100"),
            Power::SpellLevel.of("7"),
        ])
        .reminders(&[note(Moment::Meeting, "Guise", "He can take any shape, and often travels as an old man.")])
        .alignments(&[Law])
        .appearing("1", 75)
        .advanced_treasure("H I R S T V")
        .bonuses(2)
        .band(Band::DragonKing)
        .about("The king of good dragons.")
        .doubt("No source confirms these figures."),
    monster("adnd-red-dragon", "Red dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("red-dragon")
        .figures("9-11", -1, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d8"), blow(1, "bite", "3d10")])
        .abilities(&[
            Power::Breath.by(Element::Fire),
            Power::Subduable.plain(),
            Power::Talks.of("75"),
            Power::Sleeps.of("20"),
            Power::Casts.of("40"),
            Power::SpellLevel.of("4"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 60)
        .advanced_treasure("H S T")
        .bonuses(1)
        .band(Band::Dragons)
        .about("The greediest of dragons, with a cone of fire."),
    monster("adnd-silver-dragon", "Silver dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("silver-dragon")
        .figures("9-11", -1, 9)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "5d6")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Breath.by(Element::Paralysis),
            Power::Subduable.plain(),
            Power::Talks.of("75"),
            Power::Sleeps.of("15"),
            Power::Casts.of("75"),
            Power::SpellLevel.of("4"),
        ])
        .alignments(&[Law])
        .appearing("1", 55)
        .advanced_treasure("H T")
        .bonuses(2)
        .band(Band::Dragons)
        .about("A mountain dragon with a cone of frost and a paralysing cloud."),
    monster("adnd-white-dragon", "White dragon", Advanced, Kind::Dragon, Intelligent)
        .same_as("white-dragon")
        .figures("5-7", 3, 12)
        .flies(30)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d8")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Subduable.plain(),
            Power::Talks.of("20"),
            Power::Sleeps.of("60"),
            Power::Casts.of("5"),
            Power::SpellLevel.of("1"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 30)
        .advanced_treasure("E O S")
        .bonuses(1)
        .band(Band::Dragons)
        .about("A small, brutish dragon with a cone of frost."),
];
