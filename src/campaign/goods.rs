//! Buying, carrying, giving and using things.

use super::{Deed, Play, Refusal};
use crate::dice::{Dice, Roll, d};
use crate::rules::character::{Character, Score};
use crate::rules::equipment::{Boon, Coin, Item, Kit, Place, money};
use crate::rules::expedition::{Expedition, Timer};
use crate::rules::treasure;
use crate::words::{listed, lower, several};

/// The most bundles in one purchase.
const MOST_BOUGHT: u32 = 1000;

/// Something done with a character's goods. Items are named by uid, with how many of the stack.
#[derive(Clone, Debug)]
pub enum Goods {
    /// Buy so many bundles.
    Buy(Box<Item>, u32),
    /// Buy what they lack of a kit.
    BuyKit(Kit),
    /// Return a bundle for what it cost.
    Return(Box<Item>),
    /// Come by something for nothing.
    Gain(Box<Item>),
    /// Wear, stow or bank something.
    Put(u32, u32, Place),
    /// Hand something to the character with this id, for a price in gold that may be nothing.
    Give(u32, u32, String, u32),
    /// Sell something in town for so much gold, or for nothing to be rid of it.
    Sell(u32, u32, u32),
    /// Pay out so much gold.
    Spend(u32),
    /// Drink a potion, or spend a charge or one of a stack.
    Use(u32),
    /// Roll whether a magic item survives fire or lightning.
    Scorch(u32),
    /// Roll a contest of wills with a magic sword.
    Contest(u32),
}

