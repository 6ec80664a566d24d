//! The spells and their reverses, cast at the tenth level. A cleric's name begins with "C: ".
//!
//! Foes save against spells on 16 up to 3 hit dice, 14 up to 6 and 12 up to 9.

use ironspike::rules::character::Class::{self, *};
use ironspike::rules::character::{Affliction, Character, Fate, Score, Stat};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::Save;
use ironspike::rules::equipment::Item;
use ironspike::rules::magic::{self, Prepared, Spell};

use crate::script::Step::{self, *};
use crate::script::{ALDRA, BROM, character, play};
use crate::{Case, Reason, assert_each, assert_listed, does_something};

fn key(class: Class, name: &str) -> String {
    format!("{}{name}", if class == Cleric { "C: " } else { "" })
}

pub fn all() -> Vec<Spell> {
    magic::all().flat_map(|spell| [Some(spell.clone()), spell.reversed()]).flatten().collect()
}

pub fn prepared(name: &str) -> Option<Prepared> {
    magic::all().find_map(|spell| {
        let is_reversed = key(spell.class, &spell.reverse) == name;
        let reversed = if is_reversed { spell.reverse.to_string() } else { String::new() };
        let prepared = Prepared { spell: spell.named(), reversed, cast: false };
        (is_reversed || key(spell.class, &spell.name) == name).then_some(prepared)
    })
}

fn cast(name: &str, steps: &[Step]) {
    let spell = prepared(name).unwrap();
    play(Character { prepared: vec![spell.clone()], ..character(spell.spell.0, 10) }, steps);
}

#[test]
fn every_spell_is_resolved_or_judged() {
    let sides = all().into_iter().map(|spell| (key(spell.class, &spell.name), does_something(&spell.effects)));
    assert_listed(&sides.collect::<Vec<_>>(), &[MAGICAL, CLERICAL], JUDGED);
}

#[test]
fn magic_users_spells_work() {
    assert_each(MAGICAL, cast);
}

#[test]
fn clerics_spells_work() {
    assert_each(CLERICAL, cast);
}

#[test]
fn a_judged_spell_has_its_dice_ready() {
    cast("Explosive Runes", &[Go(&[("4d6", 17)]), That(|game| game.told.contains("17"))]);
    cast("Polymorph Others", &[Meet("orc", 1), CAST, Saves(Save::Spells, 16)]);
}

const CAST: Step = Go(&[]);
const HIT: Step = Attacked(ALDRA, 10, &[]);
const AC: Stat = Stat::ArmourClass;

/// Brom has a ring and a scroll that he knows nothing of.
pub const MYSTERIES: Step = Given(BROM, |brom| {
    for kind in ["ring", "scroll"] {
        brom.add(Item { magic: true, unidentified: true, ..Item::new(kind, 1) });
    }
});
pub const RING_KNOWN: Step = That(|game| game.sheet(BROM).items.iter().map(|item| item.unidentified).eq([false, true]));
pub const SCROLL_KNOWN: Step =
    That(|game| game.sheet(BROM).items.iter().map(|item| item.unidentified).eq([true, false]));
pub const BROM_DEAD: Step = Given(BROM, |brom| (brom.fate, brom.wounds) = (Fate::Dead, 20));
pub const BROM_FIT: Step = That(|game| game.sheet(BROM).fate == Fate::Alive && game.sheet(BROM).afflictions.is_empty());
const BROM_STONE: Step = Given(BROM, |brom| brom.fate = Fate::Stone);

const DETECT: &[Step] = &[MYSTERIES, CAST, RING_KNOWN];
const UNCURSE: &[Step] = &[
    Given(BROM, |brom| _ = brom.add(Item { magic: true, cursed: true, ..Item::new("ring", 1) })),
    CAST,
    That(|game| !game.sheet(BROM).items[0].cursed),
];
/// A cleric of the tenth level saves against spells on 9.
const WARD: &[Step] =
    &[CAST, Shows(ALDRA, AC, 8), Shows(ALDRA, Stat::SaveSpells, 8), Shows(BROM, AC, 9), Lasts(12, 12)];
const WARD_ALL: &[Step] =
    &[CAST, Shows(ALDRA, AC, 8), Shows(BROM, AC, 8), Shows(BROM, Stat::SaveSpells, 13), Lasts(12, 12)];
