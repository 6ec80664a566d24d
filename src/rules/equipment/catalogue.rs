//! The price lists of Men & Magic, with Greyhawk's weapon figures.

use crate::dice::{Roll, d};
use crate::named::named;
use crate::rules::{Options, Ruling};

named! {
    /// A part of the shop.
    Department {
        Weapons = "weapons", "Weapons";
        Armour = "armour", "Armour";
        Gear = "gear", "Gear";
        Animals = "animals", "Mounts";
        Vehicles = "vehicles", "Carts and ships";
        Found = "found", "Not for sale";
    }
}

named! {
    /// What a bow, crossbow or sling shoots.
    Ammunition {
        Arrow = "arrow", "arrow";
        Quarrel = "quarrel", "quarrel";
        Stone = "stone", "stone";
    }
}

/// A kind of thing that can be owned.
#[derive(Debug, PartialEq)]
pub struct Ware {
    /// The stable id that saves use.
    pub id: &'static str,
    /// The name of one.
    pub name: &'static str,
    /// Where it is sold.
    pub department: Department,
    /// The price of a bundle, in gold.
    pub price: u16,
    /// How many are sold together.
    pub bundle: u8,
    /// The weight of a bundle, in coins. Sundries have none of their own: together they weigh 80.
    pub weight: u16,
    /// What it is for.
    pub used: Use,
}

/// What a ware does in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// Nothing that the rules count.
    Other,
    /// Strikes or shoots.
    Weapon(&'static Weapon),
    /// Is shot; `true` if silver.
    Shot(Ammunition, bool),
    /// Gives this armour class.
    Armour(i8),
    /// Improves armour class by one.
    Shield,
    /// Covers the head.
    Helmet,
    /// Holds this many coins' weight and is carried.
    Pack(u16),
    /// Bears this many coins' weight and carries itself. Zero where the books give no figure.
    Bearer(u16),
    /// Feeds one person for a day.
    Ration,
}

/// How a weapon is held and used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arms {
    /// Leaves a hand for a shield.
    OneHand,
    /// Needs both hands.
    TwoHands,
    /// Shoots this ammunition to a range in inches.
    Shoots(Ammunition, u8),
}

/// Greyhawk's figures for a weapon. Most of those against large foes are unconfirmed.
#[derive(Debug, PartialEq)]
pub struct Weapon {
    /// Damage against a foe of a man's size or less, and against a larger one.
    pub damage: [Roll; 2],
    /// How it is held.
    pub arms: Arms,
    /// Whether it is blunt, and so open to clerics.
    pub blunt: bool,
    /// The change to the roll to hit armour of class 2 to 9.
    pub against: [i8; 8],
}

impl Weapon {
    /// Its damage under these rulings. In 1974 every weapon does 1d6.
    pub fn damage_under(&self, options: Options) -> [Roll; 2] {
        if options.has(Ruling::SixSidedDamage) { [const { d("1d6") }; 2] } else { self.damage }
    }
}

/// The ware with this id. Anything unknown is a nameless oddment.
pub fn ware(id: &str) -> &'static Ware {
    // The first letter rules most out, and comparing whole ids was a fifth of the time of an encounter.
    let is_it = |ware: &&Ware| ware.id.bytes().next() == id.bytes().next() && ware.id == id;
    CATALOGUE.iter().find(is_it).unwrap_or(&CATALOGUE[CATALOGUE.len() - 1])
}

const fn melee(man: &str, large: &str, arms: Arms, blunt: bool, against: [i8; 8]) -> Weapon {
    Weapon { damage: [d(man), d(large)], arms, blunt, against }
}

const fn bow(ammunition: Ammunition, range: u8) -> Weapon {
    melee("1d6", "1d6", Arms::Shoots(ammunition, range), false, [0; 8])
}

const fn sold(
    id: &'static str,
    name: &'static str,
    department: Department,
    price: u16,
    weight: u16,
    used: Use,
) -> Ware {
    Ware { id, name, department, price, bundle: 1, weight, used }
}

const fn weapon(id: &'static str, name: &'static str, price: u16, weight: u16, figures: &'static Weapon) -> Ware {
    let department = if price == 0 { Department::Found } else { Department::Weapons };
    sold(id, name, department, price, weight, Use::Weapon(figures))
}

const fn gear(id: &'static str, name: &'static str, price: u16) -> Ware {
    sold(id, name, Department::Gear, price, 0, Use::Other)
}

