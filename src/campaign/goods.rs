//! Buying, carrying, giving and using things.

use serde::{Deserialize, Serialize};

use super::{CharacterId, Deed, ItemId, Person, Play, Refusal};
use crate::rules::character::Character;
use crate::rules::equipment::{Benefit, Coin, Item, Kit, Place};
use crate::rules::expedition::{Expedition, Timer};
use crate::words::lower;

/// The most bundles in one purchase.
pub const MOST_BOUGHT: u32 = 1000;

/// Something done with a character's goods. A `count` is how many of a stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Goods {
    /// Buy so many bundles.
    Buy { bundle: Box<Item>, bundles: u32 },
    /// Buy what they lack of a kit.
    BuyKit(Kit),
    /// Return a bundle for what it cost.
    Return(Box<Item>),
    /// Come by something for nothing.
    Gain(Box<Item>),
    /// Wear, stow or bank something.
    Put { item: ItemId, count: u32, place: Place },
    /// Hand something over, for a price that may be nothing.
    Give { item: ItemId, count: u32, to: CharacterId, gold: u32 },
    /// Sell something in town, or for nothing to be rid of it.
    Sell { item: ItemId, count: u32, gold: u32 },
    /// Pay out gold.
    Spend { gold: u32 },
    /// Drink a potion, or spend a charge or one of a stack.
    Use(ItemId),
    /// Roll whether a magic item survives fire or lightning.
    Scorch(ItemId),
    /// Roll a contest of wills with a magic sword.
    Contest(ItemId),
}

/// What has become of goods. Money is in copper, and an `item` is just the part of its stack that was concerned.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum GoodsEvent {
    /// Of the cost, the referee made up `gift`.
    Bought {
        who: Person,
        item: Item,
        cost: u64,
        gift: u64,
    },
    KitBought {
        who: Person,
        items: Vec<Item>,
        cost: u64,
    },
    Returned {
        who: Person,
        item: Item,
        refund: u64,
    },
    Gained {
        who: Person,
        item: Item,
    },
    /// `holder` is the title of the pack or mount, and `shock` the damage from a sword of another side.
    Moved {
        who: Person,
        item: Item,
        place: Place,
        holder: String,
        shock: i32,
    },
    Given {
        who: Person,
        item: Item,
        to: Person,
        price: u64,
    },
    Sold {
        who: Person,
        item: Item,
        price: u64,
    },
    Spent {
        who: Person,
        gold: u32,
    },
    Used {
        who: Person,
        item: Item,
        benefit: Benefit,
    },
    Scorched {
        who: Person,
        item: Item,
        survives: bool,
    },
    Contested {
        who: Person,
        yields: bool,
    },
}

impl Deed for Goods {
    fn is_their_act(&self) -> bool {
        matches!(self, Self::Buy { .. } | Self::BuyKit(_) | Self::Use(_) | Self::Contest(_))
    }

    fn done_by(&self, owner: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (who, clinging) = (Person::of(owner), cursed(owner));
        let event = match *self {
            Self::Buy { ref bundle, bundles } => buy(owner, bundle, bundles, play)?,
            Self::BuyKit(kit) => buy_kit(owner, kit, play)?,
            Self::Return(ref bundle) => {
                let refund =
                    owner.give_back(bundle).ok_or("Only a whole bundle that was bought here can be returned.")?;
                GoodsEvent::Returned { who, item: Item::clone(bundle), refund }
            }
            Self::Gain(ref item) if item.count == 0 => return Err("Say how many there are first.".into()),
            Self::Gain(ref item) => {
                let item = item.as_entered();
                owner.add(Item { place: Place::Carried, paid: 0, ..item.clone() });
                GoodsEvent::Gained { who, item }
            }
            Self::Put { item, count, place } => put(owner, part(owner, item, count)?, place, play)?,
            Self::Give { item, count, ref to, gold } => give(owner, part(owner, item, count)?, to, copper(gold), play)?,
            Self::Sell { item, count, gold } => {
                let item = part(owner, item, count)?;
                owner.take(item.uid, item.count);
                owner.receive(copper(gold), Place::Carried);
                GoodsEvent::Sold { who, item, price: copper(gold) }
            }
            Self::Spend { gold } => {
                owner.pay(copper(gold))?;
                GoodsEvent::Spent { who, gold }
            }
            Self::Use(item) => use_item(owner, part(owner, item, 1)?, play)?,
            Self::Scorch(item) => {
                let item = part(owner, item, 1)?;
                let survives = item.survives_scorching(&mut play.dice);
                owner.take(item.uid, u32::from(!survives));
                GoodsEvent::Scorched { who, item, survives }
            }
            Self::Contest(sword) => {
                let yields = owner.yields_to(&part(owner, sword, 1)?, play.options, &mut play.dice);
                GoodsEvent::Contested { who, yields: yields.ok_or("That has no will of its own.")? }
            }
        };
        if matches!(self, Self::Put { .. } | Self::Give { .. } | Self::Sell { .. } | Self::Return(_)) {
            let shed = clinging.iter().find(|title| !cursed(owner).contains(title));
            play.forbid(shed.map(|title| format!("{title} is cursed, and will not be put down.")))?;
        }
        play.report_unless_secret(event.item().is_some_and(Item::is_secret), event);
        Ok(())
    }
}