const HIDE_ALL: &[Step] = &[CAST, Is(ALDRA, Invisible), Is(BROM, Invisible)];
const TEN_DICE: &[Step] = &[Meet("ogre", 2), Go(&[("10d6", 35)]), Saves(Save::Spells, 14), Lost(&[35, 35])];

#[rustfmt::skip]
static MAGICAL: &[Case] = &[
    ("Detect Magic", DETECT),
    ("Read Magic", &[MYSTERIES, CAST, SCROLL_KNOWN]),
    ("Protection from Evil", &[CAST, Shows(ALDRA, AC, 8), Shows(ALDRA, Stat::SaveSpells, 11), Lasts(6, 6)]),
    ("Light", &[CAST, Lit(16)]),
    ("Charm Person", &[Meet("wolf", 1), Meet("orc", 2), CAST, Saves(Save::Spells, 16), Foes(Charmed, 1)]),
    ("Sleep", &[Meet("orc", 9), Meet("skeleton", 1), Go(&[("2d8", 7)]), Foes(Asleep, 7)]),
    ("Sleep", &[Meet("ogre", 4), Meet("troll", 1), Go(&[("1d6", 6)]), Foes(Asleep, 4)]),
    ("Shield", &[CAST, Shows(ALDRA, AC, 4), Lasts(2, 2), Wait(2), Shows(ALDRA, AC, 9)]),
    ("Magic Missile", &[Meet("orc", 2), Go(&[("3d6+3", 12)]), Lost(&[12, 0])]),

    // The stalker has armour class 3, which a magic-user of the tenth level hits on 14.
    ("Detect Invisible", &[CAST, Lasts(6, 6), Meet("invisible-stalker", 1), Attack(14, 1, &[])]),
    ("Invisibility", &[CAST, Is(BROM, Invisible), Meet("orc", 1), Attacked(BROM, 14, &[])]),
    ("Continual Light", &[CAST, Lit(144)]),
    ("Strength", &[Go(&[("2d4", 5)]), Scored(BROM, Score::Strength, 15), Lasts(48, 48)]),
    ("Strength", &[Given(BROM, |brom| brom.careers[0].class = Cleric), Go(&[("1d6", 6)]), Scored(BROM, Score::Strength, 16)]),
    ("Strength", &[Given(BROM, |brom| brom.careers[0].class = Thief), Go(&[("1d4", 3)]), Scored(BROM, Score::Strength, 13)]),
    ("Web", &[Meet("orc", 3), CAST, Saves(Save::Spells, 16), Foes(Webbed, 3), For(48, 48)]),
    ("Mirror Image", &[Meet("orc", 1), Go(&[("1d4", 3)]), Lasts(6, 7), That(|game| game.told.contains("3 doubles"))]),
    // Each blow is as likely to find a lone double as the caster, so six all but surely do.
    ("Mirror Image", &[Meet("orc", 1), Go(&[("1d4", 1)]), HIT, HIT, HIT, HIT, HIT, HIT, End,
        That(|game| game.campaign.running().is_empty())]),

    ("Fly", &[Holding("plate", 2), Shows(ALDRA, Stat::Move, 6), Given(ALDRA, |aldra| aldra.items[0].place = Default::default()),
        Go(&[("1d6+10", 13)]), Shows(ALDRA, Stat::Move, 12), Lasts(13, 13)]),
    ("Hold Person", &[Meet("orc", 4), Go(&[("1d4", 3)]), Saves(Save::Spells, 16), Foes(Held, 3), For(16, 16)]),
    ("Hold Person", &[Meet("orc", 1), CAST, Saves(Save::Spells, 18), Foes(Held, 1)]),
    ("Dispel Magic", &[Given(ALDRA, |aldra| aldra.prepared.extend(prepared("Invisibility"))), Use(1, &[]), Shows(BROM, AC, 5),
        CAST, Shows(BROM, AC, 9)]),
    ("Fire Ball", TEN_DICE),
    ("Fire Ball", &[Meet("ogre", 1), Lucky, Go(&[("10d6", 35)]), Saves(Save::Spells, 14), Lost(&[17])]),
    ("Lightning Bolt", TEN_DICE),
    ("Protection from Evil, 10 ft radius", WARD_ALL),
    ("Invisibility, 10 ft radius", HIDE_ALL),
    ("Slow", &[Meet("orc", 25), CAST, Foes(Slowed, 24), For(3, 3)]),
    ("Haste", &[CAST, Shows(BROM, Stat::Move, 24), Is(ALDRA, Hasted), Lasts(3, 3)]),
    // The slinger needs 10, less 2 for short range.
    ("Protection from Normal Missiles", &[CAST, Lasts(12, 12), Rival(Fighter, 1), Attacked(BROM, 8, &[]), Wounds(BROM, 10)]),
    ("Monster Summoning I", &[Meet("orc", 1), Go(&[("1d6", 4)]), Summoned(4, 1)]),

    ("Remove Curse", UNCURSE),
    ("Wall of Fire", &[Meet("ogre", 1), Meet("spectre", 1), Meet("orc", 1), Go(&[("1d6", 4)]), Lost(&[4, 8, 0]), Foes(Daunted, 1)]),
    ("Wall of Ice", &[Meet("ogre", 1), Meet("chimera", 1), Meet("orc", 1), Go(&[("1d6", 4)]), Lost(&[4, 8, 0]), Foes(Daunted, 1)]),
    ("Confusion", &[Meet("orc", 15), Go(&[("2d6+2", 14)]), Saves(Save::Spells, 16), Foes(Confused, 14), For(12, 12)]),
    ("Charm Monster", &[Meet("wolf", 9), Go(&[("3d6", 8)]), Saves(Save::Spells, 16), Foes(Charmed, 8)]),
    ("Charm Monster", &[Meet("troll", 2), CAST, Saves(Save::Spells, 14), Foes(Charmed, 1)]),
    ("Ice Storm", &[Meet("orc", 2), Go(&[("3d10", 20)]), Lost(&[20, 20])]),
    ("Fear", &[Meet("orc", 3), CAST, Saves(Save::Spells, 16), Foes(Fled, 3)]),
    ("Monster Summoning II", &[Meet("orc", 1), Go(&[("1d2", 2)]), Summoned(2, 2)]),

    ("Hold Monster", &[Meet("troll", 3), Go(&[("1d4", 2)]), Saves(Save::Spells, 14), Foes(Held, 2), For(16, 16)]),
    ("Conjure Elemental", &[Meet("orc", 1), CAST, Servants(1, "earth-elemental", 16)]),
    ("Animate Dead", &[Meet("orc", 1), Go(&[("2d6", 7)]), Servants(7, "skeleton", 0)]),
    ("Cloudkill", &[Meet("ogre", 2), Meet("troll", 1), CAST, Foes(Dead, 2), That(|game| game.unaffected() == 1)]),
    // A magic-user of the third level saves on 15.
    ("Feeblemind", &[Meet("orc", 1), Rival(MagicUser, 3), CAST, Saves(Save::Spells, 19), Foes(Witless, 1)]),
    ("Monster Summoning III", &[Meet("orc", 1), Go(&[("1d2", 2)]), Summoned(2, 3)]),

    ("Stone to Flesh", &[BROM_STONE, Go(&[("1d100", 1)]), BROM_FIT]),
    ("Stone to Flesh", &[BROM_STONE, Go(&[("1d100", 100)]), Fated(BROM, Fate::Dead)]),
    ("Flesh to Stone", &[Meet("orc", 2), CAST, Saves(Save::Stone, 14), Foes(Stone, 1)]),
    ("Invisible Stalker", &[Meet("orc", 1), CAST, Servants(1, "invisible-stalker", 8)]),
    ("Anti-Magic Shell", &[CAST, Lasts(12, 12), Rival(MagicUser, 3), Darted, Wounds(ALDRA, 10)]),
    ("Death Spell", &[Meet("hill-giant", 1), Meet("ogre", 6), Go(&[("2d8", 5)]), Foes(Dead, 5)]),
    ("Disintegrate", &[Meet("orc", 2), CAST, Saves(Save::Death, 12), Foes(Dead, 1)]),
    ("Repulsion", &[Meet("orc", 2), CAST, Saves(Save::Spells, 16), Foes(Fled, 2)]),
    ("Monster Summoning IV", &[Meet("orc", 1), CAST, Summoned(1, 4)]),

    ("Delayed Blast Fire Ball", TEN_DICE),
    ("Power Word, Stun", &[Meet("ogre", 1), Frail(35), CAST, Foes(Stunned, 1), For(2, 12)]),
    ("Power Word, Stun", &[Meet("ogre", 1), Frail(71), CAST, Foes(Stunned, 0)]),
    ("Power Word, Stun", &[Meet("ogre", 1), Frail(35), Meet("troll", 1), Frail(70), Unaimed(&[]), Foes(Stunned, 1)]),
    ("Charm Plants", &[Meet("orc", 1), Meet("yellow-mold", 7), CAST, Foes(Charmed, 6)]),
    ("Mass Invisibility", HIDE_ALL),
    ("Monster Summoning V", &[Meet("orc", 1), CAST, Summoned(1, 5)]),

    // Seven ogres make 28 hit dice, and leave room for two orcs.
    ("Mass Charm", &[Meet("ogre", 8), Meet("orc", 3), CAST, Saves(Save::Spells, 18), Foes(Charmed, 9)]),
    ("Power Word, Blind", &[Meet("ogre", 1), Frail(40), CAST, Foes(Blinded, 1), For(2 * 144, 8 * 144)]),
    ("Power Word, Blind", &[Meet("ogre", 1), Frail(80), CAST, Foes(Blinded, 1), For(144, 4 * 144)]),
    ("Monster Summoning VI", &[Meet("orc", 1), Go(&[("1d2", 2)]), Summoned(2, 5)]),

    ("Meteor Swarm", &[Meet("ogre", 2), Go(&[("10d6", 20)]), Saves(Save::Spells, 14), Lost(&[80, 80])]),
    ("Power Word, Kill", &[Meet("ogre", 2), Frail(50), CAST, Foes(Dead, 1)]),
    ("Power Word, Kill", &[Meet("ogre", 1), Frail(51), CAST, Foes(Dead, 0)]),
    ("Prismatic Wall", &[Meet("troll", 2), Meet("hill-giant", 1), CAST, Foes(Blinded, 2)]),
    ("Monster Summoning VII", &[Meet("orc", 1), CAST, Summoned(1, 6)]),
];

