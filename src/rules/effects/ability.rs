//! What a monster has always, an item gives while it is worn, and a spell gives for a time. The rules interpret these,
//! and match on no name.

use std::fmt;

use crate::Named;
use crate::dice::{Roll, d};
use crate::named::{named, saved_as_text};
use crate::words::signed;

named! {
    /// A kind of harm or effect: what a breath or gaze does, or what a creature is proof against.
    #[derive(Default)]
    Element {
        #[default]
        Weapons = "weapons", "weapons";
        Blunt = "blunt", "blunt weapons";
        Fire = "fire", "fire";
        Cold = "cold", "cold";
        Lightning = "lightning", "lightning";
        Acid = "acid", "acid";
        Gas = "gas", "choking gas";
        Water = "water", "water";
        Air = "air", "air";
        Earth = "earth", "earth";
        Force = "force", "magical force";
        Poison = "poison", "deadly poison";
        Stone = "stone", "petrifaction";
        Death = "death", "death magic";
        Disintegration = "disintegration", "disintegration";
        Sleep = "sleep", "sleep";
        Charm = "charm", "charm";
        Fear = "fear", "fear";
        Slow = "slow", "slowing";
        Paralysis = "paralysis", "paralysis";
        Confusion = "confusion", "confusion";
        Repulsion = "repulsion", "repulsion";
        Mist = "mist", "gaseous form";
        Spells = "spells", "spells";
    }
}

