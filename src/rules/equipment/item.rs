//! One thing, or one stack of like things, that somebody owns. Coins are items too, so they can sit in a sack,
//! on a mule or in the bank by the same rule as everything else.

use serde::{Deserialize, Serialize};

use super::{Arms, Use, Ware, ware};
use crate::Named;
use crate::by_name::saved_by_name;
use crate::named::{is_default, named};
use crate::rules::character::Class;
use crate::rules::effects::{Effects, Power};
use crate::rules::{Alignment, Options, Ruling};
use crate::words::{lower, several, signed, thousands};

/// The most that a stack is counted as weighing or being worth, so that no total of stacks overflows.
const MOST_IN_A_STACK: u64 = 1 << 40;

named! {
    /// A kind of coin. Its id is also that of its ware.
    Coin {
        Gold = "gold", "gold";
        Silver = "silver", "silver";
        Copper = "copper", "copper";
    }
}

impl Coin {
    /// Its worth in copper: 1 gold is 10 silver or 50 copper.
    pub const fn copper(self) -> u64 {
        [50, 5, 1][self as usize]
    }
}

/// Where an item is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// On the owner's person.
    #[default]
    Carried,
    /// Worn or in hand.
    Ready,
    /// In the pack, or on the mount, whose `uid` this is.
    In(u32),
    /// Left in town.
    Bank,
}

/// The will of a magic sword.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct SwordMind {
    /// Its side.
    pub alignment: Alignment,
    /// 1 to 12. Below 7 it has no powers and no ego.
    pub intelligence: u8,
    /// 0 to 12.
    pub ego: u8,
    /// How many extraordinary abilities it has, each of which adds to its influence.
    pub extraordinary: u8,
}

saved_by_name!(SwordMind);

/// A thing, or a stack of like things. It holds its own facts, so it outlives whatever table or list it came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", default)]
pub struct Item {
    /// Tells it from its owner's other items, in every copy of their sheet.
    #[serde(skip_serializing_if = "is_default")]
    pub uid: u32,
    /// The id of the ware that it is, or is a special one of.
    pub kind: String,
    /// How many.
    pub count: u32,
    /// Where it is.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Place,
    /// Its own name, if it has one. The plus is added when it is shown, so leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// The weight of one, where it differs from the ware's.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<u32>,
    /// The worth of one in gold: a gem's value, or the price of a referee's own ware.
    #[serde(skip_serializing_if = "is_default")]
    pub value: u32,
    /// What a bundle cost in the shop, in copper, and so what returning it gives back.
    #[serde(skip_serializing_if = "is_default")]
    pub paid: u32,
    /// Whether it is enchanted.
    #[serde(skip_serializing_if = "is_default")]
    pub magic: bool,
    /// Whether it is of silver, where its ware is not.
    #[serde(skip_serializing_if = "is_default")]
    pub silver: bool,
    /// Its bonus, or its penalty if cursed.
    #[serde(skip_serializing_if = "is_default")]
    pub plus: i8,
    /// A greater plus against some foes, named by a monster kind, monster id or power id.
    #[serde(skip_serializing_if = "is_default")]
    pub versus: Vec<(String, i8)>,
    /// What it does, where that is not what the tables of magic say of its name.
    #[serde(skip_serializing_if = "is_default", alias = "boon")]
    pub effects: Effects,
    /// The name that those tables list it under, if it now has another.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed_from: String,
    /// Uses left.
    #[serde(skip_serializing_if = "is_default")]
    pub charges: Option<u16>,
    /// A scroll's spells: the class whose spell it is, its level and its name.
    #[serde(skip_serializing_if = "is_default")]
    pub spells: Vec<(Class, u8, String)>,
    /// The classes that can use it. Empty means that its ware decides.
    #[serde(skip_serializing_if = "is_default")]
    pub users: Vec<Class>,
    /// A magic sword's will.
    #[serde(skip_serializing_if = "is_default")]
    pub mind: Option<SwordMind>,
    /// What it does.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    /// Whether it is cursed, which is the referee's secret.
    #[serde(skip_serializing_if = "is_default")]
    pub cursed: bool,
    /// Whether its owner has yet to learn what it is.
    #[serde(skip_serializing_if = "is_default")]
    pub unidentified: bool,
    /// What it goes by until then.
    #[serde(skip_serializing_if = "is_default")]
    pub look: String,
    /// Whether its curse has shown itself.
    #[serde(skip_serializing_if = "is_default")]
    pub exposed: bool,
}

