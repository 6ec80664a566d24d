//! The rulings in force: a preset, and each place where this table plays differently.

use serde::{Deserialize, Serialize};

use crate::Named;
use crate::by_name::saved_by_name;
use crate::named::named;

named! {
    /// A set of rulings to start from.
    #[derive(Default)]
    Preset {
        #[default]
        Greyhawk = "greyhawk", "Greyhawk";
        Booklets = "1974", "1974 booklets";
        Letter = "letter", "To the letter";
    }
}

named! {
    /// One way to depart from the Greyhawk game. Each is on or off; `settings` says what it changes.
    Ruling {
        ClassByBestScore = "class-by-best-score", "The best score fixes the class";
        FourDice = "four-dice", "Roll 4d6 and drop the lowest";
        FullHitPoints = "full-hit-points", "Full hit points at first level";
        TradeScores = "trade-scores", "Traded points change the scores";
        MildPenalties = "mild-penalties", "Milder experience penalties";
        HardyConstitution = "hardy-constitution", "Larger constitution bonuses";
        NoStrength = "no-strength", "No strength or dodging bonuses";
        SixSidedClasses = "six-sided-classes", "Six-sided hit dice for every class";
        BookletsOnly = "booklets-only", "Booklet classes, spells and items only";
        ElvesSwitch = "elves-switch", "Elves switch class between adventures";
        BestHitPoints = "best-hit-points", "Split classes keep their best hit points";
        ScrollsAtNinth = "scrolls-at-ninth", "Thieves read scrolls from 9th level";
        ArmouredMagicUsers = "armoured-magic-users", "Magic-users may wear plain armour";
        HiddenTraits = "hidden-traits", "Elves and dwarves have their monster traits";
        HobbitsStayDead = "hobbits-stay-dead", "Hobbits cannot be raised";
        DailyHealing = "daily-healing", "Rest heals a point every day";
        DeathBelowZero = "death-below-zero", "Death comes at −10, not 0";
        SixSidedDamage = "six-sided-damage", "1974 damage";
        SwordsOnlyHit = "swords-only-hit", "A sword's plus adds no damage";
        WeaponAgainstArmour = "weapon-against-armour", "Weapon against armour";
        EightSidedMonsters = "eight-sided-monsters", "Eight-sided hit dice for monsters";
        TwentyCanMiss = "twenty-can-miss", "A natural 20 can miss";
        ArmourLowersDice = "armour-lowers-dice", "Magic armour lowers the attacker's hit dice";
        ShieldOneInThree = "shield-one-in-three", "A magic shield counts one blow in three";
        HeadHits = "head-hits", "One blow in ten strikes the head";
        AttackPerDie = "attack-per-die", "An attack for each hit die against normal men";
        AttackPerDieAlways = "attack-per-die-always", "An attack for each hit die against everyone";
        HoldCharms = "hold-charms", "Hold spells charm";
        LiteralStrengthItems = "literal-strength-items", "Gauntlets and girdle to the letter";
        NoImmunities = "no-immunities", "Plain weapons harm lycanthropes and gargoyles";
        ShakyMorale = "shaky-morale", "Morale holds on 7, not 6";
        NoMorale = "no-morale", "No morale checks";
        NoRanks = "no-ranks", "No ranks: everyone can reach everyone";
        AscendingArmour = "ascending-armour", "Show ascending armour class";
        ToughSkeletons = "tough-skeletons", "Skeletons have 1 hit die, zombies 2";
        ManyDice = "many-dice", "Hundreds are rolled as 30d10";
        NumbersDouble = "numbers-double", "Numbers double for any party over three";
        LoneMonsters = "lone-monsters", "Weak monsters do not come in groups";
        CheckEveryThirdTurn = "check-every-third-turn", "Wandering checks every third turn";
        ShortTables = "short-tables", "1974 tables without their animals";
        NoBalrogs = "no-balrogs", "No balrogs on the 1974 tables or among orcs";
        AdvancedFigures = "advanced-figures", "AD&D figures throughout the AD&D tables";
        FlatExperience = "flat-experience", "100 experience for each hit die";
        FullExperience = "full-experience", "Full experience on any level";
        TreasureAtHome = "treasure-at-home", "Treasure earns experience only once it is home";
    }
}