const fn found(id: &'static str, name: &'static str, weight: u16) -> Ware {
    sold(id, name, Department::Found, 0, weight, Use::Other)
}

impl Ware {
    const fn per(self, bundle: u8) -> Self {
        Self { bundle, ..self }
    }

    const fn used(self, used: Use) -> Self {
        Self { used, ..self }
    }
}

use Ammunition::{Arrow, Quarrel, Stone};
use Arms::{OneHand, Shoots, TwoHands};
use Department::{Animals, Armour, Gear, Vehicles, Weapons};

/// Every ware. Those not for sale turn up as treasure.
#[rustfmt::skip]
pub static CATALOGUE: &[Ware] = &[
    weapon("dagger",           "Dagger",            3,  20, &melee("1d4",  "1d3",  OneHand,  false, [-3, -3, -1, -1, 0, 0, 1, 2])),
    weapon("hand-axe",         "Hand axe",          3,  50, &melee("1d6",  "1d4",  OneHand,  false, [-3, -2, -1, -1, 0, 0, 1, 1])),
    weapon("mace",             "Mace",              5,  50, &melee("1d6",  "1d4",  OneHand,  true,  [ 0,  1,  0,  0, 0, 0, 0, 0])),
    weapon("sword",            "Sword",            10,  50, &melee("1d8",  "1d12", OneHand,  false, [-2, -1,  0,  0, 0, 0, 0, 1])),
    weapon("battle-axe",       "Battle axe",        7, 100, &melee("1d8",  "1d8",  OneHand,  false, [-1,  0,  1,  1, 0, 0, 0, 0])),
    weapon("morning-star",     "Morning star",      6, 100, &melee("1d8",  "1d6",  OneHand,  true,  [ 0,  0,  1,  2, 1, 1, 2, 2])),
    weapon("flail",            "Flail",             8, 100, &melee("1d8",  "1d8",  OneHand,  true,  [ 2,  2,  1,  2, 1, 1, 1, 1])),
    weapon("spear",            "Spear",             2,  50, &melee("1d6",  "1d8",  OneHand,  false, [-2, -1, -1, -1, 0, 0, 0, 0])),
    weapon("pole-arm",         "Pole arm",          7, 150, &melee("1d8",  "1d12", TwoHands, false, [-1,  0,  0,  1, 1, 2, 2, 2])),
    weapon("halberd",          "Halberd",           7, 150, &melee("1d10", "2d6",  TwoHands, false, [ 0,  1,  1,  2, 1, 0, 0, 0])),
    weapon("two-handed-sword", "Two-handed sword", 15, 150, &melee("1d10", "3d6",  TwoHands, false, [ 1,  2,  3,  3, 2, 2, 2, 2])),
    weapon("lance",            "Lance",             4, 150, &melee("1d8",  "2d12", OneHand,  false, [ 0,  0,  1,  2, 3, 3, 3, 3])),
    weapon("pike",             "Pike",              5, 150, &melee("1d8",  "1d12", TwoHands, false, [-1,  0,  0,  0, 0, 0, 0, 0])),
    weapon("hammer",           "War hammer",        0,  50, &melee("1d6",  "1d4",  OneHand,  true,  [ 0,  1,  0,  1, 0, 0, 0, 0])),
    weapon("pick",             "Military pick",     0,  50, &melee("1d6",  "1d4",  OneHand,  false, [ 2,  3,  2,  3, 0, 0, 0, 0])),
    weapon("sling",            "Sling",             2,   0, &melee("1d4",  "1d6",  Shoots(Stone, 15), true, [0; 8])),
    weapon("short-bow",        "Short bow",        25,  50, &bow(Arrow, 15)),
    weapon("long-bow",         "Long bow",         40,  50, &bow(Arrow, 21)),
    weapon("composite-bow",    "Composite bow",    50,  50, &bow(Arrow, 24)),
    weapon("light-crossbow",   "Light crossbow",   15,  50, &bow(Quarrel, 18)),
    weapon("heavy-crossbow",   "Heavy crossbow",   25,  75, &bow(Quarrel, 24)),
    sold("quiver",       "Arrows in a quiver",  Weapons, 10, 50, Use::Shot(Arrow, false)).per(20),
    sold("arrows",       "Arrows",              Weapons,  5, 25, Use::Shot(Arrow, false)).per(20),
    sold("silver-arrow", "Silver-tipped arrow", Weapons,  5,  5, Use::Shot(Arrow, true)),
    sold("case",         "Quarrels in a case",  Weapons, 10, 50, Use::Shot(Quarrel, false)).per(30),
    sold("quarrels",     "Quarrels",            Weapons,  5, 25, Use::Shot(Quarrel, false)).per(30),
    sold("stones",       "Sling stones",        Weapons,  1, 20, Use::Shot(Stone, false)).per(20),

    sold("leather", "Leather armour", Armour,  15, 250, Use::Armour(7)),
    sold("chain",   "Chain mail",     Armour,  30, 500, Use::Armour(5)),
    sold("plate",   "Plate armour",   Armour,  50, 750, Use::Armour(3)),
    sold("shield",  "Shield",         Armour,  10, 150, Use::Shield),
    sold("helmet",  "Helmet",         Armour,  10,  50, Use::Helmet),

    gear("backpack",      "Backpack",           5).used(Use::Pack(300)),
    gear("large-sack",    "Large sack",         2).used(Use::Pack(300)),
    gear("small-sack",    "Small sack",         1).used(Use::Pack(50)),
    gear("torch",         "Torches",            1).per(6),
    gear("lantern",       "Lantern",           10),
    gear("oil",           "Flask of oil",       2),
    gear("rations",       "Standard rations",   5).per(7).used(Use::Ration),
    gear("iron-rations",  "Iron rations",      15).per(7).used(Use::Ration),
    sold("skin",          "Water or wine skin", Gear, 1, 30, Use::Other),
    gear("wine",          "Quart of wine",      1),
    gear("rope",          "Rope, 50 feet",      1),
    gear("pole",          "Pole, 10 feet",      1),
    gear("spikes",        "Iron spikes",        1).per(12),
    gear("stakes",        "Three stakes and a mallet", 3),
    gear("steel-mirror",  "Steel mirror",       5),
    gear("silver-mirror", "Silver mirror",     15),
    gear("wooden-cross",  "Wooden cross",       2),
    gear("silver-cross",  "Silver cross",      25),
    gear("holy-water",    "Vial of holy water", 25),
    gear("wolvesbane",    "Wolvesbane",        10),
    gear("belladonna",    "Belladonna",        10),
    gear("garlic",        "Garlic",             5),

    sold("mule",         "Mule",            Animals,  20,   0, Use::Bearer(3500)),
    sold("draft-horse",  "Draft horse",     Animals,  30,   0, Use::Bearer(4500)),
    sold("light-horse",  "Light horse",     Animals,  40,   0, Use::Bearer(3000)),
    sold("medium-horse", "Medium warhorse", Animals, 100,   0, Use::Bearer(3750)),
    sold("heavy-horse",  "Heavy warhorse",  Animals, 200,   0, Use::Bearer(4500)),
    sold("saddle",       "Saddle",          Animals,  25, 250, Use::Other),
    sold("saddle-bags",  "Saddle bags",     Animals,  10,   0, Use::Other),
    sold("barding",      "Barding",         Animals, 150, 750, Use::Other),

    sold("cart",         "Cart",                Vehicles,   100, 0, Use::Bearer(0)),
    sold("wagon",        "Wagon",               Vehicles,   200, 0, Use::Bearer(0)),
    sold("raft",         "Raft",                Vehicles,    40, 0, Use::Bearer(0)),
    sold("boat",         "Small boat",          Vehicles,   100, 0, Use::Bearer(0)),
    sold("small-ship",   "Small merchant ship", Vehicles,  5000, 0, Use::Bearer(0)),
    sold("large-ship",   "Large merchant ship", Vehicles, 20000, 0, Use::Bearer(0)),
    sold("small-galley", "Small galley",        Vehicles, 10000, 0, Use::Bearer(0)),
    sold("large-galley", "Large galley",        Vehicles, 30000, 0, Use::Bearer(0)),

    found("gold",    "Gold piece",   1),
    found("silver",  "Silver piece", 1),
    found("copper",  "Copper piece", 1),
    found("gem",     "Gem",          1),
    found("jewelry", "Jewelry",     20),
    found("potion",  "Potion",      30),
    found("scroll",  "Scroll",      20),
    found("map",     "Map",         20),
    found("ring",    "Ring",         0),
    found("wand",    "Wand",       100),
    found("staff",   "Staff",      300),
    found("chalice", "Chalice or flagon", 50),
    found("body",    "Body",      1750),
    found("beast",   "Subdued beast", 0),
    found("other",   "Oddment",      0),
];