impl Deed for Goods {
    fn done_by(&self, owner: &mut Character, play: &mut Play) -> Result<String, Refusal> {
        let (name, options) = (owner.name.clone(), play.options);
        let part = |owner: &Character, uid: u32, count: u32| {
            let item = owner.item(uid).filter(|_| count > 0).ok_or("They no longer have that.")?;
            Ok::<_, Refusal>(Item { count: count.min(item.count), ..item.clone() })
        };
        let cursed = |owner: &Character| owner.ready().filter(|item| item.cursed).map(Item::title).collect::<Vec<_>>();
        let clinging = cursed(owner);
        let text = match self {
            Self::Buy(_, bundles) if !(1..=MOST_BOUGHT).contains(bundles) => {
                return Err("Buy from 1 to 1,000 at a time.".into());
            }
            Self::Buy(bundle, bundles) => {
                let cost = u64::from(bundle.for_sale(options)?) * u64::from(*bundles);
                let short = cost.saturating_sub(owner.wealth());
                play.object(owner.clone().pay(cost).err().or(owner.item_objection(bundle, options)))?;
                // Allowed anyway, the referee makes up the difference.
                owner.receive(short, Place::Carried);
                owner.buy(bundle, *bundles, options)?;
                let gift = if short > 0 { format!(" The referee makes up {}.", money(short)) } else { String::new() };
                format!(
                    "{name} buys the {} for {}.{gift}",
                    lower(&Item { count: bundle.count.saturating_mul(*bundles), ..*bundle.clone() }.label()),
                    money(cost)
                )
            }
            Self::BuyKit(kit) => {
                let bundles = kit.for_character(owner, options);
                bundles.iter().try_for_each(|(bundle, _)| owner.buy(bundle, 1, options))?;
                let names: Vec<String> = bundles.iter().map(|(bundle, _)| lower(&bundle.title())).collect();
                bundles.first().ok_or(format!("{name} already has all of that kit that they can afford and use."))?;
                format!("{name} buys {} for {}.", listed(&names), money(bundles.iter().map(|(_, price)| price).sum()))
            }
            Self::Return(bundle) => {
                let refund =
                    owner.give_back(bundle).ok_or("Only a whole bundle that was bought here can be returned.")?;
                format!("{name} returns the {} for {}.", lower(&bundle.label()), money(refund))
            }
            Self::Gain(item) if item.count == 0 => return Err("Say how many there are first.".into()),
            Self::Gain(item) => {
                let item = item.as_entered();
                owner.add(Item { place: Place::Carried, paid: 0, ..item.clone() });
                format!("{name} gains {}.", lower(&item.label()))
            }
            &Self::Put(uid, count, place) => {
                let item = part(owner, uid, count)?;
                owner.fits(&item, place).then_some(()).ok_or("That cannot go there.")?;
                play.object(owner.item_objection(&item, options).filter(|_| place == Place::Ready))?;
                owner.put(uid, count, place);
                play.object(owner.overload_at(place))?;
                let shock = item
                    .mind
                    .filter(|_| place == Place::Ready)
                    .and_then(|mind| treasure::sword_shock(mind, owner.alignment));
                let shock = shock.map_or(0, |roll| play.dice.roll(roll, "The sword's shock"));
                owner.hurt(shock, options);
                let label = lower(&item.label());
                match place {
                    Place::Ready if shock > 0 => {
                        format!("{name} grasps {label}, which is of another side, and takes {shock} damage.")
                    }
                    Place::Ready => format!("{name} readies {}.", lower(&item.title())),
                    Place::Carried => format!("{name} carries {label}."),
                    Place::Bank => format!("{name} leaves {label} in town."),
                    Place::In(holder) => format!(
                        "{name} stows {label}: {}.",
                        owner.item(holder).map_or(String::new(), |holder| lower(&holder.title()))
                    ),
                }
            }
            Self::Give(uid, count, to, gold) => {
                let item = part(owner, *uid, *count)?;
                let mut other: Character = play
                    .copy(to)
                    .ok()
                    .filter(|other: &Character| other.id != owner.id)
                    .ok_or("There is nobody to give it to.")?;
                let cost = u64::from(*gold) * Coin::Gold.copper();
                other.pay(cost)?;
                owner.give(*uid, *count, &mut other, Place::Carried);
                owner.receive(cost, Place::Carried);
                let terms = if cost > 0 { format!(" for {}", money(cost)) } else { String::new() };
                let text = format!(
                    "{name} {} {} to {}{terms}.",
                    if cost > 0 { "sells" } else { "gives" },
                    lower(&item.label()),
                    other.name
                );
                play.keep(other);
                text
            }
            &Self::Sell(uid, count, gold) => {
                let label = lower(&part(owner, uid, count)?.label());
                owner.take(uid, count);
                owner.receive(u64::from(gold) * Coin::Gold.copper(), Place::Carried);
                if gold > 0 {
                    format!("{name} sells {label} for {}.", several(gold, "gold piece"))
                } else {
                    format!("{name} drops {label}.")
                }
            }
            &Self::Spend(gold) => {
                owner.pay(u64::from(gold) * Coin::Gold.copper())?;
                format!("{name} spends {}.", several(gold, "gold piece"))
            }
            &Self::Use(uid) => use_item(owner, &part(owner, uid, 1)?, play)?,
            &Self::Scorch(uid) => {
                let item = part(owner, uid, 1)?;
                let needed = treasure::item_save(&item);
                let survives = play.dice.roll(Roll::of(1, 20), &format!("The item's save, needing {needed}")) >= needed;
                owner.take(uid, u32::from(!survives));
                format!("{name}'s {} {}.", lower(&item.title()), if survives { "survives" } else { "is destroyed" })
            }
            &Self::Contest(uid) => {
                let mind = part(owner, uid, 1)?.mind.ok_or("That has no will of its own.")?;
                let hurt = (owner.wounds.saturating_mul(100) / owner.full_hit_points(options).total().max(1))
                    .clamp(0, 100) as u8;
                let sword = treasure::sword_prevails(
                    mind,
                    owner.scores[Score::Intelligence],
                    owner.scores[Score::Strength],
                    hurt,
                    &mut play.dice,
                );
                if sword { format!("The sword has its way with {name}.") } else { format!("{name} masters the sword.") }
            }
        };
        if matches!(self, Self::Put(..) | Self::Give(..) | Self::Sell(..) | Self::Return(_)) {
            let shed = clinging.iter().find(|title| !cursed(owner).contains(title));
            play.object(shed.map(|title| format!("{title} is cursed, and will not be put down.")))?;
        }
        Ok(text)
    }
}

fn use_item(owner: &mut Character, item: &Item, play: &mut Play) -> Result<String, Refusal> {
    play.object(owner.item_objection(item, play.options))?;
    let mut text = format!("{} uses {}", owner.name, lower(&item.title()));
    let is_potion = item.kind == "potion";
    match owner.item_mut(item.uid).and_then(|item| item.charges.as_mut()) {
        Some(0) => return Err("It has no charges left.".into()),
        Some(charges) => {
            *charges -= 1;
            text += &format!(", leaving {}", several(*charges, "charge"));
        }
        None if is_potion || !item.magic || item.kind == "scroll" => drop(owner.take(item.uid, 1)),
        None => {}
    }
    if item.boon == Some(Boon::Healing) {
        let doses = item.plus.clamp(1, 20);
        let points = play.dice.roll(Roll::of(doses as u16, 6).plus(doses.into()), "Points healed");
        text += &format!(" and regains {}", several(owner.heal(points), "hit point"));
    } else if is_potion {
        let turns = play.dice.roll(const { d("1d6+6") }, "Turns that it lasts") as u32;
        let mut expedition: Expedition = play.copy_the();
        expedition.timers.push(Timer {
            name: format!("{}'s {}", owner.name, lower(&item.title())),
            turns,
            who: owner.id.clone(),
            ..Timer::default()
        });
        play.put("", expedition);
        text += &format!(", which lasts {}", several(turns, "turn"));
    }
    Ok(text + ".")
}
