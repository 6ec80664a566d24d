//! Miscellaneous magic.

use ironspike::rules::Alignment;
use ironspike::rules::character::Class::*;
use ironspike::rules::character::{Fate, Score, Stat};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::Save;
use ironspike::rules::equipment::{Item, Place};

use crate::Case;
use crate::script::Step::{self, *};
use crate::script::{ALDRA, BROM};
use crate::spells::{MYSTERIES, SCROLL_KNOWN};

const AC: Stat = Stat::ArmourClass;
const GO: Step = Go(&[]);
const ORC: Step = Meet("orc", 1);
const ORCS: Step = Meet("orc", 3);
const STALKER: Step = Meet("invisible-stalker", 1);
const NEUTRAL: Step = Given(ALDRA, |aldra| aldra.alignment = Alignment::Neutrality);
const CHAOTIC: Step = Given(ALDRA, |aldra| aldra.alignment = Alignment::Chaos);
const RISES: Step = That(|game| {
    let career = &game.sheet(ALDRA).careers[0];
    career.experience == career.class.experience_for(4)
});
const FALLS: Step = That(|game| game.sheet(ALDRA).level() == 2);
const BAG_OF_GOLD: Step = Given(ALDRA, |aldra| {
    aldra.add(Item { place: Place::In(aldra.items[0].uid), ..Item::new("gold", 10_000) });
});

const DISPLACED: &[Step] = &[Don, Shows(ALDRA, AC, 7), Shows(ALDRA, Stat::SaveSpells, 14)];
const MADDENS: &[Step] = &[ORCS, GO, Saves(Save::Spells, 16), Foes(Confused, 3), For(12, 12)];
const SILVER_HORN: &[Step] = &[ORC, Go(&[("2d4", 5)]), Servants(5, "berserker", 2)];
/// The stalker has armour class 3, and is 4 harder to hit unseen.
const SEES: &[Step] = &[STALKER, Attack(20, 1, &[]), Don, Attack(16, 1, &[])];
const ENGULFS: &[Step] = &[ORC, Rival(Cleric, 9), GO, Foes(Dead, 1), That(|game| game.told.contains("Rival"))];

