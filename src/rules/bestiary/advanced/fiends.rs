//! Demons, devils and their kin.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::original::{CHARM_PERSON, SLEEP};
use crate::rules::bestiary::{Edition::Advanced, Element, Kind, Mind::*, Moment, Power};
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::written::{HOLD, brings, damage, impose};
use crate::rules::effects::{Effect, Scale, Subjects, Target, Trigger};

// A power that is had at will is limited to one use, or the plain tactics would never come to blows.
// The referee can still order it again.
const CHARM: Note = note(Moment::Meeting, "Charm", "It can charm a person at will.").working(CHARM_PERSON).times(1);
const FEAR: Note = note(Moment::Meeting, "Fear", "At will it can cause fear, as the spell.").working(TERROR).times(1);
const TERROR: &[Effect] = &[brings(Element::Fear).to(Target::Area).save(Save::Spells)];
const FAINT: Effect = impose(Condition::Stunned).by(Element::Poison).to(Target::Foe).rounds("1d6");

pub(super) static LISTINGS: &[Listing] = &[
    monster("adnd-demogorgon", "Demon prince Demogorgon", Advanced, Kind::Fiend, Intelligent)
        .plural("Demon prince Demogorgon")
        .figures("44", -8, 15)
        .hit_points("200")
        .large()
        .attacks(&[
            blow(2, "tentacle", "1d6").with(Power::Rot.plain()),
            blow(1, "tail", "0").with(Power::Drain.of("1d4")),
        ])
        .abilities(&[Power::NeedsMagic.of("2"), Power::Gaze.by(Element::Charm).of("0"), Power::MagicResistance.of("95")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Hypnosis",
                "When both heads stare together they can hold a whole company entranced.",
            ),
            note(Moment::Wounded, "Gate", "He brings other demons on 85 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 50)
        .advanced_treasure("R S T V")
        .bonuses(2)
        .about("A two-headed reptilian lord of demons. His stare enslaves, his tentacles rot flesh and his tail saps life."),
    monster("adnd-juiblex", "Demon prince Juiblex", Advanced, Kind::Fiend, Intelligent)
        .plural("Demon prince Juiblex")
        .figures("20", -7, 3)
        .hit_points("88")
        .large()
        .attacks(&[blow(1, "lash", "4d10")])
        .abilities(&[Power::NeedsMagic.of("2"), Power::Regenerate.of("2"), Power::MagicResistance.of("65")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Slime",
                "Now and then he spits a gout of slime that eats flesh as green slime does.",
            ),
            note(Moment::Wounded, "Gate", "He brings other demons on 70 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 60)
        .advanced_treasure("Px2 Rx2")
        .bonuses(2)
        .about("The lord of slimes, a heap of ooze set with red eyes. Even other demons shun him."),
    monster("adnd-orcus", "Demon prince Orcus", Advanced, Kind::Fiend, Intelligent)
        .plural("Demon prince Orcus")
        .figures("27", -6, 9)
        .hit_points("120")
        .flies(18)
        .large()
        .attacks(&[blow(1, "fist", "2d6+1"), blow(1, "tail", "2d4").with(Power::Poison.of("-4"))])
        .abilities(&[Power::NeedsMagic.of("3"), Power::MagicResistance.of("85")])
        .reminders(&[
            note(Moment::Meeting, "Wand", "A touch of his wand slays any mortal. With a weapon he adds 8 to damage."),
            note(Moment::Meeting, "Undead", "He can call the undead to serve him."),
            note(Moment::Wounded, "Gate", "He brings other demons on 80 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 50)
        .advanced_treasure("P S T U")
        .bonuses(2)
        .about("The gross, goat-headed prince of the undead, who carries a skull-tipped wand."),
    monster("adnd-yeenoghu", "Demon prince Yeenoghu", Advanced, Kind::Fiend, Intelligent)
        .plural("Demon prince Yeenoghu")
        .figures("22", -5, 18)
        .hit_points("100")
        .large()
        .attacks(&[
            blow(1, "flail", "3d6"),
            blow(1, "numbing flail", "0").with(Power::Paralyse.plain()),
            blow(1, "maddening flail", "0").with(Power::Touch.by(Element::Confusion)),
        ])
        .abilities(&[Power::NeedsMagic.of("1"), Power::MagicResistance.of("80")])
        .reminders(&[
            note(Moment::Meeting, "Servants", "He can call gnolls and ghouls to his side."),
            note(Moment::Wounded, "Gate", "He brings other demons on 80 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 35)
        .advanced_treasure("C G I")
        .bonuses(2)
        .about("The gaunt, hyena-headed lord of gnolls. Each of the three heads of his flail does a different harm."),
    monster("adnd-manes", "Manes", Advanced, Kind::Fiend, Cunning)
        .plural("Manes")
        .aliases("manes demon")
        .figures("1", 7, 3)
        .attacks(&[blow(2, "claw", "1d2"), blow(1, "bite", "1d4")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Immune.by(Element::Fear),
        ])
        .alignments(&[Chaos])
        .appearing("1d4", 0)
        .bonuses(1)
        .about("The least of demons, made from wicked souls. It is slow and stupid, but a party with no magic weapon must walk away."),
    monster("adnd-succubus", "Succubus", Advanced, Kind::Fiend, Intelligent)
        .plural("Succubi")
        .aliases("succubus demon")
        .figures("6", 0, 12)
        .flies(18)
        .attacks(&[blow(2, "claw", "1d3")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::MagicResistance.of("70")])
        .reminders(&[
            note(Moment::Meeting, "Guise", "It can take any human shape."),
            CHARM,
            note(Moment::Hit, "Kiss", "A kiss drains one life level."),
            note(Moment::Wounded, "Gate", "It may try to call a greater demon."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 5)
        .advanced_treasure("I Q")
        .bonuses(2)
        .about("A winged demon that passes for a beautiful stranger. It would much rather beguile one victim than fight several."),
    monster("adnd-type-i-demon", "Type I demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("vrock, type 1 demon")
        .figures("8", 0, 12)
        .flies(18)
        .large()
        .attacks(&[blow(2, "talon", "1d4"), blow(2, "claw", "1d8"), blow(1, "bite", "1d6")])
        .abilities(&[Power::MagicResistance.of("50")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can make darkness, teleport or move things by thought."),
            note(Moment::Wounded, "Gate", "It brings another demon on 10 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 5)
        .advanced_treasure("B")
        .bonuses(2)
        .about("A vulture-headed demon that strikes five times a round. Ordinary weapons can hurt it."),
    monster("adnd-type-ii-demon", "Type II demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("hezrou, type 2 demon")
        .figures("9", -2, 6)
        .large()
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "4d4")])
        .abilities(&[Power::MagicResistance.of("55")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can make darkness or teleport."),
            FEAR,
            note(Moment::Wounded, "Gate", "It brings another demon on 20 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 10)
        .advanced_treasure("C")
        .bonuses(2)
        .about("A toad-like demon that is mostly mouth. It hops at 12 inches, and ordinary weapons can hurt it."),
    monster("adnd-type-iii-demon", "Type III demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("glabrezu, type 3 demon")
        .figures("10", -4, 9)
        .large()
        .attacks(&[blow(2, "pincer", "2d6"), blow(2, "claw", "1d3"), blow(1, "bite", "1d4+1")])
        .abilities(&[Power::MagicResistance.of("60")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can make darkness, teleport or change its shape."),
            FEAR,
            note(Moment::Wounded, "Gate", "It brings another demon on 30 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 15)
        .advanced_treasure("D")
        .bonuses(2)
        .about("A dog-headed demon with a pair of crushing pincers. Ordinary weapons can hurt it, if they can hit it."),
    monster("adnd-type-iv-demon", "Type IV demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("nalfeshnee, type 4 demon")
        .figures("11", -1, 9)
        .flies(12)
        .large()
        .attacks(&[blow(1, "claw", "1d4"), blow(1, "bite", "2d4")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::HitBonus.of("2"), Power::MagicResistance.of("65")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "It can weave illusions or draw a magic symbol."),
            FEAR,
            note(Moment::Wounded, "Gate", "It brings another demon on 60 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 15)
        .advanced_treasure("E")
        .bonuses(2)
        .about("A bloated demon, part boar and part ape, on tiny wings. Its magic is worse than its bite."),
    monster("adnd-type-v-demon", "Type V demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("marilith, type 5 demon")
        .figures("7+7", -7, 12)
        .large()
        .attacks(&[blow(6, "sword", "2d4"), blow(1, "tail", "1d6").with(Power::Constrict.of("1d6"))])
        .abilities(&[Power::NeedsMagic.of("1"), Power::MagicResistance.of("80")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can teleport."),
            CHARM,
            note(Moment::Wounded, "Gate", "It brings another demon on 50 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 10)
        .advanced_treasure("G")
        .bonuses(2)
        .about("A six-armed demon with a serpent's tail and a blade in every hand. Very little gets past her guard."),
    monster("adnd-type-vi-demon", "Type VI demon", Advanced, Kind::Fiend, Intelligent)
        .aliases("balor, type 6 demon")
        .figures("8+8", -2, 6)
        .flies(15)
        .large()
        .attacks(&[blow(1, "sword", "1d12+1")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::Immolate.of("3d6"), Power::MagicResistance.of("75")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "It can draw a magic symbol. Its flames do 2d6 to 4d6, by its size."),
            FEAR,
            note(Moment::Wounded, "Gate", "It brings another demon on 70 or less.").rolling("1d100"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 20)
        .advanced_treasure("F")
        .bonuses(2)
        .about("A towering demon of flame with a sword and a whip. Lesser fiends obey it."),
    monster("adnd-asmodeus", "Arch-devil Asmodeus", Advanced, Kind::Fiend, Intelligent)
        .plural("Arch-devil Asmodeus")
        .figures("44", -7, 12)
        .hit_points("199")
        .flies(24)
        .large()
        .attacks(&[blow(1, "rod", "2d6+2")])
        .abilities(&[Power::NeedsMagic.of("3"), Power::Gaze.by(Element::Fear).of("0"), Power::MagicResistance.of("90")])
        .reminders(&[
            note(
                Moment::Meeting,
                "Ruby rod",
                "His rod swallows spells, wounds by touch and throws acid, frost or lightning.",
            ),
            note(Moment::Wounded, "Summons", "He can call greater devils to him."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 90)
        .advanced_treasure("I R U V")
        .bonuses(2)
        .about("The courteous overlord of all devils. He prefers a bargain to a fight, and wins either."),
    monster("adnd-baalzebul", "Arch-devil Baalzebul", Advanced, Kind::Fiend, Intelligent)
        .plural("Arch-devil Baalzebul")
        .figures("37", -5, 9)
        .hit_points("166")
        .flies(24)
        .large()
        .attacks(&[blow(1, "bite", "2d6")])
        .abilities(&[Power::NeedsMagic.of("3"), Power::Gaze.by(Element::Fear).of("0"), Power::MagicResistance.of("85")])
        .reminders(&[note(Moment::Wounded, "Summons", "He can call horned devils to him.").rolling("1d4")])
        .alignments(&[Chaos])
        .appearing("1", 80)
        .advanced_treasure("E R V")
        .bonuses(2)
        .about("An arch-devil with the eyes of a fly, second only to Asmodeus."),
    monster("adnd-dispater", "Arch-devil Dispater", Advanced, Kind::Fiend, Intelligent)
        .plural("Arch-devil Dispater")
        .figures("32", -2, 15)
        .hit_points("144")
        .attacks(&[blow(1, "rod", "4d6")])
        .abilities(&[Power::NeedsMagic.of("2"), Power::Gaze.by(Element::Fear).of("0"), Power::MagicResistance.of("80")])
        .reminders(&[note(Moment::Wounded, "Summons", "Devils answer his call on 90 or less.").rolling("1d100")])
        .alignments(&[Chaos])
        .appearing("1", 80)
        .advanced_treasure("Qx10 S")
        .bonuses(2)
        .about("The wary, handsome ruler of an iron city. He fights with a rod and sends for help early."),
    monster("adnd-geryon", "Arch-devil Geryon", Advanced, Kind::Fiend, Intelligent)
        .plural("Arch-devil Geryon")
        .figures("30", -3, 3)
        .hit_points("133")
        .flies(18)
        .large()
        .attacks(&[blow(2, "fist", "3d6"), blow(1, "tail", "2d4").with(Power::Poison.of("-4"))])
        .abilities(&[Power::NeedsMagic.of("2"), Power::Gaze.by(Element::Fear).of("0"), Power::MagicResistance.of("75")])
        .reminders(&[note(Moment::Meeting, "Horn", "A blast of his horn brings minotaurs.")])
        .alignments(&[Chaos])
        .appearing("1", 70)
        .advanced_treasure("H R")
        .bonuses(2)
        .about("A winged arch-devil with a serpent's body, who likes to tear foes apart himself.")
        .doubt("No source confirms these figures."),
    monster("adnd-barbed-devil", "Barbed devil", Advanced, Kind::Fiend, Intelligent)
        .aliases("hamatula")
        .figures("8", 0, 12)
        .attacks(&[blow(2, "claw", "2d4"), blow(1, "tail", "3d4")])
        .abilities(&[
            Power::Touch.by(Element::Fear),
            Power::Alert.of("0"),
            Power::Immune.by(Element::Fire),
            Power::MagicResistance.of("35"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Hold", "It can cast hold person at will.")
                .working(&[HOLD.only(Subjects::Persons).turns("9")])
                .times(1),
        ])
        .alignments(&[Chaos])
        .appearing("1", 50)
        .bonuses(2)
        .about("A spiny sentry of the hells that is never caught off guard. It drags trespassers away to a cell."),
    monster("adnd-bone-devil", "Bone devil", Advanced, Kind::Fiend, Intelligent)
        .aliases("osyluth")
        .figures("9", -1, 15)
        .large()
        .attacks(&[blow(1, "hook", "3d4")])
        .abilities(&[Power::Immune.by(Element::Fire), Power::MagicResistance.of("20")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can turn invisible."),
            FEAR,
            note(Moment::Hit, "Sting", "It stings a hooked foe for 2d4 and takes this much strength.").rolling("1d4"),
        ])
        .alignments(&[Chaos])
        .appearing("1", 30)
        .bonuses(2)
        .about("A skeletal devil that snares its prey on a great hook and then brings its tail to bear."),
    monster("adnd-erinyes", "Erinyes", Advanced, Kind::Fiend, Intelligent)
        .plural("Erinyes")
        .aliases("erinyes devil, fury")
        .figures("6+6", 2, 6)
        .flies(21)
        .attacks(&[blow(1, "dagger", "2d4")])
        .abilities(&[Power::Immune.by(Element::Fire), Power::MagicResistance.of("30")])
        .reminders(&[
            note(Moment::Meeting, "Rope", "Her rope entangles whoever she throws it at."),
            note(Moment::Meeting, "Fear", "She can cause fear, as the spell.").working(TERROR).times(1),
            note(Moment::Hit, "Venom", "The victim saves against poison or faints for 1d6 rounds.")
                .working(&[FAINT.save(Save::Death).on(Trigger::Hit)]),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 20)
        .advanced_treasure("R")
        .bonuses(2)
        .about("A winged huntress sent to bring the wicked back alive, with a rope and a venomed dagger.")
        .doubt("The length of the faint is recalled and unconfirmed."),
    monster("adnd-horned-devil", "Horned devil", Advanced, Kind::Fiend, Intelligent)
        .aliases("malebranche, cornugon")
        .figures("5+5", -5, 9)
        .flies(18)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "1d4+1"), blow(1, "tail", "1d3")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::Immune.by(Element::Fire), Power::MagicResistance.of("50")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "It can raise a wall of fire, and may use a weapon in place of claws and bite."),
            FEAR,
            note(Moment::Hit, "Bleeding", "A tail wound goes on bleeding until it is bound."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 55)
        .advanced_treasure("I")
        .bonuses(2)
        .about("A scaled, bat-winged devil that bullies its lessers. It is very hard to hit for its dice."),
    monster("adnd-ice-devil", "Ice devil", Advanced, Kind::Fiend, Intelligent)
        .aliases("gelugon")
        .figures("11", -4, 6)
        .large()
        .attacks(&[blow(2, "claw", "1d4"), blow(1, "bite", "2d4"), blow(1, "tail", "3d4")])
        .abilities(&[Power::NeedsMagic.of("2"), Power::Regenerate.of("1"), Power::MagicResistance.of("55")])
        .reminders(&[
            note(Moment::Meeting, "Ice storm", "It can call down an ice storm, as the spell.")
                .working(&[damage("3d10", Element::Cold).to(Target::Area)])
                .times(1),
            FEAR,
            note(Moment::Hit, "Spear", "Some carry a spear whose chill slows a victim who fails to save."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 60)
        .advanced_treasure("Q R")
        .bonuses(2)
        .about("A tall, insect-like devil of the frozen hells. Its wounds close as it fights."),
    monster("adnd-lemure", "Lemure", Advanced, Kind::Fiend, Mindless)
        .aliases("lemure devil")
        .figures("3", 7, 3)
        .attacks(&[blow(1, "claw", "1d3")])
        .abilities(&[
            Power::Regenerate.of("1"),
            Power::Immune.by(Element::Sleep),
            Power::Immune.by(Element::Charm),
            Power::Immune.by(Element::Fear),
        ])
        .reminders(&[
            note(
                Moment::Death,
                "Returns",
                "It heals and rises again unless holy water or a blessed weapon finishes it.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1d4+1", 100)
        .bonuses(1)
        .about("A shapeless, witless damned soul. It is feeble and slow, but only holy things keep it down."),
    monster("adnd-pit-fiend", "Pit fiend", Advanced, Kind::Fiend, Intelligent)
        .aliases("pit fiend devil")
        .figures("13", -3, 6)
        .flies(15)
        .large()
        .attacks(&[
            blow(1, "blade", "1d8+6"),
            blow(1, "club", "1d6+7"),
            blow(1, "tail", "2d4").with(Power::Constrict.of("2d4")),
        ])
        .abilities(&[
            Power::NeedsMagic.of("2"),
            Power::Regenerate.of("2"),
            Power::Immune.by(Element::Fire),
            Power::Aura.by(Element::Fear).of("0"),
            Power::MagicResistance.of("65"),
        ])
        .reminders(&[note(Moment::Wounded, "Gate", "It may call lesser devils to its aid.")])
        .alignments(&[Chaos])
        .appearing("1", 65)
        .advanced_treasure("J R")
        .bonuses(2)
        .about("The greatest of the common devils, with a weapon in each hand and a crushing tail."),
    monster("adnd-imp", "Imp", Advanced, Kind::Fiend, Intelligent)
        .figures("2+2", 2, 6)
        .flies(18)
        .attacks(&[blow(1, "tail", "1d4")])
        .abilities(&[
            Power::Poison.of("0"),
            Power::NeedsSilver.plain(),
            Power::Regenerate.of("1"),
            Power::MagicResistance.of("25"),
        ])
        .reminders(&[
            note(Moment::Meeting, "Powers", "At will it can turn invisible or take the shape of a small animal."),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 0)
        .advanced_treasure("O")
        .bonuses(2)
        .about("A tiny devil that serves and corrupts an evil master. It strikes unseen with a deadly sting."),
    monster("adnd-mezzodaemon", "Mezzodaemon", Advanced, Kind::Fiend, Intelligent)
        .aliases("mezzoloth")
        .figures("10+40", -3, 15)
        .attacks(&[blow(2, "claw", "1d6+6")])
        .abilities(&[
            Power::NeedsMagic.of("1"),
            Power::Resists.by(Element::Acid),
            Power::Resists.by(Element::Cold),
            Power::Resists.by(Element::Fire),
            Power::MagicResistance.of("95"),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Resistance",
                "Its magic resistance falls by 5% for each level of the spell above the 1st.",
            ),
            note(Moment::Meeting, "Powers", "It has many spell-like powers, and adds 6 to the damage of any weapon."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 0)
        .advanced_treasure("Qx5 X")
        .bonuses(2)
        .about("A horny-plated mercenary of the lower planes, who serves whoever pays. Low spells slide off it."),
    monster("adnd-night-hag", "Night hag", Advanced, Kind::Fiend, Intelligent)
        .figures("8", 10, 9)
        .attacks(&[blow(1, "claw", "2d6")])
        .abilities(&[Power::NeedsSilver.plain(), Power::MagicResistance.of("65")])
        .reminders(&[
            note(Moment::Meeting, "Hard to hurt", "Silver and cold iron harm her, but other weapons must be +3."),
            note(Moment::Meeting, "Powers", "She can slip away into the ether."),
            note(Moment::Meeting, "Sleep", "She can cast sleep.").working(SLEEP).times(1),
            note(Moment::Meeting, "Magic missile", "She can cast magic missile.")
                .working(&[damage("1d6+1", Element::Force).scaled(Scale::Darts)])
                .times(1),
        ])
        .alignments(&[Chaos])
        .appearing("1d2", 0)
        .bonuses(2)
        .about("A crone of the lower planes who rides the dreams of the wicked and trades in their souls."),
    monster("adnd-nycadaemon", "Nycadaemon", Advanced, Kind::Fiend, Intelligent)
        .aliases("nycaloth")
        .figures("12+36", -4, 12)
        .flies(36)
        .large()
        .attacks(&[blow(2, "fist", "1d8+8")])
        .abilities(&[
            Power::NeedsMagic.of("2"),
            Power::Resists.by(Element::Acid),
            Power::Resists.by(Element::Cold),
            Power::Resists.by(Element::Fire),
            Power::MagicResistance.of("100"),
        ])
        .reminders(&[
            note(
                Moment::Meeting,
                "Resistance",
                "Its magic resistance falls by 5% for each level of the spell above the 1st.",
            ),
            note(Moment::Meeting, "Powers", "It has many spell-like powers, and adds 8 to the damage of any weapon."),
            note(Moment::Wounded, "Healing", "It regains 3 hit points a turn."),
        ])
        .alignments(&[Chaos])
        .appearing("1", 0)
        .advanced_treasure("Qx10 X")
        .bonuses(2)
        .about("A huge, bat-winged fiend that roams the lower planes and answers to neither demon nor devil."),
    monster("adnd-quasit", "Quasit", Advanced, Kind::Fiend, Intelligent)
        .figures("3", 2, 15)
        .attacks(&[blow(2, "claw", "1d2"), blow(1, "bite", "1d4")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::Regenerate.of("1"), Power::MagicResistance.of("25")])
        .reminders(&[
            note(Moment::Meeting, "Powers", "It can turn invisible at will. Cold iron harms it too."),
            note(Moment::Meeting, "Fear", "Once a day it can cause fear, as the spell.").working(TERROR).times(1),
            note(
                Moment::Hit,
                "Itch",
                "A clawed victim saves against poison or loses a point of dexterity for a while.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1", 0)
        .advanced_treasure("Qx3")
        .bonuses(2)
        .about("A tiny demon that serves an evil master as a spy and a tempter. It harries from hiding."),
    monster("adnd-rakshasa", "Rakshasa", Advanced, Kind::Fiend, Intelligent)
        .figures("7", -4, 15)
        .attacks(&[blow(2, "claw", "1d3"), blow(1, "bite", "1d4+1")])
        .abilities(&[Power::NeedsMagic.of("1"), Power::Immune.by(Element::Spells)])
        .reminders(&[
            note(
                Moment::Meeting,
                "Illusion",
                "It appears as someone its victim trusts. Spells of the 8th level and above do affect it.",
            ),
            note(
                Moment::Wounded,
                "Hard to hurt",
                "Weapons below +3 do half damage, but a blessed crossbow bolt kills it outright.",
            ),
        ])
        .alignments(&[Chaos])
        .appearing("1", 25)
        .advanced_treasure("F")
        .bonuses(2)
        .about("A man-eating spirit with a tiger's head and a friend's face. Spells are wasted on it."),
];