named! {
    /// What an ability does. In each wording `{n}` is the amount, `{+}` the amount as a modifier and `{e}` the element.
    Power {
        // What a hit does.
        Drain = "drain", "A hit drains {n} levels";
        Paralyse = "paralyse", "A hit paralyses, unless the victim saves";
        ParalyseExceptElves = "ghoul-touch", "A hit paralyses anyone but an elf, unless they save";
        ParalyseOutright = "paralyse-outright", "A hit paralyses, with no save";
        Poison = "poison", "A hit kills by poison, unless the victim saves at {+}";
        Touch = "touch", "A hit brings {e}, unless the victim saves";
        Extra = "extra", "A hit also does {n} of {e}";
        Swallow = "swallow", "Swallows anything up to an ogre's size on a 20, or 4 over the roll needed";
        Hug = "hug", "Hugs for {n} more on an 18 or better";
        BloodDrain = "blood-drain", "Fastens on with a hit, then drains {n} a round";
        Constrict = "constrict", "Coils round with a hit, then crushes for {n} a round";
        Rust = "rust", "Iron that it strikes, or that strikes it, falls to rust";
        Corrode = "corrode", "A hit eats through metal armour";
        Weaken = "weaken", "A hit takes a point of strength for 8 turns; none left means death";
        Rot = "rot", "A hit rots the flesh, so that wounds heal ten times slower";
        Disease = "disease", "A hit carries a disease that kills in {n} days unless cured";
        Lycanthropy = "lycanthropy", "Whoever loses half their hit points to it turns in 2d12 days unless cured";
        Immolate = "immolate", "On 7 or more of 2d6 it also lashes out, dragging the victim into flame for {n}";
        // What it can do in place of, or as well as, its blows.
        Breath = "breath", "Breathes {e} three times a day, on 7 or more of 2d6";
        BreathDice = "breath-dice", "Breathes {e} for {n}, three times a day, on 7 or more of 2d6";
        BreathPerDie = "breath-per-die", "Breathes {e} at one foe for 1d6 a hit die, on 7 or more of 2d6";
        BreathPerHead = "breath-per-head", "Each head can breathe {e} for {n}, on 7 or more of 2d6";
        BreathPenalty = "breath-penalty", "Saves against its breath are at {+}";
        Gaze = "gaze", "Its gaze brings {e} to one foe a round, who saves at {+}";
        Aura = "aura", "Foes who meet it suffer {e}, unless they save at {+}";
        Dread = "dread", "Foes below level {n} flee at the sight of it";
        Volley = "volley", "Throws six spikes for {n} each, four times a day, to 18 inches";
        Rocks = "rocks", "Throws rocks for {n}, to 20 inches";
        Shoots = "shoots", "Shoots for {n}, to 15 inches";
        Spit = "spit", "Spits acid for {n}: 10% to hit at first, then 50% at 60 feet and 10% better for each 10 nearer";
        Eyes = "eyes", "Uses 1d4 of its ten eye rays a round; a blow may strike body, great eye, stalk or small eye";
        MagicUser = "magic-user", "Casts spells as a magic-user of level {n}";
        Cleric = "cleric", "Casts spells as a cleric of level {n}";
        Heads = "heads", "Each head has 6 hit points and its own bite, and dies in turn";
        StingOrBite = "sting-or-bite", "With 1974 damage it uses only its last attack on 1–{n} of d6, else its first";
        // How it is hard to kill.
        Regenerate = "regenerate", "Regains {n} a round";
        Reknit = "reknit", "Regains {n} a round from the third after a wound, and rises again at 6 unless burnt";
        MistAtZero = "mist-at-zero", "Turns to mist instead of dying";
        NeedsSilver = "needs-silver", "Only silver or magic weapons harm it";
        NeedsMagic = "needs-magic", "Only magic weapons of +{n} or better harm it";
        Elemental = "elemental", "Only +2 weapons (any magic with 1974 damage) or creatures of 4 dice harm it";
        Stony = "stony", "Only magic weapons harm its stony hide";
        WightProof = "wight-proof", "Plain missiles do nothing; silver arrows do full damage and magic ones double";
        WraithProof = "wraith-proof", "Plain missiles do nothing; silver arrows do 1d3 and magic ones 1d6";
        Immune = "immune", "Proof against {e}";
        Resists = "resists", "Takes half damage from {e}";
        Vulnerable = "vulnerable", "Attacks by {e} hit and harm it at {+}";
        Splits = "splits", "Splits in two under {e}, unharmed";
        HealedBy = "healed-by", "Is healed by {e}";
        SlowedBy = "slowed-by", "Is only slowed by {e}";
        MagicResistance = "magic-resistance", "Resists {n}% of an 11th-level caster's spells, 5% less for each level above";
        SavesAsFighter = "saves-as-fighter", "Saves as a fighter of level {n}";
        SavesAsMagicUser = "saves-as-magic-user", "Saves as a magic-user of level {n}";
        Displaced = "displaced", "Is never quite where it seems: −2 to be hit and +2 on its saves";
        Invisible = "invisible", "Fights unseen: −4 to be hit";
        Blinks = "blinks", "Blinks away from blows on 1–5 of d8 each round";
        Phases = "phases", "Is out of phase and cannot be hit, except by foes who strike at once or after it";
        // How it fights and behaves.
        FightsAsFighter = "fights-as-fighter", "Attacks as a fighter of level {n}";
        HitBonus = "hit-bonus", "Attacks at {+}";
        Berserk = "berserk", "Attacks normal men at +2";
        HatesDaylight = "hates-daylight", "Attacks and checks morale at −1 in daylight";
        Clumsy = "clumsy", "Does half damage to dwarves";
        Small = "small-target", "Takes half damage from ogres, giants and their like";
        Morale = "morale", "Checks morale at {+}";
        Fearless = "fearless", "Never checks morale";
        Steadfast = "steadfast", "Checks no morale until outnumbered {n} to 1";
        Hostile = "hostile", "Attacks on sight {n}% of the time";
        Stealthy = "stealthy", "Surprises on 1–{n}";
        Alert = "alert", "Is surprised only on {n} or less";
        Subduable = "subduable", "Can be subdued and sold";
        Turned = "turned", "Clerics turn it on row {n} of their table";
        Reach = "reach", "Its weapons reach from the second rank";
        // What magic most often gives.
        ArmourBonus = "armour-bonus", "Armour class is better by {n}";
        Armour = "armour", "Armour class is {n} at worst";
        MissileArmour = "missile-armour", "Armour class is {n} at worst against missiles";
        Bracers = "bracers", "Without armour, armour class is better by {n}";
        SaveBonus = "save-bonus", "Saves at {+}";
        DamageBonus = "damage-bonus", "Damage is at {+}";
        Wards = "wards", "Saves at +2 against {e}, which does 1 less on each die";
        MissileProof = "missile-proof", "Plain missiles do no harm";
        Images = "images", "Has {n} doubles, each of which takes one blow";
        SeesInvisible = "sees-invisible", "Sees the invisible";
        Blow = "blow", "A blow of it does {n}";
        OgrePower = "ogre-power", "Strikes an ogre's blow";
        GiantStrength = "giant-strength", "Has a hill giant's blow, skill and load";
        Heroism = "heroism", "Fights as a fighter of level {n}, or else one or two levels higher";
        Strength = "strength", "Strength is at {+}";
        Dexterity = "dexterity", "Dexterity is at {+}, or half that if it is 13 or more";
        Moves = "moves", "Moves at {n} inches";
        Flies = "flies", "Flies at {n} inches";
        Pace = "pace", "Moves at {n}% of the usual speed";
        Climbs = "climbs", "Climbs {n}% of the time";
        Silent = "silent", "Moves silently {n}% of the time";
        Hides = "hides", "Hides {n}% of the time";
        Shines = "shines", "Gives light to explore by";
        Mends = "mends", "Regains a hit point every {n} turns";
        Holding = "holding", "Holds 10,000 coins and weighs 300";
        Frail = "frail", "A blow smashes it one time in ten";
        Dwarven = "dwarven", "Its full plus is for dwarves alone";
        Holy = "holy", "Its full plus is for paladins alone";
        Rapid = "rapid", "It shoots {n} times a round";
        Range = "range", "It shoots to {n} inches";
        // What it has and how it is found.
        Talks = "talks", "Can talk {n}% of the time";
        Sleeps = "sleeps", "Is found asleep {n}% of the time";
        Casts = "casts", "One that talks has spells {n}% of the time";
        SpellLevel = "spell-level", "Its spells reach level {n}";
        Paladin = "paladin", "Has a paladin's gifts";
        LairGold = "lair-gold", "Its lair holds {n} more gold";
        LairGoldEach = "lair-gold-each", "Its lair holds {n} gold for each of them";
        CarriesGold = "carries-gold", "Each carries {n} gold away from the lair";
        CarriesSilver = "carries-silver", "Each carries {n} silver";
    }
}