#[rustfmt::skip]
pub static CASES: &[Case] = &[
    ("Scarab of enraging enemies", MADDENS),
    ("Scarab of insanity", MADDENS),
    ("Bag of holding", &[BAG_OF_GOLD, Shows(ALDRA, Stat::Move, 12)]),
    ("Censer controlling air elementals", &[ORC, GO, Servants(1, "air-elemental", 12)]),
    ("Stone controlling earth elementals", &[ORC, GO, Servants(1, "earth-elemental", 12)]),
    ("Brazier commanding fire elementals", &[ORC, GO, Servants(1, "fire-elemental", 12)]),
    ("Bowl commanding water elementals", &[ORC, GO, Servants(1, "water-elemental", 12)]),
    ("Luckstone", &[Shows(ALDRA, Stat::SaveSpells, 15), Shows(ALDRA, Stat::ToHit, 0)]),
    ("Loadstone", &[Shows(ALDRA, Stat::Move, 6)]),
    ("Brazier of sleep smoke", &[GO, Saves(Save::Spells, 14), Wait(9), Is(ALDRA, Asleep), Is(BROM, Asleep)]),
    ("Bowl of watery death", &[GO, Saves(Save::Spells, 15), Fated(ALDRA, Fate::Dead)]),
    ("Elven boots", &[Don, Shows(ALDRA, Stat::MoveSilently, 100)]),
    ("Elven cloak", &[Don, Shows(ALDRA, Stat::Hide, 83)]),
    ("Elven cloak and boots", &[Don, Shows(ALDRA, Stat::MoveSilently, 100), Shows(ALDRA, Stat::Hide, 83)]),
    ("Boots of speed", &[Don, Shows(ALDRA, Stat::Move, 24)]),

    ("Efreet bottle", &[ORC, GO, Servants(1, "efreet", 10)]),
    ("Broom of flying", &[Don, Shows(ALDRA, Stat::Move, 24)]),
    ("Helm of reading magic and languages", &[MYSTERIES, GO, SCROLL_KNOWN]),
    ("Flying carpet", &[Don, Shows(ALDRA, Stat::Move, 30)]),
    ("Drums of panic", &[ORCS, Go(&[("1d100", 29)]), Foes(Fled, 0), Go(&[("1d100", 28)]), Foes(Fled, 3)]),
    ("Drums of deafness", &[ORCS, GO, Foes(Deafened, 3), Is(ALDRA, Deafened), Is(BROM, Deafened)]),
    ("Horn of blasting", &[ORCS, Go(&[("2d6", 7)]), Lost(&[7, 7, 7]), Foes(Deafened, 3), For(1, 1)]),
    ("Horn of collapsing", &[Given(ALDRA, |aldra| aldra.wounds = 0), Go(&[("6d10", 12)]), Wounds(ALDRA, 12)]),
    ("Horn of Valhalla", SILVER_HORN),
    ("Silver horn of Valhalla", SILVER_HORN),
    ("Bronze horn of Valhalla", &[ORC, Go(&[("2d4", 5)]), Servants(5, "berserker", 3)]),
    ("Iron horn of Valhalla", &[ORC, Go(&[("2d4", 5)]), Servants(5, "berserker", 4)]),
    ("Horn of bubbles", &[GO, Is(ALDRA, Blinded), Lasts(2, 12)]),
    ("Gauntlets of ogre power", &[Don, ORC, Attack(13, 13, &[("1d10", 9)]), Lost(&[9])]),
    ("Gauntlets of swimming and climbing", &[Don, Shows(ALDRA, Stat::Climb, 95)]),
    ("Gauntlets of dexterity", &[Don, Scored(ALDRA, Score::Dexterity, 14), Given(ALDRA, |aldra| aldra.scores[Score::Dexterity] = 13),
        Scored(ALDRA, Score::Dexterity, 15)]),
    ("Girdle of giant strength", &[Don, ORC, Attack(7, 7, &[("2d8", 11)]), Lost(&[11])]),
    ("Necklace of missiles", &[ORC, Go(&[("9d6", 30)]), Saves(Save::Spells, 16), Go(&[("7d6", 10)]), Saves(Save::Spells, 16),
        Lost(&[40]), Left(7)]),

    // A cleric of the third level saves against spells on 15.
    ("Cloak of protection", &[Don, Shows(ALDRA, AC, 8), Shows(ALDRA, Stat::SaveSpells, 14)]),
    ("Displacer cloak", DISPLACED),
    ("Cloak of displacement", DISPLACED),
    ("Poisonous cloak", &[Don, Fated(ALDRA, Fate::Dead)]),
    ("Eyes of charming", &[ORCS, GO, Saves(Save::Spells, 18), Foes(Charmed, 1)]),
    ("Eyes of petrification", &[Don, Fated(ALDRA, Fate::Stone)]),
    ("Gem of brightness", &[Don, That(|game| game.campaign.has_magic_light()), ORC, GO, Saves(Save::Wands, 13), Foes(Blinded, 1),
        For(1, 4), Left(49)]),
    ("Gem of seeing", SEES),
    ("Bracers of defence", &[Don, Shows(ALDRA, AC, 4)]),
    ("Bracers of defence, AC 6", &[Don, Shows(ALDRA, AC, 6)]),
    ("Bracers of defence, AC 4", &[Don, Shows(ALDRA, AC, 4)]),
    ("Bracers of defence, AC 2", &[Don, Shows(ALDRA, AC, 2)]),
    ("Rope of entanglement", &[Meet("ogre", 1), ORCS, Go(&[("2d4", 8)]), Foes(Webbed, 3)]),
    ("Dust of appearance", &[STALKER, GO, Attack(16, 1, &[]), Left(19)]),
    ("Dust of disappearance", &[GO, Shows(BROM, AC, 5), ORC, Attack(13, 1, &[]), Attacked(ALDRA, 14, &[]), Lasts(2, 12)]),
    ("Dust of sneezing and choking", &[GO, Saves(Save::Death, 10), Fated(ALDRA, Fate::Dead), Fated(BROM, Fate::Dead)]),
    ("Talisman of lawfulness", ENGULFS),
    ("Talisman of Chaos supreme", ENGULFS),
    ("Talisman of pure good or ultimate evil", ENGULFS),

    ("Wings of flying", &[GO, Shows(ALDRA, Stat::Move, 30), Lasts(2, 2), Wait(2), Use(1, &[]), Shows(ALDRA, Stat::Move, 18), Lasts(4, 4)]),
    ("Pipes of the sewers", &[ORC, Go(&[("1d6x10", 20), ("1d100", 95)]), Servants(20, "giant-rat", 0)]),
    ("Marble elephant figurine", &[ORC, GO, Servants(1, "mastodon", 12), For(144, 144)]),
    ("Pair of golden lion figurines", &[ORC, GO, Servants(2, "lion", 5)]),
    ("Robe of eyes", SEES),
    ("Robe of powerlessness", &[Don, Scored(ALDRA, Score::Strength, 3), Is(ALDRA, Witless)]),

    ("Manual of puissant skill at arms", &[GO, RISES, Left(0)]),
    ("Manual of stealthy pilfering", &[GO, RISES]),
    ("Manual of gainful exercise", &[GO, Scored(ALDRA, Score::Strength, 11), Left(0)]),
    ("Manual of bodily health", &[GO, Scored(ALDRA, Score::Constitution, 11)]),
    ("Manual of quickness of action", &[GO, Scored(ALDRA, Score::Dexterity, 11)]),
    ("Tome of understanding", &[GO, Scored(ALDRA, Score::Wisdom, 11)]),
    ("Tome of clear thought", &[GO, Scored(ALDRA, Score::Intelligence, 11)]),
    ("Tome of leadership and influence", &[GO, Scored(ALDRA, Score::Charisma, 11)]),
    ("Book of exalted deeds", &[GO, RISES]),
    ("Book of exalted deeds", &[CHAOTIC, GO, FALLS]),
    ("Book of vile darkness", &[CHAOTIC, GO, RISES]),
    ("Book of vile darkness", &[GO, FALLS]),
    ("Libram of silver magic", &[GO, RISES]),
    ("Libram of silver magic", &[NEUTRAL, GO, FALLS]),
    ("Libram of gainful conjurations", &[NEUTRAL, GO, RISES]),
    ("Libram of gainful conjurations", &[GO, FALLS]),
    ("Libram of ineffable damnation", &[CHAOTIC, GO, RISES]),
    ("Libram of ineffable damnation", &[NEUTRAL, GO, FALLS]),
];