saved_by_name!(Item);

impl Item {
    /// Whether it is a gem or jewelry.
    pub fn is_valuable(&self) -> bool {
        matches!(self.kind.as_str(), "gem" | "jewelry")
    }

    /// Whether it is worth taking from a beaten foe.
    pub fn is_loot(&self) -> bool {
        self.magic || self.worth() > 0
    }

    /// Whether it goes into the shares when treasure is divided. Magic and live beasts are given to someone by choice.
    pub fn is_shared_out(&self) -> bool {
        self.worth() > 0 && !self.magic && self.kind != "beast"
    }

    /// Whether it is of silver, and so harms what plain steel does not.
    pub fn is_silver(&self) -> bool {
        self.silver || matches!(self.ware().used, Use::Shot(_, true))
    }

    /// Whether it would matter that it was of silver.
    pub fn can_be_silver(&self) -> bool {
        matches!(self.ware().used, Use::Weapon(_) | Use::Shot(_, false))
    }

    /// Whether it is a sword, which may have a will.
    pub fn is_sword(&self) -> bool {
        matches!(self.kind.as_str(), "sword" | "two-handed-sword")
    }

    /// Whether it is what strikes a blow, and so may have special foes: a hand weapon or a missile, but not a bow.
    pub fn strikes(&self) -> bool {
        match self.ware().used {
            Use::Weapon(weapon) => !matches!(weapon.arms, Arms::Shoots(..)),
            used => matches!(used, Use::Shot(..)),
        }
    }

    /// Whether it is a scroll or a ring, which may hold spells.
    pub fn can_hold_spells(&self) -> bool {
        matches!(self.kind.as_str(), "scroll" | "ring")
    }

    /// Gives it the will of a side, keeping any intelligence and ego that it had, or with `None` takes its will away.
    pub fn align(&mut self, side: Option<Alignment>) {
        let dormant = |alignment| SwordMind { alignment, intelligence: 1, ego: 0, extraordinary: 0 };
        self.mind = side.map(|alignment| SwordMind { alignment, ..self.mind.unwrap_or(dormant(alignment)) });
        self.magic |= side.is_some();
    }

    /// Gives it a plus against a foe, in place of any that it had against that one.
    pub fn set_special_foe(&mut self, foe: &str, plus: i8) {
        match self.versus.iter_mut().find(|(other, _)| other == foe) {
            Some(known) => known.1 = plus,
            None => self.versus.push((foe.into(), plus)),
        }
        self.magic = true;
    }

    /// Writes a spell on it.
    pub fn inscribe(&mut self, spell: (Class, u8, String)) {
        self.spells.push(spell);
        self.magic = true;
    }

    /// Whether its name says that it is of silver.
    pub fn is_named_for_silver(&self) -> bool {
        self.name.to_ascii_lowercase().contains("silver")
    }

    /// Gives it another name. One that gains or loses the word "silver" is taken at its word.
    pub fn rename(&mut self, name: String) {
        let was_named_for_silver = self.is_named_for_silver();
        self.keep_listing();
        self.name = name;
        if self.is_named_for_silver() != was_named_for_silver {
            self.silver = !was_named_for_silver;
        }
    }

    /// Whether it has a secret from its owner.
    pub fn is_secret(&self) -> bool {
        self.unidentified || self.cursed && !self.exposed
    }

    /// Whether it is a sword whose plus adds damage only against its special foes.
    pub fn only_hits(&self, options: Options) -> bool {
        self.is_sword() && options.has(Ruling::SwordsOnlyHit)
    }

    /// So many of a ware.
    pub fn new(kind: &str, count: u32) -> Self {
        Self { kind: kind.into(), count, ..Self::default() }
    }

    /// So many coins.
    pub fn coins(coin: Coin, count: u32) -> Self {
        Self::new(coin.id(), count)
    }

