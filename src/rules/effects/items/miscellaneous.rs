//! What the listed miscellaneous magic does when it is used or put on.

use super::{Row, one_of, row};
use crate::rules::character::Score;
use crate::rules::combat::{Condition, Save};
use crate::rules::effects::Element::*;
use crate::rules::effects::Subjects::*;
use crate::rules::effects::Target::*;
use crate::rules::effects::Trigger::Donned;
use crate::rules::effects::written::*;
use crate::rules::effects::{Effect, Outcome, Power, Servant};

const fn elemental(servant: Servant) -> Effect {
    summon("1", servant).of_hit_dice(12)
}

const fn berserkers(level: u8) -> Effect {
    summon("2d4", Servant::Berserkers).of_hit_dice(level)
}

const fn bead(dice: &str) -> Effect {
    damage(dice, Fire).to(Area).save(Save::Spells)
}

const fn study(score: Score) -> Effect {
    improve(score, "1").consuming()
}

/// A death that friends have so many turns to prevent.
const fn doom(turns: &str) -> Effect {
    Effect::JUDGED.turns(turns)
}

const GAIN: Effect = does(Outcome::Advance).consuming();
const LOSE: Effect = does(Outcome::Drain).of("1").consuming();
const MADNESS: Effect = brings(Confusion).to(Area).save(Save::Spells);
const ENGULF: &[Effect] = &[impose(Condition::Dead).by(Earth).to(Foe).only(Clerics)];

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    row("Chime of opening", 6, &[does(Outcome::Open).of("6")]),
    row("Medallion of ESP, 3-inch range", 3, &[does(Outcome::SenseMinds).of("3").chance(83)]),
    row("Medallion of ESP, 9-inch range", 9, &[does(Outcome::SenseMinds).of("9").chance(83)]),
    row("Scarab of enraging enemies", 6, &[MADNESS]),
    row("Scarab of insanity", 3, &[MADNESS.turns("12")]),
    row("Scarab of death", 0, &[doom("1").on(Donned), doom("1")]),
    row("Bag of devouring", 0, &[Effect::JUDGED.turns("1d6+6")]),
    row("Censer controlling air elementals", 0, &[elemental(Servant::Air)]),
    row("Censer summoning hostile air elementals", 0, &[judged("1d4")]),
    row("Stone controlling earth elementals", 0, &[elemental(Servant::Earth)]),
    row("Brazier commanding fire elementals", 0, &[elemental(Servant::Fire)]),
    row("Brazier of sleep smoke", 0, &[brings(Sleep).to(Friends).save(Save::Spells).unended(), Effect::JUDGED]),
    row("Bowl commanding water elementals", 0, &[elemental(Servant::Water)]),
    row("Bowl of watery death", 0, &[impose(Condition::Dead).by(Water).save(Save::Spells)]),

    row("Efreet bottle", 0, &[summon("1", Servant::Efreet)]),
    row("Beaker of plentiful potions", 0, &[judged("1d4+1")]),
    row("Helm of reading magic and languages", 0, &[does(Outcome::RevealScrolls)]),
    row("Rug of smothering", 0, &[doom("1d4+2")]),
    // Plain morale fails on 5 or less of 2d6, which is 10 throws in 36.
    row("Drums of panic", 24, &[brings(Fear).only(Living).to(Foes).chance(28)]),
    row("Drums of deafness", 6, &[impose(Condition::Deafened).to(Friends), impose(Condition::Deafened).to(Foes)]),
    row("Horn of blasting", 10, &[damage("2d6", Force).to(Area), impose(Condition::Deafened).to(Area).turns("1")]),
    row("Horn of collapsing", 0, &[damage("6d10", Earth).to(User)]),
    row("Horn of Valhalla", 0, &[berserkers(2)]),
    row("Silver horn of Valhalla", 0, &[berserkers(2)]),
    row("Bronze horn of Valhalla", 0, &[berserkers(3)]),
    row("Iron horn of Valhalla", 0, &[berserkers(4)]),
    row("Horn of bubbles", 0, &[impose(Condition::Blinded).turns("2d6")]),
    // The strongest bead goes first, so the charges say which are left.
    row("Necklace of missiles", 7, &[bead("9d6")]).with_charges(9, u16::MAX),
    row("Necklace of missiles", 7, &[bead("7d6")]).with_charges(7, 8),
    row("Necklace of missiles", 7, &[bead("5d6")]).with_charges(5, 6),
    row("Necklace of missiles", 7, &[bead("3d6")]).with_charges(0, 4),
    row("Necklace of strangulation", 0, &[doom("1d4+1").on(Donned)]),

    row("Poisonous cloak", 0, &[brings(Poison).to(User).on(Donned)]),
    row("Eyes of charming", 12, &[CHARM.only(Persons).save_at(Save::Spells, -2)]),
    row("Eyes of petrification", 0, &[brings(Stone).to(User).on(Donned)]),
    row("Gem of brightness", 4, &[impose(Condition::Blinded).to(Foe).save(Save::Wands).turns("1d4")]),
    row("Rope of entanglement", 2, &[impose(Condition::Webbed).only(ManSized).taking("2d4")]),
    row("Rope of constriction", 0, &[doom("1d4+1").of("1d4")]),
    row("Dust of appearance", 1, &[grant(Power::SeesInvisible.plain()).to(Friends).turns("1")]),
    row("Dust of disappearance", 1, &[grant(Power::Invisible.plain()).to(Friends).turns("2d6")]),
    row("Dust of sneezing and choking", 1, &[brings(Poison).to(Friends).save(Save::Death).consuming()]),
    row("Talisman of lawfulness", 0, ENGULF),
    row("Talisman of Chaos supreme", 0, ENGULF),
    row("Talisman of pure good or ultimate evil", 0, ENGULF),
    row("Talisman of the sphere", 0, &[judged("5d6")]),

    one_of("Wings of flying", "30 inches", 0, &[grant(Power::Flies.of("30")).turns("2")]),
    one_of("Wings of flying", "18 inches", 0, &[grant(Power::Flies.of("18")).turns("4")]),
    one_of("Wings of flying", "12 inches", 0, &[grant(Power::Flies.of("12")).turns("6")]),
    row("Cube of force", 0, &[Effect::JUDGED.turns("6")]),
    row("Pipes of the sewers", 0, &[summon("1d6x10", Servant::Rats).chance(95)]),
    row("Marble elephant figurine", 0, &[summon("1", Servant::Mastodon).turns("144")]),
    row("Pair of golden lion figurines", 0, &[summon("2", Servant::Lions)]),
    row("Robe of powerlessness", 0, &[impose(Condition::Witless).on(Donned)]),

    row("Manual of puissant skill at arms", 0, &[GAIN.only(Fighters)]),
    row("Manual of gainful exercise", 0, &[study(Score::Strength)]),
    row("Manual of bodily health", 0, &[study(Score::Constitution)]),
    row("Manual of stealthy pilfering", 0, &[GAIN]),
    row("Manual of quickness of action", 0, &[study(Score::Dexterity)]),
    row("Book of exalted deeds", 0, &[GAIN.only(Lawful), LOSE.only(Chaotic)]),
    row("Book of vile darkness", 0, &[GAIN.only(Chaotic), LOSE.only(Lawful)]),
    row("Libram of silver magic", 0, &[GAIN.only(Lawful), LOSE.only(Neutral), LOSE.only(Chaotic)]),
    row("Libram of gainful conjurations", 0, &[GAIN.only(Neutral), LOSE.only(Lawful), LOSE.only(Chaotic)]),
    row("Libram of ineffable damnation", 0, &[GAIN.only(Chaotic), LOSE.only(Lawful), LOSE.only(Neutral)]),
    row("Tome of understanding", 0, &[study(Score::Wisdom)]),
    row("Tome of clear thought", 0, &[study(Score::Intelligence)]),
    row("Tome of leadership and influence", 0, &[study(Score::Charisma)]),
    row("Deck of many things", 0, &[judged("1d18")]),
];
