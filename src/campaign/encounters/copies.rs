//! One encounter can be in a room, kept, among the earlier ones and before the party all at once.
//! Its copies share an id, so that what is taken from one leaves them all.

use std::rc::Rc;

use super::{Ending, Kept};
use crate::campaign::stocking::NO_ROOM;
use crate::campaign::{Play, Refusal, Stored, Tracker};
use crate::rules::encounter::{Encounter, Key, Room, Stake};
use crate::rules::expedition::Expedition;

impl Play<'_> {
    /// The present encounter, which is given an id if it was saved without one.
    pub(in crate::campaign) fn identified_encounter(&mut self) -> Result<Encounter, Refusal> {
        let mut encounter: Encounter = self.copy("")?;
        self.identify(&mut encounter);
        Ok(encounter)
    }

    /// Gives an id to an encounter that has none, and to each exact copy of it outside the keys.
    fn identify(&mut self, encounter: &mut Encounter) {
        if !encounter.id.is_empty() {
            return;
        }
        let mut identified = Encounter { id: self.id(), ..encounter.clone() };
        let mut twins = self.all::<Kept>();
        twins.retain(|kept| kept.encounter == *encounter);
        // Older saves left a taken hoard where it was, and only its ending tells.
        if twins.iter().any(|twin| twin.ended.is_some_and(|ended| ended.how == Ending::TreasureTaken)) {
            identified.lose_hoard();
        }
        for twin in twins {
            self.put(&twin.id, Kept { encounter: identified.clone(), ..Kept::clone(&twin) });
        }
        if self.encounter().is_some_and(|present| *present == *encounter) {
            self.put("", identified.clone());
        }
        *encounter = identified;
    }

    /// The present encounter, as it is to replace what is in a room. Only one room may share its id, so a further
    /// copy has a treasure of its own.
    pub(in crate::campaign) fn copy_for(&mut self, room: &Room) -> Result<Encounter, Refusal> {
        let encounter = self.identified_encounter()?;
        let is_here = room.contents.as_ref().is_some_and(|contents| contents.id == encounter.id);
        let is_elsewhere = self.rooms_holding(&encounter.id) > usize::from(is_here);
        Ok(if is_elsewhere { Encounter { id: self.id(), ..encounter } } else { encounter })
    }

    pub(in crate::campaign) fn enter_room(&mut self, id: &str, place: usize) -> Result<String, Refusal> {
        let mut key: Key = self.copy(id)?;
        let room = key.rooms.get(place).ok_or(NO_ROOM)?;
        let mut encounter = room.contents.clone().ok_or("There is nothing in that room.")?;
        if encounter.id.is_empty() {
            self.identify(&mut encounter);
        } else if self.rooms_holding(&encounter.id) > 1 {
            // The referee has put one encounter in several rooms, and each has its own treasure.
            encounter.id = self.id();
        }
        key.rooms[place].contents = Some(encounter.clone());
        self.put(id, key);
        Ok(self.bring(encounter))
    }

    pub(super) fn recall(&mut self, kept: &str) -> Result<String, Refusal> {
        let mut encounter = self.get::<Kept>(kept).ok_or("That encounter is no longer there.")?.encounter.clone();
        self.identify(&mut encounter);
        Ok(self.bring(encounter))
    }

    /// Makes an encounter the present one, and gives its title. If it is that already, the present copy stands, being the later.
    fn bring(&mut self, encounter: Encounter) -> String {
        if let Some(present) = self.encounter().filter(|present| present.id == encounter.id) {
            return present.title.clone();
        }
        let title = encounter.title.clone();
        self.retire_encounter(Ending::PassedOver);
        self.put("", encounter);
        title
    }

    /// Keeps an encounter for later, in place of any copy that was kept before.
    pub(super) fn keep_encounter(&mut self, encounter: Encounter) {
        let id = match self.kept_copies(&encounter.id).iter().find(|kept| kept.ended.is_none()) {
            Some(kept) => kept.id.clone(),
            None => self.new_id(),
        };
        self.put(&id, Kept { id: id.clone(), encounter, ..Kept::default() });
    }

    /// Changes every copy of the encounter with this id.
    pub(in crate::campaign) fn change_copies(&mut self, id: &str, change: &dyn Fn(&mut Encounter)) {
        if let Some(mut present) = self.copy::<Encounter>("").ok().filter(|present| present.id == id) {
            change(&mut present);
            self.put("", present);
        }
        for mut kept in self.kept_copies(id).into_iter().map(Rc::unwrap_or_clone) {
            change(&mut kept.encounter);
            self.put(&kept.id.clone(), kept);
        }
        for mut key in self.mentioning::<Key>(id).into_iter().map(Rc::unwrap_or_clone) {
            let contents = key.rooms.iter_mut().filter_map(|room| room.contents.as_mut());
            contents.filter(|contents| contents.id == id).for_each(change);
            self.put(&key.id.clone(), key);
        }
    }

    /// A hoard that is taken in the middle of a fight is not won again at its end.
    pub(super) fn drop_stake(&mut self, id: &str) {
        let Ok(mut tracker) = self.copy::<Tracker>("") else { return };
        for stake in tracker.stakes.iter_mut().filter(|stake| stake.encounter == id) {
            stake.hoard.clear();
        }
        self.put("", tracker);
    }

    /// Every hoard that hangs on a fight. One from an older save, which does not say whose it is, goes with the
    /// latest encounter whose hoard it begins with.
    pub(in crate::campaign) fn stakes_of(&mut self, tracker: &Tracker) -> Vec<Stake> {
        let (mut stakes, mut unclaimed) = (tracker.stakes.clone(), &tracker.hoard[..]);
        while !unclaimed.is_empty() {
            let owns = |kept: &Rc<Kept>| {
                let Encounter { id, hoard, .. } = &kept.encounter;
                let is_claimed = stakes.iter().any(|stake| stake.encounter == *id);
                !hoard.is_empty() && !is_claimed && unclaimed.starts_with(hoard)
            };
            let Some(owner) = self.all::<Kept>().into_iter().rfind(owns) else {
                stakes.push(Stake { encounter: self.id(), hoard: unclaimed.to_vec(), ..Stake::default() });
                break;
            };
            let mut encounter = owner.encounter.clone();
            unclaimed = &unclaimed[encounter.hoard.len()..];
            self.identify(&mut encounter);
            stakes.push(Stake { encounter: encounter.id, hoard: encounter.hoard, ..Stake::default() });
        }
        stakes
    }

    /// Sees that a hoard which was not won can be come back for, since the earlier encounters soon drop off the list.
    /// Says whether it had to be kept.
    pub(in crate::campaign) fn leave_stake(&mut self, stake: &Stake, title: &str) -> bool {
        let copies = self.kept_copies(&stake.encounter);
        let is_kept = copies.iter().any(|kept| kept.ended.is_none());
        if stake.hoard.is_empty() || is_kept || self.rooms_holding(&stake.encounter) > 0 {
            return false;
        }
        if let Some(earlier) = copies.last() {
            self.put(&earlier.id, Kept { ended: None, is_left: true, ..Kept::clone(earlier) });
            return true;
        }
        let (title, site) = (format!("{title}: their treasure"), self.the::<Expedition>().site);
        let encounter =
            Encounter { id: stake.encounter.clone(), title, site, hoard: stake.hoard.clone(), ..Encounter::default() };
        let id = self.id();
        self.put(&id, Kept { id: id.clone(), encounter, ended: None, is_left: true });
        true
    }

    /// The kept and earlier copies of the encounter with this id.
    pub(in crate::campaign) fn kept_copies(&self, id: &str) -> Vec<Rc<Kept>> {
        self.mentioning::<Kept>(id).into_iter().filter(|kept| kept.encounter.id == id).collect()
    }

    pub(in crate::campaign) fn rooms_holding(&self, id: &str) -> usize {
        let holds = |room: &&Room| room.contents.as_ref().is_some_and(|contents| contents.id == id);
        self.mentioning::<Key>(id).iter().flat_map(|key| &key.rooms).filter(holds).count()
    }

    /// The values whose text has an id in it, which spares reading every key.
    pub(in crate::campaign) fn mentioning<T: Stored>(&self, id: &str) -> Vec<Rc<T>> {
        let records = self.of_kind(T::KIND).filter(|(_, record)| record.text.contains(id));
        records.filter_map(|(_, record)| record.read()).collect()
    }
}
