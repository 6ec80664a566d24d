//! The beasts of river, lake and sea.

use super::LATER_FIGURES;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("giant-crab", "Giant crab", Booklets, Kind::Animal, Mindless)
        .figures("3", 2, 6)
        .large()
        .attacks(&[blow(2, "pincer", "1d6+2")])
        .attacks_1974(&[blow(2, "pincer", "1d6+1")])
        .appearing("3d4", 0)
        .about("An armoured scavenger of the shore. It cannot swim, so it is a danger only on the beach or near it.")
        .doubt("Its armour class, number and variable damage come from later books."),
    monster("giant-octopus", "Giant octopus", StandIn, Kind::Animal, Cunning)
        .plural("Giant octopi")
        .figures("4", 7, 3)
        .swims(9)
        .large()
        .attacks(&[blow(8, "tentacle", "1d3").with(Power::Constrict.of("1d3"))])
        .attacks_1974(&[blow(8, "tentacle", "1d3").with(Power::Constrict.of("1d3"))])
        .reminders(&[note(Moment::Wounded, "Ink", "When badly hurt it clouds the water and jets away.")])
        .appearing("1d4", 0)
        .bonuses(1)
        .about("It lurks among rocks and wrecks, and plucks sailors from the decks of small boats.")
        .doubt(LATER_FIGURES),
    monster("giant-squid", "Giant squid", StandIn, Kind::Animal, Cunning)
        .plural("Giant squid")
        .figures("6", 7, 3)
        .swims(12)
        .large()
        .attacks(&[blow(10, "tentacle", "1d3").with(Power::Constrict.of("1d3"))])
        .attacks_1974(&[blow(10, "tentacle", "1d6").with(Power::Constrict.of("1d3"))])
        .reminders(&[
            note(Moment::Meeting, "Mantle", "Its arms and head are AC 7, and its body AC 3."),
            note(Moment::Wounded, "Ink", "When badly hurt it clouds the water and jets away."),
        ])
        .appearing("2d6", 0)
        .bonuses(1)
        .about("A hunter of open water, big enough to grapple a ship.")
        .doubt(LATER_FIGURES),
    monster("giant-sea-snake", "Giant sea snake", StandIn, Kind::Animal, Mindless)
        .aliases("giant snake")
        .figures("6", 5, 3)
        .swims(20)
        .large()
        .attacks(&[
            blow(1, "bite", "2d6").with(Power::Poison.plain()),
            blow(1, "coil", "2d6").with(Power::Constrict.of("2d6")),
        ])
        .attacks_1974(&[
            blow(1, "bite", "2d6").with(Power::Poison.plain()),
            blow(1, "coil", "2d6").with(Power::Constrict.of("2d6")),
        ])
        .appearing("1d8", 0)
        .bonuses(1)
        .about("A venomous serpent of warm waters that can coil round a small boat and crush it.")
        .doubt(LATER_FIGURES),
    monster("crocodile", "Crocodile", StandIn, Kind::Animal, Mindless)
        .aliases("alligator")
        .figures("3", 5, 9)
        .swims(15)
        .large()
        .attacks(&[blow(1, "bite", "1d6")])
        .appearing("3d8", 0)
        .about("It drifts like a log at fords and drinking places, and takes whatever wades in.")
        .doubt(LATER_FIGURES),
    monster("giant-crocodile", "Giant crocodile", StandIn, Kind::Animal, Mindless)
        .figures("6", 5, 9)
        .swims(15)
        .large()
        .attacks(&[blow(1, "bite", "3d6"), blow(1, "tail", "1d6")])
        .attacks_1974(&[blow(1, "bite", "2d6")])
        .appearing("2d6", 0)
        .about("A crocodile large enough to upset a raft or drag down a horse.")
        .doubt(LATER_FIGURES),
    monster("giant-leech", "Giant leech", StandIn, Kind::Vermin, Mindless)
        .figures("2", 8, 6)
        .swims(6)
        .attacks(&[blow(1, "bite", "1d4").with(Power::BloodDrain.of("1d4"))])
        .attacks_1974(&[blow(1, "bite", "1d6+1").with(Power::BloodDrain.of("1d4"))])
        .appearing("2d6", 0)
        .bonuses(1)
        .about("A yard-long bloodsucker of still, muddy water, which fastens on waders below the surface.")
        .doubt(LATER_FIGURES),
    monster("giant-fish", "Giant fish", StandIn, Kind::Animal, Mindless)
        .plural("Giant fish")
        .figures("15", 6, 0)
        .swims(15)
        .large()
        .attacks(&[blow(1, "bite", "2d6")])
        .attacks_1974(&[blow(1, "bite", "2d6")])
        .appearing("1", 0)
        .about("A lone fish the size of a whale, more dangerous to a boat than to anyone who keeps ashore.")
        .doubt(LATER_FIGURES),
    monster("pike", "Pike", StandIn, Kind::Animal, Mindless)
        .plural("Pike")
        .aliases("fish, gar, muskie")
        .figures("1", 7, 0)
        .swims(24)
        .attacks(&[blow(1, "bite", "1d4")])
        .reminders(&[note(Moment::Meeting, "Flame", "A flame in the water, such as a flaming sword, keeps them off.")])
        .appearing("1d10x10", 0)
        .about("The big, fierce fish of a lake. A school of them attends every band of nixies.")
        .doubt("The books give only their number, so these figures are our own."),
];
