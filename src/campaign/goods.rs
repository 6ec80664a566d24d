//! Buying, carrying, giving and using things.

use serde::{Deserialize, Serialize};

use super::{CharacterId, Command, Deed, Divide, ItemId, Person, Play, Refusal};
use crate::rules::character::Character;
use crate::rules::effects::{Trigger, Usable};
use crate::rules::equipment::{Coin, Item, Kit, Place, SAGE_FEE};
use crate::rules::treasure;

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
    /// The same, for the use at this place among an item's, on a friend if it needs one.
    UseOn { item: ItemId, place: usize, friend: CharacterId },
    /// Learn what something is.
    Identify { item: ItemId, by: Inquiry },
    /// Roll whether a magic item survives fire or lightning.
    Scorch(ItemId),
    /// Roll a contest of wills with a magic sword.
    Contest(ItemId),
}

/// A way to learn what a magic item is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Inquiry {
    /// A sip of a potion, which is enough for a poison to work.
    Taste,
    /// A sage, for a fee.
    Sage,
    /// The referee's word, which hides no curse.
    Referee,
}

/// What has become of goods. Money is in copper, and an `item` is just the part of its stack that was concerned.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum GoodsEvent {
    /// Of the cost, the referee made up `gift`.
    Bought {
        who: Person,
        item: Box<Item>,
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
        item: Box<Item>,
        refund: u64,
    },
    Gained {
        who: Person,
        item: Box<Item>,
    },
    /// `holder` is the title of the pack or mount, and `shock` the damage from a sword of another side.
    Moved {
        who: Person,
        item: Box<Item>,
        place: Place,
        holder: String,
        shock: i32,
    },
    Given {
        who: Person,
        item: Box<Item>,
        to: Person,
        price: u64,
    },
    Sold {
        who: Person,
        item: Box<Item>,
        price: u64,
    },
    Spent {
        who: Person,
        gold: u32,
    },
    Used {
        who: Person,
        item: Box<Item>,
    },
    Scorched {
        who: Person,
        item: Box<Item>,
        survives: bool,
    },
    Contested {
        who: Person,
        yields: bool,
    },
}

impl Deed for Goods {
    fn is_their_act(&self) -> bool {
        matches!(
            self,
            Self::Buy { .. }
                | Self::BuyKit(_)
                | Self::Identify { by: Inquiry::Taste, .. }
                | Self::Use(_)
                | Self::UseOn { .. }
                | Self::Contest(_)
        )
    }

