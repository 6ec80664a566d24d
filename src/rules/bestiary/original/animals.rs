//! Steeds, wild beasts and the giant kinds of common animals.

use super::{DOUBLE_ON_TWENTY, LATER_FIGURES};
use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{Edition::*, Kind, Mind::*, Moment, Power};

const PANIC: Note =
    note(Moment::Meeting, "Panic", "Fire and strange smells may make it bolt, though seldom if it is trained for war.");
const GENERIC: &str = "The book gives only ranges, so these are middling figures for the referee to change.";

pub(super) static LISTINGS: &[Listing] = &[
    monster("light-horse", "Light horse", Booklets, Kind::Animal, Cunning)
        .aliases("riding horse")
        .figures("2", 7, 24)
        .large()
        .attacks(&[blow(2, "hoof", "1d4")])
        .reminders(&[PANIC])
        .about("The fastest mount on the ground. It carries 3,000 coins’ weight and will not go into a dungeon."),
    monster("medium-horse", "Medium horse", Booklets, Kind::Animal, Cunning)
        .aliases("warhorse")
        .figures("2+1", 7, 18)
        .large()
        .attacks(&[blow(1, "bite", "1d3"), blow(2, "hoof", "1d6")])
        .reminders(&[PANIC])
        .about("A war horse that fights beside its rider. It carries 3,750 coins’ weight and will not go into a dungeon."),
    monster("heavy-horse", "Heavy horse", Booklets, Kind::Animal, Cunning)
        .aliases("warhorse, charger")
        .figures("3", 7, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d3"), blow(2, "hoof", "1d8")])
        .reminders(&[PANIC])
        .about("A knight’s charger, strong enough for barding. It carries 4,500 coins’ weight and will not go into a dungeon."),
    monster("draft-horse", "Draft horse", Booklets, Kind::Animal, Cunning)
        .aliases("draught horse")
        .figures("2+1", 7, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d3"), blow(2, "hoof", "1d6")])
        .reminders(&[PANIC])
        .about("A farm and wagon horse with no stomach for battle. It carries 4,500 coins’ weight."),
    monster("mule", "Mule", Booklets, Kind::Animal, Cunning)
        .figures("2+1", 7, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d3"), blow(2, "hoof", "1d6")])
        .reminders(&[PANIC])
        .about("The only pack animal sure-footed enough for a dungeon. It carries 3,500 coins’ weight."),
    monster("paladins-horse", "Paladin’s horse", Greyhawk, Kind::Animal, Intelligent)
        .aliases("warhorse")
        .figures("5+1", 5, 18)
        .large()
        .attacks(&[blow(1, "bite", "1d3"), blow(2, "hoof", "1d8")])
        .alignments(&[Law])
        .about("An intelligent charger that comes to a paladin. If it is lost, there will be no other for ten years.")
        .doubt("Its figures are recalled and unconfirmed."),
    monster("small-animal", "Small animal", Booklets, Kind::Animal, Cunning)
        .aliases("Insects/Animals, small insect")
        .figures("1", 8, 12)
        .attacks(&[blow(1, "bite", "1d4")])
        .reminders(&[
            note(Moment::Meeting, "Size", "The smallest die from any hit; those as big as a wolf have one hit die."),
        ])
        .appearing("6d6", 0)
        .about("A pattern for any lesser creature that has no page of its own, from snakes and spiders to wild dogs.")
        .doubt(GENERIC),
    monster("large-animal", "Large animal", Booklets, Kind::Animal, Cunning)
        .aliases("Insects/Animals, large insect")
        .figures("2-20", 5, 12)
        .large()
        .attacks(&[blow(1, "bite", "3d6")])
        .attacks_1974(&[blow(1, "bite", "3d6")])
        .reminders(&[
            note(Moment::Meeting, "Size", "Choose an armour class from 8 to 2, and from 2d6 to 4d6 of damage."),
        ])
        .appearing("2d8", 0)
        .about("A pattern for any great beast that has no page of its own, from a giant ant up to a dinosaur.")
        .doubt(GENERIC),
    monster("wolf", "Wolf", StandIn, Kind::Animal, Cunning)
        .plural("Wolves")
        .aliases("Insects/Animals")
        .figures("2", 7, 18)
        .attacks(&[blow(1, "bite", "1d4+1")])
        .appearing("2d10", 10)
        .about("A pack hunter that tests a party for stragglers. Giants and dwarves keep them as guards.")
        .doubt(LATER_FIGURES),
    monster("bear", "Bear", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals")
        .figures("6", 5, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d6").with(Power::Hug.of("2d6")), blow(1, "bite", "1d10")])
        .attacks_1974(&[blow(2, "claw", "1d6")])
        .appearing("1d6", 0)
        .bonuses(1)
        .about("More interested in the rations than their owners, until it is hurt or has cubs. Giants and dwarves keep them as guards.")
        .doubt(LATER_FIGURES),
    monster("lion", "Lion", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals")
        .figures("5", 6, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d8")])
        .attacks_1974(&[blow(2, "claw", "1d6")])
        .appearing("2d6", 25)
        .about("A pride hunts together from long grass, and goes for the horses first.")
        .doubt(LATER_FIGURES),
    monster("boar", "Boar", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals, wild pig")
        .figures("3+3", 7, 15)
        .attacks(&[blow(1, "tusk", "3d4")])
        .attacks_1974(&[blow(1, "tusk", "1d6+1")])
        .appearing("1d12", 0)
        .about("A short-tempered wild pig that charges out of the undergrowth when disturbed.")
        .doubt(LATER_FIGURES),
    monster("giant-hog", "Giant hog", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals, pig")
        .figures("3+3", 7, 15)
        .large()
        .attacks(&[blow(1, "tusk", "2d6")])
        .appearing("1d12", 0)
        .about("A huge, half-blind swine that roots through the dungeon and eats whatever it finds.")
        .doubt("The tables name it but give no figures. These rest on one secondary source, and the damage is our own."),
    monster("ape", "Ape", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals, gorilla")
        .figures("4", 6, 12)
        .attacks(&[blow(2, "fist", "1d3"), blow(1, "bite", "1d6")])
        .reminders(&[note(Moment::Hit, "Rend", "If both fists hit one foe, it tears for more.").rolling("1d6")])
        .appearing("1d4", 0)
        .about("A shy forest giant that roars and beats its chest, and fights only if that fails.")
        .doubt(LATER_FIGURES),
    monster("carnivorous-ape", "Carnivorous ape", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals")
        .figures("5", 6, 12)
        .large()
        .attacks(&[blow(2, "fist", "1d4"), blow(1, "bite", "1d8")])
        .abilities(&[Power::Alert.of("1")])
        .reminders(&[note(Moment::Hit, "Rend", "If both fists hit one foe, it tears for more.").rolling("1d8")])
        .appearing("2d4", 10)
        .bonuses(1)
        .about("A cunning, sharp-eared ape with a liking for human flesh.")
        .doubt(LATER_FIGURES),
    monster("giant-weasel", "Giant weasel", StandIn, Kind::Animal, Cunning)
        .aliases("Insects/Animals")
        .figures("3+3", 6, 15)
        .attacks(&[blow(1, "bite", "2d6").with(Power::BloodDrain.of("2d6"))])
        .attacks_1974(&[blow(1, "bite", "1d6").with(Power::BloodDrain.of("1d6"))])
        .appearing("1d8", 10)
        .bonuses(1)
        .about("A sinuous killer that follows prey down any tunnel, locks its jaws and drinks.")
        .doubt(LATER_FIGURES),
    monster("giant-lizard", "Giant lizard", StandIn, Kind::Animal, Mindless)
        .aliases("Insects/Animals")
        .figures("3+1", 5, 15)
        .large()
        .attacks(&[blow(1, "bite", "1d8")])
        .reminders(&[note(Moment::Hit, "Gape", "On a natural 20 it does double damage.").working(DOUBLE_ON_TWENTY)])
        .appearing("2d6", 0)
        .about("A long, quick reptile that lies still on warm rock until something edible walks by.")
        .doubt(LATER_FIGURES),
    monster("giant-toad", "Giant toad", StandIn, Kind::Animal, Mindless)
        .aliases("Insects/Animals")
        .figures("2+4", 6, 6)
        .attacks(&[blow(1, "bite", "2d4")])
        .reminders(&[
            note(Moment::Meeting, "Leap", "It can jump its whole move, over a front rank, and bite as it lands."),
        ])
        .appearing("2d6", 0)
        .about("A man-sized toad that snaps at anything moving.")
        .doubt(LATER_FIGURES),
    monster("giant-snake", "Giant snake", StandIn, Kind::Animal, Mindless)
        .aliases("Insects/Animals, poisonous snake, viper")
        .figures("4+2", 5, 15)
        .large()
        .attacks(&[blow(1, "bite", "1d4").with(Power::Poison.plain())])
        .appearing("1d6", 0)
        .bonuses(1)
        .about("A viper as long as a boat. It strikes at whatever comes near, and the venom kills.")
        .doubt(LATER_FIGURES),
    monster("giant-constrictor", "Giant constrictor", StandIn, Kind::Animal, Mindless)
        .aliases("Insects/Animals, giant snake, python")
        .figures("6+1", 5, 9)
        .large()
        .attacks(&[blow(1, "bite", "1d4").with(Power::Constrict.of("2d4"))])
        .attacks_1974(&[blow(1, "bite", "1d6").with(Power::Constrict.of("1d6+2"))])
        .appearing("1d2", 0)
        .bonuses(1)
        .about("A great snake that drops from above, wraps one victim and ignores the rest.")
        .doubt(LATER_FIGURES),
];