impl Power {
    /// The ability with no amount or element.
    pub const fn plain(self) -> Ability {
        Ability { power: self, amount: Roll::ZERO, element: Element::Weapons }
    }

    /// The ability with a number or dice, such as `"2"` or `"1d4"`.
    pub const fn of(self, amount: &str) -> Ability {
        Ability { amount: d(amount), ..self.plain() }
    }

    /// The ability with an element.
    pub const fn by(self, element: Element) -> Ability {
        Ability { element, ..self.plain() }
    }

    /// Whether its wording uses the amount.
    pub fn takes_amount(self) -> bool {
        self.name().contains("{n}") || self.name().contains("{+}")
    }

    /// Whether its wording uses the element.
    pub fn takes_element(self) -> bool {
        self.name().contains("{e}")
    }

    const fn role(self) -> Role {
        use Power::*;
        match self {
            Drain | Paralyse | ParalyseExceptElves | ParalyseOutright | Poison | Touch | Extra | Swallow | Hug
            | BloodDrain | Constrict | Rust | Corrode | Weaken | Rot | Disease | Lycanthropy => Role::OnHit,
            Breath | BreathDice | BreathPerDie | BreathPerHead => Role::Breath,
            Immolate | Gaze | Aura | Dread | Volley | Spit | Eyes => Role::Action,
            Rocks | Shoots | MagicUser | Cleric => Role::Armament,
            Heads | StingOrBite => Role::Routine,
            Berserk | HatesDaylight => Role::Aim,
            NeedsSilver | NeedsMagic | Elemental | Stony | WightProof | WraithProof | Immune | Resists | Vulnerable
            | Splits | HealedBy | SlowedBy | Blinks | Phases | Small | Subduable | MissileArmour | MissileProof
            | Images | Frail => Role::Defence,
            BreathPenalty | Regenerate | Reknit | MistAtZero | MagicResistance | SavesAsFighter | SavesAsMagicUser
            | Displaced | Invisible | FightsAsFighter | HitBonus | Clumsy | Morale | Fearless | Steadfast | Hostile
            | Stealthy | Alert | Turned | Reach | ArmourBonus | Armour | SaveBonus | DamageBonus | Wards
            | SeesInvisible => Role::Trait,
            Bracers | Blow | OgrePower | GiantStrength | Heroism | Strength | Dexterity | Moves | Flies | Pace
            | Climbs | Silent | Hides | Shines | Mends | Holding | Dwarven | Holy | Rapid | Range => Role::Sheet,
            Talks | Sleeps | Casts | SpellLevel | Paladin | LairGold | LairGoldEach | CarriesGold | CarriesSilver => {
                Role::Background
            }
        }
    }

    /// Whether it takes effect when an attack hits.
    pub const fn is_on_hit(self) -> bool {
        matches!(self.role(), Role::OnHit)
    }

    /// Whether it bears on what the creature owns or how it is found, and not on a fight.
    pub const fn is_background(self) -> bool {
        matches!(self.role(), Role::Background)
    }

