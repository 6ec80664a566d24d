//! Elementals, genies, golems and other things that are called up or made.

use super::ONE_SOURCE;
use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Element, Kind, Mind::*, Moment, Power};
use crate::rules::treasure::TreasureType;

const STRENGTH: Note = note(
    Moment::Meeting,
    "Strength",
    "It has 16 hit dice if called by spell, 12 by a device and 8 by a staff. Only one of each element can be called in a day.",
);
const CONTROL: Note = note(
    Moment::Meeting,
    "Control",
    "Its summoner must do nothing else. If that attention breaks, it turns on them for good, striking whatever is in the way.",
);
const CREATION: Note = note(
    Moment::Meeting,
    "Creation",
    "It makes food, drink, cloth and wood that last, and metal that does not: its gold is gone in a day.",
);
const ILLUSION: Note = note(
    Moment::Meeting,
    "Illusion",
    "Its illusions stand by themselves until touched or dispelled. It can turn invisible or become a vapour.",
);
const GOLEM: &str = "Its armour class, and the hit dice that it attacks and saves as, rest on secondary sources.";

pub(super) static LISTINGS: &[Listing] = &[
    monster("air-elemental", "Air elemental", Booklets, Kind::Elemental, Cunning)
        .figures("16", 2, 0)
        .flies(36)
        .large()
        .attacks(&[blow(1, "buffet", "2d8")])
        .abilities(&[Power::Elemental.plain(), Power::Fearless.plain()])
        .reminders(&[
            STRENGTH,
            CONTROL,
            note(Moment::Meeting, "Whirlwind", "It takes a turn to become or leave a whirlwind, 30 feet wide below, 60 above and 10 high for each hit die, which sweeps off anything under 2 dice."),
            note(Moment::Hit, "Aloft", "It does 1 more damage to a foe in the air."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A living gale that moves only by flying. It is the weakest elemental in a brawl and the best against a crowd."),
    monster("earth-elemental", "Earth elemental", Booklets, Kind::Elemental, Cunning)
        .figures("16", 2, 6)
        .large()
        .attacks(&[blow(1, "fist", "4d8")])
        .attacks_1974(&[blow(1, "fist", "3d6")])
        .abilities(&[Power::Elemental.plain(), Power::Fearless.plain()])
        .reminders(&[
            STRENGTH,
            CONTROL,
            note(Moment::Hit, "Footing", "It does one die less to a foe who is off the ground. Against walls it strikes like a great battering ram."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A slow mass of rock and soil that cannot cross water. Nothing hits harder, and no wall stands up to it for long."),
    monster("fire-elemental", "Fire elemental", Booklets, Kind::Elemental, Cunning)
        .figures("16", 2, 12)
        .large()
        .attacks(&[blow(1, "lash", "3d8")])
        .attacks_1974(&[blow(1, "lash", "2d6")])
        .abilities(&[Power::Elemental.plain(), Power::Immune.by(Element::Fire), Power::Fearless.plain()])
        .reminders(&[
            STRENGTH,
            CONTROL,
            note(Moment::Hit, "Flame", "It sets light to whatever will burn. Creatures that use fire take less: 1d6+1 with 1974 damage."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A walking blaze that cannot cross water. It can be called only from a great fire or from lava."),
    monster("water-elemental", "Water elemental", Booklets, Kind::Elemental, Cunning)
        .figures("16", 2, 6)
        .swims(18)
        .large()
        .attacks(&[blow(1, "wave", "3d10")])
        .attacks_1974(&[blow(1, "wave", "2d6")])
        .abilities(&[Power::Elemental.plain(), Power::Fearless.plain()])
        .reminders(&[
            STRENGTH,
            CONTROL,
            note(Moment::Hit, "Ashore", "Out of the water it does half damage, or 1d6 with 1974 damage."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A wave with a will. It must be called from a pond, stream or more, and cannot go over 60 feet from the water."),
    monster("djinn", "Djinn", Booklets, Kind::Elemental, Intelligent)
        .plural("Djinn")
        .aliases("djinni, genie")
        .figures("7+1", 5, 9)
        .flies(24)
        .large()
        .attacks(&[blow(1, "fist", "2d8")])
        .attacks_1974(&[blow(1, "fist", "2d6-1")])
        .reminders(&[
            CREATION,
            ILLUSION,
            note(Moment::Meeting, "Whirlwind", "It can become a whirlwind 10 feet wide below, 20 above and 30 high, which sweeps off anything under 2 dice."),
        ])
        .bonuses(1)
        .about("A spirit of the air, and a useful servant though it grants no wishes. It carries 6,000 coins’ weight, on foot or for a short flight."),
    monster("efreet", "Efreet", Booklets, Kind::Elemental, Intelligent)
        .plural("Efreet")
        .aliases("efreeti, genie")
        .figures("10", 3, 9)
        .flies(24)
        .large()
        .attacks(&[blow(1, "fist", "3d8")])
        .attacks_1974(&[blow(1, "fist", "2d6")])
        .reminders(&[
            CREATION,
            ILLUSION,
            note(Moment::Meeting, "Fire", "It can raise a wall of fire, and set things alight by touch."),
        ])
        .alignments(&[Chaos])
        .bonuses(1)
        .about("A fiery genie from the City of Brass and a foe of the djinn. Once bound it serves for 1,001 days, and carries 10,000 coins’ weight."),
    monster("invisible-stalker", "Invisible stalker", Booklets, Kind::Elemental, Intelligent)
        .figures("8", 3, 12)
        .attacks(&[blow(1, "blow", "4d4")])
        .abilities(&[Power::Invisible.plain(), Power::Fearless.plain()])
        .reminders(&[
            note(Moment::Meeting, "Errand", "It never loses a trail or gives up its task. Only death or dispel magic stops it."),
            note(Moment::Meeting, "Resentment", "On long service check each day or week: on 12 it twists its orders against its master.").rolling("2d6"),
        ])
        .bonuses(1)
        .about("An unseen hunter called up by a spell. One met wandering is on somebody else’s business."),
    monster("salamander", "Salamander", Greyhawk, Kind::Elemental, Intelligent)
        .figures("7+3", 5, 9)
        .large()
        .attacks(&[
            blow(1, "touch", "0").with(Power::Extra.by(Element::Fire).of("1d6")),
            blow(1, "tail", "2d8").with(Power::Constrict.of("2d8")),
            blow(1, "weapon", "1d8"),
        ])
        .attacks_1974(&[
            blow(1, "touch", "0").with(Power::Extra.by(Element::Fire).of("1d6")),
            blow(1, "tail", "2d8").with(Power::Constrict.of("2d8")),
            blow(1, "weapon", "1d6"),
        ])
        .abilities(&[Power::Immune.by(Element::Fire)])
        .reminders(&[
            note(Moment::Meeting, "Tail", "Its upper body is AC 5 and its serpent half AC 3."),
            note(Moment::Meeting, "Fiery nature", "Like a fire elemental it kindles what it touches and cannot cross water. You may rule that only magic weapons harm it."),
        ])
        .alignments(&[Chaos])
        .appearing("1d4+1", 65)
        .treasure(TreasureType::F)
        .bonuses(1)
        .about("A clever, free-willed fire spirit, man above and snake below. It lives only where the heat is fierce.")
        .doubt(ONE_SOURCE),
    monster("balrog", "Balrog", Booklets, Kind::Fiend, Intelligent)
        .aliases("demon, balor")
        .figures("10", 2, 6)
        .flies(15)
        .large()
        .attacks(&[blow(1, "sword", "1d12")])
        .abilities(&[Power::HitBonus.of("1"), Power::Immolate.of("3d6"), Power::MagicResistance.of("75")])
        .reminders(&[
            note(Moment::Meeting, "Sword and whip", "Its sword is +1, and its whip may go for a second foe. The flame does 2d6 if it is small or with 1974 damage, and 4d6 if it is large."),
            note(Moment::Meeting, "Service", "It cannot be subdued. A strong Chaotic character may enlist it, but it will try to take over."),
        ])
        .alignments(&[Chaos])
        .appearing("1d6", 25)
        .treasure(TreasureType::F)
        .bonuses(2)
        .about("A demon of flame and shadow that shrugs off most spells. Chaotic creatures follow it more readily than any human but an evil high priest."),
    monster("flesh-golem", "Flesh golem", Greyhawk, Kind::Construct, Mindless)
        .figures("12", 9, 8)
        .hit_points("40")
        .large()
        .attacks(&[blow(2, "fist", "2d8")])
        .attacks_1974(&[blow(2, "fist", "2d8")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::Immune.by(Element::Spells),
            Power::SlowedBy.by(Element::Fire),
            Power::SlowedBy.by(Element::Cold),
            Power::HealedBy.by(Element::Lightning),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[note(Moment::Meeting, "Strength", "It smashes through doors and other woodwork.")])
        .appearing("1", 0)
        .bonuses(1)
        .about("A giant stitched from corpses, which follows its maker’s last order for ever.")
        .doubt(GOLEM),
    monster("stone-golem", "Stone golem", Greyhawk, Kind::Construct, Mindless)
        .figures("18", 5, 6)
        .hit_points("60")
        .large()
        .attacks(&[blow(1, "fist", "3d8")])
        .attacks_1974(&[blow(1, "fist", "3d8")])
        .abilities(&[
            Power::Gaze.by(Element::Slow),
            Power::NeedsMagic.of("2"),
            Power::Immune.by(Element::Spells),
            Power::SlowedBy.by(Element::Fire),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Wounded, "Rock spells", "Spells that work on rock do affect it, and mud to rock repairs it."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A walking statue, twice as strong as a flesh golem. It slows its foes one by one so that none gets away.")
        .doubt(GOLEM),
    monster("iron-golem", "Iron golem", Greyhawk, Kind::Construct, Mindless)
        .figures("25", 2, 4)
        .hit_points("80")
        .large()
        .attacks(&[blow(1, "fist", "4d10")])
        .attacks_1974(&[blow(1, "fist", "4d10")])
        .abilities(&[
            Power::Breath.by(Element::Poison),
            Power::NeedsMagic.of("3"),
            Power::Immune.by(Element::Spells),
            Power::SlowedBy.by(Element::Lightning),
            Power::HealedBy.by(Element::Fire),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Breath", "Its gas fills a 10-foot square."),
            note(Moment::Wounded, "Lightning", "A bolt halves its speed for only 3 turns."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("The mightiest golem, three times as strong as one of flesh. Few parties own a weapon that can dent it, but all can outwalk it.")
        .doubt(GOLEM),
];
