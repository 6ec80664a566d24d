//! Beasts of fable, and the stranger things that live below ground.

use super::ONE_SOURCE;
use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{Band, Edition::*, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::Condition;
use crate::rules::effects::written::impose;
use crate::rules::effects::{Effect, Limit, Trigger};
use crate::rules::treasure::TreasureType;

const HEADS: Note = note(
    Moment::Wounded,
    "Heads",
    "Every 6 points of damage kill a head. The rest fight on at the level of the full number.",
);
const ROC_TEMPER: Note = note(
    Moment::Meeting,
    "Temper",
    "Away from the nest it is hostile to all but the Lawful. If they leave it room, it befriends them on 81 or more.",
)
.rolling("1d100");
const YIELDS: Effect = impose(Condition::Surrendered).within(Limit::HitPoints, 1, 3);
const ROC_SIZE: &str = "The books say only to double or treble the small roc; we apply that to hit dice and damage.";

pub(super) static LISTINGS: &[Listing] = &[
    monster("basilisk", "Basilisk", Booklets, Kind::Fabulous, Mindless)
        .figures("6+1", 4, 6)
        .large()
        .attacks(&[blow(1, "bite", "1d10").with(Power::Touch.by(Element::Stone))])
        .abilities(&[Power::Gaze.by(Element::Stone)])
        .reminders(&[note(Moment::Meeting, "Mirror", "In good light, its own reflection can turn it to stone.")])
        .alignments(&[Chaos])
        .appearing("1d6", 40)
        .treasure(TreasureType::F)
        .bonuses(2)
        .about("A sluggish, stupid reptile whose look and touch both petrify. Lifelike statues are the usual warning."),
    monster("beholder", "Beholder", Greyhawk, Kind::Fabulous, Intelligent)
        .aliases("eye tyrant, sphere of many eyes")
        .figures("12", 0, 3)
        .flies(3)
        .hit_points("40")
        .large()
        .attacks(&[blow(1, "bite", "1d4+1")])
        .abilities(&[Power::Eyes.plain()])
        .reminders(&[
            note(Moment::Meeting, "Small eyes", "Charm person, charm monster, sleep, telekinesis, flesh to stone, disintegrate, fear, slow, serious wounds and death."),
            note(Moment::Meeting, "Great eye", "Its ray stops all magic in front of it."),
            note(Moment::Wounded, "Parts", "The body is AC 0 with 40 hit points, each stalk AC 2 with 10, and the eyes AC 7; the great eye has 20."),
            note(Moment::Death, "Hoard", "Take the valuables from type I and the magic from type F."),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("1", 90)
        .treasure(TreasureType::I)
        .bonuses(2)
        .about("A floating globe a yard across, with ten eyes on stalks and one great eye. It is greedy, clever and almost always at home.")
        .doubt("It attacks and saves as 12 hit dice on one secondary source. The odds of hitting each part are from AD&D."),
    monster("blink-dog", "Blink dog", Greyhawk, Kind::Fabulous, Intelligent)
        .figures("4", 5, 12)
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Blinks.plain()])
        .reminders(&[
            note(Moment::Meeting, "Blinking", "It reappears 1 to 4 feet from a foe, never inside anything solid, and bites at once. Roll for the direction.").rolling("1d8"),
            note(Moment::Meeting, "Old enemies", "They attack any displacer beast."),
            note(Moment::Wounded, "Vanishing", "In real danger the whole pack blinks away for good."),
        ])
        .alignments(&[Law])
        .appearing("4d4", 30)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("Clever, Lawful wild dogs that flicker from place to place as they fight."),
    monster("carrion-crawler", "Carrion crawler", Greyhawk, Kind::Vermin, Mindless)
        .figures("3+1", 3, 12)
        .large()
        .attacks(&[blow(8, "tentacle", "0")])
        .attacks_1974(&[blow(8, "tentacle", "0")])
        .abilities(&[Power::Paralyse.plain()])
        .reminders(&[
            note(Moment::Meeting, "Climbing", "It runs along walls and ceilings at full speed."),
            note(Moment::Meeting, "Soft body", "Only the head is AC 3; the body is AC 7."),
        ])
        .appearing("1d6", 60)
        .treasure(TreasureType::B)
        .bonuses(1)
        .about("A nine-foot, many-legged scavenger that makes its own carrion. Eight paralysing feelers can stop a front rank in one round.")
        .doubt("Its hit dice and the reading of its two armour classes each rest on one secondary source."),
    monster("centaur", "Centaur", Booklets, Kind::Fabulous, Intelligent)
        .figures("4", 5, 18)
        .large()
        .attacks(&[blow(2, "hoof", "1d6"), blow(1, "weapon", "1d8")])
        .attacks_1974(&[blow(1, "weapon", "1d6"), blow(1, "hoof", "1d6")])
        .abilities(&[Power::Shoots.of("1d6")])
        .alignments(&[Law, Neutrality])
        .appearing("2d10", 5)
        .treasure(TreasureType::ALand)
        .band(Band::Centaurs)
        .about("Half man and half horse, and fights as both. Half carry clubs, a quarter lances and a quarter bows; their families stay in a hidden glen."),
    monster("chimera", "Chimera", Booklets, Kind::Fabulous, Cunning)
        .figures("9", 4, 12)
        .flies(18)
        .large()
        .attacks(&[
            blow(2, "claw", "1d3"),
            blow(1, "goat horn", "1d4"),
            blow(1, "lion bite", "2d4"),
            blow(1, "dragon bite", "3d6"),
        ])
        .attacks_1974(&[blow(1, "goat horn", "1d6"), blow(1, "lion bite", "1d6"), blow(1, "dragon bite", "1d6")])
        .abilities(&[Power::BreathDice.by(Element::Fire).of("3d6")])
        .reminders(&[
            note(Moment::Meeting, "Breath", "The fire reaches 50 feet, and the dragon head cannot bite in the same round."),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("1d4", 50)
        .treasure(TreasureType::F)
        .bonuses(1)
        .about("A winged patchwork of lion, goat and dragon, with a head of each.")
        .doubt("The range of its breath is printed as 5 feet; we read inches."),
    monster("cockatrice", "Cockatrice", Booklets, Kind::Fabulous, Mindless)
        .figures("5", 6, 9)
        .flies(18)
        .attacks(&[blow(1, "peck", "1d6").with(Power::Touch.by(Element::Stone))])
        .alignments(&[Chaos])
        .appearing("1d8", 35)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A witless flying thing, part cock and part serpent. Its look is harmless, but its touch petrifies."),
    monster("displacer-beast", "Displacer beast", Greyhawk, Kind::Fabulous, Cunning)
        .figures("6", 4, 15)
        .large()
        .attacks(&[blow(2, "tentacle", "2d4")])
        .abilities(&[Power::Displaced.plain(), Power::SavesAsFighter.of("12")])
        .reminders(&[note(Moment::Meeting, "Old enemies", "It and blink dogs fight whenever they meet.")])
        .alignments(&[Chaos])
        .appearing("1d4+1", 35)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A dark, six-legged cat with barbed tentacles at its shoulders. It always stands about a yard from where it seems to.")
        .doubt(ONE_SOURCE),
    monster("doppleganger", "Doppleganger", Greyhawk, Kind::Fabulous, Intelligent)
        .aliases("doppelganger, shapeshifter")
        .figures("4", 5, 9)
        .attacks(&[blow(1, "blow", "1d12")])
        .abilities(&[
            Power::SavesAsFighter.of("10"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
        ])
        .reminders(&[
            note(Moment::Meeting, "Double", "It can copy anyone it has watched. If it can take their place, it strikes later and by surprise."),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("3d4", 25)
        .treasure(TreasureType::E)
        .bonuses(1)
        .about("A shape-stealer that picks off one of a party and walks on in their place."),
    monster("ent", "Ent", Booklets, Kind::Fabulous, Intelligent)
        .aliases("treant, tree man")
        .figures("8", 2, 6)
        .large()
        .attacks(&[blow(2, "limb", "3d6")])
        .reminders(&[
            note(Moment::Meeting, "Trees", "Each can wake two trees within 60 feet, which move 30 feet a turn and fight for it."),
            note(Moment::Meeting, "Size", "A small ent strikes for 2d8 and a great one for 4d6."),
        ])
        .alignments(&[Law])
        .appearing("2d10", 0)
        .bonuses(1)
        .about("A tree-like guardian, met only in woodland. Though Lawful, it takes little interest in quarrels that leave its trees alone."),
    monster("gargoyle", "Gargoyle", Booklets, Kind::Fabulous, Cunning)
        .figures("4", 5, 9)
        .flies(15)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "horn", "1d4"), blow(1, "bite", "1d6")])
        .abilities(&[Power::Stony.plain(), Power::Hostile.of("75")])
        .alignments(&[Chaos])
        .appearing("2d10", 25)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("A horned, bat-winged brute that passes for a carving. It lays ambushes and attacks nearly anything, Chaotic or not.")
        .doubt("The need for magic weapons rests on one secondary source."),
    monster("gorgon", "Gorgon", Booklets, Kind::Fabulous, Cunning)
        .figures("8", 2, 12)
        .large()
        .attacks(&[blow(1, "butt", "2d6")])
        .abilities(&[Power::Breath.by(Element::Stone)])
        .reminders(&[note(Moment::Meeting, "Breath", "It reaches 60 feet.")])
        .alignments(&[Chaos])
        .appearing("1d4", 50)
        .treasure(TreasureType::E)
        .bonuses(2)
        .about("A bull plated with iron scales, whose breath can turn a whole party to stone."),
    monster("griffon", "Griffon", Booklets, Kind::Fabulous, Cunning)
        .aliases("gryphon, griffin")
        .figures("7", 3, 12)
        .flies(30)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d8")])
        .reminders(&[
            note(Moment::Meeting, "Wild", "A wild one needs little excuse to attack, and none near its lair."),
            note(Moment::Meeting, "Horses", "It will go for any horse within 360 feet, even when tame."),
        ])
        .appearing("2d8", 10)
        .treasure(TreasureType::E)
        .about("Half eagle and half lion. Tamed, it is the finest of steeds, but it can never share a stable or a march with horses."),
    monster("harpy", "Harpy", Greyhawk, Kind::Fabulous, Intelligent)
        .figures("3", 7, 6)
        .flies(15)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "weapon", "1d6")])
        .abilities(&[Power::Aura.by(Element::Charm)])
        .reminders(&[
            note(Moment::Meeting, "Song", "Those who fail to save walk straight to the singer. The charm is complete once she touches them."),
        ])
        .alignments(&[Chaos])
        .appearing("2d6", 20)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("A woman above and an eagle below, who hates all mankind and sings travellers to their deaths."),
    monster("hell-hound", "Hell hound", Greyhawk, Kind::Fabulous, Cunning)
        .figures("3-7", 4, 12)
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::BreathPerDie.by(Element::Fire), Power::Stealthy.of("4")])
        .reminders(&[
            note(Moment::Meeting, "Keen senses", "It finds what is hidden or invisible on 75 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("2d4", 25)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("A rust-red, fire-breathing hound, sly and silent. Fire giants keep them.")
        .doubt("The book gives no figure for its stealth; surprise on 1–4 is our own."),
    monster("hippogriff", "Hippogriff", Booklets, Kind::Fabulous, Cunning)
        .figures("3+1", 5, 18)
        .flies(36)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "1d10")])
        .reminders(&[note(Moment::Meeting, "Pegasi", "It will not herd with pegasi, and usually fights them.")])
        .alignments(&[Law])
        .appearing("2d8", 0)
        .about("A beaked and winged steed, shy of people and fierce when pressed. It will carry only a Lawful rider."),
    monster("homunculus", "Homunculus", Greyhawk, Kind::Construct, Cunning)
        .plural("Homunculi")
        .figures("2", 7, 6)
        .flies(18)
        .attacks(&[blow(1, "bite", "1d3").with(Power::Touch.by(Element::Sleep))])
        .abilities(&[Power::Immune.by(Element::Sleep), Power::Immune.by(Element::Charm)])
        .reminders(&[
            note(Moment::Death, "Maker", "Its maker feels its death, and may be hurt by it.").rolling("2d10"),
        ])
        .appearing("1", 0)
        .bonuses(1)
        .about("A little winged servant that a magic-user has brewed. It spies and fetches for its maker.")
        .doubt("Greyhawk’s monster list gives no description. The sleep bite and the bond with its maker are recalled."),
    monster("hydra", "Hydra", Booklets, Kind::Fabulous, Mindless)
        .figures("5-12", 5, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Heads.plain()])
        .reminders(&[HEADS])
        .appearing("1", 25)
        .treasure(TreasureType::B)
        .bonuses(1)
        .about("A huge reptile with five to twelve heads, all of which bite at once. It fights as a fighter of as many levels as it had heads.")
        .doubt("The bite grows to 1d8 at seven heads and 1d10 at eleven; those thresholds are from a later book."),
    monster("fire-hydra", "Fire-breathing hydra", Greyhawk, Kind::Fabulous, Mindless)
        .aliases("fire hydra, pyrohydra")
        .figures("5-12", 5, 12)
        .large()
        .attacks(&[blow(1, "bite", "1d6")])
        .abilities(&[Power::Heads.plain(), Power::BreathPerHead.by(Element::Fire).of("6")])
        .reminders(&[HEADS])
        .appearing("1", 25)
        .treasure(TreasureType::B)
        .bonuses(2)
        .about("A hydra of the deepest levels, each of whose heads can breathe fire. Every head cut off is one flame fewer.")
        .doubt("Greyhawk names it without figures. Its heads and breath are our own ruling."),
    monster("lammasu", "Lammasu", Greyhawk, Kind::Fabulous, Intelligent)
        .plural("Lammasu")
        .figures("6+2", 6, 12)
        .flies(24)
        .large()
        .attacks(&[blow(2, "claw", "1d6")])
        .abilities(&[Power::Cleric.of("6")])
        .reminders(&[
            note(Moment::Meeting, "Ward", "Protection from evil always covers all within 10 feet of it."),
            note(Moment::Meeting, "Powers", "It can turn invisible and use dimension door."),
        ])
        .alignments(&[Law])
        .appearing("2d4", 40)
        .treasure(TreasureType::ALand)
        .bonuses(2)
        .about("A winged lion with a human face, who befriends and shields the Lawful. It speaks every human tongue of Law and Neutrality.")
        .doubt("Its treasure type is our reading of a garbled entry."),
    monster("manticora", "Manticora", Booklets, Kind::Fabulous, Cunning)
        .aliases("manticore")
        .figures("6+1", 4, 12)
        .flies(18)
        .large()
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d8")])
        .abilities(&[Power::Volley.of("1d6")])
        .alignments(&[Chaos])
        .appearing("1d4", 25)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A winged lion with a man’s face and a taste for men. It flings the 24 iron spikes of its tail like crossbow bolts before it closes."),
    monster("medusa", "Medusa", Booklets, Kind::Fabulous, Intelligent)
        .plural("Medusae")
        .figures("4", 8, 9)
        .attacks(&[blow(1, "weapon", "1d6"), blow(1, "snake bite", "1d3").with(Power::Poison.plain())])
        .abilities(&[Power::Gaze.by(Element::Stone)])
        .reminders(&[
            note(Moment::Meeting, "Mirror", "She schemes to be looked at, but her own reflection petrifies her."),
        ])
        .alignments(&[Chaos])
        .appearing("1d4", 75)
        .treasure(TreasureType::F)
        .bonuses(2)
        .about("A snake-bodied woman with asps for hair. She hides her face until her guests are close.")
        .doubt("The book gives no damage for the snakes; 1d3 is our own."),
    monster("minotaur", "Minotaur", Booklets, Kind::Fabulous, Cunning)
        .figures("6", 6, 12)
        .large()
        .attacks(&[blow(1, "butt", "2d4"), blow(1, "bite", "1d3"), blow(1, "weapon", "1d8")])
        .abilities(&[Power::Fearless.plain(), Power::Hostile.of("100")])
        .reminders(&[note(Moment::Meeting, "Pursuit", "It keeps up a chase for as long as it can see its quarry.")])
        .alignments(&[Neutrality, Chaos])
        .appearing("1d8", 10)
        .treasure(TreasureType::C)
        .about("A bull-headed man-eater, larger than any man. There is no talking to it; break its line of sight or fight."),
    monster("owl-bear", "Owl bear", Greyhawk, Kind::Fabulous, Cunning)
        .aliases("owlbear")
        .figures("5", 5, 12)
        .large()
        .attacks(&[blow(2, "claw", "1d6").with(Power::Hug.of("2d8")), blow(1, "bite", "1d12")])
        .abilities(&[Power::Fearless.plain(), Power::Hostile.of("100")])
        .appearing("1d4+1", 40)
        .treasure(TreasureType::C)
        .bonuses(1)
        .about("Eight feet of fur, feathers and bad temper. It rushes anything that moves and does not stop until one of them is dead.")
        .doubt(ONE_SOURCE),
    monster("pegasus", "Pegasus", Booklets, Kind::Fabulous, Cunning)
        .plural("Pegasi")
        .aliases("winged horse")
        .figures("2+2", 6, 24)
        .flies(48)
        .large()
        .attacks(&[blow(2, "hoof", "1d8")])
        .reminders(&[
            note(Moment::Meeting, "Steed", "Once caught it serves only the Lawful, and fights as a heavy horse."),
        ])
        .alignments(&[Law])
        .appearing("1d12", 0)
        .about("A wild winged horse, very shy and faster than almost anything in the air."),
    monster("phase-spider", "Phase spider", Greyhawk, Kind::Vermin, Cunning)
        .figures("5", 6, 6)
        .large()
        .attacks(&[blow(1, "bite", "1d6").with(Power::Poison.plain())])
        .abilities(&[Power::Phases.plain()])
        .reminders(&[
            note(Moment::Meeting, "Pinning it", "Phase door holds it in this world for 7 rounds. Anyone ethereal can strike it freely."),
            note(Moment::Meeting, "Webs", "It moves 15 in its web."),
        ])
        .appearing("1d6", 80)
        .treasure(TreasureType::E)
        .bonuses(2)
        .about("It looks like any giant spider until it slips out of the world, returning only to bite.")
        .doubt(ONE_SOURCE),
    monster("purple-worm", "Purple worm", Booklets, Kind::Fabulous, Mindless)
        .figures("15", 6, 6)
        .large()
        .attacks(&[
            blow(1, "bite", "2d12").with(Power::Swallow.plain()),
            blow(1, "sting", "1d8").with(Power::Poison.plain()),
        ])
        .attacks_1974(&[
            blow(1, "bite", "1d6").with(Power::Swallow.plain()),
            blow(1, "sting", "1d6").with(Power::Poison.plain()),
        ])
        .abilities(&[Power::Fearless.plain(), Power::Hostile.of("100")])
        .reminders(&[
            note(Moment::Hit, "Swallowed", "Whoever it swallows dies in 6 rounds, and after 12 turns nothing is left to raise."),
        ])
        .appearing("1d4", 25)
        .treasure(TreasureType::D)
        .bonuses(2)
        .about("A burrowing mouth up to 50 feet long with a poisoned tail. It may lie under any ground, and it is always hungry."),
    monster("roc", "Roc", Booklets, Kind::Fabulous, Cunning)
        .aliases("small roc, giant eagle")
        .figures("6", 4, 6)
        .flies(48)
        .large()
        .attacks(&[blow(2, "claw", "1d6"), blow(1, "bite", "1d12")])
        .reminders(&[ROC_TEMPER])
        .alignments(&[Law, Neutrality])
        .appearing("1d20", 20)
        .treasure(TreasureType::I)
        .band(Band::Rocs)
        .about("A giant eagle, the least of its kind, nesting on peaks that few can climb. It tolerates only the Lawful."),
    monster("large-roc", "Large roc", Booklets, Kind::Fabulous, Cunning)
        .aliases("medium roc")
        .figures("12", 4, 6)
        .flies(48)
        .large()
        .attacks(&[blow(2, "claw", "2d6"), blow(1, "bite", "2d12")])
        .attacks_1974(&[blow(1, "bite", "2d6")])
        .reminders(&[ROC_TEMPER])
        .alignments(&[Law, Neutrality])
        .appearing("1d20", 20)
        .treasure(TreasureType::I)
        .band(Band::Rocs)
        .about("A roc of twice the common size, able to carry off a horse and its rider.")
        .doubt(ROC_SIZE),
    monster("giant-roc", "Giant roc", Booklets, Kind::Fabulous, Cunning)
        .figures("18", 4, 6)
        .flies(48)
        .large()
        .attacks(&[blow(2, "claw", "3d6"), blow(1, "bite", "3d12")])
        .attacks_1974(&[blow(1, "bite", "3d6")])
        .reminders(&[ROC_TEMPER])
        .alignments(&[Law, Neutrality])
        .appearing("1d20", 20)
        .treasure(TreasureType::I)
        .band(Band::Rocs)
        .about("The roc of sailors’ tales, three times the common size, which feeds elephants to its chicks.")
        .doubt(ROC_SIZE),
    monster("rust-monster", "Rust monster", Greyhawk, Kind::Fabulous, Mindless)
        .figures("5", 2, 12)
        .attacks(&[blow(1, "touch", "0")])
        .attacks_1974(&[blow(1, "touch", "0")])
        .abilities(&[Power::Rust.plain()])
        .reminders(&[
            note(Moment::Hit, "Magic is no help", "Enchanted arms and armour crumble like any other. Left alone, it stops to eat the rust."),
        ])
        .appearing("1d2", 0)
        .bonuses(1)
        .about("A harmless-looking beast that smells iron and hurries to it. It hurts nobody and can ruin a party.")
        .doubt(ONE_SOURCE),
    monster("sea-monster", "Sea monster", Booklets, Kind::Fabulous, Mindless)
        .aliases("sea serpent")
        .figures("15", 4, 0)
        .swims(15)
        .large()
        .attacks(&[blow(1, "bite", "3d6")])
        .attacks_1974(&[blow(1, "bite", "3d6")])
        .reminders(&[note(Moment::Meeting, "Size", "Greater ones have 30 or 45 hit dice and bite for 4d6.")])
        .appearing("1", 0)
        .about("A serpent or ancient reptile of the deep, at least as big as a purple worm. It is mostly a spectacle, but may guard a sunken hoard.")
        .doubt("The books leave it to the referee. Its armour class and speed rest on one secondary source."),
    monster("stirge", "Stirge", Greyhawk, Kind::Vermin, Mindless)
        .figures("1", 7, 3)
        .flies(18)
        .attacks(&[blow(1, "bite", "1d3").with(Power::BloodDrain.of("1d4"))])
        .attacks_1974(&[blow(1, "bite", "1d3").with(Power::BloodDrain.of("1d4"))])
        .abilities(&[Power::FightsAsFighter.of("4")])
        .reminders(&[note(Moment::Kill, "Gorged", "Having drained its victim, it flaps away to digest.")])
        .appearing("3d10", 55)
        .treasure(TreasureType::D)
        .bonuses(1)
        .about("A feathered bloodsucker with a long snout, drawn to anything warm. Once fastened, it holds on until one of the two is dead.")
        .doubt("Its move on the ground is our own."),
    monster("triton", "Triton", Greyhawk, Kind::Fabulous, Intelligent)
        .figures("5-7", 5, 0)
        .swims(15)
        .attacks(&[blow(1, "trident", "3d6")])
        .abilities(&[Power::MagicResistance.of("90")])
        .reminders(&[
            note(Moment::Meeting, "Spells", "It has one spell for each hit die: up to 2nd level with 5 dice, 3rd with 6 and 4th with 7."),
            note(Moment::Meeting, "Rank", "Armour class runs from 6 to 4. The hoard is type F for 5 hit dice, G for 6 and H for 7."),
            note(Moment::Meeting, "Steeds", "On sea horses they move 24."),
        ])
        .appearing("5d6", 25)
        .treasure(TreasureType::G)
        .bonuses(2)
        .about("A nobler and more magical kind of merman, who never comes ashore."),
    monster("umber-hulk", "Umber hulk", Greyhawk, Kind::Fabulous, Cunning)
        .figures("8", 2, 6)
        .large()
        .attacks(&[blow(2, "claw", "2d6"), blow(1, "bite", "2d4")])
        .abilities(&[Power::Gaze.by(Element::Confusion)])
        .reminders(&[
            note(Moment::Meeting, "Burrowing", "It digs through 10 feet of rock a turn, so it may come out of any wall."),
        ])
        .appearing("1d4", 50)
        .treasure(TreasureType::E)
        .bonuses(1)
        .about("A squat, eight-foot man-eater with great mandibles and four bewildering eyes. In poor light it can pass for something more human.")
        .doubt(ONE_SOURCE),
    monster("unicorn", "Unicorn", Booklets, Kind::Fabulous, Intelligent)
        .figures("4", 2, 24)
        .large()
        .attacks(&[blow(2, "hoof", "1d8"), blow(1, "horn", "1d16")])
        .attacks_1974(&[blow(1, "hoof", "1d6"), blow(1, "horn", "1d6")])
        .abilities(&[Power::SavesAsMagicUser.of("11"), Power::Alert.of("0")])
        .reminders(&[
            note(Moment::Meeting, "Wary", "It senses foes at 240 feet, and lets only a pure-hearted maiden approach or ride it."),
            note(Moment::Meeting, "Charge", "Its horn counts as a lance in the first charge, and as a spear afterwards."),
            note(Moment::Wounded, "Escape", "Once a day it can take itself and a rider 360 feet by dimension door."),
        ])
        .alignments(&[Law])
        .appearing("1d4", 0)
        .bonuses(1)
        .about("Fierce, shy and deeply magical. It keeps away from people unless cornered."),
    monster("will-o-wisp", "Will o’wisp", Greyhawk, Kind::Fabulous, Intelligent)
        .aliases("will-o-the-wisp")
        .figures("9", -8, 18)
        .flies(18)
        .attacks(&[blow(1, "shock", "2d6")])
        .attacks_1974(&[blow(1, "shock", "2d6")])
        .reminders(&[
            note(Moment::Meeting, "Lure", "It leads travellers into bogs, and fights only when cornered. It can change shape, dim or vanish at will."),
            note(Moment::Meeting, "Metal", "Any metal weapon can harm it."),
            note(Moment::Wounded, "Ransom", "At 3 hit points or fewer it offers its hoard for its life.")
                .working(&[YIELDS.on(Trigger::Struck), YIELDS.on(Trigger::Round)]),
        ])
        .alignments(&[Neutrality, Chaos])
        .appearing("1", 1)
        .treasure(TreasureType::ALand)
        .bonuses(2)
        .about("A cunning light of lonely marshes, which feeds on the lives of those who drown following it."),
];