#[rustfmt::skip]
static CLERICAL: &[Case] = &[
    ("C: Cure Light Wounds", &[Go(&[("1d6+1", 4)]), Wounds(BROM, 6)]),
    ("C: Cause Light Wounds", &[Meet("orc", 1), Go(&[("1d6+1", 4)]), Lost(&[4])]),
    ("C: Detect Magic", DETECT),
    ("C: Protection from Evil", WARD),
    ("C: Protection from Good", WARD),
    ("C: Light", &[CAST, Lit(12)]),
    ("C: Hold Person", &[Meet("orc", 4), Go(&[("1d4", 3)]), Saves(Save::Spells, 16), Foes(Held, 3), For(9, 9)]),
    ("C: Bless", &[CAST, Shows(ALDRA, Stat::ToHit, 1), Shows(BROM, Stat::ToHit, 1), Lasts(6, 6)]),
    ("C: Bane", &[Meet("orc", 2), CAST, Foes(Baned, 2), Attacked(BROM, 11, &[])]),
    ("C: Silence, 15 ft radius", &[Rival(MagicUser, 3), CAST, Foes(Silenced, 1), For(12, 12)]),
    // Two snakes of 4 hit dice come within the caster's ten levels, and a third does not.
    ("C: Snake Charm", &[Meet("wolf", 1), Meet("giant-snake", 3), Go(&[("1d4+2", 5)]), Foes(Charmed, 2), For(5, 5)]),
    ("C: Remove Curse", UNCURSE),
    ("C: Cure Disease", &[Given(BROM, |brom| brom.afflict(Affliction::Disease, 9)), CAST, BROM_FIT]),
    ("C: Continual Light", &[CAST, Lit(144)]),
    ("C: Prayer", &[Given(ALDRA, |aldra| aldra.prepared.extend(prepared("C: Finger of Death"))), Meet("orc", 1), CAST,
        CAST, Saves(Save::Death, 14)]),
    ("C: Cure Serious Wounds", &[Go(&[("2d6+2", 9)]), Wounds(BROM, 1)]),
    ("C: Cause Serious Wounds", &[Meet("orc", 1), Go(&[("2d6+2", 9)]), Lost(&[9])]),
    ("C: Protection from Evil, 10 ft radius", WARD_ALL),
    ("C: Protection from Good, 10 ft radius", WARD_ALL),
    ("C: Turn Sticks to Snakes", &[Meet("orc", 1), Go(&[("2d8", 9)]), Servants(9, "giant-snake", 1), For(6, 6)]),
    ("C: Raise Dead", &[BROM_DEAD, Go(&[("1d100", 1)]), Fated(BROM, Fate::Alive),
        That(|game| game.sheet(BROM).afflictions == [(Affliction::Recovering, 14)])]),
    ("C: Finger of Death", &[Meet("orc", 2), CAST, Saves(Save::Death, 12), Foes(Dead, 1)]),
    ("C: Insect Plague", &[Meet("wolf", 12), Meet("ogre", 1), CAST, Foes(Fled, 12)]),
    ("C: Create Food", &[CAST, That(|game| game.sheet(ALDRA).supply(|item| item.kind == "rations") == 48)]),
    ("C: Blade Barrier", &[Meet("orc", 2), Go(&[("7d10", 40)]), Lost(&[40, 40])]),
    ("C: Conjure Animals", &[Meet("orc", 1), CAST, Servants(3, "lion", 5), For(6, 6)]),
    ("C: Earthquake", &[Meet("orc", 2), Go(&[("1d100", 17)]), Foes(Dead, 2)]),
    ("C: Earthquake", &[Meet("orc", 2), Go(&[("1d100", 18)]), Foes(Dead, 0)]),
    ("C: Holy Word", &[Meet("ogre", 1), Meet("hill-giant", 2), Meet("stone-giant", 3), CAST,
        Foes(Dead, 1), Foes(Stunned, 2), Foes(Deafened, 3), For(1, 20)]),
    ("C: Wind Walk", &[CAST, Shows(ALDRA, Stat::Move, 48), Shows(BROM, Stat::Move, 48), Lasts(144, 144)]),
    ("C: Restoration", &[Given(BROM, |brom| brom.drain(Default::default())), Go(&[("2d10", 11)]), That(|game| game.sheet(BROM).level() == 4)]),
    // One die's share of a troll's 100 hit points.
    ("C: Drain Life", &[Meet("troll", 1), CAST, That(|game| game.hit_points() == 100 - 100 / 6)]),
    ("C: Raise Dead Fully", &[BROM_DEAD, Go(&[("1d100", 1)]), BROM_FIT]),
    ("C: Slay Living", &[Meet("troll", 2), CAST, Foes(Dead, 1)]),
];

