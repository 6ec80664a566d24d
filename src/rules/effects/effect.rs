//! An effect, and the choices that it is made of.

use super::{Ability, Element, Power};
use crate::dice::Roll;
use crate::named::named;
use crate::rules::character::Score;
use crate::rules::combat::{Condition, Save};

named! {
    /// What sets an effect off.
    Trigger {
        Used = "used", "When used";
        Worn = "worn", "While worn or held";
        Carried = "carried", "While carried";
        Donned = "donned", "When put on";
        Hit = "hit", "On a hit";
        Struck = "struck", "When struck in melee";
        Meeting = "meeting", "As a fight begins";
        Round = "round", "Each round";
        Death = "death", "On death";
    }
}

named! {
    /// Whom an effect falls on. After a blow, "one foe" is the other party to it.
    Target {
        User = "user", "the user";
        Friend = "friend", "one friend";
        Friends = "friends", "every friend";
        Foe = "foe", "one foe";
        Few = "few", "1d4 foes (one alone saves at −2)";
        Area = "area", "a group of foes";
        Foes = "foes", "every foe";
    }
}

named! {
    /// The creatures that an effect has a hold on.
    Subjects {
        Any = "any", "any creatures";
        Persons = "persons", "persons";
        Living = "living", "the living";
        Undead = "undead", "the undead";
        Vampires = "vampires", "vampires";
        Lycanthropes = "lycanthropes", "lycanthropes";
        Animals = "animals", "animals";
        Snakes = "snakes", "snakes";
        Slimes = "slimes", "slimes, moulds and plants";
        Giants = "giants", "giants";
        Dragons = "dragons", "dragons";
        Elementals = "elementals", "elementals";
        Enchanted = "enchanted", "enchanted creatures";
        MagicUsers = "magic-users", "magic-users";
        Clerics = "clerics", "clerics";
        Fighters = "fighters", "fighters";
        Thieves = "thieves", "thieves who are not fighters too";
        Monsters = "monsters", "monsters";
        Lawful = "lawful", "the lawful";
        Neutral = "neutral", "the neutral";
        Chaotic = "chaotic", "the chaotic";
        Fiery = "fiery", "creatures of fire";
        Gazers = "gazers", "creatures with a gaze";
        ManSized = "man-sized", "creatures of a man's size";
        NotElves = "not-elves", "anyone but elves";
    }
}

named! {
    /// What an effect's bounds measure.
    Limit {
        None = "none", "any size";
        HitDice = "hit-dice", "hit dice";
        // As Sleep counts them: a plus of 2 or more is another die, and the bands of one spell share its strength.
        Band = "band", "hit dice, weakest first";
        HitPoints = "hit-points", "hit points";
        Total = "total", "hit dice, which its count is then a total of";
    }
}

named! {
    /// What comes of an effect.
    Outcome {
        Judged = "judged", "The referee judges it";
        Damage = "damage", "Does damage";
        Heal = "heal", "Heals";
        Impose = "impose", "Lays a condition";
        Lift = "lift", "Lifts a condition";
        Grant = "grant", "Gives an ability";
        Drain = "drain", "Drains levels";
        Dispel = "dispel", "Ends spells";
        Light = "light", "Gives light";
        Summon = "summon", "Calls creatures to serve";
        Raise = "raise", "Raises the dead, who must then rest";
        RaiseFully = "raise-fully", "Raises the dead in full strength";
        Restore = "restore", "Restores a drained level";
        CureDisease = "cure-disease", "Cures disease";
        RemoveCurse = "remove-curse", "Lifts a curse";
        RevealItems = "reveal-items", "Reveals what magic items are";
        RevealScrolls = "reveal-scrolls", "Reveals what scrolls say";
        Feed = "feed", "Makes days of food";
        Improve = "improve", "Changes a score for good";
        Advance = "advance", "Gives the experience for a level";
        Open = "open", "Opens the nearest door or chest";
        Hold = "hold", "Holds the nearest door shut";
        SenseMinds = "sense-minds", "Senses creatures that think";
        SenseFoes = "sense-foes", "Senses all creatures";
        SenseTraps = "sense-traps", "Finds traps";
        SenseDoors = "sense-doors", "Finds secret doors";
        SenseTreasure = "sense-treasure", "Senses treasure";
    }
}

