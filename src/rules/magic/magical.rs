//! Magic-users' spells, from Men & Magic and Greyhawk. Each gives its level, name, range and duration first.

use super::Spell;
use super::entry::magic_user;
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::*;
use crate::rules::effects::Subjects::*;
use crate::rules::effects::Target::*;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Limit, Outcome, Power, Scale, Servant};

const SLEEP: Effect = brings(Sleep).only(Living);
const BLIND: Effect = impose(Condition::Blinded).to(Foe);
const STUN: Effect = impose(Condition::Stunned).to(Foe);

#[rustfmt::skip]
pub(super) static SPELLS: &[Spell] = &[
    magic_user(1, "Detect Magic", "—", "—").works(&[does(Outcome::RevealItems)])
        .does("Shows whether a person, place or thing close by is enchanted. The book gives no figures; 6\" and 2 \
            turns will serve."),
    magic_user(1, "Hold Portal", "—", "2d6 turns").turns("2d6").works(&[does(Outcome::Hold).of("6")])
        .does("Holds one door or gate shut. Knock or Dispel Magic frees it."),
    magic_user(1, "Read Magic", "—", "1 or 2 readings").works(&[does(Outcome::RevealScrolls)])
        .does("Lets the caster make out the magical writing on one or two scrolls or inscriptions."),
    magic_user(1, "Read Languages", "—", "1 or 2 readings")
        .does("Lets the caster make out one or two writings in any tongue, such as a treasure map."),
    magic_user(1, "Protection from Evil", "caster", "6 turns").turns("6").works(&[impose(Condition::Protected)])
        .does("Enchanted monsters cannot touch the caster. Evil foes attack the caster at −1, and saves against them \
            are at +1."),
    magic_user(1, "Light", "—", "6 + level turns").turns("6").plus_level().works(&[does(Outcome::Light)])
        .does("Lights a circle 3\" across, less brightly than day."),
    magic_user(1, "Charm Person", "12\"", "until dispelled").works(&[CHARM.only(Persons)])
        .does("One two-legged being of man's size or less, not undead, obeys the caster unless it saves. Greyhawk \
            allows fresh saves, more often for the clever."),
    magic_user(1, "Sleep", "24\"", "—")
        .works(&[
            SLEEP.within(Limit::Band, 0, 1).taking("2d8"),
            SLEEP.within(Limit::Band, 2, 2).taking("2d6"),
            SLEEP.within(Limit::Band, 3, 4).taking("1d6"),
        ])
        .does("Puts to sleep 2d8 creatures of up to 1+1 hit dice, 2d6 of up to 2+1, or 1d6 of up to 4+1. There is no \
            save."),
    magic_user(1, "Shield", "caster", "2 turns").turns("2").works(&[impose(Condition::Shielded)])
        .does("The caster has armour class 2 against missiles and 4 against other attacks."),
    magic_user(1, "Magic Missile", "15\"", "instant").works(&[damage("1d6+1", Force).scaled(Scale::Darts)])
        .does("A dart of force does 1d6+1 damage. The caster gains two more darts for every five levels."),
    magic_user(1, "Ventriloquism", "6\"", "2 turns").turns("2")
        .does("The caster's voice seems to come from any spot in range."),

    magic_user(2, "Detect Invisible", "1\" a level", "6 turns").turns("6").works(&[grant(Power::SeesInvisible.plain())])
        .does("The caster sees invisible creatures and things in range."),
    magic_user(2, "Levitate", "2\" a level", "6 + level turns").turns("6").plus_level()
        .does("The caster floats straight up or down, 6\" a turn. Moving sideways needs something to push or pull on."),
    magic_user(2, "Phantasmal Forces", "24\"", "concentration")
        .does("Makes a moving illusion whose harm is real to those who believe in it. It ends when touched."),
    magic_user(2, "Locate Object", "6\" + 1\" a level", "—")
        .does("Gives the direction of an object that the caster knows well or can picture exactly."),
    magic_user(2, "Invisibility", "24\"", "until broken").works(&[impose(Condition::Invisible).to(Friend)])
        .does("One creature or thing cannot be seen. The spell breaks when its subject attacks."),
    magic_user(2, "Wizard Lock", "—", "permanent").works(&[does(Outcome::Hold).of("6")])
        .does("Holds a door or lid shut for good. Knock passes it, as does a magic-user three levels above the \
            caster."),
    magic_user(2, "Detect Evil", "6\"", "2 turns").turns("2")
        .does("Senses evil intent in a creature, or an evil enchantment on a thing."),
    magic_user(2, "ESP", "6\"", "12 turns").turns("12").works(&[does(Outcome::SenseMinds).of("6")])
        .does("Hears the thoughts of creatures in range, through as much as 2 ft of rock. Lead stops it."),
    magic_user(2, "Continual Light", "12\"", "until dispelled").works(&[does(Outcome::Light)])
        .does("Lights a circle 24\" across, less brightly than day."),
    magic_user(2, "Knock", "6\"", "instant").works(&[does(Outcome::Open).of("6")])
        .does("Opens one door or gate, whether locked, barred, secret or held by magic."),
    magic_user(2, "Darkness, 5 ft radius", "12\"", "6 turns").turns("6")
        .does("Makes a darkness that not even infravision pierces. Light cancels it."),
    magic_user(2, "Strength", "touch", "8 hours").turns("48")
        .works(&[
            grant(Power::Strength.of("2d4")).to(Friend).only(Fighters),
            grant(Power::Strength.of("1d6")).to(Friend).only(Clerics),
            grant(Power::Strength.of("1d4")).to(Friend).only(Thieves),
        ])
        .does("Raises a fighter's strength by 2d4, a cleric's by 1d6 or a thief's by 1d4."),
    magic_user(2, "Web", "3\"", "8 hours").turns("48")
        .works(&[impose(Condition::Webbed).by(Paralysis).to(Area).save(Save::Spells)])
        .does("Fills a space 10 by 10 by 20 ft with sticky strands that hold those who fail to save. Fire or great \
            strength breaks through."),
    magic_user(2, "Mirror Image", "caster", "6 turns").turns("6").works(&[grant(Power::Images.of("1d4"))])
        .does("1d4 doubles move with the caster and cannot be told from the real one. Each vanishes when hit."),
    magic_user(2, "Magic Mouth", "touch", "until triggered")
        .does("An object speaks a short message when a condition set by the caster is met."),
    magic_user(2, "Pyrotechnics", "24\"", "6 turns").turns("6")
        .does("Turns a fire into a burst of fireworks or a cloud of thick smoke."),

    magic_user(3, "Fly", "—", "1d6 + level turns").turns("1d6").plus_level().works(&[grant(Power::Flies.of("12"))])
        .does("The caster flies at up to 12\" a turn. The referee rolls the duration in secret."),
    magic_user(3, "Hold Person", "12\"", "6 + level turns")
        .turns("6").plus_level().works(&[HOLD.only(Persons)])
        .does("Holds 1d4 persons still unless they save; a lone target saves at −2. Read to the letter, it is a \
            brief, strong charm."),
    magic_user(3, "Dispel Magic", "12\"", "1 turn").works(&[does(Outcome::Dispel).to(Friend)])
        .does("Ends a spell. Against a stronger caster, the chance is the dispeller's level divided by that caster's."),
    magic_user(3, "Clairvoyance", "6\"", "12 turns").turns("12").works(&[does(Outcome::SenseFoes).of("6")])
        .does("The caster sees a place in range, through as much as 2 ft of rock. Lead stops it."),
    magic_user(3, "Clairaudience", "6\"", "12 turns").turns("12").works(&[does(Outcome::SenseMinds).of("6")])
        .does("The caster hears a place in range, through as much as 2 ft of rock. Lead stops it."),
    magic_user(3, "Fire Ball", "24\"", "1 turn")
        .works(&[damage("1d6", Fire).scaled(Scale::Level).to(Area).save(Save::Spells)])
        .does("A burst of 2\" radius does 1d6 damage for each caster level; a save halves it. In a tight space it \
            spreads to fill the same volume."),
    magic_user(3, "Lightning Bolt", "24\"", "instant")
        .works(&[damage("1d6", Lightning).scaled(Scale::Level).to(Area).save(Save::Spells)])
        .does("A bolt 6\" long and ¾\" wide does 1d6 damage for each caster level; a save halves it. It rebounds from \
            a wall to reach its full length."),
    magic_user(3, "Protection from Evil, 10 ft radius", "caster", "12 turns").turns("12")
        .works(&[impose(Condition::Protected).to(Friends)])
        .does("Enchanted monsters cannot come within 10 ft of the caster. Those inside are attacked by evil foes at \
            −1 and save against them at +1."),
    magic_user(3, "Invisibility, 10 ft radius", "24\"", "until broken")
        .works(&[impose(Condition::Invisible).to(Friends)])
        .does("Everyone within 10 ft of the subject cannot be seen. Attacking breaks the spell."),
    magic_user(3, "Infravision", "—", "1 day").turns("144")
        .does("The subject sees 40 to 60 ft in the dark."),
    magic_user(3, "Slow", "24\"", "3 turns").turns("3").works(&[brings(Slow).taking("24")])
        .does("Up to 24 creatures in an area 6\" by 12\" move and attack at half speed. It cancels Haste."),
    magic_user(3, "Haste", "24\"", "3 turns").turns("3").works(&[impose(Condition::Hasted).to(Friends)])
        .does("Up to 24 creatures in an area 6\" by 12\" move and attack at double speed. It cancels Slow."),
    magic_user(3, "Protection from Normal Missiles", "3\"", "12 turns").turns("12")
        .works(&[grant(Power::MissileProof.plain()).to(Friend)])
        .does("One subject takes no harm from ordinary arrows, bolts and thrown weapons."),
    magic_user(3, "Water Breathing", "3\"", "12 turns").turns("12")
        .does("One subject breathes freely under water."),
    magic_user(3, "Explosive Runes", "touch", "until read").works(&[judged("4d6")])
        .does("Guards a piece of writing. It bursts for 4d6 damage on anyone else who reads it."),
    magic_user(3, "Rope Trick", "—", "6 + level turns").turns("6").plus_level()
        .does("A rope stands upright. The caster and three others can climb it and vanish into a hiding place at the \
            top."),
    magic_user(3, "Suggestion", "—", "1 week").works(&[JUDGED_UNLESS_SAVED])
        .does("One creature follows a course of action that the caster puts to it, unless it saves."),
    magic_user(3, "Monster Summoning I", "—", "6 rounds").works(&[summon("1d6", Servant::First).rounds("6")])
        .does("After a turn, 1d6 monsters from the first-level table come to fight for the caster."),

    magic_user(4, "Polymorph Self", "caster", "6 + level turns").turns("6").plus_level()
        .does("The caster takes any creature's shape and moves as it does, but gains none of its fighting powers."),
    magic_user(4, "Polymorph Others", "6\"", "until dispelled").works(&[JUDGED_UNLESS_SAVED])
        .does("Turns one creature into another kind, with all the powers of the new shape, unless it saves."),
    magic_user(4, "Remove Curse", "touch", "instant").works(&[does(Outcome::RemoveCurse).to(Friend)])
        .does("Lifts one curse from a creature or thing."),
    magic_user(4, "Wall of Fire", "6\"", "concentration").works(WALL_OF_FIRE)
        .does("A wall 6\" long and 2\" high, or a ring 3\" across, bars creatures of under 4 hit dice. Others take \
            1d6 damage to cross, undead 2d6."),
    magic_user(4, "Wall of Ice", "12\"", "—").works(WALL_OF_ICE)
        .does("A wall 6\" long, 2\" high and half a foot thick (to the letter, 60 ft), or a ring 3\" across. \
            Creatures of 4 or more hit dice break through for 1d6 damage, fire-users 2d6."),
    magic_user(4, "Confusion", "12\"", "12 turns").turns("12")
        .works(&[brings(Confusion).taking("2d6").scaled(Scale::OneMore).save(Save::Spells)])
        .does("Confuses 2d6 creatures, and one more for each caster level over 8, unless they save. Each turn roll \
            2d6: on 2–5 they attack the caster's side, on 6–8 they stand idle, on 9–12 they attack each other."),
    magic_user(4, "Charm Monster", "12\"", "until dispelled")
        .works(&[
            CHARM.only(Living).within(Limit::Band, 0, 3).taking("3d6"),
            CHARM.only(Living).within(Limit::Band, 4, 255).taking("1"),
        ])
        .does("One creature of any kind, or 3d6 creatures of up to 3 hit dice, obey the caster unless they save."),
    magic_user(4, "Growth of Plants", "12\"", "until dispelled")
        .does("Up to 30 square inches of brush or woodland grow too thick to pass."),
    magic_user(4, "Dimension Door", "1\"", "instant")
        .does("Moves the caster or another subject up to 36\" in any direction at once, without error."),
    magic_user(4, "Wizard Eye", "24\"", "6 turns").turns("6")
        .does("The caster sees through an invisible eye, which flies 12\" a turn."),
    magic_user(4, "Massmorph", "24\"", "until ended")
        .does("Up to 100 men look like a stand of trees, even to those who walk among them."),
    magic_user(4, "Hallucinatory Terrain", "24\"", "until touched by a foe")
        .does("Makes a false hill, wood, swamp or the like, or hides a real one."),
    magic_user(4, "Ice Storm", "12\"", "1 round").works(&[damage("3d10", Cold).to(Area)])
        .does("Hail does 3d10 damage to everything in a 3\" cube. There is no save."),
    magic_user(4, "Fear", "24\"", "6 turns").turns("6").works(&[brings(Fear).to(Area).save(Save::Spells)])
        .does("Each creature in a cone spreading from the caster flees unless it saves."),
    magic_user(4, "Monster Summoning II", "—", "6 rounds").works(&[summon("1d2", Servant::Second).rounds("6")])
        .does("After a turn, 1d2 monsters from the second-level table come to fight for the caster."),
    magic_user(4, "Extension I", "caster", "—")
        .does("A spell of level 1 to 3 lasts half as long again."),

    magic_user(5, "Teleport", "—", "instant").works(&[judged("1d100")])
        .does("Moves the caster any distance. An unknown goal is 75% fatal; a known one is missed 10% low and 10% \
            high, a studied one 1% low and 4% high. Arriving inside the ground kills."),
    magic_user(5, "Hold Monster", "12\"", "6 + level turns")
        .turns("6").plus_level().works(&[HOLD.only(Living)])
        .does("Holds 1d4 creatures of any kind still unless they save; a lone target saves at −2."),
    magic_user(5, "Conjure Elemental", "24\"", "until dispelled").works(&[summon("1", Servant::Earth).of_hit_dice(16)])
        .does("Calls an elemental of 16 hit dice, one of each kind a day. It turns on the caster if concentration is \
            ever broken. The app calls one of earth; add any other kind to the fight by hand."),
    magic_user(5, "Telekinesis", "12\"", "6 turns").turns("6")
        .does("Moves things by thought, up to 200 coins of weight for each caster level."),
    magic_user(5, "Transmute Rock to Mud", "12\"", "3d6 days").reverse("Transmute Mud to Rock").works(&[judged("3d6")])
        .does("Up to 30 square inches of rock or earth become mud, which cuts movement to a tenth. The reverse \
            hardens it."),
    magic_user(5, "Wall of Stone", "6\"", "until broken or dispelled")
        .does("Raises a wall 2 ft thick and up to 10 square inches (1,000 square feet) in face. It can be battered \
            down like any other."),
    magic_user(5, "Wall of Iron", "6\"", "12 turns").turns("12")
        .does("Raises a wall a quarter of a foot thick and up to 5 square inches (500 square feet) in face."),
    magic_user(5, "Animate Dead", "—", "until destroyed")
        .works(&[summon("1d6", Servant::Skeletons).scaled(Scale::OverEighth)])
        .does("Makes 1d6 skeletons or zombies for each caster level over 8, from bodies at hand. They obey the \
            caster."),
    magic_user(5, "Magic Jar", "12\"", "—").works(&[JUDGED_UNLESS_SAVED])
        .does("The caster's spirit enters an object within 3\", and from there may possess a creature in range that \
            fails to save. It returns to the object if the host dies."),
    magic_user(5, "Contact Higher Plane", "caster", "—").works(&[judged("1d100")])
        .does("Once a week, ask as many yes-or-no questions as the number of the plane. By plane, the percent chances \
            that it knows, that it answers truly, and that the caster goes mad: 3rd 25, 30, 0; 4th 30, 40, 10; 5th \
            35, 50, 20; 6th 40, 60, 30; 7th 50, 70, 40; 8th 60, 75, 50; 9th 70, 80, 60; 10th 80, 85, 70; 11th 90, 90, \
            80; 12th 95, 100, 90."),
    magic_user(5, "Pass-Wall", "3\"", "3 turns").turns("3")
        .does("Opens a passage up to 10 ft deep through a wall or solid rock."),
    magic_user(5, "Cloudkill", "—", "6 turns").turns("6")
        .works(&[brings(Poison).only(Living).within(Limit::HitDice, 0, 4).to(Area)])
        .does("A cloud 3\" across kills creatures of under 5 hit dice. It drifts 6\" a turn and sinks to low ground."),
    magic_user(5, "Feeblemind", "24\"", "until dispelled")
        .works(&[impose(Condition::Witless).to(Foe).only(MagicUsers).save_at(Save::Spells, -4)])
        .does("One magic-user loses all wits and spells, unless they save at −4."),
    magic_user(5, "Growth of Animals", "12\"", "12 turns").turns("12").works(&[judged("1d6")])
        .does("1d6 ordinary animals grow to giant size and fight accordingly."),
    magic_user(5, "Monster Summoning III", "—", "6 rounds").works(&[summon("1d2", Servant::Third).rounds("6")])
        .does("After a turn, 1d2 monsters from the third-level table come to fight for the caster."),
    magic_user(5, "Extension II", "caster", "—")
        .does("A spell of level 1 to 4 lasts half as long again."),

    magic_user(6, "Stone to Flesh", "12\"", "permanent").reverse("Flesh to Stone")
        .reversed(&[brings(Stone).save(Save::Stone)]).works(&[lift(Condition::Stone)])
        .does("Restores a petrified creature. The reverse turns one creature to stone unless it saves."),
    magic_user(6, "Reincarnation", "—", "instant").works(&[judged("1d6")])
        .does("A dead character returns in a new body, picked at random from the creatures of their alignment. One \
            with a class is of level 1d6."),
    magic_user(6, "Invisible Stalker", "—", "until the task ends").works(&[summon("1", Servant::Stalker)])
        .does("Calls one invisible stalker to carry out a task. It resents long service and may twist its orders."),
    magic_user(6, "Lower Water", "24\"", "10 turns").turns("10")
        .does("A river or similar water drops to half its depth."),
    magic_user(6, "Part Water", "12\"", "6 turns").turns("6")
        .does("Opens a dry way through water up to 10 ft deep."),
    magic_user(6, "Projected Image", "24\"", "6 turns").turns("6")
        .does("A double of the caster appears in range, and the caster's spells seem to come from it."),
    magic_user(6, "Anti-Magic Shell", "caster", "12 turns").turns("12").works(&[grant(Power::Immune.by(Spells))])
        .does("No magic passes into or out of a bubble round the caster."),
    magic_user(6, "Death Spell", "24\"", "instant")
        .works(&[brings(Death).only(Living).within(Limit::HitDice, 0, 6).taking("2d8")])
        .does("Kills 2d8 creatures of under 7 hit dice in an area 6\" square."),
    magic_user(6, "Geas", "3\"", "until the task ends")
        .does("Binds one creature to a task. It weakens if it strays, and dies if it refuses."),
    magic_user(6, "Disintegrate", "6\"", "instant")
        .works(&[brings(Disintegration).save(Save::against_element(Disintegration))])
        .does("Destroys one creature or non-magical object utterly. A creature may save."),
    magic_user(6, "Move Earth", "24\"", "6 turns").turns("6")
        .does("Outdoors, shifts a hill or ridge 6\" a turn."),
    magic_user(6, "Control Weather", "—", "—")
        .does("Brings on or ends rain, cold, heat, a tornado or cloud over the country around."),
    magic_user(6, "Legend Lore", "caster", "1d100 days to cast").works(&[judged("1d100")])
        .does("Gives some knowledge of a legendary person, place or thing, often as a riddle."),
    magic_user(6, "Repulsion", "12\"", "6 turns").turns("6").works(&[brings(Repulsion).to(Area).save(Save::Spells)])
        .does("Creatures that try to approach the caster move away instead, unless they save."),
    magic_user(6, "Monster Summoning IV", "—", "6 rounds").works(&[summon("1", Servant::Fourth).rounds("6")])
        .does("After a turn, one monster from the fourth-level table comes to fight for the caster."),
    magic_user(6, "Extension III", "caster", "—")
        .does("A spell of level 1 to 5 lasts twice as long."),

    magic_user(7, "Delayed Blast Fire Ball", "24\"", "delay up to 10 rounds")
        .works(&[damage("1d6", Fire).scaled(Scale::Level).to(Area).save(Save::Spells)])
        .does("After a delay that the caster sets, a burst of 2\" radius does 1d6 damage for each caster level; a \
            save halves it."),
    magic_user(7, "Reverse Gravity", "9\"", "1 round")
        .does("Everything in a 3\" cube falls upward, then drops back when the spell ends."),
    magic_user(7, "Limited Wish", "—", "—")
        .does("Changes what has happened or will happen, in a small way or for a short time. The referee sets the \
            bounds."),
    magic_user(7, "Power Word, Stun", "12\"", "2d6 or 1d6 turns")
        .works(&[STUN.within(Limit::HitPoints, 0, 35).turns("2d6"), STUN.within(Limit::HitPoints, 36, 70).turns("1d6")])
        .does("Stuns one creature of up to 35 hit points for 2d6 turns, or one of 36 to 70 for 1d6. There is no save."),
    magic_user(7, "Phase Door", "1\"", "7 uses")
        .does("Makes an unseen passage 10 ft deep that only the caster can use. Cast at a phase spider, it keeps it \
            in phase for 7 rounds."),
    magic_user(7, "Charm Plants", "12\"", "until dispelled")
        .works(&[impose(Condition::Charmed).only(Slimes).taking("6")])
        .does("One tree, or 6 large, 12 middling or 24 small plants, obey the caster as far as they are able."),
    magic_user(7, "Mass Invisibility", "24\"", "until broken").works(&[impose(Condition::Invisible).to(Friends)])
        .does("Hides 100 to 300 men, or up to 6 creatures of a dragon's size. Attacking breaks the spell."),
    magic_user(7, "Simulacrum", "touch", "permanent").works(&[judged("1d31+29")])
        .does("Shapes an obedient double of a person out of snow, with 30 to 60% of their knowledge and powers."),
    magic_user(7, "Monster Summoning V", "—", "6 rounds").works(&[summon("1", Servant::Fifth).rounds("6")])
        .does("After a turn, one monster from the fifth-level table comes to fight for the caster."),

    magic_user(8, "Mass Charm", "12\"", "until dispelled")
        .works(&[CHARM.taking("30").within(Limit::Total, 0, 255).save_at(Save::Spells, -2)])
        .does("Creatures of up to 30 hit dice in all obey the caster, unless they save at −2."),
    magic_user(8, "Clone", "—", "permanent")
        .does("Grows a copy of a person from a piece of their flesh, as they were when it was taken. If both are \
            alive, each tries to destroy the other."),
    magic_user(8, "Power Word, Blind", "12\"", "2d4 or 1d4 days")
        .works(&[
            BLIND.within(Limit::HitPoints, 0, 40).turns("2d4x144"),
            BLIND.within(Limit::HitPoints, 41, 80).turns("1d4x144"),
        ])
        .does("Blinds one creature of up to 40 hit points for 2d4 days, or one of 41 to 80 for 1d4. There is no save."),
    magic_user(8, "Symbol", "—", "until triggered")
        .does("Sets a rune that strikes whoever reads, touches or passes it with the caster's choice of fear, \
            discord, sleep, stunning, insanity or death."),
    magic_user(8, "Permanent Spell", "—", "permanent")
        .does("Makes another spell last until dispelled. An object can bear one such spell, a creature two."),
    magic_user(8, "Mind Blank", "—", "1 day").turns("144")
        .does("No spell or device can spy on the subject or read their thoughts."),
    magic_user(8, "Polymorph Any Object", "24\"", "by degree of change")
        .does("Turns any creature or thing into any other. The closer the two are in kind and size, the longer it \
            lasts."),
    magic_user(8, "Monster Summoning VI", "—", "6 rounds").works(&[summon("1d2", Servant::Fifth).rounds("6")])
        .does("After a turn, 1d2 monsters from the fifth-level table come to fight for the caster."),

    magic_user(9, "Meteor Swarm", "24\"", "instant").works(&[damage("10d6", Fire).to(Area).save(Save::Spells); 4])
        .does("Throws four fire balls of 10d6 damage each, or eight of 5d6. A save halves the damage."),
    magic_user(9, "Shape Change", "caster", "1d6+10 + level turns").turns("1d6+10").plus_level()
        .does("The caster becomes any creature, with its powers, and may change again at will."),
    magic_user(9, "Time Stop", "caster", "1d4+1 rounds").works(&[judged("1d4+1")])
        .does("Time stands still for about 15 ft around, while the caster acts freely."),
    magic_user(9, "Power Word, Kill", "12\"", "instant").works(&[brings(Death).within(Limit::HitPoints, 0, 50)])
        .does("Kills one creature of up to 50 hit points. There is no save."),
    magic_user(9, "Gate", "—", "—").works(&[judged("1d100")])
        .does("Calls a named being from another plane, which acts as it pleases. The wrong one comes 5% of the time, \
            and 5% of the time it leaves at once."),
    magic_user(9, "Wish", "—", "—").works(&[judged("2d4")])
        .does("Changes reality as asked, within the referee's judgement. The caster can cast nothing for 2d4 days \
            afterwards."),
    magic_user(9, "Astral Spell", "100 miles; 100 yards underground", "12 turns").turns("12")
        .does("The caster's spirit roams unseen while the body lies still. A spell cast by the spirit fails 5% of the \
            time for each of its levels."),
    magic_user(9, "Prismatic Wall", "caster", "6 turns").turns("6")
        .works(&[impose(Condition::Blinded).to(Foes).within(Limit::HitDice, 0, 7), Effect::JUDGED])
        .does("A globe of 10 ft radius blinds creatures of under 8 hit dice. Its seven layers must be undone in \
            order. What each does to those who cross, and what undoes it: red, 12 damage, Ice Storm; orange, 24, \
            Lightning Bolt; yellow, 48, Magic Missile; green, death unless saved, Pass-Wall; blue, stone unless \
            saved, Disintegrate; indigo, loss of the soul, Dispel Magic; violet, madness, Continual Light."),
    magic_user(9, "Maze", "6\"", "by intelligence").works(&[judged("2d4")])
        .does("One creature vanishes into a maze: for 2d4 turns with intelligence up to 6, 1d4 turns up to 11, 2d4 \
            rounds up to 15, and 1d4 rounds above that."),
    magic_user(9, "Monster Summoning VII", "—", "6 rounds").works(&[summon("1", Servant::Sixth).rounds("6")])
        .does("After a turn, one monster from the sixth-level table comes to fight for the caster."),
];
