//! What the listed potions, scrolls and rings do when they are used.

use super::{Row, one_of, row};
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::*;
use crate::rules::effects::Limit::Band;
use crate::rules::effects::Subjects::*;
use crate::rules::effects::Target::*;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Outcome, Power, Servant, Trigger};

/// A mastery that is no charm, and so holds those who are proof against one.
const COMMAND: Effect = impose(Condition::Charmed);
const AT_BAY: Effect = impose(Condition::Daunted).turns("6");

pub(super) const ANIMAL_CONTROL: &[Effect] = &[
    COMMAND.only(Animals).within(Band, 0, 1).taking("3d6"),
    COMMAND.only(Animals).within(Band, 2, 4).taking("2d4"),
    COMMAND.only(Animals).within(Band, 5, 255).taking("1d6"),
];
pub(super) const HUMAN_CONTROL: &[Effect] = &[
    CHARM.only(Persons).within(Band, 0, 3).taking("1d12"),
    CHARM.only(Persons).within(Band, 4, 6).taking("2d4"),
    CHARM.only(Persons).within(Band, 7, 255).taking("1d4"),
];
pub(super) const PLANT_CONTROL: &[Effect] = &[COMMAND.only(Slimes).taking("1d6")];

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    row("Potion of ESP", 6, &[does(Outcome::SenseMinds).of("6")]),
    row("Potion of clairvoyance", 6, &[does(Outcome::SenseFoes).of("6")]),
    row("Potion of clairaudience", 6, &[does(Outcome::SenseMinds).of("6")]),
    row("Potion of treasure finding", 36, &[does(Outcome::SenseTreasure).of("36")]),
    row("Potion of healing", 0, &[heal("1d6+1").to(User)]),
    row("Potion of extra-healing", 0, &[heal("3d6+3").to(User)]),
    row("Potion of giant strength", 0, &[grant(Power::GiantStrength.plain())]),
    row("Potion of invisibility", 0, &[impose(Condition::Invisible)]),
    row("Potion of speed", 0, &[grant(Power::Pace.of("200"))]),
    row("Potion of flying", 0, &[grant(Power::Flies.of("12"))]),
    // The chance of a thief of the first level.
    row("Potion of climbing", 0, &[grant(Power::Climbs.of("87"))]),
    row("Potion of longevity", 0, &[Effect::JUDGED.unended()]),
    row("Potion of animal control", 0, ANIMAL_CONTROL),
    row("Potion of undead control", 0, &[
        COMMAND.only(Undead).within(Band, 0, 3).taking("2d4").save(Save::Spells),
        COMMAND.only(Undead).within(Band, 4, 255).taking("1d6").save(Save::Spells),
    ]),
    row("Potion of plant control", 6, PLANT_CONTROL),
    row("Potion of human control", 0, HUMAN_CONTROL),
    row("Potion of giant control", 0, &[CHARM.only(Giants).taking("1d4")]),
    row("Potion of dragon control", 0, &[CHARM.only(Dragons).taking("1d3")]),
    row("Potion of poison", 0, &[brings(Poison).to(User).save(Save::Death)]),
    row("Potion of invulnerability", 0, &[grant(Power::ArmourBonus.of("2")), grant(Power::SaveBonus.of("2"))]),
    row("Potion of fire resistance", 0, &[grant(Power::Wards.by(Fire))]),
    row("Potion of heroism", 0, &[grant(Power::Heroism.of("4"))]),
    row("Potion of super-heroism", 0, &[grant(Power::Heroism.of("8"))]),

    row("Scroll of protection from lycanthropes", 0, &[AT_BAY.only(Lycanthropes).taking("2d6")]),
    row("Scroll of protection from undead", 0, &[
        AT_BAY.only(Undead).within(Band, 0, 2).taking("4d6"),
        AT_BAY.only(Undead).within(Band, 3, 5).taking("2d6"),
        AT_BAY.only(Undead).within(Band, 6, 255).taking("1d6"),
    ]),
    row("Scroll of protection from elementals", 0, &[AT_BAY.only(Elementals).to(Foe).turns("4")]),
    row("Scroll of protection from magic", 0, &[grant(Power::Immune.by(Spells)).to(Friends).turns("8")]),

    row("Ring of invisibility", 0, &[impose(Condition::Invisible)]),
    row("Ring of mammal control", 6, &[
        COMMAND.only(Animals).within(Band, 0, 4).taking("3d6"),
        COMMAND.only(Animals).within(Band, 5, 255).taking("1d8"),
    ]),
    row("Ring of human control", 0, HUMAN_CONTROL),
    row("Ring of weakness", 0, &[impose(Condition::Halved).on(Trigger::Meeting)]),
    row("Ring of djinn summoning", 0, &[summon("1", Servant::Djinn)]),
    row("Ring of djinni summoning", 0, &[summon("1", Servant::Djinn)]),
    one_of("Ring of shooting stars", "star", 0, &[damage("24", Fire)]),
    one_of("Ring of shooting stars", "ball lightning", 12, &[judged("1d4")]),
    row("Ring of spell turning", 0, &[judged("1d100")]),
];