    /// The ware that it is.
    pub fn ware(&self) -> &'static Ware {
        ware(&self.kind)
    }

    /// The coin that it is, if any. Saves hold coins with a name and a worth, which count for nothing.
    pub fn coin(&self) -> Option<Coin> {
        Coin::from_id(&self.kind)
    }

    /// A new entry as it is to be stored. Coin cannot have a worth of its own, so such a thing becomes jewelry.
    pub(crate) fn as_entered(&self) -> Self {
        if self.coin().is_none() || self.value == 0 {
            return self.clone();
        }
        Self { kind: "jewelry".into(), weight: self.weight.or(Some(self.ware().weight.into())), ..self.clone() }
    }

    /// The weight of the stack, in coins, without anything that it holds.
    pub fn load(&self) -> u64 {
        let (count, ware) = (u64::from(self.count), self.ware());
        let usual = (count * u64::from(ware.weight)).div_ceil(ware.bundle.into());
        self.weight.map_or(usual, |each| count * u64::from(each)).min(MOST_IN_A_STACK)
    }

    /// The worth of the stack as treasure, in copper.
    pub fn worth(&self) -> u64 {
        let each = self.coin().map_or(u64::from(self.value) * Coin::Gold.copper(), Coin::copper);
        each.saturating_mul(self.count.into()).min(MOST_IN_A_STACK)
    }

    /// How much it can hold, if it holds things. Zero means that the books set no limit.
    pub fn capacity(&self) -> Option<u64> {
        match self.ware().used {
            _ if self.gives(Power::Holding) => Some(10_000),
            Use::Pack(each) | Use::Bearer(each) => Some(u64::from(each) * u64::from(self.count)),
            _ => None,
        }
    }

    /// Whether it is the same sort of thing in every way, whoever has it, where, how many and at what price.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let Self { uid, count, place, paid, .. } = *self;
        self.kind == other.kind && *self == Self { uid, count, place, paid, ..other.clone() }
    }

    /// Whether like ones may share a stack. What has a load, charges, spells or a secret of its own may not.
    pub(super) fn stacks(&self) -> bool {
        self.capacity().is_none() && self.charges.is_none() && self.spells.is_empty() && !self.unidentified
    }

    /// Whether it carries itself and its load, as a mule or a ship does.
    pub fn is_bearer(&self) -> bool {
        matches!(self.ware().used, Use::Bearer(_))
    }

    /// Whether it is a weapon that reaches from the second rank.
    pub fn is_long(&self) -> bool {
        matches!(self.kind.as_str(), "spear" | "pole-arm" | "halberd" | "pike" | "lance")
    }

    /// What it goes by: its look until it is identified, and then its true title.
    pub fn title(&self) -> String {
        if self.is_veiled() { self.look.clone() } else { self.true_title() }
    }

    /// Its name with its plus: "Sword +1".
    pub fn true_title(&self) -> String {
        let name = if self.name.is_empty() { self.ware().name } else { &self.name };
        let shows_plus =
            self.plus != 0 && !matches!(self.kind.as_str(), "potion" | "staff") && !self.gives(Power::Bracers);
        if shows_plus { format!("{name} {}", signed(self.plus.into())) } else { name.into() }
    }

    /// The stack as a line in a list: "132 gold pieces", "Torches × 6", "Gem worth 100 gp × 2".
    pub fn label(&self) -> String {
        if self.coin().is_some() {
            return several(self.count, &lower(self.ware().name));
        }
        let mut label = self.title();
        if self.is_valuable() {
            label += &format!(" worth {} gp", thousands(self.value));
        }
        if self.ware().used == Use::Ration {
            label += &format!(", {}", several(self.count, "day"));
        } else if self.count != 1 || self.ware().bundle > 1 {
            label += &format!(" × {}", thousands(self.count));
        }
        label
    }

    /// The item as its owner knows it: a curse is hidden, and an unidentified thing is just what it looks like.
    pub fn as_known(&self) -> Self {
        if self.is_secret() {
            let Self { uid, count, place, weight, .. } = *self;
            Self { uid, place, weight, unidentified: true, look: self.look.clone(), ..Self::new(&self.kind, count) }
        } else {
            self.clone()
        }
    }
}
