//! The minds of magic swords, from Monsters & Treasure.

use crate::dice::{Dice, Roll, Table, d};
use crate::purpose;
use crate::rules::Alignment;
use crate::rules::effects::written::{brings, grant};
use crate::rules::effects::{Effect, Element, Power, Subjects, Trigger};
use crate::rules::equipment::{Item, SwordMind};
use crate::words::{listed, lower, several};

const BOOK: &str = "Monsters & Treasure";

/// The least intelligence that gives a sword powers and a will.
const AWAKE: u8 = 7;

const SEES: &str = "Sees invisible things";
const FLIES: &str = "Flies";
const HEALS: &str = "Heals a point every 6 turns (6 a day)";
const STRENGTHENS: &str = "Multiplies strength by 1d4 for 1d10 turns (once a day)";

/// The powers that have figures.
const EFFECTS: [(&str, Effect); 4] = [
    (SEES, grant(Power::SeesInvisible.plain()).on(Trigger::Worn)),
    // The book gives no speed, so this is the spell's.
    (FLIES, grant(Power::Flies.of("12")).on(Trigger::Worn)),
    (HEALS, grant(Power::Mends.of("6")).on(Trigger::Worn)),
    // Three faces in four at least double a score, which takes any likely wielder's to 18.
    (STRENGTHENS, grant(Power::Strength.of("15")).chance(75).turns("1d10")),
];

/// Whom each purpose is against, in the order of its table.
const QUARRY: [Subjects; 6] = [
    Subjects::MagicUsers,
    Subjects::Clerics,
    Subjects::Fighters,
    Subjects::Monsters,
    Subjects::Lawful,
    Subjects::Chaotic,
];

#[rustfmt::skip]
pub(super) static ALIGNMENTS: Table<Alignment> = Table::new("Sword alignment", BOOK, d("1d100"), &[
    (1, 65, Alignment::Law),
    (66, 90, Alignment::Neutrality),
    (91, 100, Alignment::Chaos),
]);

#[rustfmt::skip]
pub(super) static INTELLIGENCE: Table<&str> = Table::new("Sword intelligence", BOOK, d("1d12"), &[
    (1, 6, "No powers and no ego"),
    (7, 7, "One power; shares its feelings; ego 1d12"),
    (8, 8, "Two powers; shares its feelings; ego 1d12"),
    (9, 9, "Three powers; shares its feelings; ego 1d12"),
    (10, 10, "Three powers; speaks; ego 1d12"),
    (11, 11, "Three powers; speaks and reads magic; ego 1d12"),
    (12, 12, "Three powers and an extraordinary ability; speaks, reads magic and is telepathic; ego 1d12"),
]);

#[rustfmt::skip]
pub(super) static POWERS: Table<&str> = Table::new("Sword powers", BOOK, d("1d100"), &[
    (1, 15, "Notices shifting walls and rooms"),
    (16, 30, "Notices sloping passages"),
    (31, 40, "Finds secret doors"),
    (41, 50, "Finds traps"),
    (51, 60, SEES),
    (61, 70, "Senses evil or gold"),
    (71, 80, "Senses metal and its kind"),
    (81, 90, "Senses magic"),
    (91, 95, "Senses the number and size of gems"),
    (96, 99, "Roll twice, ignoring 96–99"),
    (100, 100, "An extraordinary ability instead"),
]);

#[rustfmt::skip]
pub(super) static ABILITIES: Table<&str> = Table::new("Extraordinary sword abilities", BOOK, d("1d100"), &[
    (1, 10, "Gives clairaudience"),
    (11, 20, "Gives clairvoyance"),
    (21, 30, "Gives ESP"),
    (31, 40, "Gives telepathy"),
    (41, 50, "Gives telekinesis"),
    (51, 59, "Teleports"),
    (60, 68, "Gives X-ray vision"),
    (69, 77, "Makes illusions"),
    (78, 82, "Levitates"),
    (83, 87, FLIES),
    (88, 92, HEALS),
    (93, 97, STRENGTHENS),
    (98, 99, "Roll twice, ignoring 98–100"),
    (100, 100, "Roll three times, ignoring 98–100"),
]);

#[rustfmt::skip]
pub(super) static LANGUAGES: Table<&str> = Table::new("Sword languages", BOOK, d("1d100"), &[
    (1, 50, "One"),
    (51, 70, "Two"),
    (71, 85, "Three"),
    (86, 95, "Four"),
    (96, 99, "Five"),
    (100, 100, "Roll twice and add, ignoring 100"),
]);

#[rustfmt::skip]
pub(super) static HAS_PURPOSE: Table<&str> = Table::new("Sword with a purpose", BOOK, d("1d100"), &[
    (1, 90, "No purpose"),
    (91, 100, "A purpose, with intelligence and ego of 12"),
]);

#[rustfmt::skip]
pub(super) static PURPOSES: Table<&str> = Table::new("Sword purposes", "Monsters & Treasure; the die is our own", d("1d6"), &[
    (1, 1, "Slay magic-users"),
    (2, 2, "Slay clerics"),
    (3, 3, "Slay fighters"),
    (4, 4, "Slay monsters"),
    (5, 5, "Defeat Law"),
    (6, 6, "Defeat Chaos"),
]);

