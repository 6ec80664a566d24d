//! Clerics' spells, from Men & Magic and Greyhawk. Each gives its level, name, range and duration first.

use super::Spell;
use super::entry::cleric;
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::*;
use crate::rules::effects::Subjects::*;
use crate::rules::effects::Target::*;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Limit, Outcome, Power, Scale, Servant};

#[rustfmt::skip]
pub(super) static SPELLS: &[Spell] = &[
    cleric(1, "Cure Light Wounds", "touch", "1 turn to work").works(&[heal("1d6+1")])
        .reversed(&[damage("1d6+1", Force)]).reverse("Cause Light Wounds")
        .does("Heals 1d6+1 hit points. The reverse does as much damage."),
    cleric(1, "Purify Food and Water", "—", "instant").reverse("Spoil Food and Water")
        .does("Makes spoiled or poisoned food and water wholesome, enough for 12 people."),
    cleric(1, "Detect Magic", "—", "—").works(&[does(Outcome::RevealItems)])
        .does("Shows whether a person, place or thing close by is enchanted. The book gives no figures; 6\" and 2 \
            turns will serve."),
    cleric(1, "Detect Evil", "12\"", "6 turns").turns("6").reverse("Detect Good")
        .does("Senses evil intent in a creature, or an evil enchantment on a thing."),
    cleric(1, "Protection from Evil", "caster", "12 turns")
        .turns("12").works(&[impose(Condition::Protected)])
        .reversed(&[impose(Condition::Protected)]).reverse("Protection from Good")
        .does("Enchanted monsters cannot touch the caster. Evil foes attack the caster at −1, and saves against them \
            are at +1."),
    cleric(1, "Light", "—", "12 turns").turns("12").works(&[does(Outcome::Light)]).reverse("Darkness")
        .does("Lights a circle 3\" across, less brightly than day."),

    cleric(2, "Find Traps", "3\"", "2 turns").turns("2").works(&[does(Outcome::SenseTraps).of("3")])
        .does("Shows every trap in range, mechanical or magical."),
    cleric(2, "Hold Person", "18\"", "9 turns").turns("9").works(&[HOLD.only(Persons)])
        .does("Holds 1d4 persons still unless they save; a lone target saves at −2. Read to the letter, it is a \
            brief, strong charm."),
    cleric(2, "Bless", "—", "6 turns").turns("6").works(&[impose(Condition::Blessed).to(Friends)])
        .reversed(&[impose(Condition::Baned).to(Area)]).reverse("Bane")
        .does("Friends who are not yet fighting gain +1 to hit and +1 morale. The reverse gives foes −1 to both."),
    cleric(2, "Speak with Animals", "3\"", "6 turns").turns("6")
        .does("The caster talks with ordinary animals, which will not attack the party and may do it a favour."),
    cleric(2, "Silence, 15 ft radius", "18\"", "12 turns").turns("12").works(&[impose(Condition::Silenced).to(Area)])
        .does("No sound is made within 15 ft of a creature or thing. The silence moves with it."),
    cleric(2, "Snake Charm", "6\"", "1d4+2 turns").turns("1d4+2")
        .works(&[impose(Condition::Charmed).only(Snakes).taking("1").within(Limit::Total, 0, 255).scaled(Scale::Level)])
        .does("Snakes of up to 1 hit die in all for each caster level sway harmlessly."),

    cleric(3, "Remove Curse", "touch", "instant").works(&[does(Outcome::RemoveCurse).to(Friend)])
        .does("Lifts one curse from a creature or thing."),
    cleric(3, "Cure Disease", "—", "instant").reverse("Cause Disease").works(&[does(Outcome::CureDisease).to(Friend)])
        .does("Cures any disease, including lycanthropy caught in time, and kills green slime."),
    cleric(3, "Locate Object", "9\" + 1\" a level", "—")
        .does("Gives the direction of an object that the caster knows well or can picture exactly."),
    cleric(3, "Continual Light", "12\"", "until dispelled").works(&[does(Outcome::Light)]).reverse("Continual Darkness")
        .does("Lights a circle 24\" across as brightly as full day."),
    cleric(3, "Prayer", "3\"", "next round")
        .works(&[grant(Power::SaveBonus.of("-1")).scaled(Scale::Tens).to(Area).rounds("1")])
        .does("Foes in an area 20 ft square save at −1, and at a further −1 for every ten caster levels."),
    cleric(3, "Speak with Dead", "—", "3 questions").works(&[judged("1d4")])
        .does("A body dead for up to 1d4 days answers three questions. From 8th level it may have been dead 1d4 \
            months."),

    cleric(4, "Neutralize Poison", "—", "1 turn")
        .does("Makes a poison harmless. It comes too late for anyone whom the poison has already killed."),
    cleric(4, "Cure Serious Wounds", "touch", "—").works(&[heal("2d6+2")])
        .reversed(&[damage("2d6+2", Force)]).reverse("Cause Serious Wounds")
        .does("Heals 2d6+2 hit points. The reverse does as much damage."),
    cleric(4, "Protection from Evil, 10 ft radius", "caster", "12 turns")
        .turns("12").works(&[impose(Condition::Protected).to(Friends)])
        .reversed(&[impose(Condition::Protected).to(Friends)]).reverse("Protection from Good, 10 ft radius")
        .does("Enchanted monsters cannot come within 10 ft of the caster. Those inside are attacked by evil foes at \
            −1 and save against them at +1."),
    cleric(4, "Turn Sticks to Snakes", "12\"", "6 turns").turns("6")
        .works(&[summon("2d8", Servant::Snakes).of_hit_dice(1)])
        .does("Sticks at hand become 2d8 snakes that obey the caster, with a 50% chance of being venomous."),
    cleric(4, "Speak with Plants", "3\"", "6 turns").turns("6")
        .does("The caster talks with plants, which obey as far as they can, such as by parting to make a path."),
    cleric(4, "Create Water", "—", "—")
        .does("Makes a day's water for 12 men and their horses. The amount doubles for each caster level over 8."),

    cleric(5, "Dispel Evil", "3\"", "1 turn").reverse("Dispel Good")
        .does("Ends evil spells and banishes evil sendings in range."),
    cleric(5, "Raise Dead", "12\" when reversed", "instant").reverse("Finger of Death")
        .reversed(&[brings(Death).save(Save::Death)]).works(&[does(Outcome::Raise).to(Friend)])
        .does("Revives a man, elf or dwarf dead up to 4 days, and 4 more for each caster level over 8; they need 2 \
            weeks' rest. Hobbits are a setting. The reverse kills one creature that fails to save."),
    cleric(5, "Commune", "caster", "3 questions")
        .does("The caster's god answers three questions truly, no more than once a week. Once a year it answers six."),
    cleric(5, "Quest", "—", "until the task ends")
        .does("Binds one creature to a task. If it refuses or strays, it suffers a curse that the caster names."),
    cleric(5, "Insect Plague", "48\"", "1 day").turns("144")
        .works(&[brings(Fear).only(Living).within(Limit::HitDice, 0, 2).to(Foes)])
        .does("Outdoors, a swarm covers 36 square inches, blocks sight and routs creatures of under 3 hit dice."),
    cleric(5, "Create Food", "—", "—").works(&[does(Outcome::Feed).of("12").scaled(Scale::Doubling)])
        .does("Makes a day's food for 12 men. The amount doubles for each caster level over 8."),

    cleric(6, "Animate Objects", "6\"", "6 turns").turns("6")
        .does("Objects in range move and fight for the caster. The referee sets their figures by size and substance."),
    cleric(6, "Find the Path", "caster", "6 + level turns; 1 day outdoors").turns("6").plus_level()
        .does("The caster knows the shortest way out of a maze, trap or wilderness."),
    cleric(6, "Blade Barrier", "6\"", "12 turns").turns("12").works(&[damage("7d10", Force).to(Area), Effect::JUDGED])
        .does("A ring of whirling blades, 15 ft in radius, does 7d10 damage to anything that crosses it."),
    cleric(6, "Word of Recall", "caster", "instant")
        .does("Takes the caster home to a sanctuary chosen beforehand, without error."),
    cleric(6, "Speak with Monsters", "—", "3d4 questions").works(&[judged("3d4")])
        .does("The caster may put 3d4 questions to a monster of any kind and understand what it says."),
    cleric(6, "Conjure Animals", "3\"", "6 turns").turns("6").works(&[summon("3", Servant::Lions)])
        .does("Calls one large, three middling or six small ordinary animals, which obey the caster. The app calls \
            three lions."),

    cleric(7, "Part Water", "24\"", "12 turns").turns("12")
        .does("Opens a dry way through water up to 20 ft deep, or deeper for a caster above 17th level."),
    cleric(7, "Control Weather", "—", "—")
        .does("Brings on or ends rain, cold, heat, a tornado or cloud over the country around."),
    cleric(7, "Earthquake", "—", "instant").works(&[impose(Condition::Dead).by(Earth).to(Area).chance(17)])
        .does("Shakes down walls and cliffs in an area 6\" square. Cracks swallow each creature there 1 time in 6."),
    cleric(7, "Aerial Servant", "—", "until the task ends")
        .does("Calls a strong, invisible spirit of the air to fetch one thing or creature for the caster."),
    cleric(7, "Holy Word", "4\"", "instant")
        .works(&[
            impose(Condition::Dead).to(Area).within(Limit::HitDice, 0, 4),
            impose(Condition::Stunned).to(Area).within(Limit::HitDice, 5, 8).turns("2d10"),
            impose(Condition::Deafened).to(Area).within(Limit::HitDice, 9, 12).turns("1d6"),
        ])
        .does("Kills creatures of under 5 hit dice, stuns those of 5 to 8 for 2d10 turns, and deafens those of 9 to \
            12 for 1d6 turns."),
    cleric(7, "Astral Spell", "—", "—")
        .does("The caster's spirit roams unseen, as with the magic-user's spell. A spell cast by the spirit fails 5% \
            of the time for each of its levels."),
    cleric(7, "Symbol", "—", "until triggered")
        .does("Sets a rune that strikes whoever reads, touches or passes it with the caster's choice of fear, \
            discord, sleep or stunning."),
    cleric(7, "Wind Walk", "touch", "1 day").turns("144")
        .works(&[grant(Power::Flies.of("48")), grant(Power::Flies.of("48")).to(Friend)])
        .does("The caster and one companion become mist and fly 48\" a turn."),
    cleric(7, "Gate", "—", "—")
        .does("Calls a named being from another plane, as the magic-user's spell does. It acts as it pleases."),
    cleric(7, "Restoration", "—", "instant").reverse("Drain Life")
        .works(&[does(Outcome::Restore).to(Friend), judged("2d10")]).reversed(&[does(Outcome::Drain).of("1").to(Foe)])
        .does("Gives back one drained level, and lays the caster up for 2d10 days. The reverse drains a level."),
    cleric(7, "Raise Dead Fully", "—", "instant").reverse("Slay Living")
        .works(&[does(Outcome::RaiseFully).to(Friend)]).reversed(&[brings(Death)])
        .does("Works as Raise Dead, but the one raised needs no rest. The reverse kills one creature, and the book \
            allows no save."),
];
