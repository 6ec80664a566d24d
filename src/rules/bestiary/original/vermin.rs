//! Giant insects, spiders and other creeping things.

use super::LATER_FIGURES;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Element, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("giant-rat", "Giant rat", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals, Sumatran rat")
        .figures("1/2", 7, 12)
        .attacks(&[blow(1, "bite", "1d3")])
        .attacks_1974(&[blow(1, "bite", "1d3")])
        .reminders(&[note(Moment::Hit, "Disease", "The bite is infected on 5 or less.").rolling("1d100")])
        .appearing("5d10", 10)
        .about("Dog-sized rats that swarm through drains and crypts. Thrown food or a show of fire often turns them.")
        .doubt(LATER_FIGURES),
    monster("giant-centipede", "Giant centipede", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals")
        .figures("1/2", 9, 15)
        .hit_points("1d2")
        .attacks(&[blow(1, "bite", "0").with(Power::Poison.of("4"))])
        .attacks_1974(&[blow(1, "bite", "0").with(Power::Poison.of("4"))])
        .appearing("2d12", 0)
        .bonuses(1)
        .about("A foot long, quick and killed by any blow. Its bite does no damage, but the weak poison can still kill.")
        .doubt(LATER_FIGURES),
    monster("large-spider", "Large spider", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals")
        .figures("1+1", 8, 6)
        .attacks(&[blow(1, "bite", "1").with(Power::Poison.of("2"))])
        .attacks_1974(&[blow(1, "bite", "1d3").with(Power::Poison.of("2"))])
        .appearing("2d10", 50)
        .bonuses(1)
        .about("The common dungeon spider, as broad as a shield. It drops from the ceiling, and moves 15 in its web.")
        .doubt(LATER_FIGURES),
    monster("huge-spider", "Huge spider", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals")
        .figures("2+2", 6, 18)
        .attacks(&[blow(1, "bite", "1d6").with(Power::Poison.of("1"))])
        .abilities(&[Power::Stealthy.of("5")])
        .appearing("1d12", 50)
        .bonuses(1)
        .about("A hunting spider that spins no web, but leaps out of a hidden burrow.")
        .doubt(LATER_FIGURES),
    monster("giant-spider", "Giant spider", StandIn, Kind::Vermin, Cunning)
        .aliases("Insects/Animals")
        .figures("4+4", 4, 3)
        .large()
        .attacks(&[blow(1, "bite", "1d8").with(Power::Poison.plain())])
        .attacks_1974(&[blow(1, "bite", "1d6+2").with(Power::Poison.plain())])
        .reminders(&[
            note(Moment::Meeting, "Webs", "It moves 12 in its web, which holds those who blunder in until they cut or burn free."),
        ])
        .appearing("1d8", 75)
        .bonuses(1)
        .about("A pony-sized spinner that closes passages with its web and waits above.")
        .doubt(LATER_FIGURES),
    monster("giant-ant", "Giant ant", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals, worker ant")
        .figures("2", 3, 18)
        .attacks(&[blow(1, "bite", "1d6")])
        .appearing("2d10", 10)
        .about("Hard-shelled workers that carry off anything edible. Near the nest there is a warrior for every five.")
        .doubt(LATER_FIGURES),
    monster("giant-warrior-ant", "Giant warrior ant", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals, soldier ant")
        .figures("3", 3, 18)
        .attacks(&[blow(1, "bite", "1d6").with(Power::Poison.plain())])
        .appearing("1d20", 10)
        .bonuses(1)
        .about("The poisonous soldier of a giant ants’ nest, which comes running when workers are harmed.")
        .doubt(LATER_FIGURES),
    monster("giant-beetle", "Giant beetle", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals, boring beetle")
        .figures("5", 3, 6)
        .large()
        .attacks(&[blow(1, "bite", "5d4")])
        .attacks_1974(&[blow(1, "bite", "2d6")])
        .appearing("2d6", 40)
        .about("A slow, armoured grazer on rotten wood and fungus, with jaws that shear through a shield.")
        .doubt(LATER_FIGURES),
    monster("giant-scorpion", "Giant scorpion", StandIn, Kind::Vermin, Mindless)
        .aliases("Insects/Animals")
        .figures("5+5", 3, 15)
        .large()
        .attacks(&[blow(2, "pincer", "1d10"), blow(1, "sting", "1d4").with(Power::Poison.plain())])
        .attacks_1974(&[blow(2, "pincer", "1d6"), blow(1, "sting", "1d6").with(Power::Poison.plain())])
        .appearing("1d4", 0)
        .bonuses(1)
        .about("A fast, horse-sized hunter that seizes with its claws and stings over its own head.")
        .doubt(LATER_FIGURES),
    monster("giant-tick", "Giant tick", Greyhawk, Kind::Vermin, Mindless)
        .figures("3", 4, 3)
        .attacks(&[blow(1, "bite", "1d4").with(Power::BloodDrain.of("4"))])
        .abilities(&[Power::Disease.of("2d4")])
        .reminders(&[note(Moment::Hit, "Removing it", "It lets go only when killed or touched with fire.")])
        .appearing("3d4", 0)
        .bonuses(1)
        .about("A bloated parasite that drops on its prey or crawls after it. Those who survive the bite still need cure disease."),
    monster("giant-slug", "Giant slug", Greyhawk, Kind::Vermin, Mindless)
        .figures("12+2", 8, 6)
        .large()
        .attacks(&[blow(1, "bite", "1d12")])
        .abilities(&[Power::Spit.of("1d12"), Power::Immune.by(Element::Blunt)])
        .reminders(&[
            note(Moment::Meeting, "Bulk", "It bursts doors, rasps through wood and earth, and oozes through narrow gaps. In a corridor it cannot turn on those behind it."),
            note(Moment::Meeting, "Long shots", "Past 60 feet its spit is 10% less likely to hit for each further 10."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A boneless mountain of flesh that spits acid. Its first shot is only to find the range.")
        .doubt("Its hit dice rest on one secondary source, and the damage of its acid is our own."),
];
