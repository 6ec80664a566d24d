//! What the listed wands, staves and rods do.

use super::potions::{ANIMAL_CONTROL, HUMAN_CONTROL, PLANT_CONTROL};
use super::{Row, one_of, row};
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::{self, *};
use crate::rules::effects::Target::*;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Limit, Outcome, Servant, Subjects, Trigger};

const fn wand(element: Element) -> Effect {
    damage("6d6", element).to(Area).save(Save::Wands)
}

const fn staff(element: Element) -> Effect {
    damage("8d6", element).to(Area).save(Save::Spells)
}

const fn elemental(servant: Servant) -> Effect {
    summon("1", servant).of_hit_dice(8)
}

const COILS: &[Effect] = &[impose(Condition::Held).to(Foe).only(Subjects::ManSized).on(Trigger::Hit).turns("1d4")];
const LIGHT: &[Effect] = &[does(Outcome::Light)];
const TELEKINESIS: &[Effect] = &[Effect::JUDGED.turns("6")];
const RULE: Effect = brings(Charm).to(Area).turns("1");

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    row("Wand of metal detection", 2, &[does(Outcome::SenseTreasure).of("2")]),
    row("Wand of enemy detection", 6, &[does(Outcome::SenseFoes).of("6")]),
    row("Wand of secret door and trap detection", 2, &[does(Outcome::SenseDoors).of("2"), does(Outcome::SenseTraps).of("2")]),
    row("Wand of magic detection", 2, &[does(Outcome::RevealItems)]),
    row("Wand of fear", 6, &[brings(Fear).to(Area).save(Save::Wands)]),
    row("Wand of cold", 6, &[wand(Cold)]),
    row("Wand of paralysation", 6, &[brings(Paralysis).to(Area).save(Save::Wands)]),
    row("Wand of fire balls", 24, &[wand(Fire)]),
    row("Wand of lightning bolts", 24, &[wand(Lightning)]),
    one_of("Wand of polymorph", "another", 6, &[JUDGED_UNLESS_SAVED.save(Save::Wands)]),
    one_of("Wand of polymorph", "oneself", 0, &[Effect::JUDGED.turns("12")]),
    one_of("Wand of fire", "fire ball", 24, &[wand(Fire)]),
    one_of("Wand of fire", "wall of fire", 6, WALL_OF_FIRE),

    row("Staff of healing", 0, &[heal("1d6+1")]),
    one_of("Staff of commanding", "animals", 0, ANIMAL_CONTROL),
    one_of("Staff of commanding", "plants", 6, PLANT_CONTROL),
    one_of("Staff of commanding", "people", 0, HUMAN_CONTROL),
    row("Snake staff", 0, COILS),
    row("Staff of the serpent", 0, COILS),
    row("Staff of withering", 0, &[Effect::JUDGED.to(Foe).only(Subjects::Living).on(Trigger::Hit).consuming()]),
    one_of("Staff of power", "fire ball", 24, &[staff(Fire)]),
    one_of("Staff of power", "lightning", 24, &[staff(Lightning)]),
    one_of("Staff of power", "cold", 6, &[staff(Cold)]),
    one_of("Staff of power", "light", 12, LIGHT),
    one_of("Staff of power", "telekinesis", 12, TELEKINESIS),
    one_of("Staff of wizardry", "fire ball", 24, &[staff(Fire)]),
    one_of("Staff of wizardry", "lightning", 24, &[staff(Lightning)]),
    one_of("Staff of wizardry", "cold", 6, &[staff(Cold)]),
    one_of("Staff of wizardry", "light", 12, LIGHT),
    one_of("Staff of wizardry", "telekinesis", 12, TELEKINESIS),
    one_of("Staff of wizardry", "paralysis", 6, &[brings(Paralysis).to(Area).save(Save::Spells)]),
    one_of("Staff of wizardry", "wall of fire", 6, WALL_OF_FIRE),
    one_of("Staff of wizardry", "stalker", 0, &[summon("1", Servant::Stalker)]),
    one_of("Staff of wizardry", "air elemental", 24, &[elemental(Servant::Air)]),
    one_of("Staff of wizardry", "earth elemental", 24, &[elemental(Servant::Earth)]),
    one_of("Staff of wizardry", "fire elemental", 24, &[elemental(Servant::Fire)]),
    one_of("Staff of wizardry", "water elemental", 24, &[elemental(Servant::Water)]),
    one_of("Staff of wizardry", "whirlwind or passage", 0, &[Effect::JUDGED]),

    row("Rod of cancellation", 0, &[Effect::JUDGED.to(Foe).thrown()]),
    row("Rod of beguiling", 2, &[brings(Charm).to(Area).turns("4")]),
    one_of("Rod of lordly might", "paralyse", 0, &[brings(Paralysis).save(Save::Wands)]),
    one_of("Rod of lordly might", "terrify", 0, &[brings(Fear).to(Area).save(Save::Wands)]),
    one_of("Rod of lordly might", "drain", 0, &[damage("2d4", Force)]),
    row("Rod of rulership", 12, &[
        RULE.taking("1d301+199").within(Limit::Total, 0, 11),
        RULE.within(Limit::HitDice, 12, 255).save(Save::Spells),
    ]),
    row("Rod of resurrection", 0, &[does(Outcome::RaiseFully).to(Friend)]),
];