    /// Whether a spell or item can give it. The rest are built into a monster's attacks or its nature.
    pub const fn can_be_given(self) -> bool {
        use Power::*;
        self.needs_a_sheet()
            || matches!(
                self,
                ArmourBonus | Armour | MissileArmour | SaveBonus | HitBonus | DamageBonus | Morale | Wards
            )
            || matches!(self, MissileProof | Images | SeesInvisible | Immune | Resists | Vulnerable)
    }

    /// Whether only a character can have it.
    pub const fn needs_a_sheet(self) -> bool {
        matches!(self.role(), Role::Sheet)
    }

    /// Whether it is a breath.
    pub const fn is_breath(self) -> bool {
        matches!(self.role(), Role::Breath)
    }

    /// Whether a creature can be ordered to use it. Missiles and spells have orders of their own.
    pub const fn is_ordered(self) -> bool {
        matches!(self.role(), Role::Breath | Role::Action)
    }

    /// Whether it makes a creature's blows differ from one round to the next.
    pub(crate) const fn varies_routine(self) -> bool {
        matches!(self.role(), Role::Routine)
    }

    /// Whether it bears on some of a creature's rolls to hit.
    pub(crate) const fn alters_aim(self) -> bool {
        matches!(self.role(), Role::Aim)
    }

    /// Whether it bears on blows struck at the creature.
    pub(crate) const fn alters_defence(self) -> bool {
        matches!(self.role(), Role::Defence) || matches!(self, Self::Eyes | Self::Rust)
    }

    /// How many times a day it can be used, if there is a limit.
    pub const fn uses_a_day(self) -> Option<u8> {
        match self {
            Self::Breath | Self::BreathDice | Self::BreathPerHead => Some(3),
            Self::Volley => Some(4),
            _ => None,
        }
    }
}

/// The part that a power plays.
enum Role {
    OnHit,
    Breath,
    /// Something done in place of blows, or as well as them.
    Action,
    /// It gives a missile or spells.
    Armament,
    Routine,
    Aim,
    Defence,
    /// A standing fact, which one rule looks up.
    Trait,
    /// It changes the sums on a sheet, and means nothing to a monster.
    Sheet,
    Background,
}

/// A power with its figures. It is saved as its id, element and amount: `breath-dice fire 3d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    /// What it does.
    pub power: Power,
    /// How much, where the power takes an amount.
    pub amount: Roll,
    /// Of what, where the power takes an element.
    pub element: Element,
}

impl Ability {
    /// The same ability with a number or dice.
    pub const fn of(self, amount: &str) -> Self {
        Self { amount: d(amount), ..self }
    }

    /// The amount, where it is a plain number.
    pub fn number(self) -> i32 {
        self.amount.low()
    }

    /// Reads the form that it displays as.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mut ability = Power::from_id(words.next()?)?.plain();
        if ability.power.takes_element() {
            ability.element = Element::from_id(words.next()?)?;
        }
        if ability.power.takes_amount() {
            ability.amount = Roll::parse(words.next()?)?;
        }
        words.next().is_none().then_some(ability)
    }

    /// Whether it is a breath that does as much damage as its creature has hit points when whole.
    pub fn wounds_by_hit_points(self) -> bool {
        self.power == Power::Breath && self.element.condition().is_none()
    }

    /// The same ability in a creature of so many hit points, with any damage that goes by them filled in.
    pub fn at_hit_points(self, full: i16) -> Self {
        if self.wounds_by_hit_points() {
            Self { power: Power::BreathDice, amount: Roll::flat(full), ..self }
        } else {
            self
        }
    }

    /// The rule in a sentence.
    pub fn sentence(self) -> String {
        let wording = if self.wounds_by_hit_points() {
            Power::BreathDice.name().replace("{n}", "its full hit points")
        } else {
            self.power.name().replace("{n}", &self.amount.to_string())
        };
        let wording = wording.replace("{+}", &signed(self.number())).replace("{e}", self.element.name());
        let wording =
            wording.replace(" 1 levels", " a level").replace("surprised only on 0 or less", "never surprised");
        let wording = wording.replace(" every 1 turns", " a turn");
        // A save or blow with no modifier needs none named.
        let plain = matches!(self.power, Power::Poison | Power::Gaze | Power::Aura | Power::Vulnerable);
        format!("{}.", wording.strip_suffix(" at +0").filter(|_| plain).unwrap_or(&wording))
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(self.power.id())?;
        if self.power.takes_element() {
            write!(to, " {}", self.element.id())?;
        }
        if self.power.takes_amount() {
            write!(to, " {}", self.amount)?;
        }
        Ok(())
    }
}

saved_as_text!(Ability);