named! {
    /// How an effect's dice grow or, if it has none, its count.
    Scale {
        Once = "once", "as they are";
        Level = "level", "for each level";
        Darts = "darts", "for each dart: one, and two more every five levels";
        Plus = "plus", "for each plus";
        Tens = "tens", "and as much again for every ten levels";
        OverEighth = "over-eighth", "for each level over 8";
        OneMore = "one-more", "and one more for each level over 8";
        Doubling = "doubling", "doubled for each level over 8";
        Blow = "blow", "for each point of the blow";
        Steps = "steps", "at the first of nine charges, and as much more at each after";
    }
}

named! {
    /// How an effect's length is given.
    Lasts {
        Usual = "usual", "as its spell, potion or condition does";
        Rounds = "rounds", "rounds";
        Turns = "turns", "turns";
        Unended = "unended", "until it is ended";
    }
}

named! {
    /// What can be summoned. An id is a monster's, or else names a level of the dungeon tables.
    Servant {
        Skeletons = "skeleton", "skeletons";
        Snakes = "giant-snake", "snakes";
        Rats = "giant-rat", "giant rats";
        Wolves = "wolf", "wolves";
        Lions = "lion", "lions";
        Mastodon = "mastodon", "elephants";
        Berserkers = "berserker", "berserkers";
        Djinn = "djinn", "djinn";
        Efreet = "efreet", "efreet";
        Stalker = "invisible-stalker", "invisible stalkers";
        Air = "air-elemental", "air elementals";
        Earth = "earth-elemental", "earth elementals";
        Fire = "fire-elemental", "fire elementals";
        Water = "water-elemental", "water elementals";
        First = "1", "monsters of the first level";
        Second = "2", "monsters of the second level";
        Third = "3", "monsters of the third level";
        Fourth = "4", "monsters of the fourth level";
        Fifth = "5", "monsters of the fifth level";
        Sixth = "6", "monsters of the sixth level";
    }
}

/// One thing that a spell, an item or a monster does. Its outcome says which of the fields after it are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What sets it off.
    pub trigger: Trigger,
    /// The least die that a hit must come on, or zero.
    pub least_die: u8,
    /// How far over the roll needed a hit may come instead, or zero.
    pub margin: u8,
    /// Whether working it is the end of the item that has it. On a hit, it spends a charge if there are any.
    pub consumes: bool,
    /// Whom it falls on.
    pub target: Target,
    /// How many it takes, where that is rolled.
    pub count: Roll,
    /// The creatures that it has a hold on.
    pub only: Subjects,
    /// What its bounds measure.
    pub limit: Limit,
    /// The least and the most of that.
    pub bounds: [u8; 2],
    /// The percent chance that it takes each subject.
    pub chance: u8,
    /// Whether it needs a roll to hit.
    pub is_thrown: bool,
    /// The save that halves its damage, and wards off anything else.
    pub save: Option<Save>,
    /// What is added to that save.
    pub modifier: i8,
    /// What comes of it.
    pub outcome: Outcome,
    /// Its dice: damage, healing, levels, the number summoned, or an ability's amount.
    pub amount: Roll,
    /// What those are multiplied by.
    pub scale: Scale,
    /// What it works by, and so what a creature must be proof against.
    pub element: Element,
    /// The condition that it lays or lifts.
    pub condition: Condition,
    /// The power that it gives.
    pub power: Power,
    /// What it summons.
    pub servant: Servant,
    /// The hit dice of those, where they are not the usual.
    pub servant_dice: u8,
    /// The score that it changes.
    pub score: Score,
    /// How its length is given.
    pub lasts: Lasts,
    /// Its rounds or turns.
    pub length: Roll,
}

impl Effect {
    /// An effect that leaves everything to the referee.
    pub const JUDGED: Self = Self {
        trigger: Trigger::Used,
        least_die: 0,
        margin: 0,
        consumes: false,
        target: Target::User,
        count: Roll::ZERO,
        only: Subjects::Any,
        limit: Limit::None,
        bounds: [0; 2],
        chance: 100,
        is_thrown: false,
        save: None,
        modifier: 0,
        outcome: Outcome::Judged,
        amount: Roll::ZERO,
        scale: Scale::Once,
        element: Element::Force,
        condition: Condition::Asleep,
        power: Power::HitBonus,
        servant: Servant::First,
        servant_dice: 0,
        score: Score::Strength,
        lasts: Lasts::Usual,
        length: Roll::ZERO,
    };

