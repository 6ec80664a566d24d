//! Animals and vermin.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::original::DOUBLE_ON_TWENTY;
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-giant-ant", "Giant ant", Advanced, Kind::Vermin, Mindless)
        .same_as("giant-ant")
        .figures("2", 3, 18)
        .attacks(&[blow(1, "bite", "1d6")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Soldiers",
                "For every five workers there is a soldier of 3 hit dice, with a 2d4 bite and a poisoned sting of 3d4.",
            ),
        ])
        .appearing("1d4", 10)
        .advanced_treasure("Qx3 S (queen)")
        .about("Dog-sized workers foraging for their nest. Any treasure lies with the queen."),
    monster("adnd-carnivorous-ape", "Carnivorous ape", Advanced, Kind::Animal, Cunning)
        .same_as("carnivorous-ape")
        .figures("5", 6, 12)
        .large()
        .attacks(&[blow(2, "fist", "1d4"), blow(1, "bite", "1d8")])
        .abilities(&[Power::Alert.of("1")])
        .reminders(&[note(Moment::Hit, "Rend", "If both fists hit one foe, it tears them for more.").rolling("1d8")])
        .appearing("1d3", 10)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A great ape with keen senses and a taste for people."),
    monster("adnd-badger", "Badger", Advanced, Kind::Animal, Mindless)
        .figures("1+2", 4, 6)
        .attacks(&[blow(2, "claw", "1d2"), blow(1, "bite", "1d3")])
        .appearing("1d4", 10)
        .about("A stubborn digger that defends its sett fiercely. It burrows at 3 inches."),
    monster("adnd-giant-badger", "Giant badger", Advanced, Kind::Animal, Mindless)
        .figures("3", 4, 6)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d6")])
        .appearing("1d4", 10)
        .about("A badger as heavy as a man, and no better tempered than the small kind. It burrows at 3 inches."),
    monster("adnd-boring-beetle", "Boring beetle", Advanced, Kind::Vermin, Mindless)
        .figures("5", 3, 6)
        .large()
        .attacks(&[blow(1, "bite", "5d4")])
        .appearing("1d3", 40)
        .advanced_treasure("C R S T")
        .about("A huge beetle that tunnels through rotten timber and farms fungus. Its jaws can kill a novice in one bite."),
    monster("adnd-fire-beetle", "Fire beetle", Advanced, Kind::Vermin, Mindless)
        .figures("1+2", 4, 12)
        .attacks(&[blow(1, "bite", "2d4")])
        .reminders(&[note(Moment::Death, "Glands", "Its glands can be cut out, and go on lighting 10 feet around.")])
        .appearing("1d4", 0)
        .bonuses(1)
        .about("A beetle with glowing red glands, which delvers prize as lamps. It bites hard for its size."),
    monster("adnd-carrion-crawler", "Carrion crawler", Advanced, Kind::Vermin, Mindless)
        .same_as("carrion-crawler")
        .figures("3+1", 3, 12)
        .large()
        .attacks(&[blow(8, "tentacle", "0")])
        .abilities(&[Power::Paralyse.plain()])
        .reminders(&[
            note(
                Moment::Meeting,
                "Climber",
                "It runs over walls and ceilings. Its head is armour class 3 and its body 7.",
            ),
        ])
        .appearing("1d2", 50)
        .advanced_treasure("B")
        .bonuses(1)
        .about("A scavenging grub with eight numbing feelers."),
    monster("adnd-giant-centipede", "Giant centipede", Advanced, Kind::Vermin, Mindless)
        .same_as("giant-centipede")
        .figures("1/2", 9, 15)
        .hit_points("1d2")
        .attacks(&[blow(1, "bite", "0")])
        .abilities(&[Power::Poison.of("4")])
        .appearing("2d6+1", 0)
        .bonuses(1)
        .about("A foot-long crawler with a weak venom."),
    monster("adnd-ear-seeker", "Ear seeker", Advanced, Kind::Vermin, Mindless)
        .figures("1/2", 9, 1)
        .hit_points("1")
        .reminders(&[
            note(
                Moment::Meeting,
                "Eggs",
                "It creeps into an ear pressed to a door and lays 9–16 eggs, which hatch in this many hours.",
            )
            .rolling("4d6"),
            note(Moment::Meeting, "Grubs", "The grubs kill nine hosts in ten, unless cure disease is cast first."),
        ])
        .appearing("1", 90)
        .bonuses(1)
        .about("A tiny insect that lives in old wood and punishes those who listen at doors."),
    monster("adnd-giant-lizard", "Giant lizard", Advanced, Kind::Animal, Mindless)
        .same_as("giant-lizard")
        .figures("3+1", 5, 15)
        .large()
        .attacks(&[blow(1, "bite", "1d8+1")])
        .reminders(&[note(Moment::Hit, "Jaws", "A roll of 20 to hit does double damage.").working(DOUBLE_ON_TWENTY)])
        .appearing("1d3", 0)
        .about("A hungry reptile the length of a boat."),
    monster("adnd-subterranean-lizard", "Subterranean lizard", Advanced, Kind::Animal, Mindless)
        .figures("6", 5, 12)
        .large()
        .attacks(&[blow(1, "bite", "2d6")])
        .reminders(&[
            note(Moment::Meeting, "Climber", "It runs along walls and ceilings."),
            note(Moment::Hit, "Jaws", "A roll of 20 to hit does double damage.").working(DOUBLE_ON_TWENTY),
        ])
        .appearing("1d3", 20)
        .advanced_treasure("O P Q")
        .bonuses(1)
        .about("A long cave lizard with clinging feet, which often attacks from overhead.")
        .doubt("Its treasure letters are unconfirmed."),
    monster("adnd-piercer", "Piercer", Advanced, Kind::Vermin, Mindless)
        .figures("1-4", 3, 1)
        .attacks(&[blow(1, "drop", "1d6")])
        .abilities(&[Power::Stealthy.of("5")])
        .reminders(&[
            note(Moment::Meeting, "Ambush", "It goes unnoticed 95% of the time, and has only the one drop."),
            note(Moment::Hit, "Weight", "The drop does 1d6 for each of its hit dice."),
        ])
        .appearing("1d3", 0)
        .about("A living stalactite that falls on warm things below. Once down it is all but helpless."),
    monster("adnd-giant-rat", "Giant rat", Advanced, Kind::Animal, Mindless)
        .aliases("Sumatran rat")
        .same_as("giant-rat")
        .figures("1/2", 7, 12)
        .attacks(&[blow(1, "bite", "1d3")])
        .reminders(&[
            note(Moment::Hit, "Disease", "On 5 or less the victim saves against poison or falls ill.").rolling("1d100"),
        ])
        .appearing("5d4", 10)
        .about("Cat-sized rats that swarm through tombs."),
    monster("adnd-rot-grub", "Rot grub", Advanced, Kind::Vermin, Mindless)
        .figures("1/2", 9, 1)
        .hit_points("1")
        .reminders(&[
            note(
                Moment::Meeting,
                "Burrow",
                "It bores into flesh that touches it and kills in this many turns, unless burnt out at once or met with cure disease.",
            )
            .rolling("1d3"),
        ])
        .appearing("1d3", 0)
        .bonuses(1)
        .about("A maggot that waits in offal and corpses for a searching hand."),
    monster("adnd-giant-slug", "Giant slug", Advanced, Kind::Vermin, Mindless)
        .same_as("giant-slug")
        .figures("12", 8, 6)
        .large()
        .attacks(&[blow(1, "bite", "1d12")])
        .abilities(&[Power::Spit.of("4d8"), Power::Immune.by(Element::Blunt)])
        .appearing("1", 0)
        .bonuses(1)
        .about("A rubbery monster that spits acid.")
        .doubt("The damage of its acid is our own figure."),
    monster("adnd-amphisbaena", "Amphisbaena", Advanced, Kind::Animal, Mindless)
        .aliases("giant snake, two-headed snake")
        .figures("6", 3, 12)
        .attacks(&[blow(2, "bite", "1d4")])
        .abilities(&[Power::Poison.of("0"), Power::Immune.by(Element::Cold)])
        .appearing("1", 0)
        .bonuses(2)
        .about("A venomous snake with a head at each end, which rolls along like a hoop."),
    monster("adnd-giant-constrictor-snake", "Giant constrictor snake", Advanced, Kind::Animal, Mindless)
        .same_as("giant-constrictor")
        .aliases("python, boa")
        .figures("6+1", 5, 9)
        .large()
        .attacks(&[blow(1, "bite", "1d4"), blow(1, "coil", "2d4").with(Power::Constrict.of("2d4"))])
        .appearing("1", 0)
        .bonuses(1)
        .about("A great snake that drops from above and squeezes. Friends must cut or haul the victim free."),
    monster("adnd-giant-poisonous-snake", "Giant poisonous snake", Advanced, Kind::Animal, Mindless)
        .same_as("giant-snake")
        .aliases("viper")
        .figures("4+2", 5, 15)
        .large()
        .attacks(&[blow(1, "bite", "1d4")])
        .abilities(&[Power::Poison.of("0")])
        .appearing("1", 0)
        .bonuses(2)
        .about("A great viper. The wound is slight, but the venom kills."),
    monster("adnd-giant-spitting-snake", "Giant spitting snake", Advanced, Kind::Animal, Mindless)
        .aliases("cobra")
        .figures("4+2", 5, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d4")])
        .abilities(&[Power::Poison.of("0")])
        .reminders(&[
            note(Moment::Meeting, "Spit", "It can spit at one foe within 30 feet, who saves against poison or dies."),
        ])
        .appearing("1", 0)
        .bonuses(2)
        .about("A great cobra that is as deadly across a room as it is underfoot."),
    monster("adnd-giant-spider", "Giant spider", Advanced, Kind::Vermin, Cunning)
        .same_as("giant-spider")
        .figures("4+4", 4, 3)
        .large()
        .attacks(&[blow(1, "bite", "1d8")])
        .abilities(&[Power::Poison.of("0")])
        .reminders(&[
            note(Moment::Meeting, "Web", "Its web holds whoever blunders in, and it crosses the strands at 12 inches."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 75)
        .advanced_treasure("C")
        .bonuses(2)
        .about("A wicked web-spinner as big as a pony."),
    monster("adnd-huge-spider", "Huge spider", Advanced, Kind::Vermin, Mindless)
        .same_as("huge-spider")
        .figures("2+2", 6, 18)
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Poison.of("1"), Power::Stealthy.of("5")])
        .reminders(&[note(Moment::Meeting, "Leap", "It springs on its prey from hiding.")])
        .appearing("1d3", 50)
        .advanced_treasure("J-N Q")
        .bonuses(1)
        .about("A hunting spider that spins no web."),
    monster("adnd-large-spider", "Large spider", Advanced, Kind::Vermin, Mindless)
        .same_as("large-spider")
        .figures("1+1", 6, 6)
        .attacks(&[blow(1, "bite", "1d4")])
        .abilities(&[Power::Poison.of("2")])
        .reminders(&[note(Moment::Meeting, "Web", "It crosses its web at 15 inches.")])
        .appearing("1d4+1", 50)
        .advanced_treasure("J-N")
        .bonuses(1)
        .about("A scuttling spider with a mild venom."),
    monster("adnd-phase-spider", "Phase spider", Advanced, Kind::Vermin, Cunning)
        .same_as("phase-spider")
        .figures("5+5", 7, 6)
        .large()
        .attacks(&[blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Poison.of("-2"), Power::Phases.plain()])
        .reminders(&[note(Moment::Meeting, "Web", "It crosses its web at 12 inches.")])
        .appearing("1d3", 75)
        .advanced_treasure("E")
        .bonuses(2)
        .about("A spider that is solid only when it bites."),
    monster("adnd-stirge", "Stirge", Advanced, Kind::Animal, Mindless)
        .same_as("stirge")
        .figures("1+1", 8, 3)
        .flies(18)
        .attacks(&[blow(1, "bite", "1d3").with(Power::BloodDrain.of("1d4"))])
        .abilities(&[Power::HitBonus.of("3")])
        .reminders(&[note(Moment::Hit, "Sated", "It flies off once it has drunk 12 hit points.")])
        .appearing("2d6+3", 55)
        .advanced_treasure("D")
        .bonuses(1)
        .about("A bloodsucking flier that strikes like a creature of 4 dice."),
    monster("adnd-giant-tick", "Giant tick", Advanced, Kind::Vermin, Mindless)
        .same_as("giant-tick")
        .figures("3", 4, 3)
        .attacks(&[blow(1, "bite", "1d4").with(Power::BloodDrain.of("1d6"))])
        .reminders(&[note(Moment::Hit, "Disease", "The victim catches a disease on 50 or less.").rolling("1d100")])
        .appearing("1d3", 0)
        .bonuses(1)
        .about("A bloodsucker that drops from above."),
    monster("adnd-giant-toad", "Giant toad", Advanced, Kind::Animal, Mindless)
        .same_as("giant-toad")
        .figures("2+4", 6, 6)
        .attacks(&[blow(1, "bite", "2d4")])
        .reminders(&[note(Moment::Meeting, "Leap", "It can leap 6 inches and bite as it lands.")])
        .appearing("1d4", 0)
        .about("A man-sized toad that eats whatever moves."),
    monster("adnd-ice-toad", "Ice toad", Advanced, Kind::Animal, Cunning)
        .figures("5", 4, 9)
        .large()
        .attacks(&[blow(1, "bite", "3d4")])
        .reminders(&[
            note(Moment::Round, "Cold", "Every other round it chills all within 10 feet.").rolling("3d6"),
            note(Moment::Meeting, "Leap", "It can leap 6 inches and bite as it lands."),
        ])
        .appearing("1", 40)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A big white toad of frozen caves, which sheds a killing cold. Shoot it from a distance.")
        .doubt("No source confirms these figures."),
    monster("adnd-poisonous-toad", "Poisonous toad", Advanced, Kind::Animal, Mindless)
        .figures("2", 7, 6)
        .attacks(&[blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Poison.of("0")])
        .reminders(&[note(Moment::Meeting, "Leap", "It can leap 6 inches and bite as it lands.")])
        .appearing("1d3", 0)
        .bonuses(1)
        .about("It looks like any giant toad, if a little smaller, but its bite is deadly."),
    monster("adnd-giant-weasel", "Giant weasel", Advanced, Kind::Animal, Mindless)
        .same_as("giant-weasel")
        .figures("3+3", 6, 15)
        .attacks(&[blow(1, "bite", "2d6").with(Power::BloodDrain.of("2d6"))])
        .appearing("1d4", 10)
        .bonuses(1)
        .about("A quick killer that bites and hangs on."),
];
