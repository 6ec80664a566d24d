//! What the listed swords and other weapons do besides their plus.

use super::{Row, row};
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::*;
use crate::rules::effects::Subjects::*;
use crate::rules::effects::Target::*;
use crate::rules::effects::Trigger::Hit;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Limit, Outcome, Scale};

const DRAIN: Effect = does(Outcome::Drain).of("1").to(Foe).on(Hit);
const SLAY: Effect = impose(Condition::Dead).to(Foe).on(Hit);
const PROMPT: Effect = Effect::JUDGED.to(Foe).on(Hit);

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    row("Sword of charming", 12, &[CHARM.only(Persons)]),
    row("Sword of draining", 0, &[DRAIN]),
    row("Sword of nine steps", 0, &[DRAIN.on_a_die_of(20).scaled(Scale::Steps).consuming()]),
    row("Sword of cold", 0, &[damage("2", Weapons).scaled(Scale::Blow).on_a_die_of(20)]),
    row("Dragon-slaying sword", 0, &[PROMPT.of("4d10").only(Dragons)]),
    row("Sword of sharpness", 0, &[PROMPT.on_a_die_of(19).or_over_by(4)]),
    row("Vorpal blade", 0, &[SLAY.on_a_die_of(18).or_over_by(2)]),
    row("Arrow of slaying", 0, &[PROMPT]),
    row("Mace of disruption", 0, &[
        SLAY.only(Undead).within(Limit::HitDice, 0, 6).save(Save::Spells),
        SLAY.only(Undead).within(Limit::HitDice, 7, 255).save_at(Save::Spells, 4),
    ]),
    row("Spear of backbiting", 0, &[damage("1d6", Weapons).to(User).on(Hit)]),
    row("Trident of submission", 0, &[impose(Condition::Surrendered).to(Foe).on(Hit).save(Save::Spells).consuming()]),
    row("Javelin of lightning", 6, &[damage("1d6+20", Lightning).thrown().consuming()]),
];
