//! Clerics' spells, from Men & Magic and Greyhawk. Each gives its level, name, range and duration first.

use super::Spell;
use super::Working::*;
use super::entry::cleric;
use crate::rules::bestiary::Element;

#[rustfmt::skip]
pub(super) static SPELLS: &[Spell] = &[
    cleric(1, "Cure Light Wounds", "touch", "1 turn to work").works(Heal).dice("1d6+1").reverse("Cause Light Wounds")
        .does("Heals 1d6+1 hit points. The reverse does as much damage."),
    cleric(1, "Purify Food and Water", "—", "instant").reverse("Spoil Food and Water")
        .does("Makes spoiled or poisoned food and water wholesome, enough for 12 people."),
    cleric(1, "Detect Magic", "—", "—")
        .does("Shows whether a person, place or thing close by is enchanted. The book gives no figures; 6\" and 2 \
            turns will serve."),
    cleric(1, "Detect Evil", "12\"", "6 turns").turns("6").reverse("Detect Good")
        .does("Senses evil intent in a creature, or an evil enchantment on a thing."),
    cleric(1, "Protection from Evil", "caster", "12 turns")
        .turns("12").works(Protection).reverse("Protection from Good")
        .does("Enchanted monsters cannot touch the caster. Evil foes attack the caster at −1, and saves against them \
            are at +1."),
    cleric(1, "Light", "—", "12 turns").turns("12").works(Light).reverse("Darkness")
        .does("Lights a circle 3\" across, less brightly than day."),

    cleric(2, "Find Traps", "3\"", "2 turns").turns("2")
        .does("Shows every trap in range, mechanical or magical."),
    cleric(2, "Hold Person", "18\"", "9 turns").turns("9").works(HoldPerson).by(Element::Paralysis)
        .does("Holds 1d4 persons still unless they save; a lone target saves at −2. Read to the letter, it is a \
            brief, strong charm."),
    cleric(2, "Bless", "—", "6 turns").turns("6").works(Bless).reverse("Bane")
        .does("Friends who are not yet fighting gain +1 to hit and +1 morale. The reverse gives foes −1 to both."),
    cleric(2, "Speak with Animals", "3\"", "6 turns").turns("6")
        .does("The caster talks with ordinary animals, which will not attack the party and may do it a favour."),
    cleric(2, "Silence, 15 ft radius", "18\"", "12 turns").turns("12")
        .does("No sound is made within 15 ft of a creature or thing. The silence moves with it."),
    cleric(2, "Snake Charm", "6\"", "1d4+2 turns").turns("1d4+2")
        .does("Snakes of up to 1 hit die in all for each caster level sway harmlessly."),

    cleric(3, "Remove Curse", "touch", "instant")
        .does("Lifts one curse from a creature or thing."),
    cleric(3, "Cure Disease", "—", "instant").reverse("Cause Disease")
        .does("Cures any disease, including lycanthropy caught in time, and kills green slime."),
    cleric(3, "Locate Object", "9\" + 1\" a level", "—")
        .does("Gives the direction of an object that the caster knows well or can picture exactly."),
    cleric(3, "Continual Light", "12\"", "until dispelled").works(Light).reverse("Continual Darkness")
        .does("Lights a circle 24\" across as brightly as full day."),
    cleric(3, "Prayer", "3\"", "next round")
        .does("Foes in an area 20 ft square save at −1, and at a further −1 for every ten caster levels."),
    cleric(3, "Speak with Dead", "—", "3 questions")
        .does("A body dead for up to 1d4 days answers three questions. From 8th level it may have been dead 1d4 \
            months."),

    cleric(4, "Neutralize Poison", "—", "1 turn")
        .does("Makes a poison harmless. It comes too late for anyone whom the poison has already killed."),
    cleric(4, "Cure Serious Wounds", "touch", "—").works(Heal).dice("2d6+2").reverse("Cause Serious Wounds")
        .does("Heals 2d6+2 hit points. The reverse does as much damage."),
    cleric(4, "Protection from Evil, 10 ft radius", "caster", "12 turns")
        .turns("12").works(Circle).reverse("Protection from Good, 10 ft radius")
        .does("Enchanted monsters cannot come within 10 ft of the caster. Those inside are attacked by evil foes at \
            −1 and save against them at +1."),
    cleric(4, "Turn Sticks to Snakes", "12\"", "6 turns").turns("6")
        .does("Sticks at hand become 2d8 snakes that obey the caster, with a 50% chance of being venomous."),
    cleric(4, "Speak with Plants", "3\"", "6 turns").turns("6")
        .does("The caster talks with plants, which obey as far as they can, such as by parting to make a path."),
    cleric(4, "Create Water", "—", "—")
        .does("Makes a day's water for 12 men and their horses. The amount doubles for each caster level over 8."),

    cleric(5, "Dispel Evil", "3\"", "1 turn").reverse("Dispel Good")
        .does("Ends evil spells and banishes evil sendings in range."),
    cleric(5, "Raise Dead", "12\" when reversed", "instant").reverse("Finger of Death").afflicts(Element::Death)
        .does("Revives a man, elf or dwarf dead up to 4 days, and 4 more for each caster level over 8; they need 2 \
            weeks' rest. Hobbits are a setting. The reverse kills one creature that fails to save."),
    cleric(5, "Commune", "caster", "3 questions")
        .does("The caster's god answers three questions truly, no more than once a week. Once a year it answers six."),
    cleric(5, "Quest", "—", "until the task ends")
        .does("Binds one creature to a task. If it refuses or strays, it suffers a curse that the caster names."),
    cleric(5, "Insect Plague", "48\"", "1 day").turns("144")
        .does("Outdoors, a swarm covers 36 square inches, blocks sight and routs creatures of under 3 hit dice."),
    cleric(5, "Create Food", "—", "—")
        .does("Makes a day's food for 12 men. The amount doubles for each caster level over 8."),

    cleric(6, "Animate Objects", "6\"", "6 turns").turns("6")
        .does("Objects in range move and fight for the caster. The referee sets their figures by size and substance."),
    cleric(6, "Find the Path", "caster", "6 + level turns; 1 day outdoors").turns("6").plus_level()
        .does("The caster knows the shortest way out of a maze, trap or wilderness."),
    cleric(6, "Blade Barrier", "6\"", "12 turns").turns("12")
        .does("A ring of whirling blades, 15 ft in radius, does 7d10 damage to anything that crosses it."),
    cleric(6, "Word of Recall", "caster", "instant")
        .does("Takes the caster home to a sanctuary chosen beforehand, without error."),
    cleric(6, "Speak with Monsters", "—", "3d4 questions")
        .does("The caster may put 3d4 questions to a monster of any kind and understand what it says."),
    cleric(6, "Conjure Animals", "3\"", "6 turns").turns("6")
        .does("Calls one large, three middling or six small ordinary animals, which obey the caster."),

    cleric(7, "Part Water", "24\"", "12 turns").turns("12")
        .does("Opens a dry way through water up to 20 ft deep, or deeper for a caster above 17th level."),
    cleric(7, "Control Weather", "—", "—")
        .does("Brings on or ends rain, cold, heat, a tornado or cloud over the country around."),
    cleric(7, "Earthquake", "—", "instant")
        .does("Shakes down walls and cliffs in an area 6\" square. Cracks swallow each creature there 1 time in 6."),
    cleric(7, "Aerial Servant", "—", "until the task ends")
        .does("Calls a strong, invisible spirit of the air to fetch one thing or creature for the caster."),
    cleric(7, "Holy Word", "4\"", "instant")
        .does("Kills creatures of under 5 hit dice, stuns those of 5 to 8 for 2d10 turns, and deafens those of 9 to \
            12 for 1d6 turns."),
    cleric(7, "Astral Spell", "—", "—")
        .does("The caster's spirit roams unseen, as with the magic-user's spell. A spell cast by the spirit fails 5% \
            of the time for each of its levels."),
    cleric(7, "Symbol", "—", "until triggered")
        .does("Sets a rune that strikes whoever reads, touches or passes it with the caster's choice of fear, \
            discord, sleep or stunning."),
    cleric(7, "Wind Walk", "touch", "1 day").turns("144")
        .does("The caster and one companion become mist and fly 48\" a turn."),
    cleric(7, "Restoration", "—", "instant").reverse("Drain Life")
        .does("Gives back one drained level, and lays the caster up for 2d10 days. The reverse drains a level."),
    cleric(7, "Raise Dead Fully", "—", "instant").reverse("Slay Living").afflicts(Element::Death)
        .does("Works as Raise Dead, but the one raised needs no rest. The reverse kills one creature, and the book \
            allows no save."),
];