#[rustfmt::skip]
static JUDGED: &[Reason] = &[
    ("It tells of things that only the referee knows",
        "Read Languages; Locate Object; Detect Evil; Wizard Eye; Contact Higher Plane; \
        Legend Lore; C: Detect Evil; C: Detect Good; C: Locate Object; C: Commune; C: Find the Path"),
    ("It opens a conversation",
        "C: Speak with Animals; C: Speak with Dead; C: Speak with Plants; C: Speak with Monsters"),
    ("It is an illusion or a disguise, and works only if believed",
        "Ventriloquism; Phantasmal Forces; Pyrotechnics; Massmorph; Hallucinatory Terrain; Projected Image"),
    ("It changes ground, water or weather, which the referee paints or describes",
        "Growth of Plants; Transmute Rock to Mud; Transmute Mud to Rock; Wall of Stone; \
        Wall of Iron; Pass-Wall; Lower Water; Part Water; Move Earth; Control Weather; Reverse Gravity; Phase Door; \
        Telekinesis; C: Part Water; C: Control Weather"),
    ("It takes somebody to a place that the referee must describe",
        "Levitate; Water Breathing; Rope Trick; Dimension Door; Teleport; Astral Spell; C: Word of Recall; C: Astral Spell"),
    ("Who can see what depends on where they stand",
        "Darkness, 5 ft radius; Infravision; C: Darkness; C: Continual Darkness"),
    ("It waits for whoever sets it off", "Magic Mouth; Explosive Runes; Symbol; C: Symbol"),
    ("The caster words the task or wish",
        "Suggestion; Geas; Limited Wish; Wish; Gate; Time Stop; C: Quest; C: Aerial Servant"),
    ("The figures are those of a body that has yet to be chosen",
        "Polymorph Self; Polymorph Others; Polymorph Any Object; Shape Change; Magic Jar; Growth of Animals; Reincarnation; \
        Simulacrum; Clone; C: Animate Objects"),
    ("It acts on another spell, of the caster's choosing",
        "Extension I; Extension II; Extension III; Permanent Spell; Mind Blank"),
    ("Its length goes by intelligence, for which monsters have no score", "Maze"),
    ("The app counts no water, and no food or poison that waits to do harm",
        "C: Purify Food and Water; C: Spoil Food and Water; C: Create Water; C: Neutralize Poison"),
    ("The being acts as it pleases", "C: Gate"),
    ("The book gives the disease no figures", "C: Cause Disease"),
    ("The referee says which spells and sendings are of that side", "C: Dispel Evil; C: Dispel Good"),
];
