//! The moments at which a curse bites, and so shows itself.

use super::Play;
use crate::rules::character::Character;
use crate::rules::equipment::{Item, Place};

impl Play<'_> {
    /// Shows the curse of each of an owner's cursed things that this picks.
    pub(super) fn expose_curses(&mut self, owner: &mut Character, bites: &dyn Fn(&Item) -> bool) {
        let biting = owner.items.iter().filter(|item| item.cursed && bites(item));
        for uid in biting.map(|item| item.uid).collect::<Vec<_>>() {
            self.learn_of(owner, uid, Item::expose);
        }
    }

    /// Shows each curse that is worn, held or at work, now that there is danger.
    pub(super) fn expose_worn_curses(&mut self, owner: &mut Character) {
        self.expose_curses(owner, &|item| item.place == Place::Ready || !item.abilities(false).is_empty());
    }
}
