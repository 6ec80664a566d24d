//! Taking as much of a hoard as the party can carry, and leaving the rest where it lies.

use serde::{Deserialize, Serialize};

use super::experience::{ByLevel, add, total};
use super::{Expedition, Spoils};
use crate::named::is_default;
use crate::order_by;
use crate::rules::Options;
use crate::rules::character::Character;
use crate::rules::dungeon::Square;
use crate::rules::encounter::Site;
use crate::rules::equipment::{BANDS, Item, Place};

/// Treasure that was left behind at a site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    /// Where it lies.
    pub site: Site,
    /// The id of the mapped level that it lies on, and its square.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spot: Option<(String, Square)>,
    /// The level of danger when it was left, which counts for any worth that is not in `won`.
    pub danger: u8,
    /// Its worth in copper, by the level that it was won at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: ByLevel,
    /// What it is.
    pub items: Vec<Item>,
}

impl Character {
    /// The weight that they and their mounts can take on, while they still move at so many inches.
    pub fn room_at(&self, moves: i32, options: Options) -> u64 {
        let load = self.load(options);
        let band = BANDS.iter().rfind(|band| band.1 >= moves).map_or(0, |band| band.0);
        // Whoever is slower already is not slowed further.
        let own = band.saturating_add(load.allowance.total()).max(load.limit).saturating_sub(load.weight.total());
        let mounts = self.items.iter().filter(|mount| mount.is_bearer() && self.is_at_hand(mount));
        let spare = mounts.map(|mount| mount.capacity().unwrap_or(0).saturating_sub(self.held(mount.uid)));
        own.max(0) as u64 + spare.sum::<u64>()
    }

    /// Takes on part of a hoard. Magic stays at hand, and the rest goes on a mount if one has room.
    pub fn take_on(&mut self, item: Item) {
        if item.magic { _ = self.add(Item { place: Place::Carried, ..item }) } else { self.stow(item) }
    }
}

/// What one carrier has been dealt.
struct Carrier {
    room: u64,
    worth: u64,
    items: Vec<Item>,
}

impl Spoils {
    /// What each of those with so much room takes, and what is left. Magic goes first, and then whatever is worth most
    /// for its weight. Shares are as even as room allows.
    pub fn deal_to_fit(&self, rooms: &[u64]) -> (Vec<Vec<Item>>, Vec<Item>) {
        let mut carriers: Vec<_> = rooms.iter().map(|&room| Carrier { room, worth: 0, items: Vec::new() }).collect();
        let mut stacks = self.items.clone();
        let worth_for_weight = |item: &Item| (item.worth() * 100 / item.load().max(1)) as i64;
        order_by(&mut stacks, |item| if item.magic { i64::MIN } else { -worth_for_weight(item) });
        stacks.iter_mut().for_each(|stack| deal(stack, &mut carriers));
        stacks.retain(|stack| stack.count > 0);
        (carriers.into_iter().map(|carrier| carrier.items).collect(), stacks)
    }
}

fn deal(stack: &mut Item, carriers: &mut [Carrier]) {
    // A quiver of magic arrows stays together.
    let lot = if stack.magic { stack.count } else { 1 };
    let one = Item { count: lot, ..stack.clone() };
    let (weight, worth) = (one.load(), one.worth().max(1));
    while stack.count > 0 {
        let able = carriers.iter().filter(|carrier| carrier.room >= weight).count() as u32;
        let poorest = carriers.iter_mut().filter(|carrier| carrier.room >= weight).min_by_key(|carrier| carrier.worth);
        let Some(carrier) = poorest else { return };
        let fits = carrier.room.checked_div(weight).unwrap_or(u64::MAX);
        // Half a share at a time lets the poorest catch up, in few enough steps.
        let lots = u64::from((stack.count / lot / (2 * able)).max(1)).min(fits);
        (carrier.room, carrier.worth) = (carrier.room - lots * weight, carrier.worth + lots * worth);
        let count = lots as u32 * lot;
        stack.count -= count;
        match carrier.items.last_mut().filter(|last| last.is_like(stack) && !stack.magic) {
            Some(last) => last.count += count,
            None => carrier.items.push(Item { count, ..stack.clone() }),
        }
    }
}

impl Expedition {
    /// Leaves things where they lie, to come back to. They were `won` as [`Spoils::reduce_to`] says.
    pub fn leave_behind(&mut self, items: Vec<Item>, won: ByLevel, spot: Option<(String, Square)>) {
        let (site, danger) = (self.site, self.spoils.danger);
        match self.caches.iter_mut().find(|cache| (cache.site, &cache.spot, cache.danger) == (site, &spot, danger)) {
            Some(cache) => {
                cache.items.extend(items);
                won.into_iter().for_each(|(level, worth)| add(&mut cache.won, level, worth));
            }
            None if !items.is_empty() => self.caches.push(Cache { site, spot, danger, won, items }),
            None => {}
        }
    }

    /// Puts a cache back among the spoils, at the levels that it was won at. Other treasure keeps its own.
    pub fn recover(&mut self, Cache { danger, mut won, items, .. }: Cache) {
        let unaccounted = items.iter().map(Item::earning_worth).sum::<u64>().saturating_sub(total(&won));
        add(&mut won, danger, unaccounted);
        won.into_iter().for_each(|(level, worth)| add(&mut self.spoils.earlier, level, worth));
        items.into_iter().for_each(|item| self.spoils.add(item));
    }
}