/// Gives a sword its mind, and adds what that mind can do to its note and its effects.
pub(super) fn awaken(sword: &mut Item, alignment: Alignment, dice: &mut dyn Dice) {
    let purposeful = dice.die(100) > 90;
    let intelligence = if purposeful { 12 } else { dice.die(12) as u8 };
    let mut mind = SwordMind { alignment, intelligence, ego: 0, extraordinary: 0 };
    if intelligence >= AWAKE {
        mind.ego = if purposeful { 12 } else { dice.die(12) as u8 };
        let powers = powers(&mut mind, dice);
        sword.note += &format!(" It {}. It {}.", in_words(&powers), voice(intelligence, dice));
        // An item's own effects make one use, so a sword that has one already leaves a second to the referee.
        let has_a_use = sword.charges.is_some() || !sword.uses().is_empty();
        for (power, effect) in EFFECTS {
            if powers.contains(&power) && !(has_a_use && effect.trigger == Trigger::Used) {
                endow(sword, effect);
            }
        }
    }
    if purposeful {
        // No sword is made to defeat its own side.
        let purpose = match (dice.die(6), alignment) {
            (5, Alignment::Law) => 6,
            (6, Alignment::Chaos) => 5,
            (face, _) => face as i32,
        };
        let on_a_hit = |element| brings(element).on(Trigger::Hit).only(QUARRY[purpose as usize - 1]);
        let (gift, effect) = match alignment {
            Alignment::Law => ("paralyses the foes that it hits", on_a_hit(Element::Paralysis)),
            Alignment::Neutrality => ("gives +1 on saves", const { grant(Power::SaveBonus.of("1")).on(Trigger::Worn) }),
            Alignment::Chaos => ("disintegrates the foes that it hits", on_a_hit(Element::Disintegration)),
        };
        endow(sword, effect);
        sword.note += &format!(" Its purpose is to {}, and in that cause it {gift}.", lower(PURPOSES.at(purpose)));
    }
    sword.mind = Some(mind);
}

/// An item's own effects replace those of its listing, so they begin from those.
fn endow(sword: &mut Item, effect: Effect) {
    sword.effects = sword.all_effects().iter().copied().chain([effect]).collect();
}

// A row is ignored by throwing a die too small to reach it.
fn powers(mind: &mut SwordMind, dice: &mut dyn Dice) -> Vec<&'static str> {
    let mut rolled = Vec::new();
    let mut abilities = u8::from(mind.intelligence == 12);
    for _ in 0..(mind.intelligence + 1 - AWAKE).min(3) {
        let first = dice.die(100);
        let faces = if (96..100).contains(&first) { vec![dice.die(96), dice.die(96)] } else { vec![first] };
        for face in faces {
            if face < 96 { rolled.push(*POWERS.at(face as i32)) } else { abilities += 1 }
        }
    }
    for _ in 0..abilities {
        let faces = match dice.die(100) {
            100 => vec![dice.die(97), dice.die(97), dice.die(97)],
            98.. => vec![dice.die(97), dice.die(97)],
            face => vec![face],
        };
        mind.extraordinary += faces.len() as u8;
        rolled.extend(faces.iter().map(|&face| *ABILITIES.at(face as i32)));
    }
    rolled
}

fn in_words(rolled: &[&str]) -> String {
    let mut words = Vec::new();
    for (place, power) in rolled.iter().enumerate() {
        if !rolled[..place].contains(power) {
            let repeated = rolled[place + 1..].contains(power);
            words.push(lower(power) + if repeated { " at double range or strength" } else { "" });
        }
    }
    listed(&words)
}

fn voice(intelligence: u8, dice: &mut dyn Dice) -> String {
    let besides = match intelligence {
        ..10 => return "shares its feelings but cannot speak".into(),
        10 => "",
        11 => ", and reads magic",
        _ => ", reads magic and is telepathic",
    };
    let known = |face: u32| LANGUAGES.rows.iter().filter(|row| row.0 <= face as i32).count() as u32;
    let count = match dice.die(100) {
        100 => known(dice.die(99)) + known(dice.die(99)),
        face => known(face),
    };
    format!("speaks its alignment's tongue and {}{besides}", several(count, "other language"))
}

/// The damage done to somebody who picks up a sword of another alignment.
pub fn sword_shock(sword: SwordMind, holder: Alignment) -> Option<Roll> {
    match (sword.alignment, holder) {
        (sword, holder) if sword == holder => None,
        (Alignment::Neutrality, _) | (_, Alignment::Neutrality) => Some(Roll::of(1, 6)),
        _ => Some(Roll::of(2, 6)),
    }
}

/// Whether a sword wins a contest of wills with a wielder who has lost `hurt_percent` of their hit points.
/// Count a tired wielder as 10% hurt. A sword of intelligence 6 or less never contends.
pub fn sword_prevails(sword: SwordMind, intelligence: u8, strength: u8, hurt_percent: u8, dice: &mut dyn Dice) -> bool {
    if sword.intelligence < AWAKE {
        return false;
    }
    let condition = match hurt_percent {
        ..10 => dice.roll(Roll::of(1, 6), purpose!("wielder-will", "Will gained by a fresh wielder")),
        10..=50 => -dice.roll(Roll::of(1, 4), purpose!("wielder-will", "Will lost to wounds")),
        // Transcriptions give 2d8, which we take for a misreading of the range 2–8.
        _ => -dice.roll(Roll::of(2, 4), purpose!("wielder-will", "Will lost to grave wounds")),
    };
    let wielder = i32::from(intelligence) + i32::from(strength) + condition;
    let blade = i32::from(sword.intelligence) + i32::from(sword.ego) + i32::from(sword.extraordinary);
    dice.tell(&|| format!("The wielder's {wielder} against the sword's {blade}"));
    let percent = match blade - wielder {
        6.. => 100,
        2..=5 => 75,
        -1..=1 => 50,
        -5..=-2 => 25,
        _ => 0,
    };
    dice.chance(percent, purpose!("sword-prevails", "The sword prevails"))
}
