//! Fabulous beasts and dungeon oddities.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, blow, monster, note};
use crate::rules::bestiary::original::CHARM_PERSON;
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Save;
use crate::rules::effects::written::{brings, damage};
use crate::rules::effects::{Scale, Trigger};

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-basilisk", "Basilisk", Advanced, Kind::Fabulous, Mindless)
        .same_as("basilisk")
        .figures("6+1", 4, 6)
        .attacks(&[blow(1, "bite", "1d10")])
        .abilities(&[Power::Gaze.by(Element::Stone).of("0")])
        .reminders(&[note(Moment::Meeting, "Mirror", "In good light a mirror can turn its gaze back on it.")])
        .appearing("1", 40)
        .advanced_treasure("F")
        .bonuses(1)
        .about("A sluggish reptile whose glance makes statues."),
    monster("adnd-beholder", "Beholder", Advanced, Kind::Fabulous, Intelligent)
        .aliases("eye tyrant")
        .same_as("beholder")
        .figures("13", 0, 0)
        .hit_points("1d31+44")
        .flies(3)
        .large()
        .attacks(&[blow(1, "bite", "2d4")])
        .abilities(&[Power::Eyes.plain()])
        .reminders(&[
            note(Moment::Meeting, "Great eye", "No magic works in front of its great eye, out to 14 inches."),
            note(Moment::Meeting, "Armour", "Its body is armour class 0, its stalks 2 and its eyes 7."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 80)
        .advanced_treasure("I S T")
        .bonuses(2)
        .about("A floating, many-eyed tyrant."),
    monster("adnd-blink-dog", "Blink dog", Advanced, Kind::Fabulous, Intelligent)
        .same_as("blink-dog")
        .figures("4", 5, 12)
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Blinks.plain()])
        .reminders(&[
            note(
                Moment::Hit,
                "From behind",
                "Three times in four it appears at its foe's back, where no shield helps.",
            ),
        ])
        .alignments(&[Law])
        .appearing("1d4+1", 20)
        .advanced_treasure("C")
        .bonuses(1)
        .about("Clever pack hunters that flicker from place to place."),
    monster("adnd-chimera", "Chimera", Advanced, Kind::Fabulous, Cunning)
        .same_as("chimera")
        .figures("9", 4, 9)
        .flies(18)
        .large()
        .attacks(&[
            blow(2, "claw", "1d4"),
            blow(2, "horn", "1d3"),
            blow(1, "lion bite", "2d6"),
            blow(1, "dragon bite", "3d4"),
        ])
        .abilities(&[Power::BreathDice.by(Element::Fire).of("3d8")])
        .alignments(&[Chaos])
        .appearing("1d2", 40)
        .advanced_treasure("F")
        .bonuses(1)
        .about("Goat, lion and dragon in one, breathing fire to 6 inches."),
    monster("adnd-cockatrice", "Cockatrice", Advanced, Kind::Fabulous, Mindless)
        .same_as("cockatrice")
        .figures("5", 6, 6)
        .flies(18)
        .attacks(&[blow(1, "bite", "1d3")])
        .abilities(&[Power::Touch.by(Element::Stone)])
        .appearing("1d2", 40)
        .advanced_treasure("D")
        .bonuses(2)
        .about("A scaly fowl whose peck petrifies."),
    monster("adnd-displacer-beast", "Displacer beast", Advanced, Kind::Fabulous, Cunning)
        .same_as("displacer-beast")
        .figures("6", 4, 15)
        .large()
        .attacks(&[blow(2, "tentacle", "2d4")])
        .abilities(&[Power::Displaced.plain(), Power::SavesAsFighter.of("12")])
        .appearing("1d2", 25)
        .advanced_treasure("D")
        .bonuses(1)
        .about("A six-legged panther that stands beside its own image."),
    monster("adnd-doppleganger", "Doppleganger", Advanced, Kind::Fabulous, Intelligent)
        .aliases("doppelganger")
        .same_as("doppleganger")
        .figures("4", 5, 9)
        .attacks(&[blow(1, "blow", "1d12")])
        .abilities(&[
            Power::Stealthy.of("4"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::SavesAsFighter.of("10"),
        ])
        .reminders(&[note(Moment::Meeting, "Double", "It reads thoughts and can take the likeness of anyone it sees.")])
        .appearing("1d3", 20)
        .advanced_treasure("E")
        .bonuses(1)
        .about("A shape-stealer that replaces its victim."),
    monster("adnd-gargoyle", "Gargoyle", Advanced, Kind::Fabulous, Cunning)
        .same_as("gargoyle")
        .figures("4+4", 5, 9)
        .flies(15)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d6"), blow(1, "horn", "1d4")])
        .abilities(&[Power::NeedsMagic.of("1")])
        .alignments(&[Chaos])
        .appearing("1d2", 20)
        .bonuses(1)
        .about("A winged horror that passes for a carving."),
    monster("adnd-gorgon", "Gorgon", Advanced, Kind::Fabulous, Mindless)
        .same_as("gorgon")
        .figures("8", 2, 12)
        .large()
        .attacks(&[blow(1, "gore", "2d6")])
        .abilities(&[Power::Breath.by(Element::Stone)])
        .appearing("1", 40)
        .advanced_treasure("E")
        .bonuses(2)
        .about("An iron-scaled bull whose breath petrifies to 60 feet."),
    monster("adnd-hell-hound", "Hell hound", Advanced, Kind::Fabulous, Cunning)
        .same_as("hell-hound")
        .figures("4-7", 4, 12)
        .attacks(&[blow(1, "bite", "1d10")])
        .abilities(&[Power::Stealthy.of("4")])
        .reminders(&[
            note(Moment::Round, "Breath", "It also scorches one foe for a point per hit die; a save halves it.")
                .working(&[damage("1", Element::Fire).scaled(Scale::Level).save(Save::Breath).on(Trigger::Round)]),
            note(Moment::Meeting, "Keen eyes", "Half the time it sees what is hidden or invisible."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 30)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A rust-red dog that breathes fire."),
    monster("adnd-hydra", "Hydra", Advanced, Kind::Fabulous, Mindless)
        .same_as("hydra")
        .figures("5-20", 5, 9)
        .large()
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Heads.plain()])
        .reminders(&[
            note(
                Moment::Meeting,
                "Bites",
                "Each bite does 1d6 if it has five or six heads, 1d8 with seven to ten, and 1d10 with more.",
            ),
        ])
        .appearing("1", 20)
        .advanced_treasure("B")
        .bonuses(1)
        .about("A marsh reptile with many heads.")
        .doubt("AD&D gives each head 8 hit points, and its figures stop at twelve heads."),
    monster("adnd-pyro-hydra", "Pyro-hydra", Advanced, Kind::Fabulous, Mindless)
        .aliases("pyrohydra, fire hydra")
        .same_as("fire-hydra")
        .figures("5-12", 5, 9)
        .large()
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Heads.plain(), Power::BreathPerHead.by(Element::Fire).of("8")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Bites",
                "Each bite does 1d6 if it has five or six heads, 1d8 with seven to ten, and 1d10 with more.",
            ),
            note(Moment::Meeting, "Fire", "Each head can breathe only twice a day."),
        ])
        .appearing("1", 20)
        .advanced_treasure("B")
        .bonuses(2)
        .about("A reddish hydra that breathes fire.")
        .doubt("No source confirms these figures. AD&D gives each head 8 hit points."),
    monster("adnd-intellect-devourer", "Intellect devourer", Advanced, Kind::Fabulous, Intelligent)
        .figures("6+6", 4, 15)
        .attacks(&[blow(4, "claw", "1d4")])
        .abilities(&[Power::NeedsMagic.of("3"), Power::Immune.by(Element::Spells)])
        .reminders(&[
            note(
                Moment::Wounded,
                "Hard to hurt",
                "Even a +3 weapon does only 1 point a hit. Very few spells touch it.",
            ),
            note(Moment::Meeting, "Psionics", "It stalks thinking prey and attacks the mind."),
            note(Moment::Kill, "Takes the body", "It moves into its victim's body and passes for them."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 60)
        .advanced_treasure("D")
        .bonuses(2)
        .about("A brain on four clawed legs that eats minds and wears the bodies. Flight is the best defence."),
    monster("adnd-jackalwere", "Jackalwere", Advanced, Kind::Fabulous, Intelligent)
        .figures("4", 4, 12)
        .attacks(&[blow(1, "bite", "2d8")])
        .abilities(&[Power::Gaze.by(Element::Sleep).of("0"), Power::NeedsMagic.of("1")])
        .reminders(&[
            note(Moment::Meeting, "Cold iron", "Weapons of cold iron harm it too. In human shape it may use a weapon."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 30)
        .advanced_treasure("C")
        .bonuses(2)
        .about("A jackal that takes human shape to join travellers, stare them to sleep and eat them."),
    monster("adnd-lamia", "Lamia", Advanced, Kind::Fabulous, Intelligent)
        .figures("9", 3, 24)
        .large()
        .attacks(&[blow(1, "dagger", "1d4")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "She can plant a suggestion and weave illusions."),
            note(Moment::Meeting, "Charm", "She can charm a person.").working(CHARM_PERSON).times(1),
            note(Moment::Hit, "Wisdom", "Her touch takes a point of wisdom for good."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 60)
        .advanced_treasure("D")
        .bonuses(2)
        .about("A woman above and a beast below, who lures travellers into ruins and leaves them witless slaves."),
    monster("adnd-lammasu", "Lammasu", Advanced, Kind::Fabulous, Intelligent)
        .plural("Lammasu")
        .same_as("lammasu")
        .figures("7+7", 6, 12)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6+1")])
        .abilities(&[Power::Cleric.of("7"), Power::MagicResistance.of("30")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Powers",
                "At will it can turn invisible or use dimension door. Protection from evil always surrounds it.",
            ),
        ])
        .alignments(&[Law])
        .appearing("1d3", 25)
        .advanced_treasure("R S T")
        .bonuses(2)
        .about("A kindly winged lion with a human face.")
        .doubt("Its level as a cleric is unconfirmed."),
    monster("adnd-leucrotta", "Leucrotta", Advanced, Kind::Fabulous, Intelligent)
        .figures("6+1", 4, 18)
        .large()
        .attacks(&[blow(1, "bite", "3d6")])
        .reminders(&[
            note(Moment::Meeting, "Mimicry", "It calls in a human voice to draw victims near."),
            note(Moment::Wounded, "Kick", "As it retreats it lashes out with two kicks of 1d6."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 40)
        .advanced_treasure("D")
        .bonuses(1)
        .about("A stag-bodied, badger-headed beast with bony ridges for teeth. It cries for help in the dark.")
        .doubt("Its treasure letters are unconfirmed."),
    monster("adnd-fire-lizard", "Fire lizard", Advanced, Kind::Fabulous, Mindless)
        .aliases("false dragon")
        .figures("10", 3, 9)
        .large()
        .attacks(&[blow(2, "claw", "1d8"), blow(1, "bite", "2d8")])
        .abilities(&[Power::BreathDice.by(Element::Fire).of("2d6"), Power::Immune.by(Element::Fire)])
        .appearing("1d3", 40)
        .advanced_treasure("B Qx10 S T")
        .bonuses(1)
        .about("A huge, wingless lizard that puffs flame and is often taken for a red dragon. It sleeps much and hoards shiny things."),
    monster("adnd-lurker-above", "Lurker above", Advanced, Kind::Fabulous, Mindless)
        .plural("Lurkers above")
        .figures("10", 6, 1)
        .flies(9)
        .large()
        .attacks(&[blow(1, "smother", "1d6").with(Power::Constrict.of("1d6"))])
        .abilities(&[Power::Stealthy.of("4")])
        .reminders(&[
            note(Moment::Hit, "Suffocate", "Those beneath it die in this many rounds unless it is killed first.")
                .rolling("1d4+1"),
        ])
        .appearing("1", 95)
        .advanced_treasure("C Y")
        .bonuses(2)
        .about("A flat, grey creature that passes for the ceiling and drops over everyone below."),
    monster("adnd-manticore", "Manticore", Advanced, Kind::Fabulous, Cunning)
        .aliases("manticora")
        .same_as("manticora")
        .figures("6+3", 4, 12)
        .flies(18)
        .large()
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d8")])
        .abilities(&[Power::Volley.of("1d6")])
        .alignments(&[Chaos])
        .appearing("1d2", 20)
        .advanced_treasure("E")
        .bonuses(1)
        .about("A man-faced lion that throws its tail spikes."),
    monster("adnd-medusa", "Medusa", Advanced, Kind::Fabulous, Intelligent)
        .plural("Medusae")
        .same_as("medusa")
        .figures("6+1", 5, 9)
        .attacks(&[blow(1, "snake bite", "1d6")])
        .abilities(&[Power::Poison.of("0"), Power::Gaze.by(Element::Stone).of("0")])
        .alignments(&[Chaos])
        .appearing("1", 50)
        .advanced_treasure("P Qx10 X Y")
        .bonuses(2)
        .about("A snake-haired woman whose face petrifies."),
    monster("adnd-mimic", "Mimic", Advanced, Kind::Fabulous, Cunning)
        .figures("7-10", 7, 3)
        .large()
        .attacks(&[blow(1, "blow", "3d4")])
        .reminders(&[
            note(Moment::Meeting, "Disguise", "It passes for a chest, a door or stonework until it is touched."),
            note(Moment::Hit, "Glue", "Whatever touches it sticks fast."),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A shape-shifter that waits in the form of something worth handling. The smaller ones can be bribed with food."),
    monster("adnd-mind-flayer", "Mind flayer", Advanced, Kind::Fabulous, Intelligent)
        .aliases("illithid")
        .figures("8+4", 5, 12)
        .attacks(&[blow(4, "tentacle", "2")])
        .abilities(&[Power::MagicResistance.of("90")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Mind blast",
                "It can stun or madden everyone in a cone 6 inches long who fails to save.",
            ),
            note(Moment::Hit, "Brain", "A tentacle that hits reaches the brain, and kills, in this many rounds.")
                .rolling("1d4"),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 50)
        .advanced_treasure("B S T X")
        .bonuses(2)
        .about("A squid-headed schemer that stuns its prey with a thought and eats their brains. Spells seldom touch it."),
    monster("adnd-minotaur", "Minotaur", Advanced, Kind::Fabulous, Cunning)
        .same_as("minotaur")
        .figures("6+3", 6, 12)
        .large()
        .attacks(&[blow(1, "gore", "2d4")])
        .abilities(&[Power::Alert.of("1")])
        .reminders(&[note(Moment::Meeting, "Weapons", "It may bite for 1d4 or swing a weapon instead of goring.")])
        .alignments(&[Chaos])
        .appearing("1d3", 20)
        .advanced_treasure("C")
        .about("A bull-headed man-eater of the maze."),
    monster("adnd-guardian-naga", "Guardian naga", Advanced, Kind::Fabulous, Intelligent)
        .figures("11-12", 3, 15)
        .large()
        .attacks(&[
            blow(1, "bite", "1d6").with(Power::Poison.of("0")),
            blow(1, "coil", "2d8").with(Power::Constrict.of("2d8")),
        ])
        .abilities(&[Power::Cleric.of("6")])
        .reminders(&[
            note(Moment::Meeting, "Spit", "It can spit venom at one foe, who saves against poison or dies.")
                .working(&[brings(Element::Poison).save(Save::Death)])
                .times(1),
        ])
        .alignments(&[Law])
        .appearing("1d2", 75)
        .advanced_treasure("H")
        .bonuses(2)
        .about("A wise serpent with a human face, set to watch a treasure or a captive evil. It warns before it strikes."),
    monster("adnd-spirit-naga", "Spirit naga", Advanced, Kind::Fabulous, Intelligent)
        .figures("9-10", 4, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d3")])
        .abilities(&[
            Power::Poison.of("0"),
            Power::Gaze.by(Element::Charm).of("0"),
            Power::MagicUser.of("5"),
            Power::Cleric.of("4"),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 60)
        .advanced_treasure("B T X")
        .bonuses(2)
        .about("A foul, human-headed serpent of ruins. It enslaves with a look and has spells and venom for the rest."),
    monster("adnd-neo-otyugh", "Neo-otyugh", Advanced, Kind::Fabulous, Cunning)
        .figures("10-12", 0, 6)
        .large()
        .attacks(&[blow(2, "tentacle", "1d12"), blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Alert.of("0")])
        .reminders(&[note(Moment::Hit, "Disease", "Its bite is very likely to bring a fever.")])
        .appearing("1", 75)
        .bonuses(1)
        .about("A larger, cleverer and tougher otyugh. It lies in filth with one eye stalk raised."),
    monster("adnd-otyugh", "Otyugh", Advanced, Kind::Fabulous, Cunning)
        .figures("6-8", 3, 6)
        .attacks(&[blow(2, "tentacle", "1d8"), blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Alert.of("0")])
        .reminders(&[note(Moment::Hit, "Disease", "Its bite is very likely to bring a fever.")])
        .appearing("1", 75)
        .bonuses(1)
        .about("A three-legged eater of refuse. Other monsters often keep one to guard the midden."),
    monster("adnd-owlbear", "Owlbear", Advanced, Kind::Fabulous, Cunning)
        .aliases("owl bear")
        .same_as("owl-bear")
        .figures("5+2", 5, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d6").with(Power::Hug.of("2d8")), blow(1, "bite", "1d4")])
        .appearing("1d2", 30)
        .advanced_treasure("C")
        .bonuses(1)
        .about("A beaked bear with a vile temper."),
    monster("adnd-purple-worm", "Purple worm", Advanced, Kind::Fabulous, Mindless)
        .same_as("purple-worm")
        .figures("15", 6, 9)
        .large()
        .attacks(&[
            blow(1, "bite", "2d12").with(Power::Swallow.plain()),
            blow(1, "sting", "2d4").with(Power::Poison.of("0")),
        ])
        .appearing("1", 30)
        .advanced_treasure("B Qx5 X")
        .bonuses(2)
        .about("A vast burrower that swallows people whole."),
    monster("adnd-roper", "Roper", Advanced, Kind::Fabulous, Intelligent)
        .figures("11", 0, 3)
        .large()
        .attacks(&[blow(1, "bite", "5d4")])
        .abilities(&[
            Power::Immune.by(Element::Lightning),
            Power::Resists.by(Element::Cold),
            Power::MagicResistance.of("80"),
        ])
        .reminders(&[
            note(
                Moment::Round,
                "Strands",
                "It shoots up to six sticky strands. A hit halves the victim's strength and reels them in.",
            ),
            note(Moment::Wounded, "Fire", "It saves badly against fire."),
            note(Moment::Death, "Gizzard", "Its gizzard may hold gems."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 95)
        .bonuses(2)
        .about("A false stalagmite that hauls its prey to its mouth on long strands. Fire is the one thing that it fears."),
    monster("adnd-rust-monster", "Rust monster", Advanced, Kind::Fabulous, Mindless)
        .same_as("rust-monster")
        .figures("5", 2, 18)
        .attacks(&[blow(2, "feeler", "0")])
        .abilities(&[Power::Rust.plain()])
        .appearing("1", 10)
        .advanced_treasure("Qx10")
        .bonuses(1)
        .about("A harmless-looking beast that eats metal."),
    monster("adnd-shambling-mound", "Shambling mound", Advanced, Kind::Fabulous, Cunning)
        .aliases("shambler")
        .figures("8-11", 0, 6)
        .large()
        .attacks(&[blow(2, "arm", "2d8")])
        .abilities(&[
            Power::Immune.by(Element::Fire),
            Power::HealedBy.by(Element::Lightning),
            Power::Resists.by(Element::Weapons),
            Power::Resists.by(Element::Cold),
        ])
        .reminders(&[
            note(Moment::Hit, "Smother", "If both arms hit one foe, it draws them in and they begin to suffocate."),
            note(Moment::Wounded, "Growth", "Lightning adds a hit die to it."),
        ])
        .appearing("1d2", 30)
        .advanced_treasure("B T X")
        .bonuses(2)
        .about("A walking heap of rotting plants that soaks up blows. Fire does nothing and lightning feeds it."),
    monster("adnd-shedu", "Shedu", Advanced, Kind::Fabulous, Intelligent)
        .plural("Shedu")
        .figures("9+9", 4, 12)
        .flies(24)
        .large()
        .attacks(&[blow(2, "hoof", "1d6")])
        .abilities(&[Power::MagicResistance.of("25")])
        .reminders(&[note(Moment::Meeting, "Powers", "It can turn ethereal at will, and has great powers of the mind.")])
        .alignments(&[Law])
        .appearing("1d2", 25)
        .advanced_treasure("G")
        .bonuses(1)
        .about("A winged bull with a bearded human head, which travels the world helping the good."),
    monster("adnd-su-monster", "Su-monster", Advanced, Kind::Fabulous, Cunning)
        .figures("5+5", 6, 9)
        .attacks(&[blow(4, "claw", "1d4"), blow(1, "bite", "2d4")])
        .reminders(&[note(Moment::Meeting, "Psionics", "Once a day it can lash out with its mind.")])
        .appearing("1d2", 30)
        .advanced_treasure("C Y")
        .bonuses(1)
        .about("A vicious, monkey-like beast that hangs by its tail to bring all four claws to bear."),
    monster("adnd-trapper", "Trapper", Advanced, Kind::Fabulous, Intelligent)
        .figures("12", 3, 3)
        .large()
        .attacks(&[blow(1, "crush", "4").with(Power::Constrict.of("4"))])
        .abilities(&[Power::Stealthy.of("5"), Power::Resists.by(Element::Fire), Power::Resists.by(Element::Cold)])
        .reminders(&[
            note(Moment::Meeting, "Ambush", "It passes for the floor 95% of the time."),
            note(
                Moment::Hit,
                "Smother",
                "Add the victim's armour class to each round's damage. Those inside cannot use weapons, and die in six rounds.",
            ),
        ])
        .appearing("1", 85)
        .advanced_treasure("G")
        .bonuses(2)
        .about("A living floor, often with a lump like a chest for bait. It folds over everyone who walks to the middle."),
    monster("adnd-umber-hulk", "Umber hulk", Advanced, Kind::Fabulous, Intelligent)
        .same_as("umber-hulk")
        .figures("8+8", 2, 6)
        .large()
        .attacks(&[blow(2, "claw", "3d4"), blow(1, "bite", "1d9+1")])
        .abilities(&[Power::Gaze.by(Element::Confusion).of("0")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Confusion",
                "Its gaze confuses for this many rounds. It burrows through rock at 1 inch.",
            )
            .rolling("3d4"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 30)
        .advanced_treasure("G")
        .bonuses(2)
        .about("A tunneller whose four eyes addle the mind."),
    monster("adnd-will-o-wisp", "Will-o-wisp", Advanced, Kind::Fabulous, Intelligent)
        .aliases("will-o'-the-wisp")
        .same_as("will-o-wisp")
        .figures("9", -8, 0)
        .flies(18)
        .attacks(&[blow(1, "shock", "2d8")])
        .abilities(&[Power::Immune.by(Element::Spells)])
        .reminders(&[
            note(
                Moment::Meeting,
                "Lure",
                "It can dim to invisibility, and leads travellers into danger. Magic missile is among the few spells that affect it.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1d3", 5)
        .advanced_treasure("Z")
        .bonuses(2)
        .about("A dancing light that feeds on the dying."),
    monster("adnd-wyvern", "Wyvern", Advanced, Kind::Fabulous, Cunning)
        .same_as("wyvern")
        .figures("7+7", 3, 6)
        .flies(24)
        .large()
        .attacks(&[blow(1, "bite", "2d8"), blow(1, "sting", "1d6").with(Power::Poison.of("0"))])
        .alignments(&[Chaos])
        .appearing("1", 30)
        .advanced_treasure("E")
        .bonuses(1)
        .about("A two-legged cousin of dragons with a deadly sting."),
];