    fn done_by(&self, owner: &mut Character, play: &mut Play) -> Result<(), Refusal> {
        let (who, clinging) = (Person::of(owner), cursed(owner));
        let event = match *self {
            Self::Buy { ref bundle, bundles } => buy(owner, bundle, bundles, play)?,
            Self::BuyKit(kit) => buy_kit(owner, kit, play)?,
            Self::Return(ref bundle) => {
                let refund =
                    owner.give_back(bundle).ok_or("Only a whole bundle that was bought here can be returned.")?;
                GoodsEvent::Returned { who, item: bundle.clone(), refund }
            }
            Self::Gain(ref item) if item.count == 0 => return Err("Say how many there are first.".into()),
            Self::Gain(ref item) => {
                let item = item.as_entered();
                owner.add(Item { place: Place::Carried, paid: 0, ..item.clone() });
                GoodsEvent::Gained { who, item: item.into() }
            }
            Self::Put { item, count, place } => put(owner, part(owner, item, count)?, place, play)?,
            Self::Give { item, count, ref to, gold } => give(owner, part(owner, item, count)?, to, copper(gold), play)?,
            Self::Sell { item, count, gold } => {
                let item = part(owner, item, count)?;
                owner.take(item.uid, item.count);
                owner.receive(copper(gold), Place::Carried);
                GoodsEvent::Sold { who, item: item.into(), price: copper(gold) }
            }
            Self::Spend { gold } => {
                owner.pay(copper(gold))?;
                GoodsEvent::Spent { who, gold }
            }
            Self::Use(item) => return use_item(owner, part(owner, item, 1)?, 0, None, play),
            Self::UseOn { item, place, ref friend } => {
                return use_item(owner, part(owner, item, 1)?, place, Some(friend), play);
            }
            Self::Identify { item, by } => return identify(owner, part(owner, item, 1)?, by, play),
            Self::Scorch(item) => {
                let item = part(owner, item, 1)?;
                let survives = item.survives_scorching(&mut play.dice);
                owner.take(item.uid, u32::from(!survives));
                GoodsEvent::Scorched { who, item: item.into(), survives }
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
        let donned = event.item().filter(|_| matches!(self, Self::Put { place: Place::Ready, .. })).cloned();
        play.report_unless_secret(event.item().is_some_and(Item::is_secret), event);
        donned.map_or(Ok(()), |item| don(owner, &item, play))
    }
}

/// Adds one of the books' magic items to the spoils, with its details rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discover {
    /// The item as [`treasure::items`] lists it.
    pub sample: Box<Item>,
}

impl Command for Discover {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let item = treasure::detailed(&self.sample, play.options, &mut play.dice);
        Divide::Find(item.ok_or("The tables in force have no such item.")?.into()).apply(play)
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
    if gift > 0 {
        owner.buy_for_less(bundle, bundles, play.options)?;
    } else {
        owner.buy(bundle, bundles, play.options)?;
    }
    let item = Item { count: bundle.count.saturating_mul(bundles), ..bundle.clone() };
    Ok(GoodsEvent::Bought { who: Person::of(owner), item: item.into(), cost, gift })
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
    Ok(GoodsEvent::Moved {
        who: Person::of(owner),
        item: item.into(),
        place,
        holder: holder.unwrap_or_default(),
        shock,
    })
}

fn give(owner: &mut Character, item: Item, to: &str, price: u64, play: &mut Play) -> Result<GoodsEvent, Refusal> {
    let mut other: Character = play.copy(to).ok().filter(|_| to != owner.id).ok_or("There is nobody to give it to.")?;
    other.pay(price)?;
    owner.give(item.uid, item.count, &mut other, Place::Carried);
    owner.receive(price, Place::Carried);
    let to = Person::of(&other);
    play.keep(other);
    Ok(GoodsEvent::Given { who: Person::of(owner), item: item.into(), to, price })
}

fn use_item(
    owner: &mut Character,
    item: Item,
    place: usize,
    friend: Option<&str>,
    play: &mut Play,
) -> Result<(), Refusal> {
    let Some(usable) = expend(owner, item, place, play)? else { return Ok(()) };
    play.declare(owner, &usable, false)?;
    play.work_for(owner, &usable, Trigger::Used, friend)
}

/// Spends an item or a charge of it, and gives the use at a place among its uses.
fn expend(owner: &mut Character, item: Item, place: usize, play: &mut Play) -> Result<Option<Usable>, Refusal> {
    play.forbid(owner.item_objection(&item, play.options))?;
    play.report(GoodsEvent::Used { who: Person::of(owner), item: item.as_known().into() });
    play.learn_of(owner, item.uid, Item::expose);
    let usable = owner.item(item.uid).and_then(|known| known.uses().into_iter().nth(place));
    if !owner.spend(item.uid) {
        return Err("It has no charges left.".into());
    }
    Ok(usable)
}

fn identify(owner: &mut Character, item: Item, by: Inquiry, play: &mut Play) -> Result<(), Refusal> {
    match by {
        Inquiry::Referee if item.is_secret() => play.learn_of(owner, item.uid, Item::expose),
        _ if !item.unidentified => return Err("That is already known.".into()),
        Inquiry::Taste if !item.is_potion() => return Err("Only a potion can be tasted.".into()),
        Inquiry::Taste if item.cursed && item.uses().iter().any(|usable| !usable.is_judged()) => {
            // A taste is not declared as an action, for an objection to this one alone would give the poison away.
            let poison = expend(owner, item, 0, play)?;
            return poison.map_or(Ok(()), |poison| play.work_for(owner, &poison, Trigger::Used, None));
        }
        Inquiry::Taste | Inquiry::Referee => play.learn_of(owner, item.uid, Item::identify),
        Inquiry::Sage => {
            owner.pay(copper(SAGE_FEE))?;
            play.report(GoodsEvent::Spent { who: Person::of(owner), gold: SAGE_FEE });
            play.learn_of(owner, item.uid, Item::identify);
        }
    }
    Ok(())
}

/// Sets off whatever happens to one who puts this on.
fn don(owner: &mut Character, item: &Item, play: &mut Play) -> Result<(), Refusal> {
    if play.is_fighting(&owner.id) {
        play.expose_worn_curses(owner);
    }
    let effects = item.all_effects();
    if effects.iter().all(|effect| effect.trigger != Trigger::Donned) {
        return Ok(());
    }
    play.learn_of(owner, item.uid, Item::expose);
    let usable = owner.item(item.uid).unwrap_or(item).as_usable(effects);
    play.work_for(owner, &usable, Trigger::Donned, None)
}
