//! What each ruling changes, for the settings screen.

use crate::named::named;
use crate::rules::Ruling;

named! {
    /// The heading that a ruling is listed under.
    Subject {
        Characters = "characters", "Characters";
        Combat = "combat", "Combat";
        Encounters = "encounters", "Encounters";
        Experience = "experience", "Experience";
    }
}

/// A ruling's heading, and what happens with it on and off.
#[rustfmt::skip]
pub fn explain(ruling: Ruling) -> (Subject, &'static str) {
    use Ruling::*;
    use Subject::*;
    match ruling {
        ClassByBestScore => (Characters,
            "The highest of strength, intelligence and wisdom decides a new character's class. When off, the player \
            chooses and the best fit is only suggested."),
        FourDice => (Characters,
            "Each ability is the best three of four dice. When off, it is a plain 3d6."),
        FullHitPoints => (Characters,
            "A new character's first hit die counts as its highest face. When off, it is rolled."),
        TradeScores => (Characters,
            "Points traded into the prime requisite really leave one score and raise the other. When off, spare \
            points above 9 count only towards the experience bonus."),
        MildPenalties => (Characters,
            "A prime requisite of 7 or 8 costs 5% of experience, and 6 or less costs 10%. When off, they cost 10% and \
            20%."),
        HardyConstitution => (Characters,
            "Constitution 17 adds 2 to each hit die and 18 adds 3. When off, any score from 15 up adds 1."),
        NoStrength => (Characters,
            "Strength changes neither hits nor damage, there is no exceptional strength, and dexterity gives no \
            dodge. When off, Greyhawk's adjustments apply."),
        SixSidedClasses => (Characters,
            "Every class rolls the booklets' six-sided hit dice; levels already rolled keep their points. When off, \
            fighters roll d8, clerics d6, and magic-users and thieves d4."),
        BookletsOnly => (Characters,
            "Leaves out thieves, paladins, half-elves, the chance to know a spell, and Greyhawk's spells and item \
            tables. When off, all of these are in play."),
        ElvesSwitch => (Characters,
            "An elf is a fighter or a magic-user for a whole adventure, and that class earns the experience. When \
            off, experience is split evenly between the classes."),
        BestHitPoints => (Characters,
            "A character with several classes has the hit points of the best of them. When off, the classes' hit \
            points are averaged."),
        ScrollsAtNinth => (Characters,
            "Thieves cast from magic-users' scrolls at 9th level. When off, they wait until 10th."),
        ArmouredMagicUsers => (Characters,
            "Magic-users may use armour and shields that are not magical, since the booklets never forbid it. When \
            off, they may use neither."),
        HiddenTraits => (Characters,
            "Player dwarves take half damage from ogres and giants, and elves add 1 to each damage die with magic \
            weapons. When off, players do not get these traits from the monster lists."),
        HobbitsStayDead => (Characters,
            "Raise Dead works only on the men, elves and dwarves that it names. When off, hobbits and half-elves can \
            be raised too."),
        DailyHealing => (Characters,
            "After the first day, rest heals 1 hit point every day. When off, it heals 1 every other day."),
        DeathBelowZero => (Combat,
            "A character is unconscious from 0 to −9 hit points and dies at −10. When off, 0 is death."),
        SixSidedDamage => (Combat,
            "Every weapon does 1d6, and monsters attack and do damage as in the 1974 booklets. When off, Greyhawk \
            gives each weapon and each claw or bite its own dice."),
        SwordsOnlyHit => (Combat,
            "A magic sword's plus counts on the roll to hit, and adds to damage only against a foe that the sword was \
            made for. When off, it adds to every blow's damage, as other weapons' pluses do."),
        WeaponAgainstArmour => (Combat,
            "Each melee weapon hits some kinds of armour more easily than others, by Greyhawk's table. When off, the \
            kind of weapon does not change the roll."),
        EightSidedMonsters => (Combat,
            "Monsters roll d8 for hit points; dragons and hydras keep their fixed points. When off, they roll d6 \
            unless they have AD&D figures."),
        TwentyCanMiss => (Combat,
            "A 20 is just a number, so very good armour can be beyond an attacker. When off, a natural 20 always \
            hits."),
        ArmourLowersDice => (Combat,
            "Each plus of magic armour takes a hit die off the attacker before the table is read. When off, each plus \
            is −1 on the roll to hit."),
        ShieldOneInThree => (Combat,
            "A magic shield's plus counts only if it beats the armour's, and then on one blow in three. When off, the \
            two always add."),
        HeadHits => (Combat,
            "One blow in ten falls on the head, which is armour class 9 without a helmet. When off, a helmet makes no \
            difference."),
        AttackPerDie => (Combat,
            "Against normal men a monster attacks once for each hit die, with any plus on one of the rolls. When off, \
            it uses its usual attacks."),
        AttackPerDieAlways => (Combat,
            "A monster attacks once for each hit die whoever it faces, which is very deadly. When off, characters \
            above normal men face its usual attacks."),
        HoldCharms => (Combat,
            "The charmed fight for the caster, and so do the victims of Hold Person and Hold Monster while those \
            last. When off, the charmed leave the fight and the held simply cannot move."),
        LiteralStrengthItems => (Combat,
            "The gauntlets also attack as an ogre, and the girdle gives a hill giant's chance to hit but no extra \
            damage or load. When off, the gauntlets give only an ogre's damage, and the girdle gives the giant's \
            attack, its damage and a load of 6,000."),
        NoImmunities => (Combat,
            "Any weapon harms lycanthropes and gargoyles. When off, lycanthropes need silver or magic, and gargoyles \
            magic."),
        ShakyMorale => (Combat,
            "A side needs 7 or more on 2d6 to stand its ground. When off, it needs 6."),
        NoMorale => (Combat,
            "Nobody checks morale, so monsters and followers flee only when the referee says. When off, 2d6 decides \
            whether they stand."),
        NoRanks => (Combat,
            "Anyone can strike anyone, and the sides close at once. When off, only so many stand abreast as the place \
            allows, and bows have their rounds first. The books give three to ten feet; the rest is our own."),
        AscendingArmour => (Combat,
            "Armour class is also shown counting upward, as in 5 [14]; the odds stay the same. When off, only the \
            book's figure is shown."),
        ToughSkeletons => (Encounters,
            "Skeletons have 1 hit die and zombies 2, as later printings are often read. When off, they have ½ and 1."),
        ManyDice => (Encounters,
            "A range such as 30–300 is rolled as 30d10, which nearly always lands near the middle. When off, it is \
            3d10 × 10, so small and huge bands turn up."),
        NumbersDouble => (Encounters,
            "On Greyhawk's dungeon tables, any party of more than three meets twice the base number, as it always \
            does on the 1974 ones. When off, it meets the base number once for every three members or part of \
            three."),
        LoneMonsters => (Encounters,
            "On the 1974 and Greyhawk dungeon tables every monster has a base number of one. When off, creatures of \
            under 2 hit dice come in groups."),
        CheckEveryThirdTurn => (Encounters,
            "Wandering monsters are checked for every third turn, as they always are with the AD&D tables. When off, \
            the other tables have a check every turn."),
        ShortTables => (Encounters,
            "The first four 1974 dungeon tables lose their animals, and a gap is rolled again; the sixth has \
            spectres for balrogs. When off, every printed row is used."),
        NoBalrogs => (Encounters,
            "Spectres replace balrogs on the sixth 1974 table, as in later printings, and none are met outdoors or \
            in orc caves. When off, balrogs appear as first printed."),
        AdvancedFigures => (Encounters,
            "Every creature from the AD&D tables uses its AD&D figures. When off, those that the original game also \
            has use their original figures."),
        FlatExperience => (Experience,
            "A monster is worth 100 experience for each hit die, as in 1974, and a plus counts as one more. When off, \
            Greyhawk's table gives much less for weak monsters and adds for special abilities."),
        FullExperience => (Experience,
            "Awards are never scaled down by level. When off, a character above both the dungeon level and the \
            monster's hit dice earns only a matching fraction."),
        TreasureAtHome => (Experience,
            "Treasure that is shared out counts toward experience when the party goes home. When off, it counts as \
            soon as it is shared."),
    }
}
