//! Dragons, whose hit dice go by size and whose hit points go by age, and their lesser kin.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{
    Band,
    Edition::{self, *},
    Element, Kind,
    Mind::*,
    Moment, Power,
};
use crate::rules::treasure::TreasureType;

const SUBDUED: Note = note(
    Moment::Death,
    "Subdued",
    "Up to eight may strike to subdue, if they say so first. A subdued dragon serves only until it sees its chance.",
);
const METALLIC: &str = "Its hit dice rest on one secondary source. Its chances to talk, sleep and cast are stand-ins.";

const fn dragon(id: &'static str, name: &'static str, edition: Edition) -> Listing {
    monster(id, name, edition, Kind::Dragon, Intelligent)
        .flies(24)
        .large()
        .appearing("1d4", 60)
        .treasure(TreasureType::H)
        .bonuses(1)
        .band(Band::Dragons)
}

pub(super) static LISTINGS: &[Listing] = &[
    dragon("white-dragon", "White dragon", Booklets)
        .aliases("Dragon White")
        .figures("5-7", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d8")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Vulnerable.by(Element::Water).of("-1"),
            Power::Vulnerable.by(Element::Fire).of("1"),
            Power::Vulnerable.by(Element::Lightning).of("1"),
            Power::Vulnerable.by(Element::Earth).of("-1"),
            Power::Subduable.plain(),
            Power::Talks.of("25"),
            Power::Sleeps.of("60"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of cold 80 feet long, widening from 5 feet to 30."),
            SUBDUED,
        ])
        .alignments(&[Chaos])
        .about("The smallest and dullest dragon, found only in cold lands. It sleeps a great deal and never has spells."),
    dragon("black-dragon", "Black dragon", Booklets)
        .aliases("Dragon Black")
        .figures("6-8", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d6")])
        .abilities(&[
            Power::Breath.by(Element::Acid),
            Power::Vulnerable.by(Element::Water).of("1"),
            Power::Vulnerable.by(Element::Earth).of("-1"),
            Power::Subduable.plain(),
            Power::Talks.of("40"),
            Power::Sleeps.of("50"),
            Power::Casts.of("5"),
            Power::SpellLevel.of("1"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A straight line of acid, 60 feet long and 5 wide."),
            SUBDUED,
        ])
        .alignments(&[Chaos])
        .about("A sullen dragon of swamp and marsh. Its acid strikes in a narrow line, so a party does well to spread out."),
    dragon("green-dragon", "Green dragon", Booklets)
        .aliases("Dragon Green")
        .figures("7-9", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d10")])
        .abilities(&[
            Power::Breath.by(Element::Gas),
            Power::Vulnerable.by(Element::Air).of("1"),
            Power::Subduable.plain(),
            Power::Talks.of("55"),
            Power::Sleeps.of("40"),
            Power::Casts.of("10"),
            Power::SpellLevel.of("2"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cloud of chlorine 50 feet long, 40 wide and 30 high."),
            SUBDUED,
        ])
        .alignments(&[Chaos])
        .about("The dragon of woods and forests. One breath can fill a clearing with choking gas."),
    dragon("blue-dragon", "Blue dragon", Booklets)
        .aliases("Dragon Blue")
        .figures("8-10", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d12")])
        .abilities(&[
            Power::Breath.by(Element::Lightning),
            Power::Vulnerable.by(Element::Water).of("-1"),
            Power::Vulnerable.by(Element::Fire).of("1"),
            Power::Vulnerable.by(Element::Lightning).of("-1"),
            Power::Subduable.plain(),
            Power::Talks.of("70"),
            Power::Sleeps.of("30"),
            Power::Casts.of("15"),
            Power::SpellLevel.of("2"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A straight line of lightning, 100 feet long and 5 wide."),
            SUBDUED,
        ])
        .alignments(&[Chaos])
        .about("The dragon of deserts and dry country, with the longest reach of any. Most can talk."),
    dragon("red-dragon", "Red dragon", Booklets)
        .aliases("Dragon Red")
        .figures("9-11", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d10")])
        .abilities(&[
            Power::Breath.by(Element::Fire),
            Power::Vulnerable.by(Element::Water).of("1"),
            Power::Vulnerable.by(Element::Fire).of("-1"),
            Power::Vulnerable.by(Element::Air).of("-1"),
            Power::Vulnerable.by(Element::Earth).of("-1"),
            Power::Subduable.plain(),
            Power::Talks.of("85"),
            Power::Sleeps.of("20"),
            Power::Casts.of("15"),
            Power::SpellLevel.of("3"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of fire 90 feet long, widening from 5 feet to 30."),
            SUBDUED,
        ])
        .alignments(&[Chaos])
        .about("The great fire-drake of hills and mountains: proud, greedy and seldom asleep."),
    dragon("golden-dragon", "Golden dragon", Booklets)
        .aliases("Dragon Golden, gold dragon")
        .figures("10-12", -2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d12")])
        .abilities(&[
            Power::Breath.by(Element::Fire),
            Power::Breath.by(Element::Gas),
            Power::Subduable.plain(),
            Power::Talks.of("100"),
            Power::Sleeps.of("10"),
            Power::Casts.of("100"),
            Power::SpellLevel.of("6"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of fire 90 feet long and 30 wide, or a cloud of chlorine 50 feet long, 40 wide and 30 high."),
            note(Moment::Meeting, "Guise", "It often goes about as a human or in some other shape."),
            SUBDUED,
        ])
        .alignments(&[Law])
        .bonuses(2)
        .about("The wisest of dragons, at home in any country. It is Lawful and always has spells, but will rarely serve anyone."),
    dragon("brass-dragon", "Brass dragon", Greyhawk)
        .aliases("Dragon Brass")
        .figures("6-8", 2, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d8")])
        .abilities(&[
            Power::Breath.by(Element::Sleep),
            Power::Breath.by(Element::Fear),
            Power::Subduable.plain(),
            Power::Talks.of("40"),
            Power::Sleeps.of("50"),
            Power::Casts.of("5"),
            Power::SpellLevel.of("1"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of sleep 70 feet long and 20 wide, which fells creatures of any size, or a cloud of fear 50 feet long, 40 wide and 30 high."),
            SUBDUED,
        ])
        .alignments(&[Law])
        .about("A Lawful dragon of the sandy wastes. Its breath gets rid of intruders without killing them.")
        .doubt(METALLIC),
    dragon("copper-dragon", "Copper dragon", Greyhawk)
        .aliases("Dragon Copper")
        .figures("7-9", 1, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d6")])
        .abilities(&[
            Power::Breath.by(Element::Acid),
            Power::Breath.by(Element::Slow),
            Power::Subduable.plain(),
            Power::Talks.of("55"),
            Power::Sleeps.of("40"),
            Power::Casts.of("10"),
            Power::SpellLevel.of("2"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A line of acid 70 feet long and 5 wide, or a gas that slows this many creatures.").rolling("3d6"),
            SUBDUED,
        ])
        .alignments(&[Law])
        .about("A Lawful dragon that basks among warm, dry rocks.")
        .doubt(METALLIC),
    dragon("bronze-dragon", "Bronze dragon", Greyhawk)
        .aliases("Dragon Bronze")
        .figures("8-10", 0, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d10")])
        .abilities(&[
            Power::Breath.by(Element::Lightning),
            Power::Breath.by(Element::Repulsion),
            Power::Subduable.plain(),
            Power::Talks.of("70"),
            Power::Sleeps.of("30"),
            Power::Casts.of("15"),
            Power::SpellLevel.of("2"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A line of lightning 100 feet long and 5 wide, or a gas that drives off those within 30 feet ahead."),
            note(Moment::Meeting, "Guise", "One that has spells can pass as an animal."),
            SUBDUED,
        ])
        .alignments(&[Law])
        .about("A Lawful dragon of the sea coast, which may watch travellers for a while before it shows itself.")
        .doubt(METALLIC),
    dragon("silver-dragon", "Silver dragon", Greyhawk)
        .aliases("Dragon Silver")
        .figures("9-11", -1, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "3d10")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Breath.by(Element::Paralysis),
            Power::Subduable.plain(),
            Power::Talks.of("85"),
            Power::Sleeps.of("20"),
            Power::Casts.of("20"),
            Power::SpellLevel.of("3"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of cold 80 feet long and 30 wide, or a paralysing cloud 50 feet long, 40 wide and 30 high."),
            note(Moment::Meeting, "Guise", "One that has spells can pass as a human, most often an old man or a young woman."),
            SUBDUED,
        ])
        .alignments(&[Law])
        .about("A Lawful dragon of high peaks and cloud banks.")
        .doubt("Its hit dice rest on one secondary source. Its chances to talk, sleep and cast are stand-ins, and the effect of its gas is from AD&D."),
    dragon("chromatic-dragon", "Chromatic dragon", Greyhawk)
        .aliases("Dragon Chromatic, dragon queen, Tiamat")
        .figures("16", -2, 9)
        .attacks(&[
            blow(2, "claw", "1d4"),
            blow(1, "bite", "4d10"),
            blow(1, "sting", "1d6").with(Power::Poison.plain()),
        ])
        .attacks_1974(&[blow(1, "bite", "1d6"), blow(1, "sting", "1d6").with(Power::Poison.plain())])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Breath.by(Element::Acid),
            Power::Breath.by(Element::Gas),
            Power::Breath.by(Element::Lightning),
            Power::Breath.by(Element::Fire),
            Power::Subduable.plain(),
            Power::Talks.of("100"),
            Power::Casts.of("100"),
            Power::SpellLevel.of("5"),
        ])
        .reminders(&[
            note(Moment::Round, "Five heads", "All five heads can breathe or cast in the same round, each breathing as a dragon of its colour."),
            note(Moment::Meeting, "Spells", "Each head has two spells: 1st level for the white, then black, green and blue, up to 5th for the red."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 60)
        .bonuses(2)
        .band(Band::DragonQueen)
        .about("The one queen of the Chaotic dragons, with five heads and a wyvern’s tail. She plots evil from a vast cavern deep in the earth.")
        .doubt("Her hit dice, and that she is never found asleep, rest on one secondary source. Her sting is the wyvern’s."),
    dragon("platinum-dragon", "Platinum dragon", Greyhawk)
        .aliases("Dragon Platinum, dragon king, Bahamut")
        .figures("20-22", -3, 9)
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "4d10")])
        .abilities(&[
            Power::Breath.by(Element::Cold),
            Power::Breath.by(Element::Mist),
            Power::Breath.by(Element::Disintegration),
            Power::BreathPenalty.of("-3"),
            Power::Subduable.plain(),
            Power::Talks.of("100"),
            Power::Sleeps.of("5"),
            Power::Casts.of("100"),
            Power::SpellLevel.of("7"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of cold 80 feet by 30, a cloud 50 feet by 40 that turns foes to vapour, or a blast that destroys this many creatures.").rolling("3d6"),
            note(Moment::Meeting, "Shape change", "He takes any shape at will."),
        ])
        .alignments(&[Law])
        .appearing("1", 60)
        .bonuses(2)
        .band(Band::DragonKing)
        .about("The one king of the Lawful dragons, whose palace lies beyond the east wind. He walks the world in disguise, working against the dragon queen.")
        .doubt("His hit dice, spells and chance of sleep are recalled and unconfirmed."),
    monster("wyvern", "Wyvern", Booklets, Kind::Dragon, Cunning)
        .figures("7", 3, 9)
        .flies(24)
        .large()
        .attacks(&[blow(1, "bite", "2d8"), blow(1, "sting", "1d6").with(Power::Poison.plain())])
        .attacks_1974(&[blow(1, "bite", "1d6"), blow(1, "sting", "1d6").with(Power::Poison.plain())])
        .abilities(&[Power::StingOrBite.of("4")])
        .appearing("1d6", 60)
        .treasure(TreasureType::E)
        .bonuses(1)
        .about("A two-legged cousin of the dragons with no breath. Its tail arches over its back to sting whoever faces it, and the poison never runs out."),
    monster("dragon-turtle", "Dragon turtle", Booklets, Kind::Dragon, Intelligent)
        .figures("11-13", 2, 3)
        .swims(9)
        .large()
        .attacks(&[blow(2, "claw", "1d8"), blow(1, "bite", "3d10")])
        .attacks_1974(&[blow(2, "blow", "2d6")])
        .abilities(&[Power::Breath.by(Element::Fire)])
        .reminders(&[
            note(Moment::Meeting, "Breath", "A cone of scalding steam 90 feet long and 30 wide."),
            note(Moment::Meeting, "Ships", "It can come up beneath a ship and overturn it."),
        ])
        .appearing("1d4", 60)
        .treasure(TreasureType::H)
        .bonuses(1)
        .about("A vast shelled dragon of lakes and seas, slow ashore and the terror of sailors.")
        .doubt("Its blows come from later books. Its lair and hoard are those of other dragons, by our ruling."),
];