    /// The ability that it gives, if that is its outcome.
    pub fn ability(&self) -> Option<Ability> {
        let Self { power, amount, element, .. } = *self;
        (self.outcome == Outcome::Grant).then_some(Ability { power, amount, element })
    }

    /// Whether it is for the dead, or for those who are stone.
    pub fn is_for_the_lost(&self) -> bool {
        matches!(self.outcome, Outcome::Raise | Outcome::RaiseFully)
            || self.outcome == Outcome::Lift && self.condition.is_final()
    }

    /// Its dice for a user of this level, and an item of this plus.
    pub fn dice(&self, level: u8, plus: i8) -> Roll {
        self.scale.applied_to(self.amount, level, plus)
    }

    /// How many it takes for a user of this level.
    pub fn takes(&self, level: u8) -> Roll {
        if self.amount == Roll::ZERO { self.scale.applied_to(self.count, level, 0) } else { self.count }
    }

    /// Whether it is set off by a hit that came on `roll`, when `needed` would do. A die that is not known is zero.
    pub(crate) fn follows_a_hit(&self, roll: i32, needed: i32) -> bool {
        roll >= self.least_die.into() || self.margin > 0 && roll > 0 && roll >= needed + i32::from(self.margin)
    }

    /// The same effect with its dice multiplied out, if it has this scale.
    pub(crate) fn settled(self, scale: Scale, times: u16) -> Self {
        if self.scale != scale {
            return self;
        }
        Self { amount: multiplied(self.amount, times), scale: Scale::Once, ..self }
    }
}

impl Scale {
    fn applied_to(self, roll: Roll, level: u8, plus: i8) -> Roll {
        let over_eighth = level.saturating_sub(8);
        let times = match self {
            _ if roll == Roll::ZERO => 1,
            // A blow and a charge are known only to the weapon, which settles them first.
            Self::Once | Self::Blow | Self::Steps => 1,
            Self::Level => level.into(),
            Self::Darts => 1 + 2 * ((u16::from(level.max(1)) - 1) / 5),
            Self::Plus => plus.clamp(1, 20) as u16,
            Self::Tens => 1 + u16::from(level / 10),
            Self::OverEighth => over_eighth.max(1).into(),
            Self::OneMore => return roll.plus(over_eighth.into()),
            Self::Doubling => 1 << over_eighth.min(10),
        };
        multiplied(roll, times)
    }
}

fn multiplied(roll: Roll, times: u16) -> Roll {
    Roll { count: roll.count.saturating_mul(times).min(1000), plus: roll.plus.saturating_mul(times as i16), ..roll }
}

impl Target {
    /// Whether it is on the user's own side.
    pub fn is_friendly(self) -> bool {
        matches!(self, Self::User | Self::Friend | Self::Friends)
    }

    /// Whether the user has a choice of figures to make.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Friend | Self::Foe | Self::Few | Self::Area)
    }
}

impl Outcome {
    /// Whether the combat engine sees it through by itself, and so whether a forecast can count it.
    pub fn is_fought(self) -> bool {
        use Outcome::*;
        matches!(self, Damage | Heal | Impose | Lift | Grant | Drain | Dispel)
    }

    /// Whether it can go on for a time.
    pub fn can_last(self) -> bool {
        use Outcome::*;
        matches!(self, Judged | Impose | Grant | Light | Summon | Hold) || self.is_a_sense()
    }

    /// Whether it tells what is on a map.
    pub fn is_a_sense(self) -> bool {
        use Outcome::*;
        matches!(self, SenseMinds | SenseFoes | SenseTraps | SenseDoors | SenseTreasure)
    }

    /// Whether it acts on a map. Its amount is then its reach, in inches.
    pub fn needs_a_map(self) -> bool {
        self.is_a_sense() || matches!(self, Self::Open | Self::Hold)
    }
}

impl Element {
    /// The condition that it brings, if it does not simply do damage.
    pub const fn condition(self) -> Option<Condition> {
        use Element::*;
        Some(match self {
            Poison | Death | Disintegration => Condition::Dead,
            Stone => Condition::Stone,
            Sleep => Condition::Asleep,
            Charm => Condition::Charmed,
            Fear | Repulsion => Condition::Fled,
            Slow => Condition::Slowed,
            Paralysis => Condition::Paralysed,
            Confusion => Condition::Confused,
            Mist => Condition::Misted,
            Weapons | Blunt | Fire | Cold | Lightning | Acid | Gas | Water | Air | Earth | Force | Spells => {
                return None;
            }
        })
    }
}
