//! The oozes, molds and other scavengers that keep a dungeon clean.

use super::SPORES;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Element, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("black-pudding", "Black pudding", Booklets, Kind::Slime, Mindless)
        .aliases("gray pudding")
        .figures("10", 6, 6)
        .large()
        .attacks(&[blow(1, "touch", "3d8")])
        .attacks_1974(&[blow(1, "touch", "3d6")])
        .abilities(&[
            Power::Corrode.plain(),
            Power::Splits.by(Element::Weapons),
            Power::Splits.by(Element::Lightning),
            Power::Immune.by(Element::Cold),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Seeping", "It crosses ceilings and squeezes through small gaps. It eats wood and metal, but not stone."),
            note(Moment::Hit, "Wading", "Whoever runs through it loses their leg armour a turn later."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A great dark blob that dissolves all it meets. Blades and lightning only make more of it; fire kills it."),
    monster("gelatinous-cube", "Gelatinous cube", Greyhawk, Kind::Slime, Mindless)
        .figures("4", 8, 6)
        .large()
        .attacks(&[blow(1, "touch", "2d4")])
        .attacks_1974(&[blow(1, "touch", "2d4")])
        .abilities(&[
            Power::Paralyse.plain(),
            Power::Immune.by(Element::Lightning),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Paralysis),
            Power::Immune.by(Element::Fear),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Proof", "Polymorph fails on it too. Weapons and fire harm it as usual."),
            note(Moment::Death, "Contents", "Coins, gems and other things that it could not digest may hang inside it."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A nearly clear ten-foot block of jelly that fills a passage and sweeps it bare."),
    monster("gray-ooze", "Gray ooze", Booklets, Kind::Slime, Mindless)
        .figures("3", 8, 1)
        .attacks(&[blow(1, "touch", "2d8")])
        .attacks_1974(&[blow(1, "touch", "2d6")])
        .abilities(&[
            Power::Corrode.plain(),
            Power::Immune.by(Element::Fire),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Blunt),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Wet stone", "It is easily taken for damp rock until someone touches it."),
            note(Moment::Hit, "Contact", "It burns bare flesh each round that it touches. Wood and stone are safe."),
        ])
        .bonuses(1)
        .about("A creeping film that eats metal and flesh. Only blades and lightning hurt it, but anyone who sees it can walk away."),
    monster("green-slime", "Green slime", Booklets, Kind::Slime, Mindless)
        .figures("2", 9, 0)
        .attacks(&[blow(1, "touch", "0")])
        .attacks_1974(&[blow(1, "touch", "0")])
        .abilities(&[
            Power::Corrode.plain(),
            Power::Immune.by(Element::Weapons),
            Power::Immune.by(Element::Lightning),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Hit, "Infection", "In one turn it gets into the flesh, which then turns to slime. Scraping fails: throw the thing away, cut it off, burn or freeze it, or cast cure disease."),
        ])
        .bonuses(1)
        .about("A growth that cannot move, but clings to whatever touches it. It eats wood, metal and flesh; fire, cold or cure disease kills it.")
        .doubt("The book gives it no armour class."),
    monster("ochre-jelly", "Ochre jelly", Booklets, Kind::Slime, Mindless)
        .figures("5", 8, 3)
        .large()
        .attacks(&[blow(1, "touch", "2d6")])
        .abilities(&[
            Power::Splits.by(Element::Weapons),
            Power::Splits.by(Element::Lightning),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Seeping", "It flows through any crack. It destroys wood, but leaves stone and metal."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A giant amoeba that burns bare flesh. Weapons and lightning divide it; fire or cold kills it."),
    monster("yellow-mold", "Yellow mold", Booklets, Kind::Slime, Mindless)
        .figures("1", 9, 0)
        .attacks(&[blow(1, "touch", "1d6")])
        .abilities(&[
            Power::Immune.by(Element::Weapons),
            Power::Immune.by(Element::Cold),
            Power::Immune.by(Element::Lightning),
            Power::Immune.by(Element::Acid),
            Power::Fearless.plain(),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Spores", "Rough handling raises spores on 50 or less. However raised, they fill a 10-foot cube, and all inside save against poison or die.")
                .rolling("1d100"),
            note(Moment::Wounded, "Puff", "A hit on it in melee raises spores half the time, and the striker saves against poison or dies.")
                .working(SPORES),
        ])
        .bonuses(1)
        .about("A fungus that eats wood and bare skin but spares metal and stone, so it often covers treasure. Only fire destroys it.")
        .doubt("The book gives it no hit dice or armour class; these are stand-ins."),
];