impl GoodsEvent {
    /// The one thing that it is about, if there is one.
    pub fn item(&self) -> Option<&Item> {
        match self {
            Self::Bought { item, .. }
            | Self::Returned { item, .. }
            | Self::Gained { item, .. }
            | Self::Moved { item, .. }
            | Self::Given { item, .. }
            | Self::Sold { item, .. }
            | Self::Used { item, .. }
            | Self::Scorched { item, .. } => Some(item),
            Self::KitBought { .. } | Self::Spent { .. } | Self::Contested { .. } => None,
        }
    }
}

fn copper(gold: u32) -> u64 {
    u64::from(gold) * Coin::Gold.copper()
}

fn cursed(owner: &Character) -> Vec<String> {
    owner.ready().filter(|item| item.cursed).map(Item::title).collect()
}

/// Up to so many of a stack.
fn part(owner: &Character, ItemId(uid): ItemId, count: u32) -> Result<Item, Refusal> {
    let item = owner.item(uid).filter(|_| count > 0).ok_or("They no longer have that.")?;
    Ok(Item { count: count.min(item.count), ..item.clone() })
}

fn buy(owner: &mut Character, bundle: &Item, bundles: u32, play: &Play) -> Result<GoodsEvent, Refusal> {
    if !(1..=MOST_BOUGHT).contains(&bundles) {
        return Err("Buy from 1 to 1,000 at a time.".into());
    }
    let cost = u64::from(bundle.for_sale(play.options)?) * u64::from(bundles);
    play.forbid(owner.clone().pay(cost).err().or(owner.item_objection(bundle, play.options)))?;
    // Allowed anyway, the referee makes up the difference.
    let gift = cost.saturating_sub(owner.wealth());
    owner.receive(gift, Place::Carried);
    owner.buy(bundle, bundles, play.options)?;
    let item = Item { count: bundle.count.saturating_mul(bundles), ..bundle.clone() };
    Ok(GoodsEvent::Bought { who: Person::of(owner), item, cost, gift })
}

fn buy_kit(owner: &mut Character, kit: Kit, play: &Play) -> Result<GoodsEvent, Refusal> {
    let (items, prices): (Vec<Item>, Vec<u64>) = kit.for_character(owner, play.options).into_iter().unzip();
    if items.is_empty() {
        return Err(format!("{} already has all of that kit that they can afford and use.", owner.name).into());
    }
    items.iter().try_for_each(|bundle| owner.buy(bundle, 1, play.options))?;
    Ok(GoodsEvent::KitBought { who: Person::of(owner), items, cost: prices.iter().sum() })
}

fn put(owner: &mut Character, item: Item, place: Place, play: &mut Play) -> Result<GoodsEvent, Refusal> {
    if !owner.fits(&item, place) {
        return Err("That cannot go there.".into());
    }
    let is_readied = place == Place::Ready;
    play.forbid(owner.item_objection(&item, play.options).filter(|_| is_readied))?;
    owner.put(item.uid, item.count, place);
    play.forbid(owner.overload_at(place))?;
    let shock = if is_readied { owner.grasp(&item, play.options, &mut play.dice) } else { 0 };
    let holder =
        if let Place::In(uid) = place { owner.item(uid).map(|holder| holder.as_known().title()) } else { None };
    Ok(GoodsEvent::Moved { who: Person::of(owner), item, place, holder: holder.unwrap_or_default(), shock })
}

fn give(owner: &mut Character, item: Item, to: &str, price: u64, play: &mut Play) -> Result<GoodsEvent, Refusal> {
    let mut other: Character = play.copy(to).ok().filter(|_| to != owner.id).ok_or("There is nobody to give it to.")?;
    other.pay(price)?;
    owner.give(item.uid, item.count, &mut other, Place::Carried);
    owner.receive(price, Place::Carried);
    let to = Person::of(&other);
    play.keep(other);
    Ok(GoodsEvent::Given { who: Person::of(owner), item, to, price })
}

fn use_item(owner: &mut Character, item: Item, play: &mut Play) -> Result<GoodsEvent, Refusal> {
    play.forbid(owner.item_objection(&item, play.options))?;
    let benefit = owner.use_item(&item, &mut play.dice).ok_or("It has no charges left.")?;
    if let Benefit::Lasts(turns) = benefit {
        let mut expedition: Expedition = play.copy_the();
        let timer = Timer::owned(&owner.name, &lower(&item.title()), expedition.now.after(turns));
        expedition.timers.push(Timer { who: owner.id.clone(), ..timer });
        play.put("", expedition);
    }
    Ok(GoodsEvent::Used { who: Person::of(owner), item, benefit })
}
