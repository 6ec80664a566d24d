//! Keeping a character's things: stacks, hands, packs and mounts.

use super::{Arms, Department, Item, Place, Use};
use crate::rules::character::Character;
use crate::words::{lower, thousands};

impl Character {
    /// The item with this uid.
    pub fn item(&self, uid: u32) -> Option<&Item> {
        self.items.iter().find(|item| item.uid == uid)
    }

    /// The item with this uid, to change.
    pub fn item_mut(&mut self, uid: u32) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.uid == uid)
    }

    /// What a pack or mount holds directly.
    pub fn contents(&self, uid: u32) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.place == Place::In(uid))
    }

    /// The item, then whatever holds it, outwards. A sack may ride on a mule, and nothing nests deeper.
    pub(super) fn holders<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        let holder = |item: &&Item| if let Place::In(uid) = item.place { self.item(uid) } else { None };
        std::iter::successors(Some(item), holder).take(3)
    }

    /// Whether they carry it themselves.
    pub fn is_on_person(&self, item: &Item) -> bool {
        self.holders(item).all(|item| item.place != Place::Bank && !item.is_bearer())
    }

    /// Whether it is with them on an expedition, on a mount or not.
    pub fn is_at_hand(&self, item: &Item) -> bool {
        self.holders(item).all(|item| item.place != Place::Bank)
    }

    /// How many they have at hand of the wares that pass a test.
    pub fn supply(&self, wanted: fn(&Item) -> bool) -> u32 {
        let at_hand = self.items.iter().filter(|item| wanted(item) && self.is_at_hand(item));
        at_hand.fold(0, |count, item| count.saturating_add(item.count))
    }

    /// Uses up one such thing that they have at hand, and says whether there was one.
    pub fn use_up(&mut self, wanted: fn(&Item) -> bool) -> bool {
        let found = self.items.iter().find(|item| wanted(item) && self.is_at_hand(item)).map(|item| item.uid);
        found.and_then(|uid| self.take(uid, 1)).is_some()
    }

    /// Where an item is, as "worn" or "on the mule". It is empty for what is simply carried.
    pub fn whereabouts(&self, item: &Item) -> String {
        match (item.place, item.ware().used) {
            (Place::Carried, _) => String::new(),
            (Place::Ready, Use::Weapon(_) | Use::Shield | Use::Shot(..)) => "in hand".into(),
            (Place::Ready, _) => "worn".into(),
            (Place::Bank, _) => "left in town".into(),
            (Place::In(uid), _) => self.item(uid).map_or(String::new(), |holder| {
                let the =
                    if holder.name.is_empty() { format!("the {}", lower(&holder.title())) } else { holder.title() };
                format!("{} {the}", if holder.is_bearer() { "on" } else { "in" })
            }),
        }
    }

    /// Leaves all their coins, gems and jewelry in town.
    pub fn bank_wealth(&mut self) {
        let is_wealth = |item: &&Item| !item.magic && (item.coin().is_some() || item.is_valuable());
        let stacks: Vec<u32> =
            self.items.iter().filter(is_wealth).filter(|item| item.place != Place::Bank).map(|item| item.uid).collect();
        stacks.into_iter().for_each(|uid| self.put(uid, u32::MAX, Place::Bank));
    }

    /// Adds an item where its `place` says, joining a like stack if there is one, and returns its uid.
    pub fn add(&mut self, item: Item) -> u32 {
        let alike = |other: &&mut Item| {
            other.kind == item.kind
                && other.count.checked_add(item.count).is_some()
                && **other == Item { uid: other.uid, count: other.count, ..item.clone() }
        };
        if let Some(stack) = self.items.iter_mut().find(alike).filter(|_| item.stacks()) {
            stack.count += item.count;
            return stack.uid;
        }
        let next = || self.items.iter().map(|item| item.uid).max().unwrap_or(0).wrapping_add(1);
        let uid = if item.uid == 0 || self.item(item.uid).is_some() { next() } else { item.uid };
        if item.count > 0 {
            self.items.push(Item { uid, ..item });
        }
        uid
    }

    /// Gives each item that an earlier copy of the sheet lacks a uid from `unique`, so that no other device's copy can
    /// have given the same one to something else.
    pub fn identify_items_since(&mut self, earlier: &Self, unique: &mut dyn FnMut() -> u32) {
        for place in 0..self.items.len() {
            let Item { uid: old, ref kind, .. } = self.items[place];
            if earlier.item(old).is_some_and(|item| item.kind == *kind) {
                continue;
            }
            let new = unique();
            self.items[place].uid = new;
            self.items
                .iter_mut()
                .filter(|item| item.place == Place::In(old))
                .for_each(|item| item.place = Place::In(new));
        }
    }

    /// Adds treasure, loading their mounts with as much as those will bear and carrying the rest.
    pub fn stow(&mut self, mut item: Item) {
        let each = (item.load() / u64::from(item.count.max(1))).max(1);
        let mounts = self.items.iter().filter(|mount| mount.is_bearer() && self.is_at_hand(mount));
        let room = |mount: &Item| (mount.uid, mount.capacity().unwrap_or(0).saturating_sub(self.held(mount.uid)));
        for (uid, room) in mounts.map(room).collect::<Vec<_>>() {
            let count = (room / each).min(item.count.into()) as u32;
            item.count -= count;
            self.add(Item { count, place: Place::In(uid), ..item.clone() });
        }
        self.add(Item { place: Place::Carried, ..item });
    }

    /// Takes up to `count` from a stack. What an emptied pack held stays where the pack was.
    pub fn take(&mut self, uid: u32, count: u32) -> Option<Item> {
        let stack = self.item_mut(uid)?;
        let taken = Item { count: count.min(stack.count), place: Place::Carried, ..stack.clone() };
        stack.count -= taken.count;
        if stack.count == 0 {
            let place = if stack.place == Place::Ready { Place::Carried } else { stack.place };
            self.items.retain(|item| item.uid != uid);
            self.items.iter_mut().filter(|item| item.place == Place::In(uid)).for_each(|item| item.place = place);
        }
        Some(taken)
    }

    /// Hands up to `count` of a stack to another, with everything that it holds.
    pub fn give(&mut self, uid: u32, count: u32, to: &mut Self, place: Place) {
        let Some(item) = self.item(uid) else { return };
        let whole = count >= item.count;
        let given = to.add(Item { place, count: count.min(item.count), ..item.clone() });
        let held: Vec<u32> = self.contents(uid).map(|item| item.uid).filter(|_| whole).collect();
        // Taken first, so that even a damaged save whose packs hold each other comes to an end.
        self.take(uid, count);
        for uid in held {
            self.give(uid, u32::MAX, to, Place::In(given));
        }
    }

    /// Moves up to `count` of a stack. A pack keeps what it holds; a weapon or armour displaces what it must.
    pub fn put(&mut self, uid: u32, count: u32, place: Place) {
        let Some(item) = self.item(uid).cloned() else { return };
        if place == Place::Ready {
            let clashes = |other: &&mut Item| other.place == Place::Ready && clash(item.ware().used, other.ware().used);
            self.items.iter_mut().filter(clashes).for_each(|other| other.place = Place::Carried);
        }
        let count = if place == Place::Ready && !matches!(item.ware().used, Use::Shot(..)) { 1 } else { count };
        match self.item_mut(uid) {
            // It keeps its uid, by which its contents and the referee's secrets are found.
            Some(whole) if (!whole.stacks() || whole.cursed) && count >= whole.count => whole.place = place,
            _ => drop(self.take(uid, count).map(|taken| self.add(Item { place, ..taken }))),
        }
    }

    /// Whether an item could ever go in a place: mounts go in nothing, and packs only on mounts.
    pub fn fits(&self, item: &Item, place: Place) -> bool {
        match place {
            Place::Ready => {
                item.magic || !matches!(item.ware().used, Use::Other | Use::Pack(_) | Use::Bearer(_) | Use::Ration)
            }
            Place::In(uid) => self.item(uid).is_some_and(|holder| {
                holder.capacity().is_some() && !item.is_bearer() && (item.capacity().is_none() || holder.is_bearer())
            }),
            Place::Carried | Place::Bank => true,
        }
    }

    /// Names the first pack or mount that holds more than it can.
    pub fn overload(&self) -> Option<String> {
        self.overload_among(self.items.iter())
    }

    /// The same, of the pack or mount that a place names and whatever bears that.
    pub(crate) fn overload_at(&self, place: Place) -> Option<String> {
        let Place::In(uid) = place else { return None };
        self.overload_among(self.holders(self.item(uid)?))
    }

    fn overload_among<'a>(&self, mut holders: impl Iterator<Item = &'a Item>) -> Option<String> {
        holders.find_map(|holder| {
            let capacity = holder.capacity().filter(|&capacity| capacity > 0)?;
            let held = self.held(holder.uid);
            let [held_text, most] = [held, capacity].map(|coins| thousands(coins as i64));
            (held > capacity)
                .then(|| format!("The {} holds {most}, and that would be {held_text}.", lower(&holder.title())))
        })
    }

    /// Where a new thing goes: on, if nothing like it is worn; on a mount, if it is tack; else it is carried.
    pub(super) fn natural_place(&self, item: &Item) -> Place {
        let ware = item.ware();
        let mount =
            self.items.iter().rfind(|mount| mount.is_bearer() && mount.ware().department == Department::Animals);
        match mount {
            // Grasping a sword with a will is a risk for its owner to take.
            _ if item.mind.is_some() => Place::Carried,
            _ if item.is_arms() && !self.ready().any(|other| clash(ware.used, other.ware().used)) => Place::Ready,
            Some(mount) if ware.department == Department::Animals && !item.is_bearer() => Place::In(mount.uid),
            _ => Place::Carried,
        }
    }
}

/// Whether two things cannot be worn or held at once.
fn clash(one: Use, other: Use) -> bool {
    match (one, other) {
        (Use::Weapon(weapon), Use::Shield) | (Use::Shield, Use::Weapon(weapon)) => weapon.arms != Arms::OneHand,
        (Use::Other | Use::Pack(_), _) => false,
        _ => std::mem::discriminant(&one) == std::mem::discriminant(&other),
    }
}