impl Preset {
    /// Whether the preset turns this ruling on.
    pub fn has(self, ruling: Ruling) -> bool {
        use Ruling::*;
        match ruling {
            HiddenTraits => true,
            NoStrength | SixSidedClasses | BookletsOnly | ElvesSwitch | SixSidedDamage | SwordsOnlyHit
            | FlatExperience => self != Self::Greyhawk,
            ArmouredMagicUsers | HobbitsStayDead | ArmourLowersDice | ShieldOneInThree | HeadHits | AttackPerDie
            | HoldCharms | LiteralStrengthItems => self == Self::Letter,
            _ => false,
        }
    }
}

/// The rulings in force, and the level of prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Options {
    preset: Preset,
    on: u64,
    /// The rulings that the table set itself, which outlast a change of preset.
    own: u64,
    /// Shop prices, as a percentage of the book's.
    pub prices: u16,
}

impl Options {
    /// A preset, unchanged.
    pub fn new(preset: Preset) -> Self {
        let on = Ruling::ALL.iter().fold(0, |on, &ruling| on | u64::from(preset.has(ruling)) << ruling as u64);
        Self { preset, on, own: 0, prices: 100 }
    }

    /// Another preset, with the same prices and every ruling that the table set itself.
    pub fn with_preset(self, preset: Preset) -> Self {
        Self { preset, on: Self::new(preset).on & !self.own | self.on & self.own, ..self }
    }

    /// The plain preset, with the same prices.
    pub fn without_own_rulings(self) -> Self {
        Self { prices: self.prices, ..Self::new(self.preset) }
    }

    /// The preset that these started from.
    pub fn preset(self) -> Preset {
        self.preset
    }

    /// Whether a ruling is on.
    #[inline]
    pub fn has(self, ruling: Ruling) -> bool {
        self.on & (1 << ruling as u64) != 0
    }

    /// The same options with one ruling set. Switched back to what the preset has, it follows the preset again.
    pub fn with(self, ruling: Ruling, on: bool) -> Self {
        if on == self.has(ruling) {
            return self;
        }
        let bit = 1 << ruling as u64;
        let own = if on == self.preset.has(ruling) { self.own & !bit } else { self.own | bit };
        Self { on: self.on ^ bit, own, ..self }
    }

    /// The rulings that the table set itself, whether or not this preset agrees with them.
    pub fn own_rulings(self) -> impl Iterator<Item = Ruling> {
        Ruling::ALL.iter().copied().filter(move |&ruling| self.own & (1 << ruling as u64) != 0)
    }

    /// The rulings that differ from the preset.
    pub fn changes(self) -> impl Iterator<Item = Ruling> {
        Ruling::ALL.iter().copied().filter(move |&ruling| self.has(ruling) != self.preset.has(ruling))
    }

    /// An armour class as this table writes it: `5`, or `5 [14]` with the ascending figure.
    pub fn armour_class(self, armour_class: i32) -> String {
        let descending = crate::words::thousands(armour_class);
        if self.has(Ruling::AscendingArmour) { format!("{descending} [{}]", 19 - armour_class) } else { descending }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Preset::Greyhawk)
    }
}

/// Saves name the rulings, so that their order in the enum is free to change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct Saved {
    preset: Preset,
    on: Vec<Ruling>,
    off: Vec<Ruling>,
    prices: u16,
}

saved_by_name!(Saved);

impl From<Saved> for Options {
    fn from(saved: Saved) -> Self {
        let bits = |rulings: &[Ruling]| rulings.iter().fold(0u64, |bits, &ruling| bits | 1 << ruling as u64);
        let (on, off) = (bits(&saved.on), bits(&saved.off));
        Self { preset: saved.preset, on, own: on | off, prices: saved.prices }.with_preset(saved.preset)
    }
}

impl From<Options> for Saved {
    fn from(options: Options) -> Self {
        let (on, off) = options.own_rulings().partition(|&ruling| options.has(ruling));
        Self { preset: options.preset, on, off, prices: options.prices }
    }
}
